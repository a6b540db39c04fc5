//! Watches all that honest peers write and send, from outside, and panics at a broken promise.

use std::{
    collections::{BTreeMap, BTreeSet},
    ffi::OsString,
    path::Path,
};

use super::{computer::Effect, tamper, world::Peer};
use crate::{
    peer::Update,
    rules::SeatSet,
    table::{
        record::{
            ClosedRound, Entry, Link,
            file::{Reader, Record, in_pieces},
        },
        wire::{MatchMessage, Message},
        *,
    },
};

#[derive(Debug, Default)]
pub struct Observer {
    /// By match file and round: what it was fully signed on. Two different ones are a fork.
    foundations: BTreeMap<(OsString, RoundNumber), Link>,
    /// The sets that have closed on a history.
    sets: BTreeMap<Digest, Vec<MemberSet>>,
    /// By peer: the histories on which it has written a step.
    signed_on: BTreeSet<(usize, Digest)>,
    /// By peer and history: the payload that it has sent.
    payloads: BTreeMap<(usize, Digest), Vec<Entry>>,
    /// By peer: the histories that its closed rounds have led to.
    reached: BTreeSet<(usize, Digest)>,
    /// By peer: its place in the charter, once it has signed.
    places: BTreeMap<usize, Member>,
    endings: BTreeMap<MatchId, (Digest, SeatSet)>,
    current: BTreeMap<usize, MatchId>,
    /// Players have chosen to branch, so histories may differ from here on.
    pub branched: bool,
    /// Reveals sent, with the round that they were for.
    pub reveals: BTreeSet<RoundNumber>,
    pub took_back: usize,
}

impl Observer {
    pub fn see(&mut self, peer: usize, effect: &Effect) {
        match effect {
            Effect::Wrote(path, bytes)
                if path
                    .extension()
                    .is_some_and(|ending| ending == "match" || ending == "draft") =>
            {
                let mut reader = match Reader::open(in_pieces(bytes)) {
                    Ok((after_charter, _)) => after_charter,
                    Err(_) => Reader::at(0, in_pieces(bytes)),
                };
                while let Some(record) = reader.next_record().unwrap() {
                    self.took_back += usize::from(matches!(record, Record::TookBack { .. }));
                    self.see_record(peer, path, record);
                }
            }
            Effect::Sent(Audience::Peers(_), bytes) => self.see_message(peer, tamper::open(bytes)),
            Effect::Told(Update::News(News::Started { charter, .. })) => {
                self.current.insert(peer, charter.id);
                self.reached.insert((peer, charter.id.0));
            }
            Effect::Told(Update::Ended {
                ending: Ending::Finished { state, winners, .. }, ..
            }) if !self.branched => {
                let first = self.endings.entry(self.current[&peer]).or_insert((*state, *winners));
                assert_eq!(*first, (*state, *winners), "two endings");
            }
            _ => {}
        }
    }

    /// The peer's player has taken the risk of signing again what its file has lost.
    pub fn excuse(&mut self, peer: usize) {
        self.payloads.retain(|&(signer, _), _| signer != peer);
    }

    /// A write that failed may have left whole records behind, which count from now on.
    pub fn see_restart(&mut self, index: usize, peer: &Peer) {
        let file = peer.file();
        let (None, Ok((mut reader, _))) = (peer.cheat, Reader::open(in_pieces(&file))) else {
            return;
        };
        while let Ok(Some(record)) = reader.next_record() {
            self.see_record(index, &peer.path(), record);
        }
    }

    fn see_record(&mut self, peer: usize, path: &Path, record: Record) {
        match record {
            Record::Step(step) => {
                self.places.insert(peer, step.by);
                self.signed_on.insert((peer, step.value.prev.history));
            }
            Record::Closed(closed) => self.see_closed(peer, path, &closed),
            _ => {}
        }
    }

    fn see_closed(&mut self, peer: usize, path: &Path, closed: &ClosedRound) {
        self.reached.insert((peer, closed.history()));
        self.branched |= closed.quorum.branch;
        if self.branched {
            return;
        }
        let foundation = self
            .foundations
            .entry((path.file_stem().unwrap().into(), closed.number))
            .or_insert(closed.prev);
        assert_eq!(*foundation, closed.prev, "a fork below round {}", closed.number);
        let (set, others) = (closed.quorum.set, self.sets.entry(closed.prev.history).or_default());
        let nested = others.iter().all(|&other| other.is_subset(set) || set.is_subset(other));
        assert!(nested, "a fork: round {} closed as {set:?} and as {others:?}", closed.number);
        others.push(set);
    }

    fn see_message(&mut self, peer: usize, message: Message) {
        let Message::Match(_, MatchMessage::Parts { steps, .. }) = message else { return };
        for step in steps {
            let history = step.value.prev.history;
            if self.places.get(&peer) == Some(&step.by) {
                assert!(
                    self.signed_on.contains(&(peer, history)),
                    "a step was sent before it was on disk"
                );
                let first = self
                    .payloads
                    .entry((peer, history))
                    .or_insert_with(|| step.value.payload.clone());
                assert_eq!(*first, step.value.payload, "an honest member signed two payloads");
            }
            assert!(
                self.reached.contains(&(peer, history)),
                "a step was sent before its round's closing was on disk"
            );
            if tamper::reveals(&step) {
                self.reveals.insert(step.value.round);
            }
        }
    }
}
