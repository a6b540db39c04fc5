//! Choosing the game for a new table, and who may come.

use egui::{Context, Key, Ui};

use super::setup_form;
use crate::{
    library::ContentKind,
    rules::{RULEBOOKS, Rulebook},
    table::{Command, Content, Party, Setup, TableName},
    text::{self, Explain, Language, t},
    ui::{
        intent::Intent,
        kit::{
            dialog,
            inputs::Field,
            theme,
            widgets::{self, Button, button},
        },
        preferences::Preferences,
        screen::GAME_ICONS,
    },
};

const GAMES_WIDTH: f32 = 340.0;
const GAME_HEIGHT: f32 = 50.0;

pub struct NewTable {
    setup: Setup,
    /// The name as it was typed, which may not be a valid one.
    name: String,
    party: Party,
}

impl NewTable {
    pub fn new(preferences: &Preferences) -> Self {
        let (setup, party) = usual(&RULEBOOKS[0], preferences);
        Self { name: setup.name.to_string(), setup, party }
    }

    fn content_kind(&self) -> Option<ContentKind> {
        ContentKind::of(&self.setup.game)
    }

    /// Changes to the game that it is for, if need be.
    pub fn bring(&mut self, kind: ContentKind, content: Content, preferences: &Preferences) {
        let rulebook =
            RULEBOOKS.iter().find(|rulebook| ContentKind::of(&rulebook.game()) == Some(kind));
        if let Some(rulebook) = rulebook.filter(|_| self.content_kind() != Some(kind)) {
            self.setup = preferences.setup(rulebook);
        }
        (self.setup.content, self.party.brings) = (content.id(), Some(content));
    }

    /// Gives [`Intent::CloseMenu`] if it is cancelled.
    pub fn ui(&mut self, ctx: &Context, preferences: &Preferences) -> Option<Intent> {
        dialog::modal(ctx, "new-table", 820.0, |ui| {
            widgets::heading(ui, &t!("browser-open"));
            ui.horizontal_top(|ui| {
                // As high as the longest description, so that nothing moves under the pointer.
                ui.set_min_height(206.0 + RULEBOOKS.len() as f32 * (GAME_HEIGHT + theme::GAP));
                widgets::column(ui, GAMES_WIDTH, |ui| self.name_and_game(ui, preferences));
                ui.add_space(24.0);
                widgets::column(ui, ui.available_width(), |ui| {
                    setup_form::for_opening(ui, &mut self.setup)
                });
            });
            let invalid = self.name.parse().map(|name| self.setup.name = name).err();
            widgets::footer(ui, |ui| {
                let open = button!("setup-open")
                    .primary()
                    .key(Key::Enter)
                    .unless(invalid.map(|error| error.explain()))
                    .show(ui);
                let cancel = button!("cancel").key(Key::Escape).show(ui);
                widgets::rest_of_row(ui, &t!("setup-rest"), theme::regular(16.0), theme::MUTED);
                open.then(|| Intent::enter(Command::Open(self.setup.clone(), self.party.clone())))
                    .or(cancel.then_some(Intent::CloseMenu))
            })
        })
    }

    fn name_and_game(&mut self, ui: &mut Ui, preferences: &Preferences) {
        widgets::caption(ui, &t!("setup-name"));
        Field { id: "table-name", width: GAMES_WIDTH, max_chars: TableName::MAX_CHARS, hint: "" }
            .show(ui, &mut self.name);
        ui.add_space(theme::GAP);
        widgets::caption(ui, &t!("setup-game"));
        for (rulebook, icon) in RULEBOOKS.iter().zip(GAME_ICONS) {
            let is_chosen = rulebook.id == self.setup.game.0;
            let choice =
                Button::new(format!("game-{}", rulebook.id), text::game_title(rulebook.id))
                    .icon(icon)
                    .width(GAMES_WIDTH)
                    .height(GAME_HEIGHT);
            if choice.chosen_if(is_chosen).show(ui) && !is_chosen {
                (self.setup, self.party) = usual(rulebook, preferences);
            }
        }
        ui.add_space(theme::GAP);
        widgets::aside(
            ui,
            &text::lookup(&format!("about-{}", self.setup.game.0)).unwrap_or_default(),
        );
    }
}

/// The table that the player would open without choosing anything.
pub fn usual(rulebook: &Rulebook, preferences: &Preferences) -> (Setup, Party) {
    let (mut setup, mut party) =
        (preferences.setup(rulebook), Party::of(vec![preferences.player()]));
    party.brings =
        ContentKind::of(&setup.game).and_then(|kind| kind.usual(Language::current().code()));
    party.brings.iter().for_each(|content| setup.content = content.id());
    (setup, party)
}
