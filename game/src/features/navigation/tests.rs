//! Panning, zooming and the keyboard's cursor, judged by where things are on the screen.

use crate::testing::{Input, Player};
use skewback_paint::Point;

#[track_caller]
fn assert_near(found: Point, expected: Point) {
    assert!((found - expected).length() < 0.1, "{found:?} is not at {expected:?}");
}

/// Where the keyboard's cursor is, in metres.
fn cursor(player: &Player) -> [f64; 2] {
    let place = player.context().pointer.cursor.unwrap();
    [place.x, place.y]
}

#[test]
fn the_level_fits_any_window_and_picking_follows_pan_and_zoom() {
    for (size, scale) in
        [([3440, 400], 1.0), ([500, 1400], 1.25), ([2400, 1350], 1.5), ([1600, 1200], 2.0)]
    {
        let mut player = Player::new();
        player.resize(size, scale);
        let screen = player.draw().bounds();
        for joint in 0..13 {
            assert!(screen.contains(player.joint(joint)), "joint {joint} in {size:?}");
        }

        let held = player.joint(3);
        let bay = player.joint(4) - held;
        player.point_at(held);
        player.input(Input::Wheel(240.0));
        assert_near(player.joint(3), held);
        assert_near(player.joint(4), held + bay * 2.0);

        let shift = Point::new(7.0, 9.0);
        player.drag(held + bay, held + bay + shift);
        assert_near(player.joint(3), held + shift);

        player.drag(player.joint(3), player.joint(4));
        assert_eq!(player.members(), [[3, 4]]);
    }
}

#[test]
fn a_pan_moves_the_scene_sixty_pixels_the_other_way() {
    let mut player = Player::new();
    for (direction, x, y) in
        [("left", 60.0, 0.0), ("up", 0.0, 60.0), ("right", -60.0, 0.0), ("down", 0.0, -60.0)]
    {
        let before = player.joint(3);
        player.act(&format!("pan:{direction}"));
        assert_near(player.joint(3), before + Point::new(x, y));
    }
}

#[test]
fn a_zoom_is_by_a_fifth_and_fitting_takes_back_every_pan_and_zoom() {
    let span = |player: &Player| player.joint(6) - player.joint(0);
    let mut player = Player::new();
    let fitted_span = span(&player);
    let fitted_joint = player.joint(0);

    player.act("zoom:in");
    assert_near(span(&player), fitted_span * 1.2);
    player.act("zoom:out zoom:out");
    assert_near(span(&player) * 1.2, fitted_span);

    player.act("pan:left pan:up zoom:fit");
    assert_near(span(&player), fitted_span);
    assert_near(player.joint(0), fitted_joint);
}

#[test]
fn where_joints_are_given_the_cursor_goes_from_one_to_the_next() {
    let mut player = Player::new();
    player.act("cursor:right");
    assert_eq!(cursor(&player), [0.0, 0.0], "the first move only brings it out");
    player.act("cursor:left");
    assert_eq!(cursor(&player), [0.0, 0.0], "there is no joint further left");
    player.act("cursor:right");
    assert_eq!(cursor(&player), [2.0, 0.0]);
    player.act("cursor:left cursor:up");
    assert_eq!(cursor(&player), [1.0, 2.4]);
}

#[test]
fn where_joints_are_free_the_cursor_steps_by_squares_and_jumps_to_joints() {
    let mut player = Player::on("first-timber");
    player.act("cursor:right");
    assert_eq!(cursor(&player), [0.0, 0.0]);
    player.act("cursor:right cursor:right cursor:up");
    assert_eq!(cursor(&player), [1.0, 0.5]);
    player.act("jump:right");
    assert_eq!(cursor(&player), [8.0, 0.0]);
}

#[test]
fn the_view_follows_the_cursor_off_the_screen() {
    let mut player = Player::new();
    player.act(&"zoom:in ".repeat(8));
    let screen = player.draw().bounds();
    assert!(!screen.contains(player.joint(0)));
    player.act("cursor:left");
    assert!(screen.contains(player.joint(0)));
}
