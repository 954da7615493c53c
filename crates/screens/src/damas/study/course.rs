//! The runs of exercises, the person's progress through them, and how each is presented.

use std::collections::BTreeSet;
use std::sync::Arc;

use draughts::pdn::{self, Record};
use draughts::{Outcome, Position, Side, Step};
use draughts_study::problem::{self, Feat, Goal};
use draughts_study::puzzles::{self, HARDEST, Puzzle};
use draughts_study::{game_from, tree, written};
use messages::{Text, text};
use serde::{Deserialize, Serialize};
use store::{Document, Place};

use super::exercise::{Assignment, Exercise, Stage};
use super::{Block, Request, Study, Tone, lessons};
use crate::Sound;
use crate::damas::{Collection, Command, Damas, Effect, paths};

/// What has been solved.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::damas) struct Progress {
    /// The FEN of each puzzle or problem, and the id of each lesson.
    pub solved: BTreeSet<String>,
}

impl Document for Progress {
    const PLACE: Place = Place::Data;
    const NAME: &'static str = "damas-study.toml";
    const VERSION: u32 = 1;

    fn drop_impossible(&mut self) {
        let lessons = lessons::all();
        self.solved.retain(|id| {
            let is_fen = id.parse().is_ok_and(|position: Position| position.to_string() == *id);
            is_fen || lessons.iter().any(|lesson| lesson.id == id)
        });
    }
}

/// A run of exercises.
#[derive(Clone, Debug)]
pub(in crate::damas) enum Course {
    Lessons,
    /// The puzzles, each with what its progress is kept under.
    Puzzles(Arc<[(Puzzle, String)]>),
    /// A file of the person's own.
    Problems(Arc<Collection>),
}

impl Course {
    pub fn puzzles() -> Self {
        let named = |puzzle: Puzzle| {
            let fen = puzzle.position.to_string();
            (puzzle, fen)
        };
        Self::Puzzles(puzzles::all().into_iter().map(named).collect())
    }

    pub(super) fn len(&self) -> usize {
        match self {
            Self::Lessons => lessons::all().len(),
            Self::Puzzles(puzzles) => puzzles.len(),
            Self::Problems(games) => games.listings.len(),
        }
    }

    /// Whether the exercise at a place can be played. A file may hold bad ones.
    pub(super) fn has(&self, index: usize) -> bool {
        index < self.len()
            && !matches!(self, Self::Problems(games) if games.listings[index].summary.is_err())
    }

    /// Whether each exercise is solved. A file's are not counted, since that would read them all.
    fn solved(&self, progress: &Progress) -> Vec<bool> {
        match self {
            Self::Lessons => {
                lessons::all().map(|lesson| progress.solved.contains(lesson.id)).into()
            }
            Self::Puzzles(puzzles) => {
                puzzles.iter().map(|(_, fen)| progress.solved.contains(fen)).collect()
            }
            Self::Problems(_) => Vec::new(),
        }
    }

    pub(super) fn exercise(&self, index: usize) -> Option<Exercise> {
        let (record, side, assignment, id) = match self {
            Self::Lessons => {
                let lesson = lessons::all().into_iter().nth(index)?;
                let record = pdn::read(lesson.script).next()?.ok()?;
                let assignment = if record.plies() == 0 {
                    Assignment::Reach(Goal::Win)
                } else {
                    Assignment::Script
                };
                (record, Side::Black, assignment, Some(lesson.id.to_owned()))
            }
            Self::Puzzles(puzzles) => {
                let Puzzle { position, solution, .. } = &puzzles.get(index)?.0;
                let line = tree::bare_line(solution.iter().copied().map(Step::Move));
                (
                    Record::new(&game_from(*position)).with_line(line)?,
                    position.turn(),
                    Assignment::Script,
                    None,
                )
            }
            Self::Problems(games) => {
                let record = games.game(index).ok()?.record;
                let result = record.outcome();
                let side = problem::solver(&record.start(), result);
                (record, side, Assignment::Pending(result), None)
            }
        };
        let id = id.unwrap_or_else(|| record.start().to_string());
        Some(Exercise::new((self.clone(), index), id, &record, side, assignment))
    }
}

impl Exercise {
    /// The place of the next exercise of its course, or with `-1` of the one before.
    pub(super) fn neighbour(&self, step: isize) -> Option<usize> {
        let places = std::iter::successors(self.index.checked_add_signed(step), |index| {
            index.checked_add_signed(step)
        });
        places.take_while(|&index| index < self.course.len()).find(|&index| self.course.has(index))
    }

    /// The title and the words that say what to do.
    fn instructions(&self) -> (Text, Text) {
        let side = self.side;
        match self.assignment {
            Assignment::Pending(_) => {
                (text!("goal-play", side = phrases::side_selector(side)), text!("analysing"))
            }
            Assignment::Script | Assignment::Reach(Goal::Win) => {
                (text!("goal-win", side = phrases::side_selector(side)), text!("goal-win-body"))
            }
            Assignment::Reach(Goal::ClaimedWin) => (
                text!("goal-play", side = phrases::side_selector(side)),
                text!("goal-claimed-body"),
            ),
            Assignment::Reach(Goal::Pieces(_)) => {
                (text!("goal-play", side = phrases::side_selector(side)), text!("goal-pieces-body"))
            }
            Assignment::Reach(Goal::Draw) => {
                (text!("goal-draw", side = phrases::side_selector(side)), text!("goal-draw-body"))
            }
            Assignment::Reach(Goal::BestMove) => {
                (text!("goal-play", side = phrases::side_selector(side)), text!("goal-best-body"))
            }
        }
    }

    /// The words for what the learner has achieved.
    fn praise(&self, feat: Feat) -> Text {
        match (self.game.outcome(), feat) {
            (Some(Outcome::Win(winner, _)), _) => {
                text!("score-over", side = phrases::side_selector(winner))
            }
            (_, Feat::Win) => text!("solved-win"),
            (_, Feat::Pieces) => text!("solved-pieces"),
            (_, Feat::Draw) => text!("solved-draw"),
            (_, Feat::BestMove) => text!("solved-best"),
            (_, Feat::Solution) => text!("solved-as-filed"),
        }
    }

    pub(super) fn blocks(&self, progress: &Progress) -> Vec<Block> {
        let (solved, number, count) =
            (self.course.solved(progress), self.index + 1, self.course.len());
        let (done, is_done) = (
            solved.iter().filter(|&&solved| solved).count(),
            u8::from(progress.solved.contains(&self.id)),
        );
        let tally = Block::Progress(
            text!("exercise-tally", done = done, count = count),
            done as f64 / count as f64,
        );
        let mut task = self.instructions();
        let mut moral = None;
        let mut blocks = match &self.course {
            Course::Lessons => {
                let Some([title, asks, says]) =
                    lessons::all().into_iter().nth(self.index).map(|lesson| lesson.words)
                else {
                    return Vec::new();
                };
                task = (title, asks);
                moral = Some(says);
                vec![
                    Block::Title(
                        text!("lessons"),
                        text!("lesson-number", number = number, count = count, solved = is_done),
                    ),
                    tally,
                ]
            }
            Course::Puzzles(puzzles) => {
                let grade = |difficulty: u8| {
                    let places =
                        || (0..count).filter(|&index| puzzles[index].0.difficulty == difficulty);
                    let first = places().find(|&index| !solved[index]).or(places().next());
                    (Text::verbatim(difficulty), Request::Exercise(first.unwrap_or(0)))
                };
                let difficulty = puzzles[self.index].0.difficulty;
                vec![
                    Block::Title(
                        text!("puzzles"),
                        text!("puzzle-number", number = number, count = count, solved = is_done),
                    ),
                    tally,
                    Block::Caption(text!("puzzle-difficulty", difficulty = difficulty)),
                    Block::Choice(
                        text!("difficulty"),
                        (1..=HARDEST).map(grade).collect(),
                        usize::from(difficulty - 1),
                    ),
                ]
            }
            Course::Problems(games) => {
                let title =
                    Some(games.listings[self.index].event()).filter(|event| !event.is_empty());
                let title = title.map_or_else(|| paths::shown_name(&games.path), str::to_owned);
                vec![Block::Title(
                    Text::verbatim(title),
                    text!("puzzle-number", number = number, count = count, solved = is_done),
                )]
            }
        };
        let next = self.neighbour(1).map(|index| (text!("replay-next"), Request::Exercise(index)));
        let (again, analyse) = (
            (text!("exercise-again"), Request::Exercise(self.index)),
            (text!("analyse"), Request::Command(Command::Analyse)),
        );
        let solution = (self.assignment == Assignment::Script)
            .then(|| (text!("exercise-solution"), Request::ShowSolution));
        let onward = next.clone().or(Some((text!("play"), Request::Command(Command::Play))));
        let (card, suggestion, buttons) = match &self.stage {
            Stage::Solved(_) if self.used_hint => (
                Block::Card(Tone::Plain, text!("hinted"), text!("hinted-body")),
                Some((text!("exercise-unaided"), Request::Exercise(self.index))),
                next.into_iter().chain([analyse]).collect(),
            ),
            Stage::Solved(feat) => {
                let praise = moral.unwrap_or_else(|| self.praise(*feat));
                (Block::Card(Tone::Good, text!("solved"), praise), onward, vec![again, analyse])
            }
            Stage::Shown => {
                let moves = Text::verbatim(written(&self.solution(), ", "));
                let card = Block::Card(Tone::Plain, text!("exercise-solution"), moves);
                (card, onward, vec![again, analyse])
            }
            Stage::OutOfReach => (
                Block::Card(Tone::Bad, text!("out-of-reach"), text!("out-of-reach-body")),
                Some(again),
                next.into_iter().chain([analyse]).collect(),
            ),
            Stage::Wrong(line) => {
                let body = match line.split_first() {
                    Some((played, answer @ [_, ..])) => {
                        text!(
                            "wrong-refuted",
                            played = played.to_string(),
                            line = written(answer, ", ")
                        )
                    }
                    _ => text!("wrong-ended"),
                };
                (
                    Block::Card(Tone::Bad, text!("wrong"), body),
                    Some((text!("exercise-retry"), Request::Retry)),
                    solution.into_iter().chain([analyse]).collect(),
                )
            }
            Stage::Trying | Stage::Judging => {
                let hint = (text!("hint"), Request::Command(Command::Hint));
                (
                    Block::Card(Tone::Plain, task.0, task.1),
                    None,
                    vec![hint, solution.unwrap_or(again)],
                )
            }
        };
        blocks.extend([card, Block::Space]);
        blocks.extend(suggestion.map(|(label, request)| Block::Suggestion(label, request)));
        blocks.push(Block::Buttons(buttons));
        blocks
    }
}

impl Damas {
    /// Opens a course at an exercise, or else at the first that is not solved.
    pub(in crate::damas) fn take_course(&mut self, course: &Course, index: Option<usize>) {
        self.progress.refresh();
        let unsolved = || course.solved(&self.progress).iter().position(|solved| !solved);
        if let Some(exercise) = course.exercise(index.or_else(unsolved).unwrap_or(0)) {
            self.take_up(Study::Exercise(Box::new(exercise)));
        }
    }

    pub(super) fn keep_solved(&mut self, id: String) {
        self.progress.change(move |progress| progress.solved.insert(id.clone()));
        self.effects.push(Effect::Sound(Sound::Win));
    }
}
