//! What is in sight in a small window, and scrolling to what is not.

use crate::accessibility::{Area, Node};
use crate::desktop::Desktop;

impl Desktop {
    /// Waits for the menu bar or for the button that it folds into, given the names of both.
    #[track_caller]
    pub fn see_menus(&self, names: [&str; 2]) {
        self.until("the menus", |nodes| {
            nodes.iter().any(|node| names.contains(&node.name.as_str())).then_some(())
        });
    }

    /// Where the first thing lies whose name holds this text.
    #[track_caller]
    pub fn area_of(&self, text: &str) -> Area {
        self.until(text, |nodes| {
            let node = nodes.iter().find(|node| node.name.contains(text))?;
            self.tree.area(&node.address).filter(|area| area.width > 0)
        })
    }

    /// The areas of the scrolled views round a control, from the innermost.
    pub fn scrolled_views(&self, control: &Node) -> Option<Vec<Area>> {
        control.scrolled_by.iter().rev().map(|view| self.tree.area(view)).collect()
    }

    /// Turns the wheel until the middle of a control is in sight.
    #[track_caller]
    pub fn scroll_to(&self, name: &str) {
        self.until(&format!("a way to scroll to {name}"), |nodes| {
            let in_dialog = nodes.iter().any(|node| node.in_dialog);
            let control = nodes.iter().rfind(|node| {
                node.name == name && node.is_control() && node.in_dialog == in_dialog
            })?;
            let area = self.tree.area(&control.address)?;
            let middle = area.top + area.height / 2;
            let Some(view) = self.scrolled_views(control)?.pop() else { return Some(()) };
            if (view.top + 4..view.bottom() - 4).contains(&middle) {
                return Some(());
            }
            // Over the scroll bar, the wheel cannot be taken by a list inside the view.
            let x = (view.right() - 3).to_string();
            let y = (view.top + view.height / 2).to_string();
            let wheel = if middle < view.top + view.height / 2 { "4" } else { "5" };
            self.xdotool(&["mousemove", &x, &y, "click", wheel]);
            None
        });
    }

    /// Clicks a control, after scrolling to it if need be.
    #[track_caller]
    pub fn reach(&self, name: &str) {
        self.scroll_to(name);
        self.click(name);
    }
}
