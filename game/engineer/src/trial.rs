//! The real test of a design, stopped as soon as it has gone wrong.

use crate::Watcher;
use skewback_rules::{Control, Crossing, Design, Failure, Level, Origin, Usage};
use std::sync::Arc;

/// Steps between asking whether the answer is still wanted.
const PATIENCE: u32 = 16;
/// A ridden vehicle is put back after a crash, and would try for as long as the level allows.
const MAX_RIDDEN_SECONDS: f64 = 60.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Trial {
    /// Whatever it cost.
    pub(crate) crossed: bool,
    /// How far it got: the seconds that it lasted, or the metres that its traffic went.
    pub(crate) progress: f64,
    pub(crate) ratio: f64,
    pub(crate) sag: f64,
    pub(crate) fault: Option<Fault>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fault {
    Broke,
    Sagged,
    Other,
}

/// Whether a design may lose members and still count.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Breakage {
    Fails,
    IsAllowed,
}

impl Breakage {
    /// A shield may be spent in stopping what is dropped on it.
    pub(crate) fn on(level: &Level) -> Self {
        if level.blocks.iter().any(|block| block.drop.is_some()) {
            Self::IsAllowed
        } else {
            Self::Fails
        }
    }
}

/// Ready to settle, with the pedal held down.
pub(crate) fn start(level: &Arc<Level>, design: &Design) -> Option<Crossing> {
    let mut crossing = Crossing::new(level.clone(), design).ok()?;
    crossing.ride(0, Control::Pedal, true);
    Some(crossing)
}

/// Runs a crossing until it is decided. It gives nothing once it is no longer wanted.
pub(crate) fn run(
    crossing: &mut Crossing,
    breakage: Breakage,
    watcher: &dyn Watcher,
) -> Option<Trial> {
    let is_ridden = crossing.level().is_ridden();
    let mut has_broken = false;
    let mut breaks = 0;
    let mut needed = (0.0, 0.0);
    while !crossing.is_finished() && crossing.so_far().failure.is_none() {
        if crossing.ticks().is_multiple_of(PATIENCE) && !watcher.is_wanted() {
            return None;
        }
        crossing.step();
        if crossing.is_only_optional_left() {
            continue;
        }
        needed = (crossing.so_far().peak_ratio, crossing.so_far().sag);
        if crossing.so_far().broken > breaks {
            breaks = crossing.so_far().broken;
            has_broken = has_lost_a_bar(crossing);
        }
        if (has_broken && breakage == Breakage::Fails)
            || (is_ridden && crossing.seconds() > MAX_RIDDEN_SECONDS)
        {
            break;
        }
    }
    let outcome = crossing.so_far();
    let crossed = outcome.crossed && !(has_broken && breakage == Breakage::Fails);
    let fault = match outcome.failure {
        _ if crossed => None,
        _ if has_broken => Some(Fault::Broke),
        Some(Failure::Sagged { .. }) => Some(Fault::Sagged),
        _ => Some(Fault::Other),
    };
    Some(Trial { crossed, progress: progress(crossing), ratio: needed.0, sag: needed.1, fault })
}

/// Builds and runs a design, unless it can be told to fail without that.
pub(crate) fn test(
    level: &Arc<Level>,
    design: &Design,
    breakage: Breakage,
    watcher: &dyn Watcher,
) -> Option<Trial> {
    let refused = Trial { fault: Some(Fault::Other), ..Trial::default() };
    let usage = Usage::of(level, design);
    let mut of_design = level.requirements.iter().filter(|condition| !condition.needs_test());
    if design.set_aside().next().is_some()
        || of_design.any(|condition| !condition.holds_for(&usage))
    {
        return watcher.is_wanted().then_some(refused);
    }
    match start(level, design) {
        Some(mut crossing) => run(&mut crossing, breakage, watcher),
        None => watcher.is_wanted().then_some(refused),
    }
}

/// Mortar may crack in an arch that goes on standing.
fn has_lost_a_bar(crossing: &Crossing) -> bool {
    let mut bars = crossing.structure().bars.iter().enumerate();
    bars.any(|(link, bar)| {
        matches!(bar.origin, Origin::Member(_)) && crossing.world().is_broken(link)
    })
}

fn progress(crossing: &Crossing) -> f64 {
    let bodies = &crossing.structure().vehicles;
    let distances = crossing.level().traffic.iter().zip(bodies).map(|(traffic, &body)| {
        let x = crossing.world().body(body).position.x;
        (traffic.goal - traffic.start.x).abs() - (traffic.goal - x).abs()
    });
    0.1 * crossing.seconds() + distances.sum::<f64>().max(0.0)
}
