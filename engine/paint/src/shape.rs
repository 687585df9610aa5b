use crate::{Point, Rect};
use kurbo::{BezPath, PathEl, Shape as _, Stroke, StrokeOpts};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

const MOST_PATH_BYTES: usize = 20_000;
const MOST_COORDINATE: f64 = 1e4;

/// An outline to fill. Keep it and draw it again: the renderer tessellates each shape once.
#[derive(Clone, Debug)]
pub struct Shape {
    id: u64,
    path: Arc<BezPath>,
    bounds: Rect,
}

impl PartialEq for Shape {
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
        Self { id: NEXT_ID.fetch_add(1, Ordering::Relaxed), path: Arc::new(path), bounds }
    }

    pub fn polygon(points: impl IntoIterator<Item = Point>) -> Self {
        Self::polygons([points])
    }

    /// They must all wind the same way.
    pub fn polygons(outlines: impl IntoIterator<Item = impl IntoIterator<Item = Point>>) -> Self {
        let corners = outlines.into_iter().flat_map(|outline| outline.into_iter().enumerate());
        let edges = corners.map(|(index, point)| {
            let to = kurbo::Point::new(point.x.into(), point.y.into());
            if index == 0 { PathEl::MoveTo(to) } else { PathEl::LineTo(to) }
        });
        Self::new(edges.collect())
    }

    /// Reads the `d` attribute of an SVG path.
    pub fn from_svg(data: &str) -> Result<Self, String> {
        if data.len() > MOST_PATH_BYTES {
            return Err(format!("it is longer than {MOST_PATH_BYTES} characters"));
        }
        let numbers =
            data.split(|letter: char| !letter.is_ascii_digit() && !".eE".contains(letter));
        if data.contains("e+")
            || data.contains("E+")
            || numbers.flat_map(str::parse::<f64>).any(|size| size > MOST_COORDINATE)
        {
            return Err(format!("a coordinate is beyond {MOST_COORDINATE}"));
        }
        if !data.trim_start().starts_with(['M', 'm']) {
            return Err("it must begin with M".to_owned());
        }
        let path = BezPath::from_svg(data).map_err(|error| error.to_string())?;
        if path.is_finite() { Ok(Self::new(path)) } else { Err("it cannot be drawn".to_owned()) }
    }

    /// The outline of a round pen drawn along this path.
    pub fn stroked(&self, width: f32) -> Self {
        let (pen, tolerance) = (Stroke::new(width.into()), f64::from(width) / 100.0);
        Self::new(kurbo::stroke(
            self.path.iter(),
            &pen,
            &StrokeOpts::default(),
            tolerance.max(1e-4),
        ))
    }

    /// The same for every clone, and different for every other shape.
    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Whether another clone of it exists, and so may be drawn again.
    pub fn is_shared(&self) -> bool {
        Arc::strong_count(&self.path) > 1
    }

    pub fn has_curves(&self) -> bool {
        self.path.iter().any(|element| matches!(element, PathEl::QuadTo(..) | PathEl::CurveTo(..)))
    }

    /// Its closed contours as polygons that stray from it by at most `tolerance`.
    pub fn contours(&self, tolerance: f32) -> Vec<Vec<Point>> {
        let mut contours: Vec<Vec<Point>> = Vec::new();
        kurbo::flatten(self.path.iter(), tolerance.into(), |element| {
            if matches!(element, PathEl::MoveTo(_)) {
                contours.push(Vec::new());
            }
            if let (Some(contour), Some(end)) = (contours.last_mut(), element.end_point()) {
                contour.push(Point::new(end.x as f32, end.y as f32));
            }
        });
        let same = |a: Point, b: Point| (a - b).length() < (tolerance / 10.0).min(1e-3);
        for contour in &mut contours {
            contour.dedup_by(|a, b| same(*a, *b));
            if matches!(contour[..], [first, .., last] if same(first, last)) {
                contour.pop();
            }
        }
        contours.retain(|contour| {
            contour.len() >= 3 && contour.iter().all(|point| point.length().is_finite())
        });
        contours
    }
}
