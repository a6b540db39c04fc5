//! What a Linux desktop offers for staying awake, on a D-Bus of the host's own. It is a role of a
//! [bare peer](super::bare_peer), and prints an event when a request begins or ends.

use std::{io, os::fd::OwnedFd, thread};

use futures::StreamExt;
use zbus::{Fd, MessageStream, connection::Builder};

use super::{
    bare_peer,
    lan::{BUS, Lan},
    process::Process,
    seconds, wait_for,
};

const SCREEN_SAVER: &str = "org.freedesktop.ScreenSaver";

pub struct PowerManager {
    service: Process,
    _bus: Process,
}

impl PowerManager {
    /// `test` is the caller's own name. It must call [`serve`] if it is run in a role.
    pub fn start(lan: &Lan, host: usize, test: &str) -> Self {
        let config = lan.folder.path().join("bus.conf");
        let policy = r#"<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>"#;
        let text = format!(
            r#"<busconfig><listen>{BUS}</listen><policy context="default">{policy}</policy></busconfig>"#
        );
        std::fs::write(&config, text).unwrap();
        let mut daemon = lan.command(host, "dbus-daemon");
        let _bus = Process::start(daemon.args(["--print-address", "--config-file"]).arg(config));
        _bus.await_lines(1);
        let service = bare_peer::start(lan, host, "power", &["--exact", test, "--nocapture"]);
        service.await_event("ready");
        Self { service, _bus }
    }

    /// Until the screen and the computer have each been asked for and let go so many times.
    #[track_caller]
    pub fn await_requests(&self, begun: usize, ended: usize) {
        let events = ["screen-held", "computer-held", "screen-free", "computer-free"];
        wait_for("the requests to stay awake", seconds(30), || {
            let counts = events.map(|name| self.service.events(name).len());
            (counts == [begun, begun, ended, ended]).then_some(())
        });
    }
}

fn report(event: &str) {
    println!("\n{{\"event\":\"{event}\"}}");
}

/// Until the bus ends.
pub fn serve() {
    zbus::block_on(async {
        let bus = Builder::address(BUS).build().await.unwrap();
        let mut messages = MessageStream::from(&bus);
        for name in [SCREEN_SAVER, "org.freedesktop.login1"] {
            bus.request_name(name).await.unwrap();
        }
        let (daemon, rule) = (Some("org.freedesktop.DBus"), "member='NameOwnerChanged'");
        bus.call_method(daemon, "/org/freedesktop/DBus", daemon, "AddMatch", &rule).await.unwrap();
        report("ready");
        let mut holder = None;
        while let Some(Ok(message)) = messages.next().await {
            let (header, body) = (message.header(), message.body());
            let interface = header.interface().map(|name| name.as_str());
            match (header.member().map(|name| name.as_str()), interface) {
                (Some("Inhibit"), Some(SCREEN_SAVER)) => {
                    let (_program, _reason): (&str, &str) = body.deserialize().unwrap();
                    holder = header.sender().map(|name| name.to_string());
                    bus.reply(&header, &1u32).await.unwrap();
                    report("screen-held");
                }
                (Some("Inhibit"), Some("org.freedesktop.login1.Manager")) => {
                    let (what, _, _, mode): (&str, &str, &str, &str) = body.deserialize().unwrap();
                    assert_eq!((what, mode), ("idle", "block"));
                    let (mut ours, theirs) = io::pipe().unwrap();
                    bus.reply(&header, &Fd::from(OwnedFd::from(theirs))).await.unwrap();
                    report("computer-held");
                    thread::spawn(move || {
                        _ = io::copy(&mut ours, &mut io::sink());
                        report("computer-free");
                    });
                }
                (Some("NameOwnerChanged"), _) => {
                    let (name, _, owner): (&str, &str, &str) = body.deserialize().unwrap();
                    if owner.is_empty() && holder.as_deref() == Some(name) {
                        report("screen-free");
                    }
                }
                _ => {}
            }
        }
    });
}
