//! What the editor shows, and what each press and button does in it.

use draughts::pdn::Record;
use draughts::{Position, Side};
use messages::{Text, text};

use super::action::EditorAction;
use super::state::Editor;
use crate::damas::action::Action;
use crate::damas::activity::{Activity, Scene, status_of};
use crate::damas::blocks::{Block, Tone};
use crate::damas::board::view::BoardView;
use crate::damas::command::{Command, Tools};
use crate::damas::context::Context;
use crate::damas::destination::{Destination, Subject};
use crate::damas::event::Event;
use crate::damas::words;

impl Activity for Editor {
    fn allows(&self, command: Command) -> bool {
        match command {
            Command::Leave => true,
            Command::Analyse => self.playable_position().is_ok(),
            _ => false,
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Option<Destination> {
        match event {
            Event::Command(Command::Analyse) => {
                let position = self.playable_position().ok()?;
                return Some(Subject::of_position(position, context.bottom(self.bottom)).into());
            }
            Event::Act(Action::Editor(action)) => return act(self, action, context),
            Event::Press(Some(square)) | Event::Drop(Some(square)) => self.paint(square),
            Event::Press(None) | Event::Drop(None) => {
                context.notices.tell(text!("dark-squares-only"));
            }
            Event::Release => context.notices.clear(),
            _ => {}
        }
        None
    }

    fn paste(&mut self, record: Record) -> Option<Destination> {
        self.set_up(&record.final_position());
        None
    }

    fn scene(&self, _: &Context) -> Scene {
        let mut board = BoardView::of(&Position::START);
        board.pieces = self.pieces.clone();
        board.bottom = self.bottom;
        let status = match self.playable_position() {
            Ok(position) => status_of(&position),
            Err(_) => text!("edit"),
        };
        Scene::of_tool(Tools::Editor, board, blocks(self), status)
    }

    fn position(&self) -> Result<Position, Text> {
        self.playable_position()
    }
}

fn act(editor: &mut Editor, action: EditorAction, context: &mut Context) -> Option<Destination> {
    match action {
        EditorAction::Brush(brush) => editor.brush = brush,
        EditorAction::Turn(turn) => editor.turn = turn,
        EditorAction::Clear => editor.pieces.clear(),
        EditorAction::Reset => editor.set_up(&Position::START),
        EditorAction::PlayFromHere => match editor.playable_position() {
            Ok(position) => {
                return Some(Destination::NewGame(context.usual_setup(), position));
            }
            Err(why) => context.notices.tell(why),
        },
    }
    None
}

fn blocks(editor: &Editor) -> Vec<Block> {
    let turn = |side| (words::side(side), Action::Editor(EditorAction::Turn(side)));
    let turns = vec![turn(Side::Black), turn(Side::White)];
    let mut blocks = vec![
        Block::Title(text!("edit"), text!("editor-how")),
        Block::Palette(editor.brush),
        Block::Buttons(vec![
            (text!("editor-clear"), Action::Editor(EditorAction::Clear)),
            (text!("editor-reset"), Action::Editor(EditorAction::Reset)),
        ]),
        Block::Caption(text!("editor-turn")),
        Block::Choice(text!("editor-turn"), turns, editor.turn as usize),
        Block::Space,
    ];
    match editor.playable_position() {
        Ok(_) => blocks.extend([
            Block::Suggestion(text!("play-from-here"), Action::Editor(EditorAction::PlayFromHere)),
            Block::Buttons(vec![(text!("analyse"), Action::Command(Command::Analyse))]),
        ]),
        Err(why) => blocks.push(Block::Card(Tone::Bad, text!("editor-impossible"), why)),
    }
    blocks
}
