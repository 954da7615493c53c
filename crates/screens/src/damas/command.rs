//! Every command with its words and shortcuts. Menus, toolbar and help derive from here.

use messages::{Text, text};

/// An item of the menus or of a toolbar.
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
    Finished,
    Flip,
    Numbers,
    Language,
    Help,
    Shortcuts,
    About,
    MoveNow,
    CopyGame,
    CopyPosition,
    Paste,
    Picture,
    Endgames,
    Hint,
    Review,
    Analyse,
    Edit,
    Library,
    Puzzles,
    Problems,
    Lessons,
    Leave,
    First,
    Previous,
    Next,
    Last,
    Comment,
}

/// Which toolbar is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tools {
    /// That of a game.
    Game,
    /// That of the analysis board.
    Analysis,
    /// That of the position editor.
    Editor,
    /// That of a puzzle, a problem or a lesson.
    Exercise,
}

/// A menu of the menu bar.
pub struct Menu {
    /// Its name.
    pub title: Text,
    /// Its groups of items.
    pub sections: &'static [&'static [Command]],
}

impl Menu {
    /// The menu bar.
    pub fn bar() -> [Self; 4] {
        use Command::*;
        [
            Self {
                title: text!("menu-game"),
                sections: &[&[Play, Save, Open, Finish], &[Resign, OfferDraw, Export, Quit]],
            },
            Self {
                title: text!("menu-tools"),
                sections: &[
                    &[Undo, Redo, MoveNow],
                    &[Records, Finished, Endgames],
                    &[Flip, Numbers, Language],
                ],
            },
            Self {
                title: text!("menu-study"),
                sections: &[
                    &[Hint, Review, Analyse, Edit],
                    &[Lessons, Puzzles, Problems, Library],
                    &[CopyGame, CopyPosition, Paste, Picture],
                ],
            },
            Self { title: text!("menu-help"), sections: &[&[Help, Shortcuts, About]] },
        ]
    }
}

impl Command {
    /// The commands that only the study tools' bars have.
    pub const OF_TOOLBARS: [Self; 6] =
        [Self::Leave, Self::First, Self::Previous, Self::Next, Self::Last, Self::Comment];

    /// Every command, in the order of the menus, and then those of the study tools' bars.
    pub fn all() -> impl Iterator<Item = Self> {
        Menu::bar()
            .into_iter()
            .flat_map(|menu| menu.sections)
            .flat_map(|section| section.iter().copied())
            .chain(Self::OF_TOOLBARS)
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
            Self::Finished => (text!("finished"), text!("finished-tip")),
            Self::Flip => (text!("flip"), text!("flip-tip")),
            Self::Numbers => (text!("numbers"), text!("numbers-tip")),
            Self::Language => (text!("other-language"), text!("other-language-tip")),
            Self::Help => (text!("help"), text!("help-tip")),
            Self::Shortcuts => (text!("shortcuts"), text!("shortcuts-tip")),
            Self::About => (text!("about"), text!("about-tip")),
            Self::MoveNow => (text!("move-now"), text!("move-now-tip")),
            Self::CopyGame => (text!("copy-game"), text!("copy-game-tip")),
            Self::CopyPosition => (text!("copy-position"), text!("copy-position-tip")),
            Self::Paste => (text!("paste"), text!("paste-tip")),
            Self::Picture => (text!("picture"), text!("picture-tip")),
            Self::Endgames => (text!("endgames"), text!("endgames-tip")),
            Self::Hint => (text!("hint"), text!("hint-tip")),
            Self::Review => (text!("review"), text!("review-tip")),
            Self::Analyse => (text!("analyse"), text!("analyse-tip")),
            Self::Edit => (text!("edit"), text!("edit-tip")),
            Self::Library => (text!("library"), text!("library-tip")),
            Self::Puzzles => (text!("puzzles"), text!("puzzles-tip")),
            Self::Problems => (text!("problems"), text!("problems-tip")),
            Self::Lessons => (text!("lessons"), text!("lessons-tip")),
            Self::Leave => (text!("leave-study"), text!("leave-study-tip")),
            Self::First => (text!("go-first"), text!("go-first-tip")),
            Self::Previous => (text!("go-previous"), text!("go-previous-tip")),
            Self::Next => (text!("go-next"), text!("go-next-tip")),
            Self::Last => (text!("go-last"), text!("go-last-tip")),
            Self::Comment => (text!("comment"), text!("comment-tip")),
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
            Self::Finished => &["<Control><Shift>o"],
            Self::Flip => &["<Control>f"],
            Self::Numbers => &["<Control>k"],
            Self::Language => &["<Control>l"],
            Self::Help => &["F1"],
            Self::Shortcuts => &["<Control>question"],
            Self::About => &["<Control>i"],
            Self::MoveNow => &["<Control>j"],
            Self::CopyGame => &["<Control>c"],
            Self::CopyPosition => &["<Control><Shift>c"],
            Self::Paste => &["<Control>v"],
            Self::Picture => &["<Control><Shift>s"],
            Self::Endgames => &["<Control><Shift>t"],
            Self::Hint => &["<Control>h"],
            Self::Review => &["<Control>g"],
            Self::Analyse => &["<Control>a"],
            Self::Edit => &["<Control><Shift>n"],
            Self::Library => &["<Control>b"],
            Self::Puzzles => &["<Control>p"],
            Self::Problems => &["<Control><Shift>p"],
            Self::Lessons => &["<Control>u"],
            Self::Leave => &["<Alt>BackSpace"],
            Self::First => &["Home"],
            Self::Previous => &["Page_Up", "<Alt>Left"],
            Self::Next => &["Page_Down", "<Alt>Right"],
            Self::Last => &["End"],
            Self::Comment => &["F2"],
        }
    }
}
