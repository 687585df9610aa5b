//! A whole sitting, with the disk failing at each write in turn, and the game killed at each.

use crate::content::Content;
use crate::saves::{Designs, StoredDesign};
use crate::services::Services;
use crate::testing::{FlakyDisk, Player, assert_contains, built_in_content, services};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

const LEVEL: &str = "first-step";
const OWN_LEVEL: &str = "first-step-2";

/// Each changes something that is saved. `WIN` tests the solution, and the rest are actions.
const SITTING: [&str; 9] = [
    "level:first-step WIN",
    "stop save-slot:one",
    "volume:all:30",
    "clear",
    "save-slot:one",
    "load-best WIN save-replay",
    "site:edit",
    "site-set:budget:777",
    "site:play WIN",
];

/// What a start of the game finds, thing by thing.
type Work = Vec<String>;

fn work_in(folder: &Path) -> Work {
    let mut saves = crate::testing::open_saves(folder);
    let content = built_in();
    let level = content.level(LEVEL).unwrap();
    let members = |design: &StoredDesign| format!("{:?}", design.members_on(&level.rules));
    let Designs { current, slots, removed, .. } = saves.visit(level, "other").clone();
    let file = |name: &str| std::fs::read_to_string(folder.join(name)).unwrap_or_default();
    let replays = files_in(&folder.join("replays"));
    assert_eq!(saves.advance(10.0), [], "something was damaged");
    vec![
        members(&current),
        format!("{:?}", slots.iter().map(|(name, slot)| (name, members(slot))).collect::<Vec<_>>()),
        format!("{:?}", removed.map(|slot| members(&slot.design))),
        format!("{:?}", saves.best(level).map(|best| members(&best.design))),
        format!("{:?}", saves.any_best(OWN_LEVEL).map(|best| best.cost)),
        saves.settings().volume.all.to_string(),
        file(&format!("content/levels/{OWN_LEVEL}.toml")),
        file(&format!("content/solutions/{OWN_LEVEL}.actions")),
        replays.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect(),
    ]
}

fn built_in() -> Rc<Content> {
    thread_local! {
        static CONTENT: Rc<Content> = Rc::new(built_in_content());
    }
    CONTENT.with(Rc::clone)
}

/// In its folders too.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(folder).into_iter().flatten() {
        let path = entry.unwrap().path();
        if path.is_dir() { files.extend(files_in(&path)) } else { files.push(path) }
    }
    files
}

fn start(disk: &Arc<FlakyDisk>) -> Player {
    Player::as_installed(built_in(), Services { storage: disk.clone(), ..services() })
}

/// Plays one step, and waits a second.
fn play(step: &str, player: &mut Player) {
    for action in step.split(' ') {
        if action == "WIN" {
            player.act("stop clear");
            for action in &built_in().solutions[LEVEL] {
                player.act(&action.to_string());
            }
            player.act("run speed:8");
            player.play_out(1.0);
        } else {
            player.act(action);
        }
    }
    player.advance(1.0);
}

/// A sitting in which nothing goes wrong: after each step, the writes so far and what is saved.
fn undisturbed() -> Vec<(usize, Work)> {
    let disk = Arc::new(FlakyDisk::default());
    let mut player = start(&disk);
    let mut history = vec![(0, work_in(player.folder.path()))];
    for step in SITTING {
        play(step, &mut player);
        let work = work_in(player.folder.path());
        assert_ne!(work, history.last().unwrap().1, "`{step}` saved nothing");
        history.push((disk.writes(), work));
    }
    history
}

#[test]
fn nothing_is_lost_whichever_write_fails() {
    let (writes, whole) = undisturbed().pop().unwrap();
    for first in 0..writes {
        // It fails once, or from then on until just before the player quits.
        for failing in [first..first + 1, first..usize::MAX] {
            let disk = Arc::new(FlakyDisk::failing(failing.clone()));
            let mut player = start(&disk);
            for step in SITTING {
                play(step, &mut player);
            }
            disk.set_full(false);
            assert_eq!(player.game().save_all(), None);
            assert_eq!(work_in(player.folder.path()), whole, "with writes {failing:?} failing");
        }
    }
}

#[test]
fn a_game_killed_at_any_write_loses_at_most_the_step_that_it_was_saving() {
    let history = undisturbed();
    for fatal in 0..history.last().unwrap().0 {
        let mut player = start(&Arc::new(FlakyDisk::killed_at(fatal)));
        let steps = history.iter().position(|(writes, _)| *writes > fatal).unwrap();
        for step in &SITTING[..steps] {
            play(step, &mut player);
        }
        let folder = player.folder.path();
        let is_temporary = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "tmp");
        assert!(files_in(folder).iter().any(is_temporary), "write {fatal} never came");

        let (_, before) = &history[steps - 1];
        let (_, after) = &history[steps];
        for (index, found) in work_in(folder).iter().enumerate() {
            let is_whole = *found == before[index] || *found == after[index];
            assert!(is_whole, "killed at write {fatal}, the next start found {found}");
        }
        assert!(!files_in(folder).iter().any(is_temporary), "write {fatal} was not cleared up");
    }
}

#[test]
fn a_notice_stays_up_over_every_screen_until_the_work_is_saved() {
    let disk = Arc::new(FlakyDisk::default());
    let mut player = start(&disk);
    disk.set_full(true);
    player.act("beam:0:1");
    for screen in ["stop", "run", "title:on", "open:settings"] {
        player.act(screen);
        player.advance_frames(3, 20.0);
        assert_contains(&player.text("unsaved-reason"), "short-span.toml");
    }
    assert!(player.next_change().is_some(), "nothing would wake the game to try again");

    disk.set_full(false);
    player.advance(2.0);
    player.settle();
    assert!(!player.sees("unsaved-reason"));
    assert_eq!(player.restart().members(), [[0, 1]]);
}

#[test]
fn quitting_saves_first_and_must_be_asked_twice_if_it_cannot() {
    for is_freed in [true, false] {
        let disk = Arc::new(FlakyDisk::default());
        let mut player = start(&disk);
        disk.set_full(true);
        player.act("beam:0:1 quit");
        assert!(!player.app.wants_to_quit);
        assert!(player.sees("unsaved-quit"));

        disk.set_full(!is_freed);
        player.act("quit");
        assert!(player.app.wants_to_quit);
        assert_eq!(player.restart().members().len(), usize::from(is_freed));
    }
}
