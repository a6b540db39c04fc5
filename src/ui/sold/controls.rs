//! What one frame's buttons can do. They ask the rules, and never repeat one.

use egui::Ui;

use super::{animator::Animator, dialogs::Dialog, words};
use crate::{
    rules::{
        EncodedAction, Game, Seat,
        sold::{Action, Refusal, Sold},
    },
    text::t,
    ui::{
        kit::widgets::Button,
        screen::{Request, Seating},
    },
};

pub struct Controls<'a> {
    pub animator: &'a Animator,
    pub game: &'a Sold,
    pub seating: &'a Seating<'a>,
    /// The seat whose money the toolbar sets apart.
    pub me: Option<Seat>,
    /// One of our seats, if the table is waiting for it now.
    pub asked: Option<Seat>,
    pub dialog: Option<Dialog>,
    pub request: Option<Request>,
}

impl<'a> Controls<'a> {
    pub fn new(
        animator: &'a Animator,
        seating: &'a Seating,
        last_own: Option<Seat>,
        dialog: Option<Dialog>,
    ) -> Self {
        let game = animator.game();
        let own = seating.own & animator.shown.playing;
        let asked = game
            .awaiting()
            .prompt()
            .filter(|_| seating.is_live)
            .and_then(|prompt| (prompt.seats & own).first());
        let known = [asked, animator.shown.on_turn, last_own]
            .into_iter()
            .flatten()
            .find(|&seat| own.contains(seat));
        Self { animator, game, seating, me: known.or(own.first()), asked, dialog, request: None }
    }

    pub fn explain(&self, refusal: Refusal) -> String {
        words::refusal(refusal, self.game.board(), self.seating.players)
    }

    /// Why we can do nothing at all now.
    pub fn why_not_now(&self) -> Option<String> {
        match self.asked {
            Some(_) => None,
            None if self.me.is_none() => Some(t!("menu-not-playing")),
            None if self.me == self.animator.shown.on_turn
                && self.game.offer().is_none()
                && self.game.auction().is_none() =>
            {
                Some(t!("one-moment"))
            }
            None => Some(self.explain(Refusal::NotAsked)),
        }
    }

    pub fn why_not(&self, action: &Action) -> Option<String> {
        let refusal = self.asked.and_then(|seat| self.game.check(seat, action).err());
        self.why_not_now().or(refusal.map(|refusal| self.explain(refusal)))
    }

    pub fn act(&mut self, action: &Action) {
        if let Some((seat, prompt)) = self.asked.zip(self.game.awaiting().prompt()) {
            self.request = Some(Request::Act(seat, prompt.id, EncodedAction::new::<Sold>(action)));
        }
    }

    /// Shows a button for the action, and returns whether it was taken.
    pub fn offer(&mut self, ui: &mut Ui, button: Button, action: &Action) -> bool {
        let pressed = button.unless(self.why_not(action)).show(ui);
        if pressed {
            self.act(action);
        }
        pressed
    }
}
