//! The menu on Esc: settings, the rules, and the ways out.

use egui::{Context, Key, Ui};
use egui_phosphor::fill as icon;

use super::{Intent, rules_page};
use crate::{
    table::{Command, MatchCommand, Setup},
    text::{Language, t},
    ui::{
        kit::{
            dialog,
            inputs::{self, checkbox, labelled},
            sound::{self, Cue},
            theme,
            widgets::{self, Button, button},
        },
        preferences::{Animation, Percent, Preferences},
    },
};

const WIDTH: f32 = 480.0;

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
    Seat {
        bot_takes_over: bool,
    },
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum GameMenu {
    #[default]
    Settings,
    /// With the game whose page was turned to.
    Rules(Option<&'static str>),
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
    ) -> Option<Intent> {
        let (answer, intent) = match self {
            Self::Settings => {
                return dialog::modal(ctx, "menu", WIDTH, |ui| {
                    widgets::heading(ui, &t!("settings"));
                    settings(ui, preferences, anti_aliased);
                    ui.add_space(theme::GAP);
                    self.ways_out(ui, stake)
                });
            }
            Self::Rules(page) => {
                return rules_page::show(ctx, page, table).then_some(Intent::CloseMenu);
            }
            Self::AskToRestart => {
                (ask(ctx, stake, button!("menu-lobby")), Intent::enter(Command::Rematch))
            }
            Self::AskToLeave => (ask(ctx, stake, button!("menu-leave")), Intent::Leave),
            Self::AskToQuit => (ask(ctx, stake, button!("quit")), Intent::Quit),
        };
        *self = if answer.is_some() { Self::Settings } else { *self };
        answer?.then_some(intent)
    }

    fn ways_out(&mut self, ui: &mut Ui, stake: Stake) -> Option<Intent> {
        let half = (WIDTH - theme::GAP) / 2.0;
        let is_seated = matches!(stake, Stake::Seat { .. });
        let mut intent = None;
        if stake != Stake::NoMatch {
            ui.horizontal(|ui| {
                let (pause, choice) = match stake {
                    Stake::Resumable | Stake::Class => (button!("menu-save"), Intent::Suspend),
                    _ => (
                        button!("menu-adjourn"),
                        Command::Match(MatchCommand::Adjourn(true)).into(),
                    ),
                };
                let nothing = (stake == Stake::Nothing).then(|| t!("menu-not-playing"));
                intent = pause
                    .icon(icon::MOON_STARS)
                    .width(half)
                    .unless(nothing)
                    .show(ui)
                    .then_some(choice);
                match button!("menu-leave").icon(icon::SIGN_OUT).width(half).show(ui) {
                    true if stake == Stake::Nothing => intent = Some(Intent::Leave),
                    true => *self = Self::AskToLeave,
                    false => {}
                }
            });
        }
        if (is_seated || stake == Stake::Resumable)
            && button!("menu-lobby").icon(icon::USERS_THREE).width(WIDTH).show(ui)
        {
            *self = Self::AskToRestart;
        }
        ui.horizontal(|ui| {
            if button!("menu-rules").icon(icon::BOOK_OPEN).width(half).show(ui) {
                *self = Self::Rules(None);
            }
            match button!("quit").named("menu-quit".into()).icon(icon::POWER).width(half).show(ui) {
                true if is_seated => *self = Self::AskToQuit,
                true => intent = Some(Intent::Quit),
                false => {}
            }
        });
        button!("back")
            .primary()
            .key(Key::Escape)
            .width(WIDTH)
            .show(ui)
            .then_some(Intent::CloseMenu)
            .or(intent)
    }
}

fn settings(ui: &mut Ui, preferences: &mut Preferences, mut anti_aliased: bool) {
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
    labelled(ui, &t!("menu-animation"), |ui| {
        inputs::choice(
            ui,
            "animation",
            &mut preferences.animation,
            &Animation::ALL,
            Animation::name,
        )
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

fn ask(ctx: &Context, stake: Stake, yes: Button) -> Option<bool> {
    let consequence = match stake {
        Stake::Seat { bot_takes_over: true } => t!("leave-bot"),
        Stake::Seat { bot_takes_over: false } => t!("leave-out"),
        Stake::Class => t!("leave-class"),
        _ => t!("leave-solo"),
    };
    dialog::confirm(
        ctx,
        "leave",
        &t!("leave-title"),
        &consequence,
        yes.named("leave-confirm".into()),
    )
}
