//! What peers send each other.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{
    ChatLine, Digest, Label, MatchId, Member, MemberSet, Name, Player, RoundNumber, Setup, TableId,
    TableName,
    presence::{SignedPresence, Voucher},
    record::{
        ClosingNotice, Newcomer, Proof, Quorum, RoundBase, Signed, SignedCharter, Step, Vote,
    },
};
use crate::{
    codec,
    identity::PeerKey,
    rules::{RulesVersion, Seat},
};

/// Peers play together only if this is equal. Raise it with any change to [`Message`].
pub const PROTOCOL_VERSION: u16 = 3;

/// The outside of every message. This and [`Beacon`] never change, so that any two versions can
/// list each other's tables and say who must update.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Envelope {
    pub protocol: u16,
    /// Only [`Message::Beacon`] has one, and it is empty while the sender is at no table.
    pub beacon: Option<Option<Beacon>>,
    /// A [`Message`] of that protocol version.
    pub body: ByteBuf,
}

/// A table as the list shows it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Beacon {
    pub table: TableId,
    pub name: TableName,
    pub game: Label<32>,
    pub rules_version: RulesVersion,
    pub seats: u8,
    pub players: Vec<Name>,
    pub running: Option<MatchId>,
    /// Only windowless bots sit there.
    pub unattended: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    /// Adds what the unchanging form of a [`Beacon`] has no room for.
    Beacon {
        is_private: bool,
    },
    /// Asks for a seat in a lobby.
    Knock(TableId, Option<Name>),
    /// The answer to a knock, or to [`Message::AskCharter`] at a private table.
    Door(DoorReply),
    /// The sender's own, and those that it relays.
    Presences(Vec<PresenceReport>),
    AskCharter(MatchId, Option<Name>),
    /// Without its content, which travels in pieces.
    Charter(Box<SignedCharter>),
    AskPiece(PieceRequest),
    Piece(Piece),
    Match(MatchId, MatchMessage),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum DoorReply {
    /// With everyone who is in the lobby, and at a private table with a voucher.
    Welcome(Vec<PresenceReport>, Option<Voucher>),
    /// Any of these can let the visitor in.
    Wait(Vec<PeerKey>),
    TurnedAway,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PresenceReport {
    pub owner: PeerKey,
    /// Since anyone has heard it from its owner.
    pub age_ms: u16,
    pub signed: SignedPresence,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct PieceRequest {
    pub digest: Digest,
    pub index: u16,
    /// Only from one who has the whole, and has checked it.
    pub checked: bool,
}

/// Of a board or a question set.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub digest: Digest,
    pub index: u16,
    pub count: u16,
    pub bytes: ByteBuf,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum MatchMessage {
    /// The heartbeat. Whoever gets it answers with what the sender lacks.
    Heartbeat(Box<Heartbeat>),
    /// Parts of an open round, the sender's own or relayed.
    Parts {
        steps: Vec<Signed<Step>>,
        votes: Vec<Signed<Vote>>,
    },
    /// Consecutive encoded closed rounds. The notice is for the first.
    Rounds {
        rounds: Vec<ByteBuf>,
        notice: Option<Box<Signed<ClosingNotice>>>,
    },
    Evidence {
        proofs: Vec<Proof>,
        notices: Vec<Signed<ClosingNotice>>,
    },
    /// The sender has gone without its leave getting into a round: there is no use in waiting.
    Farewell,
    /// Not signed and not recorded.
    Chat(Seat, ChatLine),
    /// To everyone. Whoever holds the match's end answers with a heartbeat.
    AskEnding,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heartbeat {
    /// The sender's open round.
    pub round: RoundNumber,
    pub prev: RoundBase,
    pub steps: Vec<(Member, Quorum)>,
    /// The members of whom it holds a step for a later round.
    pub early: MemberSet,
    /// Voter and accused.
    pub votes: Vec<(Member, Member)>,
    /// The members that it hears directly.
    pub hears: MemberSet,
    /// It takes itself for a member.
    pub signs: bool,
    /// The one peer that should send it closed rounds. A member gets its last one from anyone.
    pub source: Option<PeerKey>,
    pub wish: Option<Wish>,
    /// The former members that its players do not let back in.
    pub refuses: MemberSet,
    /// The dropped members, as the sender's ledger has them.
    pub dropped: MemberSet,
    pub branched_from: MemberSet,
    pub has_finished: bool,
    /// It does not follow the match, and only tells how it has ended.
    pub only_answers: bool,
    /// Only a watcher gives a name here.
    pub name: Option<Name>,
    pub asks_for_seat: Option<Newcomer>,
    /// The newcomers' requests that its players have turned down.
    pub refused_requests: Vec<u64>,
    /// Those that it hears. Only founders are told.
    pub watchers: Vec<Watcher>,
    pub pause: Pause,
    /// The members for whom its players want a bot.
    pub stand_ins: MemberSet,
    /// One of its players is busy with an answer, and needs the timer to wait.
    pub is_composing: bool,
}

/// The greater of two is the later word.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pause {
    pub number: u32,
    /// None while the timers run.
    pub by: Option<Seat>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Watcher {
    pub key: PeerKey,
    pub name: Option<Name>,
    pub asks_for_seat: Option<Newcomer>,
    /// A player has let them in, so they get the chat too.
    pub is_guest: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wish {
    /// To go on with just these members.
    Branch(MemberSet),
    /// To end the adjournment once everyone is back.
    Resume,
    /// To take its seat back from the bot.
    Return,
    /// To be sent all that it has signed, since its file has lost something.
    Recover,
}

impl Beacon {
    pub fn new<'a>(
        table: TableId,
        setup: &Setup,
        players: impl Iterator<Item = &'a Player>,
        running: Option<MatchId>,
    ) -> Option<Self> {
        Some(Self {
            table,
            name: setup.name.clone(),
            game: setup.game.0.parse().ok()?,
            rules_version: setup.rules_version,
            seats: setup.seats.try_into().ok()?,
            players: players.map(|player| player.name.clone()).collect(),
            running,
            unattended: false,
        })
    }
}

impl Message {
    pub fn to_bytes(&self) -> Vec<u8> {
        self.in_envelope(None)
    }

    fn in_envelope(&self, beacon: Option<Option<Beacon>>) -> Vec<u8> {
        let body = codec::encode(self).into();
        codec::encode(&Envelope { protocol: PROTOCOL_VERSION, beacon, body })
    }
}

pub fn beacon_bytes(beacon: Option<Beacon>, is_private: bool) -> Vec<u8> {
    Message::Beacon { is_private }.in_envelope(Some(beacon))
}
