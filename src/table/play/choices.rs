//! What our players want, from their commands until it is signed.

use super::{Play, answers::Answers, life::Life, newcomers::SeatChoices, returning::Consents};
use crate::{
    identity::PeerKey,
    rules::{Prompt, Seat, SeatSet, require},
    table::{
        ChatLine, Member, MemberSet, Moment,
        output::{ActRefusal, News, Outbox},
        record::{Act, FinishWord, Ledger, MAX_ACTION_BYTES, Newcomer},
    },
};

#[derive(Debug, Clone)]
pub enum MatchCommand {
    Act(Act),
    /// Proposes to adjourn or agrees to it; or turns it down.
    Adjourn(bool),
    Finish(FinishWord),
    /// Asks for bots to play these seats once their players have gone, in place of any earlier wish.
    /// If the table can go on without them already, it does.
    StandIn(SeatSet),
    /// An asked player is busy with an answer that takes a while.
    Composing,
    /// Stops waiting for those who are missing: after an adjournment or damage, or as a branch.
    GoOn,
    /// Lets one who has withheld a reveal take their seat again, or not.
    LetBackIn(Member, bool),
    /// Answers a knock.
    LetIn(PeerKey, bool),
    /// Lets a watcher take over a bot's seat, or not.
    Invite(Newcomer, bool),
    Say(Seat, ChatLine),
    /// Stops the timers in that seat's name, or lets them run again.
    Pause(Option<Seat>),
}

#[derive(Debug, Default)]
pub struct Choices {
    pub answers: Answers,
    pub consents: Consents,
    pub seats: SeatChoices,
    adjourn: Option<bool>,
    finish: Option<FinishWord>,
    /// The members for whom our players want a bot.
    stand_ins: MemberSet,
    /// The players have gone, and we only finish our business.
    is_leaving: bool,
}

impl Choices {
    pub fn adjourn(&self) -> Option<bool> {
        self.adjourn
    }

    pub fn finish(&self) -> Option<FinishWord> {
        self.finish
    }

    /// The words on adjourning and finishing go into one step only.
    pub fn forget_signed_words(&mut self) {
        (self.adjourn, self.finish) = (None, None);
    }

    pub fn stand_ins(&self) -> MemberSet {
        self.stand_ins
    }

    pub fn want_stand_ins(&mut self, members: MemberSet) {
        self.stand_ins = members;
    }

    pub fn is_leaving(&self) -> bool {
        self.is_leaving
    }

    pub fn leave(&mut self) {
        self.is_leaving = true;
    }

    /// Call it after a round has closed.
    pub fn drop_outdated(&mut self, ledger: &Ledger) {
        self.answers.keep_to(ledger.prompt().map(|prompt| prompt.id));
        self.consents.keep_to(ledger.withheld());
        self.stand_ins = self.stand_ins & (ledger.members() | ledger.just_dropped());
    }
}

impl Play {
    pub fn obey(&mut self, now: Moment, command: MatchCommand, out: &mut Outbox) {
        match command {
            MatchCommand::Act(act) => {
                let seat = act.seat;
                self.queue(act).unwrap_or_else(|why| out.tell(News::Refused { seat, why }))
            }
            MatchCommand::Say(seat, line) => self.say(now, seat, line, out),
            MatchCommand::Pause(by) => self.set_pause(now, by, out),
            MatchCommand::Adjourn(agree) => self.choices.adjourn = Some(agree),
            MatchCommand::Finish(word) => self.choices.finish = Some(word),
            MatchCommand::StandIn(seats) => self.choose_stand_ins(now, seats, out),
            MatchCommand::Composing => self.timers.note_composing(now),
            MatchCommand::LetBackIn(returner, agree) => {
                self.answer_return(now, returner, agree, out)
            }
            MatchCommand::LetIn(peer, let_in) => self.door.answer(now, peer, let_in),
            MatchCommand::Invite(newcomer, agree) => {
                self.answer_newcomer(now, newcomer, agree, out)
            }
            MatchCommand::GoOn => self.stop_waiting(now, out),
        }
        self.advance(now, out);
    }

    fn queue(&mut self, act: Act) -> Result<(), ActRefusal> {
        // The rules may let a seat act that is not asked, as when it withdraws an offer.
        let is_open = |prompt: Prompt| {
            prompt.id == act.prompt && (!prompt.sealed || prompt.seats.contains(act.seat))
        };
        let is_due = self.unanswered_seats().contains(act.seat);
        require(is_due && self.ledger().prompt().is_some_and(is_open), ActRefusal::NotOpen)?;
        require(act.action.0.len() <= MAX_ACTION_BYTES, ActRefusal::NotAllowed)?;
        require(self.ledger().game().allows(act.seat, &act.action), ActRefusal::NotAllowed)?;
        self.choices.answers.add(act);
        Ok(())
    }

    fn stop_waiting(&mut self, now: Moment, out: &mut Outbox) {
        match self.life {
            Life::Resuming { waits_for_all: true } => self.life.press_on(),
            Life::Recovering(_) if !self.life.must_branch() => {
                if self.may_skip_recovery(now) {
                    self.skip_recovery(out);
                }
            }
            _ => self.wish_to_branch(now, out),
        }
    }
}
