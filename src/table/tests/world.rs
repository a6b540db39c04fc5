//! Peers with disks, a network that can be made to misbehave, and a clock that jumps.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use super::{
    observer::Observer,
    race::{Bet, RULEBOOKS, Race},
    tamper::{self, Cheat, Part},
};
use crate::{
    bots::Bots,
    identity::Identity,
    rules::{
        Chance, EncodedAction, GameId, Level, Rulebook, Seat, index::Index, settings::Settings,
    },
    table::{
        record::{
            Act, Charter, Founder, Ledger, RoundReport, SeatPlan, SignedCharter,
            dice::{Nonce, Share},
            file::Record,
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

pub fn setup(game: &str, seats: usize, values: &[(&str, &str)]) -> Setup {
    let mut settings = Settings::default();
    values.iter().for_each(|(key, value)| settings.set(key, value));
    let rulebook = Rulebook::find(RULEBOOKS, &GameId(game.into())).unwrap();
    Setup::new(rulebook, "Table".parse().unwrap(), seats, &settings).unwrap()
}

pub struct Peer {
    pub identity: Identity,
    /// None while it is not running.
    pub table: Option<Table>,
    pub disk: Vec<u8>,
    pub archived: bool,
    pub rounds: Vec<RoundReport>,
    pub ending: Option<Ending>,
    pub chat: Vec<(Seat, ChatLine)>,
    pub lobby_exit: Option<LobbyExit>,
    /// It answers its questions after up to this long. None: only when the test says so.
    pub thinks: Option<Duration>,
    answers_at: Option<Moment>,
    /// It exits as soon as the table lets it.
    pub quitting: bool,
    pub cheat: Option<Cheat>,
    /// It crashes in the middle of that many more outputs.
    pub fuse: Option<usize>,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Weather {
    pub loss_percent: usize,
    pub duplicate_percent: usize,
    /// Each message takes its own time up to this, so they overtake each other.
    pub max_delay_ms: usize,
}

/// From, to, and the bytes.
type Letter = (usize, usize, Arc<[u8]>);
type Filter = Box<dyn FnMut(usize, usize, Part) -> bool>;

pub struct World {
    pub now: Moment,
    pub peers: Vec<Peer>,
    pub weather: Weather,
    /// Links from the first to the second that carry nothing.
    pub cut: Vec<(usize, usize)>,
    pub chance: Chance,
    pub observer: Observer,
    /// Collects all that is sent, once it is set.
    pub tap: Option<Vec<Arc<[u8]>>>,
    /// Prints every message that arrives.
    pub trace: bool,
    filter: Option<Filter>,
    in_flight: BTreeMap<(Moment, u64), Letter>,
    events: u64,
}

impl World {
    /// Running peers that are at no table.
    pub fn new(count: usize, seed: u64) -> Self {
        let mut world = Self {
            now: Moment::default(),
            peers: Vec::new(),
            weather: Weather { max_delay_ms: 3, ..Weather::default() },
            cut: Vec::new(),
            chance: Chance::numbered(seed, 1),
            observer: Observer::default(),
            tap: None,
            trace: false,
            filter: None,
            in_flight: BTreeMap::new(),
            events: 0,
        };
        (0..count).for_each(|_| _ = world.add_peer());
        world
    }

    pub fn add_peer(&mut self) -> usize {
        self.peers.push(Peer {
            identity: Identity::from_secret(self.chance.bytes()),
            table: None,
            disk: Vec::new(),
            archived: false,
            rounds: Vec::new(),
            ending: None,
            chat: Vec::new(),
            lobby_exit: None,
            thinks: None,
            answers_at: None,
            quitting: false,
            cheat: None,
            fuse: None,
        });
        let peer = self.peers.len() - 1;
        self.restart(peer);
        peer
    }

    /// A match that has just begun, with one seat for each peer.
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
        let signatures = identities().map(|who| who.sign(&charter.id())).collect();
        let file = Record::Charter(SignedCharter { charter, signatures }.into()).to_bytes();
        for peer in 0..world.peers.len() {
            world.peers[peer].disk = file.clone();
            world.restart(peer);
        }
        world
    }

    /// A race with a grace time of 3 s, unless `values` say otherwise.
    pub fn race(seats: usize, values: &[(&str, &str)]) -> Self {
        Self::playing(setup("race", seats, &[&[("grace_seconds", "3")], values].concat()), 1)
    }

    pub fn table(&self, peer: usize) -> &Table {
        self.peers[peer].table.as_ref().unwrap()
    }

    pub fn ledger(&self, peer: usize) -> &Ledger {
        self.table(peer).play().unwrap().ledger()
    }

    pub fn status(&self, peer: usize) -> Status {
        self.table(peer).status(self.now).unwrap()
    }

    pub fn let_all_play(&mut self) {
        self.peers.iter_mut().for_each(|peer| peer.thinks = Some(Duration::from_millis(200)));
        (0..self.peers.len()).for_each(|peer| self.carry_out(peer));
    }

    pub fn has_finished(&self, peers: &[usize]) -> bool {
        peers.iter().all(|&peer| matches!(self.peers[peer].ending, Some(Ending::Finished { .. })))
    }

    /// Only the parts that `allow` passes arrive, whoever relays them.
    pub fn allow_only(&mut self, allow: impl FnMut(usize, usize, Part) -> bool + 'static) {
        self.filter = Some(Box::new(allow));
    }

    /// Cuts `side` off from the rest, both ways.
    pub fn split(&mut self, side: &[usize]) {
        for outside in (0..self.peers.len()).filter(|peer| !side.contains(peer)) {
            self.cut.extend(side.iter().flat_map(|&inside| [(inside, outside), (outside, inside)]));
        }
    }

    pub fn heal(&mut self) {
        self.cut.clear();
        self.filter = None;
    }

    pub fn crash(&mut self, peer: usize) {
        self.peers[peer].table = None;
        self.peers[peer].fuse = None;
    }

    pub fn restart(&mut self, index: usize) {
        let peer = &mut self.peers[index];
        let mut table = Table::new(peer.identity.clone(), RULEBOOKS, self.chance.bytes());
        if !peer.disk.is_empty() {
            let sound_bytes = table.handle_match_file(self.now, &peer.disk).unwrap();
            peer.disk.truncate(sound_bytes);
        }
        (peer.table, peer.ending, peer.answers_at) = (Some(table), None, None);
        self.carry_out(index);
    }

    pub fn command(&mut self, peer: usize, command: Command) {
        if let Some(table) = &mut self.peers[peer].table {
            table.handle_command(self.now, command);
            self.carry_out(peer);
        }
    }

    pub fn quit(&mut self, peer: usize) {
        self.peers[peer].quitting = true;
        self.command(peer, Command::Leave);
    }

    /// Answers all of the peer's open questions.
    pub fn answer(&mut self, peer: usize) {
        let open_prompts: Vec<_> = self.table(peer).open_prompts().collect();
        for OpenPrompt { seat, prompt, .. } in open_prompts {
            let Some(game) = self.peers[peer].table.as_ref().and_then(Table::game) else { return };
            let action = match game.game::<Race>() {
                Some(_) => EncodedAction::new::<Race>(&Bet(self.chance.below(10))),
                None => {
                    let bots =
                        Bots::find(crate::bots::BOTS, &self.ledger(peer).charter().setup.game)
                            .unwrap();
                    let level = if self.chance.one_in(4) { Level::Random } else { Level::Normal };
                    (bots.decide)(game, seat, level, &mut self.chance).unwrap()
                }
            };
            self.command(
                peer,
                Command::Match(MatchCommand::Act(Act { seat, prompt: prompt.id, action })),
            );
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
        let sender = self.peers[from].identity.key();
        if let Some(table) = &mut self.peers[to].table {
            _ = table.handle_message(self.now, sender, bytes);
            self.carry_out(to);
        }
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
            let timers = self.peers.iter().enumerate().filter_map(|(index, peer)| {
                let beat = peer.table.as_ref()?.next_deadline();
                Some((peer.answers_at.map_or(beat, |answer| answer.min(beat)), Some(index)))
            });
            let arrival = self.in_flight.keys().next().map(|&(at, _)| (at, None));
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
                    let (_, (from, to, bytes)) = self.in_flight.pop_first().unwrap();
                    self.deliver(from, to, &bytes);
                }
            }
        }
        true
    }

    fn wake(&mut self, peer: usize) {
        let now = self.now;
        if self.peers[peer].answers_at.take_if(|at| *at <= now).is_some() {
            self.answer(peer);
        }
        if let Some(table) = &mut self.peers[peer].table {
            table.handle_deadline(now);
            self.carry_out(peer);
        }
    }

    fn carry_out(&mut self, index: usize) {
        while let Some(output) = self.peers[index].table.as_mut().and_then(Table::poll_output) {
            let peer = &mut self.peers[index];
            if peer.fuse == Some(0) {
                if let Output::Record(_, bytes) = &output {
                    peer.disk.extend(&bytes[..self.chance.below(bytes.len())]);
                }
                return self.crash(index);
            }
            peer.fuse = peer.fuse.map(|outputs| outputs - 1);
            if peer.cheat.is_none() {
                self.observer.see(index, &output);
            }
            match output {
                Output::Record(_, bytes) => peer.disk.extend(bytes),
                Output::Archive(_) => peer.archived = true,
                Output::News(News::Started { history, .. }) => peer.rounds = history,
                Output::News(News::Round(report)) => peer.rounds.push(report),
                Output::News(News::TookBack) => drop(peer.rounds.pop()),
                Output::News(News::Ended(ending)) => peer.ending = Some(ending),
                Output::News(News::LeftLobby(exit)) => peer.lobby_exit = Some(exit),
                Output::News(News::NobodyToWatch) => {}
                Output::News(News::Chat(seat, line)) => peer.chat.push((seat, line)),
                Output::Send(audience, bytes) => self.send(index, &audience, &bytes),
            }
        }
        let peer = &mut self.peers[index];
        let Some(table) = &peer.table else { return };
        if peer.quitting && table.is_idle() {
            peer.table = None;
        } else if let Some(most) = peer.thinks.filter(|_| table.open_prompts().next().is_some()) {
            let delay =
                Duration::from_millis(self.chance.below(most.as_millis() as usize + 1) as u64);
            peer.answers_at.get_or_insert(self.now + delay);
        }
    }

    fn send(&mut self, from: usize, audience: &Audience, bytes: &Arc<[u8]>) {
        self.tap.iter_mut().for_each(|tap| tap.push(bytes.clone()));
        for to in (0..self.peers.len()).filter(|&to| to != from && !self.cut.contains(&(from, to)))
        {
            if matches!(audience, Audience::Peers(keys) if !keys.contains(&self.peers[to].identity.key()))
            {
                continue;
            }
            let sender = &self.peers[from];
            let mut bytes = Some(bytes.clone());
            if let Some(cheat) = sender.cheat {
                bytes = bytes.and_then(|bytes| cheat.distort(&bytes, (from, &sender.identity), to));
            }
            if let Some(filter) = &mut self.filter {
                bytes = bytes
                    .and_then(|bytes| tamper::filter_parts(&bytes, |part| filter(from, to, part)));
            }
            let Some(bytes) = bytes else { continue };
            for _ in 0..=usize::from(self.chance.below(100) < self.weather.duplicate_percent) {
                if self.chance.below(100) >= self.weather.loss_percent {
                    let delay = 1 + self.chance.below(self.weather.max_delay_ms + 1) as u64;
                    self.events += 1;
                    let key = (self.now + Duration::from_millis(delay), self.events);
                    self.in_flight.insert(key, (from, to, bytes.clone()));
                }
            }
        }
    }
}
