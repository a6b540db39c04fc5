//! Bluff on phones. A phone is no peer, but a player at this computer, through a web page.
//!
//! The `room` is all the logic, with no I/O. The `server` speaks HTTP, and the `host` joins the two
//! to a peer, and through the `scribe` to the disk.

mod host;
mod link;
mod room;
mod scribe;
mod server;
mod shared;

pub use self::{
    host::{Host, PhonesError, Purpose, Serving},
    link::Link,
    room::{ClassRules, MAX_PHONES, Order, Overview, Student, Team},
};
