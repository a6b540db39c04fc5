//! Real windows under Xvfb, driven with mouse and keyboard.

#![cfg(target_os = "linux")]

mod choices;
mod class;
mod desktop;
mod evening;
mod graphics;
mod guests;
mod habits;
mod laptop;
mod magic;
mod mishaps;
mod outside_bots;
mod phones;
mod playing;
mod rehearsal;
mod sound;
#[path = "../support/mod.rs"]
mod support;
mod television;
mod tour;
mod wine;
