//! Where each card of a carousel stands.

use std::f64::consts::TAU;

/// How the cards behind the front one are spread.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    /// Out to both sides, as if the ring were seen from just above its edge.
    #[default]
    Wide,
    /// In a circle above the front one, for a narrow window.
    Round,
}

/// A carousel's measures, in pixels.
pub struct Ring {
    /// How its cards are spread.
    pub shape: Shape,
    /// How many cards it has.
    pub count: usize,
    /// The width that it has been given.
    pub width: f64,
    /// The width of a card at its full size.
    pub card_width: f64,
    /// The height of one.
    pub card_height: f64,
}

/// A card's place.
pub struct Place {
    /// Its centre, from the top left corner of the carousel.
    pub centre: (f64, f64),
    /// Its size, as a share of its full size.
    pub scale: f64,
}

/// How far round the ring a card is from the front, once the ring has turned so many places.
fn angle(index: usize, count: usize, turned: f64) -> f64 {
    (index as f64 - turned) * TAU / count as f64
}

/// How near a card is: 1 in front, and 0 right at the back.
pub fn nearness(index: usize, count: usize, turned: f64) -> f64 {
    (1.0 + angle(index, count, turned).cos()) / 2.0
}

impl Ring {
    /// The height that it needs.
    pub fn height(&self) -> f64 {
        // A card at the back is half the size, so a quarter of a card stands above its centre.
        ((0.75 + self.rise()) * self.card_height * self.shrinkage()).ceil()
    }

    /// The place of a card, once the ring has turned so many places.
    pub fn place(&self, index: usize, turned: f64) -> Place {
        let angle = angle(index, self.count, turned);
        let nearness = nearness(index, self.count, turned);
        let card_width = self.card_width * self.shrinkage();
        let card_height = self.card_height * self.shrinkage();
        let radius = match self.shape {
            Shape::Round => 0.88 * card_width,
            Shape::Wide => (self.width - card_width * 2.0 / 3.0) / 2.0,
        };
        let across = radius * angle.sin();
        let up = card_height * (0.5 + self.rise() * (1.0 - nearness));
        let falloff = if self.shape == Shape::Round { 2 * self.count } else { self.count };
        Place {
            centre: (self.width / 2.0 + across, self.height() - up),
            scale: (0.5 + 0.5 * nearness.powi(falloff as i32)) * self.shrinkage(),
        }
    }

    /// How much higher a card stands at the back than in front, in cards. With an even count one
    /// stands right at the back, and must clear the front one.
    fn rise(&self) -> f64 {
        if self.shape == Shape::Round || self.count.is_multiple_of(2) { 0.8 } else { 0.476 }
    }

    /// The share of their size that the cards keep, so as to fit the width.
    fn shrinkage(&self) -> f64 {
        let cards_across = match self.shape {
            Shape::Round => 2.28,
            Shape::Wide => 3.0,
        };
        (self.width / (cards_across * self.card_width)).min(1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cards_stand_evenly_inside_the_carousel_and_none_is_over_another() {
        let widths = [(Shape::Round, 300..600), (Shape::Wide, 480..900)];
        let rooms = widths.into_iter().flat_map(|(shape, widths)| widths.map(move |w| (shape, w)));
        for (shape, width) in rooms {
            for count in [3, 4] {
                let width = f64::from(width);
                let ring = Ring { shape, count, width, card_width: 190.0, card_height: 210.0 };
                for index in 0..count {
                    let Place { centre: (x, y), scale } = ring.place(index, 0.0);
                    let card = format!("{index} of {count}, {shape:?} in {width}");
                    assert!((x - width / 2.0).abs() + 95.0 * scale <= width / 2.0, "{card}");
                    assert!(y >= 105.0 * scale && y + 105.0 * scale <= ring.height(), "{card}");
                    let (mirror_x, mirror_y) = ring.place((count - index) % count, 0.0).centre;
                    assert!((x + mirror_x - width).abs() + (y - mirror_y).abs() < 0.01, "{card}");
                    for other in (0..index).map(|other| ring.place(other, 0.0)) {
                        let reach = scale + other.scale;
                        let is_beside = (x - other.centre.0).abs() > 95.0 * reach;
                        let is_above = (y - other.centre.1).abs() > 105.0 * reach;
                        assert!(is_beside || is_above, "{card}");
                    }
                }
            }
        }
    }
}
