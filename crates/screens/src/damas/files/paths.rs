//! From what a person types to a file's path.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

use messages::{Text, text};
use phrases::ToText;
use store::{NameError, check_name, shown_name};

/// The endings of the files that hold games.
const ENDINGS: [&str; 2] = [".dam", ".pdn"];

/// Whether a file's name ends as those of games do.
pub fn is_game_file(path: &Path) -> bool {
    let name = shown_name(path);
    ENDINGS.iter().any(|ending| strip_ending(&name, ending).is_some())
}

/// The folder and the name in what was typed. A whole path brings its own
/// folder; anything else is a name.
fn split<'a>(typed: &'a str, folder: &Path, home: &Path) -> (PathBuf, &'a str) {
    platform::split_whole_path(typed, home).unwrap_or_else(|| (folder.to_owned(), typed))
}

fn strip_ending<'a>(name: &'a str, ending: &str) -> Option<&'a str> {
    let (stem, tail) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
    tail.eq_ignore_ascii_case(ending).then_some(stem)
}

/// The file to write. It has the first of the endings, unless another of them was typed.
pub fn to_write(
    typed: &str,
    endings: &[&str],
    folder: &Path,
    home: &Path,
) -> Result<PathBuf, Text> {
    let (parent, name) = split(typed.trim(), folder, home);
    let usual = endings.first().copied().unwrap_or_default();
    let (stem, ending) = endings
        .iter()
        .find_map(|&ending| Some((strip_ending(name, ending)?, ending)))
        .unwrap_or((name, usual));
    check_name(stem).map_err(|error| error.to_text())?;
    let name = format!("{}{ending}", stem.trim_end_matches(['.', ' ']));
    check_name(&name).map_err(|error| error.to_text())?;
    if parent != folder && !parent.is_dir() {
        return Err(text!("no-such-folder", folder = parent.as_path()));
    }
    Ok(parent.join(name))
}

/// The file to read, whose ending may be left out, from the first of the folders that has it. A
/// file of games comes before any other of the same name.
pub fn to_read(typed: &str, folders: &[PathBuf], home: &Path) -> Result<PathBuf, Text> {
    if typed.trim().is_empty() {
        return Err(NameError::Empty.to_text());
    }
    let spellings = |folder: &PathBuf| {
        let (parent, name) = split(typed.trim(), folder, home);
        let completed = ENDINGS.map(|ending| parent.join(format!("{name}{ending}")));
        [folder.join(typed), parent.join(name)].into_iter().chain(completed)
    };
    let found = folders.iter().flat_map(spellings).filter(|path| path.exists());
    if let Some(best) = found.min_by_key(|path| (!path.is_file(), !is_game_file(path))) {
        return Ok(best);
    }
    let (_, name) = split(typed.trim(), home, home);
    check_name(name).map_err(|error| error.to_text())?;
    Err(text!("no-such-file", file = name))
}

/// What to type for each game in some folders, the newest first. That is its name, or its whole
/// path if an earlier folder has the same name.
pub fn games_in(folders: &[PathBuf]) -> Vec<String> {
    let entries =
        folders.iter().flat_map(|folder| folder.read_dir().into_iter().flatten().flatten());
    let mut names = HashSet::new();
    let mut games: Vec<_> = entries
        .filter_map(|entry| {
            let path = Some(entry.path()).filter(|path| is_game_file(path))?;
            let metadata = path.metadata().ok().filter(|metadata| metadata.is_file())?;
            let name = entry.file_name().into_string().ok()?;
            let typed = if names.insert(name.clone()) { name } else { path.to_str()?.to_owned() };
            Some((Reverse(metadata.modified().ok()), typed))
        })
        .collect();
    games.sort();
    games.into_iter().map(|(_, typed)| typed).collect()
}
