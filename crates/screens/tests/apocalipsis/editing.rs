//! The editor of cities.

use apocalipsis::{Cell, City, Direction, Game};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use screens::apocalipsis::*;

use crate::player::*;

impl Player {
    fn in_the_editor() -> Self {
        let mut player = Self::installed();
        player.choose("Editor");
        player
    }

    fn place(&mut self, tool: Tool, row: u8, column: u8) {
        self.send(Event::Act(Action::Pick(tool)));
        self.send(Event::Press(Cell::new(row, column).unwrap()));
    }

    #[track_caller]
    fn editor(&self) -> EditorPage {
        let Page::Editor(editor) = self.game.page() else { panic!("{:?}", self.game.page()) };
        *editor
    }

    fn verdict(&self) -> String {
        say(&self.editor().verdict)
    }

    /// Copies the city, and gives what went to the clipboard.
    fn copied(&mut self) -> String {
        self.choose("Copiar ciudad");
        let Some(Effect::Copy(text)) = self.effects.pop() else { panic!("nothing was copied") };
        text
    }
}

#[test]
fn anything_can_be_placed_and_shared_as_text() {
    let mut player = Player::in_the_editor();
    for (column, tool) in (0..).zip(&Tool::ALL[..9]) {
        player.place(*tool, 7, column);
    }
    player.place(Tool::Station, 8, 9);
    player.place(Tool::Tom, 9, 0);
    assert_eq!(player.copied(), city("#Z^F~MEBH./.........M/T........."));
    player.place(Tool::Detector, 7, 2);
    player.place(Tool::Zombie, 7, 1);
    player.place(Tool::Street, 8, 9);
    assert_eq!(player.copied(), city("#.>F~.EBH./........../T........."));
}

#[test]
fn the_verdict_follows_each_change_and_each_undo() {
    let mut player = Player::in_the_editor();
    assert_eq!(player.verdict(), "Tiene salida, en 9 pasos");
    player.place(Tool::Barricade, 5, 0);
    (1..=8).for_each(|column| player.send(Event::Sweep(Cell::new(5, column).unwrap())));
    assert_eq!(player.verdict(), "Tiene salida, en 14 pasos");
    player.place(Tool::Barricade, 5, 9);
    assert_eq!(player.verdict(), "No tiene salida");
    player.choose("Deshacer");
    assert_eq!(player.verdict(), "Tiene salida, en 14 pasos");
}

#[test]
fn a_verdict_on_an_earlier_draft_is_never_shown() {
    let mut player = Player::in_the_editor();
    player.held_jobs = Some(Vec::new());
    player.place(Tool::Barricade, 8, 0);
    player.place(Tool::Barricade, 8, 4);
    for job in player.held_jobs.replace(Vec::new()).unwrap() {
        player.send(job.run().into());
    }
    assert_eq!(player.editor().can_be_escaped, None);
    for job in player.held_jobs.take().unwrap() {
        player.send(job.run().into());
    }
    assert_eq!(player.verdict(), "Tiene salida, en 10 pasos");
}

#[test]
fn what_cannot_be_placed_is_refused_with_its_cause() {
    let mut player = Player::in_the_editor();
    for (tool, row, why) in [
        (Tool::Zombie, 9, "Ahí está Tom"),
        (Tool::Tom, 5, "fila de abajo"),
        (Tool::Photograph, 0, "fila de la salida"),
    ] {
        player.place(tool, row, 4);
        player.hears(why);
    }
    assert_eq!(player.copied(), city("....T....."));
}

#[test]
fn a_city_is_made_by_keys_alone() {
    let mut player = Player::in_the_editor();
    player.send(Event::Command(Command::NextTool));
    for way in [Direction::Up, Direction::Left] {
        player.send(Event::Command(Command::Step(way)));
    }
    player.send(Event::Stamp);
    assert_eq!(say(&player.editor().narration), "Zombi: fila 9, columna 4.");
}

#[test]
fn a_city_is_played_kept_across_a_restart_and_deleted() {
    let mut player = Player::in_the_editor();
    player.place(Tool::Photograph, 9, 6);
    player.choose("Jugar");
    player.escape();
    assert_eq!((say(&player.city().name).as_str(), player.city().par), ("Tu ciudad", Some(11)));
    player.choose("Editor");
    player.place(Tool::Barricade, 1, 1);
    let made: City = player.copied().parse().unwrap();

    player.restart(None);
    player.choose("Juego/Juego/Editor");
    assert_eq!(player.game.page(), Page::Workshop(vec![made]));
    player.send(Event::Act(Action::Edit(Some(0))));
    player.choose("Borrar");
    assert_eq!(player.stored().own_cities(), []);
    player.choose("Deshacer");
    assert_eq!(player.stored().own_cities(), [made]);
}

#[test]
fn a_shared_city_is_edited_as_a_copy_and_erasing_the_progress_spares_it() {
    let mut player = Player::in_city("Z........T");
    player.walk("U");
    player.choose("Editar");
    assert_eq!(player.stored().own_cities(), []);
    player.place(Tool::Barricade, 9, 1);
    player.restart(None);
    player.choose("Instalación/Desinstalar/Desinstalar/Borrarlo");
    assert_eq!(player.stored().own_cities(), [city("Z#.......T").parse().unwrap()]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 20,
        rng_seed: RngSeed::Fixed(18),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_is_clicked_the_city_shown_is_the_one_kept_and_all_can_be_undone(
        clicks in prop::collection::vec((0..Tool::ALL.len(), 7..11_u8, 3..6_u8), 40),
    ) {
        let mut player = Player::in_the_editor();
        // The solver is not wanted here, and may take a second for each city.
        player.held_jobs = Some(Vec::new());
        for &(tool, row, column) in &clicks {
            player.place(Tool::ALL[tool], row % 10, column);
            let shown: City = player.copied().parse().unwrap();
            prop_assert_eq!(player.editor().scene.game, Game::new(&shown));
            prop_assert!(player.stored().own_cities().iter().all(|kept| *kept == shown));
        }
        clicks.iter().for_each(|_| player.choose("Deshacer"));
        prop_assert_eq!(player.copied(), city("....T....."));
    }
}
