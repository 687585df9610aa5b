use super::*;
use crate::testing::{FlakyDisk, open_saves};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

fn result(cost: u32, sag: f64) -> Best {
    Best { cost, sag, stars: 1, design: String::new() }
}

fn told(saves: &mut Saves) -> Vec<&'static str> {
    saves.take_troubles().into_iter().map(|trouble| trouble.key).collect()
}

#[test]
fn the_cheapest_crossing_is_kept_and_a_tie_goes_to_less_sag() {
    let folder = tempfile::tempdir().unwrap();
    let records = [(900, 0.3), (950, 0.1), (900, 0.2), (900, 0.25)]
        .map(|(cost, sag)| open_saves(folder.path()).record("a", "", result(cost, sag)));
    assert_eq!(records, [true, false, true, false]);
    assert_eq!(
        open_saves(folder.path()).any_best("a").map(|best| (best.cost, best.sag)),
        Some((900, 0.2))
    );
}

#[test]
fn a_damaged_file_is_set_aside_and_the_last_good_copy_is_used() {
    for damage in [&b"best = ["[..], b"", b"\0\0\0\xff", b"version = 1\nbest = 7"] {
        let folder = tempfile::tempdir().unwrap();
        open_saves(folder.path()).record("a", "", result(5, 0.1));
        std::fs::write(folder.path().join(PROGRESS), damage).unwrap();
        for expected in [&["save-restored"][..], &[]] {
            let mut saves = open_saves(folder.path());
            assert!(told(&mut saves) == expected && saves.any_best("a").is_some());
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
        assert!(
            saves.record("a", "", result(5, 0.1))
                && told(&mut saves).contains(&trouble)
                && saves.any_best("a").is_some()
        );
    }
    assert_eq!(std::fs::read_to_string(folder.path().join(PROGRESS)).unwrap(), "version = 2");
}

#[test]
fn two_copies_keep_one_anothers_results_settings_and_designs() {
    let folder = tempfile::tempdir().unwrap();
    let mut copies = [(); 2].map(|()| open_saves(folder.path()));
    copies.iter_mut().for_each(|saves| _ = saves.visit("a"));
    std::thread::scope(|scope| {
        for (saves, name) in copies.iter_mut().zip(["x", "y"]) {
            scope.spawn(move || {
                (0..20).for_each(|level| {
                    _ = saves.record(&format!("{name}{level}"), "", result(1, 0.0))
                });
                saves.change_settings(|settings| {
                    if name == "x" {
                        settings.safe_gauge = true
                    } else {
                        settings.ui_scale = Some(150)
                    }
                });
                saves.set_slot("a", name, Some(name));
                saves.set_current("a", name.to_owned(), "theirs");
            });
        }
    });
    let mut saves = open_saves(folder.path());
    assert!(
        saves.progress.best.len() == 40
            && saves.settings.safe_gauge
            && saves.settings.ui_scale == Some(150)
    );
    let designs = saves.visit("a");
    assert!(designs.slots.len() == 3 && designs.slots["theirs"] != designs.current);
}

/// It runs itself again as the process that saves and is killed.
#[test]
fn being_killed_while_saving_loses_nothing_that_was_saved() {
    if let Some(folder) = std::env::var_os("SKEWBACK_SAVE_UNTIL_KILLED") {
        let mut saves = open_saves(Path::new(&folder));
        for cost in (0..saves.any_best("a").map_or(1_000_000, |best| best.cost)).rev() {
            saves.record("a", "", result(cost, 0.0));
            saves.set_current("a", format!("{cost} ").repeat(20_000), "theirs");
            println!("saved {cost}");
        }
    }
    let (folder, mut random) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(1));
    for _ in 0..25 {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command
            .args(["being_killed_while_saving", "--nocapture"])
            .env("SKEWBACK_SAVE_UNTIL_KILLED", folder.path());
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut costs = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .filter_map(|line| line.ok()?.split_once("saved ")?.1.parse::<u32>().ok());
        let first = costs.next().unwrap();
        std::thread::sleep(std::time::Duration::from_micros(random.u64(..15_000)));
        child.kill().and_then(|()| child.wait()).unwrap();
        let (saved, mut saves) = (costs.last().unwrap_or(first), open_saves(folder.path()));
        let design = Vec::from_iter(
            saves.visit("a").current.split_whitespace().map(|cost| cost.parse::<u32>().unwrap()),
        );
        assert!(
            design == [design[0]; 20_000]
                && design[0] <= saved
                && saves.any_best("a").unwrap().cost <= saved
                && told(&mut saves).is_empty()
        );
    }
}

#[test]
fn a_file_never_grows_past_what_can_be_read_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut saves = open_saves(folder.path());
    ["first", "second"]
        .into_iter()
        .for_each(|name| saves.set_slot("a", name, Some(&"x".repeat(3 << 20))));
    assert_eq!(told(&mut saves), ["save-failed"]);
    assert_eq!(Vec::from_iter(open_saves(folder.path()).visit("a").slots.keys()), ["first"]);
}

#[test]
fn a_result_from_while_the_disk_was_full_is_written_with_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let disk = Arc::new(FlakyDisk::default());
    let mut saves = Saves::open(folder.path(), disk.clone());
    disk.set_full(true);
    saves.record("a", "", result(5, 0.1));
    assert_eq!(told(&mut saves), ["save-failed"]);
    assert!(open_saves(folder.path()).any_best("a").is_none());

    disk.set_full(false);
    saves.record("b", "", result(7, 0.1));
    assert_eq!(open_saves(folder.path()).any_best("a").unwrap().cost, 5);
}
