//! What a puzzle or a problem asks for, what counts as solving it, and the file that remembers.

use std::fs;

use draughts_study::puzzles;
use screens::damas::*;

use crate::sitting::*;

const PROGRESS: &str = ".local/share/recreo/damas-study.toml";

/// Black can win two pieces, which only draws.
const TWO_JUMPS: &str = "[FEN \"B:W14,15,23,29:B1,10\"]";

impl Sitting {
    /// Opens the first problem of a file.
    fn set_problem(&mut self, text: &str) {
        self.open_for(Command::Problems, text);
        if self.damas.dialog().is_some() {
            self.send(Event::PickGame(0));
        }
        self.work();
    }

    /// Plays the learner's moves, and waits for the answer to each.
    fn answer(&mut self, moves: &str) {
        for chosen in moves.split_whitespace() {
            self.play(chosen);
            self.work();
        }
    }
}

#[test]
fn a_problem_is_solved_by_the_pieces_it_offers_and_a_drawn_position_is_never_called_won() {
    let mut sitting = Sitting::with_tables();
    for ending in ["*", "1-0", "10x19x26 *", "10x19x26 1-0"] {
        sitting.set_problem(&format!("{TWO_JUMPS} {ending}"));
        has(sitting.panel(), "Juegas con las negras / Encuentra cómo ganar todas las fichas");
        sitting.answer("10x17");
        has(sitting.panel(), "Esa no era");
        sitting.choose("Intentar de nuevo");
        sitting.answer("10x19x26");
        has(
            sitting.panel(),
            "· resuelto | ¡Lo lograste! / Comiste más fichas de las que perdiste.",
        );
    }
    sitting.set_problem(&format!("{TWO_JUMPS} 10x19x26 1/2-1/2"));
    sitting.answer("10x19x26");
    has(sitting.panel(), "¡Lo lograste! / Esa es la solución del archivo.");
}

#[test]
fn the_tables_overrule_the_result_in_a_problems_file() {
    let mut sitting = Sitting::new();
    for (problem, task) in [
        ("[FEN \"B:WK32:BK1\"] 1-0", "Consigue tablas con las negras"),
        ("[FEN \"B:WK32:BK1\"] *", "Consigue tablas con las negras"),
        ("[FEN \"W:WK32:BK1,K2,K3\"] 0-1", "Encuentra la mejor jugada"),
        ("[FEN \"W:WK32:BK1,K2,K3\"] 1/2-1/2", "Encuentra la mejor jugada"),
        ("[FEN \"B:WK32:BK1,K2,K3\"] *", "Encuentra cómo ganar fichas o la partida"),
    ] {
        sitting.set_problem(problem);
        has(sitting.panel(), task);
    }
}

#[test]
fn a_move_that_turns_a_won_problem_into_a_draw_is_refused_even_if_the_file_gives_it() {
    let mut sitting = Sitting::new();
    sitting.set_problem("[FEN \"B:WK32:BK1,K23\"] 23-27 32x23 1-0");
    sitting.answer("23-27");
    has(sitting.panel(), "Esa no era");
}

#[test]
fn a_puzzle_or_a_problem_solved_with_a_hint_counts_only_once_it_is_solved_without() {
    let solution = puzzles::all().remove(0).solution;
    let own: Vec<_> = solution.iter().step_by(2).map(ToString::to_string).collect();
    let mut sitting = Sitting::new();
    let solve_twice = |sitting: &mut Sitting, moves: &str| {
        sitting.command(Command::Hint);
        sitting.work();
        sitting.answer(moves);
        has(sitting.panel(), "con un poco de ayuda");
        assert!(!sitting.panel().contains("· resuelto"), "{}", sitting.panel());
        sitting.choose("Probar sin pistas");
        sitting.answer(moves);
        has(sitting.panel(), "¡Lo lograste!");
        has(sitting.panel(), "· resuelto");
    };
    sitting.command(Command::Puzzles);
    sitting.choose("1");
    solve_twice(&mut sitting, &own.join(" "));
    has(sitting.panel(), "Llevas 1 de");
    sitting.set_problem("[FEN \"B:W29:B18,25\"] 1-0");
    solve_twice(&mut sitting, "18-22");
}

#[test]
fn a_progress_file_with_an_impossible_entry_is_named_and_the_rest_is_kept() {
    for impossible in ["flying", "B:W33:B1", "B:W9:B9", ""] {
        let mut sitting = Sitting::new();
        let path = sitting.home.path().join(PROGRESS);
        let damaged = format!("version = 1\nsolved = [\"move\", \"{impossible}\"]");
        store::write(&path, damaged.as_bytes()).unwrap();
        sitting.restart();
        sitting.command(Command::Lessons);
        has(sitting.warnings(), "damas-study.toml» está dañado");
        has(sitting.panel(), "Llevas 1 de 16");
        assert_eq!(fs::read_to_string(path).unwrap(), damaged);
    }
}

#[test]
fn a_progress_file_may_hold_every_lesson_every_puzzle_and_any_position() {
    let lessons = "move capture chain choose huff crown king block two-for-one fork two-kings";
    let problems = ["W:W:BK31", "B:WK1,5:B", "W:W29:B22,25"];
    let mut solved: Vec<_> = lessons.split(' ').chain(problems).map(str::to_owned).collect();
    solved.extend(puzzles::all().iter().map(|puzzle| puzzle.position.to_string()));
    let mut sitting = Sitting::new();
    let text = format!("version = 1\nsolved = {solved:?}");
    store::write(&sitting.home.path().join(PROGRESS), text.as_bytes()).unwrap();
    sitting.restart();
    sitting.command(Command::Lessons);
    has(sitting.panel(), "Llevas 11 de 16");
    assert_eq!(sitting.warnings(), "");
}
