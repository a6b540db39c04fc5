//! The bytes of a game's state that are hashed in every round.
//!
//! Each game spells them out, value by value, and derives nothing. So its types can change while
//! its stored matches keep their hashes.

use super::index::{Index, Set};
use crate::codec;

/// A game that can be played at a table.
pub trait Fingerprinted {
    /// Writes all that can change in a match. What a released rules version writes stays as it is.
    fn write_fingerprint(&self, out: &mut Fingerprint);

    fn fingerprint(&self) -> Vec<u8> {
        let mut out = Fingerprint(Vec::with_capacity(512));
        self.write_fingerprint(&mut out);
        out.0
    }
}

pub struct Fingerprint(Vec<u8>);

impl Fingerprint {
    pub fn byte(&mut self, value: u8) -> &mut Self {
        self.0.push(value);
        self
    }

    pub fn flag(&mut self, value: bool) -> &mut Self {
        self.byte(value.into())
    }

    /// A seat, a field, a card or the like.
    pub fn index(&mut self, value: impl Index) -> &mut Self {
        self.byte(value.index() as u8)
    }

    /// In as few bytes as the value needs, whatever its type.
    pub fn number(&mut self, value: impl Into<u64>) -> &mut Self {
        codec::append(&value.into(), &mut self.0);
        self
    }

    pub fn count(&mut self, value: usize) -> &mut Self {
        self.number(value as u64)
    }

    pub fn signed(&mut self, value: i64) -> &mut Self {
        codec::append(&value, &mut self.0);
        self
    }

    /// A number with one bit for each item, however many items there could be.
    pub fn set(&mut self, value: Set<impl Index>) -> &mut Self {
        codec::append(&value, &mut self.0);
        self
    }

    pub fn text(&mut self, value: &str) -> &mut Self {
        self.count(value.len());
        self.0.extend(value.bytes());
        self
    }

    /// Whether there is one, and then the value.
    pub fn option<T>(
        &mut self,
        value: Option<T>,
        write: impl FnOnce(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        match value {
            Some(value) => write(self.flag(true), value),
            None => self.flag(false),
        }
    }

    /// The length, and then the items.
    pub fn list<'a, T>(
        &mut self,
        items: &'a [T],
        write: impl for<'o> FnMut(&'o mut Self, &'a T) -> &'o mut Self,
    ) -> &mut Self {
        self.count(items.len()).each(items, write)
    }

    /// For items whose number the rules version fixes.
    pub fn each<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        write: impl FnMut(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        items.into_iter().fold(self, write)
    }
}
