//! The coach during play, the handicap, a chosen ballot and the opening's name.

use draughts_study::ballots;
use screens::damas::*;

use crate::sitting::*;

fn warned() -> Sitting {
    let mut sitting = Sitting::playing(Setup { coach: true, ..two_players() });
    for sound in ["11-15", "23-19"] {
        sitting.play(sound);
        sitting.work();
        assert_eq!(sitting.prompt(), "");
    }
    sitting.play("15-18");
    sitting.work();
    sitting
}

#[test]
fn the_coach_stops_the_game_and_its_clock_after_a_blunder_and_offers_to_take_it_back() {
    let mut sitting = warned();
    assert_eq!(sitting.prompt(), "¡Cuidado!");
    assert!(!sitting.view().board.at_stake.is_empty());
    sitting.wait(30);
    sitting.play("22x15");
    assert_eq!((sitting.moves().len(), sitting.seconds()), (3, 0));
    sitting.click("Deshacer la jugada");
    assert_eq!((sitting.moves().len(), sitting.prompt()), (2, String::new()));
}

#[test]
fn a_move_that_is_kept_is_answered_and_a_coached_win_is_marked() {
    let mut sitting = warned();
    sitting.click("Dejarla así");
    sitting.play("22x15");
    sitting.work();
    assert_eq!(sitting.moves().len(), 4);
    sitting.restart();
    sitting.click("Continuar");
    sitting.resign();
    has(sitting.dialog(), "entrenador");
}

#[test]
fn the_computer_waits_for_the_coach_and_there_is_no_coach_unasked() {
    for (tags, prompt, moves) in [("[Coached \"yes\"]", "¡Cuidado!", 1), ("", "", 2)] {
        let mut sitting =
            Sitting::at("B:W22,29,30,31:B1,2,3,14", &format!("{AGAINST_COMPUTER}{tags}"));
        sitting.play("14-18");
        sitting.work();
        assert_eq!((sitting.prompt().as_str(), sitting.moves().len()), (prompt, moves));
    }
}

#[test]
fn whoever_gives_a_handicap_starts_with_fewer_pieces_whatever_their_colour() {
    for (first_gives, first_starts, missing) in
        [(true, true, [4, 8]), (true, false, [25, 29]), (false, true, [25, 29])]
    {
        let setup = Setup { handicap: 2, first_gives, first_starts, ballot: true, ..two_players() };
        let mut sitting = Sitting::playing(setup);
        sitting.restart();
        sitting.click("Continuar");
        let occupied = sitting.occupied();
        assert!(occupied.len() == 22 && missing.iter().all(|square| !occupied.contains(square)));
        assert!(sitting.moves().is_empty());
    }
}

#[test]
fn a_chosen_ballot_is_played_and_an_opening_is_named_however_it_is_reached() {
    let sitting =
        Sitting::playing(Setup { ballot: true, chosen_ballot: Some(100), ..two_players() });
    let moves: Vec<_> = ballots::all()[100].moves.iter().map(ToString::to_string).collect();
    assert_eq!(sitting.moves(), moves);

    let mut sitting = Sitting::playing(two_players());
    assert_eq!(sitting.view().opening, None);
    sitting.play("9-14 23-19 11-15 27-23");
    assert_eq!(sitting.view().opening, Some("Defiance"));
    sitting.command(Command::Analyse);
    has(sitting.panel(), "Apertura: Defiance");
}
