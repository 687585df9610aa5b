//! Every failure is explained, whether or not anything broke.

use crate::support::{TestDir, assert_near, number, replaced, source, text, warren};
use serde_json::Value;
use std::f64::consts::PI;
use std::ops::RangeInclusive;

/// Wood's `ei`, in newton square metres.
const WOOD_BENDING_STIFFNESS: f64 = 9.2e4;
/// Wood's `compression-strength`, in newtons.
const WOOD_CRUSHING_LOAD: f64 = 90e3;

/// Presses a wooden post of this length with a growing load, until it breaks at `limit` newtons.
#[track_caller]
fn assert_post_breaks(length: f64, cause: &str, limit: f64) {
    let full_load = 1e5;
    let seconds = 20.0;
    let level = format!(
        "name = 'A'\nbudget = 999\nmaterials = ['wood']\nduration = {seconds}\n\
         ground = [[0, 0], [1, 0]]\nanchors = [[0, 0], [-3, {length}]]\n\
         loads = [{{ place = [0, {length}], force = [0, -{full_load}], seconds = {seconds} }}]"
    );
    let dir = TestDir::new();
    dir.write("post.toml", level);
    let result = dir.script("post.toml", &format!("wood:1:0,{length}|wood:0:0,{length}"));

    let first_break = &result["first_break"];
    assert_eq!(first_break["cause"], cause, "{result}");
    assert_eq!(first_break["member"], 1, "{result}");
    assert_near(number(&first_break["limit"]), limit, 1.0);
    let load_then = number(&first_break["step"]) / (seconds * 60.0) * full_load;
    assert_near(load_then / limit, 1.0, 0.02);
}

/// P = π² EI / L².
#[test]
fn a_long_strut_buckles_at_eulers_load() {
    assert_post_breaks(4.0, "buckling", PI.powi(2) * WOOD_BENDING_STIFFNESS / 16.0);
}

#[test]
fn a_short_strut_is_crushed() {
    assert_post_breaks(2.0, "compression", WOOD_CRUSHING_LOAD);
}

#[track_caller]
fn assert_flaw(result: &Value, kind: &str, x: RangeInclusive<f64>) {
    assert_eq!(result["flaw"]["kind"], kind, "{result}");
    assert!(x.contains(&number(&result["flaw"]["x"])), "{result}");
    assert!(!text(&result["message"]).contains("flaw-"), "a text key is on show: {result}");
}

#[test]
fn a_gap_is_named_where_the_road_ends() {
    let dir = TestDir::new();
    assert_flaw(&dir.script("short-span", ""), "gap", 0.0..=0.0);

    let level = source("content/levels/first-timber.toml");
    dir.write("free.toml", replaced(&level, "budget =", "budget = 9999 #"));
    let one_bay = "road:0:2,0|wood:2,0:1,1|wood:0:1,1";
    assert_flaw(&dir.script("free.toml", one_bay), "gap", 2.0..=2.0);
}

#[test]
fn a_truss_that_sags_is_folded_slack_or_soft() {
    let dir = TestDir::new();
    let mut without_a_diagonal = warren(6, |_| false);
    without_a_diagonal.retain(|action| action != "beam:1:8");
    assert_flaw(&dir.run("short-span", &without_a_diagonal), "folded", 1.0..=4.0);

    let cable_in_top_chord = warren(6, |ends| ends == [9, 10]);
    assert_flaw(&dir.run("short-span", &cable_in_top_chord), "slack", 6.0..=6.0);

    let level = source("content/levels/short-span.toml");
    dir.write("soft.toml", replaced(&level, "sag-limit = 0.6", "sag-limit = 0.2"));
    assert_flaw(&dir.run("soft.toml", &warren(6, |_| false)), "soft", 6.0..=6.0);
}

#[test]
fn a_failed_jump_is_named() {
    assert_flaw(&TestDir::new().script("the-leap", ""), "jump", 0.0..=0.0);
}

#[test]
fn a_hinged_arch_is_named() {
    assert_flaw(&TestDir::new().script("keystone", ""), "hinged", 0.0..=10.0);
}

#[test]
fn a_road_too_steep_to_climb_is_named() {
    let dir = TestDir::new();
    dir.write(
        "steep.toml",
        "name = 'A'\nbudget = 0\nmaterials = []\n\
         ground = [[0, 0], [9, 0]]\nanchors = [[0, 0], [2, 2], [9, 0]]\n\
         members = [{ material = 'road', joints = [0, 1, 2] }]\n\
         traffic = [{ vehicle = 'car', start = [-3, 0], goal = 12 }]",
    );
    assert_flaw(&dir.script("steep.toml", ""), "steep", 0.0..=2.0);
}

#[test]
fn a_mechanism_is_named_even_when_a_member_then_breaks() {
    let dir = TestDir::new();
    let level = source("content/levels/first-timber.toml");
    dir.write("free.toml", replaced(&level, "sag-limit =", "# sag-limit ="));
    let cases = [
        ("free.toml", "road:0:1", "folded", 0.0..=8.0),
        ("sandbox", "girder:0:1|steel:4:15.2,-2.5|steel:15.2,-2.5:15,0", "folded", 15.2..=15.2),
        ("sandbox", "girder:0:1", "bent", 0.0..=30.0),
    ];
    for (level, actions, kind, x) in cases {
        let result = dir.script(level, actions);
        assert_flaw(&result, kind, x);
        assert!(result["first_break"].is_object(), "{result}");
        assert!(text(&result["message"]).contains("A member is pulled apart"), "{result}");
    }
}

#[test]
fn a_sound_shape_that_is_only_too_weak_is_not_called_a_mechanism() {
    let dir = TestDir::new();
    dir.write(
        "weak/materials/weak.toml",
        "wood.tension-strength = 5000\nrope.tension-strength = 8000\nsteel-cable.tension-strength = 6e4",
    );
    for level in ["first-timber", "suspension", "rope-walk", "harp", "drawbridge", "stepping-stone"]
    {
        let result = dir.json(&format!("run {level} --solution --content weak"), 0);
        assert!(result["first_break"].is_object(), "{level}: {result}");
        assert_ne!(result["flaw"]["kind"], "folded", "{level}: {result}");
    }
}

#[test]
fn a_leaf_that_nothing_holds_up_is_not_said_to_have_stretched() {
    let solution = crate::support::source("content/solutions/drawbridge.actions");
    let last_winch = solution.lines().rfind(|line| line.starts_with("winch")).unwrap();
    let result = TestDir::new().script("drawbridge", &solution.replace(last_winch, ""));
    assert_eq!(result["flaw"]["kind"], "folded", "{result}");
}

#[test]
fn a_deck_that_is_meant_to_move_is_not_blamed_for_a_gap_or_a_fold() {
    for (level, old, new) in
        [("going-up", ":-0.4", ":-0.2"), ("switchback", "road:1.7,2.3:3.4,2", "")]
    {
        let solution = crate::support::source(&format!("content/solutions/{level}.actions"));
        let result = TestDir::new().script(level, &crate::support::replaced(&solution, old, new));
        assert_eq!(result["crossed"], false, "{level}");
        assert_ne!(result["flaw"]["kind"], "gap", "{level}");
        assert!(level != "going-up" || result["flaw"].is_null(), "{result}");
    }
}
