//! What the screen shows, how long each event takes, and what it sounds like.

use crate::{
    rules::{
        Game, Input, Seat, SeatSet,
        bluff::{Bluff, Event, Phase, View},
        index::Index,
    },
    ui::{
        kit::{sound::Cue, timeline::Edge},
        screen::Chronicle,
        staging::Staging,
    },
};

const SECONDS_TO_PILE: f32 = 0.8;

pub struct Animator {
    pub staging: Staging<Bluff>,
    /// Those who have answered the current prompt.
    pub sealed: SeatSet,
    /// By seat, how far its card has come to the pile. This never holds up the screen, so nobody's
    /// typing is interrupted.
    pub to_pile: [f32; Seat::COUNT],
    pub chronicle: Chronicle,
}

/// The rules allow for these in their time limits.
fn seconds(event: &Event) -> f32 {
    match event {
        Event::Proposed | Event::WentOut { .. } => 0.0,
        Event::Asked | Event::Won { .. } => 0.6,
        Event::TruthShown => 2.5,
        Event::Dealt => 3.6,
        Event::Scored => 5.5,
    }
}

impl Animator {
    pub fn new(game: Bluff) -> Self {
        let mut chronicle = Chronicle::default();
        chronicle.chart.add(vec![0; game.view(None).scores().len()]);
        Self {
            staging: Staging::new(game),
            sealed: SeatSet::EMPTY,
            to_pile: Default::default(),
            chronicle,
        }
    }

    /// Each event shows the state that it has led to.
    pub fn view(&self, viewer: Option<Seat>) -> View<'_> {
        self.staging.after().view(viewer)
    }

    /// From 0 to 1 while that event is being shown.
    pub fn during(&self, wanted: Event) -> Option<f32> {
        self.staging.current().filter(|(event, _)| **event == wanted).map(|(_, progress)| progress)
    }

    pub fn is_scored(&self) -> bool {
        let view = self.view(None);
        matches!(view.phase(), Phase::Drawing | Phase::Over)
            && view
                .outcomes()
                .last()
                .is_some_and(|(asked, _)| Some(asked.question.as_str()) == view.question())
    }

    pub fn feed(&mut self, input: &Input, signers: SeatSet) {
        if let Input::Sealed(seat) = *input {
            self.sealed.insert(seat);
        }
        self.staging.feed(input, signers, seconds);
    }

    /// `handed_in` are our own answers, which the table may not have confirmed yet.
    pub fn advance(&mut self, mut seconds: f32, own: SeatSet, handed_in: SeatSet) -> Vec<Cue> {
        let mut cues = Vec::new();
        if matches!(self.view(None).phase(), Phase::Writing | Phase::Dealing)
            || self.during(Event::Dealt).is_some()
        {
            for seat in SeatSet::all().iter() {
                let progress = &mut self.to_pile[seat.index()];
                if *progress > 0.0 || (self.sealed | handed_in).contains(seat) {
                    cues.extend((*progress == 0.0).then_some(Cue::Card));
                    *progress = (*progress + seconds / SECONDS_TO_PILE).clamp(f32::EPSILON, 1.0);
                }
            }
        }
        while let Some(edge) = self.staging.next_edge(&mut seconds) {
            if let Edge::Began(event) = edge {
                cues.extend(self.cue(event, own));
                self.begin(event);
            }
        }
        self.staging.settle();
        cues
    }

    fn begin(&mut self, event: Event) {
        match event {
            Event::WentOut { seat, .. } => return self.chronicle.out.push(seat),
            Event::Asked => self.to_pile = Default::default(),
            Event::Scored => self
                .chronicle
                .chart
                .add(self.view(None).scores().iter().map(|&score| score.into()).collect()),
            Event::Won { winners } => self.chronicle.winners = Some(winners),
            Event::Dealt | Event::TruthShown | Event::Proposed => {}
        }
        self.sealed = SeatSet::EMPTY;
    }

    fn cue(&self, event: Event, own: SeatSet) -> Option<Cue> {
        // At a shared screen, a sound would tell who picked what.
        let view = self.view(own.first().filter(|_| own.len() == 1));
        Some(match event {
            Event::Asked | Event::Proposed => Cue::YourTurn,
            Event::Dealt => Cue::Shuffle,
            Event::TruthShown if view.own_pick().is_some_and(|pick| Some(pick) != view.truth()) => {
                Cue::Wrong
            }
            Event::TruthShown => Cue::Right,
            Event::Scored => Cue::Gain,
            Event::WentOut { .. } => Cue::Out,
            Event::Won { .. } => Cue::Win,
        })
    }
}
