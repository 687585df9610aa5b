//! What a level does by the clock: weather, loads, dropped blocks, winches and boats.

use super::Crossing;
use crate::Cause;
use skewback_physics::{Error, Hold, Part, STEP, Vec2};

/// A winch spends this long speeding up and slowing down, and makes it up in between.
const WINCH_RAMP: f64 = 0.5;

impl Crossing {
    pub(super) fn start_events(&mut self) -> Result<(), Error> {
        let (time, level, structure, world) =
            (self.seconds(), &self.level, &self.structure, &mut self.world);
        let is_due = |at: f64| (at / STEP).round() as u32 == self.outcome.steps;
        world.set_weather(level.climate.weather(time))?;
        for &target in structure.load_targets.iter().flatten() {
            let loads = level
                .loads
                .iter()
                .zip(&structure.load_targets)
                .filter(|&(_, &other)| other == Some(target));
            let force =
                loads.fold(Vec2::ZERO, |sum, (load, _)| sum + load.force * load.share(time));
            match target {
                Hold::Node(node) => world.set_load(node, force)?,
                Hold::Body(body) => world.set_body_load(body, force, 0.0)?,
                _ => {}
            }
        }
        for (body, _) in
            level.blocks.iter().enumerate().filter(|(_, block)| block.drop.is_some_and(is_due))
        {
            world.let_go(body)?;
        }
        let mut stroke = 0.0;
        for phase in &level.phases {
            let travel = (phase.stroke - std::mem::replace(&mut stroke, phase.stroke)).abs();
            // A latch that caught while the winches were still moving would fight them.
            if is_due(if stroke == 0.0 { phase.at + phase.seconds } else { phase.at }) {
                structure
                    .latches
                    .iter()
                    .try_for_each(|&latch| world.set_latched(latch, stroke == 0.0))?;
            }
            if is_due(phase.at) && travel > 0.0 {
                for (link, bar) in
                    structure.bars.iter().enumerate().filter(|(_, bar)| bar.stroke != 0.0)
                {
                    let rate = (bar.length * bar.stroke * travel).abs()
                        / (phase.seconds - WINCH_RAMP).max(STEP);
                    world.order_length(
                        link,
                        bar.length * (1.0 + bar.stroke * stroke),
                        rate.clamp(1e-6, 1e3),
                    )?;
                }
            }
        }
        Ok(())
    }

    /// Breaks whatever is in a boat's way, and returns whether anything was.
    pub(super) fn meet_boats(&mut self) -> bool {
        let (time, level, mut met) = (self.seconds(), self.level.clone(), false);
        let afloat = Vec2::new(0.0, self.world.weather().water.unwrap_or_default());
        for boat in
            level.boats.iter().filter(|boat| (boat.at..boat.at + boat.seconds).contains(&time))
        {
            for bar in 0..self.structure.bars.len() {
                let [a, b] = self.ends(bar);
                if !self.world.is_broken(bar) && boat.outline.meets([a - afloat, b - afloat], 0.0) {
                    self.world.cut(bar);
                    self.note_break(Part::Link(bar), Cause::Struck, a.lerp(b, 0.5), [0.0; 2]);
                    met = true;
                }
            }
            met |= self.structure.solids.iter().enumerate().any(|(body, solid)| {
                let pose = self.world.body(body);
                let placed = |corner: Vec2| {
                    pose.position + (corner - solid.centre).rotated(Vec2::from_angle(pose.angle))
                        - afloat
                };
                solid.block.outline.edges().any(|edge| boat.outline.meets(edge.map(placed), 0.0))
            });
        }
        met
    }
}
