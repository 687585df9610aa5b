//! Counts how often an outline crosses itself, which is what makes one slow to tessellate.

use skewback_paint::{Point, Shape};

/// Curves are followed to within this share of a shape's size.
const TOLERANCE: f32 = 1e-3;

/// It stops counting once it is past `most`.
pub(crate) fn count(shape: &Shape, most: usize) -> usize {
    let mut edges = Vec::new();
    for contour in shape.contours((TOLERANCE * shape.bounds().size().length()).max(1e-6)) {
        for (index, &a) in contour.iter().enumerate() {
            let b = contour[(index + 1) % contour.len()];
            edges.push(if a.y <= b.y { [a, b] } else { [b, a] });
        }
    }
    edges.sort_by(|[a, _], [b, _]| a.y.total_cmp(&b.y));
    let mut crossings = 0;
    for (index, edge) in edges.iter().enumerate() {
        let beside = edges[index + 1..].iter().take_while(|[top, _]| top.y < edge[1].y);
        crossings += beside.filter(|other| parts(edge, other) && parts(other, edge)).count();
        if crossings > most {
            break;
        }
    }
    crossings
}

/// Whether the ends of `other` lie on opposite sides of the line through an edge.
fn parts(&[a, b]: &[Point; 2], other: &[Point; 2]) -> bool {
    let side = |point: Point| (b - a).perp().dot(point - a);
    side(other[0]) * side(other[1]) < 0.0
}
