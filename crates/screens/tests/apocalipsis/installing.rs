//! The main menu and the installer.

use apocalipsis::campaign::Place;
use players::apocalipsis::installation;
use screens::apocalipsis::*;

use crate::player::*;

fn facts(player: &mut Player) -> Vec<String> {
    player.choose("Instalación");
    let Page::Message { facts, .. } = player.game.page() else { panic!("not installed") };
    facts.iter().map(|(_, value)| say(value)).collect()
}

#[test]
fn the_carousel_wraps_round_and_the_game_is_locked_until_installed() {
    let mut player = Player::new();
    let fronts = [-1, -1, -1, 1].map(|places| {
        player.send(Event::Turn(places));
        say(&player.menu().front().label)
    });
    assert_eq!(fronts, ["Salir", "Juego", "Instalación", "Juego"]);
    assert!(player.menu().front().locked);
    player.choose("Juego");
    player.hears("primero instala");
    player.install();
    player.restart(None);
    assert!(!player.menu().front().locked && say(&player.menu().front().label) == "Juego");
    assert_eq!(facts(&mut player), ["José Ñáñez", "Perú", "jose@example.com"]);
}

#[test]
fn a_wrong_serial_asks_nothing_more_stores_nothing_and_closes() {
    for (serial, right) in
        [("ITJO", true), ("iTjO", true), ("4856", true), ("ITJ0", false), ("48560", false)]
    {
        let mut player = Player::new();
        player.choose("Instalación");
        player.submit(&[""]);
        player.hears("no puede quedar en blanco");
        player.submit(&[serial]);
        assert_eq!(
            matches!(player.game.page(), Page::Form(Form { fields, .. }) if fields.len() == 3),
            right
        );
        player.send(Event::Act(Action::Back));
        assert_eq!(matches!(player.effects[..], [Effect::Close]), !right);
        assert!(
            player.home.players().is_empty() && player.home.read(installation::owner).is_none()
        );
    }
}

#[test]
fn each_field_keeps_its_own_characters_and_names_the_first_it_refuses() {
    for (field, typed, kept, why) in [
        (Field::Serial, "IT-J O", "ITJO", "«-»"),
        (Field::Serial, " 48", "48", "un espacio"),
        (Field::Name, "Jose\u{301} Ñ Ярослав 李 नमस्ते", "Jose\u{301} Ñ Ярослав 李 नमस्ते", ""),
        (Field::Name, "R2-D2😀Ⅳ", "RD", "«2»"),
        (Field::Country, "Perú\n", "Perú", "invisible"),
        (Field::Email, "a b,@c.d", "ab@c.d", "un espacio"),
    ] {
        let (filtered, objection) = field.filter(typed);
        let objection = objection.as_ref().map(say).unwrap_or_default();
        assert!(
            filtered == kept && objection.contains(why) && objection.is_empty() == why.is_empty(),
            "{typed}: {objection}"
        );
    }
}

#[test]
fn the_details_are_refused_with_their_reasons() {
    let mut player = Player::new();
    player.choose("Instalación");
    player.submit(&["ITJO"]);
    for (values, why) in [
        (["  ", "Chile", "a@b.c"], "«Nombre completo» no puede quedar en blanco"),
        (["A1", "Chile", "a@b.c"], "no «1»"),
        (["A", "Panamá", "a@b.c"], "Guayana Francesa, Guyana, Paraguay"),
        (["A", "Chile", ""], "«Correo» no puede"),
        (["A", "Chile", "a.b"], "una sola «@»"),
        (["A", "Chile", "a@b@c.d"], "una sola «@»"),
        (["A", "Chile", "@b.c"], "Antes de la «@»"),
        (["A", "Chile", "a.b@c"], "Después de la «@»"),
        (["A", "Chile", "a@.c"], "Después de la «@»"),
        (["A", "Chile", "a@b."], "Después de la «@»"),
    ] {
        player.submit(&values);
        player.hears(why);
    }
    player.submit(&["A", "  FRENCH   guiana ", "a.b+c@d.co.uk"]);
    assert_eq!(facts(&mut player)[1], "Guayana Francesa");
}

#[test]
fn countries_are_suggested_from_either_language() {
    let suggested = |typed| Field::Country.suggestions(typed).iter().map(say).collect::<Vec<_>>();
    assert_eq!(suggested("P"), ["Paraguay", "Perú"]);
    assert_eq!([suggested("braz"), suggested(" fren")], [["Brasil"], ["Guayana Francesa"]]);
    assert!(suggested("").is_empty() && suggested("x").is_empty());
}

#[test]
fn uninstalling_erases_the_details_and_asks_apart_about_the_progress() {
    for (answer, kept) in [("Conservarlo", true), ("Borrarlo", false)] {
        let mut player = Player::in_city("....T.....");
        player.walk("U");
        player.restart(None);
        player.choose("Instalación/Desinstalar/Desinstalar");
        player.home.club.flush();
        let database = std::fs::read(players::file_in(player.home.club.store())).unwrap();
        assert!(!String::from_utf8_lossy(&database).contains("example.com"));
        player.choose(answer);
        player.restart(None);
        player.install();
        player.choose("Juego/Juego");
        assert_eq!(player.menu().items.iter().any(|item| item.action == Action::Resume), kept);
    }
}

#[test]
fn a_city_from_the_command_line_waits_for_the_installation() {
    let mut player = Player::new();
    player.restart(city("T.........").parse().ok());
    player.install();
    assert_eq!(player.city().par, Some(9));
}

#[test]
fn the_first_version_of_each_file_opens_whole() {
    let mut player = Player::new();
    store::write(
        &player.home.data_file("apocalipsis-installation.toml"),
        include_bytes!("samples/installation-version-1.toml"),
    )
    .unwrap();
    store::write(
        &player.home.data_file("apocalipsis-progress.toml"),
        include_bytes!("samples/progress-version-1.toml"),
    )
    .unwrap();
    player.restart(None);
    assert_eq!(facts(&mut player), ["José Ñáñez", "Perú", "jose@example.com"]);
    player.choose("Volver/Juego/Juego");
    assert_eq!(player.menu().tier, Some(apocalipsis::Tier::Hard));
    assert!(say(&player.menu().items[0].description).contains("Estrellas: 3 de 216"));
    player.choose("Continuar");
    assert_eq!(
        (player.city().scene.game.steps(), say(&player.city().name).as_str()),
        (2, "Caricuao")
    );
    player.choose("Mapa");
    player.send(Event::Act(Action::Back));
    player.choose("Ciudad del día");
    assert_eq!(player.city().best, Some(21));
}

#[test]
fn each_of_the_thirteen_countries_is_accepted_in_either_language() {
    let spanish = "Argentina,Bolivia,Brasil,Chile,Colombia,Ecuador,Guayana Francesa,Guyana,Paraguay,Perú,Surinam,Uruguay,Venezuela";
    let english = "Argentina,Bolivia,Brazil,Chile,Colombia,Ecuador,French Guiana,Guyana,Paraguay,Peru,Suriname,Uruguay,Venezuela";
    for (country, in_english) in spanish.split(',').zip(english.split(',')) {
        for typed in [country, in_english] {
            let mut player = Player::new();
            player.choose("Instalación");
            player.submit(&["ITJO"]);
            assert!(
                matches!(player.game.page(), Page::Form(Form { body, .. }) if say(&body).contains("se quedan en esta computadora"))
            );
            player.submit(&["Ana", typed, "a@b.c"]);
            assert_eq!(facts(&mut player)[1], country);
        }
    }
}

#[test]
fn uninstalling_also_erases_the_details_that_an_earlier_release_stored() {
    let mut player = Player::new();
    let file = player.home.data_file("apocalipsis-installation.toml");
    store::write(&file, include_bytes!("samples/installation-version-1.toml")).unwrap();
    player.restart(None);
    player.choose("Instalación/Desinstalar/Desinstalar");
    player.home.club.flush();
    assert!(!file.exists());
}

#[test]
fn the_game_is_installed_once_and_each_player_has_their_own_progress() {
    let mut player = Player::installed();
    assert_eq!(player.home.players(), ["José Ñáñez"]);
    player.visit(Place::Main(1));
    player.escape();
    for (playing, stars) in [("Eva", 0), ("josé ñáñez", 3)] {
        player.home.choose(playing);
        player.restart(None);
        player.choose("Juego/Juego");
        player.open_the_map();
        let road = player.map().main_road;
        assert_eq!((road[0].stars, road[2].open), (stars, stars > 0));
    }

    player.home.choose("Eva");
    player.restart(city("T.........").parse().ok());
    player.walk("U");
    player.restart(None);
    player.choose("Instalación/Desinstalar/Desinstalar/Borrarlo");
    assert!(player.stored().is_empty());
    player.home.choose("José Ñáñez");
    assert_eq!(player.stored().campaign_stars(), 3);
}

#[test]
fn the_sample_details_end_a_complaint_about_those_that_they_replace() {
    let mut player = Player::new();
    player.choose("Instalación");
    player.submit(&["ITJO"]);
    player.submit(&["Ana Pérez", "México", "ana@example.com"]);
    player.hears("no está en Sudamérica");
    player.send(Event::SampleFilled);
    assert!(player.game.notice().is_none());
}

#[test]
fn the_sample_details_install_the_game_and_name_no_player() {
    let mut player = Player::new();
    player.choose("Instalación");
    player.submit(&["ITJO"]);
    let Page::Form(form) = player.game.page() else { panic!("no form") };
    let sample: Vec<_> = form.sample.iter().map(say).collect();
    player.send(Event::Submit(sample.clone()));
    assert_eq!(facts(&mut player), sample);
    assert!(!player.home.players().contains(&sample[0]));
}
