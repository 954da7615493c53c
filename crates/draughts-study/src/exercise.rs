//! One puzzle, problem or lesson being played, and whether it is solved.
//!
//! The learner's moves go to [`Exercise::play`]. Whatever else must happen is slow or has a pace,
//! so the exercise only names it, as a [`Task`], and is handed the result.

use std::collections::VecDeque;

use draughts::pdn::{self, Record};
use draughts::{Choice, Game, Move, Outcome, Position, Refusal, Side, Square, Step};

use crate::analyst::Analyst;
use crate::lessons::Lesson;
use crate::practice::Drill;
use crate::problem::{self, Attempt, Feat, Goal, Ruling};
use crate::puzzles::Puzzle;

/// What the learner must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assignment {
    /// Find the script's moves, to which it has the replies.
    Script,
    /// Reach a goal that the computer has yet to set, given the result in the problem's file.
    Pending(Option<Outcome>),
    /// Reach a goal against the computer.
    Reach(Goal),
}

/// How it is going.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The learner is still at it.
    Trying,
    /// The computer is weighing the last move.
    Judging,
    /// The wrong move and its refutation, or nothing if the game ended badly.
    Wrong(Vec<Move>),
    /// The goal has turned out to be gone, and not through the last move.
    OutOfReach,
    /// The learner has done it.
    Solved(Feat),
    /// The solution was asked for.
    Shown,
}

/// What an exercise waits for, when it is not the learner.
pub enum Task {
    /// This move, for [`Exercise::reply`].
    Play(Move),
    /// The best defence in the exercise's game, for [`Exercise::reply`].
    Defend,
    /// The answer to a question, for [`Exercise::accept`].
    Judge(Question),
}

/// Something that only a search can settle.
pub struct Question {
    game: Game,
    assignment: Assignment,
    solution: Vec<Move>,
}

/// The answer to a [`Question`].
pub enum Answer {
    /// The problem's goal, and the computer's own line.
    Goal(Goal, Vec<Move>),
    /// The ruling on the learner's last move.
    Ruling(Ruling),
}

impl Question {
    /// The position that will be searched.
    pub fn position(&self) -> Position {
        self.game.position()
    }

    /// Searches for the answer. There is none if the analyst is stopped.
    pub fn answer(&self, analyst: &mut Analyst<'_>) -> Option<Answer> {
        Some(match self.assignment {
            Assignment::Pending(result) => {
                let (goal, line) = Goal::of(analyst, &self.game, result);
                Answer::Goal(goal, line)
            }
            Assignment::Script => {
                Answer::Ruling(Ruling::Refuted(Attempt::weigh(analyst, &self.game)?.refutation()))
            }
            Assignment::Reach(goal) => {
                Answer::Ruling(Attempt::weigh(analyst, &self.game)?.ruling(goal, &self.solution))
            }
        })
    }
}

/// An exercise under way.
#[derive(Clone, Debug)]
pub struct Exercise {
    game: Game,
    side: Side,
    assignment: Assignment,
    stage: Stage,
    script: Vec<Step>,
    /// The computer's line, which stands in for the solution of a problem that has no script.
    computers_line: Vec<Move>,
    /// Moves that are about to be played out by themselves.
    queued: VecDeque<Move>,
    /// How many steps lead to where the learner tries again.
    retry_from: usize,
}

impl Exercise {
    /// A lesson, in which the learner has Black.
    pub fn of_lesson(lesson: &Lesson) -> Option<Self> {
        let record = pdn::read(lesson.script).next()?.ok()?;
        let assignment =
            if record.plies() == 0 { Assignment::Reach(Goal::Win) } else { Assignment::Script };
        Some(Self::of_record(&record, Side::Black, assignment))
    }

    /// One of Recreo's own puzzles.
    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        let script = puzzle.solution.iter().copied().map(Step::Move).collect();
        let game = crate::game_from(puzzle.position);
        Self::new(game, script, puzzle.position.turn(), Assignment::Script)
    }

    /// A player's own mistake, to put right.
    pub fn of_drill(drill: &Drill) -> Self {
        let game = crate::game_from(drill.position);
        let assignment = Assignment::Reach(Goal::Improve(drill.played));
        Self::new(game, vec![Step::Move(drill.better)], drill.position.turn(), assignment)
    }

    /// A problem from a file.
    pub fn of_problem(record: &Record) -> Self {
        let result = record.outcome();
        let side = problem::solver(&record.start(), result);
        Self::of_record(record, side, Assignment::Pending(result))
    }

    fn of_record(record: &Record, side: Side, assignment: Assignment) -> Self {
        let script = record.line().steps.iter().map(|(step, _)| *step).collect();
        Self::new(Game::new(record.start(), record.game().rule()), script, side, assignment)
    }

    fn new(game: Game, script: Vec<Step>, side: Side, assignment: Assignment) -> Self {
        let mut exercise = Self {
            game,
            side,
            assignment,
            stage: Stage::Trying,
            script,
            computers_line: Vec::new(),
            queued: VecDeque::new(),
            retry_from: 0,
        };
        exercise.work_out_stage();
        exercise
    }

    /// The game so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The position that it began from.
    pub fn start(&self) -> Position {
        self.game.positions().next().unwrap_or(self.game.position())
    }

    /// The learner's side.
    pub fn side(&self) -> Side {
        self.side
    }

    /// What the learner must do.
    pub fn assignment(&self) -> Assignment {
        self.assignment
    }

    /// How it is going.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The moves to show as the solution: the script's, or else the computer's once it has some.
    pub fn solution(&self) -> Vec<Move> {
        if self.script.is_empty() { self.computers_line.clone() } else { self.scripted_moves() }
    }

    fn scripted_moves(&self) -> Vec<Move> {
        self.script.iter().filter_map(|step| step.played()).collect()
    }

    /// The script's next move, while the game has kept to it.
    pub fn scripted_move(&self) -> Option<Move> {
        let moves = |steps: &[Step]| steps.iter().map(|step| step.played()).collect::<Vec<_>>();
        let (behind, ahead) = self.script.split_at_checked(self.game.cursor())?;
        ahead.first()?.played().filter(|_| moves(behind) == moves(self.game.steps()))
    }

    /// The script's next move, if it leaves the same board as this one. A jump may have two routes.
    pub fn as_scripted(&self, chosen: Move) -> Option<Move> {
        let position = self.game.position();
        self.scripted_move().filter(|&right| position.after(right) == position.after(chosen))
    }

    /// Whether the learner is to move.
    pub fn awaits_move(&self) -> bool {
        self.stage == Stage::Trying
            && self.game.position().turn() == self.side
            && self.game.missed_capture().is_none()
    }

    /// Whether the learner is to huff a piece.
    pub fn awaits_huff(&self) -> bool {
        self.stage == Stage::Trying && self.game.missed_capture().is_some()
    }

    /// What it waits for, besides the learner.
    pub fn task(&self) -> Option<Task> {
        if let Some(&known) = self.queued.front() {
            return Some(Task::Play(known));
        }
        let assignment = self.assignment;
        let judge =
            |game| Task::Judge(Question { game, assignment, solution: self.scripted_moves() });
        match (&self.stage, assignment) {
            (Stage::Trying | Stage::Judging, Assignment::Pending(_)) => {
                Some(judge(Game::new(self.start(), self.game.rule())))
            }
            (Stage::Judging, _) => Some(judge(self.game.clone())),
            (Stage::Trying, Assignment::Reach(_)) if !self.awaits_move() => Some(Task::Defend),
            _ => None,
        }
    }

    /// Makes the learner's move.
    pub fn play(&mut self, chosen: Move) -> Result<(), Refusal> {
        let scripted = self.as_scripted(chosen);
        self.game.play(scripted.unwrap_or(chosen))?;
        let is_in_doubt = match self.assignment {
            Assignment::Script => scripted.is_none(),
            Assignment::Reach(Goal::Improve(_)) if scripted.is_some() => {
                self.stage = Stage::Solved(Feat::BestMove);
                false
            }
            Assignment::Pending(_) | Assignment::Reach(_) => self.game.outcome().is_none(),
        };
        if is_in_doubt {
            self.stage = Stage::Judging;
        }
        self.work_out_stage();
        Ok(())
    }

    /// Huffs the piece that the learner has chosen.
    pub fn huff(&mut self, square: Square) -> Result<(), Refusal> {
        self.game.choose(Choice::Huff(square))?;
        self.work_out_stage();
        Ok(())
    }

    /// Makes the move of a [`Task::Play`] or a [`Task::Defend`].
    pub fn reply(&mut self, chosen: Move) -> Result<(), Refusal> {
        let scripted = self.script.get(self.game.cursor()).copied();
        self.queued.pop_front();
        self.game.play(chosen)?;
        if let (Stage::Shown, Some(Step::Huffed(_, victim))) = (&self.stage, scripted) {
            self.game.choose(Choice::Huff(victim))?;
        }
        self.work_out_stage();
        Ok(())
    }

    /// Takes the answer of a [`Task::Judge`].
    pub fn accept(&mut self, answer: Answer) {
        match answer {
            Answer::Goal(goal, line) => {
                self.assignment = Assignment::Reach(goal);
                self.computers_line = line;
            }
            Answer::Ruling(ruling) => self.accept_ruling(ruling),
        }
    }

    fn accept_ruling(&mut self, ruling: Ruling) {
        self.stage = match ruling {
            Ruling::GoesOn => Stage::Trying,
            Ruling::Solved(feat) => Stage::Solved(feat),
            Ruling::OutOfReach => Stage::OutOfReach,
            Ruling::Refuted(refutation) => {
                let played = self.game.steps().last().and_then(|step| step.played());
                let line = [played.as_slice(), &refutation].concat();
                self.queued = refutation.into();
                self.retry_from = self.game.cursor() - 1;
                Stage::Wrong(line)
            }
        };
        self.work_out_stage();
    }

    /// Takes back the wrong move and its refutation.
    pub fn retry(&mut self) {
        self.rewind(self.retry_from);
        self.work_out_stage();
    }

    /// Goes back to the start, to play the solution out.
    pub fn show_solution(&mut self) {
        self.retry_from = 0;
        self.rewind(0);
        self.queued = self.solution().into();
        self.stage = Stage::Shown;
    }

    fn rewind(&mut self, cursor: usize) {
        while self.game.cursor() > cursor && self.game.undo().is_some() {}
        self.game.forget_redo();
        self.queued.clear();
        self.stage = Stage::Trying;
    }

    /// Works out what follows the latest step.
    fn work_out_stage(&mut self) {
        if self.stage != Stage::Trying || self.awaits_huff() {
            return;
        }
        let next = self.scripted_move();
        match (self.assignment, self.game.outcome()) {
            (Assignment::Script, _) if next.is_none() => self.stage = Stage::Solved(Feat::Pieces),
            (Assignment::Script, _) if !self.awaits_move() => self.queued.extend(next),
            (Assignment::Reach(Goal::Draw), Some(Outcome::Draw(_))) => {
                self.stage = Stage::Solved(Feat::Draw);
            }
            (_, Some(Outcome::Win(winner, _))) if winner == self.side => {
                self.stage = Stage::Solved(Feat::Win);
            }
            (_, Some(_)) => {
                self.stage = Stage::Wrong(Vec::new());
                self.retry_from = 0;
            }
            (_, None) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_puzzle_is_solved_by_its_solution_and_by_no_other_first_move() {
        for puzzle in crate::puzzles::all() {
            let mut exercise = Exercise::of_puzzle(&puzzle);
            for other in puzzle.position.legal_moves() {
                let mut tried = exercise.clone();
                tried.play(other).unwrap();
                let is_wrong = exercise.as_scripted(other).is_none();
                assert_eq!(*tried.stage() == Stage::Judging, is_wrong, "{}", puzzle.position);
            }
            for &next in &puzzle.solution {
                match exercise.task() {
                    Some(Task::Play(known)) => exercise.reply(known).unwrap(),
                    _ => exercise.play(next).unwrap(),
                }
            }
            assert_eq!(*exercise.stage(), Stage::Solved(Feat::Pieces), "{}", puzzle.position);
        }
    }
}
