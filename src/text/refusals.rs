//! Why the rules refuse an action, in any game.

use super::Reader;
use crate::{
    rules::{AnyGame, EncodedAction, Game, Seat, for_each_game},
    table::Player,
};

pub trait HasWords: Game {
    fn explain_refusal(&self, refusal: Self::Refusal, reader: Reader) -> String;
}

/// None if they allow it.
pub fn refusal(
    game: &dyn AnyGame,
    seat: Seat,
    action: &EncodedAction,
    players: &[Player],
) -> Option<String> {
    type Explainer = fn(&dyn AnyGame, Seat, &EncodedAction, &[Player]) -> Option<String>;
    fn explainer<G: HasWords>() -> Explainer {
        |game, seat, action, players| {
            let game = game.game::<G>()?;
            Some(game.explain_refusal(
                game.check(seat, &action.decode::<G>()?).err()?,
                Reader { players, seat: None },
            ))
        }
    }
    for_each_game!(explainer).into_iter().find_map(|explain| explain(game, seat, action, players))
}
