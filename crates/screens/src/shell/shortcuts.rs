//! The shortcuts page, worked out from a table of commands.

use messages::Text;

use super::command::{CommandTable, Group};

/// A heading of the page and its lines.
pub struct ShortcutGroup {
    /// The heading.
    pub title: Text,
    /// What each line does, and its keys.
    pub lines: Vec<(Text, Vec<&'static str>)>,
}

/// The page of a screen's commands.
pub fn shortcut_groups<C: CommandTable>() -> Vec<ShortcutGroup> {
    C::groups().into_iter().map(ShortcutGroup::of).collect()
}

impl ShortcutGroup {
    /// Neighbours with one name, such as the four ways to step, share a line.
    fn of<C: CommandTable>(group: Group<C>) -> Self {
        let rows = group.sections.concat().into_iter().map(C::row);
        let mut lines: Vec<(Text, Vec<&str>)> = Vec::new();
        for (what, keys) in rows.map(|row| (row.label, row.keys)).chain(group.widget_keys) {
            match lines.last_mut() {
                Some((last, its_keys)) if *last == what => its_keys.extend(keys),
                _ => lines.push((what, keys.to_vec())),
            }
        }
        Self { title: group.title, lines }
    }
}
