//! The lessons of Learn to play. The learner always has Black.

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
pub const LESSONS: [Lesson; 11] = [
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
];
