//! A program in any language that decides for a seat. `docs/bots.md` says what it is sent.
//!
//! Whatever the program does, there is a move: where it fails, `normal` moves for it.

mod at_table;
mod program;

use std::{fmt, sync::Arc, time::Duration};

use schemars::JsonSchema;
use serde::Serialize;

pub use self::{
    at_table::{AtTable, Errand, play_at_table},
    program::{CommandLine, MAX_ANSWER_BYTES, Program, StartError},
};
use super::Playable;
use crate::{
    rules::{AnyGame, Chance, EncodedAction, Fingerprinted, Level, Seat},
    seat::{HasTurns, Journal, Turn},
    table::Player,
};

/// A game that a program can play.
pub trait Programmable: Playable + HasTurns + Fingerprinted {}

impl<G: Playable + HasTurns + Fingerprinted> Programmable for G {}

#[derive(Debug)]
pub enum Fault {
    /// The program has ended, with that exit code.
    Ended(Option<i32>),
    Slow(Duration),
    /// It has written more lines than it was sent, or does not read them.
    Unasked,
    LongLine,
    Nonsense {
        line: String,
        cause: Option<String>,
    },
    NoSuchChoice {
        line: String,
        count: usize,
    },
    Refused {
        line: String,
        game: Box<dyn AnyGame>,
        seat: Seat,
        action: EncodedAction,
        players: Vec<Player>,
    },
}

/// Tells the person who runs the program of its fault, and gives the words for the program itself.
#[derive(Clone)]
pub struct Complaint(pub Arc<dyn Fn(&Fault) -> String + Send + Sync>);

impl fmt::Debug for Complaint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Complaint")
    }
}

/// One line of a bot's input.
#[derive(Serialize, JsonSchema)]
#[serde(bound = "")]
#[schemars(bound = "", rename = "Turn")]
struct Question<G: HasTurns> {
    #[serde(flatten)]
    turn: Turn<G>,
    /// The index of what the built-in bot `normal` would choose.
    suggested: usize,
    /// What was wrong with your last answer.
    fault: Option<String>,
}

#[derive(Debug)]
pub struct OutsideBot {
    program: Program,
    complain: Complaint,
    /// It is told with its next turn.
    last_fault: Option<String>,
    /// How often `normal` has moved for it.
    pub faults: u64,
}

impl OutsideBot {
    pub fn start(command: &CommandLine, complain: Complaint) -> Result<Self, StartError> {
        Ok(Self { program: command.start()?, complain, last_fault: None, faults: 0 })
    }

    /// A legal action for the journal's seat, which is being asked. This blocks while the program thinks.
    pub fn decide<G: Programmable>(
        &mut self,
        game: &G,
        journal: &mut Journal<G>,
        players: &[Player],
        chance: &mut Chance,
    ) -> G::Action {
        let seat = journal.seat;
        let suggested = G::decide(game.view(Some(seat)), seat, Level::Normal, chance);
        if self.program.is_ready() {
            match self.ask(game, journal, players, &suggested) {
                Ok(action) => return action,
                Err(fault) => self.last_fault = Some((self.complain.0)(&fault)),
            }
        }
        self.faults += 1;
        suggested
    }

    fn ask<G: Programmable>(
        &mut self,
        game: &G,
        journal: &mut Journal<G>,
        players: &[Player],
        suggestion: &G::Action,
    ) -> Result<G::Action, Fault> {
        let (seat, mut turn) = (journal.seat, journal.turn(game, players, G::is_for_bots));
        let hint = G::as_suggestion(suggestion);
        // An offer or a bid is in no list.
        let suggested =
            turn.choices.iter().position(|choice| *choice == hint).unwrap_or_else(|| {
                turn.choices.push(hint.clone());
                turn.choices.len() - 1
            });
        let question = Question { turn, suggested, fault: self.last_fault.take() };
        let line = self.program.ask(serde_json::to_vec(&question).expect("it is plain data"))?;
        let action = match chosen(&line, &question.turn.choices)? {
            chosen if chosen == hint => suggestion.clone(),
            chosen => game.as_action(chosen),
        };
        let Err(refusal) = game.check(seat, &action) else { return Ok(action) };
        G::instead_of_telling(&refusal).ok_or_else(|| Fault::Refused {
            line,
            game: <dyn AnyGame>::of(game.clone()),
            seat,
            action: EncodedAction::new::<G>(&action),
            players: players.to_vec(),
        })
    }
}

/// The line is the index of one of the choices, or a move.
fn chosen<M: Clone + serde::de::DeserializeOwned>(line: &str, choices: &[M]) -> Result<M, Fault> {
    let nonsense = |cause| Fault::Nonsense { line: line.into(), cause };
    if line.starts_with('{') {
        return serde_json::from_str(line).map_err(|error| nonsense(Some(error.to_string())));
    }
    let index = line.parse::<i128>().map_err(|_| nonsense(None))?;
    let choice = usize::try_from(index).ok().and_then(|index| choices.get(index));
    choice.cloned().ok_or_else(|| Fault::NoSuchChoice { line: line.into(), count: choices.len() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::for_each_game;

    /// With `TAFELRUNDE_REWRITE_SCHEMAS=1` it writes them.
    #[test]
    fn the_manuals_schemas_are_those_of_the_types() {
        fn check<G: HasTurns>() {
            let settings = schemars::generate::SchemaSettings::draft2020_12().for_serialize();
            let schema = settings.into_generator().into_root_schema_for::<Question<G>>();
            let text = format!("{:#}\n", schema.as_value());
            let path = format!("{}/docs/bots/{}.schema.json", env!("CARGO_MANIFEST_DIR"), G::ID);
            if std::env::var_os("TAFELRUNDE_REWRITE_SCHEMAS").is_some() {
                std::fs::write(&path, &text).unwrap();
            }
            assert!(std::fs::read_to_string(&path).unwrap() == text, "{path} is out of date");
        }
        for_each_game!(check);
    }
}
