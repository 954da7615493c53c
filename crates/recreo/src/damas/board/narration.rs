//! What a screen reader is told of the board. It speaks when the focused square's description
//! changes, so the news of each turn goes there.

use gtk::accessible::Property;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use messages::Catalog;
use screens::damas::BoardView;

use super::Board;

impl Board {
    /// Names the squares that have changed since the old view.
    pub(super) fn describe(
        &self,
        old: Option<&BoardView>,
        view: &BoardView,
        news: &str,
        catalog: &Catalog,
    ) {
        let imp = self.imp();
        let is_new = imp.news.replace(news.to_owned()) != news;
        if is_new {
            self.update_property(&[Property::Description(news)]);
        } else if old == Some(view) {
            return;
        }
        for (&square, cell) in imp.cells.borrow().iter() {
            if old.is_none_or(|old| old.name(square) != view.name(square)) {
                cell.update_property(&[Property::Label(&catalog.say(&view.name(square)))]);
            }
            let (mark, is_cursor) = (view.mark(square), imp.cursor.get() == Some(square));
            let said = || mark.as_ref().map(|mark| catalog.say(mark)).unwrap_or_default();
            if is_cursor && is_new {
                cell.update_property(&[Property::Description(news)]);
                imp.narrator.replace(Some((cell.clone(), said())));
            } else if old.is_none_or(|old| old.mark(square) != mark) {
                cell.update_property(&[Property::Description(&said())]);
                imp.narrator.borrow_mut().take_if(|_| is_cursor);
            }
        }
    }

    /// Gives the square that carried the news its own description back.
    pub(super) fn hush(&self) {
        if let Some((cell, mark)) = self.imp().narrator.take() {
            cell.update_property(&[Property::Description(&mark)]);
        }
    }
}
