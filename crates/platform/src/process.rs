//! Whether a process is still running. Only Linux's `/proc` tells; elsewhere none seems to be.

use std::fs;

/// A name for this process that no other has had or will have.
pub fn this_process() -> Option<String> {
    name_of(&std::process::id().to_string())
}

/// Whether the process that [`this_process`] gave a name to is still running.
pub fn is_running(name: &str) -> bool {
    name.split_once(' ').and_then(|(id, _)| name_of(id)).as_deref() == Some(name)
}

/// Ids are used again, so the name also has the moment of the start and the boot.
fn name_of(id: &str) -> Option<String> {
    const START_FIELD: usize = 18;
    let status = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
    let mut fields = status.rsplit_once(')')?.1.split_whitespace();
    fields.next().filter(|&state| state != "Z")?;
    let boot = fs::read_to_string("/proc/sys/kernel/random/boot_id").unwrap_or_default();
    Some(format!("{id} {} {}", fields.nth(START_FIELD)?, boot.trim()))
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_process_is_running_until_it_is_killed() {
        let mut child = std::process::Command::new("sleep").arg("60").spawn().unwrap();
        let name = name_of(&child.id().to_string()).unwrap();
        assert!(is_running(&name) && is_running(&this_process().unwrap()));
        assert!(!is_running(&name.replacen(' ', " 1", 1)), "another start with the same id");
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(!is_running(&name));
    }
}
