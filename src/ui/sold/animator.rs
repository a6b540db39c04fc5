//! What the screen shows, which trails the rules by the events still to be played.

use super::pacing;
use crate::{
    rules::{
        Dice, Game, Seat, SeatSet,
        index::Index,
        sold::{Account, Estate, Event, Field, Money, Sold, Travel, TurnStage},
    },
    ui::{
        kit::{sound::Cue, timeline::Edge},
        screen::{Chronicle, Roll},
        staging::Staging,
    },
};

/// Everything that an event changes in plain sight.
#[derive(Debug, Clone)]
pub struct Visible {
    pub positions: Vec<Field>,
    pub balances: Vec<Money>,
    pub imprisoned: SeatSet,
    pub playing: SeatSet,
    pub on_turn: Option<Seat>,
    pub estate: Estate,
    pub pot: Money,
}

/// The dice on the table.
#[derive(Debug, Clone, Copy)]
pub struct Thrown {
    pub dice: Dice,
    /// They are thrown from this field's side of the board.
    pub side: Field,
    pub number: u32,
}

pub struct Animator {
    pub staging: Staging<Sold>,
    pub shown: Visible,
    pub thrown: Option<Thrown>,
    pub chronicle: Chronicle,
}

impl Visible {
    fn of(game: &Sold) -> Self {
        let seats = SeatSet::first_n(game.order().len());
        Self {
            positions: seats.iter().map(|seat| game.player(seat).position).collect(),
            balances: seats.iter().map(|seat| game.balance(seat)).collect(),
            imprisoned: seats.filter(|seat| game.player(seat).sentence.is_some()),
            playing: game.playing(),
            on_turn: game.on_turn(),
            estate: *game.estate(),
            pot: game.pot(),
        }
    }

    fn credit(&mut self, account: Account, amount: Money) {
        match account {
            Account::Player(seat) => self.balances[seat.index()] += amount,
            Account::Pot => self.pot += amount,
            Account::Bank => {}
        }
    }
}

impl Animator {
    pub fn new(game: Sold) -> Self {
        Self {
            shown: Visible::of(&game),
            staging: Staging::new(game),
            thrown: None,
            chronicle: Chronicle::default(),
        }
    }

    pub fn game(&self) -> &Sold {
        self.staging.settled().view(None)
    }

    pub fn current(&self) -> Option<(&Event, f32)> {
        self.staging.current()
    }

    /// Whether the dice may be thrown again in this turn.
    pub fn dice_are_live(&self) -> bool {
        self.staging.is_busy()
            || self.thrown.is_some_and(|thrown| thrown.dice.is_double())
            || self.game().stage() != TurnStage::MayEnd
    }

    /// The hop that a moving token is in: from where, to where, and how far along.
    pub fn hop(&self) -> Option<(Seat, Field, Field, f32)> {
        let (&Event::Moved { seat, from, to, travel }, progress) = self.current()? else {
            return None;
        };
        let steps = pacing::steps(from, to, travel).max(1);
        let along = progress * steps as f32;
        let done = (along as usize).min(steps - 1);
        let after =
            |steps| if travel == Travel::Forward { from.ahead(steps) } else { from.behind(steps) };
        Some((seat, after(done), after(done + 1), along - done as f32))
    }

    pub fn field_in_focus(&self) -> Option<Field> {
        let resting = self.shown.on_turn.map(|seat| self.shown.positions[seat.index()]);
        self.hop().map(|(_, _, to, _)| to).or(resting)
    }

    pub fn advance(&mut self, mut seconds: f32, own: SeatSet) -> Vec<Cue> {
        let target = |animator: &Self| animator.hop().map(|(_, _, to, _)| to);
        let hopping_to = target(self);
        let mut cues = Vec::new();
        while let Some(edge) = self.staging.next_edge(&mut seconds) {
            match edge {
                Edge::Began(event) => {
                    cues.extend(pacing::cue(&event, own));
                    self.begin(&event);
                }
                Edge::Ended(event) => self.finish(event),
            }
        }
        cues.extend((hopping_to.is_some() && hopping_to != target(self)).then_some(Cue::Hop));
        if self.staging.settle() {
            self.shown = Visible::of(self.game());
        }
        cues
    }

    fn begin(&mut self, event: &Event) {
        let after = self.staging.after();
        if matches!(event, Event::TurnBegan { .. } | Event::Won { .. }) {
            let seats = SeatSet::first_n(after.order().len());
            self.chronicle.chart.add(seats.iter().map(|seat| after.worth(seat).0).collect());
        }
        match *event {
            Event::RolledForOrder { seat, dice } | Event::Rolled { seat, dice } => {
                let number = self.chronicle.sums.iter().sum();
                self.thrown =
                    Some(Thrown { dice, side: self.shown.positions[seat.index()], number });
            }
            Event::TurnBegan { seat } => {
                (self.shown.on_turn, self.thrown) = (Some(seat), None);
                self.chronicle.order_rolls.clear();
            }
            Event::Paid { from, paid, owed, .. } => self.shown.credit(from, -(paid + owed)),
            Event::Bought { .. } | Event::Worked { .. } | Event::OfferAccepted(_) => {
                self.shown.estate = *after.estate()
            }
            Event::Released { seat, .. } => self.shown.imprisoned.remove(seat),
            _ => {}
        }
    }

    fn finish(&mut self, event: Event) {
        let (after, signers) = (self.staging.after(), self.staging.signers);
        match event {
            Event::RolledForOrder { seat, dice } | Event::Rolled { seat, dice } => {
                self.chronicle.add_roll(Roll { seat, dice: [dice.0, dice.1], signers });
                if self.shown.on_turn.is_none() {
                    self.chronicle.add_order_roll(seat, dice);
                }
            }
            Event::Moved { seat, to, .. } => self.shown.positions[seat.index()] = to,
            Event::Arrested { seat } => {
                self.shown.positions[seat.index()] = Field::GULAG;
                self.shown.imprisoned.insert(seat);
            }
            Event::Paid { to: creditor, paid, .. } | Event::DebtPaid { creditor, paid, .. } => {
                self.shown.credit(creditor, paid)
            }
            Event::WentOut { seat, .. } => {
                self.shown.playing.remove(seat);
                self.shown.estate = *after.estate();
                self.chronicle.out.push(seat);
            }
            Event::Won { winners } => self.chronicle.winners = Some(winners),
            _ => {}
        }
    }
}
