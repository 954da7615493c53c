//! Hosts and guests on real sockets, all on loopback.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};

use link::game::{Farewell, Fault, Label, Message, Phrase};
use link::net::{self, Address, Inbox, Line, Obstacle, Place, Signal};
use link::wire::{Channel, Denial, Key, Knock, framed};

use crate::handshake::{code, invitation};

fn host() -> (Inbox, SocketAddr) {
    let listener = net::listen(Some("127.0.0.1:0".parse().unwrap())).unwrap();
    let address = listener.local_addr().unwrap();
    (net::host(Place::Open(listener), invitation(), Label::new("Ana")).0, address)
}

fn call(address: SocketAddr, digits: &str) -> Inbox {
    net::call(address.into(), Key::Code(code(digits)))
}

fn next(inbox: &Inbox) -> Signal {
    inbox.waiter()().unwrap()
}

fn line(inbox: &Inbox) -> Line {
    match next(inbox) {
        Signal::Up(line, _) => line,
        other => panic!("{other:?}"),
    }
}

fn read_frame(stream: &mut TcpStream) -> Vec<u8> {
    let mut length = [0; 2];
    stream.read_exact(&mut length).unwrap();
    let mut frame = vec![0; u16::from_be_bytes(length).into()];
    stream.read_exact(&mut frame).unwrap();
    frame
}

/// A guest that knows the code, and can then send anything.
fn rogue(address: SocketAddr) -> (TcpStream, Channel) {
    let mut stream = TcpStream::connect(address).unwrap();
    let (knock, greeting) = Knock::new(&Key::Code(code("123456")));
    stream.write_all(&framed(&greeting)).unwrap();
    let (proof, frame) = knock.greeted(&read_frame(&mut stream)).unwrap();
    stream.write_all(&framed(&frame)).unwrap();
    let (mut channel, _) = proof.judged(&read_frame(&mut stream)).unwrap();
    stream.write_all(&framed(&channel.sealer.seal(None).unwrap())).unwrap();
    (stream, channel)
}

#[test]
fn stray_and_silent_connections_neither_count_nor_block_the_guest() {
    let (host, address) = host();
    let greeting = framed(&Knock::new(&Key::Code(code("000000"))).1);
    let strays: [&[u8]; 5] = [b"", b"\0", b"GET / HTTP/1.1\r\n\r\n", b"\0\x02hi", &greeting];
    let strays = strays.iter().cycle().take(400).map(|bytes| {
        let mut stray = TcpStream::connect(address).unwrap();
        stray.write_all(bytes).unwrap();
        stray
    });
    let _still_open: Vec<TcpStream> = strays.collect();

    assert!(matches!(next(&call(address, "111111")), Signal::Denied(Denial::Wrong)));
    assert!(matches!(next(&host), Signal::WrongCode { tries_left: 4 }));
    let guest = call(address, "123456");
    line(&guest).send(&Message::Say(Phrase::Hello));
    line(&host);
    assert!(matches!(next(&host), Signal::Message(Message::Say(Phrase::Hello))));
}

#[test]
fn a_host_listens_only_while_it_has_no_guest_and_the_guest_returns_with_no_code() {
    let (host, address) = host();
    let guest = call(address, "123456");
    let Signal::Up(_, secret) = next(&guest) else { panic!("the guest was not let in") };
    line(&host);
    assert!(matches!(next(&call(address, "123456")), Signal::Unreached(Obstacle::Refused)));

    drop(guest);
    assert!(matches!(next(&host), Signal::Down));
    let guest = net::call(address.into(), Key::Secret(secret));
    line(&host).send(&Message::Have(7));
    line(&guest);
    assert!(matches!(next(&guest), Signal::Message(Message::Have(7))));
}

#[test]
fn an_oversized_garbled_or_flooding_message_ends_the_link() {
    let phrase = serde_json::to_vec(&Message::Say(Phrase::Oops)).unwrap();
    let cases: [(&[u8], usize, Fault); 4] = [
        (b"", 0, Fault::Oversized),
        (br#"{"say":"anything I like"}"#, 1, Fault::Garbled),
        (&phrase, 50, Fault::Flood),
        (b"", 5000, Fault::Flood),
    ];
    for (text, times, fault) in cases {
        let (host, address) = host();
        let (mut stream, mut channel) = rogue(address);
        let frames = (0..times).flat_map(|_| framed(&channel.sealer.seal_text(text).unwrap()));
        // The host may hang up before all of it is written.
        stream.write_all(&frames.chain([0xFF, 0xFF]).collect::<Vec<u8>>()).ok();
        let last = std::iter::from_fn(|| host.waiter()()).last();
        assert!(matches!(last, Some(Signal::Broken(found)) if found == fault), "{last:?}");
        let mut heard = std::iter::repeat_with(|| channel.opener.open(&read_frame(&mut stream)));
        assert_eq!(heard.find_map(Result::unwrap), Some(Message::Bye(Farewell::Refused)));
    }
}

#[test]
fn a_guest_that_falls_silent_counts_as_lost() {
    let (host, address) = host();
    let _asleep = rogue(address);
    line(&host);
    assert!(matches!(next(&host), Signal::Down));
}

#[test]
fn an_address_may_lack_its_port_and_a_mistyped_one_is_refused() {
    for (typed, read) in [
        (" 192.168.1.7 ", "192.168.1.7:23264"),
        ("10.0.0.2:4000", "10.0.0.2:4000"),
        ("aula-3.local", "aula-3.local:23264"),
        ("[fd00::2]", "[fd00::2]:23264"),
    ] {
        assert_eq!(Address::parse(typed).unwrap().to_string(), read);
    }
    for typed in ["", "192.168.1", "123456", "1.2.3.4:0", "1.2.3.4:70000", "a b", "http://x"] {
        assert_eq!(Address::parse(typed), None, "{typed}");
    }
}
