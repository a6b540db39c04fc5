//! How often bots become grandmaster on Magic Adventure's hard road.
//!
//! `cargo bench --bench magic`

use tafelrunde::internals::{Apprentice, Chance};

const RUNS: u64 = 20_000;

fn main() {
    let seed = getrandom::u64().unwrap();
    println!("seed {seed}");
    for bot in [Apprentice::Sensible, Apprentice::IgnoresTypes] {
        let wins = (0..RUNS).filter(|&run| bot.wins_hard_run(&mut Chance::numbered(seed, run)));
        println!("{bot:?} wins {:.1}%", 100.0 * wins.count() as f64 / RUNS as f64);
    }
}
