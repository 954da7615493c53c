//! Where a host listens, and what a guest types to reach it.

use std::fmt;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, ToSocketAddrs};

use if_addrs::IfAddr;
use serde::{Deserialize, Serialize};

/// The port that a host takes if it is free, so that one rule in a firewall serves every game.
pub const USUAL_PORT: u16 = 23264;

/// No name of a computer is longer.
const MOST_NAME_BYTES: usize = 253;

/// A computer's address or name, with a port.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Address(String);

impl Address {
    /// The address that was typed. Without a port it has the usual one.
    pub fn parse(typed: &str) -> Option<Self> {
        let typed = typed.trim();
        if let Ok(whole) = typed.parse::<SocketAddr>() {
            return (whole.port() != 0).then(|| whole.into());
        }
        if let Ok(ip) = typed.trim_matches(['[', ']']).parse() {
            return Some(SocketAddr::new(ip, USUAL_PORT).into());
        }
        let (name, port) = match typed.rsplit_once(':') {
            Some((name, port)) => (name, port.parse().ok().filter(|&port| port != 0)?),
            None => (typed, USUAL_PORT),
        };
        let fits = |byte: u8| byte.is_ascii_alphanumeric() || b".-_".contains(&byte);
        // Digits alone are a mistyped address, which the system would read as some other one.
        let is_name = name.len() <= MOST_NAME_BYTES
            && name.bytes().all(fits)
            && name.bytes().any(|byte| byte.is_ascii_alphabetic());
        is_name.then(|| Self(format!("{name}:{port}")))
    }

    /// Where it leads. For a name this waits for the network.
    pub(super) fn resolve(&self) -> io::Result<Vec<SocketAddr>> {
        self.0.to_socket_addrs().map(Iterator::collect)
    }
}

impl From<SocketAddr> for Address {
    fn from(address: SocketAddr) -> Self {
        Self(address.to_string())
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// Listens at an address. With none, on every network at the usual port, or at any if it is taken.
pub fn listen(address: Option<SocketAddr>) -> io::Result<TcpListener> {
    let everywhere = [USUAL_PORT, 0].map(|port| SocketAddr::from((Ipv4Addr::UNSPECIFIED, port)));
    match address {
        Some(address) => TcpListener::bind(address),
        None => TcpListener::bind(&everywhere[..]),
    }
}

/// What a guest can type to reach a host that listens at an address, the likeliest first. With no
/// network at all, that is the way from this same computer.
pub fn ways_to(listening: SocketAddr) -> Vec<SocketAddr> {
    if !listening.ip().is_unspecified() {
        return vec![listening];
    }
    let mut own: Vec<Ipv4Addr> = own_networks().iter().map(|network| network.ip).collect();
    // Homes and schools use 192.168 and 10 far more than the containers and tunnels beside them.
    own.sort_by_key(|ip| [192, 10].iter().position(|&first| first == ip.octets()[0]).unwrap_or(2));
    if own.is_empty() {
        own.push(Ipv4Addr::LOCALHOST);
    }
    own.into_iter().map(|ip| SocketAddr::new(IpAddr::V4(ip), listening.port())).collect()
}

/// Whether an address is on a network that this computer is on itself.
pub(super) fn is_on_own_network(ip: Ipv4Addr) -> bool {
    own_networks().iter().any(|own| own.ip & own.netmask == ip & own.netmask)
}

fn own_networks() -> Vec<if_addrs::Ifv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let networks = interfaces.filter_map(|interface| match interface.addr {
        IfAddr::V4(network) if !network.is_loopback() => Some(network),
        _ => None,
    });
    networks.collect()
}
