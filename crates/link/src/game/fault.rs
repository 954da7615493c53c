//! The ways in which the other program can break the protocol.

/// Why a link is ended. The game stays as it was before the message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// The rules do not allow the act, or its player did not do it.
    #[error("an act is against the rules")]
    Illegal,
    /// The message had come before.
    #[error("a message is repeated")]
    Repeated,
    /// The message is late, early, or not that side's to send.
    #[error("a message is out of its place")]
    Misplaced,
    /// The two programs do not hold the same game.
    #[error("the two games differ")]
    Diverged,
    /// The message cannot be decrypted or read.
    #[error("a message cannot be read")]
    Garbled,
    /// The message is longer than any can be.
    #[error("a message is too long")]
    Oversized,
    /// Messages come faster than a person can cause them.
    #[error("there are too many messages")]
    Flood,
}
