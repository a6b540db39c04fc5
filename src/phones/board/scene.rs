//! All that a phone is sent of a running match, and what a game must add to its `Turn` for that.

use serde::Serialize;
use serde_json::{Value, value::RawValue};

use crate::{
    bots::Playable,
    rules::{Dice, Seat, SeatSet, index::Index},
    seat::{HasTurns, Turn},
    table::{Colour, Name},
    text::{HasWords, Reader, t, tell},
};

/// The log on a phone tells of this many of the latest events, which is some 30 turns.
const EVENTS_IN_LOG: usize = 240;

/// A game that can be played on a phone. Nothing here may depend on what the seat does not know.
pub trait OnPhone: HasTurns + HasWords + Playable {
    /// What its part of the page needs beside the turn, in the phone's language.
    type Details: Serialize;

    fn details(position: Position<Self>) -> Self::Details;

    /// Whom the table waits for, and for what. It speaks to the seat if that is asked.
    fn call(position: Position<Self>) -> String;

    /// What the seat should know to answer.
    fn notes(position: Position<Self>) -> Vec<String>;

    /// The moves that need no further choice. The first that is not refused is the main one.
    fn buttons(position: Position<Self>) -> Vec<Button>;

    /// Adds the log's sentences for the last of `events`, or changes the latest one.
    fn tell(position: Position<Self>, events: &[Self::Event], log: &mut Log);

    fn milestone(event: &Self::Event) -> Option<Milestone>;

    /// Whether it answers no question, so that it stays good while others play on.
    fn can_wait(action: &Self::Action) -> bool;

    /// What ranks the seat, and that in words.
    fn score(&self, seat: Seat) -> (i64, String);
}

pub enum Milestone {
    TurnBegan(Seat),
    Rolled(Dice),
    WentOut(Seat),
}

/// A match, for one seat.
pub struct Position<'a, G: OnPhone> {
    pub game: &'a G,
    pub events: &'a [G::Event],
    pub seat: Seat,
    pub reader: Reader<'a>,
}

impl<G: OnPhone> Copy for Position<'_, G> {}

impl<G: OnPhone> Clone for Position<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Scene {
    call: String,
    is_asked: bool,
    /// The dice of the running turn.
    roll: Option<[u8; 2]>,
    notes: Vec<String>,
    buttons: Vec<Button>,
    log: Vec<Line>,
    /// By seat.
    colours: Vec<Colour>,
    /// A [`GamePart`].
    #[cfg_attr(test, schemars(with = "Value"))]
    game: Box<RawValue>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "Game", bound = "G::Details: schemars::JsonSchema"))]
#[serde(bound = "")]
pub struct GamePart<G: OnPhone> {
    turn: Turn<G>,
    details: G::Details,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Button {
    id: String,
    label: String,
    /// The move, to be sent back as it is.
    chosen: Value,
    /// Why the rules would refuse it.
    refusal: Option<String>,
    /// What the player should confirm first.
    warning: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Line {
    /// Of its event, from the start of the match.
    number: usize,
    text: String,
    /// The seat whose turn begins, if the line is a heading.
    turn_of: Option<Seat>,
    /// It has happened to the reader, who must not miss it.
    is_personal: bool,
}

pub struct Log {
    lines: Vec<Line>,
    number: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Results {
    title: String,
    has_won: bool,
    /// The best first, each with its score in words.
    standings: Vec<(Name, Colour, String)>,
    log: Vec<Line>,
}

impl Button {
    pub fn warning(self, warning: String) -> Self {
        Self { warning: Some(warning), ..self }
    }

    pub fn if_allowed(self) -> Option<Self> {
        self.refusal.is_none().then_some(self)
    }
}

impl Log {
    pub fn add(&mut self, text: String, is_personal: bool) {
        self.lines.push(Line { number: self.number, text, turn_of: None, is_personal });
    }

    pub fn replace_latest(&mut self, text: String, is_personal: bool) {
        self.lines.pop();
        self.add(text, is_personal);
    }
}

impl<G: OnPhone> Position<'_, G> {
    /// Those whom the table waits for.
    pub fn awaited(self) -> SeatSet {
        self.game.awaiting().prompt().map(|prompt| prompt.seats).unwrap_or_default()
    }

    pub fn is_asked(self) -> bool {
        self.awaited().contains(self.seat)
    }

    pub fn why_not(self, action: &G::Action) -> Option<String> {
        let refusal = self.game.check(self.seat, action).err()?;
        Some(self.game.explain_refusal(refusal, self.reader))
    }

    pub fn button(self, id: impl Into<String>, label: String, action: &G::Action) -> Button {
        let chosen = serde_json::json!(G::as_move(action));
        Button { id: id.into(), label, chosen, refusal: self.why_not(action), warning: None }
    }

    /// The latest of the running turn.
    pub fn roll(self) -> Option<Dice> {
        match self.events.iter().rev().find_map(G::milestone)? {
            Milestone::Rolled(dice) => Some(dice),
            _ => None,
        }
    }

    pub(super) fn scene(self) -> Scene {
        let turn = Turn::without_events(self.game, self.seat, self.reader.players);
        let game = GamePart::<G> { turn, details: G::details(self) };
        let is_out = !self.game.playing().contains(self.seat);
        Scene {
            call: G::call(self),
            is_asked: self.is_asked(),
            roll: self.roll().map(|dice| [dice.0, dice.1]),
            notes: if is_out { vec![t!("room-you-are-out")] } else { G::notes(self) },
            buttons: G::buttons(self),
            log: self.log(),
            colours: self.reader.players.iter().map(|player| player.colour).collect(),
            game: serde_json::value::to_raw_value(&game).expect("it is plain data"),
        }
    }

    fn log(self) -> Vec<Line> {
        let mut log = Log { lines: Vec::new(), number: 0 };
        for number in self.events.len().saturating_sub(EVENTS_IN_LOG)..self.events.len() {
            log.number = number;
            match G::milestone(&self.events[number]) {
                Some(Milestone::TurnBegan(seat)) => {
                    let text = tell!(self.reader, "log-turn", seat);
                    log.lines.push(Line { number, text, turn_of: Some(seat), is_personal: false });
                }
                _ => G::tell(self, &self.events[..=number], &mut log),
            }
        }
        log.lines
    }

    pub(super) fn results(self) -> Results {
        let (game, players) = (self.game, self.reader.players);
        let winners = game.awaiting().winners().unwrap_or_default();
        let mut playing = Vec::from_iter(game.playing().iter());
        playing.sort_by_key(|&seat| (!winners.contains(seat), -game.score(seat).0));
        let last_out_first =
            self.events.iter().rev().filter_map(|event| match G::milestone(event)? {
                Milestone::WentOut(seat) => Some((seat, t!("is-out"))),
                _ => None,
            });
        let ranked =
            playing.into_iter().map(|seat| (seat, game.score(seat).1)).chain(last_out_first);
        let standings = ranked.map(|(seat, score)| {
            (players[seat.index()].name.clone(), players[seat.index()].colour, score)
        });
        Results {
            title: self.reader.winners(winners),
            has_won: winners.contains(self.seat),
            standings: standings.collect(),
            log: self.log(),
        }
    }
}
