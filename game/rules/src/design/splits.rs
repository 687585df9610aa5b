//! Which joints of a bridge part, when, and what goes with each half.

use crate::{Design, End, Half, Level, Member, Phases};
use std::collections::BTreeMap;

/// A level's latches, and the joints that the player has split.
#[derive(Clone, Debug, Default)]
pub struct SplitJoints {
    shut_phases: BTreeMap<End, Phases>,
}

impl SplitJoints {
    /// Those of a design on a level.
    pub fn of(level: &Level, design: &Design) -> Self {
        let latches = (0..level.joints.len()).map(End::Joint).filter(|&end| level.is_latch(end));
        let mut shut_phases: BTreeMap<_, _> = latches.map(|end| (end, Phases::default())).collect();
        for member in design.members() {
            for (joint, split) in member.ends.into_iter().zip(member.settings.splits) {
                if let Some(split) = split
                    && (level.is_latch(joint) || can_split(level, joint))
                {
                    let phases = shut_phases.entry(joint).or_default();
                    *phases = phases.union(split.shut_phases);
                }
            }
        }
        if !shut_phases.is_empty() {
            for foot in design.members().filter_map(|member| level.foot_of(member)) {
                if !level.is_latch(foot) {
                    shut_phases.remove(&foot);
                }
            }
        }
        Self { shut_phases }
    }

    /// Every one, in order.
    pub fn joints(&self) -> impl Iterator<Item = End> {
        self.shut_phases.keys().copied()
    }

    /// The phases in which a joint does not part, or nothing if it is not split.
    pub fn shut_phases(&self, joint: End) -> Option<Phases> {
        self.shut_phases.get(&joint).copied()
    }

    /// The half that a member goes with, if the joint at this end of it is split. At an anchor that
    /// is the ground's or the left, and elsewhere the left or the right.
    pub fn half(&self, level: &Level, member: &Member, joint: End) -> Option<Half> {
        self.shut_phases(joint)?;
        let marked = member.split_at(joint).map(|split| split.half);
        let half = marked.unwrap_or_else(|| side_of(level, joint, member.far_end(joint), false));
        Some(as_built(level, joint, half))
    }
}

/// The half of the level's own members. Only the level itself can part them from an anchor.
pub(crate) fn half_of_fixture(level: &Level, joint: End, far_end: End) -> Half {
    let half =
        if level.is_latch(joint) { side_of(level, joint, far_end, false) } else { Half::Ground };
    as_built(level, joint, half)
}

fn as_built(level: &Level, joint: End, half: Half) -> Half {
    match half {
        Half::Right if level.is_anchor(joint) => Half::Left,
        Half::Ground if !level.is_anchor(joint) => Half::Right,
        _ => half,
    }
}

/// The half that a member goes with until the player says otherwise.
pub(super) fn side_of(level: &Level, joint: End, far_end: End, upright_is_left: bool) -> Half {
    let is_left = level
        .places([far_end, joint])
        .is_some_and(|[far, own]| far.x < own.x || (upright_is_left && far.x == own.x));
    if is_left { Half::Left } else { Half::Right }
}

/// A joint that bears a load cannot be, or its half could be dropped.
pub(super) fn can_split(level: &Level, joint: End) -> bool {
    level.place(joint).is_some_and(|place| !level.has_load_at(place))
}
