//! How much of something another computer may have of us.

use std::{collections::BTreeMap, time::Duration};

use super::Moment;

/// Past this many at once, a further one is refused.
const MAX_TAKERS: usize = 256;

/// Each taker gets a burst, and after that one for each `time_each`.
#[derive(Debug)]
pub struct Allowance<K> {
    time_each: Duration,
    burst: u32,
    /// When each will have paid off what it has taken.
    paid_off: BTreeMap<K, Moment>,
}

impl<K: Ord> Allowance<K> {
    pub fn new(burst: u32, time_each: Duration) -> Self {
        Self { time_each, burst, paid_off: BTreeMap::new() }
    }

    /// Returns whether it may.
    pub fn take(&mut self, now: Moment, taker: K) -> bool {
        self.paid_off.retain(|_, paid_off| *paid_off > now);
        if self.paid_off.len() >= MAX_TAKERS && !self.paid_off.contains_key(&taker) {
            return false;
        }
        let paid_off = self.paid_off.entry(taker).or_insert(now);
        let is_allowed = *paid_off - now < self.time_each * self.burst;
        if is_allowed {
            *paid_off = *paid_off + self.time_each;
        }
        is_allowed
    }
}
