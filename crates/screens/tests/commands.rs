//! What every game's table of commands must give its menus, keys and shortcuts page.

use std::collections::HashSet;

use messages::{Catalog, Language};
use screens::shell::{CommandTable, General, shortcut_groups};
use screens::{apocalipsis, damas, launcher, snake, tournament};

/// The lines of a shortcuts page, in English.
fn page<C: CommandTable>() -> Vec<String> {
    let catalog = Catalog::new(Language::English);
    let lines = shortcut_groups::<C>().into_iter().flat_map(|group| group.lines);
    lines.map(|(what, keys)| format!("{}: {}", catalog.say(&what), keys.join(" "))).collect()
}

fn check<C: CommandTable>() {
    let commands: Vec<_> = C::all().collect();
    let distinct: HashSet<_> = commands.iter().map(|command| format!("{command:?}")).collect();
    assert_eq!(distinct.len(), commands.len(), "a command is listed twice in {commands:?}");
    for general in General::ALL {
        assert_eq!(C::from(general).row().keys, general.row().keys);
        assert!(commands.contains(&general.into()), "{general:?} is missing from {commands:?}");
    }
    let page = page::<C>().join("\n");
    for key in commands.iter().flat_map(|command| command.row().keys) {
        assert!(page.split([' ', '\n']).any(|word| word == *key), "{key} is not in {page}");
    }
}

#[test]
fn every_window_has_the_general_commands_and_lists_every_key() {
    check::<launcher::Command>();
    check::<tournament::Command>();
    check::<damas::Command>();
    check::<apocalipsis::Command>();
    check::<snake::Command>();
}

#[test]
fn commands_with_one_name_share_a_line_of_the_shortcuts_page() {
    let keys: Vec<_> = page::<snake::Command>();
    let keys: Vec<_> = keys.iter().filter_map(|line| line.split(": ").last()).take(5).collect();
    assert_eq!(keys, ["Up Left Down Right", "w a s d", "i j k l", "t f g h", "space p Escape"]);
}

#[test]
fn every_button_of_a_toolbar_has_an_icon_and_a_tooltip() {
    use damas::Tools::*;
    for group in [Game, Analysis, Editor, Exercise].into_iter().flat_map(damas::Tools::groups) {
        for command in group.commands {
            assert!(command.row().icon.is_some() && command.row().tooltip.is_some(), "{command:?}");
        }
    }
}
