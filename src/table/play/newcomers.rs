//! A watcher asks for a bot's seat, or a member does for a guest, and the players agree or not.

use std::sync::Arc;

use super::{Play, life::Loss};
use crate::{
    identity::PeerKey,
    rules::{Seat, SeatSet, index::Index},
    table::{
        Member, MemberSet, Moment, Name,
        output::{News, Outbox},
        record::{Duty, Newcomer, RoundReport},
        wire::Heartbeat,
    },
};

const MAX_ANSWERS: usize = 8;

/// The seat sets are the players'.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SeatRequest {
    pub newcomer: Newcomer,
    /// We watch, and have asked for ourselves.
    pub is_ours: bool,
    /// We play, and have asked for a guest at this computer.
    pub is_for_our_guest: bool,
    /// Our players are asked, and nobody has refused.
    pub awaits_us: bool,
    pub refused_by: SeatSet,
    pub undecided: SeatSet,
}

#[derive(Debug, Default)]
pub struct SeatChoices {
    /// Our own request, for ourselves while we watch or else for a guest.
    asked: Option<Newcomer>,
    /// Our players' word on the others', newest first.
    answers: Vec<(Newcomer, bool)>,
}

impl SeatChoices {
    pub fn asked(&self) -> Option<Newcomer> {
        self.asked.clone()
    }

    fn answer_to(&self, newcomer: &Newcomer) -> Option<bool> {
        self.answers.iter().find(|(asked, _)| asked == newcomer).map(|&(_, agree)| agree)
    }

    pub fn refused_requests(&self) -> Vec<u64> {
        self.answers.iter().filter(|(_, agree)| !agree).map(|(asked, _)| asked.request).collect()
    }
}

impl Play {
    /// None withdraws the request. With no guest's name it is for ourselves. `request` is a fresh
    /// random number.
    pub fn ask_for_seat(
        &mut self,
        now: Moment,
        seat: Option<Seat>,
        guest: Option<Name>,
        request: u64,
        out: &mut Outbox,
    ) {
        let key = self.identity.key();
        self.choices.seats.asked = seat
            .zip(guest.or(self.name.clone().filter(|_| self.founder.is_none())))
            .and_then(|(seat, name)| {
                let numbered = (2..=Seat::COUNT).map(|number| name.numbered(number));
                let names = std::iter::once(name.clone()).chain(numbered);
                let mut requests = names.map(|name| Newcomer { key, name, seat, request });
                requests.find(|newcomer| self.may_seat(newcomer))
            });
        self.send_heartbeat(now, out);
    }

    pub(super) fn answer_newcomer(
        &mut self,
        now: Moment,
        newcomer: Newcomer,
        agree: bool,
        out: &mut Outbox,
    ) {
        let answers = &mut self.choices.seats.answers;
        answers.truncate(MAX_ANSWERS - 1);
        answers.insert(0, (newcomer, agree));
        self.send_heartbeat(now, out);
    }

    /// The watcher's request, once it has caught up well enough to play.
    pub(super) fn request_of(&self, watcher: PeerKey, theirs: &Heartbeat) -> Option<Newcomer> {
        let is_nearly_level = self.base_at(theirs.round) == Some(theirs.prev);
        theirs.asks_for_seat.clone().filter(|newcomer| newcomer.key == watcher && is_nearly_level)
    }

    /// A seat comes with its hand, so none is given away while that may be a secret elsewhere.
    fn may_seat(&self, newcomer: &Newcomer) -> bool {
        self.ledger().may_seat(newcomer) && !self.ledger().holds_secrets_of_another_branch()
    }

    /// Our own request among them.
    fn asking_for_seats(&self) -> impl Iterator<Item = Newcomer> {
        let asking = self.watchers().into_iter().filter_map(|watcher| watcher.asks_for_seat);
        let guests = self.others().iter().filter_map(|member| {
            let guest = self.heartbeat_of(member)?.asks_for_seat.clone();
            guest.filter(|guest| guest.key == self.charter.key(member))
        });
        let others = asking.chain(guests).filter(|newcomer| newcomer.key != self.identity.key());
        others.chain(self.choices.seats.asked.clone()).filter(|newcomer| self.may_seat(newcomer))
    }

    pub(super) fn to_invite(&self, me: Member) -> Option<Newcomer> {
        // Most of the time nobody has asked, and this is looked at for every message.
        self.choices.seats.answers.first()?;
        self.asking_for_seats().find(|newcomer| {
            self.choices.seats.answer_to(newcomer) == Some(true)
                && !self.ledger().inviters(newcomer).contains(me)
        })
    }

    pub(super) fn seat_requests(&self) -> Vec<SeatRequest> {
        self.asking_for_seats().map(|newcomer| self.seat_request(newcomer)).collect()
    }

    fn seat_request(&self, newcomer: Newcomer) -> SeatRequest {
        let mut agreed = self.ledger().inviters(&newcomer);
        let mut refused = self.others().filter(|member| {
            self.heartbeat_of(member)
                .is_some_and(|theirs| theirs.refused_requests.contains(&newcomer.request))
        });
        match self.choices.seats.answer_to(&newcomer) {
            Some(true) => agreed = agreed | self.us(),
            Some(false) => refused = refused | self.us(),
            None => {}
        }
        let undecided = self.ledger().members() - agreed - refused;
        let is_by_us = newcomer.key == self.identity.key();
        SeatRequest {
            is_ours: is_by_us && self.founder.is_none(),
            is_for_our_guest: is_by_us && self.founder.is_some(),
            newcomer,
            awaits_us: undecided.meets(self.us()) && refused.is_empty() && self.life.may_sign(),
            refused_by: self.charter.people_of(refused),
            undecided: self.charter.people_of(undecided),
        }
    }

    /// For ourselves while we watch, or else for a guest.
    pub(super) fn seats_to_ask_for(&self) -> SeatSet {
        let may_ask = (self.founder.is_some() || self.name.is_some())
            && !self.ledger().holds_secrets_of_another_branch();
        self.ledger().seats_open_to(self.identity.key()).filter(|_| may_ask)
    }

    /// After a round has closed or was taken back, in memory.
    pub(super) fn follow_charter(&mut self) {
        let charter = self.chain.ledger().charter();
        if !Arc::ptr_eq(charter, &self.charter) {
            self.charter = charter.clone();
            self.founder = charter.member(self.identity.key());
            // A newcomer's place may go to another key.
            self.held.take_early(|step| !charter.is_genuine(step));
            self.cheats.keep_to(charter.founders());
        }
    }

    pub(super) fn tell_seating(&self, out: &mut Outbox) {
        self.tell(
            News::Seating { charter: self.charter.clone(), own_seats: self.own_seats() },
            out,
        );
        out.beacon_is_stale = true;
    }

    /// The round has just closed.
    pub(super) fn welcome_newcomer(&mut self, now: Moment, report: &RoundReport, out: &mut Outbox) {
        let Some(newcomer) = &report.newcomer else { return };
        self.attendance
            .heard_of(now, self.charter.member(newcomer.key).into_iter().collect::<MemberSet>());
        self.tell_seating(out);
        let has_no_secrets_yet = |me| matches!(self.ledger().duty(me), Duty::Commit(_));
        let is_us =
            newcomer.key == self.identity.key() && self.member().is_some_and(has_no_secrets_yet);
        // We asked in an earlier run, so we may have signed more than our file holds.
        if is_us && self.choices.seats.asked.as_ref() != Some(newcomer) {
            self.begin_life(now, Loss::Anything, out);
        }
    }
}
