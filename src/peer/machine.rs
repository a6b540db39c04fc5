//! All that a worker touches outside itself: the real computer's, or the simulator's.

use std::sync::Arc;

use super::{Update, address_book::AddressBook};
use crate::{
    bots::{BOTS, Bots},
    net::{Introduction, Network, TableTag, Wishes},
    rules::{RULEBOOKS, Rulebook, Seed},
    store::{Home, MatchFolder, ProfileId, StoreError},
    table::{Audience, History, Interest, MatchId, Moment},
};

pub struct Machine {
    pub clock: Box<dyn Fn() -> Moment + Send>,
    /// None while offline.
    pub network: Option<Box<dyn Transport>>,
    pub addresses: AddressBook,
    pub matches: MatchFolder,
    pub profiles: Box<dyn Profiles>,
    /// Where updates go. It must not block.
    pub tell: Box<dyn Fn(Update) + Send>,
    /// Whether the updates tell of the rounds before a rejoin.
    pub history: History,
    /// Fresh in every run.
    pub entropy: Seed,
}

/// The games that a program has.
#[derive(Clone, Copy)]
pub struct Games {
    pub rulebooks: &'static [Rulebook],
    pub bots: &'static [Bots],
}

impl Games {
    pub const ALL: Self = Self { rulebooks: RULEBOOKS, bots: BOTS };
}

pub trait Transport: Send {
    fn send(&self, to: Audience, bytes: Arc<[u8]>);
    fn set_interest(&self, interest: Interest);
    fn connect(&self, address: String);
    fn survey(&self);
}

impl Transport for Network {
    fn send(&self, to: Audience, bytes: Arc<[u8]>) {
        match to {
            Audience::Everyone => self.send_to_all(bytes),
            Audience::Peers(peers) => Network::send(self, peers, bytes),
        }
    }

    fn set_interest(&self, interest: Interest) {
        let Interest { table, is_herald, listens, company, looks_for, searches } = interest;
        let table =
            table.map(|table| TableTag(u32::from_le_bytes(std::array::from_fn(|n| table.0.0[n]))));
        self.wish(Wishes {
            introduction: Introduction { table, is_herald, listens },
            company,
            looks_for,
            searches,
        });
    }

    fn connect(&self, address: String) {
        Network::connect(self, address);
    }

    fn survey(&self) {
        Network::survey(self);
    }
}

/// All that one player has earned in one match so far.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Credit {
    pub profile: ProfileId,
    pub name: String,
    pub match_id: MatchId,
    pub experience: u32,
}

pub trait Profiles: Send {
    fn credit(&self, credit: &Credit) -> Result<(), StoreError>;
}

impl Profiles for Home {
    fn credit(&self, credit: &Credit) -> Result<(), StoreError> {
        let Credit { profile, name, match_id, experience } = credit;
        self.database()?.credit(profile, name, &match_id.to_string(), *experience)
    }
}
