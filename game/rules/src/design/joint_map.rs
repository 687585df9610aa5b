//! Carries the ends of members from one version of a level's joints to the next.

use super::level_joints::LevelJoints;
use super::work::Work;
use crate::{End, Level};
use skewback_physics::Vec2;
use std::collections::{BTreeMap, VecDeque};

/// What has become of each of a level's joints after an edit, so that no member is rewired.
///
/// A joint that is still at its place, to the millimetre, keeps its members whatever its number.
/// One that was only moved takes them along. Those of one that has gone stay at its place.
#[derive(Clone, Debug)]
pub struct JointMap {
    /// By the old joint's number.
    ends: Vec<End>,
    /// By the new joint's number, whether it was among the old.
    is_inherited: Vec<bool>,
    new_joints: LevelJoints,
}

impl JointMap {
    /// Compares the places that a level's joints had, in order, with the level as it now is.
    pub fn between(old_joints: &[Vec2], new: &Level) -> JointMap {
        let new_places: Vec<Vec2> = new.joints.iter().map(|joint| joint.at).collect();
        let mut pairing = Pairing {
            old: old_joints,
            new: &new_places,
            successors: vec![None; old_joints.len()],
            is_inherited: vec![false; new_places.len()],
        };
        pairing.pair_by_place();
        pairing.pair_moved();

        let new_joints = LevelJoints::of(new);
        let ends = pairing.successors.iter().zip(old_joints).map(|(successor, &place)| {
            successor.map_or_else(|| new_joints.snap(End::at(place), &Work::default()), End::Joint)
        });
        JointMap { ends: ends.collect(), is_inherited: pairing.is_inherited, new_joints }
    }

    /// What an end in the old level is in the new. A point where a joint now stands is that joint.
    pub fn end(&self, end: End) -> End {
        let End::Joint(joint) = end else { return self.new_joints.snap(end, &Work::default()) };
        match self.ends.get(joint) {
            Some(&end) => end,
            // The old level lacked it, and its number must not come to mean another old joint.
            None if self.is_inherited.get(joint) == Some(&true) => {
                End::Joint(joint - self.ends.len() + self.is_inherited.len())
            }
            None => end,
        }
    }
}

/// Which new joint each old one has become, as far as is known.
struct Pairing<'a> {
    old: &'a [Vec2],
    new: &'a [Vec2],
    /// By the old joint's number.
    successors: Vec<Option<usize>>,
    /// By the new joint's number.
    is_inherited: Vec<bool>,
}

impl Pairing<'_> {
    fn pair(&mut self, old: usize, new: usize) {
        self.successors[old] = Some(new);
        self.is_inherited[new] = true;
    }

    /// Joints that share a place are paired in order.
    fn pair_by_place(&mut self) {
        let mut waiting: BTreeMap<End, VecDeque<usize>> = BTreeMap::new();
        for (new, &place) in self.new.iter().enumerate() {
            waiting.entry(End::at(place)).or_default().push_back(new);
        }
        for (old, &place) in self.old.iter().enumerate() {
            if let Some(new) = waiting.get_mut(&End::at(place)).and_then(VecDeque::pop_front) {
                self.pair(old, new);
            }
        }
    }

    /// Pairs each run of unpaired old joints with the unpaired new ones after the same neighbour.
    fn pair_moved(&mut self) {
        let mut old = 0;
        let mut next_new = 0;
        while old < self.old.len() {
            if let Some(new) = self.successors[old] {
                old += 1;
                next_new = new + 1;
                continue;
            }
            let old_run: Vec<usize> =
                (old..self.old.len()).take_while(|&old| self.successors[old].is_none()).collect();
            let new_run: Vec<usize> =
                (next_new..self.new.len()).take_while(|&new| !self.is_inherited[new]).collect();
            self.pair_runs(&old_run, &new_run);
            old += old_run.len();
        }
    }

    /// Where joints also came or went, only two that are nearest to each other are taken for one.
    fn pair_runs(&mut self, old_run: &[usize], new_run: &[usize]) {
        for (position, &old) in old_run.iter().enumerate() {
            if old_run.len() == new_run.len() {
                self.pair(old, new_run[position]);
            } else if let Some(new) = nearest(self.old[old], new_run, self.new)
                && nearest(self.new[new], old_run, self.old) == Some(old)
            {
                self.pair(old, new);
            }
        }
    }
}

fn nearest(place: Vec2, joints: &[usize], places: &[Vec2]) -> Option<usize> {
    let distance = |joint: usize| (places[joint] - place).length();
    joints.iter().copied().min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
}
