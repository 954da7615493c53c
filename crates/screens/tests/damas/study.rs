//! Hints, the review, the analysis board, the editor, the library, puzzles and lessons.

use draughts::{Piece, Side};
use draughts_study::{ballots, puzzles, written};
use messages::Text;
use screens::damas::*;

use crate::sitting::*;

const SHOT: &str = "[Black \"Ana\"][White \"Beto\"][FEN \"W:W23,25,28,32:B7,10,14,15\"] 25-22 14-18 23x14 10x17x26";

impl Sitting {
    /// Every word of the study panel, with its buttons in brackets.
    pub fn panel(&self) -> String {
        let words = |block: Block| match block {
            Block::Title(one, other) | Block::Card(_, one, other) => {
                format!("{} / {}", self.say(&one), self.say(&other))
            }
            Block::Caption(text) | Block::Bar(_, text) | Block::Progress(text, _) => {
                self.say(&text)
            }
            Block::Notation(page) => page
                .tokens
                .iter()
                .map(|token| token.text.replace('\u{A0}', " "))
                .collect::<Vec<_>>()
                .join(" "),
            Block::Continuations(rows) => {
                rows.iter().map(|row| format!("{} {:?} ", row.played, row.results)).collect()
            }
            Block::Lines(lines) => format!("{} lines", lines.len()),
            _ => String::new(),
        };
        self.view().study.unwrap_or_default().into_iter().map(words).collect::<Vec<_>>().join(" | ")
    }

    fn controls(&self) -> Vec<(Text, Action)> {
        let controls = |block| match block {
            Block::Buttons(buttons) | Block::Choice(_, buttons, _) | Block::Menu(_, buttons, _) => {
                buttons
            }
            Block::Suggestion(label, request) => vec![(label, request)],
            Block::Notation(page) => page
                .tokens
                .into_iter()
                .map(|token| {
                    (
                        Text::verbatim(token.text),
                        Action::Analysis(AnalysisAction::Visit(token.place)),
                    )
                })
                .collect(),
            _ => Vec::new(),
        };
        self.view().study.unwrap_or_default().into_iter().flat_map(controls).collect()
    }

    /// Presses the study panel's button with this label.
    #[track_caller]
    pub fn choose(&mut self, label: &str) {
        let found = self.controls().into_iter().find(|(text, _)| self.say(text) == label);
        self.send(Event::Act(found.unwrap_or_else(|| panic!("no {label} in {}", self.panel())).1));
    }

    /// Lets the first job finish, as a person who does not wait for the deepest analysis.
    fn glance(&mut self) {
        self.jobs.retain(|job| !job.is_cancelled());
        let finished = self.jobs.remove(0).run().into();
        self.send(finished);
    }

    pub fn open_for(&mut self, command: Command, text: &str) {
        self.write("given.pdn", text);
        self.command(command);
        self.name("given");
        self.work();
    }
}

#[test]
fn a_hint_shows_the_piece_and_then_the_move_and_marks_the_win() {
    for (command, is_marked) in
        [(Command::Hint, true), (Command::Analyse, true), (Command::Flip, false)]
    {
        let mut sitting = Sitting::new();
        sitting.open_text(&format!(
            "[DamVersion \"2\"][GameId \"g\"] {} *",
            crate::records::ALMOST_WON.trim_end_matches('*')
        ));
        sitting.click("Ir al final");
        sitting.command(command);
        sitting.command(Command::Leave);
        sitting.save("kept");
        assert_eq!(sitting.read("kept.dam").contains("[Helped \"yes\"]"), is_marked);
        sitting.play("30x21");
        let Some((Dialog::End { records: Some((winners, _)), .. }, _)) = sitting.damas.dialog()
        else {
            panic!("{}", sitting.dialog())
        };
        assert_eq!(winners[0].used_hint, is_marked);
    }
    let mut sitting = Sitting::at("B:W22,23,28,32:B7,10,14,15", "");
    sitting.command(Command::Hint);
    sitting.work();
    assert_eq!(
        (sitting.view().board.hinted, sitting.view().board.advice),
        (Some(square(14)), vec![])
    );
    sitting.command(Command::Hint);
    assert_eq!(sitting.view().board.advice, [square(14), square(18)]);
    sitting.play("14-18");
    assert!(sitting.view().board.advice.is_empty());
}

#[test]
fn a_review_explains_the_blunder_shows_the_better_line_and_lets_the_person_try_again() {
    let mut sitting = Sitting::with_tables();
    sitting.open_text(&format!("{SHOT} 1-0"));
    sitting.click("Revisar");
    sitting.choose("Cancelar");
    assert!(sitting.jobs[0].is_cancelled());
    sitting.choose("Revisar");
    assert!(sitting.view().is_busy);
    sitting.command(Command::About);
    sitting.work();
    sitting.click("Cerrar");
    sitting.choose("Revisión");
    sitting.command(Command::First);
    has(sitting.panel(), "Blancas: 1 error grave");
    sitting.choose("Siguiente error");
    has(sitting.panel(), "25-22?? es un error grave / Esta jugada cae en una trampa");
    sitting.choose("Ver algo mejor");
    assert!(!sitting.occupied().contains(&22));
    sitting.choose("Jugar desde aquí");
    assert_eq!((sitting.view().study, sitting.view().board.bottom), (None, Side::White));
    sitting.play("25-21");
    sitting.work();
    assert_eq!(sitting.moves().len(), 2);
}

#[test]
fn notes_made_on_the_analysis_board_go_with_the_game_which_waits_with_its_clock_stopped() {
    let mut sitting = Sitting::playing(two_players());
    sitting.play("11-15 23-19");
    sitting.command(Command::Analyse);
    sitting.wait(50);
    sitting.glance();
    has(sitting.panel(), "3 lines");
    sitting.command(Command::Previous);
    sitting.play("22-18 15x22");
    sitting.command(Command::Comment);
    sitting.send(Event::Comment("<b> } & más".into()));
    has(sitting.panel(), "1. 11-15 23-19 1… 22-18 2. 15x22 <b> } & más");
    sitting.command(Command::Leave);
    assert_eq!((sitting.moves(), sitting.seconds()), (vec!["11-15".to_owned(), "23-19".into()], 0));
    sitting.save("notes");
    has(sitting.read("notes.dam"), "23-19 (1... 22-18 2. 15x22 {<b> &#125; & más})");
}

#[test]
fn notes_that_no_file_has_are_not_lost_without_asking() {
    for leaving in [Command::Leave, Command::Quit, Command::Puzzles, Command::Play] {
        let mut sitting = Sitting::new();
        sitting.send(Event::Pasted("1. 11-15 {old} (9-13) 1-0".into()));
        sitting.play("10-14");
        sitting.command(leaving);
        has(sitting.dialog(), "¿Exportar el análisis?");
        sitting.click("Exportar");
        sitting.name("study");
        has(sitting.read("study.pdn"), "1. 11-15 {old} (1. 9-13) (1. 10-14) *");
        assert!(
            !sitting.dialog().contains("análisis")
                && sitting.closed() == (leaving == Command::Quit)
        );
    }
}

#[test]
fn the_clipboard_takes_and_gives_positions_and_the_tables_give_exact_results() {
    let mut sitting = Sitting::new();
    for (text, cause) in [
        ("", "no es una partida"),
        ("hola mundo", "no es una partida"),
        ("B:W33:B1", "«33» no es una casilla"),
        ("1. 11-15 11-15", "11-15"),
    ] {
        sitting.send(Event::Pasted(text.into()));
        has(sitting.status(), cause);
        assert_eq!(sitting.view().study, None);
    }
    sitting.send(Event::Pasted(" \"B:W29:B18,25.\"\n".into()));
    sitting.work();
    has(sitting.panel(), "Ganan las negras en 1");
    sitting.command(Command::CopyPosition);
    assert!(matches!(sitting.effects.last(), Some(Effect::Copy(fen)) if fen == "B:W29:B18,25"));
    sitting.send(Event::Pasted("B:WK32:BK1".into()));
    sitting.work();
    has(sitting.panel(), "Tablas, si nadie se equivoca");
    sitting.send(Event::Picture(b"picture".to_vec()));
    sitting.name("board");
    assert_eq!(sitting.read("board.png"), "picture");
}

#[test]
fn the_editor_says_why_a_position_is_impossible_and_plays_one_that_is_not() {
    let mut sitting = Sitting::new();
    sitting.command(Command::Edit);
    sitting.press(&[13]);
    has(sitting.panel(), "más de 12");
    sitting.choose("Vaciar");
    has(sitting.panel(), "El tablero está vacío");
    sitting.press(&[30]);
    has(sitting.panel(), "casilla 30 está en su fila de coronación");
    sitting.press(&[30, 22, 25]);
    has(sitting.panel(), "Las blancas no tienen fichas");
    sitting.send(Event::Act(Action::Editor(EditorAction::Brush(Some(Piece {
        side: Side::White,
        king: false,
    })))));
    sitting.press(&[29]);
    sitting.choose("Blancas");
    has(sitting.panel(), "Les toca a las blancas, pero no pueden mover");
    assert!(!sitting.damas.allows(Command::Analyse));
    sitting.press(&[32]);
    sitting.choose("Jugar desde aquí");
    sitting.start(two_players());
    assert_eq!(
        (sitting.status(), sitting.occupied()),
        ("Turno de Ana (blancas)".into(), vec![22, 25, 29, 32])
    );
}

#[test]
fn a_ballot_opens_each_game_with_three_moves_drawn_by_lot() {
    let mut sitting = Sitting::new();
    let mut openings = std::collections::HashSet::new();
    for _ in 0..20 {
        sitting.start(Setup { ballot: true, ..two_players() });
        let moves = sitting.moves();
        let drawn = format!("{}\t", moves.join(" "));
        let name = ballots::TABLE.lines().find_map(|row| row.strip_prefix(&drawn)).unwrap();
        let announced = match name {
            "-" => format!("Apertura sorteada: {}.", moves.join(", ")),
            name => format!("Apertura sorteada: {name} ({}).", moves.join(", ")),
        };
        has(sitting.status(), &announced);
        openings.insert(moves);
        sitting.command(Command::Play);
        sitting.click("No guardar");
    }
    assert!(openings.len() > 15);
}

#[test]
fn the_library_searches_by_result_and_shows_what_was_played() {
    let mut sitting = Sitting::new();
    sitting.open_for(Command::Library, "[Black \"Núñez\"] 11-15 23-19 1-0 [Event \"Club\"] 11-15 22-18 1/2-1/2 [Event \"Club\"] 21-17 * [Event \"Otro\"] 9-13 0-1");
    let Some((Dialog::Pick(PickForm { games, .. }), _)) = sitting.damas.dialog() else {
        unreachable!()
    };
    assert_eq!(
        Filter::ALL.map(|filter| games.search("", filter)),
        [vec![0, 1, 2, 3], vec![0], vec![1], vec![3], vec![2]]
    );
    assert_eq!(
        [games.search("nunez 1-0", Filter::All), games.search("CLUB", Filter::Drawn)],
        [[0], [1]]
    );
    sitting.send(Event::PickGame(0));
    has(sitting.panel(), "3 partidas de given.pdn | 11-15 [1, 1, 0, 0] 9-13 [0, 0, 1, 0]");
    sitting.command(Command::Next);
    has(sitting.panel(), "2 partidas de given.pdn");
    sitting.choose("Buscar");
    has(sitting.dialog(), "contiene 4 partidas");
}

#[test]
fn a_wrong_move_in_a_puzzle_is_refuted_and_a_solved_one_is_kept() {
    let mut sitting = Sitting::new();
    let puzzle = puzzles::all().remove(0);
    sitting.command(Command::Puzzles);
    sitting.choose("1");
    let start = sitting.occupied();
    let wrong = puzzle
        .position
        .legal_moves()
        .into_iter()
        .find(|&other| other != puzzle.solution[0])
        .unwrap();
    sitting.play(&wrong.to_string());
    sitting.work();
    has(sitting.panel(), &format!("Esa no era / Si juegas {wrong}, sigue"));
    assert!(sitting.effects.iter().filter(|effect| matches!(effect, Effect::Slide(_))).count() > 1);
    sitting.choose("Solución");
    sitting.work();
    has(sitting.panel(), &written(&puzzle.solution, ", "));
    has(sitting.panel(), "Llevas 0 de");
    sitting.choose("Repetir");
    sitting.play(&wrong.to_string());
    sitting.work();
    sitting.choose("Intentar de nuevo");
    assert_eq!(sitting.occupied(), start);
    for chosen in puzzle.solution.iter().step_by(2) {
        sitting.play(&chosen.to_string());
        sitting.work();
    }
    has(sitting.panel(), "¡Lo lograste!");
    sitting.restart();
    sitting.command(Command::Puzzles);
    sitting.choose("1");
    let singles = puzzles::all().iter().filter(|puzzle| puzzle.difficulty == 0).count();
    has(sitting.panel(), &format!("Problema {} de", singles + 2));
    has(sitting.panel(), "Llevas 1 de");
}

#[test]
fn a_file_of_problems_is_played_against_the_engine_and_its_bad_entries_are_skipped() {
    let mut sitting = Sitting::with_tables();
    sitting.open_for(Command::Problems, "[Event \"Uno\"][FEN \"B:W22,23,28,32:B7,10,14,15\"] 1-0 [FEN \"W::.\"] 0-1 [Event \"Tres\"][FEN \"W:WK32:BK1\"] 1/2-1/2");
    sitting.send(Event::PickGame(0));
    sitting.play("15-19");
    sitting.work();
    sitting.choose("Intentar de nuevo");
    for chosen in ["14-18", "10x26"] {
        sitting.play(chosen);
        sitting.work();
    }
    has(sitting.panel(), "¡Lo lograste!");
    sitting.choose("Siguiente");
    sitting.work();
    has(sitting.panel(), "Tres / Problema 3 de 3");
    has(sitting.panel(), "Consigue tablas con las blancas");
}

#[test]
fn every_lesson_can_be_finished_by_following_its_hints() {
    let mut sitting = Sitting::with_tables();
    sitting.click("Aprender a jugar");
    sitting.play("9-13");
    has(sitting.status(), "Esa no");
    for number in 1..=16 {
        sitting.work();
        has(sitting.panel(), &format!("Lección {number} de 16"));
        while !sitting.panel().contains("¡Lo lograste!") {
            (0..2).for_each(|_| sitting.command(Command::Hint));
            sitting.work();
            let board = sitting.view().board;
            let squares = if board.advice.is_empty() {
                board.marked.iter().collect()
            } else {
                vec![board.advice[0], board.advice[board.advice.len() - 1]]
            };
            assert!(!squares.is_empty(), "{}", sitting.panel());
            squares.into_iter().for_each(|square| sitting.send(Event::Press(Some(square))));
            sitting.work();
        }
        sitting.command(Command::Next);
    }
    has(sitting.panel(), "Llevas 16 de 16");
}

#[test]
fn version_1_of_the_progress_file_opens() {
    let mut sitting = Sitting::new();
    store::write(
        &sitting.home.path().join(".local/share/recreo/damas-study.toml"),
        include_bytes!("samples/study-version-1.toml"),
    )
    .unwrap();
    sitting.restart();
    sitting.command(Command::Lessons);
    has(sitting.panel(), "Lección 3 de 16");
}

#[test]
fn a_line_is_deleted_only_when_confirmed_and_discarded_changes_leave_the_game_as_it_was() {
    let mut sitting = Sitting::new();
    sitting.open_text("11-15 (9-13 {kept}) 23-19 1-0");
    sitting.command(Command::Analyse);
    sitting.play("9-13");
    for (answer, stays) in [("Cancelar", true), ("Borrar variante", false)] {
        sitting.choose("Borrar variante");
        sitting.click(answer);
        assert_eq!(sitting.panel().contains("kept"), stays);
    }
    sitting.command(Command::Leave);
    sitting.click("No guardar");
    sitting.command(Command::Analyse);
    has(sitting.panel(), "9-13 kept");
}

#[test]
fn a_press_on_the_crossed_piece_huffs_it_in_a_game_as_in_the_lesson() {
    let mut sitting = Sitting::playing(two_players());
    sitting.play("11-15 22-18 9-13");
    sitting.press(&[15]);
    has(sitting.status(), "quitó la ficha que podía comer");
}

#[test]
fn no_run_of_presses_through_the_tools_panics_or_makes_a_game_that_cannot_be_read() {
    let mut sitting = Sitting::with_tables();
    let mut state = 7_u64;
    let mut tools = std::collections::HashSet::new();
    sitting.open_text("[CaptureRule \"huff\"] 11-15 22-18 9-13 {[%huff 15]} 18-14 (24-20 {a}) {[%compel]} 10x17 *");
    let mut below = |limit: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % limit
    };
    let commands: Vec<_> = Command::all().filter(|&command| command != Command::Endgames).collect();
    for _ in 0..6_000 {
        let board = sitting.view().board;
        let controls = sitting.controls();
        let squares: Vec<_> = if board.targets.is_empty() {
            board.pieces.into_keys().collect()
        } else {
            board.targets.iter().collect()
        };
        let event = match (sitting.damas.dialog(), below(40)) {
            (Some((Dialog::Comment(_), _)), _) => Event::Comment("} [%pass]".into()),
            (Some((dialog, _)), _) => {
                Event::Reply(dialog.buttons().remove(below(dialog.buttons().len())).reply)
            }
            (_, 0..6) => Event::Command(commands[below(commands.len())]),
            (_, 6..12) if !controls.is_empty() => {
                Event::Act(controls[below(controls.len())].1.clone())
            }
            (_, 12) => match sitting.jobs.pop().filter(|job| job.is_play() || below(4) == 0) {
                Some(job) => job.run().into(),
                None => Event::Tick,
            },
            _ => Event::Press(squares.get(below(squares.len().max(1))).copied()),
        };
        sitting.send(event);
        sitting.command(Command::CopyGame);
        if let Some(Effect::Copy(text)) =
            sitting.effects.pop().filter(|_| sitting.damas.allows(Command::CopyGame))
        {
            assert!(draughts::pdn::read(&text).next().unwrap().is_ok(), "{text}");
        }
        sitting.effects.clear();
        tools.insert(sitting.view().tools as usize);
    }
    assert_eq!(tools.len(), 4);
}
