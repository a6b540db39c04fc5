//! Who sits at the table, before the match starts.

use egui::{Align2, Context, Key, Rect, Sense, Ui, Vec2, vec2};
use egui_phosphor::fill as icon;

use super::{new_table, seat_editor::SeatEditor, setup_form};
use crate::{
    bots::{BOTS, Bots},
    rules::{RULEBOOKS, Rulebook},
    table::{Command, Delivery, LobbyCommand, LobbySeat, LobbyView, Name, Player, PlayerId, Setup},
    text::{self, t},
    ui::{
        intent::Intent,
        kit::{
            dialog, fit, inputs, portraits, probe,
            sketch::{on_screen, part},
            theme::{self, bold, regular},
            widgets::{self, Button, Control, button, canvas},
        },
        popup::knock_popup,
        preferences::Preferences,
        screen::GAME_ICONS,
    },
};

const SEATS_WIDTH: f32 = 640.0;
const CARD: Vec2 = vec2((SEATS_WIDTH - theme::GAP) / 2.0, 68.0);

pub struct LobbyPage {
    view: LobbyView,
    editor: SeatEditor,
    /// Which of our players is being edited. None is the first.
    selected: Option<PlayerId>,
    /// The guest that we have asked for is not seated yet.
    is_adding_guest: bool,
    commands: Vec<LobbyCommand>,
    asked: Option<Intent>,
    shows_rare_settings: bool,
    is_leaving: bool,
    /// Those of our players who are on phones. None while phones are off.
    pub phones: Option<Vec<PlayerId>>,
}

impl LobbyPage {
    pub fn new(view: LobbyView) -> Self {
        Self {
            view,
            editor: SeatEditor::default(),
            selected: None,
            is_adding_guest: false,
            commands: Vec::new(),
            asked: None,
            shows_rare_settings: false,
            is_leaving: false,
            phones: None,
        }
    }

    pub fn update(&mut self, view: LobbyView) {
        let is_new_guest = |seat: &&LobbySeat| {
            seat.is_ours
                && seat.player.bot.is_none()
                && self.view.seats.iter().all(|known| known.id != seat.id)
                && !self.is_on_phone(seat)
        };
        if let Some(guest) = view.seats.iter().find(is_new_guest).map(|seat| seat.id) {
            self.selected = Some(guest);
            if std::mem::take(&mut self.is_adding_guest) {
                self.editor.ask_for_name();
            }
        }
        self.view = view;
    }

    pub fn setup(&self) -> &Setup {
        &self.view.setup
    }

    pub fn view(&self) -> &LobbyView {
        &self.view
    }

    fn is_on_phone(&self, seat: &LobbySeat) -> bool {
        self.phones.as_ref().is_some_and(|players| players.contains(&seat.id))
    }

    fn ours(&self) -> impl Iterator<Item = &LobbySeat> {
        self.view.seats.iter().filter(|seat| seat.is_ours)
    }

    fn edited(&self) -> Option<&LobbySeat> {
        self.ours().find(|seat| Some(seat.id) == self.selected).or_else(|| self.ours().next())
    }

    pub fn ui(&mut self, ctx: &Context, preferences: &mut Preferences) -> Vec<Intent> {
        let cancel =
            dialog::floating(ctx, "lobby", (Align2::CENTER_CENTER, Vec2::ZERO), 1080.0, |ui| {
                widgets::row_from_right(ui, 38.0, |ui| {
                    self.games(ui, preferences);
                    widgets::rest_of_row(
                        ui,
                        self.view.setup.name.as_str(),
                        bold(27.0),
                        theme::TEXT,
                    );
                });
                widgets::side_by_side(ui, SEATS_WIDTH + 320.0, |ui| {
                    widgets::column(ui, SEATS_WIDTH, |ui| {
                        self.seats(ui);
                        self.additions(ui);
                        self.edit(ui, preferences);
                    });
                    ui.add_space(16.0);
                    widgets::column(ui, ui.available_width(), |ui| self.settings(ui, preferences));
                });
                widgets::footer(ui, |ui| self.footer(ui))
            });
        self.ask_about_visitor(ctx);
        self.is_leaving |= cancel;
        let leaves = self.is_leaving && self.confirm_leaving(ctx);
        let commands = self.commands.drain(..).map(|command| Command::Lobby(command).into());
        commands.chain(self.asked.take()).chain(leaves.then_some(Intent::Browse)).collect()
    }

    /// It asks only if phones would lose their page.
    fn confirm_leaving(&mut self, ctx: &Context) -> bool {
        let yes = button!("menu-leave").named("leave-confirm".into());
        let answer = match self.phones.as_ref().is_some_and(|players| !players.is_empty()) {
            true => dialog::confirm(
                ctx,
                "leave",
                &t!("lobby-leave-title"),
                &t!("lobby-leave-phones"),
                yes,
            ),
            false => Some(true),
        };
        self.is_leaving = answer.is_none();
        answer == Some(true)
    }

    /// Anyone can turn the table to another game, and everybody stays seated.
    fn games(&mut self, ui: &mut Ui, preferences: &Preferences) {
        for (rulebook, glyph) in RULEBOOKS.iter().zip(GAME_ICONS).rev() {
            let (is_chosen, most) = (rulebook.id == self.view.setup.game.0, *rulebook.seats.end());
            let too_many =
                (self.view.seats.len() > most).then(|| t!("lobby-too-many", most = most));
            let tab =
                Button::new(format!("lobby-game-{}", rulebook.id), text::game_title(rulebook.id));
            if tab.icon(glyph).height(36.0).chosen_if(is_chosen).unless(too_many).show(ui)
                && !is_chosen
            {
                let (usual, party) = new_table::usual(rulebook, preferences);
                let setup = self.view.setup.turned_to(rulebook, usual);
                self.commands.push(LobbyCommand::Configure(setup));
                self.commands.extend(party.brings.map(LobbyCommand::Bring));
            }
        }
    }

    fn ask_about_visitor(&mut self, ctx: &Context) {
        let Some(visitor) = self.view.visitors.first() else { return };
        let popup = knock_popup(visitor, t!("knock-lobby"), |let_in| {
            Command::Lobby(LobbyCommand::LetIn(visitor.key, let_in)).into()
        });
        self.asked = popup.show(ctx, None).or(self.asked.take());
    }

    fn seats(&mut self, ui: &mut Ui) {
        let seats = self.view.seats.clone();
        // In a cramped window, rows of free seats would push the buttons out of view.
        let shown = if fit::is_cramped(ui.ctx()) { seats.len() } else { self.view.setup.seats };
        for row in 0..shown.div_ceil(2) {
            ui.horizontal(|ui| {
                for place in (row * 2..self.view.setup.seats).take(2) {
                    match seats.get(place) {
                        Some(seat) => self.card(ui, place, seat),
                        None => free_seat(ui),
                    }
                }
            });
        }
    }

    fn card(&mut self, ui: &mut Ui, place: usize, seat: &LobbySeat) {
        let (rect, response) = ui
            .allocate_exact_size(CARD, if seat.is_ours { Sense::click() } else { Sense::hover() });
        let is_edited = self.edited().is_some_and(|edited| edited.id == seat.id);
        let colour = theme::colour(seat.player.colour);
        let role = match (seat.player.bot, seat.is_ours) {
            (Some(level), _) => t!("lobby-bot", level = super::seat_editor::level_name(level)),
            (None, true) if self.is_on_phone(seat) => t!("lobby-by-phone"),
            (None, true) => t!("lobby-here"),
            (None, false) if seat.votes_against > 0 => {
                t!("lobby-votes", votes = seat.votes_against)
            }
            (None, false) => t!("lobby-elsewhere"),
        };
        on_screen(ui.painter(), |sketch| {
            sketch.rect(rect, theme::RADIUS, theme::SUNKEN.lerp_to_gamma(colour, 0.14));
            if is_edited {
                sketch.outline(rect, theme::RADIUS, 2.0, colour);
            }
            let line = |top, bottom| part(rect, [0.24, 0.87], [top, bottom]);
            sketch.text(
                line(0.05, 0.42),
                Align2::LEFT_CENTER,
                seat.player.name.as_str(),
                bold(19.0),
                theme::TEXT,
            );
            sketch.text(line(0.42, 0.68), Align2::LEFT_CENTER, &role, regular(14.0), theme::MUTED);
            let (glyph, state, tone) =
                match seat.ready || seat.player.bot.is_some() || self.is_on_phone(seat) {
                    true => (icon::CHECK_CIRCLE, t!("lobby-is-ready"), theme::GOOD),
                    false => (icon::HOURGLASS, t!("lobby-not-ready"), theme::MUTED),
                };
            sketch.icon(line(0.68, 0.94).left_center() + vec2(7.0, 0.0), 15.0, glyph, tone);
            sketch.text(
                line(0.68, 0.94).translate(vec2(19.0, 0.0)),
                Align2::LEFT_CENTER,
                &state,
                bold(14.0),
                tone,
            );
        });
        portraits::show(
            ui,
            Rect::from_min_size(rect.min, Vec2::splat(CARD.y)),
            seat.player.token,
            colour,
        );
        let about =
            format!("{} {}", seat.player.name, if seat.ready { "ready" } else { "waiting" });
        if widgets::finish(
            ui,
            &response,
            Control {
                id: &format!("seat-{place}"),
                text: &about,
                enabled: seat.is_ours,
                hint: None,
            },
        ) {
            self.selected = Some(seat.id);
        }

        let corner =
            Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(30.0), rect.shrink(8.0));
        self.removal(&mut ui.new_child(egui::UiBuilder::new().max_rect(corner)), place, seat);
    }

    fn removal(&mut self, ui: &mut Ui, place: usize, seat: &LobbySeat) {
        let is_first_of_ours = self.ours().next().is_some_and(|first| first.id == seat.id);
        // The owner may give up the laptop's seat once a phone holds its place at the table.
        let has_other_phone =
            self.ours().any(|other| other.id != seat.id && self.is_on_phone(other));
        let (button, command) = match (seat.is_ours, seat.we_voted_against) {
            _ if is_first_of_ours && !has_other_phone => return,
            (true, _) => (
                button!("lobby-take-away").icon_only(icon::X_CIRCLE, 30.0),
                LobbyCommand::TakeAway(seat.id),
            ),
            (false, true) => (
                button!("lobby-withdraw-vote").icon_only(icon::USER_MINUS, 30.0).dangerous(),
                LobbyCommand::VoteOut(seat.id.peer, false),
            ),
            (false, false) => {
                let too_few = self.view.votes_to_remove.is_none().then(|| t!("lobby-no-majority"));
                (
                    button!("lobby-vote-out").icon_only(icon::USER_MINUS, 30.0).unless(too_few),
                    LobbyCommand::VoteOut(seat.id.peer, true),
                )
            }
        };
        if button.named(format!("remove-{place}")).show(ui) {
            self.commands.push(command);
        }
    }

    fn additions(&mut self, ui: &mut Ui) {
        let full = (self.view.seats.len() >= self.view.setup.seats).then(|| t!("lobby-full"));
        let level =
            Bots::find(BOTS, &self.view.setup.game).and_then(|bots| bots.levels.first().copied());
        let width = ((SEATS_WIDTH - 2.0 * theme::GAP) / 3.0).floor();
        let buttons = [
            button!("lobby-add-bot")
                .icon(icon::ROBOT)
                .key(Key::B)
                .counts_twice()
                .unless(full.clone()),
            button!("lobby-add-player").icon(icon::USER_PLUS).unless(full),
            button!("phones-play").icon(icon::DEVICE_MOBILE),
        ];
        let [bot, player, phones] =
            widgets::in_one_size(ui, buttons.map(|button| button.width(width)));
        ui.horizontal(|ui| {
            if bot.show(ui) {
                let is_free =
                    |name: &Name| self.view.seats.iter().all(|seat| seat.player.name != *name);
                let name = bot_names()
                    .into_iter()
                    .find(is_free)
                    .unwrap_or_else(|| Name::built_in(&t!("bot-name")));
                self.commands.push(LobbyCommand::Add(Player::new(name, level)));
            }
            if player.show(ui) {
                self.is_adding_guest = true;
                self.commands
                    .push(LobbyCommand::Add(Player::new(Name::built_in(&t!("lobby-guest")), None)));
            }
            if phones.show(ui) {
                self.asked = Some(Intent::OpenPhones);
            }
        });
    }

    fn edit(&mut self, ui: &mut Ui, preferences: &mut Preferences) {
        let Some(seat) = self.edited().cloned() else { return };
        if let Some(player) =
            theme::well().show(ui, |ui| self.editor.ui(ui, &seat, &self.view)).inner
        {
            let is_first = self.ours().next().is_some_and(|first| first.id == seat.id);
            if is_first && !self.is_on_phone(&seat) {
                preferences.remember(&player);
            }
            self.commands.push(LobbyCommand::Change(seat.id, player));
        }
    }

    fn settings(&mut self, ui: &mut Ui, preferences: &mut Preferences) {
        let mut setup = self.view.setup.clone();
        let minutes = Rulebook::find(RULEBOOKS, &setup.game).and_then(|rulebook| {
            (rulebook.usual_minutes)(self.view.seats.len().max(2), &setup.settings)
        });
        // More exactly nobody could say.
        let length = minutes.map(|it| t!("lobby-length", minutes = it.max(1).next_multiple_of(5)));
        let caption =
            Vec::from_iter([t!("lobby-settings")].into_iter().chain(length)).join("  ·  ");
        widgets::caption(ui, &caption);
        probe::note(ui, "lobby-length", &caption, ui.min_rect(), true);
        self.asked = setup_form::for_lobby(
            ui,
            &mut setup,
            self.view.seats.len(),
            &mut self.shows_rare_settings,
        )
        .or(self.asked.take());
        if setup != self.view.setup {
            preferences.remember_setup(&setup);
            self.commands.push(LobbyCommand::Configure(setup));
        }
        ui.add_space(theme::GAP);
        if self.view.kept_out.is_empty() {
            widgets::aside(ui, &t!("lobby-settings-note"));
        } else if button!("lobby-let-back").icon(icon::USER_CHECK).show(ui) {
            self.commands
                .extend(self.view.kept_out.iter().map(|&peer| LobbyCommand::VoteOut(peer, false)));
        }
        // Below the note, since only the set's owner can change this.
        if let Some(mut shares) = self.view.shares_content.filter(|_| !self.shows_rare_settings) {
            let (label, help) = (t!("lobby-share"), t!("lobby-share-help"));
            if inputs::explained(ui, &label, Some(&help), |ui| {
                inputs::checkbox(ui, "share", &mut shares)
            }) {
                self.asked = Some(Command::ShareContent(shares).into());
            }
        }
    }

    /// Returns whether the player cancels.
    fn footer(&mut self, ui: &mut Ui) -> bool {
        let view = &self.view;
        let least = Rulebook::find(RULEBOOKS, &view.setup.game)
            .map_or(0, |rulebook| *rulebook.seats.start());
        let waiting_for = view.seats.iter().filter(|seat| !seat.ready && seat.player.bot.is_none());
        let waiting_for: Vec<_> = waiting_for.map(|seat| &seat.player.name).collect();
        let lacking = match view.delivery {
            Delivery::Here => None,
            Delivery::OnItsWay { percent } => Some(t!("lobby-fetching", percent = percent)),
            Delivery::Unusable => Some(t!("lobby-unusable")),
        };
        let obstacle = match view.seats.len() {
            _ if lacking.is_some() => lacking.clone(),
            _ if !view.gaps.is_empty() => text::gaps(&view.gaps),
            seated if seated < least => Some(t!("lobby-too-few", least = least)),
            _ if view.starting => Some(t!("lobby-starting")),
            _ if !view.ready => Some(t!("lobby-get-ready")),
            _ if view.may_start => None,
            _ if waiting_for.is_empty() => Some(t!("lobby-connecting")),
            _ => Some(t!("hold-up-title", names = text::list(waiting_for))),
        };
        let start = button!("lobby-start")
            .icon(icon::PLAY)
            .primary()
            .key_if(view.ready, Key::Enter)
            .width(190.0);
        if start.unless(obstacle.clone()).show(ui) {
            self.commands.push(LobbyCommand::Start);
        }
        let ready = match view.ready {
            true => button!("lobby-unready"),
            false => button!("lobby-ready").icon(icon::CHECK_CIRCLE).primary().key(Key::Enter),
        };
        if ready.width(190.0).unless(lacking).show(ui) {
            self.commands.push(LobbyCommand::Ready((!view.ready).then_some(view.terms)));
        }
        let cancel = button!("cancel").show(ui);
        let hint = obstacle.unwrap_or_else(|| t!("lobby-all-ready"));
        let colour = if view.gaps.is_empty() { theme::MUTED } else { theme::BAD };
        let shown = canvas(ui, vec2(ui.available_width(), theme::BUTTON_HEIGHT), |sketch, rect| {
            sketch.paragraph(rect, &hint, regular(17.0), colour);
            if let Delivery::OnItsWay { percent } = view.delivery {
                let bar = |done| part(rect, [0.0, done], [0.92, 1.0]);
                sketch.rect(bar(1.0), 2.0, theme::SUNKEN);
                sketch.rect(bar(f32::from(percent) / 100.0), 2.0, theme::BRASS);
            }
        });
        probe::note(ui, "lobby-hint", &hint, shown.rect, true);
        cancel
    }
}

pub fn bot_names() -> Vec<Name> {
    t!("lobby-bot-names").split(',').filter_map(Name::fitted).collect()
}

fn free_seat(ui: &mut Ui) {
    canvas(ui, CARD, |sketch, rect| {
        sketch.outline(rect, theme::RADIUS, 1.0, theme::LINE);
        sketch.text(rect, Align2::CENTER_CENTER, &t!("lobby-free"), regular(17.0), theme::FADED);
    });
}
