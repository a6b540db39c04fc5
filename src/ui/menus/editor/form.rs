//! One question in the editor.

use egui::{Id, TextEdit, Ui, vec2};

use crate::{
    library::editing::Entry,
    questions::{self, Flaw},
    rules::bluff::{MAX_ALTERNATIVES, MAX_CHOICE_CHARS, MAX_EXPLANATION_CHARS, Question},
    text::{t, variant},
    ui::kit::{
        fit,
        inputs::{self, Field},
        probe,
        theme::{self, regular},
        widgets::{self, button, canvas},
    },
};

/// Of a field as wide as the form, about.
const CHARS_IN_A_ROW: usize = 56;
const TIMERS: [u16; 8] = [10, 20, 30, 45, 60, 90, 120, 180];
/// More than can be played, so that a text that was too long can be cut down.
const MOST_CHARS: usize = 2000;

pub struct Form {
    pub index: usize,
    typed: Question,
    is_new: bool,
}

impl Form {
    pub fn of(index: usize, entry: &Entry) -> Self {
        Self { index, typed: entry.question.clone(), is_new: true }
    }

    /// Gives what is typed, if that has changed, or is to be taken as it is.
    pub fn show(&mut self, ui: &mut Ui, entry: &Entry) -> Option<Question> {
        let before = self.typed.clone();
        let height = fit::list_height_beside_controls(ui.ctx(), 404.0);
        widgets::scrolling(ui, "question", height, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            self.fields(ui, entry);
        });
        self.is_new = false;
        let is_taken = widgets::row_from_right(ui, 56.0, |ui| {
            // A skipped row may only need its cells to be looked over.
            let is_usable = entry.skipped.is_some() && questions::checked(&self.typed).is_ok();
            let is_taken = is_usable && button!("editor-take").primary().show(ui);
            remarks(ui, entry);
            is_taken
        });
        (is_taken || self.typed != before).then(|| self.typed.clone())
    }

    fn fields(&mut self, ui: &mut Ui, entry: &Entry) {
        let (width, is_new) = (ui.available_width() - 4.0, self.is_new);
        let field = |ui: &mut Ui, id: &str, width, max_chars, text: &mut String| {
            // Or Ctrl+Z would bring another question's text back.
            if is_new {
                TextEdit::store_state(ui.ctx(), Id::new(id), Default::default());
            }
            let lines = (text.chars().count() / CHARS_IN_A_ROW + 1).min(5);
            let lines = if id == "edit-question" { lines.max(3) } else { lines };
            Field { id, width, max_chars, hint: "" }.show_wrapped(ui, text, lines)
        };
        let several = |ui: &mut Ui, id: &str, texts: &mut Vec<String>| {
            // There is always an empty one for the next.
            texts.resize((texts.len() + 1).min(MAX_ALTERNATIVES).max(texts.len()), String::new());
            let are_short = texts.iter().all(|text| text.chars().count() < CHARS_IN_A_ROW / 2);
            let (columns, width) =
                if are_short { (2, (width - theme::GAP) / 2.0) } else { (1, width) };
            for (row, pair) in texts.chunks_mut(columns).enumerate() {
                ui.horizontal(|ui| {
                    for (place, text) in (columns * row..).zip(pair) {
                        field(ui, &format!("{id}-{place}"), width, MAX_CHOICE_CHARS, text);
                    }
                });
            }
            while texts.pop_if(|last| last.is_empty()).is_some() {}
        };
        let Question { question, answer, also, wrong, seconds, explanation, needs_choices, .. } =
            &mut self.typed;
        widgets::caption(ui, &t!("editor-question"));
        let first = field(ui, "edit-question", width, MOST_CHARS, question);
        if is_new
            && question.is_empty()
            && ui.memory(|memory| !memory.has_focus(Id::new("editor-search")))
        {
            first.request_focus();
        }
        widgets::caption(ui, &t!("editor-answer"));
        field(ui, "edit-answer", width, MOST_CHARS, answer);
        widgets::caption(ui, &t!("editor-wrong"));
        several(ui, "edit-wrong", wrong);
        // Some cannot be played any other way.
        let mut is_ticked = *needs_choices || entry.question.needs_choices;
        let is_bound = is_ticked && !*needs_choices;
        inputs::explained(
            ui,
            &t!("editor-needs-choices"),
            Some(&t!("editor-needs-choices-help")),
            |ui| {
                if inputs::checkbox(ui, "edit-needs-choices", &mut is_ticked) {
                    *needs_choices = is_ticked;
                }
            },
        );
        if is_bound {
            widgets::aside(ui, &t!("editor-needs-choices-bound"));
        }
        widgets::caption(ui, &t!("editor-explanation"));
        field(ui, "edit-explanation", width, MAX_EXPLANATION_CHARS, explanation);
        widgets::caption(ui, &t!("editor-also"));
        several(ui, "edit-also", also);

        let shorter = seconds.map(|now| TIMERS.into_iter().rfind(|&timer| timer < now));
        let longer = TIMERS.into_iter().find(|&timer| Some(timer) > *seconds).map(Some);
        let text =
            seconds.map_or_else(|| t!("editor-table-time"), |count| t!("seconds", count = count));
        let stepped = inputs::labelled(ui, &t!("editor-seconds"), |ui| {
            inputs::stepper(ui, "edit-seconds", &text, [shorter, longer])
        });
        *seconds = stepped.unwrap_or(*seconds);
    }
}

fn remarks(ui: &mut Ui, entry: &Entry) {
    let (text, colour) = match entry.skipped {
        Some(reason) => (t!("editor-not-played", reason = variant("reason", reason)), theme::BAD),
        None => (
            Vec::from_iter(Flaw::of(&entry.question).map(|flaw| variant("flaw", flaw))).join(" "),
            theme::BRASS,
        ),
    };
    let shown = canvas(ui, vec2(ui.available_width(), 56.0), |sketch, rect| {
        sketch.paragraph(rect, &text, regular(16.0), colour)
    });
    probe::note(ui, "editor-remark", &text, shown.rect, !text.is_empty());
}
