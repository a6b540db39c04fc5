//! Table talk. Whoever brought a seat may speak for it, also once it is out; watchers only read,
//! and only once a player has let them in.

use std::time::Duration;

use super::Play;
use crate::{
    rules::Seat,
    table::{
        ChatLine, Member, MemberSet, Moment,
        allowance::Allowance,
        output::{News, Outbox},
        wire::MatchMessage,
    },
};

const TIME_PER_LINE: Duration = Duration::from_millis(500);
const LINES_IN_A_BURST: u32 = 10;

pub fn chat_allowance() -> Allowance<Member> {
    Allowance::new(LINES_IN_A_BURST, TIME_PER_LINE)
}

impl Play {
    pub(super) fn say(&mut self, now: Moment, seat: Seat, line: ChatLine, out: &mut Outbox) {
        if self.founder.is_some_and(|me| self.hear_chat(now, me, seat, line.clone(), out)) {
            let may_read =
                |peer: &_| self.charter.member(*peer).is_some() || self.door.has_let_in(*peer);
            self.send(self.everyone_else().filter(may_read), MatchMessage::Chat(seat, line), out);
        }
    }

    /// Returns whether the line is let through.
    pub(super) fn hear_chat(
        &mut self,
        now: Moment,
        from: Member,
        seat: Seat,
        line: ChatLine,
        out: &mut Outbox,
    ) -> bool {
        let allowed = self.charter.people_of(MemberSet::of(from)).contains(seat)
            && self.chat_allowance.take(now, from);
        if allowed {
            self.tell(News::Chat(seat, line), out);
        }
        allowed
    }
}
