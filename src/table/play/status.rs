//! How the match stands for this peer: whom it asks, whom it waits for, and what can be done.

use super::{Absence, Play, ReturnRequest, SeatRequest, life::Life};
use crate::{
    rules::{Level, Prompt, Seat, SeatSet},
    table::{Moment, Name, door::Visitor, record::Entry, wire::Wish},
};

/// One of the seats that we hold is asked, and has not answered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct OpenPrompt {
    pub seat: Seat,
    pub prompt: Prompt,
    /// None for one of our own players.
    pub bot: Option<Level>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Status {
    pub role: Role,
    /// When the prompt's time runs out on our clock.
    pub prompt_deadline: Option<Moment>,
    /// Who has stopped the timers.
    pub paused_by: Option<Seat>,
    pub absence: Option<Absence>,
    pub adjournment: Option<Adjournment>,
    /// Whether we can propose to end the match early.
    pub may_finish: bool,
    pub finish_proposal: Option<FinishProposal>,
    pub recovery: Option<RecoveryStatus>,
    pub return_requests: Vec<ReturnRequest>,
    pub stand_ins: SeatSet,
    pub cheats: SeatSet,
    /// Those who knock, to watch.
    pub visitors: Vec<Visitor>,
    pub watchers: Vec<Option<Name>>,
    /// Those of them who do not get the chat until a player lets them in.
    pub passers_by: Vec<Visitor>,
    /// The bots' seats that we could ask for: as a watcher for ourselves, or else for a guest.
    pub seats_to_ask_for: SeatSet,
    pub seat_requests: Vec<SeatRequest>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Role {
    /// The only member: nobody waits for us.
    Alone,
    Member,
    #[default]
    Watcher,
    Dropped,
    /// Asking for our seat back from the bot.
    Returning,
}

/// Our file has lost something, and we are getting it back from the others.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RecoveryStatus {
    pub unheard: SeatSet,
    pub may_go_on: bool,
}

/// To end the match after that many more rounds of the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct FinishProposal {
    pub rounds: u8,
    pub by: SeatSet,
    pub undecided: SeatSet,
    pub we_agreed: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Adjournment {
    Proposed {
        by: SeatSet,
        undecided: SeatSet,
        we_agreed: bool,
    },
    /// We have come back to an adjourned match, and these have not.
    Awaiting(SeatSet),
}

impl Play {
    pub fn open_prompts(&self) -> impl Iterator<Item = OpenPrompt> {
        let ledger = self.ledger();
        ledger.prompt().into_iter().flat_map(move |prompt| {
            let seats = prompt.seats & self.unanswered_seats();
            let open =
                seats.iter().map(move |seat| OpenPrompt { seat, prompt, bot: ledger.bot(seat) });
            open.filter(|open| open.bot.is_none() || !self.do_bots_rest())
        })
    }

    /// The seats that we sign for, less those whose answers are on their way.
    pub(super) fn unanswered_seats(&self) -> SeatSet {
        let Some(me) = self.member() else { return SeatSet::EMPTY };
        if !self.life.may_sign() {
            return SeatSet::EMPTY;
        }
        let mut seats = self.ledger().held_by(me);
        for entry in self.held.open.steps_by(me).flat_map(|step| &step.value.payload) {
            match entry {
                Entry::Act(act) => seats.remove(act.seat),
                Entry::Seal(seal) => seats.remove(seal.seat),
                _ => {}
            }
        }
        seats - self.choices.answers.unsigned_seats()
    }

    fn adjournment(&self) -> Option<Adjournment> {
        if self.life == (Life::Resuming { waits_for_all: true }) {
            let away = self.others() - self.wishing(Wish::Resume);
            return Some(Adjournment::Awaiting(self.charter.people_of(away)));
        }
        let (ledger, me) = (self.ledger(), self.member()?);
        let agreed = ledger.for_adjourning();
        if self.life != Life::Playing || agreed.is_empty() || ledger.is_adjourned() {
            return None;
        }
        Some(Adjournment::Proposed {
            by: self.charter.people_of(agreed),
            undecided: self.charter.people_of(ledger.members() - agreed),
            we_agreed: agreed.contains(me),
        })
    }

    fn may_finish(&self) -> bool {
        self.life == Life::Playing && self.member().is_some() && self.ledger().can_finish_early()
    }

    fn finish_proposal(&self) -> Option<FinishProposal> {
        let (vote, me) =
            self.ledger().finish_vote().zip(self.member()).filter(|_| self.may_finish())?;
        Some(FinishProposal {
            rounds: vote.rounds,
            by: self.charter.people_of(vote.agreed),
            undecided: self.charter.people_of(self.ledger().members() - vote.agreed),
            we_agreed: vote.agreed.contains(me),
        })
    }

    fn recovery(&self, now: Moment) -> Option<RecoveryStatus> {
        let is_waiting = self.life.is_recovering() && !self.life.must_branch();
        is_waiting.then(|| RecoveryStatus {
            unheard: self.charter.people_of(self.unheard()),
            may_go_on: self.may_skip_recovery(now),
        })
    }

    fn role(&self) -> Role {
        match self.member() {
            Some(_) if self.others().is_empty() => Role::Alone,
            Some(_) => Role::Member,
            None if self.has_stand_in() => Role::Returning,
            None if self.ledger().dropped().meets(self.us()) => Role::Dropped,
            None => Role::Watcher,
        }
    }

    pub fn status(&self, now: Moment) -> Status {
        Status {
            role: self.role(),
            prompt_deadline: self.timers.clock().deadline(),
            paused_by: self.timers.pause().by,
            absence: self.absence(now),
            adjournment: self.adjournment(),
            may_finish: self.may_finish(),
            finish_proposal: self.finish_proposal(),
            recovery: self.recovery(now),
            return_requests: self.return_requests(),
            stand_ins: self.ledger().stand_ins(),
            cheats: self.charter.people_of(self.known_cheats()),
            visitors: self.door.visitors().cloned().collect(),
            passers_by: self.member().map(|_| self.passers_by()).unwrap_or_default(),
            watchers: self.watchers().into_iter().map(|watcher| watcher.name).collect(),
            seats_to_ask_for: self.seats_to_ask_for(),
            seat_requests: self.seat_requests(),
        }
    }
}
