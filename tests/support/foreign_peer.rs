//! A libp2p program that is not ours, as a role of a [bare peer](super::bare_peer). It can also
//! speak our frames, and send our mDNS record. Those are spelled out here, since they must never change.

use std::{net::SocketAddr, time::Duration};

use futures::{AsyncWriteExt, StreamExt};
use libp2p::{
    SwarmBuilder,
    core::transport::ListenerId,
    mdns, noise,
    swarm::{FromSwarm, NetworkBehaviour, NewListenAddr, SwarmEvent, behaviour::toggle::Toggle},
    tcp, yamux,
};
use tafelrunde::internals::{Streams, encode};

const PORT: u16 = 4001;

#[derive(NetworkBehaviour)]
struct Behaviour {
    mdns: mdns::tokio::Behaviour,
    streams: Toggle<Streams>,
}

pub fn contact_card(peers: &[([u8; 32], SocketAddr)]) -> (u8, Vec<u8>) {
    let peers = peers.iter().map(|&(key, address)| (serde_bytes::ByteArray::new(key), address));
    (1, encode(&(PORT, Vec::from_iter(peers))))
}

/// It is the herald of table 7, keeps no list, and wants no link for itself.
pub fn greeting() -> (u8, Vec<u8>) {
    (2, encode(&((Some(7u32), true, false), false, false)))
}

/// Prints a `called` event for each call that it gets, and a `heard` event for each program that mDNS
/// finds. It calls nobody. With `frames`, it sends
/// those twice a second on every link.
pub fn run(frames: Option<Vec<(u8, Vec<u8>)>>) {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let listening = async {
        let config = mdns::Config { query_interval: Duration::from_secs(1), ..Default::default() };
        let mut swarm = SwarmBuilder::with_new_identity()
            .with_tokio()
            .with_tcp(tcp::Config::default(), noise::Config::new, yamux::Config::default)
            .unwrap()
            .with_behaviour(|key| Behaviour {
                mdns: mdns::tokio::Behaviour::new(config, key.public().to_peer_id()).unwrap(),
                streams: frames.is_some().then(Streams::default).into(),
            })
            .unwrap()
            .build();
        swarm.listen_on(format!("/ip4/0.0.0.0/tcp/{PORT}").parse().unwrap()).unwrap();
        if frames.is_some() {
            let addr =
                &format!("/ip4/10.77.0.1/tcp/{PORT}/memory/{}", 7 << 3 | 0b110).parse().unwrap();
            let listening = NewListenAddr { listener_id: ListenerId::next(), addr };
            swarm.behaviour_mut().mdns.on_swarm_event(FromSwarm::NewListenAddr(listening));
        }
        let frames = frames.iter().flatten();
        let bytes: Vec<u8> = frames
            .flat_map(|(kind, body)| {
                [&[*kind][..], &(body.len() as u32).to_le_bytes(), body].concat()
            })
            .collect();
        while let Some(event) = swarm.next().await {
            match event {
                SwarmEvent::IncomingConnection { .. } => println!("\n{{\"event\":\"called\"}}"),
                SwarmEvent::Behaviour(BehaviourEvent::Mdns(mdns::Event::Discovered(found))) => {
                    println!("\n{{\"event\":\"heard\",\"addresses\":{}}}", found.len())
                }
                SwarmEvent::Behaviour(BehaviourEvent::Streams(mut opened)) => {
                    let bytes = bytes.clone();
                    tokio::spawn(async move {
                        while opened.stream.write_all(&bytes).await.is_ok()
                            && opened.stream.flush().await.is_ok()
                        {
                            tokio::time::sleep(Duration::from_millis(500)).await;
                        }
                    });
                }
                _ => {}
            }
        }
    };
    runtime.block_on(async { _ = tokio::time::timeout(Duration::from_secs(120), listening).await });
}
