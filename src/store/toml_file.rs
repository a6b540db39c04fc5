//! A small versioned TOML file. What it holds is its owner's business.

use std::path::PathBuf;

use serde::{Serialize, de::DeserializeOwned};

use super::{At, StoreError, StoreFault, whole_files};

#[derive(Debug, Clone)]
pub struct TomlFile {
    path: PathBuf,
    version: u32,
}

#[derive(serde::Deserialize)]
struct Header {
    version: u32,
}

impl TomlFile {
    pub(super) fn new(path: PathBuf, version: u32) -> Self {
        Self { path, version }
    }

    pub fn exists(&self) -> bool {
        self.path.exists()
    }

    /// None if there is no file, or nothing in it. After an error, do not save unasked: that would
    /// overwrite what the user could still mend.
    pub fn load<T: DeserializeOwned>(&self) -> Result<Option<T>, StoreError> {
        let Some(text) =
            whole_files::read_text_if_any(&self.path)?.filter(|text| !text.trim().is_empty())
        else {
            return Ok(None);
        };
        let damaged = |error: toml::de::Error| {
            let line = text[..error.span().map_or(0, |span| span.start)].matches('\n').count() + 1;
            StoreFault::Damaged(format!("line {line}: {}", error.message()))
        };
        if toml::from_str::<Header>(&text).map_err(damaged).at(&self.path)?.version > self.version {
            return Err(StoreFault::Newer).at(&self.path);
        }
        toml::from_str(&text).map(Some).map_err(damaged).at(&self.path)
    }

    pub fn save(&self, value: &impl Serialize) -> Result<(), StoreError> {
        let body = toml::to_string(value).expect("it is a table of plain values");
        whole_files::replace(&self.path, format!("version = {}\n{body}", self.version).as_bytes())
    }

    pub fn delete(&self) -> Result<(), StoreError> {
        whole_files::remove(&self.path)
    }
}
