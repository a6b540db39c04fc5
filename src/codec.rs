//! The one binary encoding, for the wire, for files and for hashing.
//!
//! Enum variants are encoded by position: append new ones, never reorder.

use bincode::config;
use serde::{Serialize, de::DeserializeOwned};

/// No encoded value is larger. The largest is a charter, which holds its board or its questions.
pub const MAX_BYTES: usize = 1 << 20;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("it is larger than {MAX_BYTES} bytes")]
    TooLarge,
    #[error("it is malformed ({0})")]
    Malformed(String),
    #[error("it is not in its one valid encoding")]
    NotCanonical,
}

pub fn encode<T: Serialize + ?Sized>(value: &T) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(256);
    append(value, &mut bytes);
    bytes
}

pub fn append<T: Serialize + ?Sized>(value: &T, bytes: &mut Vec<u8>) {
    bincode::serde::encode_into_std_write(value, bytes, config::standard())
        .expect("our types have known lengths, and a Vec takes any number of bytes");
}

/// Accepts only what [`encode`] writes. bincode alone lets trailing bytes and padded integers
/// pass; refusing them means that a signature over a value is one over the bytes as sent.
pub fn decode<T: Serialize + DeserializeOwned>(bytes: &[u8]) -> Result<T, DecodeError> {
    // bincode's limit counts an integer at its full width, up to eight times its encoded size.
    const MEMORY_LIMIT: usize = 8 * MAX_BYTES;

    if bytes.len() > MAX_BYTES {
        return Err(DecodeError::TooLarge);
    }
    let config = config::standard().with_limit::<MEMORY_LIMIT>();
    let (value, _) = bincode::serde::decode_from_slice(bytes, config)
        .map_err(|error| DecodeError::Malformed(error.to_string()))?;
    if encode(&value) == bytes { Ok(value) } else { Err(DecodeError::NotCanonical) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_leftovers_and_padded_integers() {
        assert_eq!(decode::<u32>(&[7]), Ok(7));
        assert_eq!(decode::<u32>(&[7, 0]), Err(DecodeError::NotCanonical));
        assert_eq!(decode::<u32>(&[251, 7, 0]), Err(DecodeError::NotCanonical));
    }

    #[test]
    fn a_bogus_length_allocates_nothing() {
        let huge = encode(&(u64::MAX / 2));
        assert!(matches!(decode::<String>(&huge), Err(DecodeError::Malformed(_))));
        assert!(matches!(decode::<Vec<u64>>(&huge), Err(DecodeError::Malformed(_))));
        assert_eq!(decode::<u8>(&vec![0; MAX_BYTES + 1]), Err(DecodeError::TooLarge));
    }
}
