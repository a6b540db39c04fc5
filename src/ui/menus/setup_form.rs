//! A table's settings, built from what the game says it has.

use egui::Ui;
use egui_phosphor::fill as icon;

use super::Intent;
use crate::{
    library::ContentKind,
    rules::{
        RULEBOOKS, Rulebook,
        settings::{Preset, Setting, Values},
    },
    table::{Setup, known_settings},
    text::{self, t},
    ui::kit::{
        inputs::{self, checkbox, labelled, stepper},
        widgets::Button,
    },
};

/// `seated` players are there already.
pub fn show(ui: &mut Ui, setup: &mut Setup, seated: usize) -> Option<Intent> {
    let rulebook = Rulebook::find(RULEBOOKS, &setup.game)?;
    ui.spacing_mut().item_spacing.y = 4.0;
    let intent = ContentKind::of(&setup.game)
        .filter(|&kind| content(ui, kind, setup))
        .map(Intent::OpenLibrary);

    let allowed = |seats: usize| {
        Some(seats).filter(|seats| rulebook.seats.contains(seats) && *seats >= seated)
    };
    let neighbours = [allowed(setup.seats - 1), allowed(setup.seats + 1)];
    let seats = labelled(ui, &t!("setup-seats"), |ui| {
        stepper(ui, "seats", &setup.seats.to_string(), neighbours)
    });
    setup.seats = seats.unwrap_or(setup.seats);

    presets(ui, rulebook, setup);
    for setting in known_settings(rulebook) {
        let label =
            text::lookup(&format!("setting-{}", setting.key)).unwrap_or_else(|| setting.key.into());
        let value = setup.settings.get(setting).unwrap_or(setting.default);
        if let Some(chosen) = labelled(ui, &label, |ui| choose(ui, setting, value)) {
            setup.settings.set(setting.key, setting.spell(chosen));
        }
    }
    intent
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

/// A value may have a message of its own, such as "off" for 0.
fn in_words(setting: &Setting, value: u32) -> String {
    let special = text::lookup(&format!("setting-{}-{}", setting.key, setting.spell(value)));
    special.unwrap_or_else(|| match setting.values {
        Values::Words(_) => setting.spell(value),
        Values::Numbers { .. } if setting.key.ends_with("_seconds") => t!("seconds", count = value),
        Values::Numbers { .. } => text::number(value.into()),
    })
}
