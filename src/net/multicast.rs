//! libp2p's mDNS, the first way to meet.
//!
//! It runs apart from the swarm, on a runtime of its own. Its task for an interface ends for good
//! at a read error and says nothing, but there it can be counted, and started again.

use std::{
    future::poll_fn,
    io,
    net::SocketAddrV4,
    ops::ControlFlow,
    thread,
    time::{Duration, Instant},
};

use libp2p::{
    Multiaddr, PeerId,
    core::transport::ListenerId,
    mdns,
    multiaddr::Protocol,
    swarm::{ExpiredListenAddr, FromSwarm, NetworkBehaviour, NewListenAddr, ToSwarm},
};
use tokio::{
    runtime,
    sync::{mpsc, watch},
    time,
};

use super::{
    addresses::{key_of, multiaddr, socket_address},
    contacts::Sighting,
    wishes::{Introduction, TableTag},
};

/// Everyone answers every query, and each answer puts everyone's next query off. So a whole network
/// has one query in this time. Until somebody answers, queries come after 1, 2, 4 s and so on.
const IDLE_QUERY_INTERVAL: Duration = Duration::from_secs(20);
/// Added to it, so that a slow network does not let many ask at the same moment.
const MOST_JITTER_MS: u32 = 10_000;
/// While a table waits for players.
const EAGER_QUERY_INTERVAL: Duration = Duration::from_secs(3);
/// Shorter than the intervals, so that libp2p reports every answer as a new one.
const TTL: Duration = Duration::from_secs(2);
const CHECK_EVERY: Duration = Duration::from_secs(1);
const LEAST_TIME_BETWEEN_STARTS: Duration = Duration::from_millis(500);

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Advert {
    pub addresses: Vec<SocketAddrV4>,
    pub introduction: Introduction,
}

impl Advert {
    fn is_eager(&self) -> bool {
        self.introduction.is_herald && self.introduction.listens
    }

    /// mDNS carries only addresses, so each has our introduction on its end. That spares bystanders a
    /// call, and tells us from other libp2p programs. This format never changes.
    fn records(&self) -> impl Iterator<Item = Multiaddr> {
        let Introduction { table, is_herald, listens } = self.introduction;
        let packed = table.map_or(0, |tag| u64::from(tag.0) << 3 | 0b100)
            | u64::from(is_herald) << 1
            | u64::from(listens);
        self.addresses.iter().map(move |&address| multiaddr(address).with(Protocol::Memory(packed)))
    }
}

fn introduction_in(record: &Multiaddr) -> Option<Introduction> {
    let Protocol::Memory(packed) = record.iter().nth(2)? else { return None };
    Some(Introduction {
        table: (packed & 0b100 != 0).then_some(TableTag((packed >> 3) as u32)),
        is_herald: packed & 0b10 != 0,
        listens: packed & 1 != 0,
    })
}

/// Its thread ends when the sender is dropped.
pub fn start(own: PeerId, sightings: mpsc::Sender<Sighting>) -> io::Result<watch::Sender<Advert>> {
    let (sender, mut adverts) = watch::channel(Advert::default());
    thread::Builder::new().name("mdns".into()).spawn(move || {
        while adverts.has_changed().is_ok() {
            let started = Instant::now();
            // Only the end of their runtime stops the interfaces' tasks.
            let ended = (runtime::Builder::new_current_thread().enable_all().build())
                .and_then(|runtime| runtime.block_on(run(own, &mut adverts, &sightings)));
            if let Err(error) = ended {
                tracing::debug!(%error, "mDNS cannot start");
            }
            thread::sleep(LEAST_TIME_BETWEEN_STARTS.saturating_sub(started.elapsed()));
        }
    })?;
    Ok(sender)
}

/// Until it must start again. A start asks everyone at once, and we answer ourselves too.
async fn run(
    own: PeerId,
    adverts: &mut watch::Receiver<Advert>,
    sightings: &mpsc::Sender<Sighting>,
) -> io::Result<()> {
    let Ok(mut advert) =
        adverts.wait_for(|advert| !advert.addresses.is_empty()).await.map(|advert| advert.clone())
    else {
        return Ok(());
    };
    let query_interval = if advert.is_eager() {
        EAGER_QUERY_INTERVAL
    } else {
        let jitter = getrandom::u32().unwrap_or_default() % MOST_JITTER_MS;
        IDLE_QUERY_INTERVAL + Duration::from_millis(jitter.into())
    };
    let config = mdns::Config { query_interval, ttl: TTL, enable_ipv6: false };
    let mut mdns = mdns::tokio::Behaviour::new(config, own)?;
    replace_records(&mut mdns, &Advert::default(), &advert);

    let mut checks = time::interval_at(time::Instant::now() + CHECK_EVERY, CHECK_EVERY);
    let mut tasks = 1;
    loop {
        tokio::select! {
            event = poll_fn(|context| mdns.poll(context)) => {
                if let ToSwarm::GenerateEvent(mdns::Event::Discovered(found)) = event {
                    tasks = tasks.max(alive_tasks());
                    let found = found.iter().filter_map(|(peer, record)| sighting(*peer, record));
                    found.for_each(|sighting| _ = sightings.try_send(sighting));
                }
            }
            changed = adverts.changed() => {
                let new = adverts.borrow_and_update().clone();
                if changed.is_err() || follow(&mut mdns, &advert, &new).is_break() {
                    return Ok(());
                }
                advert = new;
            }
            _ = checks.tick() => {
                if alive_tasks() < tasks {
                    tracing::debug!("mDNS has died on an interface, or has not started on any");
                    return Ok(());
                }
                tasks = alive_tasks();
            }
        }
    }
}

fn alive_tasks() -> usize {
    runtime::Handle::current().metrics().num_alive_tasks()
}

fn sighting(peer: PeerId, record: &Multiaddr) -> Option<Sighting> {
    let (key, address) = (key_of(peer)?, socket_address(record)?);
    Some(Sighting { key, address, introduction: introduction_in(record)? })
}

fn follow(mdns: &mut mdns::tokio::Behaviour, old: &Advert, new: &Advert) -> ControlFlow<()> {
    // libp2p may miss an address that Windows gets later.
    if old.addresses != new.addresses || old.is_eager() != new.is_eager() {
        return ControlFlow::Break(());
    }
    replace_records(mdns, old, new);
    ControlFlow::Continue(())
}

fn replace_records(mdns: &mut mdns::tokio::Behaviour, old: &Advert, new: &Advert) {
    let listener_id = ListenerId::next();
    for ref addr in old.records() {
        mdns.on_swarm_event(FromSwarm::ExpiredListenAddr(ExpiredListenAddr { listener_id, addr }));
    }
    for ref addr in new.records() {
        mdns.on_swarm_event(FromSwarm::NewListenAddr(NewListenAddr { listener_id, addr }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_address_is_sent_once_with_the_introduction_and_a_plain_one_is_another_programs() {
        for table in [None, Some(TableTag(0)), Some(TableTag(u32::MAX))] {
            for (is_herald, listens) in [(false, true), (true, false)] {
                let introduction = Introduction { table, is_herald, listens };
                let advert =
                    Advert { addresses: vec!["10.0.0.1:27533".parse().unwrap()], introduction };
                let [record] = Vec::from_iter(advert.records()).try_into().unwrap();
                let plain = multiaddr(advert.addresses[0]);
                assert_eq!(
                    (introduction_in(&record), introduction_in(&plain)),
                    (Some(introduction), None)
                );
                assert_eq!(socket_address(&record), Some(advert.addresses[0]));
            }
        }
    }
}
