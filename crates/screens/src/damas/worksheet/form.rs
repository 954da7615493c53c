//! The dialog that asks what to put on a worksheet, and its answers.

use messages::Text;

use crate::damas::exercise::course::Course;

/// Where a worksheet goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    /// To a PDF file.
    Pdf,
    /// To the desktop's dialog for a printer.
    Printer,
}

/// The answers of the dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// The place of its exercises among the form's sources.
    pub source: usize,
    /// The place of the first of them, from 0.
    pub first: usize,
    /// How many diagrams a page has: one of [`Self::PER_PAGE`].
    pub per_page: usize,
    /// How many pages of diagrams there are at most, up to [`Self::MOST_PAGES`].
    pub pages: usize,
    /// Where it goes.
    pub output: Output,
}

impl Order {
    /// The numbers of diagrams that a page can have.
    pub const PER_PAGE: [usize; 2] = [6, 12];
    /// The answers of this many pages fit on one sheet.
    pub const MOST_PAGES: usize = 4;
}

/// The dialog.
#[derive(Clone, Debug)]
pub struct WorksheetForm {
    /// Each course that has exercises to print, with its name.
    pub(super) courses: Vec<(Text, Course)>,
    /// The answers offered, or those being carried out.
    pub order: Order,
    /// Whether a file of problems is among the sources.
    pub has_file: bool,
    /// Whether the answers are being worked out.
    pub is_busy: bool,
}

impl WorksheetForm {
    /// The name of each source, and how many exercises it has.
    pub fn sources(&self) -> Vec<(Text, usize)> {
        self.courses.iter().map(|(name, course)| (name.clone(), course.count())).collect()
    }
}
