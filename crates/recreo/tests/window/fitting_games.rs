//! The launcher, Apocalipsis and Snake on the smallest screens, and in windows that are being resized.

use crate::accessibility::Area;
use crate::desktop::Desktop;
use crate::fitting::{LOW, PHONE, SMALLEST, USUAL, Window};
use crate::scenes::{city, keep_a_won_game, seed_with_a_pill_ahead};

const MAP: &str = "Tom está";

/// The tree gives a card behind its full size, not the size at which it is drawn. The ring's own
/// test keeps the cards inside the carousel.
const CARDS: [&str; 5] = ["Instalación", "Juego", "Salir", "Instrucciones", "Créditos"];

/// Waits until two things lie as wanted.
#[track_caller]
fn see_placed(desktop: &Desktop, names: [&str; 2], is_right: fn(Area, Area) -> bool) {
    desktop.until(&format!("{names:?} in their places"), |nodes| {
        let [first, second] = names.map(|name| {
            let node = nodes.iter().find(|node| node.name.contains(name))?;
            desktop.tree.area(&node.address).filter(|area| area.width > 0)
        });
        is_right(first?, second?).then_some(())
    });
}

fn is_above(first: Area, second: Area) -> bool {
    first.bottom() <= second.top
}

fn is_left_of(first: Area, second: Area) -> bool {
    first.right() <= second.left
}

/// Presses some keys, waits for the page that has these words, and sees it fit.
#[track_caller]
fn go(window: &Window, keys: &str, words: &str) {
    window.desktop.keys(keys);
    window.desktop.see(words);
    window.see_it_fit(words);
}

/// The same for a page with a carousel.
#[track_caller]
fn go_to_menu(window: &Window, keys: &str, title: &str) {
    window.desktop.keys(keys);
    window.desktop.see(title);
    window.see_all_fit_but(&CARDS, title);
}

#[test]
fn the_launcher_fits_the_smallest_screens_in_either_language() {
    for size in [PHONE, LOW, SMALLEST] {
        let mut window = Window::on_screen(size);
        window.launch(&[], "Recreo");
        if size == PHONE {
            // It opens lower than this screen.
            window.resize(PHONE);
        }
        window.desktop.see("Juegos clásicos");
        window.see_it_fit("the launcher");
        window.visit("ctrl+question", "Atajos de teclado");
        window.desktop.click("English");
        window.desktop.see("Classic games");
        window.see_it_fit("the launcher in English");
        window.desktop.reach("Snake");
        window.desktop.see("Press an arrow");
    }
}

#[test]
fn every_page_of_apocalipsis_fits_the_smallest_screens() {
    for size in [PHONE, LOW, SMALLEST] {
        let mut window = Window::on_screen(size);
        window.launch(&["apocalipsis"], "Apocalipsis");
        window.desktop.see("Comenzar");
        window.see_it_fit("the title");
        window.desktop.reach("Comenzar");
        window.desktop.see("Menú principal");
        window.see_all_fit_but(&CARDS, "the main menu");
        go(&window, "Return", "En el teclado del teléfono");
        go(&window, "i t j o Return", "Nombre completo");
        go(&window, "A n a Return p e", "Perú");
        window.desktop.enter("ru");
        window.desktop.enter("ana@example.com");
        window.desktop.see("Buena suerte, Ana");
        go(&window, "Left Return", "El juego está instalado");
        go_to_menu(&window, "Escape Right Return", "Menú del juego");
        go(&window, "Right Return", "La salida");
        go(&window, "Escape Right Return", "estudio imaginario");
        go(&window, "Escape Left Left Return", "¿Cómo quieres jugar?");
        window.desktop.scroll_to("Volver");
        go(&window, "Left Left Return", "Texto de la ciudad");
        go(&window, "Escape Right Return", "Tiene salida");
        go(&window, "Up space Escape", "Ciudad en blanco");
        go(&window, "Escape Right Return", "baja de Marte");
        go(&window, "Escape", "Desvíos");
        window.desktop.scroll_to("El Paraíso");
        window.desktop.reach("1. La redacción");
        window.desktop.see(MAP);
        window.see_it_fit("a city");
        window.visit("ctrl+question", "Atajos de teclado");
    }
}

#[test]
fn a_city_is_played_by_clicks_on_the_smallest_screens() {
    for size in [PHONE, LOW] {
        let mut window = Window::on_screen(size);
        window.desktop.install_apocalipsis();
        window.launch(&["apocalipsis", "--city", &city("....T.....")], "Apocalipsis");
        let desktop = &window.desktop;
        desktop.click("Practicar");
        desktop.click("Pista");
        desktop.see("Deshacer");
        window.see_it_fit("practice");
        desktop.click("Jugar por estrellas");
        desktop.see_no("Deshacer");
        window.see_it_fit("a city");
        let map = desktop.area_of(MAP);
        assert!(map.width >= 340, "the map is {} pixels wide", map.width);
        for row in (1..=9).rev() {
            let x = map.left + map.width * 9 / 20;
            // The cells are centred in the map, inside a thin margin.
            let y = map.top + map.height / 2 + (2 * row - 11) * (map.height * 23 / 24 / 10) / 2;
            desktop.see(&format!("fila {}, columna 5", row + 1));
            desktop.xdotool(&["mousemove", &x.to_string(), &y.to_string(), "click", "1"]);
        }
        desktop.see("¡Escapaste!");
        window.see_it_fit("the ending");
        go(&window, "ctrl+l", "Escaped!");
        desktop.click("Same city again");
        desktop.see("row 10, column 5");
    }
}

#[test]
fn resizing_apocalipsis_keeps_what_was_typed_the_focus_and_the_city() {
    let mut window = Window::on_screen(USUAL);
    window.launch(&["apocalipsis"], "Apocalipsis");
    window.resize(USUAL);
    window.desktop.click("Comenzar");
    window.desktop.see("Menú principal");
    go(&window, "Return", "En el teclado del teléfono");
    for (size, key) in [(PHONE, "i"), (LOW, "t"), (SMALLEST, "j"), (USUAL, "o")] {
        window.resize(size);
        window.see_it_fit("the serial");
        window.desktop.keys(key);
    }
    go(&window, "Return", "Nombre completo");
    // Nothing between two fields may keep Tab.
    go(&window, "A n a Tab p e", "Perú");

    window.desktop.install_apocalipsis();
    window.launch(&["apocalipsis", "--city", &city("....T.....")], "Apocalipsis");
    see_placed(&window.desktop, [MAP, "Practicar"], is_left_of);
    window.resize(PHONE);
    see_placed(&window.desktop, [MAP, "Practicar"], is_above);
    go(&window, "Up", "fila 9, columna 5");
    window.resize(USUAL);
    see_placed(&window.desktop, [MAP, "Practicar"], is_left_of);
    go(&window, "Up", "fila 8, columna 5");
    // The panel's words scroll, and must not keep Tab from its buttons.
    go(&window, "Tab Return", "fila 10, columna 5");
}

#[test]
fn snake_is_played_paused_and_watched_on_the_smallest_screens() {
    for size in [PHONE, LOW, SMALLEST] {
        let mut window = Window::on_screen(size);
        keep_a_won_game(&window.desktop, 0, (16, 12));
        window.launch(&["snake", "--seed", &seed_with_a_pill_ahead()], "Snake");
        let desktop = &window.desktop;
        desktop.see("Presiona una flecha");
        window.see_it_fit("the waiting snake");
        for (menu, words) in [
            ("Jardines", "Invierno"),
            ("Duelo", "Serpientes"),
            ("Opciones", "Velocidad"),
            ("Récords", "Ver la mejor"),
        ] {
            desktop.click(menu);
            desktop.see(words);
            window.see_it_fit(words);
        }
        desktop.reach("Ver la última");
        desktop.see("Saltar al final");
        go(&window, "space", "En pausa");
        desktop.click("Opciones");
        desktop.click("Duelo");
        desktop.reach("4");
        desktop.see("Mora");
        window.see_it_fit("four seats");
        desktop.reach("Jugar");
        desktop.see("Busca tu serpiente");
        window.see_it_fit("four snakes");

        desktop.click("Clásico");
        desktop.see("Presiona una flecha");
        go(&window, "Right", "Puntos: 10. Largo: 4.");
        let field = desktop.area_of("Campo");
        assert!(field.width >= 340 && field.height >= 260, "the field is {field:?}");
        go(&window, "ctrl+l", "Quit");
        desktop.click("Options");
        desktop.see("Speed");
        window.see_it_fit("the options in English");
    }
}

#[test]
fn resizing_snake_moves_its_menus_and_keeps_the_name_being_typed() {
    let mut window = Window::on_screen(USUAL);
    window.launch(&["snake", "--seed", &seed_with_a_pill_ahead()], "Snake");
    window.desktop.click("Opciones");
    window.desktop.click("Nombre");
    for (size, key) in [(PHONE, "A"), (LOW, "n"), (USUAL, "a")] {
        window.resize(size);
        window.see_it_fit("the options");
        window.desktop.keys(key);
    }
    go(&window, "Return", "Presiona una flecha");
    see_placed(&window.desktop, ["Presiona una flecha", "Clásico"], is_left_of);
    window.resize(PHONE);
    see_placed(&window.desktop, ["Presiona una flecha", "Clásico"], is_above);
    go(&window, "Right", "¡Nuevo récord de Ana!");
}
