//! How a window is seen to fit, and Damas on the smallest screens and while it is being resized.

use crate::accessibility::{Area, Node};
use crate::desktop::Desktop;
use crate::scenes::SHORT_GAME;
use crate::study::SHOT;

/// A window's size, and the least height of a target in it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Size {
    width: i32,
    height: i32,
    target: i32,
}

pub const PHONE: Size = Size { width: 360, height: 640, target: 44 };
pub const LOW: Size = Size { width: 800, height: 480, target: 34 };
pub const SMALLEST: Size = Size { width: 360, height: 480, target: 44 };
pub const USUAL: Size = Size { width: 960, height: 720, target: 34 };

/// A scrolled view must show a whole target and some of the next.
const LOWEST_VIEW: i32 = 50;

const WINDOW_BUTTONS: [&str; 3] = ["Minimizar", "Maximizar", "Cerrar"];

/// The tree gives a control's size without its padding, which is this high.
const PADDING: i32 = 10;

/// The width of the window's own frame, on both sides together.
const FRAME: i32 = 10;

const NEW_GAME: &str = "[Black \"Ana María de los Ángeles\"][White \"Beto\"] *";

/// A window that fills a screen.
pub struct Window {
    pub desktop: Desktop,
    id: String,
    size: Size,
}

impl Window {
    /// A desktop of this size, with nothing running.
    pub fn on_screen(size: Size) -> Self {
        let desktop = Desktop::new(size.width as u32, size.height as u32);
        Self { desktop, id: String::new(), size }
    }

    /// Starts the program, and waits for its window of this title.
    pub fn launch(&mut self, arguments: &[&str], title: &str) {
        self.desktop.launch(arguments, title);
        self.turn_to(title);
    }

    /// Goes on with the program's window of this title.
    pub fn turn_to(&mut self, title: &str) {
        self.desktop.focus_window(title);
        self.id = self.desktop.xdotool(&["getwindowfocus"]).trim().to_owned();
    }

    /// Starts Damas, on a game if one is given, and waits for the presentation to end.
    fn open(&mut self, game: Option<&str>) {
        let file = game.map(|text| self.desktop.write("given.dam", text));
        self.launch(&[file.as_deref().unwrap_or("damas")], "Damas Inglesas");
        self.desktop.see_menus(["Barra de menús", "Menú principal"]);
    }

    /// Asks for another size.
    pub fn resize(&mut self, size: Size) {
        self.size = size;
        let width = size.width.to_string();
        let height = size.height.to_string();
        self.desktop.xdotool(&["windowsize", &self.id, &width, &height]);
    }

    /// Waits until the window has its size and every control that can be used now fits it.
    #[track_caller]
    pub fn see_it_fit(&self, screen: &str) {
        self.see_all_fit_but(&[], screen);
    }

    /// The same, leaving out the controls of these names.
    #[track_caller]
    pub fn see_all_fit_but(&self, unmeasured: &[&str], screen: &str) {
        let Size { width, height, .. } = self.size;
        let mut last_misfits = Vec::new();
        self.desktop.until(&format!("{screen} fitting {width}x{height}"), |nodes| {
            let window = nodes.iter().find(|node| node.role == "window")?;
            let window = self.desktop.tree.area(&window.address)?;
            if window.width > width || window.height > height || window.width + FRAME < width {
                return None;
            }
            let in_dialog = nodes.iter().any(|node| node.in_dialog);
            let mut misfits = Vec::new();
            for node in nodes.iter().filter(|node| node.is_control() && node.in_dialog == in_dialog)
            {
                if !unmeasured.contains(&node.name.as_str()) && !self.fits(node, &window)? {
                    misfits.push((
                        node.name.clone(),
                        self.desktop.tree.area(&node.address),
                        self.desktop.scrolled_views(node),
                    ));
                }
            }
            if !misfits.is_empty() && misfits != last_misfits {
                eprintln!("{screen}: not yet fitting: {misfits:?}");
            }
            last_misfits = misfits;
            last_misfits.is_empty().then_some(())
        });
        let geometry = self.desktop.xdotool(&["getwindowgeometry", &self.id]);
        assert!(geometry.contains(&format!("{width}x{height}")), "{screen}: {geometry}");
    }

    /// Whether a control is large enough, and lies in the window or in a view that scrolls to it.
    fn fits(&self, control: &Node, window: &Area) -> Option<bool> {
        let area = self.desktop.tree.area(&control.address)?;
        let views = self.desktop.scrolled_views(control)?;
        // A list does not lay out the rows that are far out of sight.
        if area.height == 0 && !views.is_empty() {
            return Some(true);
        }
        let outermost = views.last().unwrap_or(&area);
        let can_be_scrolled_to = views
            .iter()
            .all(|view| view.spans(&area) && view.height >= LOWEST_VIEW.min(area.height));
        // The squares are as large as the screen allows, and the window's own buttons are GTK's.
        let has_any_size = ["Casilla", "Square"].iter().any(|word| control.name.starts_with(word))
            || WINDOW_BUTTONS.contains(&control.name.as_str());
        let is_large_enough = has_any_size || area.height + PADDING >= self.size.target;
        Some(window.holds(outermost) && can_be_scrolled_to && is_large_enough)
    }

    /// Opens a dialog with a key, sees it fit, and closes it.
    #[track_caller]
    pub fn visit(&self, keys: &str, title: &str) {
        self.desktop.keys(keys);
        self.desktop.see_dialog(title);
        self.see_it_fit(title);
        self.desktop.keys("Escape");
        self.desktop.see_dialog("");
    }

    fn panel_is_under_the_board(&self, button: &str) -> bool {
        let (_, top, ..) = self.desktop.bounds(button, |name| name == button);
        let (_, lowest_square, _, side) = self.desktop.square("1");
        top >= lowest_square + side
    }
}

#[test]
fn a_game_is_set_up_played_and_won_on_the_smallest_screens() {
    for size in [PHONE, LOW] {
        let mut window = Window::on_screen(size);
        window.open(None);
        window.see_it_fit("the idle board");
        let desktop = &window.desktop;
        desktop.click("Jugar");
        desktop.see_dialog("Nueva partida");
        window.see_it_fit("the new game");
        desktop.reach("Jugador vs Jugador");
        desktop.reach("Más opciones");
        desktop.scroll_to("Apertura");
        desktop.click("Empezar");
        desktop.see("Turno de Jugador 1");
        let (.., side) = desktop.square("1");
        assert!(side >= 36, "a square is {side} pixels wide");
        desktop.play("11-16");
        desktop.see("Turno de Jugador 2");
        window.see_it_fit("a game");

        let (all_but_last, last) = SHORT_GAME.rsplit_once(' ').unwrap();
        let tags = "[DamVersion \"1\"][GameId \"1\"][Elapsed \"95\"][Assisted \"yes\"]";
        window.open(Some(&format!("{tags} {all_but_last}")));
        let desktop = &window.desktop;
        desktop.see("Ir al final");
        window.see_it_fit("the replay");
        desktop.reach("Ir al final");
        desktop.play(last);
        desktop.see("Entraste en los mejores tiempos");
        window.see_it_fit("the result");
        desktop.click("Ver el tablero");
        desktop.see_dialog("");
        window.see_it_fit("a finished game");
        window.visit("ctrl+m", "Mejores tiempos");
        window.visit("ctrl+shift+o", "Mis partidas");
    }
}

#[test]
fn every_dialog_fits_the_smallest_screens() {
    for size in [PHONE, LOW] {
        let mut window = Window::on_screen(size);
        window.open(Some(NEW_GAME));
        window.desktop.write("club.pdn", &format!("{SHORT_GAME} 1-0\n").repeat(3));
        window.desktop.play("11-15");
        window.desktop.see("Turno de Beto");
        for (keys, title) in [
            ("F1", "Ayuda"),
            ("ctrl+question", "Atajos de teclado"),
            ("ctrl+i", "Acerca de Damas Inglesas"),
            ("ctrl+shift+t", "Base de finales"),
            ("ctrl+t", "¿Guardar la partida?"),
            ("ctrl+s", "Guardar partida"),
            ("ctrl+o", "Recuperar partida"),
            ("ctrl+r", "¿Rendirse?"),
            ("ctrl+d", "¿Tablas?"),
            ("ctrl+a F2", "Comentario"),
            ("F3", "Datos de la partida"),
            ("ctrl+p", "Hoja de ejercicios"),
            ("ctrl+b c l u b Return", "Biblioteca"),
        ] {
            window.visit(keys, title);
        }
    }
}

#[test]
fn every_study_tool_fits_the_smallest_screens_and_scrolls_to_its_buttons() {
    for size in [PHONE, LOW] {
        let mut window = Window::on_screen(size);
        window.open(Some(SHOT));
        let desktop = &window.desktop;
        desktop.reach("Revisar");
        desktop.reach("Blancas");
        desktop.reach("Muéstrame");
        desktop.see("Esta jugada cae en una trampa");
        window.see_it_fit("a moment");
        desktop.reach("Revisión");
        desktop.keys("Home");
        desktop.see("1 error grave");
        desktop.reach("Siguiente error");
        desktop.see("25-22?? es un error grave");
        window.see_it_fit("the review");
        desktop.reach("Ver algo mejor");
        desktop.reach("Análisis");
        desktop.see("profundidad");
        window.see_it_fit("the analysis");
        desktop.scroll_to("Jugar desde aquí");

        window.open(None);
        let desktop = &window.desktop;
        desktop.keys("ctrl+shift+n");
        desktop.reach("Vaciar");
        desktop.see("Así no se puede jugar");
        window.see_it_fit("the editor");
        desktop.keys("ctrl+shift+l");
        desktop.see("Problema 1 de");
        window.see_it_fit("a puzzle");
        desktop.keys("ctrl+u Next");
        desktop.see("Lección 2 de 16");
        desktop.play("10x19");
        desktop.see("Llevas 1 de 16");
        window.see_it_fit("a lesson");
    }
}

#[test]
fn the_window_opens_at_its_least_size_with_a_warning_and_a_prompt_in_either_language() {
    let mut window = Window::on_screen(SMALLEST);
    store::write(&window.desktop.file(".config/recreo/damas.toml"), b"").unwrap();
    window.open(Some("[CaptureRule \"huff\"][FEN \"B:W14,32:B1,9,10\"] *"));
    window.desktop.see("damas.damaged-1");
    window.desktop.play("10-15");
    window.desktop.see("¡Comida por boba!");
    window.see_it_fit("the huff");
    window.desktop.keys("ctrl+l");
    window.desktop.see("Square 15");
    window.see_it_fit("the huff in English");
    window.visit("F1", "Help");
}

#[test]
fn a_narrow_window_keeps_every_command_in_its_folded_bars() {
    let mut window = Window::on_screen(PHONE);
    window.open(Some("11-15 23-19 1-0"));
    let desktop = &window.desktop;
    desktop.see_no("Barra de menús");
    desktop.click("Menú principal");
    for menu in ["Juego", "Herramientas", "Estudiar", "Ayuda"] {
        desktop.see(menu);
    }
    desktop.keys("Escape");
    desktop.see_no("Estudiar");
    desktop.keys("ctrl+a");
    desktop.see("profundidad");
    desktop.see_no("Guardar imagen");
    desktop.click("Más herramientas");
    desktop.see("Guardar imagen");
    desktop.keys("Escape");
    desktop.until("the focus back on a square", |nodes| {
        let mut squares = nodes.iter().filter(|node| node.name.starts_with("Casilla"));
        squares.any(|square| desktop.tree.is_focused(square)).then_some(())
    });
    desktop.click("Más herramientas");
    desktop.see("Guardar imagen");
    desktop.keys("Up Return");
    desktop.see_dialog("Ayuda");
}

#[test]
fn resizing_moves_the_panel_and_keeps_the_focus_and_what_was_typed() {
    let mut window = Window::on_screen(USUAL);
    window.open(None);
    assert!(!window.panel_is_under_the_board("Aprender a jugar"));
    window.desktop.keys("ctrl+n");
    window.desktop.see_dialog("Nueva partida");
    for (size, typed) in [(PHONE, "A"), (LOW, "n"), (USUAL, "a")] {
        window.resize(size);
        window.see_it_fit("the new game");
        window.desktop.xdotool(&["type", typed]);
    }
    window.desktop.keys("Return");
    window.desktop.see("Turno de Ana");

    window.desktop.keys("ctrl+u");
    window.desktop.see("Lección 1 de 16");
    window.resize(PHONE);
    window.see_it_fit("a lesson");
    assert!(window.panel_is_under_the_board("Pista"));
    window.resize(USUAL);
    window.desktop.see("Barra de menús");
    window.see_it_fit("a lesson");
    assert!(!window.panel_is_under_the_board("Pista"));
    window.desktop.keys("Return Up Return");
    window.desktop.see("Casilla 15, ficha negra");
}
