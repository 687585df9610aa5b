//! Where the parts of a design lie, worked out once after each edit rather than in every frame.

use super::Schedule;
use crate::content::Level;
use skewback_physics::Vec2;
use skewback_rules::{Design, End, Half, Material, SplitJoints, Usage, Voussoir, voussoirs};
use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// A joint within this many metres of the ground or a block rests on it.
const RESTING_DISTANCE: f64 = 0.05;

/// A member, with the places of its ends.
pub(crate) struct Line {
    pub(crate) ends: [End; 2],
    pub(crate) places: [Vec2; 2],
    /// Its index among the materials of the content. Stone, and what is set aside, has none.
    pub(crate) look: Option<usize>,
    pub(crate) roadway: bool,
}

pub(crate) struct Joint {
    pub(crate) end: End,
    pub(crate) place: Vec2,
    /// It is an anchor, or a link reaches it.
    pub(crate) is_pinned: bool,
    /// The player has made it a hinge.
    pub(crate) is_hinge: bool,
    /// It joins girders rigidly, to one another or to a clamp.
    pub(crate) is_welded: bool,
}

impl Joint {
    fn new(end: End, place: Vec2, is_pinned: bool) -> Self {
        Self { end, place, is_pinned, is_hinge: false, is_welded: false }
    }
}

/// Where a member meets a split joint.
pub(crate) struct SplitEnd {
    /// The split joint, and then the member's far end.
    pub(crate) ends: [End; 2],
    pub(crate) places: [Vec2; 2],
    pub(crate) half: Half,
}

/// A design laid out on its level.
pub(crate) struct DesignGeometry {
    /// The design's members in order, and then those that are set aside but still have a place.
    pub(crate) lines: Vec<Line>,
    /// The level's own members.
    pub(crate) fixtures: Vec<Line>,
    /// The level's in order, and then the player's own.
    pub(crate) joints: Vec<Joint>,
    pub(crate) stones: Vec<Voussoir>,
    pub(crate) cost: u32,
    pub(crate) splits: SplitJoints,
    /// Each end of a member that is at one of those.
    pub(crate) split_ends: Vec<SplitEnd>,
    /// With the phases that this design has on the level.
    pub(crate) schedule: Schedule,
    /// It is left empty on a level with no goals.
    pub(crate) usage: Usage,
    /// How many members are in use.
    pub(crate) members: usize,
    /// How many no longer fit the level.
    pub(crate) set_aside: usize,
    loose: OnceCell<Vec<usize>>,
}

impl DesignGeometry {
    pub(crate) fn new(level: &Level, design: &Design) -> Self {
        let rules = &level.rules;
        let mut lines = Vec::new();
        for member in design.members() {
            lines.extend(line(level, rules.material(&member.material), member.ends));
        }
        for member in design.set_aside() {
            lines.extend(line(level, None, member.ends));
        }
        let mut fixtures = Vec::new();
        for fixture in &rules.fixtures {
            fixtures.extend(line(level, Some(&fixture.material), fixture.ends.map(End::Joint)));
        }
        let members = design.members().count();
        let mut joints = joints(level, lines.iter().take(members).chain(&fixtures));
        mark_welds(&mut joints, rules, design);
        let splits = SplitJoints::of(rules, design);
        let has_goals = !rules.requirements.is_empty() || !rules.challenges.is_empty();
        Self {
            joints,
            split_ends: split_ends(rules, design, &splits),
            splits,
            schedule: Schedule::of(&rules.as_tested(design)),
            usage: if has_goals { Usage::of(rules, design) } else { Usage::default() },
            stones: voussoirs(rules, design),
            cost: design.cost(),
            set_aside: design.set_aside().count(),
            loose: OnceCell::new(),
            members,
            lines,
            fixtures,
        }
    }

    /// The indices of the members that no chain of others joins to the ground, or to any of the
    /// level's anchors, members or blocks.
    pub(crate) fn loose_members(&self, level: &Level) -> &[usize] {
        self.loose.get_or_init(|| {
            let rules = &level.rules;
            let members = &self.lines[..self.members.min(self.lines.len())];
            let mut neighbours: BTreeMap<End, Vec<End>> = BTreeMap::new();
            for &Line { ends: [a, b], .. } in members {
                neighbours.entry(a).or_default().push(b);
                neighbours.entry(b).or_default().push(a);
            }
            let is_held = |joint: &&Joint| {
                rules.is_anchor(joint.end)
                    || rules.is_underground(joint.place - Vec2::new(0.0, RESTING_DISTANCE), 0.0)
                    || rules
                        .blocks
                        .iter()
                        .any(|block| block.outline.meets([joint.place; 2], RESTING_DISTANCE))
            };
            let mut reached: Vec<End> =
                self.joints.iter().filter(is_held).map(|joint| joint.end).collect();
            reached.extend(self.fixtures.iter().flat_map(|fixture| fixture.ends));
            while let Some(joint) = reached.pop() {
                reached.extend(neighbours.remove(&joint).unwrap_or_default());
            }
            (0..members.len())
                .filter(|&index| neighbours.contains_key(&members[index].ends[0]))
                .collect()
        })
    }

    pub(crate) fn has_joint(&self, end: End) -> bool {
        self.joint(end).is_some()
    }

    pub(crate) fn joint(&self, end: End) -> Option<&Joint> {
        Some(&self.joints[self.joints.binary_search_by_key(&end, |joint| joint.end).ok()?])
    }
}

fn line(level: &Level, material: Option<&Material>, ends: [End; 2]) -> Option<Line> {
    let mut line = Line { ends, places: level.rules.places(ends)?, look: None, roadway: false };
    if let Some(material) = material
        && material.stone.is_none()
    {
        line.look = level.materials.names().position(|id| id == material.id);
        line.roadway = level.rules.is_roadway(material, ends);
    }
    Some(line)
}

fn joints<'a>(level: &Level, lines: impl Iterator<Item = &'a Line>) -> Vec<Joint> {
    let rules = &level.rules;
    let mut joints = Vec::new();
    for (index, joint) in rules.joints.iter().enumerate() {
        let end = End::Joint(index);
        joints.push(Joint::new(end, joint.at, rules.is_anchor(end)));
    }
    for line in lines {
        for (end, place) in line.ends.into_iter().zip(line.places) {
            joints.push(Joint::new(end, place, line.look.is_some()));
        }
    }
    // Of each joint's entries the first is kept, so one that pins it must come first.
    joints.sort_unstable_by_key(|joint| (joint.end, !joint.is_pinned));
    joints.dedup_by_key(|joint| joint.end);
    joints
}

fn split_ends(
    rules: &skewback_rules::Level,
    design: &Design,
    splits: &SplitJoints,
) -> Vec<SplitEnd> {
    let mut found = Vec::new();
    for member in design.members() {
        for joint in member.ends {
            let ends = [joint, member.far_end(joint)];
            if let Some(half) = splits.half(rules, member, joint)
                && let Some(places) = rules.places(ends)
            {
                found.push(SplitEnd { ends, places, half });
            }
        }
    }
    found
}

fn mark_welds(joints: &mut [Joint], rules: &skewback_rules::Level, design: &Design) {
    let mut girder_counts: BTreeMap<End, u32> = BTreeMap::new();
    let mut hinges = BTreeSet::new();
    for member in design.members() {
        if rules.material(&member.material).is_some_and(|material| material.welds) {
            hinges.extend(member.hinges());
            for end in member.ends {
                *girder_counts.entry(end).or_default() += 1;
            }
        }
    }
    for fixture in rules.fixtures.iter().filter(|fixture| fixture.material.welds) {
        for end in fixture.ends {
            *girder_counts.entry(End::Joint(end)).or_default() += 1;
        }
    }
    for joint in joints {
        let Some(&count) = girder_counts.get(&joint.end) else { continue };
        let is_clamp = matches!(joint.end, End::Joint(index) if rules.joints[index].clamped);
        joint.is_hinge = hinges.contains(&joint.end);
        joint.is_welded = !joint.is_hinge && (count > 1 || is_clamp);
    }
}

/// Keeps a geometry for as long as it is asked for the same level and design.
#[derive(Default)]
pub(crate) struct GeometryCache {
    kept: RefCell<Option<Kept>>,
}

struct Kept {
    level: Rc<Level>,
    design: Design,
    geometry: Rc<DesignGeometry>,
}

impl GeometryCache {
    pub(crate) fn get(&self, level: &Rc<Level>, design: &Design) -> Rc<DesignGeometry> {
        let mut kept = self.kept.borrow_mut();
        if let Some(kept) = &*kept
            && kept.design.is_copy_of(design)
            && Rc::ptr_eq(&kept.level, level)
        {
            return kept.geometry.clone();
        }
        let geometry = Rc::new(DesignGeometry::new(level, design));
        *kept =
            Some(Kept { level: level.clone(), design: design.bare(), geometry: geometry.clone() });
        geometry
    }
}
