//! What the screen shows, which trails the rules by the events still to be played.

use std::collections::BTreeMap;

use macroquad::math::Vec3;

use super::{drama::Drama, layout, pacing};
use crate::{
    rules::{
        Game, Seat, SeatSet,
        index::Index,
        sold::{Account, Estate, Event, Field, Money, Offer, Sold, Travel, TurnStage},
    },
    ui::{
        kit::timeline::{arc, between, ease},
        screen,
    },
};

pub type Animator = screen::Animator<Visible>;

/// Everything that an event changes in plain sight.
#[derive(Debug, Clone)]
pub struct Visible {
    pub positions: Vec<Field>,
    pub balances: Vec<Money>,
    pub imprisoned: SeatSet,
    pub playing: SeatSet,
    pub estate: Estate,
    pub pot: Money,
    /// The dice are thrown from this field's side of the board.
    pub thrown_from: Field,
    pub hopping_to: Option<Field>,
    /// How the event that is being shown is staged, if it is.
    pub drama: Option<Drama>,
    /// The offer that the open one counters.
    pub countered: Option<Offer>,
    offer: Option<Offer>,
    /// For the log: the estate after each building or demolition, and before each player went out,
    /// by how many events there were by then.
    pub estates: BTreeMap<usize, Estate>,
}

impl Visible {
    pub fn of(game: &Sold) -> Self {
        let seats = SeatSet::first_n(game.order().len());
        Self {
            positions: seats.iter().map(|seat| game.player(seat).position).collect(),
            balances: seats.iter().map(|seat| game.balance(seat)).collect(),
            imprisoned: seats.filter(|seat| game.player(seat).sentence.is_some()),
            playing: game.playing(),
            estate: *game.estate(),
            pot: game.pot(),
            thrown_from: Field::START,
            hopping_to: None,
            drama: None,
            countered: None,
            offer: game.offer().copied(),
            estates: BTreeMap::new(),
        }
    }

    pub fn settle(&mut self, game: &Sold) {
        let Self { thrown_from, hopping_to, countered, .. } = *self;
        let estates = std::mem::take(&mut self.estates);
        *self = Self { thrown_from, hopping_to, countered, estates, ..Self::of(game) };
    }

    fn credit(&mut self, account: Account, amount: Money) {
        match account {
            Account::Player(seat) => self.balances[seat.index()] += amount,
            Account::Pot => self.pot += amount,
            Account::Bank => {}
        }
    }

    /// `after` is the game once the whole input has been shown.
    pub fn begin(&mut self, event: &Event, after: &Sold) {
        self.drama = Drama::all_in(after, event).first().copied();
        match *event {
            Event::RolledForOrder { seat, .. } | Event::Rolled { seat, .. } => {
                self.thrown_from = self.positions[seat.index()]
            }
            Event::Paid { from, paid, owed, .. } => self.credit(from, -(paid + owed)),
            Event::Bought { .. } | Event::Worked { .. } | Event::OfferAccepted(_) => {
                self.estate = *after.estate()
            }
            Event::Released { seat, .. } => self.imprisoned.remove(seat),
            Event::Offered(_) => self.countered = self.offer,
            _ => {}
        }
    }

    pub fn finish(&mut self, event: &Event, after: &Sold) {
        self.drama = None;
        match *event {
            Event::Moved { seat, to, .. } => self.positions[seat.index()] = to,
            Event::Arrested { seat } => {
                self.positions[seat.index()] = Field::GULAG;
                self.imprisoned.insert(seat);
            }
            Event::Paid { to: creditor, paid, .. } | Event::DebtPaid { creditor, paid, .. } => {
                self.credit(creditor, paid)
            }
            Event::SetOff { debtor, amount, .. } => self.credit(Account::Player(debtor), amount),
            Event::WentOut { seat, .. } => {
                self.playing.remove(seat);
                self.estate = *after.estate();
            }
            _ => {}
        }
    }
}

impl Animator {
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

    /// With how far it has come. None if motion is reduced.
    pub fn drama(&self) -> Option<(Drama, f32)> {
        self.shown.drama.zip(self.flourish().map(|(_, progress)| progress))
    }

    /// The deed that is being bought or auctioned.
    pub fn field_in_question(&self) -> Option<Field> {
        let for_sale = self.game().for_sale().filter(|_| !self.staging.is_busy());
        self.game().auction().map(|auction| auction.field).or(for_sale)
    }

    pub fn field_in_focus(&self) -> Option<Field> {
        let resting = self.on_turn.map(|seat| self.shown.positions[seat.index()]);
        self.hop().map(|(_, _, to, _)| to).or(resting)
    }

    /// Where the token is now, and how large.
    pub fn place_of_token(&self, seat: Seat) -> (Vec3, f32) {
        let on_the_way = |(from, old): (Vec3, f32), (to, new): (Vec3, f32), t: f32, height: f32| {
            (from.lerp(to, t) + Vec3::Y * height * arc(t), old + (new - old) * t)
        };
        let field = self.shown.positions[seat.index()];
        match (self.hop(), self.drama()) {
            (Some((mover, from, to, t)), _) if mover == seat => on_the_way(
                self.standing_place(seat, from, false),
                self.standing_place(seat, to, false),
                t,
                0.0,
            ),
            (_, Some((Drama::Arrest(prisoner), t))) if prisoner == seat => {
                let cell = self.standing_place(seat, Field::GULAG, true);
                on_the_way(
                    self.standing_place(seat, field, false),
                    cell,
                    ease(between(t, 0.0, 0.5)),
                    1.6,
                )
            }
            _ => self.standing_place(seat, field, self.shown.imprisoned.contains(seat)),
        }
    }

    /// Where the seat's token stands if it is on that field, among the others there.
    fn standing_place(&self, seat: Seat, field: Field, is_imprisoned: bool) -> (Vec3, f32) {
        let shown = &self.shown;
        let is_there = |other: Seat| {
            shown.positions[other.index()] == field
                && shown.imprisoned.contains(other) == is_imprisoned
        };
        let crowd = shown.playing.filter(|other| other == seat || is_there(other));
        let place = crowd.iter().take_while(|&other| other != seat).count();
        layout::standing_place(field, is_imprisoned, place, crowd.len())
    }
}
