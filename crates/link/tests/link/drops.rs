//! Whole games in which the link drops, or a program is killed, at every point.

use std::collections::BTreeSet;

use draughts::pdn::Record;
use draughts::{Choice, Step};
use link::game::{Act, News, Request, Role, Session, Terms};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::pair::{Pair, terms};

const ROLES: [Role; 2] = [Role::Host, Role::Guest];

fn below(count: usize, chance: &mut Pcg32) -> usize {
    chance.next_u32() as usize % count
}

/// Something that a player may do now. Resigning and agreeing to a draw are rare.
fn some_act(session: &Session, chance: &mut Pcg32) -> Option<Act> {
    let game = session.series().game();
    let mut acts: Vec<Act> = game.allowed_moves().into_iter().map(Act::from).collect();
    if let Some(missed) = game.missed_capture() {
        acts.extend(missed.offenders.iter().map(|square| Act::from(Choice::Huff(square))));
        acts.extend([Act::Compel, Act::Pass]);
    }
    let is_a_draw = session.series().request().is_some_and(|(_, asked)| asked == Request::Draw);
    match below(200, chance) {
        0 => acts = vec![Act::Resign],
        1..12 => acts = vec![Act::Ask(Request::Draw), Act::Ask(Request::Undo)],
        12..16 => acts = vec![Act::Accept],
        16..90 if !is_a_draw => acts.extend([Act::Accept, Act::Accept, Act::Decline]),
        _ => acts.extend([Act::Decline, Act::Ask(Request::Rematch)]),
    }
    acts.retain(|act| session.allows(act));
    (!acts.is_empty()).then(|| acts.swap_remove(below(acts.len(), chance)))
}

/// Lets one player act or one message arrive, so that acts often cross.
fn advance(pair: &mut Pair, chance: &mut Pcg32) -> Option<Act> {
    let role = ROLES[below(2, chance)];
    if below(3, chance) > 0 {
        pair.deliver(role);
        return None;
    }
    let act = some_act(pair.end(role), chance)?;
    pair.act(role, act.clone());
    Some(act)
}

fn seeded_pair(seed: u64) -> Pair {
    let starts = ROLES[seed as usize % 2];
    Pair::new(Terms { starts, huffing: seed % 4 < 3, ..terms() })
}

fn record(session: &Session) -> String {
    format!("{} {:?}", Record::new(session.series().game()), session.series().elapsed())
}

#[test]
fn a_drop_or_a_kill_at_every_point_leaves_both_with_the_same_game() {
    let mut seen = BTreeSet::new();
    for seed in 0..12 {
        let mut chance = Pcg32::seed_from_u64(seed);
        let mut pair = seeded_pair(seed);
        // It goes on for a while after the end, into talk of a rematch or the rematch itself.
        let mut points_left = 60;
        while points_left > 0 {
            let series = pair.end(Role::Host).series();
            points_left -= u8::from(series.game().outcome().is_some() || series.rematches() > 0);
            let act = advance(&mut pair, &mut chance);
            seen.extend(
                act.map(|act| format!("{act:?}").replace(|c: char| !c.is_alphabetic(), "")),
            );

            // Nothing that either player has done is lost: the end is as if the link had held.
            let mut unbroken = pair.clone();
            unbroken.settle();
            for victim in [None, Some(Role::Host), Some(Role::Guest)] {
                let mut broken = pair.clone();
                match victim {
                    Some(role) => broken.kill(role),
                    None => broken.cut(),
                }
                broken.settle();
                broken.assert_alike();
                assert_eq!(record(broken.end(Role::Guest)), record(unbroken.end(Role::Host)));
            }
        }
    }
    let kinds = ["Huff", "Compel", "Pass", "AskUndo", "AskDraw", "AskRematch", "Accept", "Decline"];
    for kind in kinds {
        assert!(seen.contains(kind), "no game had {kind}: {seen:?}");
    }
}

#[test]
fn games_full_of_drops_end_with_the_same_record_on_both_sides() {
    let (mut huffs, mut undone, mut overtaken) = (0, 0, 0);
    for seed in 0..200 {
        let mut chance = Pcg32::seed_from_u64(seed);
        let mut pair = seeded_pair(seed);
        // What each would put in its history, at the moment when it would.
        let mut finished = [None, None];
        while finished.iter().any(Option::is_none) {
            match below(40, &mut chance) {
                0 => pair.cut(),
                1 => pair.kill(ROLES[below(2, &mut chance)]),
                _ => drop(advance(&mut pair, &mut chance)),
            }
            for role in ROLES {
                let news = pair.end_mut(role).take_news();
                overtaken += news.iter().filter(|&news| *news == News::Overtaken).count();
                let (end, kept) = (pair.end(role), &mut finished[role as usize]);
                if kept.is_none() {
                    assert_eq!(end.series().rematches(), 0, "seed {seed}: a game was passed over");
                    *kept = end.has_ended().then(|| (record(end), end.series().clone()));
                }
            }
        }
        let [(host, series), (guest, _)] = finished.map(Option::unwrap);
        assert_eq!(host, guest, "seed {seed}");
        huffs +=
            series.game().steps().iter().filter(|step| matches!(step, Step::Huffed(..))).count();
        undone += usize::from(series.used_undo());
    }
    assert!(huffs > 50 && undone > 50 && overtaken > 10, "{huffs} {undone} {overtaken}");
}
