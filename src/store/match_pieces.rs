//! Reading a match file without holding it whole.

use std::{fs, io::Read, path::Path};

use super::{At, Disk, StoreError, StoreFault, SystemDisk};

/// Six bots write about 30 MB in 1,000 turns each.
const MAX_MATCH_BYTES: u64 = 1 << 30;

const PIECE_BYTES: u64 = 64 * 1024;

/// A match file anywhere. Also gives its size, which is 0 for a pipe.
pub fn read_match(path: &Path) -> Result<(u64, MatchPieces), StoreError> {
    let size = fs::metadata(path).at(path)?.len();
    if size > MAX_MATCH_BYTES {
        return Err(StoreFault::TooLarge(MAX_MATCH_BYTES)).at(path);
    }
    Ok((size, pieces_of(SystemDisk.read_from(path, 0).at(path)?)))
}

/// Ends after the first error.
pub type MatchPieces = Box<dyn Iterator<Item = Result<Vec<u8>, String>>>;

pub(super) fn pieces_of(file: Box<dyn Read>) -> MatchPieces {
    // A pipe or a device states no size, so the reading is limited too.
    let mut rest = Some(file.take(MAX_MATCH_BYTES + 1));
    Box::new(std::iter::from_fn(move || {
        let (mut file, mut piece) = (rest.take()?, Vec::new());
        match file.by_ref().take(PIECE_BYTES).read_to_end(&mut piece) {
            Ok(0) => None,
            Ok(_) if file.limit() == 0 => {
                Some(Err(StoreFault::TooLarge(MAX_MATCH_BYTES).to_string()))
            }
            Ok(_) => {
                rest = Some(file);
                Some(Ok(piece))
            }
            Err(error) => Some(Err(error.to_string())),
        }
    }))
}
