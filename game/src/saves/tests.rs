//! What is saved outlasts damage, a failing disk, a second copy of the game and being killed.

use super::{Best, Contents, FileWrite, PROGRESS, SETTINGS, Saves, StoredDesign};
use crate::content::{Content, Level};
use crate::services::Services;
use crate::testing::{FlakyDisk, HeldJobs, built_in_content, open_saves, services};
use skewback_rules::{Design, End};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

/// Names the folder in which this program, run again, is to save until it is killed.
const SAVE_UNTIL_KILLED: &str = "SKEWBACK_SAVE_UNTIL_KILLED";
const LEVEL: &str = "sandbox";
const DESIGNS: &str = "designs/sandbox.toml";
const DISPLACED: &str = "theirs";

fn level() -> Rc<Level> {
    thread_local! {
        static CONTENT: Content = built_in_content();
    }
    CONTENT.with(|content| content.level(LEVEL).unwrap().clone())
}

/// Told from any other by how many members it has.
fn design(members: usize) -> StoredDesign {
    let member =
        |index| ("wood".to_owned(), [End::Point([index, 5000]), End::Point([index, 6000])]);
    let members: Vec<_> = (0..members as i32).map(member).collect();
    let rules = &level().rules;
    StoredDesign::of(&Design::of(rules, &members).unwrap(), rules)
}

fn result(cost: u32, sag: f64) -> Best {
    Best {
        helped: false,
        medal: false,
        cost,
        sag,
        stars: 1,
        challenges: Default::default(),
        design: design(1),
        tried_on: None,
    }
}

fn open_on(disk: &Arc<FlakyDisk>, folder: &Path) -> Saves {
    let mut saves = Saves::open(folder, &Services { storage: disk.clone(), ..services() });
    saves.visit(&level(), DISPLACED);
    saves
}

fn open(folder: &Path) -> Saves {
    open_on(&Arc::default(), folder)
}

/// Lets the writer work, and returns the keys of the texts that the player would be shown.
fn wait(saves: &mut Saves) -> Vec<&'static str> {
    saves.advance(10.0).into_iter().map(|message| message.key).collect()
}

fn current(saves: &Saves) -> usize {
    saves.designs(LEVEL).unwrap().current.member_count()
}

fn slots(saves: &Saves) -> Vec<(&str, usize)> {
    let slots = &saves.designs(LEVEL).unwrap().slots;
    slots.iter().map(|(name, design)| (name.as_str(), design.member_count())).collect()
}

/// A folder with a design of three members, a slot of two, a result and a setting.
fn played() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let mut saves = open(folder.path());
    saves.set_current(LEVEL, design(3));
    saves.set_slot(LEVEL, "kept", Some(design(2)));
    saves.record("a", "", &result(5, 0.1));
    saves.change_settings(|settings| settings.volume.ambience = 7);
    assert_eq!(saves.flush(), None);
    folder
}

#[track_caller]
fn assert_as_played(saves: &Saves, case: &str) {
    assert_eq!(current(saves), 3, "{case}");
    assert_eq!(saves.designs(LEVEL).unwrap().slots.get("kept"), Some(&design(2)), "{case}");
    assert_eq!(saves.any_best("a"), Some(&result(5, 0.1)), "{case}");
    assert_eq!(saves.settings().volume.ambience, 7, "{case}");
}

#[test]
fn the_cheapest_crossing_is_kept_and_a_tie_goes_to_less_sag() {
    let folder = tempfile::tempdir().unwrap();
    let is_best = |cost, sag| {
        let mut saves = open(folder.path());
        let is_best = saves.record("a", "", &result(cost, sag));
        saves.flush();
        is_best
    };
    assert!(is_best(900, 0.3));
    assert!(!is_best(950, 0.1));
    assert!(is_best(900, 0.2));
    assert!(!is_best(900, 0.25));
    assert_eq!(open(folder.path()).any_best("a"), Some(&result(900, 0.2)));
}

/// The file is restored from its twin, the player is told once, and the damage is kept.
fn assert_recovers(folder: &Path, name: &str, damage: &[u8]) {
    let case = String::from_utf8_lossy(damage);
    let path = folder.join(name);
    std::fs::write(&path, damage).unwrap();
    let mut saves = open(folder);
    assert_as_played(&saves, &case);
    assert_eq!(wait(&mut saves), ["save-restored"], "{case}");
    let aside = path.with_extension("damaged-1");
    assert_eq!(std::fs::read(&aside).unwrap(), damage);
    std::fs::remove_file(aside).unwrap();
    assert_eq!(wait(&mut open(folder)), [""; 0], "{case}");
}

#[test]
fn a_save_that_is_not_toml_or_not_text_is_restored() {
    let folder = played();
    for name in [PROGRESS, SETTINGS, DESIGNS] {
        for damage in [&b"best = ["[..], b"\0\0\0\xff", b"version = 1\nbest = 7\nvolume = 7"] {
            assert_recovers(folder.path(), name, damage);
        }
    }
}

#[test]
fn a_save_cut_at_any_byte_is_restored() {
    let folder = played();
    for name in [PROGRESS, SETTINGS, DESIGNS] {
        let whole = std::fs::read(folder.path().join(name)).unwrap();
        for length in 0..whole.trim_ascii_end().len() {
            assert_recovers(folder.path(), name, &whole[..length]);
        }
    }
}

#[test]
fn a_wrong_byte_anywhere_in_a_design_or_a_result_is_restored() {
    let folder = played();
    for name in [PROGRESS, DESIGNS] {
        let whole = std::fs::read(folder.path().join(name)).unwrap();
        // Another number on the first line is another format, which the next test covers.
        for index in "version = 2\n".len()..whole.len() {
            let mut damage = whole.clone();
            damage[index] = if whole[index] == b'4' { b'7' } else { b'4' };
            assert_recovers(folder.path(), name, &damage);
        }
    }
}

#[test]
fn a_save_that_an_editor_has_only_laid_out_again_is_sound() {
    let folder = played();
    let path = folder.path().join(DESIGNS);
    let text = std::fs::read_to_string(&path).unwrap();
    let edited = format!("\u{feff}# Mine\r\n{}", text.replace(" = ", "=").replace('\n', " \r\n"));
    std::fs::write(path, edited).unwrap();
    let mut saves = open(folder.path());
    assert_eq!(wait(&mut saves), [""; 0]);
    assert_as_played(&saves, "laid out again");
}

#[test]
fn with_no_sound_twin_what_can_be_read_is_used_and_both_files_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(DESIGNS);
    let damaged = "version = 1\ncurrent = 'load: wood:0:1,1 wood:0:2?2 wood:0:3,1'";
    std::fs::create_dir(path.parent().unwrap()).unwrap();
    std::fs::write(&path, damaged).unwrap();
    std::fs::write(path.with_extension("bak"), "current = ").unwrap();

    let mut saves = open(folder.path());
    assert_eq!(current(&saves), 2);
    assert_eq!(wait(&mut saves), ["save-damaged"]);
    let kept = |ending| std::fs::read_to_string(path.with_extension(ending)).unwrap();
    assert_eq!(kept("damaged-1"), damaged);
    assert_eq!(kept("damaged-2"), "current = ");
}

#[test]
fn a_damaged_file_that_cannot_be_copied_is_not_written_over() {
    let folder = played();
    std::fs::write(folder.path().join(DESIGNS), "broken").unwrap();
    let mut saves = open_on(&Arc::new(FlakyDisk::failing(0..1)), folder.path());
    saves.set_current(LEVEL, design(4));
    wait(&mut saves);
    assert_eq!(std::fs::read_to_string(folder.path().join(DESIGNS)).unwrap(), "broken");
    assert_eq!(wait(&mut saves), ["save-restored"]);
    assert_eq!(current(&open(folder.path())), 4);
}

#[test]
fn a_newer_file_is_never_written_to() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(PROGRESS), "version = 3").unwrap();
    let mut saves = open(folder.path());
    assert!(saves.record("a", "", &result(5, 0.1)));
    assert_eq!(wait(&mut saves), ["save-newer"]);
    assert_eq!(saves.flush().unwrap().key, "save-newer");
    assert!(saves.any_best("a").is_some());
    assert_eq!(std::fs::read_to_string(folder.path().join(PROGRESS)).unwrap(), "version = 3");
}

#[test]
fn work_done_while_the_saves_could_not_be_read_joins_them_later() {
    let folder = played();
    let disk = Arc::new(FlakyDisk::default());
    disk.set_unreadable(true);
    let mut saves = open_on(&disk, folder.path());
    saves.set_current(LEVEL, design(9));
    saves.record("b", "", &result(1, 0.0));
    wait(&mut saves);
    assert_eq!(disk.writes(), 0);

    disk.set_unreadable(false);
    wait(&mut saves);
    let saves = open(folder.path());
    assert_eq!(current(&saves), 9);
    assert_eq!(slots(&saves), [("kept", 2), (DISPLACED, 3)]);
    assert_eq!(saves.progress.get().best.len(), 2);
}

#[test]
fn a_setting_that_this_game_does_not_know_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(SETTINGS), "version = 1\nthem = 'light'").unwrap();
    let mut saves = open(folder.path());
    saves.change_settings(|settings| settings.safe_gauge = true);
    wait(&mut saves);
    let text = std::fs::read_to_string(folder.path().join(SETTINGS)).unwrap();
    assert!(text.contains("them = \"light\""), "{text}");
    assert!(text.contains("safe-gauge = true"), "{text}");
}

#[test]
fn a_twin_that_could_not_be_written_makes_no_slot_and_is_written_later() {
    let folder = tempfile::tempdir().unwrap();
    let mut saves = open_on(&Arc::new(FlakyDisk::failing(1..2)), folder.path());
    for members in [1, 2] {
        saves.set_current(LEVEL, design(members));
        wait(&mut saves);
        assert_eq!(saves.unsaved(), None);
    }
    assert_eq!(slots(&open(folder.path())), []);
    let read = |path| std::fs::read(path).unwrap();
    let path = folder.path().join(DESIGNS);
    assert_eq!(read(path.with_extension("bak")), read(path));
}

#[test]
fn changes_are_gathered_and_the_game_itself_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let disk = Arc::new(FlakyDisk::default());
    let jobs = Rc::new(HeldJobs::default());
    let services = Services { storage: disk.clone(), jobs: jobs.clone(), ..services() };
    let mut saves = Saves::open(folder.path(), &services);
    // A slider swept for a second.
    for percent in 0..=60 {
        let before = disk.writes();
        saves.change_settings(|settings| settings.volume.all = percent);
        saves.advance(1.0 / 60.0);
        assert_eq!(disk.writes(), before);
        jobs.run_all();
    }
    assert!(saves.next_change().is_some(), "the last change would wait for ever");
    saves.advance(0.5);
    jobs.run_all();
    assert!(disk.writes() <= 6, "{} writes", disk.writes());
    assert_eq!(open_saves(folder.path()).settings().volume.all, 60);
    saves.advance(0.0);
    assert_eq!(saves.next_change(), None);
}

#[test]
fn two_copies_keep_one_anothers_results_settings_and_designs() {
    let folder = tempfile::tempdir().unwrap();
    let both_have_opened = std::sync::Barrier::new(2);
    let play = |name: &str, members| {
        let mut saves = open(folder.path());
        both_have_opened.wait();
        for level in 0..20 {
            saves.record(&format!("{name}{level}"), "", &result(1, 0.0));
            wait(&mut saves);
        }
        saves.change_settings(|settings| match name {
            "x" => settings.volume.all = 1,
            _ => settings.volume.effects = 2,
        });
        saves.set_slot(LEVEL, name, Some(design(members)));
        saves.set_current(LEVEL, design(members));
        wait(&mut saves);
    };
    std::thread::scope(|scope| {
        scope.spawn(|| play("x", 1));
        scope.spawn(|| play("y", 2));
    });

    let saves = open(folder.path());
    assert_eq!(saves.progress.get().best.len(), 40);
    assert_eq!([saves.settings().volume.all, saves.settings().volume.effects], [1, 2]);
    assert_eq!(slots(&saves), [(DISPLACED, 3 - current(&saves)), ("x", 1), ("y", 2)]);
}

#[test]
fn a_bridge_displaced_today_leaves_that_of_another_day() {
    let folder = tempfile::tempdir().unwrap();
    for day in [10, 20] {
        let mut copies = [open(folder.path()), open(folder.path())];
        for (index, saves) in copies.iter_mut().enumerate() {
            saves.set_current(LEVEL, design(day + index));
            wait(saves);
        }
    }
    assert_eq!(slots(&open(folder.path())), [(DISPLACED, 10), ("theirs 2", 20)]);
}

#[test]
fn a_text_file_saved_by_something_else_meanwhile_is_kept_beside_the_games() {
    let folder = tempfile::tempdir().unwrap();
    let disk = Arc::new(FlakyDisk::default());
    let mut saves = open_on(&disk, folder.path());
    let path = folder.path().join("level.toml");
    let mut revise = |replaces: &str, text: &str| {
        let contents = Contents::Text { text: text.into(), replaces: Some(replaces.into()) };
        saves.write_file(FileWrite { path: path.clone(), contents, done_key: None });
        wait(&mut saves)
    };
    std::fs::write(&path, "a\r\n").unwrap();
    disk.set_full(true);
    revise("a\n", "b\n");
    disk.set_full(false);
    assert_eq!(revise("b\n", "c\n"), [""; 0]);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "c\r\n");

    std::fs::write(&path, "typed").unwrap();
    assert_eq!(revise("c\n", "d\n"), ["file-replaced"]);
    assert_eq!(std::fs::read_to_string(path.with_extension("replaced-1")).unwrap(), "typed");
}

#[test]
fn slots_never_take_the_room_of_the_largest_bridge() {
    let folder = tempfile::tempdir().unwrap();
    let mut saves = open(folder.path());
    let largest = design(20_000);
    let mut kept = 0;
    while saves.designs(LEVEL).unwrap().has_room_for(&kept.to_string(), &largest) {
        saves.set_slot(LEVEL, &kept.to_string(), Some(largest.clone()));
        kept += 1;
        assert!(kept < 20, "there is no limit");
    }
    assert!(kept >= 2, "only {kept} fit");
    saves.set_current(LEVEL, largest);
    assert_eq!(saves.flush(), None);
    assert_eq!(slots(&open(folder.path())).len(), kept);
}

#[test]
fn slots_may_fill_their_share_of_a_file_and_no_more() {
    let slot = design(1000);
    let name = "a".repeat(2560 * 1024 - slot.size_bound());
    assert!(super::Designs::default().has_room_for(&name, &slot));
    assert!(!super::Designs::default().has_room_for(&format!("{name}a"), &slot));
}

/// Saves ever larger designs, each with a result that counts down.
fn save_until_killed(folder: &Path) {
    let mut saves = open(folder);
    for members in current(&saves).max(1000) + 1..20_000 {
        saves.record("a", "", &result(20_000 - members as u32, 0.0));
        saves.set_current(LEVEL, design(members));
        assert_eq!(saves.flush(), None);
        println!("saved {members}");
    }
}

/// Starts a process that saves, and kills it some time after its first save. Returns the last
/// number of members that it said was saved.
fn kill_while_saving(folder: &Path, delay: Duration) -> usize {
    let mut child = Command::new(std::env::current_exe().unwrap())
        .args(["being_killed_while_saving", "--nocapture"])
        .env(SAVE_UNTIL_KILLED, folder)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
    let mut counts = lines.filter_map(|line| line.split_once("saved ")?.1.parse().ok());
    let first = counts.next().unwrap();
    std::thread::sleep(delay);
    child.kill().unwrap();
    child.wait().unwrap();
    counts.last().unwrap_or(first)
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
    for _ in 0..15 {
        let saved = kill_while_saving(folder.path(), Duration::from_micros(random.u64(..15_000)));
        let mut saves = open(folder.path());
        assert!(current(&saves) >= saved);
        assert!(saves.any_best("a").unwrap().cost as usize <= 20_000 - saved);
        assert_eq!(slots(&saves), []);
        assert_eq!(wait(&mut saves), [""; 0]);
    }
}

#[test]
fn years_of_daily_bridges_keep_every_day_and_only_the_latest_bests() {
    let folder = tempfile::tempdir().unwrap();
    let first: skewback_engineer::Date = "2027-01-01".parse().unwrap();
    let days: Vec<_> = (0..120).filter_map(|day| first.plus_days(day)).collect();
    let id = crate::content::DailyLevel::id_on;
    let mut saves = open(folder.path());
    for half in days.chunks(60) {
        for &day in half {
            saves.record(&id(day), "land", &result(500, 0.1));
            saves.record_day(day);
        }
        assert!(saves.flush().is_none());
    }
    let saves = open(folder.path());
    assert!(days.iter().all(|&day| saves.has_won_day(day)));
    assert!(saves.any_best(&id(days[19])).is_none() && saves.any_best(&id(days[20])).is_some());
}
