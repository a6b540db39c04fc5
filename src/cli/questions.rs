use std::path::{Path, PathBuf};

use clap::Subcommand;
use serde_json::json;

use super::{CliResult, board, parse_label, say, say_json, warn};
use crate::{
    library::{self, sets},
    questions::{Import, export},
    rules::bluff::Question,
    store::Home,
    table::Title,
    text::{self, Explain, t},
};

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Read CSV, TSV, xlsx, ods, Anki, Quizlet, GIFT, Aiken, Moodle XML or Open Trivia DB JSON
    Import {
        file: PathBuf,
        /// A set of this title is replaced [default: the file's name]
        #[arg(long, value_parser = parse_label::<64>)]
        title: Option<Title>,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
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
    },
    /// Delete a set
    Remove { set: String },
}

pub fn run(home: &Home, command: &Command) -> CliResult {
    match command {
        Command::Import { file, title, json } => {
            import(home, file, title.clone().unwrap_or_else(|| library::title_of(file)), *json)
        }
        Command::List { json } => list(home, *json),
        Command::Export { set, file } => {
            board::export(file.as_deref(), &export::set(&sets::load(home, set)?.questions))
        }
        Command::Remove { set } => {
            sets::remove(home, set)?;
            say(&t!("set-removed", title = set.as_str()))
        }
    }
}

fn import(home: &Home, file: &Path, title: Title, as_json: bool) -> CliResult {
    #[derive(serde::Serialize)]
    struct Report<'a> {
        set: &'a Title,
        questions: &'a [Question],
        skipped: Vec<serde_json::Value>,
    }

    let Import { questions, skipped } = sets::read_file(file)?;
    sets::save(home, &title, &questions)?;
    text::unshowable_warning(&questions).iter().for_each(|warning| warn(warning));
    if as_json {
        let skipped = skipped.iter().map(|skipped| json!({ "line": skipped.line, "reason": text::variant("reason", skipped.reason) }));
        return say_json(&Report {
            set: &title,
            questions: &questions,
            skipped: skipped.collect(),
        });
    }
    skipped.iter().try_for_each(|skipped| say(&skipped.explain()))?;
    let count = t!("question-count", count = questions.len());
    say(&t!("import-done", title = title.to_string(), questions = count, skipped = skipped.len()))
}

fn list(home: &Home, as_json: bool) -> CliResult {
    let sets = sets::list(home)?;
    if as_json {
        let rows = sets.iter().map(|set| json!({ "set": set.title, "questions": set.questions, "built_in": set.language.is_some() }));
        return say_json(&json!({ "sets": rows.collect::<Vec<_>>() }));
    }
    sets.iter().try_for_each(|set| {
        let origin = set.language.map(|_| format!(" · {}", t!("set-built-in"))).unwrap_or_default();
        say(&format!("{} · {}{origin}", set.title, t!("question-count", count = set.questions)))
    })
}

pub fn profiles(home: &Home, as_json: bool) -> CliResult {
    let profiles = home.database()?.profiles()?;
    if as_json {
        let rows = profiles.iter().map(|profile| json!({ "name": profile.name, "experience": profile.experience, "level": profile.level() }));
        return say_json(&json!({ "profiles": rows.collect::<Vec<_>>() }));
    }
    if profiles.is_empty() {
        return say(&t!("profiles-none"));
    }
    profiles.iter().try_for_each(|profile| {
        say(&format!(
            "{}: {}",
            profile.name,
            t!("profile-line", level = profile.level(), experience = profile.experience)
        ))
    })
}
