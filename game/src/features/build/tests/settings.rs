//! Hinges and the dials of springs, by hand, and through every way of keeping a bridge.

use crate::testing::{Player, assert_contains};
use skewback_paint::Point;
use skewback_rules::Action;

fn written(player: &Player) -> String {
    Action::Load(player.context().session.design().listed()).to_string()
}

#[test]
fn a_click_hinges_a_joint_of_girders_and_another_welds_it() {
    let mut player = Player::on("sandbox");
    player.act("girder:0:8,0 wood:8,0:9,2");
    player.click("tool-hinge");
    player.point_at(player.at(4.0, 0.0));
    assert_eq!(player.text("ghost-hinge"), "Make it a hinge");
    player.tap(4.0, 0.0);
    assert_eq!(written(&player).matches("hinge").count(), 2);
    assert_eq!(player.text("ghost-hinge"), "Weld it");
    player.tap(4.0, 0.0);
    assert_eq!(written(&player).matches("hinge").count(), 0);

    player.tap(9.0, 2.0);
    assert_contains(&player.notice(), "Only a joint of girders");
}

#[test]
fn one_drag_of_a_springs_slider_is_one_edit() {
    let mut player = Player::on("sandbox");
    player.act("spring:0:3,2 wood:0:3,0 select-all");
    assert_eq!(player.text("spring-preload-label"), "No preload");
    let slider = player.widget("spring-preload").rect;
    player.hold(slider.centre(), slider.centre() + Point::new(20.0, 0.0));
    player.point_at(slider.centre() + Point::new(40.0, 0.0));
    player.point_at(Point::new(slider.max.x + 20.0, slider.centre().y));
    player.let_go();
    assert_eq!(player.text("spring-preload-label"), "Pulls with 32 kN");
    player.keys("Ctrl+Z");
    assert_eq!(player.text("spring-preload-label"), "No preload");
}

#[test]
fn settings_outlast_a_restart_a_slot_a_code_a_replay_and_a_paste() {
    let mut player = Player::on("sandbox");
    player.act("girder:0:8,0 hinge:4,0:on spring:4,0:4,-2 damper:4,0:4,-2:0.75");
    let built = written(&player);
    assert_contains(&built, "spring(damper=0.75)");

    player.act("save-slot:a copy-code run");
    player.play_out(1.0);
    player.act("save-replay stop clear paste-code");
    assert_eq!(written(&player), built);

    player.advance(1.0);
    let mut player = player.restart();
    player.act("level:sandbox");
    assert_eq!(written(&player), built);
    player.act("clear load-slot:a");
    assert_eq!(written(&player), built);

    let replay = std::fs::read_dir(player.path("replays")).unwrap().next().unwrap().unwrap();
    player.act(&format!("clear watch:{}", replay.path().display()));
    player.play_out(1.0);
    assert!(player.sees("replay-same"));
    player.act("take-design");
    assert_eq!(written(&player), built);

    player.act("select-all copy tool:paste");
    player.tap(14.0, 6.0);
    assert_eq!(written(&player).matches("hinge").count(), 4);
    assert_eq!(written(&player).matches("damper=0.75").count(), 2);
}

#[test]
fn the_probe_and_the_diagram_tell_of_bending() {
    let mut player = Player::on("sandbox");
    player.act("girder:0:12,0 steel:12,0:4 run");
    player.advance_frames(70, 1.0 / 60.0);
    player.keys("P");
    player.point_at(player.at(6.0, 0.0));
    // w L² / 8, with 220 kg a metre, and two joints of 10 kg.
    let moment = 220.0 * 9.81 * 18.0 + 10.0 * 9.81 * 4.0;
    assert!((player.number("probe.moment") / moment - 1.0).abs() < 0.05);
    assert_contains(&player.text("probe-moment"), "Bent with");

    let has_moment = |player: &mut Player| {
        player.drawn_texts().iter().any(|text| text.len() < 12 && text.ends_with("kN·m"))
    };
    assert!(!has_moment(&mut player));
    player.keys("U");
    assert!(has_moment(&mut player));
}

/// The girder rings at 2.9 Hz. So does 135 kg on a spring of 2 m.
#[test]
fn a_weight_on_a_spring_calms_a_girder_that_has_been_struck() {
    let sway_with = |hanger: &str| {
        let mut player = Player::new();
        player.save(
            "levels/a.toml",
            "name = 'A'\nbudget = 9999\nmaterials = ['girder', 'spring', 'steel']\nduration = 9\n\
             ground = [[-1, 0], [-0.5, -9], [16.5, -9], [17, 0]]\nanchors = [[0, 0], [16, 0]]\n\
             loads = [{ place = [8, 0], force = [0, -1e4], seconds = 0.01 }]",
        );
        player.act(&format!("level:a girder:0:1 {hanger}:8,0:8,-2 girder:8,-2:8,-2.5 run"));
        player.advance_frames(240, 1.0 / 60.0);
        let mut fastest: f64 = 0.0;
        for _ in 0..60 {
            player.advance(1.0 / 60.0);
            let crossing = player.context().crossing().unwrap();
            let middle = crossing.structure().nodes.iter().position(|&at| at == [8.0, 0.0].into());
            fastest = fastest.max(crossing.world().velocity(middle.unwrap()).length());
        }
        fastest
    };
    let calmed = sway_with("spring(damper=0.05)");
    let bare = sway_with("steel");
    assert!(calmed < bare / 10.0, "{calmed} against {bare}");
}
