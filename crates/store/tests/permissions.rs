//! Writing a file, where there are Unix permissions and links.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;

use store::{FileError, read, write};

#[test]
fn a_write_goes_through_a_link_and_keeps_permissions() {
    let folder = tempfile::tempdir().unwrap();
    let real = folder.path().join("real");
    let link = folder.path().join("link");
    fs::write(&real, "old").unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    std::os::unix::fs::symlink(&real, &link).unwrap();
    write(&link, b"new").unwrap();
    assert_eq!(read(&real).unwrap(), b"new");
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_read_only_file_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("kept");
    fs::write(&path, "old").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o444)).unwrap();
    assert_eq!(write(&path, b"new"), Err(FileError::Denied));
    assert_eq!(read(&path).unwrap(), b"old");
}

#[test]
fn a_new_file_has_the_permissions_of_any_other() {
    let folder = tempfile::tempdir().unwrap();
    let ours = folder.path().join("ours");
    let plain = folder.path().join("plain");
    write(&ours, b"new").unwrap();
    fs::write(&plain, "new").unwrap();
    assert_eq!(ours.metadata().unwrap().permissions(), plain.metadata().unwrap().permissions());
}
