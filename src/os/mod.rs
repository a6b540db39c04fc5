//! What the program asks of the operating system, besides files, sockets and a window.

mod awake;
#[cfg(feature = "window")]
pub mod file_dialog;
mod signals;

pub use self::{awake::StayAwake, signals::EndSignals};
