//! The widgets of the Damas window, in one language.

use std::cell::Cell;
use std::rc::Rc;

use adw::prelude::*;
use gtk::glib;
use messages::{Catalog, Text};
use screens::damas::{Action, Event, Tools, View};

use super::board::Board;
use super::panels::Panels;
use super::presentation;
use super::status_bar::StatusBar;
use crate::shell::sender::Sender;
use crate::shell::toolbar::toolbar;
use crate::widgets::adaptive::Adaptive;
use crate::widgets::announcement::Announcement;
use crate::widgets::stage::Stage;
use crate::widgets::{self, column};

/// The window's content.
pub struct Page {
    /// The table, and the presentation over it.
    pub root: Adaptive,
    /// The board.
    pub board: Board,
    catalog: Rc<Catalog>,
    layers: gtk::Overlay,
    /// The toolbar, the stage and the status bar.
    table: gtk::Box,
    presentation: Cell<Option<gtk::Overlay>>,
    toolbar: adw::Bin,
    tools: Cell<Option<Tools>>,
    panels: Rc<Panels>,
    status_bar: Rc<StatusBar>,
    announcement: Announcement,
}

impl Page {
    /// An empty table, which may start under the presentation.
    pub fn new(catalog: Rc<Catalog>, sender: Sender<Event>, presenting: bool) -> Self {
        let panels = Rc::new(Panels::new(&catalog, &sender));
        let board = Board::playable(&catalog, move |event| sender.send(event));
        let announcement = Announcement::new();
        let stage = stage(&board, &announcement, &panels);
        let toolbar = adw::Bin::new();
        let status_bar = Rc::new(StatusBar::new(&catalog));
        let table = column(0, &[toolbar.as_ref(), stage.as_ref(), status_bar.root.as_ref()]);
        let layers = gtk::Overlay::builder().child(&table).build();
        let root = Adaptive::new(&layers);
        root.connect_room(glib::clone!(
            #[strong]
            status_bar,
            move |room| status_bar.set_narrow(room.narrow)
        ));
        let page = Self {
            root,
            board,
            catalog,
            layers,
            table,
            presentation: Cell::new(None),
            toolbar,
            tools: Cell::new(None),
            panels,
            status_bar,
            announcement,
        };
        if presenting {
            page.start_presentation();
        }
        page
    }

    /// Shows a view.
    pub fn show(&self, view: &View) {
        if !view.presenting {
            self.end_presentation();
        }
        self.board.show(&view.board, &self.news(view), &self.catalog);
        self.board.set_enter_action(enter_action(view));
        self.board.set_stepping(view.stepping);
        self.show_tools(view.tools);
        self.panels.show(view);
        self.status_bar.show(view, &self.catalog);
        if view.notices.is_empty() {
            self.announcement.hide();
        }
    }

    /// Flashes a message over the board.
    pub fn announce(&self, message: &Text) {
        self.announcement.flash(&self.catalog.say(message));
    }

    fn start_presentation(&self) {
        let presentation = presentation::presentation(&self.catalog);
        self.layers.add_overlay(&presentation);
        self.presentation.set(Some(presentation));
        // The window opens sooner if what the presentation covers is drawn after it.
        let table = self.table.clone();
        table.set_visible(false);
        widgets::after_layout(&self.layers, move |_| table.set_visible(true));
    }

    fn end_presentation(&self) {
        if let Some(presentation) = self.presentation.take() {
            self.table.set_visible(true);
            self.layers.remove_overlay(&presentation);
        }
    }

    /// What a screen reader is told: the last move, the notices, the prompt, the squares that those
    /// point at and whose turn it is.
    fn news(&self, view: &View) -> String {
        let prompt = view.prompt.iter().flat_map(|prompt| [&prompt.title, &prompt.body]);
        let marks = view.board.marks_in_words();
        let said = view.last_move.iter().chain(&view.notices).chain(prompt);
        let news = said.chain(&marks).chain([&view.turn]);
        news.map(|text| self.catalog.say(text)).collect::<Vec<_>>().join(" ")
    }

    fn show_tools(&self, tools: Tools) {
        if self.tools.replace(Some(tools)) == Some(tools) {
            return;
        }
        let focus_the_board = glib::clone!(
            #[weak(rename_to = board)]
            self.board,
            move || board.take_focus()
        );
        self.toolbar.set_child(Some(&toolbar(&tools.groups(), &self.catalog, focus_the_board)));
    }
}

fn stage(board: &Board, announcement: &Announcement, panels: &Rc<Panels>) -> Stage {
    let board_area = gtk::Overlay::builder().child(board).build();
    board_area.add_overlay(&announcement.root);
    let stage = Stage::new(&board_area, &panels.root);
    let panels = Rc::clone(panels);
    stage.connect_arrangement(move |arrangement| panels.arrange(arrangement));
    stage
}

/// The prompt's main answer, if Enter is to give it.
fn enter_action(view: &View) -> Option<Action> {
    let prompt = view.prompt.as_ref().filter(|prompt| prompt.takes_enter)?;
    prompt.buttons.first().map(|(_, action)| action.clone())
}
