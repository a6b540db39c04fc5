//! A game in full swing, to lie behind the menus and the lobby.

use egui::Rect;

use super::{GameScreen, HasScreen, Show};
use crate::{
    bots::Playable,
    rules::{
        Awaiting, Chance, EncodedAction, Input, RULEBOOKS, SeatSet, for_each_game,
        settings::Settings,
    },
    table::{Colour, Name, Player, Token},
    ui::kit::gpu::{Gpu, Scene},
};

const FIRST_TOKENS: [Token; 4] = [Token::Duck, Token::Jeep, Token::Helmet, Token::Plane];
const MOST_INPUTS: usize = 480;

pub struct Preview {
    pub game: &'static str,
    screen: Box<dyn GameScreen>,
    players: Vec<Player>,
}

impl Preview {
    /// Of the first game, if this version does not know that one.
    pub fn of(game: &str) -> Self {
        type Maker = fn(usize) -> Box<dyn GameScreen>;
        fn maker<G: HasScreen + Playable>() -> Maker {
            play::<G>
        }
        let place = RULEBOOKS.iter().position(|rulebook| rulebook.id == game).unwrap_or(0);
        let (rulebook, make) = (&RULEBOOKS[place], for_each_game!(maker)[place]);
        let seats = rulebook.usual_seats();
        let further = Token::ALL.into_iter().filter(|token| !FIRST_TOKENS.contains(token));
        let looks = FIRST_TOKENS.into_iter().chain(further).zip(Colour::ALL).take(seats);
        let players = looks.map(|(token, colour)| Player {
            token,
            colour,
            ..Player::new(Name::built_in("-"), None)
        });
        Self { game: rulebook.id, screen: make(seats), players: players.collect() }
    }

    pub fn scene(&self, gpu: &mut Gpu, screen: Rect) -> Scene {
        self.screen.scene(gpu, screen, &self.players)
    }
}

fn play<G: HasScreen + Playable>(seats: usize) -> Box<dyn GameScreen> {
    let mut game =
        G::newest(seats, &Settings::default(), G::CONTENT).expect("the built-in game starts");
    let (mut chance, mut show) = (Chance::numbered(5, 0), Show::<G::Presenter>::new(game.clone()));
    for _ in 0..MOST_INPUTS {
        let input = match game.awaiting().prompt().and_then(|prompt| prompt.seats.first()) {
            Some(seat) => Input::Act(
                seat,
                EncodedAction::new::<G>(&G::decide(
                    game.view(Some(seat)),
                    seat,
                    G::LEVELS[0],
                    &mut chance,
                )),
            ),
            None => Input::Draw(chance.bytes()),
        };
        input.apply(&mut game, &mut Vec::new());
        if matches!(game.awaiting(), Awaiting::Nothing { .. }) {
            break;
        }
        show.feed(&input, SeatSet::EMPTY);
        show.advance(f32::INFINITY, SeatSet::EMPTY);
    }
    Box::new(show)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_game_has_one_that_is_under_way() {
        for id in RULEBOOKS.iter().map(|rulebook| rulebook.id) {
            let Preview { game, screen, .. } = Preview::of(id);
            assert!(
                game == id && screen.chronicle().turns > 2 && screen.chronicle().winners.is_none(),
                "{id}"
            );
        }
    }
}
