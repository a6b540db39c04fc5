#![allow(dead_code, unused_imports)]
mod bots;
mod codec;
mod identity;
mod rules;
mod table;
