//! What a level does by the clock, or on a condition: weather, loads, dropped blocks and boats.

use super::Crossing;
use crate::climate::smoothstep;
use crate::{Boat, Failure, Load};
use skewback_physics::{Error, Hold, STEP, Vec2};
use std::sync::Arc;

/// Gusts that blow together add up to no more metres a second than this.
const MAX_GUST: f64 = 100.0;

impl Crossing {
    /// Gives the world whatever the level has in store for the coming step.
    pub(super) fn apply_events(&mut self) -> Result<(), Error> {
        self.fire_events();
        let mut weather = self.level.climate.weather(self.seconds());
        if let Some(gust) = self.gust() {
            weather.wind.x += gust.clamp(-MAX_GUST, MAX_GUST);
        }
        self.world.set_weather(weather)?;
        self.apply_loads()?;
        self.drop_blocks()?;
        self.run_phases()
    }

    /// Whether the coming step is the nearest to the second `at`.
    pub(super) fn is_due(&self, at: f64) -> bool {
        (at / STEP).round() as u32 == self.outcome.steps
    }

    /// The second at which each of the level's events has happened, if it has.
    pub fn event_times(&self) -> &[Option<f64>] {
        &self.event_times
    }

    fn fire_events(&mut self) {
        for (index, event) in self.level.events.iter().enumerate() {
            if self.event_times[index].is_none()
                && self.seconds() + STEP / 2.0 >= event.at
                && event.when.as_ref().is_none_or(|condition| condition.holds_in(self))
            {
                self.event_times[index] = Some(self.seconds());
            }
        }
    }

    /// The speed of the events' gusts, if any has begun. Each rises for a third of its time, and
    /// falls for a third.
    fn gust(&self) -> Option<f64> {
        let begun = self.level.events.iter().zip(&self.event_times);
        let speeds = begun.filter_map(|(event, &time)| {
            let gust = event.gust?;
            let share = (self.seconds() - time?) / gust.seconds;
            Some(gust.speed * smoothstep(3.0 * share.min(1.0 - share)))
        });
        speeds.reduce(|a, b| a + b)
    }

    /// [`Level::all_loads`](crate::Level::all_loads), each with the second at which it begins in this test. That is never,
    /// for an event that has not happened.
    pub fn loads(&self) -> impl Iterator<Item = Load> {
        let events = self.level.events.iter().zip(&self.event_times);
        let timed = events.filter_map(|(event, time)| {
            event.load.map(|load| Load { at: time.unwrap_or(f64::INFINITY) + load.at, ..load })
        });
        self.level.loads.iter().copied().chain(timed)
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
        for (load, &load_target) in self.loads().zip(&self.structure.load_targets) {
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
