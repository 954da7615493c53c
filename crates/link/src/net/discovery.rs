//! How hosts are found on the local network, by multicast DNS.

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr};
use std::thread;
use std::time::Duration;

use mdns_sd::{IfKind, Receiver, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};

use super::address::{Address, is_on_own_network};
use super::inbox::{Inbox, Signal};
use crate::game::Label;

const SERVICE: &str = "_recreo-damas._tcp.local.";

/// The property that has the host's name. A host that only awaits a return has none.
const NAME: &str = "name";

/// No classroom has more hosts than this. Any others are ignored.
const MOST_HOSTS: usize = 100;

/// How often a lookout passes on what it has seen.
const GLANCE: Duration = Duration::from_millis(200);

/// An invitation on the local network. Anyone can claim any name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Nearby {
    /// The host's name.
    pub name: Label,
    /// Where it listens.
    pub address: Address,
}

/// Looks for invitations, and signals the whole list whenever it changes.
pub fn look_around() -> Inbox {
    let (post, inbox) = Inbox::new();
    thread::spawn(move || {
        let Some(mut lookout) = Lookout::new() else { return };
        let mut told = Vec::new();
        while post.is_wanted() {
            let seen = lookout.invitations();
            if seen != told {
                post.send(Signal::Nearby(seen.clone()));
                told = seen;
            }
            thread::sleep(GLANCE);
        }
    });
    inbox
}

/// The thread that speaks multicast DNS, which ends when this is dropped.
struct Daemon(ServiceDaemon);

impl Daemon {
    /// One that speaks only on these interfaces.
    fn on(interfaces: IfKind) -> Option<Self> {
        let daemon = Self(ServiceDaemon::new().ok()?);
        daemon.0.disable_interface(IfKind::All).ok()?;
        daemon.0.enable_interface(interfaces).ok()?;
        daemon.0.disable_interface(IfKind::LoopbackV4).ok()?;
        Some(daemon)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        self.0.shutdown().ok();
    }
}

/// A host's word that it is there, which is withdrawn when this is dropped.
pub(super) struct Announcement {
    daemon: Daemon,
    full_name: String,
}

impl Announcement {
    /// Announces a host on the networks where it listens, if other computers can be on them.
    pub fn new(listening: SocketAddr, name: Option<&Label>) -> Option<Self> {
        let interfaces = match listening.ip() {
            ip if ip.is_unspecified() => IfKind::IPv4,
            ip @ IpAddr::V4(_) if !ip.is_loopback() => IfKind::Addr(ip),
            _ => return None,
        };
        // Neither name says anything of the computer or its user.
        let instance = format!("recreo-{:016x}", getrandom::u64().ok()?);
        let computer = format!("{instance}.local.");
        let properties: Vec<_> = name.map(|name| (NAME, name.as_str())).into_iter().collect();
        let service =
            ServiceInfo::new(SERVICE, &instance, &computer, (), listening.port(), &properties[..]);
        let service = service.ok()?.enable_addr_auto();
        let full_name = service.get_fullname().to_owned();
        let daemon = Daemon::on(interfaces)?;
        daemon.0.register(service).ok()?;
        Some(Self { daemon, full_name })
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        self.daemon.0.unregister(&self.full_name).ok();
    }
}

/// What is known of the hosts nearby.
pub(super) struct Lookout {
    _daemon: Daemon,
    events: Receiver<ServiceEvent>,
    hosts: BTreeMap<String, (Option<Label>, Address)>,
}

impl Lookout {
    pub fn new() -> Option<Self> {
        let daemon = Daemon::on(IfKind::IPv4)?;
        let events = daemon.0.browse(SERVICE).ok()?;
        Some(Self { _daemon: daemon, events, hosts: BTreeMap::new() })
    }

    /// Where there are hosts that take no code.
    pub fn awaiting_a_return(&mut self) -> Vec<Address> {
        self.catch_up();
        let unnamed = self.hosts.values().filter(|(name, _)| name.is_none());
        unnamed.map(|(_, address)| address.clone()).collect()
    }

    fn invitations(&mut self) -> Vec<Nearby> {
        self.catch_up();
        let named = self.hosts.values().cloned();
        let mut invitations: Vec<_> =
            named.filter_map(|(name, address)| Some(Nearby { name: name?, address })).collect();
        invitations.sort();
        invitations.dedup();
        invitations
    }

    fn catch_up(&mut self) {
        for event in self.events.try_iter() {
            match event {
                ServiceEvent::ServiceResolved(service) if self.hosts.len() < MOST_HOSTS => {
                    let name = service.get_property_val_str(NAME).map(Label::new);
                    if let Some(address) = address_of(&service) {
                        self.hosts.insert(service.fullname, (name, address));
                    }
                }
                ServiceEvent::ServiceRemoved(_, full_name) => drop(self.hosts.remove(&full_name)),
                _ => {}
            }
        }
    }
}

/// An announcement could name any address. Only a typed one may lead out of the local network.
fn address_of(service: &ResolvedService) -> Option<Address> {
    let near = service.get_addresses_v4().into_iter().filter(|&ip| is_on_own_network(ip));
    near.min().map(|ip| SocketAddr::from((ip, service.get_port())).into())
}
