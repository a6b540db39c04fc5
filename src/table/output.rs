//! What the table asks of the world.

use std::{
    collections::{BTreeSet, VecDeque},
    sync::Arc,
};

use super::{
    ChatLine, Digest, MatchId, RoundNumber, TableId,
    record::{RoundReport, ValidCharter},
    wire::Message,
};
use crate::{
    identity::PeerKey,
    rules::{Seat, SeatSet},
};

/// Outputs are carried out in order, and a record must be on disk before anything after it is
/// sent or shown. The one exception is [`Output::Closing`].
#[derive(Debug)]
pub enum Output {
    /// Bytes to append to the match's file.
    Record(MatchId, Vec<u8>),
    /// The record of a closed round. It may wait in memory until something other than rounds is sent
    /// or shown, and so share the next step's write. One that a crash loses has had no effect on
    /// anybody else, and the round is closed again from its steps.
    Closing(MatchId, Vec<u8>),
    Send(Audience, Arc<[u8]>),
    /// To be answered by [`Table::handle_stored_rounds`](super::Table::handle_stored_rounds).
    ReadRounds(RoundsWanted),
    /// The charter that we are about to sign, as the bytes of a file. With it a peer that is
    /// killed before the match begins knows what to ask for.
    Signing(MatchId, Vec<u8>),
    /// From now until [`Output::Recovered`], the match's file is not all that we have signed. That
    /// must be known after a restart too.
    Recovering(MatchId),
    Recovered(MatchId),
    /// If there is an archived file of this match, to be answered by
    /// [`Table::handle_archived_file`](super::Table::handle_archived_file).
    ReadArchived(MatchId),
    /// Whether we have ended the match as a branch, and have yet to meet those whom it left behind.
    /// That must be known after a restart too.
    Branched(MatchId, bool),
    /// The match cannot be rejoined any more.
    Archive(MatchId),
    News(News),
}

/// Closed rounds that a peer lacks.
#[derive(Debug, Clone, Copy)]
pub struct RoundsWanted {
    pub match_id: MatchId,
    /// Where to begin reading the match's file.
    pub offset: u64,
    pub(super) by: PeerKey,
    /// As far as we can tell without the file.
    pub(super) first: RoundNumber,
    pub(super) their_round: RoundNumber,
    pub(super) their_history: Digest,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Audience {
    /// Every peer to which there is a link.
    Everyone,
    Peers(Vec<PeerKey>),
}

/// Says to whom the table needs links.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Interest {
    /// The one that our beacon tells of.
    pub table: Option<TableId>,
    /// We are the one at that table who tells everyone that listens.
    pub is_herald: bool,
    /// We keep a list of the tables.
    pub listens: bool,
    pub company: BTreeSet<PeerKey>,
    /// We have a question for these, whenever they turn up.
    pub looks_for: BTreeSet<PeerKey>,
    /// We have a question that any program might answer.
    pub searches: bool,
}

#[derive(Debug)]
pub enum News {
    LeftLobby(LobbyExit),
    Started {
        charter: Arc<ValidCharter>,
        own_seats: SeatSet,
        /// The last round that had closed before a rejoin.
        closed: RoundNumber,
        /// The rounds up to that, if they were asked for.
        history: Vec<RoundReport>,
    },
    /// A newcomer has taken a seat, or the round that seated it did not stand.
    Seating {
        charter: Arc<ValidCharter>,
        own_seats: SeatSet,
    },
    Round(RoundReport),
    /// The last round that was reported did not stand.
    TookBack,
    /// An action that was handed in for that seat has been dropped.
    Refused {
        seat: Seat,
        why: ActRefusal,
    },
    Chat(Seat, ChatLine),
    Ended(Ending),
    /// These players have gone on without us, as we have without them. It may be a past match.
    Split {
        charter: Arc<ValidCharter>,
        seats: SeatSet,
    },
    /// We have no usable file of the match, and nobody has sent us its charter.
    MatchNotFound(MatchId),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ActRefusal {
    /// Its prompt has passed or has been answered, or the match takes no answers just now.
    NotOpen,
    /// By the rules, or by the limit of its size.
    NotAllowed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LobbyExit {
    Gone,
    Full,
    Removed,
    TurnedAway,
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
    /// The beacon or the lobby may have changed. Both are worked out anew, without waiting for the
    /// next beat.
    pub beacon_is_stale: bool,
}

impl Outbox {
    pub fn send(&mut self, to: impl IntoIterator<Item = PeerKey>, message: &Message) {
        let peers: Vec<_> = to.into_iter().collect();
        if !peers.is_empty() {
            self.outputs.push_back(Output::Send(Audience::Peers(peers), message.to_bytes().into()));
        }
    }

    pub fn send_to_all(&mut self, bytes: &[u8]) {
        self.outputs.push_back(Output::Send(Audience::Everyone, bytes.into()));
    }

    pub fn tell(&mut self, news: News) {
        self.outputs.push_back(Output::News(news));
    }
}
