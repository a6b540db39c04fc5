//! Reads the question files that people already have, and writes CSV. It touches no disk.
//!
//! [`read`] tells the format by the content. Each format turns its entries into drafts, and
//! `collector` decides for all of them alike which are usable.

mod aiken;
mod anki;
mod collector;
mod columns;
mod delimited;
pub mod export;
mod gift;
mod markup;
mod moodle;
mod trivia;
mod workbook;

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use ab_glyph::{Font, FontRef};

use self::collector::Collector;
use crate::{codec, rules::bluff::Question};

pub const MAX_FILE_BYTES: u64 = 20 << 20;
pub const MAX_QUESTIONS: usize = 50_000;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Import {
    pub questions: Vec<Question>,
    pub skipped: Vec<Skipped>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Skipped {
    /// From 1. In a workbook, the row.
    pub line: usize,
    pub reason: Reason,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Reason {
    TrueOrFalse,
    Essay,
    Matching,
    SeveralRight,
    NoneRight,
    Range,
    OtherKind,
    Repeated,
    EmptySide,
    TooLong,
    NeedsPicture,
    ExtraCells,
    AboveHeader,
    /// The first row of a further sheet that has no header.
    OtherSheet,
    Malformed,
}

#[derive(Debug, Clone, PartialEq)]
pub enum ImportError {
    TooManyQuestions,
    UnpacksTooLarge,
    NotText,
    OldOrLockedWorkbook,
    /// What the parser of its format said.
    Unreadable(String),
    BrokenQuotes {
        line: usize,
    },
    AmbiguousSeparator,
    /// It has no header, and this column, from 1, does not look like wrong answers.
    AmbiguousColumn {
        column: usize,
    },
    NoQuestionColumn {
        line: usize,
    },
    NoAnswerColumn {
        line: usize,
    },
    /// With the first entry that was skipped.
    NothingUsable(Option<Skipped>),
}

type Result<T = ()> = std::result::Result<T, ImportError>;

pub fn read(bytes: &[u8]) -> Result<Import> {
    let mut collector = Collector::default();
    match bytes {
        [b'P', b'K', 3, 4, ..] => workbook::read(bytes, &mut collector)?,
        [0xd0, 0xcf, 0x11, 0xe0, ..] => return Err(ImportError::OldOrLockedWorkbook),
        _ => read_text(unfenced(&codec::decode_text(bytes)), &mut collector)?,
    }
    collector.finish()
}

/// Text that was copied from a chat often still has its Markdown fence.
fn unfenced(text: &str) -> &str {
    let inside = || text.strip_prefix("```")?.trim_end().strip_suffix("```");
    // The opening line's break stays, so that the line numbers hold.
    inside().and_then(|inside| inside.get(inside.find('\n')?..)).unwrap_or(text)
}

fn read_text(text: &str, collector: &mut Collector) -> Result {
    let read = match text {
        _ if text.contains('\0') || text.starts_with("%PDF") => return Err(ImportError::NotText),
        _ if text.starts_with(r"{\rtf") => return Err(ImportError::NotText),
        _ if moodle::fits(text) => moodle::read,
        _ if trivia::fits(text) => trivia::read,
        _ if anki::fits(text) => anki::read,
        _ if aiken::fits(text) => aiken::read,
        _ if gift::fits(text) && !delimited::has_header(text) => gift::read,
        _ => delimited::read,
    };
    read(text, collector)
}

fn unreadable(error: impl ToString) -> ImportError {
    ImportError::Unreadable(error.to_string().replace(crate::rules::is_control, " "))
}

/// The line of each of a rising series of offsets, in one pass over the text.
fn line_finder(text: &str) -> impl FnMut(usize) -> usize {
    let (mut line, mut seen) = (1, 0);
    move |offset| {
        line += text[std::mem::replace(&mut seen, offset)..offset].matches('\n').count();
        line
    }
}

/// The characters that the window has no letter for. Answers are shown in capitals.
pub fn unshowable(questions: &[Question]) -> BTreeSet<char> {
    let font = FontRef::try_from_slice(ttf_noto_sans::BOLD).expect("the font is built in");
    let shown = questions.iter().flat_map(|question| {
        let answers =
            question.wrong.iter().chain([&question.answer]).flat_map(|answer| answer.chars());
        answers.flat_map(char::to_uppercase).chain(question.question.chars())
    });
    shown.filter(|&c| !c.is_ascii() && font.glyph_id(c).0 == 0).collect()
}
