//! The classic levels against a separate small-step integration, with the vehicle as one moving force.

use crate::support::{Site, list, number, replaced, source, text, warren};
use serde_json::Value;

fn deck(material: &str) -> Vec<String> {
    (0..6).map(|bay| format!("{material}:{bay}:{}", bay + 1)).collect()
}

fn crosses(result: &Value, cost: u32, sag: f64, peak: f64) {
    assert_eq!(
        (&result["crossed"], &result["cost"], &result["broken"]),
        (&true.into(), &cost.into(), &0.into()),
        "{result}"
    );
    assert!(
        (number(&result["sag"]) - sag).abs() < 0.02
            && (number(&result["peak_load"]) - peak).abs() < 0.03,
        "{result}"
    );
}

fn fails(result: &Value, cost: u32, cause: &str) {
    assert_eq!(
        (&result["crossed"], &result["cost"], &result["stars"]),
        (&false.into(), &cost.into(), &0.into()),
        "{result}"
    );
    assert!(text(&result["message"]).contains(cause), "{result}");
    assert!(number(&result["steps"]) > 90.0, "the collapse must be seen: {result}");
}

#[test]
fn the_warren_truss_crosses_each_level() {
    let site = Site::new();
    crosses(&site.run("short-span", &warren(6, |_| false)), 1064, 0.34, 0.40);
    crosses(&site.run("wide-gorge", &warren(8, |_| false)), 1432, 0.83, 0.69);
    crosses(&site.run("the-pier", &warren(10, |_| false)), 1800, 0.27, 0.43);
}

#[test]
fn a_deck_alone_sags_like_a_rope() {
    fails(&Site::new().run("short-span", &deck("beam")), 240, "sagged");
}

#[test]
fn the_deck_may_be_cable_but_the_top_chord_may_not() {
    let site = Site::new();
    crosses(&site.run("short-span", &warren(6, |[a, b]| a.max(b) <= 6)), 944, 0.36, 0.39);
    fails(&site.run("short-span", &warren(6, |[a, b]| a.min(b) > 6)), 964, "sagged");
}

#[test]
fn doubled_cables_still_sag() {
    let result = Site::new()
        .run("short-span", &[deck("cable"), vec!["cable:0:2".into(), "cable:4:6".into()]].concat());
    fails(&result, 200, "sagged");
    assert!((number(&result["sag"]) - 1.1).abs() < 0.1, "{result}");
}

#[test]
fn one_missing_diagonal_folds_the_truss() {
    let mut truss = warren(8, |_| false);
    truss.retain(|action| action != "beam:2:11");
    fails(&Site::new().run("wide-gorge", &truss), 1380, "sagged");
}

#[test]
fn fifteen_tonnes_break_members() {
    let site = Site::new();
    site.write(
        "heavy.toml",
        replaced(&source("content/levels/wide-gorge.toml"), "mass = 1250", "mass = 15000"),
    );
    let result = site.run("heavy.toml", &warren(8, |_| false));
    fails(&result, 1432, "crushed");
    let first = &result["first_break"];
    assert!(
        number(&result["broken"]) >= 2.0
            && number(&first["force"]) > 151e3
            && first["limit"] == 151e3,
        "{result}"
    );
    assert!(number(&first["member"]) >= 24.0, "the top chord goes first: {result}");
}

#[test]
fn a_wall_stops_the_vehicle_and_the_clock_runs_out_on_a_slow_one() {
    let (site, level) = (Site::new(), source("content/levels/short-span.toml"));
    site.write(
        "wall.toml",
        format!("{level}\n[[rocks]]\npoints = [[13, 0], [13, 3], [14, 3], [14, 0]]"),
    );
    fails(&site.run("wall.toml", &warren(6, |_| false)), 1064, "stuck");
    site.write("brief.toml", format!("time-limit = 2\n{level}"));
    let result = site.run("brief.toml", &warren(6, |_| false));
    fails(&result, 1064, "2 seconds ran out");
    assert_eq!(result["steps"], 120 + 90);
}

#[test]
fn the_result_depends_on_the_design_and_not_on_how_it_was_built() {
    let (site, truss) = (Site::new(), warren(6, |_| false));
    let backward = truss.iter().rev().cloned();
    let roundabout = Vec::from_iter(
        backward.chain(
            ["cable:0:2", "undo", "clear", "undo", "erase:7:8", "run", "beam:8:7", "run"]
                .map(String::from),
        ),
    );
    assert_eq!(site.run("short-span", &roundabout)["hash"], site.run("short-span", &truss)["hash"]);
    assert_ne!(
        site.run("short-span", &warren(6, |ends| ends == [0, 1]))["hash"],
        site.run("short-span", &truss)["hash"]
    );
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
    let actions = [
        warren(6, |_| false),
        vec!["beam:0:2".into()],
        refusals.map(|(action, _)| action.into()).into(),
    ]
    .concat();
    let result = Site::new().run("short-span", &actions);
    assert_eq!(
        (&result["cost"], &result["crossed"], list(&result["refused"]).len()),
        (&1144.into(), &true.into(), refusals.len())
    );
    for (refused, (action, reason)) in list(&result["refused"]).iter().zip(refusals) {
        assert!(
            refused["action"] == action && text(&refused["reason"]).contains(reason),
            "{refused}"
        );
    }
}
