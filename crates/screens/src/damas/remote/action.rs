//! What can be asked of the lobby, and of a game with another computer.

use std::net::TcpListener;

use link::game::Phrase;
use link::net::Address;
use link::wire::Code;

/// An invitation to make or to join.
#[derive(Debug)]
pub enum LobbyEvent {
    /// From the command line: invite with this listener and this code.
    Host(TcpListener, Code),
    /// From the command line: join the invitation at this address.
    Call(Address, Code),
    /// What was typed or chosen in the dialog that joins.
    Join {
        /// The host's address.
        address: String,
        /// The code.
        code: String,
    },
}

/// A button of a game with another computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RemoteAction {
    /// Grants the other player's request.
    Accept,
    /// Refuses it.
    Decline,
    /// Shows the last move again.
    Return,
    /// Ends the link, and keeps the game on this board.
    HangUp,
    /// Says a phrase.
    Say(Phrase),
}
