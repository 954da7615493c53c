//! What a screen asks its window to do.

use messages::Text;

use super::errand::Errand;
use super::job::Job;
use super::sound::Sound;

/// Something for the window to do. `M` describes how the game's pieces move.
#[derive(Debug)]
pub enum Effect<M> {
    /// Run this on another thread, and hand back its report.
    Work(Job),
    /// Animate pieces to where the view now has them.
    Slide(M),
    /// Play this once they have landed.
    Sound(Sound),
    /// Flash a message over the game.
    Announce(Text),
    /// Tell the user of trouble that does not stop the game.
    Warn(Text),
    /// Put this on the clipboard.
    Copy(String),
    /// Hand back what the clipboard holds.
    Paste,
    /// Hand back a picture of the game.
    TakePicture,
    /// Show the keyboard shortcuts.
    ShowShortcuts,
    /// Turn the sound of every window on or off.
    SwitchSound,
    /// Change every window to the other language.
    SwitchLanguage,
    /// Have another window show something.
    Send(Errand),
    /// Close the window.
    Close,
}
