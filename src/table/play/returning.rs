//! Letting a former member take its seat back from the bot.
//!
//! Usually the programs agree among themselves. But a member can wait for the others' reveals,
//! work out the draw, and keep its own back if it dislikes it. Being dropped is the price of that,
//! so then only the players can let it back in.

use super::Play;
use crate::{
    rules::SeatSet,
    table::{Member, MemberSet, Moment, guard::Guard, output::Outbox, wire::Wish},
};

/// One who has withheld a reveal asks for their seat back. The seat sets are the players'.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ReturnRequest {
    pub member: Member,
    /// None until our players have said, and always if we have no say.
    pub we_agreed: Option<bool>,
    pub we_have_a_say: bool,
    pub another_agreed: bool,
    pub refused_by: SeatSet,
    pub undecided: SeatSet,
}

/// Our players' word on those who have withheld a reveal. It holds for one return.
#[derive(Debug, Default)]
pub struct Consents {
    welcome: MemberSet,
    refused: MemberSet,
}

impl Consents {
    pub fn refused(&self) -> MemberSet {
        self.refused
    }

    pub fn keep_to(&mut self, withheld: MemberSet) {
        (self.welcome, self.refused) = (self.welcome & withheld, self.refused & withheld);
    }
}

impl Play {
    pub(super) fn to_admit(&self, me: Member) -> MemberSet {
        let ledger = self.ledger();
        self.asking_to_return().filter(|returner| {
            let has_consent = !ledger.withheld().contains(returner)
                || self.choices.consents.welcome.contains(returner);
            Guard::ConsentAfterWithholding.demands(has_consent)
                && !ledger.has_admitted(me, returner)
        })
    }

    /// Former members that want their seats back, and are ready to take them.
    fn asking_to_return(&self) -> MemberSet {
        let ledger = self.ledger();
        let former = self.charter.founders() - ledger.members() - self.known_cheats();
        former.filter(|returner| {
            let Some(theirs) = self.heartbeat_of(returner) else { return false };
            theirs.wish == Some(Wish::Return)
                && ledger.may_return(returner)
                && self.base_at(theirs.round) == Some(theirs.prev)
        })
    }

    pub(super) fn answer_return(
        &mut self,
        now: Moment,
        returner: Member,
        agree: bool,
        out: &mut Outbox,
    ) {
        // Nobody can consent to a withholding that is yet to come.
        if !self.ledger().withheld().contains(returner) {
            return;
        }
        self.choices.consents.welcome.remove(returner);
        self.choices.consents.refused.remove(returner);
        if agree {
            self.choices.consents.welcome.insert(returner);
        } else {
            self.choices.consents.refused.insert(returner);
        }
        self.send_heartbeat(now, out);
    }

    /// Our own among them.
    pub(super) fn return_requests(&self) -> Vec<ReturnRequest> {
        let withheld = self.ledger().withheld();
        if withheld.is_empty() || !self.life.may_sign() {
            return Vec::new();
        }
        let own = if self.has_stand_in() { self.us() } else { MemberSet::EMPTY };
        let asking = (self.asking_to_return() | own) & withheld;
        asking.iter().map(|member| self.return_request(member)).collect()
    }

    fn return_request(&self, member: Member) -> ReturnRequest {
        let members = self.ledger().members();
        let mut agreed = members.filter(|voter| self.ledger().has_admitted(voter, member));
        let mut refused = self.others().filter(|voter| {
            self.heartbeat_of(voter).is_some_and(|theirs| theirs.refuses.contains(member))
        });
        if self.choices.consents.welcome.contains(member) {
            agreed = agreed | self.us();
        } else if self.choices.consents.refused.contains(member) {
            refused = refused | self.us();
        }
        // A consent that is signed cannot be taken back.
        refused = refused - agreed;
        ReturnRequest {
            member,
            we_agreed: (agreed | refused).meets(self.us()).then(|| agreed.meets(self.us())),
            we_have_a_say: self.member().is_some(),
            another_agreed: agreed.meets(self.others()),
            refused_by: self.charter.people_of(refused),
            undecided: self.charter.people_of(members - agreed - refused),
        }
    }
}
