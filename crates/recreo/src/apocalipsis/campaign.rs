//! The campaign's list of districts.

use gtk::prelude::*;
use messages::text;
use screens::apocalipsis::{Action, Stop};

use super::page::{Builder, Built};
use super::{reading, sprites};
use crate::widgets::{self, centred, column, line};

const COLUMNS: i32 = 5;

pub fn build(stops: &[Stop], builder: &Builder) -> Built {
    let (root, panel) = builder.panel(&text!("mode-campaign"), 780);
    let grid =
        gtk::Grid::builder().row_spacing(6).column_spacing(6).column_homogeneous(true).build();
    let mut furthest = None;
    for (index, stop) in (0..).zip(stops) {
        let name = format!("{}. {}", stop.number, stop.district);
        let button =
            builder.button(&messages::Text::verbatim(name.as_str()), Action::Visit(stop.number));
        let mark: gtk::Widget = if stop.open {
            furthest = Some(button.clone());
            sprites::stars(stop.stars, 18, &builder.say(&text!("stars", stars = stop.stars)))
                .upcast()
        } else {
            button.set_tooltip_text(Some(&builder.say(&text!("stop-closed"))));
            sprites::LOCK.widget(18).upcast()
        };
        button.set_child(Some(&column(
            3,
            &[centred(line(&name, &["caption-heading"])).as_ref(), &mark],
        )));
        widgets::name_for_screen_reader(&button, &name);
        button.set_sensitive(stop.open);
        button.set_css_classes(&["stop"]);
        grid.attach(&button, index % COLUMNS, index / COLUMNS, 1, 1);
    }
    furthest.as_ref().inspect(|next| next.add_css_class("front"));
    panel.append(&widgets::scroller(&grid, 500));
    panel.append(&reading::back(builder));
    Built::still(root, furthest)
}
