use std::path::Path;

use super::{CliResult, Failure, Global, verify};
use crate::{
    peer::machine::Games,
    text::t,
    ui::{self, Launch},
};

pub fn run(global: &Global, replay: Option<&Path>) -> CliResult {
    let replay = replay.map(verify::check).transpose()?;
    if !ui::has_display() {
        return Err(Failure::Failed(t!("cli-no-display")));
    }
    Ok(ui::open(Launch {
        games: Games::ALL,
        data_dir: global.data_dir.clone(),
        net_options: global.net_options(),
        serving: global.serving(),
        name: global.name.clone(),
        language: global.lang,
        replay,
    })?)
}
