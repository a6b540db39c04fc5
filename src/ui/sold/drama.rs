//! The moments of a match that are staged: the camera comes close, and time slows down.

use macroquad::math::Vec3;

use super::{animator::Visible, layout};
use crate::{
    rules::{
        Seat,
        index::Index,
        sold::{Account, Event, Exit, Field, FieldSet, Money, Offer, Reason, Sold},
    },
    ui::screen::Mood,
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Drama {
    RuinousRent { guest: Seat, owner: Seat, field: Field },
    WholeGroup { owner: Seat, streets: FieldSet },
    Arrest(Seat),
    Bankruptcy(Seat),
}

impl Drama {
    /// A trade can make several groups whole.
    pub fn all_in(after: &Sold, event: &Event) -> Vec<Self> {
        let whole_groups = |owner: Seat, new: FieldSet| {
            let owned = after.estate().owned_by(owner);
            let groups = after
                .board()
                .groups
                .iter()
                .filter(move |group| group.meets(new) && group.is_subset(owned));
            groups.map(move |&streets| Self::WholeGroup { owner, streets })
        };
        match *event {
            Event::Paid {
                from: Account::Player(guest),
                to: Account::Player(owner),
                paid,
                owed,
                reason: Reason::Rent(field),
            } if paid >= after.board().salary * 2 || owed > Money::ZERO => {
                vec![Self::RuinousRent { guest, owner, field }]
            }
            Event::Bought { seat, field, .. } => whole_groups(seat, FieldSet::of(field)).collect(),
            Event::OfferAccepted(Offer { from, to, terms, .. }) => {
                whole_groups(from, terms.take.deeds)
                    .chain(whole_groups(to, terms.give.deeds))
                    .collect()
            }
            Event::Arrested { seat } => vec![Self::Arrest(seat)],
            Event::WentOut { seat, exit: Exit::Bankrupt, .. } => vec![Self::Bankruptcy(seat)],
            _ => Vec::new(),
        }
    }

    /// How long it takes on one's own turn.
    pub fn seconds(self) -> f32 {
        if matches!(self, Self::Bankruptcy(_)) { 3.0 } else { 2.2 }
    }

    pub fn place(self, shown: &Visible) -> Vec3 {
        match self {
            Self::RuinousRent { field, .. } => layout::centre(field),
            Self::WholeGroup { streets, .. } => {
                let plots =
                    streets.iter().map(|street| layout::plot(street).transform_point3(Vec3::ZERO));
                1.1 * plots.sum::<Vec3>() / streets.len() as f32
            }
            Self::Arrest(_) => layout::centre(Field::GULAG),
            Self::Bankruptcy(seat) => layout::centre(shown.positions[seat.index()]),
        }
    }

    pub fn moods(self) -> Vec<(Seat, Mood)> {
        match self {
            Self::RuinousRent { guest, owner, .. } => {
                vec![(guest, Mood::Hurt), (owner, Mood::Gleeful)]
            }
            Self::WholeGroup { owner, .. } => vec![(owner, Mood::Proud)],
            Self::Arrest(_) => Vec::new(),
            Self::Bankruptcy(seat) => vec![(seat, Mood::Beaten)],
        }
    }
}
