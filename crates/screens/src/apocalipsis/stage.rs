//! Where in the game the player is: each stage's page, and the stage before it.

use messages::{Text, text};

use super::action::{Action, Button};
use super::city::page::CityPage;
use super::city::play::Play;
use super::context::Context;
use super::fields::Field;
use super::menu::{self, Menu};
use super::owner::{self, DETAILS};
use super::page::Page;
use super::stops;

/// Which of the three carousels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Carousel {
    Main,
    Game,
    /// The ways to play.
    Modes,
}

/// A place in the game.
pub enum Stage {
    Title,
    /// A carousel, and how many places it has turned to the right.
    Menu(Carousel, i32),
    Serial,
    WrongSerial,
    Details,
    Installed,
    Uninstall,
    EraseProgress,
    Campaign,
    Paste,
    Instructions,
    Credits,
    City(Box<Play>),
}

impl Stage {
    /// The game's own menu.
    pub const GAME_MENU: Self = Self::Menu(Carousel::Game, 0);

    /// The ways to play.
    pub const MODES: Self = Self::Menu(Carousel::Modes, 0);

    /// The main menu. Once there is nothing to install, it opens with the game in front.
    pub fn main_menu(context: &Context) -> Self {
        Self::Menu(Carousel::Main, i32::from(context.is_installed()))
    }

    /// Where going back leads. After a wrong serial it leads out of the game.
    pub fn previous(&self, context: &Context) -> Option<Self> {
        Some(match self {
            Self::WrongSerial => return None,
            Self::Menu(Carousel::Main, _) => Self::Title,
            Self::Uninstall => Self::Installed,
            Self::Menu(Carousel::Modes, _) | Self::Instructions | Self::Credits => Self::GAME_MENU,
            Self::City(play) if play.attempt.origin.campaign_number().is_some() => Self::Campaign,
            Self::Campaign | Self::Paste | Self::City(_) => Self::MODES,
            Self::Title
            | Self::Menu(Carousel::Game, _)
            | Self::Serial
            | Self::Details
            | Self::Installed
            | Self::EraseProgress => Self::main_menu(context),
        })
    }

    /// What it shows.
    pub fn page(&self, context: &Context) -> Page {
        let progress = &context.profile.progress;
        match self {
            Self::Title => Page::Title(menu::left_off(progress).filter(|_| context.is_installed())),
            Self::Menu(Carousel::Main, turned) => {
                Page::Menu(Menu::main(context.is_installed(), *turned))
            }
            Self::Menu(Carousel::Game, turned) => Page::Menu(Menu::game(*turned)),
            Self::Menu(Carousel::Modes, turned) => Page::Menu(Menu::modes(progress, *turned)),
            Self::Serial => form(
                text!("installation"),
                text!("serial-body"),
                &[Field::Serial],
                text!("continue"),
            ),
            Self::Details => {
                form(text!("installation"), text!("privacy"), &DETAILS, text!("install"))
            }
            Self::Paste => {
                form(text!("mode-paste"), text!("paste-body"), &[Field::City], text!("play"))
            }
            Self::WrongSerial => {
                let buttons = vec![(text!("close"), Action::Quit)];
                message(text!("wrong-serial"), text!("wrong-serial-body"), buttons)
            }
            Self::Installed => Page::Message {
                title: text!("installed"),
                body: text!("privacy"),
                facts: context.profile.owner.iter().flat_map(owner::facts).collect(),
                buttons: vec![
                    (text!("back"), Action::Back),
                    (text!("uninstall"), Action::AskToUninstall),
                ],
            },
            Self::Uninstall => {
                // The next page has "keep" in this button's place, so a double click erases nothing.
                let buttons =
                    vec![(text!("uninstall"), Action::Uninstall), (text!("cancel"), Action::Back)];
                message(text!("uninstall-title"), text!("uninstall-body"), buttons)
            }
            Self::EraseProgress => {
                let buttons = vec![
                    (text!("progress-keep"), Action::Back),
                    (text!("progress-erase"), Action::EraseProgress),
                ];
                message(
                    text!("progress-title"),
                    text!("progress-body", name = context.profile.name().as_str()),
                    buttons,
                )
            }
            Self::Campaign => Page::Campaign(stops::all(progress)),
            Self::Instructions => Page::Instructions,
            Self::Credits => Page::Credits,
            Self::City(play) => Page::City(Box::new(CityPage::new(&play.attempt, progress))),
        }
    }
}

fn form(title: Text, body: Text, fields: &[Field], submit: Text) -> Page {
    Page::Form { title, body, fields: fields.to_vec(), submit }
}

fn message(title: Text, body: Text, buttons: Vec<Button>) -> Page {
    Page::Message { title, body, facts: Vec::new(), buttons }
}
