//! A look at what a question file would give, before anything is saved.

use std::{path::PathBuf, sync::mpsc, task::Poll, thread};

use egui::{Align2, Context, Key, Ui, vec2};

use crate::{
    library::{self, LibraryError, sets},
    questions::Import,
    table::Title,
    text::{self, Explain, t},
    ui::kit::{
        dialog,
        inputs::{self, Field},
        probe, repaint,
        sketch::part,
        theme::{self, bold, regular},
        widgets::{self, button, canvas},
    },
};

const WIDTH: f32 = 940.0;

pub struct Preview {
    /// As typed.
    title: String,
    known: Vec<sets::SetSummary>,
    reading: mpsc::Receiver<Result<Import, LibraryError>>,
    /// With a warning about its characters.
    read: Option<(Import, Option<String>)>,
}

pub enum Verdict {
    Cancelled,
    Failed(LibraryError),
    Save { title: Title, import: Import, and_play: bool },
}

impl Preview {
    pub fn start(path: PathBuf, known: Vec<sets::SetSummary>) -> Self {
        let (title, (sender, reading)) = (library::title_of(&path).into(), mpsc::channel());
        thread::spawn(move || sender.send(sets::read_file(&path)).is_ok());
        Self { title, known, reading, read: None }
    }

    pub fn ui(&mut self, ctx: &Context, may_play: bool) -> Poll<Verdict> {
        match self.reading.try_recv() {
            Ok(Err(error)) => return Poll::Ready(Verdict::Failed(error)),
            Ok(Ok(import)) => {
                self.read = Some((import.clone(), text::unshowable_warning(&import.questions)))
            }
            Err(mpsc::TryRecvError::Empty) => repaint::soon(ctx),
            Err(mpsc::TryRecvError::Disconnected) => {}
        }
        dialog::modal(ctx, "import", WIDTH, |ui| {
            widgets::heading(ui, &t!("import-title"));
            let field =
                Field { id: "import-name", width: 640.0, max_chars: Title::MAX_CHARS, hint: "" };
            inputs::labelled(ui, &t!("import-name"), |ui| field.show(ui, &mut self.title));
            match &self.read {
                Some((import, warning)) => contents(ui, import, warning.as_deref()),
                None => widgets::aside(ui, &t!("one-moment")),
            }
            widgets::footer(ui, |ui| self.footer(ui, may_play))
        })
    }

    fn footer(&mut self, ui: &mut Ui, may_play: bool) -> Poll<Verdict> {
        let title = self.title.parse::<Title>();
        let namesake = self
            .known
            .iter()
            .find(|set| title.as_ref().is_ok_and(|title| title.reads_like(&set.title)));
        let obstacle = match (&title, namesake) {
            _ if self.read.is_none() => Some(t!("one-moment")),
            (Err(error), _) => Some(error.explain()),
            (_, Some(set)) if set.language.is_some() => {
                Some(LibraryError::BuiltIn(set.title.clone()).explain())
            }
            _ => None,
        };
        let and_play = may_play
            && button!("import-play").primary().key(Key::Enter).unless(obstacle.clone()).show(ui);
        let save = button!("import-save")
            .primary_if(!may_play)
            .key_if(!may_play, Key::Enter)
            .unless(obstacle.clone())
            .show(ui);
        let cancel = button!("cancel").key(Key::Escape).show(ui);
        let note = obstacle.or(namesake.map(|_| t!("import-replaces")));
        widgets::rest_of_row(ui, &note.unwrap_or_default(), regular(16.0), theme::BRASS);
        match (title, self.read.take_if(|_| save || and_play)) {
            (Ok(title), Some((import, _))) => {
                Poll::Ready(Verdict::Save { title, import, and_play })
            }
            _ if cancel => Poll::Ready(Verdict::Cancelled),
            _ => Poll::Pending,
        }
    }
}

fn contents(ui: &mut Ui, import: &Import, warning: Option<&str>) {
    let count = t!("question-count", count = import.questions.len());
    widgets::caption(ui, &count);
    probe::note(ui, "import-count", &count, ui.min_rect(), true);
    rows(
        ui,
        "questions",
        47.0,
        if import.skipped.is_empty() { 360.0 } else { 230.0 },
        &import.questions,
        |ui, question| {
            canvas(ui, vec2(ui.available_width() - 8.0, 47.0), |sketch, rect| {
                let (top, bottom) = ([0.0, 0.5], [0.45, 0.9]);
                sketch.text(
                    part(rect, [0.0, 1.0], top),
                    Align2::LEFT_CENTER,
                    &text::elided(&question.question, 125),
                    regular(17.0),
                    theme::TEXT,
                );
                sketch.text(
                    part(rect, [0.0, 0.44], bottom),
                    Align2::LEFT_CENTER,
                    &text::elided(&question.answer, 55),
                    bold(16.0),
                    theme::GOOD,
                );
                sketch.text(
                    part(rect, [0.46, 1.0], bottom),
                    Align2::LEFT_CENTER,
                    &text::elided(&question.wrong.join("  ·  "), 70),
                    regular(16.0),
                    theme::MUTED,
                );
            });
        },
    );
    if !import.skipped.is_empty() {
        widgets::caption(ui, &t!("import-skipped", count = import.skipped.len()));
        rows(ui, "skipped", 20.8, 72.0, &import.skipped, |ui, skipped| {
            widgets::line(ui, &skipped.explain(), regular(16.0), theme::TEXT)
        });
    }
    warning.into_iter().for_each(|warning| widgets::line(ui, warning, regular(16.0), theme::BAD));
}

/// Lays out only those in view, since there may be 50,000.
fn rows<T>(ui: &mut Ui, id: &str, each: f32, height: f32, items: &[T], row: impl Fn(&mut Ui, &T)) {
    theme::well().show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let area = egui::ScrollArea::vertical()
            .id_salt(id)
            .auto_shrink(false)
            .max_height(height)
            .min_scrolled_height(height);
        area.show_rows(ui, each, items.len(), |ui, shown| {
            items[shown].iter().for_each(|item| row(ui, item))
        });
    });
}
