//! Who is there. A locked phone is the normal case, so silence alone costs nothing.

use std::{collections::BTreeMap, time::Duration};

use super::{PhoneNumber, PhoneRoom, PhoneSecret};
use crate::table::Moment;

/// An open page asks for news more often than this.
const SILENT_AFTER: Duration = Duration::from_secs(12);
/// Stands in for a round until the first has begun.
const USUAL_ROUND: Duration = Duration::from_secs(90);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    Here,
    /// Most likely locked. It is waited for.
    Silent,
    /// Silent for a whole round.
    Gone,
}

pub(super) struct Hearing {
    /// After a restart, all count as heard then.
    opened: Moment,
    heard: BTreeMap<PhoneNumber, Moment>,
    round_began: Option<Moment>,
    last_round_began: Option<Moment>,
}

impl Hearing {
    pub fn new(now: Moment) -> Self {
        Self { opened: now, heard: BTreeMap::new(), round_began: None, last_round_began: None }
    }

    pub fn hear(&mut self, now: Moment, number: PhoneNumber) {
        self.heard.insert(number, now);
    }

    pub fn forget_rounds(&mut self) {
        (self.round_began, self.last_round_began) = (None, None);
    }
}

impl<Sheet: Default> PhoneRoom<Sheet> {
    pub fn hear_from(&mut self, now: Moment, secret: PhoneSecret) {
        if let Some(number) = self.register.find(secret).map(|phone| phone.number) {
            self.hearing.hear(now, number);
            self.answer_roll_call(number);
        }
    }

    pub fn begin_round(&mut self, now: Moment) {
        self.hearing.last_round_began = self.hearing.round_began.replace(now);
    }

    pub fn presence(&self, now: Moment, number: PhoneNumber) -> Presence {
        let Hearing { opened, heard, round_began, last_round_began } = &self.hearing;
        let heard = *heard.get(&number).unwrap_or(opened);
        let has_missed_a_round = match last_round_began {
            Some(began) => heard < *began,
            None => round_began.is_none() && now - heard >= USUAL_ROUND,
        };
        match now - heard >= SILENT_AFTER {
            false => Presence::Here,
            true if has_missed_a_round => Presence::Gone,
            true => Presence::Silent,
        }
    }
}
