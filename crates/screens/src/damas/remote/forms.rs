//! What the lobby's dialogs show.

use std::net::SocketAddr;

use link::net::Nearby;
use link::wire::Code;
use messages::Text;

/// An invitation.
#[derive(Clone, Debug)]
pub struct InviteForm {
    /// Its code, unless it has ended.
    pub code: Option<Code>,
    /// What a guest can type to reach it, the likeliest first.
    pub addresses: Vec<SocketAddr>,
    /// What has gone wrong, if anything has.
    pub trouble: Option<Text>,
    /// Why nobody may be coming, once that has lasted a while.
    pub advice: Option<Text>,
}

/// The search for an invitation. It changes while its dialog stays open.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct JoinForm {
    /// The invitations on the local network.
    pub nearby: Vec<Nearby>,
    /// What to say while there are none.
    pub search: Option<Text>,
    /// The address that the dialog opens with.
    pub address: String,
    /// The code that it opens with.
    pub code: String,
    /// Whether a host is being called.
    pub is_calling: bool,
    /// Why the last try failed.
    pub trouble: Option<Text>,
}
