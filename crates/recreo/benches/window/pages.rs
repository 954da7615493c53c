//! How long each page of Apocalipsis and Snake takes to open, from its key or click to its painted
//! frame. It needs the `frame-times` feature.

use std::thread::sleep;
use std::time::Duration;

use crate::desktop::Desktop;

const TARGET: Duration = Duration::from_millis(50);

/// The wait round each step, which lets the window finish before the next.
const PAUSE: Duration = Duration::from_millis(400);

/// Each round is a new run of the program, since a page is slowest the first time.
const ROUNDS: usize = 5;

/// One run of each game, and the time of each page that they have opened.
struct Round {
    desktop: Desktop,
    times: Vec<(&'static str, Duration)>,
}

impl Round {
    /// Times the page that an act brings up, and makes sure by its words that it came.
    fn time(&mut self, name: &'static str, words: &str, act: impl FnOnce(&Desktop)) {
        sleep(PAUSE);
        let before = self.desktop.log().len();
        act(&self.desktop);
        sleep(PAUSE);
        let log = self.desktop.log();
        let micros = log[before..].lines().rev().find_map(|line| line.strip_prefix("answer "));
        let micros = micros.unwrap_or_else(|| panic!("no {name}; run `make bench-frames`"));
        self.times.push((name, Duration::from_micros(micros.parse().unwrap())));
        self.desktop.see(words);
    }

    fn press(&mut self, name: &'static str, words: &str, key: &str) {
        self.time(name, words, |desktop| desktop.keys(key));
    }

    /// Enter would not do, since a plain button waits before it acts on it.
    fn click(&mut self, name: &'static str, words: &str, button: &str) {
        self.time(name, words, |desktop| desktop.click(button));
    }

    fn apocalipsis(&mut self) {
        self.desktop.launch(&["apocalipsis"], "Apocalipsis");
        self.click("Apocalipsis, page: main menu", "Menú principal", "Comenzar");
        self.press("Apocalipsis, page: serial", "En el teclado", "Return");
        self.desktop.keys("i t j o");
        self.press("Apocalipsis, page: details", "Nombre completo", "Return");
        self.desktop.enter("Ana");
        self.desktop.enter("Venezuela");
        self.desktop.enter("ana@example.com");
        self.press("Apocalipsis, page: game menu", "Menú del juego", "Return");
        self.desktop.keys("Right");
        self.press("Apocalipsis, page: instructions", "La salida", "Return");
        self.desktop.keys("Escape Right");
        self.press("Apocalipsis, page: credits", "estudio imaginario", "Return");
        self.desktop.keys("Escape Left Left");
        self.press("Apocalipsis, page: modes", "¿Cómo quieres jugar?", "Return");
        self.press("Apocalipsis, page: panels", "baja de Marte", "Return");
        self.press("Apocalipsis, page: map", "Desvíos", "Escape");
        self.click("Apocalipsis, page: city", "Tom está", "1. La redacción");
        self.press("Apocalipsis, page: shortcuts", "Cerrar", "ctrl+question");
        self.desktop.keys("Escape Escape Escape Left");
        self.press("Apocalipsis, page: editor", "Tiene salida", "Return");
    }

    fn snake(&mut self) {
        self.desktop.launch(&["snake"], "Snake");
        self.click("Snake, page: gardens", "Invierno", "Jardines");
        self.click("Snake, page: duel", "Serpientes", "Duelo");
        self.click("Snake, page: options", "Velocidad", "Opciones");
        self.click("Snake, page: records", "Ver la mejor", "Récords");
        self.click("Snake, page: field", "Largo: 3", "Clásico");
        self.desktop.keys("Right");
        self.press("Snake, page: pause", "En pausa", "space");
        self.press("Snake, page: shortcuts", "Pausar o seguir", "ctrl+question");
    }
}

fn round() -> Vec<(&'static str, Duration)> {
    let mut round = Round { desktop: Desktop::new(1600, 900), times: Vec::new() };
    round.apocalipsis();
    round.snake();
    round.times
}

/// Prints a row for each page.
pub fn measure() {
    let rounds: Vec<_> = (0..ROUNDS).map(|_| round()).collect();
    for (index, (name, _)) in rounds[0].iter().enumerate() {
        let mut times: Vec<_> = rounds.iter().map(|round| round[index].1).collect();
        times.sort();
        let slow = times.iter().filter(|&&time| time > TARGET).count();
        print!("{name}\t{ROUNDS} openings\tmedian {:.1?}", times[ROUNDS / 2]);
        println!("\tworst {:.1?}\t{slow} over {TARGET:?}", times[ROUNDS - 1]);
    }
}
