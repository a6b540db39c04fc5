//! The signed record of a match, and the state that follows from it. Everything here is the same
//! on every peer, and can be checked by anyone who has the file.

pub mod audit;
mod chain;
mod charter;
pub mod dice;
pub mod file;
mod ledger;
mod round;
pub mod seal;

pub use self::{
    chain::Chain,
    charter::{Charter, CharterError, Founder, Newcomer, SeatPlan, SignedCharter, ValidCharter},
    ledger::{Duty, Ledger, MAX_ACTION_BYTES, RoundReport},
    round::{
        Act, ClosedRound, ClosingNotice, Entry, FinishWord, Proof, Quorum, RoundBase, RoundFault,
        Signed, Step, Vote,
    },
};
