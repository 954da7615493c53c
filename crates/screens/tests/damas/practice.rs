//! A player's own mistakes as puzzles, puzzles by theme, files of problems, and worksheets.

use draughts_study::lessons::{self, LESSONS};
use draughts_study::review::Kind;
use screens::damas::*;
use screens::launcher::Page;
use screens::shell::Errand;

use crate::home::name;
use crate::moments::reviewed_by_beto;
use crate::sitting::*;

const PROBLEMS: &str = "[Event \"Uno\"][FEN \"B:W22,23,28,32:B7,10,14,15\"] 1-0 [FEN \"W::.\"] 0-1 [Event \"Tres\"][FEN \"B:W22:B14\"] 14-17 22x13 0-1";

impl Sitting {
    fn practise(&mut self, tried: &str) -> String {
        self.restart();
        self.command(Command::Practice);
        self.play(tried);
        self.work();
        self.panel()
    }

    /// Orders a worksheet from the source with this name, or else as the dialog offers it.
    fn worksheet(&mut self, source: &str, change: impl FnOnce(&mut Order)) -> Worksheet {
        self.command(Command::Worksheet);
        let Some((Dialog::Worksheet(form), _)) = self.damas.dialog() else { unreachable!() };
        let mut order = form.order;
        let named = form.sources().iter().position(|(name, _)| self.say(name) == source);
        order.source = named.unwrap_or(order.source);
        change(&mut order);
        self.send(Event::Worksheet(order));
        self.work();
        let Some((Dialog::Printing(worksheet, _), _)) = self.damas.dialog() else { unreachable!() };
        let worksheet = Worksheet::clone(worksheet);
        self.send(Event::Printed(Ok(None)));
        worksheet
    }
}

#[test]
fn a_mistake_returns_at_growing_intervals_until_it_is_known_and_sooner_if_it_is_made_again() {
    let mut sitting = reviewed_by_beto();
    has(sitting.practise("25-22"), "Esa no era");
    has(sitting.practise("25-21"), "mañana");
    assert_eq!(sitting.practise(""), "");
    has(sitting.status(), "Vuelve mañana");
    for (today, news) in [
        (20_260_103, "3 días"),
        (20_260_106, "7 días"),
        (20_260_113, "21 días"),
        (20_260_203, "Ya dominas este ejercicio"),
    ] {
        sitting.today = today;
        has(sitting.practise("25-21"), news);
    }
    sitting.today = 20_300_101;
    assert_eq!(sitting.practise(""), "");
}

#[test]
fn mistakes_go_to_whoever_made_them_and_their_page_leads_to_the_lesson() {
    let mut sitting = reviewed_by_beto();
    let [ana, beto] =
        ["Ana", "Beto"].map(|own| sitting.home.read(move |db| Page::read(db, &name(own))));
    assert_eq!((ana.commonest, beto.mistakes.total), (None, 1));
    let (sentence, lesson) = beto.commonest.unwrap();
    has(sitting.say(&sentence), "trampa");
    assert_eq!((lesson, LESSONS[lesson].id), (lessons::place_for(Kind::Shot), "two-for-one"));
    sitting.send(Event::Errand(Errand::Lesson(lesson)));
    has(sitting.panel(), &format!("Lección {} de", lesson + 1));
}

#[test]
fn a_missed_capture_becomes_an_exercise_even_with_the_whole_game_still_to_play() {
    let mut sitting = Sitting::at("B:W21-32:B1-12", HUFF);
    sitting.give_tables();
    sitting.play("11-15 22-18 9-13");
    sitting.click("Comer por boba");
    sitting.resign();
    sitting.click("Revisar");
    sitting.work();
    sitting.home.choose("Ana");
    has(sitting.practise("15x22"), "mañana");
}

#[test]
fn a_newcomer_is_served_a_single_move_and_can_choose_a_theme() {
    let mut sitting = Sitting::new();
    sitting.command(Command::Puzzles);
    has(sitting.panel(), "dificultad 0");
    sitting.choose("Tres por dos");
    has(sitting.panel(), "Problema 1 de 170");
    has(sitting.panel(), "Tres por dos · dificultad");
}

#[test]
fn a_files_problem_has_a_solution_even_without_moves_and_a_tick_once_it_is_solved() {
    let mut sitting = Sitting::with_tables();
    sitting.open_for(Command::Problems, PROBLEMS);
    sitting.send(Event::PickGame(0));
    sitting.work();
    sitting.choose("Solución");
    sitting.work();
    has(sitting.panel(), "14-18, 23x14, 10x17x26");
    let ticks = |sitting: &mut Sitting| {
        sitting.choose("Lista de problemas");
        let Some((Dialog::Pick(list), _)) = sitting.damas.dialog() else { unreachable!() };
        let ticks = [0, 1, 2].map(|place| list.is_solved(place));
        sitting.send(Event::PickGame(0));
        ticks
    };
    assert_eq!(ticks(&mut sitting), [false; 3]);
    for chosen in ["14-18", "10x26"] {
        sitting.play(chosen);
        sitting.work();
    }
    assert_eq!(ticks(&mut sitting), [true, false, false]);
}

#[test]
fn a_worksheet_comes_from_a_theme_from_mistakes_or_from_a_file() {
    let mut sitting = reviewed_by_beto();
    let theme = sitting
        .worksheet("Dos por uno", |order| (order.first, order.per_page, order.pages) = (10, 12, 2));
    assert!(theme.diagrams.iter().map(|diagram| diagram.number).eq(11..35) && theme.pages() == 3);

    let words = |sitting: &Sitting, worksheet: Worksheet| -> Vec<String> {
        let row = |own: &Diagram| {
            [&own.turn, &own.task, &own.answer].map(|text| sitting.say(text)).join(" | ")
        };
        worksheet.diagrams.iter().map(row).collect()
    };
    let mistakes = sitting.worksheet("Mis errores", |_| {});
    has(words(&sitting, mistakes).join("\n"), "25-22");

    sitting.open_for(Command::Problems, PROBLEMS);
    sitting.send(Event::PickGame(0));
    let file = sitting.worksheet("", |_| {});
    let rows = words(&sitting, file);
    assert_eq!(rows.len(), 2);
    has(rows[0].clone(), "14-18, 23x14, 10x17x26");
    has(rows[1].clone(), "14-17, 22x13");
}

#[test]
fn a_worksheets_pdf_is_saved_under_a_name_and_a_failure_says_why() {
    let mut sitting = Sitting::new();
    for result in [Err("sin papel".to_owned()), Ok(Some(b"%PDF".to_vec()))] {
        sitting.command(Command::Worksheet);
        sitting.send(Event::Worksheet(Order {
            source: 0,
            first: 0,
            per_page: 6,
            pages: 1,
            output: Output::Pdf,
        }));
        sitting.work();
        sitting.send(Event::Printed(result));
    }
    has(sitting.warnings(), "sin papel");
    sitting.name("clase");
    assert_eq!(sitting.read("clase.pdf"), "%PDF");
}
