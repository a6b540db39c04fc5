//! Sold's lines in the log.

use std::collections::BTreeMap;

use egui_phosphor::fill as icon;

use super::art;
use crate::{
    rules::sold::{Board, Estate, Event, Reason},
    text::{Reader, sold::story},
    ui::screen::Line,
};

/// What the log says of the last of `events`.
pub fn line(
    events: &[Event],
    board: &Board,
    estates: &BTreeMap<usize, Estate>,
    reader: Reader,
) -> Option<Line> {
    let event = match events {
        [.., Event::TurnBegan { seat }] => return Some(Line::turn_of(*seat, reader)),
        [.., work, Event::Paid { reason: Reason::Work, .. }] => work,
        _ => events.last()?,
    };
    Some(Line::Entry(icon_of(event), story::told(events, board, estates, reader)?))
}

pub fn icon_of(event: &Event) -> &'static str {
    match event {
        Event::RolledForOrder { .. } | Event::Rolled { .. } | Event::TurnBegan { .. } => {
            icon::DICE_FIVE
        }
        Event::Moved { .. } | Event::CameToRest { .. } => icon::FOOTPRINTS,
        Event::DrewCard { .. } => icon::CLIPBOARD_TEXT,
        Event::Paid { reason: Reason::Salary, .. } => icon::MONEY_WAVY,
        Event::Paid { reason: Reason::Rent(_), .. }
        | Event::DebtPaid { .. }
        | Event::SetOff { .. } => icon::HAND_COINS,
        Event::Paid { reason: Reason::Fine(_), .. }
        | Event::AuctionOpened { .. }
        | Event::Bid { .. } => icon::GAVEL,
        Event::Paid { .. } => icon::COINS,
        Event::Bought { .. } => icon::SEAL_CHECK,
        Event::DeclinedToBuy { .. } | Event::Unsold { .. } => icon::BANK,
        Event::Worked { work, .. } => art::work_icon(*work),
        Event::Arrested { .. } => icon::LOCK,
        Event::StaysInGulag { .. } => icon::HOURGLASS,
        Event::Released { .. } => icon::LOCK_OPEN,
        Event::Offered(_) => icon::ARROWS_LEFT_RIGHT,
        Event::OfferAccepted(_) => icon::HANDSHAKE,
        Event::OfferDeclined(_) | Event::OfferRefused(..) => icon::THUMBS_DOWN,
        Event::OfferWithdrawn(_) | Event::OfferLapsed(_) => icon::ARROW_U_UP_LEFT,
        Event::TimedOut { .. } => icon::MOON_STARS,
        Event::WentOut { .. } => icon::PERSON_SIMPLE_HIKE,
        Event::Won { .. } => icon::TROPHY,
    }
}
