//! The dialogs: what each says and which buttons it has.

use std::path::PathBuf;
use std::sync::Arc;

use draughts::{Outcome, Side};
use messages::{Text, text};

use super::table::Table;
use super::{Collection, Setup, Winner, paths};

/// What comes once the game on the board has been saved or given up.
#[derive(Clone, Debug)]
pub enum Next {
    NewGame,
    Finish,
    Quit,
    Open(Recovered),
    /// The dialog that asked for the file.
    Return(Box<Dialog>),
}

/// A game that has been read and checked, and waits for the board.
#[derive(Clone, Debug)]
pub struct Recovered(pub(super) Box<Table>);

/// The dialog that asks for a name to save or export under.
#[derive(Clone, Debug)]
pub struct SaveForm {
    /// Whether it exports PDN rather than saves a `.dam`.
    pub exporting: bool,
    /// Whether there are undone moves, which the file will not have.
    pub drops_moves: bool,
    /// Where the file goes.
    pub folder: PathBuf,
    /// The name suggested, or the one last tried.
    pub name: String,
    /// Why that one would not do.
    pub error: Option<Text>,
    pub(super) next: Option<Next>,
}

/// The dialog that asks for a file to recover.
#[derive(Clone, Debug)]
pub struct OpenForm {
    /// Where names are looked for.
    pub folder: PathBuf,
    /// The games in that folder, the newest first.
    pub files: Vec<String>,
    /// The name last tried.
    pub name: String,
    /// Why that one would not do.
    pub error: Option<Text>,
    /// Whether the file is being read.
    pub busy: bool,
}

/// Something in front of the board.
#[derive(Clone, Debug)]
pub enum Dialog {
    /// The questions of a new game, with the last answers.
    Setup(Setup),
    /// Whether to save a game in progress before leaving it.
    Unsaved(Next),
    /// A name to write under.
    Save(SaveForm),
    /// Whether to replace this file.
    Overwrite(SaveForm, PathBuf),
    /// A file to recover.
    Open(OpenForm),
    /// Which of a file's games to recover.
    Pick(Arc<Collection>),
    /// Whether to resign.
    Resign {
        /// Who would resign.
        side: Side,
        /// Their name.
        name: Text,
        /// Their opponent's.
        winner: Text,
    },
    /// One person's offer of a draw to the other.
    DrawOffer {
        /// Who offers.
        from: Text,
        /// Who decides.
        to: Text,
    },
    /// The result, and whether to play again.
    End {
        /// How the game ended.
        outcome: Outcome,
        /// Who won.
        headline: Text,
        /// Why.
        reason: Text,
        /// If the winner has entered the five fastest, the table and their place in it from 0.
        records: Option<(Vec<Winner>, usize)>,
    },
    /// The five fastest winners.
    Records(Vec<Winner>),
    /// The instructions and the rules.
    Help,
    /// The program and its developers.
    About,
}

/// The meaning of a dialog's button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Yes. A form answers with its contents instead.
    Accept,
    /// Go on without saving.
    Discard,
    /// Export the game that has just ended.
    Export,
    /// Go back. Escape means this in every dialog.
    Cancel,
}

/// How a button looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stress {
    /// Neither of the others.
    Plain,
    /// The expected answer.
    Suggested,
    /// It loses something.
    Destructive,
}

/// A button of a dialog.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    /// Its words.
    pub label: Text,
    /// Its meaning.
    pub reply: Reply,
    /// Its look.
    pub stress: Stress,
}

impl Dialog {
    /// Its heading.
    pub fn title(&self) -> Text {
        match self {
            Self::Setup(_) => text!("setup-title"),
            Self::Unsaved(_) => text!("unsaved-title"),
            Self::Save(form) if form.exporting => text!("export"),
            Self::Save(_) => text!("save-title"),
            Self::Overwrite(..) => text!("overwrite-title"),
            Self::Open(_) => text!("open-title"),
            Self::Pick(_) => text!("pick-title"),
            Self::Resign { .. } => text!("resign-title"),
            Self::DrawOffer { .. } => text!("draw-title"),
            Self::End { headline, .. } => headline.clone(),
            Self::Records(_) => text!("records"),
            Self::Help => text!("help"),
            Self::About => text!("about-title"),
        }
    }

    /// The sentence under its heading.
    pub fn body(&self) -> Option<Text> {
        Some(match self {
            Self::Unsaved(_) => text!("unsaved-body"),
            Self::Save(form) if form.drops_moves => text!("save-drops-moves"),
            Self::Overwrite(_, path) => text!("overwrite-body", file = paths::shown_name(path)),
            Self::Pick(games) => {
                text!(
                    "pick-body",
                    file = paths::shown_name(&games.path),
                    count = games.listings.len()
                )
            }
            Self::Resign { name, winner, .. } => {
                text!("resign-body", name = name.clone(), winner = winner.clone())
            }
            Self::DrawOffer { from, to } => {
                text!("draw-body", from = from.clone(), to = to.clone())
            }
            Self::End { reason, .. } => text!("end-body", reason = reason.clone()),
            Self::Records(winners) if winners.is_empty() => text!("records-empty"),
            Self::Records(_) => text!("records-body"),
            _ => return None,
        })
    }

    /// Its buttons, from left to right. Enter presses the suggested one, or else goes back.
    pub fn buttons(&self) -> Vec<Button> {
        let button = |label, reply, stress| Button { label, reply, stress };
        let back = |label| button(label, Reply::Cancel, Stress::Plain);
        let suggest = |label| button(label, Reply::Accept, Stress::Suggested);
        let destroy = |label, reply| button(label, reply, Stress::Destructive);
        let cancel = back(text!("cancel"));
        match self {
            Self::Setup(_) => vec![cancel, suggest(text!("setup-start"))],
            Self::Unsaved(_) => {
                vec![
                    cancel,
                    destroy(text!("unsaved-discard"), Reply::Discard),
                    suggest(text!("save")),
                ]
            }
            Self::Save(form) if form.exporting => vec![cancel, suggest(text!("export-confirm"))],
            Self::Save(_) => vec![cancel, suggest(text!("save"))],
            Self::Overwrite(..) => vec![cancel, destroy(text!("overwrite-confirm"), Reply::Accept)],
            Self::Open(_) | Self::Pick(_) => vec![cancel, suggest(text!("open"))],
            Self::Resign { .. } => vec![cancel, destroy(text!("resign"), Reply::Accept)],
            Self::DrawOffer { .. } => {
                vec![back(text!("draw-decline")), suggest(text!("draw-accept"))]
            }
            Self::End { .. } => vec![
                back(text!("end-see-board")),
                button(text!("export"), Reply::Export, Stress::Plain),
                suggest(text!("play-again")),
            ],
            Self::Records(_) | Self::Help | Self::About => vec![back(text!("close"))],
        }
    }
}
