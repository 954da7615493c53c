//! The input as all that another computer sends: as a stream of frames at each step of the
//! handshake, and as lines that are each sealed and given to a host and to a guest. Nothing gets in
//! without the code, and a message that is refused leaves the game as it was.

#![no_main]

use std::time::Duration;

use link::game::{Act, Label, Message, Role, Session, Terms};
use link::wire::{Admission, Channel, Code, Frames, Key, Knock, Verdict};

fn code() -> Code {
    Code::parse("123456").expect("it has six digits")
}

/// A stranger's frames, as a greeting and then as a proof or a verdict.
fn meet_stranger(bytes: &[u8]) {
    let mut frames = Frames::default();
    frames.extend(bytes);
    let Ok(Some(greeting)) = frames.take() else { return };
    let second = frames.take().ok().flatten().unwrap_or_default();
    let mut admission = Admission::new(Some(code()), Vec::new());
    if let (_, Ok(challenge)) = admission.greet(&greeting) {
        assert!(!matches!(admission.judge(challenge, &second).1, Verdict::Admitted(..)));
    }
    if let Ok((proof, _)) = Knock::new(&Key::Code(code())).0.greeted(&greeting) {
        assert!(proof.judged(&second).is_err());
    }
}

fn channels() -> Option<(Channel, Channel)> {
    let mut admission = Admission::new(Some(code()), Vec::new());
    let (knock, greeting) = Knock::new(&Key::Code(code()));
    let (answer, challenge) = admission.greet(&greeting);
    let (proof, frame) = knock.greeted(&answer?).ok()?;
    let (answer, Verdict::Admitted(host, _)) = admission.judge(challenge.ok()?, &frame) else {
        return None;
    };
    Some((host, proof.judged(&answer).ok()?.0))
}

/// Gives a session a message, and has its own player answer with the first thing that is allowed.
fn hear(session: &mut Session, message: &Message) {
    let before = session.ledger().clone();
    if session.receive(message.clone(), Duration::ZERO).is_err() {
        return assert_eq!(*session.ledger(), before);
    }
    let moves = session.series().game().allowed_moves().into_iter().map(Act::from);
    if let Some(act) =
        [Act::Accept, Act::Pass].into_iter().chain(moves).find(|act| session.allows(act))
    {
        assert!(session.act(act, Duration::ZERO));
    }
    let resumed = Session::resume(session.ledger().clone()).expect("what is stored can be read");
    assert_eq!(resumed.series(), session.series());
    if let Some(name) = session.other_name() {
        assert!(name.as_str().chars().count() <= 60 && !name.as_str().contains(char::is_control));
    }
}

fn meet_player(bytes: &[u8], (receiver, sender): &mut (Channel, Channel)) {
    let name = Label::new("Ana");
    let terms = Terms { host: name.clone(), huffing: true, starts: Role::Guest, tournament: None };
    let mut host = Session::invite(terms);
    host.connect();
    let mut guest: Option<Session> = None;
    for line in bytes.split(|&byte| byte == b'\n') {
        let Ok(frame) = sender.sealer.seal_text(line) else { continue };
        let Ok(Some(message)) = receiver.opener.open(&frame) else { continue };
        hear(&mut host, &message);
        match &mut guest {
            Some(guest) => hear(guest, &message),
            None => guest = Session::join(name.clone(), message).ok(),
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    meet_stranger(bytes);
    meet_player(bytes, &mut channels().expect("the right code gets in"));
});
