//! Gives each welded joint an angle to solve for.
//!
//! An angle is a node of its own, whose x is radians and whose mass is a moment of inertia. So the
//! factor, the time step and the energy check serve for it as they are, and a truss pays nothing.

use crate::{Link, Node, Vec2};

/// A link's mass times its length squared, over this, turns with each end. It is the diagonal of a
/// beam's consistent mass matrix, scaled to keep its total.
const LUMPING: f64 = 78.0;
/// The inertia of a point mass, in square metres for each kilogram. It only keeps the matrix
/// positive definite.
const POINT_SPREAD: f64 = 1e-4;
const MIN_INERTIA: f64 = 1e-6;

/// The angles of a structure.
pub(in crate::truss) struct Rotations {
    /// They are numbered on from the true nodes. The first is fixed, and stands for every clamp and
    /// every hinge.
    pub(in crate::truss) nodes: Vec<Node>,
    pub(super) welded_links: Vec<WeldedLink>,
}

/// A link that carries a moment at one end or both.
pub(super) struct WeldedLink {
    pub(super) link: usize,
    pub(super) is_welded: [bool; 2],
    /// The node that is the angle of each end.
    pub(super) angles: [usize; 2],
}

impl Rotations {
    pub(in crate::truss) fn plan(nodes: &[Node], links: &[Link]) -> Self {
        let mut rotations = Self { nodes: Vec::new(), welded_links: Vec::new() };
        let mut weld_counts = vec![0; nodes.len()];
        for link in links {
            for (node, is_weldable) in link.ends.into_iter().zip(link.weldable_ends()) {
                weld_counts[node] += usize::from(is_weldable);
            }
        }

        let held = nodes.len();
        let mut angle_of = vec![held; nodes.len()];
        for (index, link) in links.iter().enumerate() {
            // An end with nothing to be welded to is a hinge.
            let is_welded = [0, 1].map(|end| {
                let node = link.ends[end];
                link.weldable_ends()[end] && (nodes[node].clamped || weld_counts[node] > 1)
            });
            if is_welded == [false; 2] {
                continue;
            }
            if rotations.nodes.is_empty() {
                rotations.nodes.push(Node::new(Vec2::ZERO, 0.0).fixed(true));
            }
            let span = nodes[link.ends[1]].position - nodes[link.ends[0]].position;
            let mut angles = [held; 2];
            for (end, node) in link.ends.into_iter().enumerate() {
                if !is_welded[end] || nodes[node].clamped {
                    continue;
                }
                if angle_of[node] == held {
                    angle_of[node] = held + rotations.nodes.len();
                    let inertia = (nodes[node].mass * POINT_SPREAD).max(MIN_INERTIA);
                    rotations
                        .nodes
                        .push(Node::new(Vec2::ZERO, inertia).damped(nodes[node].damping));
                }
                angles[end] = angle_of[node];
                rotations.nodes[angles[end] - held].mass += link.mass * span.dot(span) / LUMPING;
            }
            rotations.welded_links.push(WeldedLink { link: index, is_welded, angles });
        }
        rotations
    }

    /// The pairs of nodes that bending couples, besides the ends of each link.
    pub(in crate::truss) fn couplings(&self, links: &[Link]) -> impl Iterator<Item = [usize; 2]> {
        self.welded_links.iter().flat_map(|welded| {
            let [a, b] = links[welded.link].ends;
            let [angle_a, angle_b] = welded.angles;
            [[a, angle_a], [a, angle_b], [b, angle_a], [b, angle_b], [angle_a, angle_b]]
        })
    }
}
