//! The classic game, its menus and its records.

use std::time::Duration;

use players::snake::records::Entry;
use screens::shell::{General, Now, Screen, Sound, Wake};
use screens::snake::*;
use snake::Direction::{self, Down, Left, Right, Up};
use snake::options::Options;
use snake::{Autopilot, Game, scoring};

use crate::home::{Home, name};
use crate::player::*;

#[test]
fn the_window_opens_on_a_waiting_snake_and_the_first_arrow_starts_it_at_once() {
    let mut player = Player::at(Home::new());
    player.wait(Duration::from_secs(60));
    assert_eq!((player.screen.phase(), player.screen.next_tick()), (&Phase::Ready, None));
    assert_eq!(*player.game(), Game::new(Options::default().setup(1)).unwrap());
    player.send(Event::Turn(Up, Keys::Arrows));
    assert_eq!(player.game().snakes()[0].body[0], (5, 7));
}

#[test]
fn a_swipe_turns_that_way_and_a_click_turns_towards_it() {
    let mut player = Player::at(Home::new());
    player.choose(Tab::Options, |choices| choices.options = options(OPEN_FIELD));
    player.send(Event::Play);
    let events = [Event::Aim((20, 2)), Event::Aim((-1, 0)), Event::Swipe(Down), Event::Aim((4, 0))];
    let heads = events.map(|event| {
        let steps = player.game().steps();
        player.send(event);
        while player.game().steps() == steps {
            player.wait(FRAME);
        }
        player.game().snakes()[0].body[0]
    });
    assert_eq!(heads, [(5, 7), (4, 7), (4, 8), (4, 9)]);
}

#[test]
fn a_crash_offers_restart_and_quit_which_closes_and_names_whose_record_it_is() {
    let mut player = Player::playing(OPEN_FIELD);
    player.eat(3);
    assert!(player.verdict().ends_with("¡Nuevo récord de Ana! ¿Quieres reiniciar o salir?"));
    let record = records(&player.screen)[0].score;
    player.choose(Tab::Options, |choices| choices.names[0] = "Beto".into());
    player.begin(Event::Play);
    player.eat(1);
    assert!(player.verdict().contains(&format!("puesto 2. El récord es de Ana: {record}.")));
    let card = player.card();
    assert_eq!((card.default, card.others), (Answer::Restart, vec![Answer::Open(Tab::Options)]));
    player.send(Answer::Quit.event());
    assert!(!player.has_closed, "a click this early came from play");
    player.answer(Answer::Quit.event());
    assert!(player.has_closed);
}

#[test]
fn turns_queue_two_deep_and_none_reverses_or_stops_the_snake() {
    let heads = |keys: &[Direction]| {
        let mut player = Player::playing(OPEN_FIELD);
        player.start();
        [player.step(keys), player.step(&[]), player.step(&[])]
    };
    assert_eq!(heads(&[Left]), [(7, 8), (8, 8), (9, 8)]);
    assert_eq!(heads(&[Up, Left]), [(6, 7), (5, 7), (4, 7)]);
    assert_eq!(heads(&[Right, Up, Up, Up, Right, Down]), [(6, 7), (7, 7), (8, 7)]);
}

#[test]
fn the_pace_is_the_same_at_any_frame_rate_and_a_stall_brings_no_burst() {
    for frame in [5, 40, 100] {
        let mut player = Player::playing([2, 3, 0]);
        player.start();
        (0..1000 / frame).for_each(|_| player.wait(Duration::from_millis(frame)));
        assert_eq!(player.game().steps(), 13);
        for (stall, steps) in [(10_000, 14), (240, 15)] {
            player.wait(Duration::from_millis(stall));
            assert_eq!(player.game().steps(), steps);
        }
    }
}

#[test]
fn a_pause_or_a_lost_focus_suspends_everything_and_stores_no_turn() {
    for pause in [Event::Pause, Event::Focus(false)] {
        let mut player = Player::playing(OPEN_FIELD);
        player.step(&[]);
        player.send(pause);
        player.send(Event::Turn(Up, Keys::Arrows));
        player.send(Event::Focus(true));
        player.wait(Duration::from_secs(10));
        assert!(*player.screen.phase() == Phase::Paused && !player.screen.is_moving());
        player.begin(Event::Pause);
        assert_eq!(player.step(&[]), (7, 8));
    }
}

#[test]
fn a_crash_says_what_it_was_and_a_restart_puts_everything_back() {
    let mut player = Player::playing(OPEN_FIELD);
    let first = player.time_of_a_step();
    for _ in 0..3 {
        player.eat(12);
        assert!(
            scoring::score(&player.game().snakes()[0]) == 120
                && player.verdict().starts_with("¡Choque! La serpiente chocó contra")
        );
        player.send(Event::Again);
        assert!(!player.screen.is_listening());
        assert!(
            matches!(player.screen.phase(), Phase::Over(_)),
            "an answer this early came from play"
        );
        player.begin(Event::Again);
        assert_eq!(
            (scoring::score(&player.game().snakes()[0]), player.game().snakes()[0].body.len()),
            (0, 3)
        );
        assert_eq!(player.time_of_a_step(), first);
    }
}

#[test]
fn eating_speeds_the_game_up_and_a_full_field_is_a_win() {
    let mut player = Player::playing([0, 0, 0]);
    let mut pilot = Autopilot::new(player.game(), 0);
    let mut paces = Vec::new();
    while let Some(heading) = pilot.steer(player.game()) {
        let start = player.now;
        player.step(&[heading]);
        paces.push((player.now - start).as_millis());
    }
    // The first step comes at once.
    paces.remove(0);
    assert_eq!((paces[0], paces.iter().min()), (300, Some(&240)), "a child's speed-up is capped");
    assert_eq!(
        player.verdict(),
        "¡Victoria! El campo está lleno Puntos: 1890. Largo: 192. ¡Nuevo récord de Ana! ¿Quieres reiniciar o salir?"
    );
}

#[test]
fn the_best_and_the_last_game_are_kept_and_replay_exactly() {
    let mut player = Player::playing([1, 1, 2]);
    player.eat(5);
    player.verdict();
    let best = player.game().clone();
    player.begin(Event::Play);
    player.verdict();
    let last = player.game().clone();
    player.restart();
    for (watch, game) in [(Event::WatchBest, best), (Event::WatchLast, last)] {
        player.begin(watch);
        assert!(!player.verdict().contains("Nuevo récord"));
        assert_eq!(*player.game(), game);
    }
    assert_eq!(records(&player.screen)[0], Entry { name: name("Ana"), score: 50 });
    assert_eq!(player.screen.holdings().records.table(Options::default()), []);
}

#[test]
fn a_replay_skips_to_its_last_ten_seconds_and_restarts_as_a_replay() {
    let mut player = Player::playing(OPEN_FIELD);
    player.eat(20);
    player.send(Event::Skip);
    assert_eq!(*player.screen.phase(), Phase::Running, "only a replay skips");
    player.verdict();
    let game = player.game().clone();
    player.begin(Event::WatchLast);
    player.send(Event::Skip);
    assert!(player.game().steps() > 0 && !player.screen.can_skip());
    let skipped = player.now;
    player.verdict();
    assert_eq!((player.game(), (player.now - skipped).as_secs()), (&game, 11));
    player.begin(Event::Again);
    player.verdict();
    assert_eq!(*player.game(), game);
}

#[test]
fn the_best_on_screen_follows_a_person_who_beats_it_but_not_the_autopilot() {
    let scores = |player: &Player| match player.screen.scoreboard() {
        Some(Scoreboard::Classic { score, length, record }) => {
            format!("{score}, {}, {}", say(&length), say(&record))
        }
        other => panic!("{other:?}"),
    };
    let mut player = Player::playing([0, 0, 0]);
    player.eat(2);
    assert_eq!(scores(&player), "20, Largo: 5, Récord: 20 · Ana");
    player.verdict();
    let best = records(&player.screen)[0].score;
    player.begin(Event::Autopilot);
    player.verdict();
    assert_eq!(scores(&player), format!("1890, Largo: 192, Récord: {best} · Ana"));
    player.begin(Event::Again);
    assert_eq!(player.screen.run().unwrap().driver, Driver::Autopilot);
}

#[test]
fn the_autopilot_earns_no_record() {
    let mut player = Player::playing([0, 0, 0]);
    player.begin(Event::Autopilot);
    assert!(player.verdict().starts_with("¡Victoria!"));
    assert!(
        records(&player.screen).is_empty()
            && player.screen.holdings().records.last_game().is_none()
    );
}

#[test]
fn a_card_stands_where_no_head_is() {
    for (turn, top) in [(Up, false), (Down, true)] {
        let mut player = Player::playing(OPEN_FIELD);
        player.step(&[turn]);
        player.verdict();
        assert_eq!(player.screen.run().unwrap().clear_spot(), Spot { top, left: None });
    }
}

#[test]
fn the_first_version_of_each_file_opens_whole() {
    let mut player = Player::playing(OPEN_FIELD);
    player.home.club.flush();
    let home = player.home.path().to_owned();
    store::write(
        &home.join(".config/recreo/snake.toml"),
        b"version = 1\nname = \"Eva\"\nanswers = [0, 0, 2, 3]\n",
    )
    .unwrap();
    store::write(
        &home.join(".local/share/recreo/snake-records.toml"),
        include_bytes!("samples/records-version-1.toml"),
    )
    .unwrap();
    player.restart();
    assert_eq!(records(&player.screen), [Entry { name: name("Eva"), score: 30 }]);
    player.begin(Event::WatchBest);
    assert!(player.verdict().contains("Puntos: 30."));
}

#[test]
fn the_body_follows_the_head_and_glides_between_steps() {
    let mut player = Player::playing(OPEN_FIELD);
    for (turn, body) in [(Up, [(5, 7), (5, 8), (4, 8)]), (Left, [(4, 7), (5, 7), (5, 8)])] {
        player.step(&[turn]);
        assert_eq!(player.game().snakes()[0].body, body);
    }
    let shares = [(); 10].map(|()| {
        player.wait(FRAME);
        player.screen.run().unwrap().progress()
    });
    assert!(shares.is_sorted_by(|one, next| one < next) && shares[9] < 1.0, "{shares:?}");
}

#[test]
fn by_default_each_game_has_obstacles_and_a_pill_in_new_places() {
    let mut player =
        Player::playing(Question::ALL.map(|question| question.answer_in(Options::default())));
    let mut layouts = Vec::new();
    let mut pills = Vec::new();
    for _ in 0..5 {
        let layout: Vec<_> = player.game().field().obstacles().collect();
        assert!(!layout.is_empty() && !layouts.contains(&layout));
        assert!(!pills.contains(&player.game().pill()));
        layouts.push(layout);
        pills.push(player.game().pill());
        player.verdict();
        player.begin(Event::Again);
    }
}

#[test]
fn the_options_set_the_field_the_pace_and_the_obstacles() {
    let sizes = [0, 1, 2].map(|size| {
        let player = Player::playing([size, 1, 0]);
        (player.game().field().width(), player.game().field().height())
    });
    assert_eq!(sizes, [(16, 12), (24, 18), (32, 24)]);
    let paces =
        [0, 1, 2, 3].map(|speed| Player::playing([1, speed, 0]).time_of_a_step().as_millis());
    assert_eq!(paces, [300, 180, 130, 80], "each ends on a whole frame");
    let rocks = [0, 1, 2, 3]
        .map(|amount| Player::playing([2, 1, amount]).game().field().obstacles().count());
    assert!(rocks[0] == 0 && rocks.is_sorted_by(|one, next| one < next), "{rocks:?}");
}

#[test]
fn the_wall_a_rock_and_its_own_body_are_each_named_and_the_options_are_a_click_away() {
    let mut player = Player::playing(OPEN_FIELD);
    assert!(player.verdict().contains("contra la pared"));

    player.begin(Event::Again);
    player.eat(3);
    let heading = player.game().snakes()[0].heading;
    let clockwise = [Up, Right, Down, Left].into_iter().cycle().skip_while(|&way| way != heading);
    clockwise.skip(1).take(3).for_each(|way| _ = player.step(&[way]));
    assert!(player.verdict().contains("contra su propio cuerpo"));

    let mut player = Player::playing([1, 1, 3]);
    player.verdict();
    assert!((0..20).any(|_| {
        player.begin(Event::Again);
        player.verdict().contains("contra un obstáculo")
    }));
    player.wait(Duration::from_secs(1));
    player.send(Event::Open(Tab::Options));
    assert_eq!(*player.screen.phase(), Phase::Menu(Tab::Options));
}

#[test]
fn the_autopilot_plays_beside_a_menu_and_then_rests() {
    let mut player = Player::playing(OPEN_FIELD);
    player.send(Event::Open(Tab::Options));
    (0..3000).for_each(|_| player.wait(FRAME));
    assert!(player.game().snakes()[0].eaten > 0);
    assert_eq!(
        (player.screen.phase(), player.screen.run().unwrap().driver),
        (&Phase::Menu(Tab::Options), Driver::Autopilot)
    );
    player.wait(Duration::from_secs(40));
    assert!(!player.screen.is_moving());
}

#[test]
fn pills_and_the_crash_are_heard_but_a_menu_is_silent() {
    let mut player = Player::playing(OPEN_FIELD);
    player.eat(2);
    while player.screen.is_moving() {
        player.wait(FRAME);
    }
    player.wait(Duration::from_secs(1));
    player.send(Event::Open(Tab::Options));
    (0..1000).for_each(|_| player.wait(FRAME));
    assert!(player.game().snakes()[0].eaten > 0);
    assert_eq!(player.heard, [Sound::Pill, Sound::Pill, Sound::Crash]);
}

#[test]
fn a_game_given_up_from_the_pause_keeps_its_score() {
    let mut player = Player::playing(OPEN_FIELD);
    player.eat(3);
    player.send(Event::Pause);
    player.send(Event::Open(Tab::Options));
    let reopened = Snake::new(player.home.reopen(), 1);
    assert_eq!(records(&reopened), [Entry { name: name("Ana"), score: 30 }]);
}

#[test]
fn the_resting_autopilot_wakes_when_the_pointer_moves() {
    let mut player = Player::playing(OPEN_FIELD);
    player.send(Event::Open(Tab::Options));
    player.wait(Duration::from_secs(21));
    assert!(!player.screen.is_moving());
    player.send(Event::PointerMoved);
    assert!(player.screen.is_moving());
}

#[test]
fn closing_the_window_in_mid_game_keeps_the_score() {
    let mut player = Player::playing(OPEN_FIELD);
    player.eat(2);
    let effects = player.screen.handle(Event::General(General::Quit), Now::after(player.now));
    assert!(matches!(effects[..], [Effect::Close]), "{effects:?}");
    let reopened = Snake::new(player.home.reopen(), 1);
    assert_eq!(records(&reopened), [Entry { name: name("Ana"), score: 20 }]);
}

#[test]
fn the_arrows_stay_the_games_until_the_last_question_takes_an_answer() {
    let mut player = Player::playing(OPEN_FIELD);
    player.verdict();
    assert!(player.screen.allows(Command::Steer(Left, Keys::Arrows)));
    let Some(Wake::After(grace)) = player.screen.next_tick() else {
        panic!("no tick is asked for")
    };
    player.wait(grace + Duration::from_millis(1));
    assert!(!player.screen.allows(Command::Steer(Left, Keys::Arrows)));
    assert_eq!(player.screen.next_tick(), None);
}

#[test]
fn a_score_is_filed_under_whoever_is_playing() {
    let mut player = Player::playing(OPEN_FIELD);
    player.eat(1);
    player.verdict();
    player.home.choose("Beto");
    player.restart();
    assert_eq!(
        (
            player.screen.choices().names[0].as_str(),
            player.screen.holdings().records.last_game().is_some()
        ),
        ("Beto", false)
    );
    for (typed, pills) in [("Beto", 2), ("", 3), (" ANA", 4)] {
        player.choose(Tab::Options, |choices| choices.names[0] = typed.into());
        player.begin(Event::Play);
        player.eat(pills);
        player.send(Event::Pause);
        player.send(Event::Open(Tab::Options));
    }
    let reopened = Snake::new(player.home.reopen(), 1);
    let rows = records(&reopened).iter().map(|row| (row.name.as_str(), row.score));
    assert_eq!(rows.collect::<Vec<_>>(), [("Ana", 40), ("Beto", 30), ("Beto", 20), ("Ana", 10)]);
}

#[test]
fn the_options_and_the_way_to_play_are_stored_by_name_and_remembered() {
    let mut player = Player::at(Home::new());
    player.choose(Tab::Options, |choices| choices.options = options([0, 3, 1]));
    player.answer(Event::Open(Tab::Duel));
    player.send(Event::Play);
    player.restart();
    let file = std::fs::read_to_string(player.home.path().join(".config/recreo/snake.toml"));
    assert_eq!(file.unwrap(), include_str!("../stored/samples/snake-version-3.toml"));
    assert!(player.screen.run().unwrap().round().is_some());
}

#[test]
fn an_open_window_does_not_undo_a_new_name() {
    let mut player = Player::playing(OPEN_FIELD);
    player.verdict();
    player.home.club.change(|db| players::roster::rename(db, &name("Ana"), &name("Anita")));
    player.begin(Event::Play);
    player.verdict();
    assert_eq!(player.home.players(), ["Anita"]);
}
