//! This computer's places on its networks, and which addresses are local to them.

use std::net::{Ipv4Addr, UdpSocket};

use if_addrs::IfAddr;

/// Reserved for documentation, so only a default route leads there.
const FAR_AWAY: (Ipv4Addr, u16) = (Ipv4Addr::new(192, 0, 2, 1), 9);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Interface {
    pub name: String,
    pub ip: Ipv4Addr,
    pub netmask: Ipv4Addr,
}

impl Interface {
    fn contains(&self, ip: Ipv4Addr) -> bool {
        ip & self.netmask == self.ip & self.netmask
    }

    /// A point-to-point link has none.
    pub fn broadcast(&self) -> Option<Ipv4Addr> {
        (self.netmask.to_bits().count_zeros() > 1).then(|| self.ip | !self.netmask)
    }
}

/// Those that are up, without loopback.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Interfaces {
    /// The default route's first.
    pub ipv4: Vec<Interface>,
    pub has_ipv6: bool,
}

impl Interfaces {
    pub fn read() -> Self {
        let mut found = Self::default();
        let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        for interface in all.filter(|interface| interface.is_oper_up() && !interface.is_loopback())
        {
            match interface.addr {
                IfAddr::V4(address) => found.ipv4.push(Interface {
                    name: interface.name,
                    ip: address.ip,
                    netmask: address.netmask,
                }),
                // Every interface has a link-local one, even with no network behind it.
                IfAddr::V6(address) => found.has_ipv6 |= !address.is_link_local(),
            }
        }
        // A computer gives itself such an address on a cable with no router, but also on an idle adapter.
        found.ipv4.sort_by_key(|interface| interface.ip.is_link_local());
        // Connecting a UDP socket sends nothing. It only looks up the route.
        let routed = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))
            .and_then(|socket| socket.connect(FAR_AWAY).and_then(|()| socket.local_addr()));
        if let Ok(routed) = routed {
            found.ipv4.sort_by_key(|interface| interface.ip != routed.ip());
        }
        found
    }

    pub fn is_own(&self, ip: Ipv4Addr) -> bool {
        ip.is_loopback() || self.ipv4.iter().any(|interface| interface.ip == ip)
    }

    /// A private address, one of a mesh VPN, or one in a subnet of ours: a campus may hand out public ones.
    pub fn is_local(&self, ip: Ipv4Addr) -> bool {
        let is_near = self.ipv4.iter().any(|interface| interface.contains(ip));
        let is_broadcast = self.ipv4.iter().any(|interface| interface.broadcast() == Some(ip));
        (ip.is_private() || is_shared(ip) || ip.is_loopback() || is_near) && !is_broadcast
    }

    pub fn share_a_subnet(&self, one: Ipv4Addr, other: Ipv4Addr) -> bool {
        self.ipv4.iter().any(|interface| interface.contains(one) && interface.contains(other))
    }
}

/// In 100.64.0.0/10, which is not routed on the internet. Mesh VPNs take their addresses from there.
fn is_shared(ip: Ipv4Addr) -> bool {
    matches!(ip.octets(), [100, 64..128, ..])
}
