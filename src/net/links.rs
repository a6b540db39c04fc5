//! The open links, and when to part. Each side says whether it wants a link, and one that neither
//! wants is closed.

use std::{
    collections::{BTreeMap, BTreeSet},
    net::Ipv4Addr,
    sync::Arc,
    time::{Duration, Instant},
};

use libp2p::swarm::ConnectionId;
use serde::{Deserialize, Serialize};

use super::{
    contacts::ContactCard,
    frames::{Frame, FrameKind},
    queue,
    wishes::{Introduction, TableTag, Wishes},
};
use crate::{codec, identity::PeerKey};

/// Long enough for a question and its answer, which may give one side a reason to stay.
const LINGER: Duration = Duration::from_secs(2);
/// Well within the silence after which the other side gives a link up.
const KEEP_ALIVE: Duration = Duration::from_millis(2500);

/// Sent on a link when it changes, and to keep it alive. This format never changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Greeting {
    pub introduction: Introduction,
    pub wants_link: bool,
    /// Both have called at once, and the one with the lower key has chosen another link.
    pub is_spare: bool,
}

pub struct Link {
    pub connection: ConnectionId,
    pub ip: Ipv4Addr,
    /// Where its peer listens, once its card has said so.
    pub port: Option<u16>,
    /// None until the first has come.
    pub theirs: Option<Greeting>,
    ours: Option<Greeting>,
    card: Option<ContactCard>,
    frames: queue::Sender<Frame>,
    last_sent: Instant,
    last_wanted: Instant,
}

impl Link {
    pub fn new(connection: ConnectionId, ip: Ipv4Addr, frames: queue::Sender<Frame>) -> Self {
        let now = Instant::now();
        Self {
            connection,
            ip,
            port: None,
            theirs: None,
            ours: None,
            card: None,
            frames,
            last_sent: now,
            last_wanted: now,
        }
    }

    /// Returns whether there was room for it.
    fn send(&mut self, kind: FrameKind, bytes: Arc<[u8]>) -> bool {
        self.last_sent = Instant::now();
        let length = bytes.len();
        self.frames.offer((kind, bytes), length)
    }

    pub fn send_card_if_changed(&mut self, card: ContactCard) {
        if self.card.as_ref() != Some(&card)
            && self.send(FrameKind::Contacts, codec::encode(&card).into())
        {
            self.card = Some(card);
        }
    }

    fn greet(&mut self, greeting: Greeting) {
        let is_due = self.ours != Some(greeting) || self.last_sent.elapsed() >= KEEP_ALIVE;
        if is_due && self.send(FrameKind::Greeting, codec::encode(&greeting).into()) {
            self.ours = Some(greeting);
        }
    }

    fn is_spare(&self) -> bool {
        self.ours.into_iter().chain(self.theirs).any(|greeting| greeting.is_spare)
    }
}

/// By peer, oldest first.
#[derive(Default)]
pub struct Links(BTreeMap<PeerKey, Vec<Link>>);

impl Links {
    pub fn add(&mut self, peer: PeerKey, link: Link) {
        self.0.entry(peer).or_default().push(link);
    }

    pub fn has(&self, peer: PeerKey) -> bool {
        self.0.contains_key(&peer)
    }

    pub fn find(&mut self, peer: PeerKey, connection: ConnectionId) -> Option<&mut Link> {
        self.0.get_mut(&peer)?.iter_mut().find(|link| link.connection == connection)
    }

    pub fn remove(&mut self, peer: PeerKey, connection: ConnectionId) -> Option<Link> {
        let links = self.0.get_mut(&peer)?;
        let link = links.extract_if(.., |link| link.connection == connection).next();
        if links.is_empty() {
            self.0.remove(&peer);
        }
        link
    }

    pub fn all(&mut self) -> impl Iterator<Item = (PeerKey, &mut Link)> {
        self.0.iter_mut().flat_map(|(&peer, links)| links.iter_mut().map(move |link| (peer, link)))
    }

    /// To everyone, if no peers are named.
    pub fn send(&mut self, to: Option<&[PeerKey]>, bytes: &Arc<[u8]>) {
        for (_, links) in self.0.iter_mut().filter(|(key, _)| to.is_none_or(|to| to.contains(key)))
        {
            // After a change of address, the newest is the live one.
            if let Some(link) = links.iter_mut().max_by_key(|link| !link.is_spare()) {
                link.send(FrameKind::Message, bytes.clone());
            }
        }
    }

    fn introductions(&self) -> impl Iterator<Item = (PeerKey, Introduction)> {
        self.0.iter().filter_map(|(&peer, links)| Some((peer, links.last()?.theirs?.introduction)))
    }

    /// For each table, the one link that we need to list it.
    pub fn listed_tables(&self) -> BTreeMap<TableTag, PeerKey> {
        let mut listed = BTreeMap::new();
        for (peer, introduction) in self.introductions() {
            if let Some(table) = introduction.table
                && (introduction.is_herald || !listed.contains_key(&table))
            {
                listed.insert(table, peer);
            }
        }
        listed
    }

    /// Tells each peer where we stand, and gives the connections to close. We keep a link to each
    /// of `named` whatever happens.
    pub fn review(
        &mut self,
        own_key: PeerKey,
        wishes: &Wishes,
        named: impl Iterator<Item = PeerKey>,
    ) -> Vec<ConnectionId> {
        let introduction = wishes.introduction;
        let mut wanted: BTreeSet<_> = wishes.company.iter().copied().chain(named).collect();
        if introduction.listens {
            wanted.extend(self.listed_tables().into_values());
        }
        if introduction.is_herald {
            wanted.extend(
                self.introductions().filter(|(_, theirs)| theirs.listens).map(|(peer, _)| peer),
            );
        }

        let (now, mut unwanted) = (Instant::now(), Vec::new());
        for (&peer, links) in &mut self.0 {
            let newest = links.len() - 1;
            for (place, link) in links.iter_mut().enumerate() {
                let is_spare = own_key < peer && place != newest && link.theirs.is_some();
                let wants_link = wanted.contains(&peer);
                link.greet(Greeting { introduction, wants_link, is_spare });
                let is_wanted = wants_link || link.theirs.is_some_and(|theirs| theirs.wants_link);
                if is_wanted && !is_spare {
                    link.last_wanted = now;
                } else if now - link.last_wanted >= LINGER {
                    unwanted.push(link.connection);
                }
            }
        }
        unwanted
    }
}
