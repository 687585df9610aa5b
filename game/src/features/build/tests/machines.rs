//! Machines, split joints, piles and the phase strip, by pointer and by keyboard.

use super::written;
use crate::testing::{Player, assert_contains};

#[test]
fn a_selected_ram_is_set_from_its_panel_and_keeps_that_everywhere() {
    let mut player = Player::on("sandbox");
    assert!(!player.sees("phase-strip"));
    player.act("ram:0:3,3 tool:select");
    assert!(player.sees("phase-strip"));
    player.tap(1.5, 1.5);
    player.settle();
    assert_eq!(player.text("machine-stroke-label"), "Out by 50%, 2.12 m");

    player.move_focus_to("machine-stroke", "Tab");
    player.keys(&"Left ".repeat(35));
    player.click("machine-phases.switch[2]");
    let set = "ram(stroke=-0.2,off=2):0:3,3";
    assert_eq!(written(&player), set);
    player.act("undo undo");
    assert_eq!(written(&player), "ram:0:3,3");
    player.act("redo redo copy-code clear paste-code");
    assert_eq!(written(&player), set);

    player.advance(1.0);
    let mut player = player.restart();
    player.act("level:sandbox select-all copy tool:paste");
    player.tap(8.0, 2.0);
    assert_eq!(written(&player), format!("{set} ram(stroke=-0.2,off=2):8,2:11,5"));
}

#[test]
fn a_joint_is_split_shared_out_and_joined_by_clicks() {
    let mut player = Player::on("sandbox");
    player.act("wood:6,2:10,2 wood:10,2:14,2");
    player.keys("B");
    player.tap(10.0, 2.0);
    player.settle();
    assert_eq!(written(&player), "wood(split-a=right):10,2:14,2 wood(split-b=left):6,2:10,2");
    assert_eq!(player.text("split-member[6,2]"), "← ● Left");

    player.tap(12.0, 2.0);
    player.click("split-member[6,2]");
    player.click("split-phases.switch[1]");
    assert_eq!(written(&player), "wood(split-a=left/1):10,2:14,2 wood(split-b=right/1):6,2:10,2");
    player.tap(10.0, 2.0);
    assert_eq!(written(&player), "wood:10,2:14,2 wood:6,2:10,2");
}

#[test]
fn the_same_can_be_done_by_keys_alone() {
    let mut player = Player::on("sandbox");
    player.act("wood:0:3,1");
    player.keys("B Right");
    while player.context().pointer.cursor != Some([0.0, 0.0].into()) {
        let is_past = player.context().pointer.cursor.unwrap().x < 0.0;
        player.keys(if is_past { "Ctrl+Right" } else { "Ctrl+Left" });
    }
    player.keys("Enter");
    player.settle();
    player.move_focus_to("split-member", "Tab");
    player.keys("Enter");
    assert_eq!(written(&player), "wood(split-a=ground):0:3,1");
}

#[test]
fn a_flipped_copy_goes_with_the_other_half() {
    let mut player = Player::on("sandbox");
    player.act("wood:6,2:10,2 split:10,2:on select-all copy tool:paste flip:across");
    player.tap(10.0, 2.0);
    assert_eq!(written(&player), "wood(split-a=right):10,2:14,2 wood(split-b=left):6,2:10,2");
}

#[test]
fn the_preview_says_whether_the_boat_will_pass_and_follows_each_edit() {
    let mut player = Player::on("drawbridge");
    player.build_solution();
    player.keys(". .");
    player.settle();
    assert_eq!(player.text("phase-line"), "5.2 s: the boat is clear");
    player.act("stroke:3:4,0:-0.05");
    assert_contains(&player.text("phase-line"), "would hit");
    player.act("run");
    player.play_out(0.2);
    assert_contains(&player.value("result.verdict").to_string(), "boat hit");

    player.act("stop undo");
    assert!(!player.flag("preview.on"));
    let strip = player.widget("phase-seek").rect;
    player.drag(strip.at(0.1, 0.5), strip.at(0.75, 0.5));
    player.settle();
    assert_contains(&player.text("phase-line"), "movement 2");
    player.keys("Escape Escape");
    assert!(!player.flag("preview.on"));
}

#[test]
fn a_pile_is_sunk_by_one_click() {
    let mut player = Player::on("sandbox");
    player.act("material:pile");
    player.point_at(player.at(8.0, 3.0));
    assert_eq!(player.number("ghost.cost"), 3.5 * 160.0);
    player.tap(8.0, 3.0);
    assert_eq!(written(&player), "pile:8,-10:8,-6.5");
    player.tap(-3.0, 3.0);
    assert_contains(&player.notice(), "a metre of depth");
    player.act("material:wood");
    assert_eq!(player.value("tool").to_string(), "draw");
}
