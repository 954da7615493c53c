//! The dialogs: what each says and which buttons it has.

use std::path::PathBuf;
use std::sync::Arc;

use draughts::{Outcome, Position, Side};
use draughts_engine::Endgames;
use draughts_play::Table;
use messages::{Text, text};
use players::Key;
use players::damas::results::Suggestion;
use players::damas::wins::Win;

use super::analysis::details::DetailsForm;
use super::command::Command;
use super::destination::Destination;
use super::files::forms::{OpenForm, PickForm, Purpose, Saving};
use super::history::list::HistoryList;
use super::remote::forms::{InviteForm, JoinForm};
use super::reply::{Button, Reply, Stress};
use super::stored::preferences::Setup;
use super::words;
use super::worksheet::form::{Output, WorksheetForm};
use super::worksheet::sheet::Worksheet;

/// What follows the writing of a file.
#[derive(Clone, Debug)]
pub enum AfterSave {
    /// Nothing.
    Stay,
    /// The dialog that asked for the file, which also follows if none is written.
    Return(Box<Dialog>),
    /// The notes are safe, so leave. The game may still be asked about.
    LeaveGame(Destination),
    /// The game is safe, so leave.
    Go(Destination),
}

/// The dialog that asks for a name to save or export under.
#[derive(Clone, Debug)]
pub struct SaveForm {
    /// What is to be written.
    pub saving: Saving,
    /// Where the file goes.
    pub folder: PathBuf,
    /// The name suggested, or the one last tried.
    pub name: String,
    /// Why that one would not do.
    pub error: Option<Text>,
    pub(super) then: AfterSave,
}

/// Something in front of the board.
#[derive(Clone, Debug)]
pub enum Dialog {
    /// The questions of a new game, with the last answers, and the position that it starts from.
    Setup(Setup, Position),
    /// Which of the players of a tournament's game is at this computer.
    WhoIsHere(Box<Table>),
    /// An invitation, while it waits for a guest.
    Invite(InviteForm),
    /// The invitation to join, and its code.
    Join(JoinForm),
    /// Whether to export the analysis board's notes before leaving them.
    UnsavedStudy(Destination),
    /// Whether to remove the variation that the board is in.
    RemoveVariation,
    /// The comment on a move.
    Comment(String),
    /// A game's players, event, date and result.
    Details(DetailsForm),
    /// What to put on a worksheet.
    Worksheet(WorksheetForm),
    /// A worksheet on its way to a PDF or a printer. It has no sheet, since the desktop has a dialog
    /// of its own.
    Printing(Arc<Worksheet>, Output),
    /// The endgame tables.
    Endgames {
        /// Up to how many pieces they are built.
        built: u32,
        /// Whether more are being built.
        is_building: bool,
    },
    /// Whether to save a game in progress before leaving it.
    Unsaved(Destination),
    /// Whether to throw away the game that an earlier run left.
    Discard(Key),
    /// The player's finished games.
    History(HistoryList),
    /// Whether to delete one of them.
    DeleteGame(HistoryList, Key),
    /// A name to write under.
    Save(SaveForm),
    /// Whether to replace this file.
    Overwrite(SaveForm, PathBuf),
    /// Whether to add to this file, which holds other games, or to replace it.
    Add(SaveForm, PathBuf),
    /// A file to recover.
    Open(OpenForm),
    /// Which of a file's games to open.
    Pick(PickForm),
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
        records: Option<(Vec<Win>, usize)>,
        /// The level to try next, after a run of wins or losses.
        suggestion: Option<Suggestion>,
        /// Whether it was a tournament's game, which leads back to the table.
        is_fixture: bool,
    },
    /// The five fastest winners.
    Records(Vec<Win>),
    /// The instructions and the rules.
    Help,
    /// The keyboard shortcuts.
    Shortcuts,
    /// The program and its developers.
    About,
}

impl Dialog {
    /// Its heading.
    pub fn title(&self) -> Text {
        match self {
            Self::Setup(..) => text!("setup-title"),
            Self::WhoIsHere(_) => text!("link-who-title"),
            Self::Invite(InviteForm { code: Some(_), .. }) => text!("invite-title"),
            Self::Invite(_) => text!("invite-over-title"),
            Self::Join(_) => text!("join-title"),
            Self::Unsaved(_) => text!("unsaved-title"),
            Self::Discard(_) => text!("discard-title"),
            Self::History(_) => text!("finished"),
            Self::DeleteGame(..) => text!("history-delete-title"),
            Self::UnsavedStudy(_) => text!("unsaved-study-title"),
            Self::RemoveVariation => text!("remove-variation-title"),
            Self::Comment(_) => text!("comment-title"),
            Self::Details(_) => text!("details"),
            Self::Worksheet(_)
            | Self::Printing(..)
            | Self::Save(SaveForm { saving: Saving::Worksheet(_), .. }) => text!("worksheet"),
            Self::Endgames { .. } => text!("endgames"),
            Self::Save(SaveForm { saving: Saving::Export | Saving::Stored(_), .. }) => {
                text!("export")
            }
            Self::Save(SaveForm { saving: Saving::Picture(_), .. }) => text!("picture"),
            Self::Save(_) => text!("save-title"),
            Self::Overwrite(..) => text!("overwrite-title"),
            Self::Add(..) => text!("add-title"),
            Self::Pick(PickForm { purpose: Purpose::Recover, .. }) => text!("pick-title"),
            Self::Open(OpenForm { purpose, .. }) | Self::Pick(PickForm { purpose, .. }) => {
                purpose.title()
            }
            Self::Resign { .. } => text!("resign-title"),
            Self::DrawOffer { .. } => text!("draw-title"),
            Self::End { headline, .. } => headline.clone(),
            Self::Records(_) => text!("records"),
            Self::Help => text!("help"),
            Self::Shortcuts => text!("shortcuts"),
            Self::About => text!("about-title"),
        }
    }

    /// The sentence under its heading.
    pub fn body(&self) -> Option<Text> {
        Some(match self {
            Self::WhoIsHere(_) => text!("link-who-body"),
            Self::Invite(InviteForm { code: Some(_), .. }) => text!("invite-body"),
            Self::Invite(ended) => ended.trouble.clone()?,
            Self::Unsaved(_) => text!("unsaved-body"),
            Self::Discard(_) => text!("discard-body"),
            Self::UnsavedStudy(_) => text!("unsaved-study-body"),
            Self::RemoveVariation => text!("remove-variation-body"),
            Self::Worksheet(_) => text!("worksheet-body"),
            Self::Details(DetailsForm { is_of_a_copy: true, .. }) => text!("details-copy"),
            Self::Pick(PickForm { games, here: Some(_), .. }) => {
                text!("pick-here", file = games.name())
            }
            Self::Pick(PickForm { games, purpose: Purpose::Problems, .. }) => {
                text!("problems-body", file = games.name(), count = games.listings.len())
            }
            Self::Endgames { is_building: true, .. } => text!("endgames-under-way"),
            Self::Endgames { built, .. } => text!("endgames-body", most = *built),
            Self::History(list) => text!(
                "finished-body",
                name = words::short(list.player.as_str()),
                count = list.history.games.len()
            ),
            Self::DeleteGame(..) => text!("history-delete-body"),
            Self::Add(_, path) => text!("add-body", file = store::shown_name(path)),
            Self::Overwrite(_, path) => text!("overwrite-body", file = store::shown_name(path)),
            Self::Pick(PickForm { games, .. }) => {
                text!("pick-body", file = games.name(), count = games.listings.len())
            }
            Self::Resign { name, winner, .. } => {
                text!("resign-body", name = name.clone(), winner = winner.clone())
            }
            Self::DrawOffer { from, to } => {
                text!("draw-body", from = from.clone(), to = to.clone())
            }
            Self::End { reason, is_fixture: true, .. } => reason.clone(),
            Self::End { reason, suggestion: Some(suggestion), .. } => {
                text!(
                    "end-suggestion",
                    reason = reason.clone(),
                    suggestion = words::suggestion(*suggestion)
                )
            }
            Self::End { reason, .. } => text!("end-body", reason = reason.clone()),
            Self::Records(winners) if winners.is_empty() => text!("records-empty"),
            Self::Records(_) => text!("records-body"),
            _ => return None,
        })
    }

    /// Whether one of its buttons gives this answer.
    pub(super) fn has_button(&self, reply: Reply) -> bool {
        self.buttons().iter().any(|button| button.reply == reply)
    }

    /// The answer that a command gives it, if one of its buttons does the same thing.
    pub(super) fn reply_by(&self, command: Command) -> Option<Reply> {
        let reply = match command {
            Command::Review => Reply::Review,
            Command::Export => Reply::Export,
            _ => return None,
        };
        self.has_button(reply).then_some(reply)
    }

    /// Its buttons, from left to right. Enter presses the suggested one, or else goes back.
    pub fn buttons(&self) -> Vec<Button> {
        let button = |label, reply, stress| Button { label, reply, stress };
        let back = |label| button(label, Reply::Cancel, Stress::Plain);
        let suggest = |label| button(label, Reply::Accept, Stress::Suggested);
        let destroy = |label, reply| button(label, reply, Stress::Destructive);
        let cancel = back(text!("cancel"));
        match self {
            Self::Setup(..) => vec![cancel, suggest(text!("setup-start"))],
            Self::WhoIsHere(table) => {
                let player =
                    |side| button(words::name(table, side), Reply::Side(side), Stress::Plain);
                vec![cancel, player(Side::Black), player(Side::White)]
            }
            Self::Invite(InviteForm { code: Some(_), .. }) => vec![cancel],
            Self::Invite(_) => vec![back(text!("close")), suggest(text!("invite-again"))],
            Self::Join(_) => vec![cancel, suggest(text!("link-join"))],
            Self::Unsaved(_) => {
                vec![
                    cancel,
                    destroy(text!("unsaved-discard"), Reply::Discard),
                    suggest(text!("save")),
                ]
            }
            Self::UnsavedStudy(_) => vec![
                cancel,
                destroy(text!("unsaved-discard"), Reply::Discard),
                suggest(text!("export-confirm")),
            ],
            Self::RemoveVariation => {
                vec![cancel, destroy(text!("remove-variation"), Reply::Accept)]
            }
            Self::Discard(_) => vec![cancel, destroy(text!("unfinished-discard"), Reply::Accept)],
            Self::History(_) => vec![back(text!("close")), suggest(text!("open-plainly"))],
            Self::DeleteGame(..) => vec![cancel, destroy(text!("delete"), Reply::Accept)],
            Self::Comment(_) | Self::Details(_) => vec![cancel, suggest(text!("save"))],
            Self::Worksheet(_) => vec![
                cancel,
                button(text!("worksheet-print"), Reply::Print, Stress::Plain),
                suggest(text!("worksheet-pdf")),
            ],
            Self::Printing(..) => Vec::new(),
            Self::Pick(PickForm { purpose: Purpose::Library, .. }) => vec![
                cancel,
                button(text!("library-other"), Reply::OtherFile, Stress::Plain),
                suggest(Purpose::Library.verb()),
            ],
            Self::Endgames { is_building: true, .. } => {
                vec![back(text!("close")), destroy(text!("endgames-stop"), Reply::Discard)]
            }
            Self::Endgames { built, .. } => {
                let mut buttons = vec![back(text!("close"))];
                for pieces in built + 1..=Endgames::MOST_PIECES {
                    // The largest tables take minutes, so they are never the default.
                    let is_largest = pieces == Endgames::MOST_PIECES;
                    let stress = if is_largest { Stress::Plain } else { Stress::Suggested };
                    let label = text!("endgames-build", most = pieces);
                    buttons.push(button(label, Reply::Build(pieces), stress));
                }
                buttons
            }
            Self::Save(SaveForm { saving: Saving::Export | Saving::Stored(_), .. }) => {
                vec![cancel, suggest(text!("export-confirm"))]
            }
            Self::Save(_) => vec![cancel, suggest(text!("save"))],
            Self::Overwrite(..) => vec![cancel, destroy(text!("overwrite-confirm"), Reply::Accept)],
            Self::Add(..) => vec![
                cancel,
                destroy(text!("overwrite-confirm"), Reply::Discard),
                suggest(text!("add-confirm")),
            ],
            Self::Open(OpenForm { purpose, .. }) | Self::Pick(PickForm { purpose, .. }) => {
                vec![cancel, suggest(purpose.verb())]
            }
            Self::Resign { .. } => vec![cancel, destroy(text!("resign"), Reply::Accept)],
            Self::DrawOffer { .. } => {
                vec![back(text!("draw-decline")), suggest(text!("draw-accept"))]
            }
            Self::End { is_fixture, .. } => vec![
                back(text!("end-see-board")),
                button(text!("export"), Reply::Export, Stress::Plain),
                button(text!("review"), Reply::Review, Stress::Plain),
                suggest(if *is_fixture { text!("tournament-back") } else { text!("play-again") }),
            ],
            Self::Records(_) | Self::Help | Self::Shortcuts | Self::About => {
                vec![back(text!("close"))]
            }
        }
    }
}
