//! The program's developers, version and licence.

use gtk::prelude::*;
use messages::text;

use super::builder::{Body, Builder};
use crate::damas::presentation;
use crate::widgets::{centred, column, paragraph};

/// The lines under the dialog's title.
pub fn lines(builder: &Builder<'_>) -> Body {
    let version = builder.say(text!("version", version = env!("CARGO_PKG_VERSION")));
    let lines = column(8, &[]);
    lines.append(&centred(paragraph(&presentation::developers(builder.catalog), &["heading"])));
    lines.append(&centred(paragraph(&format!("{} · {version}", crate::about::NAME), &[])));
    lines.append(&centred(paragraph(&builder.say(text!("licence")), &["dim", "caption"])));
    Body::new(lines, 420)
}
