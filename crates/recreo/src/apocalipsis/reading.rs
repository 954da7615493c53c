//! The pages that are only read: the title, messages, instructions and credits.

use gtk::prelude::*;
use messages::{Text, text};
use screens::apocalipsis::instructions::{PICTURE_CELLS, rules};
use screens::apocalipsis::{Action, Button, COMPANY, VERSION};

use super::map::Map;
use super::page::{Builder, Built, button_row};
use super::sprites::{self, Sprite};
use crate::widgets::{self, centred, column, label, paragraph, row};

fn logo(sprite: Sprite, size: i32, name: &str) -> gtk::Box {
    let logo = gtk::Box::builder()
        .accessible_role(gtk::AccessibleRole::Img)
        .halign(gtk::Align::Center)
        .build();
    widgets::name_for_screen_reader(&logo, name);
    logo.append(&sprite.widget(size));
    logo
}

fn company(builder: &Builder, size: i32) -> gtk::Box {
    let emblem =
        logo(sprites::STUDIO, size, &builder.say(&text!("company-logo", company = COMPANY)));
    let company = row(10, &[emblem.as_ref(), label(COMPANY, &["company"]).as_ref()]);
    company.set_halign(gtk::Align::Center);
    company
}

/// A city left half played is offered first.
pub fn title(left_off: Option<&Text>, builder: &Builder) -> Built {
    let resume = left_off.map(|_| builder.button(&text!("continue"), Action::Resume));
    let start = builder.button(&text!("title-start"), Action::MainMenu);
    let buttons: Vec<_> = resume.into_iter().chain([start]).collect();
    buttons.iter().for_each(|button| button.add_css_class("pill"));
    buttons[0].add_css_class("lead");
    let ways_in = button_row(&buttons);
    ways_in.set_halign(gtk::Align::Center);
    ways_in.set_margin_top(18);
    let page = column(
        0,
        &[
            company(builder, 44).as_ref(),
            centred(label(&builder.say(&text!("title-presents")), &["dim"])).as_ref(),
            logo(sprites::LOGO, 230, &builder.say(&text!("game-logo"))).as_ref(),
            centred(label(&builder.say(&text!("apocalipsis-name")).to_uppercase(), &["game-name"]))
                .as_ref(),
            centred(label(&builder.say(&text!("title-tagline")), &["tagline"])).as_ref(),
            ways_in.as_ref(),
        ],
    );
    page.set_valign(gtk::Align::Center);
    if let Some(left_off) = left_off {
        let left_off = label(&builder.say(left_off), &["keys"]);
        left_off.set_halign(gtk::Align::Center);
        left_off.set_margin_top(8);
        page.append(&left_off);
    }
    page.set_margin_bottom(if left_off.is_some() { 4 } else { 30 });
    Built::still(page, buttons.into_iter().next())
}

pub fn message(
    [title, body]: [&Text; 2],
    facts: &[(Text, Text)],
    buttons: &[Button],
    builder: &Builder,
) -> Built {
    let (root, panel) = builder.panel(title, 500);
    panel.append(&centred(paragraph(&builder.say(body), &[])));
    for (heading, value) in facts {
        let value = widgets::short_paragraph(&builder.say(value), &["title-4"], 2);
        panel.append(&column(
            0,
            &[label(&builder.say(heading), &["caption", "dim"]).as_ref(), value.as_ref()],
        ));
    }
    let default = buttons.iter().position(|button| button.1 == Action::Back).unwrap_or(0);
    let buttons: Vec<_> =
        buttons.iter().map(|(label, action)| builder.button(label, *action)).collect();
    buttons.get(default).inspect(|default| default.add_css_class("lead"));
    let row = button_row(&buttons);
    row.set_margin_top(8);
    panel.append(&row);
    Built::still(root, buttons.into_iter().nth(default))
}

pub fn instructions(builder: &Builder) -> Built {
    let (root, panel) = builder.panel(&text!("help-instructions"), 700);
    let page = column(14, &[paragraph(&builder.say(&text!("story")), &["story"]).as_ref()]);
    page.set_margin_end(10);
    for rule in rules() {
        let title = builder.say(&rule.title);
        let entry = widgets::topic(&title, &builder.say(&rule.body));
        entry.set_margin_start(3);
        if let Some(scene) = rule.scene {
            let picture = Map::picture(scene, rule.top_row, PICTURE_CELLS, 160);
            widgets::name_for_screen_reader(&picture, &title);
            entry.prepend(&picture);
        }
        page.append(&entry);
    }
    let scroller = widgets::scroller(&page, 620);
    scroller.set_overlay_scrolling(false);
    scroller.set_focusable(true);
    widgets::name_for_screen_reader(&scroller, &builder.say(&text!("help-instructions")));
    panel.append(&scroller);
    panel.append(&back(builder));
    Built { focus: Some(scroller.upcast()), ..Built::still(root, None) }
}

pub fn credits(builder: &Builder) -> Built {
    let (root, panel) = builder.panel(&text!("credits"), 480);
    let version = format!(
        "{} · {}",
        builder.say(&text!("apocalipsis-name")),
        builder.say(&text!("version", version = VERSION))
    );
    let body =
        builder.say(&text!("credits-body", company = COMPANY, authors = crate::about::authors()));
    let back = back(builder);
    panel.append(&logo(sprites::LOGO, 130, &builder.say(&text!("game-logo"))));
    panel.append(&centred(label(&version, &["title-4"])));
    panel.append(&company(builder, 40));
    panel.append(&centred(paragraph(&body, &[])));
    panel.append(&centred(paragraph(&builder.say(&text!("licence")), &["caption", "dim"])));
    panel.append(&back);
    Built::still(root, Some(back))
}

/// The button that leaves a page.
pub fn back(builder: &Builder) -> gtk::Button {
    let back = builder.button(&text!("back"), Action::Back);
    back.set_halign(gtk::Align::Center);
    back.set_width_request(140);
    back
}
