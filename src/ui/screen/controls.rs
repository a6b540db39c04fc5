//! Who has the screen in this frame, and what their buttons ask for.

use egui::Context;

use super::{Animator, Presenter, Request, Seating, sofa};
use crate::{
    rules::{EncodedAction, Game, PromptId, Seat, SeatSet},
    ui::kit::notice,
};

/// What is kept of that from frame to frame.
#[derive(Debug, Default)]
pub struct Handover {
    /// At a shared screen, who has lifted the cover or was asked last.
    pub holder: Option<Seat>,
    prompt: Option<PromptId>,
    /// Our seats that have answered that prompt, though the table may not have confirmed it yet.
    pub answered: SeatSet,
}

pub struct Controls<'a, P: Presenter> {
    pub animator: &'a Animator<P>,
    pub seating: &'a Seating<'a>,
    pub memory: &'a mut P::Memory,
    /// The one of our seats whose money or hand is on show, and what it sees.
    pub viewer: Option<Seat>,
    pub view: <P::Game as Game>::View<'a>,
    /// The viewer, if the table is waiting for them now.
    pub asked: Option<Seat>,
    /// One of our seats that is asked, and has yet to take the screen.
    pub covered: Option<Seat>,
    /// Those whose sealed answers are in, or on their way.
    pub answered: SeatSet,
    pub request: Option<Request>,
    /// The viewer wants their secrets hidden again.
    pub wants_cover: bool,
}

impl<'a, P: Presenter> Controls<'a, P> {
    pub(super) fn new(
        animator: &'a Animator<P>,
        seating: &'a Seating,
        memory: &'a mut P::Memory,
        handover: &mut Handover,
    ) -> Self {
        let (game, prompt) = (animator.game(), animator.game().awaiting().prompt());
        let (own, has_secrets) = (seating.own & game.playing(), P::has_secrets(game));
        if let Some(prompt) = prompt.filter(|prompt| handover.prompt != Some(prompt.id)) {
            (handover.prompt, handover.answered) = (Some(prompt.id), SeatSet::EMPTY);
        }
        let answered = animator.staging.sealed() | handover.answered;
        let wanted = prompt
            .filter(|_| seating.is_live)
            .and_then(|prompt| ((prompt.seats & own) - answered).first());
        let next = wanted.or(animator.on_turn).filter(|&seat| own.contains(seat));
        handover.holder = match has_secrets {
            true => handover.holder.filter(|&holder| next == Some(holder)),
            false => next.or(handover.holder).filter(|&holder| own.contains(holder)),
        };
        let viewer = if (own.len() > 1 || (seating.is_public() && P::HAS_HANDS)) && has_secrets {
            handover.holder
        } else {
            handover.holder.or(own.first())
        };
        let (asked, covered) =
            (wanted.filter(|_| wanted == viewer), wanted.filter(|_| wanted != viewer));
        Self {
            animator,
            seating,
            memory,
            viewer,
            view: game.view(viewer),
            asked,
            covered,
            answered,
            request: None,
            wants_cover: false,
        }
    }

    /// For the seat that is asked.
    pub fn act(&mut self, action: &<P::Game as Game>::Action) {
        self.asked.into_iter().for_each(|seat| self.act_for(seat, action));
    }

    pub fn act_for(&mut self, seat: Seat, action: &<P::Game as Game>::Action) {
        if let Some(prompt) =
            self.animator.game().awaiting().prompt().filter(|_| self.seating.is_live)
        {
            self.request =
                Some(Request::Act(seat, prompt.id, EncodedAction::new::<P::Game>(action)));
        }
    }

    /// Whom the screen speaks to: our player who is asked, or else the only one awaited if they have a phone here.
    pub fn called(&self) -> Option<Seat> {
        let on_phone =
            Some(self.awaited()).filter(|it| it.len() == 1 && it.meets(self.seating.on_phones));
        self.asked.or(on_phone.and_then(SeatSet::first))
    }

    /// Says at the top whom the table waits for.
    pub fn announce(&self, ctx: &Context, seat: Option<Seat>, text: &str) {
        let size = if self.animator.is_for_room { sofa::CALL_TYPE } else { notice::HINT_TYPE };
        notice::hint(
            ctx,
            seat.map(|seat| self.seating.player(seat)),
            text,
            size,
            self.called().is_some(),
        );
    }

    /// Those whom the table waits for, once the screen has shown all that came before.
    pub fn awaited(&self) -> SeatSet {
        let prompt =
            self.animator.game().awaiting().prompt().filter(|_| !self.animator.staging.is_busy());
        prompt.map_or(SeatSet::EMPTY, |prompt| prompt.seats - self.answered)
    }
}
