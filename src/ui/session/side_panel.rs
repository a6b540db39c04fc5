//! The column beside the board, with the log or the dice's fairness above the chat. A narrow window
//! has it folded away until it is wanted.

use egui::{Align2, Context, Key, LayerId, Rect, Ui, pos2, vec2};
use egui_phosphor::fill as icon;

use super::{chat::Chat, fairness::Fairness, log::Log};
use crate::{
    rules::Seat,
    table::{MatchCommand, Visitor},
    text::{self, Reader, t},
    ui::{
        intent::Intent,
        kit::{
            dialog, notes, probe, stage, theme, toolbar,
            widgets::{self, Button, button},
        },
        screen::GameScreen,
    },
};

const WIDTH: f32 = 300.0;
/// A window of 16 by 9 has 1,280 points.
const OPEN_FROM_WIDTH: f32 = 1250.0;
const CHAT_HEIGHT: f32 = 170.0;
const SILENT_CHAT_HEIGHT: f32 = 88.0;
const LEAST_LOG_HEIGHT: f32 = 64.0;
const BUTTON: f32 = 38.0;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Tab {
    Folded,
    Log,
    Dice,
}

#[derive(Default)]
pub struct SidePanel {
    /// None leaves it to the window's width.
    chosen: Option<Tab>,
    /// A board for the room takes the whole window, and has no toolbar for the way to the menu.
    pub is_for_room: bool,
    pub chat: Chat,
    pub log: Log,
}

/// What the panel shows in this frame.
pub struct Contents<'a> {
    pub screen: &'a dyn GameScreen,
    pub reader: Reader<'a>,
    pub fairness: Fairness<'a>,
    /// The seat for which the player may chat.
    pub speaker: Option<Seat>,
    /// The seat in whose name the player may stop the timers.
    pub may_pause: Option<Seat>,
    /// The sentence that names them.
    pub watchers: Option<String>,
    /// A watcher who does not get the chat yet.
    pub passer_by: Option<Visitor>,
    pub has_phones: bool,
    /// A replay has none.
    pub has_chat: bool,
}

impl SidePanel {
    pub fn add_news(&mut self, text: String) {
        self.chat.add(None, text);
    }

    fn tab(&self, ctx: &Context) -> Tab {
        let is_wide = ctx.screen_rect().width() >= OPEN_FROM_WIDTH && !self.is_for_room;
        self.chosen.unwrap_or(if is_wide { Tab::Log } else { Tab::Folded })
    }

    pub fn width(&self, ctx: &Context) -> f32 {
        if self.tab(ctx) == Tab::Folded { 0.0 } else { WIDTH }
    }

    pub fn ui(&mut self, ctx: &Context, contents: &Contents) -> Option<Intent> {
        let (players, tab) = (contents.reader.players, self.tab(ctx));
        self.chat.announce_new(ctx);
        if tab == Tab::Folded {
            self.chat.bubbles(ctx, players);
            return dialog::bare(ctx, "tabs", (Align2::RIGHT_TOP, vec2(-12.0, 12.0)), |ui| {
                self.tabs(ui, contents)
            });
        }
        let board = stage::above_toolbar(ctx);
        let column =
            Rect::from_min_max(board.right_top(), pos2(ctx.screen_rect().right(), board.bottom()));
        ctx.layer_painter(LayerId::background()).rect_filled(column, 0, theme::PANEL);
        let ui = &mut toolbar::behind_dialogs(ctx, "side-panel", column.shrink(10.0));
        probe::note(ui, "side-panel", "", column, true);

        let mut intent = self.tabs(ui, contents);
        // Many notes may lie over the log, but the chat stays where it is.
        let chat_height = if self.chat.is_empty() { SILENT_CHAT_HEIGHT } else { CHAT_HEIGHT };
        let room = ui.available_height() - if contents.has_chat { chat_height } else { 0.0 };
        let height = (room - notes::height(ctx)).max(LEAST_LOG_HEIGHT);
        ui.add_space(room - height);
        if tab == Tab::Dice {
            let welcome = widgets::scrolling(ui, "fairness", height, |ui| {
                contents.fairness.show(ui, players)
            });
            intent = intent.or(welcome.map(|member| MatchCommand::LetBackIn(member, true).into()));
        } else {
            self.log.show(ui, height, contents.screen, contents.reader);
        }
        if !contents.has_chat {
            return intent;
        }
        widgets::caption(ui, &contents.watchers.clone().unwrap_or_else(|| t!("side-chat")));
        if let Some(Visitor { key, name }) = &contents.passer_by {
            let label = t!("chat-let-in", name = text::name_or_someone(name.as_ref()));
            let offer = Button::new("chat-let-in", label).width(ui.available_width()).height(30.0);
            intent = intent.or(offer.show(ui).then(|| MatchCommand::LetIn(*key, true).into()));
        }
        let line = self.chat.show(ui, players, contents.speaker.is_some());
        intent
            .or(contents.speaker.zip(line).map(|(seat, line)| MatchCommand::Say(seat, line).into()))
    }

    fn tabs(&mut self, ui: &mut Ui, contents: &Contents) -> Option<Intent> {
        let tab = self.tab(ui.ctx());
        let row = ui.horizontal(|ui| {
            let mut is_pressed =
                |button: Button, glyph, key| button.icon_only(glyph, BUTTON).key(key).show(ui);
            if is_pressed(
                button!("side-log").primary_if(tab == Tab::Log),
                icon::LIST_BULLETS,
                Key::L,
            ) {
                self.chosen = Some(if tab == Tab::Log { Tab::Folded } else { Tab::Log });
            }
            let dice = button!("side-dice").primary_if(tab == Tab::Dice);
            if contents.fairness.has_anything() && is_pressed(dice, icon::SCALES, Key::F) {
                self.chosen = (tab != Tab::Dice).then_some(Tab::Dice);
            }
            let menu =
                self.is_for_room && is_pressed(button!("settings"), icon::GEAR_SIX, Key::Escape);
            // From a sofa nobody types, and each phone has the rules.
            let has_room = !self.is_for_room;
            let mut wants_chat = has_room
                && contents.has_chat
                && is_pressed(button!("side-chat"), icon::CHAT_CIRCLE_DOTS, Key::C);
            let rules = has_room
                && is_pressed(
                    button!("menu-rules").named("side-rules".into()),
                    icon::BOOK_OPEN,
                    Key::H,
                );
            let pause = contents
                .may_pause
                .filter(|_| is_pressed(button!("side-pause"), icon::PAUSE, Key::Z));
            let phones = contents.has_phones
                && is_pressed(button!("phones-play"), icon::DEVICE_MOBILE, Key::M);
            if let Some(watchers) = contents.watchers.clone() {
                wants_chat |=
                    Button::new("watchers", watchers).icon_only(icon::EYE, BUTTON).show(ui);
            }
            if wants_chat {
                (self.chosen, self.chat.wants_focus) =
                    (Some(if tab == Tab::Folded { Tab::Log } else { tab }), true);
            }
            rules
                .then_some(Intent::OpenRules)
                .or(menu.then_some(Intent::OpenMenu))
                .or(phones.then_some(Intent::OpenPhones))
                .or(pause.map(|seat| MatchCommand::Pause(Some(seat)).into()))
        });
        row.inner
    }
}
