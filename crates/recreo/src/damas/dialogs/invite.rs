//! An invitation: its code, large enough to read aloud, and its address.

use gtk::prelude::*;
use messages::text;
use screens::damas::InviteForm;

use super::builder::{Body, Builder};
use crate::widgets::{self, centred, column, label, paragraph};

/// A computer may be on many networks. The first few addresses are the likely ones.
const MOST_ADDRESSES: usize = 3;

/// The body of an invitation that is open.
pub fn body(form: &InviteForm, builder: &Builder<'_>) -> Option<Body> {
    let digits = form.code.as_ref()?.in_pairs();
    let code = centred(label(&digits, &["invite-code", "numeric"]));
    code.set_halign(gtk::Align::Center);
    widgets::name_for_screen_reader(&code, &builder.say(text!("invite-code", code = digits)));

    // The wait may be long, and a spinner would keep the processor busy all through it.
    let waiting = centred(paragraph(&builder.say(text!("invite-waiting")), &["heading"]));

    let heading = centred(paragraph(&builder.say(text!("invite-address")), &["dim"]));
    let addresses = column(2, &[heading.as_ref()]);
    for address in form.addresses.iter().take(MOST_ADDRESSES) {
        let address = centred(paragraph(&address.to_string(), &["title-4", "numeric"]));
        address.set_selectable(true);
        address.set_focusable(false);
        addresses.append(&address);
    }

    let body = column(12, &[code.as_ref(), waiting.as_ref()]);
    if let Some(trouble) = form.trouble.clone() {
        body.append(&centred(paragraph(&builder.say(trouble), &["problem"])));
    }
    body.append(&addresses);
    if let Some(advice) = form.advice.clone() {
        body.append(&centred(paragraph(&builder.say(advice), &["link-advice"])));
    }
    Some(Body::new(body, 480))
}
