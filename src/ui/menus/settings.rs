//! The settings of this computer, as rows of the menu.

use egui::Ui;

use crate::{
    text::{Language, t},
    ui::{
        kit::{
            inputs::{self, checkbox, labelled},
            sound::{self, Cue},
        },
        preferences::{Animation, Percent, Preferences, TextSize},
    },
};

pub fn show(ui: &mut Ui, preferences: &mut Preferences, mut anti_aliased: bool) {
    if volume(
        ui,
        "effects",
        &t!("menu-effects"),
        &mut preferences.effects,
        &mut preferences.effects_volume,
    ) {
        sound::cue(ui.ctx(), Cue::Gain);
    }
    volume(ui, "music", &t!("menu-music"), &mut preferences.music, &mut preferences.music_volume);

    let mut language = Language::current();
    labelled(ui, &t!("menu-language"), |ui| {
        inputs::choice(ui, "language", &mut language, &Language::ALL, Language::name)
    });
    if language != Language::current() {
        preferences.language = Some(language);
        language.select();
    }
    labelled(ui, &t!("menu-text-size"), |ui| {
        inputs::choice(ui, "text-size", &mut preferences.text_size, &TextSize::ALL, TextSize::name)
    });
    labelled(ui, &t!("menu-animation"), |ui| {
        inputs::choice(
            ui,
            "animation",
            &mut preferences.animation,
            &Animation::ALL,
            Animation::name,
        )
    });
    labelled(ui, &t!("menu-reduced-motion"), |ui| {
        checkbox(ui, "reduced-motion", &mut preferences.reduced_motion)
    });
    labelled(ui, &t!("menu-board-turns"), |ui| {
        checkbox(ui, "board-turns", &mut preferences.board_turns)
    });
    labelled(ui, &t!("menu-bot-remarks"), |ui| {
        checkbox(ui, "bot-remarks", &mut preferences.bot_remarks)
    });
    labelled(ui, &t!("menu-full-screen"), |ui| {
        checkbox(ui, "full-screen", &mut preferences.full_screen)
    });
    if labelled(ui, &t!("menu-anti-aliasing"), |ui| {
        checkbox(ui, "anti-aliasing", &mut anti_aliased)
    }) {
        preferences.anti_aliasing = Some(anti_aliased);
    }
}

/// Returns whether the slider was let go, which is the moment to hear it.
fn volume(ui: &mut Ui, id: &str, label: &str, on: &mut bool, percent: &mut Percent) -> bool {
    labelled(ui, label, |ui| {
        checkbox(ui, id, on);
        let mut fraction = percent.fraction();
        let slider = inputs::slider(ui, &format!("{id}-volume"), 220.0, &mut fraction, 0.1);
        *percent = Percent::of(fraction);
        slider.drag_stopped() || (slider.changed() && slider.has_focus())
    })
}
