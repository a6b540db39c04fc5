use egui::{Context, Key};

use crate::{
    rules::{GameId, RULEBOOKS},
    text::{self, t},
    ui::kit::{
        dialog, theme,
        widgets::{self, Button, button},
    },
};

/// Opens at the game being played. Returns whether it was closed.
pub fn show(ctx: &Context, page: &mut Option<&'static str>, playing: Option<&GameId>) -> bool {
    let shown = page.or(playing.map(|game| game.0.as_str())).unwrap_or(RULEBOOKS[0].id);
    dialog::modal(ctx, "rules", 820.0, |ui| {
        widgets::row_from_right(ui, 40.0, |ui| {
            for id in RULEBOOKS.iter().rev().map(|rulebook| rulebook.id) {
                let tab = Button::new(format!("rules-{id}"), text::game_title(id)).height(38.0);
                if tab.filled(if id == shown { theme::PAPER } else { theme::RAISED }).show(ui) {
                    *page = Some(id);
                }
            }
            widgets::rest_of_row(ui, &t!("menu-rules"), theme::bold(27.0), theme::TEXT);
        });
        widgets::scrolling(ui, shown, 500.0, |ui| {
            for line in text::lookup(&format!("rules-{shown}")).unwrap_or_default().lines() {
                match line.strip_prefix("# ") {
                    Some(caption) => {
                        ui.add_space(theme::GAP);
                        widgets::caption(ui, caption);
                    }
                    None => widgets::body(ui, line),
                }
            }
        });
        widgets::footer(ui, |ui| button!("back").primary().key(Key::Escape).show(ui))
    })
}
