//! Messages as bytes: frames, the handshake that a code opens, and the encrypted channel.

mod allowance;
mod channel;
mod code;
mod frames;
mod greeting;
mod handshake;

pub use allowance::Allowance;
pub use channel::{Channel, Opener, Sealer};
pub use code::Code;
pub use frames::{Frames, MOST_FRAME_BYTES, framed};
pub use greeting::{Mismatch, VERSION};
pub use handshake::{Admission, Challenge, Denial, Key, Knock, Proof, Secret, Verdict};
