//! Sealed answers. Each is committed to first, and opened only once no more can be given.

use serde::{Deserialize, Serialize};

use super::Act;
use crate::{
    identity::{Identity, Statement},
    rules::{PromptId, Seat},
    table::{Digest, MatchId},
};

/// Keeps an answer from being found by trying all that are likely.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Salt(#[serde(with = "serde_bytes")] [u8; 32]);

/// Its digest binds the match, the prompt and the seat, so a copied one is worthless.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seal {
    pub seat: Seat,
    pub prompt: PromptId,
    pub digest: Digest,
}

impl Salt {
    /// Derived from the private key, so that only the answer has to outlive a crash.
    pub fn own(identity: &Identity, match_id: MatchId, act: &Act) -> Self {
        Self(identity.derive(&Salted(match_id, act)))
    }
}

impl Seal {
    pub fn of(match_id: MatchId, act: &Act, salt: Salt) -> Self {
        Self {
            seat: act.seat,
            prompt: act.prompt,
            digest: Digest::of(&Sealed(match_id, salt, act)),
        }
    }
}

#[derive(Serialize)]
struct Salted<'a>(MatchId, &'a Act);

#[derive(Serialize)]
struct Sealed<'a>(MatchId, Salt, &'a Act);

impl Statement for Salted<'_> {
    const DOMAIN: &'static str = "salt";
}

impl Statement for Sealed<'_> {
    const DOMAIN: &'static str = "sealed answer";
}
