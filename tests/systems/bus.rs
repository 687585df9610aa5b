//! A D-Bus session of a test's own.

use crate::desktop::Desktop;
use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;

/// A process that is ended, when dropped, with all that it has started.
pub(crate) struct Group(Child);

impl Group {
    pub(crate) fn spawn(command: &mut Command) -> Self {
        Self(command.process_group(0).spawn().unwrap())
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        Command::new("kill").args(["--", &format!("-{}", self.0.id())]).status().ok();
        self.0.wait().ok();
    }
}

pub(crate) struct Bus {
    pub(crate) address: String,
    _daemon: Group,
    /// zbus cannot read an address with a space in it, as the tests' own folders have.
    _sockets: TempDir,
}

impl Bus {
    pub(crate) fn new(desktop: &Desktop) -> Self {
        let sockets = TempDir::new().unwrap();
        let mut daemon = Group::spawn(
            Command::new("dbus-daemon")
                .args(["--session", "--nofork", "--print-address"])
                .env("XDG_RUNTIME_DIR", sockets.path())
                .env("DISPLAY", &desktop.display)
                .env("GSETTINGS_BACKEND", "memory")
                .stdout(Stdio::piped()),
        );
        let mut address = String::new();
        BufReader::new(daemon.0.stdout.as_mut().unwrap()).read_line(&mut address).unwrap();
        Self { address: address.trim().to_owned(), _daemon: daemon, _sockets: sockets }
    }
}
