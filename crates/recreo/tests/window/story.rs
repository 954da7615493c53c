//! The story of Apocalipsis, and its editor.

use apocalipsis::campaign::Place;

use crate::accessibility::Area;
use crate::desktop::Desktop;
use crate::scenes::escape_from;

#[test]
fn a_newcomer_installs_with_the_sample_and_plays_the_whole_main_road_by_keys() {
    let mut desktop = Desktop::new(800, 600);
    desktop.launch(&["apocalipsis"], "Apocalipsis");
    desktop.click("Comenzar");
    desktop.see("Menú principal");
    desktop.keys("Return");
    desktop.see("En el teclado del teléfono");
    desktop.enter("itjo");
    desktop.click("Usar datos de ejemplo");
    desktop.keys("Return");
    for words in ["Buena suerte, Tom Reportero", "Menú del juego", "Siete capítulos"] {
        desktop.see(words);
        desktop.keys("Return");
    }
    for (number, place) in (1..).zip(Place::main_road()) {
        if number % 6 == 1 {
            desktop.see(&format!("Capítulo {}:", place.district().unwrap().chapter()));
            desktop.keys("Return");
        }
        desktop.see(&format!("· {number} de 42"));
        desktop.keys(&escape_from(place));
        desktop.see("Estrellas: 3 de 3");
        desktop.keys("Return");
    }
    desktop.see("¡Caracas está viva!");
    desktop.see("El obelisco, convertido en antena");
    desktop.keys("Escape");
    desktop.click("Capítulo 5: Petare");
    desktop.see("Capítulo 5 · 18 de 30 estrellas");
    desktop.click("26. Las morochas");
    desktop.see("Falta liberar a 2 vecinas");
}

#[test]
fn a_city_is_drawn_with_the_pointer_and_the_keys_and_is_there_after_a_restart() {
    let open_the_editor = |desktop: &mut Desktop| {
        desktop.launch(&["apocalipsis"], "Apocalipsis");
        desktop.click("Menú");
        desktop.see("Menú principal");
        desktop.keys("Return Return");
        desktop.click("Editor");
    };
    let mut desktop = Desktop::new(800, 600);
    desktop.install_apocalipsis();
    open_the_editor(&mut desktop);
    let Area { left, top, width, height } = desktop.area_of("en 9 pasos. ");
    let y = (top + height * 11 / 20).to_string();
    let [from, to] = [1, 17].map(|twentieths| (left + width * twentieths / 20).to_string());
    desktop.xdotool(&["mousemove", &from, &y, "mousedown", "1"]);
    desktop.see("Guardada en");
    desktop.xdotool(&["mousemove", &to, &y]);
    desktop.see("en 14 pasos");
    desktop.xdotool(&["mouseup", "1"]);
    desktop.click("Foto");
    desktop.keys("Left space");
    desktop.see("en 16 pasos");
    desktop.until("the city in the database", |_| {
        desktop.has_row("SELECT 1 FROM own_cities WHERE instr(city, ?)", "FT")
    });

    open_the_editor(&mut desktop);
    desktop.click("Ciudad 1");
    desktop.see("en 16 pasos");
    desktop.click("Jugar");
    desktop.see("Falta una foto");
}
