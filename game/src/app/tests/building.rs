use super::*;
use crate::content::EMBEDDED;

fn short_span(old: &str, new: &str) -> String {
    EMBEDDED.iter().find(|(path, _)| *path == "levels/short-span.toml").unwrap().1.replace(old, new)
}

#[test]
fn the_ghost_gives_the_cost_or_the_reason() {
    let mut player = Player::new();
    player.hold(player.joint(0), player.joint(7));
    assert_eq!(&*player.widget("ghost-cost").text, "2.6 m   67°   +52");
    player.point_at(player.joint(3));
    assert!(player.widget("ghost-refusal").text.starts_with("Too long"));
    player.let_go();
    assert!(player.members().is_empty() && player.widget("notice").text.starts_with("Too long"));
}

#[test]
fn members_are_placed_by_drag_click_or_key_and_erased_by_pointing() {
    let mut player = Player::new();
    player.drag(player.joint(0), player.joint(1));
    [1, 2, 8, 8]
        .into_iter()
        .for_each(|joint| player.drag(player.joint(joint), player.joint(joint)));
    player.keys("Right Enter Up Enter Right Enter Escape");
    assert_eq!(player.members(), [[0, 1], [1, 2], [2, 8], [0, 7], [7, 8]]);
    player.point_at(player.joint(1).lerp(player.joint(2), 0.5));
    player.app.input(Input::Down(Button::Right));
    assert_eq!(player.members(), [[0, 1], [2, 8], [0, 7], [7, 8]]);
    player.click("clear");
    player.keys("Ctrl+Z Ctrl+Z");
    assert_eq!(player.members().len(), 5);
}

#[test]
fn the_level_fits_any_window_and_picking_follows_pan_and_zoom() {
    for (size, scale) in
        [([3440, 400], 1.0), ([500, 1400], 1.25), ([2400, 1350], 1.5), ([1600, 1200], 2.0)]
    {
        let mut player = Player::new();
        player.app.resize(size, scale);
        let screen = player.app.draw().bounds();
        assert!((0..13).all(|joint| screen.contains(player.joint(joint))), "{size:?}");
        let (held, span) = (player.joint(3), player.joint(4) - player.joint(3));
        player.point_at(held);
        player.app.input(Input::Wheel(240.0));
        assert!(
            (player.joint(3) - held).length() < 0.1
                && (player.joint(4) - held - span * 2.0).length() < 0.1
        );
        player.drag(held + span, held + span + Point::new(7.0, 9.0));
        assert!((player.joint(3) - held - Point::new(7.0, 9.0)).length() < 0.1);
        player.drag(player.joint(3), player.joint(4));
        assert_eq!(player.members(), [[3, 4]]);
    }
}

#[test]
fn the_result_is_the_same_at_any_frame_rate_and_with_reduced_motion() {
    let outcomes =
        [(1.0 / 144.0, "off"), (1.0 / 60.0, "on"), (0.9, "off")].map(|(frame, motion)| {
            let mut player = Player::new();
            player.build_solution();
            player.act(&format!("reduced-motion:{motion} run clear"));
            player.play_out(frame);
            assert_eq!(
                player.app.next_change().is_none(),
                motion == "on",
                "only decoration moves after a test"
            );
            player.app.game.context().session.last_outcome().cloned().unwrap()
        });
    assert!(outcomes[0].crossed && outcomes.iter().all(|outcome| *outcome == outcomes[0]));
}

#[test]
fn drawing_moves_between_steps() {
    let mut player = Player::new();
    player.build_solution();
    player.act("run");
    (0..100).for_each(|_| drop(player.app.advance(1.0 / 60.0)));
    let xs = Vec::from_iter((0..12).map(|_| {
        player.app.advance(1.0 / 240.0);
        player.app.game.context().pose().unwrap().bodies[0].centre.x
    }));
    assert!(xs.windows(2).all(|pair| (pair[1] - pair[0] - 2.2 / 240.0).abs() < 0.001), "{xs:?}");
}

#[test]
fn a_replay_leaves_later_work_alone() {
    let mut player = Player::new();
    player.act("beam:0:1 run");
    player.play_out(0.2);
    player.act("beam:1:2 replay beam:2:3");
    assert_eq!(player.app.game.mode(), ModeName::Replay);
    player.play_out(0.2);
    player.widget("replay-same");
    player.click("result-retry");
    assert_eq!(player.members(), [[0, 1], [1, 2]]);
}

#[test]
fn members_that_stop_fitting_are_set_aside_and_come_back() {
    let mut player = Player::new();
    player.act("beam:0:1 beam:1:2 beam:6:12");
    player.hold(player.joint(2), player.joint(3));
    player.save(
        "levels/short-span.toml",
        &short_span("budget = 1200", "budget = 50").replace("[11, 2.4],", ""),
    );
    assert!(
        player.members() == [[0, 1]] && player.widget("set-aside").text.starts_with("2 members")
    );
    player.save("levels/short-span.toml", &short_span("", ""));
    player.let_go();
    assert_eq!(player.members(), [[0, 1], [1, 2], [6, 12], [2, 3]]);
}

#[test]
fn a_crossing_starts_again_only_when_the_rules_change() {
    let mut player = Player::new();
    player.build_solution();
    player.act("run");
    (0..90).for_each(|_| drop(player.app.advance(1.0 / 60.0)));
    let is_settling =
        |player: &Player| player.app.game.context().session.crossing().unwrap().is_settling();
    player.save("levels/short-span.toml", &short_span("Short span", "Renamed"));
    assert!(!is_settling(&player) && &*player.widget("level-name").text == "Renamed");
    player.save("levels/short-span.toml", &short_span("mass = 1000", "mass = 2000"));
    assert!(is_settling(&player));
}

#[test]
fn each_level_keeps_its_bridge() {
    let mut player = Player::new();
    player.act("beam:0:1 next-level cable:1:2");
    player.keys("L Tab Tab Tab Tab Tab Tab Tab Tab Tab Tab Enter");
    assert_eq!(
        (player.app.game.context().level.id.as_str(), player.members()),
        ("short-span", vec![[0, 1]])
    );
}
