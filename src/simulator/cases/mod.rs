mod cheats;
mod content;
mod decoders;
mod guards;
mod lobby;
mod matches;
mod sealed;
mod storage;
mod threads;
mod versions;

use super::{computer, network, race, tamper, world};
