//! The teams' lies, for the lecturer to look through before they become cards.

use egui::{Context, Key};
use egui_phosphor::fill as icon;

use crate::{
    phones::{Host, Order, Overview},
    text::t,
    ui::kit::{
        dialog, probe,
        theme::{self, regular},
        widgets::{self, button},
    },
};

/// Returns whether it was closed.
pub fn show(ctx: &Context, host: &Host, overview: &Overview, are_shown: &mut bool) -> bool {
    let lies = &overview.lies;
    dialog::modal(ctx, "lies", 720.0, |ui| {
        widgets::heading(ui, &t!("class-lies-title"));
        widgets::aside(ui, &t!("class-lies-help"));
        widgets::scrolling(ui, "lies", 340.0, |ui| {
            if lies.is_empty() {
                widgets::body(ui, &t!("class-no-lies"));
            }
            for (place, lie) in lies.iter().enumerate().filter(|_| *are_shown) {
                widgets::row_from_right(ui, 34.0, |ui| {
                    let strike = button!("class-strike").icon_only(icon::TRASH, 34.0);
                    if strike.named(format!("strike-{place}")).show(ui) {
                        host.order(Order::StrikeLie(lie.clone()));
                    }
                    let shown = widgets::rest_of_row(ui, lie, regular(17.0), theme::TEXT);
                    probe::note(ui, &format!("lie-{place}"), lie, shown.rect, true);
                });
            }
        });
        widgets::footer(ui, |ui| {
            let closes = button!("back").key(Key::Escape).show(ui);
            *are_shown =
                *are_shown || button!("class-lies-show").icon(icon::EYE).primary().show(ui);
            closes
        })
    })
}
