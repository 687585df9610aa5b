//! Outlines to fill, made from polygons or SVG paths.

use crate::{Point, Rect};
use kurbo::{BezPath, PathEl, Shape as _, Stroke, StrokeOpts};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// Limits on SVG path data, which keep a faulty file from making a shape too costly to draw.
const MAX_PATH_BYTES: usize = 20_000;
const MAX_COORDINATE: f64 = 1e4;

/// A stroke's outline may stray from the true one by its width over this.
const STROKE_WIDTHS_PER_TOLERANCE: f64 = 100.0;
const MIN_STROKE_TOLERANCE: f64 = 1e-4;
/// Corners of a contour that are this far apart are never merged, however coarse the tolerance.
const MAX_MERGE_DISTANCE: f32 = 1e-3;

/// An outline to fill. Keep it and draw it again: the renderer tessellates each shape once.
#[derive(Clone, Debug)]
pub struct Shape {
    id: u64,
    path: Arc<BezPath>,
    bounds: Rect,
    is_even_odd: bool,
}

/// One step along an outline.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Segment {
    /// Begins a contour.
    MoveTo(Point),
    /// A straight edge.
    LineTo(Point),
    /// A quadratic curve, by its control point and its end.
    QuadTo(Point, Point),
    /// A cubic curve, by its control points and its end.
    CurveTo(Point, Point, Point),
}

impl PartialEq for Shape {
    /// A shape is equal only to its own clones.
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Shape {
    fn new(path: BezPath) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let kurbo::Rect { x0, y0, x1, y1 } = path.bounding_box();
        let bounds =
            Rect { min: Point::new(x0 as f32, y0 as f32), max: Point::new(x1 as f32, y1 as f32) };
        Self {
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            path: Arc::new(path),
            bounds,
            is_even_odd: false,
        }
    }

    /// The polygon with these corners, in order.
    pub fn polygon(points: impl IntoIterator<Item = Point>) -> Self {
        Self::polygons([points])
    }

    /// One shape of several polygons, which must all wind the same way.
    pub fn polygons(outlines: impl IntoIterator<Item = impl IntoIterator<Item = Point>>) -> Self {
        let mut path = BezPath::new();
        for outline in outlines {
            for (index, point) in outline.into_iter().enumerate() {
                let corner = kurbo::Point::new(point.x.into(), point.y.into());
                if index == 0 {
                    path.move_to(corner);
                } else {
                    path.line_to(corner);
                }
            }
        }
        Self::new(path)
    }

    /// An outline that is filled by the even-odd rule, or else wherever it winds. Whatever comes
    /// before its first [`Segment::MoveTo`] is left out.
    pub fn outline(segments: impl IntoIterator<Item = Segment>, is_even_odd: bool) -> Self {
        let at = |point: Point| kurbo::Point::new(point.x.into(), point.y.into());
        let from_start =
            segments.into_iter().skip_while(|step| !matches!(step, Segment::MoveTo(_)));
        let path = from_start.map(|segment| match segment {
            Segment::MoveTo(end) => PathEl::MoveTo(at(end)),
            Segment::LineTo(end) => PathEl::LineTo(at(end)),
            Segment::QuadTo(control, end) => PathEl::QuadTo(at(control), at(end)),
            Segment::CurveTo(first, second, end) => PathEl::CurveTo(at(first), at(second), at(end)),
        });
        Self { is_even_odd, ..Self::new(path.collect()) }
    }

    /// Whether it is filled by the even-odd rule.
    pub fn is_even_odd(&self) -> bool {
        self.is_even_odd
    }

    /// Reads the `d` attribute of an SVG path, or says in a clause why it cannot be used.
    pub fn from_svg(data: &str) -> Result<Self, String> {
        if data.len() > MAX_PATH_BYTES {
            return Err(format!("it is longer than {MAX_PATH_BYTES} characters"));
        }
        if has_huge_number(data) {
            return Err(format!("a coordinate is beyond {MAX_COORDINATE}"));
        }
        if !data.trim_start().starts_with(['M', 'm']) {
            return Err("it must begin with M".to_owned());
        }
        let path = BezPath::from_svg(data).map_err(|error| error.to_string())?;
        if !path.is_finite() {
            return Err("it cannot be drawn".to_owned());
        }
        Ok(Self::new(path))
    }

    /// The outline of a round pen of this width, drawn along the path.
    pub fn stroked(&self, width: f32) -> Self {
        let width = f64::from(width);
        let tolerance = (width / STROKE_WIDTHS_PER_TOLERANCE).max(MIN_STROKE_TOLERANCE);
        let pen = Stroke::new(width);
        Self::new(kurbo::stroke(self.path.iter(), &pen, &StrokeOpts::default(), tolerance))
    }

    /// A number that is the same for every clone, and different for every other shape.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// The least rectangle that holds it, in its own coordinates.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Whether another clone of it exists, and so may be drawn again.
    pub fn is_shared(&self) -> bool {
        Arc::strong_count(&self.path) > 1
    }

    /// Whether any edge is curved, so that its contours depend on the tolerance.
    pub fn has_curves(&self) -> bool {
        self.path.iter().any(|element| matches!(element, PathEl::QuadTo(..) | PathEl::CurveTo(..)))
    }

    /// Its closed contours as polygons that stray from it by at most `tolerance`.
    pub fn contours(&self, tolerance: f32) -> Vec<Vec<Point>> {
        let mut contours = self.flattened(tolerance);
        let merge_distance = (tolerance / 10.0).min(MAX_MERGE_DISTANCE);
        for contour in &mut contours {
            merge_repeated_corners(contour, merge_distance);
        }
        contours.retain(|contour| {
            contour.len() >= 3 && contour.iter().all(|point| point.length().is_finite())
        });
        contours
    }

    /// The points along each subpath, with curves cut into lines.
    fn flattened(&self, tolerance: f32) -> Vec<Vec<Point>> {
        let mut subpaths: Vec<Vec<Point>> = Vec::new();
        kurbo::flatten(self.path.iter(), tolerance.into(), |element| {
            if let PathEl::MoveTo(_) = element {
                subpaths.push(Vec::new());
            }
            if let Some(subpath) = subpaths.last_mut()
                && let Some(end) = element.end_point()
            {
                subpath.push(Point::new(end.x as f32, end.y as f32));
            }
        });
        subpaths
    }
}

/// Checked before parsing, since the parser cuts a huge arc into a huge number of curves.
fn has_huge_number(data: &str) -> bool {
    // Signs part one number from the next, which would hide the exponent of `1e+9`.
    let data = data.replace("e+", "e").replace("E+", "E");
    let is_in_number = |letter: char| matches!(letter, '0'..='9' | '.' | 'e' | 'E');
    data.split(|letter| !is_in_number(letter))
        .filter_map(|number| number.parse::<f64>().ok())
        .any(|size| size > MAX_COORDINATE)
}

/// Drops each corner that repeats the one before it, and a last one that repeats the first.
fn merge_repeated_corners(contour: &mut Vec<Point>, distance: f32) {
    let is_repeat = |a: Point, b: Point| (a - b).length() < distance;
    contour.dedup_by(|a, b| is_repeat(*a, *b));
    if let [first, .., last] = contour[..]
        && is_repeat(first, last)
    {
        contour.pop();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::f32::consts::PI;

    /// By the shoelace formula.
    fn area(shape: &Shape) -> f32 {
        let mut doubled = 0.0;
        for contour in shape.contours(1e-3) {
            for (index, a) in contour.iter().enumerate() {
                let b = contour[(index + 1) % contour.len()];
                doubled += a.x * b.y - a.y * b.x;
            }
        }
        f32::abs(doubled / 2.0)
    }

    #[test]
    fn a_contour_names_each_corner_once_and_a_bare_line_has_none() {
        let shape = Shape::from_svg("M0 0 H4 H4 V3 L0 0 Z M9 9 H10").unwrap();
        let triangle = [Point::ZERO, Point::new(4.0, 0.0), Point::new(4.0, 3.0)];
        assert_eq!(shape.contours(0.1), [triangle]);
        assert!(!shape.has_curves());
    }

    #[test]
    fn a_circle_has_its_area() {
        let circle = Shape::from_svg("M-5 0 A5 5 0 0 0 5 0 A5 5 0 0 0 -5 0 Z").unwrap();
        assert!(circle.has_curves());
        assert!((area(&circle) - PI * 25.0).abs() < 0.1, "{}", area(&circle));
    }

    #[test]
    fn a_stroked_line_is_a_rectangle_and_two_half_discs() {
        let stroke = Shape::from_svg("M0 0 H10").unwrap().stroked(2.0);
        assert!((area(&stroke) - (20.0 + PI)).abs() < 0.02, "{}", area(&stroke));
    }

    #[test]
    fn unusable_path_data_is_refused_with_the_reason() {
        let reason = |data: &str| Shape::from_svg(data).unwrap_err();
        assert_eq!(reason("L1 1"), "it must begin with M");
        assert_eq!(reason("M0 0 L-10001 0"), "a coordinate is beyond 10000");
        assert_eq!(reason("M0 0 L1e+9 0"), "a coordinate is beyond 10000");
        assert_eq!(Shape::from_svg("M0 0 L1e+1 0").unwrap().bounds().max.x, 10.0);
        assert_eq!(reason(&"M0 0".repeat(5001)), "it is longer than 20000 characters");
    }
}
