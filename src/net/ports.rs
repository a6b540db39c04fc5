//! Choosing the port to listen on. A fixed one lets a firewall's rule last, and lets the others
//! find us again where we were.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr, TcpListener, UdpSocket},
    ops::RangeInclusive,
};

use socket2::{Domain, Socket, Type};

use super::NetError;

/// Further copies on one computer take the next.
pub const USUAL_PORTS: RangeInclusive<u16> = 27533..=27540;
/// UDP, shared by all copies.
pub const BROADCAST_PORT: u16 = 27532;
const ANY_PORT: u16 = 0;

/// A TCP port that no other copy will take.
///
/// libp2p shares a port with whoever listens there, and each would get half the calls. So the UDP
/// port of the same number serves as a lock. Our announcements go out from it too.
pub struct Claim {
    pub port: u16,
    pub socket: UdpSocket,
}

impl Claim {
    /// None takes a usual port, or any free one if those are taken.
    pub fn new(chosen: Option<u16>) -> Result<Self, NetError> {
        if chosen.is_none()
            && let Some(claim) = USUAL_PORTS.into_iter().find_map(|port| Self::of(port).ok())
        {
            return Ok(claim);
        }
        let port = chosen.unwrap_or(ANY_PORT);
        // Another program may have the UDP port, which is no reason to refuse the TCP one.
        let claim = Self::of(port).or_else(|_| {
            let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, ANY_PORT))?;
            Ok(Self { port: free_tcp_port(port)?, socket })
        });
        claim.map_err(|source| NetError::Port { port, source })
    }

    fn of(port: u16) -> io::Result<Self> {
        let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, port))?;
        Ok(Self { port: free_tcp_port(socket.local_addr()?.port())?, socket })
    }
}

fn free_tcp_port(port: u16) -> io::Result<u16> {
    Ok(TcpListener::bind((Ipv4Addr::UNSPECIFIED, port))?.local_addr()?.port())
}

/// A UDP socket on a port that other programs can listen on too.
pub fn shared_socket(port: u16) -> io::Result<tokio::net::UdpSocket> {
    let socket = Socket::new(Domain::IPV4, Type::DGRAM, None)?;
    socket.set_reuse_address(true)?;
    #[cfg(unix)]
    socket.set_reuse_port(true)?;
    socket.bind(&SocketAddr::from((Ipv4Addr::UNSPECIFIED, port)).into())?;
    socket.set_nonblocking(true)?;
    tokio::net::UdpSocket::from_std(socket.into())
}
