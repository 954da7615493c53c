//! The review's sentences, the tables that it builds unasked, and the order of the analysis lines.

use screens::damas::*;
use store::Store;

use crate::sitting::*;

impl Sitting {
    /// Reviews a game, and gives the panel at its first mistake.
    fn first_mistake(&mut self, fen: &str, moves: &str) -> String {
        self.send(Event::Pasted(format!("[FEN \"{fen}\"] {moves} *")));
        self.command(Command::Review);
        self.work();
        self.go_to_first_mistake();
        self.panel()
    }

    pub fn go_to_first_mistake(&mut self) {
        self.choose("Revisión");
        self.command(Command::First);
        self.choose("Siguiente error");
    }

    fn has_five_piece_tables(&self) -> bool {
        Store::under(self.home.path()).endgames_folder().join("3v2.table").exists()
    }
}

#[test]
fn a_sentence_counts_what_its_line_shows() {
    let mut sitting = Sitting::new();
    for (fen, moves, sentence) in [
        (
            "B:WK15,18:B5,13",
            "5-9",
            "en 3 jugadas el rival come 2 fichas y solo pierde 1. Seguiría así: 18-14 9x18 15x22 13-17 22x13.",
        ),
        (
            "B:W13,17,18,19,20,24,28,30,31,32:B1,2,5,6,7,10,11,12,14,15",
            "14x21",
            "Esta jugada come 2 fichas, pero devuelve 2. La mejor jugada saca más ventaja. Seguiría así: 15x22",
        ),
        (
            "B:WK32:BK1,K2,K3",
            "1-6 32-27 6-1 27-32 1-6 32-27 6-1 27-32",
            "Con esta jugada puede haber tablas, porque el tablero queda igual por tercera vez. Seguiría así: 27-32.",
        ),
    ] {
        has(sitting.first_mistake(fen, moves), sentence);
    }
    assert!(!sitting.has_five_piece_tables());
}

#[test]
fn a_review_builds_the_five_piece_tables_unasked_and_sees_a_thrown_win() {
    let mut sitting = Sitting::new();
    has(
        sitting.first_mistake("W:W17,26,K28:BK6,K27", "28-32"),
        "28-32?? es un error grave / Este final se podía ganar, y ahora solo da para tablas.",
    );
    assert!(sitting.has_five_piece_tables());
    assert_eq!((sitting.dialog(), sitting.warnings()), Default::default());
}

#[test]
fn the_analysis_board_lists_the_best_line_first() {
    let mut sitting = Sitting::new();
    sitting.send(Event::Pasted("11-15 *".into()));
    sitting.command(Command::Last);
    for _ in 0..3 {
        sitting.jobs.retain(|job| !job.is_cancelled());
        let finished = sitting.jobs.remove(0).run().into();
        sitting.send(finished);
        let mut scores: Vec<f64> = Vec::new();
        for block in sitting.view().study.unwrap() {
            let Block::Lines(lines) = block else { continue };
            for (score, ..) in lines {
                scores
                    .push(sitting.say(&score).replace('−', "-").replace(',', ".").parse().unwrap());
            }
        }
        // White is to move, and the scores are Black's.
        assert!(scores.len() == 3 && scores.is_sorted(), "{scores:?}");
    }
}
