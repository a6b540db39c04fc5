//! Sold's screen. `animator` plays the rules' events out in time; `scene` and the 2D layers draw
//! what it shows; `controls` turns clicks into actions, asking the rules what is allowed.

mod animator;
mod art;
mod controls;
mod deed;
mod dialogs;
mod layout;
mod notices;
mod pacing;
mod scene;
mod toolbar;
mod words;

#[cfg(test)]
mod tests;

use egui::{Context, Rect};

pub use self::scene::backdrop;
use self::{animator::Animator, controls::Controls, dialogs::Dialog};
use super::{
    kit::{
        camera::{Camera, Orbit},
        gpu::{Gpu, Scene},
        notice::Alarm,
        sound::Cue,
    },
    screen::{Chronicle, GameScreen, HasScreen, Request, Seating, Standing},
};
use crate::{
    rules::{
        Game, Input, Seat, SeatSet,
        sold::{Field, Sold},
    },
    table::Player,
    text::t,
};

struct SoldScreen {
    animator: Animator,
    orbit: Orbit,
    dialog: Option<Dialog>,
    pointed_at: Option<Field>,
    /// At a shared screen, the one of our seats that was asked last.
    last_own: Option<Seat>,
    alarm: Alarm,
}

impl HasScreen for Sold {
    fn screen(self) -> Box<dyn GameScreen> {
        Box::new(SoldScreen::new(self))
    }
}

impl SoldScreen {
    fn new(game: Sold) -> Self {
        let (animator, orbit) = (Animator::new(game), Orbit::default());
        Self {
            animator,
            orbit,
            dialog: None,
            pointed_at: None,
            last_own: None,
            alarm: Alarm::default(),
        }
    }

    fn camera(&self, screen: Rect) -> Camera {
        let free = screen
            .shrink2(egui::vec2(16.0, 0.0))
            .with_min_y(60.0)
            .with_max_y(screen.bottom() - toolbar::HEIGHT - 16.0);
        self.orbit.camera(layout::OUTER, screen, free)
    }

    fn point(&mut self, ctx: &Context, camera: &Camera) {
        let pointer = ctx.pointer_hover_pos().filter(|_| {
            !ctx.is_pointer_over_area() && !ctx.input(|input| input.pointer.any_down())
        });
        let on_board = pointer.and_then(|pointer| camera.pick(pointer, ctx.screen_rect()));
        self.pointed_at = on_board.and_then(layout::field_at);
    }
}

impl GameScreen for SoldScreen {
    fn feed(&mut self, input: &Input, signers: SeatSet) {
        self.animator.staging.feed(input, signers, pacing::seconds);
    }

    fn is_busy(&self) -> bool {
        self.animator.staging.is_busy()
    }

    fn advance(&mut self, seconds: f32, own: SeatSet) -> Vec<Cue> {
        let turn = self.animator.shown.on_turn;
        let cues = self.animator.advance(seconds, own);
        if turn != self.animator.shown.on_turn {
            self.orbit.let_go();
            self.dialog.take_if(|dialog| !matches!(dialog, Dialog::Holdings(_)));
        }
        if let Some(field) = self.animator.field_in_focus() {
            self.orbit.follow(layout::yaw(field), layout::centre(field), seconds);
        }
        cues
    }

    fn skip(&mut self) {
        self.animator.staging.skip();
    }

    fn ui(&mut self, ctx: &Context, seating: &Seating) -> Option<Request> {
        self.orbit.steer(ctx, seating.is_live);
        let camera = self.camera(ctx.screen_rect());
        self.point(ctx, &camera);

        let mut controls =
            Controls::new(&self.animator, seating, self.last_own, self.dialog.take());
        self.last_own = controls.me;
        let purses = toolbar::show(ctx, &mut controls);
        notices::show(ctx, &controls, &camera, &purses);
        self.alarm.warn_idler(ctx, controls.asked.and(seating.seconds_left), |left| match controls
            .game
        {
            game if game.auction().is_some() => t!("idle-auction", seconds = left),
            game if game.offer().is_some() => t!("idle-offer", seconds = left),
            _ => t!("idle-turn", seconds = left),
        });
        if let Some(field) = self.pointed_at {
            deed::show_pointed_at(ctx, &controls, field);
        }
        dialogs::show(ctx, &mut controls);
        self.dialog = controls.dialog;
        controls.request
    }

    fn toolbar_height(&self) -> f32 {
        toolbar::HEIGHT
    }

    fn scene(&self, gpu: &mut Gpu, screen: Rect, players: &[Player]) -> Scene {
        let camera = self.camera(screen);
        Scene {
            camera,
            items: scene::items(gpu, &self.animator, players, self.pointed_at, &camera),
        }
    }

    fn log(&self, players: &[Player]) -> Vec<(Option<Seat>, String)> {
        self.animator
            .staging
            .log()
            .filter_map(|event| words::sentence(event, self.animator.game().board(), players))
            .collect()
    }

    fn chronicle(&self) -> &Chronicle {
        &self.animator.chronicle
    }

    fn standings(&self) -> Vec<Standing> {
        let game = self.animator.game();
        self.animator
            .chronicle
            .ranking(game.playing(), |seat| (game.worth(seat).0, words::money(game.worth(seat))))
    }
}
