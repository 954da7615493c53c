//! The one interface between a game and its window.

use players::roster::Player;

use super::command::CommandTable;
use super::effect::Effect;
use super::errand::Errand;
use super::job::Report;
use super::time::{Now, Wake};

/// What any window can tell its screen. `C` is the screen's commands.
pub enum Input<C> {
    /// The window has opened.
    Opened,
    /// The time that [`Screen::next_tick`] asked for has come.
    Tick,
    /// The player's eyes have come to the game, or gone to another window or to the shortcuts.
    Watched(bool),
    /// A key, a menu item or a button of a bar.
    Command(C),
    /// A job has ended.
    Finished(Report),
    /// What the clipboard holds.
    Pasted(String),
    /// A picture of the game, as a PNG file.
    Picture(Vec<u8>),
    /// Some window of this program has changed the database.
    Stored,
    /// Another window has asked for something.
    Errand(Errand),
}

/// What a window shows and does, without a toolkit. The window hands each event to
/// [`handle`](Self::handle), draws the new state, and carries out the effects.
pub trait Screen: 'static {
    /// Everything that can happen to it.
    type Event: 'static;
    /// Its menus, keys and shortcuts page.
    type Command: CommandTable;
    /// How its pieces move, for [`Effect::Slide`].
    type Motion;

    /// The event for an input, unless the screen has no use for it.
    fn event_for(input: Input<Self::Command>) -> Option<Self::Event>;

    /// Applies an event.
    fn handle(&mut self, event: Self::Event, now: Now) -> Vec<Effect<Self::Motion>>;

    /// Whether a command can be given now. The keys of one that cannot go to the focused widget.
    fn allows(&self, command: Self::Command) -> bool;

    /// Whether a command that is a switch is on.
    fn is_on(&self, _command: Self::Command) -> Option<bool> {
        None
    }

    /// Whose progress it shows and keeps, if it is a game.
    fn player(&self) -> Option<&Player> {
        None
    }

    /// When it wants a tick, if anything is moving or counting.
    fn next_tick(&self) -> Option<Wake> {
        None
    }

    /// While a presentation covers the window, the event with which any key or click ends it.
    fn presentation_end(&self) -> Option<Self::Event> {
        None
    }
}
