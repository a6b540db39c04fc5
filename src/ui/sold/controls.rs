//! What one frame's buttons can do. They ask the rules, and never repeat one.

use std::collections::BTreeMap;

use egui::Ui;

use super::{
    animator::Visible,
    dialogs::{Dialog, Draft},
    kept::Kept,
    notices::Told,
    words,
};
use crate::{
    rules::{
        Game, PromptId, Seat,
        sold::{Action, Field, Refusal},
    },
    text::t,
    ui::{
        kit::{camera::Orbit, widgets::Button},
        screen,
    },
};

#[derive(Default)]
pub struct Memory {
    pub dialog: Option<Dialog>,
    /// Offers that have been put aside to be sent later, one for each player at this screen.
    pub drafts: BTreeMap<Seat, Draft>,
    /// An offer that is being sent out of turn, and the question during which it was last sent.
    pub sending: Option<Draft>,
    pub sent_at: Option<PromptId>,
    pub orbit: Orbit,
    /// The side panel is folded away, so the stage must leave room for decisions and notes.
    pub has_own_column: bool,
    /// The field that the pointer is on.
    pub pointed_at: Option<Field>,
    /// The match has moved on under it, so it points at nothing until it moves again.
    pub is_pointer_left_lying: bool,
    /// The deed that a dialog shows in full.
    pub inspected: Option<Field>,
    pub told: Option<Told>,
    pub kept: Kept,
}

impl Memory {
    pub fn put_aside(&mut self, draft: Draft) {
        self.drafts.insert(draft.maker(), draft);
    }
}

pub type Controls<'a> = screen::Controls<'a, Visible>;

impl Controls<'_> {
    pub fn explain(&self, refusal: Refusal) -> String {
        words::refusal(refusal, self.view.board(), self.seating.reader())
    }

    /// Why we can do nothing at all now.
    pub fn why_not_now(&self) -> Option<String> {
        match self.asked {
            Some(_) => None,
            None if self.viewer.is_none() => Some(t!("menu-not-playing")),
            None if self.viewer == self.animator.on_turn
                && self.view.offer().is_none()
                && self.view.auction().is_none() =>
            {
                Some(t!("one-moment"))
            }
            None => Some(self.explain(Refusal::NotAsked)),
        }
    }

    pub fn why_not(&self, action: &Action) -> Option<String> {
        let refusal = self.asked.and_then(|seat| self.view.check(seat, action).err());
        self.why_not_now().or(refusal.map(|refusal| self.explain(refusal)))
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
