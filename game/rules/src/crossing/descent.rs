//! Whether the bridge is still standing once all else is done.
//!
//! A bridge that sways goes no lower than it has been before. One that is coming down does.

use super::Crossing;
use crate::Structure;
use skewback_physics::{Hold, STEPS_PER_SECOND};
use std::sync::Arc;

/// A part descends when it gets this many metres lower than it has been.
const MIN_DESCENT: f64 = 0.02;
/// A bridge stands once nothing has descended or broken for this long.
const QUIET_STEPS: u32 = STEPS_PER_SECOND / 2;
/// It is watched for this long at most.
const MAX_WATCH_STEPS: u32 = 5 * STEPS_PER_SECOND;
/// Metres by which a part may descend while it is watched. If it never stops, the second holds.
const MAX_FURTHER_DROP: f64 = 0.5;
const MAX_CREEP: f64 = 0.1;
/// A broken road that lies this many metres lower than it was built has come down.
const FALLEN_ROAD_DROP: f64 = 1.0;

/// The lowest that each node, and then each solid, has been.
#[derive(Clone, Debug)]
pub(super) struct Descent {
    /// In metres below where it was built.
    drops: Vec<f64>,
    last_step: u32,
    /// Whether each node is on a stub that carries nothing, and so may topple.
    is_loose: Arc<[bool]>,
    watch: Option<Watch>,
}

/// From when all else was done.
#[derive(Clone, Debug)]
struct Watch {
    first_step: u32,
    first_drops: Vec<f64>,
}

pub(super) enum Standing {
    Stands,
    TooSoonToSay,
    ComingDown,
}

impl Descent {
    pub(super) fn new(structure: &Structure) -> Self {
        let drops = vec![0.0; structure.nodes.len() + structure.solids.len()];
        Self { drops, last_step: 0, is_loose: find_loose_ends(structure), watch: None }
    }
}

/// Takes away each node that has one bar at most and bears nothing, until there are no more.
fn find_loose_ends(structure: &Structure) -> Arc<[bool]> {
    let mut neighbours = vec![Vec::new(); structure.nodes.len()];
    let bars = structure.bars.iter().map(|bar| bar.link.ends);
    for [a, b] in bars.chain(structure.latch_nodes.iter().copied()) {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let is_bearing = |node: usize| {
        structure.road_nodes.binary_search(&node).is_ok()
            || structure.grounded_nodes.binary_search(&node).is_ok()
            || structure.load_targets.contains(&Some(Hold::Node(node)))
    };
    let mut degrees: Vec<usize> = neighbours.iter().map(Vec::len).collect();
    let mut is_loose = vec![false; degrees.len()];
    let mut waiting: Vec<usize> = (0..degrees.len()).collect();
    while let Some(node) = waiting.pop() {
        if degrees[node] <= 1 && !is_loose[node] && !is_bearing(node) {
            is_loose[node] = true;
            for &other in &neighbours[node] {
                degrees[other] -= 1;
                waiting.push(other);
            }
        }
    }
    is_loose.into()
}

impl Crossing {
    pub(super) fn is_loose_end(&self, node: usize) -> bool {
        self.descent.is_loose[node]
    }

    /// Notes each node and stone that has gone lower than ever. Loose blocks are meant to fall.
    pub(super) fn follow_descent(&mut self) {
        let node_count = self.structure.nodes.len();
        for part in 0..self.descent.drops.len() {
            let drop = match part.checked_sub(node_count) {
                None if self.descent.is_loose[part] => continue,
                None => self.sag_at(part),
                Some(body) if self.structure.solids[body].block.mortar.is_some() => {
                    self.drop_of(body)
                }
                Some(_) => continue,
            };
            if drop > self.descent.drops[part] + MIN_DESCENT {
                self.descent.drops[part] = drop;
                self.descent.last_step = self.outcome.steps;
            }
        }
    }

    /// To be asked at each step from when all else is done.
    pub(super) fn standing(&mut self) -> Standing {
        if !self.level.edition.switches().judges_arrival {
            return Standing::Stands;
        }
        let has_traffic = !self.vehicles.is_empty();
        if has_traffic && self.outcome.broken > 0 && self.current_sag() > FALLEN_ROAD_DROP {
            return Standing::ComingDown;
        }
        let step = self.outcome.steps;
        let Descent { drops, last_step, watch, .. } = &mut self.descent;
        let last_trouble = self.last_mishap_step.max(*last_step);
        if last_trouble == 0 || step - last_trouble >= QUIET_STEPS {
            return Standing::Stands;
        }

        let watch =
            watch.get_or_insert_with(|| Watch { first_step: step, first_drops: drops.clone() });
        let further = drops.iter().zip(&watch.first_drops).map(|(now, then)| now - then);
        let further = further.fold(0.0, f64::max);
        let is_time_up = step - watch.first_step >= MAX_WATCH_STEPS;
        if further > MAX_FURTHER_DROP || (is_time_up && further > MAX_CREEP) {
            Standing::ComingDown
        } else if is_time_up {
            Standing::Stands
        } else {
            Standing::TooSoonToSay
        }
    }
}
