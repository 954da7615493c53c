//! Games that call the first player White.

use super::result::Stated;
use super::{Tags, tags};
use crate::{Position, Side};

/// How a game's colours stand to those of English draughts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Colours {
    /// Black is the first player, and starts on squares 1 to 12.
    Usual,
    /// White is the first player and starts on 1 to 12, so is read as Black.
    Exchanged,
    /// White is the first player and starts on 21 to 32, so stays White.
    WhiteFirst,
}

impl Colours {
    /// The readings that the `GameType` tag allows, the likelier first. The moves tell them apart.
    pub fn declared(tags: &Tags, has_position: bool) -> (Self, Option<Self>) {
        let game_type = tags.get(tags::GAME_TYPE).unwrap_or_default();
        let mut fields = game_type.split(',').map(str::trim);
        if !fields.nth(1).is_some_and(|starter| starter.eq_ignore_ascii_case("W")) {
            return (Self::Usual, None);
        }
        let numbers_from_the_far_side =
            fields.nth(2).is_some_and(|style| style.eq_ignore_ascii_case("N2"));
        if numbers_from_the_far_side {
            (Self::WhiteFirst, Some(Self::Exchanged))
        } else if has_position {
            // Some programs put the side to move in that field.
            (Self::Exchanged, Some(Self::Usual))
        } else {
            (Self::Exchanged, Some(Self::WhiteFirst))
        }
    }

    pub fn first_player(self) -> Side {
        if self == Self::WhiteFirst { Side::White } else { Side::Black }
    }

    /// The start of a game that gives no position.
    pub fn start(self) -> Position {
        Position::START.with_turn(self.first_player())
    }

    /// A FEN in Recreo's colours, given in upper case and without blanks.
    pub fn convert_fen(self, fen: String) -> String {
        if self != Self::Exchanged {
            return fen;
        }
        let exchange = |field: &str| match field.split_at_checked(1) {
            Some(("W", list)) => format!("B{list}"),
            Some(("B" | "R", list)) => format!("W{list}"),
            _ => field.to_owned(),
        };
        fen.split(':').map(exchange).collect::<Vec<_>>().join(":")
    }

    /// A result in Recreo's colours.
    pub fn convert_result(self, stated: Stated) -> Stated {
        match stated {
            Stated::Won(side) if self == Self::Exchanged => Stated::Won(side.opponent()),
            _ => stated,
        }
    }

    /// Puts each player's tags under the colour that Recreo gives that player.
    pub fn convert_tags(self, tags: &mut Tags) {
        match self {
            Self::Usual => {}
            Self::Exchanged => {
                tags.rename(&[("White", "Black"), ("Black", "White"), ("Red", "White")]);
            }
            Self::WhiteFirst => tags.rename(&[("P1", "White"), ("P2", "Black")]),
        }
    }
}
