//! The field as a widget. The bodies are drawn in plots of a few cells, each kept until it changes,
//! so a frame repaints only the heads and tails, however long the snakes are.

use std::collections::HashMap;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{cairo, glib, graphene, gsk};
use screens::snake::Run;
use snake::{Cell, Game};

use super::art::{self, HEDGE, Point};
use crate::paint::artwork::{self, Drawn, Medium};
use crate::paint::stamp::{Pose, Stamp};

/// A swallow moves this many cells down the body at each step, and so backwards over the ground.
const SWALLOW_SPEED: f64 = 1.5;

/// The side of a plot, in cells.
const PLOT: i32 = 4;

/// A cell of a body: whose it is, and where its two neighbours lie from it.
type Tile = (usize, Cell, Cell);

/// What a frame shows.
struct Moment {
    game: Game,
    tails: Vec<Cell>,
    swallows: Vec<(usize, u64)>,
    progress: f64,
}

/// What has been drawn for one field at one size.
struct Cache {
    layout: (i32, i32, i32, i32),
    garden: Option<gsk::RenderNode>,
    plots: Vec<(Vec<(Cell, Tile)>, gsk::RenderNode)>,
    /// Each shape of tile, drawn once and copied into the plots.
    shapes: HashMap<Tile, Option<cairo::ImageSurface>>,
    /// All of `plots`, until the next step.
    bodies: Option<gsk::ContainerNode>,
    pill: Stamp,
    /// The outline and the skin of each snake's swallow: a full field has too many to draw afresh.
    swallows: [[Stamp; 2]; 2],
}

mod imp {
    use std::cell::RefCell;

    use super::*;

    #[derive(Default)]
    pub struct Field {
        pub(super) moment: RefCell<Option<Moment>>,
        pub(super) cache: RefCell<Option<Cache>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Field {
        const NAME: &'static str = "SnakeField";
        type Type = super::Field;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Img);
        }
    }

    impl ObjectImpl for Field {}

    impl WidgetImpl for Field {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            self.moment.borrow().as_ref().inspect(|moment| self.obj().draw(snapshot, moment));
        }
    }
}

glib::wrapper! {
    /// The garden and everything in it, scaled to its allocation.
    pub struct Field(ObjectSubclass<imp::Field>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

fn point((x, y): Cell) -> Point {
    (x.into(), y.into())
}

fn mix(from: Cell, to: Cell, share: f64) -> Point {
    (
        f64::from(from.0) + f64::from(to.0 - from.0) * share,
        f64::from(from.1) + f64::from(to.1 - from.1) * share,
    )
}

impl Field {
    /// An empty field.
    pub fn new() -> Self {
        glib::Object::builder().property("vexpand", true).property("focusable", true).build()
    }

    /// Shows a game as it stands.
    pub fn show(&self, run: &Run) {
        let (mut moment, mut cache) =
            (self.imp().moment.borrow_mut(), self.imp().cache.borrow_mut());
        match moment.as_mut().filter(|old| old.game == run.game) {
            Some(same) => same.progress = run.progress(),
            None => {
                cache.take_if(|_| {
                    moment.as_ref().is_none_or(|old| old.game.field() != run.game.field())
                });
                cache.iter_mut().for_each(|cache| cache.bodies = None);
                let crashed = run.game.outcome() == Some(snake::Outcome::Crashed);
                let swallows = if crashed { Vec::new() } else { run.swallows.clone() };
                *moment = Some(Moment {
                    game: run.game.clone(),
                    tails: run.tails.clone(),
                    swallows,
                    progress: run.progress(),
                });
            }
        }
        self.queue_draw();
    }

    fn draw(&self, snapshot: &gtk::Snapshot, moment: &Moment) {
        let (field, medium) = (moment.game.field(), Medium::of(self));
        let scale = medium.scale;
        let (across, down) = (field.width(), field.height());
        let fit =
            |pixels: i32, cells: i32| (f64::from(pixels) / (f64::from(cells) + 2.0 * HEDGE)) as i32;
        let cell = fit(self.width(), across).min(fit(self.height(), down)).max(1);
        let (left, top, size) = (
            (self.width() - cell * across) / 2,
            (self.height() - cell * down) / 2,
            f64::from(cell),
        );
        let area = |(x, y): Point, reach: f64| {
            let corner = |at: f64, origin: i32| {
                (f64::from(origin) + (at + 0.5 - reach) * size).floor() as f32
            };
            let side = (2.0 * reach * size).ceil() as f32;
            graphene::Rect::new(corner(x, left), corner(y, top), side, side)
        };
        let sprite = |draw: &dyn Fn(&cairo::Context) -> Drawn| Stamp::new(cell, medium, draw);
        let pose = |(x, y): Point| {
            Pose::at((f64::from(left) + (x + 0.5) * size, f64::from(top) + (y + 0.5) * size))
        };
        let in_cells = |cr: &cairo::Context| {
            cr.translate(f64::from(left) + size / 2.0, f64::from(top) + size / 2.0);
            cr.scale(size, size);
            cr.set_line_join(cairo::LineJoin::Round);
        };
        let whole = graphene::Rect::new(0.0, 0.0, self.width() as f32, self.height() as f32);
        let plots_across = (across + PLOT - 1) / PLOT;
        let mut cache = self.imp().cache.borrow_mut();
        let layout = (cell, left, top, scale);
        cache.take_if(|cache| cache.layout != layout);
        let cache = cache.get_or_insert_with(|| Cache {
            layout,
            garden: artwork::backing(&whole, medium, |cr| {
                in_cells(cr);
                art::garden(cr, (across, down), &field.obstacles().collect::<Vec<_>>())
            }),
            plots: (0..plots_across * (down / PLOT + 1))
                .map(|_| (Vec::new(), gsk::ContainerNode::new(&[]).upcast()))
                .collect(),
            shapes: HashMap::new(),
            bodies: None,
            pill: sprite(&|cr| art::pill(cr, (0.0, 0.0))),
            swallows: [0, 1].map(|snake| {
                [art::swallow_outline, art::swallow_skin]
                    .map(|layer| sprite(&|cr| layer(cr, snake)))
            }),
        });
        cache.garden.iter().for_each(|garden| snapshot.append_node(garden));
        pill(moment).inspect(|&at| cache.pill.put(snapshot, pose(point(at))));
        // A layer is one node however many swallows there are. GTK pairs a frame's nodes with the
        // last one's, and would repaint all the bodies if they changed their place in the list.
        let draw_swallows = |layer: usize| {
            let lumps = swallows(moment).filter_map(|(snake, at, left)| {
                cache.swallows[snake][layer]
                    .node(Pose { size: 2.0 * art::swallow_reach(left), ..pose(at) })
            });
            snapshot.append_node(gsk::ContainerNode::new(&lumps.collect::<Vec<_>>()));
        };
        draw_swallows(0);
        snapshot.append_node(cache.bodies.get_or_insert_with(|| {
            let mut wanted = vec![Vec::new(); cache.plots.len()];
            for ((x, y), tile) in tiles(&moment.game) {
                wanted[(y / PLOT * plots_across + x / PLOT) as usize].push(((x, y), tile));
            }
            for ((index, plot), tiles) in (0..)
                .zip(&mut cache.plots)
                .zip(wanted)
                .filter(|((_, plot), tiles)| plot.0 != *tiles)
            {
                let corner = (index % plots_across * PLOT, index / plots_across * PLOT);
                let side = (PLOT * cell) as f32;
                let bounds = graphene::Rect::new(
                    (left + corner.0 * cell) as f32,
                    (top + corner.1 * cell) as f32,
                    side,
                    side,
                );
                let node = artwork::backing(&bounds, medium, |cr| {
                    for &((x, y), tile) in &tiles {
                        let shape =
                            cache.shapes.entry(tile).or_insert_with(|| shape(tile, cell, scale));
                        let Some(shape) = shape else { continue };
                        cr.set_source_surface(
                            shape,
                            f64::from(x - corner.0) * size,
                            f64::from(y - corner.1) * size,
                        )?;
                        cr.paint()?;
                    }
                    Ok(())
                });
                let node = node.filter(|_| !tiles.is_empty());
                *plot = (tiles, gsk::ContainerNode::new(node.as_slice()).upcast());
            }
            gsk::ContainerNode::new(
                &cache.plots.iter().map(|(_, node)| node.clone()).collect::<Vec<_>>(),
            )
        }));
        draw_ends(moment, &|at, reach, draw| {
            let cr = snapshot.append_cairo(&area(at, reach));
            in_cells(&cr);
            draw(&cr).ok();
        });
        draw_swallows(1);
    }
}

/// A head is drawn sliding into its cell, so a pill eaten there stays until the mouth is over it.
fn pill(Moment { game, swallows, progress, .. }: &Moment) -> Option<Cell> {
    let eater = swallows.iter().find(|&&(_, step)| step == game.steps() && *progress < 0.7);
    eater.map(|&(snake, _)| game.snakes()[snake].body[0]).or(game.pill())
}

/// The cells of the bodies, but for the two at a head and the one at a tail.
fn tiles(game: &Game) -> impl Iterator<Item = (Cell, Tile)> {
    game.snakes().iter().map(|snake| &snake.body).enumerate().flat_map(|(snake, body)| {
        (2..body.len().saturating_sub(1)).map(move |index| {
            let offset = |other: Cell| (other.0 - body[index].0, other.1 - body[index].1);
            (body[index], (snake, offset(body[index - 1]), offset(body[index + 1])))
        })
    })
}

/// The picture of a tile, `cell` logical pixels square.
fn shape((snake, before, after): Tile, cell: i32, scale: i32) -> Option<cairo::ImageSurface> {
    let image = artwork::emblem(cell, scale, |cr| {
        let edges = [mix((0, 0), before, 0.5), (0.0, 0.0), mix((0, 0), after, 0.5)];
        art::body(cr, snake, &edges, None, &edges[1..2])
    })?;
    image.set_device_scale(scale.into(), scale.into());
    Some(image)
}

/// Draws within so many cells of a point.
type Patch<'a> = &'a dyn Fn(Point, f64, &dyn Fn(&cairo::Context) -> Drawn);

/// Whose each swallow is, where it has got to, and how much of its swelling is left, from 1 to 0.
fn swallows(moment: &Moment) -> impl Iterator<Item = (usize, Point, f64)> {
    let Moment { game, progress, .. } = moment;
    moment.swallows.iter().filter_map(move |&(snake, step)| {
        let body = &game.snakes()[snake].body;
        let along = ((game.steps() - step) as f64 + progress) * SWALLOW_SPEED + 1.0 - progress;
        let (&from, &to) = body.get(along as usize).zip(body.get(along as usize + 1))?;
        let left = 1.0 - (along / SWALLOW_SPEED / Run::SWALLOW_STEPS as f64).powi(3);
        (along > 1.8).then(|| (snake, mix(from, to, along.fract()), left))
    })
}

/// The tails and the heads, which move between cells. Then any crash.
fn draw_ends(moment: &Moment, patch: Patch<'_>) {
    let Moment { game, progress, .. } = moment;
    for (index, (snake, &old_tail)) in game
        .snakes()
        .iter()
        .zip(&moment.tails)
        .enumerate()
        .filter(|(_, (snake, _))| snake.body.len() > 2)
    {
        let (body, last) = (&snake.body, snake.body.len() - 1);
        let tip = mix(old_tail, body[last], *progress);
        let tail = [tip, point(body[last]), mix(body[last], body[last - 1], 0.5)];
        patch(mix(old_tail, body[last], 0.5), 1.1, &|cr| {
            art::body(cr, index, &tail, Some((tip, 0.0)), &tail[1..2])
        });
        let nose = mix(body[1], body[0], *progress);
        let neck = [mix(body[2], body[1], 0.5), point(body[1]), nose];
        let angle = f64::from(snake.heading as u8) * std::f64::consts::FRAC_PI_2
            - std::f64::consts::FRAC_PI_2;
        patch(mix(body[1], body[0], 0.5), 1.35, &|cr| {
            art::body(cr, index, &neck, None, &neck[1..2])?;
            art::head(cr, index, nose, angle, snake.crash.is_some())
        });
    }
    for snake in game.snakes().iter().filter(|snake| snake.crash.is_some()) {
        let spot = mix(snake.body[0], snake.heading.from(snake.body[0]), 0.9);
        patch(spot, 0.9, &|cr| art::burst(cr, spot));
    }
}
