//! The quiz's own copy of the match, fed with the rounds that the table closes.

use std::sync::Arc;

use crate::{
    rules::{
        Game, Input, Prompt, Seat, SeatSet,
        bluff::{Bluff, View},
    },
    table::{
        Player,
        record::{RoundReport, ValidCharter},
    },
};

pub struct Play {
    pub charter: Arc<ValidCharter>,
    pub game: Bluff,
    rounds: Vec<Vec<Input>>,
    /// Those whose sealed answers to the open prompt are in.
    sealed: SeatSet,
}

impl Play {
    /// None unless it is Bluff.
    pub fn new(charter: Arc<ValidCharter>, history: &[RoundReport]) -> Option<Self> {
        let mut play = Self {
            game: at_the_start(&charter)?,
            charter,
            rounds: Vec::new(),
            sealed: SeatSet::EMPTY,
        };
        history.iter().for_each(|round| play.add_round(round.inputs.clone()));
        Some(play)
    }

    pub fn add_round(&mut self, inputs: Vec<Input>) {
        for input in &inputs {
            let before = self.prompt().map(|prompt| prompt.id);
            input.apply(&mut self.game, &mut Vec::new());
            match input {
                Input::Sealed(seat) => self.sealed.insert(*seat),
                _ if self.prompt().map(|prompt| prompt.id) != before => {
                    self.sealed = SeatSet::EMPTY
                }
                _ => {}
            }
        }
        self.rounds.push(inputs);
    }

    pub fn take_back(&mut self) {
        let Some(game) = at_the_start(&self.charter) else { return };
        (self.game, self.sealed) = (game, SeatSet::EMPTY);
        self.rounds.pop();
        std::mem::take(&mut self.rounds).into_iter().for_each(|inputs| self.add_round(inputs));
    }

    /// With only those seats whose answers the table still lacks.
    pub fn prompt(&self) -> Option<Prompt> {
        let prompt = self.game.awaiting().prompt()?;
        Some(Prompt { seats: prompt.seats - self.sealed, ..prompt })
    }

    pub fn public(&self) -> View<'_> {
        self.game.view(None)
    }

    pub fn rounds_scored(&self) -> usize {
        self.public().outcomes().count()
    }

    pub fn seats(&self) -> usize {
        self.charter.seats.len()
    }

    pub fn player(&self, seat: Seat) -> &Player {
        self.charter.player(seat)
    }
}

fn at_the_start(charter: &ValidCharter) -> Option<Bluff> {
    let setup = Some(&charter.setup).filter(|setup| setup.game.0 == Bluff::ID)?;
    Bluff::new(setup.rules_version, charter.seats.len(), &setup.settings, &charter.content).ok()
}
