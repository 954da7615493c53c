//! What the marks on the map mean.

use apocalipsis::{Feature, Game};
use gtk::cairo;
use gtk::prelude::*;
use messages::{Text, text};

use crate::apocalipsis::builder::Builder;
use crate::apocalipsis::grid;
use crate::apocalipsis::map::ground;
use crate::paint::artwork::Artwork;
use crate::paint::drawing::Drawn;
use crate::widgets::{label, row};

/// Each mark that a game can show beside its meaning, in a grid that is yet to be dealt.
pub fn build(game: &Game, builder: &Builder) -> gtk::Grid {
    let entry = |meaning: Text, draw: fn(&cairo::Context) -> Drawn| {
        let mark = Artwork::emblem(20, draw);
        mark.add_css_class("mark");
        let meaning = label(&builder.say(&meaning), &["caption"]);
        meaning.set_wrap(true);
        row(8, &[mark.as_ref(), meaning.as_ref()])
    };
    let mut entries = Vec::new();
    if game.detectors().next().is_some() {
        entries.push(entry(text!("legend-deadly"), deadly));
        entries.push(entry(text!("legend-beam"), beam));
        entries.push(entry(text!("legend-next"), next_beam));
    }
    if game.zombies().next().is_some() || game.cells_with(Feature::Neighbour).next().is_some() {
        entries.push(entry(text!("legend-earshot"), earshot));
    }
    let legend = grid::of(2, &entries);
    legend.set_column_spacing(8);
    legend
}

fn deadly(cr: &cairo::Context) -> Drawn {
    cr.scale(1.25, 1.25);
    ground::deadly(cr)
}

fn beam(cr: &cairo::Context) -> Drawn {
    cr.translate(0.0, 1.0);
    ground::beam(cr, 1.0)
}

fn next_beam(cr: &cairo::Context) -> Drawn {
    cr.translate(0.0, 1.0);
    ground::next_beam(cr, 1.0)
}

/// The tint is too faint for the panel, which is darker than the streets, so it gets three coats.
fn earshot(cr: &cairo::Context) -> Drawn {
    for _ in 0..3 {
        ground::earshot(cr)?;
    }
    Ok(())
}
