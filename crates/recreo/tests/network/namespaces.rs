//! Two network namespaces that are joined to each other and to nothing else.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use crate::desktop::Desktop;

/// A process that ends when it is dropped, or when the test does.
pub struct Resident(Child);

impl Resident {
    /// Runs a program that prints a line when it is ready, and ends with its input.
    pub fn start(words: &[String]) -> Option<Self> {
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut resident = Self(command.spawn().ok()?);
        BufReader::new(resident.0.stdout.take()?).lines().next()?.ok()?;
        Some(resident)
    }
}

impl Drop for Resident {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

fn words(line: &str) -> Vec<String> {
    line.split(' ').map(str::to_owned).collect()
}

/// One namespace, which lasts as long as the process that holds it.
pub struct Computer(Resident);

impl Computer {
    fn new(unshare: Vec<String>) -> Option<Self> {
        let hold = ["sh", "-c", "echo ready; exec cat"].map(str::to_owned);
        Resident::start(&[unshare, hold.into()].concat()).map(Self)
    }

    fn process(&self) -> u32 {
        self.0.0.id()
    }

    /// What goes before a command to run it here.
    pub fn entrance(&self) -> Vec<String> {
        words(&format!("nsenter --target {} --user --net --preserve-credentials", self.process()))
    }

    /// Runs `ip` here.
    pub fn ip(&self, arguments: &str) -> Option<()> {
        let line = [self.entrance(), words(&format!("ip {arguments}"))].concat();
        Command::new(&line[0]).args(&line[1..]).output().ok()?.status.success().then_some(())
    }

    /// A desktop whose program runs here.
    pub fn desktop(&self) -> Desktop {
        let mut desktop = Desktop::new(1024, 768);
        desktop.run_under(self.entrance());
        desktop
    }

    /// How many sockets listen here, for connections or for datagrams.
    pub fn listeners(&self) -> usize {
        const LISTENING: &str = "0A";
        let rows = |table: &str| {
            let path = format!("/proc/{}/net/{table}", self.process());
            std::fs::read_to_string(path).unwrap_or_default()
        };
        let listens = |row: &&str| row.split_whitespace().nth(3) == Some(LISTENING);
        let streams = ["tcp", "tcp6"].map(|table| rows(table).lines().filter(listens).count());
        let datagrams = ["udp", "udp6"].map(|table| rows(table).lines().skip(1).count());
        streams.iter().chain(&datagrams).sum()
    }
}

/// The host's computer at 10.9.0.1 and the guest's at 10.9.0.2. Each calls its interface `cable`.
pub struct Network {
    pub host: Computer,
    pub guest: Computer,
}

impl Network {
    /// It needs no privilege where users may make namespaces of their own.
    pub fn new() -> Option<Self> {
        let host = Computer::new(words("unshare --map-root-user --net"))?;
        let guest = Computer::new([host.entrance(), words("unshare --net")].concat())?;
        host.ip(&format!(
            "link add name cable type veth peer name cable netns {}",
            guest.process()
        ))?;
        for (computer, address) in [(&host, "10.9.0.1/24"), (&guest, "10.9.0.2/24")] {
            computer.ip(&format!("address add {address} dev cable"))?;
            computer.ip("link set dev lo up")?;
            computer.ip("link set dev cable up")?;
        }
        Some(Self { host, guest })
    }
}
