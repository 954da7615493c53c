//! The lessons of Learn to play. The learner always has Black.

use crate::review::Kind;

/// A short lesson on the board.
pub struct Lesson {
    /// What its progress is kept under.
    pub id: &'static str,
    /// Its position and moves as PDN. With no moves, the game is to be won against the computer.
    pub script: &'static str,
    /// Whether an arrow shows each move unasked.
    pub is_guided: bool,
}

/// The lessons, in order.
pub const LESSONS: [Lesson; 16] = [
    Lesson { id: "move", script: "1. 11-15 24-20 2. 8-11", is_guided: true },
    Lesson { id: "capture", script: r#"[FEN "B:W15,29,30:B1,4,10"] 10x19"#, is_guided: true },
    Lesson { id: "chain", script: r#"[FEN "B:W6,14,23,29:B2,4"] 2x9x18x27"#, is_guided: false },
    Lesson { id: "choose", script: r#"[FEN "B:W14,15,23,29:B1,10"] 10x19x26"#, is_guided: false },
    Lesson {
        id: "huff",
        script: r#"[CaptureRule "huff"][FEN "W:W22,29,32:B1,4,18"] 32-27 {[%huff 22]}"#,
        is_guided: false,
    },
    Lesson { id: "crown", script: r#"[FEN "B:W21,29:B4,28"] 28-32"#, is_guided: true },
    Lesson { id: "king", script: r#"[FEN "B:W18,20,26:B4,K31"] 31x22x15"#, is_guided: false },
    Lesson { id: "block", script: r#"[FEN "B:W29:B18,25"] 18-22"#, is_guided: false },
    Lesson {
        id: "two-for-one",
        script: r#"[FEN "B:W22,23,28,32:B7,10,11,14,15"] 14-18 23x14 10x17x26"#,
        is_guided: false,
    },
    Lesson {
        id: "fork",
        script: r#"[FEN "B:WK14,K23:B4,K15"] 15-18 23-27 18x9"#,
        is_guided: false,
    },
    Lesson { id: "two-kings", script: r#"[FEN "B:WK32:BK19,K23"] *"#, is_guided: false },
    Lesson { id: "safe", script: r#"[FEN "B:W19,22,24:B3,4,6,15"] 6-10"#, is_guided: false },
    Lesson { id: "back-row", script: r#"[FEN "B:W10,29:B2,12"] 12-16"#, is_guided: false },
    Lesson { id: "opposition", script: r#"[FEN "B:WK21:BK11"] *"#, is_guided: false },
    Lesson { id: "three-kings", script: r#"[FEN "B:WK1,K32:BK14,K15,K19"] *"#, is_guided: false },
    Lesson { id: "first-position", script: r#"[FEN "B:W21,K5:BK10,K14"] *"#, is_guided: false },
];

/// The place of the lesson that helps most against a kind of mistake.
pub fn place_for(kind: Kind) -> usize {
    let id = match kind {
        Kind::Hanging | Kind::Lost | Kind::Position => "safe",
        Kind::Shot | Kind::Missed => "two-for-one",
        Kind::Trapped => "fork",
        Kind::Crown => "back-row",
        Kind::Ending => "opposition",
        Kind::Huff => "huff",
        Kind::Draw => "two-kings",
    };
    LESSONS.iter().position(|lesson| lesson.id == id).unwrap_or(0)
}
