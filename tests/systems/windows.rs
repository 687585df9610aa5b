//! The download for Windows, under Wine.

use crate::desktop::{Desktop, Process, widget};
use crate::download::unpack;
use crate::play::{assert_same_results, json_of, win_short_span};
use crate::support::{list, replaced, source};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use std::path::PathBuf;
use std::process::Command;

fn program(desktop: &Desktop) -> PathBuf {
    let folder = std::fs::read_dir(desktop.dir.path("unpacked")).unwrap().next().unwrap();
    folder.unwrap().path().join("skewback.exe")
}

fn wine(desktop: &Desktop) -> Command {
    let mut command = bare_wine(desktop);
    command.arg(program(desktop));
    command
}

fn bare_wine(desktop: &Desktop) -> Command {
    let mut command = Command::new("/usr/lib/wine/wine64");
    command
        .current_dir(desktop.dir.path(""))
        .env("DISPLAY", &desktop.display)
        .env("XDG_RUNTIME_DIR", desktop.dir.path(""))
        .env("LC_ALL", "C.UTF-8")
        .env("WINEDEBUG", "-all")
        .env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
    command
}

/// Wine's server outlives its programs, and would hold on to a display that has gone.
struct Server;

impl Server {
    fn with_the_download(desktop: &Desktop) -> Self {
        let folder = unpack("SKEWBACK_WINDOWS", &["unzip", "-q"], &desktop.dir);
        let library = "bcryptprimitives.dll";
        let prefix = PathBuf::from(std::env::var_os("WINEPREFIX").unwrap());
        std::fs::copy(prefix.with_file_name(library), folder.join(library)).unwrap();
        Self
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        Command::new("/usr/lib/wine/wineserver64").arg("-k").status().ok();
    }
}

#[test]
#[ignore = "needs Wine, and the zip that SKEWBACK_WINDOWS names"]
fn every_replay_and_a_search_come_out_the_same() {
    let desktop = Desktop::new();
    let _server = Server::with_the_download(&desktop);
    assert_same_results(|| wine(&desktop));
}

#[test]
#[ignore = "needs Wine, and the zip that SKEWBACK_WINDOWS names"]
fn a_bridge_is_drawn_tested_and_saved_and_mods_install_and_reload() {
    let desktop = Desktop::new();
    let _server = Server::with_the_download(&desktop);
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

#[test]
#[ignore = "needs Wine, and the zip that SKEWBACK_WINDOWS names"]
fn it_has_an_icon_opens_a_level_by_double_click_and_shows_a_fatal_error() {
    let desktop = Desktop::new();
    let _server = Server::with_the_download(&desktop);
    let icons = Command::new("wrestool")
        .args(["--list", "--type=group_icon"])
        .arg(program(&desktop))
        .output();
    assert!(!icons.unwrap().stdout.is_empty());

    let mut failing =
        Process::spawn(wine(&desktop).args(["--dialogs", "--level", "no-such-level"]));
    desktop.xdotool(
        "search --sync --onlyvisible --name ^Skewback$ windowfocus --sync sleep 1 key Return",
    );
    assert_eq!(failing.child.wait().unwrap().code(), Some(1));

    // The shell gives the game no arguments of ours, so a level's arrival in the usual data folder
    // is what shows that it was opened.
    let dir = &desktop.dir;
    let name = format!("Clicked {}", std::process::id());
    dir.write(
        "clicked.toml",
        replaced(&source("content/levels/first-step.toml"), "First step", &name),
    );
    dir.write("bridge.actions", "beam:0:1");
    dir.json("run clicked.toml --actions bridge.actions --record won.skreplay", 0);
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(dir.read("won.skreplay").as_bytes(), 6);
    dir.write("clicked.skl", format!("SKL1-{}", BASE64_URL_SAFE_NO_PAD.encode(packed)));
    json_of(wine(&desktop), dir, &["desktop"]);
    // Windows reads the user's classes together with the machine's, and Wine reads only the latter.
    for key in [".skl", "Skewback.Level"] {
        let [from, to] = ["HKCU", "HKLM"].map(|hive| format!(r"{hive}\Software\Classes\{key}"));
        let copied = bare_wine(&desktop).args(["reg", "copy", &from, &to, "/s", "/f"]).status();
        assert!(copied.unwrap().success());
    }
    let _opened = Process::spawn(bare_wine(&desktop).args(["start", "/wait", "clicked.skl"]));
    let began = std::time::Instant::now();
    while !installed_levels(&desktop).contains(&name) {
        assert!(began.elapsed().as_secs() < 120, "the level never arrived");
    }
}

fn installed_levels(desktop: &Desktop) -> String {
    String::from_utf8(wine(desktop).args(["levels", "--json"]).output().unwrap().stdout).unwrap()
}
