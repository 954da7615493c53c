//! What Damas puts in its window: the page, and the dialogs in front of it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use gtk::prelude::*;
use messages::{Text, text};
use players::roster::Player;
use screens::damas::{Damas, Dialog, Event, PRESENTATION_TIME, Slide};
use screens::shell::Screen;

use super::dialogs::{self, Follower};
use super::page::Page;
use super::worksheet;
use crate::shell::content::{Content, Frame, Parts};
use crate::shell::later;

/// The widgets of Damas.
pub struct DamasContent {
    frame: Rc<Frame<Event>>,
    page: Page,
    /// The number of the dialog on show.
    dialog: Rc<Cell<Option<u64>>>,
    /// What keeps that dialog up to date.
    follower: RefCell<Option<Follower>>,
}

impl DamasContent {
    /// The page, under the presentation if the screen is still at that.
    pub fn new(frame: Frame<Event>, screen: &Damas) -> Self {
        let presentation_end = screen.presentation_end();
        let page =
            Page::new(frame.catalog.clone(), frame.sender.clone(), presentation_end.is_some());
        if let Some(end) = presentation_end {
            let sender = frame.sender.clone();
            later::after(PRESENTATION_TIME, move || sender.send(end));
        }
        frame.sender.send(Event::Language(frame.catalog.language()));
        Self { frame: Rc::new(frame), page, dialog: Rc::default(), follower: RefCell::default() }
    }

    fn show_dialog(&self, screen: &Damas) {
        let wanted = screen.dialog();
        let number = wanted.map(|(_, number)| number);
        let previous = self.dialog.replace(number);
        if previous == number {
            if let (Some(follow), Some((dialog, _))) = (&*self.follower.borrow(), wanted) {
                follow(dialog);
            }
            return;
        }
        self.follower.take();
        let Some((dialog, _)) = wanted else { return self.frame.sheets.hide() };
        if let Dialog::Printing(worksheet, output) = dialog {
            self.frame.sheets.hide();
            worksheet::print(worksheet, *output, &self.frame);
        } else if matches!(dialog, Dialog::End { .. }) && previous.is_none() {
            // The result should not hide the move that brought it.
            let frame = Rc::clone(&self.frame);
            let on_show = Rc::clone(&self.dialog);
            let dialog = dialog.clone();
            later::after(self.time_to_settle(), move || {
                if on_show.get() == number {
                    show_sheet(&dialog, &[], &frame);
                }
            });
        } else {
            self.follower.replace(show_sheet(dialog, screen.known_players(), &self.frame));
        }
    }
}

fn show_sheet(dialog: &Dialog, known: &[Player], frame: &Frame<Event>) -> Option<Follower> {
    let (sheet, follower) = dialogs::sheet(dialog, known, &frame.catalog, &frame.sender);
    frame.sheets.show(sheet);
    follower
}

impl Content for DamasContent {
    type Screen = Damas;
    const SIZE: (i32, i32) = (960, 720);
    const STYLE: &'static str = "damas";

    fn parts(&self) -> Parts {
        let title = self.frame.catalog.say(&text!("damas-name"));
        let header_middle = Some(adw::WindowTitle::new(&title, "").upcast());
        Parts { header_middle, ..Parts::new(title, self.page.root.clone().upcast()) }
    }

    fn show(&self, screen: &Damas, slides: Vec<Slide>) {
        self.page.show(&screen.view());
        for slide in slides {
            self.page.board.animate(slide);
        }
        self.show_dialog(screen);
    }

    fn take_focus(&self) {
        self.page.board.take_focus();
    }

    fn time_to_land(&self) -> Duration {
        self.page.board.time_to_land()
    }

    fn time_to_settle(&self) -> Duration {
        self.page.board.time_to_settle()
    }

    fn announce(&self, message: &Text) {
        self.page.announce(message);
    }

    fn picture(&self) -> Option<Vec<u8>> {
        self.page.board.picture()
    }
}
