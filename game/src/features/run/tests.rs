//! The ride, the timeline, the probe and the explanations, as a player meets them.

use super::followed_vehicle;
use crate::features::common::ModeName;
use crate::testing::{Input, Player, WEAK_TRUSS, assert_contains, assert_starts_with};
use skewback_rules::{Control, Outcome};
use skewback_ui::{Datum, Event};
use std::collections::BTreeSet;

/// A little more than one step of the solver, so that rounding never loses one.
const FRAME_SECONDS: f32 = 1.001 / 60.0;

fn with_weak_truss() -> Player {
    let mut player = Player::on("first-timber");
    player.act(WEAK_TRUSS);
    player
}

/// The steps that lead to the moment on show.
fn ticks(player: &Player) -> u32 {
    player.context().crossing().unwrap().ticks()
}

fn last_outcome(player: &Player) -> Outcome {
    player.context().session.last_outcome().unwrap().clone()
}

/// Whether the pedal is down once the latest input has reached the crossing.
fn is_pedalling(player: &mut Player) -> bool {
    player.advance_frames(2, FRAME_SECONDS);
    player.context().crossing().unwrap().is_pressed(Control::Pedal)
}

/// The most metres by which any node is drawn below where it was built.
fn drawn_sag(player: &Player) -> f64 {
    let cx = player.context();
    let drawn = cx.pose().unwrap().nodes;
    let built = &cx.crossing().unwrap().structure().nodes;
    drawn.iter().zip(built).map(|(drawn, built)| built.y - drawn.y).fold(0.0, f64::max)
}

#[test]
fn the_result_is_the_same_at_any_frame_rate_and_with_reduced_motion() {
    let mut outcomes = Vec::new();
    for (frame_seconds, reduced) in [(1.0 / 144.0, "off"), (1.0 / 60.0, "on"), (0.9, "off")] {
        let mut player = Player::new();
        player.build_solution();
        player.act(&format!("reduced-motion:{reduced} run clear"));
        player.play_out(frame_seconds);
        // The camera makes room for the result in the frame after that appears.
        player.advance(frame_seconds);
        let is_still = player.next_change().is_none();
        assert_eq!(is_still, reduced == "on", "only decoration moves after a test");
        outcomes.push(last_outcome(&player));
    }
    assert!(outcomes[0].crossed);
    assert_eq!(outcomes[1], outcomes[0]);
    assert_eq!(outcomes[2], outcomes[0]);
}

#[test]
fn drawing_moves_between_steps() {
    let mut player = Player::new();
    player.build_solution();
    player.act("run");
    player.advance_frames(100, 1.0 / 60.0);
    let mut places = Vec::new();
    for _ in 0..12 {
        player.advance(1.0 / 240.0);
        places.push(player.context().pose().unwrap().bodies[0].centre.x);
    }
    let car_speed = 2.2;
    for pair in places.windows(2) {
        assert!((pair[1] - pair[0] - car_speed / 240.0).abs() < 0.001, "{places:?}");
    }
}

#[test]
fn a_replay_leaves_later_work_alone() {
    let mut player = Player::new();
    player.act("beam:0:1 run");
    player.play_out(0.2);
    player.act("beam:1:2 replay beam:2:3");
    assert_eq!(player.mode(), ModeName::Replay);

    player.play_out(0.2);
    assert!(player.sees("replay-same"));
    player.click("result-retry");
    assert_eq!(player.members(), [[0, 1], [1, 2]]);
}

#[test]
fn keys_and_buttons_share_the_pedal_nothing_sticks_and_the_ride_replays() {
    let mut player = Player::on("test-ride");
    player.keys("Space");
    player.key_down("W");
    player.advance_frames(70, FRAME_SECONDS);
    let button = player.widget("pedal").rect.centre();
    player.hold(button, button);
    player.key_up("W");
    assert!(is_pedalling(&mut player));
    player.input(Input::Ui(Event::PointerGone));
    assert!(!is_pedalling(&mut player));
    player.key_down("Up");
    assert!(is_pedalling(&mut player));
    player.input(Input::Ui(Event::FocusLost));
    assert!(!is_pedalling(&mut player));

    player.keys("Space Shift+Left");
    player.key_down("W");
    for _ in 0..2 {
        player.advance_frames(120, FRAME_SECONDS);
        let cx = player.context();
        let seen = cx.camera.to_screen(followed_vehicle(&cx).unwrap());
        assert!((seen.x - 700.0).abs() < 1.0, "the view follows, and keeps the pan: {seen:?}");
    }

    player.play_out(0.2);
    player.keys("R");
    player.play_out(0.2);
    assert!(player.sees("replay-same"));
    assert!(player.sees("result-won"));
}

#[test]
fn speed_pausing_and_scrubbing_never_change_the_result() {
    let mut straight = with_weak_truss();
    straight.act("run");
    straight.play_out(0.2);

    let mut player = with_weak_truss();
    player.keys("Space ] ] ] ]");
    player.advance_frames(11, FRAME_SECONDS);
    assert_eq!(ticks(&player), 80);
    assert_eq!(player.text("speed"), "8×");

    player.keys("P . . , [ [ [ [ [ [ [");
    player.advance_frames(9, FRAME_SECONDS);
    assert_eq!(ticks(&player), 81);
    assert_eq!(player.text("speed"), "⅛×");

    player.click("seek");
    assert!((40..=41).contains(&ticks(&player)));
    player.act("speed:3 pause:off");
    player.play_out(0.05);
    assert_eq!(last_outcome(&player), last_outcome(&straight));
}

#[test]
fn the_first_break_is_slowed_called_out_and_marked_on_the_blueprint() {
    let mut player = with_weak_truss();
    player.keys("Space");
    player.advance_until(FRAME_SECONDS, |player| player.flag("run.in-trouble"));
    let broke_at = ticks(&player);
    player.advance_frames(30, FRAME_SECONDS);
    assert!(ticks(&player) - broke_at <= 7);
    assert!(!player.sees("callout"), "nothing covers a collapse");
    player.keys("P");
    assert_contains(&player.text("callout-facts"), "kN against its");
    let title = player.text("callout-title");
    player.keys("P");

    player.play_out(0.2);
    player.click("result-review");
    assert!(ticks(&player) < broke_at);
    assert!(!player.sees("callout"));

    player.point_at(player.at(2.0, 0.5));
    assert_eq!(player.text("probe-name"), "Wood, 2 m");
    assert_starts_with(&player.text("probe-force"), "Pushed with");

    player.keys("Space");
    let mark = player.game().features.run.trouble_mark().unwrap().place;
    player.point_at(player.at(mark.x, mark.y));
    assert_eq!(player.text("callout-title"), title);
}

#[test]
fn magnifying_moves_only_the_picture() {
    let world_hash = |player: &Player| player.context().crossing().unwrap().world().hash();
    let mut player = Player::on("first-timber");
    player.build_solution();
    player.keys("Space");
    player.advance_frames(200, FRAME_SECONDS);
    player.keys("P");
    let real_sag = drawn_sag(&player);
    let hash = world_hash(&player);

    player.keys("Z");
    let ratio = drawn_sag(&player) / real_sag;
    assert!((9.0..10.0).contains(&ratio), "{ratio}");
    assert_contains(&player.text("magnified"), "10 times");
    assert_eq!(world_hash(&player), hash);
}

#[test]
fn keys_go_through_the_members_and_along_the_timeline() {
    let mut player = Player::new();
    player.build_solution();
    player.act("run");
    player.advance_frames(12, 0.25);
    player.keys("p Ctrl+Right");
    let peak_load = player.context().crossing().unwrap().world().peak_ratio();
    assert_eq!(player.number("probe.load"), peak_load);
    let paused_at = ticks(&player);

    let members = player.members().len();
    let mut middles = BTreeSet::new();
    for _ in 0..members {
        player.keys("Ctrl+Right");
        let Datum::Point(middle) = player.value("probe.point") else { panic!("it is no point") };
        middles.insert([middle.x as i32, middle.y as i32]);
    }
    assert_eq!(middles.len(), members);

    player.move_focus_to("seek", "Tab");
    player.keys("Left Left Left Right");
    let moved = paused_at - ticks(&player);
    assert!((5..10).contains(&moved), "two fiftieths of {paused_at} steps came to {moved}");
}

#[test]
fn a_ride_goes_on_from_an_earlier_moment_even_after_it_has_ended() {
    for has_ended in [false, true] {
        let mut player = Player::on("test-ride");
        player.act("run pedal:on");
        if has_ended {
            player.play_out(0.2);
        } else {
            player.advance_frames(30, 0.2);
        }
        player.act("pedal:off seek:0.5 pause:off");
        player.advance_frames(2, 0.1);
        assert!(player.number("run.vehicle-speed") > 2.0);

        player.act("brake:on");
        player.advance_frames(15, 0.1);
        assert!(player.number("run.vehicle-speed") < 0.1, "{has_ended}");
        assert_eq!(player.number("run.place"), 1.0);

        player.act("brake:off pedal:on");
        player.play_out(0.2);
        player.act("pedal:off replay");
        player.play_out(0.2);
        assert!(player.flag("replay.identical"), "{has_ended}");
    }
}
