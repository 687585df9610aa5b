//! One gesture, tried out beside the design. It happens whole or not at all.
//!
//! This file keeps the members and checks the result. `edits` says what each action does to them.

mod edits;

use super::fitting::{LENGTH_TOLERANCE, MERGE_DISTANCE, check_member, metres_used};
use super::grid::Grid;
use super::{Edit, Insertion, MAX_MEMBERS, sorted};
use crate::{End, Level, Member, Refusal};
use std::sync::Arc;

/// A design's members, with some removed and others added.
///
/// A member's index counts through the old members and then the new.
pub(super) struct Draft<'a> {
    level: &'a Level,
    old: &'a [Member],
    new: Vec<Member>,
    /// By index.
    is_removed: Vec<bool>,
    /// With none, every search goes through all the members.
    grid: Option<Grid>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(level: &'a Level, old: &'a [Member]) -> Self {
        Self { level, old, new: Vec::new(), is_removed: vec![false; old.len()], grid: None }
    }

    /// Makes searches quick, for a gesture of many edits. It changes no result.
    pub(super) fn build_grid(&mut self) {
        let mut grid = Grid::default();
        for index in self.remaining() {
            grid.add(index, self.level.places(self.member(index).ends));
        }
        self.grid = Some(grid);
    }

    /// The edit that turns the design into the draft, unless that passes a limit on the whole.
    pub(super) fn finish(self) -> Result<Edit, Refusal> {
        let added: Vec<Member> = (self.old.len()..self.is_removed.len())
            .filter(|&index| !self.is_removed[index])
            .map(|index| self.member(index).clone())
            .collect();
        self.check_budget()?;
        self.check_stock(&added)?;

        let remove: Vec<usize> =
            (0..self.old.len()).filter(|&index| self.is_removed[index]).collect();
        let kept = self.old.len() - remove.len();
        if kept + added.len() > MAX_MEMBERS.max(self.old.len()) {
            return Err(Refusal::TooMany { most: MAX_MEMBERS });
        }
        Ok(Edit { remove, insert: Insertion::in_a_row(kept, added) })
    }

    /// A gesture that adds nothing to the cost is never over budget.
    fn check_budget(&self) -> Result<(), Refusal> {
        let before = total_cost(self.old.iter().filter(|member| member.is_placed()));
        let after = total_cost(self.placed());
        if after > u64::from(self.level.budget) && after > before {
            return Err(Refusal::OverBudget {
                cost: u32::try_from(after - before).unwrap_or(u32::MAX),
                left: self.level.budget.saturating_sub(before as u32),
            });
        }
        Ok(())
    }

    /// Only a material that the gesture adds can run out.
    fn check_stock(&self, added: &[Member]) -> Result<(), Refusal> {
        for material in &self.level.materials {
            if let Some(stock) = material.stock
                && added.iter().any(|member| *member.material == *material.id)
                && metres_used(self.level, &material.id, self.placed()) > stock + LENGTH_TOLERANCE
            {
                return Err(Refusal::OutOfStock { stock });
            }
        }
        Ok(())
    }

    fn member(&self, index: usize) -> &Member {
        match self.old.get(index) {
            Some(member) => member,
            None => &self.new[index - self.old.len()],
        }
    }

    /// The indices of the members that have not been removed, in rising order.
    fn remaining(&self) -> impl Iterator<Item = usize> {
        (0..self.is_removed.len()).filter(|&index| !self.is_removed[index])
    }

    /// As [`Self::remaining`], but some that are far from a line may be left out.
    fn remaining_near(&self, line: [End; 2]) -> impl Iterator<Item = usize> {
        // Either the grid's list or the whole range, chained so that both have one type.
        let listed = self.search_grid(line);
        let unlisted = if listed.is_some() { 0..0 } else { 0..self.is_removed.len() };
        let candidates = unlisted.chain(listed.unwrap_or_default());
        // The grid keeps the indices of a mirrored half that was rolled back.
        candidates.filter(|&index| index < self.is_removed.len() && !self.is_removed[index])
    }

    fn search_grid(&self, line: [End; 2]) -> Option<Vec<usize>> {
        let grid = self.grid.as_ref()?;
        grid.near(self.level.places(line)?)
    }

    /// The members that are neither removed nor set aside.
    fn placed(&self) -> impl Iterator<Item = &Member> {
        self.remaining().map(|index| self.member(index)).filter(|member| member.is_placed())
    }

    /// As [`Self::placed`], but some that are far from a line may be left out.
    fn placed_near(&self, line: [End; 2]) -> impl Iterator<Item = &Member> {
        let members = self.remaining_near(line).map(|index| self.member(index));
        members.filter(|member| member.is_placed())
    }

    fn has_placed_member(&self, ends: [End; 2]) -> bool {
        debug_assert_eq!(ends, sorted(ends));
        self.placed_near([ends[0]; 2]).any(|member| member.ends == ends)
    }

    fn level_joints(&self) -> impl Iterator<Item = End> {
        (0..self.level.joints.len()).map(End::Joint)
    }

    /// The nearest joint that a point merges into, or else the end as it is given.
    fn snap_to_joint(&self, end: End) -> End {
        let End::Point(_) = end else { return end };
        let Some(place) = self.level.place(end) else { return end };
        let member_joints = self.remaining_near([end; 2]).flat_map(|index| self.member(index).ends);

        let mut nearest = end;
        let mut nearest_squared = MERGE_DISTANCE * MERGE_DISTANCE;
        for joint in self.level_joints().chain(member_joints) {
            let Some(joint_place) = self.level.place(joint) else { continue };
            let offset = joint_place - place;
            let squared = offset.dot(offset);
            if squared < nearest_squared {
                nearest = joint;
                nearest_squared = squared;
            }
        }
        nearest
    }

    /// Adds one member, just where it is given.
    fn add_member(&mut self, material: &Arc<str>, ends: [End; 2]) -> Result<(), Refusal> {
        let ends = sorted(ends);
        let cost = check_member(self.level, material, ends)?;
        if self.has_placed_member(ends) {
            return Err(Refusal::AlreadyThere);
        }
        if let Some(grid) = &mut self.grid {
            grid.add(self.is_removed.len(), self.level.places(ends));
        }
        self.is_removed.push(false);
        self.new.push(Member { material: material.clone(), ends, cost, set_aside: None });
        Ok(())
    }

    /// Removes and returns the members that `is_wanted` picks, which must all touch `joint`.
    fn remove_members(&mut self, joint: End, is_wanted: impl Fn(&Member) -> bool) -> Vec<Member> {
        let indices: Vec<usize> = self
            .remaining_near([joint; 2])
            .filter(|&index| is_wanted(self.member(index)))
            .collect();
        let mut removed = Vec::new();
        for index in indices {
            self.is_removed[index] = true;
            removed.push(self.member(index).clone());
        }
        removed
    }
}

/// Wide enough that a gesture far over budget cannot overflow it.
fn total_cost<'a>(members: impl Iterator<Item = &'a Member>) -> u64 {
    members.map(|member| u64::from(member.cost)).sum()
}
