//! After the game: what was missed, and taking the questions and the results home.

use egui::{Align2, Context, Ui, vec2};
use egui_phosphor::fill as icon;

use super::form::Controls;
use crate::{
    questions::export,
    rules::bluff::{Outcome, Question},
    text::{system::csv_separator, t},
    ui::{
        intent::{Intent, NewFile},
        kit::{
            dialog, probe, theme,
            widgets::{self, button, canvas},
        },
        screen::Request,
    },
};

pub fn show(ctx: &Context, controls: &mut Controls) {
    let (view, own) = (controls.view, controls.seating.own);
    let was_missed = |outcome: &Outcome| match own.is_empty() {
        true => outcome.right_picks() == 0,
        false => own.iter().any(|seat| controls.animator.view(Some(seat)).has_missed(outcome)),
    };
    let (missed, known): (Vec<_>, Vec<_>) =
        view.outcomes().partition(|(_, outcome)| was_missed(outcome));
    let [first, rest] = match own.is_empty() {
        true => [t!("afterword-nobody"), t!("afterword-somebody")],
        false => [t!("afterword-missed"), t!("afterword-known")],
    };
    let intent =
        dialog::floating(ctx, "afterword", (Align2::CENTER_TOP, vec2(0.0, 62.0)), 780.0, |ui| {
            widgets::scrolling(ui, "afterword", 340.0, |ui| {
                for (caption, is_missed, rounds) in [(first, true, &missed), (rest, false, &known)]
                {
                    if !rounds.is_empty() {
                        widgets::caption(ui, &caption);
                    }
                    rounds
                        .iter()
                        .for_each(|(question, outcome)| round(ui, question, outcome, is_missed));
                }
            });
            widgets::footer(ui, |ui| {
                let keep = match view.is_set_private() {
                    true => button!("afterword-keep-played").named("afterword-keep".into()),
                    false => button!("afterword-keep"),
                };
                let keep =
                    keep.icon(icon::BOOKS).show(ui).then(|| view.set().map(Intent::Keep)).flatten();
                let results = || NewFile {
                    name: t!("afterword-file", title = view.title()),
                    extension: "csv",
                    text: export::results(view.outcomes(), csv_separator()),
                };
                button!("afterword-save")
                    .icon(icon::FLOPPY_DISK)
                    .show(ui)
                    .then(|| Intent::Save(results()))
                    .or(keep)
            })
        });
    controls.request = intent.map(Request::App).or(controls.request.take());
}

fn round(ui: &mut Ui, question: &Question, outcome: &Outcome, is_missed: bool) {
    let row = ui.horizontal_top(|ui| {
        let (glyph, tone) = if is_missed {
            (icon::X_CIRCLE, theme::BAD)
        } else {
            (icon::CHECK_CIRCLE, theme::GOOD)
        };
        canvas(ui, vec2(24.0, 24.0), |sketch, rect| sketch.icon(rect.center(), 22.0, glyph, tone));
        widgets::column(ui, ui.available_width() - 12.0, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            widgets::body(ui, &question.question);
            widgets::coloured(
                ui,
                &t!("afterword-answer", answer = question.answer.as_str()),
                theme::BRASS,
            );
            if !question.explanation.is_empty() {
                widgets::aside(ui, &question.explanation);
            }
            widgets::aside(
                ui,
                &t!("bluff-found", found = outcome.right_picks(), all = outcome.players.len()),
            );
        });
    });
    probe::note(
        ui,
        if is_missed { "missed" } else { "known" },
        &question.question,
        row.response.rect,
        true,
    );
}
