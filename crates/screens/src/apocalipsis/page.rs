//! What the window can show.

use apocalipsis::City;
use apocalipsis::campaign::District;
use messages::Text;

use super::action::{Action, Button};
use super::city::page::CityPage;
use super::editor::page::EditorPage;
use super::fields::Field;
use super::menu::Menu;
use super::story::front_page::FrontPage;
use super::story::map::MapPage;
use super::story::strip::Strip;

/// Fields to fill in. The one for the serial also shows the licence card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    /// Its heading.
    pub title: Text,
    /// What it is for.
    pub body: Text,
    /// The fields.
    pub fields: Vec<Field>,
    /// What it offers to fill them in with, if anything.
    pub sample: Vec<Text>,
    /// The label of the button that submits them.
    pub submit: Text,
}

/// A page of the window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Page {
    /// The company, the game and their logos, and the city to go on with, if there is one.
    Title(Option<Text>),
    /// A carousel.
    Menu(Menu),
    /// The ways to play, of which the first two are the large ones.
    Modes(Menu),
    /// Fields to fill in.
    Form(Form),
    /// Something to read, or a question.
    Message {
        /// Its heading.
        title: Text,
        /// What it says.
        body: Text,
        /// Data under their headings.
        facts: Vec<(Text, Text)>,
        /// Its buttons. The one that goes back is the default.
        buttons: Vec<Button>,
    },
    /// The story's map.
    Map(MapPage),
    /// The panels that open a chapter.
    Strip(Strip),
    /// The ending.
    FrontPage(FrontPage),
    /// The cities that the player has made.
    Workshop(Vec<City>),
    /// The editor.
    Editor(Box<EditorPage>),
    /// The story and the rules.
    Instructions,
    /// Who made the game.
    Credits,
    /// A city.
    City(Box<CityPage>),
}

impl Page {
    /// The district in which it is set, if it is in one.
    pub fn district(&self) -> Option<District> {
        match self {
            Self::Strip(strip) => Some(strip.district),
            Self::City(city) => city.scene.district,
            _ => None,
        }
    }

    /// Whether an action belongs to this page, and is not a late click on an earlier one.
    pub(super) fn offers(&self, action: Action) -> bool {
        let among = |buttons: &[Button]| buttons.iter().any(|button| button.1 == action);
        match (self, action) {
            (_, Action::Back | Action::Quit)
            | (Self::Title(_), Action::MainMenu)
            | (Self::Title(Some(_)), Action::Resume)
            | (Self::Modes(_), Action::SetTier(_))
            | (Self::Map(_), Action::Map(_))
            | (Self::Workshop(_), Action::Edit(_))
            | (Self::Editor(_), Action::Pick(_)) => true,
            (Self::Menu(menu) | Self::Modes(menu), _) => {
                menu.items.iter().any(|item| item.action == action)
            }
            (Self::Message { buttons, .. }, _) => among(buttons),
            (Self::Map(map), Action::Visit(place)) => {
                map.stops().any(|stop| stop.place == place && stop.open)
            }
            (Self::Map(map), _) => among(&map.buttons),
            (Self::Strip(strip), _) => strip.onward.1 == action,
            (Self::Editor(editor), _) => among(&editor.buttons),
            (Self::City(city), _) => among(&city.ways_on) || among(&city.tools),
            _ => false,
        }
    }
}
