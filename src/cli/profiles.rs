use serde_json::json;

use super::{CliResult, say, say_json};
use crate::{store::Home, text::t};

pub fn run(home: &Home, as_json: bool) -> CliResult {
    let profiles = home.database()?.profiles()?;
    if as_json {
        let rows = profiles.iter().map(|profile| {
            json!({
                "name": profile.name,
                "experience": profile.experience,
                "level": profile.level(),
            })
        });
        return say_json(&json!({ "profiles": rows.collect::<Vec<_>>() }));
    }
    if profiles.is_empty() {
        return say(&t!("profiles-none"));
    }
    profiles.iter().try_for_each(|profile| {
        say(&format!(
            "{}: {}",
            profile.name,
            t!("profile-line", level = profile.level(), experience = profile.experience)
        ))
    })
}
