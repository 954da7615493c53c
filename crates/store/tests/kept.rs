//! Documents, whatever happens to their files.
#![allow(clippy::unwrap_used)]

use std::fs::{self, File};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use store::*;

#[derive(Debug, Default, Serialize, Deserialize)]
struct Tally {
    count: u32,
    #[serde(default)]
    dice: Vec<u8>,
}

impl Document for Tally {
    const PLACE: Place = Place::Data;
    const NAME: &'static str = "tally.toml";
    const VERSION: u32 = 1;

    fn drop_impossible(&mut self) {
        self.dice.retain(|face| (1..=6).contains(face));
    }
}

fn store_holding(text: &str) -> (tempfile::TempDir, Store, PathBuf) {
    let home = tempfile::tempdir().unwrap();
    let store = Store::under(home.path());
    let path = home.path().join(".local/share/recreo").join(Tally::NAME);
    write(&path, text.as_bytes()).unwrap();
    (home, store, path)
}

fn count(kept: &mut Kept<Tally>) -> Option<Trouble> {
    kept.change(|tally| tally.count += 1);
    kept.take_trouble()
}

#[test]
fn simultaneous_changes_are_all_kept() {
    let (_home, store, _) = store_holding("version = 1\ncount = 0");
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                let mut kept = store.open();
                (0..3).for_each(|_| assert_eq!(count(&mut kept), None));
            });
        }
    });
    assert_eq!(store.open::<Tally>().count, 24);
}

#[test]
fn a_file_saved_by_a_windows_editor_reads_the_same() {
    let (_home, store, _) = store_holding("\u{FEFF}version = 1\r\ncount = 3\r\n");
    assert_eq!(store.open::<Tally>().count, 3);
}

#[test]
fn a_damaged_file_is_set_aside() {
    for damaged in
        ["", "\0\0\0", "count = = 3", "version = 0\ncount = 3", "version = 1\ncount = 'many'"]
    {
        let (_home, store, path) = store_holding(damaged);
        let aside = path.with_extension("damaged-1");
        assert_eq!(count(&mut store.open()), Some(Trouble::SetAside(aside.clone())));
        assert_eq!(fs::read_to_string(aside).unwrap(), damaged);
        assert_eq!(store.open::<Tally>().count, 1);
    }
}

#[test]
fn a_file_with_an_impossible_value_is_set_aside_and_the_rest_of_it_is_kept() {
    let damaged = "version = 1\ncount = 3\ndice = [2, 99, 6]";
    let (_home, store, path) = store_holding(damaged);
    let aside = path.with_extension("damaged-1");
    assert_eq!(store.open::<Tally>().take_trouble(), Some(Trouble::SetAside(aside.clone())));
    assert_eq!(fs::read_to_string(aside).unwrap(), damaged);
    let mut again = store.open::<Tally>();
    assert_eq!(again.take_trouble(), None);
    assert_eq!((again.count, &again.dice[..]), (3, &[2, 6][..]));
}

#[test]
fn a_misspelt_key_is_damage_too() {
    let damaged = "version = 1\ncount = 3\ndise = [2, 6]";
    let (_home, store, path) = store_holding(damaged);
    let aside = path.with_extension("damaged-1");
    let mut kept = store.open::<Tally>();
    assert_eq!((kept.take_trouble(), kept.count), (Some(Trouble::SetAside(aside.clone())), 3));
    assert_eq!(fs::read_to_string(aside).unwrap(), damaged);
}

#[test]
#[cfg(unix)]
fn the_folders_that_are_made_are_the_users_alone() {
    use std::os::unix::fs::PermissionsExt;

    let home = tempfile::tempdir().unwrap();
    let store = Store::under(home.path());
    count(&mut store.open());
    for folder in [".local", ".local/share/recreo"] {
        let mode = fs::metadata(home.path().join(folder)).unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o700, "{folder}");
    }
}

#[test]
fn what_cannot_be_opened_is_set_aside_beside_earlier_ones() {
    let (_home, store, path) = store_holding("");
    store.open::<Tally>();
    fs::create_dir(&path).unwrap();
    let aside = path.with_extension("damaged-2");
    assert_eq!(count(&mut store.open()), Some(Trouble::SetAside(aside.clone())));
    assert!(aside.is_dir() && path.with_extension("damaged-1").is_file());
}

#[test]
fn a_file_damaged_in_mid_run_is_written_again_from_memory() {
    let (_home, store, path) = store_holding("version = 1\ncount = 7");
    let mut kept = store.open();
    fs::write(path, "").unwrap();
    assert!(matches!(count(&mut kept), Some(Trouble::SetAside(_))));
    assert_eq!(store.open::<Tally>().count, 8);
}

#[test]
fn a_newer_file_is_never_overwritten() {
    let newer = "version = 2\ncount = 9";
    let (_home, store, path) = store_holding(newer);
    let mut kept = store.open();
    assert_eq!([count(&mut kept), count(&mut kept)], [Some(Trouble::Newer(path.clone())), None]);
    assert_eq!((kept.count, fs::read_to_string(path).unwrap().as_str()), (2, newer));
}

#[test]
#[cfg(unix)]
fn what_could_not_be_written_joins_the_changes_of_others_and_each_spell_is_reported_once() {
    use std::os::unix::fs::PermissionsExt;

    let (_home, store, path) = store_holding("version = 1\ncount = 0");
    let allow = |mode| fs::set_permissions(&path, fs::Permissions::from_mode(mode)).unwrap();
    let mut kept = store.open();
    let denied = Trouble::Unwritable(path.clone(), FileError::Denied);
    allow(0o444);
    assert_eq!([count(&mut kept), count(&mut kept)], [Some(denied.clone()), None]);
    allow(0o644);
    count(&mut store.open());
    assert_eq!((count(&mut kept), store.open::<Tally>().count), (None, 4));
    allow(0o444);
    assert_eq!(count(&mut kept), Some(denied));
    allow(0o644);
    drop(kept);
    assert_eq!(store.open::<Tally>().count, 5);
}

#[test]
fn only_the_old_drafts_of_killed_processes_are_swept_away() {
    let (_home, store, path) = store_holding("version = 1\ncount = 0");
    let names = [".recreo-old", "notes", ".recreo-new"].map(|name| path.with_file_name(name));
    let files = names.each_ref().map(|name| File::create(name).unwrap());
    files[..2].iter().for_each(|file| file.set_modified(std::time::UNIX_EPOCH).unwrap());
    count(&mut store.open());
    assert_eq!(names.map(|name| name.exists()), [false, true, true]);
}
