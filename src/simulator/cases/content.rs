//! Boards and questions that somebody brings.

use super::{
    gathering::{get_ready, party, tell, view},
    tamper::{self, Cheat},
    world::{A, B, C, World, seconds, setup},
};
use crate::{
    rules::bluff::{QuestionSet, tests::question},
    rules::{Game, sold::Sold},
    table::{
        wire::{Message, PieceRequest},
        *,
    },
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
    let table = world.table(peer).listings()[0].beacon.table;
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
        assert_eq!(world.game::<Sold>(peer).board().salary.0, 321);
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

fn large_board() -> Content {
    board("salary = 200", &format!("salary = 321\n#{}", "-".repeat(800_000)))
}

fn bytes_received(world: &World, peer: usize) -> usize {
    world.peers[peer].inbox.iter().flatten().map(|bytes| bytes.len()).sum()
}

#[test]
fn a_large_board_reaches_each_of_six_once_with_its_progress_shown() {
    let (mut world, content) = (World::new(6, 1), large_board());
    world.network.weather.max_delay_ms = 40;
    world.command(
        A,
        Command::Open(setup("sold", 6, &[]), Party { brings: Some(content.clone()), ..party() }),
    );
    world.run(seconds(1));
    for peer in 1..6 {
        world.peers[peer].inbox = Some(Vec::new());
        world.command(peer, Command::Join(view(&world, A).table, party()));
    }
    let is_half_there = |world: &World| {
        world
            .table(C)
            .lobby()
            .is_some_and(|lobby| matches!(lobby.delivery, Delivery::OnItsWay { percent: 40..60 }))
    };
    assert!(world.run_until(seconds(5), is_half_there));
    world.run(seconds(3));
    (0..6).for_each(|peer| get_ready(&mut world, peer));
    world.run(seconds(1));
    tell(&mut world, A, LobbyCommand::Start);
    world.run(seconds(1));
    for peer in 1..6 {
        assert_eq!(world.ledger(peer).charter().setup.content, content.id());
        assert!(bytes_received(&world, peer) < content.text.len() * 13 / 10);
    }

    let watcher = world.add_peer();
    world.peers[watcher].inbox = Some(Vec::new());
    world.run(seconds(1));
    world.attend(watcher, world.peers[A].match_id.unwrap());
    assert!(world.run_until(seconds(5), |world| world.peers[watcher].match_id.is_some()));
    assert!(bytes_received(&world, watcher) < content.text.len() * 11 / 10);
}

#[test]
fn false_pieces_are_found_out_and_another_is_asked() {
    let (mut world, content) = (World::new(3, 1), board("salary = 200", "salary = 321"));
    world.command(
        A,
        Command::Open(setup("sold", 3, &[]), Party { brings: Some(content.clone()), ..party() }),
    );
    join(&mut world, B);
    world.peers[B].cheat = Some(Cheat::FalsePieces);
    world.network.cut.push((A, C));
    join(&mut world, C);
    assert!(matches!(view(&world, C).delivery, Delivery::OnItsWay { .. }));
    world.heal();
    assert!(world.run_until(seconds(8), |world| view(world, C).delivery == Delivery::Here));
}

#[test]
fn catching_up_gets_each_round_once() {
    let mut world = World::race(6, &[("laps", "2000")]);
    world.let_all_play();
    world.run(seconds(40));
    world.let_all_rest();
    world.crash(C);
    world.peers[C].change_file(Vec::clear);
    world.peers[C].inbox = Some(Vec::new());
    world.network.weather.max_delay_ms = 300;
    world.restart(C);
    assert!(world.run_until(seconds(30), |world| {
        world.table(C).ledger().is_some_and(|ledger| ledger.round() >= world.ledger(A).round())
    }));
    let (received, needed) = (bytes_received(&world, C), world.peers[C].file().len());
    assert!(needed > 200_000 && received < needed * 12 / 10, "{received} for {needed}");
}

#[test]
fn a_flood_of_requests_gets_few_answers() {
    let mut world = World::playing(setup("sold", 2, &[]), 1);
    let (stranger, charter) = (world.add_peer(), world.ledger(A).charter().clone());
    world.tap = Some(Vec::new());
    let piece = PieceRequest { digest: charter.setup.content.digest, index: 0, checked: false };
    for request in [Message::AskCharter(charter.id, None), Message::AskPiece(piece)] {
        (0..2000).for_each(|_| world.deliver(stranger, A, &request.to_bytes()));
    }
    let sent = Vec::from_iter(world.tap.iter().flatten().map(|bytes| tamper::open(bytes)));
    let charters = sent.iter().filter(|message| matches!(message, Message::Charter(_))).count();
    let pieces = sent.iter().filter(|message| matches!(message, Message::Piece(_))).count();
    assert_eq!((charters, pieces), (4, 330));
}

fn private_set() -> Content {
    let asked = |number| {
        question(&format!("Riddle {number}?"), &format!("Truth {number}"), &["a", "b", "c"])
    };
    let mut set = QuestionSet::new("Mine".into(), (100..200).map(asked).collect());
    set.is_private = true;
    Content { title: Some(Title::built_in("Mine")), text: set.to_text().into() }
}

fn questions_at(world: &World, peer: usize) -> Vec<String> {
    let set = QuestionSet::parse(&world.ledger(peer).charter().content).unwrap();
    set.questions.into_iter().map(|asked| asked.question).collect()
}

fn start(world: &mut World) {
    world.run(seconds(3));
    [A, B].into_iter().for_each(|peer| get_ready(world, peer));
    world.run(seconds(1));
    tell(world, B, LobbyCommand::Start);
    world.run(seconds(1));
}

#[test]
fn only_a_matchs_own_questions_leave_their_owner_unless_the_set_is_shared() {
    let mut world = World::new(2, 1);
    world.peers[B].inbox = Some(Vec::new());
    let party = Party { brings: Some(private_set()), ..party() };
    world.command(A, Command::Open(setup("bluff", 2, &[("rounds", "3")]), party));
    join(&mut world, B);
    let mut longer = world.table(B).lobby().unwrap().setup;
    longer.settings.set("rounds", 5);
    tell(&mut world, B, LobbyCommand::Configure(longer));
    world.command(B, Command::ShareContent(true));
    start(&mut world);
    let first = questions_at(&world, B);
    let heard =
        String::from_utf8_lossy(&world.peers[B].inbox.take().unwrap().concat()).into_owned();
    assert_eq!(
        (first.len(), (100..200).filter(|it| heard.contains(&format!("Truth {it}"))).count()),
        (5, 5)
    );
    for peer in [A, B] {
        let file = String::from_utf8_lossy(&world.peers[peer].file()).into_owned();
        assert!(!file.contains("Truth") && !file.contains("Riddle"));
    }

    [B, A].into_iter().for_each(|peer| world.command(peer, Command::Rematch));
    start(&mut world);
    assert!(questions_at(&world, B).len() == 5 && questions_at(&world, B) != first);
    [A, B].into_iter().for_each(|peer| world.command(peer, Command::Rematch));
    world.command(A, Command::ShareContent(true));
    start(&mut world);
    assert_eq!(questions_at(&world, B).len(), 100);
}
