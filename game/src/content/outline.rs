//! Convex outlines, which files give as lists of corners.

use skewback_files::{At, Report};
use skewback_physics::{Polygon, Vec2};

const MAX_CORNERS: usize = 32;
/// The smallest area that makes a shape, in square metres.
const MIN_AREA: f64 = 1e-3;
/// Metres by which a corner may lie inside the convex hull and still count as on its rim.
const RIM_TOLERANCE: f64 = 1e-6;

/// The convex hull of some points.
pub(crate) fn outline(points: &[[f64; 2]]) -> Polygon {
    Polygon::around(points.iter().map(|&point| point.into()))
}

/// Reports an outline that is hollow anywhere, or too small to be a shape.
pub(crate) fn check_convex(points: &At<Vec<[f64; 2]>>, report: &mut Report) {
    let hull = outline(points);
    let is_inside = |point: Vec2| hull.meets([point, point], -RIM_TOLERANCE);
    if points.len() > MAX_CORNERS
        || hull.area() < MIN_AREA
        || points.iter().any(|&point| is_inside(point.into()))
    {
        report.error(
            &points.span,
            format!("this must be a convex outline of 3 to {MAX_CORNERS} corners, with some area"),
        );
    }
}
