//! Every flow of Snake, without a display.
#![allow(clippy::unwrap_used)]

mod damage;
#[path = "../home/mod.rs"]
mod home;

use std::time::Duration;

use messages::{Catalog, Language};
use players::snake::records::Entry;
use screens::shell::{General, Now, Screen, Sound, Wake};
use screens::snake::*;
use snake::Direction::{self, Down, Left, Right, Up};
use snake::options::Options;
use snake::{Autopilot, Cell, Game};

use crate::home::{Home, name};

const FRAME: Duration = Duration::from_millis(10);

/// One player on a medium field with no obstacles, where the head starts at (5, 8).
const OPEN_FIELD: [usize; 4] = [0, 1, 1, 0];

/// A name, and the place of the answer to each question.
fn choices(name: &str, answers: [usize; 4]) -> Choices {
    let answer = |options, (question, place): (Question, usize)| question.answered(options, place);
    let options = Question::ALL.into_iter().zip(answers).try_fold(Options::default(), answer);
    Choices { name: name.into(), options: options.unwrap() }
}

struct Player {
    screen: Snake,
    home: Home,
    now: Duration,
    heard: Vec<Sound>,
}

impl Player {
    /// At the end of the countdown.
    fn playing(answers: [usize; 4]) -> Self {
        let home = Home::new();
        let mut player = Self {
            screen: Snake::new(&home.club, 1),
            home,
            now: Duration::ZERO,
            heard: Vec::new(),
        };
        player.send(Event::Choose(choices("Ana", answers)));
        player.begin(Event::Play);
        player
    }

    fn send(&mut self, event: Event) {
        for effect in self.screen.handle(event, Now::after(self.now)) {
            match effect {
                Effect::Sound(sound) => self.heard.push(sound),
                Effect::Work(job) => self.send(Event::Finished(job.run())),
                other => panic!("{other:?}"),
            }
        }
    }

    fn wait(&mut self, time: Duration) {
        self.now += time;
        self.send(Event::Frame);
    }

    fn begin(&mut self, event: Event) {
        self.wait(Duration::from_secs(1));
        self.send(event);
        let steps = self.game().steps();
        let mut counted = Vec::new();
        while let Phase::Countdown(left) = *self.screen.phase() {
            counted.push(left);
            self.wait(FRAME);
        }
        counted.dedup();
        assert_eq!((counted, self.game().steps()), (vec![3, 2, 1], steps));
    }

    fn game(&self) -> &Game {
        &self.screen.run().unwrap().game
    }

    /// Presses some arrows within one step, and gives the head's cell after it.
    fn step(&mut self, keys: &[Direction]) -> Cell {
        keys.iter().for_each(|&key| self.send(Event::Turn(key, false)));
        let steps = self.game().steps();
        while self.game().steps() == steps {
            self.wait(FRAME);
        }
        self.game().snakes()[0].body[0]
    }

    fn eat(&mut self, pills: u32) {
        let mut pilot = Autopilot::new(self.game(), 0);
        while self.game().snakes()[0].eaten < pills {
            let heading = pilot.steer(self.game()).unwrap();
            self.step(&[heading]);
        }
    }

    fn verdict(&mut self) -> String {
        while self.screen.is_moving() {
            self.wait(FRAME);
        }
        let Phase::Over(verdict) = self.screen.phase() else { panic!("{:?}", self.screen.phase()) };
        let catalog = Catalog::new(Language::Spanish);
        [&verdict.title]
            .into_iter()
            .chain(&verdict.lines)
            .map(|line| catalog.say(line))
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn time_of_a_step(&mut self) -> Duration {
        let start = self.now;
        self.step(&[]);
        self.now - start
    }
}

#[test]
fn turns_queue_two_deep_and_none_reverses_or_stops_the_snake() {
    let heads = |keys: &[Direction]| {
        let mut player = Player::playing(OPEN_FIELD);
        [player.step(keys), player.step(&[]), player.step(&[])]
    };
    assert_eq!(heads(&[Left]), [(6, 8), (7, 8), (8, 8)]);
    assert_eq!(heads(&[Up, Left]), [(5, 7), (4, 7), (3, 7)]);
    assert_eq!(heads(&[Right, Up, Up, Up, Right, Down]), [(5, 7), (6, 7), (7, 7)]);
}

#[test]
fn the_pace_is_the_same_at_any_frame_rate_and_a_stall_brings_no_burst() {
    for frame in [5, 40, 100] {
        let mut player = Player::playing([0, 2, 3, 0]);
        (0..1000 / frame).for_each(|_| player.wait(Duration::from_millis(frame)));
        assert_eq!(player.game().steps(), 12);
        for (stall, steps) in [(10_000, 13), (240, 14)] {
            player.wait(Duration::from_millis(stall));
            assert_eq!(player.game().steps(), steps);
        }
    }
}

#[test]
fn a_pause_or_a_lost_focus_suspends_everything_and_stores_no_turn() {
    for pause in [Event::Pause, Event::Focus(false)] {
        let mut player = Player::playing(OPEN_FIELD);
        player.send(pause);
        player.send(Event::Turn(Up, false));
        player.send(Event::Focus(true));
        player.wait(Duration::from_secs(10));
        assert!(*player.screen.phase() == Phase::Paused && !player.screen.is_moving());
        player.begin(Event::Pause);
        assert_eq!(player.step(&[]), (6, 8));
    }
}

#[test]
fn a_crash_says_what_it_was_and_a_restart_puts_everything_back() {
    let mut player = Player::playing(OPEN_FIELD);
    let first = player.time_of_a_step();
    for _ in 0..3 {
        player.eat(12);
        assert!(
            player.screen.run().unwrap().score(0) == 120
                && player.verdict().starts_with("¡Choque! La serpiente chocó contra")
        );
        player.send(Event::Again);
        assert!(!player.screen.is_listening(player.now));
        assert!(
            matches!(player.screen.phase(), Phase::Over(_)),
            "an answer this early came from play"
        );
        player.begin(Event::Again);
        assert_eq!(
            (player.screen.run().unwrap().score(0), player.game().snakes()[0].body.len()),
            (0, 3)
        );
        assert_eq!(player.time_of_a_step(), first);
    }
}

#[test]
fn eating_speeds_the_game_up_and_a_full_field_is_a_win() {
    let mut player = Player::playing([0, 0, 0, 0]);
    let mut pilot = Autopilot::new(player.game(), 0);
    let mut paces = Vec::new();
    while let Some(heading) = pilot.steer(player.game()) {
        player.send(Event::Turn(heading, false));
        paces.push(player.time_of_a_step().as_millis());
    }
    assert_eq!((paces[0], paces.iter().min()), (300, Some(&240)), "a child's speed-up is capped");
    assert_eq!(
        player.verdict(),
        "¡Campo lleno: victoria! Puntos: 1890. Largo: 192. ¡Es el número 1 de los récords!"
    );
}

#[test]
fn the_best_and_the_last_game_are_kept_and_replay_exactly() {
    let mut player = Player::playing([0, 1, 1, 2]);
    player.eat(5);
    player.verdict();
    let best = player.game().clone();
    player.begin(Event::Play);
    player.verdict();
    let last = player.game().clone();
    player.screen = Snake::new(player.home.reopen(), 99);
    for (watch, game) in [(Event::WatchBest, best), (Event::WatchLast, last)] {
        player.begin(watch);
        assert!(!player.verdict().contains("récords"));
        assert_eq!(*player.game(), game);
    }
    assert_eq!(
        player.screen.records(player.screen.options())[0],
        Entry { name: name("Ana"), score: 50 }
    );
    assert_eq!(player.screen.records(&Options::default()), []);
}

#[test]
fn a_replay_skips_to_its_last_ten_seconds_and_restarts_as_a_replay() {
    let mut player = Player::playing(OPEN_FIELD);
    player.send(Event::Skip);
    assert_eq!(*player.screen.phase(), Phase::Running, "only a replay skips");
    player.eat(20);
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
    let catalog = Catalog::new(Language::English);
    let scores = |player: &Player| catalog.say(player.screen.scoreboard().last().unwrap());
    let mut player = Player::playing([0, 0, 0, 0]);
    player.eat(2);
    assert_eq!(scores(&player), "Score 20  ·  Length 5  ·  Best 20");
    player.verdict();
    let best = player.screen.records(player.screen.options())[0].score;
    player.begin(Event::Autopilot);
    player.verdict();
    assert_eq!(scores(&player), format!("Score 1890  ·  Length 192  ·  Best {best}"));
    player.begin(Event::Again);
    assert_eq!(player.screen.run().unwrap().driver, Driver::Autopilot);
}

#[test]
fn the_autopilot_earns_no_record() {
    let mut player = Player::playing([0, 0, 0, 0]);
    player.send(Event::Pause);
    player.begin(Event::Autopilot);
    assert!(player.verdict().starts_with("¡Campo lleno"));
    assert!(
        player.screen.records(player.screen.options()).is_empty() && !player.screen.has_last_game()
    );
}

#[test]
fn two_snakes_have_their_own_keys_and_the_survivor_wins() {
    let mut two = Player::playing([1, 1, 1, 0]);
    two.send(Event::Turn(Up, true));
    assert_eq!(
        two.verdict(),
        "¡La serpiente azul gana! La serpiente amarilla chocó contra la pared."
    );
    two.begin(Event::Play);
    assert!(two.verdict().starts_with("¡Empate!"));
    assert!(Player::playing([2, 1, 1, 0]).verdict().starts_with("¡La serpiente azul gana!"));
}

#[test]
fn a_card_stands_where_no_head_is() {
    let spot_at_the_end = |answers, turn| {
        let mut player = Player::playing(answers);
        player.send(Event::Turn(turn, true));
        player.verdict();
        player.screen.run().unwrap().clear_spot()
    };
    assert_eq!(spot_at_the_end(OPEN_FIELD, Up), Spot { top: false, left: None });
    assert_eq!(spot_at_the_end(OPEN_FIELD, Down), Spot { top: true, left: None });
    assert_eq!(spot_at_the_end([1, 1, 1, 0], Up), Spot { top: true, left: Some(false) });
    assert_eq!(spot_at_the_end([1, 1, 1, 0], Right), Spot { top: true, left: Some(true) });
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
    player.screen = Snake::new(player.home.reopen(), 1);
    assert_eq!(
        player.screen.records(player.screen.options()),
        [Entry { name: name("Eva"), score: 30 }]
    );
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
        let player = Player::playing([0, size, 1, 0]);
        (player.game().field().width(), player.game().field().height())
    });
    assert_eq!(sizes, [(16, 12), (24, 18), (32, 24)]);
    let paces =
        [0, 1, 2, 3].map(|speed| Player::playing([0, 1, speed, 0]).time_of_a_step().as_millis());
    assert_eq!(paces, [300, 180, 130, 80], "each ends on a whole frame");
    let rocks = [0, 1, 2, 3]
        .map(|amount| Player::playing([0, 2, 1, amount]).game().field().obstacles().count());
    assert!(rocks[0] == 0 && rocks.is_sorted_by(|one, next| one < next), "{rocks:?}");
}

#[test]
fn the_wall_a_rock_and_its_own_body_are_each_named_and_quit_goes_to_the_start() {
    let mut player = Player::playing(OPEN_FIELD);
    assert!(player.verdict().contains("contra la pared"));

    player.begin(Event::Again);
    player.eat(3);
    let heading = player.game().snakes()[0].heading;
    let clockwise = [Up, Right, Down, Left].into_iter().cycle().skip_while(|&way| way != heading);
    clockwise.skip(1).take(3).for_each(|way| _ = player.step(&[way]));
    assert!(player.verdict().contains("contra su propio cuerpo"));

    let mut player = Player::playing([0, 1, 1, 3]);
    player.verdict();
    assert!((0..20).any(|_| {
        player.begin(Event::Again);
        player.verdict().contains("contra un obstáculo")
    }));
    player.wait(Duration::from_secs(1));
    player.send(Event::Leave);
    assert_eq!(*player.screen.phase(), Phase::Start);
}

#[test]
fn the_autopilot_plays_behind_the_start_screen_and_then_rests() {
    let mut player = Player::playing(OPEN_FIELD);
    player.send(Event::Pause);
    player.send(Event::Leave);
    (0..3000).for_each(|_| player.wait(FRAME));
    assert!(player.game().snakes()[0].eaten > 0);
    assert_eq!(
        (player.screen.phase(), player.screen.run().unwrap().driver),
        (&Phase::Start, Driver::Autopilot)
    );
    player.wait(Duration::from_secs(40));
    assert!(!player.screen.is_moving());
}

#[test]
fn pills_and_the_crash_are_heard_but_the_start_screen_is_silent() {
    let mut player = Player::playing(OPEN_FIELD);
    player.eat(2);
    while player.screen.is_moving() {
        player.wait(FRAME);
    }
    player.wait(Duration::from_secs(1));
    player.send(Event::Leave);
    (0..1000).for_each(|_| player.wait(FRAME));
    assert!(player.game().snakes()[0].eaten > 0);
    assert_eq!(player.heard, [Sound::Pill, Sound::Pill, Sound::Crash]);
}

#[test]
fn a_game_given_up_from_the_pause_keeps_its_score() {
    let mut player = Player::playing(OPEN_FIELD);
    player.eat(3);
    player.send(Event::Pause);
    player.send(Event::Leave);
    let reopened = Snake::new(player.home.reopen(), 1);
    assert_eq!(reopened.records(reopened.options()), [Entry { name: name("Ana"), score: 30 }]);
}

#[test]
fn the_resting_start_screen_wakes_when_the_pointer_moves() {
    let mut player = Player::playing(OPEN_FIELD);
    player.send(Event::Pause);
    player.send(Event::Leave);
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
    assert_eq!(reopened.records(reopened.options()), [Entry { name: name("Ana"), score: 20 }]);
}

#[test]
fn the_arrows_stay_the_games_until_the_last_question_takes_an_answer() {
    let mut player = Player::playing(OPEN_FIELD);
    player.verdict();
    assert!(player.screen.allows(Command::Steer(Left)));
    let Some(Wake::After(grace)) = player.screen.next_tick() else {
        panic!("no tick is asked for")
    };
    player.wait(grace + Duration::from_millis(1));
    assert!(!player.screen.allows(Command::Steer(Left)));
    assert_eq!(player.screen.next_tick(), None);
}

#[test]
fn a_score_is_filed_under_whoever_is_playing() {
    let mut player = Player::playing(OPEN_FIELD);
    player.eat(1);
    player.verdict();
    player.home.choose("Beto");
    player.screen = Snake::new(player.home.reopen(), 1);
    assert_eq!(
        (player.screen.choices().name.as_str(), player.screen.has_last_game()),
        ("Beto", false)
    );
    for (typed, pills) in [("Beto", 2), ("", 3), (" ANA", 4)] {
        player.wait(Duration::from_secs(1));
        player.send(Event::Choose(choices(typed, OPEN_FIELD)));
        player.begin(Event::Play);
        player.eat(pills);
        player.send(Event::Pause);
        player.send(Event::Leave);
    }
    let reopened = Snake::new(player.home.reopen(), 1);
    let rows =
        reopened.records(reopened.options()).iter().map(|row| (row.name.as_str(), row.score));
    assert_eq!(rows.collect::<Vec<_>>(), [("Ana", 40), ("Beto", 30), ("Beto", 20), ("Ana", 10)]);
}

#[test]
fn the_options_are_stored_by_name() {
    let player = Player::playing([2, 0, 3, 1]);
    player.home.club.flush();
    let file = std::fs::read_to_string(player.home.path().join(".config/recreo/snake.toml"));
    assert_eq!(file.unwrap(), include_str!("../stored/samples/snake-version-2.toml"));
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
