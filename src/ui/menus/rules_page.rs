//! The rules of each game, as they hold at this table.

use egui::{Context, Key};

use crate::{
    rules::RULEBOOKS,
    table::Setup,
    text::{self, t},
    ui::kit::{
        dialog,
        double_press::Twice,
        theme,
        widgets::{self, Button, button},
    },
};

const HEIGHT: f32 = 500.0;

/// Opens at the game being played, and follows its table's settings. Returns whether it was closed.
pub fn show(ctx: &Context, page: &mut Option<&'static str>, table: Option<&Setup>) -> bool {
    let shown = page.or(table.map(|setup| setup.game.0.as_str())).unwrap_or(RULEBOOKS[0].id);
    dialog::modal(ctx, "rules", 820.0, |ui| {
        widgets::row_from_right(ui, 40.0, |ui| {
            for id in RULEBOOKS.iter().rev().map(|rulebook| rulebook.id) {
                let tab = Button::new(format!("rules-{id}"), text::game_title(id)).height(38.0);
                if tab.chosen_if(id == shown).show(ui) {
                    *page = Some(id);
                }
            }
            widgets::rest_of_row(ui, &t!("menu-rules"), theme::bold(27.0), theme::TEXT);
        });
        widgets::scrolling(ui, shown, HEIGHT, |ui| {
            for (key, way) in [(Key::PageUp, 1.0), (Key::PageDown, -1.0)] {
                if widgets::take_key_for(ui, key, "rules-page", Twice::CountsTwice) {
                    ui.scroll_with_delta(egui::vec2(0.0, way * 0.9 * ui.clip_rect().height()));
                }
            }
            let rules = text::rules::paragraphs(shown, table.filter(|setup| setup.game.0 == shown));
            let controls = text::lookup(&format!("controls-{shown}")).unwrap_or_default();
            for line in rules.iter().map(String::as_str).chain(controls.lines()) {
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
