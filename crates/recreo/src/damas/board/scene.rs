//! One frame of the board.

use draughts::Square;
use gtk::graphene::Rect;
use gtk::prelude::*;
use screens::damas::BoardView;

use super::feel::{GHOST, LIFT};
use super::geometry::Geometry;
use super::motion::Motion;
use super::sprites::{Sprite, Sprites, numbers};
use crate::artwork::Paint;
use crate::damas::art::marks;

/// Everything that a frame depends on.
pub struct Scene<'a> {
    pub snapshot: &'a gtk::Snapshot,
    pub view: &'a BoardView,
    pub geometry: Geometry,
    pub sprites: &'a Sprites,
    pub motion: Option<&'a Motion>,
    /// Where the piece in hand is being dragged.
    pub dragged_to: Option<(f64, f64)>,
    /// The keyboard's square, while the keyboard is in use.
    pub cursor: Option<Square>,
}

impl Scene<'_> {
    /// Draws from the wood upwards.
    pub fn draw(&self) {
        let Self { view, geometry, sprites, .. } = self;
        self.put(&sprites.board, &self.whole(), 1.0);
        let hovered = self.dragged_to.and_then(|point| geometry.square_under(point));
        let lit = view
            .selected
            .into_iter()
            .chain(hovered.filter(|&square| view.targets.contains(square)));
        for square in view.last_move.iter().filter(|&square| view.selected != Some(square)) {
            self.wash(square, marks::LAST_MOVE);
        }
        for square in lit {
            self.wash(square, marks::SELECTED);
        }
        self.draw_pieces();
        self.mark(&sprites.ring, view.marked.iter());
        self.mark(&sprites.hint, view.hinted);
        self.mark(&sprites.dot, view.targets.iter());
        self.draw_arrows();
        self.mark(&sprites.cross, view.victim);
        self.mark(&sprites.cursor, self.cursor);
        if let Some(motion) = self.motion {
            self.draw_motion(motion);
        }
        let in_hand = view.selected.and_then(|square| view.pieces.get(&square));
        if let Some((point, &piece)) = self.dragged_to.zip(in_hand) {
            self.put(sprites.piece(piece), &geometry.around(point, 1.0 + LIFT), 1.0);
        }
    }

    /// Lights a square. Its pale number would be lost, so it is written again in dark.
    fn wash(&self, square: Square, colour: Paint) {
        let (bounds, (x, y)) = (self.geometry.bounds(square), self.geometry.origin);
        self.snapshot.append_color(&colour.rgba(), &bounds);
        if self.sprites.recipe.numbered_from.is_some() {
            let cr = self.snapshot.append_cairo(&bounds);
            cr.translate(x.into(), y.into());
            numbers(&cr, &self.geometry, [square].into_iter().collect(), Paint(0x35200E, 1.0)).ok();
        }
    }

    /// The squares with their frame and its shadow.
    fn whole(&self) -> Rect {
        let Geometry { cell, origin: (x, y), .. } = self.geometry;
        let (frame, shadow) = self.geometry.surround();
        let (margin, side) = ((frame + shadow) as f32, (8 * cell) as f32);
        Rect::new(x as f32, y as f32, side, side).inset_r(-margin, -margin)
    }

    fn draw_pieces(&self) {
        let Self { view, geometry, sprites, .. } = self;
        let travelling = self.motion.filter(|motion| motion.flight(geometry).is_some());
        let not_yet_there = travelling.and_then(|motion| motion.slide.path.last());
        for (&square, &piece) in &view.ghosts {
            self.put(sprites.piece(piece), &geometry.bounds(square), GHOST);
        }
        for (&square, &piece) in
            view.pieces.iter().filter(|&(square, _)| Some(square) != not_yet_there)
        {
            let lifted = self.dragged_to.is_some() && view.selected == Some(square);
            self.put(
                sprites.piece(piece),
                &geometry.bounds(square),
                if lifted { GHOST } else { 1.0 },
            );
        }
    }

    fn draw_motion(&self, motion: &Motion) {
        let Self { view, geometry, sprites, .. } = self;
        for (hop, &(square, piece)) in motion.slide.taken.iter().enumerate() {
            let fading = motion.fading(hop);
            let bounds = geometry.around(geometry.centre(square), 1.0 - 0.25 * fading);
            self.put(sprites.piece(piece), &bounds, 1.0 - fading);
        }
        let crowned = |square: &&Square| {
            !motion.slide.piece.king && view.pieces.get(square).is_some_and(|piece| piece.king)
        };
        if let Some((point, size)) = motion.flight(geometry) {
            self.put(sprites.piece(motion.slide.piece), &geometry.around(point, size), 1.0);
        } else if let Some(&square) = motion.slide.path.last().filter(crowned) {
            let glow = motion.afterglow();
            self.put(
                &sprites.halo,
                &geometry.around(geometry.centre(square), 1.1 + 0.6 * glow),
                1.0 - glow * glow,
            );
        }
    }

    fn draw_arrows(&self) {
        if self.view.arrows.is_empty() && self.view.advice.is_empty() {
            return;
        }
        let cell = f64::from(self.geometry.cell);
        let colour = if self.view.marked.is_empty() { marks::LEGAL } else { marks::MISSED };
        let cr = self.snapshot.append_cairo(&self.whole());
        cr.scale(cell, cell);
        cr.set_line_cap(gtk::cairo::LineCap::Round);
        cr.set_line_join(gtk::cairo::LineJoin::Round);
        let arrows = self.view.arrows.iter().map(|arrow| (arrow, colour));
        for (arrow, colour) in arrows.chain([(&self.view.advice, marks::ADVICE)]) {
            let centres = arrow.iter().map(|&square| self.geometry.centre(square));
            let route: Vec<_> = centres.map(|(x, y)| (x / cell, y / cell)).collect();
            marks::arrow(&cr, &route, colour).ok();
        }
    }

    fn mark(&self, sprite: &Sprite, squares: impl IntoIterator<Item = Square>) {
        squares.into_iter().for_each(|square| self.put(sprite, &self.geometry.bounds(square), 1.0));
    }

    fn put(&self, sprite: &Sprite, bounds: &Rect, opacity: f64) {
        let Some(texture) = sprite else { return };
        self.snapshot.push_opacity(opacity);
        self.snapshot.append_texture(texture, bounds);
        self.snapshot.pop();
    }
}
