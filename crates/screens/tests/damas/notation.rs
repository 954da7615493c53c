//! A long game is shown a page at a time.

use screens::damas::*;

use crate::sitting::*;

fn page(sitting: &Sitting) -> NotationPage {
    let page = |block| if let Block::Notation(page) = block { Some(page) } else { None };
    sitting.view().study.unwrap().into_iter().find_map(page).unwrap()
}

/// Pastes a game, turns every page, and gives how many there were and the text of each token.
fn read_through(game: String) -> (usize, Vec<String>) {
    let mut sitting = Sitting::new();
    sitting.send(Event::Pasted(game));
    let mut pages = vec![page(&sitting)];
    while let Some(later) = pages.last().unwrap().later.clone() {
        sitting.send(Event::Act(Action::Analysis(AnalysisAction::Visit(later))));
        pages.push(page(&sitting));
        assert_eq!(pages.last().unwrap().current, Some(0));
    }
    for pair in pages.windows(2) {
        sitting.send(Event::Act(Action::Analysis(AnalysisAction::Visit(
            pair[1].earlier.clone().unwrap(),
        ))));
        assert_eq!(page(&sitting).tokens, pair[0].tokens);
    }
    let letters =
        |page: &NotationPage| page.tokens.iter().map(|token| token.text.len()).sum::<usize>();
    assert!(pages[0].earlier.is_none() && pages.iter().all(|page| letters(page) < 5_000));
    (pages.len(), pages.into_iter().flat_map(|page| page.tokens).map(|token| token.text).collect())
}

#[test]
fn the_pages_of_a_long_game_are_short_and_together_hold_all_of_it() {
    let (pages, tokens) =
        read_through(format!("[FEN \"B:WK32:BK1\"] {} *", "1-5 32-28 5-1 28-32 ".repeat(500)));
    assert!(pages > 1);
    assert_eq!((tokens.len(), tokens[1998].as_str()), (2_000, "1000.\u{A0}5-1"));

    let (pages, tokens) =
        read_through(format!("11-15 {} 23-19 *", "(9-13 {a} 22-18) {b} ".repeat(600)));
    assert!(pages > 1);
    assert_eq!(tokens.len(), 2 + 4 * 600);

    let (pages, tokens) = read_through(format!("11-15 {} 23-19 *", "{palabra} ".repeat(5_000)));
    assert_eq!((pages, tokens.len()), (1, 3));
    assert!(tokens[1].ends_with('…'));
}
