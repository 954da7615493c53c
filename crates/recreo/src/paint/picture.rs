//! Drawings kept as pictures, in the form that is quickest to show with a graphics card or without.

use gtk::prelude::*;
use gtk::{cairo, gdk, glib, graphene, gsk};

use super::drawing::Drawn;

/// In software rendering a picture is cut into tiles of at most this side. Cairo copies the whole
/// box round the damaged parts of a node, so two small marks far apart would cost all between them.
const TILE: usize = 192;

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
