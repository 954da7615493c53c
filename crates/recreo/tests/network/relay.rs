//! A slow way to the host, since not every kernel can delay packets itself. This program runs it
//! inside the host's namespace.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use crate::namespaces::{Computer, Resident};

pub const OPTION: &str = "--relay";

/// Where the guest calls.
pub const FRONT: &str = "10.9.0.1:4000";

/// Where the host listens.
pub const BACK: &str = "127.0.0.1:4001";

/// In each direction.
const DELAY: Duration = Duration::from_millis(200);

pub fn start_on(computer: &Computer) -> Resident {
    let program = std::env::current_exe().unwrap().to_str().unwrap().to_owned();
    Resident::start(&[computer.entrance(), vec![program, OPTION.to_owned()]].concat()).unwrap()
}

/// Relays until the standard input ends.
pub fn run() -> ! {
    let listener = TcpListener::bind(FRONT).unwrap();
    println!("ready");
    thread::spawn(move || {
        for guest in listener.incoming().flatten() {
            if let Ok(host) = TcpStream::connect(BACK) {
                carry(guest.try_clone().unwrap(), host.try_clone().unwrap());
                carry(host, guest);
            }
        }
    });
    io::copy(&mut io::stdin(), &mut io::sink()).ok();
    std::process::exit(0)
}

fn carry(mut from: TcpStream, mut to: TcpStream) {
    let (send, on_the_way) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = [0; 4096];
        while let Ok(count @ 1..) = from.read(&mut bytes) {
            send.send((Instant::now() + DELAY, bytes[..count].to_vec())).ok();
        }
    });
    thread::spawn(move || {
        to.set_nodelay(true).ok();
        for (due, bytes) in on_the_way {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            to.write_all(&bytes).ok();
        }
        to.shutdown(Shutdown::Both).ok();
    });
}
