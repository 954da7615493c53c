//! The tests.

use crate::desktop::Desktop;
use crate::namespaces::{Computer, Network};
use crate::relay;

const DAMAS: &str = "Damas Inglesas";

impl Desktop {
    /// Opens Damas, and answers Play with another computer.
    fn with_another_computer(&mut self, player: &str, role: &str) {
        self.launch(&["--player", player, "damas"], DAMAS);
        self.keys("Escape");
        self.click("Jugar");
        self.click("En otra computadora");
        self.click(role);
    }

    fn code(&self) -> String {
        self.until("the code", |nodes| {
            nodes.iter().find_map(|node| Some(node.name.strip_prefix("Código: ")?.to_owned()))
        })
    }

    fn until_nothing_listens(&self, computer: &Computer) {
        self.until("an end to listening", |_| (computer.listeners() == 0).then_some(()));
    }
}

fn see_connected(desktops: [&Desktop; 2]) {
    desktops.iter().for_each(|desktop| desktop.see("En línea con"));
}

pub fn an_invitation_is_found_by_name_and_nothing_listens_before_or_after(network: &Network) {
    let (mut host, mut guest) = (network.host.desktop(), network.guest.desktop());
    host.with_another_computer("Ana", "Invitar");
    guest.with_another_computer("Luis", "Unirse");
    assert_eq!((network.host.listeners(), network.guest.listeners()), (0, 0));
    guest.click("Continuar");
    guest.see("puede que un cortafuegos la oculte");

    host.click("Continuar");
    guest.see("Ana, 10.9.0.1:23264");
    assert!(network.host.listeners() > 1);
    host.click("Cancelar");
    host.until_nothing_listens(&network.host);
    guest.see_no("Ana, 10.9.0.1");

    host.click("Jugar");
    host.click("La otra persona");
    host.click("Captura obligatoria");
    host.click("Continuar");
    guest.click("Ana, 10.9.0.1:23264");
    guest.enter(&host.code());
    see_connected([&host, &guest]);
    guest.see("Captura obligatoria");
    guest.play("11-15");
    host.see("11-15");
    host.until_nothing_listens(&network.host);
    guest.until_nothing_listens(&network.guest);

    // As after a sleep, when the router gives the host another address.
    network.host.ip("address del 10.9.0.1/24 dev cable").unwrap();
    network.host.ip("address add 10.9.0.77/24 dev cable").unwrap();
    guest.see("Buscando a Ana");
    host.see("Ya hay conexión");
    see_connected([&host, &guest]);
    host.play("24-20");
    guest.see("24-20");
}

pub fn a_game_goes_on_through_200_ms_of_delay_and_a_cut_cable(network: &Network) {
    let (mut host, mut guest) = (network.host.desktop(), network.guest.desktop());
    let _relay = relay::start_on(&network.host);
    let [_, code] = host.invite_at(relay::BACK);
    guest.join(&[relay::FRONT.to_owned(), code]);
    see_connected([&host, &guest]);
    host.play("11-15");
    guest.see("11-15");
    guest.play("22-18");
    host.see("22-18");
    host.play("8-11");
    guest.click("Obligar a comer");
    host.see("Turno de Ana");
    host.play("15x22");
    guest.see("Turno de Luis");

    // The move is all but made first, so that it goes into the dead cable before that is noticed.
    guest.carry("25", "18");
    network.guest.ip("link set dev cable down").unwrap();
    guest.xdotool(&["mouseup", "1"]);
    guest.see("25x18");
    host.see("Buscando a Luis");
    guest.see("Buscando a Ana");
    host.see_no("25x18");
    network.guest.ip("link set dev cable up").unwrap();
    host.see("25x18");

    see_connected([&host, &guest]);
    host.keys("ctrl+d");
    guest.click("Aceptar");
    host.see_dialog("Tablas");
    guest.see_dialog("Tablas");
}

pub fn a_host_on_loopback_is_not_announced(network: &Network) {
    let (mut host, mut guest) = (network.host.desktop(), network.guest.desktop());
    host.invite_at("127.0.0.1:0");
    guest.with_another_computer("Luis", "Unirse");
    guest.click("Continuar");
    guest.see("No aparece ninguna");
    assert_eq!(network.host.listeners(), 1);

    let [address, _] = host.invite_at("10.9.0.1:0");
    guest.see(&format!("Ana, {address}"));
}

pub fn a_round_robins_game_played_on_two_computers_enters_its_table(network: &Network) {
    let (mut host, mut guest) = (network.host.desktop(), network.guest.desktop());
    host.launch(&["--player", "Ana"], "Recreo");
    host.click("Torneo");
    host.raise("Torneo de Damas");
    host.click("Nuevo torneo");
    host.xdotool(&["type", "Copa"]);
    host.click_starting("Otros");
    host.enter("Beto, Eva");
    host.click("Jugar con otra computadora: Beto – Eva");
    host.see_dialog("¿Quién juega aquí?");
    host.raise(DAMAS);
    host.click("Eva");
    guest.join(&["10.9.0.1".to_owned(), host.code()]);
    guest.see("Juegas contra Eva con las negras");
    guest.play("11-15");
    host.see("11-15");
    host.keys("ctrl+r");
    host.click("Rendirse");
    guest.see_dialog("¡Gana Luis!");
    host.see_dialog("¡Gana Beto!");
    host.click("Volver al torneo");
    host.see("Partidas jugadas: 1 de 3");
}
