//! Duck Isle's screen. `animator` plays the rules' events out in time; `scene` and the 2D layers draw
//! what it shows; `controls` turns clicks into actions, asking the rules what is allowed.

mod animator;
mod art;
mod cards;
mod controls;
mod dialogs;
mod layout;
mod notices;
mod panels;
mod scene;
mod spots;
mod toolbar;
mod words;

#[cfg(test)]
mod tests;

use egui::{Context, Rect};

use self::{
    animator::Animator,
    controls::{Controls, Memory},
    spots::Lit,
};
use super::{
    kit::{
        camera::{Camera, Orbit},
        gpu::{Gpu, Scene},
        notice::{self, Alarm},
        sound::Cue,
        widgets::button,
    },
    screen::{Chronicle, GameScreen, HasScreen, Request, Seating, Standing},
};
use crate::{
    rules::{Input, Seat, SeatSet, settlers::Settlers},
    table::Player,
    text::t,
};

struct IsleScreen {
    animator: Animator,
    orbit: Orbit,
    memory: Memory,
    lit: Lit,
    alarm: Alarm,
}

impl HasScreen for Settlers {
    fn screen(self) -> Box<dyn GameScreen> {
        Box::new(IsleScreen::new(self))
    }
}

impl IsleScreen {
    fn new(game: Settlers) -> Self {
        Self {
            animator: Animator::new(game),
            orbit: Orbit::pitched(0.98),
            memory: Memory::default(),
            lit: Lit::default(),
            alarm: Alarm::default(),
        }
    }

    fn camera(&self, screen: Rect) -> Camera {
        let free = screen
            .shrink2(egui::vec2(170.0, 0.0))
            // The players' panels are wider than the costs.
            .translate(egui::vec2(28.0, 0.0))
            .with_min_y(56.0)
            .with_max_y(screen.bottom() - toolbar::HEIGHT - 14.0);
        self.orbit.camera(layout::IN_VIEW, screen, free)
    }
}

impl GameScreen for IsleScreen {
    fn feed(&mut self, input: &Input, signers: SeatSet) {
        self.animator.staging.feed(input, signers, animator::seconds);
    }

    fn is_busy(&self) -> bool {
        self.animator.staging.is_busy()
    }

    fn advance(&mut self, seconds: f32, own: SeatSet) -> Vec<Cue> {
        let turn = self.animator.on_turn;
        let cues = self.animator.advance(seconds, own);
        if turn != self.animator.on_turn {
            self.memory = Memory::default();
        }
        self.orbit.follow(0.0, Default::default(), seconds);
        cues
    }

    fn skip(&mut self) {
        self.animator.staging.skip();
    }

    fn ui(&mut self, ctx: &Context, seating: &Seating) -> Option<Request> {
        self.orbit.steer(ctx, seating.is_live);
        let camera = self.camera(ctx.screen_rect());
        let mut controls = Controls::new(&self.animator, seating, &mut self.memory);
        toolbar::show(ctx, &mut controls);
        let places = panels::players(ctx, &controls);
        panels::costs(ctx, &mut controls);
        self.lit = spots::show(ctx, &mut controls, &camera);
        notices::show(ctx, &controls, &camera, &places);
        self.alarm.warn_idler(
            ctx,
            controls.asked.or(controls.covered).and(seating.seconds_left),
            |left| match controls.view.offer() {
                Some(_) => t!("idle-offer", seconds = left),
                None => t!("idle-turn", seconds = left),
            },
        );
        dialogs::show(ctx, &mut controls);
        if let Some(seat) = controls
            .covered
            .filter(|&seat| notice::cover(ctx, seating.player(seat), button!("isle-uncover")))
        {
            controls.memory.uncovered = Some(seat);
        }
        controls.request
    }

    fn toolbar_height(&self) -> f32 {
        toolbar::HEIGHT
    }

    fn scene(&self, gpu: &mut Gpu, screen: Rect, players: &[Player]) -> Scene {
        Scene {
            camera: self.camera(screen),
            items: scene::items(gpu, &self.animator, players, &self.lit),
        }
    }

    fn log(&self, players: &[Player]) -> Vec<(Option<Seat>, String)> {
        self.animator
            .staging
            .log()
            .filter_map(|event| words::sentence(event, players, None))
            .collect()
    }

    fn chronicle(&self) -> &Chronicle {
        &self.animator.chronicle
    }

    fn standings(&self) -> Vec<Standing> {
        let view = self.animator.view(None);
        self.animator.chronicle.ranking(view.playing(), |seat| match view.ducks(seat) {
            ducks if ducks >= view.options().ducks => {
                (view.points(seat) as i64, t!("amount-duck", count = ducks))
            }
            _ => (view.points(seat) as i64, t!("points", count = view.points(seat))),
        })
    }
}
