//! How fast the library opens a collection, searches it and answers for a position.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use draughts::Position;
use draughts::pdn::Record;
use draughts_study::game_from;
use screens::damas::{Command, Damas, Dialog, Effect, Event, Filter};
use screens::shell::{Now, Screen};
use store::Store;

/// Games of up to 60 plies, each with moves and names of its own.
fn write_games(path: &Path, games: u64) -> io::Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    for number in 0..games {
        let mut game = game_from(Position::START);
        while let moves @ [_, ..] = &game.allowed_moves()[..]
            && game.cursor() < 60
        {
            game.play(
                moves[(game.position().key() % 1_000_003 * (number + 1) % 1_000_003) as usize
                    % moves.len()],
            )
            .ok();
        }
        let mut record = Record::new(&game);
        for tag in ["Event", "Black", "White"] {
            record.tags_mut().set(tag, &format!("{tag} Núñez {number}"));
        }
        writeln!(file, "{record}")?;
    }
    file.flush()
}

/// How long an event takes, with the jobs that it starts.
fn timed(damas: &mut Damas, event: Event) -> Duration {
    let start = Instant::now();
    for effect in damas.handle(event, Now::default()) {
        if let Effect::Work(job) = effect {
            damas.handle(job.run().into(), Now::default());
        }
    }
    start.elapsed()
}

fn main() -> io::Result<()> {
    for games in [10_000, 100_000] {
        let home = tempfile::tempdir()?;
        let path = home.path().join("games.pdn");
        let player = players::Name::new("Ana").expect("a name");
        let club = players::Club::open(&Store::under(home.path()), player, drop);
        let mut damas = Damas::new(&club);
        write_games(&path, games)?;
        timed(&mut damas, Event::Command(Command::Library));
        let opening = timed(&mut damas, Event::Open(path));
        let Some((Dialog::Pick(screens::damas::PickForm { games: library, .. }), _)) =
            damas.dialog()
        else {
            return Err(io::Error::other("the games were not listed"));
        };
        let start = Instant::now();
        let found = library.search("nunez 77", Filter::All).len();
        let searching = start.elapsed();
        timed(&mut damas, Event::PickGame(0));
        let position = timed(&mut damas, Event::Command(Command::Last));
        let status = std::fs::read_to_string("/proc/self/status")?;
        let memory =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or_default().trim();
        println!(
            "{games} games\topen {opening:.2?}\tfind {found} in {searching:.1?}\ta position {position:.1?}\tpeak {memory}"
        );
    }
    Ok(())
}
