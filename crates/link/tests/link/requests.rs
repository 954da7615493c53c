//! Draws, undo and rematches, and acts that cross on the wire.

use draughts::{Draw, Outcome, Position, Side};
use link::game::Role::{Guest, Host};
use link::game::{Act, Label, News, Request, Terms};

use crate::pair::{Pair, step, terms};

fn steps(pair: &Pair) -> usize {
    pair.assert_alike();
    pair.end(Host).series().game().steps().len()
}

#[test]
fn undo_takes_back_the_askers_last_move_and_the_reply_only_with_consent() {
    let mut pair = Pair::after("11-15 24-20 8-11 28-24");
    pair.agree(Host, Act::Ask(Request::Undo));
    assert!(!pair.end(Host).allows(&Act::Accept));
    assert_eq!(steps(&pair), 4);
    pair.agree(Guest, Act::Accept);
    assert_eq!(steps(&pair), 2);
    pair.agree(Guest, Act::Ask(Request::Undo));
    pair.agree(Host, Act::Accept);
    assert_eq!(steps(&pair), 1);
    assert!(pair.end(Guest).series().used_undo());
    assert!(!pair.end(Guest).allows(&Act::Ask(Request::Undo)));
}

#[test]
fn a_refused_request_cannot_be_made_again_until_the_position_changes() {
    let mut pair = Pair::after("11-15");
    pair.agree(Host, Act::Ask(Request::Draw));
    pair.agree(Guest, Act::Decline);
    assert!(!pair.end(Host).allows(&Act::Ask(Request::Draw)));
    pair.agree(Guest, step("24-20"));
    assert!(pair.end(Host).allows(&Act::Ask(Request::Draw)));
}

#[test]
fn an_offer_of_a_draw_outlasts_its_makers_move_and_not_the_reply() {
    let mut pair = Pair::after("");
    pair.agree(Host, Act::Ask(Request::Draw));
    pair.agree(Host, step("11-15"));
    assert!(pair.end(Guest).allows(&Act::Accept));
    pair.agree(Guest, step("24-20"));
    assert!(!pair.end(Guest).allows(&Act::Accept));
}

#[test]
fn two_offers_that_cross_are_an_agreement_and_a_rematch_changes_colours() {
    let mut pair = Pair::after("11-15");
    for request in [Request::Draw, Request::Rematch] {
        pair.act(Host, Act::Ask(request));
        pair.agree(Guest, Act::Ask(request));
        pair.assert_alike();
        let outcome = pair.end(Host).series().game().outcome();
        assert_eq!(outcome, (request == Request::Draw).then_some(Outcome::Draw(Draw::Agreement)));
    }
    let series = pair.end(Guest).series();
    assert_eq!((series.game().position(), series.side_of(Guest)), (Position::START, Side::Black));
    assert!(series.elapsed().is_zero());
}

#[test]
fn a_move_that_crosses_an_offer_stands_and_one_that_crosses_an_undo_does_not() {
    let mut pair = Pair::after("11-15");
    pair.act(Host, Act::Ask(Request::Draw));
    pair.agree(Guest, step("24-20"));
    assert_eq!(steps(&pair), 2);

    pair.agree(Host, step("8-11"));
    pair.agree(Guest, Act::Ask(Request::Undo));
    pair.act(Host, Act::Accept);
    pair.agree(Guest, step("22-17"));
    assert_eq!(steps(&pair), 1);
    assert_eq!(pair.end_mut(Guest).take_news().last(), Some(&News::Overtaken));
}

#[test]
fn a_guest_plays_on_without_waiting_for_the_host() {
    let mut pair = Pair::after("11-15 22-18 8-11");
    pair.act(Guest, Act::Huff(15));
    pair.act(Guest, step("18-14"));
    assert_eq!(pair.end(Guest).series().game().steps().len(), 4);
    assert!(!pair.end(Guest).is_shared());
    pair.settle();
    assert_eq!(steps(&pair), 4);
}

#[test]
fn a_game_of_a_tournament_has_no_rematch() {
    let mut pair = Pair::new(Terms { tournament: Some(Label::new("Copa")), ..terms() });
    pair.agree(Guest, Act::Resign);
    assert!(pair.end(Host).has_ended());
    assert!(!pair.end(Host).allows(&Act::Ask(Request::Rematch)));
}
