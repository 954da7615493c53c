//! Pictures drawn with cairo, and kept at the size at which they are shown.

use std::f64::consts::TAU;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{cairo, gdk, glib, graphene, gsk};

/// In software rendering a picture is cut into tiles of at most this side. Cairo copies the whole
/// box round the damaged parts of a node, so two small marks far apart would cost all between them.
const TILE: usize = 192;

/// The result of drawing. It fails only for want of memory, and the picture is then left out.
pub type Drawn = Result<(), cairo::Error>;

/// A colour as `0xRRGGBB`, and its opacity.
#[derive(Clone, Copy, PartialEq)]
pub struct Paint(pub u32, pub f64);

impl Paint {
    fn channels(self) -> [f64; 3] {
        [16, 8, 0].map(|shift| f64::from(self.0 >> shift & 0xFF) / 255.0)
    }

    /// Makes it the source.
    pub fn apply(self, cr: &cairo::Context) {
        let [red, green, blue] = self.channels();
        cr.set_source_rgba(red, green, blue, self.1);
    }

    /// Fills the current path.
    pub fn fill(self, cr: &cairo::Context) -> Drawn {
        self.apply(cr);
        cr.fill()
    }

    /// Strokes the current path.
    pub fn stroke(self, cr: &cairo::Context, width: f64) -> Drawn {
        self.apply(cr);
        cr.set_line_width(width);
        cr.stroke()
    }

    /// The same colour for GTK.
    pub fn rgba(self) -> gdk::RGBA {
        let [red, green, blue] = self.channels().map(|channel| channel as f32);
        gdk::RGBA::new(red, green, blue, self.1 as f32)
    }
}

/// Makes a gradient through these stops the source.
pub fn shade(cr: &cairo::Context, gradient: &cairo::Gradient, stops: &[(f64, Paint)]) -> Drawn {
    for &(offset, paint) in stops {
        let [red, green, blue] = paint.channels();
        gradient.add_color_stop_rgba(offset, red, green, blue, paint.1);
    }
    cr.set_source(gradient)
}

/// A fixed number from 0 to 1 for each seed, so that a texture is the same at every size.
pub fn noise(seed: u32) -> f64 {
    let mixed = (seed ^ 0x9E37).wrapping_mul(0x85EB_CA6B);
    f64::from((mixed ^ mixed >> 15).wrapping_mul(0xC2B2_AE35) >> 8) / f64::from(1 << 24)
}

/// Adds a circle to the path.
pub fn circle(cr: &cairo::Context, x: f64, y: f64, radius: f64) {
    cr.new_sub_path();
    cr.arc(x, y, radius, 0.0, TAU);
}

/// Adds a square with rounded corners to the path, from `near` to `far` on both axes.
pub fn rounded_square(cr: &cairo::Context, near: f64, far: f64, radius: f64) {
    let low = near + radius;
    let high = far - radius;
    cr.new_sub_path();
    for (quarter, (x, y)) in
        [(high, high), (low, high), (low, low), (high, low)].into_iter().enumerate()
    {
        let start = quarter as f64 * TAU / 4.0;
        cr.arc(x, y, radius, start, start + TAU / 4.0);
    }
    cr.close_path();
}

/// Adds a line through these points to the path.
pub fn polyline(cr: &cairo::Context, points: impl IntoIterator<Item = (f64, f64)>) {
    cr.new_sub_path();
    for (x, y) in points {
        cr.line_to(x, y);
    }
}

/// Runs a drawing with the context's state saved around it.
pub fn isolated(cr: &cairo::Context, draw: impl FnOnce() -> Drawn) -> Drawn {
    cr.save()?;
    draw()?;
    cr.restore()
}

/// Draws a picture of so many logical pixels at a monitor's scale.
pub fn image(
    width: i32,
    height: i32,
    scale: i32,
    draw: impl FnOnce(&cairo::Context) -> Drawn,
) -> Option<cairo::ImageSurface> {
    let surface = cairo::ImageSurface::create(
        cairo::Format::ARgb32,
        width.max(1) * scale,
        height.max(1) * scale,
    )
    .ok()?;
    let cr = cairo::Context::new(&surface).ok()?;
    cr.scale(scale.into(), scale.into());
    cr.set_line_cap(cairo::LineCap::Round);
    cr.set_line_join(cairo::LineJoin::Round);
    draw(&cr).ok().map(|()| surface)
}

/// The same for a square picture whose painter draws from -0.5 to 0.5 on both axes.
pub fn emblem(
    side: i32,
    scale: i32,
    draw: impl FnOnce(&cairo::Context) -> Drawn,
) -> Option<cairo::ImageSurface> {
    image(side, side, scale, |cr| {
        cr.scale(side.into(), side.into());
        cr.translate(0.5, 0.5);
        draw(cr)
    })
}

/// What a widget is drawn on.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Medium {
    /// The monitor's scale.
    pub scale: i32,
    /// Whether the window is drawn without a graphics card.
    pub is_software: bool,
}

impl Medium {
    /// The one that a widget is on now.
    pub fn of(widget: &impl IsA<gtk::Widget>) -> Self {
        let renderer = widget.native().and_then(|window| window.renderer());
        let is_software = renderer.is_none_or(|renderer| renderer.is::<gsk::CairoRenderer>());
        Self { scale: widget.scale_factor(), is_software }
    }
}

/// A picture fixed to an area. A graphics card keeps a texture, but software rendering would copy
/// it whole for every frame, and touches only the damaged part of a cairo node.
pub fn backing(
    area: &graphene::Rect,
    Medium { scale, is_software }: Medium,
    draw: impl FnOnce(&cairo::Context) -> Drawn,
) -> Option<gsk::RenderNode> {
    let width = area.width() as i32;
    let height = area.height() as i32;
    if !is_software {
        return Some(gsk::TextureNode::new(&texture(width, height, scale, draw)?, area).upcast());
    }
    tiles(&image(width, height, scale, draw)?, area, &[*area])
}

/// For software rendering, these parts of an image that is fixed to an area. They share the image.
pub fn tiles(
    image: &cairo::ImageSurface,
    area: &graphene::Rect,
    parts: &[graphene::Rect],
) -> Option<gsk::RenderNode> {
    let scale = (f64::from(image.width()) / f64::from(area.width().max(1.0))).round();
    image.set_device_scale(scale, scale);
    let mut tiles = Vec::new();
    for bounds in parts.iter().flat_map(squares) {
        let tile = gsk::CairoNode::new(&bounds);
        let cr = tile.draw_context();
        cr.set_source_surface(image, area.x().into(), area.y().into()).ok()?;
        cr.paint().ok()?;
        tiles.push(tile.upcast());
    }
    if tiles.len() == 1 { tiles.pop() } else { Some(gsk::ContainerNode::new(&tiles).upcast()) }
}

/// An area cut into squares of a tile's side, and what is left over at its far edges.
fn squares(area: &graphene::Rect) -> Vec<graphene::Rect> {
    let mut squares = Vec::new();
    for top in (0..area.height() as i32).step_by(TILE) {
        for left in (0..area.width() as i32).step_by(TILE) {
            let x = area.x() + left as f32;
            let y = area.y() + top as f32;
            squares.extend(graphene::Rect::new(x, y, TILE as f32, TILE as f32).intersection(area));
        }
    }
    squares
}

/// A picture that can be put anywhere, at any size.
pub fn texture(
    width: i32,
    height: i32,
    scale: i32,
    draw: impl FnOnce(&cairo::Context) -> Drawn,
) -> Option<gdk::Texture> {
    let surface = image(width, height, scale, draw)?;
    let width = surface.width();
    let height = surface.height();
    let stride = surface.stride() as usize;
    let pixels = glib::Bytes::from(&*surface.take_data().ok()?);
    let format = if cfg!(target_endian = "little") {
        gdk::MemoryFormat::B8g8r8a8Premultiplied
    } else {
        gdk::MemoryFormat::A8r8g8b8Premultiplied
    };
    Some(gdk::MemoryTexture::new(width, height, format, &pixels, stride).upcast())
}

type Painter = Box<dyn Fn(&cairo::Context, f64, f64) -> Drawn>;

mod imp {
    use std::cell::{Cell, RefCell};

    use super::*;

    #[derive(Default)]
    pub struct Artwork {
        pub painter: RefCell<Option<Painter>>,
        drawn_for: Cell<(i32, i32, Medium)>,
        drawn: RefCell<Option<gsk::RenderNode>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Artwork {
        const NAME: &'static str = "RecreoArtwork";
        type Type = super::Artwork;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }

    impl ObjectImpl for Artwork {}

    impl WidgetImpl for Artwork {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let width = self.obj().width();
            let height = self.obj().height();
            let medium = Medium::of(&*self.obj());
            if let Some(painter) = self.painter.borrow().as_ref()
                && self.drawn_for.replace((width, height, medium)) != (width, height, medium)
            {
                let area = graphene::Rect::new(0.0, 0.0, width as f32, height as f32);
                self.drawn
                    .replace(backing(&area, medium, |cr| painter(cr, width.into(), height.into())));
            }
            if let Some(drawn) = self.drawn.borrow().as_ref().filter(|_| width > 0 && height > 0) {
                snapshot.append_node(drawn);
            }
        }
    }
}

glib::wrapper! {
    /// A decorative picture, drawn again only when its size or scale changes.
    pub struct Artwork(ObjectSubclass<imp::Artwork>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Artwork {
    /// A picture of at least this size. The painter is given the actual width and height.
    pub fn new(
        width: i32,
        height: i32,
        painter: impl Fn(&cairo::Context, f64, f64) -> Drawn + 'static,
    ) -> Self {
        let artwork: Self = glib::Object::new();
        artwork.set_size_request(width, height);
        artwork.imp().painter.replace(Some(Box::new(painter)));
        artwork
    }

    /// A centred square picture, whose painter draws from -0.5 to 0.5 on both axes.
    pub fn emblem(size: i32, painter: impl Fn(&cairo::Context) -> Drawn + 'static) -> Self {
        let emblem = Self::new(size, size, move |cr, width, height| {
            cr.scale(width, height);
            cr.translate(0.5, 0.5);
            painter(cr)
        });
        emblem.set_halign(gtk::Align::Center);
        emblem.set_valign(gtk::Align::Center);
        emblem
    }
}
