//! A table's settings, built from what the game says it has.

use egui::Ui;

use crate::{
    rules::{
        RULEBOOKS, Rulebook,
        settings::{Setting, Settings, Values},
    },
    table::{Setup, known_settings},
    text::{self, t},
    ui::kit::inputs::{labelled, stepper},
};

pub fn game(ui: &mut Ui, setup: &mut Setup) {
    let place = RULEBOOKS.iter().position(|rulebook| rulebook.id == setup.game.0).unwrap_or(0);
    let neighbours = [RULEBOOKS[..place].last(), RULEBOOKS.get(place + 1)];
    let title = text::game_title(&setup.game.0);
    if let Some(rulebook) =
        labelled(ui, &t!("setup-game"), |ui| stepper(ui, "game", &title, neighbours))
        && let Ok(other) =
            Setup::new(rulebook, setup.name.clone(), *rulebook.seats.end(), &Settings::default())
    {
        *setup = other;
    }
}

/// `seated` players are there already.
pub fn settings(ui: &mut Ui, setup: &mut Setup, seated: usize) {
    let Some(rulebook) = Rulebook::find(RULEBOOKS, &setup.game) else { return };
    let allowed = |seats: usize| {
        Some(seats).filter(|seats| rulebook.seats.contains(seats) && *seats >= seated)
    };
    let neighbours = [allowed(setup.seats - 1), allowed(setup.seats + 1)];
    let seats = labelled(ui, &t!("setup-seats"), |ui| {
        stepper(ui, "seats", &setup.seats.to_string(), neighbours)
    });
    setup.seats = seats.unwrap_or(setup.seats);

    for setting in known_settings(rulebook) {
        let value = setup.settings.get(setting).unwrap_or(setting.default);
        let usual = setting.usual();
        let neighbours =
            [usual.iter().rfind(|&&less| less < value), usual.iter().find(|&&more| more > value)];
        let label =
            text::lookup(&format!("setting-{}", setting.key)).unwrap_or_else(|| setting.key.into());
        if let Some(&chosen) = labelled(ui, &label, |ui| {
            stepper(ui, setting.key, &in_words(setting, value), neighbours)
        }) {
            setup.settings.set(setting.key, setting.spell(chosen));
        }
    }
}

/// A value may have a message of its own, such as "off" for 0.
fn in_words(setting: &Setting, value: u32) -> String {
    let special = text::lookup(&format!("setting-{}-{}", setting.key, setting.spell(value)));
    special.unwrap_or_else(|| match setting.values {
        Values::Words(_) => setting.spell(value),
        Values::Numbers { .. } if setting.key.ends_with("_seconds") => t!("seconds", count = value),
        Values::Numbers { .. } => text::number(value.into()),
    })
}
