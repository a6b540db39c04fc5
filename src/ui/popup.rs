//! A question or a hold-up that stands over the page, and leaves the rest of it usable.

use egui::{Align2, Context, Ui, vec2};
use egui_phosphor::fill as icon;

use super::{
    intent::Intent,
    kit::{
        dialog, probe,
        theme::{self, bold},
        widgets::{self, Button, button, canvas},
    },
};
use crate::{
    table::Visitor,
    text::{self, t},
};

pub struct Popup {
    pub id: &'static str,
    pub icon: &'static str,
    pub title: String,
    pub text: String,
    pub countdown: Option<u64>,
    /// They fill their row from the right.
    pub choices: Vec<(Button, Intent)>,
}

impl Popup {
    /// Stays out of the way of the chat, which is where people sort such things out.
    pub fn show(self, ctx: &Context, fine_print: Option<&str>) -> Option<Intent> {
        let Self { id, icon, title, text, countdown, choices } = self;
        let layer = egui::LayerId::new(egui::Order::Middle, egui::Id::new(id));
        ctx.move_to_top(layer);
        let width = if choices.len() > 2 { 760.0 } else { 540.0 };
        dialog::floating(ctx, id, (Align2::CENTER_TOP, vec2(0.0, 120.0)), width, |ui| {
            ui.horizontal_top(|ui| {
                emblem(ui, icon, countdown);
                widgets::column(ui, ui.available_width(), |ui| {
                    let heading = egui::RichText::new(&title).font(bold(23.0)).color(theme::TEXT);
                    let shown = ui.add(egui::Label::new(heading).wrap());
                    probe::note(ui, "popup-title", &title, shown.rect, true);
                    widgets::body(ui, &text);
                    if let Some(text) = fine_print {
                        widgets::fine_print(ui, text);
                    }
                });
            });
            let has_choices = !choices.is_empty();
            let chosen = has_choices
                .then(|| widgets::footer(ui, |ui| widgets::choose(ui, choices)))
                .flatten();
            // So that it stands out from a panel behind it.
            let frame = ui.min_rect() + theme::panel().inner_margin;
            let outline = egui::Stroke::new(2.0, theme::BRASS);
            ctx.layer_painter(layer).rect_stroke(
                frame,
                theme::panel().corner_radius,
                outline,
                egui::StrokeKind::Outside,
            );
            chosen
        })
    }

    /// As one row at the top, for a hold-up in which people go on looking at the game.
    pub fn show_as_bar(self, ctx: &Context) -> Option<Intent> {
        let Self { id, title, text, choices, .. } = self;
        ctx.move_to_top(egui::LayerId::new(egui::Order::Middle, egui::Id::new(id)));
        dialog::bare(ctx, id, (Align2::CENTER_TOP, vec2(0.0, 4.0)), |ui| {
            let frame = theme::panel().inner_margin(egui::Margin::symmetric(14, 4));
            let bar = frame.stroke(egui::Stroke::new(2.0, theme::BRASS)).show(ui, |ui| {
                ui.horizontal(|ui| {
                    ui.set_min_height(44.0);
                    let heading = egui::RichText::new(&title).font(bold(20.0)).color(theme::TEXT);
                    let shown = ui.add(egui::Label::new(heading).extend());
                    probe::note(ui, "popup-title", &title, shown.rect, true);
                    widgets::tooltip(&shown, &text);
                    widgets::choose(ui, choices)
                })
            });
            bar.inner.inner
        })
    }
}

pub fn knock_popup(visitor: &Visitor, text: String, answer: impl Fn(bool) -> Intent) -> Popup {
    Popup {
        id: "knock",
        icon: icon::DOOR,
        title: t!("knock-title", name = text::name_or_someone(visitor.name.as_ref())),
        text,
        countdown: None,
        choices: vec![
            (button!("knock-yes").primary(), answer(true)),
            (button!("knock-no"), answer(false)),
        ],
    }
}

fn emblem(ui: &mut Ui, icon: &str, countdown: Option<u64>) {
    let disc = canvas(ui, vec2(84.0, 76.0), |sketch, rect| {
        let disc = egui::Rect::from_min_size(rect.min, vec2(72.0, 72.0));
        sketch.circle(disc.center(), 36.0, theme::SUNKEN);
        sketch.ring(disc.center(), 34.0, 3.0, theme::BRASS);
        match countdown {
            Some(seconds) => sketch.text(
                disc.shrink(10.0),
                Align2::CENTER_CENTER,
                &seconds.to_string(),
                bold(34.0),
                theme::BRASS,
            ),
            None => sketch.icon(disc.center(), 38.0, icon, theme::BRASS),
        }
    });
    countdown
        .into_iter()
        .for_each(|seconds| probe::note(ui, "seconds-left", &seconds.to_string(), disc.rect, true));
}
