//! The phones at one computer, whatever they play: who is there, and whose seat is whose.
//!
//! It has no I/O, and time is an argument. A game owns a [`Room`], tells it of lobbies, matches and
//! rounds, and keeps its own `Sheet` of answers with each phone.

mod changes;
mod comebacks;
mod presence;
mod register;
mod seating;

use serde::Serialize;

pub use self::{
    changes::Changes,
    comebacks::{ComebackId, Knock, Owner, Plea},
    presence::Presence,
    register::{Phone, PhoneNumber, Register, Secret, Standing},
};
use self::{comebacks::Comebacks, presence::Hearing, seating::Seating};
use crate::{
    rules::{
        require,
        unicode::{composed, in_capitals, is_space},
    },
    table::{Command, Moment, Name},
};

pub const MAX_PHONES: usize = 200;
/// With those who have left or were removed, whose results are kept until the match is over.
const MAX_ENTRIES: usize = 3 * MAX_PHONES;

pub struct Room<Sheet> {
    pub register: Register<Sheet>,
    pub changes: Changes,
    /// For the table. The owner takes them, and may add its own.
    pub commands: Vec<Command>,
    hearing: Hearing,
    comebacks: Comebacks,
    seating: Seating,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    Stranger,
    BadName,
    NameTaken,
    Full,
    /// The match is over, and no other will follow.
    Ended,
    /// The laptop has said no to a comeback, or has not answered.
    TurnedAway,
    /// The seat has gone to another browser.
    Moved,
}

impl<Sheet: Default> Room<Sheet> {
    pub fn new(now: Moment, register: Register<Sheet>) -> Self {
        Self {
            register,
            changes: Changes::default(),
            commands: Vec::new(),
            hearing: Hearing::new(now),
            comebacks: Comebacks::default(),
            seating: Seating::default(),
        }
    }

    /// It grows whenever what that browser is shown may have changed.
    pub fn revision_for(&self, secret: Secret) -> u64 {
        self.changes.seen_by(secret, self.register.find(secret).and_then(|phone| phone.seat))
    }

    /// Gives the phone if it is a new one. Under a name that has a seat, it is a comeback instead,
    /// for which the game's `welcome` for newcomers does not matter.
    pub fn join(
        &mut self,
        now: Moment,
        secret: Secret,
        typed: &str,
        welcome: Result<(), Refusal>,
    ) -> Result<Option<PhoneNumber>, Refusal> {
        if let Some(phone) = self.register.find(secret) {
            require(!phone.standing.is_removed(), Refusal::Stranger)?;
            if phone.standing == Standing::Left {
                self.set_standing(phone.number, Standing::Playing);
            }
            return Ok(None);
        }
        let name: Name = single_spaced(typed).parse().map_err(|_| Refusal::BadName)?;
        if let Some(owner) = self.owner_of(&name)? {
            self.begin_comeback(now, secret, name, owner);
            return Ok(None);
        }
        welcome?;
        require(!self.is_full(), Refusal::Full)?;
        self.comebacks.forget(secret);
        let number = self.register.add(secret, name).number;
        self.hearing.hear(now, number);
        self.settle_lobby();
        Ok(Some(number))
    }

    pub fn is_full(&self) -> bool {
        self.register.attending().count() >= MAX_PHONES
            || self.register.phones.len() >= MAX_ENTRIES
            || !self.has_place_in_lobby()
    }

    fn owner_of(&self, name: &Name) -> Result<Option<Owner>, Refusal> {
        match self.register.named(name) {
            Some(phone) => Ok(Some(Owner::Phone(phone.number))),
            None => self.owner_at_table(name),
        }
    }

    /// Sitting out, leaving and being removed, and the way back from each.
    pub fn set_standing(&mut self, number: PhoneNumber, standing: Standing) {
        let Some(phone) = self.register.get(number) else { return };
        // A removal bans no name, so somebody else may have taken it.
        let is_free =
            |name: &Name| self.register.named(name).is_none_or(|other| other.number == number);
        let numbered = (2..=MAX_ENTRIES).map(|count| phone.name.numbered(count));
        let name = [phone.name.clone()].into_iter().chain(numbered).find(is_free);
        self.register.change(number, |phone| {
            phone.standing = standing;
            if let Some(name) = name.filter(|_| !standing.is_removed()) {
                phone.name = name;
            }
        });
        self.settle_lobby();
        self.changes.note_for_all();
    }
}

pub fn single_spaced(typed: &str) -> String {
    Vec::from_iter(typed.split(is_space).filter(|word| !word.is_empty())).join(" ")
}

/// Capitals and spacing make no other name.
fn is_same_name(one: &Name, other: &Name) -> bool {
    let essence = |name: &Name| in_capitals(&composed(name.as_str().replace(is_space, "")));
    essence(one) == essence(other)
}
