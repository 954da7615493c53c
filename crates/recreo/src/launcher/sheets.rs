//! The sheets on which players are chosen, named, merged and deleted.

use std::path::PathBuf;

use gtk::prelude::*;
use messages::{inline, text};
use players::roster::Player;
use players::{Avatar, archive};
use screens::damas::words::short;
use screens::launcher::{Dialog, Event, Launcher, News, PlayerForm};

use super::{news, page};
use crate::people::avatar;
use crate::shell::content::Frame;
use crate::widgets::file_chooser::FileChooser;
use crate::widgets::sheet::Sheet;
use crate::widgets::{self, centred, column, label, line, paragraph};

const WIDTH: i32 = 560;

/// The sheet that shows a dialog. Files are looked for in `folder` first.
pub fn sheet(dialog: &Dialog, screen: &Launcher, folder: PathBuf, frame: &Frame<Event>) -> Sheet {
    let name = || short(screen.playing().name.as_str());
    match dialog {
        Dialog::Players(players, news) => {
            chooser(players, screen.playing(), news.as_ref(), folder, frame)
        }
        Dialog::Form(form) => player_form(form, frame),
        Dialog::Page(figures, news) => page::sheet(figures, screen, news.as_ref(), folder, frame),
        Dialog::Merge(others) => {
            let cancel = frame.button(text!("cancel"), Event::Back);
            let sheet = frame.sheet(text!("merge-title", name = name()), WIDTH, cancel);
            sheet.content.append(&centred(paragraph(&frame.say(text!("merge-body")), &[])));
            let tiles =
                others.iter().map(|other| tile(other, Event::MergeWith(other.name.clone()), frame));
            sheet.content.append(&widgets::tiles(tiles.collect::<Vec<_>>().iter(), 5));
            sheet
        }
        Dialog::ConfirmMerge(other) => {
            let other = || short(other.as_str());
            frame.question(
                text!("merge-confirm-title", name = name(), other = other()),
                text!("merge-confirm-body", name = name(), other = other()),
                Event::Back,
                (text!("merge-confirm"), Event::Confirm),
            )
        }
        Dialog::ConfirmDelete => frame.question(
            text!("delete-title", name = name()),
            text!("delete-body"),
            Event::Back,
            (text!("delete"), Event::Confirm),
        ),
    }
}

fn chooser(
    players: &[Player],
    playing: &Player,
    news: Option<&News>,
    folder: PathBuf,
    frame: &Frame<Event>,
) -> Sheet {
    let mut sheet =
        frame.sheet(text!("players-title"), WIDTH, frame.button(text!("close"), Event::Back));
    if let Some(news) = news {
        sheet.content.append(&news::line(news, frame));
    }
    let mut tiles = Vec::new();
    for player in players {
        let tile = tile(player, Event::Choose(player.name.clone()), frame);
        if player.name == playing.name {
            tile.add_css_class("playing");
            sheet.focus = tile.clone().upcast();
        }
        tiles.push(tile);
    }
    sheet.content.append(&widgets::tiles(tiles.iter(), 5));
    let add = frame.button(text!("players-add"), Event::Add);
    add.add_css_class("suggested-action");
    sheet.buttons.extend([import_button(folder, frame), add]);
    sheet
}

/// A button with a player's picture above their name.
fn tile(player: &Player, event: Event, frame: &Frame<Event>) -> gtk::Button {
    let name = inline(player.name.as_str());
    let picture = avatar::picture(player.avatar, "avatar-large");
    let content = column(4, &[picture.as_ref(), centred(line(&name, &[])).as_ref()]);
    let tile = gtk::Button::builder().child(&content).css_classes(["flat", "player-tile"]).build();
    widgets::name_icon(&tile, &name);
    frame.connect(&tile, event);
    tile
}

fn import_button(folder: PathBuf, frame: &Frame<Event>) -> gtk::Button {
    let button = gtk::Button::with_label(&frame.say(text!("players-import")));
    let frame = frame.clone();
    button.connect_clicked(move |button| {
        let chooser = FileChooser {
            action: gtk::FileChooserAction::Open,
            title: frame.say(text!("transfer-import")),
            accept: frame.say(text!("open-plainly")),
            cancel: frame.say(text!("cancel")),
            name: None,
            filters: vec![
                (frame.say(text!("transfer-files")), vec![format!("*{}", archive::ENDING)]),
                (frame.say(text!("open-filter-all")), vec!["*".to_owned()]),
            ],
        };
        let sender = frame.sender.clone();
        chooser.show(&folder, button, move |path| {
            path.into_iter().for_each(|path| sender.send(Event::Import(path)))
        });
    });
    button
}

fn player_form(form: &PlayerForm, frame: &Frame<Event>) -> Sheet {
    let (title, verb) = if form.is_new {
        (text!("players-add"), text!("player-create"))
    } else {
        (text!("player-edit"), text!("save"))
    };
    let mut sheet = frame.sheet(title, WIDTH, frame.button(text!("cancel"), Event::Back));
    let entry = widgets::entry(&form.name);
    let error = form.error.clone().map(|error| frame.say(error));
    sheet.content.append(&widgets::field(
        &frame.say(text!("player-name")),
        &entry,
        error.as_deref(),
    ));

    let mut choices: Vec<gtk::ToggleButton> = Vec::new();
    for animal in Avatar::ALL {
        let choice = gtk::ToggleButton::builder()
            .child(&avatar::picture(animal, "avatar-large"))
            .css_classes(["flat", "avatar-choice"])
            .active(animal == form.avatar)
            .build();
        choice.set_group(choices.first());
        widgets::name_icon(choice.upcast_ref(), &frame.say(avatar::name(animal)));
        choices.push(choice);
    }
    sheet.content.append(&label(&frame.say(text!("player-avatar")), &["heading"]));
    sheet.content.append(&widgets::tiles(choices.iter(), 6));

    let accept = gtk::Button::builder().label(frame.say(verb)).build();
    accept.add_css_class("suggested-action");
    sheet.focus = entry.clone().upcast();
    let sender = frame.sender.clone();
    accept.connect_clicked(move |_| {
        let chosen = choices.iter().position(gtk::ToggleButton::is_active).unwrap_or(0);
        sender.send(Event::Submit(entry.text().into(), Avatar::ALL[chosen]));
    });
    sheet.default = accept.clone();
    sheet.buttons.push(accept);
    sheet
}
