//! How long each event is shown, and what it sounds like.

use crate::{
    rules::{
        Seat, SeatSet,
        sold::{Account, Event, Field, Reason, Travel, Work},
    },
    ui::kit::sound::Cue,
};

/// The times below are for one's own turn. Others' turns pass this much faster, and what they have
/// brought stays in view for longer.
const OTHERS_SPEED: f32 = 2.1;

pub fn speed(on_turn: Option<Seat>, own: SeatSet) -> f32 {
    let is_others = !own.is_empty() && on_turn.is_some_and(|seat| !own.contains(seat));
    if is_others { OTHERS_SPEED } else { 1.0 }
}

pub fn steps(from: Field, to: Field, travel: Travel) -> usize {
    if travel == Travel::Forward { from.steps_to(to) } else { to.steps_to(from) }
}

pub fn seconds(event: &Event) -> f32 {
    match *event {
        Event::CameToRest { .. } => 0.0,
        Event::TurnBegan { .. } => 0.3,
        Event::Bid { .. } | Event::OfferWithdrawn(_) => 0.5,
        Event::RolledForOrder { .. } => 0.8,
        Event::Rolled { .. } => 1.1,
        // A card can send a token all the way round, and then it hurries.
        Event::Moved { from, to, travel, .. } => (0.13 * steps(from, to, travel) as f32).min(1.8),
        Event::DrewCard { .. } => 2.0,
        Event::Paid {
            reason: Reason::Purchase | Reason::Work | Reason::Trade | Reason::Bail,
            ..
        } => 0.4,
        Event::Paid { reason: Reason::Card | Reason::Inheritance | Reason::Salary, .. }
        | Event::DebtPaid { .. }
        | Event::SetOff { .. } => 0.6,
        Event::Bought { .. }
        | Event::DeclinedToBuy { .. }
        | Event::StaysInGulag { .. }
        | Event::Released { .. } => 0.6,
        Event::AuctionOpened { .. }
        | Event::Unsold { .. }
        | Event::Worked { .. }
        | Event::Offered(_) => 0.8,
        Event::Paid { .. }
        | Event::OfferDeclined(_)
        | Event::OfferRefused(..)
        | Event::OfferLapsed(_) => 1.0,
        Event::Arrested { .. } | Event::TimedOut { .. } => 1.5,
        Event::OfferAccepted(_) => 2.0,
        Event::WentOut { .. } => 3.0,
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
        Event::Paid { reason: Reason::Salary, .. } => Cue::Fanfare,
        Event::Paid { reason: Reason::Purchase, .. } => Cue::Buy,
        Event::Paid { from, .. } if is_own(from) => Cue::Loss,
        Event::Paid { to, .. } | Event::DebtPaid { creditor: to, .. } if is_own(to) => Cue::Gain,
        // Between others, it sounds as it feels to a player who is paid, or else who pays.
        Event::Paid { to: Account::Player(_), .. } if own.is_empty() => Cue::Gain,
        Event::Paid { .. } if own.is_empty() => Cue::Loss,
        Event::Worked { work: Work::Build | Work::Demolish, .. } => Cue::Build,
        Event::Arrested { .. } => Cue::Lock,
        Event::Released { .. } => Cue::Unlock,
        Event::OfferAccepted(_) => Cue::Accepted,
        Event::OfferDeclined(_) | Event::OfferRefused(..) => Cue::Declined,
        Event::WentOut { .. } => Cue::Out,
        Event::Won { .. } => Cue::Win,
        _ => return None,
    })
}
