//! Whom the table is waiting for, and for what.

use crate::{
    rules::{
        Seat,
        settlers::{Answer, Stage, View},
    },
    text::{Reader, names, t, tell},
};

/// Speaks to the seat that is asked.
pub fn to(view: View, seat: Seat, reader: Reader) -> String {
    let name = reader.name(seat);
    match (view.offer(), view.stage()) {
        (Some(offer), _) if offer.from == seat => t!("isle-call-choose", name = name),
        (Some(_), _) => t!("hint-your-offer", name = name),
        _ if view.is_interlude() => t!("isle-call-interlude", name = name),
        (_, Stage::Ordering) => t!("hint-order-roll", name = name),
        (_, Stage::Settling) => t!("isle-hint-settle", name = name),
        (_, Stage::Paving(_)) => t!("isle-hint-road", name = name),
        (_, Stage::FreeRoads(left)) => t!("isle-hint-free-roads", name = name, count = left),
        (_, Stage::MovingRobber) => t!("isle-hint-robber", name = name),
        (_, Stage::Discarding(_)) => {
            t!("isle-call-discard", name = name, count = view.cards_to_discard(seat))
        }
        (_, Stage::MustRoll) => t!("hint-roll", name = name),
        _ => t!("isle-hint-end", name = name),
    }
}

/// Tells the others what that seat is asked, with all who are asked at the same time.
pub fn about(view: View, seat: Seat, reader: Reader) -> String {
    let name = reader.name(seat);
    let Some(prompt) = view.awaiting().prompt() else { return tell!(reader, "hint-turn", seat) };
    let (all, count) = (names(reader.players, prompt.seats), prompt.seats.len());
    let has_takers = view.answers().iter().any(|(_, answer)| *answer != Answer::No);
    match (view.offer(), view.stage()) {
        (Some(offer), _) if !offer.to.is_empty() => t!("isle-hint-answers", names = all),
        (Some(_), _) if has_takers => t!("isle-hint-choose", name = name),
        (Some(_), _) => t!("isle-hint-no-taker"),
        _ if view.is_interlude() => t!("isle-hint-interlude", name = name),
        (_, Stage::Ordering) => t!("hint-order-waiting", names = all),
        (_, Stage::Discarding(_)) => t!("isle-hint-discard", names = all, count = count),
        _ => tell!(reader, "hint-turn", seat),
    }
}
