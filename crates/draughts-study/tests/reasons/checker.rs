//! Replays every claim of a review. It uses the referee and the tables, and no code of the review.

use draughts::pdn::Record;
use draughts::{Game, Move, Outcome, Position, Side, Square, Squares};
use draughts_engine::{Endgames, Verdict};
use draughts_study::review::{Kind, Loss, Merit, Mistake, Praise, Reason, Review, Weakness};

/// A lead that stands for having won the game.
const WON: i32 = 99;

/// Every reply is tried for this many plies.
const SIGHT: usize = 10;

fn lead(position: &Position, side: Side) -> i32 {
    position.pieces(side).len() as i32 - position.pieces(side.opponent()).len() as i32
}

/// The mover's lead after so many plies and the captures that follow, if both play for pieces.
fn best_lead(position: &Position, plies: usize, mut least: i32, most: i32) -> i32 {
    if plies == 0 && position.capturers().is_empty() && position.can_move() {
        return lead(position, position.turn());
    }
    for chosen in position.legal_moves() {
        let after = position.after(chosen);
        least = least.max(-best_lead(&after, plies.saturating_sub(1), -most, -least));
        if least >= most {
            break;
        }
    }
    least
}

/// The same lead for the side that has just moved.
fn lead_left(position: &Position, plies: usize) -> i32 {
    -best_lead(position, plies, -WON, WON)
}

/// Whether the mover can crown within so many of its own moves, whatever the replies.
fn forces_crown(position: &Position, moves: usize) -> bool {
    position.legal_moves().into_iter().any(|chosen| {
        let after = position.after(chosen);
        let fails = |reply: Move| forces_crown(&after.after(reply), moves - 1);
        position.crowns(chosen)
            || moves > 1 && after.can_move() && after.legal_moves().into_iter().all(fails)
    })
}

pub fn result(endgames: &Endgames, position: &Position) -> Option<i32> {
    Some(match endgames.probe(position)? {
        Verdict::Win(_) => 1,
        Verdict::Draw => 0,
        Verdict::Loss(_) => -1,
    })
}

/// The game after more moves, which must be legal.
pub fn continued(game: &Game, moves: &[Move]) -> Game {
    let mut game = game.clone();
    for &chosen in moves {
        assert_eq!(game.play(chosen), Ok(()), "{moves:?} at {}", game.position());
    }
    game
}

/// A record's game after so many steps.
fn game_at(record: &Record, steps: usize) -> Game {
    let mut game = record.game();
    while game.cursor() > steps {
        game.undo();
    }
    game.forget_redo();
    game
}

/// Where the pieces on some squares stand after a line, and those of them that were taken.
fn follow(squares: Squares, line: &[Move]) -> (Vec<Square>, usize) {
    let mut left: Vec<_> = squares.iter().collect();
    for played in line {
        left.retain(|&square| !played.captured().contains(square));
        left.iter_mut().filter(|own| **own == played.from()).for_each(|own| *own = played.to());
    }
    let taken = squares.len() as usize - left.len();
    (left, taken)
}

/// Whether a side can be sure of a lead after so many plies.
fn secures(position: &Position, side: Side, wanted: i32, plies: usize) -> bool {
    if position.turn() == side {
        best_lead(position, plies, wanted - 1, wanted) >= wanted
    } else {
        best_lead(position, plies, -wanted, -wanted + 1) <= -wanted
    }
}

/// Whether a line wins a side its final lead against the best defence. A short line is forced from
/// its start. In a longer one the end is, and the loser never gives way while it could hold out.
fn is_forced(start: &Game, line: &[Move], side: Side) -> bool {
    let wanted = lead(&continued(start, line).position(), side);
    let after = |ply: usize| continued(start, &line[..ply]).position();
    let is_in_sight =
        |ply: usize| (0..=SIGHT).any(|plies| secures(&after(ply), side, wanted, plies));
    let gives_way = |ply: usize| {
        after(ply).turn() != side
            && [5, 7].into_iter().all(|plies| secures(&after(ply + 1), side, wanted, plies))
            && !is_in_sight(ply)
    };
    if line.len() <= SIGHT {
        return is_in_sight(0);
    }
    is_in_sight(line.len() - 3) && !(0..line.len()).any(gives_way)
}

/// Checks all that a review claims.
pub fn check_all(record: &Record, review: &Review, endgames: &Endgames) {
    for mistake in &review.mistakes {
        check(record, mistake, endgames);
    }
    for loss in &review.losses {
        check_loss(record, loss, review);
    }
    for (side, praise) in [Side::Black, Side::White].into_iter().zip(&review.praise) {
        praise.iter().for_each(|praise| check_praise(record, praise, side, review));
    }
}

/// Checks all that a mistake claims, and that the better move does not earn the same blame.
pub fn check(record: &Record, mistake: &Mistake, endgames: &Endgames) {
    let game = game_at(record, mistake.step);
    let start = game.position();
    let side = start.turn();
    let played = continued(&game, &[mistake.played]);
    let better = continued(&game, &mistake.better[..1]);
    let case = format!("{start} {mistake:?}");
    assert_eq!(start, mistake.position, "{case}");
    assert_ne!(played.position(), better.position(), "{case}");
    let results = [&better, &played].map(|game| result(endgames, &game.position()).map(|r| -r));
    let results_are = |expected: [i32; 2]| {
        results.iter().zip(expected).all(|(known, expected)| known.is_none_or(|r| r == expected))
    };
    let answer = &mistake.answer[..];
    match mistake.reason {
        Reason::Loses(trade) | Reason::LosesSooner(trade) | Reason::GivesBack(trade) => {
            let end = continued(&played, answer).position();
            let gone = |side| start.pieces(side).len() - end.pieces(side).len();
            assert_eq!((trade.taken, trade.given), (gone(side), gone(side.opponent())), "{case}");
            assert!(end.capturers().is_empty(), "{case}");
            let gives_back = matches!(mistake.reason, Reason::GivesBack(..));
            assert_eq!(trade.taken <= trade.given, gives_back, "{case}");
            assert!(is_forced(&played, answer, side.opponent()), "{case}");
            let left = lead(&end, side);
            let tells_them_apart = |plies| {
                lead_left(&played.position(), plies) <= left
                    && lead_left(&better.position(), plies) > left
            };
            assert!(answer.len() > SIGHT || (1..=SIGHT).any(tells_them_apart), "{case}");
            if !matches!(mistake.reason, Reason::LosesSooner(..)) {
                assert!(lead_left(&better.position(), SIGHT) > left, "{case}");
            }
            if !gives_back {
                check_marked_loss(mistake, &played.position(), &case);
            }
        }
        Reason::Misses(count) => {
            let end = continued(&game, &mistake.better).position();
            let won = lead(&end, side);
            assert_eq!(won - lead(&start, side), count as i32, "{case}");
            assert!(end.capturers().is_empty(), "{case}");
            assert!(is_forced(&better, &mistake.better[1..], side), "{case}");
            assert!(lead_left(&played.position(), SIGHT) < won, "{case}");
        }
        Reason::AllowsCrown => {
            check_marked_crowning(mistake, &played, &case);
            let moves = answer.len().div_ceil(2);
            assert!(moves > 5 || forces_crown(&played.position(), moves), "{case}");
            assert!(!forces_crown(&better.position(), (moves + 1).min(5)), "{case}");
        }
        Reason::DrawsByRule(rule) => {
            assert_eq!(continued(&played, answer).outcome(), Some(Outcome::Draw(rule)), "{case}");
            assert!(!matches!(better.outcome(), Some(Outcome::Draw(_))), "{case}");
        }
        Reason::WinsTooLate => {
            let mut earlier = played.positions().collect::<Vec<_>>().into_iter().rev().take(4);
            let men =
                |position: Position| [Side::Black, Side::White].map(|side| position.men(side));
            assert!(results_are([1, 1]) && earlier.all(|own| men(own) == men(start)), "{case}");
        }
        Reason::ThrowsWin => assert!(results_are([1, 0]), "{case}"),
        Reason::ThrowsDraw => assert!(results_are([0, -1]), "{case}"),
        Reason::TurnsWinToLoss => assert!(results_are([1, -1]), "{case}"),
        Reason::MissesWin => {
            let end = continued(&game, &mistake.better);
            let has_won = matches!(end.outcome(), Some(Outcome::Win(winner, _)) if winner == side);
            assert!(has_won || lead(&end.position(), side) > lead(&start, side), "{case}");
            assert!(results[0].is_none_or(|result| result == 1), "{case}");
        }
        Reason::LosesGame => assert!(results[1].is_none_or(|result| result == -1), "{case}"),
        Reason::Weakens(weakness) => {
            assert!(results[0].zip(results[1]).is_none(), "{case}");
            check_weakness(weakness, mistake, &played, &case);
        }
        Reason::MissedCapture => {
            assert!(!mistake.played.is_capture() && mistake.better[0].is_capture(), "{case}");
        }
    }
}

/// The marked pieces are the player's and fall when the sentence says, and the kind fits the line.
fn check_marked_loss(mistake: &Mistake, after: &Position, case: &str) {
    let answer = &mistake.answer;
    let marked = mistake.pieces_at_stake();
    let ply = mistake.last_capture().unwrap();
    let is_own = |square| after.pieces(mistake.side()).contains(square);
    assert!(!marked.is_empty() && marked.iter().all(is_own), "{case}");
    let taken = [ply, ply + 1].map(|plies| follow(marked, &answer[..plies]).1);
    assert_eq!(taken, [0, marked.len() as usize], "{case}");
    let gives = answer.iter().skip(1).step_by(2).any(|own| own.is_capture());
    let jumps_twice = answer.iter().step_by(2).any(|own| own.captured().len() > 1);
    match mistake.kind() {
        Kind::Hanging => assert!(answer[0].is_capture(), "{case}"),
        Kind::Shot => assert!(gives && jumps_twice, "{case}"),
        kind => assert!(kind == Kind::Trapped && !answer[0].is_capture(), "{case}"),
    }
}

/// The answer ends as the opponent crowns the marked man.
fn check_marked_crowning(mistake: &Mistake, played: &Game, case: &str) {
    let (&last, earlier) = mistake.answer.split_last().unwrap();
    let before = continued(played, earlier).position();
    assert!(before.turn() != mistake.side() && before.crowns(last), "{case}");
    assert_eq!(follow(mistake.pieces_at_stake(), earlier), (vec![last.from()], 0), "{case}");
}

fn check_weakness(weakness: Weakness, mistake: &Mistake, played: &Game, case: &str) {
    let side = mistake.side();
    let end = continued(played, &mistake.answer).position();
    match weakness {
        Weakness::Runaway(_) => check_marked_crowning(mistake, played, case),
        Weakness::BackRow(square) => {
            let home = if side == Side::Black { 1..=4 } else { 29..=32 };
            assert!(home.contains(&square.number()) && square == mistake.played.from(), "{case}");
            assert!(mistake.position.men(side).contains(square), "{case}");
            assert!(!mistake.position.men(side.opponent()).is_empty(), "{case}");
        }
        Weakness::Stuck(_) => {
            let (stuck, taken) = follow(mistake.pieces_at_stake(), &mistake.answer);
            assert!(stuck.len() > 1 && taken == 0, "{case}");
            let end = end.with_turn(side);
            for own in end.legal_moves().into_iter().filter(|own| stuck.contains(&own.from())) {
                let mut replies = end.after(own).legal_moves().into_iter();
                assert!(replies.any(|reply| reply.captured().contains(own.to())), "{case}");
            }
        }
        Weakness::Grave | Weakness::LongTerm => {
            assert!(lead(&end, side) >= lead(&mistake.position, side), "{case}")
        }
    }
}

/// The side to move is that many pieces poorer when the captures are over, and the cause was its own.
fn check_loss(record: &Record, loss: &Loss, review: &Review) {
    let positions: Vec<_> = record.game().positions().collect();
    let loser = positions[loss.step].turn();
    let is_quiet = |position: &&Position| position.capturers().is_empty();
    let before = positions[..=loss.step].iter().rfind(is_quiet).unwrap_or(&positions[0]);
    let mut later = positions[loss.step + 1..].iter().filter(is_quiet).take(3);
    let is_poorer =
        |after: &Position| lead(before, loser) - lead(after, loser) >= loss.count as i32;
    let case = format!("{record} {loss:?}");
    assert!(later.any(is_poorer), "{case}");
    let is_own =
        |step| review.mistakes.iter().any(|own| own.step == step && own.position.turn() == loser);
    assert!(loss.cause.is_none_or(|step| step <= loss.step && is_own(step)), "{case}");
}

/// Checks that a praised move was played, was no mistake, and did what is said of it.
fn check_praise(record: &Record, praise: &Praise, side: Side, review: &Review) {
    let game = game_at(record, praise.step);
    let start = game.position();
    let case = format!("{start} {praise:?}");
    let played = record.line().steps[praise.step..].iter().filter_map(|(step, _)| step.played());
    assert!(played.take(praise.line.len()).eq(praise.line.iter().copied()), "{case}");
    assert!(
        start.turn() == side && review.mistakes.iter().all(|own| own.step != praise.step),
        "{case}"
    );
    let end = continued(&game, &praise.line).position();
    let gain = lead(&end, side) - lead(&start, side);
    match praise.merit {
        Merit::WinsPieces(count) => assert!(gain >= count as i32, "{case}"),
        Merit::Shot(_) => {
            assert!(gain > 0 && end.pieces(side).len() < start.pieces(side).len(), "{case}")
        }
        Merit::Crowns => assert!(end.kings(side).len() > start.kings(side).len(), "{case}"),
        Merit::Rescues => {
            assert!(!start.with_turn(side.opponent()).capturers().is_empty(), "{case}");
            assert!(end.capturers().is_empty(), "{case}");
        }
        Merit::Sound | Merit::Best => assert!(start.legal_moves().len() > 1, "{case}"),
    }
}
