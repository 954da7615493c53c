//! The ways to play, and play in a city.

use apocalipsis::campaign::Place;
use apocalipsis::{Cell, Direction, Game, Tier, deal};
use screens::apocalipsis::*;

use crate::player::*;

#[test]
fn the_story_is_preselected_and_a_random_city_is_dealt_from_the_seed_in_the_chosen_tier() {
    let mut player = Player::installed();
    assert_eq!(say(&player.menu().front().label), "La historia");
    assert_eq!(say(&player.menu().items[1].label), "Ciudad al azar");
    player.send(Event::Act(Action::SetTier(Tier::Normal)));
    player.choose("Ciudad al azar");
    assert_eq!(player.city().scene.game, Game::new(&deal(Tier::Normal, 5).0));
    player.escape();
    assert_eq!(player.city().stars, Some(3));
    player.choose("Otra ciudad");
    assert_eq!(player.city().scene.game, Game::new(&deal(Tier::Normal, 6).0));
}

#[test]
fn stars_fall_as_steps_pass_the_par() {
    for (detour, stars) in [("", 3), ("R", 2), ("RRRR", 2), ("RRRRR", 1)] {
        let mut player = Player::in_city("T.........");
        player.walk(&format!("{detour}UUUUUUUUU"));
        assert_eq!(player.city().stars, Some(stars));
    }
}

#[test]
fn a_refused_step_or_click_says_why() {
    let mut player = Player::in_city("T.#.......");
    player.send(Event::Press(Cell::new(5, 5).unwrap()));
    player.hears("casilla vecina");
    player.send(Event::Press(Cell::new(9, 1).unwrap()));
    for (key, why) in [("R", "barricada"), ("L", "rastro"), ("D", "termina la ciudad")] {
        player.walk(key);
        player.hears(why);
    }
    assert_eq!(player.city().scene.game.steps(), 1);
}

#[test]
fn each_ending_shows_its_cause_and_offers_the_three_ways_on() {
    for (rows, keys, ending, culprits) in [
        ("Z........./T.........", "U", "¡Te mordieron!", "8,0"),
        (">........./.....T....", "U", "¡Te detectaron!", "8,0"),
        ("#........./.T........", "L", "¡Sin salida!", "8,0 9,1"),
    ] {
        let mut player = Player::in_city(rows);
        player.walk(keys);
        let page = player.city();
        let cells: Vec<_> = page.scene.culprits.iter().map(ToString::to_string).collect();
        assert_eq!(
            (say(&page.ending.unwrap()).as_str(), cells.join(" ").as_str()),
            (ending, culprits)
        );
        assert_eq!(
            page.ways_on.iter().map(|(label, _)| say(label)).collect::<Vec<_>>(),
            ["Repetir ciudad", "Otra ciudad", "Menú"]
        );
        player.choose("Repetir ciudad");
        assert_eq!(player.city().scene.game.steps(), 0);
    }
}

#[test]
fn both_beams_and_a_sleepers_earshot_are_marked() {
    let scene = Player::in_city("Z........./........../.....^..#./T.........").city().scene;
    let detector = Cell::new(8, 5).unwrap();
    assert_eq!(
        (scene.beams, scene.next_beams),
        (vec![(detector, Direction::Up, 8)], vec![(detector, Direction::Right, 2)])
    );
    assert_eq!(scene.earshot.len(), 16);
}

#[test]
fn a_random_city_has_no_way_back() {
    let mut player = Player::installed();
    player.choose("Ciudad al azar");
    player.send(Event::Step(deal(Tier::Easy, 5).1[0]));
    let page = player.city();
    for action in [Action::Undo, Action::Hint, Action::Practise(true)] {
        player.send(Event::Act(action));
        assert_eq!(player.city(), page);
    }
    player.escape();
    player.choose("Practicar");
    assert_eq!(player.city().scene.game.steps(), 0);
}

#[test]
fn each_menu_keeps_its_place_while_the_player_is_elsewhere() {
    let mut player = Player::new();
    player.install();
    for (way_in, places, label) in [
        (None, 2, "Instalación"),
        (Some("Juego"), 2, "Créditos"),
        (Some("Juego"), -2, "Pegar ciudad"),
    ] {
        way_in.inspect(|way_in| player.choose(way_in));
        player.send(Event::Turn(places));
        player.choose(label);
        player.send(Event::Act(Action::Back));
        assert_eq!(say(&player.menu().front().label), label);
    }
}

#[test]
fn a_city_left_half_played_resumes_even_after_another() {
    let mut player = Player::installed();
    player.visit(Place::Side(1));
    player.walk("UL");
    let left = player.city();
    player.restart(city("T.........").parse().ok());
    player.walk("U");
    player.choose("Menú");
    player.visit(Place::Side(1));
    assert_eq!(player.city(), left);
}

#[test]
fn the_city_of_the_day_changes_with_the_date_alone() {
    let daily = |today| {
        let mut player = Player { today, ..Player::installed() };
        player.choose("Ciudad del día");
        player.city().scene.game
    };
    assert!(daily(20_260_101) == daily(20_260_101) && daily(20_260_101) != daily(20_260_102));
}

#[test]
fn a_city_is_copied_and_a_malformed_one_is_refused() {
    let mut player = Player::in_city("..Z......T");
    player.choose("Copiar ciudad");
    assert!(
        matches!(player.effects.last(), Some(Effect::Copy(text)) if *text == city("..Z......T"))
    );
    player.choose("Menú/Pegar ciudad");
    player.submit(&[&city("..Q......T")]);
    player.hears("La fila 10 desde arriba tiene «Q»");
}

#[test]
fn practice_has_undo_hints_and_the_best_route_but_no_stars() {
    let mut player = Player::in_city("##......../..T#......");
    player.send(Event::Act(Action::Hint));
    assert_eq!(player.city().scene.hint, None);
    player.choose("Practicar/Pista");
    player.hears("Ve hacia arriba. Pasos hasta la salida: 9.");
    player.walk("L");
    player.choose("Pista");
    player.hears("retrocedió un paso. Ve hacia arriba.");
    player.walk("LL");
    player.choose("Deshacer");
    assert_eq!((player.city().ending, player.city().scene.game.steps()), (None, 1));
    player.choose("Mejor ruta");
    while player.city().watching {
        player.send(Event::Beat);
    }
    let page = player.city();
    assert_eq!(
        (say(&page.ending.unwrap()).as_str(), page.scene.game.steps(), page.stars),
        ("¡Escapaste!", 9, None)
    );
    player.choose("Jugar por estrellas");
    player.escape();
    assert_eq!(player.city().stars, Some(1));
}

#[test]
fn a_hint_admits_when_the_solver_cannot_tell() {
    let mut player =
        Player::in_city(&format!("#Z########/#.########/{}....T.....", "........../".repeat(7)));
    player.choose("Practicar/Pista");
    player.hears("demasiados caminos");
    assert_eq!(player.city().par, None);
}

#[test]
fn a_late_hint_or_city_is_dropped() {
    let mut player = Player::in_city("....T.....");
    player.held_jobs = Some(Vec::new());
    player.choose("Practicar/Pista");
    player.walk("R");
    let hint = player.held_jobs.as_mut().unwrap().remove(0);
    player.send(hint.run().into());
    assert_eq!(player.city().scene.hint, None);
    player.choose("Menú/Ciudad al azar/La historia");
    let dealt = player.held_jobs.as_mut().unwrap().remove(0);
    player.send(dealt.run().into());
    assert!(matches!(player.game.page(), Page::Map(_)));
}

#[test]
fn the_game_menu_leads_to_the_cities_the_instructions_the_credits_and_out() {
    let mut player = Player::installed();
    player.send(Event::Act(Action::Back));
    let labels: Vec<_> = player.menu().items.iter().map(|item| say(&item.label)).collect();
    assert_eq!(labels, ["Juego", "Instrucciones", "Créditos", "Salir"]);
    for (label, page) in [("Instrucciones", Page::Instructions), ("Créditos", Page::Credits)] {
        player.choose(label);
        assert_eq!(player.game.page(), page);
        player.send(Event::Act(Action::Back));
    }
    player.choose("Salir");
    assert_eq!(say(&player.menu().title), "Menú principal");
    player.choose("Salir");
    assert!(matches!(player.effects.last(), Some(Effect::Close)));
}

#[test]
fn the_first_cities_bring_in_the_obstacles_one_at_a_time() {
    let obstacles = [1, 2, 3, 4].map(|number| {
        let game = Game::new(&Place::Main(number).city().unwrap());
        (game.barricades().count() > 0, game.zombies().count(), game.detectors().count() > 0)
    });
    assert_eq!(obstacles, [(true, 0, false), (true, 1, false), (true, 1, false), (true, 0, true)]);
}

#[test]
fn the_title_offers_the_city_left_half_played() {
    let mut player = Player::in_city("T.........");
    player.walk("UR");
    let opening = Opening { seed: 5, city: None };
    player.game = Apocalipsis::new(&player.home.club, opening);
    assert!(
        matches!(player.game.page(), Page::Title(Some(offer)) if say(&offer).ends_with("paso 2."))
    );
    player.send(Event::Act(Action::Resume));
    assert_eq!(player.city().scene.game.steps(), 2);
}

#[test]
fn each_turn_is_heard_and_told_in_words() {
    use screens::shell::Sound::*;
    let mut player = Player::in_city("..Z......./........../.#......../...T......");
    let told =
        |player: &Player| player.city().narration.iter().map(say).collect::<Vec<_>>().join(" ");
    player.walk("DU");
    assert_eq!(
        told(&player),
        "La ciudad. Tom está en la fila 9, columna 4. Despertó un zombi. Arriba: libre. \
         Derecha: libre. Abajo: rastro. Izquierda: libre. Zombi despierto en la fila 7, columna 3."
    );
    player.walk("UU");
    assert!(told(&player).contains("¡Te mordieron!"));
    let sound =
        |effect: &Effect| if let Effect::Sound(sound) = effect { Some(*sound) } else { None };
    let heard: Vec<_> = player.effects.iter().filter_map(sound).collect();
    assert_eq!(heard, [Bump, Step, Groan, Step, Step, Crash]);
}

#[test]
fn a_card_behind_comes_to_the_front_by_the_shorter_way() {
    let mut player = Player::installed();
    player.send(Event::Act(Action::Back));
    player.send(Event::Turn(-1));
    let menu = player.menu();
    assert_eq!([0, 1, 2, 3].map(|place| menu.turn_to(place)), [1, -2, -1, 0]);
}

#[test]
fn the_next_city_comes_after_a_copy_but_not_after_a_retry() {
    for (meanwhile, comes) in [("Copiar ciudad", true), ("Repetir ciudad", false)] {
        let mut player = Player::in_city("....T.....");
        player.escape();
        let visit = player.game.visit();
        player.held_jobs = Some(Vec::new());
        player.choose("Otra ciudad");
        player.choose(meanwhile);
        let dealt = player.held_jobs.take().unwrap().remove(0);
        player.send(dealt.run().into());
        assert_eq!(player.game.visit() != visit, comes, "{meanwhile}");
    }
}
