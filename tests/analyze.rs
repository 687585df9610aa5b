//! `skewback analyze` against OpenSeesPy 3.7.1.2 with corotational elements.
//!
//! The structures, and that program's answers, are in `data/structures`.

use crate::support::{TestDir, assert_contains, assert_near, list, number, source};
use serde_json::Value;

const STATIC_CASES: [&str; 10] = [
    "cable_stayed",
    "cantilever",
    "hanging_chain",
    "mass_ratio",
    "pratt_12",
    "suspension",
    "ten_bar",
    "viaduct",
    "warren_6",
    "x_braced",
];
const FRAME_CASES: [&str; 7] = [
    "frame_buckled_column",
    "frame_elastica",
    "frame_portal",
    "frame_simple_girder",
    "frame_stiffened_suspension",
    "frame_two_spans",
    "frame_vierendeel",
];
/// Loads a structure gently, and waits until it is still.
const UNTIL_AT_REST: &str = "--seconds 25 --damping 3 --ramp 5";
/// The error allowed at rest, as a share of the largest force or displacement.
const STATIC_TOLERANCE: f64 = 1e-5;
/// The same for a frame, whose answer cuts each link into 16 elements.
const FRAME_TOLERANCE: f64 = 0.006;

fn analyze(case: &str, options: &str) -> Value {
    let dir = TestDir::new();
    dir.write("case.toml", source(&format!("tests/data/structures/{case}.toml")));
    dir.json(&format!("analyze case.toml {options}"), 0)
}

fn reference_answer(case: &str) -> Value {
    serde_json::from_str(&source(&format!("tests/data/structures/{case}.expected.json"))).unwrap()
}

/// Every number in it, however deep its lists nest.
fn flattened(value: &Value) -> Vec<f64> {
    match value.as_array() {
        Some(items) => items.iter().flat_map(flattened).collect(),
        None => vec![number(value)],
    }
}

fn assert_matches(case: &str, keys: [&str; 2], tolerance: f64) {
    let answer = analyze(case, UNTIL_AT_REST);
    let reference = reference_answer(case);
    for key in keys {
        let actual = flattened(&answer[key]);
        let expected = flattened(&reference[key]);
        assert_eq!(actual.len(), expected.len(), "{case}: {key}");
        let largest = expected.iter().map(|value| value.abs()).fold(0.0, f64::max);
        for (actual, expected) in actual.iter().zip(&expected) {
            assert!(
                (actual - expected).abs() <= tolerance * largest,
                "{case}: {key} has {actual} for {expected}"
            );
        }
    }
}

#[test]
fn forces_and_displacements_match_finite_elements() {
    for case in STATIC_CASES {
        assert_matches(case, ["forces", "displacements"], STATIC_TOLERANCE);
    }
}

#[test]
fn moments_and_displacements_of_frames_match_finite_elements() {
    for case in FRAME_CASES {
        assert_matches(case, ["moments", "displacements"], FRAME_TOLERANCE);
    }
}

/// A cantilever of 2 m holds one end of a span that is hinged to it, with 1 kN at its middle.
#[test]
fn a_hinge_carries_no_moment_and_a_link_drawn_leftward_has_the_other_sign() {
    let dir = TestDir::new();
    dir.write(
        "gerber.toml",
        "gravity = 0\n\
         nodes = [{ x = 0, y = 0, mass = 9, clamped = true }, { x = 2, y = 0, mass = 9 },\n\
         { x = 3, y = 0, mass = 9, load = [0, -1000] }, { x = 4, y = 0, mass = 9, roller = true }]\n\
         links = [{ a = 0, b = 1, ea = 1e9, ei = 1e7 },\n\
         { a = 1, b = 2, ea = 1e9, ei = 1e7, hinges = [true, false] },\n\
         { a = 3, b = 2, ea = 1e9, ei = 1e7 }, { a = 0, b = 3, ea = 1 }]",
    );
    let answer = dir.json(&format!("analyze gerber.toml {UNTIL_AT_REST}"), 0);
    let expected = [-1000.0, 0.0, 0.0, 500.0, 0.0, -500.0, 0.0, 0.0];
    let actual = flattened(&answer["moments"]);
    assert_eq!(actual.len(), expected.len());
    for (actual, expected) in actual.into_iter().zip(expected) {
        assert_near(actual, expected, 0.01);
    }
}

/// The mean number of steps between the moments at which a trace falls through `level`.
fn period(trace: &[f64], level: f64) -> f64 {
    let mut crossings = Vec::new();
    for (step, &[before, after]) in trace.array_windows().enumerate() {
        if before > level && level >= after {
            crossings.push(step as f64 + (before - level) / (before - after));
        }
    }
    let cycles = crossings.len() - 1;
    (crossings[cycles] - crossings[0]) / cycles as f64
}

/// The lowest point of the first half second.
fn first_trough(trace: &[f64]) -> f64 {
    trace[..30].iter().copied().fold(0.0, f64::min)
}

#[test]
fn an_undamped_truss_swings_with_the_right_period_and_depth() {
    let answer = analyze("dynamic_warren", "--seconds 3 --damping 0 --trace 4");
    let actual = flattened(&answer["trace"]);
    let expected = flattened(&reference_answer("dynamic_warren")["y"]);
    assert_eq!(actual.len(), 181);

    let mean = expected.iter().sum::<f64>() / expected.len() as f64;
    assert_near(period(&actual, mean) / period(&expected, mean), 1.0, 0.005);
    assert_near(first_trough(&actual) / first_trough(&expected), 1.0, 0.005);
}

/// The one error for a link from node 0 to node `link_end`, where node 1 has this mass.
fn only_error(mass: u32, link_end: u32) -> Value {
    let dir = TestDir::new();
    let structure = format!(
        "nodes = [\n\
         {{ x = 0, y = 0, mass = 1 }},\n\
         {{ x = 1, y = 0, mass = {mass} }},\n\
         ]\n\
         links = [{{ a = 0, b = {link_end}, ea = 1e6 }}]"
    );
    dir.write("a.toml", structure);
    let report = dir.json("analyze a.toml", 1);
    let [error] = list(&report["errors"]) else { panic!("{report}") };
    error.clone()
}

#[test]
fn what_cannot_be_simulated_is_refused_at_its_line() {
    let massless = only_error(0, 1);
    assert_eq!(massless["line"], 3);
    assert_contains(&massless["message"], "mass is 0.0");

    let dangling = only_error(1, 7);
    assert_eq!(dangling["line"], 5);
    assert_contains(&dangling["message"], "no node 7");

    let looped = only_error(1, 0);
    assert_eq!(looped["line"], 5);
    assert_contains(&looped["message"], "both ends");
}

/// The metres that the furthest-moved block of an arch has gone.
fn arch_movement(case: &str) -> f64 {
    let answer = analyze(&format!("arch_15_{case}"), UNTIL_AT_REST);
    let blocks = list(&answer["blocks"]).iter();
    blocks.map(|block| number(&block[0]).hypot(number(&block[1]))).fold(0.0, f64::max)
}

/// The verdicts are from rigid-block limit analysis. Each file says how near its limit it is.
#[test]
fn arches_stand_and_fall_as_limit_analysis_says() {
    for standing in ["loaded", "thick"] {
        let moved = arch_movement(standing);
        assert!(moved < 0.005, "{standing} moved {moved} m");
    }
    for falling in ["overloaded", "thin", "slippery"] {
        let moved = arch_movement(falling);
        assert!(moved > 1.0, "{falling} moved {moved} m");
        assert!(moved.is_finite(), "{falling} moved {moved} m");
    }
}
