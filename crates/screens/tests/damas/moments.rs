//! The moments that a review opens on, and what it writes into the game.

use draughts::{Side, Squares};
use messages::Language;
use screens::damas::*;

use crate::sitting::*;

/// White, who is Beto, allows a two-for-one.
pub const SHOT: &str = "[Black \"Ana\"][White \"Beto\"][FEN \"W:W23,25,28,32:B7,10,14,15\"] 25-22 14-18 23x14 10x17x26 1-0";

/// Beto's review of that game.
pub fn reviewed_by_beto() -> Sitting {
    let mut sitting = Sitting::with_tables();
    sitting.home.choose("Beto");
    sitting.restart();
    sitting.open_text(SHOT);
    sitting.click("Revisar");
    sitting.work();
    sitting
}

#[test]
fn a_review_opens_on_a_question_with_an_arrow_and_no_number() {
    let mut sitting = reviewed_by_beto();
    let board = sitting.view().board;
    assert_eq!(
        (board.mistake, board.advice, board.numbers),
        (vec![square(25), square(22)], vec![], false)
    );
    has(sitting.panel(), "¿Encuentras una mejor?");
    let start = sitting.occupied();
    for (tried, answer) in [("25-22", "Esa es la que se jugó"), ("23-18", "Esa tampoco es")] {
        sitting.play(tried);
        sitting.work();
        has(sitting.panel(), answer);
        assert_eq!(sitting.occupied(), start);
    }
    sitting.play("25-21");
    sitting.work();
    has(sitting.panel(), "¡Bien visto!");
}

#[test]
fn the_punishment_plays_itself_out_with_the_doomed_pieces_marked_and_goes_back_to_both_arrows() {
    let mut sitting = reviewed_by_beto();
    let start = sitting.occupied();
    sitting.choose("Muéstrame");
    has(sitting.panel(), "Esta jugada cae en una trampa: el rival entrega una ficha y come 2.");
    let mut frames = Vec::new();
    while sitting.damas.next_tick().is_some() {
        let board = sitting.view().board;
        frames.push((board.pieces.len(), board.at_stake));
        sitting.wait(3);
    }
    let marked = |numbers: &[u8]| numbers.iter().map(|&number| square(number)).collect::<Squares>();
    let expected = [(8, &[23, 25][..]), (8, &[22, 23]), (8, &[22, 23]), (7, &[14, 22]), (5, &[])];
    assert_eq!(frames, expected.map(|(count, squares)| (count, marked(squares))));
    let board = sitting.view().board;
    assert!(sitting.occupied() == start && !board.mistake.is_empty() && !board.advice.is_empty());

    sitting.choose("Azul: mejor");
    sitting.command(Command::Next);
    assert!(sitting.damas.next_tick().is_none() && !sitting.occupied().contains(&22));
    sitting.choose("Jugar desde aquí");
    assert_eq!((sitting.occupied(), sitting.view().board.bottom), (start, Side::White));
}

#[test]
fn a_long_game_has_three_moments_at_most_and_then_something_done_well() {
    let mut sitting = Sitting::with_tables();
    // Black plays its first legal move, and White its longest capture.
    let mut game = draughts_study::game_from(draughts::Position::START);
    while game.outcome().is_none() && game.cursor() < 40 {
        let moves = game.allowed_moves();
        let longest = moves.iter().max_by_key(|own| own.captured().len()).unwrap();
        game.play(if game.position().turn() == Side::Black { moves[0] } else { *longest }).unwrap();
    }
    sitting.send(Event::Pasted(draughts::pdn::Record::new(&game).to_string()));
    sitting.command(Command::Review);
    sitting.work();
    for next in ["Siguiente momento", "Siguiente momento", "Algo que salió bien"] {
        sitting.choose("Muéstrame");
        let panel = sitting.panel();
        assert!(!panel.contains("casilla") && !panel.contains('-'), "{panel}");
        sitting.choose(next);
    }
    has(sitting.panel(), "¡Bien jugado!");
    sitting.choose("Ver todas las jugadas");
    assert!(sitting.panel().matches('?').count() > 3, "{}", sitting.panel());
}

#[test]
fn the_sentences_are_exported_in_the_windows_language_and_never_twice() {
    let mut sitting = reviewed_by_beto();
    sitting.command(Command::Export);
    sitting.name("una");
    let once = sitting.read("una.pdn");
    has(
        once.clone(),
        "{Esta jugada cae en una trampa: el rival entrega una ficha y come 2. Seguiría así: 14-18 23x14 10x17x26.}",
    );
    sitting.send(Event::Language(Language::English));
    for (text, name) in [(once.as_str(), "dos"), (SHOT, "tres")] {
        sitting.send(Event::Pasted(text.into()));
        sitting.command(Command::Review);
        sitting.work();
        sitting.command(Command::Export);
        sitting.name(name);
    }
    assert_eq!(sitting.read("dos.pdn").matches('{').count(), once.matches('{').count());
    has(sitting.read("tres.pdn"), "{This falls into a trap");
}

#[test]
fn no_analysis_line_is_a_single_move() {
    let mut sitting = Sitting::with_tables();
    for text in
        ["9-13 24-19 10-15 19x10 6x15 21-17 2-6 17-14 7-10 *", "[FEN \"B:WK32:BK1,K2\"] 1-6 *"]
    {
        sitting.send(Event::Pasted(text.into()));
        sitting.command(Command::Last);
        for _ in 0..3 {
            sitting.jobs.retain(|job| !job.is_cancelled());
            let Some(job) = sitting.jobs.pop() else { break };
            sitting.send(job.run().into());
            let mut blocks = sitting.view().study.unwrap().into_iter();
            let lines = blocks
                .find_map(|block| if let Block::Lines(lines) = block { Some(lines) } else { None })
                .unwrap();
            assert!(
                !lines.is_empty() && lines.iter().all(|line| line.1.split(' ').count() > 3),
                "{lines:?}"
            );
        }
    }
}
