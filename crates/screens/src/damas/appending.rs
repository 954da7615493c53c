//! Adding a game to a PDN file without harming those that it holds.

use std::path::Path;

use draughts::Side;
use draughts::pdn::{self, Decoded, Record};
use messages::{Text, text};
use phrases::ToText;
use store::FileError;

/// So many bytes at the end of a file are enough to tell whether its last game is closed.
const TAIL: usize = 4096;

/// Whether replacing a file with a game would lose any game but an earlier state of that one.
pub(super) fn holds_other_games(path: &Path, record: &Record) -> bool {
    let Ok(bytes) = store::read(path) else { return false };
    let text = pdn::decode(&bytes);
    let mut games = pdn::read(&text);
    match games.next() {
        Some(Ok(first)) => !grew_into(&first, record) || games.next().is_some(),
        Some(Err(_)) => true,
        None => false,
    }
}

fn grew_into(old: &Record, new: &Record) -> bool {
    let steps =
        |record: &Record| record.line().steps.iter().map(|(step, _)| *step).collect::<Vec<_>>();
    let has_same_player = |side| old.tags().player(side) == new.tags().player(side);
    let has_same_tag = |name| old.tags().get(name) == new.tags().get(name);
    old.start() == new.start()
        && [Side::Black, Side::White].into_iter().all(has_same_player)
        && ["GameId", "Event", "Date", "Round"].into_iter().all(has_same_tag)
        && steps(new).starts_with(&steps(old))
}

/// Puts a game at the end of a file, or says why it cannot be done.
pub(super) fn append(path: &Path, record: &Record) -> Result<(), Text> {
    let old = store::read(path).map_err(|error| error.to_text())?;
    let old = Decoded::new(&old);
    let addition = addition(&old.text, record).ok_or_else(|| text!("add-unclosed"))?;
    let bytes = old.followed_by(&addition).ok_or_else(|| text!("add-other-encoding"))?;
    if bytes.len() as u64 > store::MOST_BYTES {
        return Err(FileError::TooLarge.to_text());
    }
    store::write(path, &bytes).map_err(|error| error.to_text())
}

/// What to write after a text for the game to be read as one of its own, in the text's line endings.
fn addition(text: &str, record: &Record) -> Option<String> {
    let start = (text.len().saturating_sub(TAIL)..).find(|&at| text.is_char_boundary(at))?;
    let tail = &text[start..];
    let game = record.to_string();
    let alone = pdn::read(&game).next();
    let gap = if tail.ends_with('\n') { "\n" } else { "\n\n" };
    // A last game of tags alone would take the new one's for its own, unless it is closed.
    let candidates = [format!("{gap}{game}"), format!("{gap}*\n\n{game}")];
    let is_read_alone = |added: &String| pdn::read(&format!("{tail}{added}")).last() == alone;
    let added = candidates.into_iter().find(is_read_alone)?;
    Some(if tail.contains("\r\n") { added.replace('\n', "\r\n") } else { added })
}
