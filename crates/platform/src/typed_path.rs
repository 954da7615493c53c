//! A whole path as a person types it, in the spelling of whichever system this is.

use std::path::{Path, PathBuf, is_separator};

/// The folder and the name in a path typed from the root, or from `~` for the home. Any other text
/// is not a whole path.
pub fn split_whole_path<'a>(typed: &'a str, home: &Path) -> Option<(PathBuf, &'a str)> {
    let (folder, name) = typed.rsplit_once(is_separator)?;
    if Path::new(typed).is_absolute() {
        let is_root = !Path::new(folder).is_absolute();
        // Only the root needs its last separator.
        let folder = if is_root { typed.strip_suffix(name)? } else { folder };
        return Some((PathBuf::from(folder), name));
    }
    let inside_home = folder.strip_prefix('~')?;
    let is_own_home = inside_home.is_empty() || inside_home.starts_with(is_separator);
    is_own_home.then(|| (home.join(inside_home.trim_start_matches(is_separator)), name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(unix)]
    fn a_path_from_the_root_or_the_home_brings_its_folder() {
        for (typed, folder, name) in [
            ("/game", "/", "game"),
            ("/club/2013/game", "/club/2013", "game"),
            ("/club/", "/club", ""),
            ("~/game", "/home/ana/", "game"),
            ("~//club/game", "/home/ana/club", "game"),
        ] {
            let (found_folder, found_name) = split_whole_path(typed, "/home/ana".as_ref()).unwrap();
            assert_eq!(found_folder.as_os_str(), folder);
            assert_eq!(found_name, name);
        }
    }

    #[test]
    fn any_other_text_is_not_a_whole_path() {
        for typed in ["", "game", "~", "club/game", "~ana/game", "1/2-1/2"] {
            assert_eq!(split_whole_path(typed, "home".as_ref()), None, "{typed}");
        }
    }
}
