//! Bluff's screen. `animator` plays the rules' events out in time, `poses` says where each card is,
//! `scene` and `marks` draw them, and `form` holds the answer that is being given.

mod afterword;
mod animator;
mod backs;
mod form;
mod marks;
mod poses;
mod prompts;
mod rooms;
mod scene;
mod toolbar;

#[cfg(test)]
mod tests;

use egui::{Context, Rect};

pub use self::backs::CardBack;
use self::{
    animator::Animator,
    form::{Controls, Form},
};
use super::{
    kit::{
        gpu::{Gpu, Scene},
        notice::{self, Alarm},
        sound::Cue,
        widgets::button,
    },
    screen::{Chronicle, GameScreen, HasScreen, Request, Seating, Standing},
};
use crate::{
    rules::{
        Input, Seat, SeatSet,
        bluff::{Bluff, Phase},
        index::Index,
    },
    table::Player,
    text::t,
};

struct BluffScreen {
    animator: Animator,
    form: Form,
    card_back: usize,
    alarm: Alarm,
}

impl HasScreen for Bluff {
    fn screen(self) -> Box<dyn GameScreen> {
        Box::new(BluffScreen::new(self))
    }
}

impl BluffScreen {
    fn new(game: Bluff) -> Self {
        Self {
            animator: Animator::new(game),
            form: Form::default(),
            card_back: 0,
            alarm: Alarm::default(),
        }
    }
}

impl GameScreen for BluffScreen {
    fn feed(&mut self, input: &Input, signers: SeatSet) {
        self.animator.feed(input, signers);
    }

    fn is_busy(&self) -> bool {
        self.animator.staging.is_busy()
    }

    fn advance(&mut self, seconds: f32, own: SeatSet) -> Vec<Cue> {
        self.animator.advance(seconds, own, self.form.handed_in)
    }

    fn skip(&mut self) {
        self.animator.staging.skip();
    }

    fn ui(&mut self, ctx: &Context, seating: &Seating) -> Option<Request> {
        self.card_back = CardBack::of(seating.profile);
        let mut controls = Controls::new(&self.animator, seating, &mut self.form);
        toolbar::show(ctx, &mut controls);
        toolbar::clock(ctx, &controls, &mut self.alarm);
        marks::show(ctx, &mut controls);
        prompts::ballot(ctx, &mut controls);
        prompts::hand_in_at_the_last_moment(&mut controls);
        if let Some(seat) = controls
            .covered
            .filter(|&seat| notice::cover(ctx, seating.player(seat), button!("bluff-uncover")))
        {
            controls.form.uncovered = Some(seat);
        }
        if controls.view.phase() == Phase::Over && !self.animator.staging.is_busy() {
            afterword::show(ctx, &mut controls);
        }
        controls.request
    }

    fn toolbar_height(&self) -> f32 {
        toolbar::HEIGHT
    }

    fn scene(&self, gpu: &mut Gpu, screen: Rect, players: &[Player]) -> Scene {
        Scene {
            camera: poses::camera(screen),
            items: scene::items(gpu, &self.animator, &self.form, players, self.card_back),
        }
    }

    fn log(&self, players: &[Player]) -> Vec<(Option<Seat>, String)> {
        let rounds = self.animator.view(None).outcomes().flat_map(|(question, outcome)| {
            let gains = outcome.players.iter().filter(|seat| outcome.gains[seat.index()] > 0);
            let gains = gains.map(|seat| {
                (
                    Some(seat),
                    format!("{} +{}", players[seat.index()].name, outcome.gains[seat.index()]),
                )
            });
            std::iter::once((None, format!("{} {}", question.question, question.answer)))
                .chain(gains)
        });
        rounds.collect()
    }

    fn chronicle(&self) -> &Chronicle {
        &self.animator.chronicle
    }

    fn has_dice(&self) -> bool {
        false
    }

    fn standings(&self) -> Vec<Standing> {
        let view = self.animator.view(None);
        self.animator.chronicle.ranking(view.playing(), |seat| {
            (view.scores()[seat.index()].into(), t!("points", count = view.scores()[seat.index()]))
        })
    }
}
