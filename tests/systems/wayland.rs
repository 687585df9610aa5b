//! Wayland, through Weston and KWin inside a virtual X display, so that xdotool can work it.

use crate::bus::Group;
use crate::desktop::{Desktop, Process, widget};
use crate::play::win_short_span;
use std::process::Command;

const SOCKET: &str = "wayland-test";
/// Only bounds a test that has already failed.
const MAX_WAITS: u32 = 600;

fn client(desktop: &Desktop, command: &mut Command) -> Process {
    Process::spawn(
        command.env("XDG_RUNTIME_DIR", desktop.dir.path("")).env("WAYLAND_DISPLAY", SOCKET),
    )
}

fn weston(desktop: &Desktop, scale: f64) -> Command {
    let mut command = Command::new("weston");
    command
        .args(["--backend=x11-backend.so", "--shell=kiosk-shell.so", "--use-pixman", "--no-config"])
        .args(["--width=960", "--height=600", &format!("--scale={scale}")])
        .arg(format!("--socket={SOCKET}"))
        .arg(format!("--log={}", desktop.dir.path("weston.log").display()));
    command
}

/// It has fractional scales, which Weston lacks.
fn kwin(desktop: &Desktop, scale: f64) -> Command {
    // The installed file asks for a capability that it needs only on real hardware, and so does not
    // start in a container. A copy asks for none.
    let program = desktop.dir.path("kwin_wayland");
    std::fs::copy("/usr/bin/kwin_wayland", &program).unwrap();
    desktop.dir.write("data/settings.toml", "version = 1\nfullscreen = true");
    let mut command = Command::new("dbus-run-session");
    command
        .arg(program)
        .args(["--x11-display", &desktop.display, "--no-lockscreen", "--no-global-shortcuts"])
        .args(["--width=960", "--height=600", &format!("--scale={scale}")])
        .arg(format!("--socket={SOCKET}"))
        .env("HOME", desktop.dir.path(""))
        .env("KWIN_COMPOSE", "Q");
    command
}

/// The game, and the compositor that it fills.
fn start(desktop: &Desktop, scale: f64) -> (Process, Group) {
    let mut command =
        if scale.fract() == 0.0 { weston(desktop, scale) } else { kwin(desktop, scale) };
    let compositor = Group::spawn(
        command.env("XDG_RUNTIME_DIR", desktop.dir.path("")).env("DISPLAY", &desktop.display),
    );
    for _ in 0..MAX_WAITS {
        if desktop.dir.path(SOCKET).exists() {
            break;
        }
        desktop.xdotool("sleep 0.05");
    }
    // With no window manager, the keyboard goes where the pointer is.
    desktop.xdotool("mousemove 300 300");
    let game =
        client(desktop, &mut desktop.dir.command("--level short-span --state-file state.json"));
    desktop.wait_for("the compositor's size and scale", |state| {
        let top = widget(state, "test")["rect"][1].as_f64();
        state["scale"] == scale && top < Some(600.0 * scale)
    });
    // The compositor sends no input until it has shown the window.
    desktop.wait_for("a key to arrive", |state| {
        desktop.xdotool("key 2 sleep 0.1");
        widget(state, "material[cable]")["selected"] == true
    });
    desktop.xdotool("key 1");
    desktop.wait_for("the beam", |state| widget(state, "material[beam]")["selected"] == true);
    (game, compositor)
}

#[test]
#[ignore = "needs Weston and KWin"]
fn a_bridge_is_won_and_goes_through_the_clipboard_at_each_scale() {
    for scale in [1.0, 1.5, 2.0] {
        let desktop = Desktop::new();
        let _processes = start(&desktop, scale);
        win_short_span(&desktop);
        desktop.xdotool("key space");
        desktop.press("open:designs");
        desktop.press("copy-code");
        desktop.wait_for("the notice", |state| state.to_string().contains("clipboard"));

        let code = std::fs::File::create(desktop.dir.path("code.txt")).unwrap();
        let mut paste =
            client(&desktop, Command::new("timeout").args(["20", "wl-paste"]).stdout(code));
        assert!(paste.child.wait().unwrap().success());
        assert!(desktop.dir.read("code.txt").starts_with("SKB"));

        desktop.press("clear");
        desktop.wait_for("no bridge", |state| state["members"] == 0);
        desktop.press("open:designs");
        desktop.press("paste-code");
        desktop.wait_for("the bridge", |state| state["members"] == 23);
    }
}
