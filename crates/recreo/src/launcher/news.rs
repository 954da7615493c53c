//! The line that says how an export or an import went.

use gtk::prelude::*;
use messages::text;
use screens::launcher::{Event, News};

use crate::shell::content::Frame;
use crate::widgets::{self, centred, short_paragraph};

/// The news, which a screen reader says as it appears.
pub fn line(news: &News, frame: &Frame<Event>) -> gtk::Box {
    let (words, class) = match news {
        News::Working => (text!("transfer-working"), "dim"),
        News::Done(words) => (words.clone(), "accent"),
        News::Failed(words) => (words.clone(), "problem"),
    };
    let words = frame.say(words);
    let label = centred(short_paragraph(&words, &[class], 6));
    label.set_hexpand(true);
    let alert = gtk::Box::builder().accessible_role(gtk::AccessibleRole::Alert).build();
    widgets::name_for_screen_reader(&alert, &words);
    alert.append(&label);
    alert
}
