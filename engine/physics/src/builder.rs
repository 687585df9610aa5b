//! Checks each part as it is given, and makes a world of them.

use crate::bodies::Bodies;
use crate::ground::Edge;
use crate::limits::{self, check, check_vector};
use crate::truss::Truss;
use crate::work::{MAX_BUILD_WORK, Meter, OverLimit};
use crate::{Blocked, Body, Error, Hold, Link, Method, Node, TAU, Tie, Vec2, Wheel, World};
use std::sync::Arc;

/// Collects the parts of a world, refusing each one that cannot be simulated as it is given.
#[derive(Clone, Debug, Default)]
pub struct WorldBuilder {
    nodes: Vec<Node>,
    links: Vec<Link>,
    bodies: Vec<Body>,
    ties: Vec<Tie>,
    ground: Vec<Edge>,
    method: Method,
}

impl WorldBuilder {
    /// A builder with no parts.
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses how the world is solved.
    pub fn set_method(&mut self, method: Method) {
        self.method = method;
    }

    /// Adds a node, and returns its index. Indices count up from 0 for each kind of part.
    pub fn add_node(&mut self, mut node: Node) -> Result<usize, Error> {
        node.fixed |= node.clamped;
        node.roller &= !node.fixed;
        if node.roller {
            node.velocity.y = 0.0;
        }
        check_vector("a coordinate", node.position, limits::COORDINATE)?;
        check_vector("velocity", node.velocity, limits::SPEED)?;
        check("mass", node.mass, if node.fixed { limits::MASS_OR_ZERO } else { limits::MASS })?;
        check("damping", node.damping, limits::DAMPING)?;
        self.nodes.push(node);
        Ok(self.nodes.len() - 1)
    }

    /// Adds a link between two nodes that are already here, and returns its index.
    pub fn add_link(&mut self, mut link: Link) -> Result<usize, Error> {
        let [a, b] = link.ends;
        let length = (self.node(a)?.position - self.node(b)?.position).length();
        if a == b {
            return Err(Error::SameEnds(a));
        }
        check_link(&link, length)?;

        let stiffness = link.stiffness(length);
        let greatest_stiffness = stiffness.max(link.sway_stiffness(length));
        for end in link.ends {
            let node = &self.nodes[end];
            let mass = node.mass + link.mass / 2.0;
            if !node.fixed && greatest_stiffness * TAU * TAU > limits::MAX_STIFFNESS_RATIO * mass {
                return Err(Error::TooStiffFor(end));
            }
        }
        if let Some(winch) = link.winch
            && winch.blocked == Blocked::Snap
        {
            let snapping_force = stiffness * winch.tolerance;
            link.tension_strength = link.tension_strength.min(snapping_force);
            link.compression_strength = link.compression_strength.min(snapping_force);
        }
        for end in link.ends {
            self.nodes[end].mass += link.mass / 2.0;
        }
        self.links.push(link);
        Ok(self.links.len() - 1)
    }

    /// Adds a rigid body, and returns its index.
    pub fn add_body(&mut self, body: Body) -> Result<usize, Error> {
        check_body(&body)?;
        for wheel in &body.wheels {
            check_wheel(wheel)?;
        }
        self.bodies.push(body);
        Ok(self.bodies.len() - 1)
    }

    /// Adds a tie between two things that are already here, and returns its index.
    pub fn add_tie(&mut self, tie: Tie) -> Result<usize, Error> {
        check_vector("a coordinate", tie.place, limits::COORDINATE)?;
        for end in tie.ends {
            match end {
                Hold::Node(node) if node >= self.nodes.len() => {
                    return Err(Error::NoSuchNode(node));
                }
                Hold::Body(body) if body >= self.bodies.len() => {
                    return Err(Error::NoSuchBody(body));
                }
                Hold::Node(_) | Hold::Body(_) => {}
            }
        }
        if let Some(mortar) = tie.mortar {
            check("the normal's length", mortar.normal.length(), limits::UNIT_LENGTH)?;
            check("strength", mortar.pull, limits::MORTAR_STRENGTH)?;
            check("strength", mortar.shear, limits::MORTAR_STRENGTH)?;
        }
        self.ties.push(tie);
        Ok(self.ties.len() - 1)
    }

    /// Adds a surface that is solid on its right: the land from left to right, or a rock clockwise.
    pub fn add_ground(&mut self, points: &[Vec2]) -> Result<(), Error> {
        for &point in points {
            check_vector("a coordinate", point, limits::COORDINATE)?;
        }
        self.ground.extend(Edge::polyline(points));
        Ok(())
    }

    /// The world at rest, with no gravity and with breaking off.
    pub fn build(&self) -> Result<World, Error> {
        let ground: Arc<[Edge]> = self.ground.as_slice().into();
        let mut meter = Meter::new(MAX_BUILD_WORK);
        let truss = Truss::new(&self.nodes, &self.links, &ground, self.method, &mut meter)?;
        let bodies = Bodies::new(&self.bodies, &self.ties, ground, &truss, self.method, &mut meter)
            .map_err(|OverLimit| Error::TooCrowded)?;
        Ok(World::new(truss, bodies, meter.spent()))
    }

    fn node(&self, index: usize) -> Result<&Node, Error> {
        self.nodes.get(index).ok_or(Error::NoSuchNode(index))
    }
}

fn check_link(link: &Link, length: f64) -> Result<(), Error> {
    check("length", length, limits::LENGTH)?;
    check("ea", link.ea, limits::EA)?;
    check("mass", link.mass, limits::MASS_OR_ZERO)?;
    check("strength", link.tension_strength, limits::LINK_STRENGTH)?;
    check("strength", link.compression_strength, limits::LINK_STRENGTH)?;
    check("volume", link.volume, limits::VOLUME)?;
    check("drag area", link.drag_area, limits::DRAG_AREA)?;
    check("damper", link.damper, limits::DAMPER)?;
    let max_preload = limits::MAX_PRELOAD_STRAIN * link.ea;
    check("preload", link.preload, -max_preload..=max_preload)?;
    if let Some(winch) = link.winch {
        if link.is_sprung() {
            return Err(Error::SprungWinch);
        }
        check("tolerance", winch.tolerance, limits::WINCH_TOLERANCE)?;
    }
    if let Some(bending) = link.bending {
        check("ei", bending.ei, limits::EI)?;
        check("strength", bending.strength, limits::LINK_STRENGTH)?;
        check("strength", bending.squash_load, limits::LINK_STRENGTH)?;
        check("ductility", bending.ductility, limits::DUCTILITY)?;
    }
    Ok(())
}

fn check_body(body: &Body) -> Result<(), Error> {
    check_vector("a coordinate", body.position, limits::COORDINATE)?;
    check("mass", body.mass, limits::MASS)?;
    let min_inertia = limits::SQUARED_GYRATION_RADIUS.start() * body.mass;
    let max_inertia = limits::SQUARED_GYRATION_RADIUS.end() * body.mass;
    check("inertia", body.inertia, min_inertia..=max_inertia)?;
    check("friction", body.friction, limits::FRICTION)?;
    check("damping", body.damping, limits::DAMPING)?;
    check("volume", body.volume, limits::VOLUME)?;
    check("strength", body.crushing_force, limits::LINK_STRENGTH)?;
    let corners = body.outline.corners();
    check("the number of corners", corners.len() as f64, limits::CORNER_COUNT)?;
    for &corner in corners {
        check_vector("a corner", corner, limits::CORNER_OFFSET)?;
    }
    Ok(())
}

fn check_wheel(wheel: &Wheel) -> Result<(), Error> {
    check_vector("a wheel's place", wheel.hub, limits::HUB_OFFSET)?;
    check("a wheel's radius", wheel.radius, limits::WHEEL_RADIUS)?;
    check("a wheel's travel", wheel.travel, 0.0..=limits::MAX_TRAVEL_RATIO * wheel.radius)?;
    check("friction", wheel.friction, limits::FRICTION)?;
    check("spring", wheel.spring, limits::WHEEL_RATING)?;
    check("damper", wheel.damper, limits::WHEEL_RATING)?;
    check("pull", wheel.pull, limits::WHEEL_RATING)
}
