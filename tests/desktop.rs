//! A virtual X display, on which the game's real window is worked by pointer and key events.

use crate::support::{TestDir, list, number};
use serde_json::Value;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// Only bounds a test that has already failed.
const TIMEOUT: Duration = Duration::from_secs(120);
const POLL_INTERVAL: Duration = Duration::from_millis(10);
const STATE_FILE: &str = "state.json";

/// A child process that is killed when dropped.
pub(crate) struct Process {
    pub(crate) child: Child,
}

impl Process {
    pub(crate) fn spawn(command: &mut Command) -> Self {
        match command.spawn() {
            Ok(child) => Self { child },
            Err(error) => panic!("{:?} did not start: {error}", command.get_program()),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// An X server with no window manager, so the game's window is at the screen's top left.
pub(crate) struct Desktop {
    pub(crate) dir: TestDir,
    /// The value for `DISPLAY`.
    pub(crate) display: String,
    /// More environment variables for the game.
    pub(crate) variables: Vec<(&'static str, &'static str)>,
    _server: Process,
}

impl Desktop {
    pub(crate) fn new() -> Self {
        let mut server = Process::spawn(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-screen", "0", "2000x1300x24"])
                .args(["-nolisten", "tcp", "-noreset"])
                .stdout(Stdio::piped()),
        );
        let mut display_number = String::new();
        let stdout = server.child.stdout.as_mut().unwrap();
        BufReader::new(stdout).read_line(&mut display_number).unwrap();
        Self {
            dir: TestDir::new(),
            display: format!(":{}", display_number.trim()),
            variables: Vec::new(),
            _server: server,
        }
    }

    /// Starts the game and gives it the keyboard. With no `scale`, it follows the display's own.
    pub(crate) fn start(&self, arguments: &str, scale: Option<&str>) -> Process {
        std::fs::remove_file(self.dir.path(STATE_FILE)).ok();
        let mut command = self.dir.command(&format!("{arguments} --state-file {STATE_FILE}"));
        command.env("DISPLAY", &self.display).envs(self.variables.clone());
        if let Some(scale) = scale {
            command.env("WINIT_X11_SCALE_FACTOR", scale);
        }
        let game = Process::spawn(&mut command);
        self.wait_for(&format!("the first frame of `{arguments}`"), |_| true);
        self.xdotool("search --sync --name Skewback windowfocus --sync");
        game
    }

    pub(crate) fn xdotool(&self, arguments: &str) {
        let status = Command::new("xdotool")
            .args(arguments.split(' '))
            .env("DISPLAY", &self.display)
            .status()
            .unwrap();
        assert!(status.success(), "xdotool {arguments}");
    }

    /// The first state for which `holds`. After the timeout, the error is the last state seen.
    pub(crate) fn poll(&self, holds: impl Fn(&Value) -> bool) -> Result<Value, Value> {
        let began = Instant::now();
        let mut state = Value::Null;
        while began.elapsed() < TIMEOUT {
            if let Ok(bytes) = std::fs::read(self.dir.path(STATE_FILE)) {
                // The file is replaced whole, so whatever can be read must parse.
                state = serde_json::from_slice(&bytes).unwrap();
                if holds(&state) {
                    return Ok(state);
                }
            }
            std::thread::sleep(POLL_INTERVAL);
        }
        Err(state)
    }

    /// The first state for which `holds`. `what` names it in the failure if it never comes.
    pub(crate) fn wait_for(&self, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        self.poll(holds).unwrap_or_else(|state| panic!("never saw {what}: {state}"))
    }

    /// Drags between two joints, at the places that `state` gives them.
    pub(crate) fn drag(&self, state: &Value, ends: [usize; 2]) {
        let joints = &state["joints"];
        let [from, to] = ends.map(|joint| format!("{} {}", joints[joint][0], joints[joint][1]));
        self.xdotool(&format!("mousemove {from} mousedown 1 mousemove {to} mouseup 1"));
    }

    /// Waits for an enabled widget that sends `action`, and clicks its middle.
    pub(crate) fn press(&self, action: &str) {
        let state = self.wait_for(action, |state| button(state, action).is_some());
        let rect = &button(&state, action).unwrap()["rect"];
        let [left, top, width, height] = [0, 1, 2, 3].map(|index| number(&rect[index]));
        let x = (left + width / 2.0) as u32;
        let y = (top + height / 2.0) as u32;
        self.xdotool(&format!("mousemove {x} {y} click 1"));
    }
}

/// The visible widget with this id, or null.
pub(crate) fn widget<'a>(state: &'a Value, id: &str) -> &'a Value {
    list(&state["widgets"]).iter().find(|widget| widget["id"] == id).unwrap_or(&Value::Null)
}

fn button<'a>(state: &'a Value, action: &str) -> Option<&'a Value> {
    let widgets = list(&state["widgets"]);
    widgets.iter().find(|widget| widget["action"] == action && widget["enabled"] == true)
}
