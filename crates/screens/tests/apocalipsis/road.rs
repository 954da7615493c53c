//! The story: its main road and side streets, its stars, its panels and its ending.

use std::collections::BTreeSet;

use apocalipsis::campaign::{District, Place};
use apocalipsis::{Direction, Game, Solution, solve};
use screens::apocalipsis::*;
use screens::shell::Sound;

use crate::player::*;

fn in_the_story(place: Place) -> Player {
    let mut player = Player::installed();
    player.visit(place);
    player
}

/// Escapes so many cities of the main road, going on to the next each time.
fn go_on(player: &mut Player, cities: usize) {
    for _ in 0..cities {
        player.escape();
        player.choose("Siguiente ciudad");
        player.skip_panels();
    }
}

fn open_on_the_main_road(player: &Player) -> Vec<Place> {
    Place::main_road().filter(|&place| player.stored().is_open(place)).collect()
}

#[test]
fn the_main_road_leads_through_seven_chapters_to_the_front_page() {
    let mut player = Player::installed();
    player.choose("La historia");
    let mut chapters = Vec::new();
    let mut words = BTreeSet::new();
    for place in Place::main_road() {
        if let Page::Strip(strip) = player.game.page() {
            chapters.push((strip.district, place));
            words.extend(strip.captions.iter().map(say));
            player.choose("Continuar");
        }
        let page = player.city();
        assert_eq!((page.scene.district, page.par), (place.district(), place.par()));
        words.extend([say(&page.name), say(&page.story)]);
        player.escape();
        player.choose(if place == Place::LAST { "La portada" } else { "Siguiente ciudad" });
    }
    assert_eq!(chapters, District::ALL.map(|own| (own, own.main_road().next().unwrap())));
    assert_eq!(words.len(), 2 * 7 + 2 * 42);
    let tune = |effect: &Effect| match effect {
        Effect::Sound(Sound::Tune(district)) => Some(*district),
        _ => None,
    };
    assert_eq!(player.effects.iter().filter_map(tune).collect::<Vec<_>>(), District::ALL);

    let Page::FrontPage(paper) = player.game.page() else { panic!("no front page") };
    let captions: BTreeSet<_> = paper.photographs.iter().map(|own| say(&own.caption)).collect();
    assert_eq!((paper.photographs.len(), captions.len()), (18, 18));
    assert!(say(&paper.figures).ends_with("Estrellas: 126 de 216"));
    player.restart(None);
    player.choose("Juego/Juego/La historia/La portada");
    assert_eq!(player.game.page(), Page::FrontPage(paper));
}

#[test]
fn one_hard_city_never_bars_the_way_and_its_photograph_is_not_printed() {
    let mut player = in_the_story(Place::Main(1));
    assert_eq!(open_on_the_main_road(&player), [1, 2].map(Place::Main));
    go_on(&mut player, 8);
    player.choose("Mapa/Marcha atrás");
    assert!(matches!(player.game.page(), Page::Map(_)));
    player.choose("Primer plano");
    go_on(&mut player, 32);
    player.escape();
    player.choose("La portada");
    let Page::FrontPage(paper) = player.game.page() else { panic!("no front page") };
    let cities: Vec<_> = paper.photographs.iter().map(|own| own.city).collect();
    assert!(cities.ends_with(&[11, 10, 8, 7]), "{cities:?}");
    assert_eq!(player.stored().road_ahead(), [Place::Main(9)]);
}

#[test]
fn the_thirty_side_streets_keep_their_order_and_open_no_main_city() {
    let mut player = in_the_story(Place::Side(1));
    let mut stories = BTreeSet::new();
    for number in 1..=30 {
        assert_eq!(player.city().scene.game, Game::new(&side_street(number).parse().unwrap()));
        stories.insert(say(&player.city().story));
        player.escape();
        player.choose(if number < 30 { "Siguiente ciudad" } else { "Mapa" });
    }
    player.restart(None);
    assert_eq!((stories.len(), player.stored().campaign_stars()), (30, 90));
    assert_eq!(open_on_the_main_road(&player), [1, 2].map(Place::Main));
}

#[test]
fn the_panels_can_be_skipped_are_not_shown_twice_and_stay_on_the_map() {
    let mut player = Player::installed();
    player.choose("La historia");
    let Page::Strip(strip) = player.game.page() else { panic!("no panels") };
    assert!(say(&strip.captions[0]).contains("hechicero"));
    player.send(Event::Act(Action::Back));
    player.choose("La redacción/Mapa/Ver la historieta/Volver");
    assert_eq!(player.map().suggested, Some(Place::Main(1)));
}

#[test]
fn undo_also_follows_a_loss_and_costs_the_third_star_of_that_attempt_alone() {
    let mut player = in_the_story(Place::Main(2));
    while player.city().ending.is_none() {
        player.walk("URL");
    }
    let lost = player.city();
    assert_eq!((say(&lost.ways_on[0].0).as_str(), lost.stars), ("Deshacer", None));
    player.choose("Deshacer");
    assert_eq!(player.city().scene.game.steps(), lost.scene.game.steps() - 1);

    player.choose("Repetir ciudad");
    let Solution::Escape(route) = solve(&player.city().scene.game) else { panic!("no escape") };
    route[..2].iter().for_each(|&way| player.send(Event::Step(way)));
    player.choose("Deshacer");
    // Closing the program does not clear the undo.
    player.restart(None);
    player.choose("Juego/Juego/Continuar");
    player.escape();
    assert_eq!((player.city().stars, player.stored().stars(Place::Main(2))), (Some(2), 2));
    assert!(say(&player.city().story).contains("sin deshacer"));
    player.choose("Repetir ciudad");
    player.escape();
    assert_eq!((player.city().stars, player.stored().stars(Place::Main(2))), (Some(3), 3));
}

#[test]
fn a_hint_warns_first_and_then_costs_the_third_star() {
    for (requests, stars) in [(1, 3), (2, 2)] {
        let mut player = in_the_story(Place::Main(1));
        player.choose("Pista");
        player.hears("ya no podrás ganar la tercera estrella");
        if requests == 2 {
            player.choose("Pista");
        }
        assert_eq!(player.city().scene.hint.is_some(), requests == 2);
        player.choose("Repetir ciudad");
        player.escape();
        assert_eq!(
            (player.city().stars, player.stored().stars(Place::Main(1))),
            (Some(stars), stars)
        );
    }
}

#[test]
fn a_hint_at_a_dead_end_goes_back_to_the_last_step_that_could_escape() {
    let mut player = in_the_story(Place::Main(1));
    for number in 1..=6_usize {
        // Tom wanders until he is lost, by a rule that keeps him from the way out.
        let mut games = vec![player.city().scene.game];
        let ways = [Direction::Down, Direction::Left, Direction::Right, Direction::Up];
        while player.city().ending.is_none() {
            let can_take = |way: &&Direction| games[games.len() - 1].clone().step(**way).is_ok();
            player.send(Event::Step(*ways.iter().find(can_take).unwrap()));
            games.push(player.city().scene.game);
        }
        assert_eq!(player.city().stars, None, "city {number} was escaped");
        player.choose("Pista/Pista");
        player.hears("retrocedió");
        let last = games.iter().rfind(|game| matches!(solve(game), Solution::Escape(_)));
        assert_eq!(Some(&player.city().scene.game), last, "city {number}");
        assert!(player.city().scene.hint.is_some());
        go_on(&mut player, 1);
    }
}

#[test]
fn a_returning_player_is_in_the_storys_next_city_with_one_press() {
    let mut player = in_the_story(Place::Main(1));
    go_on(&mut player, 2);
    player.game = Apocalipsis::new(player.home.reopen(), Opening { seed: 5, city: None });
    assert!(
        matches!(player.game.page(), Page::Title(Some(offer)) if say(&offer).contains("El escudo"))
    );
    player.send(Event::Act(Action::Resume));
    assert_eq!(say(&player.city().name), "El escudo");
}
