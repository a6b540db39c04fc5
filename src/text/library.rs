//! What is wrong with a board or a question file, in the reader's language.

use super::{Explain, elided, list, lookup, number, t, variant};
use crate::{
    library::LibraryError,
    questions::{Doubt, ImportError, MAX_QUESTIONS, Skipped, Warning},
    rules::{bluff::Question, sold::BoardFault},
};

fn at_line(line: usize, cause: String) -> String {
    t!("at-line", line = line.to_string(), cause = cause)
}

impl Explain for LibraryError {
    fn explain(&self) -> String {
        match self {
            Self::Store(error) => error.explain(),
            Self::Board(path, error) => {
                format!("{}: {}", path.display(), at_line(error.line, error.fault.explain()))
            }
            Self::Import(path, error) => format!("{}: {}", path.display(), error.explain()),
            Self::NoSuchSet { title, known } => {
                t!("error-no-set", title = format!("{title:?}"), known = list(known))
            }
            Self::TitleTaken(title) => t!("error-title-taken", title = title.to_string()),
            Self::EmptySet(title) => t!("error-empty-set", title = title.to_string()),
            Self::SetIsFull => t!("error-set-full", most = number(MAX_QUESTIONS as i64)),
            Self::BuiltIn(title) => t!("error-built-in", title = title.to_string()),
        }
    }
}

impl Explain for BoardFault {
    fn explain(&self) -> String {
        match self {
            Self::Syntax(message) => super::toml::in_plain_words(message),
            Self::Newer => t!("error-newer"),
            Self::Missing(key) => t!("board-missing", key = *key),
            Self::Needless(key) => t!("board-needless", key = *key),
            Self::Number { found, allowed } => {
                t!(
                    "board-number",
                    found = found.to_string(),
                    least = number(*allowed.start()),
                    most = number(*allowed.end())
                )
            }
            Self::Count { things, found, allowed } => {
                let things = lookup(&format!("board-count-{things}")).unwrap_or_default();
                let allowed = match (allowed.start(), allowed.end()) {
                    (least, most) if least == most => least.to_string(),
                    (least, most) => format!("{least}–{most}"),
                };
                t!("board-count", things = things, found = found.to_string(), allowed = allowed)
            }
            Self::Text(most) => t!("board-text", most = *most),
            Self::Layout(field) => t!("board-layout", field = *field),
            Self::Endless => t!("board-endless"),
        }
    }
}

impl Explain for Skipped {
    fn explain(&self) -> String {
        let why = at_line(self.line, variant("reason", self.reason));
        match skipped_text(self) {
            text if text.is_empty() => why,
            text => t!("import-skipped-text", why = why, text = elided(&text, 100)),
        }
    }
}

pub fn skipped_text(skipped: &Skipped) -> String {
    Vec::from_iter(skipped.texts.iter().map(String::as_str).filter(|text| !text.is_empty()))
        .join(" | ")
}

impl Explain for ImportError {
    fn explain(&self) -> String {
        match self {
            Self::TooManyQuestions => t!("import-too-many", most = number(MAX_QUESTIONS as i64)),
            Self::UnpacksTooLarge => t!("import-unpacks"),
            Self::NotText => t!("import-not-text"),
            Self::Garbled(word) => t!("import-garbled", word = word.replace(char::is_control, "?")),
            Self::OldOrLockedWorkbook => t!("import-old-workbook"),
            Self::Damaged { format, line: None } => variant("import-damaged", format),
            Self::Damaged { format, line: Some(line) } => {
                at_line(*line, variant("import-damaged", format))
            }
            Self::Foreign(format) => variant("import-foreign", format),
            Self::MarkdownWithoutTable => t!("import-markdown"),
            // Only the command line stops at a doubt.
            Self::InDoubt(doubt) => format!("{}; {}", doubt.explain(), flag_for(doubt)),
            Self::NothingUsable(None) => t!("import-nothing"),
            Self::NothingUsable(Some(first)) => {
                format!("{} ({})", t!("import-nothing"), first.explain())
            }
        }
    }
}

pub fn separator_name(separator: &str) -> String {
    if separator == "\t" {
        t!("separator-tab")
    } else {
        t!("quoted", text = separator.escape_debug().to_string())
    }
}

impl Explain for Doubt {
    fn explain(&self) -> String {
        match self {
            Self::Separator([one, other]) => {
                t!("doubt-separator", one = separator_name(one), other = separator_name(other))
            }
            Self::OpenQuote { line } => at_line(*line, t!("doubt-open-quote")),
            Self::QuotedRows { line } => at_line(*line, t!("doubt-quoted-rows")),
            Self::Column { column } => t!("doubt-column", column = *column),
            Self::NoColumn { role, line } => {
                at_line(*line, t!("doubt-no-column", role = variant("role", role)))
            }
            Self::Key([one, other]) => {
                t!("doubt-key", one = variant("key-by", one), other = variant("key-by", other))
            }
            Self::Misfits { count, first_line } => {
                t!("doubt-misfits", count = *count, line = first_line.to_string())
            }
            Self::Sides { count } => t!("doubt-sides", count = *count),
        }
    }
}

fn flag_for(doubt: &Doubt) -> String {
    match doubt {
        Doubt::Separator(_) => t!("flag-separator"),
        Doubt::OpenQuote { .. } | Doubt::QuotedRows { .. } => t!("flag-quotes"),
        Doubt::Column { .. } | Doubt::NoColumn { .. } => t!("flag-columns"),
        Doubt::Key(_) => t!("flag-key"),
        Doubt::Misfits { .. } => t!("flag-misfits"),
        Doubt::Sides { .. } => t!("flag-sides"),
    }
}

impl Explain for Warning {
    fn explain(&self) -> String {
        match *self {
            Self::MayBeHeader { line } => t!("warning-header", line = line.to_string()),
            Self::WouldFitSwapped { count } => t!("warning-swap", count = count),
            Self::Borrowed { count } => t!("warning-borrowed", count = count),
            Self::Flawed { flaw, count, first_line } => t!(
                "warning-flaw",
                count = count,
                line = first_line.to_string(),
                flaw = variant("flaw", flaw)
            ),
        }
    }
}

/// By their numbers, since the characters themselves are what cannot be shown.
pub fn unshowable_warning(questions: &[Question]) -> Option<String> {
    let (lacking, first) = super::letters::unshowable(questions)?;
    let examples =
        Vec::from_iter(lacking.iter().take(4).map(|&c| format!("U+{:04X}", u32::from(c))));
    Some(t!(
        "import-unshowable",
        count = lacking.len(),
        examples = examples.join(", "),
        first = (first + 1).to_string()
    ))
}
