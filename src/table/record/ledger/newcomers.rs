//! A newcomer takes a bot's seat once every member has invited it.

use std::sync::Arc;

use super::{DiceShare, Ledger, RoundReport};
use crate::{
    identity::PeerKey,
    rules::{Seat, SeatSet, index::Index},
    table::{
        Member, MemberSet,
        record::{ClosedRound, Entry, Newcomer, dice::Share},
    },
};

const MAX_INVITED: usize = 8;

#[derive(Debug, Clone, Default)]
pub struct Newcomers {
    /// Oldest first, each with those who have invited it.
    invited: Vec<(Newcomer, MemberSet)>,
    /// What the bots had earned in the seats that were taken over.
    earned_before: Vec<(Seat, u32)>,
}

impl Ledger {
    /// Those that a bot plays, a stand-in too. `key` is a watcher's, or a member's who brings a guest.
    pub fn seats_open_to(&self, key: PeerKey) -> SeatSet {
        let may_come = match self.charter.member(key) {
            None => self.charter.has_room_for_newcomer(),
            Some(host) => self.charter.takes_guests() && self.members.contains(host),
        };
        let is_open = may_come && self.winners().is_none();
        self.game.playing().filter(|seat| is_open && self.bot(seat).is_some())
    }

    pub fn may_seat(&self, Newcomer { key, name, seat, .. }: &Newcomer) -> bool {
        let mut others = self.charter.all_seats().without(*seat).iter();
        self.seats_open_to(*key).contains(*seat)
            && !others.any(|other| self.charter.player(other).name.reads_like(name))
    }

    pub fn inviters(&self, newcomer: &Newcomer) -> MemberSet {
        let invitation = self.newcomers.invited.iter().find(|(invited, _)| invited == newcomer);
        invitation.map_or(MemberSet::EMPTY, |&(_, by)| by)
    }

    /// What the seat's present player has earned.
    pub fn experience(&self, seat: Seat) -> u32 {
        let before = self.newcomers.earned_before.iter().rfind(|&&(taken, _)| taken == seat);
        self.game.experience(seat).saturating_sub(before.map_or(0, |&(_, earned)| earned))
    }

    pub(super) fn note_invitations(&mut self, closed: &ClosedRound) {
        for (member, entry) in closed.entries() {
            let Entry::Invite(newcomer) = entry else { continue };
            let by = self.inviters(newcomer) | MemberSet::of(member);
            self.newcomers.invited.retain(|(invited, _)| invited != newcomer);
            if self.newcomers.invited.len() >= MAX_INVITED {
                self.newcomers.invited.remove(0);
            }
            self.newcomers.invited.push((newcomer.clone(), by));
        }
    }

    pub(super) fn seat_newcomer(&mut self, report: &mut RoundReport) {
        let mut welcome = (self.newcomers.invited.iter())
            .filter(|(newcomer, by)| self.members.is_subset(*by) && self.may_seat(newcomer));
        let Some((newcomer, charter)) = welcome.find_map(|(newcomer, _)| {
            Some((newcomer.clone(), self.charter.with_newcomer(newcomer)?))
        }) else {
            return;
        };
        if self.charter.member(newcomer.key).is_none() {
            self.members.insert(Member::at(self.dice_shares.len()));
            self.admissions.push(MemberSet::EMPTY);
            let first = self.dice_shares[0].share;
            let share = Share { member: newcomer.key, admitted: self.round, ..first };
            self.dice_shares.push(DiceShare { share, commitment: None });
        }
        self.charter = Arc::new(charter);
        self.newcomers.invited.retain(|(invited, _)| *invited != newcomer);
        self.newcomers.earned_before.push((newcomer.seat, self.game.experience(newcomer.seat)));
        report.newcomer = Some(newcomer);
    }
}
