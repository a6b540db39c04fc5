//! The real worker, on computers whose disk, network and clock are simulated.
//!
//! `cases` are named situations, and `faults` plays seeded matches under every fault at once. In
//! both, the `observer` fails the test at the first broken promise.

mod cases;
mod computer;
mod faults;
mod network;
mod observer;
mod peer;
mod race;
mod tamper;
mod world;

pub use self::{race::GAMES, world::setup_that_panics};
