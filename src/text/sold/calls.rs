//! Whom the table is waiting for, and for what.

use super::words;
use crate::{
    rules::{
        Game, Seat,
        sold::{Sold, TurnStage},
    },
    text::{Reader, names, t, tell},
};

/// Speaks to the seat that is asked. `has_rolled` is whether the dice have fallen in this turn.
pub fn to(game: &Sold, seat: Seat, has_rolled: bool, reader: Reader) -> String {
    let name = reader.name(seat);
    match game.stage() {
        _ if game.on_turn().is_none() => t!("hint-order-roll", name = name),
        _ if game.offer().is_some() => t!("hint-your-offer", name = name),
        _ if game.auction().is_some() => t!("hint-bid", name = name),
        TurnStage::Buying => t!("hint-buy", name = name),
        TurnStage::MustRoll if has_rolled => t!("hint-roll-again", name = name),
        TurnStage::MustRoll => t!("hint-roll", name = name),
        _ if game.is_in_debt(seat) => t!("hint-debt", name = name),
        _ => t!("hint-end", name = name),
    }
}

/// Tells the others what that seat is asked.
pub fn about(game: &Sold, seat: Seat, reader: Reader) -> String {
    let name = reader.name(seat);
    let Some(prompt) = game.awaiting().prompt() else { return tell!(reader, "hint-turn", seat) };
    match (game.for_sale(), game.stage()) {
        _ if game.on_turn().is_none() => {
            t!("hint-order-waiting", names = names(reader.players, prompt.seats))
        }
        _ if game.offer().is_some() => t!("hint-offer", name = name),
        _ if game.auction().is_some() => t!("hint-others-bid", name = name),
        (Some(field), _) => {
            t!("hint-others-buy", name = name, field = words::field_name(game.board(), field))
        }
        (_, TurnStage::MustRoll) => t!("hint-others-roll", name = name),
        _ if game.is_in_debt(seat) => t!("hint-others-debt", name = name),
        _ => t!("hint-others-end", name = name),
    }
}

/// None with no turn limit.
pub fn turns_left(game: &Sold) -> Option<String> {
    let limit = game.options().round_limit?;
    Some(match game.circuits() + 1 {
        number if number < limit => t!("hint-circuit", number = number, limit = limit),
        _ => t!("hint-last-circuit"),
    })
}
