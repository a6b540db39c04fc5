//! The real peer on its own thread, offline.

use std::time::Duration;

use super::{
    race::GAMES,
    world::{seconds, setup},
};
use crate::{
    peer::{Autoplay, NetOptions, Pace, Peer, SavedMatch, Update},
    rules::Level,
    store::DataDir,
    table::*,
};

#[test]
fn a_panic_in_a_bot_that_thinks_ahead_is_reported_and_the_match_can_be_resumed() {
    let folder = tempfile::tempdir().unwrap();
    let data = DataDir::open(Some(folder.path())).unwrap();
    let offline = NetOptions { offline: true, ..NetOptions::default() };
    let autoplay = Autoplay { own_seats: None, pace: Pace::Fixed(Duration::ZERO) };
    let peer = Peer::with_games(GAMES, &data, &offline, autoplay).unwrap();
    let players = [None, Some(Level::Hard)].map(|bot| Player::new(Name::built_in("A"), bot));
    peer.tell_table(Command::Open(setup("race", 2, &[]), Party::of(players.into())));
    let error = loop {
        match peer.next_update(seconds(20)).expect("the peer falls silent") {
            Update::Lobby(lobby) if !lobby.ready => {
                peer.tell_table(Command::Lobby(LobbyCommand::Ready(Some(lobby.terms))))
            }
            Update::Lobby(_) => peer.tell_table(Command::Lobby(LobbyCommand::Start)),
            Update::Crashed(error) => break error,
            _ => {}
        }
    };
    assert!(error.to_string().contains("a bug on purpose"));
    assert!(SavedMatch::unfinished(&data.matches()).next().unwrap().has_begun);
}
