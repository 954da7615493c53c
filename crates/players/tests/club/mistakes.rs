//! The mistakes that players have to practise.

use draughts_study::practice::Drill;
use players::archive::{self, Archive};
use players::damas::mistakes;
use players::merging;

use crate::home::{Home, name};

#[test]
fn a_mistake_keeps_its_latest_progress_through_a_second_review_a_merge_and_a_journey() {
    let new = Drill::read("B:W22:B14", "14-18", "14-17", "hanging").unwrap();
    let practised = Drill { streak: 2, day: 700_000, ..new };
    let other = Drill::read("B:W23:B15", "15-19", "15-18", "shot").unwrap();
    let home = Home::new();
    home.club.change(move |db| {
        mistakes::add(db, &name("Anna"), &new)?;
        mistakes::keep_progress(db, &name("Anna"), &practised)?;
        mistakes::add(db, &name("Anna"), &new)?;
        mistakes::add(db, &name("Ana"), &new)?;
        mistakes::add(db, &name("Ana"), &other)?;
        merging::merge(db, &name("Anna"), &name("Ana"))
    });
    assert_eq!(home.of("Ana", mistakes::of), [practised, other]);

    let file = home.of("Ana", archive::export).to_bytes();
    let elsewhere = Home::new();
    for _ in 0..2 {
        let archive = Archive::read(&file).unwrap();
        elsewhere.club.change(move |db| archive::import(db, &archive));
    }
    assert_eq!(elsewhere.of("Ana", mistakes::of), [practised, other]);
}
