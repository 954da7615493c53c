//! The widgets of the Damas window, in one language.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;
use gtk::glib;
use messages::{Catalog, Text, text};
use screens::damas::{Tools, View};

use super::board::Board;
use super::panel::Panel;
use super::study::StudyPanel;
use super::window::Sender;
use super::{chrome, presentation};
use crate::shell::header;
use crate::widgets::sheet::SheetHost;
use crate::widgets::stage::Stage;
use crate::widgets::{self, centred, column, label, line};

/// How long an announcement stays over the board.
const ANNOUNCEMENT_TIME: Duration = Duration::from_millis(2200);

/// The window's content.
pub struct Page {
    /// The header, and then the rest.
    pub root: gtk::Box,
    pub catalog: Rc<Catalog>,
    pub board: Board,
    pub sheets: SheetHost,
    sender: Sender,
    menu_bar: gtk::PopoverMenuBar,
    presentation: Cell<Option<gtk::Overlay>>,
    toolbar: adw::Bin,
    tools: Cell<Option<Tools>>,
    /// Holds the game's panel, and the study panel once that is first needed.
    side: gtk::Box,
    panel: Panel,
    study: RefCell<Option<StudyPanel>>,
    building: gtk::ProgressBar,
    turn: gtk::Label,
    notice: gtk::Label,
    announcement: gtk::Label,
    /// Counts announcements, so that an old one's timer leaves a newer one alone.
    announced: Rc<Cell<u32>>,
}

impl Page {
    pub fn new(catalog: Rc<Catalog>, sender: Sender, presenting: bool) -> Self {
        let board = Board::playable(
            &catalog,
            glib::clone!(
                #[strong]
                sender,
                move |event| sender.send(event)
            ),
        );
        let announcement = centred(widgets::short_paragraph("", &["announcement"], 2));
        announcement.set_max_width_chars(38);
        announcement.set_can_target(false);
        announcement.set_halign(gtk::Align::Center);
        announcement.set_valign(gtk::Align::Center);
        announcement.set_visible(false);
        let board_area = gtk::Overlay::builder().child(&board).build();
        board_area.add_overlay(&announcement);

        let (turn, notice) = (label("", &["heading"]), line("", &[]));
        turn.set_ellipsize(gtk::pango::EllipsizeMode::Middle);
        turn.set_max_width_chars(32);
        let status =
            gtk::Box::builder().accessible_role(gtk::AccessibleRole::Status).spacing(14).build();
        status.add_css_class("status-bar");
        widgets::name_for_screen_reader(&status, &catalog.say(&text!("status-bar")));
        status.append(&turn);
        status.append(&notice);
        let (building, name) = (
            gtk::ProgressBar::builder().valign(gtk::Align::Center).build(),
            catalog.say(&text!("endgames-building")),
        );
        widgets::name_for_screen_reader(&building, &name);
        let caption = label(&name, &["caption", "dim"]);
        building.bind_property("visible", &caption, "visible").build();
        status.append(&caption);
        status.append(&building);

        let panel = Panel::new(&catalog, &sender);
        let (toolbar, side) = (adw::Bin::new(), column(0, &[panel.root.as_ref()]));
        side.set_width_request(272);
        panel.root.set_vexpand(true);
        let stage = Stage::new(&board_area, &side);
        let table = column(0, &[toolbar.as_ref(), stage.as_ref(), status.as_ref()]);
        let sheets = SheetHost::new(&table);
        let presentation = presenting.then(|| presentation::presentation(&catalog));
        if let Some(presentation) = &presentation {
            sheets.root.add_overlay(presentation);
            // The window opens sooner if what the presentation covers is drawn after it.
            table.set_visible(false);
            widgets::after_layout(&sheets.root, move |_| table.set_visible(true));
        }

        let menu_bar = chrome::menu_bar(&catalog);
        for menu in chrome::popovers(&menu_bar) {
            let sender = sender.clone();
            // By then the next menu has opened, if the pointer only moved along the bar.
            menu.connect_closed(move |_| {
                let sender = sender.clone();
                glib::idle_add_local_once(move || sender.send(screens::damas::Event::Tick));
            });
        }
        let title = adw::WindowTitle::new(&catalog.say(&text!("damas-name")), "");
        let header = adw::HeaderBar::builder().title_widget(&title).build();
        header.pack_start(&menu_bar);
        header.pack_end(&header::buttons(&catalog));
        let root = column(0, &[header.as_ref(), sheets.root.as_ref()]);
        root.add_css_class("damas");
        Self {
            root,
            catalog,
            board,
            sheets,
            sender,
            menu_bar,
            presentation: Cell::new(presentation),
            toolbar,
            tools: Cell::new(None),
            side,
            panel,
            study: RefCell::default(),
            building,
            turn,
            notice,
            announcement,
            announced: Rc::default(),
        }
    }

    pub fn show(&self, view: &View) {
        self.menu_bar.set_visible(!view.presenting);
        if !view.presenting {
            self.sheets.root.child().inspect(|table| table.set_visible(true));
            self.presentation
                .take()
                .inspect(|presentation| self.sheets.root.remove_overlay(presentation));
        }
        let call = view.prompt.iter().flat_map(|prompt| [&prompt.title, &prompt.body]);
        let news = view.last_move.iter().chain(&view.notices).chain(call).chain([&view.turn]);
        let news: Vec<_> = news.map(|text| self.catalog.say(text)).collect();
        self.board.show(&view.board, &news.join(" "), &self.catalog);
        let default = view
            .prompt
            .iter()
            .filter(|prompt| prompt.takes_enter)
            .flat_map(|prompt| prompt.buttons.first());
        self.board.set_enter_action(default.map(|&(_, action)| action).next());
        if self.tools.replace(Some(view.tools)) != Some(view.tools) {
            self.toolbar.set_child(Some(&chrome::toolbar(&self.catalog, view.tools)));
        }
        self.show_side(view);
        self.building.set_visible(view.building.is_some());
        self.building.set_fraction(view.building.unwrap_or_default());
        self.turn.set_text(&self.catalog.say(&view.turn));
        let notices = view
            .notices
            .iter()
            .map(|notice| self.catalog.say(notice))
            .collect::<Vec<_>>()
            .join(" ");
        if view.notices.is_empty() {
            self.announcement.set_visible(false);
        }
        if self.notice.text() != notices {
            self.notice.set_text(&notices);
            self.notice
                .set_tooltip_text(Some(notices.as_str()).filter(|notices| !notices.is_empty()));
        }
    }

    fn show_side(&self, view: &View) {
        let mut study = self.study.borrow_mut();
        self.panel.root.set_visible(view.study.is_none());
        study.iter().for_each(|study| study.root.set_visible(view.study.is_some()));
        let Some(blocks) = &view.study else {
            return self.panel.show(view, &self.catalog, &self.sender);
        };
        let study = study.get_or_insert_with(|| {
            let study = StudyPanel::new(&self.catalog, &self.sender);
            self.side.append(&study.root);
            study
        });
        study.show(blocks);
    }

    /// Gives the focus to the sheet or the board if nothing that should take keys has it. A menu
    /// that has closed does not give it back by itself.
    pub fn rescue_focus(&self) {
        let focus = self.root.root().and_then(|window| window.focus());
        let is_usable = |focus: gtk::Widget| {
            focus.is_visible()
                && focus.is_sensitive()
                && focus.is_ancestor(&self.root)
                && !focus.is_ancestor(&self.menu_bar)
                && (focus.is_mapped() || self.sheets.holds(&focus))
        };
        let in_a_menu = chrome::popovers(&self.menu_bar).any(|menu| menu.is_visible());
        if !in_a_menu && !focus.is_some_and(is_usable) && !self.sheets.take_focus() {
            self.board.take_focus();
        }
    }

    /// Flashes a message over the board. It lets clicks through.
    pub fn announce(&self, message: &Text) {
        self.announcement.set_text(&self.catalog.say(message));
        self.announcement.set_visible(true);
        let (label, announced) = (self.announcement.clone(), self.announced.clone());
        announced.set(announced.get() + 1);
        let this_one = announced.get();
        glib::timeout_add_local_once(ANNOUNCEMENT_TIME, move || {
            if announced.get() == this_one {
                label.set_visible(false);
            }
        });
    }
}
