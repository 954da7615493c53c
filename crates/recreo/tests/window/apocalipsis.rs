//! Apocalipsis, from the installer to each ending.

use apocalipsis::{Tier, deal};

use crate::desktop::Desktop;
use crate::scenes::{arrows, city};

fn open_the_installer(desktop: &mut Desktop) {
    desktop.launch(&["apocalipsis"], "Apocalipsis");
    desktop.see("Logo de ITJOGAMES");
    desktop.click("Comenzar");
    desktop.see("Menú principal");
    desktop.keys("Right");
    desktop.see("primero instala el juego");
    desktop.xdotool(&["click", "4"]);
    desktop.see("Escribe el serial y tus datos");
    desktop.keys("Return");
    desktop.see("En el teclado del teléfono: 4856");
}

#[test]
fn wrong_serial_then_install_restart_win_and_lose_in_each_way() {
    let mut desktop = Desktop::new(800, 600);
    open_the_installer(&mut desktop);
    desktop.enter("1234");
    desktop.see("Serial incorrecto");
    desktop.keys("Return");
    desktop.see_exit();

    open_the_installer(&mut desktop);
    desktop.keys("i t minus");
    desktop.see("Aquí solo van letras y números, no «-».");
    desktop.enter("jo");
    desktop.see("Nombre completo");
    desktop.keys("J o s 7");
    desktop.see("no «7»");
    desktop.keys("dead_acute e space dead_tilde N dead_acute a dead_tilde n e z Return p e");
    desktop.see("Perú");
    desktop.enter("ru");
    desktop.see("no «7»");
    desktop.enter("jose@example.com");
    desktop.see("¡Buena suerte, José Ñáñez!");

    desktop.launch(&["apocalipsis", "--seed", "3"], "Apocalipsis");
    desktop.click("Menú");
    for (description, keys) in [
        ("Ayuda a Tom", "Return"),
        ("la historia, una ciudad al azar", "Return"),
        ("Siete capítulos", "Right"),
        ("no se puede deshacer", "Return"),
    ] {
        desktop.see(description);
        desktop.keys(keys);
    }
    desktop.see("Tom está en la fila 10");
    desktop.keys(&arrows(&deal(Tier::Easy, 3).1));
    desktop.see("¡Escapaste!");
    desktop.see("Estrellas: 3 de 3");

    for (rows, key, ending) in [
        ("Z........./T.........", "Up", "¡Te mordieron!"),
        (">........./.....T....", "Up", "¡Te detectaron!"),
        ("#........./.T........", "Left", "¡Sin salida!"),
    ] {
        desktop.launch(&["apocalipsis", "--city", &city(rows)], "Apocalipsis");
        desktop.see("Tom está en la fila 10");
        desktop.keys(key);
        desktop.see(ending);
    }
    desktop.keys("Return");
    desktop.see("fila 10, columna 2");
    desktop.hold("Right", || desktop.see("fila 10, columna 3"));
    desktop.keys("Up");
    desktop.see("fila 9, columna 3");

    // A copied city can be pasted, and goes on where it was left. The paste arrives in its own time.
    desktop.click("Copiar ciudad");
    desktop.keys("Escape Left Left Left");
    desktop.see("alguien compartió");
    desktop.keys("Return");
    desktop.see("Texto de la ciudad");
    desktop.keys("ctrl+v");
    desktop.until("the pasted city", |nodes| {
        nodes.iter().any(|node| node.name.contains("Tom está")).then_some(()).or_else(|| {
            desktop.keys("Return");
            None
        })
    });
    desktop.see("fila 9, columna 3");
}

#[test]
fn a_malformed_city_is_refused_with_its_cause() {
    let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_recreo"));
    let output = program
        .env_clear()
        .args(["apocalipsis", "--city", "T../..", "--lang", "en"])
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("It must have 10 rows, and has 2."));
}
