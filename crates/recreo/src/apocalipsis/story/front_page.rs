//! The ending: the front page of Tom's newspaper.

use gtk::prelude::*;
use messages::{Text, text};
use screens::apocalipsis::{FrontPage, Photograph};

use super::photographs;
use crate::apocalipsis::builder::Builder;
use crate::apocalipsis::page::Built;
use crate::apocalipsis::{grid, panel};
use crate::widgets::adaptive::Room;
use crate::widgets::fold::{Fold, Folding};
use crate::widgets::scrolling::Scrolling;
use crate::widgets::{self, centred, column, paragraph};

const WIDTH: i32 = 860;

/// The paper, with the focus on it so that the arrows scroll it.
pub fn build(page: &FrontPage, builder: &Builder) -> Built {
    let print = |text: &Text, class: &str| paragraph(&builder.say(text), &[class]);
    let report = column(
        8,
        &[
            print(&text!("front-byline"), "heading").as_ref(),
            print(&text!("front-report"), "report").as_ref(),
            print(&page.figures, "figures").as_ref(),
        ],
    );
    let news = Fold::new(Folding { row_gap: 16, column_gap: 8, below: 480, even: true });
    let mut latest_first = page.photographs.iter();
    if let Some(latest) = latest_first.next() {
        news.append(&printed(latest, "lead-photograph", builder));
    }
    news.append(&report);
    let others: Vec<_> =
        latest_first.rev().map(|own| printed(own, "photograph", builder)).collect();
    let gallery = grid::of(10, &others);
    let paper = column(
        8,
        &[
            centred(print(&text!("front-masthead"), "masthead")).as_ref(),
            centred(print(&text!("front-dateline"), "dateline")).as_ref(),
            centred(print(&text!("front-headline"), "headline")).as_ref(),
            news.as_ref(),
            gallery.as_ref(),
        ],
    );
    paper.add_css_class("paper");
    let scrolling = Scrolling::new(&paper);
    let view = scrolling.view();
    view.set_focusable(true);
    view.set_overlay_scrolling(false);
    widgets::name_for_screen_reader(view, &builder.say(&text!("front-page")));
    let whole = column(8, &[scrolling.as_ref(), builder.back_button().as_ref()]);
    whole.set_valign(gtk::Align::Center);
    let clamp = widgets::at_most(WIDTH, &whole);
    let built = Built::still(&clamp, view);
    let adapt = move |room: Room| {
        panel::widen(&clamp, WIDTH, room);
        grid::deal_in_columns(&gallery, if room.narrow { 2 } else { 6 });
    };
    Built { adapt: Box::new(adapt), ..built }
}

/// A photograph over its caption.
fn printed(photograph: &Photograph, class: &str, builder: &Builder) -> gtk::Box {
    let picture = photographs::of(photograph.city).widget(class);
    let caption = paragraph(&builder.say(&photograph.caption), &["caption"]);
    caption.set_width_chars(8);
    column(2, &[picture.as_ref(), caption.as_ref()])
}
