//! The cities that the player has made, each as a small plan.

use apocalipsis::{Cell, City, Feature, Game};
use gtk::cairo;
use gtk::prelude::*;
use messages::{Text, text};
use screens::apocalipsis::Action;

use crate::apocalipsis::builder::Builder;
use crate::apocalipsis::page::Built;
use crate::apocalipsis::panel::Panel;
use crate::apocalipsis::{grid, sprites};
use crate::paint::artwork::Artwork;
use crate::paint::drawing::{Drawn, Paint, circle};
use crate::widgets::adaptive::Room;
use crate::widgets::scrolling::Scrolling;
use crate::widgets::{self, centred, column, label};

/// A blank city and then the player's, the newest first.
pub fn build(cities: &[City], builder: &Builder) -> Built {
    let blank = tile(&sprites::PENCIL.widget("plan"), &text!("workshop-new"), None, builder);
    let mut tiles = vec![blank];
    for (place, &city) in cities.iter().enumerate().rev() {
        let plan = Artwork::emblem(1, move |cr| draw_plan(cr, &Game::new(&city)));
        plan.add_css_class("plan");
        tiles.push(tile(&plan, &text!("workshop-city", number = place + 1), Some(place), builder));
    }
    let shelf = grid::of(8, &tiles);
    shelf.set_halign(gtk::Align::Center);
    let panel = Panel {
        title: &builder.say(&text!("workshop")),
        width: 640,
        body: Scrolling::new(&shelf).as_ref(),
        buttons: builder.back_button().as_ref(),
    }
    .build(&tiles[0]);
    let adapt = move |room: Room| {
        (panel.adapt)(room);
        grid::deal_in_columns(&shelf, if room.narrow { 2 } else { 4 });
    };
    Built { adapt: Box::new(adapt), ..panel }
}

fn tile(picture: &Artwork, name: &Text, place: Option<usize>, builder: &Builder) -> gtk::Button {
    let button = builder.button(name, Action::Edit(place));
    let caption = centred(label(&builder.say(name), &["caption-heading"]));
    button.set_child(Some(&column(5, &[picture.as_ref(), caption.as_ref()])));
    button.set_css_classes(&["own"]);
    widgets::name_for_screen_reader(&button, &caption.text());
    button
}

/// Squares and dots, since a hundred cities drawn in full would be slow to open.
fn draw_plan(cr: &cairo::Context, game: &Game) -> Drawn {
    let side = f64::from(Cell::SIDE);
    cr.translate(-0.5, -0.5);
    cr.scale(1.0 / side, 1.0 / side);
    cr.rectangle(0.0, 0.0, side, side);
    Paint(0x14172B, 1.0).fill(cr)?;
    cr.rectangle(0.0, 0.0, side, 1.0);
    Paint(0x58E08A, 0.5).fill(cr)?;
    for cell in game.barricades() {
        cr.rectangle(f64::from(cell.column()) + 0.05, f64::from(cell.row()) + 0.05, 0.9, 0.9);
    }
    Paint(0x8C93B8, 1.0).fill(cr)?;
    let mut dots = vec![(game.tom(), 0xFFFFFF)];
    dots.extend(
        game.zombies().map(|own| (own.cell, if own.bewitched { 0xB48CFF } else { 0x9BE564 })),
    );
    dots.extend(game.detectors().map(|(cell, _)| (cell, 0xFF4536)));
    for (feature, colour) in [
        (Feature::Photograph, 0x9FF0FF),
        (Feature::Mangos, 0xFFB02E),
        (Feature::Station, 0x4D8DFF),
        (Feature::Flare, 0xFFE9A8),
        (Feature::Sorcerer, 0xFF5FD2),
    ] {
        dots.extend(game.cells_with(feature).map(|cell| (cell, colour)));
    }
    dots.into_iter().try_for_each(|(cell, colour)| {
        circle(cr, f64::from(cell.column()) + 0.5, f64::from(cell.row()) + 0.5, 0.42);
        Paint(colour, 1.0).fill(cr)
    })
}
