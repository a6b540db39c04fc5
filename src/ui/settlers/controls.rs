//! What one frame's buttons can do. They ask the rules, and never repeat one.

use egui::Ui;

use super::{
    animator::Harvest,
    declining::Declining,
    dialogs::{Dialog, Reflex},
    spots::Lit,
    story::Story,
    tide::Tide,
    words,
};
use crate::{
    rules::{
        Game, Seat,
        index::Index,
        settlers::{Action, Hand, OfferId, Purchase, Refusal, Terms},
    },
    text::{Reader, t},
    ui::{
        kit::{camera::Orbit, widgets::Button},
        screen::{self},
    },
};

pub struct Memory {
    pub dialog: Option<Dialog>,
    /// Only the places for this light up.
    pub building: Option<Purchase>,
    /// Whose dialog it is.
    pub viewer: Option<Seat>,
    pub lit: Lit,
    pub orbit: Orbit,
    pub tide: Tide,
    /// Whether to build between turns, until the table has heard of it.
    pub wish: Option<(Seat, bool)>,
    pub reflex: Reflex,
    pub declining: Declining,
    /// From the cover, that seat has agreed to that offer without having the cards.
    pub cannot_pay: Option<(OfferId, Seat)>,
    /// Of our latest offer in this turn, unless it has led to a trade.
    pub last_terms: Terms,
    /// A key has chosen what to build, so the keyboard goes on to the island.
    pub wants_island: bool,
}

impl Default for Memory {
    fn default() -> Self {
        Self {
            dialog: None,
            building: None,
            viewer: None,
            lit: Lit::default(),
            orbit: Orbit::pitched(0.98),
            tide: Tide::default(),
            wish: None,
            reflex: Reflex::default(),
            declining: Declining::default(),
            cannot_pay: None,
            last_terms: Terms::default(),
            wants_island: false,
        }
    }
}

pub type Controls<'a> = screen::Controls<'a, Harvest>;

impl Controls<'_> {
    pub fn hand(&self) -> Hand {
        self.viewer
            .map_or(Hand::EMPTY, |seat| self.view.hand() + self.animator.shown.landed[seat.index()])
    }

    /// For the viewer, outside the log.
    pub fn story(&self) -> Story<'_> {
        let reader = Reader { players: self.seating.players, seat: self.viewer };
        Story { reader, island: self.view.island(), hand: words::hand }
    }

    /// Why we can do nothing at all now, or else why the rules refuse.
    pub fn why_not(&self, checked: Result<(), Refusal>) -> Option<String> {
        match self.asked {
            Some(_) => checked.err().map(words::refusal),
            None if self.seating.own.is_empty() => Some(t!("menu-not-playing")),
            None if self.animator.on_turn.is_some_and(|seat| self.seating.own.contains(seat)) => {
                Some(t!("one-moment"))
            }
            None => Some(words::refusal(Refusal::NotAsked)),
        }
    }

    /// Sent until it has arrived, since another player's action may overtake it.
    pub fn send_wish(&mut self) {
        let game = self.animator.game();
        let has_arrived = |&mut (seat, wishes): &mut (Seat, bool)| {
            game.check(seat, &Action::WishToBuild(wishes))
                .is_err_and(|why| why != Refusal::NotAsked)
        };
        self.memory.wish.take_if(has_arrived);
        if let Some((seat, wishes)) = self.memory.wish.filter(|_| self.request.is_none()) {
            self.act_for(seat, &Action::WishToBuild(wishes));
        }
    }

    /// Shows a button for the action, and returns whether it was taken.
    pub fn offer(&mut self, ui: &mut Ui, button: Button, action: &Action) -> bool {
        let pressed = button.unless(self.why_not(self.view.check(action))).show(ui);
        if pressed {
            self.act(action);
        }
        pressed
    }
}
