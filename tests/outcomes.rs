//! The classic levels against a separate small-step integration.
//!
//! That integration takes the vehicle as one moving force, so its figures are met only nearly.

use crate::support::{
    TestDir, assert_contains, assert_near, list, number, replaced, source, warren,
};
use serde_json::Value;

/// The steps for which a run goes on after it has failed, so that the collapse is seen.
const AFTERMATH_STEPS: u64 = 90;

/// The roadway of `short-span`, with nothing to hold it up.
fn deck(material: &str) -> Vec<String> {
    (0..6).map(|bay| format!("{material}:{bay}:{}", bay + 1)).collect()
}

fn beam_truss(bays: usize) -> Vec<String> {
    warren(bays, |_| false)
}

struct Expected {
    cost: u32,
    sag: f64,
    peak_load: f64,
}

#[track_caller]
fn assert_crosses(result: &Value, expected: Expected) {
    assert_eq!(result["crossed"], true, "{result}");
    assert_eq!(result["cost"], expected.cost, "{result}");
    assert_eq!(result["broken"], 0, "{result}");
    assert_near(number(&result["sag"]), expected.sag, 0.02);
    assert_near(number(&result["peak_load"]), expected.peak_load, 0.03);
}

#[track_caller]
fn assert_fails(result: &Value, cost: u32, cause: &str) {
    assert_eq!(result["crossed"], false, "{result}");
    assert_eq!(result["cost"], cost, "{result}");
    assert_eq!(result["stars"], 0, "{result}");
    assert_contains(&result["message"], cause);
    assert!(result["steps"].as_u64().unwrap() > AFTERMATH_STEPS, "{result}");
}

#[test]
fn the_warren_truss_crosses_each_level() {
    let dir = TestDir::new();
    let short_span = dir.run("short-span", &beam_truss(6));
    assert_crosses(&short_span, Expected { cost: 1064, sag: 0.34, peak_load: 0.40 });
    let wide_gorge = dir.run("wide-gorge", &beam_truss(8));
    assert_crosses(&wide_gorge, Expected { cost: 1432, sag: 0.83, peak_load: 0.69 });
    let the_pier = dir.run("the-pier", &beam_truss(10));
    assert_crosses(&the_pier, Expected { cost: 1800, sag: 0.27, peak_load: 0.43 });
}

#[test]
fn a_deck_alone_sags_like_a_rope() {
    assert_fails(&TestDir::new().run("short-span", &deck("beam")), 240, "sagged");
}

#[test]
fn the_deck_may_be_cable_but_the_top_chord_may_not() {
    let dir = TestDir::new();
    let cable_deck = dir.run("short-span", &warren(6, |[a, b]| a.max(b) <= 6));
    assert_crosses(&cable_deck, Expected { cost: 944, sag: 0.36, peak_load: 0.39 });
    let cable_top_chord = dir.run("short-span", &warren(6, |[a, b]| a.min(b) > 6));
    assert_fails(&cable_top_chord, 964, "sagged");
}

#[test]
fn doubled_cables_still_sag() {
    let mut actions = deck("cable");
    actions.extend(["cable:0:2", "cable:4:6"].map(String::from));
    let result = TestDir::new().run("short-span", &actions);
    assert_fails(&result, 200, "sagged");
    assert_near(number(&result["sag"]), 1.1, 0.1);
}

#[test]
fn one_missing_diagonal_folds_the_truss() {
    let mut truss = beam_truss(8);
    truss.retain(|action| action != "beam:2:11");
    assert_fails(&TestDir::new().run("wide-gorge", &truss), 1380, "sagged");
}

#[test]
fn fifteen_tonnes_break_members() {
    let dir = TestDir::new();
    let level = source("content/levels/wide-gorge.toml");
    dir.write("heavy.toml", replaced(&level, "mass = 1250", "mass = 15000"));
    let result = dir.run("heavy.toml", &beam_truss(8));
    assert_fails(&result, 1432, "crushed");
    assert!(number(&result["broken"]) >= 2.0, "{result}");

    let first_break = &result["first_break"];
    assert_eq!(first_break["limit"], 151e3, "{result}");
    assert!(number(&first_break["force"]) > 151e3, "{result}");
    assert!(number(&first_break["member"]) >= 24.0, "the top chord goes first: {result}");
}

#[test]
fn a_wall_stops_the_vehicle() {
    let dir = TestDir::new();
    let level = source("content/levels/short-span.toml");
    let wall = "[[rocks]]\npoints = [[13, 0], [13, 3], [14, 3], [14, 0]]";
    dir.write("wall.toml", format!("{level}\n{wall}"));
    assert_fails(&dir.run("wall.toml", &beam_truss(6)), 1064, "stuck");
}

#[test]
fn the_clock_runs_out_on_a_slow_vehicle() {
    let dir = TestDir::new();
    let level = source("content/levels/short-span.toml");
    dir.write("brief.toml", format!("time-limit = 2\n{level}"));
    let result = dir.run("brief.toml", &beam_truss(6));
    assert_fails(&result, 1064, "2 seconds ran out");
    assert_eq!(result["steps"], 120 + AFTERMATH_STEPS);
}

#[test]
fn the_result_depends_on_the_design_and_not_on_how_it_was_built() {
    let dir = TestDir::new();
    let direct = dir.run("short-span", &beam_truss(6));

    let mut roundabout = beam_truss(6);
    roundabout.reverse();
    let detours = ["cable:0:2", "undo", "clear", "undo", "erase:7:8", "run", "beam:8:7", "run"];
    roundabout.extend(detours.map(String::from));
    assert_eq!(dir.run("short-span", &roundabout)["hash"], direct["hash"]);

    let with_one_cable = warren(6, |ends| ends == [0, 1]);
    assert_ne!(dir.run("short-span", &with_one_cable)["hash"], direct["hash"]);
}

#[test]
fn refusals_give_their_reasons_and_the_run_goes_on() {
    let refusals = [
        ("beam:3:3", "two different joints"),
        ("cable:1:0", "already"),
        ("beam:0:3", "Too long: 6 m, and the longest is 5.2 m"),
        ("beam:0:99", "no joint 99"),
        ("steel:0:2", "does not offer steel"),
        ("beam:0:1.5,2", "its own joints"),
        ("@0 pedal:on", "nothing to ride"),
        ("redo", "nothing to redo"),
        ("beam:2:4", "costs 80, and 56 is left"),
    ];
    let mut actions = beam_truss(6);
    actions.push("beam:0:2".into());
    actions.extend(refusals.map(|(action, _)| action.to_owned()));

    let result = TestDir::new().run("short-span", &actions);
    assert_eq!(result["cost"], 1144);
    assert_eq!(result["crossed"], true);
    let refused = list(&result["refused"]);
    assert_eq!(refused.len(), refusals.len(), "{result}");
    for (refused, (action, reason)) in refused.iter().zip(refusals) {
        assert_eq!(refused["action"], action);
        assert_contains(&refused["reason"], reason);
    }
}
