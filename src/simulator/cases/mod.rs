mod cheats;
mod content;
mod decoders;
mod guards;
mod lobby;
mod matches;
mod sealed;
mod versions;

use super::{network, race, tamper, world};
