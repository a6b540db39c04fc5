//! How the match stands for this peer: whom it asks, whom it waits for, and what can be done.

use super::{Play, attendance::SILENCE};
use crate::{
    rules::{Level, Prompt, Seat, SeatSet},
    table::{MemberSet, Moment, record::Entry, wire::Wish},
};

/// One of the seats that we hold is asked, and has not answered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct OpenPrompt {
    pub seat: Seat,
    pub prompt: Prompt,
    /// None for one of our own players.
    pub bot: Option<Level>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Status {
    pub role: Role,
    /// When the prompt's time runs out on our clock.
    pub prompt_deadline: Option<Moment>,
    pub absence: Option<Absence>,
    pub adjournment: Option<Adjournment>,
    pub stand_ins: SeatSet,
    pub cheats: SeatSet,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Role {
    /// The only member: nobody waits for us.
    Alone,
    Member,
    #[default]
    Watcher,
    Dropped,
    /// Asking for our seat back from the bot.
    Returning,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Absence {
    pub missing: SeatSet,
    pub outlook: Outlook,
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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Adjournment {
    Proposed {
        by: SeatSet,
        undecided: SeatSet,
        we_agreed: bool,
    },
    /// We have come back to an adjourned match, and these have not.
    Awaiting(SeatSet),
}

impl Play {
    pub fn open_prompts(&self) -> impl Iterator<Item = OpenPrompt> {
        let ledger = self.ledger();
        let asked = self.member().zip(ledger.prompt()).filter(|_| !self.ended);
        asked.into_iter().flat_map(move |(me, prompt)| {
            let signed = self.open.steps_by(me).flat_map(|step| &step.value.payload);
            let in_flight = signed.filter_map(|entry| match entry {
                Entry::Act(act) => Some(act.seat),
                Entry::Seal(seal) => Some(seal.seat),
                _ => None,
            });
            let answered: SeatSet =
                in_flight.chain(self.intent.acts.iter().map(|act| act.seat)).collect();
            let open = (prompt.seats & ledger.held_by(me)) - answered;
            open.iter().map(move |seat| OpenPrompt { seat, prompt, bot: ledger.bot(seat) })
        })
    }

    /// Members that are silent, that are written off, or that hold up an overdue round.
    pub(super) fn missing(&self, now: Moment) -> MemberSet {
        let overdue = match self.open.signed {
            Some((quorum, since)) if now - since >= SILENCE => {
                let is_elsewhere = |member| {
                    let progress = self.attendance.progress_of(self.charter.key(member));
                    progress.is_some_and(|progress| progress.prev != self.ledger().link())
                };
                self.open.lacking(quorum) | self.others().filter(is_elsewhere)
            }
            _ => MemberSet::EMPTY,
        };
        self.attendance.silent(now, self.others()) | self.written_off(now) | overdue
    }

    /// Those who could go on as a branch now, if the votes cannot help.
    pub(super) fn possible_branch(&self, now: Moment) -> Option<MemberSet> {
        let (quorum, _) = self.open.signed?;
        let present = quorum.set - self.missing(now);
        (present != quorum.set && self.may_branch_from(now)? <= now).then_some(present)
    }

    fn rest_is_majority(&self, now: Moment) -> bool {
        let set = self.open.signed.map_or(self.ledger().members(), |(quorum, _)| quorum.set);
        (set - self.missing(now)).is_majority_of(self.ledger().members())
    }

    fn may_branch_from(&self, now: Moment) -> Option<Moment> {
        let grace = self.charter.table_settings.grace;
        let (_, since) = self.open.signed?;
        if self.rest_is_majority(now) {
            // The votes should settle it. If they have not after twice the time, they never will.
            return Some(self.grace_ends(since)? + grace + SILENCE * 2);
        }
        let no_use_waiting = self.missing(now).is_subset(self.written_off(now));
        self.open.opened.map(|opened| if no_use_waiting { opened } else { opened + grace })
    }

    fn outlook(&self, now: Moment) -> Option<Outlook> {
        let (_, since) = self.open.signed.filter(|_| self.member().is_some())?;
        Some(match self.possible_branch(now) {
            Some(present) => {
                let undecided = (present & self.others()) - self.wishing(Wish::Branch(present));
                let gone = self.charter.people_of(self.ledger().members() - present);
                let staying = self.ledger().game().playing() - gone;
                Outlook::MayBranch {
                    we_chose: self.open.branch_wish == Some(present),
                    others_chose: undecided != present & self.others(),
                    undecided: self.charter.people_of(undecided),
                    wins: !self.charter.table_settings.stand_ins
                        && staying.len() == 1
                        && staying.is_subset(self.own_seats()),
                }
            }
            None if self.rest_is_majority(now) => Outlook::GoOnAt(self.grace_ends(since)?),
            None => Outlook::NoMajorityUntil(self.may_branch_from(now)?),
        })
    }

    fn adjournment(&self) -> Option<Adjournment> {
        let ledger = self.ledger();
        let agreed = ledger.for_adjourning();
        if self.is_resting() && self.intent.resume {
            let away = self.others() - self.wishing(Wish::Resume);
            return Some(Adjournment::Awaiting(self.charter.people_of(away)));
        }
        let me = self.member().filter(|_| !agreed.is_empty() && !ledger.is_adjourned())?;
        Some(Adjournment::Proposed {
            by: self.charter.people_of(agreed),
            undecided: self.charter.people_of(ledger.members() - agreed),
            we_agreed: agreed.contains(me),
        })
    }

    pub fn status(&self, now: Moment) -> Status {
        let ledger = self.ledger();
        let role = match self.member() {
            Some(_) if self.others().is_empty() => Role::Alone,
            Some(_) => Role::Member,
            None if self.founder.is_some_and(|me| ledger.may_return(me)) => Role::Returning,
            None if self.was_dropped => Role::Dropped,
            None => Role::Watcher,
        };
        let missing = self.missing(now);
        let is_waiting = !missing.is_empty() && !self.ended && !self.is_resting();
        Status {
            role,
            prompt_deadline: self.clock.deadline(),
            absence: is_waiting.then(|| Absence {
                missing: self.charter.people_of(missing),
                outlook: self.outlook(now).unwrap_or(Outlook::Unknown),
            }),
            adjournment: self.adjournment().filter(|_| !self.ended),
            stand_ins: ledger.stand_ins(),
            cheats: self.charter.people_of(self.known_cheats()),
        }
    }
}
