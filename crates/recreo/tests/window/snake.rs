//! Snake: eating, crashing and restarting.

use snake::{Game, Setup};

use crate::desktop::Desktop;

/// A seed whose first pill lies straight ahead on the usual field, so that no key needs timing.
pub fn seed_with_a_pill_ahead() -> String {
    let has_one = |&seed: &u64| {
        let mut setup = Setup::new(24, 18, seed);
        setup.blocks = 5;
        let mut game = Game::new(setup).unwrap();
        (0..30).for_each(|_| game.step(&[]));
        game.snakes()[0].eaten == 1
    };
    (0..).find(has_one).unwrap().to_string()
}

#[test]
fn it_eats_crashes_restarts_steers_and_pauses() {
    let mut desktop = Desktop::new(800, 600);
    desktop.launch(&["snake", "--seed", &seed_with_a_pill_ahead()], "Snake");
    desktop.see("Récords");
    // The Enter that starts the game is still down when it ends, and must not restart it.
    desktop.hold("Return", || desktop.see("¿Salir o reiniciar?"));
    desktop.see("Puntos: 10. Largo: 4.");
    desktop.click("Reiniciar");
    desktop.see("Puntos 0  ·  Largo 3  ·  Récord 10");
    desktop.keys("space");
    desktop.see("En pausa");
    desktop.click("Salir");
    desktop.see("1. Anónimo");

    desktop.click("Dos");
    desktop.click("Ninguno");
    desktop.click("Jugar");
    desktop.keys("w");
    desktop.see("¡La serpiente azul gana!");
}
