//! `--host` and `--join`: an invitation that the command line makes or joins.

use std::io::{self, Write};
use std::net::SocketAddr;

use clap::{Arg, ArgMatches};
use link::net::{self, Address};
use link::wire::Code;
use messages::{Catalog, Text, text};
use screens::damas::{LobbyEvent, link_words};

/// What the command line asks of another computer.
pub enum Meeting {
    /// To invite it, listening here or in the usual place.
    Host(Option<SocketAddr>),
    /// To join its invitation.
    Join(Address, Code),
}

/// The two options.
pub fn options(catalog: &Catalog) -> [Arg; 2] {
    let address = catalog.say(&text!("cli-address-name"));
    let host = Arg::new("host")
        .long("host")
        .num_args(0..=1)
        .value_name(address.clone())
        .conflicts_with_all(["file", "join"])
        .help(catalog.say(&text!("cli-host")));
    let join = Arg::new("join")
        .long("join")
        .num_args(2)
        .value_names([address, catalog.say(&text!("cli-code-name"))])
        .conflicts_with("file")
        .help(catalog.say(&text!("cli-join")));
    [host, join]
}

impl Meeting {
    /// What the options ask for, if either is given, or what is wrong with them.
    pub fn of(matches: &ArgMatches) -> Result<Option<Self>, Text> {
        if matches.contains_id("host") {
            let read = |typed: &String| {
                let address = typed.replacen("localhost", "127.0.0.1", 1).parse();
                address.map_err(|_| text!("cli-host-bad", address = typed.as_str()))
            };
            return Ok(Some(Self::Host(matches.get_one("host").map(read).transpose()?)));
        }
        let typed: Vec<&String> = matches.get_many("join").into_iter().flatten().collect();
        let [address, code] = typed[..] else { return Ok(None) };
        let address = Address::parse(address).ok_or(text!("join-bad-address"))?;
        Ok(Some(Self::Join(address, Code::parse(code).ok_or(text!("join-bad-code"))?)))
    }

    /// The event that opens it. A host begins to listen, and prints its address and its code.
    pub fn begin(self) -> Result<LobbyEvent, Text> {
        match self {
            Self::Host(address) => host(address).map_err(|error| link_words::cannot_listen(&error)),
            Self::Join(address, code) => Ok(LobbyEvent::Call(address, code)),
        }
    }
}

fn host(address: Option<SocketAddr>) -> io::Result<LobbyEvent> {
    let listener = net::listen(address)?;
    let code = Code::random()?;
    if let Some(way) = net::ways_to(listener.local_addr()?).first() {
        // With nobody to read it, the window still shows both.
        writeln!(io::stdout(), "{way}\t{code}").ok();
    }
    Ok(LobbyEvent::Host(listener, code))
}
