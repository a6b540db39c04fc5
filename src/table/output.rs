//! What the table asks of the world.

use std::{collections::VecDeque, sync::Arc};

use super::{
    ChatLine, Digest, MatchId, RoundNumber,
    record::{RoundReport, ValidCharter, file::Record},
    wire::Message,
};
use crate::{
    identity::PeerKey,
    rules::{Seat, SeatSet},
};

/// Outputs are carried out in order, and a record must be on disk before anything after it is
/// sent or shown.
#[derive(Debug)]
pub enum Output {
    /// Bytes to append to the match's file.
    Record(MatchId, Vec<u8>),
    Send(Audience, Arc<[u8]>),
    /// The match cannot be rejoined any more.
    Archive(MatchId),
    News(News),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    Peers(Vec<PeerKey>),
}

#[derive(Debug)]
pub enum News {
    LeftLobby(LobbyExit),
    /// `history` is the rounds before a rejoin.
    Started {
        charter: Arc<ValidCharter>,
        own_seats: SeatSet,
        history: Vec<RoundReport>,
    },
    Round(RoundReport),
    /// The last round that was reported did not stand.
    TookBack,
    Chat(Seat, ChatLine),
    Ended(Ending),
    /// The table that was to be watched has not answered.
    NobodyToWatch,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LobbyExit {
    Gone,
    Full,
    Removed,
    StartedWithoutUs,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Ending {
    Finished {
        round: RoundNumber,
        state: Digest,
        winners: SeatSet,
    },
    Adjourned,
    /// Peers got different states from the same inputs. `report` is ours, fit for `diff`.
    Desynced {
        round: RoundNumber,
        report: String,
    },
}

#[derive(Debug, Default)]
pub struct Outbox {
    pub outputs: VecDeque<Output>,
    /// Something in the beacon has changed, and should not wait for the next beat.
    pub beacon_is_stale: bool,
}

impl Outbox {
    pub fn send(&mut self, to: impl IntoIterator<Item = PeerKey>, message: &Message) {
        let peers: Vec<_> = to.into_iter().collect();
        if !peers.is_empty() {
            self.outputs.push_back(Output::Send(Audience::Peers(peers), message.to_bytes().into()));
        }
    }

    pub fn record(&mut self, match_id: MatchId, record: &Record) {
        self.outputs.push_back(Output::Record(match_id, record.to_bytes()));
    }

    pub fn tell(&mut self, news: News) {
        self.outputs.push_back(Output::News(news));
    }
}
