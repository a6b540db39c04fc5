use std::path::Path;

use super::{CliResult, Failure, Global, verify};
use crate::{
    net::NetError,
    peer::{Autoplay, NetOptions, Pace, Peer, PeerError},
    text::t,
    ui::{self, Launch},
};

pub fn run(global: &Global, replay: Option<&Path>) -> CliResult {
    let replay = replay.map(verify::check).transpose()?;
    if !ui::has_display() {
        return Err(Failure::Failed(t!("cli-no-display")));
    }
    let data = global.data_dir()?;
    let start = |net_options: &NetOptions| {
        Peer::start(&data, net_options, Autoplay { own_seats: None, pace: Pace::WithScreen })
    };
    let (peer, error) = match start(&global.net_options()) {
        // Without a network one can still play on this computer.
        Err(error @ PeerError::Net(NetError::Start(_) | NetError::Port { port: 0, .. })) => {
            (start(&NetOptions { offline: true, ..NetOptions::default() })?, Some(error))
        }
        started => (started?, None),
    };
    let is_offline = global.offline || error.is_some();
    ui::open(Launch {
        peer,
        data,
        name: global.name.clone(),
        language: global.lang,
        is_offline,
        replay,
        error,
    });
    Ok(())
}
