//! Reads a board from its TOML text. That text also comes from other peers, so nothing that
//! passes here may overflow money or keep a token moving for ever.

use std::ops::RangeInclusive;

use serde::Deserialize;
use toml::Spanned;

use super::{
    Board, Card, CardId, Effect, Field, FieldSet, Group, Kind, Localised, Money,
    board::{Half, Site, Street},
};
use crate::rules::{index::Index, is_control};

const FORMAT_VERSION: i64 = 1;
const AMOUNTS: RangeInclusive<i64> = 0..=100_000;
/// With the event fields where they are, going back this far cannot circle the board.
const STEPS_BACK: RangeInclusive<i64> = 1..=3;
const STREETS_IN_GROUP: RangeInclusive<usize> = 0..=4;
const RELEASE_CARDS: RangeInclusive<usize> = 0..=4;
const MAX_NAME_CHARS: usize = 32;
const MAX_STORY_CHARS: usize = 160;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct BoardError {
    pub line: usize,
    pub fault: BoardFault,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum BoardFault {
    #[error("{0}")]
    Syntax(String),
    #[error("a later version of the program has written it")]
    Newer,
    #[error("{0} is missing")]
    Missing(&'static str),
    #[error("{0} has no meaning here")]
    Needless(&'static str),
    #[error("{found} is not within {allowed:?}")]
    Number { found: i64, allowed: RangeInclusive<i64> },
    #[error("there are {found} {things}, and not {allowed:?}")]
    Count { things: &'static str, found: usize, allowed: RangeInclusive<usize> },
    #[error("a text is one line of 1 to {0} characters")]
    Text(usize),
    #[error("field {0}: the corners and the event fields have fixed places")]
    Layout(usize),
    #[error("a card cannot lead to an event field")]
    Endless,
}

/// With where in the text it is.
struct Located(usize, BoardFault);

type Checked<T> = Result<T, Located>;
type Number = Spanned<i64>;

#[derive(Deserialize)]
struct Header {
    version: Number,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BoardFile {
    version: Number,
    salary: Number,
    bail: Number,
    turnstile_rents: Spanned<Vec<Number>>,
    utility_factors: Spanned<Vec<Number>>,
    field: Vec<Spanned<FieldEntry>>,
    card: Vec<Spanned<CardEntry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FieldEntry {
    name: Spanned<Text>,
    kind: KindName,
    group: Option<Spanned<Group>>,
    price: Option<Number>,
    mortgage: Option<Number>,
    house: Option<Number>,
    rents: Option<Spanned<Vec<Number>>>,
    amount: Option<Number>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CardEntry {
    half: Half,
    effect: EffectName,
    text: Spanned<Text>,
    to: Option<Number>,
    steps: Option<Number>,
    amount: Option<Number>,
    house: Option<Number>,
    hotel: Option<Number>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = r#"expected "a text", or { de = "…", en = "…" }"#)]
enum Text {
    Same(String),
    Each(Localised),
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum KindName {
    Start,
    Street,
    Turnstile,
    Utility,
    Event,
    Fine,
    Gulag,
    Pot,
    Guardhouse,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum EffectName {
    Advance,
    NextTurnstile,
    NextUtility,
    Back,
    Gulag,
    Release,
    Receive,
    Pay,
    PayEach,
    TakeFromEach,
    Repairs,
}

impl Board {
    pub fn parse(text: &str) -> Result<Self, BoardError> {
        read(text).map_err(|Located(offset, fault)| {
            let line = text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
            BoardError { line, fault }
        })
    }
}

fn read(text: &str) -> Checked<Board> {
    let syntax = |error: toml::de::Error| {
        Located(
            error.span().map_or(0, |span| span.start),
            BoardFault::Syntax(error.message().into()),
        )
    };
    let Header { version } = toml::from_str(text).map_err(syntax)?;
    if *version.get_ref() > FORMAT_VERSION {
        return Err(Located(version.span().start, BoardFault::Newer));
    }
    let file: BoardFile = toml::from_str(text).map_err(syntax)?;
    number(&file.version, 1..=FORMAT_VERSION)?;
    let sites = sites(file.field)?;
    let family_of: Vec<_> = sites.iter().map(|site| family(site.kind, &sites)).collect();
    let first_streets = Field::all().filter(|&field| {
        matches!(sites[field.index()].kind, Kind::Street(_))
            && family_of[field.index()].first() == Some(field)
    });
    let mut board = Board {
        salary: money(&file.salary)?,
        bail: money(&file.bail)?,
        turnstile_rents: list(&file.turnstile_rents, money)?,
        utility_factors: list(&file.utility_factors, |n| Ok(number(n, 0..=100)? as u8))?,
        cards: cards(file.card, &sites)?,
        groups: first_streets.map(|field| family_of[field.index()]).collect(),
        odds: [[0; _]; 2],
        family_of,
        sites,
    };
    board.odds = [false, true].map(|two_decks| board.landing_odds(two_decks));
    Ok(board)
}

fn sites(entries: Vec<Spanned<FieldEntry>>) -> Checked<Vec<Site>> {
    let places: Vec<_> = entries.iter().map(|entry| entry.span().start).collect();
    let sites: Vec<_> = entries.into_iter().map(site).collect::<Checked<_>>()?;
    let tally = |things, allowed, is: &dyn Fn(Kind) -> bool| {
        count(things, allowed, &places, |index| is(sites[index].kind))
    };
    tally("fields", Field::COUNT..=Field::COUNT, &|_| true)?;
    if let Some(field) = Field::all().find(|&field| !is_in_place(field, sites[field.index()].kind))
    {
        return Err(Located(places[field.index()], BoardFault::Layout(field.index())));
    }
    tally("turnstiles", 4..=4, &|kind| matches!(kind, Kind::Turnstile { .. }))?;
    tally("utilities", 2..=2, &|kind| matches!(kind, Kind::Utility { .. }))?;
    for site in sites.iter().filter(|site| matches!(site.kind, Kind::Street(_))) {
        tally("streets", STREETS_IN_GROUP, &|kind| are_family(kind, site.kind))?;
    }
    Ok(sites)
}

fn site(entry: Spanned<FieldEntry>) -> Checked<Site> {
    let (at, mut entry) = (entry.span().start, entry.into_inner());
    let amount = |key, value: &mut Option<Number>| money(&needed(at, key, value)?);
    let kind = match entry.kind {
        KindName::Street => Kind::Street(Street {
            group: needed(at, "group", &mut entry.group)?.into_inner(),
            price: amount("price", &mut entry.price)?,
            mortgage: amount("mortgage", &mut entry.mortgage)?,
            house: amount("house", &mut entry.house)?,
            rents: list(&needed(at, "rents", &mut entry.rents)?, money)?,
        }),
        KindName::Turnstile => Kind::Turnstile {
            price: amount("price", &mut entry.price)?,
            mortgage: amount("mortgage", &mut entry.mortgage)?,
        },
        KindName::Utility => Kind::Utility {
            price: amount("price", &mut entry.price)?,
            mortgage: amount("mortgage", &mut entry.mortgage)?,
        },
        KindName::Fine => Kind::Fine { amount: amount("amount", &mut entry.amount)? },
        KindName::Start => Kind::Start,
        KindName::Event => Kind::Event,
        KindName::Gulag => Kind::Gulag,
        KindName::Pot => Kind::Pot,
        KindName::Guardhouse => Kind::Guardhouse,
    };
    let FieldEntry { name, group, price, mortgage, house, rents, amount, .. } = entry;
    unused([("group", group)])?;
    unused([("rents", rents)])?;
    unused([("price", price), ("mortgage", mortgage), ("house", house), ("amount", amount)])?;
    Ok(Site { name: text(name, MAX_NAME_CHARS)?, kind })
}

fn is_in_place(field: Field, kind: Kind) -> bool {
    let is_event = Field::FIRST_HALF.contains(&field) || Field::SECOND_HALF.contains(&field);
    (kind == Kind::Event) == is_event
        && (kind == Kind::Start) == (field == Field::START)
        && (kind == Kind::Gulag) == (field == Field::GULAG)
        && (kind == Kind::Pot) == (field == Field::POT)
        && (kind == Kind::Guardhouse) == (field == Field::GUARDHOUSE)
}

fn are_family(a: Kind, b: Kind) -> bool {
    match (a, b) {
        (Kind::Street(a), Kind::Street(b)) => a.group == b.group,
        (Kind::Turnstile { .. }, Kind::Turnstile { .. })
        | (Kind::Utility { .. }, Kind::Utility { .. }) => true,
        _ => false,
    }
}

fn family(kind: Kind, sites: &[Site]) -> FieldSet {
    FieldSet::all().filter(|other| are_family(kind, sites[other.index()].kind))
}

fn cards(entries: Vec<Spanned<CardEntry>>, sites: &[Site]) -> Checked<Vec<Card>> {
    let places: Vec<_> = entries.iter().map(|entry| entry.span().start).collect();
    let cards: Vec<_> =
        entries.into_iter().map(|entry| card(entry, sites)).collect::<Checked<_>>()?;
    let half = CardId::COUNT / 2;
    count("cards", CardId::COUNT..=CardId::COUNT, &places, |_| true)?;
    count("first-half", half..=half, &places, |index| cards[index].half == Half::First)?;
    count("releases", RELEASE_CARDS, &places, |index| cards[index].effect == Effect::Release)?;
    Ok(cards)
}

fn card(entry: Spanned<CardEntry>, sites: &[Site]) -> Checked<Card> {
    let (at, mut entry) = (entry.span().start, entry.into_inner());
    let amount = |key, value: &mut Option<Number>| money(&needed(at, key, value)?);
    let effect = match entry.effect {
        EffectName::Advance => {
            let target = needed(at, "to", &mut entry.to)?;
            let to = Field::at(number(&target, 0..=Field::COUNT as i64 - 1)? as usize);
            if sites[to.index()].kind == Kind::Event {
                return Err(Located(target.span().start, BoardFault::Endless));
            }
            Effect::Advance { to }
        }
        EffectName::Back => Effect::Back {
            steps: number(&needed(at, "steps", &mut entry.steps)?, STEPS_BACK)? as u8,
        },
        EffectName::Receive => Effect::Receive { amount: amount("amount", &mut entry.amount)? },
        EffectName::Pay => Effect::Pay { amount: amount("amount", &mut entry.amount)? },
        EffectName::PayEach => Effect::PayEach { amount: amount("amount", &mut entry.amount)? },
        EffectName::TakeFromEach => {
            Effect::TakeFromEach { amount: amount("amount", &mut entry.amount)? }
        }
        EffectName::Repairs => Effect::Repairs {
            house: amount("house", &mut entry.house)?,
            hotel: amount("hotel", &mut entry.hotel)?,
        },
        EffectName::NextTurnstile => Effect::NextTurnstile,
        EffectName::NextUtility => Effect::NextUtility,
        EffectName::Gulag => Effect::Gulag,
        EffectName::Release => Effect::Release,
    };
    let CardEntry { half, text: story, to, steps, amount, house, hotel, .. } = entry;
    unused([("to", to), ("steps", steps), ("amount", amount), ("house", house), ("hotel", hotel)])?;
    Ok(Card { half, effect, text: text(story, MAX_STORY_CHARS)? })
}

/// Takes the value out, so that whatever is left over has no meaning.
fn needed<T>(at: usize, key: &'static str, value: &mut Option<T>) -> Checked<T> {
    value.take().ok_or(Located(at, BoardFault::Missing(key)))
}

fn unused<T, const N: usize>(values: [(&'static str, Option<Spanned<T>>); N]) -> Checked<()> {
    let mut left_over = values.into_iter().filter_map(|(key, value)| Some((key, value?.span())));
    left_over
        .next()
        .map_or(Ok(()), |(key, span)| Err(Located(span.start, BoardFault::Needless(key))))
}

fn number(value: &Number, allowed: RangeInclusive<i64>) -> Checked<i64> {
    match *value.get_ref() {
        found if allowed.contains(&found) => Ok(found),
        found => Err(Located(value.span().start, BoardFault::Number { found, allowed })),
    }
}

fn money(value: &Number) -> Checked<Money> {
    number(value, AMOUNTS).map(Money)
}

fn list<T, const N: usize>(
    values: &Spanned<Vec<Number>>,
    read: impl Fn(&Number) -> Checked<T>,
) -> Checked<[T; N]> {
    let items: Vec<_> = values.get_ref().iter().map(read).collect::<Checked<_>>()?;
    let fault = BoardFault::Count { things: "numbers", found: items.len(), allowed: N..=N };
    items.try_into().map_err(|_| Located(values.span().start, fault))
}

/// A wrong count is blamed on the last of the things.
fn count(
    things: &'static str,
    allowed: RangeInclusive<usize>,
    places: &[usize],
    is_one: impl Fn(usize) -> bool,
) -> Checked<()> {
    let ones: Vec<_> = (0..places.len()).filter(|&index| is_one(index)).collect();
    let (found, at) = (ones.len(), ones.last().map_or(0, |&index| places[index]));
    let fault = BoardFault::Count { things, found, allowed: allowed.clone() };
    allowed.contains(&found).then_some(()).ok_or(Located(at, fault))
}

fn text(value: Spanned<Text>, most: usize) -> Checked<Localised> {
    let at = value.span().start;
    let text = match value.into_inner() {
        Text::Same(text) => Localised { de: text.clone(), en: text },
        Text::Each(texts) => texts,
    };
    let fits =
        |text: &str| (1..=most).contains(&text.chars().count()) && !text.contains(is_control);
    (fits(&text.de) && fits(&text.en)).then_some(text).ok_or(Located(at, BoardFault::Text(most)))
}
