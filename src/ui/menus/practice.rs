//! Going through the questions that one has missed, alone.

use std::collections::VecDeque;

use egui::{Context, Key, Ui, vec2};
use egui_phosphor::fill as icon;

use crate::{
    library::practice,
    rules::bluff::Question,
    store::{DataDir, StoreError},
    text::t,
    ui::kit::{
        dialog, probe,
        theme::{self, bold, regular},
        widgets::{self, button, canvas},
    },
};

const WIDTH: f32 = 760.0;

pub struct Practice {
    left: VecDeque<Question>,
    is_revealed: bool,
}

impl Practice {
    pub fn start(data: &DataDir) -> Result<Self, StoreError> {
        Ok(Self { left: practice::missed(data)?.into(), is_revealed: false })
    }

    /// Returns whether it was closed.
    pub fn ui(&mut self, ctx: &Context, data: &DataDir) -> Result<bool, StoreError> {
        dialog::modal(ctx, "practice", WIDTH, |ui| {
            widgets::heading(ui, &t!("practice-title"));
            widgets::aside(ui, &t!("practice-left", count = self.left.len()));
            self.left.front().into_iter().for_each(|question| card(ui, question, self.is_revealed));
            widgets::footer(ui, |ui| {
                if let Some(is_missed) = self.verdict(ui)
                    && let Some(question) = self.left.front()
                {
                    practice::note(data, question, is_missed)?;
                    let question = self.left.pop_front();
                    self.left.extend(question.filter(|_| is_missed));
                    self.is_revealed = false;
                }
                Ok(button!("back").key(Key::Escape).show(ui))
            })
        })
    }

    /// Whether the question was missed again, once the player has said so.
    fn verdict(&mut self, ui: &mut Ui) -> Option<bool> {
        self.left.front()?;
        if !self.is_revealed {
            self.is_revealed =
                button!("practice-reveal").icon(icon::EYE).primary().key(Key::Space).show(ui);
            return None;
        }
        let is_known =
            button!("practice-known").icon(icon::CHECK_FAT).primary().key(Key::Y).show(ui);
        let is_missed = button!("practice-again").icon(icon::ARROWS_CLOCKWISE).key(Key::N).show(ui);
        (is_known || is_missed).then_some(is_missed)
    }
}

/// In the order that it keeps, or else in one that does not give the answer away.
fn choices(question: &Question) -> Vec<String> {
    let mut all = question.wrong.clone();
    all.insert(question.answer_place.unwrap_or(0).min(all.len()), question.answer.clone());
    if question.answer_place.is_none() {
        all.sort();
    }
    all
}

fn card(ui: &mut Ui, question: &Question, is_revealed: bool) {
    let text = &question.question;
    let height = match (question.needs_choices, text.len() > 300) {
        (true, false) => 80.0,
        (false, true) => 300.0,
        _ => 150.0,
    };
    let asked = canvas(ui, vec2(ui.available_width(), height), |sketch, rect| {
        sketch.rect(rect, theme::RADIUS, theme::PAPER);
        sketch.paragraph(rect.shrink(12.0), text, bold(26.0), theme::INK);
    });
    probe::note(ui, "practice-question", text, asked.rect, true);
    if question.needs_choices {
        return widgets::scrolling(ui, "practice-choices", 270.0, |ui| {
            for (letter, choice) in ('A'..).zip(choices(question)) {
                let is_shown_right = is_revealed && choice == question.answer;
                let (mark, colour) =
                    if is_shown_right { ("✔ ", theme::GOOD) } else { ("", theme::TEXT) };
                widgets::coloured(ui, &format!("{mark}{letter})  {choice}"), colour);
            }
            if is_revealed {
                probe::note(ui, "practice-answer", &question.answer, ui.min_rect(), true);
                widgets::aside(ui, &question.explanation);
            }
        });
    }
    let answer = canvas(ui, vec2(ui.available_width(), 170.0), |sketch, rect| {
        sketch.rect(rect, theme::RADIUS, theme::SUNKEN);
        if is_revealed {
            let (top, bottom) = rect.shrink(12.0).split_top_bottom_at_fraction(
                if question.explanation.is_empty() { 1.0 } else { 0.4 },
            );
            sketch.paragraph(top, &question.answer, bold(26.0), theme::GOOD);
            sketch.paragraph(bottom, &question.explanation, regular(18.0), theme::TEXT);
        }
    });
    if is_revealed {
        probe::note(ui, "practice-answer", &question.answer, answer.rect, true);
    }
}
