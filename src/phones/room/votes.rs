//! Voting on adjourning and on finishing early.
//!
//! At the table each computer has one word. This one gives it once all its phones agree. If somebody
//! plays at its screen too, it takes a click there, which speaks for everyone at this computer.

use std::{collections::BTreeSet, time::Duration};

use serde::{Deserialize, Serialize};

use super::{Phone, PhoneNumber, PhoneRoom, Refusal, RunningMatch, Standing};
use crate::{
    rules::{Input, Seat, SeatSet, require},
    table::{Adjournment, Command, MatchCommand, Moment, Status, record::FinishWord},
    text::{names_at, t},
};

const OUTCOME_SHOWN_FOR: Duration = Duration::from_secs(10);

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Motion {
    Adjourn,
    /// After that many more rounds.
    Finish(u8),
}

/// Among the phones of this computer.
pub(super) struct Poll {
    motion: Motion,
    agreed: BTreeSet<PhoneNumber>,
    is_from_other_computer: bool,
}

/// How the latest vote has ended. Phones show it for a while, since the match just goes on.
pub(super) struct Outcome {
    /// If it is agreed, the rounds that are left.
    rounds_left: Option<u8>,
    shown_since: Option<Moment>,
}

impl Outcome {
    const OFF: Self = Self { rounds_left: None, shown_since: None };

    fn in_words(&self) -> String {
        self.rounds_left.map_or(t!("room-vote-off"), |rounds| t!("news-finish", rounds = rounds))
    }
}

/// An open vote, in words.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Vote {
    motion: Motion,
    pub question: String,
    /// Who is in favour, and who has yet to say.
    pub tally: String,
    has_agreed: bool,
}

/// The motion that is before the whole table.
struct Proposal {
    motion: Motion,
    by: SeatSet,
    undecided: SeatSet,
    we_agreed: bool,
}

impl Proposal {
    fn of(status: &Status) -> Option<Self> {
        if let Some(Adjournment::Proposed { by, undecided, we_agreed }) = status.adjournment {
            return Some(Self { motion: Motion::Adjourn, by, undecided, we_agreed });
        }
        let open = status.finish_proposal?;
        let motion = Motion::Finish(open.rounds);
        Some(Self { motion, by: open.by, undecided: open.undecided, we_agreed: open.we_agreed })
    }
}

impl RunningMatch {
    pub(super) fn follow_status(&mut self, status: &Status) {
        let unanswered =
            |status| Proposal::of(status).filter(|it| !it.we_agreed).map(|it| it.motion);
        match unanswered(status) {
            same if same == unanswered(&self.status) => {}
            Some(motion) => {
                self.poll =
                    Some(Poll { motion, agreed: BTreeSet::new(), is_from_other_computer: true })
            }
            None => _ = self.poll.take_if(|poll| poll.is_from_other_computer),
        }
        match (Proposal::of(&self.status), Proposal::of(status)) {
            (Some(_), None) if status.adjournment.is_none() => {
                self.outcome.get_or_insert(Outcome::OFF);
            }
            (None, Some(_)) => self.outcome = None,
            _ => {}
        }
        self.status = status.clone();
    }

    /// Returns whether they hold an agreement to finish.
    pub(super) fn follow_inputs(&mut self, inputs: &[Input]) -> bool {
        let Some(&Input::Finish(rounds)) = inputs.last() else { return false };
        self.outcome = Some(Outcome { rounds_left: Some(rounds), shown_since: None });
        true
    }

    pub(super) fn outcome_in_words(&self) -> Option<String> {
        let is_running = self.ending.is_none() && self.poll.is_none();
        let outcome = self.outcome.as_ref().filter(|it| is_running && it.rounds_left != Some(0));
        outcome.map(Outcome::in_words)
    }
}

impl<Sheet: Default> PhoneRoom<Sheet> {
    /// None unless that phone plays in a match that is still running.
    pub(super) fn seat_with_a_say(&self, number: PhoneNumber) -> Option<Seat> {
        let running = self.running.as_ref().filter(|running| running.ending.is_none())?;
        let phone =
            self.register.get(number).filter(|phone| phone.standing == Standing::Playing)?;
        phone.seat.filter(|&seat| running.playing.contains(seat))
    }

    pub(super) fn propose(&mut self, number: PhoneNumber, motion: Motion) -> Result<(), Refusal> {
        self.seat_with_a_say(number).ok_or(Refusal::NotNow)?;
        let running = self.running.as_mut().ok_or(Refusal::NotNow)?;
        require(motion == Motion::Adjourn || running.status.may_finish, Refusal::NotNow)?;
        require(
            Proposal::of(&running.status).is_none_or(|open| open.motion == motion),
            Refusal::NotNow,
        )?;
        running.poll.get_or_insert(Poll {
            motion,
            agreed: BTreeSet::new(),
            is_from_other_computer: false,
        });
        self.vote(number, motion, true)
    }

    pub(super) fn vote(
        &mut self,
        number: PhoneNumber,
        motion: Motion,
        agrees: bool,
    ) -> Result<(), Refusal> {
        self.seat_with_a_say(number).ok_or(Refusal::NotNow)?;
        let running = self.running.as_mut().ok_or(Refusal::NotNow)?;
        let is_before_table = Proposal::of(&running.status).is_some_and(|it| it.motion == motion);
        match running.poll.as_mut().filter(|poll| poll.motion == motion) {
            Some(poll) if agrees => _ = poll.agreed.insert(number),
            Some(_) => self.close_poll(false),
            None if is_before_table && !agrees => self.tell_table(motion, false),
            None => require(is_before_table, Refusal::NotNow)?,
        }
        self.count_poll();
        self.changes.note_for_all();
        Ok(())
    }

    /// Those who have agreed, and those who have yet to, with whoever plays at the screen.
    fn tally(&self, running: &RunningMatch, poll: &Poll) -> (SeatSet, SeatSet) {
        let with_a_say =
            self.register.phones.iter().filter_map(|it| self.seat_with_a_say(it.number));
        let agreed: SeatSet =
            poll.agreed.iter().filter_map(|&it| self.seat_with_a_say(it)).collect();
        let people: SeatSet =
            self.seating.in_match.iter().flatten().map(|(seat, _)| *seat).collect();
        let at_screen = (people & running.playing) - self.seats();
        (agreed, (at_screen | with_a_say.collect()) - agreed)
    }

    pub(super) fn count_poll(&mut self) {
        let Some(running) = &self.running else { return };
        let tally = running.poll.as_ref().map(|poll| self.tally(running, poll));
        if tally.is_some_and(|(agreed, undecided)| !agreed.is_empty() && undecided.is_empty()) {
            self.close_poll(true);
        }
    }

    /// Gives this computer's word.
    pub fn close_poll(&mut self, agrees: bool) {
        if let Some(poll) = self.running.as_mut().and_then(|running| running.poll.take()) {
            if agrees || poll.is_from_other_computer {
                self.tell_table(poll.motion, agrees);
            }
            if let Some(running) = &mut self.running {
                running.outcome = (!agrees).then_some(Outcome::OFF);
            }
            self.changes.note_for_all();
        }
    }

    /// To be called several times a second.
    pub fn let_outcome_pass(&mut self, now: Moment) {
        let is_old =
            |it: &mut Outcome| now - *it.shown_since.get_or_insert(now) >= OUTCOME_SHOWN_FOR;
        if self.running.as_mut().and_then(|running| running.outcome.take_if(is_old)).is_some() {
            self.changes.note_for_all();
        }
    }

    fn tell_table(&mut self, motion: Motion, agrees: bool) {
        let is_open = self.status().is_some_and(|status| status.finish_proposal.is_some());
        self.commands.push(Command::Match(match motion {
            Motion::Adjourn => MatchCommand::Adjourn(agrees),
            Motion::Finish(_) if !agrees => MatchCommand::Finish(FinishWord::Refuse),
            Motion::Finish(rounds) if is_open => MatchCommand::Finish(FinishWord::Agree(rounds)),
            Motion::Finish(rounds) => MatchCommand::Finish(FinishWord::Propose(rounds)),
        }));
    }

    /// The one that a phone here has begun, for this computer's screen. It shows the table's by itself.
    pub fn own_vote(&self) -> Option<Vote> {
        let poll = self.running.as_ref()?.poll.as_ref()?;
        self.open_vote(None).filter(|_| !poll.is_from_other_computer)
    }

    pub(super) fn open_vote(&self, reader: Option<&Phone<Sheet>>) -> Option<Vote> {
        let running = self.running.as_ref().filter(|running| running.ending.is_none())?;
        let (here, at_table) = (running.poll.as_ref(), Proposal::of(&running.status));
        let motion = here.map(|poll| poll.motion).or(at_table.as_ref().map(|it| it.motion))?;
        let (agreed, undecided) = here.map(|poll| self.tally(running, poll)).unwrap_or_default();
        let (agreed, undecided) = match at_table {
            Some(proposal) => (proposal.by | agreed, proposal.undecided - agreed),
            None => (agreed, undecided),
        };
        let names = |seats| names_at(&running.charter, seats);
        Some(Vote {
            motion,
            question: match motion {
                Motion::Adjourn => t!("adjourn-title"),
                Motion::Finish(rounds) => t!("finish-question", rounds = rounds),
            },
            tally: t!("room-tally", agreed = names(agreed), undecided = names(undecided)),
            has_agreed: reader
                .and_then(|phone| phone.seat)
                .is_some_and(|seat| agreed.contains(seat)),
        })
    }
}
