//! What the editor can place.

use messages::{Text, text};

/// Something to put on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named for what it places")]
pub enum Tool {
    Barricade,
    Zombie,
    Detector,
    Photograph,
    Mangos,
    Station,
    Neighbour,
    Flare,
    Sorcerer,
    Tom,
    Street,
}

impl Tool {
    /// All of them, as the palette has them.
    pub const ALL: [Self; 11] = [
        Self::Barricade,
        Self::Zombie,
        Self::Detector,
        Self::Photograph,
        Self::Mangos,
        Self::Station,
        Self::Neighbour,
        Self::Flare,
        Self::Sorcerer,
        Self::Tom,
        Self::Street,
    ];

    /// Its symbols in a city's text. A click on one leads to the next, and on the last to street.
    pub(super) fn symbols(self) -> &'static str {
        ["#", "Z", "^>v<", "F", "~", "M", "E", "B", "H", "T", "."][self as usize]
    }

    /// The one that places a symbol.
    pub(super) fn of(symbol: char) -> Self {
        Self::ALL.into_iter().find(|tool| tool.symbols().contains(symbol)).unwrap_or(Self::Street)
    }

    /// Its name.
    pub fn name(self) -> Text {
        match self {
            Self::Barricade => text!("tool-barricade"),
            Self::Zombie => text!("tool-zombie"),
            Self::Detector => text!("tool-detector"),
            Self::Photograph => text!("tool-photograph"),
            Self::Mangos => text!("tool-mangos"),
            Self::Station => text!("tool-station"),
            Self::Neighbour => text!("tool-neighbour"),
            Self::Flare => text!("tool-flare"),
            Self::Sorcerer => text!("tool-sorcerer"),
            Self::Tom => Text::verbatim("Tom"),
            Self::Street => text!("tool-street"),
        }
    }

    /// How to use it.
    pub(super) fn usage(self) -> Text {
        match self {
            Self::Barricade | Self::Mangos | Self::Street => {
                text!("usage-sweep", tool = self.name())
            }
            Self::Detector => text!("usage-detector"),
            Self::Station => text!("usage-station"),
            Self::Tom => text!("usage-tom"),
            _ => text!("usage-click", tool = self.name()),
        }
    }
}
