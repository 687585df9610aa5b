//! What a level does by the clock: weather, loads, dropped blocks and boats.

use super::Crossing;
use crate::{Boat, Failure};
use skewback_physics::{Error, Hold, STEP, Vec2};
use std::sync::Arc;

impl Crossing {
    /// Gives the world whatever the level has in store for the coming step.
    pub(super) fn apply_events(&mut self) -> Result<(), Error> {
        self.world.set_weather(self.level.climate.weather(self.seconds()))?;
        self.apply_loads()?;
        self.drop_blocks()?;
        self.run_phases()
    }

    /// Whether the coming step is the nearest to the second `at`.
    pub(super) fn is_due(&self, at: f64) -> bool {
        (at / STEP).round() as u32 == self.outcome.steps
    }

    fn apply_loads(&mut self) -> Result<(), Error> {
        for &target in self.structure.load_targets.iter().flatten() {
            let force = self.total_load_on(target);
            match target {
                Hold::Node(node) => self.world.set_load(node, force)?,
                Hold::Body(body) => self.world.set_body_load(body, force, 0.0)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// The world keeps one force for each node or body, so loads that share one are summed.
    fn total_load_on(&self, target: Hold) -> Vec2 {
        let mut total = Vec2::ZERO;
        for (load, &load_target) in self.level.loads.iter().zip(&self.structure.load_targets) {
            if load_target == Some(target) {
                total += load.force * load.share(self.seconds());
            }
        }
        total
    }

    fn drop_blocks(&mut self) -> Result<(), Error> {
        for (body, block) in self.level.blocks.iter().enumerate() {
            if block.drop.is_some_and(|at| self.is_due(at)) {
                self.world.let_go(body)?;
            }
        }
        Ok(())
    }

    /// Breaks each bar that is in a boat's way, and returns a failure if any bar or solid was.
    pub(super) fn collide_with_boats(&mut self) -> Option<Failure> {
        let time = self.seconds();
        let level = Arc::clone(&self.level);

        let mut failure = None;
        for boat in &level.boats {
            if !boat.is_passing(time) {
                continue;
            }
            let origin = boat.origin(self.world.weather().water);
            self.world.add_work(self.boat_work(boat));
            if self.world.overrun().is_some() {
                break;
            }
            let mut has_collided = self.boat_meets_a_solid(boat, origin);
            for bar in 0..self.structure.bars.len() {
                let ends = self.current_ends(bar).map(|end| end - origin);
                if !self.world.is_broken(bar) && boat.outline.meets(ends, 0.0) {
                    self.strike_bar(bar);
                    has_collided = true;
                }
            }
            if has_collided {
                failure =
                    Some(if boat.altitude.is_some() { Failure::Clipped } else { Failure::Rammed });
            }
        }
        failure
    }

    fn boat_meets_a_solid(&self, boat: &Boat, origin: Vec2) -> bool {
        self.structure.solids.iter().enumerate().any(|(body, solid)| {
            let pose = self.world.body(body);
            let rotation = Vec2::from_angle(pose.angle);
            let seen_from_boat =
                |corner: Vec2| pose.position + (corner - solid.centre).rotated(rotation) - origin;
            let mut edges = solid.block.outline.edges();
            edges.any(|edge| boat.outline.meets(edge.map(seen_from_boat), 0.0))
        })
    }
}
