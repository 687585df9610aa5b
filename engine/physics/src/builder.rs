use crate::bodies::Bodies;
use crate::error::{COORDINATE, MASS, SPEED, both_within, within};
use crate::ground::Edge;
use crate::truss::Truss;
use crate::{Blocked, Body, Error, Hold, Link, Node, TAU, Tie, Vec2, World};
use std::sync::Arc;

/// A link's stiffness over its node's inertia, past which f64 keeps under four digits of the mass.
const MOST_STIFFNESS_RATIO: f64 = 1e12;

/// Collects the parts of a world, refusing each one that cannot be simulated as it is given.
#[derive(Clone, Debug, Default)]
pub struct WorldBuilder {
    nodes: Vec<Node>,
    links: Vec<Link>,
    bodies: Vec<Body>,
    ties: Vec<Tie>,
    ground: Vec<Edge>,
}

impl WorldBuilder {
    pub fn new() -> Self {
        Self::default()
    }

    /// Returns the node's index. They count up from 0, as do links, bodies and ties.
    pub fn add_node(&mut self, node: Node) -> Result<usize, Error> {
        both_within("a coordinate", node.position, COORDINATE)?;
        both_within("velocity", node.velocity, SPEED)?;
        within("mass", node.mass, if node.fixed { 0.0..=*MASS.end() } else { MASS })?;
        within("damping", node.damping, 0.0..=1e3)?;
        self.nodes.push(node);
        Ok(self.nodes.len() - 1)
    }

    pub fn add_link(&mut self, mut link: Link) -> Result<usize, Error> {
        let [a, b] = link.ends.map(|end| self.nodes.get(end).ok_or(Error::NoSuchNode(end)));
        let length = (a?.position - b?.position).length();
        if link.ends[0] == link.ends[1] {
            return Err(Error::SameEnds(link.ends[0]));
        }
        within("length", length, 1e-3..=1e5)?;
        within("ea", link.ea, 1e-3..=1e14)?;
        within("mass", link.mass, 0.0..=*MASS.end())?;
        within("strength", link.tension_strength, 1e-3..=f64::INFINITY)?;
        within("strength", link.compression_strength, 1e-3..=f64::INFINITY)?;
        within("volume", link.volume, 0.0..=1e9)?;
        within("drag area", link.drag_area, 0.0..=1e9)?;
        if let Some(winch) = link.winch {
            within("tolerance", winch.tolerance, 1e-4..=1e3)?;
            if winch.blocked == Blocked::Snap {
                let snapping = link.ea / length * winch.tolerance;
                link = link.strength(
                    link.tension_strength.min(snapping),
                    link.compression_strength.min(snapping),
                );
            }
        }
        for end in link.ends {
            let node = &self.nodes[end];
            if !node.fixed
                && link.ea / length * TAU * TAU
                    > MOST_STIFFNESS_RATIO * (node.mass + link.mass / 2.0)
            {
                return Err(Error::TooStiffFor(end));
            }
        }
        for end in link.ends {
            self.nodes[end].mass += link.mass / 2.0;
        }
        self.links.push(link);
        Ok(self.links.len() - 1)
    }

    pub fn add_body(&mut self, body: Body) -> Result<usize, Error> {
        both_within("a coordinate", body.position, COORDINATE)?;
        within("mass", body.mass, MASS)?;
        within("inertia", body.inertia, 1e-6 * body.mass..=1e6 * body.mass)?;
        within("friction", body.friction, 0.0..=10.0)?;
        within("damping", body.damping, 0.0..=1e3)?;
        within("volume", body.volume, 0.0..=1e9)?;
        within("the number of corners", body.outline.corners().len() as f64, 0.0..=64.0)?;
        body.outline
            .corners()
            .iter()
            .try_for_each(|&corner| both_within("a corner", corner, -1e3..=1e3))?;
        for wheel in &body.wheels {
            both_within("a wheel's place", wheel.hub, -1e2..=1e2)?;
            within("a wheel's radius", wheel.radius, 0.01..=10.0)?;
            within("a wheel's travel", wheel.travel, 0.0..=0.9 * wheel.radius)?;
            within("friction", wheel.friction, 0.0..=10.0)?;
            for (quantity, value) in
                [("spring", wheel.spring), ("damper", wheel.damper), ("pull", wheel.pull)]
            {
                within(quantity, value, 0.0..=1e14)?;
            }
        }
        self.bodies.push(body);
        Ok(self.bodies.len() - 1)
    }

    pub fn add_tie(&mut self, tie: Tie) -> Result<usize, Error> {
        both_within("a coordinate", tie.place, COORDINATE)?;
        for end in tie.ends {
            match end {
                Hold::Node(node) if node >= self.nodes.len() => {
                    return Err(Error::NoSuchNode(node));
                }
                Hold::Body(body) if body >= self.bodies.len() => {
                    return Err(Error::NoSuchBody(body));
                }
                _ => {}
            }
        }
        if let Some(mortar) = tie.mortar {
            within("the normal's length", mortar.normal.length(), 0.999..=1.001)?;
            [mortar.pull, mortar.shear]
                .into_iter()
                .try_for_each(|limit| within("strength", limit, 1e-3..=1e14))?;
        }
        self.ties.push(tie);
        Ok(self.ties.len() - 1)
    }

    /// Adds a surface that is solid on its right: the land from left to right, or a rock clockwise.
    pub fn add_ground(&mut self, points: &[Vec2]) -> Result<(), Error> {
        points.iter().try_for_each(|&point| both_within("a coordinate", point, COORDINATE))?;
        self.ground.extend(Edge::line(points));
        Ok(())
    }

    /// The world at rest, with no gravity and with breaking off.
    pub fn build(&self) -> Result<World, Error> {
        let ground: Arc<[Edge]> = self.ground.as_slice().into();
        let truss = Truss::new(&self.nodes, &self.links, &ground)?;
        let bodies = Bodies::new(&self.bodies, &self.ties, ground, &truss);
        Ok(World::new(truss, bodies))
    }
}
