//! One frame of the board.

use draughts::{Position, Square, Squares};
use gtk::gsk;
use gtk::prelude::*;
use screens::damas::BoardView;

use super::feel::{GHOST, LIFT};
use super::geometry::Geometry;
use super::motion::Motion;
use super::sprites::{Recipe, Sprites};
use crate::damas::art::marks;
use crate::paint::picture::{self, Medium};
use crate::paint::stamp::{Pose, Stamp};

/// Everything that a frame depends on.
pub struct Scene<'a> {
    /// What is drawn on.
    pub snapshot: &'a gtk::Snapshot,
    /// The pieces and the marks.
    pub view: &'a BoardView,
    /// Where the squares lie.
    pub geometry: Geometry,
    /// The pictures for this size.
    pub sprites: &'a Sprites,
    /// The slide under way.
    pub motion: Option<&'a Motion>,
    /// Where the piece in hand is being dragged.
    pub dragged_to: Option<(f64, f64)>,
    /// The keyboard's square, while the keyboard is in use.
    pub cursor: Option<Square>,
}

impl Scene<'_> {
    /// Draws from the wood upwards.
    pub fn draw(&self) {
        let Self { view, sprites, .. } = self;
        if let Some(wood) = &sprites.wood {
            self.snapshot.append_node(wood);
        }
        self.layer(|layer| layer.draw_squares());
        self.layer(|layer| layer.draw_pieces());
        self.layer(|layer| {
            layer.mark(&sprites.ring, view.marked.iter().chain(view.at_stake.iter()));
            layer.mark(&sprites.hint, view.hinted);
            layer.mark(&sprites.dot, view.targets.iter());
            layer.draw_arrows();
            layer.mark(&sprites.cross, view.victim);
            layer.mark(&sprites.cursor, self.cursor);
        });
        if let Some(motion) = self.motion {
            self.draw_motion(motion);
        }
        let in_hand = view.selected.and_then(|square| view.pieces.get(&square));
        if let Some((point, &piece)) = self.dragged_to.zip(in_hand) {
            self.put(sprites.piece(piece), point, 1.0 + LIFT, 1.0);
        }
    }

    /// GTK repaints whatever it cannot pair with the last frame. A layer that is one node, however
    /// much or little it holds, keeps the others in their places.
    fn layer(&self, draw: impl FnOnce(&Scene<'_>)) {
        let snapshot = gtk::Snapshot::new();
        draw(&Scene { snapshot: &snapshot, ..*self });
        let parts = snapshot.to_node().map(|node| match node.downcast::<gsk::ContainerNode>() {
            Ok(several) => (0..several.n_children()).map(|index| several.child(index)).collect(),
            Err(only) => vec![only],
        });
        let layer = gsk::ContainerNode::new(&parts.unwrap_or_default());
        self.snapshot.append_node(gsk::ClipNode::new(layer, &self.geometry.whole()));
    }

    /// The light on the squares, and their numbers.
    fn draw_squares(&self) {
        let Self { view, geometry, sprites, .. } = self;
        let hovered = self.dragged_to.and_then(|point| geometry.square_under(point));
        for square in Squares::ALL.iter() {
            let is_target = hovered == Some(square) && view.targets.contains(square);
            let light = if view.selected == Some(square) || is_target {
                Some(marks::SELECTED)
            } else {
                view.last_move.contains(square).then_some(marks::LAST_MOVE)
            };
            if let Some(light) = light {
                self.snapshot.append_color(&light.rgba(), &geometry.bounds(square));
            }
            if view.numbers
                && let Some(number) = sprites.number(square, light.is_some())
            {
                self.snapshot.append_node(number);
            }
        }
    }

    fn draw_pieces(&self) {
        let Self { view, geometry, sprites, .. } = self;
        let travelling = self.motion.filter(|motion| motion.flight(geometry).is_some());
        let not_yet_there = travelling.and_then(|motion| motion.slide.path.last());
        for (&square, &piece) in &view.ghosts {
            self.put(sprites.piece(piece), geometry.centre(square), 1.0, GHOST);
        }
        for (&square, &piece) in
            view.pieces.iter().filter(|&(square, _)| Some(square) != not_yet_there)
        {
            let lifted = self.dragged_to.is_some() && view.selected == Some(square);
            self.put(
                sprites.piece(piece),
                geometry.centre(square),
                1.0,
                if lifted { GHOST } else { 1.0 },
            );
        }
    }

    fn draw_motion(&self, motion: &Motion) {
        let Self { view, geometry, sprites, .. } = self;
        for (hop, &(square, piece)) in motion.slide.taken.iter().enumerate() {
            let fading = motion.fading(hop);
            self.put(
                sprites.piece(piece),
                geometry.centre(square),
                1.0 - 0.25 * fading,
                1.0 - fading,
            );
        }
        let crowned = |square: &&Square| {
            !motion.slide.piece.king && view.pieces.get(square).is_some_and(|piece| piece.king)
        };
        if let Some((point, size)) = motion.flight(geometry) {
            self.put(sprites.piece(motion.slide.piece), point, size, 1.0);
        } else if let Some(&square) = motion.slide.path.last().filter(crowned) {
            let glow = motion.afterglow();
            self.put(&sprites.halo, geometry.centre(square), 1.1 + 0.6 * glow, 1.0 - glow * glow);
        }
    }

    fn draw_arrows(&self) {
        let view = self.view;
        let is_a_warning = !view.marked.is_empty() || !view.at_stake.is_empty();
        let style = if is_a_warning { marks::MISSED } else { marks::LEGAL };
        let arrows = view.arrows.iter().map(|route| (route, style));
        let judged = [(&view.mistake, marks::MISTAKE), (&view.advice, marks::ADVISED)];
        let routes = arrows.chain(judged).filter(|(route, _)| !route.is_empty());
        if let Some(picture) =
            self.sprites.arrows(routes.map(|(route, style)| (route.clone(), style)).collect())
        {
            self.snapshot.append_node(picture);
        }
    }

    fn mark(&self, sprite: &Stamp, squares: impl IntoIterator<Item = Square>) {
        for square in squares {
            self.put(sprite, self.geometry.centre(square), 1.0, 1.0);
        }
    }

    fn put(&self, sprite: &Stamp, centre: (f64, f64), size: f64, opacity: f64) {
        sprite.put(self.snapshot, Pose { size, opacity, ..Pose::at(centre) });
    }
}

/// A view's position as a PNG file, without the marks that only help to play.
pub fn picture(shown: &BoardView) -> Option<Vec<u8>> {
    const SIDE: i32 = 1000;
    let view = BoardView {
        pieces: shown.pieces.clone(),
        bottom: shown.bottom,
        last_move: shown.last_move,
        numbers: shown.numbers,
        ..BoardView::of(&Position::START)
    };
    let snapshot = gtk::Snapshot::new();
    let geometry = Geometry::new(SIDE, SIDE, view.bottom);
    let medium = Medium { scale: 1, is_software: true };
    Scene {
        snapshot: &snapshot,
        view: &view,
        geometry,
        sprites: &Sprites::new(Recipe { geometry, medium }),
        motion: None,
        dragged_to: None,
        cursor: None,
    }
    .draw();
    let scene = snapshot.to_node()?;
    let texture = picture::texture(SIDE, SIDE, 1, |cr| {
        scene.draw(cr);
        Ok(())
    })?;
    Some(texture.save_to_png_bytes().to_vec())
}
