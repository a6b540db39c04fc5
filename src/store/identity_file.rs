use std::{fs, io, path::Path};

use super::{At, StoreError, StoreFault, patience::patiently, whole_files};
use crate::identity::Identity;

const HEADING: &str = "tafelrunde identity";
const FORMAT_VERSION: u32 = 1;

/// A file that cannot be read is never replaced: unfinished matches depend on its key.
pub fn load_or_create(path: &Path) -> Result<Identity, StoreError> {
    if let Some(text) = whole_files::read_text_if_any(path)? {
        return parse(&text).at(path);
    }
    let mut secret = [0; 32];
    getrandom::fill(&mut secret).map_err(|error| io::Error::other(error.to_string())).at(path)?;
    whole_files::replace(
        path,
        format!("{HEADING} {FORMAT_VERSION}\n{}\n", hex::encode(secret)).as_bytes(),
    )?;
    Ok(Identity::from_secret(secret))
}

pub fn set_aside(path: &Path) -> Result<(), StoreError> {
    let mut number = 1;
    let kept_as = |number: u32| path.with_extension(format!("damaged-{number}"));
    while kept_as(number).exists() {
        number += 1;
    }
    patiently(|| fs::rename(path, kept_as(number))).at(path)
}

fn parse(text: &str) -> Result<Identity, StoreFault> {
    let mut words =
        text.trim_start().strip_prefix(HEADING).ok_or(StoreFault::NoKey)?.split_whitespace();
    if words.next().and_then(|word| word.parse::<u32>().ok()).ok_or(StoreFault::NoKey)?
        > FORMAT_VERSION
    {
        return Err(StoreFault::Newer);
    }
    let mut secret = [0; 32];
    hex::decode_to_slice(words.next().unwrap_or_default(), &mut secret)
        .map_err(|_| StoreFault::NoKey)?;
    Ok(Identity::from_secret(secret))
}
