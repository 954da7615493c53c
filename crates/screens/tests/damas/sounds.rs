//! What is heard, and what a screen reader is told.

use screens::damas::{Command, Effect};
use screens::shell::Sound::{self, *};

use crate::sitting::*;

fn heard(sitting: &mut Sitting) -> Vec<Sound> {
    let sound = |effect| if let Effect::Sound(sound) = effect { Some(sound) } else { None };
    sitting.effects.drain(..).filter_map(sound).collect()
}

#[test]
fn a_move_a_capture_a_crowning_and_a_win_each_have_their_sound() {
    let mut sitting = Sitting::at("W:W15,23:B2,7", "");
    sitting.play("15-11");
    assert_eq!(heard(&mut sitting), [Move]);
    sitting.play("7x16");
    assert_eq!(heard(&mut sitting), [Capture]);
    sitting.command(Command::Undo);
    assert_eq!(heard(&mut sitting), [Move]);
    let mut sitting = Sitting::at("W:W19:B7,15", "");
    sitting.play("19x3");
    assert_eq!(heard(&mut sitting), [Capture, Crown, Win]);
    let said = sitting.say(&sitting.view().last_move.unwrap());
    assert_eq!(said, "Beto movió de 19 a 3, y comió 2 fichas.");
}

#[test]
fn the_computers_win_is_not_celebrated() {
    let mut sitting = Sitting::at("W:W19:B15", AGAINST_COMPUTER);
    sitting.work();
    assert_eq!(heard(&mut sitting), [Capture, Over]);
}
