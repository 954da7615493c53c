//! The players' sheets and the tournaments on the smallest screens.

use crate::fitting::{LOW, PHONE, Window};

#[test]
fn the_players_their_pages_and_their_games_fit_the_smallest_screens() {
    for size in [PHONE, LOW] {
        let mut window = Window::on_screen(size);
        window.desktop.seat_a_class(16);
        window.launch(&[], "Recreo");
        window.see_it_fit("the launcher");
        window.visit("ctrl+shift+j", "¿Quién juega?");
        window.desktop.keys("ctrl+p");
        window.desktop.see_dialog("Ana");
        window.see_it_fit("the page");
        for (button, title) in [
            ("Editar…", "Nombre y dibujo"),
            ("Unir…", "¿Con quién quieres unir a Ana?"),
            ("Borrar…", "¿Borrar a Ana?"),
        ] {
            window.desktop.reach(button);
            window.desktop.see_dialog(title);
            window.see_it_fit(title);
            window.desktop.keys("Escape");
            window.desktop.see_dialog("Ana");
        }
        window.launch(&["damas"], "Damas Inglesas");
        window.desktop.see_menus(["Barra de menús", "Menú principal"]);
        window.visit("ctrl+shift+o", "Mis partidas");
        window.visit("ctrl+n", "Nueva partida");
    }
}

#[test]
fn a_tournament_of_sixteen_fits_the_smallest_screens() {
    for size in [PHONE, LOW] {
        let mut window = Window::on_screen(size);
        window.desktop.seat_a_class(16);
        window.desktop.hold_a_tournament(16, 20);
        window.launch(&[], "Recreo");
        window.desktop.see("Mi progreso");
        window.desktop.keys("ctrl+shift+r");
        window.turn_to("Torneo de Damas");
        window.desktop.see("Ronda 3 de 15");
        window.desktop.focus_window("Recreo");
        window.desktop.keys("ctrl+q");
        window.desktop.see_no("Mi progreso");
        window.turn_to("Torneo de Damas");
        window.see_it_fit("the table");
        window.visit("ctrl+n", "Nuevo torneo");
        window.visit("ctrl+Delete", "¿Borrar el torneo?");
    }
}
