//! Finding out why nobody is found, by listening in on mDNS for a moment. The node's own questions
//! and answers go out all the while, and on a sound computer they are heard here too.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    time::Duration,
};

use libp2p::PeerId;
use socket2::{Domain, Socket, Type};
use tokio::{net::UdpSocket, time};

const GROUP: Ipv4Addr = Ipv4Addr::new(224, 0, 0, 251);
const PORT: u16 = 5353;
const LISTEN_FOR: Duration = Duration::from_secs(3);

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Survey {
    /// With their names, and without loopback.
    pub interfaces: Vec<(String, Ipv4Addr)>,
    pub discovery: Discovery,
    /// Another computer that uses our identity. Two such never see each other.
    pub twin: Option<IpAddr>,
    pub connected: usize,
    /// Discovered, but no connection comes about.
    pub unreachable: usize,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Discovery {
    Working,
    /// Another program keeps the port to itself.
    PortTaken,
    /// Not even our own packets arrive.
    #[default]
    Blocked,
}

/// Leaves the counts of peers to the node.
pub async fn listen(own: PeerId) -> Survey {
    let interfaces =
        if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter_map(|interface| {
            match interface.ip() {
                IpAddr::V4(ip) if !ip.is_loopback() && interface.is_oper_up() => {
                    Some((interface.name, ip))
                }
                _ => None,
            }
        });
    let mut survey = Survey { interfaces: interfaces.collect(), ..Survey::default() };
    let Ok(socket) = open(&survey.interfaces) else {
        return Survey { discovery: Discovery::PortTaken, ..survey };
    };
    let (own, mut packet) = (own.to_base58(), [0; 9000]);
    let listening = async {
        while let Ok((length, from)) = socket.recv_from(&mut packet).await {
            survey.discovery = Discovery::Working;
            let is_ours =
                from.ip().is_loopback() || survey.interfaces.iter().any(|(_, ip)| from.ip() == *ip);
            if !is_ours && packet[..length].windows(own.len()).any(|text| text == own.as_bytes()) {
                survey.twin = Some(from.ip());
            }
        }
    };
    _ = time::timeout(LISTEN_FOR, listening).await;
    survey
}

/// Shared in the same way as libp2p shares it.
fn open(interfaces: &[(String, Ipv4Addr)]) -> io::Result<UdpSocket> {
    let socket = Socket::new(Domain::IPV4, Type::DGRAM, None)?;
    socket.set_reuse_address(true)?;
    #[cfg(unix)]
    socket.set_reuse_port(true)?;
    socket.bind(&SocketAddr::from((Ipv4Addr::UNSPECIFIED, PORT)).into())?;
    // A VPN may have no multicast, which is no fault of the other interfaces.
    interfaces.iter().for_each(|(_, ip)| _ = socket.join_multicast_v4(&GROUP, ip));
    socket.set_nonblocking(true)?;
    UdpSocket::from_std(socket.into())
}
