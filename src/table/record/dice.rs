//! Commit and reveal. Every member commits to a secret before a draw is asked for, and the draw's
//! seed is the hash of all the secrets: one honest member makes it unpredictable.

use serde::{Deserialize, Serialize};

use crate::{
    identity::{Identity, PeerKey, Statement},
    rules::Seed,
    table::{Digest, MatchId, RoundNumber},
};

/// Fresh for every attempt to start a match.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Nonce(#[serde(with = "serde_bytes")] pub [u8; 32]);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct DiceSecret(#[serde(with = "serde_bytes")] pub [u8; 32]);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commitment(Digest);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct DrawNumber(pub u64);

/// One member's part in one draw. A commitment binds all of it, so a copied one is worthless.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Share {
    pub nonce: Nonce,
    pub member: PeerKey,
    /// The round that last admitted the member, so that one who returns has fresh secrets.
    pub admitted: RoundNumber,
    pub draw: DrawNumber,
}

impl Share {
    pub fn first(nonce: Nonce, member: PeerKey) -> Self {
        Self { nonce, member, admitted: RoundNumber::default(), draw: DrawNumber::default() }
    }

    pub fn next(self) -> Self {
        Self { draw: DrawNumber(self.draw.0 + 1), ..self }
    }

    /// Derived from the private key, so that restarting the program cannot change a roll.
    pub fn secret(&self, identity: &Identity) -> DiceSecret {
        DiceSecret(identity.derive(self))
    }

    pub fn commit(&self, secret: DiceSecret) -> Commitment {
        Commitment(Digest::of(&Committed(self, secret)))
    }

    pub fn own_commitment(&self, identity: &Identity) -> Commitment {
        self.commit(self.secret(identity))
    }
}

/// `secrets` are in member order.
pub fn seed(match_id: MatchId, draw: DrawNumber, secrets: &[DiceSecret]) -> Seed {
    Digest::of(&Revealed(match_id, draw, secrets)).0
}

#[derive(Serialize)]
struct Committed<'a>(&'a Share, DiceSecret);

#[derive(Serialize)]
struct Revealed<'a>(MatchId, DrawNumber, &'a [DiceSecret]);

impl Statement for Share {
    const DOMAIN: &'static str = "dice secret";
}

impl Statement for Committed<'_> {
    const DOMAIN: &'static str = "dice commitment";
}

impl Statement for Revealed<'_> {
    const DOMAIN: &'static str = "dice seed";
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Chance;

    /// Pearson's statistic over the 36 outcomes of two dice, in 72,000 draws among six members.
    fn chi_square(secret_of: impl Fn(usize, DiceSecret) -> DiceSecret) -> u64 {
        const EXPECTED: u64 = 2000;
        let identities: Vec<_> = (1..=6).map(|n| Identity::from_secret([n; 32])).collect();
        let mut shares: Vec<_> =
            identities.iter().map(|i| Share::first(Nonce([9; 32]), i.key())).collect();
        let mut counts = [[0u64; 6]; 6];
        for _ in 0..36 * EXPECTED {
            let honest = shares.iter().zip(&identities).map(|(share, who)| share.secret(who));
            let secrets: Vec<_> = honest.enumerate().map(|(n, own)| secret_of(n, own)).collect();
            let mut chance = Chance::new(seed(MatchId(Digest([1; 32])), shares[0].draw, &secrets));
            counts[usize::from(chance.die()) - 1][usize::from(chance.die()) - 1] += 1;
            shares.iter_mut().for_each(|share| *share = share.next());
        }
        counts.as_flattened().iter().map(|n| n.abs_diff(EXPECTED).pow(2)).sum::<u64>() / EXPECTED
    }

    /// With 35 degrees of freedom, fair dice fall outside this range 2 times in 1,000.
    const FAIR: std::ops::RangeInclusive<u64> = 14..=66;

    #[test]
    fn the_dice_are_fair() {
        let statistic = chi_square(|_, own| own);
        println!("chi-square {statistic}");
        assert!(FAIR.contains(&statistic), "{statistic}");
    }

    #[test]
    fn the_dice_are_fair_when_all_but_one_keep_choosing_the_same_secret() {
        for honest in [0, 3, 5] {
            let statistic =
                chi_square(|n, own| if n == honest { own } else { DiceSecret([0; 32]) });
            println!("chi-square {statistic}");
            assert!(FAIR.contains(&statistic), "{statistic}");
        }
    }

    #[test]
    fn every_members_secret_changes_the_seed() {
        let seed_of =
            |secrets: &[DiceSecret]| seed(MatchId(Digest([1; 32])), DrawNumber(0), secrets);
        for member in 0..6 {
            let mut secrets = [DiceSecret([0; 32]); 6];
            let before = seed_of(&secrets);
            secrets[member].0[31] = 1;
            assert_ne!(seed_of(&secrets), before);
        }
    }

    #[test]
    fn a_commitment_fits_one_start_member_and_draw() {
        let share = Share::first(Nonce([1; 32]), PeerKey([2; 32]));
        let others = [
            Share { nonce: Nonce([3; 32]), ..share },
            Share { member: PeerKey([3; 32]), ..share },
            Share { admitted: RoundNumber(3), ..share },
            share.next(),
        ];
        let identity = Identity::from_secret([5; 32]);
        for other in others {
            assert_ne!(other.commit(DiceSecret([4; 32])), share.commit(DiceSecret([4; 32])));
            assert_ne!(other.secret(&identity), share.secret(&identity));
        }
    }
}
