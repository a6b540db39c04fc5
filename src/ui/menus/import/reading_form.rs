//! Changing how a file is read.

use egui::{Align2, Rect, ScrollArea, Ui, vec2};
use egui_phosphor::fill as icon;

use crate::{
    questions::{Choices, Doubt, Import, Key, Quotes, Reading, Role},
    text::{self, t, variant},
    ui::kit::{
        inputs::{self, Field, ROW_HEIGHT, STEPPER_WIDTH},
        theme::{self, regular},
        widgets::{self, Button, button, canvas},
    },
};

const SEPARATORS: [&str; 4] = [";", ",", "\t", "|"];
const SWITCH_WIDTH: f32 = 250.0;
const LEAST_SWITCH_WIDTH: f32 = 170.0;

pub fn show(ui: &mut Ui, import: &Import, choices: &mut Choices) {
    let reading = import.reading.as_ref();
    let has_text = reading.is_none_or(|reading| reading.separator.is_some());
    let row = ui.horizontal_top(|ui| {
        if let Some(reading) = reading {
            reading.separator.iter().for_each(|separator| separators(ui, separator, choices));
            header(ui, reading, choices);
            reading.key.into_iter().for_each(|key| keys(ui, key, choices));
        }
        let has_room = ui.available_width() >= LEAST_SWITCH_WIDTH;
        if has_room {
            widgets::column(ui, ui.available_width().min(SWITCH_WIDTH), |ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                switches(ui, has_text, choices);
            });
        }
        has_room
    });
    if !row.inner {
        ui.horizontal_top(|ui| switches(ui, has_text, choices));
    }
    reading.into_iter().for_each(|reading| roles(ui, reading, choices));
}

fn switches(ui: &mut Ui, has_text: bool, choices: &mut Choices) {
    switch(ui, "import-swap", &t!("import-swap"), &mut choices.swap_sides);
    let mut are_text = choices.quotes == Some(Quotes::Text);
    if has_text && switch(ui, "import-quotes", &t!("import-quotes"), &mut are_text) {
        choices.quotes = Some(if are_text { Quotes::Text } else { Quotes::Enclose });
    }
}

/// A stepper under its label.
fn labelled<R>(ui: &mut Ui, label: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    widgets::column(ui, STEPPER_WIDTH, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::line(ui, label, regular(16.0), theme::MUTED);
        widgets::row_from_right(ui, ROW_HEIGHT, add)
    })
}

fn switch(ui: &mut Ui, id: &str, label: &str, value: &mut bool) -> bool {
    let row = ui.horizontal(|ui| {
        let is_toggled = inputs::checkbox(ui, id, value);
        canvas(ui, vec2(ui.available_width().min(SWITCH_WIDTH), 30.0), |sketch, rect: Rect| {
            sketch.text(rect, Align2::LEFT_CENTER, label, regular(16.0), theme::TEXT)
        });
        is_toggled
    });
    row.inner
}

fn separators(ui: &mut Ui, current: &str, choices: &mut Choices) {
    let place = SEPARATORS.iter().position(|&usual| usual == current);
    let neighbours = place
        .map_or([3, 0], |place| [place + 3, place + 1])
        .map(|place| Some(SEPARATORS[place % 4].to_owned()));
    let stepped = labelled(ui, &t!("import-separator"), |ui| {
        inputs::stepper(ui, "separator", &text::separator_name(current), neighbours)
    });
    let mut own = choices
        .separator
        .clone()
        .filter(|own| !SEPARATORS.contains(&own.as_str()))
        .unwrap_or_default();
    let is_typed = widgets::column(ui, 110.0, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::line(ui, &t!("import-own-separator"), regular(16.0), theme::MUTED);
        Field { id: "own-separator", width: 110.0, max_chars: 20, hint: "" }
            .show_plain(ui, &mut own)
            .changed()
    });
    if stepped.is_some() || is_typed {
        // The columns are others now.
        (choices.separator, choices.roles, choices.key) =
            (stepped.or(Some(own).filter(|own| !own.is_empty())), None, None);
    }
}

fn header(ui: &mut Ui, reading: &Reading, choices: &mut Choices) {
    // The chosen line may be empty, and the header then is the next.
    let line = choices.header.or(reading.header).unwrap_or(0);
    let text =
        if line == 0 { t!("import-no-header") } else { t!("import-header-line", line = line) };
    let stepped = labelled(ui, &t!("import-header"), |ui| {
        inputs::stepper(ui, "header", &text, [line.checked_sub(1), Some(line + 1)])
    });
    choices.header = stepped.or(choices.header);
}

fn keys(ui: &mut Ui, current: Key, choices: &mut Choices) {
    let mut key = current;
    labelled(ui, &t!("import-key"), |ui| {
        inputs::choice(ui, "key", &mut key, &Key::ALL, |key| variant("key-by", key))
    });
    if key != current {
        choices.key = Some(key);
    }
}

fn roles(ui: &mut Ui, reading: &Reading, choices: &mut Choices) {
    let mut roles = choices.roles.clone().unwrap_or_else(|| reading.roles.clone());
    roles.resize(roles.len().max(reading.example.len()), Role::Ignored);
    let before = roles.clone();
    ScrollArea::horizontal().id_salt("roles").show(ui, |ui| {
        ui.horizontal_top(|ui| {
            for (column, role) in roles.iter_mut().enumerate() {
                let example =
                    text::elided(reading.example.get(column).map_or("", |cell| cell.trim()), 22)
                        .replace(char::is_control, " ");
                labelled(ui, &format!("{}: {example}", column + 1), |ui| {
                    inputs::choice(ui, &format!("role-{column}"), role, &Role::ALL, |role| {
                        variant("role", role)
                    })
                });
            }
        });
    });
    if roles != before {
        choices.roles = Some(roles);
    }
}

pub fn settle_button(doubt: &Doubt) -> Button {
    let button = match doubt {
        Doubt::Sides { .. } => button!("import-swap"),
        Doubt::QuotedRows { .. } => button!("import-quotes"),
        Doubt::Misfits { .. } => button!("import-skip-them"),
        _ => button!("import-is-right"),
    };
    button.named("import-settle".into()).icon(icon::CHECK_FAT).primary()
}

/// The likeliest way out. The form has the others.
pub fn settle(doubt: &Doubt, import: &Import, choices: &mut Choices) {
    match doubt {
        Doubt::Separator([proposed, _]) => choices.separator = Some(proposed.clone()),
        Doubt::OpenQuote { .. } => choices.quotes = Some(Quotes::Enclose),
        Doubt::QuotedRows { .. } => choices.quotes = Some(Quotes::Text),
        Doubt::Column { .. } | Doubt::NoColumn { .. } => {
            choices.roles = import.reading.as_ref().map(|reading| reading.roles.clone())
        }
        Doubt::Key([proposed, _]) => choices.key = Some(*proposed),
        Doubt::Misfits { .. } => choices.skip_misfits = true,
        Doubt::Sides { .. } => choices.swap_sides = true,
    }
}
