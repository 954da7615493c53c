//! The mistakes of a reviewed game become drills of whoever made them.

use draughts::Side;
use draughts::pdn::Record;
use draughts_play::Player;
use draughts_study::practice::Drill;
use draughts_study::review::Review;
use players::Name;
use players::damas::mistakes;

use crate::damas::context::Context;

/// The name of the person who had a side in a game at this computer, if it gives one.
pub fn name_of(side: Side, record: &Record) -> Option<Name> {
    match &Player::both_in(record)[side as usize] {
        Player::Person(name) => Name::new(name.as_deref()?),
        Player::Remote(_) | Player::Computer(_) => None,
    }
}

/// Stores the clear mistakes of each side that one of Recreo's players had.
pub fn keep(review: &Review, record: &Record, context: &mut Context) {
    let profile = &mut context.profile;
    for side in [Side::Black, Side::White] {
        let is_known = |name: &Name| {
            name == profile.name() || profile.known().iter().any(|known| known.name == *name)
        };
        let Some(name) = name_of(side, record).filter(is_known) else { continue };
        let own = review.mistakes.iter().filter(|mistake| mistake.side() == side);
        let drills: Vec<_> = own.filter_map(Drill::of).collect();
        profile.store(move |db, _| {
            drills.iter().try_for_each(|drill| mistakes::add(db, &name, drill))
        });
        profile.refresh();
    }
}
