//! What a screen reader is told of the board. It speaks when the focused square's description
//! changes, so the news of each turn goes there.

use gtk::accessible::Property;
use gtk::prelude::*;
use messages::Catalog;
use screens::damas::BoardView;

use super::cells::Cells;

/// Keeps the names and descriptions of the squares up to date.
#[derive(Default)]
pub struct Narrator {
    news: String,
    borrowed: Option<BorrowedCell>,
}

/// The square whose description carries the news for now.
struct BorrowedCell {
    button: gtk::Button,
    own_description: String,
}

impl Narrator {
    /// Takes the latest news, and says whether it differs from the last.
    pub fn take_news(&mut self, news: &str) -> bool {
        std::mem::replace(&mut self.news, news.to_owned()) != news
    }

    /// Names and describes the squares that differ between two views. With `tell_news`, the
    /// keyboard's square is described by the news instead.
    pub fn describe(
        &mut self,
        cells: &Cells,
        old: Option<&BoardView>,
        view: &BoardView,
        tell_news: bool,
        catalog: &Catalog,
    ) {
        for (square, button) in cells.iter() {
            if old.is_none_or(|old| old.name(square) != view.name(square)) {
                button.update_property(&[Property::Label(&catalog.say(&view.name(square)))]);
            }
            let mark = view.mark(square);
            let description = || mark.as_ref().map(|mark| catalog.say(mark)).unwrap_or_default();
            let is_cursor = cells.cursor() == Some(square);
            if is_cursor && tell_news {
                button.update_property(&[Property::Description(&self.news)]);
                self.borrowed =
                    Some(BorrowedCell { button: button.clone(), own_description: description() });
            } else if old.is_none_or(|old| old.mark(square) != mark) {
                button.update_property(&[Property::Description(&description())]);
                if is_cursor {
                    self.borrowed = None;
                }
            }
        }
    }

    /// Gives the square that carried the news its own description back.
    pub fn withdraw_news(&mut self) {
        if let Some(cell) = self.borrowed.take() {
            cell.button.update_property(&[Property::Description(&cell.own_description)]);
        }
    }
}
