//! A city whose way out the solver has shown never counts as escaped unaided.

use apocalipsis::campaign::Place;
use apocalipsis::{Tier, deal};
use screens::apocalipsis::*;

use crate::player::*;

fn daily_city(player: &Player) -> apocalipsis::City {
    deal(Tier::Normal, player.today.into()).0
}

/// Restarts, escapes the city of the day by a shortest route, and gives the stars and the best.
fn escape_the_daily(player: &mut Player) -> (Option<u32>, Option<u32>) {
    player.restart(None);
    player.choose("Juego/Juego/Ciudad del día");
    player.escape();
    (player.city().stars, player.city().best)
}

#[test]
fn help_in_the_city_of_the_day_leaves_one_star_however_the_city_was_reached() {
    let ways_in: [fn(&mut Player); 4] = [
        |player| player.choose("Ciudad del día/Practicar"),
        |player| {
            player.choose("Pegar ciudad");
            player.submit(&[&daily_city(player).to_string().to_lowercase()]);
            player.choose("Practicar");
        },
        |player| {
            player.restart(Some(daily_city(player)));
            player.choose("Practicar");
        },
        |player| {
            let opening = Opening { seed: player.today.into(), city: None };
            player.game = Apocalipsis::new(&player.home.club, opening);
            player.send(Event::Act(Action::MainMenu));
            player.choose("Juego/Juego");
            player.send(Event::Act(Action::SetTier(Tier::Normal)));
            player.choose("Práctica");
        },
    ];
    for way_in in ways_in {
        for help in ["Pista", "Mejor ruta"] {
            let mut player = Player::installed();
            way_in(&mut player);
            player.hears("solo podrás ganar una estrella");
            player.choose(help);
            assert_eq!(escape_the_daily(&mut player), (Some(1), None));
            assert!(say(&player.city().story).contains("Ya tuviste ayuda"));
            player.today += 1;
            assert_eq!(escape_the_daily(&mut player).0, Some(3));
        }
    }
}

#[test]
fn help_in_another_window_counts() {
    let mut player = Player::installed();
    player.choose("Ciudad del día");
    let opening = Opening { seed: 0, city: Some(daily_city(&player)) };
    let other = Apocalipsis::new(&player.home.club, opening);
    let first = std::mem::replace(&mut player.game, other);
    player.send(Event::Opened);
    player.choose("Practicar/Mejor ruta");
    player.game = first;
    player.send(Event::Returned);
    player.escape();
    assert_eq!((player.city().stars, player.city().best), (Some(1), None));
}

#[test]
fn practice_with_no_hint_costs_nothing_and_help_takes_no_stars_away() {
    let mut player = Player::installed();
    player.choose("Ciudad del día/Practicar");
    player.send(Event::Step(deal(Tier::Normal, player.today.into()).1[0]));
    player.choose("Deshacer/Jugar por estrellas");
    player.escape();
    let unaided = player.city();
    assert_eq!((unaided.stars, unaided.best), (Some(3), unaided.par));
    player.choose("Practicar/Mejor ruta/Jugar por estrellas");
    player.hears("Ya tuviste ayuda");
    player.escape();
    assert_eq!(player.city().best, unaided.best);
}

#[test]
fn help_in_a_pasted_copy_of_a_storys_city_costs_its_third_star() {
    let mut player = Player::in_city(side_street(1));
    player.choose("Practicar/Pista/Menú");
    player.visit(Place::Side(1));
    player.hears("Ya viste una pista");
    player.escape();
    player.choose("Mapa");
    assert_eq!(player.side_stars()[0], 2);
}

#[test]
fn help_in_many_other_cities_does_not_clear_a_side_street() {
    let mut player = Player::installed();
    let file = player.home.data_file("apocalipsis-progress.toml");
    let mut helped = vec![side_street(1).to_owned()];
    helped.extend((100..399).map(|seed| deal(Tier::Easy, seed).0.to_string()));
    store::write(&file, format!("version = 2\nhelped = {helped:?}").as_bytes()).unwrap();
    player.restart(None);
    player.choose("Juego/Juego/Práctica/Mejor ruta");
    let stored = player.stored();
    let is_kept = |index: usize| stored.was_helped_in(&helped[index].parse().unwrap());
    assert_eq!([0, 1, 2].map(is_kept), [true, false, true]);
}

#[test]
fn the_second_version_of_the_progress_opens_whole() {
    let mut player = Player::installed();
    let sample = include_bytes!("samples/progress-version-2.toml");
    store::write(&player.home.data_file("apocalipsis-progress.toml"), sample).unwrap();
    player.restart(None);
    player.choose("Juego/Juego/La historia");
    assert_eq!(player.side_stars()[..3], [3, 1, 0]);
    player.choose("Caricuao");
    player.hears("Ya viste una pista");
    assert_eq!(player.city().scene.game.steps(), 2);
    assert!(!player.effects.iter().any(|effect| matches!(effect, Effect::Warn(_))));
}
