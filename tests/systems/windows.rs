//! The build for Windows, under Wine.

use crate::desktop::{Desktop, Process};
use crate::play::{assert_same_results, json_of, widget, win_short_span};
use crate::support::list;
use std::process::Command;

fn wine(desktop: &Desktop) -> Command {
    let mut command = Command::new("/usr/lib/wine/wine64");
    command
        .arg(std::env::var("SKEWBACK_WINDOWS").unwrap())
        .current_dir(desktop.dir.path(""))
        .env("DISPLAY", &desktop.display)
        .env("XDG_RUNTIME_DIR", desktop.dir.path(""))
        .env("LC_ALL", "C.UTF-8")
        .env("WINEDEBUG", "-all")
        .env("WINEDLLOVERRIDES", "mscoree,mshtml=");
    command
}

/// Wine's server outlives its programs, and would hold on to a display that has gone.
struct Server;

impl Drop for Server {
    fn drop(&mut self) {
        Command::new("/usr/lib/wine/wineserver64").arg("-k").status().ok();
    }
}

#[test]
#[ignore = "needs Wine, and the build that SKEWBACK_WINDOWS names"]
fn every_replay_and_a_search_come_out_the_same() {
    let desktop = Desktop::new();
    let _server = Server;
    assert_same_results(|| wine(&desktop));
}

#[test]
#[ignore = "needs Wine, and the build that SKEWBACK_WINDOWS names"]
fn a_bridge_is_drawn_tested_and_saved_and_mods_install_and_reload() {
    let desktop = Desktop::new();
    let _server = Server;
    let dir = &desktop.dir;
    dir.write("mint/mod.toml", "id = 'mint'");
    dir.write("mint/text/en.ftl", "content-level-short-span = Minted");
    dir.json("pack mint --out mint.zip", 0);
    let mods = json_of(wine(&desktop), dir, &["mods", "add", "mint.zip"]);
    assert_eq!(list(&mods)[0]["id"], "mint");

    // With no window manager, the window's corner is the screen's only if it has no frame.
    dir.write(
        "data/settings.toml",
        "version = 1\nlanguage = 'en'\nfullscreen = true\nplain = true\nreduced-motion = true",
    );
    let arguments = "--level short-span --data-dir data --state-file state.json";
    let game = Process::spawn(wine(&desktop).args(arguments.split(' ')));
    desktop.wait_for("the mod's name", |state| {
        !state.is_null()
            && widget(state, "level-name")["text"] == "Minted"
            && widget(state, "test")["rect"][1].as_f64() > Some(1000.0)
    });
    win_short_span(&desktop);

    dir.write("data/content/text/en.ftl", "content-level-short-span = Reloaded");
    desktop.wait_for("a reload", |state| widget(state, "level-name")["text"] == "Reloaded");
    desktop.wait_for("the save", |_| dir.path("data/progress.toml").exists());
    drop(game);
    assert!(dir.read("data/progress.toml").contains("cost = 1064"));
}
