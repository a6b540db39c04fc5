//! Real processes on a private network: meeting, playing, and surviving.

#![cfg(target_os = "linux")]

mod barriers;
mod common;
mod games;
mod guests;
mod meeting;
mod neighbours;
mod networks;
mod phones;
mod released;
mod storage;
mod stranger;
#[path = "../support/mod.rs"]
mod support;
mod surviving;
