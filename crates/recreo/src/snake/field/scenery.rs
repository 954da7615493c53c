//! All of a field but its snakes: the ground, the pills, and what a garden or a round adds.

use gtk::prelude::*;
use gtk::{cairo, gsk};
use snake::Cell;
use snake::duel::Round;
use snake::garden::{Garden, Walk};
use snake::play::{Flavour, Play};

use super::layout::Layout;
use super::moment::Moment;
use crate::paint::drawing::{Drawn, Paint};
use crate::paint::picture;
use crate::paint::stamp::{Pose, Stamp};
use crate::snake::art::{between, centre};
use crate::snake::palette::Palette;
use crate::snake::{garden, things};

/// What has been drawn of it for one layout.
pub struct Scenery {
    layout: Layout,
    ground: Option<gsk::RenderNode>,
    /// Plain, golden and shortening.
    pills: [Stamp; 3],
    /// Shut and open.
    gates: [Stamp; 2],
    holes: [Stamp; 2],
    hedgehog: Stamp,
    /// A cell that the hedge has taken, and one that it is about to take.
    closing: [Stamp; 2],
    /// Each of the rings that it has taken, from the outermost.
    rings: Vec<gsk::RenderNode>,
    /// The depth of the ring that was last marked, and its marks.
    warning: Option<(i32, gsk::RenderNode)>,
}

impl Scenery {
    /// Draws the ground of some play, and the stamps.
    pub fn new(layout: Layout, play: &Play, palette: Palette) -> Self {
        let stamp =
            |draw: &dyn Fn(&cairo::Context) -> Drawn| Stamp::new(layout.cell, layout.medium, draw);
        let with_hedge = layout.block((-1, -1), (layout.cells.0 + 2, layout.cells.1 + 2));
        let ground = picture::backing(&with_hedge, layout.medium, |cr| {
            cr.translate((-with_hedge.x()).into(), (-with_hedge.y()).into());
            layout.scale_to_cells(cr);
            draw_ground(cr, play, palette)
        });
        let flavours = [Flavour::Plain, Flavour::Golden(0), Flavour::Shortening];
        let taken = |cr: &cairo::Context| {
            Paint(palette.hedge()[0], 1.0).apply(cr);
            cr.paint()?;
            garden::bush(cr, (0, 0), (0.0, 0.0), palette)
        };
        Self {
            layout,
            ground,
            pills: flavours.map(|flavour| stamp(&|cr| things::pill(cr, (0.0, 0.0), flavour))),
            gates: [
                stamp(&things::shut_gate),
                Stamp::new(3 * layout.cell, layout.medium, things::open_gate),
            ],
            holes: [0, 1].map(|burrow| stamp(&|cr| things::hole(cr, burrow))),
            hedgehog: stamp(&|cr| things::hedgehog(cr, palette.is_night)),
            closing: [stamp(&taken), stamp(&things::warning)],
            rings: Vec::new(),
            warning: None,
        }
    }

    /// Adds what lies under the snakes to a frame.
    pub fn put_under(&mut self, snapshot: &gtk::Snapshot, moment: &Moment) {
        if let Some(ground) = &self.ground {
            snapshot.append_node(ground);
        }
        let floor = match &moment.play {
            Play::Classic(_) => None,
            Play::Garden(walk) => self.gate(walk),
            Play::Duel(duel) => self.warning(duel.round()),
        };
        put_group(snapshot, floor);
        put_group(snapshot, moment.pills().flat_map(|pill| self.pill(pill.cell, pill.flavour)));
    }

    /// Adds what covers their bodies.
    pub fn put_over(&mut self, snapshot: &gtk::Snapshot, moment: &Moment) {
        match (&moment.play, &moment.before) {
            (Play::Garden(walk), Play::Garden(before)) => {
                put_group(snapshot, self.holes(walk.garden()));
                put_group(snapshot, self.hedgehogs(before, walk, moment.progress));
            }
            (Play::Duel(duel), _) => {
                let round = duel.round();
                while self.rings.len() < round.hedge() as usize {
                    self.rings.push(self.ring(round, self.rings.len() as i32, &self.closing[0]));
                }
                put_group(snapshot, self.rings.iter().take(round.hedge() as usize).cloned());
            }
            _ => {}
        }
    }

    fn on(&self, cell: Cell) -> Pose {
        Pose::at(self.layout.place(centre(cell)))
    }

    fn pill(&self, cell: Cell, flavour: Flavour) -> impl Iterator<Item = gsk::RenderNode> + use<> {
        let (stamp, timer) = match flavour {
            Flavour::Plain => (&self.pills[0], None),
            Flavour::Golden(left) => {
                let left = f64::from(left) / f64::from(Flavour::GOLDEN_STEPS);
                let timer = self
                    .layout
                    .patch(centre(cell), 0.8, |cr| things::timer(cr, centre(cell), left));
                (&self.pills[1], Some(timer))
            }
            Flavour::Shortening => (&self.pills[2], None),
        };
        stamp.node(self.on(cell)).into_iter().chain(timer)
    }

    fn gate(&self, walk: &Walk) -> Option<gsk::RenderNode> {
        let Garden { gate, field, .. } = walk.garden();
        if walk.pills_left() > 0 {
            return self.gates[0].node(self.on(*gate));
        }
        let way_out = snake::Direction::ALL.into_iter().position(|way| {
            let (x, y) = way.from(*gate);
            !(0..field.width()).contains(&x) || !(0..field.height()).contains(&y)
        })?;
        self.gates[1].node(Pose { degrees: 90.0 * way_out as f64, ..self.on(*gate) })
    }

    fn holes(&self, garden: &Garden) -> impl Iterator<Item = gsk::RenderNode> {
        let burrows = garden.burrows.iter().zip(&self.holes);
        burrows
            .flat_map(|(ends, hole)| ends.map(|end| hole.node(Pose { size: 1.15, ..self.on(end) })))
            .flatten()
    }

    /// Each faces the next cell of its round, or the one that it is walking to.
    fn hedgehogs(
        &self,
        before: &Walk,
        walk: &Walk,
        progress: f64,
    ) -> impl Iterator<Item = gsk::RenderNode> {
        let moves = before.hedgehogs().zip(walk.hedgehogs()).zip(&walk.garden().rounds);
        moves.filter_map(move |((from, to), round)| {
            let next = round.iter().cycle().skip_while(|&&cell| cell != from).nth(1)?;
            let degrees = f64::from(next.1 - from.1).atan2(f64::from(next.0 - from.0)).to_degrees();
            let centre = self.layout.place(between(from, to, progress));
            self.hedgehog.node(Pose { degrees, size: 1.25, ..Pose::at(centre) })
        })
    }

    fn warning(&mut self, round: &Round) -> Option<gsk::RenderNode> {
        let depth = Some(round.hedge()).filter(|_| round.is_closing())?;
        if self.warning.as_ref().is_none_or(|(marked, _)| *marked != depth) {
            self.warning = Some((depth, self.ring(round, depth, &self.closing[1])));
        }
        self.warning.as_ref().map(|(_, marks)| marks.clone())
    }

    fn ring(&self, round: &Round, depth: i32, stamp: &Stamp) -> gsk::RenderNode {
        let (width, height) = self.layout.cells;
        let cells = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let in_ring = cells.filter(|&cell| round.arena().depth(cell) == depth);
        let nodes: Vec<_> = in_ring.filter_map(|cell| stamp.node(self.on(cell))).collect();
        gsk::ContainerNode::new(&nodes).upcast()
    }
}

/// Adds some nodes as one, however many there are. GTK pairs a frame's nodes with the last one's, and
/// would repaint all that follow if these changed their places in the list.
pub fn put_group(snapshot: &gtk::Snapshot, nodes: impl IntoIterator<Item = gsk::RenderNode>) {
    snapshot.append_node(gsk::ContainerNode::new(&Vec::from_iter(nodes)));
}

fn draw_ground(cr: &cairo::Context, play: &Play, palette: Palette) -> Drawn {
    let field = play.field();
    let obstacles: Vec<_> = field.obstacles().collect();
    garden::draw(cr, (field.width(), field.height()), palette)?;
    let Play::Garden(walk) = play else { return garden::rocks(cr, &obstacles, palette) };
    walk.garden().rounds.iter().try_for_each(|round| things::track(cr, round))?;
    garden::hedges(cr, &obstacles, palette)
}
