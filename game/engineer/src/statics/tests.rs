//! Frames whose forces can be had by hand.

use super::{Limits, Statics};
use crate::spot::Spot;
use crate::testing::{CABLE, EA, STRENGTH, STRUT, site, sketch};

#[track_caller]
fn assert_near(actual: f64, expected: f64) {
    assert!(
        (actual - expected).abs() < 1e-3 * expected.abs().max(1e-3),
        "{actual} is not {expected}"
    );
}

#[test]
fn two_struts_share_a_load_as_the_triangle_of_forces_says() {
    let site = site(&[[0.0, 0.0], [8.0, 0.0]], [4.0, 3.0], 6000.0);
    let sketch = sketch(&site, &[(STRUT, [0.0, 0.0], [4.0, 3.0]), (STRUT, [4.0, 3.0], [8.0, 0.0])]);
    let mut statics = Statics::default();
    let check = statics.check(&site, &sketch, Limits::of(&site));
    assert!(!check.folds);
    assert_near(check.ratio, 5000.0 / STRENGTH);
    let frame = statics.loosest(&site);
    assert_near(frame.force(0), -5000.0);
    // By virtual work, the drop is the sum of F² L / (EA P).
    assert_near(
        frame.motion_of(Spot { x: 4000, y: 3000 }).y * 1e3,
        -2.0 * 5000.0 * 5000.0 * 5.0 / (EA * 6000.0) * 1e3,
    );
}

#[test]
fn three_hangers_share_a_load_by_their_stiffness() {
    let tops = [[-4.0, 3.0], [0.0, 3.0], [4.0, 3.0]];
    let site = site(&tops, [0.0, 0.0], 10_000.0);
    let mut statics = Statics::default();
    statics.check(
        &site,
        &sketch(&site, &tops.map(|top| (STRUT, top, [0.0, 0.0]))),
        Limits::of(&site),
    );
    // The middle one takes P / (1 + 2 cos³θ).
    assert_near(statics.loosest(&site).force(1), 10_000.0 / (1.0 + 2.0 * 0.6 * 0.6 * 0.6));
}

#[test]
fn a_cable_that_would_push_carries_nothing() {
    let site = site(&[[0.0, 0.0], [4.0, 0.0], [8.0, 0.0]], [4.0, 3.0], 6000.0);
    let bars = [
        (STRUT, [0.0, 0.0], [4.0, 3.0]),
        (CABLE, [4.0, 0.0], [4.0, 3.0]),
        (STRUT, [4.0, 3.0], [8.0, 0.0]),
    ];
    let mut statics = Statics::default();
    statics.check(&site, &sketch(&site, &bars), Limits::of(&site));
    let frame = statics.loosest(&site);
    assert_near(frame.force(0), -5000.0);
    assert!(frame.force(1).abs() < 1.0);
}

#[test]
fn a_mechanism_folds() {
    let site = site(&[[0.0, 0.0]], [4.0, 3.0], 6000.0);
    let sketch = sketch(&site, &[(STRUT, [0.0, 0.0], [4.0, 3.0])]);
    assert!(Statics::default().check(&site, &sketch, Limits::of(&site)).folds);
}

#[test]
fn sizing_makes_a_cable_of_what_is_only_pulled() {
    let site = site(&[[0.0, 0.0], [0.0, 3.0]], [4.0, 0.0], 6000.0);
    let mut sketch =
        sketch(&site, &[(STRUT, [0.0, 0.0], [4.0, 0.0]), (STRUT, [0.0, 3.0], [4.0, 0.0])]);
    let mut statics = Statics::default();
    statics.check(&site, &sketch, Limits::of(&site));
    statics.size(&site, &mut sketch, Limits::of(&site), Some(0.0));
    assert_eq!([sketch.bars[0].material, sketch.bars[1].material], [STRUT, CABLE]);
}
