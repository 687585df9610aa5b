//! Water and wind on the links, worked out once a step.
//!
//! Each half of a link loads the node at its end. With n along the link, and u for the velocity of
//! each fluid past that node:
//!
//!   lift = ρ g wet V / 2        drag = ½ ρ |u| (u − (1 − SKIN_DRAG) (u·n) n) A / 2

use super::Truss;
use crate::lanes::Pair;
use crate::{Link, STEP, Vec2, Weather};

/// A level link goes from dry to sunk over twice this many metres.
const HALF_DRAUGHT: f64 = 0.1;
/// Drag along a link, as a share of that across it.
const SKIN_DRAG: f64 = 0.1;
/// Drag is explicit, so one link may take only this share of a node's speed in a step.
const MAX_SLOWING: f64 = 0.25;

/// The half of a link that lies nearest to one free node.
struct HalfLink<'a> {
    link: &'a Link,
    /// From this node to the other.
    span: Vec2,
    node_position: Vec2,
    node_velocity: Vec2,
    node_mass: f64,
}

impl Truss {
    pub(super) fn is_in_fluid(&self, weather: &Weather) -> bool {
        if weather.wind != Vec2::ZERO {
            return true;
        }
        let Some(surface) = weather.water else { return false };
        let mut nodes = self.nodes.position.iter().zip(&self.nodes.is_angle);
        nodes.any(|(&at, is_angle)| Vec2::from(at).y < surface + HALF_DRAUGHT && !is_angle)
    }

    pub(super) fn add_fluid_forces(&mut self, gravity: f64, weather: &Weather) {
        let nodes = &mut self.nodes;
        for slot in 0..self.links.count() {
            let link = self.links.link(slot);
            let [a, b] = self.links.ends(slot).map(|end| end as usize);
            for [near, far] in [[a, b], [b, a]] {
                let Some(motion) = nodes.motion.get_mut(near) else { continue };
                let half = HalfLink {
                    link,
                    span: (nodes.position[far] - nodes.position[near]).into(),
                    node_position: nodes.position[near].into(),
                    node_velocity: motion.velocity.into(),
                    node_mass: nodes.mass[near],
                };
                motion.applied_force += Pair::from(half.fluid_force(gravity, weather));
            }
        }
    }
}

impl HalfLink<'_> {
    /// The share of it under water. Lift is explicit, so this is taken where it is going.
    fn wet_share(&self, weather: &Weather) -> f64 {
        let Some(surface) = weather.water else { return 0.0 };
        let middle = self.node_position.y + self.span.y / 4.0 + self.node_velocity.y * STEP;
        let height = self.span.y.abs() / 2.0 + 2.0 * HALF_DRAUGHT;
        ((surface - middle) / height + 0.5).clamp(0.0, 1.0)
    }

    fn fluid_force(&self, gravity: f64, weather: &Weather) -> Vec2 {
        let load = weather.fluid_load(self.wet_share(weather), self.node_velocity);
        let along = self.span.unit();
        let max_drag = MAX_SLOWING * self.node_mass / STEP;
        let mut force = Vec2::new(0.0, load.displaced_density * gravity * self.link.volume / 2.0);
        for flow in load.flows {
            let felt = flow.velocity - along * (flow.velocity.dot(along) * (1.0 - SKIN_DRAG));
            force += felt * (flow.drag * self.link.drag_area / 2.0).min(max_drag);
        }
        force
    }
}
