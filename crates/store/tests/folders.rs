//! Which folders the environment names, on a system that follows the XDG specification.
#![cfg(unix)]
#![allow(clippy::unwrap_used)]

use std::process::Command;

use store::Store;

/// Set for the copy of this program that only prints its folders.
const PRINTS_FOLDERS: &str = "RECREO_PRINTS_FOLDERS";

const TEST: &str = "the_folders_follow_the_xdg_variables_unless_they_are_relative";

/// A process cannot safely change its own environment, so each case runs in another.
fn folders_with(variables: &[(&str, &str)]) -> String {
    let output = Command::new(std::env::current_exe().unwrap())
        .args(["--exact", TEST, "--nocapture"])
        .env_clear()
        .envs([(PRINTS_FOLDERS, "yes"), ("HOME", "/home/ana")])
        .envs(variables.iter().copied())
        .output();
    String::from_utf8(output.unwrap().stderr).unwrap()
}

#[test]
fn the_folders_follow_the_xdg_variables_unless_they_are_relative() {
    if std::env::var_os(PRINTS_FOLDERS).is_some() {
        eprint!("{:?}", Store::from_environment());
        return;
    }
    let defaults = format!("{:?}", Store::under("/home/ana".as_ref()));
    assert_eq!(folders_with(&[]), defaults);
    for (variable, default) in [
        ("XDG_CONFIG_HOME", "/home/ana/.config/recreo"),
        ("XDG_DATA_HOME", "/home/ana/.local/share/recreo"),
        ("XDG_CACHE_HOME", "/home/ana/.cache/recreo"),
    ] {
        let moved = defaults.replace(default, "/elsewhere/recreo");
        assert_ne!(moved, defaults);
        assert_eq!(folders_with(&[(variable, "/elsewhere")]), moved);
        assert_eq!(folders_with(&[(variable, "relative")]), defaults);
        assert_eq!(folders_with(&[(variable, "")]), defaults);
    }
}
