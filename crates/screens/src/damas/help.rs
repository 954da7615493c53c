//! The instructions, and the rules with a diagram for each.

use draughts::{Move, Position};
use messages::{Text, text};

use super::board::view::BoardView;

/// A heading and its paragraph.
pub struct Topic {
    /// The heading.
    pub title: Text,
    /// The paragraph.
    pub body: Text,
    /// A board that shows it.
    pub diagram: Option<BoardView>,
}

/// How to use the program.
pub fn instructions() -> Vec<Topic> {
    [
        (text!("how-start"), text!("how-start-body")),
        (text!("how-move"), text!("how-move-body")),
        (text!("how-keyboard"), text!("how-keyboard-body")),
        (text!("how-undo"), text!("how-undo-body")),
        (text!("how-save"), text!("how-save-body")),
        (text!("how-link"), text!("how-link-body")),
        (text!("how-study"), text!("how-study-body")),
        (text!("records"), text!("how-records-body")),
    ]
    .into_iter()
    .map(|(title, body)| Topic { title, body, diagram: None })
    .collect()
}

/// The rules. The arrows come from the referee, so a diagram cannot show an illegal move.
pub fn rules() -> Vec<Topic> {
    let topic = |title, body, diagram| Topic { title, body, diagram };
    let huff = with_moves("B:W19,23,30,32:B2,4,5,15").map(|board| {
        let marked = board.arrows.iter().map(|arrow| arrow[0]).collect::<draughts::Squares>();
        BoardView { marked, victim: marked.iter().next(), ..board }
    });
    vec![
        topic(
            text!("rules-board"),
            text!("rules-board-body"),
            Some(BoardView::of(&Position::START)),
        ),
        topic(text!("rules-move"), text!("rules-move-body"), with_moves("B:W26,28:B15")),
        topic(text!("rules-capture"), text!("rules-capture-body"), with_moves("B:W18,28,30:B2,15")),
        topic(text!("rules-chain"), text!("rules-chain-body"), with_moves("B:W10,18,29,32:B4,7")),
        topic(text!("rules-king"), text!("rules-king-body"), with_moves("B:W29,32:BK15")),
        topic(text!("rules-huff"), text!("rules-huff-body"), huff),
        topic(text!("rules-end"), text!("rules-end-body"), with_moves("W:W29:B22,25")),
    ]
}

fn with_moves(fen: &str) -> Option<BoardView> {
    let position: Position = fen.parse().ok()?;
    let arrows =
        position.legal_moves().into_iter().map(|legal: Move| legal.path().collect()).collect();
    Some(BoardView { arrows, ..BoardView::of(&position) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_diagram_shows_what_its_rule_says() {
        let arrows: Vec<_> = rules()
            .iter()
            .map(|rule| format!("{:?}", rule.diagram.as_ref().unwrap().arrows))
            .collect();
        let expected = [
            "[]",
            "[[15, 18], [15, 19]]",
            "[[15, 22]]",
            "[[7, 14, 23]]",
            "[[15, 18], [15, 19], [15, 11], [15, 10]]",
            "[[15, 24]]",
            "[]",
        ];
        assert_eq!(arrows, expected);
    }
}
