//! Where two convex outlines touch. The axis of greatest separation picks a reference face on one,
//! and the incident face of the other is clipped to its length.

use super::rigid::RigidBody;
use crate::Vec2;
use crate::work::cost;

/// The first body's face is the reference unless the second's is better by this many metres, so
/// that the choice does not flicker.
const REFERENCE_BIAS: f64 = 1e-4;
/// An incident face that spans fewer metres than this along the reference cannot be clipped.
const MIN_SPAN: f64 = 1e-9;

/// How far some points lie beyond one face.
pub(super) struct Separation {
    pub(super) face: usize,
    /// Metres to the nearest of them, negative in overlap.
    pub(super) gap: f64,
}

/// The stretch over which two outlines face one another.
pub(super) struct Manifold {
    /// Toward the first body.
    pub(super) normal: Vec2,
    /// Its two ends, in the order of the first body's corners.
    pub(super) points: [ManifoldPoint; 2],
}

/// One end of a [`Manifold`].
#[derive(Clone, Copy)]
pub(super) struct ManifoldPoint {
    pub(super) point: Vec2,
    pub(super) gap: f64,
}

/// The face that the points lie furthest beyond.
pub(super) fn max_separation(rigid: &RigidBody, points: &[Vec2]) -> Separation {
    let mut best = Separation { face: 0, gap: f64::NEG_INFINITY };
    for (face, (&corner, &normal)) in rigid.corners.iter().zip(&rigid.normals).enumerate() {
        let gaps = points.iter().map(|&point| (point - corner).dot(normal));
        let gap = gaps.fold(f64::INFINITY, f64::min);
        if gap > best.gap {
            best = Separation { face, gap };
        }
    }
    best
}

/// The work of holding each corner of two bodies against each face of the other.
pub(super) fn outline_work(first: &RigidBody, second: &RigidBody) -> usize {
    cost::RELAX + first.corners.len() * second.corners.len() * 2 * cost::GLANCE
}

/// Where two outlines touch, unless they are `margin` or more apart.
pub(super) fn collide(first: &RigidBody, second: &RigidBody, margin: f64) -> Option<Manifold> {
    debug_assert!(first.has_outline());
    debug_assert!(second.has_outline());
    let from_first = max_separation(first, &second.corners);
    if from_first.gap >= margin {
        return None;
    }
    let from_second = max_separation(second, &first.corners);
    if from_second.gap >= margin {
        return None;
    }
    if from_second.gap > from_first.gap + REFERENCE_BIAS {
        let [a, b] = clip_incident_face(second, from_second.face, first)?;
        Some(Manifold { normal: second.normals[from_second.face], points: [b, a] })
    } else {
        let points = clip_incident_face(first, from_first.face, second)?;
        Some(Manifold { normal: -first.normals[from_first.face], points })
    }
}

/// The ends of the part of `incident`'s most opposed face that lies over a face of `reference`.
#[inline(always)]
fn clip_incident_face(
    reference: &RigidBody,
    face: usize,
    incident: &RigidBody,
) -> Option<[ManifoldPoint; 2]> {
    let normal = reference.normals[face];
    let [start, end] = reference.face(face);
    let alignment = |face: usize| incident.normals[face].dot(normal);
    let opposed =
        (0..incident.normals.len()).min_by(|&a, &b| alignment(a).total_cmp(&alignment(b)))?;
    // Both outlines are anticlockwise, so the incident face runs the other way.
    let [upper_corner, lower_corner] = incident.face(opposed);

    let distance_along = |point: Vec2| (point - start).dot(normal.perp());
    let lower = distance_along(lower_corner);
    let upper = distance_along(upper_corner);
    let length = distance_along(end);
    if lower > length || upper < 0.0 || upper - lower < MIN_SPAN {
        return None;
    }
    let point_at = |distance: f64| {
        let point = lower_corner.lerp(upper_corner, (distance - lower) / (upper - lower));
        ManifoldPoint { point, gap: (point - start).dot(normal) }
    };
    Some([point_at(lower.max(0.0)), point_at(upper.min(length))])
}
