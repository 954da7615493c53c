//! Sound, the screen reader and the shortcuts window.

use crate::desktop::Desktop;
use crate::scenes::city;

/// What ALSA has been given to play, but for silence.
fn loud_bytes(desktop: &Desktop) -> u64 {
    desktop.file("heard").metadata().map_or(0, |file| file.len())
}

#[test]
fn a_move_reaches_the_sound_card_unless_the_sound_is_off() {
    let mut desktop = Desktop::new(800, 600);
    let card =
        "pcm.!default { type file slave.pcm null file \"|stdbuf -o0 tr -d '\\\\0' >>heard\" }";
    std::fs::write(desktop.file(".asoundrc"), card).unwrap();
    let file = desktop.write("a.pdn", "[Event \"x\"] *");
    desktop.launch(&[], "Recreo");
    desktop.click("Sonido");
    desktop.until("the setting", |_| {
        desktop.file(".config/recreo/settings.toml").exists().then_some(())
    });
    desktop.launch(&[&file], "Damas Inglesas");
    desktop.see("Barra de menús");
    desktop.see("Turno de");
    desktop.play("11-15 22-18 15x22");
    desktop.see("Fichas comidas: 1");
    assert!(!desktop.file("heard").exists(), "the card was opened");
    desktop.keys("ctrl+shift+m");
    desktop.play("25x18");
    desktop.until("a sound", |_| (loud_bytes(&desktop) > 1000).then_some(()));
}

#[test]
fn sound_comes_back_when_a_missing_card_appears_and_after_it_goes_away() {
    let mut desktop = Desktop::new(800, 600);
    desktop.install_apocalipsis();
    // ALSA reads this file again when it is replaced, which it does not do for `.asoundrc`.
    let configuration = desktop.file("alsa.conf");
    store::write(&configuration, b"").unwrap();
    desktop.set("ALSA_CONFIG_PATH", configuration.to_str().unwrap());
    let plug_in = |listener: &str| {
        let card =
            format!("pcm.default {{ type file slave.pcm {{ type null }} file \"|{listener}\" }}");
        store::write(&configuration, card.as_bytes()).unwrap();
    };
    desktop.launch(&["apocalipsis", "--city", &city("T.........")], "Apocalipsis");
    desktop.see("fila 10");
    // Each bump against the edge sounds, so the card is never given back for being quiet.
    let bump_until = |what, has_happened: &dyn Fn() -> bool| {
        desktop.until(what, |_| {
            desktop.keys("Down");
            has_happened().then_some(())
        });
    };
    bump_until("ALSA's complaint", &|| desktop.log().contains("ALSA"));
    plug_in("head -c 1 >unplugged");
    bump_until("the card that goes away", &|| desktop.file("unplugged").exists());
    plug_in("stdbuf -o0 tr -d '\\\\0' >>heard");
    bump_until("a sound", &|| loud_bytes(&desktop) > 1000);
}

#[test]
fn the_keypad_walks_tom_and_moves_a_piece_with_num_lock_on_or_off() {
    let mut desktop = Desktop::new(800, 600);
    desktop.install_apocalipsis();
    let game = desktop.write("a.pdn", "[Event \"x\"] *");
    // Keys go by their hardware codes, or xdotool would set Num Lock to suit each name.
    let up = "80";
    let right = "85";
    let down = "88";
    let left = "83";
    let enter = "104";
    for streets in ["..T.......", "...T......"] {
        desktop.launch(&["apocalipsis", "--city", &city(streets)], "Apocalipsis");
        desktop.see("fila 10");
        desktop.keys(&[up, up, right, down, down, right, up, up, up, left].join(" "));
        desktop.see(&format!("fila 7, columna {}", streets.find('T').unwrap() + 2));
        desktop.launch(&[&game], "Damas Inglesas");
        desktop.see("Barra de menús");
        desktop.see("Turno de");
        desktop.keys(&[left, right, enter, up, down, up, enter].join(" "));
        desktop.see("Casilla 15, ficha");
        desktop.keys("Num_Lock");
    }
}

#[test]
fn the_focused_square_tells_of_each_move() {
    let mut desktop = Desktop::new(800, 600);
    let game = "[DamVersion \"2\"][Computer \"white\"][Black \"Ana\"][FEN \"B:W18,32:B1,11\"] *";
    desktop.launch(&[&desktop.write("a.dam", game)], "Damas Inglesas");
    desktop.see("Barra de menús");
    desktop.see("Turno de Ana");
    desktop.keys("Return Up Return");
    desktop.until("the reply in the focused square's description", |nodes| {
        let mut squares = nodes.iter().filter(|node| node.name.starts_with("Casilla"));
        let focused = squares.find(|node| desktop.tree.is_focused(node))?;
        let said = desktop.tree.description(focused)?;

        (said.contains("movió de 18 a 11, y comió una ficha.") && said.contains("Turno de Ana"))
            .then_some(())
    });
}

#[test]
fn every_window_lists_its_shortcuts_and_gives_the_keys_back() {
    let mut desktop = Desktop::new(800, 600);
    desktop.install_apocalipsis();
    let streets = city("T.........");
    let game = desktop.write("a.pdn", "[Event \"x\"] *");
    for (arguments, title, ready, listed, keys, result) in [
        (
            &[][..],
            "Recreo",
            "Juegos clásicos",
            "Abrir el juego",
            "Right Right Return",
            "Presiona una flecha",
        ),
        (
            &[&*game],
            "Damas Inglesas",
            "Barra de menús",
            "Ctrl+Mayús+M",
            "Return Up Return",
            "Casilla 15, ficha",
        ),
        (
            &["apocalipsis", "--city", &streets],
            "Apocalipsis",
            "fila 10",
            "Dar un paso",
            "Up",
            "fila 9",
        ),
        (&["snake"], "Snake", "Presiona una flecha", "Pausar o seguir", "Right", "Pausar"),
    ] {
        desktop.launch(arguments, title);
        desktop.see(ready);
        desktop.keys("ctrl+question");
        desktop.see_dialog("Atajos de teclado");
        desktop.see(listed);
        let (_, top, _, height) = desktop.bounds("Cerrar", |name| name == "Cerrar");
        assert!(top + height <= 600, "{title}");
        desktop.keys("Escape");
        desktop.see_dialog("");
        desktop.keys(keys);
        desktop.see(result);
    }
    desktop.click("Atajos de teclado");
    desktop.see("En pausa");
    desktop.keys("ctrl+l");
    desktop.see("Paused");
    desktop.see_dialog("");
    desktop.keys("Return");
    desktop.see_no("Paused");
}
