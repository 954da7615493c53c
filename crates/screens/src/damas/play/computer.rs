//! The computer's part in a game: its moves, its answers and its hints.

use std::sync::atomic::AtomicBool;

use draughts::Game;
use draughts_engine::{Engine, Level, Search};
use draughts_study::analyst::Analyst;
use draughts_study::review;

use super::coach::Coach;
use super::referee;
use super::state::{Finding, Play};
use crate::damas::board::hint::{self, Hint};
use crate::damas::context::Context;

/// Starts whichever search the game is waiting for.
pub fn start_search(play: &mut Play, context: &mut Context) {
    if matches!(play.coach, Coach::Checking) {
        return start_check(play, context);
    }
    if play.hint.is_awaited() {
        let game = play.table.game.clone();
        let endgames = context.endgames.clone();
        let find = move |monitor: &_| Finding::Hint(hint::find(&game, &endgames, monitor));
        return context.run(play.search.start(find));
    }
    let Some((side, level)) = play.table.computer().filter(|_| play.is_in_progress()) else {
        return;
    };
    let search = Search::at_level(level);
    let is_due = play.table.is_computers_turn() && !play.table.can_redo();
    if play.table.is_draw_offered {
        start_turn(play, level, context, move |engine, game, stop| Finding::Draw {
            is_accepted: engine.accepts_draw(search, game, side, stop),
        });
    } else if is_due && play.awaits_move() {
        let seed = draughts_play::seed(play.table.id.as_deref().unwrap_or_default());
        start_turn(play, level, context, move |engine, game, stop| {
            let found = engine.best_move(search.with_book(seed), game, stop);
            Finding::Move(found.map(|found| found.best))
        });
    } else if is_due && play.huff.is_acknowledged {
        start_turn(play, level, context, move |engine, game, stop| {
            Finding::Choice(engine.answer_missed_capture(search, game, stop))
        });
    }
}

/// Starts the coach's look at the last move.
fn start_check(play: &mut Play, context: &mut Context) {
    let game = play.table.game.clone();
    let endgames = context.endgames.clone();
    context.run(play.search.start(move |monitor| {
        let mut analyst = Analyst::new(endgames.all_tables(), &monitor.stop);
        Finding::Mistake(review::last_move(&game, &mut analyst))
    }));
}

/// Starts a search by the computer as a player, with the tables that its level may use.
fn start_turn(
    play: &mut Play,
    level: Level,
    context: &mut Context,
    think: impl FnOnce(&mut Engine, &Game, &AtomicBool) -> Finding + Send + 'static,
) {
    let game = play.table.game.clone();
    let endgames = context.endgames.clone();
    let job = play.search.start(move |monitor| {
        let mut engine = Engine::new(endgames.tables_for_level(level, &game.position(), monitor));
        think(&mut engine, &game, &monitor.stop)
    });
    context.run(job.into_play());
}

/// Acts on what a search has found.
pub fn act_on(finding: Finding, play: &mut Play, context: &mut Context) {
    match finding {
        Finding::Move(Some(chosen)) => referee::make_move(play, chosen, 0, context),
        Finding::Choice(Some(choice)) => referee::answer_missed_capture(play, choice, context),
        Finding::Draw { is_accepted } => referee::answer_draw(play, is_accepted, context),
        Finding::Mistake(mistake) => play.coach = Coach::after_finding(mistake),
        Finding::Hint(Some(advice)) => play.hint.receive(advice, context),
        Finding::Hint(None) => {
            play.hint = Hint::default();
            context.notices.clear();
        }
        Finding::Move(None) | Finding::Choice(None) => {}
    }
}
