//! What is saved if the game panics, and how the player learns where.

use crate::app::Game;
use crate::features::sharing::ReplayFile;
use crate::saves::Message;
use skewback_files::write_atomically;
use skewback_ui::Argument;
use std::backtrace::Backtrace;
use std::cell::RefCell;
use std::env::consts::{ARCH, OS};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

/// The file that names the folder of a report that no window has mentioned yet.
const MARKER_FILE: &str = "crashes/unmentioned.txt";

thread_local! {
    /// The message and the backtrace of this thread's last panic.
    static PANIC_DETAILS: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Runs `work`. If it panics, the error is the message and the backtrace.
pub(super) fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        PANIC_DETAILS.set(format!("{panic}\n\n{}", Backtrace::force_capture()));
        usual_hook(panic);
    }));
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| PANIC_DETAILS.take())
}

/// Saves the design and a report, and returns what to tell the player.
pub(super) fn save_after_panic(game: &Game, details: &str) -> String {
    let saved = match catch_unwind(AssertUnwindSafe(|| game.save_all())) {
        Ok(None) => "Your bridge is saved".to_owned(),
        Ok(Some(message)) => unsaved_in_words(&message),
        Err(_) => "Your last changes may not be saved".to_owned(),
    };
    match write_report(game, details) {
        Some(folder) => format!(
            "Skewback has crashed. {saved}, and a report and a replay are in {}",
            folder.display()
        ),
        None => "Skewback has crashed, and could not write a report to its data folder.".to_owned(),
    }
}

/// For the terminal, once there is no window to say it in.
pub(super) fn unsaved_in_words(message: &Message) -> String {
    let cause =
        if message.cause.is_empty() { "it is from a newer Skewback" } else { &message.cause };
    format!("{} could not be saved: {cause}", message.file.display())
}

/// Tells the player of the last crash, once. A game started from a menu has no terminal to say it.
pub(super) fn mention_last_crash(game: &mut Game) {
    if let Some(folder) = take_unmentioned_folder(game) {
        game.say("crashed", &[("folder", Argument::Text(folder))]);
    }
}

fn take_unmentioned_folder(game: &Game) -> Option<String> {
    let marker = game.context().saves.path(MARKER_FILE)?;
    let folder = std::fs::read_to_string(&marker).ok()?;
    std::fs::remove_file(marker).ok();
    Some(folder)
}

/// Returns the folder that the report is in.
fn write_report(game: &Game, details: &str) -> Option<PathBuf> {
    let cx = game.context();
    let folder = unused_report_folder(game)?;
    let version = env!("CARGO_PKG_VERSION");
    let level = &cx.level.id;
    let report = format!("Skewback {version} on {OS} {ARCH}, in the level {level}\n{details}\n");
    write_atomically(&folder.join("report.txt"), report.as_bytes(), true).ok()?;

    let marker = cx.saves.path(MARKER_FILE)?;
    write_atomically(&marker, folder.to_string_lossy().as_bytes(), false).ok();

    // Whatever broke may break again here, and the report must not be lost to that.
    let replay = catch_unwind(AssertUnwindSafe(|| ReplayFile::write_so_far(cx.level, cx.shown())));
    if let Ok(replay) = replay {
        write_atomically(&folder.join("replay.toml"), replay.as_bytes(), true).ok();
    }
    Some(folder)
}

/// The first of `crashes/1`, `crashes/2` and so on that is not there. It needs a data folder.
fn unused_report_folder(game: &Game) -> Option<PathBuf> {
    let mut number = 1;
    loop {
        let folder = game.context().saves.path(&format!("crashes/{number}"))?;
        if !folder.exists() {
            return Some(folder);
        }
        number += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::manifest;
    use crate::content::{Content, Library};
    use crate::platform::Disk;
    use crate::testing::start_game;
    use skewback_files::Report;
    use skewback_rules::Action;
    use std::rc::Rc;

    #[test]
    fn a_panic_leaves_the_design_a_report_and_a_replay() {
        let folder = tempfile::tempdir().unwrap();
        let content = Content::read(&Library::embedded(), manifest, &mut Report::default());
        let content = Rc::new(content.unwrap());
        let start = || start_game(content.clone(), "own-two-wheels", folder.path());
        let build: Action = "road:0:2,0".parse().unwrap();
        let run: Action = "run".parse().unwrap();
        let pedal: Action = "@0 pedal:on".parse().unwrap();

        let mut game = start();
        let caught = catch_panic(|| {
            for action in [&build, &run, &pedal] {
                game.apply(action);
            }
            panic!("the keystone slipped")
        });
        let message = save_after_panic(&game, &caught.unwrap_err());

        let report_folder = folder.path().join("crashes/1");
        let report_folder_name = report_folder.to_string_lossy().into_owned();
        assert!(message.ends_with(&report_folder_name));
        let report = std::fs::read_to_string(report_folder.join("report.txt")).unwrap();
        assert!(report.contains("the keystone slipped"));
        let replay_path = report_folder.join("replay.toml");
        let replay = ReplayFile::open(&replay_path, &Disk, &mut Report::default()).unwrap();
        assert_eq!(replay.actions, [build, pedal, run]);

        let next_game = start();
        assert_eq!(next_game.context().session.design().members().count(), 1);
        assert_eq!(take_unmentioned_folder(&next_game), Some(report_folder_name));
        assert_eq!(take_unmentioned_folder(&next_game), None);
    }
}
