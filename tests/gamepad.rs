//! The real window and a pretend gamepad: a pipe, with the files by which the kernel describes one.

use crate::desktop::{Desktop, widget};
use crate::support::number;
use std::fs::File;
use std::io::Write;
use std::process::Command;

const BUTTON: u8 = 1;
const AXIS: u8 = 2;
/// As an Xbox 360 pad numbers them.
const A: u8 = 0;
const MENU: u8 = 7;
const LEFT_X: u8 = 0;
const RIGHT_TRIGGER: u8 = 5;

struct Pad(File);

impl Pad {
    /// Dropping it unplugs it.
    fn plug_in(desktop: &Desktop) -> Self {
        let dir = &desktop.dir;
        let device = dir.path("dev/input/js0");
        if !device.exists() {
            std::fs::create_dir_all(device.parent().unwrap()).unwrap();
            assert!(Command::new("mkfifo").arg(&device).status().unwrap().success());
            dir.write("sys/class/input/js0/device/id/vendor", "045e\n");
            dir.write("sys/class/input/js0/device/capabilities/abs", "3003f\n");
            dir.write("sys/class/input/js0/device/capabilities/key", "7cdb000000000000 0 0 0 0\n");
        }
        // Opened to read too, it does not wait for a game that may never come.
        Self(File::options().read(true).write(true).open(device).unwrap())
    }

    fn send(&mut self, kind: u8, number: u8, value: i16) {
        let [low, high] = value.to_ne_bytes();
        self.0.write_all(&[0, 0, 0, 0, low, high, kind, number]).unwrap();
    }

    fn press(&mut self, button: u8) {
        self.send(BUTTON, button, 1);
        self.send(BUTTON, button, 0);
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics adapter"]
fn a_gamepad_that_is_plugged_in_late_wins_a_level_and_can_come_back() {
    let desktop = Desktop::new();
    let _game = desktop.start("--size 1280x800", Some("1"));
    let mut pad = Pad::plug_in(&desktop);
    pad.press(A);
    desktop.wait_for("prompts", |state| widget(state, "pad-prompt-key[Place][A]").is_object());
    pad.press(A);
    pad.send(AXIS, LEFT_X, i16::MAX);
    desktop.wait_for("a member to place", |state| widget(state, "ghost-cost").is_object());
    pad.send(AXIS, LEFT_X, 0);
    pad.press(A);
    pad.send(AXIS, RIGHT_TRIGGER, i16::MAX);
    let state = desktop.wait_for("a result", |state| state["mode"] == "result");
    assert_eq!(number(&state["result"]["stars"]), 3.0);

    drop(pad);
    // Long enough for the game to read that it has gone.
    desktop.xdotool("sleep 0.3");
    let mut pad = Pad::plug_in(&desktop);
    pad.press(MENU);
    desktop.wait_for("the pause menu", |state| widget(state, "pause-menu").is_object());
}
