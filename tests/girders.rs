//! Girders in whole levels, held against beam theory.

use crate::support::{TestDir, assert_contains, assert_near, number};
use serde_json::Value;

const GRAVITY: f64 = 9.81;
const PLASTIC_MOMENT: f64 = 300e3;

/// A girder of 8 m on a pin and a roller, with a load that grows slowly at its middle. That and
/// its weight bend it by this share of its strength: P L / 4 + w L² / 8.
fn loaded_girder(share: f64) -> Value {
    let own_moment = 220.0 * GRAVITY * 8.0 + 10.0 * GRAVITY * 2.0;
    let load = (share * PLASTIC_MOMENT - own_moment) / 2.0;
    let dir = TestDir::new();
    dir.write(
        "a.toml",
        format!(
            "name = 'A'\nbudget = 9999\nmaterials = ['girder']\nduration = 6\n\
             ground = [[-1, 0], [-0.5, -9], [8.5, -9], [9, 0]]\nanchors = [[0, 0], [8, 0]]\n\
             supports = [{{ joints = [1], roller = true }}]\n\
             loads = [{{ place = [4, 0], force = [0, -{load}], seconds = 4 }}]"
        ),
    );
    dir.script("a.toml", "girder:0:1")
}

#[test]
fn a_girder_bends_then_stays_bent_and_then_tears() {
    let elastic = loaded_girder(0.9);
    assert_near(number(&elastic["peak_load"]), 0.9, 0.01);
    assert_contains(&elastic["message"], "The bridge held.");

    let yielded = loaded_girder(1.1);
    assert_eq!(yielded["broken"], 0, "{yielded}");
    assert_contains(&yielded["message"], "bent for good");
    assert!(number(&yielded["sag"]) > 3.0 * number(&elastic["sag"]), "{yielded}");

    let torn = loaded_girder(1.6);
    assert_eq!(torn["first_break"]["cause"], "tearing", "{torn}");
    assert_near(number(&torn["first_break"]["limit"]), PLASTIC_MOMENT, 0.05 * PLASTIC_MOMENT);
}

#[test]
fn a_mods_own_girder_takes_nothing_from_the_built_in_one() {
    let span = |keys: &str| {
        let dir = TestDir::new();
        dir.write("mod/materials/a.toml", format!("[girder]\n{keys}"));
        dir.script("sandbox --content mod", "girder:0:6,0|hinge:3,0:on")
    };
    let own = "name = 'G'\nprice = 1\nlongest = 3\nea = 1e8\ntension-strength = 1e5\n\
        width = 0.1\ncolor = 'wood'";
    assert_contains(&span(own)["refused"][0]["reason"], "Only a joint of girders");
    let cheaper = span("price = 1");
    assert_eq!(cheaper["refused"], serde_json::json!([]));
    assert_eq!(cheaper["cost"], 6);
}

#[test]
fn a_stub_that_topples_does_not_bring_the_bridge_down() {
    let result = TestDir::new().script("sandbox", "girder:0:1|steel:4:15,0|steel:15,0:15,6");
    assert_eq!(result["crossed"], true, "{result}");
}
