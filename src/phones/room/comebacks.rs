//! A seat belongs to a person, who may turn up in another browser, known only by name.
//!
//! First the phone of that name is called. If it answers, the name is simply taken. If it does not,
//! the comeback knocks at the laptop, where a click gives it the seat and its results.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{MAX_PHONES, PhoneNumber, PhoneRoom, PhoneSecret, Presence, Refusal, Standing};
use crate::{
    rules::Seat,
    table::{Moment, Name, PlayerId},
};

/// An open page answers well within this.
const ROLL_CALL: Duration = Duration::from_secs(3);
const LONGEST_WAIT: Duration = Duration::from_secs(600);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ComebackId(pub u32);

/// Who has the seat now.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Phone(PhoneNumber),
    /// These two play at the laptop's screen.
    InLobby(PlayerId),
    InMatch(Seat),
}

/// How a comeback stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Plea {
    Calling,
    Knocking,
    Refused(Refusal),
}

#[derive(Debug, Clone)]
pub struct Knock {
    pub id: ComebackId,
    pub name: Name,
    pub owner: Owner,
}

struct Comeback {
    knock: Knock,
    secret: PhoneSecret,
    since: Moment,
    plea: Plea,
}

#[derive(Default)]
pub(super) struct Comebacks {
    all: Vec<Comeback>,
    counted: u32,
}

impl Comebacks {
    pub fn forget(&mut self, secret: PhoneSecret) {
        self.all.retain(|comeback| comeback.secret != secret);
    }

    fn add(&mut self, now: Moment, secret: PhoneSecret, name: Name, owner: Owner, plea: Plea) {
        self.forget(secret);
        self.counted += 1;
        let knock = Knock { id: ComebackId(self.counted), name, owner };
        self.all.insert(0, Comeback { knock, secret, since: now, plea });
        self.all.truncate(2 * MAX_PHONES);
    }
}

impl Comeback {
    fn is_open(&self) -> bool {
        !matches!(self.plea, Plea::Refused(_))
    }
}

impl<Sheet: Default> PhoneRoom<Sheet> {
    pub(super) fn begin_comeback(
        &mut self,
        now: Moment,
        secret: PhoneSecret,
        name: Name,
        owner: Owner,
    ) {
        let is_this = |old: &Comeback| old.secret == secret && old.knock.owner == owner;
        if self.comebacks.all.iter().any(|old| is_this(old) && old.is_open()) {
            return;
        }
        // So that a click at the laptop can mean only one browser.
        self.refuse_comebacks(Refusal::Moved, |old| old.knock.owner == owner);
        self.comebacks.add(now, secret, name, owner, Plea::Calling);
        if let Owner::Phone(number) = owner
            && let Some(phone) = self.register.get(number)
        {
            self.changes.note_for(phone.secret);
        }
    }

    pub(super) fn answer_roll_call(&mut self, number: PhoneNumber) {
        if self.register.get(number).is_some_and(|phone| phone.standing.is_attending()) {
            self.refuse_comebacks(Refusal::NameTaken, |it| it.knock.owner == Owner::Phone(number));
        }
    }

    fn refuse_comebacks(&mut self, why: Refusal, which: impl Fn(&Comeback) -> bool) {
        for comeback in self.comebacks.all.iter_mut().filter(|it| it.is_open() && which(it)) {
            comeback.plea = Plea::Refused(why);
            self.changes.note_for(comeback.secret);
        }
    }

    pub(super) fn withdraw_comeback(&mut self, secret: PhoneSecret) {
        self.comebacks.forget(secret);
    }

    /// Of a browser that has not joined.
    pub(super) fn comeback_of(&self, secret: PhoneSecret) -> Option<(Plea, Owner)> {
        let comeback = self.comebacks.all.iter().find(|comeback| comeback.secret == secret)?;
        Some((comeback.plea, comeback.knock.owner))
    }

    /// The earliest first.
    pub fn knocks(&self) -> impl Iterator<Item = &Knock> {
        let all = self.comebacks.all.iter().rev();
        all.filter(|comeback| comeback.plea == Plea::Knocking).map(|comeback| &comeback.knock)
    }

    /// To be called several times a second.
    pub fn advance_comebacks(&mut self, now: Moment) {
        for comeback in &mut self.comebacks.all {
            if comeback.plea == Plea::Calling && now - comeback.since >= ROLL_CALL {
                comeback.plea = Plea::Knocking;
                self.changes.note_for(comeback.secret);
            }
        }
        self.refuse_comebacks(Refusal::TurnedAway, |comeback| now - comeback.since >= LONGEST_WAIT);
    }

    /// One that needs no click, for where there is nobody to ask.
    pub fn knock_at_empty_seat(&self, now: Moment) -> Option<ComebackId> {
        let is_empty = |phone: &super::Phone<Sheet>| {
            phone.standing == Standing::Left || self.presence(now, phone.number) == Presence::Gone
        };
        let found = self.knocks().find(|knock| match knock.owner {
            Owner::Phone(number) => self.register.get(number).is_some_and(is_empty),
            Owner::InLobby(_) | Owner::InMatch(_) => false,
        });
        found.map(|knock| knock.id)
    }

    /// Gives the phone that is now in the new browser.
    pub fn answer_knock(&mut self, now: Moment, id: ComebackId, yes: bool) -> Option<PhoneNumber> {
        let comeback = self.comebacks.all.iter().find(|it| it.knock.id == id && it.is_open())?;
        let (secret, name) = (comeback.secret, comeback.knock.name.clone());
        // The seat may have gone, or a match begun, since the knock.
        let Some(owner) = self.owner_of(&name).ok().flatten().filter(|_| yes) else {
            self.refuse_comebacks(Refusal::TurnedAway, |comeback| comeback.knock.id == id);
            return None;
        };
        self.comebacks.forget(secret);
        let number = match owner {
            Owner::Phone(number) => {
                let old = self.register.get(number)?.secret;
                self.comebacks.add(now, old, name, owner, Plea::Refused(Refusal::Moved));
                self.register.change(number, |phone| phone.secret = secret);
                number
            }
            at_screen => self.take_over_from_screen(secret, name, at_screen),
        };
        self.hearing.hear(now, number);
        self.set_standing(number, Standing::Playing);
        Some(number)
    }
}
