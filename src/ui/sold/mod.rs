//! Sold's screen. `animator` plays the rules' events out in time; `scene` and the 2D layers draw
//! what it shows; `controls` turns clicks into actions, asking the rules what is allowed.

mod animator;
mod art;
mod card;
mod controls;
mod deed;
mod dialogs;
mod drama;
mod flights;
mod kept;
mod layout;
mod log;
mod notices;
mod pacing;
mod players;
mod scene;
mod sofa;
mod statistics;
mod tile;
mod toolbar;

#[cfg(test)]
mod tests;

use egui::{Context, Rect};

pub use self::scene::backdrop;
use self::{
    animator::{Animator, Visible},
    controls::{Controls, Memory},
    dialogs::Dialog,
    drama::Drama,
};
use super::{
    kit::{
        camera::{self, Camera},
        gpu::{Gpu, Scene},
        notes,
        sound::Cue,
        stage,
    },
    screen::{HasScreen, Line, Milestone, Mood, Presenter, Statistic},
};
use crate::{
    rules::{
        Game, Seat, SeatSet,
        index::Index,
        sold::{Event, Sold, TurnStage, Work},
    },
    table::Player,
    text::{
        Reader,
        sold::{story, words},
        t,
    },
};

const POINTS_FOR_SECONDS: f32 = 2.0;

impl HasScreen for Sold {
    type Presenter = Visible;
}

fn camera(animator: &Animator, memory: &Memory, stage: Rect) -> Camera {
    // Decisions and notes stand beside the board, and the line that says whose turn it is above it.
    let column = if memory.has_own_column { notes::COLUMN } else { 8.0 };
    let top = if animator.is_for_room { 84.0 } else { 66.0 };
    let free = Rect::from_x_y_ranges(
        stage.left() + 8.0..=stage.right() - column,
        top..=stage.bottom() - animator.toolbar_height() - 10.0,
    );
    memory.orbit.camera(&camera::square(layout::OUTER), stage, free)
}

impl Presenter for Visible {
    type Game = Sold;
    type Memory = Memory;

    const ICON: &str = egui_phosphor::fill::BUILDINGS;
    const TOOLBAR_HEIGHT: f32 = toolbar::HEIGHT;
    const ROOM_BAR_HEIGHT: Option<f32> = Some(toolbar::ROOM_HEIGHT);
    const HAS_DICE: bool = true;

    fn new(game: &Sold) -> Self {
        Self::of(game)
    }

    fn seconds(event: &Event) -> f32 {
        pacing::seconds(event)
    }

    fn speed(animator: &Animator, own: SeatSet) -> f32 {
        let drama = animator.shown.drama.zip(animator.current());
        let slowed =
            drama.map_or(1.0, |(drama, (event, _))| pacing::seconds(event) / drama.seconds());
        pacing::speed(animator.on_turn, own) * slowed
    }

    fn milestone(event: &Event) -> Option<Milestone> {
        Some(match *event {
            Event::TurnBegan { seat } => Milestone::TurnBegan(seat),
            Event::RolledForOrder { seat, dice } | Event::Rolled { seat, dice } => {
                Milestone::Rolled(seat, dice)
            }
            Event::OfferAccepted(_) => Milestone::Highlight,
            Event::WentOut { seat, .. } => Milestone::WentOut(seat),
            Event::Won { winners } => Milestone::Won(winners),
            _ => return None,
        })
    }

    fn moods(after: &Sold, event: &Event) -> Vec<(Seat, Mood)> {
        Drama::all_in(after, event).into_iter().flat_map(Drama::moods).collect()
    }

    fn begin(
        animator: &mut Animator,
        memory: &mut Memory,
        event: &Event,
        own: SeatSet,
    ) -> Option<Cue> {
        animator.shown.begin(event, animator.staging.after());
        if matches!(event, Event::TurnBegan { .. }) && animator.motion.turns_board {
            memory.orbit.let_go();
        }
        memory.told = notices::Told::of(event, &animator.shown).or(memory.told.take());
        pacing::cue(event, own)
    }

    fn finish(animator: &mut Animator, memory: &mut Memory, event: &Event, own: SeatSet) {
        if let Event::Worked { work: Work::Build | Work::Demolish, .. } | Event::WentOut { .. } =
            event
        {
            animator.shown.estates.insert(animator.staging.log().len(), animator.shown.estate);
        }
        animator.shown.finish(event, animator.staging.after());
        let field = animator.on_turn.map(|seat| animator.shown.positions[seat.index()]);
        if memory.kept.keep(event, field, own) {
            memory.told = None;
        }
    }

    fn settle(animator: &mut Animator) {
        animator.shown.settle(animator.staging.settled());
    }

    fn drift(animator: &mut Animator, memory: &mut Memory, seconds: f32) -> Option<Cue> {
        let drama =
            animator.drama().filter(|(_, progress)| *progress < 0.85).map(|(drama, _)| drama);
        if let Some(field) = animator.field_in_focus() {
            let yaw = if animator.motion.turns_board { layout::yaw(field) } else { 0.0 };
            let focus = drama.map_or(layout::centre(field), |drama| drama.place(&animator.shown));
            memory.orbit.follow(yaw, focus, seconds);
        }
        memory.orbit.come_close(drama.is_some(), seconds);
        memory.told.take_if(|told| {
            told.has_passed_after(seconds, animator.current().map(|(event, _)| event))
        });
        let hopping_to = animator.hop().map(|(_, _, to, _)| to);
        let before = std::mem::replace(&mut animator.shown.hopping_to, hopping_to);
        (before.is_some() && before != hopping_to).then_some(Cue::Hop)
    }

    fn idle_warning(game: &Sold, left: u64) -> Option<String> {
        Some(match game {
            _ if game.auction().is_some() => t!("idle-auction", seconds = left),
            _ if game.offer().is_some() => t!("idle-offer", seconds = left),
            _ => t!("idle-turn", seconds = left),
        })
    }

    fn is_composing(memory: &Memory) -> bool {
        matches!(memory.dialog, Some(Dialog::Trade(_) | Dialog::Raising(_)))
    }

    fn hint(controls: &Controls) -> Option<&'static str> {
        let (game, me) =
            (controls.view, controls.viewer.filter(|_| controls.memory.dialog.is_none())?);
        let owned = game.estate().owned_by(me);
        let has_group = game.board().groups.iter().any(|group| group.is_subset(owned));
        let lacks_one = game.board().groups.iter().any(|&group| {
            let lacking = group - owned;
            lacking.len() == 1
                && lacking.iter().all(|field| game.estate().deed(field).owner.is_some())
        });
        Some(match game.stage() {
            _ if controls.asked.is_none() || game.offer().is_some() => return None,
            _ if game.is_in_debt(me) => "sold-debt",
            TurnStage::MustRoll if game.options().round_limit.is_some() => "sold-limit",
            TurnStage::Buying => "sold-buy",
            TurnStage::MayEnd if has_group => "sold-build",
            TurnStage::MayEnd if lacks_one => "sold-trade",
            TurnStage::MayEnd => "sold-look",
            _ => return None,
        })
    }

    fn ui(ctx: &Context, controls: &mut Controls) {
        controls.memory.has_own_column = !stage::has_side_panel(ctx);
        controls.memory.orbit.steer(ctx, controls.seating.is_live);
        let camera = camera(controls.animator, controls.memory, stage::rect(ctx));
        let rested = ctx.input(|input| input.pointer.time_since_last_movement());
        let is_left_lying = controls.memory.is_pointer_left_lying
            || controls.animator.is_for_room
            || controls.animator.staging.is_busy();
        controls.memory.is_pointer_left_lying = is_left_lying && rested > POINTS_FOR_SECONDS;
        let is_pointing = stage::is_pointed_at(ctx) && !ctx.input(|input| input.pointer.any_down());
        let pointer = ctx
            .pointer_hover_pos()
            .filter(|_| is_pointing && !controls.memory.is_pointer_left_lying);
        let on_board = pointer.and_then(|pointer| camera.pick(pointer, stage::rect(ctx)));
        controls.memory.pointed_at = on_board.and_then(layout::field_at);

        let purses = toolbar::show(ctx, controls);
        if controls.animator.is_for_room {
            sofa::show(ctx, controls);
        }
        dialogs::show(ctx, controls);
        notices::show(ctx, controls, &camera);
        flights::show(ctx, controls, &camera, &purses);
        kept::show(ctx, controls);
        if let Some(field) = controls.memory.pointed_at {
            deed::show_pointed_at(ctx, controls, field);
        }
        deed::show_current(ctx, controls);
    }

    fn scene(
        animator: &Animator,
        memory: &Memory,
        gpu: &mut Gpu,
        stage: Rect,
        players: &[Player],
    ) -> Scene {
        let camera = camera(animator, memory, stage);
        Scene { items: scene::items(gpu, animator, players, memory.pointed_at, &camera), camera }
    }

    fn lines(animator: &Animator, events: &[Event], reader: Reader) -> Vec<Line> {
        Vec::from_iter(log::line(events, animator.game().board(), &animator.shown.estates, reader))
    }

    fn why_over(game: &Sold, _: &[Event]) -> Option<String> {
        Some(if game.playing().len() == 1 { t!("over-last-one") } else { t!("over-richest") })
    }

    fn score(game: &Sold, seat: Seat) -> (i64, String) {
        (game.worth(seat).0, words::money(game.worth(seat)))
    }

    fn statistics(game: &Sold, events: &[Event], seats: SeatSet) -> Vec<Statistic> {
        statistics::of(game.board(), events, seats)
    }
}
