//! Designs that won, or lost, for no reason that life would give.

use crate::support::{TestDir, assert_contains, assert_near, number, replaced, source};
use serde_json::Value;

const GRAVITY: f64 = 9.81;

#[track_caller]
fn assert_breaks(result: &Value, cause: &str) {
    assert_eq!(result["crossed"], false, "{result}");
    assert_eq!(result["first_break"]["cause"], cause, "{result}");
    assert!(!result["message"].to_string().contains("break-"), "a text key is on show: {result}");
}

/// A copy of a shipped level, with one thing changed.
fn changed(level: &str, old: &str, new: &str) -> TestDir {
    let dir = TestDir::new();
    dir.write("a.toml", replaced(&source(&format!("content/levels/{level}.toml")), old, new));
    dir
}

#[test]
fn a_long_member_along_the_dashes_is_road() {
    let dir = changed("short-span", "sag-limit = 0.6", "");
    let result = dir.script("a.toml", "beam:0:2|beam:2:4|beam:4:6");
    assert_ne!(result["flaw"]["kind"], "gap", "{result}");
    assert!(number(&result["sag"]) > 0.3, "{result}");
    let propped = "beam:0:2|beam:2:4|beam:4:6|beam:0:7|beam:7:2|beam:2:9|beam:9:4|beam:4:12|\
        beam:12:6|beam:7:9|beam:9:11|beam:11:12|beam:4:11";
    assert_eq!(dir.script("a.toml", propped)["crossed"], true);
}

/// Two equal axles d apart bend a span L hardest by W (L − d / 2)² / 4 L.
#[test]
fn a_member_between_two_anchors_bends_under_its_wheels_and_snaps_under_too_much() {
    let strength = 0.35 * 151e3;
    let moment_per_kilogram = GRAVITY * (4.0_f64 - 1.62 / 2.0).powi(2) / 16.0;
    let crawl = |share: f64| {
        let mass = share * strength / moment_per_kilogram;
        changed("first-step", "speed = 3", &format!("speed = 0.5, mass = {mass}"))
            .script("a.toml", "beam:0:1")
    };
    let light = crawl(0.9);
    assert_near(number(&light["peak_load"]), 0.9, 0.03);
    assert!(number(&light["sag"]) > 0.02, "{light}");
    assert_breaks(&crawl(1.1), "bending");
}

#[test]
fn no_bare_arc_of_stone_wins_on_any_level_that_offers_stone() {
    let dir = TestDir::new();
    for level in ["first-arch", "low-arch", "viaduct", "sandbox"] {
        for rise in [0.0, 0.3, 0.5, 0.8, 1.0, 1.5, 2.0, 3.0] {
            let result = dir.script(level, &format!("arc:stone:0:1:{rise}"));
            assert_eq!(result["crossed"], false, "{level}, {rise}: {result}");
        }
    }
}

/// A flat arch of span L and rise h thrusts with w L² / 8 h. By cracking it can add its thickness
/// to h, and no more.
#[test]
fn an_anchor_gives_way_at_its_limit_and_beyond_that_the_stone_is_crushed() {
    let thrust = 1200.0 * GRAVITY * 100.0 / 8.0;
    let standing = |limit: f64, rise: f64| {
        let dir = TestDir::new();
        dir.write(
            "a.toml",
            format!(
                "name = 'A'\nbudget = 999\nmaterials = ['stone']\nduration = 2\n\
                 ground = [[0, 0], [1, -5], [9, -5], [10, 0]]\nanchors = [[0, 0], [10, 0]]\n\
                 supports = [{{ joints = [1], thrust = {limit} }}]"
            ),
        );
        dir.script("a.toml", &format!("arc:stone:0:1:{rise}"))
    };
    assert_eq!(standing(1.1 * thrust, 1.0)["crossed"], true);
    assert_breaks(&standing(0.95 * thrust / 1.5, 1.0), "support");

    let dir = changed("viaduct", "thrust = 130e3", "thrust = 1e9");
    assert_breaks(&dir.script("a.toml", "arc:stone:0:1:1"), "crushing");
}

#[test]
fn stone_that_is_driven_on_counts_for_sag() {
    let dir = changed("first-arch", "thrust = 130e3", "thrust = 1e9");
    let result = dir.script("a.toml", "arc:stone:0:1:0.5");
    assert!(number(&result["sag"]) > 0.005, "{result}");
}

#[test]
fn a_pull_on_an_anchor_counts_as_thrust_and_a_roller_takes_none() {
    let hanging = |support: &str| {
        let dir = changed(
            "first-timber",
            "sag-limit = 0.25",
            &format!("supports = [{{ joints = [1], {support} }}]"),
        );
        dir.script("a.toml", "arc:road:0:1:-0.3")
    };
    assert_breaks(&hanging("thrust = 2e4"), "support");
    assert_contains(&hanging("roller = true")["message"], "fell");

    let dir =
        changed("first-timber", "sag-limit = 0.25", "supports = [{ joints = [1], roller = true }]");
    let truss = "road:0:1|wood:0:1,1.7|wood:1,1.7:2,0|wood:2,0:3,1.7|wood:3,1.7:4,0|wood:4,0:5,1.7|\
        wood:5,1.7:6,0|wood:6,0:7,1.7|wood:7,1.7:1|wood:1,1.7:7,1.7";
    assert_eq!(dir.script("a.toml", truss)["crossed"], true);
}

/// A level with these lines, and a car that must get to x = 16.
fn drive(keys: &str, speed: f64, actions: &str) -> Value {
    let dir = TestDir::new();
    let car = format!("{{ vehicle = 'car', start = [-20, 0], goal = 16, speed = {speed} }}");
    let level = format!(
        "name = 'A'\nbudget = 9999\nmaterials = ['road', 'wood']\nwater = -9\ntraffic = [{car}]\n{keys}"
    );
    dir.write("a.toml", level);
    dir.script("a.toml", actions)
}

#[test]
fn a_vehicle_under_its_flag_has_not_arrived_but_one_downhill_has() {
    let slope = "anchors = [[0, 0]]\nground = [[0, 0], [12, -5], [30, -5]]";
    assert_eq!(drive(slope, 3.0, "")["crossed"], true);
    let shelf = "rocks = [{ points = [[8, 0], [30, 0], [30, -0.8], [8, -0.8]] }]";
    assert_contains(
        &drive(&format!("{slope}\n{shelf}"), 3.0, "")["message"],
        "did not reach its flag",
    );
}

#[test]
fn a_vehicle_that_flies_past_its_flag_has_still_to_land() {
    let leap = |beyond: f64| {
        let ground =
            format!("[[8, 0], [12, 0.8], [12.1, 0], [16.5, 0], [16.6, {beyond}], [99, {beyond}]]");
        drive(&format!("anchors = [[0, 0]]\nground = {ground}"), 16.0, "")
    };
    assert_eq!(leap(0.0)["crossed"], true);
    assert_contains(&leap(-30.0)["message"], "fell");
}

/// A load breaks the post of a deck that stands out of the car's way.
#[test]
fn a_bridge_that_is_coming_down_as_the_car_arrives_has_not_held() {
    let propped = |break_at: f64| {
        let keys = format!(
            "ground = [[0, 0], [9, 0]]\nanchors = [[20, 9], [22, 5.5]]\n\
             loads = [{{ place = [22, 9], force = [0, -8e4], at = {break_at}, seconds = 0.01 }}]"
        );
        drive(&keys, 6.0, "road:0:22,9|wood:1:22,9")
    };
    let stands = propped(99.0);
    assert_eq!(stands["crossed"], true);
    let arrival = number(&stands["steps"]) / 60.0;
    for break_at in [arrival - 3.0, arrival - 0.2] {
        assert_contains(&propped(break_at)["message"], "was coming down");
    }
}
