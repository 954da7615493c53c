//! A home with its club, and things to have done in it.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use apocalipsis::campaign::Place;
use draughts::pdn;
use draughts_play::Table;
use draughts_study::puzzles;
use players::apocalipsis::results;
use players::damas::finished::{self, Finished};
use players::damas::unfinished::{self, Snapshot};
use players::damas::wins::{self, Win};
use players::damas::{history, solved};
use players::snake::games;
use players::snake::played::Played;
use players::summary::{self, Summary};
use players::{Club, Date, Db, Key, Name, News, roster};
use snake::options::Options;
use snake::play::Mode;
use snake::replay::Replay;
use snake::{Autopilot, Game, scoring};
use store::{Store, Trouble};

/// A whole game that Black wins on the board.
pub const WON: &str = "11-16 22-18 7-11 26-22 16-20 22-17 9-13 31-26 13x22x31 30-26 31x22x15 24-19 15x24x31 23-19 5-9 28-24 20x27 32x23 9-14 19-15 10x19x26 21-17 14x21x30 29-25 30x21";

pub fn name(name: &str) -> Name {
    Name::new(name).unwrap()
}

/// A game begun with Play, between two people unless the rest of its text says otherwise.
pub fn table(black: &str, white: &str, rest: &str) -> Table {
    let id = Key::random();
    let text = format!(
        "[DamVersion \"2\"][GameId \"{}\"][Black \"{black}\"][White \"{white}\"]{rest}",
        id.as_str()
    );
    let mut table =
        Table::from_saved(draughts_play::check(pdn::read(&text).next().unwrap()).unwrap());
    table.go_to(usize::MAX);
    table
}

pub fn finished(table: &Table) -> Finished {
    Finished::new(table.saved(), Some(Date::from_number(20_260_102)))
}

/// A game of Snake that was given up after so many pills.
pub fn snake_game(pills: u32) -> Played {
    let options = Options::default();
    let mut replay = Replay::new(Mode::Classic(options), u64::MAX - u64::from(pills));
    let mut game = Game::new(options.setup(replay.seed)).unwrap();
    let mut pilot = Autopilot::new(&game, 0);
    while game.snakes()[0].eaten < pills {
        let heading = [pilot.steer(&game).unwrap()];
        replay.add_step(&heading);
        game.step(&heading);
    }
    Played::new(options, &replay, scoring::score(&game.snakes()[0]))
}

pub struct Home {
    // Before the folder, so that all is written before that is removed.
    pub club: Club,
    troubles: Arc<Mutex<Vec<Trouble>>>,
    pub folder: tempfile::TempDir,
}

fn open(home: &Path, troubles: &Arc<Mutex<Vec<Trouble>>>) -> Club {
    let troubles = Arc::clone(troubles);
    Club::open(&Store::under(home), name("Jugador 1"), move |news| {
        if let News::Trouble(trouble) = news {
            troubles.lock().unwrap().push(trouble);
        }
    })
}

impl Home {
    pub fn new() -> Self {
        Self::in_folder(tempfile::tempdir().unwrap())
    }

    pub fn in_folder(folder: tempfile::TempDir) -> Self {
        let troubles = Arc::default();
        Self { club: open(folder.path(), &troubles), troubles, folder }
    }

    /// Opens the database as a new run of the program would.
    pub fn reopen(&mut self) {
        self.club.flush();
        self.club = open(self.folder.path(), &self.troubles);
    }

    /// The database's file, once everything has been tried.
    pub fn file(&self) -> PathBuf {
        self.club.flush();
        players::file_in(self.club.store())
    }

    pub fn troubles(&self) -> Vec<Trouble> {
        self.club.flush();
        self.troubles.lock().unwrap().clone()
    }

    pub fn read<T: Send + 'static>(
        &self,
        query: impl Fn(&Db<'_>) -> players::Result<T> + Send + 'static,
    ) -> T {
        self.club.read(query).unwrap()
    }

    /// Reads something of one player.
    pub fn of<T: Send + 'static>(
        &self,
        player: &str,
        query: fn(&Db<'_>, &Name) -> players::Result<T>,
    ) -> T {
        let player = name(player);
        self.read(move |db| query(db, &player))
    }

    pub fn summary(&self, player: &str) -> Summary {
        self.of(player, summary::of)
    }

    pub fn players(&self) -> Vec<String> {
        self.read(roster::all).into_iter().map(|player| player.name.into()).collect()
    }

    /// The names of Black and White in each game of a player's history, the newest first.
    pub fn pairings(&self, player: &str) -> Vec<String> {
        self.of(player, history::of).games.iter().map(|game| game.names.join("-")).collect()
    }

    pub fn finish(&self, table: &Table) {
        let game = finished(table);
        let win = Win::of(table, &name("Jugador 1"));
        self.club.change(move |db| {
            finished::add(db, &game, &name("Jugador 1"))?;
            win.iter().try_for_each(|win| wins::add(db, win))
        });
    }

    /// Leaves a game unfinished.
    pub fn leave(&self, table: &Table, keeper: &str) {
        let game = Snapshot::new(Key::random(), table, false);
        let keeper = name(keeper);
        self.club.change(move |db| {
            unfinished::keep(db, &game, &keeper)?;
            unfinished::release(db, &game.key)
        });
    }

    /// Has a player beat Rival and leave a game, and do so many puzzles, cities and pills.
    pub fn play_everything(&self, player: &str, amount: usize) {
        self.finish(&table(player, "Rival", WON));
        self.leave(&table(player, "Rival", "11-15 *"), player);
        let player = name(player);
        let snake = snake_game(amount as u32);
        self.club.change(move |db| {
            for puzzle in &puzzles::all()[..amount] {
                solved::add(db, &player, &puzzle.position.to_string())?;
            }
            results::change(db, &player, |progress| {
                for number in 1..=amount {
                    let place = Place::Side(number);
                    progress.record(
                        &place.into(),
                        &place.city().unwrap(),
                        place.par().unwrap(),
                        false,
                    );
                }
            })?;
            games::add(db, &player, &snake)
        });
    }
}

/// The finished and unfinished games, puzzles, stars and best Snake score of a summary.
pub fn figures(summary: &Summary) -> (u32, usize, usize, u32, u32) {
    (
        summary.finished_games,
        summary.unfinished_games,
        summary.puzzles,
        summary.stars,
        summary.best_snake_score,
    )
}
