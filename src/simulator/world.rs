//! Simulated computers on one network, the people at them, and a clock that jumps.

use std::{sync::Arc, time::Duration};

use super::{
    computer::Effect,
    network::{Letter, Network},
    observer::Observer,
    peer::Peer,
    race::{FATAL_LAPS, GAMES, RULEBOOKS},
    tamper::{self, Part},
};
use crate::{
    bots::Bots,
    identity::{Identity, PeerKey},
    net::NetEvent,
    peer::{self, worker::Inbound},
    rules::{
        Chance, Game, GameId, Level, Rulebook, Seat, SeatSet, index::Index, settings::Settings,
    },
    table::{
        guard::IS_CHEATING,
        record::{
            Act, Charter, Founder, Ledger, SeatPlan, SignedCharter,
            audit::{Audit, BadRound, audit},
            dice::{Nonce, Share},
            file::{Record, in_pieces},
        },
        wire::{MatchMessage, Message, PROTOCOL_VERSION},
        *,
    },
};

pub const A: usize = 0;
pub const B: usize = 1;
pub const C: usize = 2;
pub const D: usize = 3;
pub const E: usize = 4;

/// A livelock fails the test instead of hanging it.
const MAX_EVENTS: u64 = 500_000;

pub fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

pub fn members(peers: &[usize]) -> MemberSet {
    peers.iter().copied().map(Member::at).collect()
}

pub fn seats(peers: &[usize]) -> SeatSet {
    peers.iter().copied().map(Seat::at).collect()
}

pub fn setup(game: &str, seats: usize, values: &[(&str, &str)]) -> Setup {
    setup_from(RULEBOOKS, game, seats, values)
}

pub fn setup_that_panics() -> Setup {
    setup("race", 2, &[("laps", &FATAL_LAPS.to_string())])
}

pub fn setup_from(
    rulebooks: &'static [Rulebook],
    game: &str,
    seats: usize,
    values: &[(&str, &str)],
) -> Setup {
    let mut settings = Settings::default();
    values.iter().for_each(|(key, value)| settings.set(key, value));
    let rulebook = Rulebook::find(rulebooks, &GameId(game.into())).unwrap();
    Setup::new(rulebook, "Table".parse().unwrap(), seats, &settings).unwrap()
}

pub fn verify(file: &[u8]) -> Result<Audit, BadRound> {
    audit(in_pieces(file), RULEBOOKS, |_| ())
}

pub struct World {
    pub now: Moment,
    pub peers: Vec<Peer>,
    pub network: Network,
    pub chance: Chance,
    pub observer: Observer,
    /// Collects all that is sent, once it is set.
    pub tap: Option<Vec<Arc<[u8]>>>,
    /// Prints every message that arrives.
    pub trace: bool,
    events: u64,
}

impl World {
    /// Running peers that are at no table.
    pub fn new(count: usize, seed: u64) -> Self {
        let mut world = Self {
            now: Moment::default(),
            peers: Vec::new(),
            network: Network::default(),
            chance: Chance::numbered(seed, 1),
            observer: Observer::default(),
            tap: None,
            trace: false,
            events: 0,
        };
        (0..count).for_each(|_| _ = world.add_peer());
        world
    }

    pub fn add_peer(&mut self) -> usize {
        self.peers.push(Peer::new(Identity::from_secret(self.chance.bytes())));
        let peer = self.peers.len() - 1;
        self.restart(peer);
        peer
    }

    /// A match that has just begun, with one seat for each peer. It skips the lobby.
    pub fn playing(setup: Setup, seed: u64) -> Self {
        let mut world = Self::new(setup.seats, seed);
        let nonce = Nonce(world.chance.bytes());
        let identities = || world.peers.iter().map(|peer| &peer.identity);
        let founders = identities().map(|who| Founder {
            key: who.key(),
            commitment: Share::first(nonce, who.key()).own_commitment(who),
            unattended: false,
        });
        let player = |n| Player::new(format!("Player {n}").parse().unwrap(), None);
        let charter = Charter {
            nonce,
            protocol: PROTOCOL_VERSION,
            table: TableId(Digest(nonce.0)),
            content: Rulebook::find(RULEBOOKS, &setup.game).unwrap().content.into(),
            members: founders.collect(),
            seats: (0..setup.seats)
                .map(|n| SeatPlan { player: player(n), member: Member::at(n) })
                .collect(),
            setup,
        };
        let id = charter.id();
        let signatures = identities().map(|who| who.sign(&id)).collect();
        let file = Record::Charter(SignedCharter { charter, signatures }.into()).to_bytes();
        for index in 0..world.peers.len() {
            let peer = &mut world.peers[index];
            peer.computer.place(peer.computer.matches().unfinished_path(id), file.clone());
            peer.match_id = Some(id);
            world.restart(index);
        }
        world
    }

    /// A race with a grace time of 3 s, unless `values` say otherwise.
    pub fn race(seats: usize, values: &[(&str, &str)]) -> Self {
        Self::playing(setup("race", seats, &[&[("grace_seconds", "3")], values].concat()), 1)
    }

    pub fn key(&self, peer: usize) -> PeerKey {
        self.peers[peer].identity.key()
    }

    pub fn peer_with(&self, key: PeerKey) -> usize {
        self.peers.iter().position(|peer| peer.identity.key() == key).unwrap()
    }

    pub fn table(&self, peer: usize) -> &Table {
        self.peers[peer].worker.as_ref().unwrap().table()
    }

    pub fn ledger(&self, peer: usize) -> &Ledger {
        self.table(peer).ledger().unwrap()
    }

    pub fn game<G: Game>(&self, peer: usize) -> &G {
        self.table(peer).game().unwrap().game().unwrap()
    }

    pub fn status(&self, peer: usize) -> Status {
        self.table(peer).status(self.now).unwrap()
    }

    pub fn let_all_play(&mut self) {
        for peer in 0..self.peers.len() {
            self.peers[peer].thinks = Some(Duration::from_millis(200));
            self.start_thinking(peer);
        }
    }

    /// An answer that somebody is already thinking about still comes.
    pub fn let_all_rest(&mut self) {
        self.peers.iter_mut().for_each(|peer| peer.thinks = None);
    }

    pub fn has_finished(&self, peers: &[usize]) -> bool {
        peers.iter().all(|&peer| matches!(self.peers[peer].ending, Some(Ending::Finished { .. })))
    }

    /// Only the parts that `allow` passes arrive, whoever relays them.
    pub fn allow_only(&mut self, allow: impl FnMut(usize, usize, Part) -> bool + 'static) {
        self.network.filter = Some(Box::new(allow));
    }

    /// Cuts `side` off from the rest, both ways.
    pub fn split(&mut self, side: &[usize]) {
        for outside in (0..self.peers.len()).filter(|peer| !side.contains(peer)) {
            self.network
                .cut
                .extend(side.iter().flat_map(|&inside| [(inside, outside), (outside, inside)]));
        }
    }

    pub fn heal(&mut self) {
        self.network.cut.clear();
        self.network.filter = None;
    }

    pub fn crash(&mut self, peer: usize) {
        self.peers[peer].worker = None;
    }

    /// The person starts the program, and resumes the match if they were shown one.
    pub fn restart(&mut self, index: usize) {
        self.network.reconnect(index);
        let peer = &mut self.peers[index];
        self.observer.see_restart(index, peer);
        if let Some(id) = peer.start(self.now, self.chance.bytes()) {
            self.attend(index, id);
        }
        self.work(index, None);
        self.announce_links();
    }

    /// A link is there only if one side's table needs it, as in the real network.
    fn review_links(&mut self, index: usize) {
        let wants = |one: &Peer, other: &Peer| {
            let theirs = other.computer.hardware().interest.clone();
            let own = &one.computer.hardware().interest;
            own.company.contains(&other.identity.key())
                || own.looks_for.contains(&other.identity.key())
                || own.searches
                || (own.listens && theirs.table.is_some())
        };
        for other in (0..self.peers.len()).filter(|&other| other != index) {
            let (one, two) = (&self.peers[index], &self.peers[other]);
            self.network.review_link(self.now, index, other, wants(one, two) || wants(two, one));
        }
    }

    fn announce_links(&mut self) {
        while let Some((at, to)) = self.network.opened.pop() {
            if !self.network.is_cut(at, to) && !self.network.is_cut(to, at) {
                let key = self.key(to);
                self.work(at, Some(Inbound::Net(NetEvent::Connected(key))));
            }
        }
    }

    pub fn command(&mut self, peer: usize, command: Command) {
        self.work(peer, Some(Inbound::Command(peer::Command::Table(command))));
    }

    pub fn attend(&mut self, peer: usize, id: MatchId) {
        self.work(peer, Some(Inbound::Command(peer::Command::Attend(id))));
    }

    /// Leaves for good. The program exits as soon as the table lets it.
    pub fn quit(&mut self, peer: usize) {
        self.peers[peer].has_quit = true;
        self.command(peer, Command::Leave);
        self.work(peer, Some(Inbound::Stop));
    }

    /// Answers all that the person is asked.
    pub fn answer(&mut self, peer: usize) {
        for OpenPrompt { seat, prompt, .. } in Vec::from_iter(self.peers[peer].open_prompts()) {
            let Some(worker) = &self.peers[peer].worker else { return };
            let ledger = worker.table().ledger().unwrap();
            // At a table of one, the last answer may have moved the game on.
            if ledger.prompt().is_none_or(|now| now.id != prompt.id) {
                return;
            }
            let bots = Bots::find(GAMES.bots, &ledger.charter().setup.game).unwrap();
            let level = if self.chance.one_in(4) { Level::Random } else { Level::Normal };
            let action = (bots.decide)(ledger.game(), seat, level, &mut self.chance).unwrap();
            let act = Act { seat, prompt: prompt.id, action };
            self.command(peer, Command::Match(MatchCommand::Act(act)));
        }
    }

    /// Delivers at once, past all faults.
    pub fn inject(&mut self, from: usize, to: usize, message: MatchMessage) {
        let bytes = Message::Match(self.ledger(to).charter().id, message).to_bytes();
        self.deliver(from, to, &bytes);
    }

    pub fn deliver(&mut self, from: usize, to: usize, bytes: &[u8]) {
        if self.trace {
            println!("{:?} {from} to {to}: {}", self.now.0, tamper::describe(bytes));
        }
        self.peers[to].inbox.iter_mut().for_each(|inbox| inbox.push(bytes.into()));
        let event = NetEvent::Received(self.key(from), bytes.to_vec().into());
        self.work(to, Some(Inbound::Net(event)));
    }

    pub fn run(&mut self, duration: Duration) {
        self.run_until(duration, |_| false);
    }

    #[track_caller]
    pub fn finish(&mut self, peers: &[usize]) {
        self.let_all_play();
        assert!(self.run_until(seconds(120), |world| world.has_finished(peers)), "the match hangs");
    }

    /// Returns whether `done` came true in time.
    pub fn run_until(&mut self, limit: Duration, mut done: impl FnMut(&Self) -> bool) -> bool {
        let end = self.now + limit;
        while !done(self) {
            self.announce_links();
            let running = self.peers.iter().enumerate().filter(|(_, peer)| peer.is_running());
            let timers = running.map(|(index, peer)| (peer.next_deadline(), Some(index)));
            let arrival = self.network.next_arrival().map(|at| (at, None));
            let Some((at, woken)) = timers.chain(arrival).min().filter(|&(at, _)| at <= end) else {
                self.now = end;
                return false;
            };
            self.now = self.now.max(at);
            self.events += 1;
            assert!(self.events < MAX_EVENTS, "livelock");
            match woken {
                Some(peer) => self.wake(peer),
                None => {
                    let Letter { from, to, bytes } = self.network.take_next().unwrap();
                    self.deliver(from, to, &bytes);
                }
            }
        }
        true
    }

    fn wake(&mut self, peer: usize) {
        if self.peers[peer].answers_at.take_if(|at| *at <= self.now).is_some() {
            self.answer(peer);
        }
        for command in self.peers[peer].look_around(self.now) {
            if self.trace {
                println!("{:?} {peer} commands {command:?}", self.now.0);
            }
            self.work(peer, Some(Inbound::Command(command)));
        }
        self.work(peer, None);
    }

    /// One turn of the worker, and all that comes of it.
    fn work(&mut self, index: usize, inbound: Option<Inbound>) {
        let peer = &mut self.peers[index];
        let Some(worker) = &mut peer.worker else { return };
        peer.computer.hardware().now = self.now;
        IS_CHEATING.set(peer.cheat.is_some());
        worker.work(inbound);
        IS_CHEATING.set(false);
        peer.wakes_at = self.now + worker.time_to_rest();
        if worker.is_done() || !peer.computer.hardware().has_power {
            peer.worker = None;
        }
        let effects = std::mem::take(&mut peer.computer.hardware().effects);
        for effect in effects {
            if self.peers[index].cheat.is_none() {
                self.observer.see(index, &effect);
            }
            match effect {
                Effect::Wrote(..) => {}
                Effect::Wished => self.review_links(index),
                Effect::Sent(audience, bytes) => self.send(index, &audience, &bytes),
                Effect::Told(update) => self.peers[index].see(self.now, update),
            }
        }
        self.start_thinking(index);
    }

    fn start_thinking(&mut self, index: usize) {
        let peer = &mut self.peers[index];
        if let Some(most) = peer.thinks
            && peer.answers_at.is_none()
            && peer.open_prompts().next().is_some()
        {
            let delay = 1 + self.chance.below(most.as_millis() as usize) as u64;
            peer.answers_at = Some(self.now + Duration::from_millis(delay));
        }
    }

    fn send(&mut self, from: usize, audience: &Audience, bytes: &Arc<[u8]>) {
        self.tap.iter_mut().for_each(|tap| tap.push(bytes.clone()));
        for to in (0..self.peers.len()).filter(|&to| to != from) {
            let is_addressed = match audience {
                Audience::Everyone => true,
                Audience::Peers(keys) => keys.contains(&self.key(to)),
            };
            if !is_addressed
                || !self.network.is_linked(self.now, from, to)
                || self.network.is_cut(from, to)
            {
                continue;
            }
            let sender = &self.peers[from];
            let sent = match sender.cheat {
                Some(cheat) => cheat.distort(bytes, (from, &sender.identity), to),
                None => Some(bytes.clone()),
            };
            if let Some(bytes) = sent {
                self.network.post(self.now, Letter { from, to, bytes }, &mut self.chance);
            }
        }
    }
}
