//! What the buttons and the items of the menus do.

use apocalipsis::Tier;
use messages::Text;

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
    /// Show the campaign's cities.
    Campaign,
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
    /// Play the campaign's city with this number, from 1.
    Visit(usize),
    /// Go on with the city last left half played.
    Resume,
    /// Start this city again.
    Retry,
    /// Turn practice on where Tom stands, or off from the start.
    Practise(bool),
    /// Take back a step.
    Undo,
    /// Ask the solver for the next step.
    Hint,
    /// Watch the best route from the start.
    Watch,
    /// Copy the city's text.
    Copy,
}
