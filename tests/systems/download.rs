//! What `game/desktop/package` has made, unpacked into a clean folder.

use crate::desktop::{Desktop, Process};
use crate::play::win_short_span;
use crate::support::TestDir;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Checks the archive that a variable names, and returns the folder that it unpacks to.
pub(crate) fn unpack(variable: &str, unpacker: &[&str], dir: &TestDir) -> PathBuf {
    let archive = PathBuf::from(std::env::var_os(variable).expect(variable));
    let run = |command: &mut Command, folder: &Path| {
        assert!(command.current_dir(folder).status().unwrap().success(), "{command:?}");
    };
    let checksum = format!("{}.sha256", archive.display());
    run(
        Command::new("sha256sum").args(["--check", "--quiet", &checksum]),
        archive.parent().unwrap(),
    );

    let place = dir.path("unpacked");
    std::fs::create_dir(&place).unwrap();
    run(Command::new(unpacker[0]).args(&unpacker[1..]).arg(&archive), &place);
    let folder = std::fs::read_dir(place).unwrap().next().unwrap().unwrap().path();
    for (file, words) in [
        ("LICENSE-MIT", "Permission is hereby granted"),
        ("NOTICES.txt", "SIL Open Font License"),
        ("NOTICES.txt", "==== wgpu "),
        ("docs/playing.md", "# Playing"),
    ] {
        assert!(std::fs::read_to_string(folder.join(file)).unwrap().contains(words), "{file}");
    }
    folder
}

#[test]
#[ignore = "needs the archive that SKEWBACK_LINUX names"]
fn the_linux_archive_plays() {
    let desktop = Desktop::new();
    let folder = unpack("SKEWBACK_LINUX", &["tar", "-xzf"], &desktop.dir);
    let _game = Process::spawn(
        Command::new(folder.join("skewback"))
            .args(["--level", "short-span", "--state-file", "state.json"])
            .current_dir(desktop.dir.path(""))
            .env_clear()
            .env("HOME", desktop.dir.path(""))
            .env("DISPLAY", &desktop.display),
    );
    win_short_span(&desktop);
    let save = desktop.dir.path(".local/share/skewback/progress.toml");
    desktop.wait_for("the save", |_| save.exists());
}
