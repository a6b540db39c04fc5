//! The screen of one match: its presenter's part, and around that the cover and the idle warning.

use egui::{Color32, Context, Rect};

use super::{
    Animator, Chronicle, Controls, GameScreen, Line, Mood, Presenter, Request, Seating, Standing,
    Statistic, controls::Handover,
};
use crate::{
    rules::{Game, Input, Seat, SeatSet},
    table::{MatchCommand, Player},
    text::Reader,
    ui::kit::{
        coach,
        gpu::{Gpu, Scene},
        notice::Alarm,
        sound::{self, Cue},
    },
};

pub struct Show<P: Presenter> {
    pub animator: Animator<P>,
    pub memory: P::Memory,
    handover: Handover,
    alarm: Alarm,
    has_timer: bool,
    /// Those whom the table has last waited for. A chime calls a phone's player who is new among them.
    awaited: SeatSet,
}

impl<P: Presenter> Show<P> {
    pub fn new(game: P::Game) -> Self {
        let (animator, memory) = (Animator::new(game), P::Memory::default());
        Self {
            animator,
            memory,
            handover: Handover::default(),
            alarm: Alarm::default(),
            has_timer: false,
            awaited: SeatSet::EMPTY,
        }
    }
}

/// An open dialog alone is no sign that anybody is there.
fn has_input(ctx: &Context) -> bool {
    ctx.input(|input| !input.events.is_empty())
}

impl<P: Presenter> GameScreen for Show<P> {
    fn feed(&mut self, input: &Input, signers: SeatSet) {
        self.animator.feed(input, signers);
    }

    fn is_busy(&self) -> bool {
        self.animator.staging.is_busy()
    }

    fn advance(&mut self, seconds: f32, own: SeatSet) -> Vec<Cue> {
        self.animator.advance(&mut self.memory, seconds, own)
    }

    fn skip(&mut self) {
        self.animator.staging.skip();
    }

    fn ask_again(&mut self, seat: Seat) {
        self.handover.answered.remove(seat);
    }

    fn ui(&mut self, ctx: &Context, seating: &Seating) -> Option<Request> {
        self.animator.motion = seating.motion;
        let has_player = seating.own.meets(self.animator.game().playing());
        self.animator.is_for_room =
            P::ROOM_BAR_HEIGHT.is_some() && seating.is_public() && !has_player;
        let (game, prompt) = (self.animator.game(), self.animator.game().awaiting().prompt());
        self.has_timer |= prompt.is_some_and(|prompt| prompt.time_limit.is_some());
        let mut controls =
            Controls::new(&self.animator, seating, &mut self.memory, &mut self.handover);
        P::ui(ctx, &mut controls);
        let awaited = controls.awaited();
        if !awaited.is_empty() && seating.is_live && P::ROOM_BAR_HEIGHT.is_some() {
            let is_new = awaited - std::mem::replace(&mut self.awaited, awaited);
            if is_new.meets(seating.on_phones) {
                sound::cue(ctx, Cue::YourTurn);
            }
        }
        coach::suggest(ctx, P::hint(&controls));
        let left = controls.asked.or(controls.covered).and(seating.seconds_left);
        self.alarm.warn_idler(ctx, left, |left| P::idle_warning(game, left));
        if controls.asked.and(left).is_some() && P::is_composing(controls.memory) && has_input(ctx)
        {
            controls.request.get_or_insert(Request::App(MatchCommand::Composing.into()));
        }
        if let Some(seat) = controls.covered
            && P::cover(ctx, &mut controls, seat)
        {
            self.handover.holder = Some(seat);
        }
        if controls.wants_cover {
            self.handover.holder = None;
        }
        if let Some(Request::Act(seat, ..)) = controls.request
            && prompt.is_some_and(|prompt| prompt.sealed)
        {
            self.handover.answered.insert(seat);
            self.handover.holder = None;
        }
        controls.request
    }

    fn toolbar_height(&self) -> f32 {
        self.animator.toolbar_height()
    }

    fn is_for_room(&self) -> bool {
        self.animator.is_for_room
    }

    fn scene(&self, gpu: &mut Gpu, stage: Rect, players: &[Player]) -> Scene {
        P::scene(&self.animator, &self.memory, gpu, stage, players)
    }

    fn events(&self) -> usize {
        self.animator.staging.log().len()
    }

    fn lines(&self, event: usize, reader: Reader) -> Vec<Line> {
        P::lines(&self.animator, &self.animator.staging.log()[..=event], reader)
    }

    fn legend(&self) -> &'static [(&'static str, Color32)] {
        P::LEGEND
    }

    fn statistics(&self) -> Vec<Statistic> {
        P::statistics(self.animator.game(), self.animator.staging.log(), self.animator.seats)
    }

    fn why_over(&self) -> Option<String> {
        P::why_over(self.animator.game(), self.animator.staging.log())
    }

    fn has_timer(&self) -> bool {
        self.has_timer
    }

    fn chronicle(&self) -> &Chronicle {
        &self.animator.chronicle
    }

    fn take_moods(&mut self) -> Vec<(Seat, Mood)> {
        std::mem::take(&mut self.animator.moods)
    }

    fn has_dice(&self) -> bool {
        P::HAS_DICE
    }

    fn has_hands(&self) -> bool {
        P::HAS_HANDS
    }

    fn standings(&self) -> Vec<Standing> {
        let game = self.animator.game();
        self.animator.chronicle.ranking(game.playing(), |seat| P::score(game, seat))
    }
}
