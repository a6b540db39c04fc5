//! Seeded matches under every fault at once. The observer checks safety throughout; then the
//! faults stop, and the match must finish for everyone.
//!
//! `TAFELRUNDE_MATCHES=100000` plays that many, and `TAFELRUNDE_SEED=n` traces one.

use std::time::Duration;

use rayon::prelude::*;

use super::{
    computer::Fuse,
    network::Weather,
    tamper::Cheat,
    world::{World, seconds, setup, verify},
};
use crate::{
    identity::memo,
    rules::{Chance, playout::Seeded},
    table::*,
};

const QUICK_MATCHES: u64 = 600;

#[derive(Debug, Default, Clone, Copy)]
struct Tally {
    matches: usize,
    drops: usize,
    returns: usize,
    take_backs: usize,
    branches: usize,
}

#[test]
fn faulty_matches_agree_and_finish() {
    let number = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().unwrap());
    let seeds = number("TAFELRUNDE_SEED").map(|seed| seed..seed + 1);
    let seeds = seeds.unwrap_or(0..number("TAFELRUNDE_MATCHES").unwrap_or(QUICK_MATCHES));
    let tally = seeds.into_par_iter().map(|seed| memo::during(|| play(&Seeded(seed)))).reduce(
        Tally::default,
        |a, b| Tally {
            matches: a.matches + b.matches,
            drops: a.drops + b.drops,
            returns: a.returns + b.returns,
            take_backs: a.take_backs + b.take_backs,
            branches: a.branches + b.branches,
        },
    );
    println!("{tally:?}");
    let reached_the_hard_cases = tally.drops.min(tally.returns).min(tally.take_backs) > 0;
    assert!(reached_the_hard_cases || tally.matches < QUICK_MATCHES as usize, "{tally:?}");
}

fn play(seed: &Seeded) -> Tally {
    let chance = &mut Chance::numbered(seed.0, 0);
    let mut world = draw_match(seed.0, chance);
    world.trace = std::env::var_os("TAFELRUNDE_SEED").is_some();
    let count = world.peers.len();
    if chance.one_in(5) {
        let round = RoundNumber(1 + chance.below(8) as u64);
        let cheats = [
            Cheat::TwoPayloads(round),
            Cheat::TwoPayloads(round),
            Cheat::FalseReveal,
            Cheat::IllegalMoves,
            Cheat::Stall,
        ];
        world.peers[chance.below(count)].cheat = chance.pick(cheats.into_iter());
    }
    world.peers.iter_mut().for_each(|peer| peer.thinks = Some(seconds(2)));

    for _ in 0..2 + chance.below(10) {
        strike(&mut world, chance);
        let pause = [300, 2000, 7000][chance.below(3)];
        world.run(Duration::from_millis(chance.below(pause) as u64));
    }

    let present = heal(&mut world);
    // A long game may take longer, as long as it closes rounds.
    let all_finish = |world: &mut World| {
        let closed = |world: &World| {
            present.iter().map(|&peer| world.peers[peer].rounds.len()).sum::<usize>()
        };
        for _ in 0..50 {
            let before = closed(world);
            if world.run_until(seconds(40), |world| world.has_finished(&present))
                || closed(world) == before
            {
                break;
            }
        }
        world.has_finished(&present)
    };
    // Only a member that is gone for good, or cheats, can leave the rest without a majority.
    let may_branch = present.len() < count;
    let mut finished = all_finish(&mut world);
    for _ in 0..if may_branch { 3 } else { 0 } {
        if !finished {
            present
                .iter()
                .for_each(|&peer| world.command(peer, Command::Match(MatchCommand::GoOn)));
            finished = all_finish(&mut world);
        }
    }
    let standing = |&peer: &usize| {
        let ledger = world.ledger(peer);
        format!(
            "\n{peer}: {:?} {:?} {:?} {:?}",
            ledger.round(),
            ledger.link(),
            ledger.members(),
            world.status(peer)
        )
    };
    // A watcher can be left behind by a branch, or by all the members going home.
    let plays = |peer| matches!(world.status(peer).role, Role::Member | Role::Alone);
    let all_must_finish = !world.observer.branched && present.iter().copied().any(plays);
    let hangs = |&peer: &usize| !world.has_finished(&[peer]) && (all_must_finish || plays(peer));
    assert!(
        !present.iter().any(hangs),
        "a hang:{}",
        present.iter().map(standing).collect::<String>()
    );

    let Some(&witness) = present.get(chance.below(present.len().max(1))) else {
        return Tally::default();
    };
    let checked = verify(&world.peers[witness].file()).unwrap();
    assert_eq!(checked.rounds, world.peers[witness].rounds);
    Tally {
        matches: 1,
        drops: checked.rounds.iter().map(|round| round.dropped.len()).sum(),
        returns: checked.rounds.iter().map(|round| round.returned.len()).sum(),
        take_backs: world.observer.took_back,
        branches: world.observer.branched.into(),
    }
}

fn draw_match(seed: u64, chance: &mut Chance) -> World {
    let seats = 2 + chance.below(7);
    let table_settings =
        [("grace_seconds", "3"), ("on_leave", ["bankrupt", "bot"][chance.below(2)])];
    let (game, values): (_, &[_]) = match chance.below(20) {
        0..4 if seats <= 4 => {
            ("sold", &[("round_limit", "1"), ("turn_seconds", "2"), ("auctions", "true")])
        }
        4 if seats <= 4 => {
            ("settlers", &[("rules", "classic"), ("points", "3"), ("turn_seconds", "2")])
        }
        5 if seats <= 4 => {
            ("settlers", &[("points", "3"), ("ducks", "5"), ("player_trades", "true")])
        }
        6..8 => ("bluff", &[("rounds", "2"), ("write_seconds", "5")]),
        _ => (
            "race",
            &[
                ("laps", "3"),
                ("seconds", ["0", "1"][chance.below(2)]),
                ("sealed", ["0", "1"][chance.below(2)]),
            ],
        ),
    };
    World::playing(setup(game, seats, &[&table_settings, values].concat()), seed)
}

fn strike(world: &mut World, chance: &mut Chance) {
    let count = world.peers.len();
    let peer = chance.below(count);
    match chance.below(20) {
        0..4 => {
            world.network.weather = Weather {
                loss_percent: [0, 10, 30, 70][chance.below(4)],
                duplicate_percent: [0, 20][chance.below(2)],
                max_delay_ms: [3, 100, 1500, 5000][chance.below(4)],
            };
        }
        4..7 => world.split(&(0..count).filter(|_| chance.one_in(3)).collect::<Vec<_>>()),
        7 => world.network.cut.extend((0..count).map(|other| (peer, other))),
        8 => world.network.cut.extend((0..count).map(|other| (other, peer))),
        9 => world
            .network
            .cut
            .extend((0..count * count / 2).map(|_| (chance.below(count), chance.below(count)))),
        10..13 => {
            world.peers[peer].computer.hardware().fuse =
                Some(Fuse { effects_left: chance.below(20), percent_written: chance.below(101) })
        }
        13..16 => revive(world),
        16 if chance.one_in(2) && world.peers[peer].is_running() => world.quit(peer),
        _ => world.heal(),
    }
}

fn revive(world: &mut World) {
    for peer in 0..world.peers.len() {
        if !world.peers[peer].is_running() && !world.peers[peer].has_quit {
            world.restart(peer);
        }
    }
}

/// Ends all faults, and gives the honest peers that are still at the table. A cheat goes home.
fn heal(world: &mut World) -> Vec<usize> {
    world.heal();
    world.network.weather = Weather::default();
    world.peers.iter_mut().for_each(|peer| peer.computer.hardware().fuse = None);
    revive(world);
    world.let_all_play();
    world.run(seconds(1));
    let (present, rest): (Vec<_>, Vec<_>) = (0..world.peers.len())
        .partition(|&n| world.peers[n].cheat.is_none() && !world.peers[n].has_quit);
    for peer in rest {
        if world.peers[peer].cheat.is_some() {
            world.crash(peer);
        }
    }
    present
}
