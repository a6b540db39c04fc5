//! One seeded match: what is played, and the course of the evening.

use std::time::Duration;

use super::Tally;
use crate::{
    rules::{
        Chance, Game,
        bluff::{Bluff, Question, QuestionSet},
    },
    simulator::{
        network::Weather,
        race::{EARLIER_GAMES, GAMES},
        tamper::Cheat,
        world::{World, seconds, setup_from},
    },
    table::*,
};

pub struct Evening {
    pub world: World,
    pub chance: Chance,
    pub tally: Tally,
    /// The table waits longer than any fault lasts, and nobody cheats or leaves. So nobody may
    /// lose a seat.
    pub is_patient: bool,
    /// The one computer whose files rot. With two, every copy of a round could be gone.
    pub rotting: usize,
    /// The match file as it was after each damage.
    pub damaged: Vec<Vec<u8>>,
    /// By peer, how often somebody has agreed to let it back in.
    pub consents: Vec<usize>,
}

/// The game, the most seats that it has, and settings that keep it short.
fn draw_game(chance: &mut Chance) -> (&'static str, usize, Vec<(&'static str, &'static str)>) {
    let mut either = |choices: [&'static str; 2]| choices[chance.below(2)];
    let race = vec![("laps", "3"), ("seconds", either(["0", "1"])), ("sealed", either(["0", "1"]))];
    let rules = either(["original", "classic"]);
    match chance.below(20) {
        0..5 => {
            ("sold", 6, vec![("round_limit", "1"), ("turn_seconds", "2"), ("auctions", "true")])
        }
        5..7 => (
            "settlers",
            4,
            vec![
                ("rules", rules),
                ("points", "3"),
                ("ducks", "5"),
                ("player_trades", "true"),
                ("turn_seconds", "2"),
            ],
        ),
        7..11 => ("bluff", 8, vec![("rounds", "1"), ("write_seconds", "5")]),
        11..18 => ("race", 8, race),
        _ => ("old race", 6, race),
    }
}

fn own_questions() -> Content {
    let question = |n: usize| Question {
        question: format!("What is {n} times {n}?"),
        answer: (n * n).to_string(),
        also: Vec::new(),
        wrong: vec![(n + n).to_string()],
        ..Question::default()
    };
    let mut set = QuestionSet::new("Squares".into(), (3..9).map(question).collect());
    set.is_private = true;
    set.questions[0].needs_choices = true;
    Content { title: Some(Title::built_in("Squares")), text: set.to_text().into() }
}

fn draw_cheat(chance: &mut Chance) -> Cheat {
    let round = RoundNumber(1 + chance.below(8) as u64);
    match chance.below(7) {
        0 | 1 => Cheat::TwoPayloads(round),
        2 | 3 => Cheat::WithholdReveals(round),
        4 => Cheat::FalseReveal,
        5 => Cheat::IllegalMoves,
        _ => Cheat::Stall,
    }
}

impl Evening {
    pub fn new(seed: u64) -> Self {
        let mut chance = Chance::numbered(seed, 0);
        let (name, most_seats, mut settings) = draw_game(&mut chance);
        let (game, games) =
            if name == "old race" { ("race", EARLIER_GAMES) } else { (name, GAMES) };
        let seats = 2 + chance.below(most_seats - 1);
        let is_patient = chance.one_in(5);
        settings.push(("grace_seconds", if is_patient { "3600" } else { "3" }));
        settings.push(("on_leave", ["bankrupt", "bot"][chance.below(2)]));
        let is_private = chance.one_in(4);
        settings.push(("access", if is_private { "private" } else { "open" }));
        let setup = setup_from(games.rulebooks, game, seats, &settings);

        let mut world = World::new(seats, seed);
        world.trace = std::env::var_os("TAFELRUNDE_TRACE").is_some();
        let brings = (game == Bluff::ID).then(own_questions);
        // All come at once and want the same name, so each opens a table, and they must merge.
        let is_rush = !is_private && chance.one_in(20);
        for index in 0..seats {
            let mut player = Player::new(Name::built_in("Bot"), None);
            if !is_rush {
                (player.name, player.token, player.colour) =
                    (player.name.numbered(index + 2), Token::ALL[index], Colour::ALL[index]);
            }
            // Only the opener lets anybody in, so the others depend on hearing of it.
            world.peers[0].admits.push(player.name.clone());
            let party = Party { players: vec![player], unattended: true, brings: brings.clone() };
            let peer = &mut world.peers[index];
            peer.seeks = Some((setup.clone(), party));
            (peer.games, peer.thinks) = (games, Some(seconds(2)));
            world.crash(index);
        }
        let comes_late = is_private && seats > 2;
        for index in 0..seats - usize::from(comes_late) {
            world.restart(index);
            if index == 0 && !is_rush {
                world.run(seconds(1));
            }
        }
        if !is_patient && chance.one_in(4) {
            world.peers[chance.below(seats)].cheat = Some(draw_cheat(&mut chance));
        }
        let mut tally = Tally::default();
        tally.add(name, 1);
        let (rotting, consents) = (chance.below(seats), vec![0; seats]);
        Self { world, chance, tally, is_patient, rotting, damaged: Vec::new(), consents }
    }

    pub fn peers(&self) -> std::ops::Range<usize> {
        0..self.world.peers.len()
    }

    fn strike_and_wait(&mut self, pauses_ms: &[usize]) {
        self.strike();
        let longest = pauses_ms[self.chance.below(pauses_ms.len())];
        self.world.run(Duration::from_millis(self.chance.below(longest) as u64));
    }

    /// Until the match has begun for somebody.
    pub fn gather_under_faults(&mut self) {
        let has_begun = |world: &World| world.peers.iter().any(|peer| peer.match_id.is_some());
        // Most faults are aimed at the few milliseconds in which the charter is signed.
        let is_starting = |world: &World| {
            has_begun(world)
                || (world.peers[0].is_running()
                    && world.table(0).lobby().is_some_and(|lobby| lobby.starting))
        };
        if self.world.peers.last().is_some_and(|late| !late.is_running()) {
            self.lose_an_admission();
        }
        if self.chance.one_in(4) {
            self.strike_and_wait(&[300, 2000]);
        }
        self.world.run_until(seconds(3), is_starting);
        for _ in 0..self.chance.below(3) {
            self.strike_and_wait(&[3, 30]);
        }
        if !self.world.run_until(seconds(2), has_begun) {
            self.calm();
            assert!(self.world.run_until(seconds(60), has_begun), "no match starts");
        }
    }

    pub fn play_under_faults(&mut self) {
        for _ in 0..2 + self.chance.below(10) {
            self.strike_and_wait(&[300, 2000, 7000]);
        }
    }

    fn calm(&mut self) {
        self.world.heal();
        self.world.network.weather = Weather::default();
        for peer in &self.world.peers {
            let mut hardware = peer.computer.hardware();
            (hardware.fuse, hardware.room) = (None, None);
        }
        self.revive();
    }

    /// The honest peers that have not left.
    pub fn present(&self) -> Vec<usize> {
        let is_present = |&peer: &usize| {
            self.world.peers[peer].cheat.is_none() && !self.world.peers[peer].has_quit
        };
        self.peers().filter(is_present).collect()
    }

    /// Ends all faults. A cheat goes home.
    pub fn finish_in_peace(&mut self) {
        if !self.damaged.is_empty() && !self.world.peers[self.rotting].has_quit {
            // A running program does not notice that its file has rotted.
            self.world.crash(self.rotting);
        }
        self.calm();
        self.world.let_all_play();
        self.world.run(seconds(1));
        for peer in self.peers() {
            if self.world.peers[peer].cheat.is_some() {
                self.world.crash(peer);
            }
        }
        self.answer_return_requests();

        let present = self.present();
        self.play_while_rounds_close(&present);
        // Only a member that is gone for good, or cheats, can leave the rest waiting.
        if present.len() == self.world.peers.len() {
            return;
        }
        // Cutting a recovery short and choosing to branch are a click each.
        for _ in 0..6 {
            if self.world.has_finished(&present) {
                return;
            }
            present.iter().for_each(|&peer| self.go_on(peer));
            self.play_while_rounds_close(&present);
        }
    }

    fn go_on(&mut self, peer: usize) {
        let status = self.world.table(peer).status(self.world.now);
        if status.is_some_and(|status| status.recovery.is_some_and(|recovery| recovery.may_go_on)) {
            self.tally.add("recoveries cut short by the player", 1);
            if peer == self.rotting && !self.damaged.is_empty() {
                self.world.observer.excuse(peer);
            }
        }
        self.world.command(peer, Command::Match(MatchCommand::GoOn));
    }

    fn play_while_rounds_close(&mut self, present: &[usize]) {
        let closed = |world: &World| {
            present.iter().map(|&peer| world.peers[peer].rounds.len()).sum::<usize>()
        };
        for _ in 0..100 {
            let before = closed(&self.world);
            // Longer than anything that the table does by itself: a stalled start, or a drop.
            let has_finished =
                self.world.run_until(seconds(16), |world| world.has_finished(present));
            if has_finished || closed(&self.world) == before {
                return;
            }
        }
    }
}
