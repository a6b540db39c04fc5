//! A match against bots with one click: the table is opened, readied and started unseen.

use super::{lobby::bot_names, new_table};
use crate::{
    bots::{BOTS, Bots},
    rules::Rulebook,
    table::{Colour, Command, Player, Token},
    ui::preferences::Preferences,
};

/// It has no free seat, so nobody sits down in the meantime.
pub fn open(rulebook: &Rulebook, preferences: &Preferences) -> Command {
    let (mut setup, mut party) = new_table::usual(rulebook, preferences);
    let (level, me) =
        (Bots::find(BOTS, &setup.game).map(|bots| bots.levels[0]), preferences.player());
    let names = bot_names().into_iter().filter(|name| *name != me.name);
    let looks = Token::ALL
        .into_iter()
        .filter(|&token| token != me.token)
        .zip(Colour::ALL.into_iter().filter(|&colour| colour != me.colour));
    let bots =
        names.zip(looks).map(|(name, (token, colour))| Player { name, token, colour, bot: level });
    party.players.extend(bots.take(rulebook.usual_seats() - 1));
    setup.seats = party.players.len();
    Command::Open(setup, party)
}
