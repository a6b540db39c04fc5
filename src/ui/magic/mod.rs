//! Magic Adventure in the window. The `gate` begins or loads a `run`, whose events the `spectacle`
//! plays out with the `figures`.

mod drill;
mod figures;
mod gate;
mod life_bars;
mod run;
mod scene;
mod spectacle;
mod spellbook;

use std::time::Duration;

use egui::{Context, Rect};

use self::{gate::Gate, run::Run};
use super::kit::{
    gpu::{Gpu, Scene},
    stage,
};
use crate::{rules::Chance, store::Home, table::Name, ui::intent::Intent};

pub struct MagicPage {
    home: Home,
    chance: Chance,
    name: Name,
    gate: Gate,
    run: Option<Run>,
}

impl MagicPage {
    pub fn new(home: Home, name: Name) -> Self {
        let seed = getrandom::u64().expect("the peer has had random bytes");
        Self {
            gate: Gate::new(&home, &name),
            home,
            chance: Chance::numbered(seed, 0),
            name,
            run: None,
        }
    }

    /// `step` has passed, at the speed of animations.
    pub fn ui(&mut self, ctx: &Context, step: Duration) -> Option<Intent> {
        let Some(run) = &mut self.run else {
            stage::set(ctx, 0.0, 0.0);
            match self.gate.ui(ctx, &mut self.chance)? {
                gate::Answer::Play(game, events) => {
                    self.run = Some(Run::new(self.home.clone(), game, events))
                }
                gate::Answer::Back => return Some(Intent::Leave),
            }
            return None;
        };
        match run.ui(ctx, step, &mut self.chance)? {
            run::Exit::ToGate => (self.run, self.gate) = (None, Gate::new(&self.home, &self.name)),
            run::Exit::ToMenu => return Some(Intent::OpenMenu),
        }
        None
    }

    pub fn scene(&self, gpu: &mut Gpu, screen: Rect) -> Scene {
        scene::of(gpu, screen, self.run.as_ref().map(Run::spectacle))
    }
}
