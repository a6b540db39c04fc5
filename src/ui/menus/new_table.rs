//! Choosing a game and its settings for a new table.

use egui::{Context, Key, Ui};
use egui_phosphor::fill as icon;

use super::{Intent, setup_form};
use crate::{
    library::ContentKind,
    rules::{RULEBOOKS, Rulebook, settings::Settings},
    table::{Command, Content, Party, Player, Setup, TableName},
    text::{self, Explain, Language, t},
    ui::kit::{
        dialog,
        inputs::Field,
        theme,
        widgets::{self, Button, button},
    },
};

const GAMES_WIDTH: f32 = 340.0;

pub struct NewTable {
    setup: Setup,
    /// As typed.
    name: String,
    party: Party,
}

impl NewTable {
    pub fn new(player: Player) -> Self {
        let name = TableName::built_in(&t!("setup-default-name", name = player.name.to_string()));
        Self {
            setup: defaults(&RULEBOOKS[0], &name),
            name: name.into(),
            party: Party::of(vec![player]),
        }
    }

    pub fn content_kind(&self) -> Option<ContentKind> {
        ContentKind::of(&self.setup.game)
    }

    /// Changes to the game that it is for, if need be.
    pub fn bring(&mut self, kind: ContentKind, content: Content) {
        let rulebook =
            RULEBOOKS.iter().find(|rulebook| ContentKind::of(&rulebook.game()) == Some(kind));
        if let Some(rulebook) = rulebook.filter(|_| self.content_kind() != Some(kind)) {
            self.setup = defaults(rulebook, &self.setup.name);
        }
        (self.setup.content, self.party.brings) = (content.id(), Some(content));
    }

    /// Gives [`Intent::CloseMenu`] if it is cancelled.
    pub fn ui(&mut self, ctx: &Context) -> Option<Intent> {
        dialog::modal(ctx, "new-table", 820.0, |ui| {
            widgets::heading(ui, &t!("browser-open"));
            let asked = ui.horizontal_top(|ui| {
                // As high as the longest list of settings, so that nothing moves under the pointer.
                ui.set_min_height(492.0);
                widgets::column(ui, GAMES_WIDTH, |ui| self.name_and_game(ui));
                ui.add_space(24.0);
                widgets::column(ui, ui.available_width(), |ui| {
                    setup_form::show(ui, &mut self.setup, 0)
                })
            });
            let invalid = self.name.parse().map(|name| self.setup.name = name).err();
            widgets::footer(ui, |ui| {
                let open = button!("setup-open")
                    .primary()
                    .key(Key::Enter)
                    .unless(invalid.map(|error| error.explain()))
                    .show(ui);
                let cancel = button!("cancel").key(Key::Escape).show(ui);
                open.then(|| Intent::enter(Command::Open(self.setup.clone(), self.party.clone())))
                    .or(cancel.then_some(Intent::CloseMenu))
            })
            .or(asked.inner)
        })
    }

    fn name_and_game(&mut self, ui: &mut Ui) {
        widgets::caption(ui, &t!("setup-name"));
        Field { id: "table-name", width: GAMES_WIDTH, max_chars: TableName::MAX_CHARS, hint: "" }
            .show(ui, &mut self.name);
        ui.add_space(theme::GAP);
        widgets::caption(ui, &t!("setup-game"));
        for (rulebook, glyph) in RULEBOOKS
            .iter()
            .zip([icon::BUILDINGS, icon::BIRD, icon::MASK_HAPPY].into_iter().cycle())
        {
            let is_chosen = rulebook.id == self.setup.game.0;
            let choice =
                Button::new(format!("game-{}", rulebook.id), text::game_title(rulebook.id))
                    .icon(glyph)
                    .width(GAMES_WIDTH)
                    .height(50.0);
            if choice.filled(if is_chosen { theme::PAPER } else { theme::RAISED }).show(ui)
                && !is_chosen
            {
                (self.setup, self.party.brings) = (defaults(rulebook, &self.setup.name), None);
                if let Some((kind, usual)) = self
                    .content_kind()
                    .and_then(|kind| Some((kind, kind.usual(Language::current().code())?)))
                {
                    self.bring(kind, usual);
                }
            }
        }
        ui.add_space(theme::GAP);
        widgets::aside(
            ui,
            &text::lookup(&format!("about-{}", self.setup.game.0)).unwrap_or_default(),
        );
    }
}

fn defaults(rulebook: &Rulebook, name: &TableName) -> Setup {
    Setup::new(rulebook, name.clone(), *rulebook.seats.end(), &Settings::default())
        .expect("a game's defaults are valid")
}
