//! Who is missing, and from when the rest may go on without them.

use super::{Play, attendance::SILENCE, open_round::OwnStep};
use crate::{
    rules::SeatSet,
    table::{MemberSet, Moment, output::Outbox, wire::Wish},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Absence {
    pub missing: SeatSet,
    /// They are not away, but have gone on as a branch.
    pub have_gone_on: bool,
    pub outlook: Outlook,
    /// Whether bots will play for them. Otherwise they will be out.
    pub gets_stand_in: bool,
    /// Our players can still ask for that, or take their wish back.
    pub may_choose_stand_in: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outlook {
    /// The rest are a majority, and go on at that moment.
    GoOnAt(Moment),
    /// The rest are no majority. From that moment on they may branch.
    NoMajorityUntil(Moment),
    /// `undecided` are the present players who have not chosen to branch.
    MayBranch { we_chose: bool, others_chose: bool, undecided: SeatSet, wins: bool },
    /// We have no say: we are watching, or repairing our file.
    Unknown,
}

impl Play {
    /// The other members of whom there has been no sign of life lately.
    pub(super) fn silent(&self, now: Moment) -> MemberSet {
        self.attendance.silent(now, self.others())
    }

    /// The members that there is no use in waiting for.
    pub(super) fn written_off(&self, now: Moment) -> MemberSet {
        let gone_for_good = self.attendance.gone_for_good(now);
        (self.known_cheats() | self.attendance.branched_off() | gone_for_good) & self.others()
    }

    /// Members that are silent, that are written off, or that hold up an overdue round.
    pub(super) fn missing(&self, now: Moment) -> MemberSet {
        let mut missing = self.silent(now) | self.written_off(now);
        if let Some(own) = self.held.open.own()
            && now - own.signed_at >= SILENCE
        {
            let base = self.ledger().base();
            let is_elsewhere =
                |member| self.heartbeat_of(member).is_some_and(|theirs| theirs.prev != base);
            missing =
                missing | self.held.open.lacking(own.quorum) | self.others().filter(is_elsewhere);
        }
        missing
    }

    /// Those who could go on as a branch now, if the votes cannot help.
    pub(super) fn possible_branch(&self, now: Moment) -> Option<MemberSet> {
        let own = self.held.open.own()?;
        let present = own.quorum.set - self.missing(now);
        (present != own.quorum.set && self.may_branch_from(now, own)? <= now).then_some(present)
    }

    fn rest_is_majority(&self, now: Moment) -> bool {
        let rest = self.current_set() - self.missing(now);
        rest.is_majority_of(self.ledger().members()) && !self.life.must_branch()
    }

    fn may_branch_from(&self, now: Moment, own: OwnStep) -> Option<Moment> {
        let grace = self.charter.table_settings.grace;
        if self.rest_is_majority(now) {
            // The votes should settle it. If they have not after twice the time, they never will.
            return Some(self.grace_ends(own)? + grace + SILENCE * 2);
        }
        let no_use_waiting =
            self.missing(now).is_subset(self.written_off(now)) || self.life.must_branch();
        Some(if no_use_waiting { own.opened_at } else { own.opened_at + grace })
    }

    fn outlook(&self, now: Moment) -> Outlook {
        let (Some(_), Some(own)) = (self.member(), self.held.open.own()) else {
            return Outlook::Unknown;
        };
        if let Some(present) = self.possible_branch(now) {
            return self.branch_outlook(present);
        }
        let deadline = if self.rest_is_majority(now) {
            self.grace_ends(own).map(Outlook::GoOnAt)
        } else {
            self.may_branch_from(now, own).map(Outlook::NoMajorityUntil)
        };
        deadline.unwrap_or(Outlook::Unknown)
    }

    fn branch_outlook(&self, present: MemberSet) -> Outlook {
        let others = present & self.others();
        let undecided = others - self.wishing(Wish::Branch(present));
        let gone = self.charter.people_of(self.ledger().members() - present);
        let staying = self.ledger().game().playing() - gone;
        Outlook::MayBranch {
            we_chose: self.held.open.branch_wish() == Some(present),
            others_chose: undecided != others,
            undecided: self.charter.people_of(undecided),
            wins: !self.gets_stand_in(self.ledger().members() - present)
                && staying.len() == 1
                && staying.is_subset(self.own_seats()),
        }
    }

    pub(super) fn choose_stand_ins(&mut self, now: Moment, seats: SeatSet, out: &mut Outbox) {
        if !self.charter.lets_players_choose_stand_ins() {
            return;
        }
        let has_seat = |member| self.charter.people_of(MemberSet::of(member)).meets(seats);
        let wanted = self.ledger().members().filter(has_seat);
        self.choices.want_stand_ins(wanted);
        self.send_heartbeat(now, out);
        if wanted.meets(self.others()) {
            self.wish_to_branch(now, out);
        }
    }

    fn stand_ins_wanted_by_others(&self) -> MemberSet {
        let heartbeats = self.others().iter().filter_map(|member| self.heartbeat_of(member));
        heartbeats.fold(MemberSet::EMPTY, |wanted, theirs| wanted | theirs.stand_ins)
    }

    fn gets_stand_in(&self, gone: MemberSet) -> bool {
        let wanted = self.choices.stand_ins() | self.stand_ins_wanted_by_others();
        self.charter.table_settings.stand_ins || gone.is_subset(wanted)
    }

    pub(super) fn absence(&self, now: Moment) -> Option<Absence> {
        let missing = self.missing(now);
        if missing.is_empty() || self.life.has_ended() || self.is_resting() {
            return None;
        }
        Some(Absence {
            missing: self.charter.people_of(missing),
            have_gone_on: missing.is_subset(self.attendance.branched_off()),
            outlook: self.outlook(now),
            gets_stand_in: self.gets_stand_in(missing),
            may_choose_stand_in: self.member().is_some()
                && self.charter.lets_players_choose_stand_ins()
                && !missing.is_subset(self.stand_ins_wanted_by_others()),
        })
    }
}
