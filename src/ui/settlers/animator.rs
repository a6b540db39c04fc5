//! What the screen shows, how long each event takes, and what it sounds like.

use crate::{
    rules::{
        Dice, Game, Seat, SeatSet,
        index::Index,
        settlers::{Event, Hand, Resource, Settlers, View},
    },
    ui::{
        kit::{sound::Cue, timeline::Edge},
        screen::{Chronicle, Roll},
        staging::Staging,
    },
};

pub struct Animator {
    pub staging: Staging<Settlers>,
    pub on_turn: Option<Seat>,
    /// With a number that makes each throw tumble differently.
    pub thrown: Option<(Dice, u32)>,
    /// By seat: what has arrived of a harvest that is still being shown.
    pub landed: [Hand; Seat::COUNT],
    pub chronicle: Chronicle,
}

impl Animator {
    pub fn new(game: Settlers) -> Self {
        let on_turn = game.view(None).on_turn();
        Self {
            staging: Staging::new(game),
            on_turn,
            thrown: None,
            landed: Default::default(),
            chronicle: Chronicle::default(),
        }
    }

    pub fn view(&self, viewer: Option<Seat>) -> View<'_> {
        self.staging.settled().view(viewer)
    }

    pub fn advance(&mut self, mut seconds: f32, own: SeatSet) -> Vec<Cue> {
        let mut cues = Vec::new();
        while let Some(edge) = self.staging.next_edge(&mut seconds) {
            match edge {
                Edge::Began(event) => {
                    cues.extend(cue(event, own));
                    self.begin(event);
                }
                Edge::Ended(event) => self.finish(event),
            }
        }
        if self.staging.settle() {
            self.landed = Default::default();
        }
        cues
    }

    fn begin(&mut self, event: Event) {
        let after = self.staging.after().view(None);
        if matches!(event, Event::TurnBegan { .. } | Event::Won { .. }) {
            self.chronicle.chart.add(
                SeatSet::first_n(after.order().len())
                    .iter()
                    .map(|seat| after.points(seat) as i64)
                    .collect(),
            );
        }
        match event {
            Event::RolledForOrder { dice, .. } | Event::Rolled { dice, .. } => {
                self.thrown = Some((dice, self.chronicle.sums.iter().sum()))
            }
            Event::TurnBegan { seat } => {
                (self.on_turn, self.thrown) = (Some(seat), None);
                self.chronicle.order_rolls.clear();
            }
            _ => {}
        }
    }

    fn finish(&mut self, event: Event) {
        match event {
            Event::RolledForOrder { seat, dice } | Event::Rolled { seat, dice } => {
                self.chronicle.add_roll(Roll {
                    seat,
                    dice: [dice.0, dice.1],
                    signers: self.staging.signers,
                });
                if self.on_turn.is_none() {
                    self.chronicle.add_order_roll(seat, dice);
                }
            }
            Event::Harvested { seat, cards, .. } => {
                self.landed[seat.index()] = self.landed[seat.index()] + cards
            }
            Event::WentOut { seat, .. } => self.chronicle.out.push(seat),
            Event::Won { seat, .. } => self.chronicle.winners = Some(SeatSet::of(seat)),
            _ => {}
        }
    }
}

pub fn seconds(event: &Event) -> f32 {
    match event {
        Event::Offered(_) => 0.0,
        Event::TurnBegan { .. } | Event::BuiltRoad { .. } | Event::Declined { .. } => 0.5,
        Event::Harvested { .. } | Event::Settled { .. } | Event::BuiltCity { .. } => 0.7,
        Event::MovedRobber { .. }
        | Event::Discarded { .. }
        | Event::TradedWithBank { .. }
        | Event::FilledPond { .. } => 1.0,
        Event::IslandDrawn | Event::RolledForOrder { .. } | Event::Rolled { .. } => 1.5,
        Event::BoughtCard { .. }
        | Event::Played { .. }
        | Event::Took { .. }
        | Event::Stole { .. } => 1.8,
        Event::Accepted { .. }
        | Event::Awarded { .. }
        | Event::TimedOut { .. }
        | Event::WentOut { .. }
        | Event::Won { .. } => 2.4,
    }
}

fn cue(event: Event, own: SeatSet) -> Option<Cue> {
    Some(match event {
        Event::RolledForOrder { .. } | Event::Rolled { .. } => Cue::Roll,
        Event::TurnBegan { seat } if own.contains(seat) => Cue::YourTurn,
        Event::Offered(offer) if own.meets(offer.to) => Cue::YourTurn,
        Event::Harvested { cards, .. } if cards[Resource::Duck] > 0 => Cue::Quack,
        Event::Harvested { seat, .. } | Event::Took { seat, .. } if own.contains(seat) => Cue::Gain,
        Event::Harvested { .. } => Cue::Hop,
        Event::IslandDrawn | Event::FilledPond { .. } => Cue::Quack,
        Event::Settled { .. } | Event::BuiltCity { .. } | Event::BuiltRoad { .. } => Cue::Build,
        Event::BoughtCard { .. } | Event::Played { .. } => Cue::Card,
        Event::MovedRobber { .. } => Cue::Robber,
        Event::Discarded { seat, .. } | Event::Stole { victim: seat, .. } if own.contains(seat) => {
            Cue::Loss
        }
        Event::TradedWithBank { .. } => Cue::Buy,
        Event::Accepted { .. } => Cue::Accepted,
        Event::Declined { .. } => Cue::Declined,
        Event::Awarded { to: Some(_), .. } => Cue::Salary,
        Event::WentOut { .. } => Cue::Out,
        Event::Won { .. } => Cue::Win,
        _ => return None,
    })
}
