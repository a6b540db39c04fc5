//! What is wrong with a board or a question file, in the reader's language.

use super::{Explain, list, lookup, number, t, variant};
use crate::{
    library::LibraryError,
    questions::{self, ImportError, MAX_QUESTIONS, Skipped},
    rules::{bluff::Question, is_control, sold::BoardFault},
};

impl Explain for LibraryError {
    fn explain(&self) -> String {
        match self {
            Self::Store(error) => error.explain(),
            Self::Board(path, error) => {
                format!(
                    "{}: {}",
                    path.display(),
                    t!("at-line", line = error.line.to_string(), cause = error.fault.explain())
                )
            }
            Self::Import(path, error) => format!("{}: {}", path.display(), error.explain()),
            Self::NoSuchSet { title, known } => {
                t!("error-no-set", title = format!("{title:?}"), known = list(known))
            }
            Self::BuiltIn(title) => t!("error-built-in", title = title.to_string()),
        }
    }
}

impl Explain for BoardFault {
    fn explain(&self) -> String {
        match self {
            Self::Syntax(message) => message.replace(is_control, " "),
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
        t!("at-line", line = self.line.to_string(), cause = variant("reason", self.reason))
    }
}

impl Explain for ImportError {
    fn explain(&self) -> String {
        match self {
            Self::TooManyQuestions => t!("import-too-many", most = number(MAX_QUESTIONS as i64)),
            Self::UnpacksTooLarge => t!("import-unpacks"),
            Self::NotText => t!("import-not-text"),
            Self::OldOrLockedWorkbook => t!("import-old-workbook"),
            Self::Unreadable(cause) => t!("error-damaged", cause = cause.as_str()),
            Self::BrokenQuotes { line } => {
                t!("at-line", line = line.to_string(), cause = t!("import-quotes"))
            }
            Self::AmbiguousSeparator => t!("import-separator"),
            Self::AmbiguousColumn { column } => t!("import-column", column = *column),
            Self::NoQuestionColumn { line } => {
                t!("at-line", line = line.to_string(), cause = t!("import-no-question-column"))
            }
            Self::NoAnswerColumn { line } => {
                t!("at-line", line = line.to_string(), cause = t!("import-no-answer-column"))
            }
            Self::NothingUsable(None) => t!("import-nothing"),
            Self::NothingUsable(Some(first)) => {
                format!("{} ({})", t!("import-nothing"), first.explain())
            }
        }
    }
}

/// By their numbers, since the characters themselves are what cannot be shown.
pub fn unshowable_warning(questions: &[Question]) -> Option<String> {
    let lacking = questions::unshowable(questions);
    let examples: Vec<_> =
        lacking.iter().take(4).map(|&c| format!("U+{:04X}", u32::from(c))).collect();
    let affected = questions.iter().find(|question| {
        question
            .wrong
            .iter()
            .chain([&question.question, &question.answer])
            .any(|text| text.contains(|c| lacking.contains(&c)))
    });
    let place = questions.iter().position(|question| Some(question) == affected).unwrap_or(0) + 1;
    (!lacking.is_empty()).then(|| {
        t!(
            "import-unshowable",
            count = lacking.len(),
            examples = examples.join(", "),
            first = place.to_string()
        )
    })
}
