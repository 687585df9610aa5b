//! A data folder as format 1 wrote it. Its files are never edited: a new format adds a folder
//! beside it.

use super::{source_path, with_mod};
use crate::features::settings::ui_scale;
use crate::testing::{Input, Player};
use std::path::{Path, PathBuf};

/// That folder.
pub(super) fn samples() -> PathBuf {
    source_path("tests/data/formats/1")
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn copy_folder(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for original in files_in(from) {
        let copy = to.join(original.file_name().unwrap());
        if original.is_dir() {
            copy_folder(&original, &copy);
        } else {
            std::fs::copy(original, copy).unwrap();
        }
    }
}

fn returning_player() -> Player {
    let folder = tempfile::tempdir().unwrap();
    copy_folder(&samples(), folder.path());
    Player::starting(folder)
}

#[test]
fn settings_progress_designs_and_codes_open_whole() {
    let mut player = returning_player();
    player.act("level:first-timber");

    let cx = player.context();
    assert_eq!(cx.appearance.theme_id, "light");
    assert_eq!(cx.appearance.language_id, "fr");
    assert_eq!(cx.appearance.magnification, 10);
    assert!(cx.appearance.reduced_motion);
    assert!(cx.appearance.is_plain);

    let settings = cx.settings();
    assert_eq!(ui_scale(settings), 125);
    assert_eq!(settings.forecast, Some(true));
    assert!(settings.safe_gauge);
    assert!(settings.fullscreen);
    assert!(settings.no_prompts);
    assert_eq!(settings.player, "Équipe");
    assert_eq!(settings.board_folder, "class");
    assert_eq!(settings.level, "first-timber");
    assert_eq!(settings.volume.all, 70);
    assert_eq!(settings.volume.effects, 60);
    assert_eq!(settings.volume.ambience, 50);

    let Some(best) = cx.saves.best(cx.level) else {
        panic!("no best result under {}", cx.level.fingerprint())
    };
    assert_eq!(best.cost, 585);
    assert_eq!(best.stars, 3);

    player.set_clipboard(&player.read("code.txt"));
    for (actions, members) in
        [("", 1), ("load-slot:deck", 4), ("load-best", 11), ("clear paste-code", 11)]
    {
        player.act(actions);
        assert_eq!(player.members().len(), members, "{actions}");
    }
    assert_eq!(player.app.game.stage.saves.take_troubles(), []);
}

#[test]
fn replays_play_out_as_they_claim() {
    let mut player = returning_player();
    let replays = files_in(&samples().join("replays"));
    assert_eq!(replays.len(), 5);
    for replay in replays {
        player.input(Input::Dropped(replay.clone()));
        player.play_out(1.0);
        assert!(player.sees("replay-same"), "{replay:?}");
        assert!(player.sees("result-won"), "{replay:?}");
    }
}

#[test]
fn a_mod_with_a_file_of_every_kind_loads_without_a_warning() {
    let mut player = with_mod(&samples().join("content"));
    player.act("level:sample theme:sample");
    player.build_solution();
    player.keys("Ctrl+B");
    assert_eq!(player.text("sample-count"), "5 members");

    player.act("run");
    player.play_out(1.0);
    assert!(player.sees("result-won"));
}
