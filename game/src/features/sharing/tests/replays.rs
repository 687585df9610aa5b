//! Replays, from being saved to being watched from the board.

use crate::features::common::ModeName;
use crate::testing::{FlakyDisk, Input, Player, assert_contains, assert_starts_with};
use std::io::ErrorKind;
use std::sync::Arc;

/// How many files the board's usual folder holds.
fn saved_replays(player: &Player) -> usize {
    std::fs::read_dir(player.path("replays")).map_or(0, Iterator::count)
}

#[test]
fn a_saved_replay_reaches_the_board_is_watched_and_gives_up_its_design() {
    let mut player = Player::new();
    player.win();
    player.click("result-share");
    player.click("player-name");
    player.keys("{ $ x }");
    player.click("share-replay");
    player.click("share-board");

    let widgets = player.widgets();
    let row = widgets.iter().find(|widget| widget.id.starts_with("board-row[")).unwrap();
    player.act("stop clear");
    player.click(&row.id);
    assert_eq!(player.mode(), ModeName::Replay);
    assert_eq!(player.text("watching-player"), "{$x}");

    player.play_out(0.2);
    assert!(player.sees("replay-same"));
    player.click("result-take");
    assert_eq!(player.mode(), ModeName::Build);
    assert_eq!(player.members().len(), 23);

    // With the level changed, the replay plays on the one that it carries.
    let file = row.id.trim_start_matches("board-row[").trim_end_matches(']');
    player.save("materials/a.toml", "beam.tension-strength = 1");
    player.input(Input::Dropped(file.into()));
    assert!(player.sees("watching-guest"));
    player.save("materials/a.toml", "beam.tension-strength = 2");
    player.play_out(0.2);
    assert!(player.sees("replay-same"));
    assert!(player.sees("result-won"));
}

#[test]
fn a_replay_saved_on_a_full_disk_is_written_once_there_is_room() {
    let disk = Arc::new(FlakyDisk::default());
    let mut player = Player::with_disk(disk.clone());
    player.win();

    disk.set_full(true);
    player.click("result-share");
    player.click("share-replay");
    assert_contains(&player.text("unsaved-reason"), &ErrorKind::StorageFull.to_string());
    assert_eq!(saved_replays(&player), 0);

    disk.set_full(false);
    player.advance(2.0);
    assert_starts_with(&player.text("share-notice"), "Saved as");
    assert_eq!(saved_replays(&player), 1);
}

#[test]
fn a_replay_saved_where_no_file_can_be_is_reported_once() {
    let mut player = Player::new();
    player.win();
    player.write("file", "");
    player.act(&format!("board-folder:{} save-replay", player.path("file/inside").display()));
    player.advance(0.0);
    assert_contains(&player.notice(), "could not be saved");
    assert!(!player.sees("unsaved-reason"));
}

#[test]
fn a_watched_replay_that_the_rules_refuse_says_why() {
    let mut player = Player::on("sandbox");
    let cx = player.context();
    let empty = crate::features::sharing::ReplayFile::write_so_far(cx.level, cx.session);
    let arcs = r#""arc:stone:0,0:30,0:8:50", "arc:stone:0,0.06:30,0.06:8:50", "run""#;
    player.write("arcs.toml", &empty.replace("\"run\"", arcs));
    player.act(&format!("watch:{}", player.path("arcs.toml").display()));
    player.play_out(0.1);
    assert_eq!(player.notice(), "One stone would lie inside another.");
}
