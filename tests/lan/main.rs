//! Real processes on a private network: meeting, playing, and surviving.

#![cfg(target_os = "linux")]

mod meeting;
#[path = "../support/mod.rs"]
mod support;
mod surviving;
