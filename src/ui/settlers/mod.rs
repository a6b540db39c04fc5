//! Duck Isle's screen. `animator` plays the rules' events out in time; `scene` and the 2D layers draw
//! what it shows; `controls` turns clicks into actions, asking the rules what is allowed.

mod alerts;
mod animator;
mod art;
mod cards;
mod controls;
mod declining;
mod dialogs;
mod flights;
mod layout;
mod log;
mod notices;
mod players;
mod scene;
mod sofa;
mod spots;
mod statistics;
mod supplies;
mod tide;
mod toolbar;

#[cfg(test)]
mod tests;

use egui::{Color32, Context, Rect};

use self::{
    animator::{Animator, Harvest},
    controls::{Controls, Memory},
    dialogs::Dialog,
};
use super::{
    kit::{
        camera::Camera,
        gpu::{Gpu, Scene},
        sound::Cue,
        stage,
    },
    screen::{HasScreen, Line, Milestone, Mood, Presenter, Staging, Statistic},
};
use crate::{
    rules::{
        Game, Seat, SeatSet,
        index::Index,
        settlers::{Event, Settlers, Stage, Victory},
    },
    table::Player,
    text::{
        Reader,
        settlers::{story, words},
        t,
    },
};

impl HasScreen for Settlers {
    type Presenter = Harvest;
}

fn camera(animator: &Animator, memory: &Memory, stage: Rect) -> Camera {
    // On a board for the room the players stand in a column of their own.
    let (left, top) =
        if animator.is_for_room { (players::COLUMN_WIDTH, 68.0) } else { (0.0, 54.0) };
    let across = stage.left() + left + 6.0..=stage.right() - dialogs::COLUMN_WIDTH - 12.0;
    let free =
        Rect::from_x_y_ranges(across, top..=stage.bottom() - animator.toolbar_height() - 6.0);
    memory.orbit.camera(&layout::outline(animator.view(None).island().size), stage, free)
}

impl Presenter for Harvest {
    type Game = Settlers;
    type Memory = Memory;

    const ICON: &str = egui_phosphor::fill::BIRD;
    const TOOLBAR_HEIGHT: f32 = toolbar::HEIGHT;
    const ROOM_BAR_HEIGHT: Option<f32> = Some(0.0);
    const HAS_DICE: bool = true;
    const HAS_HANDS: bool = true;
    const LEGEND: &[(&str, Color32)] = &art::RESOURCES;

    fn new(_: &Settlers) -> Self {
        Self::default()
    }

    /// The scores must be the final ones by the time that the winner is named.
    fn on_show(staging: &Staging<Settlers>) -> &Settlers {
        match staging.current() {
            Some((Event::Won { .. }, _)) => staging.after(),
            _ => staging.settled(),
        }
    }

    fn seconds(event: &Event) -> f32 {
        animator::seconds(event)
    }

    fn speed(animator: &Animator, own: SeatSet) -> f32 {
        animator::speed(animator.on_turn, own)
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

    fn moods(_: &Settlers, event: &Event) -> Vec<(Seat, Mood)> {
        match *event {
            Event::Awarded { to: Some(seat), .. } => vec![(seat, Mood::Proud)],
            Event::Surrendered { seat, to, cards } if cards.total() >= 3 => {
                vec![(seat, Mood::Hurt), (to, Mood::Gleeful)]
            }
            Event::Discarded { seat, cards } if cards.total() >= 5 => vec![(seat, Mood::Hurt)],
            _ => Vec::new(),
        }
    }

    fn begin(_: &mut Animator, memory: &mut Memory, event: &Event, own: SeatSet) -> Option<Cue> {
        if let Event::TurnBegan { .. } | Event::InterludeBegan { .. } = event {
            (memory.dialog, memory.building, memory.last_terms) = Default::default();
        }
        match *event {
            Event::TurnBegan { .. } => memory.declining.begin_turn(),
            Event::Offered(offer) if own.contains(offer.from) => memory.last_terms = offer.terms,
            Event::Accepted { .. } => memory.last_terms = Default::default(),
            _ => {}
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

    fn cover(ctx: &Context, controls: &mut Controls, seat: Seat) -> bool {
        dialogs::cover::show(ctx, controls, seat)
    }

    fn idle_warning(game: &Settlers, left: u64) -> Option<String> {
        Some(match game.view(None).offer() {
            None if game.view(None).stage() == Stage::Settling => t!("idle-settle", seconds = left),
            Some(offer) if offer.to.is_empty() => t!("idle-own-offer", seconds = left),
            Some(_) => t!("idle-offer", seconds = left),
            None => t!("idle-turn", seconds = left),
        })
    }

    fn is_composing(memory: &Memory) -> bool {
        matches!(memory.dialog, Some(Dialog::Trade(_)))
    }

    fn hint(controls: &Controls) -> Option<&'static str> {
        controls
            .asked
            .filter(|_| controls.memory.dialog.is_none() && controls.view.offer().is_none())?;
        match controls.view.stage() {
            Stage::Settling => Some("isle-settle"),
            Stage::MustRoll if controls.view.builders().is_some() => Some("isle-wish"),
            Stage::Acting | Stage::Paving(_) if controls.view.last_step().is_some() => {
                Some("isle-undo")
            }
            Stage::Acting if !controls.view.is_interlude() => Some("isle-build"),
            Stage::MovingRobber => Some("isle-robber"),
            _ => None,
        }
    }

    fn ui(ctx: &Context, controls: &mut Controls) {
        if std::mem::replace(&mut controls.memory.viewer, controls.viewer) != controls.viewer {
            controls.memory.dialog = None;
        }
        controls.memory.orbit.steer(ctx, controls.seating.is_live);
        let camera = camera(controls.animator, controls.memory, stage::rect(ctx));
        controls.memory.tide.flow(ctx, controls.animator);
        let places = match controls.animator.is_for_room {
            true => players::in_column(ctx, controls),
            false => toolbar::show(ctx, controls),
        };
        controls.memory.lit = spots::show(ctx, controls, &camera);
        notices::show(ctx, controls, &camera, &places);
        alerts::duck_warning(ctx, controls);
        if controls.seating.shows_all_hands {
            dialogs::hands::show(ctx, controls);
        } else if controls.animator.is_for_room {
            sofa::show(ctx, controls);
        } else if !declining::answer_unasked(controls) && !dialogs::show(ctx, controls) {
            supplies::show(ctx, controls);
        }
        controls.send_wish();
    }

    fn scene(
        animator: &Animator,
        memory: &Memory,
        gpu: &mut Gpu,
        stage: Rect,
        players: &[Player],
    ) -> Scene {
        let camera = camera(animator, memory, stage);
        Scene { items: scene::items(gpu, animator, memory, players, &camera), camera }
    }

    fn lines(animator: &Animator, events: &[Event], reader: Reader) -> Vec<Line> {
        log::lines(events, animator.staging.after().view(None), reader)
    }

    fn score(game: &Settlers, seat: Seat) -> (i64, String) {
        (game.view(None).points(seat) as i64, words::score(game.view(None), seat))
    }

    fn why_over(game: &Settlers, events: &[Event]) -> Option<String> {
        let Some(&Event::Won { seat, by }) = events.last() else { return None };
        let (options, parts) = (game.view(None).options(), story::what_won(game.view(None), seat));
        Some(match by {
            Victory::Points => format!("{} {parts}", t!("over-points", count = options.points)),
            Victory::Ducks => t!("over-ducks", count = options.ducks),
            Victory::LastOneLeft => t!("over-last-one"),
            Victory::Leading if game.view(None).points(seat) == 0 => t!("over-leading"),
            Victory::Leading => format!("{} {parts}", t!("over-leading")),
        })
    }

    fn statistics(game: &Settlers, events: &[Event], seats: SeatSet) -> Vec<Statistic> {
        statistics::of(game.view(None), events, seats)
    }
}
