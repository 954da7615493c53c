//! Two windows on two desktops, which play each other on loopback.

use crate::desktop::Desktop;
use crate::scenes::SHORT_GAME;

#[test]
fn two_windows_play_a_whole_game_and_each_is_killed_and_restarted_on_the_way() {
    let mut pair = Desktop::linked_pair(960, 720);
    let squares = pair.each_ref().map(Desktop::squares);
    for (ply, written) in SHORT_GAME.split_whitespace().enumerate() {
        pair[ply % 2].play_at(&squares[ply % 2], written);
        pair[1 - ply % 2].see(written);
        let (victim, other) = match ply {
            6 => (0, "Buscando a Ana"),
            13 => (1, "Buscando a Luis"),
            _ => continue,
        };
        pair[victim].kill();
        pair[1 - victim].see(other);
        pair[victim].launch(&["damas"], "Damas Inglesas");
        pair[victim].keys("Escape");
        pair[victim].click("Continuar");
        pair.iter().for_each(|desktop| desktop.see("En línea con"));
    }
    let [host, guest] = &pair;
    host.see_dialog("¡Gana Ana!");
    guest.click("Jugar de nuevo");
    host.see("Luis quiere jugar de nuevo");
    host.click("Jugar de nuevo");
    guest.see("Juegas contra Ana con las negras");
    guest.click("Decir algo");
    guest.see("¡Suerte!");
    guest.keys("Down Return");
    host.see("Luis: «¡Suerte!»");
    for desktop in &pair {
        desktop.until("the game in the history", |_| {
            desktop.has_row("SELECT 1 FROM game_texts WHERE instr(pdn, ?)", "30x21")
        });
    }
}

#[test]
fn the_command_line_says_what_is_wrong_with_an_address_or_a_code() {
    let desktop = Desktop::new(640, 480);
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    for (options, status, words) in [
        (vec!["--host", "aquí"], 2, "«aquí» no es una dirección"),
        (vec!["--host", &address], 1, "Otro programa está usando ese puerto"),
        (vec!["--join", "1.2.3", "123456"], 2, "Esa dirección no se entiende"),
        (vec!["--join", &address, "12"], 2, "seis cifras"),
    ] {
        let mut program = desktop.command(&crate::desktop::program_path());
        let output = program.arg("damas").args(&options).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains(words), "{options:?}: {message}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(status), 0));
    }
}
