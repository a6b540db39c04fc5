//! Reads a board from its TOML text. That text also arrives inside match files, so nothing that
//! passes here may overflow money or keep a token moving for ever.

use serde::Deserialize;

use super::{
    Board, Card, CardId, Effect, Field, FieldSet, Kind, Money,
    board::{Half, Site},
};
use crate::rules::index::Index;

const FORMAT_VERSION: u32 = 1;
const MAX_AMOUNT: Money = Money(100_000);
/// With the event fields where they are, going back this far cannot circle the board.
const MAX_STEPS_BACK: u8 = 3;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BoardFile {
    version: u32,
    salary: Money,
    bail: Money,
    turnstile_rents: [Money; 4],
    utility_factors: [u8; 2],
    field: Vec<Site>,
    card: Vec<Card>,
}

#[derive(Debug, thiserror::Error)]
pub enum BoardError {
    #[error(transparent)]
    Syntax(#[from] toml::de::Error),
    #[error("the board has format version {0}, and this program reads {FORMAT_VERSION}")]
    Version(u32),
    #[error("a board has 40 fields, 4 turnstiles, 2 utilities, and 16 cards in each half")]
    Counts,
    #[error("field {0}: the corners and the event fields have fixed places")]
    Layout(usize),
    #[error("an amount must be from 0 to {}, not {}", MAX_AMOUNT.0, .0.0)]
    Amount(Money),
    #[error("card {0} leads to an event field, or back by more than {MAX_STEPS_BACK}")]
    Endless(usize),
    #[error("a half cannot consist of release cards alone")]
    NothingToDraw,
}

impl Board {
    pub(super) fn parse(text: &str) -> Result<Self, BoardError> {
        let file: BoardFile = toml::from_str(text)?;
        if file.version != FORMAT_VERSION {
            return Err(BoardError::Version(file.version));
        }
        file.check_counts()?;
        file.check_layout()?;
        file.check_cards()?;
        if let Some(amount) = file.amounts().find(|a| !(Money::ZERO..=MAX_AMOUNT).contains(a)) {
            return Err(BoardError::Amount(amount));
        }
        Ok(Self {
            families: Field::all().map(|field| file.family(field)).collect(),
            salary: file.salary,
            bail: file.bail,
            turnstile_rents: file.turnstile_rents,
            utility_factors: file.utility_factors,
            sites: file.field,
            cards: file.card,
        })
    }
}

impl BoardFile {
    fn kind(&self, field: Field) -> Kind {
        self.field[field.index()].kind
    }

    fn check_counts(&self) -> Result<(), BoardError> {
        let count = |is: fn(&Kind) -> bool| self.field.iter().filter(|site| is(&site.kind)).count();
        let first_half = self.card.iter().filter(|card| card.half == Half::First).count();
        let right = self.field.len() == Field::COUNT
            && self.card.len() == CardId::COUNT
            && first_half == CardId::COUNT / 2
            && count(|kind| matches!(kind, Kind::Turnstile { .. })) == self.turnstile_rents.len()
            && count(|kind| matches!(kind, Kind::Utility { .. })) == self.utility_factors.len();
        right.then_some(()).ok_or(BoardError::Counts)
    }

    fn check_layout(&self) -> Result<(), BoardError> {
        let misplaced = Field::all().find(|&field| {
            let kind = self.kind(field);
            let is_event =
                Field::FIRST_HALF.contains(&field) || Field::SECOND_HALF.contains(&field);
            (kind == Kind::Event) != is_event
                || (kind == Kind::Start) != (field == Field::START)
                || (kind == Kind::Gulag) != (field == Field::GULAG)
                || (kind == Kind::Pot) != (field == Field::POT)
                || (kind == Kind::Guardhouse) != (field == Field::GUARDHOUSE)
        });
        misplaced.map_or(Ok(()), |field| Err(BoardError::Layout(field.index())))
    }

    fn check_cards(&self) -> Result<(), BoardError> {
        let endless = self.card.iter().position(|card| match card.effect {
            Effect::Advance { to } => self.kind(to) == Kind::Event,
            Effect::Back { steps } => !(1..=MAX_STEPS_BACK).contains(&steps),
            _ => false,
        });
        if let Some(index) = endless {
            return Err(BoardError::Endless(index + 1));
        }
        let drawable =
            |half| self.card.iter().any(|c| c.half == half && c.effect != Effect::Release);
        let both = drawable(Half::First) && drawable(Half::Second);
        both.then_some(()).ok_or(BoardError::NothingToDraw)
    }

    fn amounts(&self) -> impl Iterator<Item = Money> {
        let on_fields = self.field.iter().flat_map(|site| match site.kind {
            Kind::Street(s) => [&[s.price, s.mortgage, s.house], &s.rents[..]].concat(),
            Kind::Turnstile { price, mortgage } | Kind::Utility { price, mortgage } => {
                vec![price, mortgage]
            }
            Kind::Fine { amount } => vec![amount],
            _ => vec![],
        });
        let on_cards = self.card.iter().flat_map(|card| match card.effect {
            Effect::Receive { amount }
            | Effect::Pay { amount }
            | Effect::PayEach { amount }
            | Effect::TakeFromEach { amount } => vec![amount],
            Effect::Repairs { house, hotel } => vec![house, hotel],
            _ => vec![],
        });
        on_fields.chain(on_cards).chain([self.salary, self.bail]).chain(self.turnstile_rents)
    }

    fn family(&self, field: Field) -> FieldSet {
        Field::all()
            .filter(|&other| match (self.kind(field), self.kind(other)) {
                (Kind::Street(a), Kind::Street(b)) => a.group == b.group,
                (Kind::Turnstile { .. }, Kind::Turnstile { .. })
                | (Kind::Utility { .. }, Kind::Utility { .. }) => true,
                _ => false,
            })
            .collect()
    }
}
