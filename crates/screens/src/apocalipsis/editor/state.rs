//! What a click, a drag or a key does in the editor.

use apocalipsis::{Cell, City, Direction, Game, Solution, solve};
use messages::text;

use super::draft::Draft;
use super::tool::Tool;
use crate::apocalipsis::action::Action;
use crate::apocalipsis::context::Context;
use crate::apocalipsis::event::Effect;
use crate::shell::{JobSlot, Report, Sound};

/// A city being edited.
pub struct Editor {
    pub(super) draft: Draft,
    /// The draft as a city.
    pub city: City,
    /// The city as the player's list has it, if it does.
    pub(super) kept: Option<City>,
    pub(super) tool: Tool,
    /// The cell that the keys work on, once one has been pressed.
    pub(super) cursor: Option<Cell>,
    /// What the solver last made of it, and of which city.
    pub(super) verdict: Option<(City, Solution)>,
    /// The draft before each change, the latest last.
    earlier: Vec<Draft>,
    /// What dragging on from the last click would lay.
    stroke: Option<char>,
    solving: JobSlot<(City, Solution)>,
}

impl Editor {
    /// One for a city or a blank one. A city that is not the player's own is copied once it changes.
    pub fn new(city: Option<City>, context: &Context) -> Option<Self> {
        let draft = city.as_ref().map_or_else(Draft::blank, Draft::of);
        Some(Self {
            city: draft.city().ok()?,
            draft,
            kept: city.filter(|city| context.profile.progress.own_cities().contains(city)),
            tool: Tool::Barricade,
            cursor: None,
            verdict: None,
            earlier: Vec::new(),
            stroke: None,
            solving: JobSlot::default(),
        })
    }

    /// The tool so many places further on.
    pub fn tool_after(&self, places: usize) -> Tool {
        Tool::ALL[(self.tool as usize + places) % Tool::ALL.len()]
    }

    /// Uses the tool on a cell.
    pub fn press(&mut self, cell: Cell, context: &mut Context) {
        let symbol = self.draft.symbol_for(self.tool, cell);
        self.cursor = self.cursor.and(Some(cell));
        self.stroke = Some(symbol).filter(|symbol| "#~.".contains(*symbol));
        if self.edit(self.draft.with(cell, symbol), context) {
            context.effects.push(Effect::Sound(Sound::Move));
        }
    }

    /// Goes on laying what the last click laid, over anything but Tom.
    pub fn sweep(&mut self, cell: Cell, context: &mut Context) {
        if let Some(symbol) = self.stroke.filter(|_| self.draft.at(cell) != 'T') {
            self.edit(self.draft.with(cell, symbol), context);
        }
    }

    /// Uses the tool under the cursor.
    pub fn stamp(&mut self, context: &mut Context) {
        match self.cursor {
            Some(cell) => self.press(cell, context),
            None => self.move_cursor(Direction::Up),
        }
    }

    /// Moves the cursor, which begins at Tom.
    pub fn move_cursor(&mut self, direction: Direction) {
        let from = self.cursor.unwrap_or(Game::new(&self.city).tom());
        self.cursor = from.neighbour(direction).or(Some(from));
    }

    /// Presses one of the buttons that do not leave the editor.
    pub fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Pick(tool) => {
                self.tool = tool;
                context.notice = None;
            }
            Action::Copy => context.copy(&self.city),
            Action::Undo => {
                if let Some(earlier) = self.earlier.pop() {
                    self.change_to(earlier, context);
                }
            }
            Action::Clear if self.edit(Draft::blank(), context) => {
                context.tell(text!("editor-cleared"));
            }
            _ => {}
        }
    }

    /// Takes the solver's verdict, if the report is of that.
    pub fn receive(&mut self, report: &Report) {
        if let Some(verdict) = self.solving.finish(report) {
            self.verdict = Some(verdict);
        }
    }

    /// Has the city solved, unless it has been. A solver cannot be stopped, so one runs at a time.
    pub fn settle(&mut self, context: &mut Context) {
        let city = self.city;
        let is_solved = self.verdict.as_ref().is_some_and(|(solved, _)| *solved == city);
        if !is_solved && !self.solving.is_running() {
            let job = self.solving.start(move |_| (city, solve(&Game::new(&city))));
            context.effects.push(Effect::Work(job));
        }
    }

    /// Makes a change that can be taken back. It answers whether the city changed.
    fn edit(&mut self, draft: Draft, context: &mut Context) -> bool {
        let before = self.draft.clone();
        let has_changed = self.change_to(draft, context);
        self.earlier.extend(has_changed.then_some(before));
        has_changed
    }

    /// Takes a draft and keeps it, or says why it will not do. It answers whether the city changed.
    fn change_to(&mut self, draft: Draft, context: &mut Context) -> bool {
        context.notice = None;
        match draft.city() {
            Ok(city) if city != self.city => self.city = city,
            Ok(_) => return false,
            Err(why) => {
                context.complain(why);
                return false;
            }
        }
        let new = Some(self.city).filter(|_| !draft.is_blank());
        let old = std::mem::replace(&mut self.kept, new);
        context.change_progress(move |progress| progress.replace_own_city(old, new));
        self.draft = draft;
        true
    }
}
