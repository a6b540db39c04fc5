//! Finding out why nobody is found, by listening in on mDNS for a moment.

use std::{
    net::{Ipv4Addr, SocketAddr},
    time::Duration,
};

use libp2p::PeerId;
use socket2::SockRef;
use tokio::time;

use super::{interfaces::Interfaces, ports};

const GROUP: Ipv4Addr = Ipv4Addr::new(224, 0, 0, 251);
const PORT: u16 = 5353;
const LISTEN_FOR: Duration = Duration::from_secs(3);
/// A DNS header that answers nothing, so that no program reacts to it.
const PROBE: [u8; 12] = [0, 0, 0x84, 0, 0, 0, 0, 0, 0, 0, 0, 0];

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Survey {
    pub interfaces: Interfaces,
    pub discovery: Discovery,
    /// Another computer that uses our identity. Two such never see each other.
    pub twin: Option<Ipv4Addr>,
    /// Other copies of this program.
    pub players: usize,
    /// Those of them that are heard, but with whom no connection comes about.
    pub unreachable: Vec<Ipv4Addr>,
}

/// How well mDNS works here.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Discovery {
    Working,
    /// Another program keeps the port to itself.
    PortTaken,
    /// Not even our own packets arrive.
    #[default]
    Blocked,
}

/// Leaves the counts of players to the node.
pub async fn listen(own: PeerId) -> Survey {
    let mut survey = Survey { interfaces: Interfaces::read(), ..Survey::default() };
    let Ok(socket) = ports::shared_socket(PORT) else {
        return Survey { discovery: Discovery::PortTaken, ..survey };
    };
    // With no time to live the probe stays on this computer, and passes only its firewall.
    _ = socket.set_multicast_ttl_v4(0);
    for interface in &survey.interfaces.ipv4 {
        // A VPN may have no multicast, which is no fault of the other interfaces.
        _ = socket.join_multicast_v4(GROUP, interface.ip);
        _ = SockRef::from(&socket).set_multicast_if_v4(&interface.ip);
        _ = socket.send_to(&PROBE, (GROUP, PORT)).await;
    }
    let (own, mut packet) = (own.to_base58(), [0; 9000]);
    let listening = async {
        loop {
            let Ok((length, SocketAddr::V4(from))) = socket.recv_from(&mut packet).await else {
                continue;
            };
            survey.discovery = Discovery::Working;
            let names_us = packet[..length].windows(own.len()).any(|text| text == own.as_bytes());
            if names_us && !survey.interfaces.is_own(*from.ip()) {
                survey.twin = Some(*from.ip());
            }
        }
    };
    _ = time::timeout(LISTEN_FOR, listening).await;
    survey
}
