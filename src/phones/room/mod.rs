//! The phones at one computer, as a state machine with no I/O.
//!
//! It hears the peer's updates, the phones' [requests](Request) and the lecturer's [orders](Order),
//! and gives commands for the table. Time is an argument.

mod class;
mod friends;
mod overview;
mod play;
mod register;
mod report;
mod requests;
mod sight;
mod teams;

#[cfg(test)]
mod tests;

use std::time::Duration;

use self::{class::Course, play::Play};
pub use self::{
    class::Order,
    overview::{Overview, Student, Team},
    register::{ClassRules, MAX_PHONES, PhoneNumber, Register, Secret},
    requests::{Refusal, Request},
    sight::Sight,
};
use crate::{
    peer::Update,
    rules::{
        Awaiting, EncodedAction, Game, Seat, SeatSet,
        bluff::{Action, Bluff},
        index::Index,
    },
    table::{Command, LobbyView, MatchCommand, MatchId, Moment, News, record::Act},
};

/// A table that is being resumed takes no answers yet.
const HAND_IN_AGAIN_AFTER: Duration = Duration::from_secs(1);

pub struct Room {
    pub register: Register,
    /// For a class with no lecturer: how long it shows what a lecturer would end.
    pub linger: Option<Duration>,
    lobby: Option<LobbyView>,
    play: Option<Play>,
    course: Course,
    /// When each seat's answer to the open prompt last went to the table.
    handed_in: [Option<Moment>; Seat::COUNT],
    /// These count the changes that all phones can see, and those that only one team can.
    revision: u64,
    team_revisions: [u64; Seat::COUNT],
    commands: Vec<Command>,
}

impl Room {
    pub fn new(now: Moment, mut register: Register) -> Self {
        register.phones.iter_mut().for_each(|phone| phone.heard = now);
        Self {
            register,
            linger: None,
            lobby: None,
            play: None,
            course: Course::default(),
            handed_in: Default::default(),
            revision: 1,
            team_revisions: Default::default(),
            commands: Vec::new(),
        }
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// It grows whenever the phone's [`Sight`] may have changed.
    pub fn revision_for(&self, secret: Secret) -> u64 {
        let own = self.register.phone(secret).map_or(0, |phone| {
            1 + phone.requests + phone.seat.map_or(0, |seat| self.team_revisions[seat.index()])
        });
        // What all can see counts for more, since `own` falls when a phone loses its seat.
        (self.revision << 24) + own
    }

    pub fn take_commands(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.commands)
    }

    pub fn match_id(&self) -> Option<MatchId> {
        self.play.as_ref().map(|play| play.charter.id)
    }

    pub fn is_in_lobby(&self) -> bool {
        self.lobby.is_some()
    }

    pub fn is_over(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.game.awaiting().winners().is_some())
    }

    /// Those that phones play.
    pub fn seats(&self) -> SeatSet {
        self.register.phones.iter().filter_map(|phone| phone.seat).collect()
    }

    pub fn see(&mut self, now: Moment, update: &Update) {
        let before = self.play.as_ref().map(|play| play.game.awaiting());
        match (update, &mut self.play) {
            (Update::Lobby(view), _) if self.register.class.is_some() => {
                self.commands.extend(view.next_step().map(Command::Lobby));
            }
            (Update::Lobby(view), _) => self.follow_lobby(view),
            (Update::News(News::Started { charter, own_seats, history, .. }), _) => {
                self.play = Play::new(charter.clone(), history);
                if self.lobby.take().is_some() {
                    self.take_seats(*own_seats);
                }
            }
            (Update::News(News::Round(round)), Some(play)) => play.add_round(round.inputs.clone()),
            (Update::News(News::TookBack), Some(play)) => play.take_back(),
            (Update::Status(status), Some(play)) => {
                let timing = (status.prompt_deadline, status.paused_by.is_some());
                self.revision += u64::from(timing != (play.deadline, play.is_paused));
                (play.deadline, play.is_paused) = timing;
            }
            _ => {}
        }
        let after = self.play.as_ref().map(|play| play.game.awaiting());
        match after {
            Some(Awaiting::Seats(prompt))
                if before.and_then(Awaiting::prompt).map(|old| old.id) != Some(prompt.id) =>
            {
                self.register.open_prompt(prompt.id);
                self.handed_in = Default::default();
                self.begin_phase(now);
                self.revision += 1;
            }
            Some(Awaiting::Nothing { .. }) if before != after => self.revision += 1,
            _ => {}
        }
    }

    /// Hands in what is due. To be called several times a second.
    pub fn advance(&mut self, now: Moment) {
        let Some(prompt) = self.play.as_ref().and_then(Play::prompt) else { return };
        let due = match self.register.class {
            Some(_) => self.due_from_class(now, prompt),
            None => self.due_from_friends(now, prompt),
        };
        for (seat, action) in due {
            let last = &mut self.handed_in[seat.index()];
            if last.is_none_or(|last| now - last >= HAND_IN_AGAIN_AFTER) {
                *last = Some(now);
                let action = EncodedAction::new::<Bluff>(&action);
                let act = Act { seat, prompt: prompt.id, action };
                self.commands.push(Command::Match(MatchCommand::Act(act)));
            }
        }
    }

    /// None while no clock runs.
    fn time_left(&self, now: Moment) -> Option<Duration> {
        let play = self.play.as_ref()?;
        if self.register.class.is_some() {
            return self.course.time_left(now);
        }
        // The table's limit also covers the window's animations.
        let to_think = Duration::from_secs(play.public().seconds_to_think()?.into());
        Some((play.deadline? - now).min(to_think))
    }

    fn is_paused(&self) -> bool {
        self.course.is_paused() || self.play.as_ref().is_some_and(|play| play.is_paused)
    }
}

/// The answers that are ready to go to the table.
type Due = Vec<(Seat, Action)>;
