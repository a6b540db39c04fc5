//! Whose hand is on show, and what one frame's buttons can do. They ask the rules, and never
//! repeat one.

use egui::Ui;

use super::{animator::Animator, dialogs::Dialog, words};
use crate::{
    rules::{
        EncodedAction, Seat,
        index::Index,
        settlers::{Action, Hand, Purchase, Refusal, Settlers, Stage, View},
    },
    text::t,
    ui::{
        kit::widgets::Button,
        screen::{Request, Seating},
    },
};

/// What lasts from frame to frame, within one turn.
#[derive(Default)]
pub struct Memory {
    pub dialog: Option<Dialog>,
    /// Only the places for this light up.
    pub building: Option<Purchase>,
    /// At a shared screen, who has asked to see their hand.
    pub uncovered: Option<Seat>,
}

pub struct Controls<'a> {
    pub animator: &'a Animator,
    pub seating: &'a Seating<'a>,
    pub memory: &'a mut Memory,
    /// The seat whose hand is on show, and what it sees.
    pub viewer: Option<Seat>,
    pub view: View<'a>,
    /// The viewer, if the table is waiting for them now.
    pub asked: Option<Seat>,
    /// One of our seats that is asked, and has yet to take the screen.
    pub covered: Option<Seat>,
    pub request: Option<Request>,
}

impl<'a> Controls<'a> {
    pub fn new(animator: &'a Animator, seating: &'a Seating, memory: &'a mut Memory) -> Self {
        let public = animator.view(None);
        let own = seating.own & public.playing();
        let wanted = public
            .awaiting()
            .prompt()
            .filter(|_| seating.is_live)
            .and_then(|prompt| (prompt.seats & own).first());
        let has_nothing_to_hide = matches!(public.stage(), Stage::Settling | Stage::Paving(_));
        if memory.uncovered.take_if(|seat| wanted.or(animator.on_turn) != Some(*seat)).is_some() {
            memory.dialog = None;
        }
        let viewer = match own.len() {
            0 | 1 => own.first(),
            _ => wanted.filter(|_| has_nothing_to_hide).or(memory.uncovered),
        };
        let (asked, covered) =
            (wanted.filter(|_| wanted == viewer), wanted.filter(|_| wanted != viewer));
        Self {
            animator,
            seating,
            memory,
            viewer,
            view: animator.view(viewer),
            asked,
            covered,
            request: None,
        }
    }

    pub fn hand(&self) -> Hand {
        self.viewer
            .map_or(Hand::EMPTY, |seat| self.view.hand() + self.animator.landed[seat.index()])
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

    pub fn act(&mut self, action: &Action) {
        if let Some((seat, prompt)) = self.asked.zip(self.view.awaiting().prompt()) {
            self.request =
                Some(Request::Act(seat, prompt.id, EncodedAction::new::<Settlers>(action)));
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
