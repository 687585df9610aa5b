//! Notices what is worth a sound or an effect. It only reads the simulation.

use crate::view::GameEvent;
use skewback_physics::Vec2;
use skewback_rules::Session;

/// Metres a second of fall from which meeting water or anything else is noticed.
const LEAST_FALL: f64 = 1.5;
/// Seconds before it reaches the bridge at which a boat sounds.
const HAIL: f64 = 3.0;
/// Of each kind in one frame.
const MOST_NOTICED: usize = 6;

/// The crossing as it was last seen.
#[derive(Default)]
pub(super) struct Lookout {
    tick: u32,
    seconds: f64,
    marks: usize,
    /// Of each node and then each body: whether it is in the water, and how fast it is falling.
    movers: Vec<(bool, f64)>,
}

impl Lookout {
    /// Nothing happens while the player is `seeking` along the timeline.
    pub(super) fn look(&mut self, session: &Session, seeking: bool) -> Vec<GameEvent> {
        let Some(crossing) = session.crossing() else {
            *self = Self::default();
            return Vec::new();
        };
        let (world, structure, level) = (crossing.world(), crossing.structure(), session.level());
        let water = world.weather().water.unwrap_or(f64::NEG_INFINITY);
        let nodes =
            (0..world.node_count()).map(|node| (world.position(node), world.velocity(node), 0.35));
        let bodies = (0..structure.solids.len())
            .chain(structure.vehicles.iter().copied())
            .map(|body| world.body(body));
        let movers = nodes
            .chain(bodies.map(|body| (body.position - Vec2::new(0.0, 0.5), body.velocity, 1.0)));
        let now = Self {
            tick: crossing.ticks(),
            seconds: crossing.seconds(),
            marks: crossing.marks().len(),
            movers: movers
                .clone()
                .map(|(place, velocity, _)| (place.y < water, -velocity.y))
                .collect(),
        };
        let before = std::mem::replace(self, now);
        if seeking || self.tick <= before.tick {
            return Vec::new();
        }
        let breaks = crossing.marks().iter().skip(before.marks).map(|mark| GameEvent::Broke {
            material: mark.bar.map(|(bar, _)| structure.bars[bar].material.clone()),
            place: mark.place,
        });
        let blows =
            movers.zip(before.movers).filter_map(|((place, velocity, bulk), (was_wet, fall))| {
                let size = bulk * (fall as f32 / 6.0).clamp(0.5, 1.3);
                match () {
                    () if was_wet || fall < LEAST_FALL => None,
                    () if place.y < water => {
                        Some(GameEvent::Splashed { place: Vec2::new(place.x, water), size })
                    }
                    () => (velocity.y + fall > 2.0 * LEAST_FALL
                        && (bulk == 1.0 || level.is_underground(place - Vec2::new(0.0, 0.2), 0.0)))
                    .then_some(GameEvent::Landed { place, size }),
                }
            });
        let is_due = |boat: &usize| {
            (before.seconds..self.seconds).contains(&(level.boats[*boat].at - HAIL).max(0.0))
        };
        let verdict = if crossing.so_far().crossed { GameEvent::Won } else { GameEvent::Lost };
        let rest = (0..level.boats.len())
            .filter(is_due)
            .map(|boat| GameEvent::Hailed { boat })
            .chain(crossing.is_finished().then_some(verdict));
        breaks.take(MOST_NOTICED).chain(blows.take(MOST_NOTICED)).chain(rest).collect()
    }
}
