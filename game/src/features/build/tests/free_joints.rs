//! The building tools on a level where the player places the joints.

use crate::testing::{Player, assert_contains, edited_text};

const FIRST_TIMBER: &str = "levels/first-timber.toml";

/// The bridge, as the actions that would build it.
fn design(player: &Player) -> String {
    let mut actions = Vec::new();
    for member in player.context().session.design().members() {
        let [from, to] = member.ends;
        actions.push(format!("{}:{from}:{to}", member.material));
    }
    actions.join(" ")
}

#[test]
fn a_stroke_snaps_to_joints_the_grid_even_angles_and_members_unless_shift_is_held() {
    let mut player = Player::on("first-timber");
    player.keys("2");
    player.hold(player.at(0.1, 0.1), player.at(2.06, 1.46));
    assert_eq!(player.text("ghost-cost"), "2.5 m   37°   +45");

    player.let_go();
    player.stroke([8.0, 0.0], [7.25, 1.3]);
    player.stroke([1.04, 2.5], [1.04, 0.8]);
    assert_eq!(
        design(&player),
        "wood:1:7.25,1.299 wood:0:1,0.75 wood:1,0.75:2,1.5 wood:1,0.75:1,2.5"
    );

    player.act("clear");
    player.key_down("Shift");
    player.stroke([0.0, 0.0], [2.06, 1.46]);
    assert_eq!(design(&player), "wood:0:2.06,1.46");
}

#[test]
fn joints_move_and_one_sweep_erases_or_changes_as_one_gesture() {
    let mut player = Player::on("first-timber");
    player.keys("2 X");
    for [x, y] in [[0.0, 0.0], [1.0, 1.0], [2.0, 0.0], [2.0, 0.0]] {
        player.tap(x, y);
    }
    player.keys("V");
    player.stroke([1.0, 1.0], [1.0, 1.5]);
    let moved = design(&player);
    assert_eq!(moved, "wood:0:1,1.5 wood:1,1.5:2,0 wood:1:7,1.5 wood:6,0:7,1.5");

    player.keys("X E");
    player.stroke([-0.5, 0.8], [3.0, 0.8]);
    assert_eq!(design(&player), "wood:1:7,1.5 wood:6,0:7,1.5");

    player.keys("Ctrl+Z P 1");
    assert_eq!(design(&player), moved);
    player.tap(0.5, 0.75);
    let changed = design(&player);
    assert!(changed.ends_with("road:0:1,1.5"), "{changed}");
}

#[test]
fn a_box_of_members_is_copied_flipped_and_pasted() {
    let mut player = Player::on("first-timber");
    player.act("wood:0:1,1 wood:1,1:3,0 road:6,0:1 tool:select");
    player.stroke([-1.0, 2.0], [4.0, -1.0]);
    player.keys("Ctrl+C Ctrl+V H");
    player.tap(3.0, 0.0);
    let pasted = design(&player);
    assert!(pasted.ends_with("wood:5,1:6,0 wood:3,0:5,1"), "{pasted}");

    player.keys("Escape Ctrl+Z Ctrl+A Shift+H");
    assert_eq!(design(&player), "wood:0,1:1,0 wood:1,0:3,1 road:6,1:8,1");
    player.keys("Delete");
    assert_eq!(design(&player), "");
}

#[test]
fn a_stone_arch_is_three_clicks() {
    let mut player = Player::on("first-arch");
    player.keys("2 A");
    for [x, y] in [[1.0, -3.0], [9.0, -3.0], [5.0, -0.5]] {
        player.tap(x, y);
    }
    let arch = design(&player);
    assert_eq!(arch.matches("stone").count(), 10, "{arch}");
    assert_contains(&arch, ":5,-0.5");
}

#[test]
fn a_whole_bridge_needs_only_the_keyboard() {
    let mut player = Player::on("first-timber");
    player.save(FIRST_TIMBER, &edited_text(FIRST_TIMBER, "budget =", "budget = 900 #"));

    // The road.
    player.keys("Enter Enter Ctrl+Right Enter Escape");
    // Half of the zigzag, in wood and mirrored.
    player.keys("X 2");
    player.keys(&"Left ".repeat(16));
    player.keys("Enter");
    player.keys(&"Right Right Up Up Enter Right Right Down Down Enter ".repeat(2));
    player.keys("Escape");
    // From peak to peak.
    player.keys(&"Left ".repeat(6));
    player.keys("Up Up Enter");
    player.keys(&"Right ".repeat(12));
    player.keys("Enter Escape");

    player.keys("Space");
    player.play_out(0.2);
    let outcome = player.context().session.last_outcome().unwrap();
    assert_eq!(outcome.members, 15, "{}", design(&player));
}

#[test]
fn an_undo_or_a_reload_in_the_middle_of_a_drag_is_safe() {
    let mut player = Player::on("first-timber");
    player.act("wood:0:1,1 tool:move");
    player.hold(player.at(1.0, 1.0), player.at(2.0, 1.0));
    player.keys("Ctrl+Z");
    player.let_go();
    assert_eq!(design(&player), "");

    player.keys("Ctrl+Y D 2");
    player.hold(player.at(8.0, 0.0), player.at(7.0, 1.0));
    player.save(FIRST_TIMBER, &edited_text(FIRST_TIMBER, ", [8, 0]]\n", "]\n"));
    player.let_go();
    assert_eq!(design(&player), "wood:0:1,1");
}

#[test]
fn drawing_over_a_member_changes_its_material_and_a_new_material_ends_the_arcs() {
    let mut player = Player::on("sandbox");
    for material in ["wood", "steel"] {
        player.act(&format!("material:{material}"));
        player.stroke([2.0, 2.0], [4.0, 3.0]);
    }
    let listed = player.context().session.design().listed();
    let materials: Vec<_> = listed.iter().map(|(material, _)| material).collect();
    assert_eq!(materials, ["steel"]);

    player.act("tool:arc material:rope");
    for [x, y] in [[6.0, 4.0], [14.0, 4.0], [10.0, 2.0]] {
        player.tap(x, y);
    }
    assert!(player.members().len() > 2);
    assert!(player.widget("tool-arc").selected);

    player.act("material:road");
    assert!(player.widget("tool-draw").selected);
}
