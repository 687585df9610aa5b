//! Dragging joints and selections, turning them, and typing lengths and angles.

use super::written;
use crate::testing::{Player, assert_contains};

fn in_sandbox(actions: &str) -> Player {
    let mut player = Player::on("sandbox");
    player.act(actions);
    player
}

#[test]
fn a_joint_that_is_dragged_too_far_stops_at_its_limit() {
    // Wood is 4 m long at most. With two members, the limit is the apex of a 3-4-5 triangle.
    let cases = [
        ("wood:10,2:12,2", [12.0, 2.0], [20.0, 2.0], [14.0, 2.0]),
        ("wood:10,2:12.4,3 wood:14.8,2:12.4,3", [12.4, 3.0], [12.5, 8.0], [12.4, 5.2]),
        ("wood:-2,2:-2,1", [-2.0, 1.0], [-2.0, -1.5], [-2.0, 0.0]),
    ];
    for (members, from, to, [x, y]) in cases {
        let mut player = in_sandbox(&format!("{members} tool:move"));
        player.stroke(from, to);
        assert_eq!(player.notice(), "", "{members}");
        let geometry = player.context().geometry();
        let mut places = geometry.joints.iter().map(|joint| joint.place);
        assert!(
            places.any(|place| (place - [x, y].into()).length() < 0.02),
            "{}",
            written(&player)
        );
    }
}

#[test]
fn the_forecast_follows_a_drag_and_comes_back_if_it_is_dropped() {
    let mut player = Player::on("first-timber");
    player.build_solution();
    player.act("forecast:on tool:move");
    let as_built = player.number("forecast.peak-load");
    let geometry = player.context().geometry();
    let top = geometry
        .joints
        .iter()
        .map(|joint| joint.place)
        .find(|place| (place.x, place.y) == (3.0, 1.5))
        .unwrap();
    let [from, to] = [player.at(top.x, top.y), player.at(top.x, top.y / 3.0)];

    player.hold(from, to);
    let dragged = player.number("forecast.peak-load");
    assert!(dragged > 1.1 * as_built, "{dragged} against {as_built}");
    player.act("cancel");
    player.let_go();
    assert_eq!(player.number("forecast.peak-load"), as_built);
    player.drag(from, to);
    assert_eq!(player.number("forecast.peak-load"), dragged);
}

#[test]
fn a_dragged_selection_takes_its_joints_along_and_stays_selected() {
    let mut player = in_sandbox("ram(stroke=0.1):10,2:13,2 wood:13,2:13,4 tool:select");
    player.tap(11.5, 2.0);
    player.stroke([11.5, 2.0], [12.5, 1.0]);
    assert_eq!(written(&player), "ram(stroke=0.1):11,1:14,1 wood:13,4:14,1");
    player.keys("Alt+Up");
    assert_eq!(written(&player), "ram(stroke=0.1):11,1.5:14,1.5 wood:13,4:14,1.5");

    player.stroke([12.5, 1.5], [22.5, 1.5]);
    assert_contains(&player.notice(), "Too long");
    assert_eq!(player.number("selection.machines"), 1.0);
    player.act("undo undo");
    assert_eq!(written(&player), "ram(stroke=0.1):10,2:13,2 wood:13,2:13,4");
}

#[test]
fn a_selection_turns_about_its_anchor_or_else_its_middle_and_keeps_its_lengths() {
    let mut player = in_sandbox("road:0:4,0 select-all turn:90");
    assert_eq!(written(&player), "road:0,2:0,4 road:0:0,2");

    player.act("clear road:10,4:14,4 select-all");
    player.keys(&"Ctrl+R ".repeat(6));
    assert_eq!(written(&player), "road:12,2:12,4 road:12,4:12,6");
    player.keys(&"Ctrl+R ".repeat(42));
    assert_eq!(written(&player), "road:10,4:12,4 road:12,4:14,4");
}

#[test]
fn under_the_mirror_the_other_side_follows_unless_it_is_selected_too() {
    let mut player = in_sandbox("mirror:15 wood:10,2:12,2 tool:select");
    player.tap(11.0, 2.0);
    player.act("nudge:left");
    assert_eq!(written(&player), "wood:18.5,2:20.5,2 wood:9.5,2:11.5,2");
    player.act("select-all nudge:up");
    assert_eq!(written(&player), "wood:18.5,2.5:20.5,2.5 wood:9.5,2.5:11.5,2.5");
}

#[test]
fn a_typed_angle_is_from_the_right_and_what_is_left_empty_stays_as_aimed() {
    let cases = [
        ("2 , 5 Tab 1 5 0 Enter", [12.0, 0.0], "wood:7.835,3.25:10,2"),
        ("3 Enter", [10.0, 0.0], "wood:10,-1:10,2"),
        ("Tab - 9 0 Enter", [12.0, 2.0], "wood:10,0:10,2"),
        ("x Enter", [12.0, 2.0], ""),
        ("3 Escape", [12.0, 2.0], ""),
    ];
    for (keys, [x, y], members) in cases {
        let mut player = in_sandbox("material:wood");
        player.tap(10.0, 2.0);
        player.point_at(player.at(x, y));
        player.keys("Q");
        player.settle();
        player.keys(keys);
        assert_eq!(written(&player), members, "{keys}");
    }
}

#[test]
fn a_selection_is_turned_and_moved_by_typing() {
    let mut player = in_sandbox("wood:10,4:14,4 select-all");
    player.keys("Q");
    player.settle();
    player.keys("9 0 Tab 0 . 2 5 Tab - 1 Enter");
    assert_eq!(written(&player), "wood:12.25,1:12.25,5");
}
