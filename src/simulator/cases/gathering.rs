//! What the cases do in a lobby.

use super::world::{A, World, seconds, setup};
use crate::table::{
    presence::SignedPresence,
    wire::{Message, PresenceReport},
    *,
};

pub fn party() -> Party {
    Party::of(vec![Player::new("Same".parse().unwrap(), None)])
}

pub fn view(world: &World, peer: usize) -> LobbyView {
    world.table(peer).lobby().unwrap()
}

pub fn tell(world: &mut World, peer: usize, command: LobbyCommand) {
    world.command(peer, Command::Lobby(command));
}

pub fn get_ready(world: &mut World, peer: usize) {
    tell(world, peer, LobbyCommand::Ready(Some(view(world, peer).terms)));
}

/// The first peer opens a table, and all the others join it in the same instant.
pub fn gathered(count: usize, seats: usize, seed: u64) -> World {
    let mut world = World::new(count, seed);
    world.command(A, Command::Open(setup("race", seats, &[("laps", "2")]), party()));
    world.run(seconds(1));
    let table = view(&world, A).table;
    (1..count).for_each(|peer| world.command(peer, Command::Join(table, party())));
    world.run(seconds(1));
    world
}

pub fn presence_of(world: &World, peer: usize) -> presence::Presence {
    world.table(peer).presence().unwrap().clone()
}

/// As if from `owner`, but signed with the key of `signer`.
pub fn forged(world: &World, [owner, signer]: [usize; 2], presence: presence::Presence) -> Vec<u8> {
    let signed = SignedPresence::new(presence, &world.peers[signer].identity);
    let owner = world.key(owner);
    Message::Presences(vec![PresenceReport { owner, age_ms: 0, signed }]).to_bytes()
}
