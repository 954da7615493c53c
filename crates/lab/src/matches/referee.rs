//! One game of a match.

use std::time::{Duration, Instant};

use anyhow::Result;
use draughts::pdn::Record;
use draughts::{Game, Side};
use draughts_engine::{Endgames, Verdict};
use hub::Line;

use super::Terms;
use super::contestant::Contestant;

/// The tag that says why a game ended, which names the loser's fault if there was one.
pub const TERMINATION: &str = "Termination";

/// Plays an opening out between Black and White. Under `time=`, each has a clock of its own.
pub fn play(
    mut game: Game,
    players: [&mut Contestant; 2],
    terms: &Terms,
    endgames: &Endgames,
) -> Result<Record> {
    let text = format!("level {}", terms.level);
    let seconds = |key| Line::parse(&text).number::<f64>(key).map_err(anyhow::Error::msg);
    let mut clocks = [seconds("time")?; 2];
    let increment = seconds("inc")?.unwrap_or(0.0);
    let move_time = seconds("move-time")?.unwrap_or(0.0);
    let opening = game.cursor();
    let mut reason = None;
    while game.outcome().is_none() {
        let mover = game.position().turn();
        if let Some(verdict) = endgames.probe(&game.position()) {
            match verdict {
                Verdict::Win(_) => game.resign(mover.opponent())?,
                Verdict::Draw => game.agree_draw()?,
                Verdict::Loss(_) => game.resign(mover)?,
            }
            reason = Some("adjudication");
            break;
        }
        let seat = usize::from(mover == Side::White);
        let level = clocks[seat]
            .map_or(terms.level.clone(), |left| format!("time={left:.3} inc={increment}"));
        let allowed = clocks[seat].map_or(move_time, |left| left + increment) + terms.patience;
        let start = Instant::now();
        let patience = Duration::try_from_secs_f64(allowed.max(0.0))?;
        match players[seat].play(&game, game.cursor() < opening + 2, &level, patience) {
            Ok(chosen) => game.play(chosen)?,
            Err(fault) => {
                game.resign(mover)?;
                reason = Some(fault.name());
                players[seat].restart()?;
            }
        }
        clocks[seat].iter_mut().for_each(|left| *left += increment - start.elapsed().as_secs_f64());
    }
    let mut record = Record::new(&game);
    reason.inspect(|reason| record.tags_mut().set(TERMINATION, reason));
    Ok(record)
}
