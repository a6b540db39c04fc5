//! What a closed round does.

use super::{DiceShare, Ledger, TimeOuts};
use crate::{
    rules::{Departure, Input, Prompt, index::Index},
    table::{
        Digest, Member, MemberSet, RoundNumber,
        guard::Guard,
        record::{ClosedRound, Entry, Newcomer, Quorum, RoundBase, dice},
    },
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RoundReport {
    pub number: RoundNumber,
    /// The hash of the game after the round.
    pub state: Digest,
    pub quorum: Quorum,
    /// What the game took, in order. A screen feeds these to its own copy, at its own pace.
    pub inputs: Vec<Input>,
    pub dropped: MemberSet,
    /// Those who were dropped while their reveal was due, so that the draw was made without them.
    /// They may have seen the other reveals, and with them the draw that they have prevented.
    pub withheld: MemberSet,
    pub left: MemberSet,
    pub returned: MemberSet,
    pub newcomer: Option<Newcomer>,
}

impl Ledger {
    /// The round has passed [`Ledger::check_shape`].
    pub fn apply(&mut self, closed: &ClosedRound) -> RoundReport {
        let before = (self.members, self.adjourned, self.winners());
        let asked = self.game.awaiting().prompt();
        let mut report = RoundReport {
            number: closed.number,
            state: self.base.state,
            quorum: closed.quorum,
            inputs: Vec::new(),
            dropped: self.members - closed.quorum.set,
            withheld: MemberSet::EMPTY,
            left: MemberSet::EMPTY,
            returned: MemberSet::EMPTY,
            newcomer: None,
        };

        if self.is_drawing() {
            self.draw(closed, &mut report);
            report.withheld = report.dropped;
            self.withheld = self.withheld | report.withheld;
        } else {
            self.take_commitments(closed);
            if self.is_opening() {
                self.open_seals(closed, &mut report);
            } else {
                self.take_actions(closed, &mut report);
                self.take_seals(closed, &mut report);
            }
            self.count_time_outs(closed, &mut report);
        }
        self.drop_members(closed, &mut report);
        if self.winners().is_none() {
            self.change_members(closed, &mut report);
            self.count_adjournment(closed);
        }
        self.count_finish_vote(closed, &mut report);

        self.review_seals(asked);

        let after = (self.members, self.adjourned, self.winners());
        // Rule "final". One who has come in also needs a round to commit to its secrets.
        self.needs_another_round = !report.returned.is_empty()
            || report.newcomer.is_some()
            || (before != after && Guard::Final.in_force());
        if !report.inputs.is_empty() {
            report.state = Digest::of_bytes(&self.game.fingerprint());
        }
        self.base = RoundBase { history: closed.history(), state: report.state };
        self.round = self.round.next();
        report
    }

    pub(super) fn feed(&mut self, input: Input, report: &mut RoundReport) {
        if self.game.apply(&input) {
            report.inputs.push(input);
        }
    }

    fn draw(&mut self, closed: &ClosedRound, report: &mut RoundReport) {
        let number = self.dice_shares[0].share.draw;
        for dice in &mut self.dice_shares {
            dice.share = dice.share.next();
        }
        let mut secrets = Vec::new();
        for (member, entry) in closed.entries() {
            if let Entry::Reveal(secret, next) = *entry {
                secrets.push(secret);
                self.dice_shares[member.index()].commitment = Some(next);
            }
        }
        self.feed(Input::Draw(dice::seed(self.charter.id, number, &secrets)), report);
    }

    fn take_commitments(&mut self, closed: &ClosedRound) {
        for (member, entry) in closed.entries() {
            if let Entry::Commit(commitment) = *entry {
                self.dice_shares[member.index()].commitment.get_or_insert(commitment);
            }
        }
    }

    /// In seat order. An action counts only from its seat's holder, and only for the prompt that
    /// was open when the round began, and still is.
    fn take_actions(&mut self, closed: &ClosedRound, report: &mut RoundReport) {
        let Some(asked @ Prompt { sealed: false, .. }) = self.prompt() else { return };
        let mut acts: Vec<_> = (closed.entries())
            .filter_map(|(member, entry)| match entry {
                Entry::Act(act) if self.holder(act.seat) == Some(member) => Some(act),
                _ => None,
            })
            .collect();
        acts.sort_by_key(|act| act.seat);
        for act in acts.into_iter().filter(|act| act.prompt == asked.id) {
            if self.prompt().is_some_and(|prompt| prompt.id == asked.id) {
                self.feed(Input::Act(act.seat, act.action.clone()), report);
            }
        }
    }

    fn count_time_outs(&mut self, closed: &ClosedRound, report: &mut RoundReport) {
        let Some(prompt @ Prompt { time_limit: Some(_), .. }) = self.prompt() else {
            return;
        };
        let earlier = self.members.filter(|member| self.has_timed_out(member, prompt.id));
        let voters = earlier | closed.who_said(&Entry::TimeOut(prompt.id));
        self.time_outs = TimeOuts { prompt: prompt.id, voters };
        if voters.is_majority_of(closed.quorum.set) {
            self.time_outs.voters = MemberSet::EMPTY;
            if prompt.sealed {
                self.seals.is_closed = true;
            } else {
                self.feed(Input::TimeOut, report);
            }
        }
    }

    fn change_members(&mut self, closed: &ClosedRound, report: &mut RoundReport) {
        let former = self.charter.founders() - self.members;
        for returner in former.iter() {
            let consent = &mut self.admissions[returner.index()];
            *consent = *consent | closed.who_said(&Entry::Admit(returner));
        }

        self.note_invitations(closed);

        // Rule "one change": then any two majorities, before it and after it, share a member.
        let at_once = if Guard::OneChange.in_force() { 1 } else { Member::COUNT };
        let leavers = closed.who_said(&Entry::Leave).iter();
        report.left = leavers.take(at_once.min(self.members.len() - 1)).collect();
        self.members = self.members - report.left;
        self.vacate_seats(report.left, Departure::Left, closed, report);

        let is_welcome = |returner: Member| {
            self.may_return(returner) && self.members.is_subset(self.admissions[returner.index()])
        };
        if report.left.is_empty()
            && let Some(returner) = former.filter(is_welcome).first()
        {
            self.members.insert(returner);
            self.dropped.remove(returner);
            self.branched_from.remove(returner);
            self.withheld.remove(returner);
            self.admissions[returner.index()] = MemberSet::EMPTY;
            let share =
                dice::Share { admitted: self.round, ..self.dice_shares[returner.index()].share };
            self.dice_shares[returner.index()] = DiceShare { share, commitment: None };
            report.returned.insert(returner);
        }
        if (report.left | report.returned).is_empty() {
            self.seat_newcomer(report);
        }
    }

    fn count_adjournment(&mut self, closed: &ClosedRound) {
        if closed.who_said(&Entry::PlayOn).is_empty() {
            self.for_adjourning =
                (self.for_adjourning | closed.who_said(&Entry::Adjourn)) & self.members;
            self.adjourned |= self.for_adjourning == self.members;
        } else {
            self.for_adjourning = MemberSet::EMPTY;
            self.adjourned = false;
        }
    }
}

impl ClosedRound {
    pub(super) fn who_said(&self, wanted: &Entry) -> MemberSet {
        self.entries().filter(|(_, entry)| *entry == wanted).map(|(member, _)| member).collect()
    }
}
