//! The two drawn panels that open a chapter.

use gtk::prelude::*;
use screens::apocalipsis::Strip;

use super::panels;
use crate::apocalipsis::builder::Builder;
use crate::apocalipsis::page::Built;
use crate::apocalipsis::panel::Panel;
use crate::widgets::fold::{Fold, Folding};
use crate::widgets::scrolling::Scrolling;
use crate::widgets::{column, paragraph};

/// The panels over their words, with the focus on the way on, so that one key skips them.
pub fn build(strip: &Strip, builder: &Builder) -> Built {
    let panels = Fold::new(Folding { row_gap: 12, column_gap: 8, below: 480, even: true });
    let captions = strip.captions.each_ref().map(|caption| builder.say(caption));
    for (picture, caption) in panels::of(strip.district).into_iter().zip(&captions) {
        let caption = paragraph(caption, &[]);
        caption.set_vexpand(true);
        let panel = column(0, &[picture.widget("drawn").as_ref(), caption.as_ref()]);
        panel.add_css_class("comic");
        panels.append(&panel);
    }
    let (label, action) = &strip.onward;
    let onward = builder.button(label, *action);
    onward.set_css_classes(&["lead", "pill"]);
    onward.set_halign(gtk::Align::Center);
    onward.update_property(&[gtk::accessible::Property::Description(&captions.join(" "))]);
    onward.add_controller(crate::apocalipsis::builder::enter_at_once());
    Panel {
        title: &builder.say(&strip.title),
        width: 880,
        body: Scrolling::new(&panels).as_ref(),
        buttons: onward.as_ref(),
    }
    .build(&onward)
}
