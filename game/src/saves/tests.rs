//! What is saved outlasts damage, a full disk, a second copy of the game and being killed.

use super::{Best, PROGRESS, Saves};
use crate::testing::{FlakyDisk, open_saves};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

/// Names the folder in which this program, run again, is to save until it is killed.
const SAVE_UNTIL_KILLED: &str = "SKEWBACK_SAVE_UNTIL_KILLED";
/// Enough that writing a design takes a while.
const DESIGN_WORDS: usize = 20_000;

fn result(cost: u32, sag: f64) -> Best {
    Best { cost, sag, stars: 1, design: String::new() }
}

/// The keys of the texts that the player would be shown.
fn troubles(saves: &mut Saves) -> Vec<&'static str> {
    saves.take_troubles().into_iter().map(|trouble| trouble.key).collect()
}

#[test]
fn the_cheapest_crossing_is_kept_and_a_tie_goes_to_less_sag() {
    let folder = tempfile::tempdir().unwrap();
    let is_best = |cost, sag| open_saves(folder.path()).record("a", "", result(cost, sag));
    assert!(is_best(900, 0.3));
    assert!(!is_best(950, 0.1));
    assert!(is_best(900, 0.2));
    assert!(!is_best(900, 0.25));

    let saves = open_saves(folder.path());
    let best = saves.any_best("a").unwrap();
    assert_eq!(best.cost, 900);
    assert_eq!(best.sag, 0.2);
}

#[test]
fn a_damaged_file_is_set_aside_and_the_last_good_copy_is_used() {
    for damage in [&b"best = ["[..], b"", b"\0\0\0\xff", b"version = 1\nbest = 7"] {
        let folder = tempfile::tempdir().unwrap();
        open_saves(folder.path()).record("a", "", result(5, 0.1));
        std::fs::write(folder.path().join(PROGRESS), damage).unwrap();
        // Only the first start has anything to tell.
        for expected in [&["save-restored"][..], &[]] {
            let mut saves = open_saves(folder.path());
            assert_eq!(troubles(&mut saves), expected);
            assert!(saves.any_best("a").is_some());
        }
        assert_eq!(std::fs::read(folder.path().join("progress.damaged-1")).unwrap(), damage);
    }
}

#[test]
fn play_goes_on_over_a_newer_file_or_a_disk_that_cannot_be_written() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(PROGRESS), "version = 2").unwrap();
    for (data, trouble) in [
        (folder.path().to_owned(), "save-newer"),
        (folder.path().join(PROGRESS).join("under a file"), "save-failed"),
    ] {
        let mut saves = open_saves(&data);
        assert!(saves.record("a", "", result(5, 0.1)), "{trouble}");
        assert!(troubles(&mut saves).contains(&trouble), "{trouble}");
        assert!(saves.any_best("a").is_some(), "{trouble}");
    }
    assert_eq!(std::fs::read_to_string(folder.path().join(PROGRESS)).unwrap(), "version = 2");
}

/// Saves twenty results, a setting, a slot and a design, none of which the other copy has.
fn play_as(name: &str, saves: &mut Saves) {
    for level in 0..20 {
        saves.record(&format!("{name}{level}"), "", result(1, 0.0));
    }
    if name == "x" {
        saves.change_settings(|settings| settings.safe_gauge = true);
    } else {
        saves.change_settings(|settings| settings.ui_scale = Some(150));
    }
    saves.set_slot("a", name, Some(name));
    saves.set_current("a", name.to_owned(), "theirs");
}

#[test]
fn two_copies_keep_one_anothers_results_settings_and_designs() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = open_saves(folder.path());
    let mut second = open_saves(folder.path());
    first.visit("a");
    second.visit("a");
    std::thread::scope(|scope| {
        scope.spawn(|| play_as("x", &mut first));
        scope.spawn(|| play_as("y", &mut second));
    });

    let mut saves = open_saves(folder.path());
    assert_eq!(saves.progress.best.len(), 40);
    assert!(saves.settings.safe_gauge);
    assert_eq!(saves.settings.ui_scale, Some(150));
    let designs = saves.visit("a");
    assert_eq!(designs.slots.len(), 3);
    assert_ne!(designs.slots["theirs"], designs.current);
}

/// Saves ever cheaper results, each with a design that is its cost many times over.
fn save_until_killed(folder: &Path) {
    let mut saves = open_saves(folder);
    let best = saves.any_best("a").map_or(1_000_000, |best| best.cost);
    for cost in (0..best).rev() {
        saves.record("a", "", result(cost, 0.0));
        saves.set_current("a", format!("{cost} ").repeat(DESIGN_WORDS), "theirs");
        println!("saved {cost}");
    }
}

/// Starts a process that saves, and kills it some time after its first save. Returns the last cost
/// that it said was saved.
fn kill_while_saving(folder: &Path, delay: Duration) -> u32 {
    let mut child = Command::new(std::env::current_exe().unwrap())
        .args(["being_killed_while_saving", "--nocapture"])
        .env(SAVE_UNTIL_KILLED, folder)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
    let mut costs = lines.filter_map(|line| {
        let (_, cost) = line.split_once("saved ")?;
        cost.parse().ok()
    });
    let first = costs.next().unwrap();
    std::thread::sleep(delay);
    child.kill().unwrap();
    child.wait().unwrap();
    costs.last().unwrap_or(first)
}

/// It runs itself again as the process that saves and is killed.
#[test]
fn being_killed_while_saving_loses_nothing_that_was_saved() {
    if let Some(folder) = std::env::var_os(SAVE_UNTIL_KILLED) {
        save_until_killed(Path::new(&folder));
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..25 {
        let saved = kill_while_saving(folder.path(), Duration::from_micros(random.u64(..15_000)));
        let mut saves = open_saves(folder.path());
        let words = saves.visit("a").current.split_whitespace();
        let design: Vec<u32> = words.map(|cost| cost.parse().unwrap()).collect();
        assert_eq!(design.len(), DESIGN_WORDS);
        assert!(design.iter().all(|&cost| cost == design[0]), "two designs are mixed");
        assert!(design[0] <= saved);
        assert!(saves.any_best("a").unwrap().cost <= saved);
        assert_eq!(saves.take_troubles(), []);
    }
}

#[test]
fn a_file_never_grows_past_what_can_be_read_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut saves = open_saves(folder.path());
    let three_megabytes = "x".repeat(3 << 20);
    saves.set_slot("a", "first", Some(&three_megabytes));
    saves.set_slot("a", "second", Some(&three_megabytes));
    assert_eq!(troubles(&mut saves), ["save-failed"]);

    let mut reopened = open_saves(folder.path());
    let slots: Vec<_> = reopened.visit("a").slots.keys().collect();
    assert_eq!(slots, ["first"]);
}

#[test]
fn a_result_from_while_the_disk_was_full_is_written_with_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let disk = Arc::new(FlakyDisk::default());
    let mut saves = Saves::open(folder.path(), disk.clone());
    disk.set_full(true);
    saves.record("a", "", result(5, 0.1));
    assert_eq!(troubles(&mut saves), ["save-failed"]);
    assert!(open_saves(folder.path()).any_best("a").is_none());

    disk.set_full(false);
    saves.record("b", "", result(7, 0.1));
    assert_eq!(open_saves(folder.path()).any_best("a").unwrap().cost, 5);
}
