//! A game's table of commands. Its menus, toolbars, keys and shortcuts page all derive from it.

use std::fmt::Debug;

use messages::{Text, text};

use super::effect::Effect;
use super::errand::Errand;

/// How a command is shown, and which keys give it.
pub struct Row {
    /// Its name.
    pub label: Text,
    /// What it does, in a line.
    pub tooltip: Option<Text>,
    /// The name of its icon in the desktop's theme.
    pub icon: Option<&'static str>,
    /// The keys that menus and help show, written as `<Control>n`. The first is the main one.
    pub keys: &'static [&'static str],
    /// Keys that also work.
    pub aliases: &'static [&'static str],
    /// Whether its keys go by their place on a QWERTY keyboard, whatever they type.
    pub is_by_place: bool,
    /// Whether a held key gives it again and again.
    pub repeats: bool,
}

impl Row {
    /// A command with a name and keys.
    pub(crate) fn new(label: Text, keys: &'static [&'static str]) -> Self {
        Self {
            label,
            tooltip: None,
            icon: None,
            keys,
            aliases: &[],
            is_by_place: false,
            repeats: false,
        }
    }

    /// The same under another name.
    pub(crate) fn named(self, label: Text) -> Self {
        Self { label, ..self }
    }

    /// The same with a tooltip.
    pub(crate) fn tip(self, tooltip: Text) -> Self {
        Self { tooltip: Some(tooltip), ..self }
    }

    /// The same with an icon.
    pub(crate) fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// The same with keys that are not shown.
    pub(crate) fn also(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    /// The same with keys that go by their place.
    pub(crate) fn by_place(self) -> Self {
        Self { is_by_place: true, ..self }
    }

    /// The same, given again and again by a held key.
    pub(crate) fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }
}

/// Commands under one heading of the shortcuts page, and perhaps in one menu.
pub struct Group<C> {
    /// The heading.
    pub title: Text,
    /// Whether it is a menu of the menu bar.
    pub is_menu: bool,
    /// The commands. A menu draws a line between sections.
    pub sections: Vec<Vec<C>>,
    /// Keys that the focused widget answers by itself, and what they do.
    pub widget_keys: Vec<(Text, &'static [&'static str])>,
}

impl<C: Copy> Group<C> {
    /// A menu of the menu bar.
    pub(crate) fn menu(title: Text, sections: &[&[C]]) -> Self {
        let sections = sections.iter().map(|section| section.to_vec()).collect();
        Self { title, is_menu: true, sections, widget_keys: Vec::new() }
    }

    /// Commands that are in no menu.
    pub(crate) fn of_keys(title: Text, commands: &[C]) -> Self {
        Self { title, is_menu: false, sections: vec![commands.to_vec()], widget_keys: Vec::new() }
    }

    /// The same with a line for keys that a widget answers.
    pub(crate) fn with_widget_keys(mut self, what: Text, keys: &'static [&'static str]) -> Self {
        self.widget_keys.push((what, keys));
        self
    }
}

/// Neighbouring buttons of a toolbar.
pub struct ToolGroup<C: 'static> {
    /// Whether they show their names beside their icons, where there is room.
    pub is_labelled: bool,
    /// What they do.
    pub commands: &'static [C],
}

/// The commands of a screen.
pub trait CommandTable: Copy + Debug + PartialEq + From<General> + 'static {
    /// Its words and its keys.
    fn row(self) -> Row;

    /// Its own groups, in the order of the shortcuts page.
    fn own_groups() -> Vec<Group<Self>>;

    /// Those, and then the general commands that none of them holds.
    fn groups() -> Vec<Group<Self>> {
        let mut groups = Self::own_groups();
        let own: Vec<_> = groups.iter().flat_map(|group| group.sections.concat()).collect();
        let mut general = General::ALL.map(Self::from).to_vec();
        general.retain(|command| !own.contains(command));
        groups.push(Group::of_keys(text!("keys-general"), &general));
        groups
    }

    /// The groups that are menus.
    fn menus() -> Vec<Group<Self>> {
        Self::groups().into_iter().filter(|group| group.is_menu).collect()
    }

    /// Every command.
    fn all() -> impl Iterator<Item = Self> {
        Self::groups().into_iter().flat_map(|group| group.sections.concat())
    }

    /// Its name.
    fn label(self) -> Text {
        self.row().label
    }
}

/// The commands that every window has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum General {
    /// Turn the sound on or off.
    Sound,
    /// Change to the other language.
    Language,
    /// Show the players.
    Players,
    /// Show the keyboard shortcuts.
    Shortcuts,
    /// Close the window.
    Quit,
}

impl General {
    /// Every one.
    pub const ALL: [Self; 5] =
        [Self::Sound, Self::Language, Self::Players, Self::Shortcuts, Self::Quit];

    /// What it asks of the window, unless a screen has more to do first.
    pub(crate) fn effect<M>(self) -> Effect<M> {
        match self {
            Self::Sound => Effect::SwitchSound,
            Self::Language => Effect::SwitchLanguage,
            Self::Players => Effect::Send(Errand::Players),
            Self::Shortcuts => Effect::ShowShortcuts,
            Self::Quit => Effect::Close,
        }
    }

    /// Its words and its keys.
    pub fn row(self) -> Row {
        match self {
            Self::Sound => Row::new(text!("keys-sound"), &["<Control><Shift>m"]),
            Self::Language => Row::new(text!("other-language-tip"), &["<Control>l"]),
            Self::Players => Row::new(text!("players-switch"), &["<Control><Shift>j"]),
            Self::Shortcuts => Row::new(text!("shortcuts"), &["<Control>question"]),
            Self::Quit => Row::new(text!("quit-tip"), &["<Control>q"]).also(&["<Control>w"]),
        }
    }
}
