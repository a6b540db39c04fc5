//! Every word that a person reads comes through here, from the files in `assets/i18n`.

pub mod advice;
pub mod bluff;
mod errors;
mod faults;
pub mod letters;
mod library;
pub mod magic;
mod reader;
mod refusals;
pub mod rules;
pub mod settings;
pub mod settlers;
pub mod sold;
pub mod system;
mod toml;

use std::{
    cell::Cell,
    collections::BTreeMap,
    sync::{
        LazyLock,
        atomic::{AtomicBool, Ordering},
    },
};

use i18n_embed::{
    LanguageLoader,
    fluent::{FluentLanguageLoader, fluent_language_loader},
};
use rust_embed::RustEmbed;
use serde::{Deserialize, Serialize};

pub(crate) use self::reader::tell;
pub use self::{
    errors::{Explain, why_paused},
    library::{separator_name, skipped_text, unshowable_warning},
    reader::{Reader, names},
    refusals::{HasWords, refusal},
};
use crate::{
    rules::SeatSet,
    table::{Compatibility, Listing, Name, record::ValidCharter},
};

/// A message in the current language. The id and the arguments are checked at compile time.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        i18n_embed_fl::fl!($crate::text::loader(), $id $(, $name = ($value))*)
    };
}
pub(crate) use t;

#[derive(RustEmbed)]
#[folder = "assets/i18n"]
struct Files;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    De,
    En,
}

static IS_GERMAN: AtomicBool = AtomicBool::new(false);

thread_local! {
    static SPOKEN_FOR_NOW: Cell<Option<Language>> = const { Cell::new(None) };
}

impl Language {
    pub const ALL: [Self; 2] = [Self::De, Self::En];

    pub fn of_system() -> Self {
        Self::first_known(sys_locale::get_locales())
    }

    pub fn first_known(mut locales: impl Iterator<Item = impl AsRef<str>>) -> Self {
        let known = locales.find_map(|locale| match locale.as_ref().get(..2) {
            Some("de") => Some(Self::De),
            Some("en") => Some(Self::En),
            _ => None,
        });
        known.unwrap_or(Self::En)
    }

    pub fn current() -> Self {
        let selected = if IS_GERMAN.load(Ordering::Relaxed) { Self::De } else { Self::En };
        SPOKEN_FOR_NOW.get().unwrap_or(selected)
    }

    /// Words something for a reader elsewhere, such as a phone, whatever the program's own language is.
    pub fn speaking<R>(self, word: impl FnOnce() -> R) -> R {
        let before = SPOKEN_FOR_NOW.replace(Some(self));
        let worded = word();
        SPOKEN_FOR_NOW.set(before);
        worded
    }

    pub fn select(self) {
        IS_GERMAN.store(self == Self::De, Ordering::Relaxed);
    }

    pub fn code(self) -> &'static str {
        ["de", "en"][self as usize]
    }

    /// The language's name in that language itself.
    pub fn name(self) -> String {
        self.loader().get("language-name")
    }

    /// All messages whose ids begin so, by the rest of their ids.
    pub fn messages(self, prefix: &str) -> BTreeMap<String, String> {
        let loader = self.loader();
        let ids = loader.with_message_iter(&loader.current_language(), |all| {
            Vec::from_iter(all.map(|message| message.id.name.to_owned()))
        });
        ids.iter()
            .filter_map(|id| Some((id.strip_prefix(prefix)?.into(), loader.get(id))))
            .collect()
    }

    fn loader(self) -> &'static FluentLanguageLoader {
        static LOADERS: LazyLock<[FluentLanguageLoader; 2]> =
            LazyLock::new(|| Language::ALL.map(|language| load(language.code())));
        &LOADERS[self as usize]
    }
}

fn load(code: &str) -> FluentLanguageLoader {
    let loader = fluent_language_loader!();
    let language = code.parse().expect("a language code");
    loader.load_languages(&Files, &[language]).expect("the translations are built in");
    // The fonts have no glyphs for the marks that isolate right-to-left text.
    loader.set_use_isolating(false);
    loader
}

pub fn loader() -> &'static FluentLanguageLoader {
    Language::current().loader()
}

/// For ids that are put together from data, such as a game's id or a setting's key.
pub fn lookup(id: &str) -> Option<String> {
    loader().has(id).then(|| loader().get(id))
}

/// The message for one of an enum's variants: `reason-true-or-false` for `TrueOrFalse`.
pub fn variant(prefix: &str, value: impl std::fmt::Debug) -> String {
    let id = format!("{prefix}-{}", kebab_case(value));
    debug_assert!(loader().has(&id), "there is no message {id}");
    loader().get(&id)
}

pub fn kebab_case(variant: impl std::fmt::Debug) -> String {
    let hyphenated =
        |c: char| c.is_uppercase().then_some('-').into_iter().chain([c.to_ascii_lowercase()]);
    format!("{variant:?}").chars().flat_map(hyphenated).skip(1).collect()
}

/// A game that this version does not know goes by its id.
pub fn game_title(id: &str) -> String {
    lookup(&format!("game-{id}")).unwrap_or_else(|| id.to_owned())
}

pub fn table_state(listing: &Listing) -> String {
    let state = match (listing.version, listing.free_seats()) {
        (Compatibility::TheyMustUpdate, _) => t!("table-older"),
        (Compatibility::WeMustUpdate, _) => t!("table-newer"),
        _ if listing.beacon.running.is_some() => t!("table-running"),
        (_, 0) => t!("table-full"),
        (_, free) => t!("table-free", free = free),
    };
    if listing.is_private { t!("table-private", state = state) } else { state }
}

/// Who does not reach whom in a lobby, if anyone.
pub fn gaps(gaps: &[[Name; 2]]) -> Option<String> {
    let ([one, other], more) = gaps.split_first()?;
    Some(t!("lobby-gap", one = one.to_string(), other = other.to_string(), more = more.len()))
}

pub fn name_or_someone(name: Option<&Name>) -> String {
    name.map_or_else(|| t!("someone"), Name::to_string)
}

/// The players of `seats` have gone on without us, as we have without them.
pub fn split(charter: &ValidCharter, seats: SeatSet) -> String {
    t!("news-split", table = charter.setup.name.to_string(), names = names_at(charter, seats))
}

/// The players of `seats`, as a [`list`].
pub fn names_at(charter: &ValidCharter, seats: SeatSet) -> String {
    list(seats.iter().map(|seat| &charter.player(seat).name))
}

/// "A, B and C"
pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => t!("list-and", first = items.join(", "), last = last),
        only => only.unwrap_or_default(),
    }
}

pub fn elided(text: &str, most: usize) -> String {
    text.char_indices()
        .nth(most)
        .map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

/// With the language's mark between thousands.
pub fn number(value: i64) -> String {
    let digits = value.unsigned_abs().to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{}{}", if value < 0 { "−" } else { "" }, groups.join(&t!("thousands-mark")))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// Each message's id, with the arguments that it uses.
    fn messages(code: &str) -> BTreeMap<String, BTreeSet<String>> {
        let file = Files::get(&format!("{code}/tafelrunde.ftl")).unwrap();
        let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
        let mut id = String::new();
        for line in
            std::str::from_utf8(&file.data).unwrap().lines().filter(|line| !line.starts_with('#'))
        {
            if let Some((start, _)) = line.split_once(" =").filter(|_| !line.starts_with(' ')) {
                id = start.to_owned();
                assert!(!messages.contains_key(&id), "{id} stands twice");
            }
            let names = line
                .split('$')
                .skip(1)
                .map(|rest| rest.split([' ', '}']).next().unwrap().to_owned());
            messages.entry(id.clone()).or_default().extend(names);
        }
        messages.remove("");
        messages
    }

    #[test]
    fn every_game_has_a_title_a_description_and_rules() {
        for rulebook in crate::rules::RULEBOOKS {
            for id in ["game", "about", "rules"].map(|kind| format!("{kind}-{}", rulebook.id)) {
                assert!(lookup(&id).is_some(), "there is no message {id}");
            }
        }
    }

    #[test]
    fn german_has_every_message_with_the_same_arguments() {
        let (german, english) = (messages("de"), messages("en"));
        let differing: Vec<_> = german
            .keys()
            .chain(english.keys())
            .filter(|id| german.get(*id) != english.get(*id))
            .collect();
        assert!(differing.is_empty(), "{differing:?}");
        for language in Language::ALL {
            let parsed = language
                .loader()
                .with_message_iter(&language.loader().current_language(), |all| all.count());
            assert_eq!(parsed, english.len(), "a message in {language:?} has a syntax error");
        }
    }
}
