//! Several players at one computer.

use apocalipsis::campaign::Place;

use crate::desktop::Desktop;
use crate::scenes::escape_from;

const DAMAS: &str = "Damas Inglesas";
const TOURNAMENT: &str = "Torneo de Damas";

impl Desktop {
    /// Presses some keys in one window, and gives the focus to the one that they raise.
    fn go(&self, keys: &str, title: &str) {
        self.keys(keys);
        self.raise(title);
    }

    fn open_tournament(&mut self) {
        self.launch(&[], "Recreo");
        self.click("Torneo");
        self.raise(TOURNAMENT);
    }

    fn start_fixture(&self, players: &str, turn: &str) {
        self.click(&format!("Jugar: {players}"));
        self.see(&format!("Turno de {turn}"));
        self.raise(DAMAS);
    }

    fn resign_and_go_back(&self) {
        self.keys("ctrl+r");
        self.click("Rendirse");
        self.click("Volver al torneo");
        self.raise(TOURNAMENT);
    }

    /// Makes somebody the player, from the launcher.
    fn switch_to(&self, player: &str) {
        self.raise("Recreo");
        self.keys("ctrl+shift+j");
        self.click(player);
        self.see_dialog("");
        self.see(&format!("Juega {player}"));
    }

    /// Closes the window with the focus, and waits until something of it has gone.
    fn close_window(&self, part: &str) {
        self.keys("ctrl+q");
        self.see_no(part);
    }
}

#[test]
fn three_players_hold_a_round_robin_across_a_restart_and_each_sees_their_own_progress() {
    let mut desktop = Desktop::new(1024, 768);
    desktop.install_apocalipsis();
    desktop.launch(&["--player", "Beto"], "Recreo");
    desktop.see("Juega Beto");
    desktop.keys("ctrl+shift+j");
    desktop.click("Nuevo jugador");
    desktop.enter("Eva");
    desktop.see("Juega Eva");
    desktop.go("ctrl+shift+r", TOURNAMENT);
    desktop.click("Nuevo torneo");
    desktop.enter("Copa");
    desktop.see("Descansa Ana");

    desktop.start_fixture("Beto – Eva", "Beto");
    desktop.play("11-15 23-19");
    desktop.see("Casilla 19, ficha blanca");
    desktop.resign_and_go_back();
    desktop.start_fixture("Ana – Beto", "Ana");
    desktop.play("9-13");
    desktop.see("Turno de Beto");
    desktop.until("the move in the database", |_| desktop.stores("9-13"));

    desktop.open_tournament();
    desktop.see("Partidas jugadas: 1 de 3");
    desktop.start_fixture("Ana – Beto", "Beto");
    desktop.resign_and_go_back();
    desktop.click("Anotar el resultado: Eva – Ana");
    desktop.click("Tablas");
    desktop.see("empate en el primer puesto");
    desktop.click_starting("Corregir el resultado: Eva – Ana");
    desktop.click("Ganó Eva");
    desktop.see("¡Eva ganó el torneo!");
    desktop.see("Puesto 2: Ana. Puntos: 1.");
    desktop.until("the result in the database", |_| {
        desktop.has_row("SELECT 1 FROM pairings WHERE round = 2 AND result = ?", "black")
    });

    desktop.launch(&["--seed", "1"], "Recreo");
    desktop.switch_to("Ana");
    desktop.click("Apocalipsis");
    desktop.raise("Apocalipsis");
    desktop.click("Continuar");
    desktop.see("Tom está");
    desktop.keys(&escape_from(Place::Main(1)));
    desktop.see("3\u{A0}de\u{A0}216\u{A0}estrellas");
    desktop.close_window("Tom está");

    desktop.switch_to("Beto");
    desktop.see("2\u{A0}partidas · puntaje");
    desktop.see_no("estrellas");
    desktop.click("Snake");
    desktop.raise("Snake");
    desktop.see("Presiona una flecha");
    desktop.keys("Up");
    desktop.see("Reiniciar");
    desktop.close_window("Reiniciar");
    for (player, games, has_replay) in [
        ("Eva", "Eva ha terminado una partida", false),
        ("Beto", "Beto ha terminado 2 partidas", true),
    ] {
        desktop.switch_to(player);
        desktop.click("Snake");
        desktop.raise("Snake");
        desktop.click("Récords");
        desktop.until("the last game's button", |nodes| {
            let button =
                nodes.iter().find(|node| node.name == "Ver la última" && node.is_control())?;
            (desktop.tree.is_sensitive(button) == has_replay).then_some(())
        });
        desktop.close_window("Ver la última");
        desktop.raise("Recreo");
        desktop.click("Mi progreso");
        desktop.see("Estrellas de la historia: 0 de 216");
        desktop.click("Mis partidas");
        desktop.see(games);
        desktop.raise(DAMAS);
        desktop.close_window(games);
    }
}

#[test]
fn a_move_on_the_opening_board_starts_a_game_and_play_offers_the_known_players() {
    let mut desktop = Desktop::new(800, 600);
    desktop.seat_a_class(3);
    desktop.launch(&["damas", "--player", "beto"], DAMAS);
    desktop.see("Barra de menús");
    desktop.see("Juega Beto");
    desktop.play("11-15");
    desktop.see("La computadora ya jugó");
    desktop.keys("ctrl+n");
    desktop.click("No guardar");
    desktop.see_dialog("Nueva partida");
    desktop.keys("Down");
    desktop.see("Carla");
    desktop.keys("Down Down Return");
    desktop.see_no("Ana");
    desktop.see_dialog("Nueva partida");
    desktop.keys("Return");
    desktop.see("Juega Carla");
}

#[test]
fn my_games_are_searched_and_one_is_deleted() {
    let mut desktop = Desktop::new(800, 600);
    desktop.seat_a_class(2);
    desktop.launch(&["damas"], DAMAS);
    desktop.see("Barra de menús");
    desktop.keys("ctrl+shift+o");
    desktop.see("Ana ha terminado 23 partidas");
    desktop.xdotool(&["type", "bet"]);
    desktop.see_no("Computadora · Aprendiz");
    desktop.click("Ganadas");
    desktop.see_no("Derrota");
    desktop.click("Borrar");
    desktop.see_dialog("¿Borrar la partida?");
    desktop.click("Borrar");
    desktop.see("Ana ha terminado 22 partidas");
    desktop.see_no("Computadora · Aprendiz");
}

#[test]
fn the_window_plays_on_while_another_program_holds_the_database() {
    let mut desktop = Desktop::new(800, 600);
    desktop.launch(&[&desktop.write("a.pdn", "[Event \"x\"] *")], DAMAS);
    desktop.see("Barra de menús");
    desktop.see("Turno de");
    let holder =
        rusqlite::Connection::open(desktop.file(".local/share/recreo/recreo.sqlite")).unwrap();
    holder.execute_batch("BEGIN EXCLUSIVE").unwrap();
    desktop.play("11-15 23-19");
    desktop.see("Casilla 19, ficha blanca");
    holder.execute_batch("COMMIT").unwrap();
    desktop.until("both moves in the database", |_| desktop.stores("11-15 23-19"));
}
