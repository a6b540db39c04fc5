//! When the table cannot go on as usual: who is missing, for how long, and what can be done.

use egui::{Context, Key};
use egui_phosphor::fill as icon;

use super::{Session, seconds_until};
use crate::{
    rules::SeatSet,
    store::StoreError,
    table::{
        Absence, Adjournment, Ending, FinishProposal, MatchCommand, Moment, Outlook,
        RecoveryStatus, record::FinishWord,
    },
    text::{self, Explain, Reader, t, tell},
    ui::{
        intent::Intent,
        kit::{
            double_press, repaint,
            widgets::{Button, button},
        },
        popup::Popup,
    },
};

/// Over any page, since the disk may be full before a match is on the screen.
pub fn disk_popup(ctx: &Context, error: &StoreError) -> Option<Intent> {
    let (title, text) = (t!("disk-title"), text::why_paused(error));
    // What is on disk can be resumed, but "save" would promise too much.
    let choices = vec![(button!("to-start-menu").named("menu-save".into()), Intent::Suspend)];
    Popup { id: "disk", icon: icon::HARD_DRIVES, title, text, countdown: None, choices }
        .show(ctx, Some(&error.explain()))
}

impl Session {
    /// The most pressing one, if there is any.
    pub(super) fn interruption(&self, ctx: &Context, now: Moment) -> Option<Intent> {
        let popup = (self.ending_popup())
            .or_else(|| self.status.recovery.map(|recovery| self.recovery_popup(recovery)))
            .or_else(|| self.status.absence.map(|absence| self.absence_popup(absence, now)))
            .or_else(|| self.adjournment_popup(ctx))
            .or_else(|| self.finish_popup(ctx))
            .or_else(|| self.consent_popup())
            .or_else(|| self.returning_popup())
            .or_else(|| self.visitor_popup());
        if let Some(Absence {
            outlook: Outlook::GoOnAt(at) | Outlook::NoMajorityUntil(at), ..
        }) = self.status.absence
        {
            repaint::at_next_second(ctx, at - now);
        }
        match popup {
            Some(popup) => popup.show(ctx, None),
            None => self.pause_popup()?.show_as_bar(ctx),
        }
    }

    fn pause_popup(&self) -> Option<Popup> {
        let seat =
            self.status.paused_by.filter(|_| !self.is_paused_for_menu && self.ending.is_none())?;
        let go_on = (
            button!("pause-go-on").icon(icon::PLAY).primary().key(Key::Z),
            MatchCommand::Pause(None).into(),
        );
        Some(Popup {
            id: "pause",
            icon: icon::PAUSE,
            title: tell!(Reader::new(&self.players, self.own), "pause-title", seat),
            text: t!("pause-text"),
            countdown: None,
            choices: Vec::from_iter(self.is_member().then_some(go_on)),
        })
    }

    fn ending_popup(&self) -> Option<Popup> {
        let (id, icon, title, text) = match self.ending.as_ref()? {
            (Ending::Finished { .. }, _) => return None,
            (Ending::Adjourned, _) => {
                ("adjourned", icon::MOON_STARS, t!("adjourned-title"), t!("adjourned-text"))
            }
            (Ending::Desynced { round, .. }, file) => {
                let text =
                    t!("desync-text", round = round.to_string(), file = file.display().to_string());
                ("desync", icon::WARNING, t!("desync-title"), text)
            }
        };
        let choices = vec![(button!("to-start-menu").primary().key(Key::Enter), Intent::Leave)];
        Some(Popup { id, icon, title, text, countdown: None, choices })
    }

    fn recovery_popup(&self, RecoveryStatus { unheard, may_go_on }: RecoveryStatus) -> Popup {
        let mut text = if unheard.is_empty() {
            t!("repair-text")
        } else {
            t!("repair-waiting", names = self.names(unheard))
        };
        let mut choices = vec![save_and_quit()];
        if may_go_on {
            text = format!("{text} {}", t!("repair-risk"));
            choices.insert(0, (button!("repair-go-on"), MatchCommand::GoOn.into()));
        }
        Popup {
            id: "repair",
            icon: icon::HARD_DRIVES,
            title: t!("repair-title"),
            text,
            countdown: None,
            choices,
        }
    }

    fn absence_popup(&self, absence: Absence, now: Moment) -> Popup {
        let Absence { missing, have_gone_on, outlook, gets_stand_in, may_choose_stand_in } =
            absence;
        let (id, text, deadline, mut choices) = match outlook {
            Outlook::GoOnAt(deadline) if gets_stand_in => {
                ("countdown", t!("hold-up-bot"), Some(deadline), Vec::new())
            }
            Outlook::GoOnAt(deadline) => {
                ("countdown", t!("hold-up-drop"), Some(deadline), Vec::new())
            }
            Outlook::NoMajorityUntil(deadline) if gets_stand_in => (
                "no-majority",
                t!("hold-up-no-majority-bot"),
                Some(deadline),
                vec![save_and_quit()],
            ),
            Outlook::NoMajorityUntil(deadline) => {
                ("no-majority", t!("hold-up-no-majority"), Some(deadline), vec![save_and_quit()])
            }
            Outlook::MayBranch { we_chose: true, undecided, .. } => (
                "branching",
                t!("hold-up-branching", names = self.names(undecided)),
                None,
                vec![save_and_quit()],
            ),
            Outlook::MayBranch { wins, .. } => {
                let (text, go_on) = match wins {
                    _ if have_gone_on => (t!("hold-up-gone-on-text"), button!("hold-up-go-on")),
                    true => (t!("hold-up-may-claim"), button!("hold-up-claim")),
                    false if gets_stand_in => (
                        t!("hold-up-may-branch-bot"),
                        button!("hold-up-go-on-with-bot").named("hold-up-go-on".into()),
                    ),
                    false => (t!("hold-up-may-branch"), button!("hold-up-go-on")),
                };
                (
                    "may-branch",
                    text,
                    None,
                    vec![(go_on.primary(), MatchCommand::GoOn.into()), save_and_quit()],
                )
            }
            Outlook::Unknown => {
                let way_out = if self.own.is_empty() { Intent::Leave } else { Intent::Suspend };
                ("unheard", t!("hold-up-unknown"), None, vec![(button!("to-start-menu"), way_out)])
            }
        };
        let is_undecided =
            !matches!(outlook, Outlook::Unknown | Outlook::MayBranch { we_chose: true, .. });
        if may_choose_stand_in && is_undecided {
            let (button, seats) = match gets_stand_in {
                true => (button!("hold-up-no-bot"), SeatSet::EMPTY),
                false => (button!("hold-up-use-bot"), missing),
            };
            choices.insert(choices.len().min(1), (button, MatchCommand::StandIn(seats).into()));
        }
        let title = match have_gone_on {
            true => t!("hold-up-gone-on", names = self.names(missing), count = missing.len()),
            false => t!("hold-up-title", names = self.names(missing)),
        };
        Popup {
            id,
            icon: icon::WIFI_SLASH,
            title,
            text,
            countdown: deadline.map(|at| seconds_until(at, now)),
            choices,
        }
    }

    fn finish_popup(&self, ctx: &Context) -> Option<Popup> {
        let FinishProposal { rounds, by, undecided, we_agreed } = self.status.finish_proposal?;
        let say = |word| Intent::from(MatchCommand::Finish(word));
        let refuse =
            (button!("adjourn-refuse").named("finish-refuse".into()), say(FinishWord::Refuse));
        let (id, title, text, choices) = match we_agreed {
            true => (
                "finishing",
                t!("hold-up-title", names = self.names(undecided)),
                t!("finish-waiting", rounds = rounds),
                vec![refuse],
            ),
            false => {
                let too_early = double_press::while_new(ctx, ("finish", rounds));
                let agree = (
                    button!("finish-agree").primary().unless(too_early),
                    say(FinishWord::Agree(rounds)),
                );
                (
                    "finish",
                    t!("finish-question", rounds = rounds),
                    t!("finish-proposed", names = self.names(by)),
                    vec![agree, refuse],
                )
            }
        };
        Some(Popup { id, icon: icon::FLAG_CHECKERED, title, text, countdown: None, choices })
    }

    fn adjournment_popup(&self, ctx: &Context) -> Option<Popup> {
        let answer = |agree| Intent::from(MatchCommand::Adjourn(agree));
        let (id, title, text, choices) = match self.status.adjournment? {
            Adjournment::Proposed { by, we_agreed: false, .. } => {
                let choices = vec![
                    (
                        button!("adjourn-agree")
                            .primary()
                            .unless(double_press::while_new(ctx, "adjourning?")),
                        answer(true),
                    ),
                    (button!("adjourn-refuse"), answer(false)),
                ];
                (
                    "adjourn",
                    t!("adjourn-title"),
                    t!("adjourn-proposed", names = self.names(by)),
                    choices,
                )
            }
            Adjournment::Proposed { undecided, .. } => {
                let title = t!("hold-up-title", names = self.names(undecided));
                (
                    "adjourning",
                    title,
                    t!("adjourn-waiting"),
                    vec![(button!("adjourn-refuse"), answer(false))],
                )
            }
            Adjournment::Awaiting(away) => {
                let choices =
                    vec![(button!("hold-up-go-on"), MatchCommand::GoOn.into()), save_and_quit()];
                (
                    "resuming",
                    t!("hold-up-title", names = self.names(away)),
                    t!("resume-text"),
                    choices,
                )
            }
        };
        Some(Popup { id, icon: icon::MOON_STARS, title, text, countdown: None, choices })
    }
}

fn save_and_quit() -> (Button, Intent) {
    (button!("menu-save"), Intent::Suspend)
}
