//! What the tournament window shows: a round beside the standings, or how to begin.

use std::cell::{Cell, RefCell};
use std::convert::Infallible;
use std::path::PathBuf;

use adw::prelude::*;
use messages::{Text, inline, text};
use players::Avatar;
use players::tournament::{ENTRANTS, Tournament};
use screens::tournament::{Command, Event, Tournaments, words};

use super::round::RoundCard;
use super::{cross_table, sheets};
use crate::people::avatar;
use crate::shell::content::{Content, Frame, Parts};
use crate::widgets::adaptive::Adaptive;
use crate::widgets::announcement::Announcement;
use crate::widgets::fold::{Fold, Folding};
use crate::widgets::scrolling::Scrolling;
use crate::widgets::{self, centred, column, label, paragraph, row, short_paragraph};

/// The round stands beside the standings, or above them.
const COLUMNS: Folding = Folding { row_gap: 14, column_gap: 14, below: 760, even: false };

const LEAST_HEIGHT: i32 = 280;

/// The widgets of the tournament window.
pub struct TournamentContent {
    frame: Frame<Event>,
    /// Where a file is offered to be written.
    folder: PathBuf,
    root: gtk::Overlay,
    announcement: Announcement,
    welcome: gtk::Box,
    begin: gtk::Button,
    board: gtk::Box,
    name: gtk::Label,
    state: gtk::Label,
    round: RoundCard,
    standings: adw::Bin,
    shown: RefCell<Option<(Tournament, usize)>>,
    /// The number of the dialog on show.
    dialog: Cell<Option<u64>>,
}

impl TournamentContent {
    /// An empty page.
    pub fn new(frame: Frame<Event>, folder: PathBuf) -> Self {
        let name = centred(short_paragraph("", &["title-1"], 2));
        let state = centred(paragraph("", &["tournament-state"]));
        let round = RoundCard::new(&frame);
        let standings = adw::Bin::builder().hexpand(true).valign(gtk::Align::Start).build();
        let columns = Fold::new(COLUMNS);
        columns.append(&round.root);
        columns.append(&standings);
        let heading = column(2, &[name.as_ref(), state.as_ref()]);
        let board = column(14, &[heading.as_ref(), columns.as_ref()]);

        let begin = frame.command_button(Command::New);
        let welcome = welcome(&begin, &frame);
        let page = column(0, &[welcome.as_ref(), board.as_ref()]);
        page.add_css_class("tournament-page");
        let body = Adaptive::new(&Scrolling::new(&widgets::at_most(1500, &page)));
        body.set_height_request(LEAST_HEIGHT);
        let announcement = Announcement::new();
        let root = gtk::Overlay::builder().child(&body).build();
        root.add_overlay(&announcement.root);
        Self {
            frame,
            folder,
            root,
            announcement,
            welcome,
            begin,
            board,
            name,
            state,
            round,
            standings,
            shown: RefCell::default(),
            dialog: Cell::default(),
        }
    }

    fn show_tournament(&self, tournament: &Tournament, round: usize) {
        let before = self.shown.replace(Some((tournament.clone(), round)));
        if before.as_ref().is_none_or(|(shown, _)| shown != tournament) {
            self.name.set_text(&inline(&tournament.name));
            self.state.set_text(&self.frame.say(words::state(tournament)));
            widgets::set_class(&self.state, "over", tournament.open_round().is_none());
            self.standings.set_child(Some(&cross_table::card(tournament, &self.frame)));
        }
        if before != *self.shown.borrow() {
            self.round.show(tournament, round, &self.frame);
        }
    }
}

impl Content for TournamentContent {
    type Screen = Tournaments;
    const SIZE: (i32, i32) = (980, 640);
    const STYLE: &'static str = "tournament";

    fn parts(&self) -> Parts {
        let title = self.frame.say(text!("tournament-title"));
        let header_middle = Some(adw::WindowTitle::new(&title, "").upcast());
        Parts { header_middle, ..Parts::new(title, self.root.clone().upcast()) }
    }

    fn show(&self, screen: &Tournaments, _: Vec<Infallible>) {
        self.welcome.set_visible(screen.tournament().is_none());
        self.board.set_visible(screen.tournament().is_some());
        if let Some(tournament) = screen.tournament() {
            self.show_tournament(tournament, screen.round());
        }
        let number = screen.dialog().map(|(_, number)| number);
        if self.dialog.replace(number) != number {
            self.frame.sheets.hide();
            if let Some((dialog, _)) = screen.dialog() {
                sheets::show(dialog, screen, &self.folder, &self.frame);
            }
        }
    }

    fn take_focus(&self) {
        if self.welcome.is_visible() {
            self.begin.grab_focus();
        } else {
            self.round.take_focus();
        }
    }

    fn announce(&self, message: &Text) {
        self.announcement.flash(&self.frame.catalog.say(message));
    }
}

fn welcome(begin: &gtk::Button, frame: &Frame<Event>) -> gtk::Box {
    let crowd = row(8, &[]);
    crowd.set_halign(gtk::Align::Center);
    for animal in [Avatar::Jaguar, Avatar::Toucan, Avatar::Capybara, Avatar::Frog] {
        crowd.append(&avatar::picture(animal, "avatar-large"));
    }
    let title = centred(label(&frame.say(text!("tournament-title")), &["title-1"]));
    let about = text!("tournament-welcome", fewest = *ENTRANTS.start(), most = *ENTRANTS.end());
    let about = widgets::at_most(440, &centred(paragraph(&frame.say(about), &[])));
    begin.add_css_class("suggested-action");
    begin.add_css_class("pill");
    begin.set_halign(gtk::Align::Center);
    let welcome = column(14, &[crowd.as_ref(), title.as_ref(), about.as_ref(), begin.as_ref()]);
    welcome.set_vexpand(true);
    welcome.set_valign(gtk::Align::Center);
    welcome
}
