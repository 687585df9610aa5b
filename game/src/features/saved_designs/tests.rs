//! Bridges kept from one level, and one start, to the next.

use crate::testing::{FlakyDisk, Player};
use std::sync::Arc;

/// Of the solution of `short-span`.
const SOLUTION_MEMBERS: usize = 23;

/// Presses a button in the window of designs, and returns how many members the bridge then has.
fn members_after(button: &str, player: &mut Player) -> usize {
    player.click("designs-button");
    player.click(button);
    player.members().len()
}

#[test]
fn each_level_keeps_its_bridge() {
    let mut player = Player::new();
    player.act("beam:0:1 next-level cable:1:2");
    player.keys("L Tab");
    player.move_focus_to("level[short-span]", "Tab");
    player.keys("Enter");
    assert_eq!(player.context().level.id, "short-span");
    assert_eq!(player.members(), [[0, 1]]);
}

#[test]
fn the_design_is_saved_within_two_seconds_and_slots_codes_and_the_best_bring_others_back() {
    let mut player = Player::new();
    player.win();
    player.act("stop clear beam:0:1");
    player.keys("Ctrl+S");
    player.click("slot-name");
    player.keys("A : b");
    player.click("slot-save");
    player.click("code-copy");
    player.act("cable:1:2");
    player.advance(1.9);
    let code = player.clipboard();

    let mut player = player.restart();
    assert_eq!(player.members(), [[0, 1], [1, 2]]);
    assert_eq!(members_after("slot-load[A:b]", &mut player), 1);
    assert_eq!(members_after("load-best", &mut player), SOLUTION_MEMBERS);

    let cut_short = &code[..code.len() - 2];
    player.set_clipboard(cut_short);
    assert_eq!(members_after("code-paste", &mut player), SOLUTION_MEMBERS);
    player.set_clipboard(&format!("Try {code}!"));
    assert_eq!(members_after("code-paste", &mut player), 1);

    player.keys("Ctrl+Z");
    assert_eq!(player.members().len(), SOLUTION_MEMBERS);
}

#[test]
fn enter_keeps_a_bridge_under_the_name_just_typed() {
    let mut player = Player::new();
    player.act("beam:0:1");
    player.keys("Ctrl+S a b Enter c Escape");
    player.settle();
    player.keys("Ctrl+S d Enter");
    assert!(player.sees("slot-load[ab]"));
    assert!(player.sees("slot-load[d]"));
    player.keys("a");
    assert!(!player.sees("slot-replaced[ab]"));
    player.keys("b");
    assert!(player.sees("slot-replaced[ab]"));
}

#[test]
fn the_notice_of_unsaved_work_is_clear_of_the_pause_menu_in_a_small_window() {
    let disk = Arc::new(FlakyDisk::default());
    let mut player = Player::with_disk(disk.clone());
    player.app.resize([960, 600], 1.0);
    disk.set_full(true);
    player.act("beam:0:1 open:pause-menu");
    player.advance(1.0);
    assert!(player.widget("unsaved").rect.min.x > player.widget("pause-menu").rect.max.x);
    player.click("quit");
    assert!(player.text("confirm-quit.text").contains("would be lost"));
}

#[test]
fn names_that_differ_only_far_along_are_two_slots() {
    let mut player = Player::new();
    let start = "a".repeat(100);
    player.act(&format!("beam:0:1 save-slot:{start}1 beam:1:2 save-slot:{start}2"));
    for count in [1, 2] {
        player.act(&format!("load-slot:{start}{count}"));
        assert_eq!(player.members().len(), count);
    }
}

#[test]
fn a_slot_that_was_replaced_or_forgotten_can_be_put_back_even_after_a_restart() {
    let mut player = Player::new();
    player.act("beam:0:1 save-slot:a beam:1:2 save-slot:a save-slot:a");
    player.advance(1.0);
    let mut player = player.restart();
    // Putting one back is itself a replacing.
    for members in [1, 2] {
        player.keys("Ctrl+S");
        player.click("slot-restore");
        player.click("slot-load[a]");
        assert_eq!(player.members().len(), members);
    }

    player.act("clear");
    player.keys("Ctrl+S");
    player.click("slot-delete[a]");
    player.click("slot-restore");
    assert!(!player.sees("slot-restore"));
    player.click("slot-load[a]");
    assert_eq!(player.members().len(), 2);
}

#[test]
fn a_slot_shows_its_cost_and_how_its_last_test_ended() {
    let mut player = Player::new();
    player.act("beam:0:1 save-slot:stub run");
    player.play_out(0.2);
    player.act("stop clear");
    player.win();
    let cost = player.text("cost");
    player.act("stop save-slot:good beam:6:12 erase:0:1 save-slot:changed open:designs");
    player.advance(1.0);

    let mut player = player.restart();
    player.act("open:designs");
    assert_eq!(player.text("slot-result[stub]"), "Cost 40 · it failed");
    let (cost, _) = cost.split_once(" /").unwrap();
    assert_eq!(player.text("slot-result[good]"), format!("Cost {cost} · it held"));
    assert!(player.text("slot-result[changed]").ends_with("not tested"));
    assert!(player.sees("slot-picture[good]"));

    // Keeping the same bridge again replaces nothing, and forgets nothing.
    player.act("load-slot:good save-slot:good");
    assert!(player.sees("slot-stars[good]"));
    assert!(!player.sees("slot-restore"));
    player.save("materials/weak.toml", "beam.tension-strength = 9000");
    assert!(player.text("slot-result[good]").ends_with("not tested"));
}
