//! What the window shows at each stage.

use apocalipsis::Tier;
use messages::{Text, text};

use super::installer::{DETAILS, Owner};
use super::{Action, Apocalipsis, CityPage, Field, Stage, Stop, campaign};

/// Something that the game has to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// The words.
    pub text: Text,
    /// The field at fault.
    pub about: Option<Field>,
    /// Whether something was refused.
    pub is_problem: bool,
}

/// A button's label and what it does.
pub type Button = (Text, Action);

/// The picture of an item of a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named for what it shows")]
pub enum Icon {
    Disk,
    Zombie,
    Door,
    Notebook,
    Studio,
    Tom,
    Mountain,
    Calendar,
    Lantern,
    Clipboard,
    Sparkle,
}

/// An item of a carousel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MenuItem {
    /// Its picture.
    pub icon: Icon,
    /// Its name.
    pub label: Text,
    /// What it does, or while it is locked why it cannot.
    pub description: Text,
    /// Whether it is inactive.
    pub locked: bool,
    /// What choosing it does.
    pub action: Action,
}

/// A carousel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Menu {
    /// Its heading.
    pub title: Text,
    /// Its items, from left to right.
    pub items: Vec<MenuItem>,
    /// How many places it has turned; this goes on counting as it wraps round.
    pub turned: i32,
    /// The tier of dealt cities, in the menu that deals them.
    pub tier: Option<Tier>,
}

impl Menu {
    /// The item in front.
    pub fn front(&self) -> &MenuItem {
        &self.items[self.turned.rem_euclid(self.items.len() as i32) as usize]
    }
}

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

impl Apocalipsis {
    /// What to show now.
    pub fn page(&self) -> Page {
        let form = |title, body, fields: &[Field], submit| Page::Form {
            title,
            body,
            fields: fields.to_vec(),
            submit,
        };
        let message = |title, body, buttons: &[Button]| Page::Message {
            title,
            body,
            facts: Vec::new(),
            buttons: buttons.to_vec(),
        };
        match &self.stage {
            Stage::Title => Page::Title(self.installation.owner.as_ref().and(self.left_off())),
            Stage::MainMenu => Page::Menu(self.main_menu()),
            Stage::GameMenu => Page::Menu(self.game_menu()),
            Stage::Modes => Page::Menu(self.modes()),
            Stage::Serial => form(
                text!("installation"),
                text!("serial-body"),
                &[Field::Serial],
                text!("continue"),
            ),
            Stage::Details => {
                form(text!("installation"), text!("privacy"), &DETAILS, text!("install"))
            }
            Stage::Paste => {
                form(text!("mode-paste"), text!("paste-body"), &[Field::City], text!("play"))
            }
            Stage::WrongSerial => message(
                text!("wrong-serial"),
                text!("wrong-serial-body"),
                &[(text!("close"), Action::Quit)],
            ),
            Stage::Installed => Page::Message {
                title: text!("installed"),
                body: text!("privacy"),
                facts: self.installation.owner.iter().flat_map(Owner::facts).collect(),
                buttons: vec![
                    (text!("back"), Action::Back),
                    (text!("uninstall"), Action::AskToUninstall),
                ],
            },
            Stage::Uninstall => {
                // The next page has "keep" in this button's place, so a double click erases no progress.
                let buttons =
                    [(text!("uninstall"), Action::Uninstall), (text!("cancel"), Action::Back)];
                message(text!("uninstall-title"), text!("uninstall-body"), &buttons)
            }
            Stage::EraseProgress => {
                let buttons = [
                    (text!("progress-keep"), Action::Back),
                    (text!("progress-erase"), Action::EraseProgress),
                ];
                message(text!("progress-title"), text!("progress-body"), &buttons)
            }
            Stage::Campaign => Page::Campaign(campaign::stops(&self.progress)),
            Stage::Instructions => Page::Instructions,
            Stage::Credits => Page::Credits,
            Stage::City(attempt) => Page::City(Box::new(CityPage::new(attempt, &self.progress))),
        }
    }
}
