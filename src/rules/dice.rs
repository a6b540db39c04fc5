use super::Chance;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Dice(pub u8, pub u8);

impl Dice {
    pub fn roll(chance: &mut Chance) -> Self {
        Self(chance.die(), chance.die())
    }

    /// How many of the 36 rolls have this sum.
    pub fn ways(sum: usize) -> usize {
        6usize.saturating_sub(sum.abs_diff(7))
    }

    pub fn sum(self) -> usize {
        (self.0 + self.1).into()
    }

    pub fn is_double(self) -> bool {
        self.0 == self.1
    }
}
