use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

/// A scratch folder in which the game runs, with its own saves and no display.
pub(crate) struct Site(tempfile::TempDir);

impl Site {
    pub(crate) fn new() -> Self {
        Self(tempfile::Builder::new().prefix("pont à bascule ").tempdir().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    /// The arguments are split at spaces.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_skewback"));
        command
            .current_dir(self.0.path())
            .args(arguments.split_whitespace())
            .arg("--data-dir")
            .arg(self.path("data"));
        command.env("XDG_RUNTIME_DIR", self.0.path()).env("LC_ALL", "C").env_remove("LANGUAGE");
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

    /// The actions are split at `|`, and `level` may be followed by options.
    pub(crate) fn script(&self, level: &str, actions: &str) -> Value {
        self.run(level, &[actions.replace('|', "\n")])
    }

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

/// A file of the repository.
pub(crate) fn source(name: &str) -> String {
    std::fs::read_to_string(repository(name)).unwrap()
}

pub(crate) fn repository(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

/// Fails if there is nothing to replace, so that a test cannot pass by changing nothing.
pub(crate) fn replaced(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "no `{old}` to replace");
    text.replace(old, new)
}

/// Bay by bay the deck and both diagonals, and then the top chord.
pub(crate) fn warren_ends(bays: usize) -> Vec<[usize; 2]> {
    let top = |bay| bays + 1 + bay;
    let web = (0..bays).flat_map(|bay| [[bay, bay + 1], [bay, top(bay)], [top(bay), bay + 1]]);
    web.chain((1..bays).map(|bay| [top(bay - 1), top(bay)])).collect()
}

pub(crate) fn warren(bays: usize, is_cable: impl Fn([usize; 2]) -> bool) -> Vec<String> {
    warren_ends(bays)
        .into_iter()
        .map(|[a, b]| format!("{}:{a}:{b}", if is_cable([a, b]) { "cable" } else { "beam" }))
        .collect()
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
