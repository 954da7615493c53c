//! Pages on their way to a printer or a PDF, and the pen that writes on them.

use gtk::prelude::*;
use gtk::{cairo, glib, graphene, pango};

use crate::paint::drawing::Paint;

/// The colour of everything that is written.
pub const INK: Paint = Paint(0x000000, 1.0);

/// A job of so many pages, measured in points.
pub fn operation(
    name: &str,
    orientation: gtk::PageOrientation,
    pages: usize,
) -> gtk::PrintOperation {
    let paper = gtk::PageSetup::new();
    paper.set_orientation(orientation);
    gtk::PrintOperation::builder()
        .job_name(name)
        .default_page_setup(&paper)
        .unit(gtk::Unit::Points)
        .embed_page_setup(true)
        .n_pages(pages as i32)
        .build()
}

/// Opens the desktop's dialog for a printer over a widget's window, and tells how that has ended.
pub fn ask(
    operation: gtk::PrintOperation,
    over: &impl IsA<gtk::Widget>,
    tell: impl Fn(Result<(), String>) + Clone + 'static,
) {
    let window = over.root().and_downcast::<gtk::Window>();
    operation.set_allow_async(true);
    // The dialog may run a loop of its own, which must not be inside the window's drawing.
    glib::idle_add_local_once(move || {
        let when_done = tell.clone();
        operation.connect_done(move |_, _| when_done(Ok(())));
        match operation.run(gtk::PrintOperationAction::PrintDialog, window.as_ref()) {
            Ok(gtk::PrintOperationResult::InProgress) => {}
            ended => tell(ended.map(drop).map_err(|error| error.to_string())),
        }
    });
}

/// The job as a PDF file, or why it could not be made.
pub fn pdf(operation: &gtk::PrintOperation) -> Result<Vec<u8>, String> {
    let file = tempfile::NamedTempFile::new().map_err(|error| error.to_string())?;
    operation.set_export_filename(file.path());
    operation
        .run(gtk::PrintOperationAction::Export, gtk::Window::NONE)
        .map_err(|error| error.to_string())?;
    std::fs::read(file.path()).map_err(|error| error.to_string())
}

/// How words take up their width.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    /// On one line, cut short if need be.
    Line,
    /// In the middle.
    Centred,
    /// On as many lines as they need.
    Paragraph,
}

/// Writes on a page.
pub struct Pen<'a> {
    /// What the page is drawn with.
    pub cr: &'a cairo::Context,
    /// The page.
    pub context: &'a gtk::PrintContext,
}

impl Pen<'_> {
    /// Writes words from a corner, within a width.
    pub fn write(&self, words: &str, font: &str, (left, top, width): (f64, f64, f64), fit: Fit) {
        let layout = self.context.create_pango_layout();
        layout.set_font_description(Some(&pango::FontDescription::from_string(&format!(
            "Cantarell, Sans {font}"
        ))));
        layout.set_text(words);
        layout.set_width(pango::units_from_double(width));
        match fit {
            Fit::Line => layout.set_ellipsize(pango::EllipsizeMode::End),
            Fit::Centred => layout.set_alignment(pango::Alignment::Center),
            Fit::Paragraph => {}
        }
        let snapshot = gtk::Snapshot::new();
        snapshot.translate(&graphene::Point::new(left as f32, top as f32));
        snapshot.append_layout(&layout, &INK.rgba());
        if let Some(node) = snapshot.to_node() {
            node.draw(self.cr);
        }
    }
}
