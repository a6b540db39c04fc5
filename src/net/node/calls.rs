//! From a call to a link, and its end.

use std::{net::SocketAddrV4, time::Instant};

use libp2p::swarm::{
    ConnectionId, DialError, SwarmEvent,
    dial_opts::{DialOpts, PeerCondition},
};

use super::{BehaviourEvent, Node, TaskReport};
use crate::{
    codec,
    identity::PeerKey,
    net::{
        Acquaintance, NetEvent,
        addresses::{key_of, multiaddr, peer_id, socket_address},
        contacts::ContactCard,
        frames::{self, FrameKind},
        links::Link,
        queue,
        streams::Opened,
    },
};

impl Node {
    /// Always from a new port: two peers that call each other from their listening ports get one
    /// TCP connection on which both begin the handshake, and it fails.
    pub(super) fn make_calls(&mut self) {
        let listed = self.links.listed_tables().into_keys().collect();
        for (key, addresses) in self.contacts.take_calls(Instant::now(), &listed) {
            let Some(peer) = peer_id(key) else { continue };
            // A call to an old address must not hold up one to the new.
            let options = DialOpts::peer_id(peer).condition(PeerCondition::Disconnected);
            let options = options.addresses(addresses.into_iter().map(multiaddr).collect());
            if self.swarm.dial(options.allocate_new_port().build()).is_err() {
                self.contacts.call_has_failed(Instant::now(), key);
            }
        }
        for options in self.named.take_calls(|peer| self.links.has(peer)) {
            let connection = options.connection_id();
            if self.swarm.dial(options).is_err() {
                self.named.finish_call(connection, None);
            }
        }
    }

    /// Returns whether the links have changed.
    pub(super) fn handle(&mut self, event: SwarmEvent<BehaviourEvent>) -> bool {
        match event {
            SwarmEvent::Behaviour(BehaviourEvent::Streams(opened)) => {
                self.open_link(opened);
                return true;
            }
            SwarmEvent::ConnectionEstablished { peer_id, connection_id, endpoint, .. } => {
                let remote = socket_address(endpoint.get_remote_address());
                self.remote_ips.extend(remote.map(|address| (connection_id, *address.ip())));
                self.named.finish_call(connection_id, key_of(peer_id));
            }
            SwarmEvent::OutgoingConnectionError { connection_id, peer_id, error } => {
                tracing::debug!(%error, "a call has failed");
                self.named.finish_call(connection_id, None);
                if let Some(called) = peer_id.and_then(key_of) {
                    self.note_failure(called, &error);
                }
            }
            SwarmEvent::ConnectionClosed { connection_id, peer_id, .. } => {
                self.remote_ips.remove(&connection_id);
                if let Some(peer) = key_of(peer_id) {
                    self.forget_link(peer, connection_id);
                    return true;
                }
            }
            _ => {}
        }
        false
    }

    fn note_failure(&mut self, called: PeerKey, error: &DialError) {
        self.contacts.call_has_failed(Instant::now(), called);
        if let DialError::WrongPeerId { obtained, address } = error
            && let Some((key, address)) = key_of(*obtained).zip(socket_address(address))
            && key != self.key
        {
            self.contacts.found_instead(Instant::now(), called, Acquaintance { key, address });
        }
    }

    fn open_link(&mut self, Opened { peer, connection, stream }: Opened) {
        let Some((peer, &ip)) = key_of(peer).zip(self.remote_ips.get(&connection)) else { return };
        let (frames, outgoing) = queue::bounded(frames::MAX_QUEUED_BYTES);
        let (sink, reporter) = (self.sink.clone(), self.reporter.clone());
        self.link_tasks.spawn(async move {
            let end = frames::run(stream, outgoing, |kind, parcel| {
                let report = match kind {
                    FrameKind::Message => return sink(NetEvent::Received(peer, parcel)),
                    FrameKind::Contacts => codec::decode(&parcel.bytes)
                        .map(|card| TaskReport::Card(peer, connection, card)),
                    FrameKind::Greeting => codec::decode(&parcel.bytes)
                        .map(|greeting| TaskReport::Greeting(peer, connection, greeting)),
                };
                if let Ok(report) = report {
                    _ = reporter.try_send(report);
                }
            });
            let end = end.await;
            tracing::debug!(?peer, ?end, "a link has ended");
            connection
        });
        let mut link = Link::new(connection, ip, frames);
        let peers = self.contacts.worth_telling(Instant::now(), peer);
        link.send_card_if_changed(ContactCard { port: self.port, peers });
        self.links.add(peer, link);
        (self.sink)(NetEvent::Connected(peer));
    }

    fn forget_link(&mut self, peer: PeerKey, connection: ConnectionId) {
        if let Some(link) = self.links.remove(peer, connection)
            && !self.links.has(peer)
        {
            self.reported.remove(&peer);
            self.contacts.unlinked(
                Instant::now(),
                peer,
                link.theirs.map(|theirs| theirs.introduction),
            );
        }
    }

    pub(super) fn review_links(&mut self) {
        for unwanted in self.links.review(self.key, self.contacts.wishes(), self.named.peers()) {
            self.swarm.close_connection(unwanted);
        }
        // Of two links to one peer, the newest has its address.
        let addresses = (self.links.all())
            .filter_map(|(peer, link)| Some((peer, SocketAddrV4::new(link.ip, link.port?))));
        for (key, address) in addresses.collect::<std::collections::BTreeMap<_, _>>() {
            let is_close = self.contacts.wishes().company.contains(&key)
                || self.named.peers().any(|named| named == key);
            if is_close && self.reported.insert(key, address) != Some(address) {
                (self.sink)(NetEvent::Met(Acquaintance { key, address }));
            }
        }
    }

    pub(super) fn send_cards(&mut self) {
        for (peer, link) in self.links.all() {
            let peers = self.contacts.worth_telling(Instant::now(), peer);
            link.send_card_if_changed(ContactCard { port: self.port, peers });
        }
    }

    pub(super) fn read_card(&mut self, key: PeerKey, connection: ConnectionId, card: ContactCard) {
        let Some(link) = self.links.find(key, connection) else { return };
        let (now, address) = (Instant::now(), SocketAddrV4::new(link.ip, card.port));
        link.port = Some(card.port);
        self.contacts.linked(now, Acquaintance { key, address });
        let others = card.peers.into_iter().filter(|&(other, _)| other != self.key);
        self.contacts.hear_of(now, *address.ip(), others);
    }
}
