//! On the way to a table: knocking at a lobby, or fetching a match's charter and content.

use std::{collections::BTreeSet, time::Duration};

use super::{
    MatchId, Moment, Name, Party, TableId,
    directory::Directory,
    output::{Interest, Outbox},
    play::Loss,
    record::SignedCharter,
    transfer::Download,
    wire::{Message, Piece},
};
use crate::{
    identity::PeerKey,
    rules::{Rulebook, Seat, index::Index},
};

/// With no answer, or no further piece.
const TIMEOUT: Duration = Duration::from_secs(5);

/// What a screen says meanwhile.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Waiting {
    ForAnswer,
    ToBeLetIn,
    ForContent { percent: u8 },
}

pub enum Goal {
    Lobby(TableId, Party),
    /// The loss is what we may have signed in it.
    Match(MatchId, Loss),
}

pub struct Approach {
    pub goal: Goal,
    name: Option<Name>,
    /// Whom we ask: those whose beacons show the table, and those whom they name.
    doorkeepers: BTreeSet<PeerKey>,
    last_answer: Moment,
    is_kept_waiting: bool,
    fetch: Option<Fetch>,
    /// Their charter was not the one that we asked for.
    liars: Vec<PeerKey>,
}

/// A charter whose content is on its way. Only with that can it be checked.
struct Fetch {
    outline: SignedCharter,
    sources: Vec<PeerKey>,
    download: Download,
}

impl Approach {
    pub fn new(now: Moment, goal: Goal, name: Option<Name>) -> Self {
        Self {
            goal,
            name,
            doorkeepers: BTreeSet::new(),
            last_answer: now,
            is_kept_waiting: false,
            fetch: None,
            liars: Vec::new(),
        }
    }

    pub fn waiting(&self) -> Waiting {
        match &self.fetch {
            Some(fetch) => Waiting::ForContent { percent: fetch.download.percent() },
            None if self.is_kept_waiting => Waiting::ToBeLetIn,
            None => Waiting::ForAnswer,
        }
    }

    pub fn interest(&self) -> Interest {
        let sources = self.fetch.iter().flat_map(|fetch| &fetch.sources);
        Interest {
            listens: true,
            company: self.doorkeepers.iter().chain(sources).copied().collect(),
            searches: matches!(self.goal, Goal::Match(..)) && self.doorkeepers.is_empty(),
            ..Interest::default()
        }
    }

    pub fn has_asked(&self, peer: PeerKey) -> bool {
        self.doorkeepers.contains(&peer)
    }

    /// Returns whether there is still hope of an answer.
    pub fn ask(&mut self, now: Moment, directory: &Directory, out: &mut Outbox) -> bool {
        match (&self.goal, &mut self.fetch) {
            (_, Some(fetch)) => fetch.download.ask(now, &fetch.sources, out),
            (&Goal::Lobby(table, _), None) => {
                self.doorkeepers.extend(directory.waiting_at(table));
                if directory.waiting_at(table).next().is_none() && !self.is_kept_waiting {
                    return false;
                }
                out.send(self.doorkeepers.clone(), &Message::Knock(table, self.name.clone()));
            }
            (&Goal::Match(id, _), None) => {
                self.doorkeepers.extend(directory.playing_in(id));
                let request = Message::AskCharter(id, self.name.clone());
                if self.doorkeepers.is_empty() {
                    // Those who only watch it, or have seen it end, have no beacon for it.
                    out.send_to_all(&request.to_bytes());
                }
                out.send(self.doorkeepers.clone(), &request);
            }
        }
        now - self.last_answer < TIMEOUT
    }

    pub fn keep_waiting(&mut self, now: Moment, doorkeepers: Vec<PeerKey>) {
        (self.last_answer, self.is_kept_waiting) = (now, true);
        let room = (4 * Seat::COUNT).saturating_sub(self.doorkeepers.len());
        self.doorkeepers.extend(doorkeepers.into_iter().take(room));
    }

    /// Gives the whole charter if its content is the game's built-in one.
    pub fn receive_outline(
        &mut self,
        now: Moment,
        (from, outline): (PeerKey, SignedCharter),
        rulebooks: &'static [Rulebook],
        out: &mut Outbox,
    ) -> Option<SignedCharter> {
        let Goal::Match(id, _) = self.goal else { return None };
        let built_in = Rulebook::find(rulebooks, &outline.charter.setup.game)?.content;
        let whole = outline.clone().with_content(built_in);
        if whole.charter.id() == id {
            return Some(whole);
        }
        if self.liars.contains(&from) {
            return None;
        }
        let fetch = self.fetch.get_or_insert_with(|| {
            self.last_answer = now;
            let download = Download::new(now, outline.charter.setup.content.digest);
            Fetch { outline: outline.clone(), sources: Vec::new(), download }
        });
        if fetch.outline == outline && !fetch.sources.contains(&from) {
            fetch.sources.push(from);
            fetch.download.ask(now, &fetch.sources, out);
        }
        None
    }

    /// Gives the charter with its last piece.
    pub fn receive_piece(
        &mut self,
        now: Moment,
        from: PeerKey,
        piece: Piece,
        out: &mut Outbox,
    ) -> Option<SignedCharter> {
        let (&Goal::Match(id, _), Some(fetch)) = (&self.goal, &mut self.fetch) else { return None };
        let before = fetch.download.percent();
        let Some(content) = fetch.download.take(now, from, piece) else {
            if fetch.download.percent() > before {
                self.last_answer = now;
            }
            fetch.download.ask(now, &fetch.sources, out);
            return None;
        };
        let Fetch { outline, sources, .. } = self.fetch.take()?;
        let whole = outline.with_content(&content);
        if whole.charter.id() != id {
            tracing::debug!(?sources, "a charter is refused: it is not the one that we asked for");
            self.liars.extend(sources);
            return None;
        }
        Some(whole)
    }
}
