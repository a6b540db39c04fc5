//! Watches all that honest peers write and send, from outside, and panics at a broken promise.

use std::{
    collections::{BTreeMap, BTreeSet},
    ffi::OsString,
    path::Path,
    sync::Arc,
};

use super::{computer::Effect, peer::Peer, tamper};
use crate::{
    identity::PeerKey,
    peer::{SavedMatch, Update},
    rules::SeatSet,
    table::{
        record::{
            ClosedRound, Entry, RoundBase, ValidCharter,
            file::{Reader, Record, in_pieces},
        },
        wire::{MatchMessage, Message},
        *,
    },
};

#[derive(Debug, Default)]
pub struct Observer {
    /// By match file and round: what it was fully signed on. Two different ones are a fork.
    foundations: BTreeMap<(OsString, RoundNumber), RoundBase>,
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
    current: BTreeMap<usize, Arc<ValidCharter>>,
    excused: BTreeSet<usize>,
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
            Effect::Sent(Audience::Peers(to), bytes) => {
                self.see_message(peer, to, tamper::open(bytes))
            }
            Effect::Told(Update::News(News::Started { charter, .. })) => {
                self.current.insert(peer, charter.clone());
                self.reached.insert((peer, charter.id.0));
            }
            Effect::Told(Update::News(News::Seating { charter, .. })) => {
                self.current.insert(peer, charter.clone());
            }
            Effect::Told(Update::Ended {
                ending: Ending::Finished { state, winners, .. }, ..
            }) if !self.branched => {
                let first =
                    self.endings.entry(self.current[&peer].id).or_insert((*state, *winners));
                assert_eq!(*first, (*state, *winners), "two endings");
            }
            _ => {}
        }
    }

    /// The peer's player has taken the risk of signing again what its file has lost.
    pub fn excuse(&mut self, peer: usize) {
        self.allow_forgetting(peer);
        self.excused.insert(peer);
    }

    /// A step that its file has lost, and that has reached nobody, may be signed anew. If it has
    /// reached somebody, that shows as proof of cheating.
    pub fn allow_forgetting(&mut self, peer: usize) {
        self.payloads.retain(|&(signer, _), _| signer != peer);
    }

    pub fn is_excused(&self, peer: usize) -> bool {
        self.excused.contains(&peer)
    }

    /// A write that failed may have left whole records behind, which count from now on.
    pub fn see_restart(&mut self, index: usize, peer: &Peer) {
        let Some(saved) = SavedMatch::unfinished(&peer.computer.matches()).next() else { return };
        let file = peer.computer.matches().read_from(&saved.path, 0);
        let (None, Ok((mut reader, _))) = (peer.cheat, Reader::open(file)) else {
            return;
        };
        while let Ok(Some(record)) = reader.next_record() {
            self.see_record(index, &saved.path, record);
        }
    }

    fn see_record(&mut self, peer: usize, path: &Path, record: Record) {
        match record {
            Record::Step(step) => {
                self.places.insert(peer, step.by);
                self.signed_on.insert((peer, step.value.prev.history));
            }
            Record::Closed(closed) => self.see_closed(peer, path, &closed),
            Record::Cheating(proof) => {
                let accused = self.places.iter().find(|(_, place)| **place == proof.step().by);
                let is_honest = accused.is_some_and(|(accused, _)| !self.excused.contains(accused));
                assert!(
                    !is_honest,
                    "an honest member signed two payloads, and is taken for a cheat"
                );
            }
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

    fn see_message(&mut self, peer: usize, to: &[PeerKey], message: Message) {
        let Message::Match(_, MatchMessage::Parts { steps, .. }) = message else { return };
        for step in steps {
            // Handing a step back to its signer tells nobody anything.
            if to == [self.current[&peer].key(step.by)] {
                continue;
            }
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
