//! What the buttons and the items of the menus do.

use apocalipsis::Tier;
use apocalipsis::campaign::{District, Place};
use messages::Text;

use super::editor::tool::Tool;

/// A button's label and what it does.
pub type Button = (Text, Action);

/// What a button or an item of a menu does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Leave this page. Escape means this everywhere.
    Back,
    /// Close the window.
    Quit,
    /// Go to the main menu.
    MainMenu,
    /// Install, or show the installation.
    Install,
    /// Ask whether to uninstall.
    AskToUninstall,
    /// Erase the owner's data.
    Uninstall,
    /// Erase the stars and the unfinished cities.
    EraseProgress,
    /// Go to the game's own menu.
    GameMenu,
    /// Go to the ways to play.
    Modes,
    /// Show the story and the rules.
    Instructions,
    /// Show the credits.
    Credits,
    /// Begin the story, or show its map.
    Story,
    /// Show the map, with the cities of a district.
    Map(District),
    /// Show the panels that open a chapter.
    Strip(District),
    /// Show Tom's front page.
    FrontPage,
    /// Show the cities that the player has made, or the editor if there are none.
    Workshop,
    /// Edit the player's own city at this place in their list, or else a new one.
    Edit(Option<usize>),
    /// Edit a copy of this city.
    Adapt,
    /// Choose what the editor places.
    Pick(Tool),
    /// Play the editor's city.
    Try,
    /// Empty the editor's city.
    Clear,
    /// Ask for a city's text.
    Paste,
    /// Choose the tier of dealt cities.
    SetTier(Tier),
    /// Play a freshly dealt city.
    Deal {
        /// Whether it is for practice.
        practice: bool,
    },
    /// Play the city of the day.
    Daily,
    /// Play a city of the story, after its chapter's panels if it is the first there.
    Visit(Place),
    /// Go on with the city last left half played, or else with the story.
    Resume,
    /// Start this city again.
    Retry,
    /// Turn practice on or off.
    Practise(bool),
    /// Take back a step, or a change in the editor.
    Undo,
    /// Ask the solver for the next step.
    Hint,
    /// Watch the best route from the start.
    Watch,
    /// Copy the city's text.
    Copy,
}
