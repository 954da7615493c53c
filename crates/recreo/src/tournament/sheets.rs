//! Shows each of the tournament window's dialogs.

use std::path::Path;

use gtk::prelude::*;
use messages::{inline, text};
use players::tournament::{Pairing, Tournament};
use screens::damas::words::short;
use screens::tournament::{Dialog, Event, Tournaments, words};

use super::{form, printing};
use crate::shell::builder::QUESTION_WIDTH;
use crate::shell::content::Frame;
use crate::widgets::sheet::Sheet;
use crate::widgets::{self, centred, column, line, paragraph};

/// Shows a dialog as a sheet, or as the desktop's own. A file is offered to be written in `folder`.
pub fn show(dialog: &Dialog, screen: &Tournaments, folder: &Path, frame: &Frame<Event>) {
    let sheet = match (dialog, screen.tournament()) {
        (Dialog::New(questions), _) => form::sheet(questions, frame),
        (Dialog::Others, _) => others(screen.all(), frame),
        (Dialog::Result(pairing), Some(tournament)) => result(tournament, pairing, frame),
        (Dialog::Delete, Some(tournament)) => frame.question(
            text!("tournament-delete-title"),
            text!("tournament-delete-body", name = short(&tournament.name)),
            Event::Back,
            (text!("delete"), Event::Confirm),
        ),
        (Dialog::Print, Some(tournament)) => return printing::print(tournament, frame),
        (Dialog::Export, Some(tournament)) => return export(tournament, folder, frame),
        (_, None) => return frame.sender.send(Event::Back),
    };
    frame.sheets.show(sheet);
}

fn others(tournaments: &[Tournament], frame: &Frame<Event>) -> Sheet {
    let cancel = frame.button(text!("cancel"), Event::Back);
    let sheet = frame.sheet(text!("tournament-others"), QUESTION_WIDTH, cancel);
    for tournament in tournaments {
        let name = inline(&tournament.name);
        let state = line(&frame.say(words::state(tournament)), &["caption", "dim"]);
        let words = column(0, &[line(&name, &["heading"]).as_ref(), state.as_ref()]);
        let button = gtk::Button::builder().child(&words).build();
        widgets::name_for_screen_reader(&button, &name);
        frame.connect(&button, Event::Show(tournament.key.clone()));
        sheet.content.append(&button);
    }
    sheet
}

fn result(tournament: &Tournament, pairing: &Pairing, frame: &Frame<Event>) -> Sheet {
    let cancel = frame.button(text!("cancel"), Event::Back);
    let mut sheet = frame.sheet(text!("tournament-result"), QUESTION_WIDTH, cancel);
    sheet.content.append(&centred(paragraph(&frame.say(words::players(tournament, pairing)), &[])));
    for (verdict, name) in words::verdicts(tournament, pairing) {
        let button = frame.button(name, Event::SetResult(verdict));
        widgets::let_wrap(&button);
        if verdict == pairing.verdict {
            button.add_css_class("present-result");
            sheet.focus = button.clone().upcast();
        }
        sheet.content.append(&button);
    }
    sheet
}

fn export(tournament: &Tournament, folder: &Path, frame: &Frame<Event>) {
    let sender = frame.sender.clone();
    let language = frame.catalog.language();
    let chooser = frame.save_chooser(text!("tournament-export"), &tournament.name, ".csv");
    chooser.show(folder, &frame.sheets.root, move |path| {
        sender.send(path.map_or(Event::Back, |path| Event::Export(path, language)));
    });
}
