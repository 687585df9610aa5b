//! Notices what in a crossing is worth a sound or an effect. It only reads the simulation.

use crate::view::GameEvent;
use skewback_physics::Vec2;
use skewback_rules::{Crossing, Level};

/// Metres a second of fall from which meeting water or anything else is noticed.
const MIN_FALL: f64 = 1.5;
/// The fall, in metres a second, that makes a splash of the usual size.
const USUAL_FALL: f32 = 6.0;
/// How large a node's splash is beside a body's.
const NODE_SIZE: f32 = 0.35;
/// Metres below its centre at which a body is taken to touch things.
const BODY_REACH: f64 = 0.5;
/// Seconds before it reaches the bridge at which a boat sounds.
const HAIL_SECONDS: f64 = 3.0;
/// Of each kind in one frame.
const MAX_EVENTS: usize = 6;

/// Compares a crossing with how it was last seen.
#[derive(Default)]
pub(crate) struct EventDetector {
    tick: u32,
    seconds: f64,
    breaks: usize,
    is_finished: bool,
    /// Each node, and then each body.
    movers: Vec<Mover>,
}

struct Mover {
    place: Vec2,
    /// Metres a second downward.
    fall: f64,
    is_wet: bool,
    is_body: bool,
}

impl EventDetector {
    /// What has happened since the last look. Nothing does while the player `is_seeking`.
    pub(crate) fn look(&mut self, crossing: Option<&Crossing>, is_seeking: bool) -> Vec<GameEvent> {
        let Some(crossing) = crossing else {
            *self = Self::default();
            return Vec::new();
        };
        let level = crossing.level();
        let water = crossing.world().weather().water.unwrap_or(f64::NEG_INFINITY);
        let before = std::mem::replace(self, Self::seeing(crossing, water));
        if is_seeking || self.tick <= before.tick {
            return Vec::new();
        }

        let mut events = Vec::new();
        for mark in crossing.marks().iter().skip(before.breaks).take(MAX_EVENTS) {
            let material = mark.bar.map(|(bar, _)| crossing.structure().bars[bar].material.clone());
            events.push(GameEvent::Broke { material, place: mark.place });
        }
        let movers = before.movers.iter().zip(&self.movers);
        events.extend(
            movers.filter_map(|(was, now)| impact(was, now, water, level)).take(MAX_EVENTS),
        );
        for (index, boat) in level.boats.iter().enumerate() {
            if (before.seconds..self.seconds).contains(&(boat.at - HAIL_SECONDS).max(0.0)) {
                events.push(GameEvent::Hailed { boat: index });
            }
        }
        for (event, time) in crossing.event_times().iter().enumerate() {
            if time.is_some_and(|time| time >= before.seconds) {
                events.push(GameEvent::Cued { event });
            }
        }
        if self.is_finished && !before.is_finished {
            events.push(if crossing.so_far().is_win() { GameEvent::Won } else { GameEvent::Lost });
        }
        events
    }

    fn seeing(crossing: &Crossing, water: f64) -> Self {
        let world = crossing.world();
        let structure = crossing.structure();
        let mover = |place: Vec2, velocity: Vec2, is_body| Mover {
            place,
            fall: -velocity.y,
            is_wet: place.y < water,
            is_body,
        };
        let mut movers = Vec::with_capacity(world.node_count());
        for node in 0..world.node_count() {
            movers.push(mover(world.position(node), world.velocity(node), false));
        }
        for index in (0..structure.solids.len()).chain(structure.vehicles.iter().copied()) {
            let body = world.body(index);
            movers.push(mover(body.position - Vec2::new(0.0, BODY_REACH), body.velocity, true));
        }
        Self {
            tick: crossing.ticks(),
            seconds: crossing.seconds(),
            breaks: crossing.marks().len(),
            is_finished: crossing.is_finished(),
            movers,
        }
    }
}

/// The splash or the thud of something that was falling.
fn impact(was: &Mover, now: &Mover, water: f64, level: &Level) -> Option<GameEvent> {
    if was.is_wet || was.fall < MIN_FALL {
        return None;
    }
    let bulk = if now.is_body { 1.0 } else { NODE_SIZE };
    let size = bulk * (was.fall as f32 / USUAL_FALL).clamp(0.5, 1.3);
    if now.is_wet {
        return Some(GameEvent::Splashed { place: Vec2::new(now.place.x, water), size });
    }
    // A node in mid-air that stops short has only been caught by its members.
    let has_landed = was.fall - now.fall > 2.0 * MIN_FALL
        && (now.is_body || level.is_underground(now.place - Vec2::new(0.0, 0.2), 0.0));
    has_landed.then_some(GameEvent::Landed { place: now.place, size })
}
