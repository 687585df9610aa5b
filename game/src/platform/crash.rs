//! What is saved if the game panics, and how the player learns where.

use crate::app::Game;
use crate::features::sharing::ReplayFile;
use skewback_files::write_atomically;
use skewback_ui::Argument;
use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

/// Holds the folder of a report that no window has mentioned yet.
const UNMENTIONED: &str = "crashes/unmentioned.txt";

thread_local! {
    static ACCOUNT: RefCell<String> = const { RefCell::new(String::new()) };
}

/// If `work` panics, returns the message and the backtrace.
pub(super) fn catching<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        ACCOUNT.set(format!("{panic}\n\n{}", std::backtrace::Backtrace::force_capture()));
        usual(panic);
    }));
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| ACCOUNT.take())
}

fn write_report(game: &Game, account: &str) -> Option<PathBuf> {
    let folder = (1..)
        .map_while(|count| game.context().saves.path(&format!("crashes/{count}")))
        .find(|folder| !folder.exists())?;
    let (version, system) =
        (env!("CARGO_PKG_VERSION"), [std::env::consts::OS, std::env::consts::ARCH].join(" "));
    let report = format!(
        "Skewback {version} on {system}, in the level {}\n{account}\n",
        game.context().level.id
    );
    write_atomically(&folder.join("report.txt"), report.as_bytes(), true).ok()?;
    write_atomically(
        &game.context().saves.path(UNMENTIONED)?,
        folder.to_string_lossy().as_bytes(),
        false,
    )
    .ok();
    // Whatever broke may break again here, and the report must not be lost to that.
    if let Ok(replay) = catch_unwind(AssertUnwindSafe(|| {
        ReplayFile::write_so_far(game.context().level, game.context().shown())
    })) {
        write_atomically(&folder.join("replay.toml"), replay.as_bytes(), true).ok();
    }
    Some(folder)
}

/// Saves the design and a report, and returns what to tell the player.
pub(super) fn salvage(game: &mut Game, account: &str) -> String {
    catch_unwind(AssertUnwindSafe(|| game.save_design())).ok();
    match write_report(game, account) {
        Some(folder) => format!(
            "Skewback has crashed. Your bridge is saved, and a report and a replay of it are in {}",
            folder.display()
        ),
        None => "Skewback has crashed, and could not write a report to its data folder.".to_owned(),
    }
}

/// A game started from a menu has no terminal, so the next one says it too.
pub(super) fn mention_the_last(game: &mut Game) -> Option<()> {
    let marker = game.context().saves.path(UNMENTIONED)?;
    game.say("crashed", &[("folder", Argument::Text(std::fs::read_to_string(&marker).ok()?))]);
    std::fs::remove_file(marker).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{Content, Library};
    use crate::testing::start_game;
    use skewback_files::Report;
    use std::rc::Rc;

    #[test]
    fn a_panic_leaves_the_design_a_report_and_a_replay() {
        let folder = tempfile::tempdir().unwrap();
        let content = Rc::new(
            Content::read(&Library::embedded(), crate::app::manifest, &mut Report::default())
                .unwrap(),
        );
        let start = || start_game(content.clone(), "own-two-wheels", folder.path());
        let (mut game, actions) =
            (start(), ["road:0:2,0", "run", "@0 pedal:on"].map(|action| action.parse().unwrap()));
        let account = catching(|| {
            actions.iter().for_each(|action| game.apply(action));
            panic!("the keystone slipped")
        });
        let (said, report) =
            (salvage(&mut game, &account.unwrap_err()), folder.path().join("crashes/1"));
        assert!(said.ends_with(&*report.to_string_lossy()));
        assert!(
            std::fs::read_to_string(report.join("report.txt"))
                .unwrap()
                .contains("the keystone slipped")
        );
        let replay = ReplayFile::open(
            &report.join("replay.toml"),
            &crate::platform::Disk,
            &mut Report::default(),
        )
        .unwrap();
        assert_eq!(replay.actions, [0, 2, 1].map(|index| actions[index].clone()));

        let mut game = start();
        assert_eq!(game.context().session.design().members().count(), 1);
        assert_eq!([mention_the_last(&mut game), mention_the_last(&mut game)], [Some(()), None]);
    }
}
