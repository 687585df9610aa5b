//! A crossing run out of sight, to show while building how hard each member will work.

use super::{Crossing, Input};
use crate::{Cause, Control, Design, Level, Origin, Outcome};
use std::sync::Arc;

/// How a test of a design will go. On a ridden level, the pedal is held down.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Forecast {
    /// How the crossing will end.
    pub outcome: Outcome,
    /// For each member, its worst ratio of force to strength until the first break or the failure,
    /// tension positive.
    pub worst: Vec<f32>,
    /// For each member, whether most of that was bending.
    pub bent: Vec<bool>,
}

impl Forecast {
    /// Runs a whole crossing. It gives nothing if the design cannot be simulated, or as soon as
    /// `is_wanted`, which is asked before each step, says no.
    pub fn new(level: Arc<Level>, design: &Design, is_wanted: impl Fn() -> bool) -> Option<Self> {
        let mut crossing = Crossing::new(level, design).ok()?;
        crossing.add_input(Input { step: 0, control: Control::Pedal, pressed: true });
        let count = design.members().count();
        let mut forecast =
            Self { outcome: Outcome::default(), worst: vec![0.0; count], bent: vec![false; count] };
        while !crossing.is_finished() {
            if !is_wanted() {
                return None;
            }
            let was_intact = crossing.outcome.broken == 0 && crossing.outcome.failure.is_none();
            crossing.step();
            if was_intact {
                keep_worst_ratios(&crossing, &mut forecast);
            }
        }
        Some(Self { outcome: crossing.outcome(), ..forecast })
    }
}

/// Takes each member's ratio in the last step into the forecast, where it is of greater size.
fn keep_worst_ratios(crossing: &Crossing, forecast: &mut Forecast) {
    let Crossing { world, structure, .. } = crossing;
    let mut keep = |origin: Origin, ratio: f64, is_bent: &dyn Fn() -> bool| {
        if let Origin::Member(member) = origin
            && ratio.abs() as f32 > forecast.worst[member].abs()
        {
            forecast.worst[member] = ratio as f32;
            forecast.bent[member] = is_bent();
        }
    };

    for (link, bar) in structure.bars.iter().enumerate() {
        keep(bar.origin, world.ratio(link), &|| crossing.is_mostly_bent(link));
    }
    for bed in &structure.beds {
        let Some(bonds) = bed.bonds else { continue };
        let mut bed_ratio: f64 = 0.0;
        for bond in bonds {
            // A bond that has broken has no ratio, and counts as at its limit.
            let (_, ratio) = world.tie(bond);
            bed_ratio = bed_ratio.max(ratio.unwrap_or(1.0));
        }
        for solid in bed.solids {
            keep(structure.solids[solid].origin, bed_ratio, &|| false);
        }
    }
    for (body, solid) in structure.solids.iter().enumerate() {
        keep(solid.origin, -world.body_ratio(body), &|| false);
    }
    // The world no longer has the ratio of what has just broken.
    if let Some(first) = crossing.first_break() {
        // A girder that is pulled hard has next to no strength left in bending.
        let is_bent = matches!(first.cause, Cause::Bent | Cause::Torn);
        let ratio = if is_bent { 1.0 } else { (first.force / first.limit).max(1.0) };
        let is_compression =
            matches!(first.cause, Cause::Crushed | Cause::Buckled | Cause::Crumbled);
        keep(first.origin, if is_compression { -ratio } else { ratio }, &|| is_bent);
    }
}
