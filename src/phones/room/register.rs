//! Who has joined by phone. All of it outlasts a restart.

use serde::{Deserialize, Serialize};

use super::is_same_name;
use crate::{rules::Seat, table::Name};

/// A browser makes it up, and shows it with each request. No other learns it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PhoneSecret(#[serde(with = "hex")] pub [u8; 16]);

/// In the order of joining, from 1. It stays with a person who changes browsers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct PhoneNumber(pub u32);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Register<Sheet> {
    pub phones: Vec<Phone<Sheet>>,
    /// How many have ever joined, which numbers the next.
    joined: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Phone<Sheet> {
    pub secret: PhoneSecret,
    pub number: PhoneNumber,
    pub name: Name,
    /// Several phones may share one, as a team.
    pub seat: Option<Seat>,
    #[serde(default)]
    pub standing: Standing,
    #[serde(flatten)]
    pub sheet: Sheet,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    #[default]
    Playing,
    /// Until the next match.
    SittingOut,
    Left,
    /// Until the next match.
    Removed,
    /// For as long as the link lasts.
    KeptOut,
}

impl Standing {
    pub fn is_removed(self) -> bool {
        matches!(self, Self::Removed | Self::KeptOut)
    }

    pub fn is_attending(self) -> bool {
        matches!(self, Self::Playing | Self::SittingOut)
    }
}

impl<Sheet: Default> Register<Sheet> {
    pub fn find(&self, secret: PhoneSecret) -> Option<&Phone<Sheet>> {
        self.phones.iter().find(|phone| phone.secret == secret)
    }

    pub fn get(&self, number: PhoneNumber) -> Option<&Phone<Sheet>> {
        self.phones.iter().find(|phone| phone.number == number)
    }

    pub fn change(&mut self, number: PhoneNumber, change: impl FnOnce(&mut Phone<Sheet>)) {
        self.phones.iter_mut().find(|phone| phone.number == number).map(change);
    }

    /// A removed phone has no claim to its name.
    pub(super) fn named(&self, name: &Name) -> Option<&Phone<Sheet>> {
        let mut unremoved = self.phones.iter().filter(|phone| !phone.standing.is_removed());
        unremoved.find(|phone| is_same_name(&phone.name, name))
    }

    pub fn attending(&self) -> impl Iterator<Item = &Phone<Sheet>> {
        self.phones.iter().filter(|phone| phone.standing.is_attending())
    }

    pub fn playing(&self) -> impl Iterator<Item = &Phone<Sheet>> {
        self.phones.iter().filter(|phone| phone.standing == Standing::Playing)
    }

    /// Also those who no longer play.
    pub fn at(&self, seat: Seat) -> impl Iterator<Item = &Phone<Sheet>> {
        self.phones.iter().filter(move |phone| phone.seat == Some(seat))
    }

    pub fn add(&mut self, secret: PhoneSecret, name: Name) -> &mut Phone<Sheet> {
        self.joined += 1;
        self.phones.push_mut(Phone {
            secret,
            number: PhoneNumber(self.joined),
            name,
            seat: None,
            standing: Standing::Playing,
            sheet: Sheet::default(),
        })
    }
}
