//! The sheet with the questions of a new tournament.

use draughts::CaptureRule;
use gtk::prelude::*;
use messages::{inline, text};
use players::Name;
use screens::damas::words;
use screens::tournament::{Entry, Event, Form};

use crate::people::avatar;
use crate::shell::content::Frame;
use crate::widgets::sheet::Sheet;
use crate::widgets::{self, centred, column, label, short_paragraph};

const RULES: [CaptureRule; 2] = [CaptureRule::Huff, CaptureRule::Compulsory];

/// The form, filled in with the answers last tried.
pub fn sheet(form: &Form, frame: &Frame<Event>) -> Sheet {
    let mut sheet =
        frame.sheet(text!("tournament-new"), 600, frame.button(text!("cancel"), Event::Back));
    let content = sheet.content.clone();
    if let Some(error) = &form.error {
        content.append(&centred(short_paragraph(&frame.say(error.clone()), &["problem"], 4)));
    }
    let name = widgets::entry(&form.entry.name);
    content.append(&widgets::field(&frame.say(text!("tournament-name")), &name, None));

    let ticks = ticks(form);
    let newcomers = widgets::entry(&form.entry.newcomers);
    if !ticks.is_empty() {
        content.append(&label(&frame.say(text!("tournament-entrants")), &["heading"]));
        content.append(&widgets::tiles(ticks.iter().map(|(_, tick)| tick), 3));
    }
    let heading =
        if ticks.is_empty() { text!("tournament-names") } else { text!("tournament-newcomers") };
    content.append(&widgets::field(&frame.say(heading), &newcomers, None));

    let heading = frame.say(text!("setup-rule"));
    let labels = RULES.map(|rule| frame.say(words::rule(rule)));
    let (group, rules) =
        widgets::choice(&heading, &labels, usize::from(form.entry.rule == RULES[1]));
    content.append(&column(6, &[label(&heading, &["heading"]).as_ref(), group.as_ref()]));

    let accept = gtk::Button::with_label(&frame.say(text!("tournament-create")));
    accept.add_css_class("suggested-action");
    sheet.focus = name.clone().upcast();
    let sender = frame.sender.clone();
    accept.connect_clicked(move |_| {
        let ticked = ticks.iter().filter(|(_, tick)| tick.is_active());
        sender.send(Event::Create(Entry {
            name: name.text().into(),
            rule: RULES[usize::from(rules[1].is_active())],
            chosen: ticked.map(|(name, _)| name.clone()).collect(),
            newcomers: newcomers.text().into(),
        }));
    });
    sheet.default = accept.clone();
    sheet.buttons.push(accept);
    sheet
}

/// A box to tick for each known player.
fn ticks(form: &Form) -> Vec<(Name, gtk::CheckButton)> {
    let mut ticks = Vec::new();
    for player in &form.known {
        let tick =
            gtk::CheckButton::builder().active(form.entry.chosen.contains(&player.name)).build();
        tick.set_child(Some(&avatar::with_name(player)));
        tick.add_css_class("entrant-tick");
        widgets::name_for_screen_reader(&tick, &inline(player.name.as_str()));
        ticks.push((player.name.clone(), tick));
    }
    ticks
}
