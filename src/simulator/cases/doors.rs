//! Private tables.

use super::{
    gathering::{forged, gathered, get_ready, presence_of, tell, view},
    tamper,
    world::{A, B, C, D, World, seconds, setup},
};
use crate::{
    rules::{Game, Seat, index::Index, sold::Sold},
    table::{
        presence::{Presence, Voucher},
        wire::{DoorReply, Heartbeat, MatchMessage, Message, PieceRequest},
        *,
    },
};

fn named(name: &str) -> Party {
    Party::of(vec![Player::new(Name::built_in(name), None)])
}

fn knock(world: &mut World, peer: usize, name: &str) {
    world.command(peer, Command::Join(view(world, A).table, named(name)));
    world.run(seconds(2));
}

/// a has opened it, with a board of its own, and has let b in. c and d are outside.
fn private_lobby() -> World {
    let mut world = World::new(4, 1);
    let text = Sold::CONTENT.replacen("salary = 200", "salary = 321", 1).into();
    let brings = Some(Content { title: Some(Title::built_in("Ours")), text });
    let private = setup("sold", 4, &[("access", "private"), ("round_limit", "3")]);
    world.command(A, Command::Open(private, Party { brings, ..named("Ada") }));
    world.run(seconds(1));
    knock(&mut world, B, "Bob");
    assert!(world.table(C).listings()[0].is_private);
    assert_eq!(world.table(B).waiting(), Some(Waiting::ToBeLetIn));
    let visitor = view(&world, A).visitors.remove(0);
    assert_eq!(visitor, Visitor { key: world.key(B), name: Some(Name::built_in("Bob")) });
    tell(&mut world, A, LobbyCommand::LetIn(visitor.key, true));
    world.run(seconds(2));
    world
}

fn private_match() -> World {
    let mut world = private_lobby();
    [A, B].into_iter().for_each(|peer| get_ready(&mut world, peer));
    world.run(seconds(1));
    tell(&mut world, A, LobbyCommand::Start);
    world.run(seconds(1));
    world
}

/// Asks a and b for everything, as a modified program could.
fn pry(world: &mut World, peer: usize, id: MatchId, digest: Digest, heartbeat: Option<&Heartbeat>) {
    let mut questions = vec![
        Message::AskCharter(id, None),
        Message::AskPiece(PieceRequest { digest, index: 0, checked: false }),
        Message::Match(id, MatchMessage::AskEnding),
    ];
    for to in [A, B] {
        for (only_answers, has_finished) in [(false, false), (true, false), (false, true)] {
            let source = Some(world.key(to));
            let heartbeats = heartbeat.cloned().map(|it| Heartbeat {
                source,
                signs: false,
                only_answers,
                has_finished,
                ..it
            });
            questions.extend(
                heartbeats.map(|it| Message::Match(id, MatchMessage::Heartbeat(it.into()))),
            );
        }
        questions.iter().for_each(|question| world.deliver(peer, to, &question.to_bytes()));
    }
}

#[track_caller]
fn assert_told_nothing(world: &World, peer: usize) {
    let inbox = world.peers[peer].inbox.as_ref().unwrap();
    let told = inbox.iter().map(|bytes| tamper::open(bytes)).filter(|message| match message {
        Message::Beacon { .. } | Message::Door(DoorReply::Wait(_) | DoorReply::TurnedAway) => false,
        // It holds only hashes.
        Message::Match(_, MatchMessage::Heartbeat(heartbeat)) => !heartbeat.watchers.is_empty(),
        _ => true,
    });
    assert_eq!(Vec::from_iter(told), []);
    assert!(!inbox.is_empty());
}

#[test]
fn any_seated_player_lets_a_newcomer_in_or_not() {
    let mut world = private_lobby();
    knock(&mut world, C, "Cy");
    knock(&mut world, D, "Di");
    assert_eq!([A, B].map(|peer| view(&world, peer).visitors.len()), [2, 2]);
    let [c, d] = [C, D].map(|peer| world.key(peer));
    tell(&mut world, B, LobbyCommand::LetIn(c, true));
    tell(&mut world, B, LobbyCommand::LetIn(d, false));
    world.run(seconds(4));
    assert_eq!(world.peers[D].lobby_exit, Some(LobbyExit::TurnedAway));
    assert_eq!((view(&world, A).seats.len(), view(&world, A).visitors), (3, Vec::new()));

    // Once in, always in, even when the one who answered has gone.
    world.quit(B);
    world.restart(C);
    world.run(seconds(1));
    knock(&mut world, C, "Cy");
    assert_eq!(view(&world, C).delivery, Delivery::Here);
}

#[test]
fn a_table_that_is_made_private_keeps_those_who_are_there() {
    let mut world = gathered(3, 4, 1);
    tell(&mut world, B, LobbyCommand::Configure(setup("race", 4, &[("access", "private")])));
    let late = world.add_peer();
    world.run(seconds(1));
    knock(&mut world, late, "Di");
    world.run(seconds(5));
    assert!([A, B, C].into_iter().all(|peer| view(&world, peer).seats.len() == 3));
    assert_eq!(world.table(late).waiting(), Some(Waiting::ToBeLetIn));
}

#[test]
fn a_stranger_gets_no_seat_by_claiming_one_or_through_a_guest_that_it_has_fooled() {
    let mut world = private_lobby();
    world.peers[D].inbox = Some(Vec::new());
    let (mut presence, [c, d]) = (presence_of(&world, B), [C, D].map(|peer| world.key(peer)));
    presence.guests.push(d);
    world.deliver(D, A, &forged(&world, [D, D], presence.clone()));
    assert_eq!(view(&world, A).seats.len(), 2);

    tell(&mut world, A, LobbyCommand::LetIn(c, true));
    world.deliver(C, A, &forged(&world, [C, C], Presence { host: Some(d), ..presence.clone() }));
    world.deliver(D, A, &forged(&world, [D, D], presence.clone()));
    pry(&mut world, D, MatchId(Digest([0; 32])), presence.setup.content.digest, None);
    world.run(seconds(2));
    assert_eq!(view(&world, A).seats.len(), 2);
    let inbox = world.peers[D].inbox.as_mut().unwrap();
    inbox.retain(|bytes| {
        matches!(
            tamper::open(bytes),
            Message::Beacon { .. } | Message::Piece(_) | Message::Presences(_)
        )
    });
    assert_told_nothing(&world, D);
}

#[test]
fn only_a_watcher_who_was_let_in_gets_charter_content_rounds_and_chat() {
    let mut world = private_match();
    let (id, digest) =
        (world.peers[A].match_id.unwrap(), world.ledger(A).charter().setup.content.digest);
    world.command(C, Command::Introduce(Name::built_in("Cy")));
    world.attend(C, id);
    world.peers[A].inbox = Some(Vec::new());
    world.peers[D].inbox = Some(Vec::new());
    world.run(seconds(8));
    assert_eq!(world.table(C).waiting(), Some(Waiting::ToBeLetIn));
    let visitor = world.status(B).visitors.remove(0);
    world.command(B, Command::Match(MatchCommand::LetIn(visitor.key, true)));
    world.run(seconds(3));
    assert!([A, B].into_iter().all(|peer| world.status(peer).watchers == [visitor.name.clone()]));

    let heartbeat =
        world.peers[A].inbox.iter().flatten().find_map(|bytes| match tamper::open(bytes) {
            Message::Match(_, MatchMessage::Heartbeat(heartbeat)) => Some(*heartbeat),
            _ => None,
        });
    world.let_all_play();
    for _ in 0..20 {
        pry(&mut world, D, id, digest, heartbeat.as_ref());
        world.command(A, Command::Match(MatchCommand::Say(Seat::at(0), "psst".parse().unwrap())));
        world.run(seconds(1));
    }
    world.finish(&[A, B, C]);
    assert_eq!(world.peers[C].chat.len(), 20);
    [A, B].into_iter().for_each(|peer| world.command(peer, Command::Leave));
    for _ in 0..10 {
        pry(&mut world, D, id, digest, heartbeat.as_ref());
        world.run(seconds(1));
    }
    assert_told_nothing(&world, D);
}

#[test]
fn the_players_of_a_private_match_need_not_knock_for_its_rematch() {
    let mut world = private_match();
    world.finish(&[A, B]);
    for peer in [A, B] {
        world.command(peer, Command::Rematch);
        world.run(seconds(8));
    }
    knock(&mut world, C, "Cy");
    assert_eq!((view(&world, B).seats.len(), view(&world, B).visitors.len()), (2, 1));
}

#[test]
fn an_admission_outlives_the_player_who_gave_it_while_another_was_away() {
    // The opener comes back through the one who knows of the new guest, or the one who does not.
    for (doorkeeper, other) in [(B, C), (C, B)] {
        let mut world = private_lobby();
        let (table, c) = (view(&world, A).table, world.key(C));
        world.split(&[B]);
        knock(&mut world, C, "Cy");
        tell(&mut world, A, LobbyCommand::LetIn(c, true));
        world.run(seconds(5));
        world.restart(A);
        world.heal();
        world.network.cut.extend([
            (A, other),
            (other, A),
            (doorkeeper, other),
            (other, doorkeeper),
        ]);
        world.run(seconds(5));
        world.command(A, Command::Join(table, named("Ada")));
        world.run(seconds(2));
        world.heal();
        world.run(seconds(4));
        for peer in [A, B, C] {
            assert_eq!((view(&world, peer).seats.len(), view(&world, peer).visitors), (3, vec![]));
            get_ready(&mut world, peer);
        }
        world.run(seconds(1));
        tell(&mut world, A, LobbyCommand::Start);
        world.finish(&[A, B, C]);
    }
}

#[test]
fn only_a_genuine_voucher_of_a_trusted_player_for_this_table_lets_anybody_in() {
    let world = private_lobby();
    let (bobs, d) = (presence_of(&world, B), world.key(D));
    let voucher = |of: &Presence, by: usize| Voucher::new(of, d, &world.peers[by].identity);
    let mut forgery = voucher(&bobs, D);
    forgery.by = world.key(B);
    for (voucher, seats) in [
        (voucher(&bobs, B), 3),
        (voucher(&bobs, D), 2),
        (forgery, 2),
        (voucher(&Presence { table: TableId(Digest([1; 32])), ..bobs.clone() }, B), 2),
        // A stranger has posed as the table to b.
        (voucher(&Presence { host: Some(world.key(C)), ..bobs.clone() }, B), 2),
    ] {
        let mut world = private_lobby();
        let presence = Presence { vouchers: vec![voucher], ..bobs.clone() };
        world.deliver(D, A, &forged(&world, [D, D], presence));
        assert_eq!(view(&world, A).seats.len(), seats);
    }
}

#[test]
fn one_who_was_away_while_the_table_was_made_private_knocks_from_their_seat() {
    for let_in in [true, false] {
        let mut world = gathered(3, 4, 1);
        world.split(&[C]);
        world.run(seconds(6));
        tell(&mut world, A, LobbyCommand::Configure(setup("race", 4, &[("access", "private")])));
        world.run(seconds(1));
        world.heal();
        world.run(seconds(4));
        let visitor = view(&world, B).visitors.remove(0);
        tell(&mut world, B, LobbyCommand::LetIn(visitor.key, let_in));
        world.run(seconds(4));
        let seats = world.table(C).lobby().map(|lobby| lobby.seats.len());
        let expected = if let_in { (Some(3), None) } else { (None, Some(LobbyExit::TurnedAway)) };
        assert_eq!((seats, world.peers[C].lobby_exit), expected);
    }
}

#[test]
fn at_an_open_table_a_watcher_gets_the_chat_only_once_a_player_has_let_them_in() {
    let mut world = World::new(3, 1);
    world.command(A, Command::Open(setup("sold", 2, &[]), named("Ada")));
    world.run(seconds(1));
    knock(&mut world, B, "Bob");
    [A, B].into_iter().for_each(|peer| get_ready(&mut world, peer));
    world.run(seconds(1));
    tell(&mut world, A, LobbyCommand::Start);
    world.run(seconds(1));
    world.attend(C, world.peers[A].match_id.unwrap());
    let say = |world: &mut World, line: &str| {
        world.run(seconds(3));
        world.command(A, Command::Match(MatchCommand::Say(Seat::at(0), line.parse().unwrap())));
        world.run(seconds(1));
    };
    say(&mut world, "psst");
    let watcher = world.status(B).passers_by.remove(0);
    world.command(B, Command::Match(MatchCommand::LetIn(watcher.key, true)));
    say(&mut world, "hello");
    assert_eq!(world.peers[C].chat, [(Seat::at(0), "hello".parse().unwrap())]);
    assert!(world.status(A).passers_by.is_empty());
}
