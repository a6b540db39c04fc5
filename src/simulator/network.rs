//! A network that loses, delays, repeats and reorders messages.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use super::tamper::{self, Part};
use crate::{rules::Chance, table::Moment};

#[derive(Debug, Clone, Copy)]
pub struct Weather {
    pub loss_percent: usize,
    pub duplicate_percent: usize,
    /// Each message takes its own time up to this, so they overtake each other.
    pub max_delay_ms: usize,
}

impl Default for Weather {
    fn default() -> Self {
        Self { loss_percent: 0, duplicate_percent: 0, max_delay_ms: 3 }
    }
}

pub struct Letter {
    pub from: usize,
    pub to: usize,
    pub bytes: Arc<[u8]>,
}

type Filter = Box<dyn FnMut(usize, usize, Part) -> bool>;

/// As long as the real network keeps a link that neither side wants.
const LINGER: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Network {
    pub weather: Weather,
    /// Links from the first to the second that carry nothing.
    pub cut: Vec<(usize, usize)>,
    pub filter: Option<Filter>,
    /// By pair, the lower first. One that is not wanted any more has the moment of its end.
    links: BTreeMap<(usize, usize), Option<Moment>>,
    /// Links that have just opened, and of which their first peer has yet to be told.
    pub opened: Vec<(usize, usize)>,
    /// By arrival, and then by the order of posting.
    in_flight: BTreeMap<(Moment, u64), Letter>,
    posted: u64,
}

impl Network {
    pub fn is_cut(&self, from: usize, to: usize) -> bool {
        self.cut.contains(&(from, to))
    }

    pub fn is_linked(&self, now: Moment, one: usize, other: usize) -> bool {
        let link = self.links.get(&(one.min(other), one.max(other)));
        link.is_some_and(|end| end.is_none_or(|end| now < end))
    }

    pub fn review_link(&mut self, now: Moment, one: usize, other: usize, is_wanted: bool) {
        let pair = (one.min(other), one.max(other));
        if is_wanted {
            if !self.is_linked(now, one, other) {
                self.opened.extend([(one, other), (other, one)]);
            }
            self.links.insert(pair, None);
        } else if let Some(end) = self.links.get_mut(&pair) {
            end.get_or_insert(now + LINGER);
        }
    }

    pub fn post(
        &mut self,
        now: Moment,
        Letter { from, to, mut bytes }: Letter,
        chance: &mut Chance,
    ) {
        if let Some(filter) = &mut self.filter {
            let Some(left) = tamper::filter_parts(&bytes, |part| filter(from, to, part)) else {
                return;
            };
            bytes = left;
        }
        let copies = 1 + usize::from(chance.below(100) < self.weather.duplicate_percent);
        for _ in 0..copies {
            if chance.below(100) >= self.weather.loss_percent {
                let delay =
                    Duration::from_millis(1 + chance.below(self.weather.max_delay_ms + 1) as u64);
                self.posted += 1;
                self.in_flight
                    .insert((now + delay, self.posted), Letter { from, to, bytes: bytes.clone() });
            }
        }
    }

    pub fn next_arrival(&self) -> Option<Moment> {
        self.in_flight.keys().next().map(|&(at, _)| at)
    }

    pub fn take_next(&mut self) -> Option<Letter> {
        self.in_flight.pop_first().map(|(_, letter)| letter)
    }

    /// A program that starts again has new connections, and what was in the old ones is gone.
    pub fn reconnect(&mut self, peer: usize) {
        self.links.retain(|&(one, other), _| one != peer && other != peer);
        self.in_flight.retain(|_, letter| letter.from != peer && letter.to != peer);
    }
}
