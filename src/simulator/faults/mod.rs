//! Seeded matches under every fault at once, from the search for a table on. The observer checks
//! safety throughout. Then the faults stop, and the match must finish with nothing lost.
//!
//! `TAFELRUNDE_MATCHES=100000` plays that many, from `TAFELRUNDE_SEED` on. `TAFELRUNDE_TRACE=1`
//! prints every message.

mod checks;
mod evening;
mod strikes;

use std::{collections::BTreeMap, panic::catch_unwind};

use rayon::prelude::*;

use self::evening::Evening;
use crate::identity::memo;

const QUICK_MATCHES: u64 = 600;

/// How often each thing has happened.
#[derive(Debug, Default)]
struct Tally(BTreeMap<String, usize>);

impl Tally {
    fn add(&mut self, what: &str, count: usize) {
        *self.0.entry(what.into()).or_default() += count;
    }

    fn count(&self, what: &str) -> usize {
        self.0.get(what).copied().unwrap_or(0)
    }

    fn merged(mut self, other: Self) -> Self {
        other.0.iter().for_each(|(what, &count)| self.add(what, count));
        self
    }
}

fn play(seed: u64) -> Tally {
    let mut evening = Evening::new(seed);
    evening.gather_under_faults();
    evening.play_under_faults();
    evening.finish_in_peace();
    evening.check();
    evening.tally
}

/// In this evening a member adopts a round whose step it has forgotten, and a cheat has that opened again.
#[test]
fn a_forgotten_step_counts_in_a_round_that_is_opened_again() {
    let tally = memo::during(|| play(47316));
    assert!(tally.count("damaged files") > 0 && tally.count("take-backs") > 0);
}

/// In this evening a cheat's false commitment is the one that closes, so that its own reveal does not fit.
#[test]
fn a_cheat_that_is_caught_in_its_own_lie_harms_nobody_else() {
    assert!(memo::during(|| play(24472)).count("drops") > 0);
}

#[test]
fn faulty_matches_agree_and_finish() {
    let number = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().unwrap());
    let first = number("TAFELRUNDE_SEED");
    let count =
        number("TAFELRUNDE_MATCHES").unwrap_or(if first.is_some() { 1 } else { QUICK_MATCHES });
    let seeds = first.unwrap_or(0)..first.unwrap_or(0) + count;
    let tallies = seeds.into_par_iter().map(|seed| {
        catch_unwind(|| memo::during(|| play(seed))).unwrap_or_else(|_| {
            println!("failed with seed {seed}");
            Tally([("failures".into(), 1)].into())
        })
    });
    let tally = tallies.reduce(Tally::default, Tally::merged);
    println!("{:#?}", tally.0);
    assert_eq!(tally.count("failures"), 0);
    if count >= QUICK_MATCHES {
        let real_games: usize =
            ["sold", "settlers", "bluff"].map(|game| tally.count(game)).iter().sum();
        assert!(real_games * 2 >= count as usize);
        let hard_cases = [
            "drops",
            "returns",
            "take-backs",
            "redraws",
            "returns by consent",
            "damaged files",
            "full disks",
            "crashes after signing the charter",
            "updates",
            "lost admissions",
            "finishes by vote",
            "chosen stand-ins",
        ];
        for case in hard_cases {
            assert!(tally.count(case) > 0, "no match had {case}");
        }
    }
}
