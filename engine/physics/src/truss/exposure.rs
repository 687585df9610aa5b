//! Water and wind on the links, worked out once a step. Each half of a link loads the node at its end.

use super::Truss;
use crate::lanes::Pair;
use crate::weather::{Flow, FluidLoad};
use crate::{STEP, Vec2, Weather};

/// A level link goes from dry to sunk over twice this height.
const HALF_DRAUGHT: f64 = 0.1;
/// Drag along a link, as a share of that across it.
const SKIN_DRAG: f64 = 0.1;
/// Drag is explicit, so one link may take only this share of a node's speed in a step.
const MOST_SLOWING: f64 = 0.25;

impl Truss {
    pub(super) fn is_exposed(&self, weather: &Weather) -> bool {
        let is_wet = |surface: f64| {
            self.nodes.position.iter().any(|at| at.as_array()[1] < surface + HALF_DRAUGHT)
        };
        weather.wind != Vec2::ZERO || weather.water.is_some_and(is_wet)
    }

    pub(super) fn expose(&mut self, gravity: f64, weather: &Weather) {
        let nodes = &mut self.nodes;
        for (link, [a, b]) in self.links.all() {
            for (near, far) in [(a as usize, b as usize), (b as usize, a as usize)] {
                let Some(motion) = nodes.motion.get_mut(near) else { continue };
                let (end, across) = (
                    Vec2::from(nodes.position[near]),
                    Vec2::from(nodes.position[far] - nodes.position[near]),
                );
                let (middle, height) = (
                    end.y + across.y / 4.0 + motion.velocity.as_array()[1] * STEP,
                    across.y.abs() / 2.0 + 2.0 * HALF_DRAUGHT,
                );
                let wet = weather
                    .water
                    .map_or(0.0, |surface| ((surface - middle) / height + 0.5).clamp(0.0, 1.0));
                let (FluidLoad { displaced_density: lift, flows }, along) =
                    (weather.fluid_load(wet, motion.velocity.into()), across.unit());
                let mut force = Vec2::new(0.0, lift * gravity * link.volume / 2.0);
                for Flow { velocity: flow, drag } in flows {
                    let felt = flow - along * (flow.dot(along) * (1.0 - SKIN_DRAG));
                    force += felt
                        * (drag * link.drag_area / 2.0).min(MOST_SLOWING * nodes.mass[near] / STEP);
                }
                motion.applied += Pair::from(force);
            }
        }
    }
}
