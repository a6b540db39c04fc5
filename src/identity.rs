//! Who a peer is: one ed25519 key, for its connections and its signatures.

use std::{fmt, sync::Arc};

use ed25519_dalek::{Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::codec;

/// Something that gets signed or hashed. The domain keeps one kind from passing for another.
pub trait Statement: Serialize {
    const DOMAIN: &'static str;

    fn statement_bytes(&self) -> Vec<u8> {
        codec::encode(&("tafelrunde", Self::DOMAIN, self))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PeerKey(#[serde(with = "serde_bytes")] pub [u8; 32]);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signature(#[serde(with = "serde_bytes")] [u8; 64]);

/// The private key.
#[derive(Clone)]
pub struct Identity(Arc<SigningKey>);

/// A public key, unpacked once for checking many signatures.
#[derive(Debug, Clone)]
pub struct Verifier(VerifyingKey);

impl Identity {
    pub fn from_secret(secret: [u8; 32]) -> Self {
        Self(Arc::new(SigningKey::from_bytes(&secret)))
    }

    pub fn secret(&self) -> [u8; 32] {
        self.0.to_bytes()
    }

    pub fn key(&self) -> PeerKey {
        PeerKey(self.0.verifying_key().to_bytes())
    }

    pub fn sign(&self, statement: &impl Statement) -> Signature {
        let bytes = statement.statement_bytes();
        #[cfg(test)]
        if let Some(signature) = memo::sign(&self.key().0, &bytes) {
            return signature;
        }
        Signature(self.0.sign(&bytes).to_bytes())
    }

    /// Bytes that only this identity can compute, and that are the same after a restart.
    pub fn derive(&self, purpose: &impl Statement) -> [u8; 32] {
        Sha256::new_with_prefix(self.secret())
            .chain_update(purpose.statement_bytes())
            .finalize()
            .into()
    }
}

impl PeerKey {
    pub fn verifier(&self) -> Option<Verifier> {
        VerifyingKey::from_bytes(&self.0).ok().map(Verifier)
    }

    pub fn has_signed(&self, statement: &impl Statement, signature: &Signature) -> bool {
        #[cfg(test)]
        if memo::was_made(&self.0, &statement.statement_bytes(), signature) {
            return true;
        }
        self.verifier().is_some_and(|verifier| verifier.accepts(statement, signature))
    }
}

impl Verifier {
    pub fn accepts(&self, statement: &impl Statement, signature: &Signature) -> bool {
        let bytes = statement.statement_bytes();
        #[cfg(test)]
        if memo::was_made(self.0.as_bytes(), &bytes, signature) {
            return true;
        }
        self.0.verify_strict(&bytes, &ed25519_dalek::Signature::from_bytes(&signature.0)).is_ok()
    }
}

impl fmt::Debug for PeerKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "peer {}", hex::encode(&self.0[..4]))
    }
}

/// The fault simulator would spend most of its time on signatures. So there, one is a serial number
/// under which the key and the bytes are remembered. It fits nothing else, just like a real one.
#[cfg(test)]
pub mod memo {
    use std::cell::RefCell;

    use super::Signature;

    /// The key, and then the bytes.
    type Signed = Vec<u8>;

    thread_local! {
        static MADE: RefCell<Option<Vec<Signed>>> = const { RefCell::new(None) };
    }

    pub fn during<T>(work: impl FnOnce() -> T) -> T {
        MADE.set(Some(Vec::new()));
        let result = work();
        MADE.set(None);
        result
    }

    fn numbered(serial: usize) -> Signature {
        let mut bytes = [0xff; 64];
        bytes[..8].copy_from_slice(&(serial as u64).to_le_bytes());
        Signature(bytes)
    }

    pub(super) fn sign(key: &[u8; 32], bytes: &[u8]) -> Option<Signature> {
        MADE.with_borrow_mut(|made| {
            let (made, signed) = (made.as_mut()?, [key, bytes].concat());
            // Signing the same again gives the same, as it does with ed25519.
            let serial = made.iter().rposition(|known| *known == signed).unwrap_or_else(|| {
                made.push(signed);
                made.len() - 1
            });
            Some(numbered(serial))
        })
    }

    pub(super) fn was_made(key: &[u8; 32], bytes: &[u8], signature: &Signature) -> bool {
        let serial = u64::from_le_bytes(*signature.0.first_chunk().unwrap()) as usize;
        MADE.with_borrow(|made| {
            let signed = made.as_ref().and_then(|made| made.get(serial));
            *signature == numbered(serial)
                && signed.is_some_and(|signed| signed.strip_prefix(key) == Some(bytes))
        })
    }
}
