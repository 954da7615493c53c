//! What a game puts inside its window.

use std::rc::Rc;
use std::time::Duration;

use messages::{Catalog, Text};
use screens::shell::Screen;

use super::sender::Sender;
use crate::widgets::sheet::SheetHost;

/// What a content is built with.
#[derive(Clone)]
pub struct Frame<E> {
    /// The texts. A content is built anew for another language.
    pub catalog: Rc<Catalog>,
    /// Where its widgets send their events.
    pub sender: Sender<E>,
    /// Where it shows its dialogs.
    pub sheets: Rc<SheetHost>,
}

/// The widgets that a content gives its window.
pub struct Parts {
    /// The window's title.
    pub title: String,
    /// Everything under the header.
    pub body: gtk::Widget,
    /// A picture behind the header and the body.
    pub backdrop: Option<gtk::Widget>,
    /// What stands at the start of the header, after any menus.
    pub header_start: Option<gtk::Widget>,
    /// What stands in its middle. A header with nothing there blends into the window.
    pub header_middle: Option<gtk::Widget>,
}

impl Parts {
    /// A body under a bare header.
    pub fn new(title: String, body: gtk::Widget) -> Self {
        Self { title, body, backdrop: None, header_start: None, header_middle: None }
    }
}

/// The widgets of one screen. They draw its state and send it events, and hold no rule.
pub trait Content: 'static {
    /// The screen that it draws.
    type Screen: Screen;

    /// The window's usual width and height.
    const SIZE: (i32, i32);

    /// The window's style class.
    const STYLE: &'static str;

    /// Its widgets. It is asked once.
    fn parts(&self) -> Parts;

    /// Draws the screen as it now stands, and animates the motions that brought it there.
    fn show(&self, screen: &Self::Screen, motions: Vec<<Self::Screen as Screen>::Motion>);

    /// Whether building it anew would lose something typed. Another language then waits.
    fn holds_typed_text(&self, _screen: &Self::Screen) -> bool {
        false
    }

    /// Takes the focus, which nothing that should take keys has.
    fn take_focus(&self) {}

    /// How long until what is moving is put down, and so should be heard.
    fn time_to_land(&self) -> Duration {
        Duration::ZERO
    }

    /// How long until the eye has taken it in, and so the computer may answer.
    fn time_to_settle(&self) -> Duration {
        Duration::ZERO
    }

    /// Flashes a message over the game.
    fn announce(&self, _message: &Text) {}

    /// The game as a PNG file.
    fn picture(&self) -> Option<Vec<u8>> {
        None
    }
}
