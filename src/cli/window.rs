use std::path::Path;

use super::{Failure, Global, Outcome, verify};
use crate::{
    net::NetError,
    peer::{Autoplay, Pace, Peer, Reach, Trouble},
    text::t,
    ui::{self, Launch},
};

pub fn run(global: &Global, replay: Option<&Path>) -> Outcome {
    let replay = replay.map(verify::check).transpose()?;
    if !ui::has_display() {
        return Err(Failure::Failed(t!("cli-no-display")));
    }
    let data = global.data_dir()?;
    let start = |reach: &Reach| {
        Peer::start(&data, reach, Autoplay { own_seats: None, pace: Pace::WithScreen })
    };
    let (peer, trouble) = match start(&global.reach()) {
        // Without a network one can still play on this computer.
        Err(trouble @ Trouble::Net(NetError::Start(_) | NetError::Port { port: 0, .. })) => {
            (start(&Reach { offline: true, ..Reach::default() })?, Some(trouble))
        }
        started => (started?, None),
    };
    let is_offline = global.offline || trouble.is_some();
    ui::open(Launch {
        peer,
        data,
        name: global.name.clone(),
        language: global.lang,
        is_offline,
        replay,
        trouble,
    });
    Ok(())
}
