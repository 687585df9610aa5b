//! Turns the paths that usvg finds into filled shapes.

use crate::crossings;
use crate::inks::Inks;
use crate::screening::screen;
use skewback_files::{Report, Source};
use skewback_paint::{Image, ImagePart, Ink, Point, Segment, Shape};
use std::sync::Arc;
use usvg::tiny_skia_path::{self as skia, PathSegment};
use usvg::{FillRule, Group, Node, Paint, PaintOrder, Transform, Tree};

/// The most fills and strokes in an SVG. Each is a draw call.
pub const MAX_SHAPES: usize = 500;
/// The most lines and curves in an SVG, once its strokes have become outlines.
pub const MAX_SEGMENTS: usize = 20_000;
const MAX_CROSSINGS: usize = 20_000;
/// How far a shape may reach, in sizes of the image.
const MAX_REACH: f32 = 100.0;
/// A stroke's outline is true to a fraction of a pixel while the image is no larger than this.
const STROKE_PIXELS: f32 = 2000.0;

pub(crate) fn read(source: &Arc<Source>, report: &mut Report) -> Option<Image> {
    let (inks, text) = Inks::take_from(&screen(source, report)?);
    let mut resolvers = usvg::Resolvers::default();
    // No file may name another.
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    let tree = match Tree::from_str(&text, &usvg::Options::default(), &resolvers) {
        Ok(tree) => tree,
        Err(error) => return report.fail(&source.start(), format!("this is not SVG: {error}")),
    };
    let size = Point::new(tree.size().width(), tree.size().height());
    let mut reader =
        Reader { inks, size, parts: Vec::new(), segments: 0, crossings: 0, is_rough: false };
    if let Err(reason) = reader.add_group(tree.root(), 1.0) {
        return report.fail(&source.start(), reason);
    }
    if reader.is_rough {
        let message = "a gradient is drawn only from its first colour to its last, and a radial one \
                       as its first colour";
        report.warning(&source.start(), message);
    }
    Some(Image::of_parts(size, reader.parts))
}

struct Reader {
    inks: Inks,
    size: Point,
    parts: Vec<ImagePart>,
    segments: usize,
    crossings: usize,
    /// Some gradient has been simplified.
    is_rough: bool,
}

/// Two inks, each with its opacity, and where each is at its purest.
struct Gradient {
    inks: [(Ink, f32); 2],
    ends: [Point; 2],
}

/// An outline before its transform, and how it is filled.
struct Filled<'a> {
    outline: &'a skia::Path,
    paint: &'a Paint,
    opacity: f32,
    is_even_odd: bool,
}

impl Reader {
    fn add_group(&mut self, group: &Group, opacity: f32) -> Result<(), String> {
        let opacity = opacity * group.opacity().get();
        for node in group.children() {
            match node {
                Node::Group(inner) => self.add_group(inner, opacity)?,
                Node::Path(path) if path.is_visible() => {
                    let before = self.parts.len();
                    self.add_fill(path, opacity)?;
                    self.add_stroke(path, opacity)?;
                    if path.paint_order() == PaintOrder::StrokeAndFill {
                        self.parts[before..].reverse();
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn add_fill(&mut self, path: &usvg::Path, opacity: f32) -> Result<(), String> {
        let Some(fill) = path.fill() else { return Ok(()) };
        let filled = Filled {
            outline: path.data(),
            paint: fill.paint(),
            opacity: opacity * fill.opacity().get(),
            is_even_odd: fill.rule() == FillRule::EvenOdd,
        };
        self.add(&filled, path.abs_transform())
    }

    fn add_stroke(&mut self, path: &usvg::Path, opacity: f32) -> Result<(), String> {
        let Some(stroke) = path.stroke() else { return Ok(()) };
        let pen = stroke.to_tiny_skia();
        let (x_scale, y_scale) = path.abs_transform().get_scale();
        let resolution = x_scale.max(y_scale) * STROKE_PIXELS / self.size.x.max(self.size.y);
        let dashed = pen.dash.as_ref().and_then(|dash| path.data().dash(dash, resolution));
        let line = dashed.as_ref().unwrap_or(path.data());
        self.count_segments(line.len(), false)?;
        let Some(outline) = line.stroke(&pen, resolution) else { return Ok(()) };
        let opacity = opacity * stroke.opacity().get();
        let filled =
            Filled { outline: &outline, paint: stroke.paint(), opacity, is_even_odd: false };
        self.add(&filled, path.abs_transform())
    }

    fn count_segments(&mut self, count: usize, are_kept: bool) -> Result<(), String> {
        if self.segments + count > MAX_SEGMENTS {
            return Err(format!("this has more than {MAX_SEGMENTS} lines and curves; simplify it"));
        }
        if are_kept {
            self.segments += count;
        }
        Ok(())
    }

    fn add(&mut self, filled: &Filled, transform: Transform) -> Result<(), String> {
        self.count_segments(filled.outline.len(), true)?;
        if self.parts.len() == MAX_SHAPES {
            return Err(format!("this has more than {MAX_SHAPES} fills and strokes; combine some"));
        }
        let Some(outline) = filled.outline.clone().transform(transform) else { return Ok(()) };
        let shape = Shape::outline(outline.segments().filter_map(segment), filled.is_even_odd);
        if shape.bounds().size().length() > MAX_REACH * self.size.length() {
            return Err("a shape reaches far outside this image".to_owned());
        }
        self.crossings += crossings::count(&shape, MAX_CROSSINGS);
        if self.crossings > MAX_CROSSINGS {
            return Err(format!("its paths cross themselves more than {MAX_CROSSINGS} times"));
        }
        if let Some(Gradient { inks, ends }) = self.gradient(filled.paint, transform) {
            let inks = inks.map(|(ink, opacity)| (ink, opacity * filled.opacity));
            self.parts.push(ImagePart { shape, inks, ends });
        }
        Ok(())
    }

    /// A plain colour is one from itself to itself.
    fn gradient(&mut self, paint: &Paint, transform: Transform) -> Option<Gradient> {
        let ink = |stop: &usvg::Stop| (self.inks.of(stop.color()), stop.opacity().get());
        let plain =
            |ink: (Ink, f32)| Some(Gradient { inks: [ink.clone(), ink], ends: [Point::ZERO; 2] });
        match paint {
            Paint::Color(color) => plain((self.inks.of(*color), 1.0)),
            Paint::RadialGradient(radial) => {
                self.is_rough = true;
                plain(ink(radial.stops().first()?))
            }
            Paint::LinearGradient(linear) => {
                self.is_rough |= linear.stops().len() > 2;
                let stops = [linear.stops().first()?, linear.stops().last()?];
                let from = Point::new(linear.x1(), linear.y1());
                let to = Point::new(linear.x2(), linear.y2());
                let ends = stops.map(|stop| from.lerp(to, stop.offset().get()));
                let ends = transformed(ends, transform.pre_concat(linear.transform()));
                Some(Gradient { inks: stops.map(ink), ends })
            }
            Paint::Pattern(_) => None,
        }
    }
}

/// The ends of a gradient. Where the transform stretches unevenly, its lines of one colour are no
/// longer square to the line between its ends, so the far end is moved until they are.
fn transformed([from, to]: [Point; 2], transform: Transform) -> [Point; 2] {
    let [from, to, beside] = [from, to, from + (to - from).perp()].map(|point| {
        let mut mapped = skia::Point::from_xy(point.x, point.y);
        transform.map_point(&mut mapped);
        Point::new(mapped.x, mapped.y)
    });
    let across = (beside - from).perp().unit();
    [from, from + across * across.dot(to - from)]
}

/// Every contour is closed in any case.
fn segment(segment: PathSegment) -> Option<Segment> {
    let at = |point: skia::Point| Point::new(point.x, point.y);
    match segment {
        PathSegment::MoveTo(end) => Some(Segment::MoveTo(at(end))),
        PathSegment::LineTo(end) => Some(Segment::LineTo(at(end))),
        PathSegment::QuadTo(control, end) => Some(Segment::QuadTo(at(control), at(end))),
        PathSegment::CubicTo(a, b, end) => Some(Segment::CurveTo(at(a), at(b), at(end))),
        PathSegment::Close => None,
    }
}
