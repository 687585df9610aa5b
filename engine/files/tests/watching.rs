//! The watcher against the ways in which editors and tools save a file.

use skewback_files::{Files, Layer, Report, Watcher};
use std::fs;
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

/// How long to wait for a change before failing rather than hanging.
const TIMEOUT: Duration = Duration::from_secs(30);

/// Each leaves `ui/a.toml` under the folder holding the text.
const WAYS_OF_SAVING: [fn(&Path, &str); 6] = [
    save_in_new_folder,
    save_in_place,
    save_by_rename,
    save_after_backup,
    delete_and_remake_folder,
    swap_folder,
];

fn save_in_new_folder(root: &Path, text: &str) {
    fs::create_dir_all(root.join("ui")).unwrap();
    save_in_place(root, text);
}

fn save_in_place(root: &Path, text: &str) {
    fs::write(root.join("ui/a.toml"), text).unwrap();
}

fn save_by_rename(root: &Path, text: &str) {
    for temporary in ["a.toml~", ".a.toml.swp", ".#a.toml", "#a.toml#"] {
        fs::write(root.join("ui").join(temporary), b"\xff\0").unwrap();
    }
    fs::write(root.join("ui/a.tmp"), text).unwrap();
    fs::rename(root.join("ui/a.tmp"), root.join("ui/a.toml")).unwrap();
}

fn save_after_backup(root: &Path, text: &str) {
    fs::rename(root.join("ui/a.toml"), root.join("ui/a.bak")).unwrap();
    save_in_place(root, text);
}

fn delete_and_remake_folder(root: &Path, text: &str) {
    fs::remove_dir_all(root).unwrap();
    save_in_new_folder(root, text);
}

fn swap_folder(root: &Path, text: &str) {
    save_in_new_folder(&root.with_file_name("new"), text);
    fs::rename(root, root.with_file_name("old")).unwrap();
    fs::rename(root.with_file_name("new"), root).unwrap();
}

/// What the folder held when the watcher told of a change.
struct Reading {
    texts: Vec<String>,
    has_errors: bool,
}

fn read(root: &Path) -> Reading {
    let mut report = Report::default();
    let files = Files::read(&[(1, Layer::Folder(root.to_owned()))], &[("ui", "toml")], &mut report);
    let texts = files.in_order("ui").iter().map(|source| source.text.clone()).collect();
    Reading { texts, has_errors: report.has_errors() }
}

fn is_noticed(text: &str, readings: &Receiver<Reading>) -> bool {
    let began = Instant::now();
    while began.elapsed() < TIMEOUT {
        let Ok(reading) = readings.recv_timeout(TIMEOUT) else { break };
        if reading.texts == [text] && !reading.has_errors {
            return true;
        }
    }
    false
}

#[test]
fn every_way_of_saving_is_noticed_and_so_is_the_save_after_it() {
    for poll in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().join("mod");
        let (sender, readings) = channel();
        let watched = root.clone();
        let _watcher = Watcher::new(std::slice::from_ref(&root), poll, move || {
            sender.send(read(&watched)).ok();
        });
        readings.recv_timeout(TIMEOUT).expect("watching should begin");

        let saves = WAYS_OF_SAVING.into_iter().flat_map(|way| [way, save_in_place]);
        for (count, save) in saves.enumerate() {
            let text = format!("count = {count}");
            save(&root, &text);
            assert!(is_noticed(&text, &readings), "save {count}, polling {poll}");
        }
    }
}
