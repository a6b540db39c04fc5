//! For this project's own tests, benchmarks and fuzzers. Nothing here is promised: any of it may
//! change or go in any release.

#[cfg(feature = "window")]
pub use crate::ui::synth;
pub use crate::{
    bots::{
        Playable,
        magic::Apprentice,
        sold::{Temper, decide_with},
    },
    codec::{MAX_BYTES, decode, encode},
    identity::Identity,
    net::{Introduction, NetEvent, Network, Streams, Wishes},
    questions::{Choices, export::set as export_questions, read as read_questions},
    rules::{
        Awaiting, Chance, EncodedAction, Game, Level, RULEBOOKS, Seat, index::Index,
        settings::Settings, settlers, sold,
    },
};

pub mod table {
    pub use crate::table::{
        Command, History, LobbyCommand, Loss, MatchCommand, MatchId, Moment, Name, OpenPrompt,
        Output, OwnFile, Party, Player, Setup, Table, TableName,
        record::{
            Act,
            audit::audit,
            file::{Reader, Record, in_pieces},
        },
        wire::PROTOCOL_VERSION,
    };
}
