//! What the editor shows.

use apocalipsis::{Game, Solution};
use messages::{Text, text};

use super::state::Editor;
use super::tool::Tool;
use crate::apocalipsis::action::{Action, Button};
use crate::apocalipsis::city::scene::Scene;

/// The city being edited, and the panel beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditorPage {
    /// The city before its first step.
    pub scene: Scene,
    /// What is under the cursor, for a screen reader.
    pub narration: Text,
    /// Whether it can be escaped, and in how many steps.
    pub verdict: Text,
    /// The same as a yes or a no, once that is known.
    pub can_be_escaped: Option<bool>,
    /// Whether it is among the player's cities.
    pub keeping: Text,
    /// The chosen tool.
    pub tool: Tool,
    /// How to use it.
    pub usage: Text,
    /// Its buttons, the one that plays it first.
    pub buttons: Vec<Button>,
}

impl EditorPage {
    /// The page of an editor.
    pub(in crate::apocalipsis) fn new(editor: &Editor) -> Self {
        let game = Game::new(&editor.city);
        let solved = editor.verdict.as_ref().filter(|(city, _)| *city == editor.city);
        let (verdict, can_be_escaped) = match solved.map(|(_, solution)| solution) {
            Some(Solution::Escape(route)) => {
                (text!("editor-escape", steps = route.len()), Some(true))
            }
            Some(Solution::Impossible) => (text!("editor-no-escape"), Some(false)),
            Some(Solution::Unknown) => (text!("editor-unknown"), None),
            None => (text!("hint-thinking"), None),
        };
        let cell = editor.cursor.unwrap_or(game.tom());
        let what = match Tool::of(editor.draft.at(cell)) {
            Tool::Street => text!("said-clear"),
            other => other.name(),
        };
        Self {
            scene: Scene { cursor: editor.cursor, ..Scene::of(game) },
            narration: text!(
                "said-at",
                what = what,
                row = cell.row() + 1,
                column = cell.column() + 1
            ),
            verdict,
            can_be_escaped,
            keeping: if editor.kept.is_some() {
                text!("editor-kept")
            } else {
                text!("editor-keeps")
            },
            tool: editor.tool,
            usage: editor.tool.usage(),
            buttons: vec![
                (text!("play"), Action::Try),
                (text!("undo"), Action::Undo),
                (text!("editor-delete"), Action::Clear),
                (text!("city-copy"), Action::Copy),
                (text!("back"), Action::Back),
            ],
        }
    }
}
