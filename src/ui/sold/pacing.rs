//! How long each event is shown, and what it sounds like.

use crate::{
    rules::{
        SeatSet,
        sold::{Account, Event, Field, Reason, Travel, Work},
    },
    ui::kit::sound::Cue,
};

/// The part of a roll's time in which the dice move. In the rest they can be read.
pub const TUMBLING: f32 = 0.68;

pub fn steps(from: Field, to: Field, travel: Travel) -> usize {
    if travel == Travel::Forward { from.steps_to(to) } else { to.steps_to(from) }
}

pub fn seconds(event: &Event) -> f32 {
    match *event {
        Event::CameToRest { .. } | Event::Offered(_) => 0.0,
        Event::TurnBegan { .. } | Event::Bid { .. } => 0.5,
        Event::AuctionOpened { .. } | Event::Unsold { .. } => 1.2,
        Event::RolledForOrder { .. } | Event::Rolled { .. } => 1.5,
        // A card can send a token all the way round, and then it hurries.
        Event::Moved { from, to, travel, .. } => (0.19 * steps(from, to, travel) as f32).min(2.4),
        Event::DrewCard { .. } => 4.2,
        Event::Paid {
            reason: Reason::Purchase | Reason::Work | Reason::Trade | Reason::Bail,
            ..
        } => 0.7,
        Event::Paid { reason: Reason::Card | Reason::Inheritance, .. } | Event::DebtPaid { .. } => {
            0.9
        }
        Event::Bought { .. } | Event::DeclinedToBuy { .. } | Event::StaysInGulag { .. } => 1.2,
        Event::Worked { .. }
        | Event::Released { .. }
        | Event::Paid { reason: Reason::Salary, .. } => 1.5,
        Event::Paid { .. } | Event::Arrested { .. } | Event::TimedOut { .. } => 2.0,
        Event::OfferDeclined(_) | Event::OfferLapsed(_) => 2.0,
        Event::OfferAccepted(_) | Event::WentOut { .. } => 3.0,
        Event::Won { .. } => 0.6,
    }
}

pub fn cue(event: &Event, own: SeatSet) -> Option<Cue> {
    let is_own = |account| matches!(account, Account::Player(seat) if own.contains(seat));
    Some(match *event {
        Event::RolledForOrder { .. } | Event::Rolled { .. } => Cue::Roll,
        Event::TurnBegan { seat } if own.contains(seat) => Cue::YourTurn,
        Event::Offered(offer) if own.contains(offer.to) => Cue::YourTurn,
        Event::DrewCard { .. } => Cue::Card,
        Event::AuctionOpened { .. } => Cue::Build,
        Event::Bid { amount: Some(_), .. } => Cue::Hop,
        Event::Paid { reason: Reason::Salary, .. } => Cue::Salary,
        Event::Paid { reason: Reason::Purchase, .. } => Cue::Buy,
        Event::Paid { from, .. } if is_own(from) => Cue::Loss,
        Event::Paid { to, .. } | Event::DebtPaid { creditor: to, .. } if is_own(to) => Cue::Gain,
        // Between others, it sounds as it feels to a player who is paid, or else who pays.
        Event::Paid { to: Account::Player(_), .. } if own.is_empty() => Cue::Gain,
        Event::Paid { .. } if own.is_empty() => Cue::Loss,
        Event::Worked { work: Work::Build | Work::Demolish, .. } => Cue::Build,
        Event::Arrested { .. } => Cue::Gulag,
        Event::Released { .. } => Cue::Release,
        Event::OfferAccepted(_) => Cue::Accepted,
        Event::OfferDeclined(_) => Cue::Declined,
        Event::WentOut { .. } => Cue::Out,
        Event::Won { .. } => Cue::Win,
        _ => return None,
    })
}
