//! The menu on Esc: settings, the rules, and the ways out.

use egui::{Context, Key, Ui};
use egui_phosphor::fill as icon;

use super::{rules_page, settings};
use crate::{
    table::{Command, MatchCommand, Setup, record::FinishWord},
    text::{self, t},
    ui::{
        intent::Intent,
        kit::{
            dialog, theme,
            widgets::{self, Button, button},
        },
        preferences::Preferences,
    },
};

const WIDTH: f32 = 480.0;
const SETTINGS_WIDTH: f32 = 480.0;
const WAYS_WIDTH: f32 = 250.0;

/// What leaving would cost.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Stake {
    NoMatch,
    /// We only watch, or it is over.
    Nothing,
    /// Nobody waits for us: the match is on this computer alone, or adjourned.
    Resumable,
    /// A class's match: it can be resumed too, but has no lobby to go back to.
    Class,
    Seat(SeatFate),
}

/// What becomes of a leaver's seat.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum SeatFate {
    Out,
    Bot,
    LeaverChooses,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum GameMenu {
    #[default]
    Settings,
    /// With the game whose page was turned to.
    Rules(Option<&'static str>),
    Finish,
    AskToRestart,
    AskToLeave,
    AskToQuit,
}

impl GameMenu {
    /// Any intent closes the menu.
    pub fn ui(
        &mut self,
        ctx: &Context,
        preferences: &mut Preferences,
        anti_aliased: bool,
        stake: Stake,
        table: Option<&Setup>,
        may_finish: bool,
    ) -> Option<Intent> {
        let (answer, intent) = match self {
            Self::Settings => {
                return dialog::modal(
                    ctx,
                    "menu",
                    SETTINGS_WIDTH + WAYS_WIDTH + 3.0 * theme::GAP,
                    |ui| {
                        widgets::heading(ui, &t!("settings"));
                        let chosen = ui.horizontal_top(|ui| {
                            let width = ui.available_width() - WAYS_WIDTH - 3.0 * theme::GAP;
                            widgets::column(ui, width, |ui| {
                                settings::show(ui, preferences, anti_aliased)
                            });
                            ui.add_space(2.0 * theme::GAP);
                            widgets::column(ui, WAYS_WIDTH, |ui| {
                                self.ways_out(ui, stake, may_finish)
                            })
                        });
                        let back = button!("back").primary().key(Key::Escape).width(WAYS_WIDTH);
                        widgets::footer(ui, |ui| back.show(ui))
                            .then_some(Intent::CloseMenu)
                            .or(chosen.inner)
                    },
                );
            }
            Self::Rules(page) => {
                return rules_page::show(ctx, page, table).then_some(Intent::CloseMenu);
            }
            Self::Finish => {
                let chosen = when_to_finish(ctx, stake, table)?;
                *self = Self::Settings;
                return Some(MatchCommand::Finish(FinishWord::Propose(chosen?)).into());
            }
            Self::AskToRestart => {
                (ask(ctx, stake, button!("menu-lobby")), Intent::enter(Command::Rematch))
            }
            Self::AskToLeave => (ask(ctx, stake, button!("menu-leave")), Intent::Leave),
            Self::AskToQuit => (ask(ctx, stake, button!("quit")), Intent::Quit),
        };
        *self = if answer.is_some() { Self::Settings } else { *self };
        match answer? {
            Leaving::No => None,
            Leaving::Yes => Some(intent),
            Leaving::ToBot => Some(Intent::HandOverThen(intent.into())),
        }
    }

    fn ways_out(&mut self, ui: &mut Ui, stake: Stake, may_finish: bool) -> Option<Intent> {
        let mut is_pressed = |button: Button, glyph| button.icon(glyph).width(WAYS_WIDTH).show(ui);
        let (is_seated, mut intent) = (matches!(stake, Stake::Seat(_)), None);
        if is_pressed(button!("menu-rules"), icon::BOOK_OPEN) {
            *self = Self::Rules(None);
        }
        if is_seated || stake == Stake::Resumable {
            let why_not = (!may_finish).then(|| t!("finish-not-possible"));
            if is_pressed(button!("menu-finish").unless(why_not), icon::FLAG_CHECKERED) {
                *self = Self::Finish;
            }
            if is_pressed(button!("menu-lobby"), icon::USERS_THREE) {
                *self = Self::AskToRestart;
            }
        }
        if stake != Stake::NoMatch {
            let (pause, choice) = match stake {
                Stake::Resumable | Stake::Class => (button!("menu-save"), Intent::Suspend),
                _ => (button!("menu-adjourn"), MatchCommand::Adjourn(true).into()),
            };
            let nothing = (stake == Stake::Nothing).then(|| t!("menu-not-playing"));
            intent = is_pressed(pause.unless(nothing), icon::MOON_STARS).then_some(choice);
            match is_pressed(button!("menu-leave"), icon::SIGN_OUT) {
                true if stake == Stake::Nothing => intent = Some(Intent::Leave),
                true => *self = Self::AskToLeave,
                false => {}
            }
        }
        match is_pressed(button!("quit").named("menu-quit".into()), icon::POWER) {
            true if is_seated => *self = Self::AskToQuit,
            true => intent = Some(Intent::Quit),
            false => {}
        }
        intent
    }
}

/// Once the player has decided: after how many more rounds, or None to play on.
fn when_to_finish(ctx: &Context, stake: Stake, table: Option<&Setup>) -> Option<Option<u8>> {
    dialog::modal(ctx, "finish", WIDTH, |ui| {
        widgets::heading(ui, &t!("finish-title"));
        let is_alone = stake == Stake::Resumable;
        widgets::body(ui, &if is_alone { t!("finish-text-alone") } else { t!("finish-text") });
        let lead = table.and_then(|setup| text::lookup(&format!("finish-lead-{}", setup.game.0)));
        lead.iter().for_each(|lead| widgets::aside(ui, lead));
        let choices = vec![
            (button!("finish-now"), Some(0)),
            (button!("finish-one-round"), Some(1)),
            (button!("finish-three-rounds"), Some(3)),
            (button!("back").primary().key(Key::Escape), None),
        ];
        widgets::choose(ui, choices.into_iter().map(|(it, when)| (it.width(WIDTH), when)).collect())
    })
}

#[derive(Clone, Copy)]
enum Leaving {
    No,
    Yes,
    ToBot,
}

/// Enter does not say yes.
fn ask(ctx: &Context, stake: Stake, yes: Button) -> Option<Leaving> {
    let consequence = match stake {
        Stake::Seat(SeatFate::Bot) => t!("leave-bot"),
        Stake::Seat(SeatFate::Out) => t!("leave-out"),
        Stake::Seat(SeatFate::LeaverChooses) => t!("leave-choice"),
        Stake::Class => t!("leave-class"),
        _ => t!("leave-solo"),
    };
    let mut choices = vec![
        (yes.named("leave-confirm".into()).dangerous(), Leaving::Yes),
        (button!("cancel").key(Key::Escape), Leaving::No),
    ];
    if stake == Stake::Seat(SeatFate::LeaverChooses) {
        choices.insert(0, (button!("leave-to-bot").icon(icon::ROBOT).primary(), Leaving::ToBot));
    }
    dialog::modal(ctx, "leave", if choices.len() > 2 { 700.0 } else { 520.0 }, |ui| {
        widgets::heading(ui, &t!("leave-title"));
        widgets::body(ui, &consequence);
        widgets::footer(ui, |ui| widgets::choose(ui, choices))
    })
}
