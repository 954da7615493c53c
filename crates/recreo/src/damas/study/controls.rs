//! The study panel's buttons, choices and rows.

use draughts::{Move, Piece, Side};
use draughts_study::explorer::Continuation;
use gtk::prelude::*;
use messages::{Text, text};
use screens::damas::{Event, Request, words};

use super::{Builder, charts};
use crate::damas::art::{self, marks};
use crate::paint::artwork::Artwork;
use crate::widgets::{self, column, label, line, row};

impl Builder {
    /// Makes a button send a request. A click leaves the keys with the board.
    fn connect(&self, button: &impl IsA<gtk::Button>, request: Request) {
        let sender = self.sender.clone();
        button.as_ref().set_focus_on_click(false);
        button.connect_clicked(move |_| sender.send(Event::Request(request.clone())));
    }

    pub(super) fn button(&self, text: &Text, request: &Request) -> gtk::Button {
        let button = gtk::Button::builder().label(self.catalog.say(text)).hexpand(true).build();
        self.connect(&button, request.clone());
        button
    }

    pub(super) fn choice(
        &self,
        name: &Text,
        options: &[(Text, Request)],
        chosen: usize,
    ) -> gtk::Box {
        let labels: Vec<_> = options.iter().map(|(label, _)| self.catalog.say(label)).collect();
        let (group, buttons) = widgets::choice(&self.catalog.say(name), &labels, chosen);
        buttons
            .iter()
            .zip(options)
            .for_each(|(button, (_, request))| self.connect(button, request.clone()));
        group
    }

    pub(super) fn palette(&self, brush: Option<Piece>) -> gtk::Box {
        let pieces = [Side::Black, Side::White]
            .into_iter()
            .flat_map(|side| [false, true].map(|king| Some(Piece { side, king })));
        let (palette, mut first) = (gtk::Box::builder().homogeneous(true).spacing(4).build(), None);
        for piece in pieces.chain([None]) {
            let picture = Artwork::emblem(44, move |cr| {
                piece.map_or_else(|| marks::cross(cr), |piece| art::piece(cr, piece))
            });
            picture.add_css_class("coaster");
            let name = self.catalog.say(&piece.map_or(text!("editor-erase"), |piece| {
                text!("editor-piece", piece = words::piece(piece))
            }));
            let button = gtk::ToggleButton::builder()
                .child(&picture)
                .active(piece == brush)
                .tooltip_text(&name)
                .build();
            button.set_group(first.as_ref());
            button.add_css_class("brush");
            widgets::name_for_screen_reader(&button, &name);
            self.connect(&button, Request::Brush(piece));
            palette.append(&button);
            first.get_or_insert(button);
        }
        palette
    }

    /// A row that plays a move.
    fn move_row(&self, played: Move, name: &str, cells: &[&gtk::Widget]) -> gtk::Button {
        let button = gtk::Button::builder().child(&row(8, cells)).css_classes(["flat"]).build();
        widgets::name_for_screen_reader(&button, name);
        self.connect(&button, Request::Play(played));
        button
    }

    pub(super) fn continuations(&self, moves: &[Continuation]) -> gtk::ScrolledWindow {
        let (rows, counts) = (column(0, &[]), gtk::SizeGroup::new(gtk::SizeGroupMode::Horizontal));
        for found in moves {
            let [black, drawn, white, _] = found.results;
            let name = self.catalog.say(&text!(
                "library-row",
                played = found.played.to_string(),
                games = found.games(),
                black = black,
                drawn = drawn,
                white = white
            ));
            let (played, count) = (
                line(&found.played.to_string(), &["heading", "numeric"]),
                label(&found.games().to_string(), &["numeric"]),
            );
            count.set_xalign(1.0);
            counts.add_widget(&count);
            let row = self.move_row(
                found.played,
                &name,
                &[played.as_ref(), count.as_ref(), charts::results([black, drawn, white]).as_ref()],
            );
            row.set_tooltip_text(Some(&name));
            rows.append(&row);
        }
        let scroller = widgets::scroller(&rows, 190);
        scroller.add_css_class("move-rows");
        scroller.set_visible(!moves.is_empty());
        scroller
    }
}
