//! The desktop's own windows and file types, with zenity for its dialogs and GIO for its double click.

use crate::bus::Group;
use crate::desktop::{Desktop, Process, widget};
use std::process::Command;

fn record_a_replay(desktop: &Desktop) {
    desktop.dir.json("run first-step --solution --record won.skreplay", 0);
}

#[test]
#[ignore = "needs zenity"]
fn a_replay_is_chosen_in_a_dialog_and_played() {
    let mut desktop = Desktop::new();
    desktop.variables = vec![("LC_ALL", "C.UTF-8")];
    record_a_replay(&desktop);
    let _game = desktop.start("--level short-span", Some("1"));
    desktop.xdotool("key k");
    desktop.press("choose-file:replay");
    desktop.xdotool(
        "search --sync --onlyvisible --class zenity windowfocus --sync sleep 1 key ctrl+l",
    );
    let typed = Command::new("xdotool")
        .args(["type", "--delay", "40"])
        .arg(desktop.dir.path("won.skreplay"))
        .env("DISPLAY", &desktop.display)
        .env("LC_ALL", "C.UTF-8")
        .status();
    assert!(typed.unwrap().success());
    desktop.xdotool("sleep 1 key Return");
    desktop.wait_for("the replay", |state| state["replay_identical"] == true);
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics adapter"]
fn a_desktop_with_no_dialog_is_said_to_have_none() {
    let mut desktop = Desktop::new();
    desktop.variables = vec![("PATH", "")];
    let _game = desktop.start("", Some("1"));
    desktop.press("open:mods");
    desktop.press("choose-file:mod");
    desktop.wait_for("the notice", |state| state.to_string().contains("no file dialog"));
}

#[test]
#[ignore = "needs zenity"]
fn a_fatal_error_is_shown_in_a_dialog() {
    let desktop = Desktop::new();
    let mut game = desktop.dir.command("--dialogs --level no-such-level");
    let mut game = Process::spawn(game.env("DISPLAY", &desktop.display));
    desktop.xdotool(
        "search --sync --onlyvisible --class zenity windowfocus --sync sleep 1 key Return",
    );
    assert_eq!(game.child.wait().unwrap().code(), Some(1));
}

#[test]
#[ignore = "needs GIO, shared-mime-info and desktop-file-utils"]
fn a_replay_opens_by_double_click_once_settings_has_arranged_that() {
    let desktop = Desktop::new();
    let dir = &desktop.dir;
    record_a_replay(&desktop);
    let game = desktop.start("", Some("1"));
    desktop.press("open:settings");
    desktop.press("associate-files");
    desktop.wait_for("the notice", |state| widget(state, "settings-notice").is_object());
    drop(game);
    let entry = "share/applications/skewback.desktop";
    assert!(Command::new("desktop-file-validate").arg(dir.path(entry)).status().unwrap().success());

    // Only so that the test can see what opens.
    dir.write(entry, dir.read(entry).replace("%f", "--state-file state.json %f"));
    let _opened = Group::spawn(
        Command::new("gio")
            .args(["open", "won.skreplay"])
            .current_dir(dir.path(""))
            .env("XDG_DATA_HOME", dir.path("share"))
            .env("XDG_CONFIG_HOME", dir.path("config"))
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env("DISPLAY", &desktop.display),
    );
    desktop.wait_for("the replay", |state| state["replay_identical"] == true);
}
