//! Where two convex outlines touch, by separating axes.

use super::rigid::Rigid;
use crate::Vec2;

/// The first body's face is kept unless the second's is better by this, so that the choice does not flicker.
const PREFERENCE: f64 = 1e-4;

/// The face that the points lie furthest beyond, and how far.
pub(super) fn separation(rigid: &Rigid, points: &[Vec2]) -> (usize, f64) {
    let mut best = (0, f64::NEG_INFINITY);
    for (face, (&corner, &normal)) in rigid.corners.iter().zip(&rigid.normals).enumerate() {
        let least =
            points.iter().map(|&point| (point - corner).dot(normal)).fold(f64::INFINITY, f64::min);
        if least > best.1 {
            best = (face, least);
        }
    }
    best
}

/// The normal toward `first`, and the two ends of the stretch where they face one another, each with its gap.
pub(super) fn manifold(
    first: &Rigid,
    second: &Rigid,
    margin: f64,
) -> Option<(Vec2, [(Vec2, f64); 2])> {
    let ours = Some(separation(first, &second.corners)).filter(|&(_, gap)| gap < margin)?;
    let theirs = Some(separation(second, &first.corners)).filter(|&(_, gap)| gap < margin)?;
    let flipped = theirs.1 > ours.1 + PREFERENCE;
    let (owner, face, other) =
        if flipped { (second, theirs.0, first) } else { (first, ours.0, second) };
    let (normal, [start, end]) = (owner.normals[face], owner.face(face));
    let facing = (0..other.normals.len())
        .min_by(|&a, &b| other.normals[a].dot(normal).total_cmp(&other.normals[b].dot(normal)))?;

    // The facing edge runs the other way.
    let ([high, low], along) = (other.face(facing), normal.perp());
    let [from, to, length] = [low, high, end].map(|point| (point - start).dot(along));
    if from > length || to < 0.0 || to - from < 1e-9 {
        return None;
    }
    let [a, b] = [from.max(0.0), to.min(length)].map(|place| {
        let point = low.lerp(high, (place - from) / (to - from));
        (point, (point - start).dot(normal))
    });
    Some(if flipped { (normal, [b, a]) } else { (-normal, [a, b]) })
}
