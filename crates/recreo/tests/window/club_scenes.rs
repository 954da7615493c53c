//! Players with a history, put straight into a desktop's database.

use apocalipsis::campaign::Place;
use draughts::{CaptureRule, pdn};
use draughts_study::lessons::LESSONS;
use draughts_study::puzzles;
use players::apocalipsis::origin::{Origin, Unfinished};
use players::apocalipsis::results;
use players::damas::finished::{self, Finished};
use players::damas::solved;
use players::snake::games;
use players::snake::gardens::{self, Finish};
use players::snake::played::Played;
use players::tournament::{Tournament, Verdict, stored};
use players::{Club, Date, Db, Key, Name, roster};
use snake::options::{Options, Speed};
use snake::play::Mode;
use snake::replay::Replay;
use snake::{Autopilot, Game, scoring};

use crate::desktop::Desktop;
use crate::scenes::{SHORT_GAME, way_through};

/// Sixteen names, of which one is long and one is written from right to left.
pub const CLASS: [&str; 16] = [
    "Ana",
    "Beto",
    "Carla",
    "Diego",
    "Eva",
    "Félix",
    "Gabriela de los Ángeles Ramírez",
    "Hugo",
    "Inés",
    "Julio",
    "Karina",
    "Leo",
    "Marta",
    "Nico",
    "Olga",
    "علي",
];

pub fn name(name: &str) -> Name {
    Name::new(name).unwrap()
}

/// A fair game of Black's against a person or a level, with a result such as `1-0`.
pub fn game(black: &str, white: Result<&str, usize>, result: &str, day: usize) -> Finished {
    let white = match white {
        Ok(person) => format!("[White \"{person}\"]"),
        Err(level) => format!("[White \"Recreo\"][Computer \"white\"][ComputerLevel \"{level}\"]"),
    };
    let moves: Vec<_> = SHORT_GAME.split_whitespace().take(24 - day % 9).collect();
    let text = format!(
        "[DamVersion \"2\"][GameId \"{}\"][Black \"{black}\"]{white}[Elapsed \"{}\"] {} {result}",
        Key::random().as_str(),
        200 + day * 37 % 400,
        moves.join(" ")
    );
    let game = draughts_play::check(pdn::read(&text).next().unwrap()).unwrap();
    Finished::new(
        game,
        Some(Date { year: 2026, month: 1 + day as u32 / 28 % 12, day: 1 + day as u32 % 28 }),
    )
}

impl Desktop {
    /// The database of its home.
    pub fn club(&self) -> Club {
        Club::open(&store::Store::under(&self.file("")), name("Jugador 1"), drop)
    }

    /// Whether an unfinished game with these moves has reached the disk, and so outlives a kill.
    pub fn stores(&self, moves: &str) -> Option<()> {
        self.has_row("SELECT 1 FROM unfinished_games WHERE instr(pdn, ?)", moves)
    }

    /// Whether a query with one value finds a row in the database's file.
    pub fn has_row(&self, query: &str, value: &str) -> Option<()> {
        let file = players::file_in(&store::Store::under(&self.file("")));
        let database =
            rusqlite::Connection::open_with_flags(file, rusqlite::OpenFlags::SQLITE_OPEN_READ_ONLY);
        database.ok()?.query_row(query, [value], |_| Ok(())).ok()
    }

    /// Adds so many of the class. Ana is playing, and has done some of everything.
    pub fn seat_a_class(&self, count: usize) {
        self.club().change(move |db| {
            CLASS[..count].iter().try_for_each(|own| roster::add(db, &name(own)))?;
            roster::choose(db, &name("Ana"))?;
            play_damas(db)?;
            play_the_others(db)
        });
    }

    /// Has Ana, who is then playing, escape so many cities of the story's main road, with varied stars.
    #[allow(dead_code, reason = "only the tour and the benchmarks ask")]
    pub fn travel_the_main_road(&self, cities: usize) {
        self.club().change(move |db| {
            roster::add(db, &name("Ana"))?;
            roster::choose(db, &name("Ana"))?;
            results::change(db, &name("Ana"), |progress| {
                for (place, extra) in
                    Place::main_road().take(cities).zip([0, 0, 2, 0, 6].iter().cycle())
                {
                    let steps = place.par().unwrap() + extra;
                    progress.record(&place.into(), &place.city().unwrap(), steps, false);
                }
            })
        });
    }

    /// Has Ana, who is then playing, finish so many of Snake's gardens.
    pub fn finish_gardens(&self, count: usize) {
        self.club().change(move |db| {
            roster::choose(db, &name("Ana"))?;
            (1..=count).try_for_each(|garden| {
                let headings = way_through(garden).iter().map(|way| way.key()).collect();
                gardens::add(db, &name("Ana"), &Finish { garden, speed: Speed::Fast, headings })
            })
        });
    }

    /// Holds a tournament among the first players, with so many results.
    pub fn hold_a_tournament(&self, entrants: usize, results: usize) {
        self.club().change(move |db| {
            let entrants = roster::all(db)?.into_iter().take(entrants).collect();
            let mut tournament =
                Tournament::new("Copa del Recreo".into(), CaptureRule::Huff, entrants).unwrap();
            let verdicts =
                [Verdict::Black, Verdict::White, Verdict::Draw, Verdict::Black, Verdict::White];
            for (pairing, verdict) in
                tournament.pairings.iter_mut().zip(verdicts.into_iter().cycle().take(results))
            {
                pairing.verdict = Some(verdict);
            }
            stored::add(db, &tournament)
        });
    }
}

fn play_damas(db: &Db<'_>) -> players::Result<()> {
    for (day, score) in "WLWWWLLWDWLWWWDLLWLDWWW".chars().enumerate() {
        let result = match score {
            'W' => "1-0",
            'L' => "0-1",
            _ => "1/2-1/2",
        };
        let opponent = if day % 6 == 1 { Ok("Beto") } else { Err(1 + day / 8) };
        finished::add(db, &game("Ana", opponent, result, day), &name("Ana"))?;
    }
    for lesson in &LESSONS[..8] {
        solved::add(db, &name("Ana"), lesson.id)?;
    }
    puzzles::all()[..37]
        .iter()
        .try_for_each(|puzzle| solved::add(db, &name("Ana"), &puzzle.position.to_string()))
}

fn play_the_others(db: &Db<'_>) -> players::Result<()> {
    results::change(db, &name("Ana"), |progress| {
        for number in 1..=9 {
            let place = Place::Side(number);
            let steps = place.par().unwrap() + number as u32 % 3;
            progress.record(&place.into(), &place.city().unwrap(), steps, false);
        }
        let city = Place::Side(1).city().unwrap().to_string();
        let left =
            Unfinished { city, keys: "U".into(), practice: false, origin: Origin::Campaign(1) };
        progress.keep(&Origin::Campaign(1), Some(left));
    })?;
    for (speed, pills) in [(Speed::Fast, 12), (Speed::Calm, 23)] {
        let options = Options { speed, ..Options::default() };
        let mut replay = Replay::new(Mode::Classic(options), 1);
        let mut game = Game::new(options.setup(replay.seed)).unwrap();
        let mut pilot = Autopilot::new(&game, 0);
        while game.snakes()[0].eaten < pills {
            let heading = [pilot.steer(&game).unwrap()];
            replay.add_step(&heading);
            game.step(&heading);
        }
        games::add(
            db,
            &name("Ana"),
            &Played::new(options, &replay, scoring::score(&game.snakes()[0])),
        )?;
    }
    Ok(())
}
