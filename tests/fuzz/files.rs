//! Feeds the question importers with changed files. Nothing may panic, and whatever is read must
//! export to CSV that reads as the same questions.

#![no_main]
#![allow(dead_code, unused_imports)]

#[path = "../../src/codec.rs"]
mod codec;
#[path = "../../src/questions/mod.rs"]
mod questions;
#[path = "../../src/rules/mod.rs"]
mod rules;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Ok(import) = questions::read(file) {
        let again = questions::read(questions::export::set(&import.questions).as_bytes());
        assert_eq!(again.map(|again| again.questions), Ok(import.questions));
    }
});
