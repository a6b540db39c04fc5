use rand_chacha::{
    ChaCha20Rng,
    rand_core::{Rng, SeedableRng},
};

pub type Seed = [u8; 32];

/// Random numbers from a seed.
///
/// The ranges are our own, because `rand` may change its algorithms in a minor version, and a
/// recorded match must roll the same for ever.
#[derive(Debug, Clone)]
pub struct Chance(ChaCha20Rng);

impl Chance {
    pub fn new(seed: Seed) -> Self {
        Self(ChaCha20Rng::from_seed(seed))
    }

    /// One of many independent streams of one number, for simulations and tests.
    pub fn numbered(seed: u64, stream: u64) -> Self {
        let mut bytes = Seed::default();
        bytes[..8].copy_from_slice(&seed.to_le_bytes());
        bytes[8..16].copy_from_slice(&stream.to_le_bytes());
        Self::new(bytes)
    }

    /// Each of `0..bound` is equally likely. Panics if `bound` is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = u32::try_from(bound).expect("nothing in a game is that numerous");
        // The values from here up would make the low results more likely.
        let fair_values = u32::MAX - u32::MAX % bound;
        loop {
            let value = self.0.next_u32();
            if value < fair_values {
                return (value % bound) as usize;
            }
        }
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    pub fn die(&mut self) -> u8 {
        self.below(6) as u8 + 1
    }

    pub fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        match items.clone().count() {
            0 => None,
            count => items.nth(self.below(count)),
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).rev().for_each(|last| items.swap(last, self.below(last + 1)));
    }

    /// An index into `counts`, as likely as its count. None if all are 0.
    pub fn weighted(&mut self, counts: &[usize]) -> Option<usize> {
        let total = Some(counts.iter().sum()).filter(|&total| total > 0)?;
        let mut left = self.below(total);
        counts.iter().position(|&count| left.checked_sub(count).map(|rest| left = rest).is_none())
    }

    pub fn bytes<const N: usize>(&mut self) -> [u8; N] {
        let mut bytes = [0; N];
        self.0.fill_bytes(&mut bytes);
        bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first words of ChaCha20's key stream for the zero key (RFC 8439, A.1).
    const ZERO_KEY_STREAM: [u32; 4] = [0xade0_b876, 0x903d_f1a0, 0xe56a_5d40, 0x28bd_8653];

    #[test]
    fn dice_are_pinned_to_the_published_stream() {
        let mut chance = Chance::new([0; 32]);
        for word in ZERO_KEY_STREAM {
            assert_eq!(u32::from(chance.die()), word % 6 + 1);
        }
    }

    #[test]
    fn shuffles_and_weighted_picks_are_even() {
        let mut chance = Chance::numbered(1, 0);
        let (mut orders, mut picks) = (std::collections::BTreeMap::<_, u32>::new(), [0u32; 3]);
        for _ in 0..6000 {
            let mut items = [0, 1, 2];
            chance.shuffle(&mut items);
            *orders.entry(items).or_default() += 1;
            picks[chance.weighted(&[1, 0, 2]).unwrap()] += 1;
        }
        assert!(orders.len() == 6 && orders.values().all(|count| count.abs_diff(1000) < 100));
        assert!(picks[0].abs_diff(2000) < 150 && picks[1] == 0, "{picks:?}");
        assert_eq!(chance.weighted(&[0, 0]), None);
    }

    #[test]
    fn values_past_the_last_full_range_are_drawn_again() {
        let bound = 0x9000_0000;
        assert_eq!(Chance::new([0; 32]).below(bound), ZERO_KEY_STREAM[3] as usize);
    }
}
