//! A simulated computer, the program on it, and what the person there has seen and will do.

use std::{path::PathBuf, sync::Arc, time::Duration};

use super::{
    computer::{Computer, Fuse},
    race::GAMES,
    tamper::Cheat,
};
use crate::{
    cli::Seeker,
    identity::Identity,
    peer::{self, Autoplay, Pace, SavedMatch, Update, machine::Games, worker::Worker},
    rules::{Seat, Seed},
    table::{record::RoundReport, *},
};

const REACTION_TIME: Duration = Duration::from_millis(10);
const AUTOPLAY: Autoplay =
    Autoplay { own_seats: None, pace: Pace::Fixed(Duration::from_millis(100)) };

pub struct Peer {
    pub identity: Identity,
    pub computer: Computer,
    /// What the program has when it is next started.
    pub games: Games,
    /// None while it is not running.
    pub worker: Option<Worker>,
    pub wakes_at: Moment,
    /// The last one that it was shown.
    pub match_id: Option<MatchId>,
    pub rounds: Vec<RoundReport>,
    pub ending: Option<Ending>,
    pub chat: Vec<(Seat, ChatLine)>,
    pub lobby_exit: Option<LobbyExit>,
    pub bot_actions: usize,
    /// Those that have no field here.
    pub updates: Vec<Update>,
    /// Collects all that arrives, once it is set.
    pub inbox: Option<Vec<Arc<[u8]>>>,
    /// The person answers a prompt after up to this long. None: only when the test says so.
    pub thinks: Option<Duration>,
    pub answers_at: Option<Moment>,
    pub has_quit: bool,
    pub cheat: Option<Cheat>,
    /// The person finds a table for this as a windowless bot does. None: the test does it.
    pub seeks: Option<(Setup, Party)>,
    /// Whom they let in at a private table.
    pub admits: Vec<Name>,
    seeker: Option<Seeker>,
    /// What the seeker has yet to look at, and when it will.
    unread: Vec<Update>,
    pub looks_at: Option<Moment>,
    /// With no file to go by, the person looks for their match in the list of tables.
    pub watches_any_match: bool,
    /// For the program's next start.
    pub next_fuse: Option<Fuse>,
}

impl Peer {
    pub fn new(identity: Identity) -> Self {
        Self {
            identity,
            computer: Computer::default(),
            games: GAMES,
            worker: None,
            wakes_at: Moment::default(),
            match_id: None,
            rounds: Vec::new(),
            ending: None,
            chat: Vec::new(),
            lobby_exit: None,
            bot_actions: 0,
            updates: Vec::new(),
            inbox: None,
            thinks: None,
            answers_at: None,
            has_quit: false,
            cheat: None,
            seeks: None,
            admits: Vec::new(),
            seeker: None,
            unread: Vec::new(),
            looks_at: None,
            watches_any_match: false,
            next_fuse: None,
        }
    }

    /// Starts the program. Gives the match that the person resumes at once.
    pub fn start(&mut self, now: Moment, entropy: Seed) -> Option<MatchId> {
        let machine = self.computer.switch_on(now, entropy);
        self.computer.hardware().fuse = self.next_fuse.take();
        self.worker = Some(Worker::new(self.identity.clone(), machine, self.games, AUTOPLAY));
        (self.ending, self.answers_at, self.wakes_at, self.seeker) = (None, None, now, None);
        (self.unread, self.looks_at) = (Vec::new(), None);
        let Some((setup, party)) = self.seeks.clone() else { return self.match_id };

        let matches = self.computer.matches();
        let saved =
            Vec::from_iter(SavedMatch::unfinished(&matches).chain(SavedMatch::archived(&matches)));
        if let Some(begun) = saved.iter().find(|saved| saved.has_begun) {
            return Some(begun.id);
        }
        // A bot knocks only at a table that it was told the name of.
        let name = setup.is_private().then(|| setup.name.clone());
        let mut seeker = Seeker::new(now, setup, name, party);
        seeker.admits = self.admits.clone();
        seeker.own_matches = saved.iter().map(|saved| saved.id).collect();
        self.seeker = Some(seeker);
        None
    }

    /// What the person does to find a table.
    pub fn look_around(&mut self, now: Moment) -> Vec<peer::Command> {
        self.looks_at = None;
        let Some(seeker) = &mut self.seeker else { return Vec::new() };
        let mut answer = None;
        for update in self.unread.drain(..) {
            if let (Update::Tables(tables), true) = (&update, self.watches_any_match) {
                seeker
                    .own_matches
                    .extend(tables.iter().filter_map(|listing| listing.beacon.running));
            }
            // Only the last picture of the lobby is answered.
            let is_lobby = matches!(update, Update::Lobby(_));
            let reply = seeker.see(&update);
            if is_lobby {
                answer = reply;
            }
        }
        answer.into_iter().chain(seeker.look_around(now)).collect()
    }

    pub fn next_deadline(&self) -> Moment {
        [self.answers_at, self.looks_at].into_iter().flatten().fold(self.wakes_at, Ord::min)
    }

    pub fn is_running(&self) -> bool {
        self.worker.is_some()
    }

    pub fn path(&self) -> PathBuf {
        self.computer.matches().path_of(self.match_id.unwrap())
    }

    pub fn file(&self) -> Vec<u8> {
        let path = self.path();
        self.computer.hardware().file(&path).map(|file| file.bytes.clone()).unwrap_or_default()
    }

    pub fn change_file(&self, change: impl FnOnce(&mut Vec<u8>)) {
        let path = self.path();
        change(&mut self.computer.hardware().file(&path).unwrap().bytes);
    }

    pub fn has_archived(&self) -> bool {
        self.path() != self.computer.matches().unfinished_path(self.match_id.unwrap())
    }

    /// Those that are the person's to answer.
    pub fn open_prompts(&self) -> impl Iterator<Item = OpenPrompt> {
        let all = self.worker.iter().flat_map(|worker| worker.table().open_prompts());
        all.filter(|open| open.bot.is_none())
    }

    pub fn see(&mut self, now: Moment, update: Update) {
        let is_for_seeker = matches!(
            update,
            Update::Tables(_)
                | Update::Lobby(_)
                | Update::News(News::LeftLobby(_) | News::MatchNotFound(_))
        );
        if self.seeker.is_some() && is_for_seeker {
            self.looks_at.get_or_insert(now + REACTION_TIME);
            return self.unread.push(update);
        }
        match update {
            Update::News(News::Started { charter, history, .. }) => {
                (self.match_id, self.rounds, self.seeker) = (Some(charter.id), history, None);
            }
            Update::News(News::Round(report)) => self.rounds.push(report),
            Update::News(News::TookBack) => drop(self.rounds.pop()),
            Update::News(News::LeftLobby(exit)) => self.lobby_exit = Some(exit),
            Update::News(News::Chat(seat, line)) => self.chat.push((seat, line)),
            Update::Ended { ending, .. } => self.ending = Some(ending),
            Update::BotActed(..) => self.bot_actions += 1,
            // The tests ask the table for these.
            Update::Tables(_) | Update::Lobby(_) | Update::Waiting(_) | Update::Status(_) => {}
            update => self.updates.push(update),
        }
    }
}
