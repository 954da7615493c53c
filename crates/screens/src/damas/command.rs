//! Damas's table of commands, and its toolbars.

use messages::text;

use crate::shell::{CommandTable, General, Group, Row, ToolGroup};

/// An item of the menus or of a toolbar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is described by its row")]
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
    Tournaments,
    Players,
    Flip,
    Numbers,
    Language,
    Sound,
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
    Practice,
    Worksheet,
    Leave,
    First,
    Previous,
    Next,
    Last,
    Comment,
    Details,
}

impl From<General> for Command {
    fn from(general: General) -> Self {
        match general {
            General::Sound => Self::Sound,
            General::Language => Self::Language,
            General::Players => Self::Players,
            General::Shortcuts => Self::Shortcuts,
            General::Quit => Self::Quit,
        }
    }
}

impl CommandTable for Command {
    fn row(self) -> Row {
        match self {
            Self::Play => Row::new(text!("play"), &["<Control>n"])
                .tip(text!("play-tip"))
                .icon("media-playback-start-symbolic"),
            Self::Save => Row::new(text!("save"), &["<Control>s"])
                .tip(text!("save-tip"))
                .icon("document-save-symbolic"),
            Self::Open => Row::new(text!("open"), &["<Control>o"])
                .tip(text!("open-tip"))
                .icon("document-open-symbolic"),
            Self::Finish => Row::new(text!("finish"), &["<Control>t"])
                .tip(text!("finish-tip"))
                .icon("media-playback-stop-symbolic"),
            Self::Resign => Row::new(text!("resign"), &["<Control>r"]).tip(text!("resign-tip")),
            Self::OfferDraw => {
                Row::new(text!("offer-draw"), &["<Control>d"]).tip(text!("offer-draw-tip"))
            }
            Self::Export => Row::new(text!("export"), &["<Control>e"])
                .tip(text!("export-tip"))
                .icon("document-save-symbolic"),
            Self::Quit => General::Quit.row().named(text!("quit")).tip(text!("quit-tip")),
            Self::Undo => Row::new(text!("undo"), &["<Control>z"])
                .tip(text!("undo-tip"))
                .icon("edit-undo-symbolic")
                .repeating(),
            Self::Redo => Row::new(text!("redo"), &["<Control>y"])
                .also(&["<Control><Shift>z"])
                .tip(text!("redo-tip"))
                .icon("edit-redo-symbolic")
                .repeating(),
            Self::Records => Row::new(text!("records"), &["<Control>m"]).tip(text!("records-tip")),
            Self::Finished => {
                Row::new(text!("finished"), &["<Control><Shift>o"]).tip(text!("finished-tip"))
            }
            Self::Tournaments => {
                Row::new(text!("tournament"), &["<Control><Shift>r"]).tip(text!("tournament-tip"))
            }
            Self::Players => General::Players.row().tip(text!("players-switch-tip")),
            Self::Flip => Row::new(text!("flip"), &["<Control>f"])
                .tip(text!("flip-tip"))
                .icon("object-flip-vertical-symbolic"),
            Self::Numbers => Row::new(text!("numbers"), &["<Control>k"]).tip(text!("numbers-tip")),
            Self::Language => General::Language
                .row()
                .named(text!("other-language"))
                .tip(text!("other-language-tip")),
            Self::Sound => General::Sound.row(),
            Self::Help => Row::new(text!("help"), &["F1"])
                .tip(text!("help-tip"))
                .icon("help-browser-symbolic"),
            Self::Shortcuts => General::Shortcuts.row().tip(text!("shortcuts-tip")),
            Self::About => Row::new(text!("about"), &["<Control>i"]).tip(text!("about-tip")),
            Self::MoveNow => {
                Row::new(text!("move-now"), &["<Control>j"]).tip(text!("move-now-tip"))
            }
            Self::CopyGame => Row::new(text!("copy-game"), &["<Control>c"])
                .tip(text!("copy-game-tip"))
                .icon("edit-copy-symbolic"),
            Self::CopyPosition => Row::new(text!("copy-position"), &["<Control><Shift>c"])
                .tip(text!("copy-position-tip"))
                .icon("edit-copy-symbolic"),
            Self::Paste => Row::new(text!("paste"), &["<Control>v"])
                .tip(text!("paste-tip"))
                .icon("edit-paste-symbolic"),
            Self::Picture => Row::new(text!("picture"), &["<Control><Shift>s"])
                .tip(text!("picture-tip"))
                .icon("camera-photo-symbolic"),
            Self::Endgames => {
                Row::new(text!("endgames"), &["<Control><Shift>t"]).tip(text!("endgames-tip"))
            }
            Self::Hint => Row::new(text!("hint"), &["<Control>h"])
                .tip(text!("hint-tip"))
                .icon("dialog-information-symbolic"),
            Self::Review => Row::new(text!("review"), &["<Control>g"]).tip(text!("review-tip")),
            Self::Analyse => Row::new(text!("analyse"), &["<Control>a"]).tip(text!("analyse-tip")),
            Self::Edit => Row::new(text!("edit"), &["<Control><Shift>n"]).tip(text!("edit-tip")),
            Self::Library => Row::new(text!("library"), &["<Control>b"]).tip(text!("library-tip")),
            Self::Puzzles => {
                Row::new(text!("puzzles"), &["<Control><Shift>l"]).tip(text!("puzzles-tip"))
            }
            Self::Problems => {
                Row::new(text!("problems"), &["<Control><Shift>p"]).tip(text!("problems-tip"))
            }
            Self::Lessons => Row::new(text!("lessons"), &["<Control>u"]).tip(text!("lessons-tip")),
            Self::Practice => {
                Row::new(text!("practice"), &["<Control><Shift>g"]).tip(text!("practice-tip"))
            }
            Self::Worksheet => Row::new(text!("worksheet"), &["<Control>p"])
                .tip(text!("worksheet-tip"))
                .icon("document-print-symbolic"),
            Self::Leave => Row::new(text!("leave-study"), &["<Alt>BackSpace"])
                .tip(text!("leave-study-tip"))
                .icon("window-close-symbolic"),
            Self::First => Row::new(text!("go-first"), &["Home"])
                .tip(text!("go-first-tip"))
                .icon("go-first-symbolic"),
            Self::Previous => Row::new(text!("go-previous"), &["Page_Up"])
                .also(&["<Alt>Left"])
                .tip(text!("go-previous-tip"))
                .icon("go-previous-symbolic")
                .repeating(),
            Self::Next => Row::new(text!("go-next"), &["Page_Down"])
                .also(&["<Alt>Right"])
                .tip(text!("go-next-tip"))
                .icon("go-next-symbolic")
                .repeating(),
            Self::Last => Row::new(text!("go-last"), &["End"])
                .tip(text!("go-last-tip"))
                .icon("go-last-symbolic"),
            Self::Comment => Row::new(text!("comment"), &["F2"])
                .tip(text!("comment-tip"))
                .icon("document-edit-symbolic"),
            Self::Details => Row::new(text!("details"), &["F3"])
                .tip(text!("details-tip"))
                .icon("document-properties-symbolic"),
        }
    }

    fn own_groups() -> Vec<Group<Self>> {
        use Command::*;
        vec![
            Group::of_keys(text!("board"), &[])
                .with_widget_keys(text!("keys-square"), &["Left", "Up", "Down", "Right"])
                .with_widget_keys(text!("keys-through"), &["Left", "Right"])
                .with_widget_keys(text!("keys-press"), &["Return", "space"])
                .with_widget_keys(text!("keys-release"), &["Escape"])
                .with_widget_keys(text!("keys-menus"), &["F10"]),
            Group::menu(
                text!("menu-game"),
                &[&[Play, Save, Open, Finish], &[Resign, OfferDraw, Export, Quit]],
            ),
            Group::menu(
                text!("menu-tools"),
                &[
                    &[Undo, Redo, MoveNow],
                    &[Records, Finished, Tournaments, Players],
                    &[Flip, Numbers, Language, Endgames],
                ],
            ),
            Group::menu(
                text!("menu-study"),
                &[
                    &[Hint, Review, Analyse, Edit],
                    &[Lessons, Puzzles, Practice, Problems, Worksheet, Library],
                    &[CopyGame, CopyPosition, Paste, Picture],
                ],
            ),
            Group::menu(text!("menu-help"), &[&[Help, Shortcuts, About]]),
            Group::of_keys(
                text!("keys-analysis"),
                &[Leave, First, Previous, Next, Last, Comment, Details],
            ),
        ]
    }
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

impl Tools {
    /// Its buttons. The last group stands at the far end.
    pub fn groups(self) -> Vec<ToolGroup<Command>> {
        use Command::*;
        let labelled = |commands| ToolGroup { is_labelled: true, commands };
        let icons = |commands| ToolGroup { is_labelled: false, commands };
        match self {
            Self::Game => vec![
                labelled(&[Play, Save, Open, Finish]),
                labelled(&[Undo, Redo]),
                icons(&[Hint, Flip, Help]),
            ],
            Self::Analysis => vec![
                labelled(&[Leave]),
                icons(&[First, Previous, Next, Last]),
                labelled(&[Comment, Export]),
                icons(&[Details, CopyGame, Paste, Picture, Flip, Help]),
            ],
            Self::Editor => {
                vec![labelled(&[Leave]), labelled(&[CopyPosition, Paste]), icons(&[Flip, Help])]
            }
            Self::Exercise => {
                vec![
                    labelled(&[Leave]),
                    labelled(&[Previous, Next]),
                    icons(&[Worksheet, Flip, Help]),
                ]
            }
        }
    }
}
