//! Where in the game the player is: each stage's page, and the stage before it.

use apocalipsis::City;
use apocalipsis::campaign::{District, Place};
use messages::{Text, text};
use players::apocalipsis::origin::Origin;

use super::action::{Action, Button};
use super::city::page::CityPage;
use super::city::play::Play;
use super::context::Context;
use super::editor::page::EditorPage;
use super::editor::state::Editor;
use super::fields::Field;
use super::menu::{self, Menu};
use super::owner::{self, DETAILS};
use super::page::{Form, Page};
use super::story::front_page::FrontPage;
use super::story::map::MapPage;
use super::story::strip::Strip;

/// How many places each menu has turned to the right. They keep it while the player is elsewhere.
#[derive(Default)]
pub struct Turns {
    pub main: i32,
    pub game: i32,
    pub modes: i32,
}

/// A place in the game.
pub enum Stage {
    Title,
    MainMenu,
    GameMenu,
    /// The ways to play.
    Modes,
    Serial,
    WrongSerial,
    Details,
    Installed,
    Uninstall,
    EraseProgress,
    Map(District),
    /// A chapter's panels, and the city that follows them.
    Strip(District, Option<Place>),
    FrontPage,
    Workshop,
    Editor(Box<Editor>),
    Paste,
    Instructions,
    Credits,
    City(Box<Play>),
}

impl Stage {
    /// The editor, with a city or a blank one.
    pub fn editor(city: Option<City>, context: &Context) -> Self {
        Editor::new(city, context).map_or(Self::Modes, |editor| Self::Editor(Box::new(editor)))
    }

    /// Where going back leads. After a wrong serial it leads out of the game.
    pub fn previous(&self, context: &Context) -> Option<Self> {
        let own_cities = context.profile.progress.own_cities();
        Some(match self {
            Self::WrongSerial => return None,
            Self::MainMenu => Self::Title,
            Self::Uninstall => Self::Installed,
            Self::Modes | Self::Instructions | Self::Credits => Self::GameMenu,
            Self::City(play) => match &play.attempt.origin {
                Origin::Pasted if own_cities.contains(&play.attempt.city) => {
                    Self::editor(Some(play.attempt.city), context)
                }
                origin => origin.place().and_then(Place::district).map_or(Self::Modes, Self::Map),
            },
            Self::Strip(district, _) => Self::Map(*district),
            Self::FrontPage => Self::Map(District::Avila),
            Self::Editor(_) if !own_cities.is_empty() => Self::Workshop,
            Self::Map(_) | Self::Paste | Self::Workshop | Self::Editor(_) => Self::Modes,
            Self::Title
            | Self::GameMenu
            | Self::Serial
            | Self::Details
            | Self::Installed
            | Self::EraseProgress => Self::MainMenu,
        })
    }

    /// What it shows.
    pub fn page(&self, turns: &Turns, context: &Context) -> Page {
        let progress = &context.profile.progress;
        match self {
            Self::Title => {
                Page::Title(menu::way_back_in(progress).filter(|_| context.is_installed()))
            }
            Self::MainMenu => Page::Menu(Menu::main(context.is_installed(), turns.main)),
            Self::GameMenu => Page::Menu(Menu::game(turns.game)),
            Self::Modes => Page::Modes(Menu::modes(progress, turns.modes)),
            Self::Serial => Page::Form(form(
                text!("installation"),
                text!("serial-body"),
                &[Field::Serial],
                text!("continue"),
            )),
            Self::Details => Page::Form(Form {
                sample: owner::facts(&owner::sample())
                    .into_iter()
                    .map(|(_, value)| value)
                    .collect(),
                ..form(text!("installation"), text!("privacy"), &DETAILS, text!("install"))
            }),
            Self::Paste => Page::Form(form(
                text!("mode-paste"),
                text!("paste-body"),
                &[Field::City],
                text!("play"),
            )),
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
            Self::Map(district) => Page::Map(MapPage::new(*district, progress)),
            Self::Strip(district, place) => Page::Strip(Strip::new(*district, *place)),
            Self::FrontPage => Page::FrontPage(FrontPage::new(progress)),
            Self::Workshop => Page::Workshop(progress.own_cities()),
            Self::Editor(editor) => Page::Editor(Box::new(EditorPage::new(editor))),
            Self::Instructions => Page::Instructions,
            Self::Credits => Page::Credits,
            Self::City(play) => Page::City(Box::new(CityPage::new(&play.attempt, progress))),
        }
    }
}

fn form(title: Text, body: Text, fields: &[Field], submit: Text) -> Form {
    Form { title, body, fields: fields.to_vec(), sample: Vec::new(), submit }
}

fn message(title: Text, body: Text, buttons: Vec<Button>) -> Page {
    Page::Message { title, body, facts: Vec::new(), buttons }
}
