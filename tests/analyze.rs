//! `skewback analyze` against OpenSeesPy 3.7.1.2 with corotational elements, whose answers are in `data/structures`.

use crate::support::{Site, list, number, source, text};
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

fn analyze(case: &str, options: &str) -> (Value, Value) {
    let site = Site::new();
    site.write("case.toml", source(&format!("tests/data/structures/{case}.toml")));
    let expected =
        serde_json::from_str(&source(&format!("tests/data/structures/{case}.expected.json")))
            .unwrap();
    (site.json(&format!("analyze case.toml {options}"), 0), expected)
}

fn numbers(value: &Value) -> Vec<f64> {
    value
        .as_array()
        .map_or_else(|| vec![number(value)], |items| items.iter().flat_map(numbers).collect())
}

#[test]
fn forces_and_displacements_match_finite_elements() {
    for case in STATIC_CASES {
        let (got, expected) = analyze(case, "--seconds 25 --damping 3 --ramp 5");
        for key in ["forces", "displacements"] {
            let (got, expected) = (numbers(&got[key]), numbers(&expected[key]));
            let allowed =
                1e-5 * expected.iter().fold(0.0, |most: f64, value| most.max(value.abs()));
            assert_eq!(got.len(), expected.len());
            assert!(
                got.iter().zip(&expected).all(|(got, expected)| (got - expected).abs() <= allowed),
                "{case}: {key}"
            );
        }
    }
}

#[test]
fn an_undamped_truss_swings_with_the_right_period_and_depth() {
    let (got, expected) = analyze("dynamic_warren", "--seconds 3 --damping 0 --trace 4");
    let (got, expected) = (numbers(&got["trace"]), numbers(&expected["y"]));
    let level = expected.iter().sum::<f64>() / expected.len() as f64;
    let period = |trace: &[f64]| {
        let falling =
            trace.windows(2).enumerate().filter(|(_, pair)| pair[0] > level && level >= pair[1]);
        let times = Vec::from_iter(
            falling.map(|(step, pair)| step as f64 + (pair[0] - level) / (pair[0] - pair[1])),
        );
        (times[times.len() - 1] - times[0]) / (times.len() - 1) as f64
    };
    let depth = |trace: &[f64]| trace[..30].iter().copied().fold(0.0, f64::min);
    assert_eq!(got.len(), 181);
    assert!(
        (period(&got) / period(&expected) - 1.0).abs() < 0.005
            && (depth(&got) / depth(&expected) - 1.0).abs() < 0.005
    );
}

#[test]
fn what_cannot_be_simulated_is_refused_at_its_line() {
    let site = Site::new();
    let faults = [
        ("mass = 0", "b = 1", 3, "mass is 0.0"),
        ("mass = 1", "b = 7", 5, "no node 7"),
        ("mass = 1", "b = 0", 5, "both ends"),
    ];
    for (mass, end, line, cause) in faults {
        site.write("a.toml", format!("nodes = [\n{{ x = 0, y = 0, mass = 1 }},\n{{ x = 1, y = 0, {mass} }},\n]\nlinks = [{{ a = 0, {end}, ea = 1e6 }}]"));
        let report = site.json("analyze a.toml", 1);
        let [error] = list(&report["errors"]) else { panic!("{report}") };
        assert!(error["line"] == line && text(&error["message"]).contains(cause), "{report}");
    }
}

/// The verdicts are from rigid-block limit analysis. Each file says how near its limit it is.
#[test]
fn arches_stand_and_fall_as_limit_analysis_says() {
    for (case, stands) in [
        ("loaded", true),
        ("overloaded", false),
        ("thick", true),
        ("thin", false),
        ("slippery", false),
    ] {
        let site = Site::new();
        site.write("case.toml", source(&format!("tests/data/structures/arch_15_{case}.toml")));
        let blocks =
            numbers(&site.json("analyze case.toml --seconds 25 --damping 3 --ramp 5", 0)["blocks"]);
        let moved = blocks.chunks(3).map(|block| block[0].hypot(block[1])).fold(0.0, f64::max);
        assert!(
            if stands { moved < 0.005 } else { moved > 1.0 && moved.is_finite() },
            "{case} moved {moved} m"
        );
    }
}
