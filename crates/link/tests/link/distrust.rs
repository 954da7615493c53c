//! What each end does with a message that no honest program would send.

use link::game::Role::{Guest, Host};
use link::game::{Act, Entry, Fault, Label, Message, Request, Role, Session, Terms};

use crate::pair::{NO_TIME, Pair, step, terms};

fn assert_refused(session: &Session, message: Message, fault: Fault) {
    let mut after = session.clone();
    assert_eq!(after.receive(message.clone(), NO_TIME), Err(fault), "{message:?}");
    assert_eq!((after.ledger(), after.series()), (session.ledger(), session.series()));
}

fn entry(at: usize, by: Role, act: Act) -> Message {
    Message::Entry { at, entry: Entry { by, act, ms: 0 } }
}

#[test]
fn a_host_refuses_what_is_illegal_repeated_or_late_and_keeps_its_game() {
    let pair = Pair::after("11-15 24-20 8-11");
    let propose = |at, act| Message::Propose { at, act };
    let hello = Session::first_hello(Label::new("Eva"));
    for (message, fault) in [
        (propose(3, step("22-13")), Fault::Illegal),
        (propose(3, step("9-13")), Fault::Illegal),
        (propose(3, step("")), Fault::Illegal),
        (propose(3, Act::Huff(15)), Fault::Illegal),
        (propose(3, Act::Huff(200)), Fault::Illegal),
        (propose(3, Act::Accept), Fault::Illegal),
        (propose(3, Act::Ask(Request::Rematch)), Fault::Illegal),
        (propose(1, step("24-20")), Fault::Misplaced),
        (propose(usize::MAX, step("22-17")), Fault::Misplaced),
        (Message::Have(3), Fault::Repeated),
        (Message::Have(4), Fault::Misplaced),
        (hello, Fault::Repeated),
        (entry(3, Host, Act::Resign), Fault::Misplaced),
    ] {
        assert_refused(pair.end(Host), message, fault);
    }
    let mut host = pair.end(Host).clone();
    host.receive(propose(3, step("22-17")), NO_TIME).unwrap();
    assert_refused(&host, propose(3, step("22-17")), Fault::Repeated);
    host.receive(Message::Have(4), NO_TIME).unwrap();
    assert_refused(&host, propose(4, step("9-13")), Fault::Illegal);
}

#[test]
fn a_guest_checks_the_host_too() {
    let pair = Pair::after("11-15 24-20");
    for (message, fault) in [
        (entry(2, Host, step("15-22")), Fault::Illegal),
        (entry(2, Guest, Act::Resign), Fault::Illegal),
        (entry(2, Host, Act::Accept), Fault::Illegal),
        (entry(0, Host, step("11-15")), Fault::Repeated),
        (entry(3, Host, step("8-11")), Fault::Misplaced),
        (Message::Welcome { terms: terms(), count: 2 }, Fault::Repeated),
        (Message::Have(2), Fault::Misplaced),
    ] {
        assert_refused(pair.end(Guest), message, fault);
    }
}

#[test]
fn neither_can_come_back_with_another_game() {
    let mut pair = Pair::after("11-15 24-20");
    pair.cut();
    let other_rule = Terms { huffing: false, ..terms() };
    for (terms, count) in [(terms(), 1), (other_rule, 2)] {
        assert_refused(pair.end(Guest), Message::Welcome { terms, count }, Fault::Diverged);
    }
    let hello = Message::Hello { name: Label::new("Luis"), known: 3 };
    assert_refused(pair.end(Host), hello, Fault::Diverged);
    let begun = Message::Welcome { terms: terms(), count: 2 };
    assert_eq!(Session::join(Label::new("Eva"), begun).err(), Some(Fault::Misplaced));
}

#[test]
fn a_name_is_one_short_line() {
    let read = |name: &str| serde_json::from_value::<Label>(name.into()).unwrap();
    assert_eq!(read(" <b>Ana</b>\n\0\t María ").as_str(), "<b>Ana</b> María");
    assert_eq!(read(&"ñ".repeat(500)).as_str(), format!("{}…", "ñ".repeat(59)));
}
