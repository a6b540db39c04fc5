//! A table's settings, built from what the game says it has.

use egui::Ui;
use egui_phosphor::fill as icon;

use crate::{
    library::ContentKind,
    rules::{
        RULEBOOKS, Rulebook,
        settings::{Preset, Setting, Values},
    },
    table::{Setup, known_settings},
    text::{
        self,
        settings::{in_words, is_listed, name},
        t,
    },
    ui::{
        intent::Intent,
        kit::{
            inputs::{self, checkbox, labelled, stepper},
            theme,
            widgets::{self, Button, button},
        },
    },
};

/// Those that the lobby folds away. Most tables never touch them.
const RARE: [&str; 7] =
    ["decks", "even_building", "pot", "show_authors", "ducks", "player_trades", "redraw"];

const FOR_CLASS: [&str; 5] = ["rounds", "write_seconds", "bluffing", "in_order", "double_last"];

/// What is settled before a table opens: who may come, and what happens when they go.
pub fn for_opening(ui: &mut Ui, setup: &mut Setup) {
    let Some(rulebook) = Rulebook::find(RULEBOOKS, &setup.game) else { return };
    ui.spacing_mut().item_spacing.y = 4.0;
    seats(ui, rulebook, setup, 0);
    for setting in known_settings(rulebook).skip(rulebook.settings.len()) {
        row(ui, setup, setting);
        widgets::aside(ui, &help(setting));
        ui.add_space(theme::GAP);
    }
}

/// The game's own settings. `seated` players are there already.
pub fn for_lobby(
    ui: &mut Ui,
    setup: &mut Setup,
    seated: usize,
    shows_rare: &mut bool,
) -> Option<Intent> {
    let rulebook = Rulebook::find(RULEBOOKS, &setup.game)?;
    ui.spacing_mut().item_spacing.y = 4.0;
    let is_rare = |setting: &Setting| {
        RARE.contains(&setting.key) || rulebook.settings.iter().all(|own| own.key != setting.key)
    };
    let (mut intent, before) = (None, setup.clone());
    if *shows_rare {
        seats(ui, rulebook, setup, seated);
    } else {
        intent = ContentKind::of(&setup.game)
            .filter(|&kind| content(ui, kind, setup))
            .map(Intent::OpenLibrary);
        presets(ui, rulebook, setup);
    }
    known_settings(rulebook)
        .filter(|setting| is_rare(setting) == *shows_rare && is_listed(setting, &before))
        .for_each(|setting| row(ui, setup, setting));
    let fold = match *shows_rare {
        true => button!("settings-usual").icon(icon::CARET_UP),
        false => button!("settings-rare").icon(icon::CARET_DOWN),
    };
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        let half = (ui.available_width() - theme::GAP) / 2.0;
        let [fold, rules] = widgets::in_one_size(
            ui,
            [fold, button!("menu-rules").icon(icon::BOOK_OPEN)]
                .map(|button| button.width(half).height(inputs::ROW_HEIGHT)),
        );
        *shows_rare ^= fold.show(ui);
        rules.show(ui).then_some(Intent::OpenRules).or(intent)
    })
    .inner
}

/// Those that mean something to a class.
pub fn for_class(ui: &mut Ui, setup: &mut Setup) -> Option<Intent> {
    let rulebook = Rulebook::find(RULEBOOKS, &setup.game)?;
    ui.spacing_mut().item_spacing.y = 4.0;
    let wants_other = content(ui, ContentKind::Sets, setup);
    let shown = rulebook.settings.iter().filter(|setting| FOR_CLASS.contains(&setting.key));
    shown.for_each(|setting| row(ui, setup, setting));
    wants_other.then_some(Intent::OpenLibrary(ContentKind::Sets))
}

fn seats(ui: &mut Ui, rulebook: &Rulebook, setup: &mut Setup, seated: usize) {
    let allowed = |seats: usize| {
        Some(seats).filter(|seats| rulebook.seats.contains(seats) && *seats >= seated)
    };
    let neighbours = [allowed(setup.seats - 1), allowed(setup.seats + 1)];
    let seats = labelled(ui, &t!("setup-seats"), |ui| {
        stepper(ui, "seats", &setup.seats.to_string(), neighbours)
    });
    setup.seats = seats.unwrap_or(setup.seats);
}

fn row(ui: &mut Ui, setup: &mut Setup, setting: &Setting) {
    let value = setup.settings.get(setting).unwrap_or(setting.default);
    let chosen = inputs::explained(ui, &name(setting), Some(&help(setting)), |ui| {
        choose(ui, setting, value)
    });
    chosen.into_iter().for_each(|chosen| setup.settings.set(setting.key, setting.spell(chosen)));
    if let Some(about) = text::lookup(&format!("help-{}-{}", setting.key, setting.spell(value))) {
        widgets::aside(ui, &about);
    }
}

fn help(setting: &Setting) -> String {
    text::lookup(&format!("help-{}", setting.key)).unwrap_or_default()
}

/// Returns whether the player wants another.
fn content(ui: &mut Ui, kind: ContentKind, setup: &Setup) -> bool {
    let title =
        setup.content.title.as_ref().map_or_else(|| t!("set-built-in"), ToString::to_string);
    let label = text::lookup(&format!("setting-{}", kind.key())).unwrap_or_default();
    labelled(ui, &label, |ui| {
        Button::new("content", title)
            .icon(icon::FOLDER_OPEN)
            .width(290.0)
            .height(inputs::ROW_HEIGHT - 2.0)
            .show(ui)
    })
}

fn presets(ui: &mut Ui, rulebook: &Rulebook, setup: &mut Setup) {
    let all @ [_, ..] = rulebook.presets else { return };
    let applied = |preset: &Preset| {
        let mut settings = setup.settings.clone();
        preset.apply(rulebook.settings, &mut settings);
        settings
    };
    let current = all.iter().position(|preset| applied(preset) == setup.settings);
    let name = current
        .and_then(|place| text::lookup(&format!("preset-{}", all[place].name)))
        .unwrap_or_else(|| t!("preset-own"));
    let neighbours = current
        .map_or([all.len() - 1, 0], |place| [place + all.len() - 1, place + 1])
        .map(|place| Some(&all[place % all.len()]));
    if let Some(preset) =
        labelled(ui, &t!("setup-preset"), |ui| stepper(ui, "preset", &name, neighbours))
    {
        setup.settings = applied(preset);
    }
}

fn choose(ui: &mut Ui, setting: &Setting, value: u32) -> Option<u32> {
    if matches!(setting.values, Values::Words(["false", "true"])) {
        let mut is_on = value == 1;
        return checkbox(ui, setting.key, &mut is_on).then_some(is_on.into());
    }
    let usual = setting.usual();
    let neighbours =
        [usual.iter().rfind(|&&less| less < value), usual.iter().find(|&&more| more > value)];
    stepper(ui, setting.key, &in_words(setting, value), neighbours).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_setting_explains_itself() {
        for setting in RULEBOOKS.iter().flat_map(known_settings) {
            assert!(!help(setting).is_empty(), "{}", setting.key);
        }
    }
}
