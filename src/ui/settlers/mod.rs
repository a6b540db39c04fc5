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
    animator::{Animator, Harvest},
    controls::{Controls, Memory},
};
use super::{
    kit::{
        camera::Camera,
        gpu::{Gpu, Scene},
        sound::Cue,
        stage,
    },
    screen::{HasScreen, Line, Milestone, Presenter, Reader, Statistic},
};
use crate::{
    rules::{
        Game, Seat, SeatSet,
        index::Index,
        settlers::{Event, Settlers, Stage},
    },
    table::Player,
    text::t,
};

impl HasScreen for Settlers {
    type Presenter = Harvest;
}

fn camera(memory: &Memory, stage: Rect) -> Camera {
    let free = stage
        .shrink2(egui::vec2(170.0, 0.0))
        // The players' panels are wider than the costs.
        .translate(egui::vec2(28.0, 0.0))
        .with_min_y(56.0)
        .with_max_y(stage.bottom() - toolbar::HEIGHT - 14.0);
    memory.orbit.camera(layout::IN_VIEW, stage, free)
}

impl Presenter for Harvest {
    type Game = Settlers;
    type Memory = Memory;

    const TOOLBAR_HEIGHT: f32 = toolbar::HEIGHT;

    fn new(_: &Settlers) -> Self {
        Self::default()
    }

    fn seconds(event: &Event) -> f32 {
        animator::seconds(event)
    }

    fn milestone(event: &Event) -> Option<Milestone> {
        Some(match *event {
            Event::TurnBegan { seat } => Milestone::TurnBegan(seat),
            Event::RolledForOrder { seat, dice } | Event::Rolled { seat, dice } => {
                Milestone::Rolled(seat, dice)
            }
            Event::BuiltCity { .. } | Event::Awarded { .. } => Milestone::Highlight,
            Event::WentOut { seat, .. } => Milestone::WentOut(seat),
            Event::Won { seat, .. } => Milestone::Won(SeatSet::of(seat)),
            _ => return None,
        })
    }

    fn begin(_: &mut Animator, memory: &mut Memory, event: &Event, own: SeatSet) -> Option<Cue> {
        if let Event::TurnBegan { .. } = event {
            (memory.dialog, memory.building) = (None, None);
        }
        animator::cue(*event, own)
    }

    fn finish(animator: &mut Animator, _: &mut Memory, event: &Event, _: SeatSet) {
        if let Event::Harvested { seat, cards, .. } = *event {
            let landed = &mut animator.shown.landed[seat.index()];
            *landed = *landed + cards;
        }
    }

    fn settle(animator: &mut Animator) {
        animator.shown = Self::default();
    }

    fn drift(_: &mut Animator, memory: &mut Memory, seconds: f32) -> Option<Cue> {
        memory.orbit.follow(0.0, Default::default(), seconds);
        None
    }

    fn has_secrets(game: &Settlers) -> bool {
        !matches!(
            game.view(None).stage(),
            Stage::Mapping | Stage::Ordering | Stage::Settling | Stage::Paving(_)
        )
    }

    fn uncover() -> String {
        t!("isle-uncover")
    }

    fn idle_warning(game: &Settlers, left: u64) -> Option<String> {
        Some(match game.view(None).offer() {
            Some(_) => t!("idle-offer", seconds = left),
            None => t!("idle-turn", seconds = left),
        })
    }

    fn hint(controls: &Controls) -> Option<&'static str> {
        controls
            .asked
            .filter(|_| controls.memory.dialog.is_none() && controls.view.offer().is_none())?;
        match controls.view.stage() {
            Stage::Settling => Some("isle-settle"),
            Stage::Acting => Some("isle-build"),
            Stage::MovingRobber => Some("isle-robber"),
            _ => None,
        }
    }

    fn ui(ctx: &Context, controls: &mut Controls) {
        if std::mem::replace(&mut controls.memory.viewer, controls.viewer) != controls.viewer {
            controls.memory.dialog = None;
        }
        controls.memory.orbit.steer(ctx, controls.seating.is_live);
        let camera = camera(controls.memory, stage::rect(ctx));
        toolbar::show(ctx, controls);
        let places = panels::players(ctx, controls);
        panels::costs(ctx, controls);
        controls.memory.lit = spots::show(ctx, controls, &camera);
        notices::show(ctx, controls, &camera, &places);
        dialogs::show(ctx, controls);
    }

    fn scene(
        animator: &Animator,
        memory: &Memory,
        gpu: &mut Gpu,
        stage: Rect,
        players: &[Player],
    ) -> Scene {
        Scene {
            camera: camera(memory, stage),
            items: scene::items(gpu, animator, players, &memory.lit),
        }
    }

    fn lines(_: &Animator, events: &[Event], reader: Reader) -> Vec<Line> {
        Vec::from_iter(events.last().and_then(|event| match *event {
            Event::TurnBegan { seat } => Some(reader.turn_of(seat)),
            _ => Some(Line::Entry(words::icon(event), words::sentence(event, reader)?)),
        }))
    }

    fn score(game: &Settlers, seat: Seat) -> (i64, String) {
        let view = game.view(None);
        match view.ducks(seat) {
            ducks if ducks >= view.options().ducks => {
                (view.points(seat) as i64, t!("amount-duck", count = ducks))
            }
            _ => (view.points(seat) as i64, t!("points", count = view.points(seat))),
        }
    }

    fn statistics(game: &Settlers, events: &[Event], seats: SeatSet) -> Vec<Statistic> {
        let sum = |name, of: fn(&Event) -> Option<(Seat, usize)>| {
            Statistic::new(name, seats, |seat| {
                let own = events.iter().filter_map(of).filter(|(whose, _)| *whose == seat);
                own.map(|(_, count)| count).sum::<usize>().to_string()
            })
        };
        vec![
            sum(t!("statistic-harvested"), |event| match *event {
                Event::Harvested { seat, cards, .. } => Some((seat, cards.total())),
                _ => None,
            }),
            sum(t!("statistic-discarded"), |event| match *event {
                Event::Discarded { seat, cards } => Some((seat, cards.total())),
                _ => None,
            }),
            sum(t!("statistic-robbed"), |event| match *event {
                Event::Stole { victim, .. } => Some((victim, 1)),
                _ => None,
            }),
            sum(t!("statistic-cards-bought"), |event| match *event {
                Event::BoughtCard { seat, .. } => Some((seat, 1)),
                _ => None,
            }),
            Statistic::new(t!("statistic-ducks"), seats, |seat| {
                game.view(None).ducks(seat).to_string()
            }),
        ]
    }
}
