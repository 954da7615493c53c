//! What the window can show.

use messages::Text;

use super::action::{Action, Button};
use super::city::page::CityPage;
use super::fields::Field;
use super::menu::Menu;
use super::stops::Stop;

/// A page of the window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Page {
    /// The company, the game and their logos, and the city that can be resumed, if there is one.
    Title(Option<Text>),
    /// A carousel.
    Menu(Menu),
    /// Fields to fill in. The one for the serial also shows the licence card.
    Form {
        /// Its heading.
        title: Text,
        /// What it is for.
        body: Text,
        /// The fields.
        fields: Vec<Field>,
        /// The label of the button that submits them.
        submit: Text,
    },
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
    /// The campaign's cities.
    Campaign(Vec<Stop>),
    /// The story and the rules.
    Instructions,
    /// Who made the game.
    Credits,
    /// A city.
    City(Box<CityPage>),
}

impl Page {
    /// Whether an action belongs to this page, and is not a late click on an earlier one.
    pub(super) fn offers(&self, action: Action) -> bool {
        let among = |buttons: &[Button]| buttons.iter().any(|button| button.1 == action);
        match (self, action) {
            (_, Action::Back | Action::Quit)
            | (Self::Title(_), Action::MainMenu)
            | (Self::Title(Some(_)), Action::Resume) => true,
            (Self::Menu(menu), Action::SetTier(_)) => menu.tier.is_some(),
            (Self::Menu(menu), _) => menu.items.iter().any(|item| item.action == action),
            (Self::Message { buttons, .. }, _) => among(buttons),
            (Self::Campaign(stops), Action::Visit(number)) => {
                stops.iter().any(|stop| stop.number == number && stop.open)
            }
            (Self::City(city), _) => among(&city.ways_on) || among(&city.tools),
            _ => false,
        }
    }
}
