//! One gesture, tried out beside the design. It happens whole or not at all.
//!
//! This file keeps the members and checks the result. `edits` says what each action does to them.

mod edits;
mod moves;
mod settings;
mod splits;

use super::fitting::{MERGE_DISTANCE, Neighbours, check_place, check_stock};
use super::history::Edit;
use super::level_joints::LevelJoints;
use super::member::read_material;
use super::members::{Members, Serial, nanometres};
use super::work::{CHANGE, Work};
use super::{Design, MAX_MEMBERS, cost};
use crate::{End, Level, Member, Refusal, Settings};
use skewback_physics::Vec2;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// A design's members, with some removed and others added.
pub(super) struct Draft<'a> {
    level: &'a Level,
    level_joints: &'a LevelJoints,
    old: &'a Members,
    changes: Changes,
    next_serial: Serial,
    spending_limit: u32,
    work: &'a Work,
}

#[derive(Clone, Default)]
struct Changes {
    /// Those of the old members that have gone.
    removed: BTreeSet<Serial>,
    added: Members,
}

/// What a stroke is built of. The hinges and splits among its settings are at the stroke's two ends.
#[derive(Clone)]
struct Stock {
    material: Arc<str>,
    settings: Settings,
}

impl Stock {
    fn read(written: &str) -> Self {
        let (material, settings) = read_material(written);
        Self { material, settings }
    }

    fn of(member: &Member) -> Self {
        Self { material: member.material.clone(), settings: member.settings }
    }

    /// The same for a part of the stroke, which may have its first end and its last.
    fn part(&self, [has_first, has_last]: [bool; 2]) -> Self {
        let mut part = self.clone();
        part.settings.hinges[0] &= has_first;
        part.settings.hinges[1] &= has_last;
        for (split, is_kept) in part.settings.splits.iter_mut().zip([has_first, has_last]) {
            split.take_if(|_| !is_kept);
        }
        part
    }
}

impl<'a> Draft<'a> {
    pub(super) fn new(
        level: &'a Level,
        level_joints: &'a LevelJoints,
        design: &'a Design,
        work: &'a Work,
    ) -> Self {
        Self {
            level,
            level_joints,
            old: &design.members,
            changes: Changes::default(),
            next_serial: design.next_serial,
            spending_limit: design.spending_limit(level),
            work,
        }
    }

    /// The edit that turns the design into the draft, unless that passes a limit on the whole.
    pub(super) fn finish(self) -> Result<Edit, Refusal> {
        self.work.check()?;
        self.check_budget()?;
        self.check_stock()?;

        let Changes { removed, added } = self.changes;
        let before = self.old.all().len();
        // A stored design may be past the limit, and can still be cut down.
        if before - removed.len() + added.all().len() > MAX_MEMBERS.max(before) {
            return Err(Refusal::TooMany { most: MAX_MEMBERS });
        }
        let freed = removed.iter().filter(|&serial| self.old.all()[serial].is_placed()).count();
        if self.old.placed_count() - freed + added.placed_count() > MAX_MEMBERS {
            return Err(Refusal::TooMany { most: MAX_MEMBERS });
        }
        Ok(Edit { remove: removed.into_iter().collect(), insert: added.into_list() })
    }

    /// The members that were part of the bridge and have gone.
    fn removed(&self) -> impl Iterator<Item = &Member> {
        let members = self.changes.removed.iter().map(|serial| &self.old.all()[serial]);
        members.filter(|member| member.is_placed())
    }

    fn check_budget(&self) -> Result<(), Refusal> {
        let before = self.old.cost();
        let saved: u128 = self.removed().map(|member| u128::from(member.exact_cost)).sum();
        cost::check_budget(self.spending_limit, before, before - saved + self.changes.added.cost())
    }

    /// Only a material that the gesture adds can run out.
    fn check_stock(&self) -> Result<(), Refusal> {
        let mut saved: BTreeMap<&str, i128> = BTreeMap::new();
        for member in self.removed() {
            *saved.entry(&member.material).or_default() += nanometres(self.level, member);
        }
        for material in self.level.materials.iter().filter(|material| material.stock.is_some()) {
            let id = material.id.as_str();
            let added = self.changes.added.nanometres_of(id);
            if added > 0 {
                let kept = self.old.nanometres_of(id) - saved.get(id).unwrap_or(&0);
                check_stock(material, kept + added)?;
            }
        }
        Ok(())
    }

    /// In the order built, the members that remain near a line, or all of them if it has no place.
    fn remaining_near(&self, line: [End; 2]) -> impl Iterator<Item = (Serial, &Member)> {
        self.neighbours().near(self.level.places(line), self.work)
    }

    fn neighbours(&self) -> Neighbours<'_> {
        Neighbours { old: self.old, removed: &self.changes.removed, added: &self.changes.added }
    }

    fn level_joints_near(&self, line: [Vec2; 2]) -> impl Iterator<Item = End> {
        self.level_joints.near(line, self.work).into_iter().map(End::Joint)
    }

    /// The nearest joint that a point merges into, or else the end as it is given.
    fn snap_to_joint(&self, end: End) -> End {
        let End::Point(_) = end else { return end };
        self.snap_among(end, self.remaining_near([end; 2]).map(|(_, member)| member))
    }

    /// As [`Self::snap_to_joint`], given in order at least the members that are near.
    fn snap_among<'m>(&self, end: End, members: impl Iterator<Item = &'m Member>) -> End {
        let End::Point(_) = end else { return end };
        let Some(place) = self.level.place(end) else { return end };
        let member_joints = members.flat_map(|member| member.ends);

        let mut nearest = end;
        let mut nearest_squared = MERGE_DISTANCE * MERGE_DISTANCE;
        for joint in self.level_joints_near([place; 2]).chain(member_joints) {
            let Some(joint_place) = self.level.place(joint) else { continue };
            let offset = joint_place - place;
            let squared = offset.dot(offset);
            if squared < nearest_squared {
                nearest = joint;
                nearest_squared = squared;
            }
            if squared == 0.0 {
                break;
            }
        }
        nearest
    }

    /// Adds one member, just where it is given.
    fn add_member(&mut self, stock: &Stock, ends: [End; 2]) -> Result<(), Refusal> {
        self.work.add(CHANGE);
        self.work.add_check(self.level);
        self.work.check()?;

        let mut member = Member::new(stock.material.clone(), stock.settings, ends);
        self.keep_hinges(&mut member);
        self.keep_splits(&mut member);
        check_place(self.level, &mut member, self.neighbours(), self.work)?;
        self.changes.added.insert(self.level, self.next_serial, member);
        self.next_serial += 1;
        Ok(())
    }

    /// Removes and returns the members that `is_wanted` picks, which must all touch `joint`.
    fn remove_members(&mut self, joint: End, is_wanted: impl Fn(&Member) -> bool) -> Vec<Member> {
        let wanted = self.remaining_near([joint; 2]).filter(|(_, member)| is_wanted(member));
        let serials: Vec<Serial> = wanted.map(|(serial, _)| serial).collect();
        self.work.add_each(serials.len(), CHANGE + self.level.materials.len() as u64);
        let mut members = Vec::new();
        for serial in serials {
            if let Some(member) = self.old.all().get(&serial) {
                self.changes.removed.insert(serial);
                members.push(member.clone());
            } else {
                members.push(self.changes.added.remove(self.level, serial));
            }
        }
        members
    }

    fn remove_all(&mut self) {
        let removed = self.old.near(None, self.work).into_iter().collect();
        self.changes = Changes { removed, added: Members::default() };
    }
}
