//! Reads the question files that people already have, and writes CSV. It touches no disk.
//!
//! [`propose`] tells the format by the content. Each format turns its entries into drafts, and
//! `collector` decides for all of them alike which are usable. A table can be read in several ways:
//! `reading` has the one that was taken as a value, and what is in doubt about it.

mod anki;
mod blocks;
mod card;
mod choice_lines;
mod choices;
mod cloze;
mod collector;
mod columns;
mod delimited;
mod entry;
pub mod export;
mod flags;
mod flaws;
mod formula;
mod garbled;
mod gift;
mod header;
mod headings;
mod json;
mod key_cells;
mod keys;
mod labelled;
mod labels;
mod lending;
mod lettered;
mod lettering;
mod lines;
mod lists;
mod markdown;
mod marks;
mod markup;
mod moodle;
mod notes;
mod obsidian;
mod outcomes;
mod parted;
mod proof;
mod reading;
mod reshaping;
mod rows;
mod sample;
mod separators;
mod shorthand;
mod signs;
mod split;
mod stacked;
mod table;
mod tall;
mod tidying;
mod translations;
mod unwrapping;
mod witness;
mod words;
mod workbook;
mod xml;

#[cfg(test)]
mod tests;

use std::io::Cursor;

use serde::{Deserialize, Serialize};
use zip::ZipArchive;

use self::collector::Collector;
pub use self::{
    choices::speaks_of_its_choices,
    entry::checked,
    flaws::Flaw,
    reading::{Choices, Doubt, Key, Quotes, Reading, Role},
};
use crate::{plain_text, rules::bluff::Question};

pub const MAX_FILE_BYTES: u64 = 20 << 20;
pub const MAX_QUESTIONS: usize = 50_000;
/// Of a table: the most questions, and as many rows that are skipped.
const MAX_ROWS: usize = 2 * MAX_QUESTIONS;
/// The most questions, with three wrong answers each, unpack to about 45 MB.
const MAX_UNPACKED_BYTES: u64 = 80 << 20;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Import {
    pub questions: Vec<Question>,
    pub skipped: Vec<Skipped>,
    /// None unless the file is a table.
    pub reading: Option<Reading>,
    /// While there is one, nothing may be saved.
    pub doubts: Vec<Doubt>,
    pub warnings: Vec<Warning>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Skipped {
    /// From 1. In a workbook the row, and in an Anki deck the note.
    pub line: usize,
    pub reason: Reason,
    /// What stood there, as far as it could be told apart: the question, the answer, and more.
    pub texts: Vec<String>,
}

/// Stored by name, with the rows that are yet to be mended.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    /// Only in rows that an earlier release has skipped.
    TrueOrFalse,
    Essay,
    Matching,
    SeveralRight,
    NoneRight,
    OneChoice,
    Range,
    OtherKind,
    Repeated,
    OtherAnswer,
    EmptySide,
    LongQuestion,
    LongAnswer,
    NeedsPicture,
    NeedsSound,
    NeedsMask,
    NeedsChoices,
    Garbled,
    Formula,
    ExtraCells,
    OneCell,
    /// The line after it has no separator.
    Continued,
    AboveHeader,
    /// The first row of a further sheet that has no header.
    OtherSheet,
    Malformed,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Warning {
    MayBeHeader {
        line: usize,
    },
    /// That many answers are too long for bluffing, and would fit as questions.
    WouldFitSwapped {
        count: usize,
    },
    /// That many cards have got their choices from other cards.
    Borrowed {
        count: usize,
    },
    Flawed {
        flaw: Flaw,
        count: usize,
        first_line: usize,
    },
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Format {
    Json,
    Xml,
    Archive,
    Workbook,
    Deck,
}

#[derive(Debug, Clone, PartialEq)]
pub enum ImportError {
    TooManyQuestions,
    UnpacksTooLarge,
    NotText,
    /// With the first word whose accents are lost.
    Garbled(String),
    OldOrLockedWorkbook,
    Damaged {
        format: Format,
        line: Option<usize>,
    },
    /// Sound JSON or XML, of another program than the one that we know.
    Foreign(Format),
    MarkdownWithoutTable,
    InDoubt(Doubt),
    /// With the first entry that was skipped.
    NothingUsable(Option<Skipped>),
}

type Result<T = (), E = ImportError> = std::result::Result<T, E>;

/// What may be saved.
pub fn read(bytes: &[u8], choices: &Choices) -> Result<Import> {
    let import = propose(bytes, choices)?;
    import.obstacle().map_or(Ok(import), Err)
}

/// The best reading that fits the choices, even if it is in doubt or gives nothing.
pub fn propose(bytes: &[u8], choices: &Choices) -> Result<Import> {
    let mut collector = Collector::new(choices);
    match bytes {
        [b'P', b'K', 3, 4, ..] => {
            let mut archive =
                ZipArchive::new(Cursor::new(bytes)).map_err(damaged(Format::Archive))?;
            match anki::package::fits(&archive) {
                true => anki::package::read(&mut archive, &mut collector)?,
                false => workbook::read(bytes, &mut archive, &mut collector)?,
            }
        }
        [0xd0, 0xcf, 0x11, 0xe0, ..] => return Err(ImportError::OldOrLockedWorkbook),
        _ => read_text(unfenced(&plain_text::decode(bytes)), &mut collector)?,
    }
    Ok(collector.finish())
}

impl Import {
    /// Why it cannot be saved.
    pub fn obstacle(&self) -> Option<ImportError> {
        let nothing = || ImportError::NothingUsable(self.skipped.first().cloned());
        self.doubts
            .first()
            .cloned()
            .map(ImportError::InDoubt)
            .or(self.questions.is_empty().then(nothing))
    }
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
        _ if json::fits(text) => json::read,
        _ if let Some(text) = stacked::unrolled(text) => return read_text(&text, collector),
        _ if anki::fits(text) => anki::read,
        _ if obsidian::is_tagged(text) => obsidian::read,
        _ if separators::of_header(text).is_some_and(|it| it != "|") => delimited::read,
        _ if markdown::has_table(text)
            && !lettered::fits(text)
            && !is_notes_around_tables(text) =>
        {
            markdown::read
        }
        _ if separators::of_header(text).is_some() => delimited::read,
        _ if parted::fits(text) => parted::read,
        _ if lettered::fits(text) => lettered::read,
        _ if gift::fits(text) => gift::read,
        _ if labelled::fits(text) => labelled::read,
        _ if let Some(text) = labelled::with_colons(text) => return read_text(&text, collector),
        _ if obsidian::fits(text) => obsidian::read,
        _ if stacked::fits(text) => stacked::read,
        _ if notes::fits(text) => notes::read,
        _ if markdown::is_document(text) => return Err(ImportError::MarkdownWithoutTable),
        _ => delimited::read,
    };
    // A set that was saved with such words must still come back from its export.
    if let Some(word) = garbled::first_word(text).filter(|_| !export::is_ours(text)) {
        return Err(ImportError::Garbled(word.chars().take(40).collect()));
    }
    read(text, collector)
}

/// Notes may have a table in an answer, or a table of contents.
fn is_notes_around_tables(text: &str) -> bool {
    let in_tables: usize = text.lines().filter(|line| line.contains('|')).map(str::len).sum();
    in_tables * 2 < text.len()
        && separators::of_header(text).is_none()
        && (labelled::fits(text) || notes::fits(text))
}

/// What a parser says is of no use to a lecturer.
fn damaged<E>(format: Format) -> impl Fn(E) -> ImportError {
    move |_| ImportError::Damaged { format, line: None }
}

/// The line of each of a rising series of offsets, in one pass over the text.
fn line_finder(text: &str) -> impl FnMut(usize) -> usize {
    let (mut line, mut seen) = (1, 0);
    move |offset| {
        line += text[std::mem::replace(&mut seen, offset)..offset].matches('\n').count();
        line
    }
}
