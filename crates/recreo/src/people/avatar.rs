//! The players' pictures.

use messages::{Text, inline, text};
use players::Avatar;
use players::roster::Player;

use crate::paint::artwork::Artwork;
use crate::paint::sprite::Sprite;
use crate::widgets::{line, row};

/// A picture, at the size that the style sheet gives to a class.
pub fn picture(avatar: Avatar, class: &str) -> Artwork {
    let drawing = match avatar {
        Avatar::Macaw => include_str!("../../art/avatars/macaw.svg"),
        Avatar::Jaguar => include_str!("../../art/avatars/jaguar.svg"),
        Avatar::Capybara => include_str!("../../art/avatars/capybara.svg"),
        Avatar::Frog => include_str!("../../art/avatars/frog.svg"),
        Avatar::Owl => include_str!("../../art/avatars/owl.svg"),
        Avatar::Fox => include_str!("../../art/avatars/fox.svg"),
        Avatar::Turtle => include_str!("../../art/avatars/turtle.svg"),
        Avatar::Toucan => include_str!("../../art/avatars/toucan.svg"),
        Avatar::Bear => include_str!("../../art/avatars/bear.svg"),
        Avatar::Monkey => include_str!("../../art/avatars/monkey.svg"),
        Avatar::Sloth => include_str!("../../art/avatars/sloth.svg"),
        Avatar::Caiman => include_str!("../../art/avatars/caiman.svg"),
    };
    Sprite::new(drawing).widget(class)
}

/// The animal's name.
pub fn name(avatar: Avatar) -> Text {
    text!("avatar", number = avatar as usize)
}

/// A small picture beside the player's name, which is cut short if need be.
pub fn with_name(player: &Player) -> gtk::Box {
    let name = line(&inline(player.name.as_str()), &[]);
    row(8, &[picture(player.avatar, "avatar-small").as_ref(), name.as_ref()])
}
