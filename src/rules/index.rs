//! Small numbered things (seats, fields, cards) and sets of them. Both are checked when they are
//! decoded, so a number from outside is never out of range.

use std::{fmt, ops};

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{self, DeserializeOwned},
};

pub trait Index: Copy {
    const COUNT: usize;

    /// Holds a set of them, and so has more bits than `COUNT`.
    type Bits: Bits;

    /// Panics unless `index < COUNT`.
    fn at(index: usize) -> Self;

    fn index(self) -> usize;

    fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::at)
    }
}

pub trait Bits:
    Copy
    + Ord
    + Serialize
    + DeserializeOwned
    + ops::BitAnd<Output = Self>
    + ops::BitOr<Output = Self>
    + ops::Not<Output = Self>
    + ops::Shl<usize, Output = Self>
    + ops::Sub<Output = Self>
{
    const ZERO: Self;
    const ONE: Self;

    fn count(self) -> usize;
    fn lowest(self) -> usize;
}

macro_rules! bits {
    ($($integer:ty),*) => {$(
        impl Bits for $integer {
            const ZERO: Self = 0;
            const ONE: Self = 1;

            fn count(self) -> usize {
                self.count_ones() as usize
            }

            fn lowest(self) -> usize {
                self.trailing_zeros() as usize
            }
        }
    )*};
}
bits!(u64, u128);

macro_rules! index_type {
    ($(#[$doc:meta])* $name:ident, $count:expr) => {
        index_type!($(#[$doc])* $name, $count, u64);
    };
    ($(#[$doc:meta])* $name:ident, $count:expr, $bits:ty) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        #[serde(try_from = "u8", into = "u8")]
        pub struct $name(u8);

        impl $crate::rules::index::Index for $name {
            const COUNT: usize = $count;

            type Bits = $bits;

            fn at(index: usize) -> Self {
                assert!(index < $count);
                Self(index as u8)
            }

            fn index(self) -> usize {
                self.0.into()
            }
        }

        impl TryFrom<u8> for $name {
            type Error = &'static str;

            fn try_from(index: u8) -> Result<Self, Self::Error> {
                let error = concat!("a ", stringify!($name), " must be below ", stringify!($count));
                (index < $count).then_some(Self(index)).ok_or(error)
            }
        }

        impl From<$name> for u8 {
            fn from(value: $name) -> u8 {
                value.0
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}({})", stringify!($name), self.0)
            }
        }
    };
}
pub(crate) use index_type;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(transparent, bound = "")]
pub struct Set<T: Index> {
    bits: T::Bits,
}

impl<T: Index> Set<T> {
    pub const EMPTY: Self = Self { bits: T::Bits::ZERO };

    pub fn of(item: T) -> Self {
        Self { bits: T::Bits::ONE << item.index() }
    }

    /// The items numbered below `count`.
    pub fn first_n(count: usize) -> Self {
        Self { bits: (T::Bits::ONE << count.min(T::COUNT)) - T::Bits::ONE }
    }

    pub fn all() -> Self {
        Self::first_n(T::COUNT)
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn contains(self, item: T) -> bool {
        self.meets(Self::of(item))
    }

    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.bits == T::Bits::ZERO
    }

    pub fn len(self) -> usize {
        self.bits.count()
    }

    pub fn insert(&mut self, item: T) {
        *self = *self | Self::of(item);
    }

    pub fn remove(&mut self, item: T) {
        *self = self.without(item);
    }

    pub fn without(self, item: T) -> Self {
        self - Self::of(item)
    }

    pub fn first(self) -> Option<T> {
        self.iter().next()
    }

    pub fn filter(self, mut keep: impl FnMut(T) -> bool) -> Self {
        self.iter().filter(|&item| keep(item)).collect()
    }

    /// In ascending order.
    pub fn iter(self) -> impl Iterator<Item = T> + Clone {
        let mut bits = self.bits;
        std::iter::from_fn(move || {
            let lowest = (bits != T::Bits::ZERO).then(|| T::at(bits.lowest()))?;
            bits = bits & (bits - T::Bits::ONE);
            Some(lowest)
        })
    }
}

impl<T: Index> Default for Set<T> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T: Index> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        items.into_iter().fold(Self::EMPTY, |set, item| set | Self::of(item))
    }
}

impl<T: Index> ops::BitOr for Set<T> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { bits: self.bits | other.bits }
    }
}

impl<T: Index> ops::BitAnd for Set<T> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self { bits: self.bits & other.bits }
    }
}

impl<T: Index> ops::Sub for Set<T> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { bits: self.bits & !other.bits }
    }
}

impl<T: Index> fmt::Debug for Set<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers: Vec<_> = self.iter().map(|item| item.index().to_string()).collect();
        write!(f, "{{{}}}", numbers.join(", "))
    }
}

impl<'de, T: Index> Deserialize<'de> for Set<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match (Self { bits: T::Bits::deserialize(deserializer)? }) {
            set if set.is_subset(Self::all()) => Ok(set),
            _ => Err(de::Error::custom("a set names an item that does not exist")),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        codec::{decode, encode},
        rules::{Seat, SeatSet},
    };

    #[test]
    fn numbers_from_outside_are_range_checked() {
        assert!(decode::<Seat>(&[7]).is_ok());
        assert!(decode::<Seat>(&[8]).is_err());
        assert_eq!(decode(&encode(&255u64)), Ok(SeatSet::first_n(8)));
        assert!(decode::<SeatSet>(&encode(&256u64)).is_err());
    }
}
