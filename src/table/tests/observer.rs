//! Watches all that honest peers write and send, from outside, and panics at a broken promise.

use std::collections::{BTreeMap, BTreeSet};

use super::tamper;
use crate::{
    codec,
    rules::SeatSet,
    table::{
        record::{ClosedRound, Entry, Link, file::Record},
        wire::{MatchMessage, Message},
        *,
    },
};

#[derive(Debug, Default)]
pub struct Observer {
    /// What each round was fully signed on. Two different ones are a fork.
    foundations: BTreeMap<(MatchId, RoundNumber), Link>,
    /// The sets that have closed on a history.
    sets: BTreeMap<Digest, Vec<MemberSet>>,
    /// By peer and history: the payload on its disk.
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
    pub fn see(&mut self, peer: usize, output: &Output) {
        match output {
            Output::Record(id, bytes) if !bytes.starts_with(b"tafelrunde") => {
                self.see_record(peer, *id, codec::decode(&bytes[8..bytes.len() - 8]).unwrap());
            }
            Output::Send(Audience::Peers(_), bytes) => self.see_message(peer, tamper::open(bytes)),
            Output::News(News::Started { charter, .. }) => {
                self.current.insert(peer, charter.id);
                self.reached.insert((peer, charter.id.0));
            }
            Output::News(News::Ended(Ending::Finished { state, winners, .. }))
                if !self.branched =>
            {
                let first = self.endings.entry(self.current[&peer]).or_insert((*state, *winners));
                assert_eq!(*first, (*state, *winners), "two endings");
            }
            _ => {}
        }
    }

    fn see_record(&mut self, peer: usize, id: MatchId, record: Record) {
        match record {
            Record::Step(step) => {
                self.places.insert(peer, step.by);
                let key = (peer, step.value.prev.history);
                let first = self.payloads.entry(key).or_insert_with(|| step.value.payload.clone());
                assert_eq!(*first, step.value.payload, "an honest member signed two payloads");
            }
            Record::Closed(closed) => self.see_closed(peer, id, &closed),
            Record::TookBack { .. } => self.took_back += 1,
            _ => {}
        }
    }

    fn see_closed(&mut self, peer: usize, id: MatchId, closed: &ClosedRound) {
        self.reached.insert((peer, closed.history()));
        self.branched |= closed.quorum.branch;
        if self.branched {
            return;
        }
        let foundation = self.foundations.entry((id, closed.number)).or_insert(closed.prev);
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
                    self.payloads.contains_key(&(peer, history)),
                    "a step was sent before it was on disk"
                );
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
