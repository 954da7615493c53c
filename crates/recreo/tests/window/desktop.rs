//! A private desktop on which to run the program and act as a person would.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::accessibility::{Node, Tree};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const POLL: Duration = Duration::from_millis(15);

/// A process that ends with the test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desktop {
    program: Option<Process>,
    pub tree: Tree,
    environment: Vec<(&'static str, String)>,
    /// The command that runs the program, if it is not run directly.
    wrapper: Vec<String>,
    /// The screen's pixels to one of a window's.
    scale: i32,
    _servers: [Process; 2],
    home: TempDir,
}

/// The program just built, unless `RECREO_PROGRAM` names another build to compare it with.
pub fn program_path() -> String {
    std::env::var("RECREO_PROGRAM").unwrap_or_else(|_| env!("CARGO_BIN_EXE_recreo").to_owned())
}

/// Starts a server that says where it listens on its first line.
fn serve(command: &mut Command) -> (Process, String) {
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .expect("run `make test`, which installs it");
    let mut address = String::new();
    // The pipe stays open, since the services that a bus starts write to it too.
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut address).unwrap();
    (Process(child), address.trim().to_owned())
}

/// Writes the configuration of a session bus that can start the accessibility service alone. The
/// usual one would also start whatever the machine has, such as a desktop portal with its windows.
fn bus_configuration(home: &Path) -> PathBuf {
    const SERVICE: &str = "org.a11y.Bus.service";
    let folder = home.join(".bus");
    fs::create_dir(&folder).unwrap();
    fs::copy(Path::new("/usr/share/dbus-1/services").join(SERVICE), folder.join(SERVICE))
        .expect("run `make test`, which installs it");
    let text = format!(
        r#"<busconfig>
          <type>session</type>
          <listen>unix:dir={folder}</listen>
          <servicedir>{folder}</servicedir>
          <policy context="default">
            <allow send_destination="*"/> <allow receive_sender="*"/> <allow own="*"/>
          </policy>
        </busconfig>"#,
        folder = folder.display()
    );
    let path = folder.join("session.conf");
    fs::write(&path, text).unwrap();
    path
}

impl Desktop {
    /// A Spanish desktop with a screen of this size.
    pub fn new(width: u32, height: u32) -> Self {
        let home = tempfile::tempdir().unwrap();
        let screen = format!("{width}x{height}x24");
        let (x, display) = serve(Command::new("Xvfb").args([
            "-displayfd",
            "1",
            "-noreset",
            "-nolisten",
            "tcp",
            "-screen",
            "0",
            &screen,
        ]));
        let folder = home.path().to_str().unwrap();
        let mut environment = Vec::from([
            ("PATH", std::env::var("PATH").unwrap()),
            ("HOME", folder.to_owned()),
            ("XDG_RUNTIME_DIR", folder.to_owned()),
            // The endgame tables are built by whichever test needs them first.
            ("XDG_CACHE_HOME", format!("{}/cache", env!("CARGO_TARGET_TMPDIR"))),
            ("DISPLAY", format!(":{display}")),
            ("LANG", "C.UTF-8".into()),
            ("LANGUAGE", "es".into()),
            ("GSETTINGS_BACKEND", "memory".into()),
            ("GIO_USE_VFS", "local".into()),
            ("ADW_DISABLE_PORTAL", "1".into()),
        ]);
        let mut bus = Command::new("dbus-daemon");
        bus.env_clear().envs(environment.clone()).args(["--nofork", "--print-address"]);
        let (bus, address) = serve(bus.arg("--config-file").arg(bus_configuration(home.path())));
        let tree = Tree::of_session(&address);
        environment.push(("DBUS_SESSION_BUS_ADDRESS", address));
        Self {
            program: None,
            tree,
            environment,
            wrapper: Vec::new(),
            scale: 1,
            _servers: [bus, x],
            home,
        }
    }

    pub fn set(&mut self, variable: &'static str, value: &str) {
        self.environment.push((variable, value.to_owned()));
    }

    /// Has the program run by another, which must leave its process to it.
    #[allow(dead_code, reason = "only the tests of the network ask")]
    pub fn run_under(&mut self, wrapper: Vec<String>) {
        self.wrapper = wrapper;
    }

    #[allow(dead_code, reason = "only the tour and the benchmarks ask")]
    pub fn set_scale(&mut self, scale: u32) {
        self.set("GDK_SCALE", &scale.to_string());
        self.scale = scale as i32;
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(self.environment.clone()).current_dir(self.home.path());
        command
    }

    /// A path in the user's home.
    pub fn file(&self, path: &str) -> PathBuf {
        self.home.path().join(path)
    }

    /// A path in the folder of saved games.
    pub fn game_file(&self, name: &str) -> PathBuf {
        store::Store::under(self.home.path()).games_folder().join(name)
    }

    /// Writes a file into the folder of saved games, and gives its path.
    pub fn write(&self, name: &str, text: &str) -> String {
        store::write(&self.game_file(name), text.as_bytes()).unwrap();
        self.game_file(name).to_str().unwrap().to_owned()
    }

    /// Ends the program with no warning.
    pub fn kill(&mut self) {
        self.program = None;
    }

    /// Runs the program in place of any earlier run, and gives the focus to its window.
    pub fn launch(&mut self, arguments: &[&str], title: &str) {
        self.kill();
        self.until("an empty desktop", |nodes| nodes.is_empty().then_some(()));
        let log =
            File::options().create(true).append(true).open(self.home.path().join("log")).unwrap();
        let output = File::create(self.home.path().join(".output")).unwrap();
        let line = [self.wrapper.clone(), vec![program_path()]].concat();
        let mut program = self.command(&line[0]);
        let child = program.args(&line[1..]).args(arguments).stdout(output).stderr(log).spawn();
        self.program = Some(Process(child.unwrap()));
        self.focus_window(title);
    }

    /// There is no window manager to do it.
    pub fn focus_window(&self, title: &str) {
        let arguments =
            ["search", "--onlyvisible", "--name", &format!("^{title}$"), "windowfocus", "--sync"];
        self.until(title, |_| {
            self.command("xdotool").args(arguments).output().unwrap().status.success().then_some(())
        });
    }

    /// There is no window manager to put a window in front, or to give it the focus.
    pub fn raise(&self, title: &str) {
        self.focus_window(title);
        self.xdotool(&["getwindowfocus", "windowraise"]);
    }

    pub fn xdotool(&self, arguments: &[&str]) -> String {
        let output = self.command("xdotool").args(arguments).output().unwrap();
        assert!(output.status.success(), "{arguments:?}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn keys(&self, keys: &str) {
        self.xdotool(&["key"].into_iter().chain(keys.split(' ')).collect::<Vec<_>>());
    }

    /// Keeps a key down while something is awaited, and then for long enough to repeat many times.
    pub fn hold(&self, key: &str, meanwhile: impl FnOnce()) {
        self.xdotool(&["keydown", key]);
        meanwhile();
        self.xdotool(&["sleep", "1", "keyup", key]);
    }

    /// Types a text and presses Enter.
    pub fn enter(&self, text: &str) {
        self.xdotool(&["type", text]);
        self.keys("Return");
    }

    /// Waits until the tree gives an answer. Every control that it meets must have a name.
    #[track_caller]
    pub fn until<T>(&self, what: &str, mut answer: impl FnMut(&[Node]) -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            let nodes = self.tree.nodes();
            let nameless: Vec<_> =
                nodes.iter().flatten().filter(|node| node.is_nameless_control()).collect();
            assert!(nameless.is_empty(), "controls with no accessible name: {nameless:?}");
            if let Some(answer) = nodes.as_deref().and_then(&mut answer) {
                return answer;
            }
            let names = || {
                nodes
                    .iter()
                    .flatten()
                    .map(|node| format!("{}: {}", node.role, node.name))
                    .collect::<Vec<_>>()
            };
            assert!(
                start.elapsed() < PATIENCE,
                "never found {what} in {:?}\n{}",
                names(),
                self.log()
            );
            std::thread::sleep(POLL);
        }
    }

    /// Waits until something's name holds this text.
    #[track_caller]
    pub fn see(&self, text: &str) {
        self.until(text, |nodes| nodes.iter().any(|node| node.name.contains(text)).then_some(()));
    }

    #[track_caller]
    pub fn see_no(&self, text: &str) {
        self.until(&format!("an end to {text}"), |nodes| {
            nodes.iter().all(|node| !node.name.contains(text)).then_some(())
        });
    }

    /// Waits for the dialog with this title, or with `""` for there to be none.
    #[track_caller]
    pub fn see_dialog(&self, title: &str) {
        self.until(&format!("the dialog {title:?}"), |nodes| {
            (nodes.iter().find(|node| node.role == "dialog").map_or("", |node| &node.name) == title)
                .then_some(())
        });
    }

    /// The bounds of a control that can be used now, once it has stopped moving. With a dialog
    /// open, only its controls can.
    #[track_caller]
    pub fn bounds(&self, what: &str, is_it: impl Fn(&str) -> bool) -> (i32, i32, i32, i32) {
        let mut last = None;
        self.until(what, |nodes| {
            let in_dialog = nodes.iter().any(|node| node.in_dialog);
            let is_control = |node: &&Node| {
                ["button", "checkbox", "menu item", "text"]
                    .iter()
                    .any(|role| node.role.contains(role))
            };
            let mut found = nodes
                .iter()
                .filter(is_control)
                .filter(|node| is_it(&node.name) && node.in_dialog == in_dialog);
            let bounds = found
                .rfind(|node| self.tree.is_sensitive(node))
                .and_then(|node| self.tree.bounds(node));
            bounds.filter(|_| std::mem::replace(&mut last, bounds) == bounds)
        })
    }

    fn point_at(&self, (left, top, width, height): (i32, i32, i32, i32)) {
        self.xdotool(&[
            "mousemove",
            &((left + width / 2) * self.scale).to_string(),
            &((top + height / 2) * self.scale).to_string(),
        ]);
    }

    #[track_caller]
    pub fn click(&self, name: &str) {
        self.point_at(self.bounds(name, |own| own == name));
        self.xdotool(&["click", "1"]);
    }

    /// Clicks the control whose name begins like this.
    #[track_caller]
    pub fn click_starting(&self, start: &str) {
        self.point_at(self.bounds(start, |own| own.starts_with(start)));
        self.xdotool(&["click", "1"]);
    }

    /// Clicks a picture at this share of its width.
    #[track_caller]
    pub fn click_within(&self, name: &str, share: f64) {
        let find = |nodes: &[Node]| {
            self.tree
                .bounds(nodes.iter().find(|node| node.name == name)?)
                .filter(|bounds| bounds.2 > 0)
        };
        let (left, top, width, height) = self.until(name, find);
        self.point_at((left, top, (2.0 * share * f64::from(width)) as i32, height));
        self.xdotool(&["click", "1"]);
    }

    #[track_caller]
    pub fn square(&self, number: &str) -> (i32, i32, i32, i32) {
        self.bounds(number, |name| {
            name.split_once(' ').is_some_and(|(_, rest)| rest.starts_with(&format!("{number},")))
        })
    }

    /// Clicks these squares in turn; the squares of a move may be given as the move.
    pub fn press(&self, squares: &str) {
        for number in squares.split([' ', '-', 'x']) {
            self.point_at(self.square(number));
            self.xdotool(&["click", "1"]);
        }
    }

    /// Plays each move by clicking its two ends.
    pub fn play(&self, moves: &str) {
        for written in moves.split_whitespace() {
            let squares: Vec<_> = written.split(['-', 'x']).collect();
            self.press(&format!("{} {}", squares[0], squares[squares.len() - 1]));
        }
    }

    /// Takes a piece to another square and keeps hold of it.
    pub fn carry(&self, from: &str, to: &str) {
        self.point_at(self.square(from));
        self.xdotool(&["mousedown", "1"]);
        self.point_at(self.square(to));
    }

    /// The id of the program's process.
    #[allow(dead_code, reason = "only the benchmarks ask")]
    pub fn process_id(&self) -> u32 {
        self.program.as_ref().unwrap().0.id()
    }

    /// Waits for the program to end well by itself.
    pub fn see_exit(&mut self) {
        let mut program = self.program.take().unwrap();
        assert!(self.until("the program's end", |_| program.0.try_wait().unwrap()).success());
    }

    /// What the latest run has written to its standard output.
    pub fn output(&self) -> String {
        fs::read_to_string(self.home.path().join(".output")).unwrap()
    }

    /// What the program has written to its standard error.
    pub fn log(&self) -> String {
        fs::read_to_string(self.home.path().join("log")).unwrap_or_default()
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        let log = self.log();
        let complained = ["WARNING", "CRITICAL", "panicked"].iter().any(|word| log.contains(word));
        assert!(std::thread::panicking() || !complained, "the program complained:\n{log}");
    }
}
