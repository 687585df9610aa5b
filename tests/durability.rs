//! The real window, ended from outside, and strangers' files at the terminal.

use crate::desktop::Desktop;
use crate::support::{TestDir, assert_contains, list, replaced, source, text};
use std::fs::File;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

const DESIGNS: &str = "data/designs/short-span.toml";

/// Nothing but the flush on the signal can save these edits, as the writer is held up until then.
#[test]
#[ignore = "needs Xvfb, xdotool and a graphics adapter"]
fn the_window_answers_while_saving_is_held_up_and_a_signal_saves_everything() {
    for (signal, number) in [("-TERM", 15), ("-HUP", 1)] {
        let desktop = Desktop::new();
        // A folder in the file's place makes every write fail.
        std::fs::create_dir_all(desktop.dir.path(DESIGNS)).unwrap();
        let lock = File::create(desktop.dir.path("data/.lock")).unwrap();
        lock.lock().unwrap();
        let mut game = desktop.start("--level short-span", Some("1"));
        let state = desktop.wait_for("the blueprint", |state| state["mode"] == "build");
        desktop.drag(&state, [0, 1]);
        desktop.drag(&state, [1, 2]);
        desktop.wait_for("both members and the notice", |state| {
            let widgets = list(&state["widgets"]);
            state["members"] == 2 && widgets.iter().any(|widget| widget["id"] == "unsaved-reason")
        });

        // Stopped, the game cannot get in one of its own retries before the signal.
        let send = |signal: &str| {
            let id = game.child.id().to_string();
            assert!(Command::new("kill").args([signal, &id]).status().unwrap().success());
        };
        send("-STOP");
        drop(lock);
        std::fs::remove_dir(desktop.dir.path(DESIGNS)).unwrap();
        send(signal);
        send("-CONT");
        assert_eq!(game.child.wait().unwrap().signal(), Some(number));

        let _game = desktop.start("--level short-span", Some("1"));
        desktop.wait_for("both members again", |state| state["members"] == 2);
    }
}

#[test]
fn an_escape_in_a_name_is_spelt_out_at_the_terminal() {
    let dir = TestDir::new();
    let level = source("content/levels/first-step.toml");
    let (_, rest) = level.split_once("name = \"").unwrap();
    let (name, _) = rest.split_once('"').unwrap();
    dir.write("mod/levels/first-step.toml", replaced(&level, name, r"a\u001b[2J\nb"));
    dir.json("run first-step --solution --content mod --record replays/a.toml", 0);
    for command in ["levels", "board replays"] {
        let printed = dir.output(&format!("{command} --content mod")).stdout;
        let printed = String::from_utf8(printed).unwrap();
        assert!(printed.contains(r"a\u{1b}[2J\u{a}b"), "{printed}");
    }
    assert_eq!(text(&dir.json("levels --content mod", 0)[0]["name"]), "a\u{1b}[2J\nb");
}

#[test]
fn a_replays_stars_come_from_the_installed_level() {
    let dir = TestDir::new();
    dir.write(
        "dear.actions",
        source("content/solutions/first-timber.actions") + "wood:4,0:4,-2\nwood:2,0:2,-2\n",
    );
    let ran = dir.json("run first-timber --actions dear.actions --record a.toml", 0);
    assert_eq!(ran["stars"], 1);
    dir.write("a.toml", replaced(&dir.read("a.toml"), "\npar = ", "\npar = 800 #"));
    let verified = dir.json("verify a.toml", 0);
    assert_eq!(verified["installed_level"], true);
    assert_eq!(verified["stars"], 1);
}

#[test]
fn a_replay_of_stacked_arcs_is_refused_with_its_reason() {
    let dir = TestDir::new();
    dir.json("run sandbox --record a.toml", 0);
    let arc = |index| format!("\"arc:stone:0,{0}:30,{0}:8:500\", ", f64::from(index) * 0.06);
    let arcs: String = (0..20).map(arc).collect();
    dir.write("a.toml", replaced(&dir.read("a.toml"), "\"run\"", &format!("{arcs}\"run\"")));
    let errors = dir.json("verify a.toml", 1);
    assert_contains(&errors["errors"][0]["message"], "its stones lie inside one another");
}
