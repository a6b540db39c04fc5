//! A libp2p behaviour that does one thing: it hands out one lasting stream for each connection.
//!
//! request-response opens a stream for every message, which triples a round's time and loses the
//! order; libp2p-stream is alpha, and drops inbound streams in a burst.

use std::{
    collections::VecDeque,
    convert::Infallible,
    task::{Context, Poll},
};

use libp2p::{
    Multiaddr, PeerId, Stream, StreamProtocol,
    core::{Endpoint, transport::PortUse, upgrade::ReadyUpgrade},
    swarm::{
        ConnectionDenied, ConnectionHandler, ConnectionHandlerEvent, ConnectionId, FromSwarm,
        NetworkBehaviour, SubstreamProtocol, ToSwarm, handler::ConnectionEvent,
    },
};

/// Names the framing in `frames`. What the frames carry has a version of its own.
const PROTOCOL: StreamProtocol = StreamProtocol::new("/tafelrunde/frames/1");

#[derive(Debug)]
pub struct Opened {
    pub peer: PeerId,
    pub connection: ConnectionId,
    pub stream: Stream,
}

#[derive(Default)]
pub struct Streams {
    opened: VecDeque<Opened>,
}

pub struct Handler(State);

enum State {
    /// The side that dialled opens the stream.
    MustOpen,
    Waiting,
    Opened(Box<Stream>),
    /// The stream keeps the connection alive from here on.
    HandedOut,
}

impl NetworkBehaviour for Streams {
    type ConnectionHandler = Handler;
    type ToSwarm = Opened;

    fn handle_established_inbound_connection(
        &mut self,
        _: ConnectionId,
        _: PeerId,
        _: &Multiaddr,
        _: &Multiaddr,
    ) -> Result<Handler, ConnectionDenied> {
        Ok(Handler(State::Waiting))
    }

    fn handle_established_outbound_connection(
        &mut self,
        _: ConnectionId,
        _: PeerId,
        _: &Multiaddr,
        _: Endpoint,
        _: PortUse,
    ) -> Result<Handler, ConnectionDenied> {
        Ok(Handler(State::MustOpen))
    }

    fn on_swarm_event(&mut self, _: FromSwarm) {}

    fn on_connection_handler_event(
        &mut self,
        peer: PeerId,
        connection: ConnectionId,
        stream: Stream,
    ) {
        self.opened.push_back(Opened { peer, connection, stream });
    }

    fn poll(&mut self, _: &mut Context<'_>) -> Poll<ToSwarm<Opened, Infallible>> {
        self.opened
            .pop_front()
            .map_or(Poll::Pending, |opened| Poll::Ready(ToSwarm::GenerateEvent(opened)))
    }
}

impl ConnectionHandler for Handler {
    type FromBehaviour = Infallible;
    type ToBehaviour = Stream;
    type InboundProtocol = ReadyUpgrade<StreamProtocol>;
    type OutboundProtocol = ReadyUpgrade<StreamProtocol>;
    type InboundOpenInfo = ();
    type OutboundOpenInfo = ();

    fn listen_protocol(&self) -> SubstreamProtocol<Self::InboundProtocol> {
        SubstreamProtocol::new(ReadyUpgrade::new(PROTOCOL), ())
    }

    fn poll(
        &mut self,
        _: &mut Context<'_>,
    ) -> Poll<ConnectionHandlerEvent<Self::OutboundProtocol, (), Stream>> {
        match std::mem::replace(&mut self.0, State::HandedOut) {
            State::MustOpen => {
                self.0 = State::Waiting;
                Poll::Ready(ConnectionHandlerEvent::OutboundSubstreamRequest {
                    protocol: self.listen_protocol(),
                })
            }
            State::Opened(stream) => Poll::Ready(ConnectionHandlerEvent::NotifyBehaviour(*stream)),
            unchanged => {
                self.0 = unchanged;
                Poll::Pending
            }
        }
    }

    fn on_behaviour_event(&mut self, event: Infallible) {
        match event {}
    }

    fn on_connection_event(
        &mut self,
        event: ConnectionEvent<Self::InboundProtocol, Self::OutboundProtocol>,
    ) {
        let stream = match event {
            ConnectionEvent::FullyNegotiatedInbound(inbound) => inbound.protocol,
            ConnectionEvent::FullyNegotiatedOutbound(outbound) => outbound.protocol,
            _ => return,
        };
        if matches!(self.0, State::Waiting) {
            self.0 = State::Opened(stream.into());
        }
    }
}
