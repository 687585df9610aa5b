//! What is done in the same way on every system.

use crate::desktop::Desktop;
use crate::support::{TestDir, list, repository, warren, warren_ends};
use serde_json::Value;
use std::process::Command;

/// Draws a truss on Short span and tests it. The result must be that of this machine's own build.
pub(crate) fn win_short_span(desktop: &Desktop) {
    let state = desktop.wait_for("building", |state| state["mode"] == "build");
    for (ends, count) in warren_ends(6).into_iter().zip(1..) {
        desktop.drag(&state, ends);
        desktop.wait_for("a member", |state| state["members"] == count);
    }
    desktop.press("run");
    let state = desktop.wait_for("a result", |state| state["mode"] == "result");
    assert_eq!(state["result"], desktop.dir.run("short-span", &warren(6, |_| false)));
}

/// What another build prints with `--json`. It must succeed.
pub(crate) fn json_of(mut game: Command, dir: &TestDir, arguments: &[&str]) -> Value {
    game.current_dir(dir.path("")).args(arguments).args(["--json", "--data-dir", "data"]);
    let output = game.output().unwrap();
    assert!(output.status.success(), "{arguments:?}: {output:?}");
    // So that paths read the same on every system.
    serde_json::from_str(&String::from_utf8(output.stdout).unwrap().replace(r"\\", "/")).unwrap()
}

/// Another build must agree to the bit with the first release's replays, with those that this build
/// makes of every solution, and with a seeded search.
pub(crate) fn assert_same_results(game: impl Fn() -> Command) {
    let dir = TestDir::new();
    std::fs::create_dir(dir.path("replays")).unwrap();
    for entry in std::fs::read_dir(repository("tests/data/releases/1/replays")).unwrap() {
        let entry = entry.unwrap();
        std::fs::copy(entry.path(), dir.path("replays").join(entry.file_name())).unwrap();
    }
    for level in list(&dir.json("levels", 0)).iter().filter(|level| level["budget"] != 0) {
        let id = level["id"].as_str().unwrap();
        dir.json(&format!("run {id} --solution --record replays/new-{id}.toml"), 0);
    }
    // A board proves them all in one process, but not those whose level has since changed.
    let board = json_of(game(), &dir, &["board", "replays"]);
    assert!(board["levels"].as_object().unwrap().len() >= 72, "{board}");
    std::fs::remove_dir_all(dir.path("data")).ok();
    assert_eq!(board["levels"], dir.json("board replays", 0)["levels"]);
    for entry in std::fs::read_dir(repository("tests/data/releases/1/replays")).unwrap() {
        let name = format!("replays/{}", entry.unwrap().file_name().display());
        assert_eq!(json_of(game(), &dir, &["verify", &name])["identical"], true, "{name}");
    }

    let search = ["solve", "first-timber", "--tries", "48", "--seed", "7"];
    assert_eq!(json_of(game(), &dir, &search), dir.json(&search.join(" "), 0));
}
