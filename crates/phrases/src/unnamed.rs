//! What a player is called who has given no name.

use messages::{Catalog, text};
use players::Name;

/// Who plays while there are no players.
pub fn first_player(catalog: &Catalog) -> Name {
    Name::new(&catalog.say(&text!("setup-player", number = 1_u8))).expect("the text is not blank")
}
