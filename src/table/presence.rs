//! All that one peer says about itself in a lobby. It is repeated whole, so nothing can be missed.

use serde::{Deserialize, Serialize};

use crate::{
    codec,
    identity::{Identity, PeerKey, Signature, Statement},
    rules::{Seat, index::Index},
    table::{
        Digest, Player, Setup, TableId,
        record::dice::{Commitment, Nonce},
    },
};

/// Eight players with the longest names take about 1 kB, and a private table's guests up to 3 kB.
const MAX_PRESENCE_BYTES: usize = 8 * 1024;

/// Counts changes: each is later than all that its maker had seen.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LogicalTime(pub u64);

/// Orders any two changes alike on every peer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stamp {
    pub time: LogicalTime,
    pub by: PeerKey,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presence {
    pub table: TableId,
    /// Rises with every change, so that a relayed copy cannot replace a later one.
    pub serial: u64,
    /// The others in the lobby that it hears directly.
    pub hears: Vec<PeerKey>,
    /// Who has answered its knock.
    pub host: Option<PeerKey>,
    /// At a private table, all that it knows to have been let in.
    pub guests: Vec<PeerKey>,
    /// When the setup was last changed. The latest change that a peer has seen wins.
    pub setup_stamp: Stamp,
    pub setup: Setup,
    pub claims: Vec<SeatClaim>,
    /// The hash of the setup and the roster that it is ready for, so any change clears it.
    pub ready: Option<Digest>,
    /// The peers that it wants removed.
    pub against: Vec<PeerKey>,
    pub unattended: bool,
    pub start: Option<StartShare>,
}

/// A wish for a seat. Where two wishes collide, the earlier one wins.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatClaim {
    pub player: Player,
    /// Also tells one peer's claims apart.
    pub seated: LogicalTime,
    pub named: LogicalTime,
    pub chose_token: LogicalTime,
    pub chose_colour: LogicalTime,
}

/// A peer's part in an attempt to start.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct StartShare {
    pub proposal: StartProposal,
    pub commitment: Commitment,
    /// Given once it has everyone's commitment, and so the whole charter.
    pub signature: Option<Signature>,
}

/// Of two at once, the lower one wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct StartProposal {
    pub nonce: Nonce,
    /// What everyone was ready for.
    pub terms: Digest,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SignedPresence {
    pub presence: Presence,
    pub signature: Signature,
}

impl Statement for Presence {
    const DOMAIN: &'static str = "presence";
}

impl Presence {
    pub fn latest_change(&self) -> LogicalTime {
        let claims =
            self.claims.iter().flat_map(|c| [c.seated, c.named, c.chose_token, c.chose_colour]);
        claims.fold(self.setup_stamp.time, Ord::max)
    }
}

impl SeatClaim {
    pub fn new(player: Player, now: LogicalTime) -> Self {
        Self { player, seated: now, named: now, chose_token: now, chose_colour: now }
    }
}

impl SignedPresence {
    pub fn new(presence: Presence, identity: &Identity) -> Self {
        Self { signature: identity.sign(&presence), presence }
    }

    pub fn is_genuine(&self, owner: PeerKey) -> bool {
        (1..=Seat::COUNT).contains(&self.presence.claims.len())
            && codec::encode(self).len() <= MAX_PRESENCE_BYTES
            && owner.has_signed(&self.presence, &self.signature)
    }
}
