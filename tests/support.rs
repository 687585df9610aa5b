//! Runs the built program in a scratch folder, and reads what it prints.

use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

/// A scratch folder in which the game runs, with its own saves and no display.
pub(crate) struct TestDir {
    root: tempfile::TempDir,
}

impl TestDir {
    pub(crate) fn new() -> Self {
        // Every test then meets spaces and an accent in its paths.
        Self { root: tempfile::Builder::new().prefix("pont à bascule ").tempdir().unwrap() }
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// Also makes the folders that the file lies in.
    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }

    /// The game, ready to start in this folder. The arguments are split at spaces.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_skewback"));
        command
            .current_dir(self.root.path())
            .args(arguments.split_whitespace())
            .arg("--data-dir")
            .arg(self.path("data"));
        command.env("XDG_RUNTIME_DIR", self.root.path()).env("LC_ALL", "C").env_remove("LANGUAGE");
        // Nor may it find a real gamepad, or write to the real desktop.
        command
            .env("SKEWBACK_DEVICE_ROOT", self.root.path())
            .env("XDG_DATA_HOME", self.path("share"));
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "DBUS_SESSION_BUS_ADDRESS"] {
            command.env_remove(name);
        }
        command
    }

    pub(crate) fn output(&self, arguments: &str) -> Output {
        self.command(arguments).output().unwrap()
    }

    /// What it prints with `--json`, having checked its exit status.
    pub(crate) fn json(&self, arguments: &str, status: i32) -> Value {
        let output = self.output(&format!("{arguments} --json"));
        assert_eq!(output.status.code(), Some(status), "{arguments}: {output:?}");
        printed_json(arguments, &output)
    }

    /// What it prints with `--json`, whether it succeeds or fails.
    pub(crate) fn json_of_any_status(&self, arguments: &str) -> Value {
        printed_json(arguments, &self.output(&format!("{arguments} --json")))
    }

    /// Like [`Self::run`], with the actions parted by `|`.
    pub(crate) fn script(&self, level: &str, actions: &str) -> Value {
        self.run(level, &[actions.replace('|', "\n")])
    }

    /// The result of `skewback run` with these actions. `level` may be followed by options.
    pub(crate) fn run(&self, level: &str, actions: &[String]) -> Value {
        self.write("bridge.actions", actions.join("\n"));
        self.json(&format!("run {level} --actions bridge.actions"), 0)
    }
}

fn printed_json(arguments: &str, output: &Output) -> Value {
    let mut printed = String::from_utf8(output.stdout.clone()).unwrap();
    if cfg!(windows) {
        // So that paths read the same on every system.
        printed = printed.replace(r"\\", "/");
    }
    serde_json::from_str(&printed)
        .unwrap_or_else(|error| panic!("{arguments}: {error}: {output:?}"))
}

/// The text of a file of the repository.
pub(crate) fn source(name: &str) -> String {
    std::fs::read_to_string(repository(name)).unwrap()
}

/// The path of a file or a folder of the repository.
pub(crate) fn repository(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

/// Fails if there is nothing to replace, so that a test cannot pass by changing nothing.
pub(crate) fn replaced(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "no `{old}` to replace");
    text.replace(old, new)
}

/// The joints of each member of a Warren truss, as the classic levels number them: the deck's from
/// 0 to `bays`, and then the top chord's.
pub(crate) fn warren_ends(bays: usize) -> Vec<[usize; 2]> {
    let top = |bay| bays + 1 + bay;
    let mut members = Vec::new();
    for bay in 0..bays {
        members.push([bay, bay + 1]);
        members.push([bay, top(bay)]);
        members.push([top(bay), bay + 1]);
    }
    for bay in 1..bays {
        members.push([top(bay - 1), top(bay)]);
    }
    members
}

/// The actions that build a Warren truss of beams, but for the members chosen to be cables.
pub(crate) fn warren(bays: usize, is_cable: impl Fn([usize; 2]) -> bool) -> Vec<String> {
    let mut actions = Vec::new();
    for [a, b] in warren_ends(bays) {
        let material = if is_cable([a, b]) { "cable" } else { "beam" };
        actions.push(format!("{material}:{a}:{b}"));
    }
    actions
}

pub(crate) fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is not a number"))
}

pub(crate) fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("{value} is not a list"))
}

pub(crate) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text"))
}

#[track_caller]
pub(crate) fn assert_contains(value: &Value, part: &str) {
    assert!(text(value).contains(part), "{value} lacks `{part}`");
}

#[track_caller]
pub(crate) fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    let error = (actual - expected).abs();
    assert!(error < tolerance, "{actual} is not within {tolerance} of {expected}");
}
