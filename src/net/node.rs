//! The network thread's loop: it joins discovery, the contacts and the links to libp2p's swarm.

mod calls;
mod discovery;

use std::{
    collections::{BTreeMap, HashMap},
    error::Error,
    net::{Ipv4Addr, SocketAddr, SocketAddrV4},
    time::{Duration, Instant},
};

use futures::StreamExt;
use libp2p::{
    Swarm, SwarmBuilder, connection_limits,
    identity::Keypair,
    noise,
    swarm::{ConnectionId, NetworkBehaviour},
    tcp, yamux,
};
use tokio::{
    sync::{mpsc, watch},
    task::JoinSet,
    time,
};

use super::{
    Acquaintance, NetEvent, Order, Sink, Wishes,
    addresses::multiaddr,
    broadcast::Broadcast,
    contacts::{ContactCard, Contacts, HANDSHAKE_TIMEOUT, Sighting},
    links::{Greeting, Links},
    multicast::{self, Advert},
    named::NamedAddresses,
    ports::Claim,
    queue,
    streams::Streams,
    survey::Survey,
};
use crate::identity::{Identity, PeerKey};

const TICK: Duration = Duration::from_millis(200);
/// The interfaces are read, and the contact cards are made anew, this often.
const SLOW_TICK: Duration = Duration::from_secs(1);
/// Both sides may call at once, and an old link may not have timed out yet.
const MAX_CONNECTIONS_PER_PEER: u32 = 4;
const MAX_CONNECTIONS: u32 = 512;
const MAX_HANDSHAKES: u32 = 128;
const MAX_QUEUED_REPORTS: usize = 1024;
/// For the last messages to leave the socket before the runtime stops.
const FLUSH_TIME: Duration = Duration::from_millis(100);

#[derive(NetworkBehaviour)]
struct Behaviour {
    limits: connection_limits::Behaviour,
    streams: Streams,
}

/// What the node's own tasks report to it.
enum TaskReport {
    Card(PeerKey, ConnectionId, ContactCard),
    Greeting(PeerKey, ConnectionId, Greeting),
    Resolved(SocketAddrV4),
    Surveyed(Survey),
}

pub struct Node {
    swarm: Swarm<Behaviour>,
    key: PeerKey,
    port: u16,
    /// Tells this run of the program from the last.
    run: u32,
    sink: Sink,
    contacts: Contacts,
    named: NamedAddresses,
    links: Links,
    link_tasks: JoinSet<ConnectionId>,
    remote_ips: HashMap<ConnectionId, Ipv4Addr>,
    /// What [`NetEvent::Met`] has said of those whom we are with now.
    reported: BTreeMap<PeerKey, SocketAddrV4>,
    advert: watch::Sender<Advert>,
    sightings: mpsc::Receiver<Sighting>,
    broadcast: Broadcast,
    /// Another computer that has announced our key, and when.
    twin: Option<(Ipv4Addr, Instant)>,
    reporter: mpsc::Sender<TaskReport>,
    reports: mpsc::Receiver<TaskReport>,
}

impl Node {
    pub fn new(
        identity: &Identity,
        Claim { port, socket }: Claim,
        acquaintances: &[Acquaintance],
        sink: Sink,
    ) -> Result<Self, Box<dyn Error>> {
        let keypair = Keypair::ed25519_from_bytes(identity.secret())?;
        let limits = connection_limits::ConnectionLimits::default()
            .with_max_established(Some(MAX_CONNECTIONS))
            .with_max_established_per_peer(Some(MAX_CONNECTIONS_PER_PEER))
            .with_max_pending_incoming(Some(MAX_HANDSHAKES));
        let behaviour = Behaviour {
            limits: connection_limits::Behaviour::new(limits),
            streams: Streams::default(),
        };
        let mut swarm = SwarmBuilder::with_existing_identity(keypair)
            .with_tokio()
            .with_tcp(
                tcp::Config::default().nodelay(true),
                noise::Config::new,
                yamux::Config::default,
            )?
            .with_behaviour(|_| behaviour)?
            // A connection without our stream is another libp2p program's.
            .with_swarm_config(|config| config.with_idle_connection_timeout(HANDSHAKE_TIMEOUT))
            .with_connection_timeout(HANDSHAKE_TIMEOUT)
            .build();
        swarm.listen_on(multiaddr(SocketAddrV4::new(Ipv4Addr::UNSPECIFIED, port)))?;

        let mut contacts = Contacts::default();
        acquaintances.iter().for_each(|&known| contacts.remember(Instant::now(), known));
        let (sighter, sightings) = mpsc::channel(MAX_QUEUED_REPORTS);
        let (reporter, reports) = mpsc::channel(MAX_QUEUED_REPORTS);
        Ok(Self {
            advert: multicast::start(*swarm.local_peer_id(), sighter)?,
            swarm,
            key: identity.key(),
            port,
            run: getrandom::u32().unwrap_or_default(),
            sink,
            contacts,
            named: NamedAddresses::default(),
            links: Links::default(),
            link_tasks: JoinSet::new(),
            remote_ips: HashMap::new(),
            reported: BTreeMap::new(),
            sightings,
            broadcast: Broadcast::new(socket)?,
            twin: None,
            reporter,
            reports,
        })
    }

    pub async fn run(
        mut self,
        mut orders: queue::Receiver<Order>,
        mut wishes: watch::Receiver<Wishes>,
    ) {
        let [mut tick, mut slow_tick] = [TICK, SLOW_TICK].map(|period| {
            let mut interval = time::interval(period);
            interval.set_missed_tick_behavior(time::MissedTickBehavior::Delay);
            interval
        });
        self.read_interfaces();
        loop {
            // Whether there may be somebody to call, or something to say, before the next tick.
            let is_news = tokio::select! {
                order = orders.recv() => match order {
                    Some(order) => {
                        self.obey(order.item);
                        false
                    }
                    None => break,
                },
                Ok(()) = wishes.changed() => {
                    self.contacts.set_wishes(Instant::now(), wishes.borrow_and_update().clone());
                    self.send_cards();
                    true
                }
                event = self.swarm.select_next_some() => self.handle(event),
                Some(report) = self.reports.recv() => self.take(report),
                Some(sighting) = self.sightings.recv() => self.see(sighting),
                received = self.broadcast.receive() => match received {
                    Some((announcement, from)) => self.hear(announcement, from).await,
                    None => false,
                },
                Some(Ok(ended)) = self.link_tasks.join_next() => {
                    self.swarm.close_connection(ended);
                    false
                }
                _ = slow_tick.tick() => {
                    self.read_interfaces();
                    self.send_cards();
                    false
                }
                _ = tick.tick() => true,
            };
            if is_news {
                self.review_links();
                self.make_calls();
                self.announce().await;
            }
        }
        time::sleep(FLUSH_TIME).await;
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::Send(to, bytes) => self.links.send(to.as_deref(), &bytes),
            Order::Survey => self.begin_survey(),
            Order::Connect(name) => {
                let (reporter, sink) = (self.reporter.clone(), self.sink.clone());
                tokio::spawn(async move {
                    let found = tokio::net::lookup_host(name.clone()).await;
                    match found.ok().and_then(|mut addresses| addresses.find(SocketAddr::is_ipv4)) {
                        Some(SocketAddr::V4(address)) => {
                            _ = reporter.send(TaskReport::Resolved(address)).await
                        }
                        _ => sink(NetEvent::Unresolved(name)),
                    }
                });
            }
        }
    }

    /// Returns whether it is news.
    fn take(&mut self, report: TaskReport) -> bool {
        match report {
            TaskReport::Surveyed(survey) => self.finish_survey(survey),
            TaskReport::Resolved(address) => self.named.add(address),
            TaskReport::Card(peer, connection, card) => self.read_card(peer, connection, card),
            TaskReport::Greeting(peer, connection, greeting) => {
                let Some(link) = self.links.find(peer, connection) else { return false };
                return link.theirs.replace(greeting) != Some(greeting);
            }
        }
        true
    }
}
