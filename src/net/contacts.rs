//! The programs that we know of, where they are, and whom to call next. It has no sockets.

mod census;
mod hearsay;
#[cfg(test)]
mod tests;

use std::{
    collections::{BTreeMap, BTreeSet},
    net::{Ipv4Addr, SocketAddrV4},
    time::{Duration, Instant},
};

pub use self::hearsay::ContactCard;
use self::hearsay::Tellers;
use super::{
    broadcast::MAX_ASKED_TO_CALL,
    interfaces::Interfaces,
    wishes::{Introduction, TableTag, Wishes},
};
use crate::identity::PeerKey;

const MAX_CONTACTS: usize = 1024;
const MAX_ADDRESSES_EACH: usize = 3;
pub const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(5);
/// After a call that fails. It doubles each time.
const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(16);
/// For one who was at that address, and whom the table is waiting for.
pub const COMPANYS_PAUSE: Duration = Duration::from_secs(2);
/// For one that discovery does not hear either.
const MOST_TRIES: u32 = 4;
/// Discovery may be about to say that there is nothing to call for.
const BEFORE_FIRST_CALL: Duration = Duration::from_millis(200);
/// Before another at the same table is called.
const PATIENCE_FOR_TABLE: Duration = Duration::from_millis(250);
/// Every running program is heard more often than this.
const HEARD_LATELY: Duration = Duration::from_secs(35);

/// Discovery has heard a program.
#[derive(Debug, Clone, Copy)]
pub struct Sighting {
    pub key: PeerKey,
    pub address: SocketAddrV4,
    pub introduction: Introduction,
}

/// Where somebody was with whom we have played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Acquaintance {
    pub key: PeerKey,
    pub address: SocketAddrV4,
}

#[derive(Debug)]
struct Contact {
    /// Where we have had a link to it. Nobody's word replaces that.
    met_at: Option<SocketAddrV4>,
    /// Where it is said to be, newest first.
    addresses: Vec<SocketAddrV4>,
    /// None if we know of it only by hearsay or from an earlier run.
    introduction: Option<Introduction>,
    run: Option<u32>,
    /// When discovery last heard it, and from where.
    heard: Option<(Instant, Ipv4Addr)>,
    is_linked: bool,
    last_link: Option<Instant>,
    is_owed_a_visit: bool,
    /// Calls since the last link.
    tries: u32,
    last_call: Option<Instant>,
    next_call: Instant,
}

impl Contact {
    fn new(now: Instant, is_owed_a_visit: bool) -> Self {
        Self {
            met_at: None,
            addresses: Vec::new(),
            introduction: None,
            run: None,
            heard: None,
            is_linked: false,
            last_link: None,
            is_owed_a_visit,
            tries: 0,
            last_call: None,
            next_call: now + BEFORE_FIRST_CALL,
        }
    }

    fn is_at(&self, address: SocketAddrV4) -> bool {
        self.met_at == Some(address) || self.addresses.contains(&address)
    }

    fn is_heard(&self, now: Instant) -> bool {
        self.heard.is_some_and(|(at, _)| now - at < HEARD_LATELY)
    }

    /// There is news of it, so the earlier failures say nothing.
    fn try_afresh(&mut self, now: Instant) {
        self.tries = 0;
        self.next_call = self.last_call.map_or(now, |last| last + FIRST_PAUSE);
    }

    fn pause(&self, is_company: bool) -> Duration {
        let is_awaited = is_company && self.met_at.is_some();
        let longest = if is_awaited { COMPANYS_PAUSE } else { LONGEST_PAUSE };
        (FIRST_PAUSE * 2u32.pow(self.tries.clamp(1, 8) - 1)).min(longest)
    }
}

#[derive(Debug, Default)]
pub struct Contacts {
    pub interfaces: Interfaces,
    wishes: Wishes,
    known: BTreeMap<PeerKey, Contact>,
    tellers: Tellers,
    /// When somebody at each table was last called.
    tables_called: BTreeMap<TableTag, Instant>,
}

impl Contacts {
    pub fn wishes(&self) -> &Wishes {
        &self.wishes
    }

    pub fn set_wishes(&mut self, now: Instant, wishes: Wishes) {
        let (old, new) = (&self.wishes, &wishes);
        let has_news = new.introduction.is_herald
            && (!old.introduction.is_herald || old.introduction.table != new.introduction.table);
        for (key, contact) in &mut self.known {
            if has_news || (new.has_question_for(key) && !old.has_question_for(key)) {
                contact.is_owed_a_visit = !contact.is_linked;
            } else if !new.introduction.is_herald && !new.has_question_for(key) {
                contact.is_owed_a_visit = false;
            }
            if new.company.contains(key) && !old.company.contains(key) {
                contact.try_afresh(now);
            }
        }
        self.wishes = wishes;
    }

    /// On another network, those whom we could not reach may be in reach.
    pub fn set_interfaces(&mut self, now: Instant, interfaces: Interfaces) {
        self.interfaces = interfaces;
        let unreached = self.known.values_mut().filter(|contact| contact.tries > 0);
        unreached.for_each(|contact| contact.try_afresh(now));
    }

    fn entry(&mut self, now: Instant, key: PeerKey) -> &mut Contact {
        if self.known.len() >= MAX_CONTACTS && !self.known.contains_key(&key) {
            let spare = self
                .known
                .iter()
                .filter(|(key, contact)| !contact.is_linked && !self.wishes.company.contains(key));
            let least = spare.min_by_key(|(_, contact)| (contact.last_link, contact.heard));
            least.map(|(&key, _)| key).map(|key| self.known.remove(&key));
        }
        self.known
            .entry(key)
            .or_insert_with(|| Contact::new(now, self.wishes.has_question_for(&key)))
    }

    /// Gives the contact if the address is known, or has been noted.
    fn note_address(
        &mut self,
        now: Instant,
        teller: Ipv4Addr,
        (key, address): (PeerKey, SocketAddrV4),
    ) -> Option<&mut Contact> {
        if self.known.get(&key).is_some_and(|contact| contact.is_at(address)) {
            return self.known.get_mut(&key);
        }
        if !self.interfaces.is_local(*address.ip()) {
            tracing::debug!(%teller, %address, "an address is not followed: it is not local");
            return None;
        }
        if !self.tellers.charge(now, teller) {
            tracing::debug!(%teller, %address, "an address is not followed: there are too many");
            return None;
        }

        let contact = self.entry(now, key);
        contact.addresses.truncate(MAX_ADDRESSES_EACH - 1);
        contact.addresses.insert(0, address);
        if contact.tries > 0 {
            contact.try_afresh(now);
        }
        Some(contact)
    }

    pub fn remember(&mut self, now: Instant, Acquaintance { key, address }: Acquaintance) {
        self.entry(now, key).met_at = Some(address);
    }

    pub fn see(&mut self, now: Instant, Sighting { key, address, introduction }: Sighting) {
        let Some(contact) = self.note_address(now, *address.ip(), (key, address)) else { return };
        contact.heard = Some((now, *address.ip()));
        // A link says it sooner, and cannot be forged.
        if contact.introduction != Some(introduction) && !contact.is_linked {
            contact.introduction = Some(introduction);
            self.forgive_failures(now, key);
        }
    }

    /// On discovery's word, which can be forged, and so counts against the teller.
    fn forgive_failures(&mut self, now: Instant, key: PeerKey) {
        if let Some(contact) = self.known.get_mut(&key)
            && let Some((_, teller)) = contact.heard
            && (contact.tries == 0 || self.tellers.charge(now, teller))
        {
            contact.try_afresh(now);
        }
    }

    /// After [`Contacts::see`], what else an announcement says.
    pub fn see_run(&mut self, now: Instant, key: PeerKey, run: u32, asks_us_to_call: bool) {
        let Some(contact) = self.known.get_mut(&key) else { return };
        let has_restarted = contact.run.replace(run).is_some_and(|earlier| earlier != run);
        let has_question = has_restarted && self.wishes.has_question_for(&key);
        contact.is_owed_a_visit |= has_question || (asks_us_to_call && !contact.is_linked);
        if has_restarted {
            self.forgive_failures(now, key);
        }
    }

    /// Another program has answered at an address of `called`.
    pub fn found_instead(&mut self, now: Instant, called: PeerKey, found: Acquaintance) {
        let Some(contact) = self.known.get_mut(&called) else { return };
        contact.addresses.retain(|&address| address != found.address);
        contact.met_at.take_if(|address| *address == found.address);
        self.note_address(now, *found.address.ip(), (found.key, found.address));
    }

    /// The first word has come over a link, with the address that its peer listens on.
    pub fn linked(&mut self, now: Instant, Acquaintance { key, address }: Acquaintance) {
        let contact = self.entry(now, key);
        (contact.met_at, contact.is_linked, contact.last_link) = (Some(address), true, Some(now));
        (contact.is_owed_a_visit, contact.tries) = (false, 0);
    }

    /// Its last link has ended, and had said `introduction`.
    pub fn unlinked(&mut self, now: Instant, key: PeerKey, introduction: Option<Introduction>) {
        if let Some(contact) = self.known.get_mut(&key).filter(|contact| contact.is_linked) {
            (contact.is_linked, contact.last_link, contact.introduction) =
                (false, Some(now), introduction);
            contact.try_afresh(now);
        }
    }

    pub fn call_has_failed(&mut self, now: Instant, key: PeerKey) {
        if let Some(contact) = self.known.get_mut(&key).filter(|contact| contact.tries > 0) {
            contact.next_call = now + contact.pause(self.wishes.company.contains(&key));
        }
    }

    /// Whom to call now, and where. We have a link to somebody at each of `listed`.
    pub fn take_calls(
        &mut self,
        now: Instant,
        listed: &BTreeSet<TableTag>,
    ) -> Vec<(PeerKey, Vec<SocketAddrV4>)> {
        self.tables_called.retain(|_, at| now - *at < PATIENCE_FOR_TABLE);
        let mut free: Vec<_> = (self.known.iter_mut())
            .filter(|(_, contact)| !contact.is_linked && contact.next_call <= now)
            .collect();
        free.sort_by_key(|(_, contact)| {
            !contact.introduction.is_some_and(|introduction| introduction.is_herald)
        });

        let (own, mut calls) = (self.wishes.introduction, Vec::new());
        for (&key, contact) in free {
            let is_company = self.wishes.company.contains(&key);
            let is_worth_a_try = contact.tries < MOST_TRIES || contact.is_heard(now) || is_company;
            let unlisted =
                contact.introduction.and_then(|introduction| introduction.table).filter(|table| {
                    own.listens
                        && !listed.contains(table)
                        && !self.tables_called.contains_key(table)
                });
            let is_wanted = is_company
                || contact.is_owed_a_visit
                || unlisted.is_some()
                || contact.introduction.is_none_or(|theirs| theirs.listens && own.is_herald);
            if !is_worth_a_try || !is_wanted {
                continue;
            }
            // A typed address can be anywhere. We go back there only for one whom we wait for.
            let met_at = (contact.met_at)
                .filter(|address| is_company || self.interfaces.is_local(*address.ip()));
            let addresses: BTreeSet<_> = contact.addresses.iter().copied().chain(met_at).collect();
            if addresses.is_empty() {
                continue;
            }
            contact.tries += 1;
            contact.last_call = Some(now);
            contact.next_call = now + HANDSHAKE_TIMEOUT + contact.pause(is_company);
            self.tables_called.extend(unlisted.map(|table| (table, now)));
            calls.push((key, addresses.into_iter().collect()));
        }
        calls
    }

    /// Those whom we need, and have called in vain for a moment.
    pub fn out_of_reach(&self, now: Instant) -> Vec<PeerKey> {
        let needed = self.known.iter().filter(|(key, contact)| {
            // Who listens calls a herald unasked.
            let is_visited = contact.is_owed_a_visit && !self.wishes.introduction.is_herald;
            let is_overdue = contact.tries > 1
                || contact.last_call.is_some_and(|at| now - at >= PATIENCE_FOR_TABLE);
            (self.wishes.company.contains(key) || is_visited)
                && contact.tries > 0
                && is_overdue
                && contact.is_heard(now)
        });
        needed.map(|(&key, _)| key).take(MAX_ASKED_TO_CALL).collect()
    }

    pub fn hears_anyone(&self, now: Instant) -> bool {
        self.known.values().any(|contact| contact.is_heard(now))
    }
}
