//! How two programs prove that they know the same code, and agree on the keys of a channel.
//!
//! SPAKE2 turns the code into a long secret, and Noise turns the secret into a channel. Someone who
//! lacks the code gets one guess for each handshake, and nothing to try others against. Later
//! connections begin from the secret.

use serde::{Deserialize, Serialize};
use snow::HandshakeState;
use spake2::{Ed25519Group, Identity, Password, Spake2};

use super::channel::Channel;
use super::code::Code;
use super::frames::MOST_FRAME_BYTES;
use super::greeting::{Greeting, Mismatch};

const NOISE: &str = "Noise_NNpsk0_25519_ChaChaPoly_SHA256";
const GUEST: &[u8] = b"recreo guest";
const HOST: &[u8] = b"recreo host";

/// So many wrong codes end an invitation.
const MOST_WRONG_CODES: u8 = 5;

/// The first byte of the host's verdict.
const ADMITTED: u8 = 0;
const WRONG: u8 = 1;
const CLOSED: u8 = 2;

/// What two programs share once the code has been proved.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret([u8; 32]);

impl std::fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("Secret")
    }
}

/// What a guest comes with.
#[derive(Clone, Debug)]
pub enum Key {
    /// The code of an invitation.
    Code(Code),
    /// The secret of a game that has begun.
    Secret(Secret),
}

/// Why a guest was not let in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denial {
    /// What answers is not Recreo, or cannot prove that it knows the key.
    Stray,
    /// The two programs speak different versions.
    Mismatch(Mismatch),
    /// The key is not the host's.
    Wrong,
    /// The host takes no more codes.
    Closed,
}

/// A guest that has sent its greeting.
pub struct Knock {
    greeting: Vec<u8>,
    exchange: Exchange,
}

enum Exchange {
    Begun(Box<Spake2<Ed25519Group>>),
    Done(Secret),
}

impl Knock {
    /// Begins a handshake, and gives the frame to send.
    pub fn new(key: &Key) -> (Self, Vec<u8>) {
        let (exchange, share) = match key {
            Key::Code(code) => {
                let password = Password::new(code.as_bytes());
                let (state, share) =
                    Spake2::start_a(&password, &Identity::new(GUEST), &Identity::new(HOST));
                (Exchange::Begun(Box::new(state)), share)
            }
            Key::Secret(secret) => (Exchange::Done(secret.clone()), Vec::new()),
        };
        let greeting = Greeting::write(&share);
        (Self { greeting: greeting.clone(), exchange }, greeting)
    }

    /// Takes the host's greeting, and gives the frame that proves the key.
    pub fn greeted(self, frame: &[u8]) -> Result<(Proof, Vec<u8>), Denial> {
        let share = match Greeting::read(frame) {
            Greeting::Current(share) => share,
            Greeting::Other(mismatch) => return Err(Denial::Mismatch(mismatch)),
            Greeting::Stray => return Err(Denial::Stray),
        };
        let secret = match self.exchange {
            Exchange::Begun(_) if share.is_empty() => return Err(Denial::Closed),
            Exchange::Begun(state) => finish(*state, share).ok_or(Denial::Stray)?,
            Exchange::Done(secret) => secret,
        };
        let greetings = [&self.greeting, frame].concat();
        let mut noise = noise(&secret, &greetings, true).map_err(|_| Denial::Stray)?;
        let proof = write(&mut noise).ok_or(Denial::Stray)?;
        Ok((Proof { noise, secret }, proof))
    }
}

/// A guest that awaits the host's verdict.
pub struct Proof {
    noise: HandshakeState,
    secret: Secret,
}

impl Proof {
    /// Takes the verdict, which also proves the host.
    pub fn judged(mut self, frame: &[u8]) -> Result<(Channel, Secret), Denial> {
        match frame {
            [ADMITTED, answer @ ..] if self.noise.read_message(answer, &mut []).is_ok() => {
                Ok((Channel::new(self.noise).ok_or(Denial::Stray)?, self.secret))
            }
            [WRONG] => Err(Denial::Wrong),
            [CLOSED] => Err(Denial::Closed),
            _ => Err(Denial::Stray),
        }
    }
}

/// Whom a host lets in.
#[derive(Clone, Debug)]
pub struct Admission {
    code: Option<Code>,
    wrong_codes: u8,
    secrets: Vec<Secret>,
}

impl Admission {
    /// Whoever has this code, if there is one, or one of these secrets.
    pub fn new(code: Option<Code>, secrets: Vec<Secret>) -> Self {
        Self { code, wrong_codes: 0, secrets }
    }

    /// Whether a code can still get anyone in.
    pub fn takes_codes(&self) -> bool {
        self.code.is_some()
    }

    /// Takes a guest's greeting. Gives the frame to answer with, unless it is a stray's, and the
    /// challenge or the reason to hang up.
    pub fn greet(&self, frame: &[u8]) -> (Option<Vec<u8>>, Result<Challenge, Denial>) {
        let bare = Greeting::write(&[]);
        let (answer, secret) = match (Greeting::read(frame), &self.code) {
            (Greeting::Stray, _) => return (None, Err(Denial::Stray)),
            (Greeting::Other(mismatch), _) => return (Some(bare), Err(Denial::Mismatch(mismatch))),
            (Greeting::Current([]), _) => (bare, None),
            (Greeting::Current(_), None) => return (Some(bare), Err(Denial::Closed)),
            (Greeting::Current(theirs), Some(code)) => {
                let password = Password::new(code.as_bytes());
                let (state, share) =
                    Spake2::start_b(&password, &Identity::new(GUEST), &Identity::new(HOST));
                let Some(secret) = finish(state, theirs) else { return (None, Err(Denial::Stray)) };
                (Greeting::write(&share), Some(secret))
            }
        };
        let greetings = [frame, &answer].concat();
        (Some(answer), Ok(Challenge { greetings, secret }))
    }

    /// Takes a guest's proof. Gives the frame to answer with, and what has become of the guest.
    pub fn judge(&mut self, challenge: Challenge, proof: &[u8]) -> (Vec<u8>, Verdict) {
        let secrets = match &challenge.secret {
            // Handshakes that were under way when the invitation ended get no guess.
            Some(_) if !self.takes_codes() => return (vec![CLOSED], Verdict::Unknown),
            Some(secret) => std::slice::from_ref(secret),
            None => &self.secrets,
        };
        let admitted = secrets.iter().find_map(|secret| admit(secret, &challenge.greetings, proof));
        match (admitted, challenge.secret) {
            (Some((answer, channel, secret)), new) => {
                self.secrets.extend(new);
                ([&[ADMITTED], &answer[..]].concat(), Verdict::Admitted(channel, secret))
            }
            (None, Some(_)) if proof.len() == PROOF_BYTES => self.count_wrong_code(),
            (None, _) => (vec![WRONG], Verdict::Unknown),
        }
    }

    fn count_wrong_code(&mut self) -> (Vec<u8>, Verdict) {
        self.wrong_codes += 1;
        let tries_left = MOST_WRONG_CODES - self.wrong_codes;
        if tries_left == 0 {
            self.code = None;
        }
        (vec![if tries_left == 0 { CLOSED } else { WRONG }], Verdict::WrongCode { tries_left })
    }
}

/// A proof is a public key and a tag. Anything of another length cannot be a guess.
const PROOF_BYTES: usize = 32 + 16;

/// A host that has greeted a guest, and awaits its proof.
pub struct Challenge {
    greetings: Vec<u8>,
    /// The secret that the code gives, unless the guest says that it has been here before.
    secret: Option<Secret>,
}

/// What a host makes of a proof.
pub enum Verdict {
    /// It is right. It could be a recording, until a frame of this channel is opened.
    Admitted(Channel, Secret),
    /// It is a guess at the code. With no tries left, the invitation has ended.
    WrongCode {
        /// How many more guesses there can be.
        tries_left: u8,
    },
    /// It is neither.
    Unknown,
}

fn finish(state: Spake2<Ed25519Group>, share: &[u8]) -> Option<Secret> {
    state.finish(share).ok()?.try_into().ok().map(Secret)
}

/// The greetings are part of the handshake, so nobody on the way can change them.
fn noise(secret: &Secret, greetings: &[u8], is_guest: bool) -> Result<HandshakeState, snow::Error> {
    let builder = snow::Builder::new(NOISE.parse()?).prologue(greetings)?.psk(0, &secret.0)?;
    if is_guest { builder.build_initiator() } else { builder.build_responder() }
}

fn write(noise: &mut HandshakeState) -> Option<Vec<u8>> {
    let mut frame = [0; MOST_FRAME_BYTES];
    let length = noise.write_message(&[], &mut frame).ok()?;
    Some(frame[..length].to_vec())
}

/// The answer to a proof and the channel that it opens, if the proof was made with this secret.
fn admit(secret: &Secret, greetings: &[u8], proof: &[u8]) -> Option<(Vec<u8>, Channel, Secret)> {
    let mut noise = noise(secret, greetings, false).ok()?;
    noise.read_message(proof, &mut []).ok()?;
    let answer = write(&mut noise)?;
    Some((answer, Channel::new(noise)?, secret.clone()))
}
