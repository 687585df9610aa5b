//! Data folders as formats 1 and 2 wrote them. Their files are never edited: a new format adds a
//! folder beside them.

use super::{source_path, with_mod};
use crate::features::common::ModeName;
use crate::features::settings::ui_scale;
use crate::testing::{Input, Player, edited_text};
use std::path::{Path, PathBuf};

/// That of format 1.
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
    // It has been simulated again, and its members are no longer rounded one by one.
    assert_eq!(best.cost, 586);
    assert_eq!(cx.saves.stars(cx.level), 3);

    player.set_clipboard(&player.read("code.txt"));
    for (actions, members) in
        [("", 1), ("load-slot:deck", 4), ("load-best", 11), ("clear paste-code", 11)]
    {
        player.act(actions);
        assert_eq!(player.members().len(), members, "{actions}");
    }
    assert_eq!(player.app.game.stage.saves.advance(10.0), []);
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

#[test]
fn designs_of_format_1_are_tied_to_their_places_at_the_first_start() {
    let player = returning_player();
    player.game().save_all();
    // The level has not been played, and the game is closed when its anchors are renumbered.
    let renumbered = edited_text("levels/first-timber.toml", "anchors = [", "anchors = [[-3, 0], ");
    player.write("levels/first-timber.toml", &renumbered);
    let mut player = player.restart();
    player.act("level:first-timber");
    for (action, cost) in [("stop", 25.0), ("load-slot:deck", 320.0), ("load-best", 586.0)] {
        player.act(action);
        assert_eq!(player.number("design.cost"), cost, "{action}");
        assert_eq!(player.number("design.set-aside"), 0.0, "{action}");
    }
}

#[test]
fn progress_and_designs_of_format_2_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    copy_folder(&source_path("tests/data/formats/2"), folder.path());
    let mut player = Player::starting(folder);
    player.act("level:first-timber");
    player.advance(1.0);
    assert_eq!(player.notice(), "");
    assert_eq!(player.number("best.cost"), 586.0);
    for (actions, members) in
        [("load-slot:deck", 1), ("restore-slot load-slot:deck", 4), ("load-best", 11)]
    {
        player.act(actions);
        assert_eq!(player.members().len(), members, "{actions}");
    }
}

#[test]
fn the_settings_help_replays_level_codes_and_mods_that_came_with_it_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    copy_folder(&source_path("tests/data/formats/2"), folder.path());
    let mut player = Player::starting(folder);
    let settings = player.context().settings();
    assert_eq!(settings.window.unwrap().size, [1000, 700]);
    assert_eq!(settings.mods.off, ["gone"]);
    assert_eq!(player.text("test"), "From a zip");
    player.keys("F5");
    assert_eq!(player.mode(), ModeName::Run);

    player.act("stop level:one-triangle beam:1:3 run");
    player.play_out(1.0);
    assert!(player.sees("result-helped"));

    player.input(Input::Dropped(player.path("replays/yard.skreplay")));
    player.play_out(1.0);
    assert!(player.sees("replay-same"));

    player.input(Input::Dropped(player.path("shared/creek.skl")));
    player.settle();
    assert_eq!(player.context().level.name, "Creek");
}
