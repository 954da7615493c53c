//! The launcher's dialogs.

use messages::Text;
use players::roster::Player;
use players::{Avatar, Name};

use super::page::Page;
use super::transfer::News;

/// The form for a new player, or for the one who is playing.
#[derive(Clone, Debug)]
pub struct PlayerForm {
    /// Whether it is for a new one.
    pub is_new: bool,
    /// The name offered, or the one last tried.
    pub name: String,
    /// The picture.
    pub avatar: Avatar,
    /// Why that name would not do.
    pub error: Option<Text>,
}

/// Something in front of the cards.
#[derive(Clone, Debug)]
pub enum Dialog {
    /// Every player, and how any import went.
    Players(Vec<Player>, Option<News>),
    /// A name and a picture.
    Form(PlayerForm),
    /// The player's page, and how any export went.
    Page(Box<Page>, Option<News>),
    /// Which of these to merge the player with.
    Merge(Vec<Player>),
    /// Whether to merge them with this one.
    ConfirmMerge(Name),
    /// Whether to delete them.
    ConfirmDelete,
}
