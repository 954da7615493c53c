//! The card of one round: its games, each with its buttons, and who rests.

use draughts::{Piece, Side};
use gtk::glib;
use gtk::prelude::*;
use messages::{inline, text};
use players::tournament::{Pairing, Tournament};
use screens::damas::words::short;
use screens::tournament::{Command, Event, words};

use crate::damas;
use crate::paint::artwork::Artwork;
use crate::shell::content::Frame;
use crate::widgets::{self, centred, column, label, line, paragraph, row};

/// A heading with arrows, above the games.
pub struct RoundCard {
    /// All of it.
    pub root: gtk::Box,
    title: gtk::Label,
    games: gtk::Box,
    /// The button of the first game that has yet to be played.
    first_play: glib::WeakRef<gtk::Button>,
}

impl RoundCard {
    /// One with no games yet.
    pub fn new(frame: &Frame<Event>) -> Self {
        let title = centred(line("", &["title-4"]));
        let [previous, next] = [Command::PreviousRound, Command::NextRound].map(|command| {
            let arrow = frame.command_button(command);
            arrow.add_css_class("flat");
            arrow
        });
        let games = column(0, &[]);
        let root = column(
            4,
            &[row(0, &[previous.as_ref(), title.as_ref(), next.as_ref()]).as_ref(), games.as_ref()],
        );
        root.add_css_class("well");
        root.add_css_class("round");
        root.set_hexpand(false);
        root.set_valign(gtk::Align::Start);
        Self { root, title, games, first_play: glib::WeakRef::new() }
    }

    /// Shows a round, from 0.
    pub fn show(&self, tournament: &Tournament, round: usize, frame: &Frame<Event>) {
        let title = text!("tournament-round", number = round + 1, total = tournament.rounds());
        self.title.set_text(&frame.say(title));
        widgets::release_focus(&self.games);
        widgets::clear(&self.games);
        let mut first_play = None;
        for pairing in tournament.round(round) {
            let (game, play) = game_row(tournament, pairing, frame);
            self.games.append(&game);
            first_play = first_play.or(play);
        }
        self.first_play.set(first_play.as_ref());
        if let Some(resting) = tournament.resting(round) {
            let rests = frame.say(text!("tournament-rests", name = short(resting.name.as_str())));
            self.games.append(&paragraph(&rests, &["dim", "pairing"]));
        }
    }

    /// Gives the focus to the first game to play, or else to the first game.
    pub fn take_focus(&self) {
        match self.first_play.upgrade() {
            Some(play) => play.grab_focus(),
            None => self.games.child_focus(gtk::DirectionType::TabForward),
        };
    }
}

/// A game's row, and the button that plays it if it has no result.
fn game_row(
    tournament: &Tournament,
    pairing: &Pairing,
    frame: &Frame<Event>,
) -> (gtk::Box, Option<gtk::Button>) {
    let seats = column(4, &[]);
    seats.set_hexpand(true);
    for side in [Side::Black, Side::White] {
        let man = Artwork::emblem(1, move |cr| damas::piece(cr, Piece { side, king: false }));
        man.add_css_class("seat-piece");
        let name = tournament.entrants[pairing.entrants[side as usize]].name.as_str();
        let name = line(&inline(name), &[]);
        let taken = pairing.verdict.map(|verdict| verdict.half_points()[side as usize]);
        widgets::set_class(&name, "heading", taken == Some(2));
        let points = label(&taken.map(words::halves).unwrap_or_default(), &["heading", "numeric"]);
        seats.append(&row(8, &[man.as_ref(), name.as_ref(), points.as_ref()]));
    }
    let game = row(8, &[seats.as_ref()]);
    game.add_css_class("pairing");
    let players = words::players(tournament, pairing);
    let edit = gtk::Button::builder()
        .icon_name("document-edit-symbolic")
        .valign(gtk::Align::Center)
        .build();
    frame.connect(&edit, Event::AskForResult(pairing.game_id.clone()));
    let purpose = match pairing.verdict {
        Some(verdict) => {
            text!("tournament-correct", players = players.clone(), score = words::score(verdict))
        }
        None => text!("tournament-enter", players = players.clone()),
    };
    widgets::name_icon(&edit, &frame.say(purpose));
    let invite = gtk::Button::builder()
        .icon_name("network-workgroup-symbolic")
        .valign(gtk::Align::Center)
        .visible(pairing.verdict.is_none())
        .build();
    frame.connect(&invite, Event::Invite(pairing.game_id.clone()));
    widgets::name_icon(&invite, &frame.say(text!("tournament-invite", players = players.clone())));
    let play = pairing.verdict.is_none().then(|| {
        let play = frame.button(text!("play"), Event::Play(pairing.game_id.clone()));
        play.add_css_class("suggested-action");
        play.set_valign(gtk::Align::Center);
        play.reset_relation(gtk::AccessibleRelation::LabelledBy);
        widgets::name_for_screen_reader(
            &play,
            &frame.say(text!("tournament-play", players = players)),
        );
        game.append(&play);
        play
    });
    game.append(&invite);
    game.append(&edit);
    (game, play)
}
