//! Keeps the study panel in step with its list of blocks. The widgets of blocks that have not
//! changed stay, and with them the focus and the scrolling.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gtk::prelude::*;
use messages::Catalog;
use screens::damas::{Block, Event};

use super::builder::Builder;
use super::lines::Lines;
use super::notation::Notation;
use super::{charts, continuations, graph};
use crate::shell::sender::Sender;
use crate::widgets::stage::Arrangement;
use crate::widgets::{column, scrolling};

/// What goes with the board while a study tool is open.
pub struct StudyPanel {
    /// The blocks, one above another.
    pub root: gtk::Box,
    builder: Builder,
    lines: Lines,
    notation: Notation,
    is_under_board: Cell<bool>,
    /// In the order that the screen gave them.
    shown: RefCell<Vec<Shown>>,
}

struct Shown {
    block: Block,
    widget: gtk::Widget,
}

impl StudyPanel {
    /// An empty panel.
    pub fn new(catalog: &Rc<Catalog>, sender: &Sender<Event>) -> Self {
        let root = column(6, &[]);
        root.add_css_class("study");
        root.set_vexpand(true);
        Self {
            root,
            builder: Builder { catalog: catalog.clone(), sender: sender.clone() },
            lines: Lines::new(sender),
            notation: Notation::new(catalog, sender),
            is_under_board: Cell::new(false),
            shown: RefCell::default(),
        }
    }

    /// Shows these blocks in place of the last.
    pub fn show(&self, blocks: &[Block]) {
        let old_top = self.root.first_child();
        let mut unused = self.shown.take();
        let mut shown = Vec::new();
        for block in blocks {
            let unchanged = unused.iter().find(|old| old.block == *block);
            let widget = unchanged.map_or_else(|| self.build(block), |old| old.widget.clone());
            // The lines and the notation keep their widgets even when they change.
            unused.retain(|old| old.widget != widget);
            shown.push(Shown { block: block.clone(), widget });
        }
        self.shown.replace(shown);
        for old in unused {
            self.remove(&old.widget);
        }
        self.put_in_order();
        if self.root.first_child() != old_top {
            scrolling::scroll_to_top(&self.root);
        }
    }

    /// Lays the panel out for its place under the board, or beside it.
    pub fn arrange(&self, arrangement: Arrangement) {
        let is_under = arrangement == Arrangement::Under;
        self.is_under_board.set(is_under);
        self.notation.set_roomy(is_under);
        self.put_in_order();
    }

    fn put_in_order(&self) {
        let shown = self.shown.borrow();
        let mut order: Vec<&Shown> = shown.iter().collect();
        if self.is_under_board.get() {
            put_the_essentials_first(&mut order);
        }
        let mut previous = None;
        for Shown { widget, .. } in order {
            if widget.parent().is_none() {
                self.root.insert_child_after(widget, previous);
            } else if widget.prev_sibling().as_ref() != previous {
                self.root.reorder_child_after(widget, previous);
            }
            previous = Some(widget);
        }
    }

    fn remove(&self, widget: &gtk::Widget) {
        // GTK 4.8 keeps sending keys to a focused widget that has been removed.
        if let Some(window) = widget.root()
            && window.focus().is_some_and(|focus| focus == *widget || focus.is_ancestor(widget))
        {
            window.set_focus(gtk::Widget::NONE);
        }
        self.root.remove(widget);
    }

    fn build(&self, block: &Block) -> gtk::Widget {
        let builder = &self.builder;
        match block {
            Block::Title(title, subtitle) => builder.title(title, subtitle).upcast(),
            Block::Card(tone, title, body) => builder.card(*tone, title, body).upcast(),
            Block::Caption(words) => builder.caption(words).upcast(),
            Block::Choice(name, options, chosen) => builder.choice(name, options, *chosen).upcast(),
            Block::Menu(name, options, chosen) => builder.menu(name, options, *chosen).upcast(),
            Block::Suggestion(label, action) => builder.suggestion(label, action).upcast(),
            Block::Buttons(buttons) => builder.buttons(buttons).upcast(),
            Block::Progress(words, share) => builder.progress(words, *share).upcast(),
            Block::Palette(brush) => builder.palette(*brush).upcast(),
            Block::Bar(share, words) => {
                charts::evaluation_bar(*share, words, &builder.catalog).upcast()
            }
            Block::Continuations(moves) => continuations::list(moves, builder).upcast(),
            Block::Graph { shares, marks, current } => {
                graph::graph(shares, marks, *current, builder).upcast()
            }
            Block::Lines(lines) => {
                self.lines.show(lines, &builder.catalog);
                self.lines.root.clone().upcast()
            }
            Block::Notation(page) => {
                self.notation.show(page);
                self.notation.root.clone().upcast()
            }
            Block::Space => gtk::Box::builder().vexpand(true).build().upcast(),
        }
    }
}

/// Little of the panel shows under the board. There it starts with the task or the palette, with
/// the title or the tabs that lead up to them last, and a review's words come before its graph.
fn put_the_essentials_first(order: &mut [&Shown]) {
    let place_of = |is_it: fn(&Block) -> bool| order.iter().position(|own| is_it(&own.block));
    let task = place_of(|block| matches!(block, Block::Card(..) | Block::Palette(_)));
    let graph = place_of(|block| matches!(block, Block::Graph { .. }));
    let notation = place_of(|block| matches!(block, Block::Notation(_)));
    if let (Some(task), None) = (task, notation) {
        order.rotate_left(task);
    } else if let (Some(graph), Some(notation)) = (graph, notation) {
        order[graph..notation].rotate_left(1);
    }
}
