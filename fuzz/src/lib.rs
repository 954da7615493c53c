//! What the targets check alike.

/// A message must fit one cell of a tab-separated row, however much input it quotes.
#[track_caller]
pub fn assert_one_cell(message: &str) {
    let breaks = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    assert!(
        !message.is_empty() && message.len() < 2000 && !message.contains(breaks),
        "{message:?}"
    );
}
