//! The edits of split joints. Each member at one is marked, so the joint lasts as long as any does.

use super::{Draft, Stock};
use crate::design::splits::{can_split, side_of};
use crate::{End, Half, Member, Phases, Refusal, Split};

impl Draft<'_> {
    /// In a mirror image, a member that stands straight up or down goes with the other half.
    pub(super) fn set_split(
        &mut self,
        joint: End,
        is_split: bool,
        is_mirrored: bool,
    ) -> Result<(), Refusal> {
        let joint = self.snap_to_joint(joint);
        let is_foot = |(_, member)| self.level.foot_of(member) == Some(joint);
        if is_split
            && (!can_split(self.level, joint) || self.remaining_near([joint; 2]).any(is_foot))
        {
            return Err(Refusal::CannotSplit);
        }
        let level = self.level;
        self.change_marks(joint, |far_end, mark| {
            let half = side_of(level, joint, far_end, is_mirrored);
            is_split.then_some(mark.unwrap_or(Split { half, shut_phases: Phases::default() }))
        })
    }

    pub(super) fn set_half(&mut self, ends: [End; 2], half: Half) -> Result<(), Refusal> {
        let [joint, other] = ends.map(|end| self.snap_to_joint(end));
        if !self.neighbours().has_placed([joint.min(other), joint.max(other)]) {
            return Err(Refusal::NoSuchMember);
        }
        self.change_split(joint, |far_end, split| {
            if far_end == other {
                split.half = half;
            }
        })
    }

    pub(super) fn set_parting(
        &mut self,
        joint: End,
        phase: usize,
        parts: bool,
    ) -> Result<(), Refusal> {
        self.check_phase(phase)?;
        self.change_split(self.snap_to_joint(joint), |_, split| {
            split.shut_phases.set(phase, !parts)
        })
    }

    /// Marks a new member at each joint that is split.
    pub(super) fn keep_splits(&self, member: &mut Member) {
        if !self.old.has_splits() && !self.changes.added.has_splits() {
            return;
        }
        for (end, joint) in member.ends.into_iter().enumerate() {
            if let Some(shut_phases) = self.shut_phases_at(joint) {
                let half = side_of(self.level, joint, member.far_end(joint), false);
                member.settings.splits[end].get_or_insert(Split { half, shut_phases });
            }
        }
    }

    /// Nothing unless a member there is marked.
    fn shut_phases_at(&self, joint: End) -> Option<Phases> {
        let placed = self.remaining_near([joint; 2]).filter(|(_, member)| member.is_placed());
        let marks = placed.filter_map(|(_, member)| member.split_at(joint));
        marks.map(|split| split.shut_phases).reduce(Phases::union)
    }

    /// For a joint that the player or the level has split. `change` is given each member's far end.
    fn change_split(
        &mut self,
        joint: End,
        change: impl Fn(End, &mut Split),
    ) -> Result<(), Refusal> {
        let level = self.level;
        let latch = level.is_latch(joint).then(Phases::default);
        let shut_phases = self.shut_phases_at(joint).or(latch).ok_or(Refusal::NotSplit)?;
        self.change_marks(joint, |far_end, mark| {
            let half = mark.map_or_else(|| side_of(level, joint, far_end, false), |mark| mark.half);
            let mut split = Split { half, shut_phases };
            change(far_end, &mut split);
            Some(split)
        })
    }

    fn change_marks(
        &mut self,
        joint: End,
        change: impl Fn(End, Option<Split>) -> Option<Split>,
    ) -> Result<(), Refusal> {
        let members =
            self.remove_members(joint, |member| member.is_placed() && member.ends.contains(&joint));
        if members.is_empty() {
            return Err(Refusal::NoSuchMember);
        }
        for member in &members {
            let mut stock = Stock::of(member);
            let mark = &mut stock.settings.splits[usize::from(member.ends[1] == joint)];
            *mark = change(member.far_end(joint), *mark);
            self.add_member(&stock, member.ends)?;
        }
        Ok(())
    }
}
