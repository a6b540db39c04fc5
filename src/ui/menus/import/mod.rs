//! A look at what a question file would give, before anything is saved.

mod reading_form;

use std::{path::PathBuf, sync::Arc, task::Poll};

use egui::{Align2, Context, Key, ScrollArea, Ui, vec2};

use super::job::Job;
use crate::{
    library::{self, LibraryError, sets},
    questions::{self, Choices, Flaw, Import, ImportError},
    store,
    table::Title,
    text::{self, Explain, t},
    ui::kit::{
        dialog,
        inputs::{self, Field},
        probe,
        sketch::part,
        theme::{self, bold, regular},
        widgets::{self, button, canvas},
    },
};

const WIDTH: f32 = 1080.0;
const ROW: f32 = 46.0;

/// With its warnings in words.
type Proposal = Result<(Import, Vec<String>), ImportError>;

pub struct ImportDialog {
    path: PathBuf,
    bytes: Arc<[u8]>,
    /// The title as it was typed, which may not be a valid one.
    title: String,
    known: Vec<sets::SetSummary>,
    choices: Choices,
    /// While the file is being read, with the choices that it is read under.
    pending: Option<(Choices, Job<Proposal>)>,
    shown: Option<(Import, Vec<String>)>,
    /// The latest choices have led to this.
    failure: Option<ImportError>,
    /// The title is taken, and the user is asked what to do. It says whether they wanted to play.
    asking: Option<bool>,
}

/// What becomes of a set that has the title already.
#[derive(Clone, Copy, PartialEq)]
pub enum Namesake {
    IsKept,
    IsReplaced,
}

pub enum Verdict {
    Cancelled,
    Failed(LibraryError),
    Save { title: Title, import: Import, and_play: bool, namesake: Namesake },
}

impl ImportDialog {
    pub fn start(path: PathBuf, known: Vec<sets::SetSummary>) -> Result<Self, LibraryError> {
        let mut dialog = Self {
            bytes: store::read_at_most(&path, questions::MAX_FILE_BYTES)?.into(),
            title: library::title_of(&path).into(),
            path,
            known,
            choices: Choices::default(),
            pending: None,
            shown: None,
            failure: None,
            asking: None,
        };
        dialog.read();
        Ok(dialog)
    }

    fn read(&mut self) {
        let (bytes, choices) = (self.bytes.clone(), self.choices.clone());
        let reading = Job::start(move || {
            let with_warnings = |import: Import| {
                let warnings = import.warnings.iter().map(Explain::explain);
                let has_lies = import.questions.iter().any(|question| !question.wrong.is_empty());
                let warnings = warnings
                    .chain(text::unshowable_warning(&import.questions))
                    .chain((!has_lies).then(|| text::variant("flaw", Flaw::NoWrongAnswers)))
                    .collect();
                (import, warnings)
            };
            questions::propose(&bytes, &choices).map(with_warnings)
        });
        self.pending = Some((self.choices.clone(), reading));
    }

    /// One reading runs at a time, however quickly the choices change.
    fn take_proposal(&mut self, ctx: &Context) {
        let Some((choices, reading)) = &mut self.pending else { return };
        let Some(proposal) = reading.take_result(ctx) else { return };
        let is_outdated = *choices != self.choices;
        (self.pending, self.failure) = (None, proposal.as_ref().err().cloned());
        self.shown = proposal.ok().or(self.shown.take());
        if is_outdated {
            self.read();
        }
    }

    pub fn ui(&mut self, ctx: &Context, may_play: bool) -> Poll<Verdict> {
        self.take_proposal(ctx);
        if let Some(error) = self.failure.take_if(|_| self.shown.is_none()) {
            return Poll::Ready(Verdict::Failed(LibraryError::Import(self.path.clone(), error)));
        }
        let verdict = dialog::modal(ctx, "import", WIDTH, |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            widgets::row_from_right(ui, inputs::ROW_HEIGHT, |ui| {
                Field {
                    id: "import-name",
                    width: 0.4 * ui.available_width(),
                    max_chars: Title::MAX_CHARS,
                    hint: "",
                }
                .show(ui, &mut self.title);
                widgets::body(ui, &t!("import-name"));
                widgets::rest_of_row(ui, &t!("import-title"), bold(27.0), theme::TEXT);
            });
            let before = self.choices.clone();
            match &self.shown {
                Some((import, warnings)) => {
                    reading_form::show(ui, import, &mut self.choices);
                    remarks(ui, import, warnings, &mut self.choices);
                    lists(ui, import, if import.reading.is_some() { 240.0 } else { 350.0 });
                }
                None => widgets::aside(ui, &t!("one-moment")),
            }
            if self.choices != before && self.pending.is_none() {
                self.read();
                ctx.request_repaint();
            }
            widgets::footer(ui, |ui| self.footer(ui, may_play))
        });
        if verdict.is_ready() { verdict } else { self.ask_about_namesake(ctx) }
    }

    fn ask_about_namesake(&mut self, ctx: &Context) -> Poll<Verdict> {
        let Some(and_play) = self.asking else { return Poll::Pending };
        let answer = dialog::modal(ctx, "import-taken", 640.0, |ui| {
            widgets::heading(ui, &t!("error-title-taken", title = self.title.as_str()));
            widgets::body(ui, &t!("import-taken-text"));
            widgets::footer(ui, |ui| {
                let choices = vec![
                    (button!("import-keep-both").primary().key(Key::Enter), Some(Namesake::IsKept)),
                    (button!("import-replace").dangerous(), Some(Namesake::IsReplaced)),
                    (button!("back").key(Key::Escape), None),
                ];
                widgets::choose(ui, choices)
            })
        });
        self.asking.take_if(|_| answer.is_some());
        answer.flatten().map_or(Poll::Pending, |namesake| self.save(and_play, namesake))
    }

    fn save(&mut self, and_play: bool, namesake: Namesake) -> Poll<Verdict> {
        match (self.title.parse(), self.shown.take()) {
            (Ok(title), Some((import, _))) => {
                Poll::Ready(Verdict::Save { title, import, and_play, namesake })
            }
            _ => Poll::Pending,
        }
    }

    fn footer(&mut self, ui: &mut Ui, may_play: bool) -> Poll<Verdict> {
        let title = self.title.parse::<Title>();
        let namesake = self
            .known
            .iter()
            .find(|set| title.as_ref().is_ok_and(|title| title.reads_like(&set.title)));
        let import = self.shown.as_ref().map(|(import, _)| import);
        let obstacle = match (&title, namesake) {
            _ if self.pending.is_some() => Some(t!("one-moment")),
            _ if let Some(failure) = &self.failure => Some(failure.explain()),
            _ if import.is_some_and(|import| !import.doubts.is_empty()) => {
                Some(t!("import-settle-first"))
            }
            _ if import.is_some_and(|import| import.questions.is_empty()) => {
                Some(t!("import-is-empty"))
            }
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
        let note =
            obstacle.or(namesake.map(|set| LibraryError::TitleTaken(set.title.clone()).explain()));
        widgets::rest_of_row(ui, &note.unwrap_or_default(), regular(16.0), theme::BRASS);
        match (save || and_play, namesake) {
            (true, None) => return self.save(and_play, Namesake::IsKept),
            (true, Some(_)) => self.asking = Some(and_play),
            (false, _) => {}
        }
        if cancel { Poll::Ready(Verdict::Cancelled) } else { Poll::Pending }
    }
}

/// The first doubt, or else the warnings. It keeps its height, so that nothing moves under the pointer.
fn remarks(ui: &mut Ui, import: &Import, warnings: &[String], choices: &mut Choices) {
    widgets::row_from_right(ui, 62.0, |ui| {
        let (id, text, colour) = match import.doubts.first() {
            Some(doubt) => {
                if reading_form::settle_button(doubt).show(ui) {
                    reading_form::settle(doubt, import, choices);
                }
                ("import-doubt", t!("import-doubt", doubt = doubt.explain()), theme::BAD)
            }
            None => ("import-warning", warnings.join("\n"), theme::BRASS),
        };
        let shown = canvas(ui, ui.available_size(), |sketch, rect| {
            sketch.paragraph(rect, &text, regular(17.0), colour)
        });
        probe::note(ui, id, &text, shown.rect, !text.is_empty());
    });
}

fn lists(ui: &mut Ui, import: &Import, height: f32) {
    let (questions, skipped) = (&import.questions, &import.skipped);
    ui.horizontal_top(|ui| {
        widgets::column(
            ui,
            ui.available_width() * if skipped.is_empty() { 1.0 } else { 0.54 },
            |ui| {
                let count = t!("question-count", count = questions.len());
                widgets::caption(ui, &count);
                probe::note(ui, "import-count", &count, ui.min_rect(), true);
                widgets::long_list(
                    ui,
                    ScrollArea::vertical().id_salt("questions"),
                    [ROW, height],
                    questions.len(),
                    |ui, place| {
                        let question = &questions[place];
                        let mut beside = question.wrong.join("  ·  ");
                        if question.needs_choices {
                            beside = format!("{}: {beside}", t!("import-with-choices"));
                        }
                        if !question.explanation.is_empty() {
                            beside += &format!("  ({})", question.explanation);
                        }
                        row(
                            ui,
                            "import-question",
                            &question.question,
                            (&question.answer, theme::GOOD),
                            &beside,
                        );
                    },
                );
            },
        );
        if !skipped.is_empty() {
            widgets::column(ui, ui.available_width(), |ui| {
                widgets::caption(ui, &t!("import-skipped", count = skipped.len()));
                widgets::long_list(
                    ui,
                    ScrollArea::vertical().id_salt("skipped"),
                    [ROW, height],
                    skipped.len(),
                    |ui, place| {
                        let skipped = &skipped[place];
                        let why = t!(
                            "at-line",
                            line = skipped.line.to_string(),
                            cause = text::variant("reason", skipped.reason)
                        );
                        row(
                            ui,
                            "import-skipped-row",
                            &text::skipped_text(skipped),
                            (&why, theme::BRASS),
                            "",
                        );
                    },
                );
            });
        }
    });
}

fn row(ui: &mut Ui, id: &str, top: &str, (below, colour): (&str, egui::Color32), beside: &str) {
    // Longer texts would be set in type too small to read.
    let letters = |share: f32| (ui.available_width() * share / 7.6) as usize;
    let split = if beside.is_empty() { 1.0 } else { 0.44 };
    let texts = [(top, 1.0), (below, split), (beside, 0.54)]
        .map(|(text, share)| text::elided(text, letters(share)));
    let shown = canvas(ui, vec2(ui.available_width() - 8.0, ROW), |sketch, rect| {
        let (upper, lower) = ([0.0, 0.5], [0.45, 0.9]);
        sketch.text(
            part(rect, [0.0, 1.0], upper),
            Align2::LEFT_CENTER,
            &texts[0],
            regular(17.0),
            theme::TEXT,
        );
        sketch.text(
            part(rect, [0.0, split], lower),
            Align2::LEFT_CENTER,
            &texts[1],
            bold(15.0),
            colour,
        );
        sketch.text(
            part(rect, [0.46, 1.0], lower),
            Align2::LEFT_CENTER,
            &texts[2],
            regular(15.0),
            theme::MUTED,
        );
    });
    probe::note(ui, id, &format!("{top} → {below}"), shown.rect, true);
}
