//! Codes, versions and the encrypted channel, with no sockets.

use std::time::Duration;

use link::game::{Fault, Label, Message, Terms};
use link::wire::{
    Admission, Allowance, Channel, Code, Denial, Frames, Key, Knock, Mismatch, Secret, VERSION,
    Verdict, framed,
};

use crate::pair::terms;

pub fn code(digits: &str) -> Code {
    Code::parse(digits).unwrap()
}

pub fn invitation() -> Admission {
    Admission::new(Some(code("123456")), Vec::new())
}

fn shake(admission: &mut Admission, key: &Key) -> (Verdict, Result<(Channel, Secret), Denial>) {
    let (knock, greeting) = Knock::new(key);
    let (answer, challenge) = admission.greet(&greeting);
    let (proof, frame) = match knock.greeted(&answer.unwrap()) {
        Ok(proving) => proving,
        Err(denial) => return (Verdict::Unknown, Err(denial)),
    };
    let (answer, verdict) = admission.judge(challenge.unwrap(), &frame);
    (verdict, proof.judged(&answer))
}

fn channels() -> (Channel, Channel) {
    let (Verdict::Admitted(host, _), Ok((guest, _))) =
        shake(&mut invitation(), &Key::Code(code("12 34-56")))
    else {
        panic!("the right code was refused");
    };
    (host, guest)
}

#[test]
fn a_code_is_six_digits_however_they_are_spaced() {
    let random = Code::random().unwrap();
    assert_eq!(Code::parse(&random.in_pairs()), Some(random));
    assert_eq!(code("007 123").in_pairs(), "00 71 23");
    for wrong in ["", "12345", "1234567", "12345a", "１２３４５６"] {
        assert_eq!(Code::parse(wrong), None);
    }
}

#[test]
fn the_channel_hides_messages_and_refuses_any_that_is_changed_or_repeated() {
    let (mut host, mut guest) = channels();
    let hello = Message::Hello { name: Label::new("Luis"), known: 0 };
    let frame = guest.sealer.seal(Some(&hello)).unwrap();
    assert!(!frame.windows(4).any(|bytes| bytes == b"Luis"));
    let mut changed = frame.clone();
    changed[3] ^= 1;
    assert_eq!(host.opener.open(&changed), Err(Fault::Garbled));
    assert_eq!(host.opener.open(&frame), Ok(Some(hello)));
    assert_eq!(host.opener.open(&frame), Err(Fault::Garbled));
}

#[test]
fn the_longest_message_fits_a_frame() {
    let long = Label::new(&"😀".repeat(100));
    let terms = Terms { host: long.clone(), tournament: Some(long), ..terms() };
    assert!(channels().0.sealer.seal(Some(&Message::Welcome { terms, count: usize::MAX })).is_ok());
}

#[test]
fn five_wrong_codes_end_an_invitation_even_for_a_handshake_under_way() {
    let mut admission = invitation();
    let (early, greeting) = Knock::new(&Key::Code(code("123456")));
    let (answer, challenge) = admission.greet(&greeting);
    for left in (0..5).rev() {
        let (verdict, denial) = shake(&mut admission, &Key::Code(code("123457")));
        assert!(matches!(verdict, Verdict::WrongCode { tries_left } if tries_left == left));
        assert_eq!(denial.err(), Some(if left == 0 { Denial::Closed } else { Denial::Wrong }));
    }
    assert_eq!(shake(&mut admission, &Key::Code(code("123456"))).1.err(), Some(Denial::Closed));
    let (proof, frame) = early.greeted(&answer.unwrap()).unwrap();
    let (answer, _) = admission.judge(challenge.unwrap(), &frame);
    assert_eq!(proof.judged(&answer).err(), Some(Denial::Closed));
}

#[test]
fn a_guest_returns_with_its_secret_and_another_games_secret_is_no_wrong_code() {
    let secret = || shake(&mut invitation(), &Key::Code(code("123456"))).1.unwrap().1;
    let (own, foreign) = (secret(), secret());
    let mut admission = Admission::new(Some(code("123456")), vec![own.clone()]);
    assert!(shake(&mut admission, &Key::Secret(own)).1.is_ok());
    for _ in 0..10 {
        let (verdict, denial) = shake(&mut admission, &Key::Secret(foreign.clone()));
        assert!(matches!(verdict, Verdict::Unknown) && denial.is_err());
    }
    assert!(admission.takes_codes());
}

#[test]
fn a_host_that_lacks_the_code_cannot_pass_for_one_that_has_it() {
    let (knock, greeting) = Knock::new(&Key::Code(code("654321")));
    let (proof, _) = knock.greeted(&invitation().greet(&greeting).0.unwrap()).unwrap();
    assert_eq!(proof.judged(&[0; 49]).err(), Some(Denial::Stray));
}

#[test]
fn a_mismatch_of_versions_says_which_side_should_update() {
    for (version, mismatch) in
        [(VERSION + 1, Mismatch::UpdateHere), (VERSION - 1, Mismatch::UpdateThere)]
    {
        let greeting = [b"RECREO-DAMAS", &version.to_be_bytes()[..], b"anything"].concat();
        let (answer, challenge) = invitation().greet(&greeting);
        assert_eq!(answer.unwrap(), b"RECREO-DAMAS\0\x01");
        assert_eq!(challenge.err(), Some(Denial::Mismatch(mismatch)));
        let (knock, _) = Knock::new(&Key::Code(code("123456")));
        assert_eq!(knock.greeted(&greeting).err(), Some(Denial::Mismatch(mismatch)));
    }
}

#[test]
fn frames_are_whole_however_the_bytes_come_and_a_long_one_is_refused_by_its_length() {
    let mut frames = Frames::default();
    let mut taken = Vec::new();
    for byte in [framed(b"one"), framed(b""), framed(&[7; 1024])].concat() {
        frames.extend(&[byte]);
        taken.extend(frames.take().unwrap());
    }
    assert_eq!(taken, [b"one".to_vec(), Vec::new(), vec![7; 1024]]);
    frames.extend(&1025u16.to_be_bytes());
    assert_eq!(frames.take(), Err(Fault::Oversized));
}

#[test]
fn no_player_can_say_phrases_fast_enough_to_be_taken_for_a_flood() {
    let (mut said, mut heard) = (Allowance::PHRASES_SAID, Allowance::PHRASES_HEARD);
    let clicks = (0..600).map(|click| Duration::from_millis(100 * click));
    let sent: Vec<Duration> = clicks.filter(|&now| said.admits(now)).collect();
    assert_eq!(sent.len(), 22);
    // Even if the network holds them up, and they come together.
    assert!(sent.iter().all(|now| heard.admits(Duration::from_secs(now.as_secs() / 6 * 6))));
}
