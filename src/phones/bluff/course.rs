//! The course of a phase: its clock, whom it waits for, and when the answers go to the table.
//!
//! Among friends each goes at once, and the table keeps the time. A class's go together when the
//! phase closes, and the time is kept here.

use std::time::Duration;

use super::{
    FollowedQuiz, Phone, Quiz,
    saved::{Ballot, Fate, Step},
};
use crate::{
    phones::room::{Presence, Standing},
    rules::{
        EncodedAction, Game, Prompt, PromptId, Seat,
        bluff::{Action, Bluff, Phase},
        index::Index,
    },
    table::{Command, MatchCommand, Moment, Status, record::Act},
};

/// A table that is being resumed takes no answers yet.
const HAND_IN_AGAIN_AFTER: Duration = Duration::from_secs(1);
/// The phones' time ends this much before the table's, so that their drafts get there.
const WAY_TO_TABLE: Duration = Duration::from_secs(1);
/// For teams that are still divided when everyone has answered.
const LAST_CALL: Duration = Duration::from_secs(10);
const TIME_ADDED: Duration = Duration::from_secs(30);

#[derive(Debug, Default)]
pub struct Clock {
    pub began: Moment,
    deadline: Option<Moment>,
    pub is_last_call: bool,
    is_table_paused: bool,
}

type Due = Vec<(Seat, Action)>;

impl Quiz {
    pub(super) fn begin_phase(&mut self, now: Moment, prompt: PromptId) {
        let Some(view) = self.play.as_ref().map(FollowedQuiz::public) else { return };
        let is_timed = matches!(view.phase(), Phase::Writing | Phase::Picking);
        let seconds = view.seconds_to_think().filter(|_| is_timed);
        let time = seconds.map(|seconds| Duration::from_secs(seconds.into())).or(self.linger);
        let deadline = time.filter(|_| self.is_class()).map(|time| now + time);
        self.clock = Clock { began: now, deadline, is_last_call: false, ..self.clock };
        self.handed_in = Default::default();
        let begins_round = view.begins_round();
        if begins_round {
            self.room.begin_round(now);
        }
        // A resumed match goes on with the answers that it had.
        if std::mem::replace(&mut self.notes.prompt, prompt) != prompt {
            (self.notes.step, self.notes.paused_with, self.notes.rulings) = Default::default();
            self.drafts.clear();
            let scored = view.outcomes().count();
            for Phone { sheet, standing, .. } in &mut self.room.register.phones {
                // A friend who is taking a break holds up no other laptop's players.
                let rests = matches!(standing, Standing::SittingOut | Standing::Left)
                    && self.notes.class.is_none();
                (sheet.suggestion, sheet.ballot) = (None, rests.then_some(Ballot::PASS));
                if begins_round {
                    // Those for a question that was then skipped.
                    sheet.picks.retain(|&(round, _)| round < scored);
                    sheet.notice.take_if(|notice| notice.fate == Fate::DraftCounted);
                }
            }
        }
        self.seat_latecomers();
        if self.notes.is_ending {
            self.hand_in_what_is_due(now);
        } else {
            self.room.changes.note_for_all();
        }
    }

    pub(super) fn follow_table_clock(&mut self, status: &Status) {
        let deadline = status.prompt_deadline.map(|deadline| deadline.earlier_by(WAY_TO_TABLE));
        let timing = (deadline, status.paused_by.is_some());
        if timing != (self.clock.deadline, self.clock.is_table_paused) {
            (self.clock.deadline, self.clock.is_table_paused) = timing;
            self.room.changes.note_for_all();
        }
    }

    /// None while no clock runs.
    pub(super) fn time_left(&self, now: Moment) -> Option<Duration> {
        let running = self.clock.deadline.map(|deadline| deadline - now);
        let left = self.notes.paused_with.map(Duration::from_millis).or(running);
        left.filter(|_| self.notes.step == Step::Answering)
    }

    pub(super) fn is_paused(&self) -> bool {
        self.notes.paused_with.is_some() || self.clock.is_table_paused
    }

    pub(super) fn set_clock(&mut self, now: Moment, pauses: bool, adds_time: bool) {
        let Some(left) = self.time_left(now).filter(|_| self.is_class()) else { return };
        let left = if adds_time { left + TIME_ADDED } else { left };
        self.clock.deadline = Some(now + left);
        self.notes.paused_with = pauses.then_some(left.as_millis() as u64);
    }

    /// A phone is waited for until the time is up, unless it has been silent for a whole round.
    pub(super) fn is_awaited(&self, now: Moment, phone: &Phone) -> bool {
        self.has_yet_to_answer(phone) && self.room.presence(now, phone.number) != Presence::Gone
    }

    /// The lecturer speaks through the first seat that is asked.
    pub(super) fn may_decide(&self, action: &Action) -> bool {
        self.play.as_ref().filter(|_| self.is_class()).is_some_and(|play| {
            let chair = play.prompt().and_then(|prompt| prompt.seats.first());
            chair.is_some_and(|seat| play.game().check(seat, action).is_ok())
        })
    }

    pub(super) fn decide(&mut self, action: Action) {
        if self.may_decide(&action) {
            (self.notes.step, self.handed_in) = (Step::Decided(action), Default::default());
        }
    }

    pub(super) fn close_phase(&mut self) {
        let checks = self.notes.class.is_some_and(|rules| rules.checks_cards);
        let next = match (self.phase(), &self.notes.step) {
            (_, Step::HandingIn | Step::Decided(_)) => return,
            (Some(Phase::Writing), Step::Answering) if checks => Step::Checking,
            (Some(Phase::Proposing), _) if self.is_class() => {
                Step::Decided(Action::Rule(self.notes.rulings.clone()))
            }
            (Some(Phase::Reviewing), _) => Step::Decided(Action::Pass),
            _ => Step::HandingIn,
        };
        self.go_on_without_all(|_, _| true);
        (self.notes.step, self.notes.paused_with) = (next, None);
        self.room.changes.note_for_all();
    }

    fn go_on_without_all(&mut self, which: impl Fn(&Self, &Phone) -> bool) {
        let lacking = self.room.register.phones.iter();
        let lacking = lacking.filter(|phone| self.has_yet_to_answer(phone) && which(self, phone));
        for number in Vec::from_iter(lacking.map(|phone| phone.number)) {
            self.go_on_without(number);
        }
    }

    pub(super) fn hand_in_what_is_due(&mut self, now: Moment) {
        let Some(prompt) = self.play.as_ref().and_then(FollowedQuiz::prompt) else { return };
        if self.time_left(now).is_some_and(|left| left.is_zero()) && !self.is_paused() {
            self.close_phase();
        }
        let due = match self.is_class() {
            true => self.due_from_class(now, prompt),
            false => self.due_from_friends(now, prompt),
        };
        for (seat, action) in due {
            let last = &mut self.handed_in[seat.index()];
            if last.is_none_or(|last| now - last >= HAND_IN_AGAIN_AFTER) {
                *last = Some(now);
                let action = EncodedAction::new::<Bluff>(&action);
                let act = Act { seat, prompt: prompt.id, action };
                self.room.commands.push(Command::Match(MatchCommand::Act(act)));
            }
        }
    }

    fn due_from_class(&mut self, now: Moment, prompt: Prompt) -> Due {
        match self.phase() {
            _ if matches!(self.notes.step, Step::HandingIn | Step::Decided(_)) => {}
            Some(Phase::Writing | Phase::Picking) if self.notes.is_ending => {
                self.decide(Action::SkipQuestion)
            }
            _ if self.notes.is_ending => self.close_phase(),
            _ => self.close_once_all_have_answered(now),
        }
        match &self.notes.step {
            Step::Answering | Step::Checking => Vec::new(),
            Step::HandingIn => {
                let register = &self.room.register;
                prompt.seats.iter().map(|seat| (seat, register.team_action(seat))).collect()
            }
            Step::Decided(action) => {
                prompt.seats.first().map(|seat| (seat, action.clone())).into_iter().collect()
            }
        }
    }

    fn close_once_all_have_answered(&mut self, now: Moment) {
        let register = &self.room.register;
        if self.notes.step != Step::Answering
            || self.is_paused()
            || register.phones.iter().all(|phone| phone.sheet.ballot.is_none())
            || register.phones.iter().any(|phone| self.is_awaited(now, phone))
        {
            return;
        }
        if !Seat::all().any(|seat| register.is_divided(seat)) {
            self.close_phase();
        } else if !std::mem::replace(&mut self.clock.is_last_call, true) {
            self.clock.deadline = self.clock.deadline.map(|deadline| deadline.min(now + LAST_CALL));
            self.room.changes.note_for_all();
        }
    }

    /// A phone that is gone, or has just stepped out, may still come back until nobody else is waited for.
    fn due_from_friends(&mut self, now: Moment, prompt: Prompt) -> Due {
        let is_gone = |quiz: &Self, phone: &Phone| !quiz.is_awaited(now, phone);
        let of_gone = self.room.register.phones.iter();
        let of_gone = of_gone.filter(|phone| !phone.standing.is_removed() && is_gone(self, phone));
        let are_last = prompt.seats.is_subset(of_gone.filter_map(|phone| phone.seat).collect())
            && !self.is_paused();
        if are_last {
            self.go_on_without_all(is_gone);
        }
        let holding = self.room.register.phones.iter().filter(|it| !it.standing.is_removed());
        let due = holding.filter_map(|phone| {
            let seat = phone.seat.filter(|&seat| prompt.seats.contains(seat))?;
            let passes = are_last || self.notes.step == Step::HandingIn;
            let chosen = phone.sheet.ballot.as_ref().map(|ballot| ballot.action.clone());
            Some((seat, chosen.or(passes.then_some(Action::Pass))?))
        });
        due.collect()
    }
}
