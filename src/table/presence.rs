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

/// Eight players with the longest names take about 1 kB, and a private table's guests and vouchers up to 4 kB.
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
    /// Its own comes last, after its host's and so on.
    pub vouchers: Vec<Voucher>,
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

/// A player's word that a guest may come in at a private table. The guest carries it, so it still
/// reaches those who were away once that player has gone.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Voucher {
    pub by: PeerKey,
    /// Who had answered that player's own knock.
    pub host: Option<PeerKey>,
    pub guest: PeerKey,
    signature: Signature,
}

#[derive(Serialize)]
struct VoucherText {
    table: TableId,
    host: Option<PeerKey>,
    guest: PeerKey,
}

/// A wish for a seat. Where two wishes collide, the earlier one wins.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatClaim {
    pub player: Player,
    /// When the seat was claimed. That also tells one peer's claims apart.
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

impl Statement for VoucherText {
    const DOMAIN: &'static str = "voucher";
}

impl Voucher {
    /// `own` is the presence of the player who lets the guest in.
    pub fn new(own: &Presence, guest: PeerKey, identity: &Identity) -> Self {
        let signature = identity.sign(&VoucherText { table: own.table, host: own.host, guest });
        Self { by: identity.key(), host: own.host, guest, signature }
    }

    pub fn is_genuine(&self, table: TableId) -> bool {
        let text = VoucherText { table, host: self.host, guest: self.guest };
        self.by.has_signed(&text, &self.signature)
    }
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
