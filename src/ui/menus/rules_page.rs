//! The rules of each game, as they hold at this table.

use egui::{Context, Key};

use super::setup_form;
use crate::{
    rules::{RULEBOOKS, Rulebook, settings::Setting},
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

/// A line of the rules that begins with `@KEY=VALUE` holds only at a table that is set so.
fn lines<'a>(rules: &'a str, settings: &[(&Setting, u32)]) -> Vec<&'a str> {
    let holds = |condition: &str| {
        settings.iter().any(|(setting, value)| {
            condition == format!("{}={}", setting.key, setting.spell(*value))
        })
    };
    let kept = rules.lines().filter_map(|line| {
        match line.strip_prefix('@').and_then(|rest| rest.split_once(' ')) {
            Some((condition, text)) => (settings.is_empty() || holds(condition)).then_some(text),
            None => Some(line),
        }
    });
    kept.collect()
}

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
                    ui.scroll_with_delta(egui::vec2(0.0, way * 0.9 * HEIGHT));
                }
            }
            let table = table.filter(|setup| setup.game.0 == shown);
            let known = table
                .and_then(|setup| Rulebook::find(RULEBOOKS, &setup.game))
                .map_or(&[][..], |rulebook| rulebook.settings);
            let settings = Vec::from_iter(
                known
                    .iter()
                    .filter(|setting| {
                        table.is_some_and(|setup| setup_form::is_listed(setting, setup))
                    })
                    .filter_map(|setting| Some((setting, table?.settings.get(setting).ok()?))),
            );
            if !settings.is_empty() {
                let values = settings.iter().map(|(setting, value)| {
                    format!(
                        "{}: {}",
                        setup_form::name(setting),
                        setup_form::in_words(setting, *value)
                    )
                });
                widgets::caption(ui, &t!("rules-this-table"));
                widgets::aside(ui, &Vec::from_iter(values).join("  ·  "));
            }
            for line in
                lines(&text::lookup(&format!("rules-{shown}")).unwrap_or_default(), &settings)
            {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rules_leave_out_what_does_not_hold_at_the_table() {
        let rules = text::lookup("rules-sold").unwrap();
        let tells_of = |topic: &str, switched_on: &str| {
            let settings = RULEBOOKS[0]
                .settings
                .iter()
                .map(|setting| (setting, u32::from(setting.key == switched_on)));
            lines(&rules, &Vec::from_iter(settings)).concat().contains(topic)
        };
        assert!(tells_of("highest bidder", "auctions") && !tells_of("highest bidder", "pot"));
        assert!(tells_of("Car Park", "pot") && !tells_of("Car Park", "auctions"));
        assert!(!lines(&rules, &[]).concat().contains('@'));
    }
}
