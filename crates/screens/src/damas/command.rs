//! Every command with its words, shortcut and icon. Menus, toolbar and help derive from here.

use messages::{Text, text};

/// An item of the menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is described by its tooltip")]
pub enum Command {
    Play,
    Save,
    Open,
    Finish,
    Resign,
    OfferDraw,
    Export,
    Quit,
    Undo,
    Redo,
    Records,
    Flip,
    Numbers,
    Language,
    Help,
    About,
}

/// A menu of the menu bar.
pub struct Menu {
    /// Its name, with `_` before its mnemonic.
    pub title: Text,
    /// Its groups of items.
    pub sections: &'static [&'static [Command]],
}

impl Menu {
    /// The menu bar.
    pub fn bar() -> [Self; 3] {
        use Command::*;
        [
            Self {
                title: text!("menu-game"),
                sections: &[&[Play, Save, Open, Finish], &[Resign, OfferDraw, Export, Quit]],
            },
            Self {
                title: text!("menu-tools"),
                sections: &[&[Undo, Redo], &[Records], &[Flip, Numbers, Language]],
            },
            Self { title: text!("menu-help"), sections: &[&[Help, About]] },
        ]
    }
}

impl Command {
    /// Every command, in the order of the menus.
    pub fn all() -> impl Iterator<Item = Self> {
        Menu::bar()
            .into_iter()
            .flat_map(|menu| menu.sections)
            .flat_map(|section| section.iter().copied())
    }

    /// Its name in the menu.
    pub fn label(self) -> Text {
        self.words().0
    }

    /// What it does, in a line.
    pub fn tooltip(self) -> Text {
        self.words().1
    }

    fn words(self) -> (Text, Text) {
        match self {
            Self::Play => (text!("play"), text!("play-tip")),
            Self::Save => (text!("save"), text!("save-tip")),
            Self::Open => (text!("open"), text!("open-tip")),
            Self::Finish => (text!("finish"), text!("finish-tip")),
            Self::Resign => (text!("resign"), text!("resign-tip")),
            Self::OfferDraw => (text!("offer-draw"), text!("offer-draw-tip")),
            Self::Export => (text!("export"), text!("export-tip")),
            Self::Quit => (text!("quit"), text!("quit-tip")),
            Self::Undo => (text!("undo"), text!("undo-tip")),
            Self::Redo => (text!("redo"), text!("redo-tip")),
            Self::Records => (text!("records"), text!("records-tip")),
            Self::Flip => (text!("flip"), text!("flip-tip")),
            Self::Numbers => (text!("numbers"), text!("numbers-tip")),
            Self::Language => (text!("other-language"), text!("other-language-tip")),
            Self::Help => (text!("help"), text!("help-tip")),
            Self::About => (text!("about"), text!("about-tip")),
        }
    }

    /// Its shortcuts, the main one first.
    pub const fn shortcuts(self) -> &'static [&'static str] {
        match self {
            Self::Play => &["<Control>n"],
            Self::Save => &["<Control>s"],
            Self::Open => &["<Control>o"],
            Self::Finish => &["<Control>t"],
            Self::Resign => &["<Control>r"],
            Self::OfferDraw => &["<Control>d"],
            Self::Export => &["<Control>e"],
            Self::Quit => &["<Control>q", "<Control>w"],
            Self::Undo => &["<Control>z"],
            Self::Redo => &["<Control>y", "<Control><Shift>z"],
            Self::Records => &["<Control>m"],
            Self::Flip => &["<Control>f"],
            Self::Numbers => &["<Control>k"],
            Self::Language => &["<Control>l"],
            Self::Help => &["F1"],
            Self::About => &["<Control>i"],
        }
    }
}
