//! The panel of a study tool. It draws a list of blocks, and keeps the widgets of those that have
//! not changed, and with them the focus and the scrolling.

mod charts;
mod controls;
mod lines;
mod notation;

use std::cell::RefCell;
use std::rc::Rc;

use gtk::prelude::*;
use messages::Catalog;
use screens::damas::{Block, Event, Tone};

use crate::shell::sender::Sender;
use crate::widgets::{self, column, paragraph, short_paragraph};
use lines::Lines;
use notation::Notation;

/// What stands beside the board while a study tool is open.
pub struct StudyPanel {
    pub root: gtk::Box,
    builder: Builder,
    lines: Lines,
    notation: Notation,
    shown: RefCell<Vec<(Block, gtk::Widget)>>,
}

/// What blocks are built with.
struct Builder {
    catalog: Rc<Catalog>,
    sender: Sender<Event>,
}

impl StudyPanel {
    pub fn new(catalog: &Rc<Catalog>, sender: &Sender<Event>) -> Self {
        let root = column(6, &[]);
        root.add_css_class("study");
        root.set_vexpand(true);
        let builder = Builder { catalog: catalog.clone(), sender: sender.clone() };
        Self {
            root,
            lines: Lines::new(sender),
            notation: Notation::new(catalog, sender),
            builder,
            shown: RefCell::default(),
        }
    }

    pub fn show(&self, blocks: &[Block]) {
        let (mut old, mut shown) = (self.shown.take(), Vec::<(Block, gtk::Widget)>::new());
        for block in blocks {
            let kept =
                old.iter().position(|(own, _)| own == block).map(|index| old.remove(index).1);
            let widget = kept.unwrap_or_else(|| self.build(block));
            old.retain(|(_, own)| *own != widget);
            let previous = shown.last().map(|(_, widget)| widget);
            if widget.parent().is_none() {
                self.root.insert_child_after(&widget, previous);
            } else if widget.prev_sibling().as_ref() != previous {
                self.root.reorder_child_after(&widget, previous);
            }
            shown.push((block.clone(), widget));
        }
        for (_, widget) in old {
            // GTK 4.8 keeps sending keys to a focused widget that has been removed.
            let window = widget.root().filter(|window| {
                window.focus().is_some_and(|focus| focus == widget || focus.is_ancestor(&widget))
            });
            window.inspect(|window| window.set_focus(None::<&gtk::Widget>));
            self.root.remove(&widget);
        }
        self.shown.replace(shown);
    }

    fn build(&self, block: &Block) -> gtk::Widget {
        let (builder, say) = (&self.builder, |text| self.builder.catalog.say(text));
        match block {
            Block::Title(title, line) => {
                let (title, line) = (
                    short_paragraph(&say(title), &["title-3"], 2),
                    paragraph(&say(line), &["dim"]),
                );
                column(0, &[title.as_ref(), line.as_ref()]).upcast()
            }
            Block::Card(tone, title, body) => {
                let card = gtk::Box::builder()
                    .accessible_role(gtk::AccessibleRole::Alert)
                    .orientation(gtk::Orientation::Vertical)
                    .spacing(2)
                    .build();
                card.add_css_class("prompt");
                widgets::set_class(&card, "alarming", *tone == Tone::Bad);
                widgets::set_class(&card, "cheering", *tone == Tone::Good);
                widgets::name_for_screen_reader(&card, &say(title));
                card.append(&paragraph(&say(title), &["title-4"]));
                card.append(&short_paragraph(&say(body), &[], 8));
                card.upcast()
            }
            Block::Caption(text) => short_paragraph(&say(text), &["caption", "dim"], 2).upcast(),
            Block::Choice(name, options, chosen) => builder.choice(name, options, *chosen).upcast(),
            Block::Suggestion(label, action) => {
                let button = builder.button(label, action);
                button.add_css_class("suggested-action");
                button.upcast()
            }
            Block::Buttons(buttons) => {
                let row = widgets::row(5, &[]);
                buttons
                    .iter()
                    .for_each(|(label, action)| row.append(&builder.button(label, action)));
                row.upcast()
            }
            Block::Bar(share, words) => builder.evaluation_bar(*share, words).upcast(),
            Block::Progress(words, share) => {
                let bar = gtk::ProgressBar::builder().fraction(*share).build();
                widgets::name_for_screen_reader(&bar, &say(words));
                column(2, &[bar.as_ref(), widgets::line(&say(words), &["caption", "dim"]).as_ref()])
                    .upcast()
            }
            Block::Lines(lines) => {
                self.lines.show(lines, &builder.catalog);
                self.lines.root.clone().upcast()
            }
            Block::Continuations(moves) => builder.continuations(moves).upcast(),
            Block::Graph { shares, marks, current } => {
                builder.graph(shares, marks, *current).upcast()
            }
            Block::Notation(page) => {
                self.notation.show(page);
                self.notation.root.clone().upcast()
            }
            Block::Palette(brush) => builder.palette(*brush).upcast(),
            Block::Space => gtk::Box::builder().vexpand(true).build().upcast(),
        }
    }
}
