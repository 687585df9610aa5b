//! Structures that the tests and the benchmark share.

use skewback_physics::{Link, Node, Vec2, World, WorldBuilder};

pub(crate) const GRAVITY: f64 = 9.81;

const BAY_LENGTH: f64 = 2.0;
const BAYS_TO_A_SPAN: usize = 12;
/// After this many, a viaduct turns back on itself.
const BAYS_TO_A_LAP: usize = 2 * BAYS_TO_A_SPAN;
const TRUSS_DEPTH: f64 = 1.7;
const DECK_JOINT_MASS: f64 = 400.0;
const TOP_JOINT_MASS: f64 = 15.0;
const CHORD_EA: f64 = 1e8;
const DIAGONAL_EA: f64 = 5e7;

/// Nodes and links, kept so that a result can be checked against them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scene {
    pub(crate) nodes: Vec<Node>,
    pub(crate) links: Vec<Link>,
}

impl Scene {
    /// A steel Warren truss of 2 m bays with a pier every 24 m, and four links to a bay.
    ///
    /// Every 48 m it turns back on itself, on the other side of its deck. So it is one structure
    /// however long, yet stays near the origin, where engines in `f32` can resolve its stretch.
    pub(crate) fn viaduct(bays: usize) -> Self {
        let mut scene = Self::default();
        for bay in 0..=bays {
            let is_pier = bay.is_multiple_of(BAYS_TO_A_SPAN) || bay == bays;
            let position = Vec2::new(viaduct_x(bay as f64), 0.0);
            scene.nodes.push(Node::new(position, DECK_JOINT_MASS).fixed(is_pier));
        }
        for bay in 0..bays {
            let top = scene.nodes.len();
            let is_outward = (bay / BAYS_TO_A_LAP).is_multiple_of(2);
            let y = if is_outward { TRUSS_DEPTH } else { -TRUSS_DEPTH };
            scene.nodes.push(Node::new(Vec2::new(viaduct_x(bay as f64 + 0.5), y), TOP_JOINT_MASS));
            scene.links.push(Link::new(bay, bay + 1, CHORD_EA).roadway(true));
            scene.links.push(Link::new(bay, top, DIAGONAL_EA));
            scene.links.push(Link::new(top, bay + 1, DIAGONAL_EA));
            if bay > 0 {
                scene.links.push(Link::new(top - 1, top, CHORD_EA));
            }
        }
        scene
    }

    /// A wall of 1 m squares, each with both diagonals, held at its two lower corners.
    pub(crate) fn slab(columns: usize, rows: usize) -> Self {
        let mut scene = Self::default();
        for column in 0..columns {
            for row in 0..rows {
                let node = scene.nodes.len();
                let position = Vec2::new(column as f64 - columns as f64 / 2.0, row as f64);
                let is_support = row == 0 && (column == 0 || column == columns - 1);
                scene.nodes.push(Node::new(position, 100.0).fixed(is_support));

                let mut link_from = |other| scene.links.push(Link::new(other, node, CHORD_EA));
                if row > 0 {
                    link_from(node - 1);
                }
                if column > 0 {
                    let left = node - rows;
                    link_from(left);
                    if row > 0 {
                        link_from(left - 1);
                    }
                    if row < rows - 1 {
                        link_from(left + 1);
                    }
                }
            }
        }
        scene
    }

    /// With one more link, held out level from the last node, and free to swing.
    pub(crate) fn with_dangling_link(mut self) -> Self {
        let last = self.nodes.len() - 1;
        self.nodes.push(Node::new(self.nodes[last].position + Vec2::new(1.0, 0.0), 100.0));
        self.links.push(Link::new(last, last + 1, CHORD_EA));
        self
    }

    /// Links between nodes that are picked at random, so that no order keeps the factor sparse.
    pub(crate) fn tangle(nodes: usize, links: usize) -> Self {
        let mut random = fastrand::Rng::with_seed(1);
        let mut scene = Self::default();
        for node in 0..nodes {
            scene.nodes.push(Node::new(Vec2::new(node as f64 / 100.0, random.f64()), 100.0));
        }
        for _ in 0..links {
            let a = random.usize(..nodes);
            scene.links.push(Link::new(a, (a + random.usize(1..nodes)) % nodes, CHORD_EA));
        }
        scene
    }

    pub(crate) fn damped(mut self, damping: f64) -> Self {
        for node in &mut self.nodes {
            node.damping = damping;
        }
        self
    }

    /// The same structure, with its nodes and links in another order.
    pub(crate) fn shuffled(mut self, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut new_indices: Vec<usize> = (0..self.nodes.len()).collect();
        random.shuffle(&mut new_indices);
        random.shuffle(&mut self.links);
        for (old_index, node) in self.nodes.clone().into_iter().enumerate() {
            self.nodes[new_indices[old_index]] = node;
        }
        for link in &mut self.links {
            link.ends = link.ends.map(|end| new_indices[end]);
        }
        self
    }

    pub(crate) fn builder(&self) -> WorldBuilder {
        let mut builder = WorldBuilder::new();
        for &node in &self.nodes {
            builder.add_node(node).unwrap();
        }
        for &link in &self.links {
            builder.add_link(link).unwrap();
        }
        builder
    }

    pub(crate) fn world(&self) -> World {
        under_gravity(&self.builder())
    }

    pub(crate) fn rest_length(&self, link: &Link) -> f64 {
        let [a, b] = link.ends;
        (self.nodes[a].position - self.nodes[b].position).length()
    }

    /// Hooke's law, from the nodes' positions alone.
    pub(crate) fn force(&self, link: &Link, positions: &[Vec2]) -> f64 {
        let [a, b] = link.ends;
        let strain = (positions[a] - positions[b]).length() / self.rest_length(link) - 1.0;
        let force = link.ea * strain;
        if link.cable { force.max(0.0) } else { force }
    }

    /// The greatest force left over on any free node, as a share of the greatest in any link. It is
    /// zero only at a true equilibrium, whatever found it.
    pub(crate) fn imbalance(&self, positions: &[Vec2]) -> f64 {
        let mut residuals: Vec<Vec2> =
            self.nodes.iter().map(|node| Vec2::new(0.0, -GRAVITY * node.mass)).collect();
        let mut max_force: f64 = 0.0;
        for link in &self.links {
            let [a, b] = link.ends;
            let force = self.force(link, positions);
            let span = positions[b] - positions[a];
            let pull = span * (force / span.length());
            residuals[a] += pull;
            residuals[b] -= pull;
            max_force = max_force.max(force.abs());
        }
        let mut max_residual: f64 = 0.0;
        for (residual, node) in residuals.iter().zip(&self.nodes) {
            if !node.fixed {
                max_residual = max_residual.max(residual.length());
            }
        }
        max_residual / max_force
    }
}

/// Where a viaduct is after a number of bays: a triangle wave between -24 m and 24 m.
fn viaduct_x(bays: f64) -> f64 {
    let lap = BAYS_TO_A_LAP as f64;
    let bays_from_right_end = (bays % (2.0 * lap) - lap).abs();
    -BAY_LENGTH * (bays_from_right_end - BAYS_TO_A_SPAN as f64)
}

pub(crate) fn under_gravity(builder: &WorldBuilder) -> World {
    let mut world = builder.build().unwrap();
    world.set_gravity(GRAVITY).unwrap();
    world
}

pub(crate) fn positions(world: &World) -> Vec<Vec2> {
    (0..world.node_count()).map(|node| world.position(node)).collect()
}

pub(crate) fn run(world: &mut World, steps: u32) {
    for _ in 0..steps {
        world.step();
    }
}
