//! The arrows of the forces that a level puts on the bridge.

use super::Painter;
use crate::view::{Pose, point};
use skewback_physics::Vec2;
use skewback_rules::{Crossing, Load, Structure};

/// The length of a load's arrow when the load is whole, in metres.
const ARROW_LENGTH: f32 = 1.8;
/// Metres from a node within which a load is taken to act on it.
const NODE_REACH: f64 = 0.05;
/// The same for a block.
const BLOCK_REACH: f64 = 0.02;

impl Painter<'_> {
    /// Draws each load whole, on the blueprint.
    pub(super) fn draw_planned_loads(&mut self) {
        for load in self.view.level.rules.all_loads() {
            self.draw_load(load, Vec2::ZERO, 1.0);
        }
    }

    /// Draws each load as far as it has grown, following the part that it acts on.
    pub(super) fn draw_loads(&mut self, crossing: &Crossing, pose: &Pose) {
        for load in crossing.loads() {
            let share = load.share(pose.seconds);
            if share > 0.0 {
                self.draw_load(&load, displacement(load.place, crossing.structure(), pose), share);
            }
        }
    }

    fn draw_load(&mut self, load: &Load, displacement: Vec2, share: f64) {
        let place = point(load.place + displacement);
        let length = ARROW_LENGTH * (0.3 + 0.7 * share as f32);
        let tail = self.to_screen.apply(place - point(load.force).unit() * length);
        let tip = self.to_screen.apply(place);
        let width = 1.5 * self.theme.number("break-width");
        self.draw_arrow(tail, tip, width, self.theme.color("load"));
        let kilonewtons = (load.force.length() * share / 1e3).round();
        self.draw_caption("scene-force", kilonewtons, tail);
    }
}

/// How far the node, or else the block, that was built at a place has moved.
fn displacement(place: Vec2, structure: &Structure, pose: &Pose) -> Vec2 {
    for (&built, &now) in structure.nodes.iter().zip(&pose.nodes) {
        if (built - place).length() < NODE_REACH {
            return now - built;
        }
    }
    for (solid, body) in structure.solids.iter().zip(&pose.bodies) {
        if solid.block.outline.meets([place, place], BLOCK_REACH) {
            return body.centre - solid.centre;
        }
    }
    Vec2::ZERO
}
