//! The sheet of a player's page.

use std::path::PathBuf;

use gtk::prelude::*;
use messages::{Text, text};
use players::archive;
use players::damas::rating::Rating;
use screens::damas::words::short;
use screens::launcher::{Event, Figure, Launcher, LevelRow, News, Page};

use super::{news, rating_graph};
use crate::people::avatar;
use crate::shell::content::Frame;
use crate::widgets::fold::{Fold, Folding};
use crate::widgets::sheet::Sheet;
use crate::widgets::{self, centred, column, label, line, paragraph, row};

const WIDTH: i32 = 820;

/// The buttons that change the player stand beside the name, or under it.
const HEADING: Folding = Folding { row_gap: 12, column_gap: 6, below: 600, even: false };

/// Damas stands beside the other games, or above them.
const COLUMNS: Folding = Folding { row_gap: 12, column_gap: 12, below: 640, even: false };

/// The page of whoever is playing.
pub fn sheet(
    page: &Page,
    screen: &Launcher,
    news: Option<&News>,
    folder: PathBuf,
    frame: &Frame<Event>,
) -> Sheet {
    let player = screen.playing();
    let mut sheet =
        frame.sheet(short(player.name.as_str()), WIDTH, frame.button(text!("close"), Event::Back));
    widgets::clear(&sheet.content);
    let name = line(&sheet.title, &["title-1"]);
    let who = row(12, &[avatar::picture(player.avatar, "avatar-large").as_ref(), name.as_ref()]);
    who.set_hexpand(true);
    let heading = Fold::new(HEADING);
    heading.append(&who);
    heading.append(&managing(screen, folder, frame));
    sheet.content.append(&heading);
    if let Some(news) = news {
        sheet.content.append(&news::line(news, frame));
    }

    let others = column(12, &[]);
    others.add_css_class("page-side");
    others.append(&study(page, frame));
    others.append(&section(text!("apocalipsis-name"), &[&figure(&page.stars, frame)], frame));
    others.append(&section(
        text!("snake-name"),
        &[&snake_figures(page, frame), &snake_bests(page, frame)],
        frame,
    ));
    others.set_hexpand(false);
    let columns = Fold::new(COLUMNS);
    columns.append(&damas(page, frame));
    columns.append(&others);
    sheet.content.append(&columns);

    let history = frame.button(text!("finished"), Event::History);
    history.set_sensitive(page.finished_games > 0);
    sheet.buttons.push(history);
    sheet
}

fn section(title: Text, parts: &[&gtk::Box], frame: &Frame<Event>) -> gtk::Box {
    let section = column(8, &[label(&frame.say(title), &["heading", "accent"]).as_ref()]);
    section.add_css_class("well");
    section.add_css_class("page-section");
    parts.iter().for_each(|part| section.append(*part));
    section
}

fn damas(page: &Page, frame: &Frame<Event>) -> gtk::Box {
    let section = section(text!("damas-name"), &[&rating(&page.rating, frame)], frame);
    section.set_hexpand(true);
    if let Some(suggestion) = &page.suggestion {
        section.append(&paragraph(&frame.say(suggestion.clone()), &["suggestion"]));
    }
    if !page.levels.is_empty() {
        section.append(&levels(&page.levels, frame));
    }
    section.append(&paragraph(&frame.say(text!("page-scale")), &["caption", "dim"]));
    section
}

fn study(page: &Page, frame: &Frame<Event>) -> gtk::Box {
    let figures = [&page.lessons, &page.puzzles].map(|own| figure(own, frame));
    let section = section(text!("menu-study"), &figures.each_ref(), frame);
    if let Some((sentence, lesson)) = &page.commonest {
        section.append(&figure(&page.mistakes, frame));
        section.append(&paragraph(&frame.say(sentence.clone()), &[]));
        let lesson = frame.button(text!("page-lesson"), Event::Lesson(*lesson));
        let practise = frame.button(text!("page-practise"), Event::Practice);
        [&lesson, &practise].iter().for_each(|button| button.set_hexpand(true));
        section.append(&row(6, &[lesson.as_ref(), practise.as_ref()]));
    }
    section
}

fn rating(rating: &Rating, frame: &Frame<Event>) -> gtk::Box {
    let &[first, .., last] = &rating.graph[..] else {
        return column(0, &[paragraph(&frame.say(text!("page-unrated")), &[]).as_ref()]);
    };
    let name =
        if rating.is_provisional() { text!("page-provisional") } else { text!("page-rating") };
    let points = label(&last.to_string(), &["title-1", "numeric"]);
    let name = label(&frame.say(name), &["dim"]);
    [&points, &name].iter().for_each(|label| label.set_valign(gtk::Align::Baseline));
    let course = text!("page-graph", first = first, last = last, games = rating.graph.len() - 1);
    let graph = rating_graph::graph(&rating.graph, &frame.say(course));
    column(4, &[row(8, &[points.as_ref(), name.as_ref()]).as_ref(), graph.as_ref()])
}

/// The games won, drawn and lost against each level, with its rating.
fn levels(rows: &[LevelRow], frame: &Frame<Event>) -> gtk::Grid {
    let grid = gtk::Grid::builder().column_spacing(8).row_spacing(3).build();
    let headings = [text!("history-won"), text!("result-draw"), text!("history-lost")];
    grid.attach(&label(&frame.say(text!("page-opponent")), &["caption", "dim"]), 0, 0, 1, 1);
    for (place, heading) in (1..).zip(headings) {
        grid.attach(&centred(label(&frame.say(heading), &["caption", "dim"])), place, 0, 1, 1);
    }
    for (height, LevelRow { opponent, rating, tally }) in (1..).zip(rows) {
        let mut name = frame.say(opponent.clone());
        name.extend(rating.map(|rating| format!(" ({rating})")));
        let name = line(&name, &[]);
        let said = text!(
            "page-tally",
            opponent = name.text().as_str(),
            won = tally.won,
            drawn = tally.drawn,
            lost = tally.lost
        );
        widgets::name_for_screen_reader(&name, &frame.say(said));
        grid.attach(&name, 0, height, 1, 1);
        for (place, count) in (1..).zip([tally.won, tally.drawn, tally.lost]) {
            grid.attach(&centred(label(&count.to_string(), &["numeric"])), place, height, 1, 1);
        }
    }
    grid
}

/// A name and its count, above a bar.
fn figure(figure: &Figure, frame: &Frame<Event>) -> gtk::Box {
    let name = frame.say(figure.name.clone());
    let count = frame.say(text!("page-figure", done = figure.done, total = figure.total));
    let bar =
        gtk::ProgressBar::builder().fraction(figure.done as f64 / figure.total as f64).build();
    widgets::name_for_screen_reader(&bar, &format!("{name}: {count}"));
    let words =
        row(8, &[line(&name, &[]).as_ref(), label(&count, &["heading", "numeric"]).as_ref()]);
    column(3, &[words.as_ref(), bar.as_ref()])
}

fn snake_figures(page: &Page, frame: &Frame<Event>) -> gtk::Box {
    let figures = column(6, &[figure(&page.gardens, frame).as_ref()]);
    if page.duels.total > 0 {
        figures.append(&figure(&page.duels, frame));
    }
    figures
}

fn snake_bests(page: &Page, frame: &Frame<Event>) -> gtk::Box {
    let bests = column(3, &[]);
    if page.snake_bests.is_empty() {
        bests.append(&paragraph(&frame.say(text!("page-snake-none")), &["dim"]));
    }
    for (options, score) in &page.snake_bests {
        let options = paragraph(&frame.say(options.clone()), &["caption"]);
        options.set_hexpand(true);
        bests.append(&row(
            8,
            &[options.as_ref(), label(&score.to_string(), &["heading", "numeric"]).as_ref()],
        ));
    }
    bests
}

/// The buttons that change the player.
fn managing(screen: &Launcher, folder: PathBuf, frame: &Frame<Event>) -> gtk::Box {
    let merge = frame.button(text!("page-merge"), Event::Merge);
    merge.set_sensitive(screen.has_other_players());
    let export = gtk::Button::with_label(&frame.say(text!("page-export")));
    let name = screen.playing().name.to_string();
    let own_frame = frame.clone();
    export.connect_clicked(move |button| {
        let sender = own_frame.sender.clone();
        let chooser = own_frame.save_chooser(text!("transfer-export"), &name, archive::ENDING);
        chooser.show(&folder, button, move |path| {
            path.into_iter().for_each(|path| sender.send(Event::Export(path)))
        });
    });
    let delete = frame.button(text!("page-delete"), Event::Delete);
    delete.add_css_class("destructive-action");
    let managing =
        gtk::Box::builder().accessible_role(gtk::AccessibleRole::Group).spacing(6).build();
    for button in [frame.button(text!("page-edit"), Event::Edit), merge, export, delete] {
        button.set_hexpand(true);
        managing.append(&button);
    }
    managing.add_css_class("managing");
    managing.set_hexpand(false);
    managing.set_valign(gtk::Align::Center);
    widgets::name_for_screen_reader(&managing, &frame.say(text!("page-manage")));
    managing
}
