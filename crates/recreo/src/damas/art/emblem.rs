//! A picture as a widget that follows the window's size.

use gtk::cairo;
use gtk::prelude::*;

use crate::paint::artwork::Artwork;
use crate::paint::drawing::Drawn;

/// A square picture that takes its size from its style classes. The painter draws from -0.5 to 0.5.
pub fn emblem(classes: &[&str], painter: impl Fn(&cairo::Context) -> Drawn + 'static) -> Artwork {
    let emblem = Artwork::emblem(1, painter);
    emblem.set_css_classes(classes);
    emblem
}
