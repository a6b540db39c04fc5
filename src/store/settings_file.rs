//! `settings.toml`. What it holds is the window's business; here it gets its version.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{At, Cause, DataDir, StoreError};

const FILE_NAME: &str = "settings.toml";
const FORMAT_VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
}

impl DataDir {
    /// After an error, do not save: that would overwrite what the user could still mend.
    pub fn load_settings<T: DeserializeOwned + Default>(&self) -> Result<T, StoreError> {
        let path = self.path.join(FILE_NAME);
        let Some(text) = super::read_text(&path)?.filter(|text| !text.trim().is_empty()) else {
            return Ok(T::default());
        };
        let damaged = |error: toml::de::Error| {
            let line = text[..error.span().map_or(0, |span| span.start)].matches('\n').count() + 1;
            Cause::Damaged(format!("line {line}: {}", error.message()))
        };
        if toml::from_str::<Header>(&text).map_err(damaged).at(&path)?.version > FORMAT_VERSION {
            return Err(Cause::Newer).at(&path);
        }
        toml::from_str(&text).map_err(damaged).at(&path)
    }

    pub fn save_settings(&self, settings: &impl Serialize) -> Result<(), StoreError> {
        let body = toml::to_string(settings).expect("settings are a table of plain values");
        super::replace(
            &self.path.join(FILE_NAME),
            format!("version = {FORMAT_VERSION}\n{body}").as_bytes(),
        )
    }
}
