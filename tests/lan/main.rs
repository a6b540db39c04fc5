//! Real processes on a private network: meeting, playing, and surviving.

#![cfg(target_os = "linux")]

mod games;
mod meeting;
mod networks;
mod released;
mod storage;
mod stranger;
#[path = "../support/mod.rs"]
mod support;
mod surviving;
