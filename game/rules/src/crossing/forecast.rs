use super::Crossing;
use crate::{Cause, Control, Design, Level, Origin, Outcome};
use std::sync::Arc;

/// How a test of a design will go. On a ridden level, the pedal is held down.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Forecast {
    pub outcome: Outcome,
    /// For each member, its worst ratio until the first break or the failure, tension positive.
    pub worst: Vec<f32>,
}

impl Forecast {
    /// Gives up as soon as it is no longer wanted.
    pub fn new(level: Arc<Level>, design: &Design, is_wanted: impl Fn() -> bool) -> Option<Self> {
        let mut crossing = Crossing::new(level, design).ok()?;
        crossing.add_input((0, Control::Pedal, true));
        let mut worst = vec![0.0_f32; design.members().count()];
        while !crossing.is_finished() {
            let is_sound = crossing.outcome.broken == 0 && crossing.outcome.failure.is_none();
            is_wanted().then(|| crossing.step())?;
            let (world, structure) = (&crossing.world, &crossing.structure);
            let bars = structure
                .bars
                .iter()
                .enumerate()
                .map(|(link, bar)| (bar.origin, world.ratio(link)));
            let stones = structure.beds.iter().flat_map(|bed| {
                let ratio = bed
                    .bonds
                    .iter()
                    .flatten()
                    .map(|&bond| world.tie(bond).1.unwrap_or(1.0))
                    .fold(0.0, f64::max);
                bed.solids.map(|solid| (structure.solids[solid].origin, ratio))
            });
            let broken = crossing.first_break().map(|first| {
                let sign =
                    if matches!(first.cause, Cause::Crushed | Cause::Buckled) { -1.0 } else { 1.0 };
                (first.origin, sign * (first.force / first.limit).max(1.0))
            });
            for (origin, ratio) in bars.chain(stones).chain(broken).take_while(|_| is_sound) {
                if let Origin::Member(member) = origin
                    && ratio.abs() as f32 > worst[member].abs()
                {
                    worst[member] = ratio as f32;
                }
            }
        }
        Some(Self { outcome: crossing.outcome(), worst })
    }
}
