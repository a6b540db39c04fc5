//! The real table code on a virtual clock and a virtual network.

mod cheats;
mod content;
mod decoders;
mod faults;
mod guards;
mod lobby;
mod matches;
mod observer;
mod race;
mod sealed;
mod tamper;
mod world;
