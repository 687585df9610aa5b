//! A data folder as format 1 wrote it. Its files are never edited: a new format adds a folder beside it.

use super::*;
use std::path::{Path, PathBuf};

pub(super) fn samples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/formats/1")
}

fn copy(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in std::fs::read_dir(from).unwrap().flatten() {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy(&from, &to) } else { _ = std::fs::copy(from, to).unwrap() }
    }
}

fn returning_player() -> Player {
    let folder = tempfile::tempdir().unwrap();
    copy(&samples(), folder.path());
    Player::starting(folder)
}

#[test]
fn settings_progress_designs_and_codes_open_whole() {
    let mut player = returning_player();
    player.act("level:first-timber");
    let (game, settings) = (&player.app.game, player.app.game.context().saves.settings());
    assert_eq!(
        (
            game.context().appearance.theme_id.as_str(),
            game.context().appearance.language_id.as_str(),
            crate::features::settings::ui_scale(settings),
            game.context().appearance.magnification
        ),
        ("light", "fr", 125, 10)
    );
    assert!(
        game.context().appearance.reduced_motion
            && settings.forecast == Some(true)
            && game.context().appearance.is_plain
    );
    assert!(settings.safe_gauge && settings.fullscreen && settings.no_prompts);
    assert_eq!(
        [&*settings.player, &*settings.board_folder, &*settings.level],
        ["Équipe", "class", "first-timber"]
    );
    assert_eq!(
        [settings.volume.all, settings.volume.effects, settings.volume.ambience],
        [70, 60, 50]
    );
    assert_eq!(
        game.context().saves.best(game.context().level).map(|best| (best.cost, best.stars)),
        Some((585, 3)),
        "{}",
        game.context().level.fingerprint()
    );

    let code = player.read("code.txt");
    player.app.clipboard.write(&code);
    for (action, members) in
        [("", 1), ("load-slot:deck", 4), ("load-best", 11), ("clear paste-code", 11)]
    {
        player.act(action);
        assert_eq!(player.members().len(), members, "{action}");
    }
    assert_eq!(player.app.game.stage.saves.take_troubles(), []);
}

#[test]
fn replays_play_out_as_they_claim() {
    let mut player = returning_player();
    let replays = Vec::from_iter(std::fs::read_dir(samples().join("replays")).unwrap().flatten());
    for replay in &replays {
        player.app.input(Input::Dropped(replay.path()));
        player.play_out(1.0);
        assert!(
            player.find("replay-same").is_some() && player.find("result-won").is_some(),
            "{replay:?}"
        );
    }
    assert_eq!(replays.len(), 5);
}

#[test]
fn a_mod_with_a_file_of_every_kind_loads_without_a_warning() {
    let mut player = Player::new();
    player.load(samples().join("content"));
    player.app.game.features.mods.audit();
    assert_eq!(player.app.game.features.mods.report, Report::default());
    player.act("level:sample theme:sample");
    player.build_solution();
    player.keys("Ctrl+B");
    assert_eq!(player.text("sample-count"), "5 members");
    player.act("run");
    player.play_out(1.0);
    player.widget("result-won");
}
