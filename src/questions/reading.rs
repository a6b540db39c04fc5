//! How a table is read: what the importer proposes, what the user has settled, and what is unclear.

/// What a column holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Question,
    /// Beside choices, it is the key that names one of them.
    Answer,
    Wrong,
    Choice,
    Also,
    Explanation,
    Seconds,
    /// Whether it is multiple choice, a fill-in or something else.
    Kind,
    Picture,
    /// "yes" or "no", or the answer's place among the choices where their order matters.
    NeedsChoices,
    Ignored,
}

/// How the right choice is named.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Number,
    FromZero,
    Letter,
    Text,
    /// By a star or another mark on it, and not in a column.
    Star,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Quotes {
    /// They enclose a cell, which may then hold separators and line breaks.
    Enclose,
    Text,
}

impl Role {
    pub const ALL: [Self; 11] = [
        Self::Question,
        Self::Answer,
        Self::Wrong,
        Self::Choice,
        Self::Also,
        Self::Explanation,
        Self::Seconds,
        Self::Kind,
        Self::Picture,
        Self::NeedsChoices,
        Self::Ignored,
    ];
}

impl Key {
    pub const ALL: [Self; 5] = [Self::Number, Self::Letter, Self::Text, Self::FromZero, Self::Star];
}

#[derive(Debug, Clone, PartialEq)]
pub struct Reading {
    /// None where the file has cells of its own, as a workbook does.
    pub separator: Option<String>,
    /// The header's line.
    pub header: Option<usize>,
    pub roles: Vec<Role>,
    /// None where there are no choices.
    pub key: Option<Key>,
    /// The first row after the header.
    pub example: Vec<String>,
}

/// What is None here is left to the importer.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Choices {
    pub separator: Option<String>,
    /// In place of the line break.
    pub row_separator: Option<String>,
    pub quotes: Option<Quotes>,
    /// The header's line, or 0 if there is none.
    pub header: Option<usize>,
    pub roles: Option<Vec<Role>>,
    pub key: Option<Key>,
    /// For flash cards: the back becomes the question.
    pub swap_sides: bool,
    /// However many rows do not fit.
    pub skip_misfits: bool,
}

/// Lines and columns count from 1.
#[derive(Debug, Clone, PartialEq)]
pub enum Doubt {
    Separator([String; 2]),
    OpenQuote {
        line: usize,
    },
    /// What it encloses looks like rows.
    QuotedRows {
        line: usize,
    },
    /// Neither the header nor the cells say what it holds.
    Column {
        column: usize,
    },
    /// The header has none with this role.
    NoColumn {
        role: Role,
        line: usize,
    },
    Key([Key; 2]),
    Misfits {
        count: usize,
        first_line: usize,
    },
    /// That many answers are too long, and would fit as questions.
    Sides {
        count: usize,
    },
}
