//! Boards and questions that somebody brings.

use super::{
    lobby::{get_ready, party, tell, view},
    world::{A, B, C, World, seconds, setup},
};
use crate::{
    rules::{Game, sold::Sold},
    table::*,
};

fn board(from: &str, to: &str) -> Content {
    assert!(Sold::CONTENT.contains(from));
    Content {
        title: Some(Title::built_in("Ours")),
        text: Sold::CONTENT.replacen(from, to, 1).into(),
    }
}

fn join(world: &mut World, peer: usize) {
    world.run(seconds(1));
    let table = world.table(peer).listings()[0].banner.table;
    world.command(peer, Command::Join(table, party()));
    world.run(seconds(4));
}

#[test]
fn a_board_reaches_the_others_even_once_its_owner_has_gone() {
    let (mut world, content) = (World::new(3, 1), board("salary = 200", "salary = 321"));
    world.command(
        A,
        Command::Open(setup("sold", 3, &[]), Party { brings: Some(content.clone()), ..party() }),
    );
    join(&mut world, B);
    world.quit(A);
    join(&mut world, C);
    [B, C].into_iter().for_each(|peer| get_ready(&mut world, peer));
    world.run(seconds(1));
    tell(&mut world, C, LobbyCommand::Start);
    world.run(seconds(1));
    for peer in [B, C] {
        assert_eq!(world.ledger(peer).charter().setup.content, content.id());
        assert_eq!(world.table(peer).game().unwrap().game::<Sold>().unwrap().board().salary.0, 321);
    }
}

#[test]
fn nobody_can_get_ready_for_a_board_that_the_rules_refuse() {
    let mut world = World::new(2, 1);
    world.command(A, Command::Open(setup("sold", 2, &[]), party()));
    join(&mut world, B);
    tell(&mut world, A, LobbyCommand::Bring(board("salary = 200", "salary = 9223372036854775807")));
    world.run(seconds(3));
    [A, B].into_iter().for_each(|peer| get_ready(&mut world, peer));
    assert_eq!(view(&world, A).delivery, Delivery::Unusable);
    assert!(!view(&world, A).ready && !view(&world, B).ready);

    tell(&mut world, B, LobbyCommand::Bring(board("salary = 200", "salary = 1")));
    world.run(seconds(3));
    assert_eq!(view(&world, A).delivery, Delivery::Here);
}
