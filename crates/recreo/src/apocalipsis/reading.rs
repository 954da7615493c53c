//! The panels that are only read: messages, the instructions and the credits.

use gtk::prelude::*;
use messages::{Text, text};
use screens::apocalipsis::instructions::{PICTURE_CELLS, Rule, rules};
use screens::apocalipsis::{Action, Button, COMPANY, VERSION};

use super::builder::Builder;
use super::logos;
use super::map::widget::Map;
use super::page::Built;
use super::panel::Panel;
use crate::widgets::adaptive::Room;
use crate::widgets::fold::Fold;
use crate::widgets::scrolling::Scrolling;
use crate::widgets::{self, centred, column, label, paragraph};

/// So many rules fill the tallest panel of instructions.
const RULES_IN_SIGHT: usize = 4;

/// Something to read or a question, with any data under their headings.
pub fn message(
    title: &Text,
    body: &Text,
    facts: &[(Text, Text)],
    buttons: &[Button],
    builder: &Builder,
) -> Built {
    let words = column(10, &[centred(paragraph(&builder.say(body), &[])).as_ref()]);
    for (heading, value) in facts {
        let heading = label(&builder.say(heading), &["caption", "dim"]);
        let value = widgets::short_paragraph(&builder.say(value), &["title-4"], 2);
        words.append(&column(0, &[heading.as_ref(), value.as_ref()]));
    }
    let default = buttons.iter().position(|(_, action)| *action == Action::Back).unwrap_or(0);
    let buttons: Vec<_> =
        buttons.iter().map(|(label, action)| builder.button(label, *action)).collect();
    buttons[default].add_css_class("lead");
    let row = Fold::buttons(8, &buttons);
    row.set_margin_top(8);
    Panel {
        title: &builder.say(title),
        width: 500,
        body: Scrolling::new(&words).as_ref(),
        buttons: row.as_ref(),
    }
    .build(&buttons[default])
}

/// The story, and each rule with a picture of it.
pub fn instructions(builder: &Builder) -> Built {
    let story = paragraph(&builder.say(&text!("story")), &["story"]);
    // A long text is slow to lay out at a small width, and GTK always tries the least.
    story.set_width_chars(28);
    let page = column(14, &[story.as_ref()]);
    page.set_margin_end(10);
    let mut topics: Vec<_> = rules().into_iter().map(|rule| topic(rule, builder)).collect();
    // The page opens sooner if what is out of sight is laid out and drawn after it.
    let out_of_sight = topics.split_off(RULES_IN_SIGHT.min(topics.len()));
    for topic in &topics {
        page.append(topic);
    }
    widgets::after_layout(&page, move |page| {
        for topic in &out_of_sight {
            page.append(topic);
        }
    });
    let title = builder.say(&text!("help-instructions"));
    let scroller = widgets::scroller(&page, 620);
    scroller.set_overlay_scrolling(false);
    scroller.set_focusable(true);
    widgets::name_for_screen_reader(&scroller, &title);
    let back = builder.back_button();
    let panel =
        Panel { title: &title, width: 700, body: scroller.as_ref(), buttons: back.as_ref() }
            .build(&scroller);
    let adapt = move |room: Room| {
        (panel.adapt)(room);
        scroller.set_max_content_height(if room.large { 930 } else { 620 });
    };
    Built { adapt: Box::new(adapt), ..panel }
}

fn topic(rule: Rule, builder: &Builder) -> Fold {
    let title = builder.say(&rule.title);
    let topic = widgets::topic(&title, &builder.say(&rule.body));
    topic.set_margin_start(3);
    if let Some(scene) = rule.scene {
        let picture = Map::picture(scene, rule.top_row, PICTURE_CELLS);
        picture.add_css_class("example");
        widgets::name_for_screen_reader(&picture, &title);
        topic.prepend(&picture);
    }
    topic
}

/// Who made the game, and its licence.
pub fn credits(builder: &Builder) -> Built {
    let version = format!(
        "{} · {}",
        builder.say(&text!("apocalipsis-name")),
        builder.say(&text!("version", version = VERSION))
    );
    let makers = text!("credits-body", company = COMPANY, authors = crate::about::authors());
    let body = column(
        10,
        &[
            logos::game(builder).as_ref(),
            centred(label(&version, &["title-4"])).as_ref(),
            logos::company(builder).as_ref(),
            centred(paragraph(&builder.say(&makers), &[])).as_ref(),
            centred(paragraph(&builder.say(&text!("licence")), &["caption", "dim"])).as_ref(),
        ],
    );
    let back = builder.back_button();
    Panel {
        title: &builder.say(&text!("credits")),
        width: 480,
        body: Scrolling::new(&body).as_ref(),
        buttons: back.as_ref(),
    }
    .build(&back)
}
