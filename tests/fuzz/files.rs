//! Feeds the question importers with changed files. Nothing may panic, and whatever is read must
//! export to CSV that reads as the same questions.

#![no_main]

use tafelrunde::internals::{Choices, export_questions, read_questions};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Ok(import) = read_questions(file, &Choices::default()) {
        let again = read_questions(
            export_questions(&import.questions, b';').as_bytes(),
            &Choices::default(),
        );
        assert_eq!(again.map(|again| again.questions), Ok(import.questions));
    }
});
