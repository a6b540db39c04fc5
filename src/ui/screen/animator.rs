//! Plays a game's events out in time, and keeps what all games show of them: the turn and the dice.

use super::{Chronicle, Milestone, Mood, Presenter, Staging, chronicle::Roll, presenter::Event};
use crate::{
    rules::{Dice, Game, Input, Seat, SeatSet},
    ui::{
        kit::{sound::Cue, timeline::Edge},
        preferences::Motion,
    },
};

/// The part of a roll's time in which the dice move. In the rest they can be read.
const TUMBLING: f32 = 0.68;

/// The dice on the table.
#[derive(Debug, Clone, Copy)]
pub struct Thrown {
    pub dice: Dice,
    /// It makes this throw tumble unlike the last.
    pub number: u32,
}

pub struct Animator<P: Presenter> {
    pub staging: Staging<P::Game>,
    pub shown: P,
    /// All that began the match.
    pub seats: SeatSet,
    pub on_turn: Option<Seat>,
    /// See [`GameScreen::is_for_room`](super::GameScreen::is_for_room).
    pub is_for_room: bool,
    pub motion: Motion,
    pub thrown: Option<Thrown>,
    pub chronicle: Chronicle,
    /// How the players feel about the big moments shown so far, until the session takes that.
    pub moods: Vec<(Seat, Mood)>,
}

impl<P: Presenter> Animator<P> {
    pub fn new(game: P::Game) -> Self {
        let mut animator = Self {
            shown: P::new(&game),
            seats: game.playing(),
            staging: Staging::new(game),
            on_turn: None,
            is_for_room: false,
            motion: Motion::FULL,
            thrown: None,
            chronicle: Chronicle::default(),
            moods: Vec::new(),
        };
        animator.chart();
        animator
    }

    pub fn toolbar_height(&self) -> f32 {
        P::ROOM_BAR_HEIGHT.filter(|_| self.is_for_room).unwrap_or(P::TOOLBAR_HEIGHT)
    }

    pub fn game(&self) -> &P::Game {
        P::on_show(&self.staging)
    }

    pub fn view(&self, viewer: Option<Seat>) -> <P::Game as Game>::View<'_> {
        self.game().view(viewer)
    }

    /// With how far it has come, from 0 to 1.
    pub fn current(&self) -> Option<(&Event<P>, f32)> {
        self.staging.current()
    }

    /// The same, for what is only there to be looked at. None if motion is reduced.
    pub fn flourish(&self) -> Option<(&Event<P>, f32)> {
        self.current().filter(|_| !self.motion.is_reduced)
    }

    /// From 0 while the dice leave the hand, to 1 once they lie still.
    pub fn tumbling(&self) -> f32 {
        let roll = self
            .flourish()
            .filter(|(event, _)| matches!(P::milestone(event), Some(Milestone::Rolled(..))));
        roll.map_or(1.0, |(_, progress)| progress / TUMBLING)
    }

    pub fn feed(&mut self, input: &Input, signers: SeatSet) {
        self.staging.feed(input, signers, P::seconds);
    }

    pub fn advance(&mut self, memory: &mut P::Memory, seconds: f32, own: SeatSet) -> Vec<Cue> {
        let (mut left, mut cues) = (seconds * P::speed(self, own), Vec::new());
        while let Some(edge) = self.staging.next_edge(&mut left) {
            match edge {
                Edge::Began(event) => {
                    P::milestone(&event).into_iter().for_each(|milestone| self.begin(milestone));
                    cues.extend(P::begin(self, memory, &event, own));
                }
                Edge::Ended(event) => {
                    P::milestone(&event).into_iter().for_each(|milestone| self.finish(milestone));
                    P::finish(self, memory, &event, own);
                    self.moods.extend(P::moods(self.staging.after(), &event));
                }
            }
        }
        if self.staging.settle() {
            P::settle(self);
        }
        cues.extend(P::drift(self, memory, seconds));
        cues
    }

    fn chart(&mut self) {
        let scores = self.seats.iter().map(|seat| P::score(self.staging.after(), seat).0);
        self.chronicle.chart.add(scores.collect());
    }

    fn begin(&mut self, milestone: Milestone) {
        match milestone {
            Milestone::TurnBegan(seat) => {
                (self.on_turn, self.thrown) = (Some(seat), None);
                self.chronicle.order_rolls.clear();
            }
            Milestone::Rolled(_, dice) => {
                let number =
                    self.chronicle.sums.iter().sum::<u32>() + self.chronicle.rolls.len() as u32;
                self.thrown = Some(Thrown { dice, number })
            }
            _ => {}
        }
        match milestone {
            Milestone::TurnBegan(_) | Milestone::Scored => self.chronicle.turns += 1,
            Milestone::Highlight | Milestone::WentOut(_) => self.chronicle.highlights += 1,
            _ => {}
        }
        if matches!(milestone, Milestone::TurnBegan(_) | Milestone::Scored | Milestone::Won(_)) {
            self.chart();
        }
    }

    fn finish(&mut self, milestone: Milestone) {
        match milestone {
            Milestone::Rolled(seat, dice) => {
                let signers = self.staging.signers;
                self.chronicle.add_roll(Roll { seat, dice: [dice.0, dice.1], signers });
                if self.on_turn.is_none() {
                    self.chronicle.add_order_roll(seat, dice);
                }
            }
            Milestone::WentOut(seat) => self.chronicle.out.push(seat),
            Milestone::Won(winners) => {
                (self.chronicle.winners, self.on_turn) = (Some(winners), None)
            }
            _ => {}
        }
    }
}
