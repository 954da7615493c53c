//! The tables have the known values, agree with the rules, and are never believed when damaged.
#![allow(clippy::unwrap_used)]

use std::collections::HashMap;
use std::fs;
use std::sync::atomic::AtomicBool;

use draughts::*;
use draughts_engine::{Endgames, Engine, Level, Search, Verdict};
use tempfile::TempDir;

fn tables() -> (Endgames, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Endgames::open(folder.path(), 6), folder)
}

/// Visits every position with Black to move and these sides' pieces, in that order.
fn for_each_position(sides: &[Side], visit: &mut impl FnMut(Position)) {
    fn place(
        sides: &[Side],
        from: u32,
        [black, white, kings]: [u32; 3],
        visit: &mut impl FnMut(Position),
    ) {
        let [side, rest @ ..] = sides else {
            let [black, white, kings] = [black, white, kings].map(Squares::from_bits);
            return Position::new(Side::Black, black, white, kings).into_iter().for_each(visit);
        };
        for square in (from..32).filter(|square| (black | white) >> square & 1 == 0) {
            let bit = 1 << square;
            let next = if rest.first() == Some(side) { square } else { 0 };
            let (black, white) =
                if *side == Side::Black { (black | bit, white) } else { (black, white | bit) };
            [kings, kings | bit]
                .into_iter()
                .for_each(|kings| place(rest, next, [black, white, kings], visit));
        }
    }
    place(sides, 0, [0; 3], visit);
}

/// Orders verdicts by how much the side to move likes them.
fn worth(verdict: Verdict) -> i32 {
    match verdict {
        Verdict::Win(plies) => 1000 - plies.unwrap_or(0) as i32,
        Verdict::Draw => 0,
        Verdict::Loss(plies) => plies.unwrap_or(0) as i32 - 1000,
    }
}

/// What a position's best move is worth, by the verdicts after each.
fn worth_by_moves(endgames: &Endgames, position: &Position) -> i32 {
    let after = |&chosen: &Move| worth(endgames.probe(&position.after(chosen)).unwrap());
    position
        .legal_moves()
        .iter()
        .map(after)
        .map(|worth| worth.signum() - worth)
        .max()
        .unwrap_or(-1000)
}

#[test]
fn two_against_two_has_the_known_results_and_each_follows_from_its_moves() {
    let (endgames, _folder) = tables();
    let mut counts = [0; 3];
    let mut longest = 0;
    assert_eq!(
        [1, 2, 3, 4].map(|pieces| endgames.census(pieces).0),
        [120, 6_972, 261_224, 7_092_774]
    );
    for_each_position(&[Side::Black, Side::Black, Side::White, Side::White], &mut |position| {
        let worth = worth(endgames.probe(&position).unwrap());
        assert_eq!(worth, worth_by_moves(&endgames, &position), "{position}");
        counts[(1 - worth.signum()) as usize] += 1;
        longest = longest.max(if worth > 0 { 1000 - worth } else { 0 });
    });
    assert_eq!((counts, longest), ([793_856, 1_694_908, 174_168], 109));
}

#[test]
fn five_pieces_agree_with_their_moves_and_a_stopped_build_goes_on() {
    let (mut endgames, folder) = tables();
    let first_done = || folder.path().join("1v4.table").exists();
    assert_eq!(
        endgames.build(5, |_| !first_done()).unwrap_err().kind(),
        std::io::ErrorKind::Interrupted
    );
    let written = || fs::metadata(folder.path().join("1v4.table")).unwrap().modified().unwrap();
    let before = written();
    let mut endgames = Endgames::open(folder.path(), 6);
    assert_eq!((endgames.pieces(), endgames.damaged()), (4, None));
    endgames.build(5, |_| true).unwrap();
    assert_eq!((written(), Endgames::pieces_in(folder.path())), (before, 5));

    let endgames = Endgames::open(folder.path(), 6);
    assert_eq!(endgames.census(5).0, 148_688_232);
    let mut state = 1_u64;
    let mut counts = [0; 3];
    let mut random = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 32) as u32
    };
    for _ in 0..300_000 {
        let all = (0..5).fold(0_u32, |all, _| all | 1 << (random() >> 27));
        let black = all & random();
        let turn = [Side::Black, Side::White][(random() >> 31) as usize];
        let [black, white, kings] = [black, all & !black, random()].map(Squares::from_bits);
        if let Some(position) = Position::new(turn, black, white, kings)
            .ok()
            .filter(|_| !white.is_empty() && !black.is_empty())
        {
            let result = worth(endgames.probe(&position).unwrap()).signum();
            assert_eq!(result, worth_by_moves(&endgames, &position).signum(), "{position}");
            counts[(1 + result) as usize] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 5_000), "{counts:?}");

    // A large table that is damaged is left out and named, to be built again.
    fs::copy(folder.path().join("3v2.table"), folder.path().join("2v3.table")).unwrap();
    let endgames = Endgames::open(folder.path(), 6);
    assert_eq!(
        (endgames.damaged(), endgames.probe(&"B:WK1,K2,K3:BK30,K31".parse().unwrap())),
        (Some(5), None)
    );
}

#[test]
fn a_damaged_small_table_is_made_again() {
    let (_, folder) = tables();
    let path = folder.path().join("2v1.table");
    let good = fs::read(&path).unwrap();
    let mut flipped = good.clone();
    flipped[good.len() / 2] ^= 1;
    for damaged in [&flipped[..], &good[..good.len() - 1], &[]] {
        fs::write(&path, damaged).unwrap();
        assert_eq!(Endgames::open(folder.path(), 4).damaged(), None);
        assert!(fs::read(&path).unwrap() == good);
    }
}

#[test]
fn a_folder_that_cannot_be_written_still_gives_the_small_tables() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut endgames = Endgames::open(&file.path().join("below"), 6);
    assert_eq!(endgames.probe(&"B:W15:B10".parse().unwrap()), Some(Verdict::Win(Some(1))));
    assert!(endgames.build(5, |_| panic!("nothing should be solved")).is_err());
}

/// The most plies in a row with no capture and no man moved, from a decided position on, when the
/// winner takes any shortest way and the loser any way at all.
fn longest_stall(endgames: &Endgames, position: Position, known: &mut HashMap<Position, u8>) -> u8 {
    if let Some(&plies) = known.get(&position) {
        return plies;
    }
    let own = worth(endgames.probe(&position).unwrap());
    let is_open = |&chosen: &Move| {
        !position.is_progress(chosen)
            && (own < 0 || worth(endgames.probe(&position.after(chosen)).unwrap()) == -own - 1)
    };
    let moves = position.legal_moves().into_iter().filter(is_open);
    let plies = moves
        .map(|chosen| 1 + longest_stall(endgames, position.after(chosen), known))
        .max()
        .unwrap_or(0);
    known.insert(position, plies);
    plies
}

#[test]
fn the_shortest_way_to_win_two_against_two_never_runs_into_the_draw_rule() {
    let (endgames, _folder) = tables();
    let mut known = HashMap::new();
    let mut longest = 0;
    for_each_position(&[Side::Black, Side::Black, Side::White, Side::White], &mut |position| {
        // No shorter win can stall for long enough to matter.
        if matches!(endgames.probe(&position), Some(Verdict::Win(Some(60..)))) {
            longest = longest.max(longest_stall(&endgames, position, &mut known));
        }
    });
    assert!((30..Game::QUIET_PLIES_TO_DRAW).contains(&longest.into()), "{longest}");
}

#[test]
fn the_top_level_wins_first_position_as_fast_as_can_be() {
    let (endgames, _folder) = tables();
    let think = |game: &Game| {
        Engine::new(endgames.clone())
            .best_move(Search::at_level(Level::HARDEST), game, &AtomicBool::new(false))
            .unwrap()
    };
    let mut game = Game::new("W:WK23,K27:B12,K28".parse().unwrap(), CaptureRule::Compulsory);
    let verdict = endgames.probe(&game.position());
    let line = think(&game).line;
    while game.outcome().is_none() {
        game.play(think(&game).best).unwrap();
    }
    assert!(matches!(game.outcome(), Some(Outcome::Win(Side::White, _))));
    assert_eq!(
        (verdict, line.len()),
        (Some(Verdict::Win(Some(game.cursor() as u32))), game.cursor())
    );
}

#[test]
fn in_a_drawn_ending_it_keeps_the_draw_and_leaves_a_way_to_go_wrong() {
    let (endgames, _folder) = tables();
    let mut traps_set = 0;
    for_each_position(&[Side::Black, Side::White], &mut |position| {
        let keeps_draw =
            |chosen: Move| endgames.probe(&position.after(chosen)) == Some(Verdict::Draw);
        let is_trap = |chosen: Move| {
            let after = position.after(chosen);
            let loses = |&reply: &Move| worth(endgames.probe(&after.after(reply)).unwrap()) > 0;
            keeps_draw(chosen) && after.legal_moves().iter().any(loses)
        };
        let are_kings =
            [Side::Black, Side::White].iter().all(|&side| position.men(side).is_empty());
        if are_kings
            && endgames.probe(&position) == Some(Verdict::Draw)
            && position.legal_moves().into_iter().any(is_trap)
        {
            let game = Game::new(position, CaptureRule::Compulsory);
            let found = Engine::new(endgames.clone())
                .best_move(Search::for_nodes(3_000), &game, &AtomicBool::new(false))
                .unwrap();
            assert!(found.score == 0 && is_trap(found.best), "{position}");
            traps_set += 1;
        }
    });
    assert!(traps_set > 20, "{traps_set}");
}

#[test]
fn on_the_brink_of_the_draw_rule_it_moves_a_man_rather_than_take_the_shortest_way() {
    let (endgames, _folder) = tables();
    let wandering = "2-7 31-26 7-2 26-30 2-7 30-25 7-2 25-29 3-7 29-25 7-11 25-29 11-8 29-25 8-12 \
        25-30 12-16 30-26 16-11 26-30 11-7 30-26 2-6 26-23 6-1 23-26 1-5 26-23 7-11 \
        23-27 11-7 27-32 5-1 32-27 7-10 27-24 10-7 24-28 1-6 28-32 7-10 32-27 6-2 \
        27-24 10-6 24-27 6-9 27-24 9-13 24-28 13-9 28-32 9-14 32-27 14-18 27-31 18-15 \
        31-26 15-19 26-30 19-15 30-25 2-7 25-21 15-18 21-25 7-2 25-21 2-6 21-17 6-10 \
        17-21 18-23 21-25 10-14 25-22 14-9 22-25";
    let mut game = Game::new("B:WK31:BK2,K3,4".parse().unwrap(), CaptureRule::Compulsory);
    for written in wandering.split(' ') {
        game.play(
            game.allowed_moves().into_iter().find(|step| step.to_string() == written).unwrap(),
        )
        .unwrap();
    }
    let found = Engine::new(endgames)
        .best_move(Search::at_level(Level::HARDEST), &game, &AtomicBool::new(false))
        .unwrap();
    assert_eq!((found.best.to_string().as_str(), found.score), ("4-8", 29_991));
}

fn drafts_in(folder: &std::path::Path) -> usize {
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    names.filter(|name| name.to_string_lossy().ends_with(".part")).count()
}

#[test]
fn a_table_that_cannot_be_kept_leaves_no_draft() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("2v2.table")).unwrap();
    let mut endgames = Endgames::open(folder.path(), 4);
    assert_eq!((endgames.pieces(), drafts_in(folder.path())), (4, 0));
    assert!(endgames.build(4, |_| true).is_err());
    assert_eq!(drafts_in(folder.path()), 0);
}

#[test]
fn the_draft_of_a_killed_build_is_cleared_and_that_of_a_living_one_is_not() {
    let (_, folder) = tables();
    fs::write(folder.path().join("3v3.part"), "half a table").unwrap();
    let writer = fs::File::open(folder.path()).unwrap();
    writer.lock().unwrap();
    Endgames::open(folder.path(), 4);
    assert_eq!(drafts_in(folder.path()), 1);
    drop(writer);
    Endgames::open(folder.path(), 4);
    assert_eq!(drafts_in(folder.path()), 0);
}

#[test]
fn builds_at_the_same_time_leave_whole_tables_and_no_draft() {
    let (_, alone) = tables();
    let shared = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| Endgames::open(shared.path(), 4).build(4, |_| true).unwrap());
        }
    });
    for entry in fs::read_dir(alone.path()).unwrap().map(Result::unwrap) {
        let built = fs::read(shared.path().join(entry.file_name())).unwrap();
        assert!(built == fs::read(entry.path()).unwrap(), "{entry:?}");
    }
    assert_eq!(drafts_in(shared.path()), 0);
}

#[cfg(unix)]
#[test]
fn the_folders_that_it_makes_are_private() {
    use std::os::unix::fs::PermissionsExt;
    let home = tempfile::tempdir().unwrap();
    Endgames::open(&home.path().join(".cache/recreo/endgames"), 4);
    for folder in [".cache", ".cache/recreo", ".cache/recreo/endgames"] {
        let mode = fs::metadata(home.path().join(folder)).unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o700, "{folder}");
    }
}
