//! Editing a level rewires nothing that was built on it, and loses no solution.

use crate::testing::{FlakyDisk, Player, assert_contains};
use skewback_physics::Vec2;
use std::sync::Arc;

const FILE: &str = "levels/first-timber-2.toml";
const SOLUTION: &str = "solutions/first-timber-2.actions";

/// Has won on a copy of `first-timber` whose first anchor is not used, and kept that bridge.
fn winner() -> Player {
    let mut player = Player::on("first-timber");
    let solution = player.context().content.solutions["first-timber"].clone();
    player.act("site:edit site:play");
    for action in solution {
        player.act(&action.to_string());
    }
    player.save(FILE, &player.read(FILE).replace("anchors = [", "anchors = [[-3, 0], "));
    test(&mut player);
    player.act("save-slot:won");
    player
}

fn test(player: &mut Player) {
    player.act("run");
    player.play_out(1.0);
    assert!(player.flag("result.crossed"));
    player.act("stop");
}

/// Each member that is in use, by its places.
fn bridge(player: &Player) -> Vec<String> {
    let geometry = player.context().geometry();
    let place = |at: Vec2| format!("{},{}", at.x, at.y);
    let mut lines = Vec::new();
    for line in &geometry.lines[..geometry.members] {
        let mut ends = line.places.map(place);
        ends.sort();
        lines.push(ends.join(" "));
    }
    lines.sort();
    lines
}

/// The bridge on the board, in the slot, in the best and in the solution, now and after a restart.
#[track_caller]
fn assert_all_are(expected: &[String], mut player: Player) {
    for _ in 0..2 {
        player.act("level:first-timber-2");
        assert_eq!(bridge(&player), expected, "the board");
        let solution = player.read(SOLUTION).replace(' ', "");
        for source in ["load-slot:won", "load-best", &solution] {
            player.act(&format!("clear {source}"));
            assert_eq!(bridge(&player), expected, "{source}");
        }
        player.game().save_all();
        player = player.restart();
    }
}

#[test]
fn removing_an_anchor_or_adding_a_joint_in_the_editor_rewires_nothing_and_undo_survives() {
    let mut player = winner();
    let won = bridge(&player);
    player.act("wood:4,0:4,-1 site:edit");
    player.tap(-3.0, 0.0);
    player.act("site-remove site-add:joint:4,5 site:play");
    assert_eq!(player.context().level.rules.joints[0].at, Vec2::new(4.0, 5.0));
    assert_eq!(bridge(&player).len(), won.len() + 1);
    player.act("undo");
    assert_all_are(&won, player);
}

#[test]
fn the_same_in_a_text_editor_whether_or_not_the_game_is_running() {
    for is_running in [true, false] {
        let mut player = winner();
        let won = bridge(&player);
        let text = player.read(FILE).replace("[[-3, 0], ", "[[-3, 0], [-4, 0], [-5, 0], ");
        if is_running {
            player.act("wood:4,0:4,-1");
            player.save(FILE, &text);
            player.act("undo");
        } else {
            player.game().save_all();
            player.write(FILE, &text);
            player = player.restart();
        }
        assert_all_are(&won, player);
    }
}

#[test]
fn everything_follows_an_anchor_that_is_moved() {
    let mut player = winner();
    player.act("site:edit site-move:anchors/2:7.9,0 site:play");
    let moved = bridge(&player);
    assert!(moved.iter().any(|member| member.contains("7.9,0")), "{moved:?}");
    assert!(moved.iter().all(|member| !member.contains("8,0")), "{moved:?}");
    assert_all_are(&moved, player);
}

#[test]
fn the_editor_says_for_as_long_as_the_solution_does_not_win() {
    let mut player = winner();
    player.act("site:edit site-move:anchors/2:7.9,0");
    assert!(!player.sees("site-solution-fails"));
    player.act("site-set:sag-limit:0.001");
    assert!(player.sees("site-solution-fails"));
    player.act("undo");
    assert!(!player.sees("site-solution-fails"));
}

#[test]
fn a_solution_written_by_numbers_follows_too_and_keeps_its_comments() {
    let mut player = winner();
    player.save(SOLUTION, "# Mine\nroad:1:2  # the deck\nwood:2,0:3,1\n");
    player.save(FILE, &player.read(FILE).replace("[[-3, 0], ", "["));
    assert_eq!(player.read(SOLUTION), "# Mine\nroad:0,0:8,0  # the deck\nwood:2,0:3,1\n");
}

#[test]
fn only_a_better_bridge_replaces_the_solution_whatever_else_has_changed() {
    let mut player = winner();
    let cheap = player.read(SOLUTION);
    player.act("site:edit site-set:budget:9000 site:play wood:4,0:4,-1");
    test(&mut player);
    assert_eq!(player.read(SOLUTION), cheap);

    player.save(SOLUTION, &format!("{cheap}wood:4,0:4,-1\nwood:2,0:2,-1\n"));
    player.act("undo");
    test(&mut player);
    assert_eq!(player.read(SOLUTION), cheap);
}

#[test]
fn a_solution_that_fails_is_kept_beside_the_new_one_and_one_with_a_slip_is_left() {
    let mut player = winner();
    let winning = player.read(SOLUTION);
    player.write(SOLUTION, "road:1:2\n");
    test(&mut player);
    assert_eq!(player.read(SOLUTION), winning);
    assert_eq!(player.read("solutions/first-timber-2.replaced-1"), "road:1:2\n");

    player.write(SOLUTION, "road:1;2\n");
    test(&mut player);
    assert_eq!(player.read(SOLUTION), "road:1;2\n");
}

#[test]
fn edits_made_on_a_full_disk_outlast_a_reload_and_are_saved_later() {
    let file = "levels/short-span-2.toml";
    let disk = Arc::new(FlakyDisk::default());
    let mut player = Player::with_disk(disk.clone());
    player.act("site:edit");
    let before = player.read(file);

    disk.set_full(true);
    player.act("site-set:budget:1500 site-set:budget:1600 undo");
    assert_contains(&player.text("unsaved-reason"), "short-span-2.toml");
    player.save("text/en.ftl", "test = Try");
    assert_eq!(player.number("level.budget"), 1500.0);
    assert_eq!(player.read(file), before);

    disk.set_full(false);
    player.advance(2.0);
    assert_eq!(player.read(file), before.replace("budget = 1200", "budget = 1500"));
}
