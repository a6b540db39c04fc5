//! The network thread's loop. libp2p's defaults do not give a working LAN; the constants and
//! `dial` say where we depart from them, and why.

use std::{
    collections::{BTreeSet, HashMap},
    error::Error,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    time::Duration,
};

use futures::StreamExt;
use libp2p::{
    Multiaddr, PeerId, Swarm, SwarmBuilder, connection_limits,
    identity::Keypair,
    mdns,
    multiaddr::Protocol,
    noise,
    swarm::{
        ConnectionId, NetworkBehaviour, SwarmEvent, behaviour::toggle::Toggle, dial_opts::DialOpts,
    },
    tcp, yamux,
};
use tokio::{sync::mpsc, task::JoinSet, time};

use super::{
    NetEvent, Order, Sink,
    contacts::{self, ContactCard, Contacts},
    link::{self, Frame, FrameKind},
    streams::{Opened, Streams},
    survey::{self, Survey},
};
use crate::{
    codec,
    identity::{Identity, PeerKey},
};

/// By default mDNS stops asking for five minutes after its first answer.
const MDNS_QUERY_INTERVAL: Duration = Duration::from_secs(1);
const MDNS_TTL: Duration = Duration::from_secs(10);
/// A peer that restarts on the same port is not discovered a second time.
const REDIAL_INTERVAL: Duration = Duration::from_millis(500);
const CARD_INTERVAL: Duration = Duration::from_secs(2);
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(5);
/// Both sides dial, so two connections to one peer are normal.
const MAX_CONNECTIONS_PER_PEER: u32 = 4;
const MAX_CONNECTIONS: u32 = 512;
const MAX_HANDSHAKES: u32 = 128;
const MAX_QUEUED_REPORTS: usize = 256;
/// For the last messages to leave the socket before the runtime stops.
const FLUSH_TIME: Duration = Duration::from_millis(100);

#[derive(NetworkBehaviour)]
struct Behaviour {
    limits: connection_limits::Behaviour,
    mdns: Toggle<mdns::tokio::Behaviour>,
    streams: Streams,
}

struct PeerLink {
    connection: ConnectionId,
    frames: mpsc::Sender<Frame>,
    /// Where it listens, once its card has said so.
    address: Option<SocketAddr>,
}

/// From the node's own tasks.
enum TaskReport {
    ContactCard(PeerKey, ConnectionId, ContactCard),
    Resolved(SocketAddr),
    /// With the peers that were discovered but not connected when it began.
    Surveyed(Survey, Vec<PeerId>),
}

pub struct Node {
    swarm: Swarm<Behaviour>,
    key: PeerKey,
    sink: Sink,
    listening: BTreeSet<SocketAddr>,
    remote_ips: HashMap<ConnectionId, IpAddr>,
    /// Oldest first. We send on the newest, since after a change of address that is the live one.
    links: HashMap<PeerKey, Vec<PeerLink>>,
    link_tasks: JoinSet<ConnectionId>,
    contacts: Contacts,
    /// Those of the discovered peers that we have had a connection to.
    met: BTreeSet<PeerId>,
    reporter: mpsc::Sender<TaskReport>,
    reports: mpsc::Receiver<TaskReport>,
}

impl Node {
    pub fn new(identity: &Identity, port: u16, sink: Sink) -> Result<Self, Box<dyn Error>> {
        let keypair = Keypair::ed25519_from_bytes(identity.secret())?;
        let config =
            mdns::Config { query_interval: MDNS_QUERY_INTERVAL, ttl: MDNS_TTL, enable_ipv6: false };
        let mdns = mdns::tokio::Behaviour::new(config, keypair.public().to_peer_id()).inspect_err(
            |error| tracing::warn!(%error, "no discovery; only named peers are found"),
        );
        let limits = connection_limits::ConnectionLimits::default()
            .with_max_established(Some(MAX_CONNECTIONS))
            .with_max_established_per_peer(Some(MAX_CONNECTIONS_PER_PEER))
            .with_max_pending_incoming(Some(MAX_HANDSHAKES));
        let behaviour = Behaviour {
            limits: connection_limits::Behaviour::new(limits),
            mdns: mdns.ok().into(),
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
            .with_swarm_config(|config| config)
            .with_connection_timeout(HANDSHAKE_TIMEOUT)
            .build();
        swarm.listen_on(multiaddr((Ipv4Addr::UNSPECIFIED, port).into()))?;

        let (reporter, reports) = mpsc::channel(MAX_QUEUED_REPORTS);
        Ok(Self {
            swarm,
            key: identity.key(),
            sink,
            listening: BTreeSet::new(),
            remote_ips: HashMap::new(),
            links: HashMap::new(),
            link_tasks: JoinSet::new(),
            contacts: Contacts::default(),
            met: BTreeSet::new(),
            reporter,
            reports,
        })
    }

    pub async fn run(mut self, mut orders: mpsc::Receiver<Order>) {
        let [mut redial, mut cards] = [REDIAL_INTERVAL, CARD_INTERVAL].map(|period| {
            let mut interval = time::interval(period);
            interval.set_missed_tick_behavior(time::MissedTickBehavior::Delay);
            interval
        });
        loop {
            tokio::select! {
                order = orders.recv() => match order {
                    Some(order) => self.obey(order),
                    None => break,
                },
                event = self.swarm.select_next_some() => self.handle(event),
                Some(report) = self.reports.recv() => self.take(report),
                Some(Ok(ended)) = self.link_tasks.join_next() => {
                    self.swarm.close_connection(ended);
                }
                _ = redial.tick() => self.dial_everyone(),
                _ = cards.tick() => self.send_card(self.links.values().flatten()),
            }
        }
        time::sleep(FLUSH_TIME).await;
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::Send(to, bytes) => {
                let wanted = self
                    .links
                    .iter()
                    .filter(|(key, _)| to.as_ref().is_none_or(|to| to.contains(key)));
                for link in wanted.filter_map(|(_, links)| links.last()) {
                    _ = link.frames.try_send((FrameKind::Message, bytes.clone()));
                }
            }
            Order::Survey => {
                let (reporter, own, lacking) =
                    (self.reporter.clone(), *self.swarm.local_peer_id(), self.unconnected());
                tokio::spawn(async move {
                    _ = reporter
                        .send(TaskReport::Surveyed(survey::listen(own).await, lacking))
                        .await
                });
            }
            Order::Connect(name) => {
                let (reporter, sink) = (self.reporter.clone(), self.sink.clone());
                tokio::spawn(async move {
                    let found = tokio::net::lookup_host(name.clone()).await;
                    match found.ok().and_then(|mut addresses| addresses.find(SocketAddr::is_ipv4)) {
                        Some(address) => _ = reporter.send(TaskReport::Resolved(address)).await,
                        None => sink(NetEvent::Unresolved(name)),
                    }
                });
            }
        }
    }

    fn discovered(&self) -> impl Iterator<Item = PeerId> {
        let mdns = self.swarm.behaviour().mdns.as_ref();
        mdns.into_iter().flat_map(|mdns| mdns.discovered_nodes()).copied()
    }

    /// Leaves out those that we have met: they stay discovered for some seconds after they quit.
    fn unconnected(&self) -> Vec<PeerId> {
        BTreeSet::from_iter(
            self.discovered()
                .filter(|peer| !self.met.contains(peer) && !self.swarm.is_connected(peer)),
        )
        .into_iter()
        .collect()
    }

    fn take(&mut self, report: TaskReport) {
        match report {
            TaskReport::Surveyed(survey, lacking) => {
                let unreachable =
                    self.unconnected().iter().filter(|peer| lacking.contains(peer)).count();
                (self.sink)(NetEvent::Surveyed(Survey {
                    connected: self.links.len(),
                    unreachable,
                    ..survey
                }));
            }
            TaskReport::Resolved(address) => {
                self.contacts.name(address);
                self.dial_everyone();
            }
            TaskReport::ContactCard(key, connection, card) => {
                let Some(&ip) = self.remote_ips.get(&connection) else { return };
                let links = self.links.get_mut(&key).into_iter().flatten();
                for link in links.filter(|link| link.connection == connection) {
                    link.address = Some((ip, card.port).into());
                }
                let is_new = |key: &PeerKey| *key != self.key && !self.links.contains_key(key);
                self.contacts.hear(ip, card.peers.into_iter().filter(|(key, _)| is_new(key)));
            }
        }
    }

    fn handle(&mut self, event: SwarmEvent<BehaviourEvent>) {
        match event {
            SwarmEvent::Behaviour(BehaviourEvent::Mdns(mdns::Event::Discovered(found))) => {
                found.into_iter().for_each(|(peer, _)| self.dial(peer, None));
            }
            SwarmEvent::Behaviour(BehaviourEvent::Mdns(mdns::Event::Expired(gone))) => {
                gone.iter().for_each(|(peer, _)| _ = self.met.remove(peer))
            }
            SwarmEvent::Behaviour(BehaviourEvent::Streams(opened)) => self.open_link(opened),
            SwarmEvent::ConnectionEstablished { peer_id, connection_id, endpoint, .. } => {
                let remote = socket_address(endpoint.get_remote_address());
                self.remote_ips.extend(remote.map(|address| (connection_id, address.ip())));
                self.finish_dialling(connection_id, Some(peer_id));
            }
            SwarmEvent::OutgoingConnectionError { connection_id, error, .. } => {
                tracing::debug!(%error, "a dial has failed");
                self.finish_dialling(connection_id, None);
            }
            SwarmEvent::ConnectionClosed { connection_id, peer_id, .. } => {
                let known = self.discovered().find(|&peer| peer == peer_id);
                self.met.extend(known);
                self.remote_ips.remove(&connection_id);
                self.links.retain(|_, links| {
                    links.retain(|link| link.connection != connection_id);
                    !links.is_empty()
                });
            }
            SwarmEvent::NewListenAddr { address, .. } => {
                self.listening.extend(socket_address(&address));
                self.report_addresses();
            }
            SwarmEvent::ExpiredListenAddr { address, .. } => {
                self.listening.retain(|known| Some(*known) != socket_address(&address));
                self.report_addresses();
            }
            _ => {}
        }
    }

    fn report_addresses(&self) {
        let reachable =
            self.listening.iter().copied().filter(|address| !address.ip().is_loopback());
        (self.sink)(NetEvent::Addresses(reachable.collect()));
    }

    fn open_link(&mut self, Opened { peer, connection, stream }: Opened) {
        let Some(key) =
            contacts::key_of(peer).filter(|_| self.remote_ips.contains_key(&connection))
        else {
            return;
        };
        let (frames, outgoing) = mpsc::channel(link::MAX_QUEUED_FRAMES);
        let (sink, reporter) = (self.sink.clone(), self.reporter.clone());
        self.link_tasks.spawn(async move {
            let end = link::run(stream, outgoing, |kind, parcel| match kind {
                FrameKind::Message => sink(NetEvent::Received(key, parcel)),
                FrameKind::Contacts => {
                    if let Ok(card) = codec::decode(&parcel.bytes) {
                        _ = reporter.try_send(TaskReport::ContactCard(key, connection, card));
                    }
                }
            });
            let end = end.await;
            tracing::debug!(?key, ?end, "a link has ended");
            connection
        });
        let link = PeerLink { connection, frames, address: None };
        self.send_card([&link]);
        self.links.entry(key).or_default().push(link);
        (self.sink)(NetEvent::Connected(key));
    }

    fn send_card<'a>(&self, to: impl IntoIterator<Item = &'a PeerLink>) {
        let known =
            self.links.iter().filter_map(|(&key, links)| Some((key, links.last()?.address?)));
        let port = self.listening.first().map_or(0, SocketAddr::port);
        let card: Frame = (
            FrameKind::Contacts,
            codec::encode(&ContactCard { port, peers: known.collect() }).into(),
        );
        to.into_iter().for_each(|link| _ = link.frames.try_send(card.clone()));
    }

    fn dial_everyone(&mut self) {
        let hearsay = self.contacts.hearsay().filter(|(key, _)| !self.links.contains_key(key));
        let hearsay =
            hearsay.filter_map(|(key, address)| Some((contacts::peer_id(key)?, Some(address))));
        let mdns = self.swarm.behaviour().mdns.as_ref();
        let discovered =
            mdns.into_iter().flat_map(|mdns| mdns.discovered_nodes()).map(|&peer| (peer, None));
        for (peer, address) in hearsay.chain(discovered).collect::<Vec<_>>() {
            self.dial(peer, address);
        }

        for named in &mut self.contacts.named {
            if named.dialling.is_none()
                && named.peer.is_none_or(|peer| !self.swarm.is_connected(&peer))
            {
                let options = DialOpts::unknown_peer_id().address(multiaddr(named.address));
                let options = options.allocate_new_port().build();
                let connection = options.connection_id();
                named.dialling = self.swarm.dial(options).ok().map(|()| connection);
            }
        }
    }

    /// Does nothing while the peer is connected or being dialled. Always from a new port: two
    /// peers that dial each other from their listening ports get one TCP connection on which both
    /// begin the handshake, and it fails.
    fn dial(&mut self, peer: PeerId, address: Option<SocketAddr>) {
        let options =
            DialOpts::peer_id(peer).addresses(address.map(multiaddr).into_iter().collect());
        _ = self
            .swarm
            .dial(options.extend_addresses_through_behaviour().allocate_new_port().build());
    }

    fn finish_dialling(&mut self, connection: ConnectionId, peer: Option<PeerId>) {
        for named in
            self.contacts.named.iter_mut().filter(|named| named.dialling == Some(connection))
        {
            (named.dialling, named.peer) = (None, peer);
        }
    }
}

fn multiaddr(address: SocketAddr) -> Multiaddr {
    Multiaddr::from(address.ip()).with(Protocol::Tcp(address.port()))
}

fn socket_address(address: &Multiaddr) -> Option<SocketAddr> {
    let mut parts = address.iter();
    match (parts.next()?, parts.next()?) {
        (Protocol::Ip4(ip), Protocol::Tcp(port)) => Some((ip, port).into()),
        _ => None,
    }
}
