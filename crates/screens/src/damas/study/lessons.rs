//! The lessons of Learn to play. The learner always has Black.

use messages::{Text, text};

/// A short lesson on the board.
pub(super) struct Lesson {
    /// What its progress is kept under.
    pub id: &'static str,
    /// Its position and moves as PDN. With no moves, the game is to be won against the computer.
    pub script: &'static str,
    /// Whether an arrow shows each move unasked.
    pub is_guided: bool,
    /// Its title, what it teaches and asks, and what it says when done.
    pub words: [Text; 3],
}

pub(super) fn all() -> [Lesson; 11] {
    let lesson = |id, is_guided, script, words| Lesson { id, script, is_guided, words };
    [
        lesson(
            "move",
            true,
            "1. 11-15 24-20 2. 8-11",
            [text!("lesson-move"), text!("lesson-move-task"), text!("lesson-move-done")],
        ),
        lesson(
            "capture",
            true,
            r#"[FEN "B:W15,29,30:B1,4,10"] 10x19"#,
            [text!("lesson-capture"), text!("lesson-capture-task"), text!("lesson-capture-done")],
        ),
        lesson(
            "chain",
            false,
            r#"[FEN "B:W6,14,23,29:B2,4"] 2x9x18x27"#,
            [text!("lesson-chain"), text!("lesson-chain-task"), text!("lesson-chain-done")],
        ),
        lesson(
            "choose",
            false,
            r#"[FEN "B:W14,15,23,29:B1,10"] 10x19x26"#,
            [text!("lesson-choose"), text!("lesson-choose-task"), text!("lesson-choose-done")],
        ),
        lesson(
            "huff",
            false,
            r#"[CaptureRule "huff"][FEN "W:W22,29,32:B1,4,18"] 32-27 {[%huff 22]}"#,
            [text!("lesson-huff"), text!("lesson-huff-task"), text!("lesson-huff-done")],
        ),
        lesson(
            "crown",
            true,
            r#"[FEN "B:W21,29:B4,28"] 28-32"#,
            [text!("lesson-crown"), text!("lesson-crown-task"), text!("lesson-crown-done")],
        ),
        lesson(
            "king",
            false,
            r#"[FEN "B:W18,20,26:B4,K31"] 31x22x15"#,
            [text!("lesson-king"), text!("lesson-king-task"), text!("lesson-king-done")],
        ),
        lesson(
            "block",
            false,
            r#"[FEN "B:W29:B18,25"] 18-22"#,
            [text!("lesson-block"), text!("lesson-block-task"), text!("lesson-block-done")],
        ),
        lesson(
            "two-for-one",
            false,
            r#"[FEN "B:W22,23,28,32:B7,10,11,14,15"] 14-18 23x14 10x17x26"#,
            [text!("lesson-shot"), text!("lesson-shot-task"), text!("lesson-shot-done")],
        ),
        lesson(
            "fork",
            false,
            r#"[FEN "B:WK14,K23:B4,K15"] 15-18 23-27 18x9"#,
            [text!("lesson-fork"), text!("lesson-fork-task"), text!("lesson-fork-done")],
        ),
        lesson(
            "two-kings",
            false,
            r#"[FEN "B:WK32:BK19,K23"] *"#,
            [text!("lesson-kings"), text!("lesson-kings-task"), text!("lesson-kings-done")],
        ),
    ]
}
