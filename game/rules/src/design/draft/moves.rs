//! Moving joints, with the members that end at them.

use super::edits::allow_redundant;
use super::{Draft, Stock};
use crate::design::fitting::{MERGE_DISTANCE, check_length, length};
use crate::{End, Member, Refusal};
use std::collections::{BTreeMap, BTreeSet};

impl Draft<'_> {
    /// Takes away the members that end at the first of each pair, and draws them again to the second.
    pub(super) fn move_joints(&mut self, moves: &[[End; 2]]) -> Result<(), Refusal> {
        let mut targets = BTreeMap::new();
        for &[from, to] in moves {
            self.work.check()?;
            match self.snap_to_joint(from) {
                End::Joint(_) => return Err(Refusal::GivenJoint),
                from => targets.insert(from, to),
            };
        }
        let members = self.lift_members(&targets)?;
        self.snap_targets(&mut targets, &members)?;

        for &to in targets.values() {
            self.split_members_at(to)?;
        }
        for member in &members {
            let ends = member.ends.map(|end| targets.get(&end).copied().unwrap_or(end));
            // A stroke would be cut into pieces, but a move must not make joints by itself.
            if let Some(material) = self.level.material(&member.material) {
                check_length(material, length(self.level, ends))?;
            }
            allow_redundant(self.add_stroke(&Stock::of(member), ends))?;
        }
        Ok(())
    }

    fn lift_members(&mut self, targets: &BTreeMap<End, End>) -> Result<Vec<Member>, Refusal> {
        let mut members = Vec::new();
        for &from in targets.keys() {
            self.work.check()?;
            members.extend(
                self.remove_members(from, |member| {
                    member.is_placed() && member.ends.contains(&from)
                }),
            );
        }
        if members.is_empty() {
            return Err(Refusal::NoSuchMember);
        }
        if members.iter().any(|member| self.level.foot_of(member).is_some()) {
            return Err(Refusal::NoFooting);
        }
        Ok(members)
    }

    /// A neighbour may have just lost its only member, and then snapping alone would not find it.
    fn snap_targets(
        &self,
        targets: &mut BTreeMap<End, End>,
        lifted: &[Member],
    ) -> Result<(), Refusal> {
        let ends = lifted.iter().flat_map(|member| member.ends);
        let neighbours: BTreeSet<End> = ends.filter(|end| !targets.contains_key(end)).collect();
        for to in targets.values_mut() {
            self.work.add_each(neighbours.len(), 1);
            self.work.check()?;
            let is_at_target = |&&joint: &&End| {
                self.level
                    .places([joint, *to])
                    .is_some_and(|[a, b]| (a - b).length() < MERGE_DISTANCE)
            };
            *to = neighbours
                .iter()
                .find(is_at_target)
                .copied()
                .unwrap_or_else(|| self.snap_to_joint(*to));
        }
        Ok(())
    }
}
