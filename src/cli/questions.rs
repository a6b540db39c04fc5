use std::{
    fmt::Debug,
    path::{Path, PathBuf},
};

use clap::{Args, Subcommand};
use serde_json::json;

use super::{CliResult, Failure, parse_label, say, say_json, warn, write_out};
use crate::{
    library::{self, LibraryError, sets},
    questions::{Choices, Import, Key, Quotes, Role, Warning, export},
    rules::bluff::Question,
    store::Home,
    table::Title,
    text::{self, Explain, t},
};

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Read CSV, TSV, xlsx, ods, JSON, Markdown, Anki, Quizlet, Obsidian, GIFT, Moodle XML, or text with lettered choices or labelled lines
    Import {
        file: PathBuf,
        /// The set's title [default: the file's name]
        #[arg(long, value_parser = parse_label::<64>)]
        title: Option<Title>,
        /// Replace your set of that title, with its edits
        #[arg(long)]
        replace: bool,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        reading: ReadingFlags,
    },
    /// List the sets
    List {
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Write a set as CSV
    Export {
        set: String,
        /// A new file [default: standard output]
        file: Option<PathBuf>,
        /// Put semicolons between the cells, as a German spreadsheet expects
        #[arg(long)]
        semicolons: bool,
    },
    /// Delete a set
    Remove { set: String },
}

/// What is not given is worked out from the file.
#[derive(Debug, Args)]
#[command(next_help_heading = "How a table is read")]
pub struct ReadingFlags {
    /// What stands between the columns: any text, or "tab"
    #[arg(long, allow_hyphen_values = true, value_parser = parse_separator)]
    separator: Option<String>,
    /// What stands between the rows, if not a line break; \n is one
    #[arg(long, allow_hyphen_values = true, value_parser = parse_separator)]
    row_separator: Option<String>,
    /// Whether quotation marks "enclose" cells, or are "text"
    #[arg(long, value_parser = |word: &str| parse_word(word, &[Quotes::Enclose, Quotes::Text]))]
    quotes: Option<Quotes>,
    /// The header's line, or 0 for none
    #[arg(long, value_name = "LINE")]
    header: Option<usize>,
    /// Each column's role, with commas between: question, answer, wrong, choice, also, explanation, seconds, kind, picture, needs-choices or ignored
    #[arg(long, value_name = "ROLES", value_delimiter = ',', value_parser = |word: &str| parse_word(word, &Role::ALL))]
    columns: Option<Vec<Role>>,
    /// How the right choice is named: number, letter, text, from-zero or star
    #[arg(long, value_parser = |word: &str| parse_word(word, &Key::ALL))]
    key: Option<Key>,
    /// Ask with the backs of flash cards, and answer with their fronts
    #[arg(long)]
    swap_sides: bool,
    /// Save the rest, however many rows do not fit
    #[arg(long)]
    skip_misfits: bool,
}

fn parse_separator(text: &str) -> Result<String, &'static str> {
    match text {
        "" => Err("it is empty"),
        "tab" => Ok("\t".into()),
        _ => Ok(text.replace(r"\t", "\t").replace(r"\n", "\n")),
    }
}

fn parse_word<T: Copy + Debug>(word: &str, all: &[T]) -> Result<T, String> {
    let found = all.iter().find(|value| text::kebab_case(value) == word.trim());
    found.copied().ok_or_else(|| {
        format!("there are: {}", Vec::from_iter(all.iter().map(text::kebab_case)).join(", "))
    })
}

impl ReadingFlags {
    fn choices(&self) -> Choices {
        Choices {
            separator: self.separator.clone(),
            row_separator: self.row_separator.clone(),
            quotes: self.quotes,
            header: self.header,
            roles: self.columns.clone(),
            key: self.key,
            swap_sides: self.swap_sides,
            skip_misfits: self.skip_misfits,
        }
    }
}

pub fn run(home: &Home, command: &Command) -> CliResult {
    match command {
        Command::Import { file, title, replace, json, reading } => {
            let title = title.clone().unwrap_or_else(|| library::title_of(file));
            import(home, file, title, *replace, &reading.choices(), *json)
        }
        Command::List { json } => list(home, *json),
        Command::Export { set, file, semicolons } => {
            let separator = if *semicolons { b';' } else { b',' };
            write_out(file.as_deref(), &export::set(&sets::load(home, set)?.questions, separator))
        }
        Command::Remove { set } => {
            sets::remove(home, set)?;
            say(&t!("set-removed", title = set.as_str()))
        }
    }
}

fn import(
    home: &Home,
    file: &Path,
    title: Title,
    replaces: bool,
    choices: &Choices,
    as_json: bool,
) -> CliResult {
    #[derive(serde::Serialize)]
    struct Report<'a> {
        set: &'a Title,
        questions: &'a [Question],
        skipped: Vec<serde_json::Value>,
        warnings: Vec<String>,
    }

    let Import { questions, skipped, warnings, .. } = sets::read_file(file, choices)?;
    let save = if replaces { sets::replace } else { sets::save };
    save(home, &title, &questions, &skipped).map_err(|error| match error {
        LibraryError::TitleTaken(_) => {
            Failure::Failed(format!("{} {}", error.explain(), t!("flag-title")))
        }
        other => other.into(),
    })?;
    let with_flag = |warning: &Warning| match warning {
        Warning::MayBeHeader { line } => format!("{} (--header {line})", warning.explain()),
        Warning::WouldFitSwapped { .. } => format!("{} (--swap-sides)", warning.explain()),
        Warning::Flawed { .. } | Warning::Borrowed { .. } => warning.explain(),
    };
    let warnings =
        Vec::from_iter(warnings.iter().map(with_flag).chain(text::unshowable_warning(&questions)));
    warnings.iter().for_each(|warning| warn(warning));
    if as_json {
        let skipped = skipped.iter().map(|skipped| {
            json!({
                "line": skipped.line,
                "reason": text::variant("reason", skipped.reason),
                "text": text::skipped_text(skipped),
            })
        });
        return say_json(&Report {
            set: &title,
            questions: &questions,
            skipped: skipped.collect(),
            warnings,
        });
    }
    skipped.iter().try_for_each(|skipped| say(&skipped.explain()))?;
    let count = t!("question-count", count = questions.len());
    say(&t!("import-done", title = title.to_string(), questions = count, skipped = skipped.len()))
}

fn list(home: &Home, as_json: bool) -> CliResult {
    let sets = sets::list(home)?;
    if as_json {
        let rows = sets.iter().map(|set| {
            json!({
                "set": set.title,
                "questions": set.questions,
                "built_in": set.language.is_some(),
            })
        });
        return say_json(&json!({ "sets": rows.collect::<Vec<_>>() }));
    }
    sets.iter().try_for_each(|set| {
        let origin = set.language.map(|_| format!(" · {}", t!("set-built-in"))).unwrap_or_default();
        say(&format!("{} · {}{origin}", set.title, t!("question-count", count = set.questions)))
    })
}
