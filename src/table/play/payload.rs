//! What goes into our step.

use super::{Play, life::Life};
use crate::table::{
    Member, Moment,
    record::{Duty, Entry},
    wire::Wish,
};

impl Play {
    pub(super) fn payload(&self, now: Moment, me: Member) -> Vec<Entry> {
        match self.ledger().duty(me) {
            Duty::Reveal(share) => {
                let next = share.next().own_commitment(&self.identity);
                vec![Entry::Reveal(share.secret(&self.identity), next)]
            }
            Duty::Commit(share) => vec![Entry::Commit(share.own_commitment(&self.identity))],
            Duty::Free if self.ledger().winners().is_some() => Vec::new(),
            Duty::Free => self.free_payload(now, me),
        }
    }

    fn free_payload(&self, now: Moment, me: Member) -> Vec<Entry> {
        let ledger = self.ledger();
        let mut payload = self.answers();
        if let Some(prompt) = self.timers.clock().expired(now)
            && !ledger.has_timed_out(me, prompt)
        {
            payload.push(Entry::TimeOut(prompt));
        }
        let is_done = self.choices.is_leaving() || ledger.held_by(me).is_empty();
        if is_done && !self.others().is_empty() {
            payload.push(Entry::Leave);
        }
        let going = ledger.just_dropped() | self.us().filter(|_| self.choices.is_leaving());
        payload.extend((self.choices.stand_ins() & going).iter().map(Entry::StandIn));
        payload.extend(self.to_admit(me).iter().map(Entry::Admit));
        payload.extend(self.to_invite(me).map(Entry::Invite));
        payload.extend(self.word_on_adjourning());
        payload.extend(self.choices.finish().map(Entry::Finish));
        payload
    }

    fn word_on_adjourning(&self) -> Option<Entry> {
        if !self.ledger().is_adjourned() {
            return self
                .choices
                .adjourn()
                .map(|agree| if agree { Entry::Adjourn } else { Entry::PlayOn });
        }
        let Life::Resuming { waits_for_all } = self.life else { return None };
        let all_are_back = self.others().is_subset(self.wishing(Wish::Resume));
        (all_are_back || !waits_for_all).then_some(Entry::PlayOn)
    }
}
