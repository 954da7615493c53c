//! The title page.

use gtk::prelude::*;
use messages::{Text, text};
use screens::apocalipsis::Action;

use super::builder::Builder;
use super::logos;
use super::page::Built;
use crate::widgets::fold::Fold;
use crate::widgets::scrolling::Scrolling;
use crate::widgets::{self, centred, column, label, paragraph};

/// The logos and the ways in. The city to go on with, if there is one, is offered first.
pub fn build(left_off: Option<&Text>, builder: &Builder) -> Built {
    let resume = left_off.map(|_| builder.button(&text!("continue"), Action::Resume));
    let to_the_menu = if left_off.is_some() { text!("city-menu") } else { text!("title-start") };
    let start = builder.button(&to_the_menu, Action::MainMenu);
    let buttons: Vec<_> = resume.into_iter().chain([start]).collect();
    for button in &buttons {
        button.add_css_class("pill");
    }
    buttons[0].add_css_class("lead");
    let ways_in = Fold::buttons(8, &buttons);
    ways_in.add_css_class("ways-in");
    ways_in.set_halign(gtk::Align::Center);
    let name = builder.say(&text!("apocalipsis-name")).to_uppercase();
    let page = column(
        0,
        &[
            logos::company(builder).as_ref(),
            centred(label(&builder.say(&text!("title-presents")), &["dim"])).as_ref(),
            logos::game(builder).as_ref(),
            centred(label(&name, &["game-name"])).as_ref(),
            centred(paragraph(&builder.say(&text!("title-tagline")), &["tagline"])).as_ref(),
            ways_in.as_ref(),
        ],
    );
    page.add_css_class("title-page");
    page.set_valign(gtk::Align::Center);
    widgets::set_class(&page, "resumable", left_off.is_some());
    if let Some(left_off) = left_off {
        let left_off = centred(label(&builder.say(left_off), &["keys"]));
        left_off.set_wrap(true);
        left_off.set_halign(gtk::Align::Center);
        left_off.set_margin_top(8);
        page.append(&left_off);
    }
    Built::still(&Scrolling::new(&page), &buttons[0])
}
