//! Walking and editing a record's variations and comments.

use draughts::pdn::{Line, Note, Record};
use draughts::{Move, Position, Step};

/// A point in a record: so many steps into a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// The way to the line from the main one: at each fork, the step that is replaced and the note
    /// that holds the variation.
    pub forks: Vec<(usize, usize)>,
    /// How many of the line's steps are on the board. In a variation it is at least one.
    pub cursor: usize,
}

impl Place {
    /// So many steps into the main line.
    pub fn main(cursor: usize) -> Self {
        Self { forks: Vec::new(), cursor }
    }

    /// After the first move of a variation on a step of this place's line.
    pub fn branch(&self, step: usize, note: usize) -> Self {
        Self { forks: [&self.forks[..], &[(step, note)]].concat(), cursor: 1 }
    }
}

/// A record and a place in it.
#[derive(Clone, Debug)]
pub struct Tree {
    record: Record,
    place: Place,
    /// Whether a move after the last one makes the game longer, rather than a variation.
    is_open_ended: bool,
}

/// The variation at a fork of a line.
fn variation(line: &Line, (step, note): (usize, usize)) -> Option<&Line> {
    let (_, notes) = line.steps.get(step)?;
    match notes.get(note)? {
        Note::Variation(inner) => Some(inner),
        _ => None,
    }
}

/// The line that some forks lead to.
fn line_at<'a>(main: &'a Line, forks: &[(usize, usize)]) -> Option<&'a Line> {
    forks.iter().try_fold(main, |line, &fork| variation(line, fork))
}

fn line_at_mut<'a>(main: &'a mut Line, forks: &[(usize, usize)]) -> Option<&'a mut Line> {
    forks.iter().try_fold(main, |line, &(step, note)| {
        let (_, notes) = line.steps.get_mut(step)?;
        match notes.get_mut(note)? {
            Note::Variation(inner) => Some(inner),
            _ => None,
        }
    })
}

/// Whether a note is a variation that begins with these steps.
fn is_variation_from(note: &Note, steps: &[Step]) -> bool {
    let Note::Variation(line) = note else { return false };
    line.steps.iter().map(|(step, _)| step).take(steps.len()).eq(steps)
}

/// A line of steps with no notes.
pub fn bare_line(steps: impl IntoIterator<Item = Step>) -> Line {
    let mut line = Line::default();
    line.steps.extend(steps.into_iter().map(|step| (step, Vec::new())));
    line
}

impl Tree {
    /// At the start of a record. A missed capture that awaits its answer is taken as not huffed, so
    /// that play can go on from it.
    pub fn new(record: Record, is_open_ended: bool) -> Self {
        let mut tree = Self { record, place: Place::default(), is_open_ended };
        tree.edit(|line| {
            if let Some((step, _)) = line.steps.last_mut()
                && let Step::Missed(played) = *step
            {
                *step = Step::Passed(played);
            }
        });
        tree
    }

    /// The record, with every change.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Where the board is.
    pub fn place(&self) -> &Place {
        &self.place
    }

    /// The line that the board is on.
    pub fn line(&self) -> &Line {
        let main = self.record.line();
        line_at(main, &self.place.forks).unwrap_or(main)
    }

    /// The steps from the start to the board.
    pub fn steps(&self) -> Vec<Step> {
        let mut line = self.record.line();
        let mut steps = Vec::new();
        for &fork in &self.place.forks {
            steps.extend(line.steps.iter().take(fork.0).map(|(step, _)| *step));
            line = variation(line, fork).unwrap_or(line);
        }
        steps.extend(line.steps.iter().take(self.place.cursor).map(|(step, _)| *step));
        steps
    }

    /// The position on the board.
    pub fn position(&self) -> Position {
        self.steps()
            .into_iter()
            .fold(self.record.start(), |position, step| position.after_step(step))
    }

    /// Goes to a place, or to the end of its line. One that does not exist is ignored.
    pub fn visit(&mut self, mut place: Place) {
        if place.cursor == 0
            && let Some((step, _)) = place.forks.pop()
        {
            place.cursor = step;
        }
        if let Some(line) = line_at(self.record.line(), &place.forks) {
            self.place = Place { cursor: place.cursor.min(line.steps.len()), ..place };
        }
    }

    /// Goes so many steps along the line, or back along it.
    pub fn advance(&mut self, steps: isize) {
        self.visit(Place {
            cursor: self.place.cursor.saturating_add_signed(steps),
            ..self.place.clone()
        });
    }

    /// Makes a move, following the record where it has that move. Says whether the record grew.
    pub fn play(&mut self, chosen: Move) -> bool {
        let step = Step::Move(chosen);
        let cursor = self.place.cursor;
        let line = self.line();
        if let Some((next, _)) = line.steps.get(cursor) {
            if *next != step {
                return self.enter_variation(cursor, vec![step]);
            }
            self.advance(1);
            return false;
        }
        // A game that has been played is not made longer: a variation repeats its last move.
        let is_closed = self.place.forks.is_empty() && !self.is_open_ended;
        if is_closed && let Some((last, _)) = line.steps.last() {
            return self.enter_variation(cursor - 1, vec![*last, step]);
        }
        let is_added = self.edit(|line| line.steps.push((step, Vec::new())));
        self.advance(1);
        is_added
    }

    /// Plays these steps in place of one of the board's line, as a new variation unless one begins
    /// with them already. Says whether the record grew.
    fn enter_variation(&mut self, replaced: usize, steps: Vec<Step>) -> bool {
        let (_, notes) = &self.line().steps[replaced];
        let existing = notes.iter().position(|note| is_variation_from(note, &steps));
        let branch = self.place.branch(replaced, existing.unwrap_or(notes.len()));
        let place = Place { cursor: steps.len(), ..branch };
        let is_added = existing.is_none()
            && self.edit(|line| line.steps[replaced].1.push(Note::Variation(bare_line(steps))));
        self.visit(place);
        is_added
    }

    /// Removes the variation that the board is in, and goes back to where it forked.
    pub fn remove_variation(&mut self) {
        if let Some((step, note)) = self.place.forks.pop() {
            self.place.cursor = step;
            self.edit(|line| _ = line.steps[step].1.remove(note));
            // At the start of an outer variation, this goes on out to where that one forks.
            self.advance(0);
        }
    }

    /// The comments on the last move, or on the start, a line each.
    pub fn comment(&self) -> String {
        let line = self.line();
        let notes =
            self.place.cursor.checked_sub(1).map_or(&line.preface, |step| &line.steps[step].1);
        let texts = notes.iter().filter_map(|note| match note {
            Note::Comment(text) => Some(text.as_str()),
            _ => None,
        });
        texts.collect::<Vec<_>>().join("\n")
    }

    /// Replaces those comments with one. A blank text removes them.
    pub fn set_comment(&mut self, text: &str) {
        let last = self.place.cursor.checked_sub(1);
        self.edit(|line| {
            let notes = match last {
                Some(step) => &mut line.steps[step].1,
                None => &mut line.preface,
            };
            notes.retain(|note| !matches!(note, Note::Comment(_)));
            let after_glyphs =
                notes.iter().take_while(|note| matches!(note, Note::Glyph(_))).count();
            if !text.trim().is_empty() {
                notes.insert(after_glyphs, Note::Comment(text.trim().to_owned()));
            }
        });
    }

    /// Takes a record with the same main line and other notes, and stays on the main line.
    pub fn annotate(&mut self, record: Record) {
        self.place = Place::main(self.place.forks.first().map_or(self.place.cursor, |fork| fork.0));
        self.record = record;
    }

    /// Changes the board's line, unless the record would not be legal. Says whether it did.
    fn edit(&mut self, change: impl FnOnce(&mut Line)) -> bool {
        let mut main = self.record.line().clone();
        let Some(line) = line_at_mut(&mut main, &self.place.forks) else { return false };
        change(line);
        let Some(record) = self.record.with_line(main) else { return false };
        self.record = record;
        true
    }
}
