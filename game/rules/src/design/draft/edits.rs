//! What each building action does to a draft.

use super::{Draft, Stock};
use crate::design::fitting::MERGE_DISTANCE;
use crate::design::member::sorted;
use crate::design::strokes::{Curve, joints_along_line, lies_between};
use crate::design::work;
use crate::{Action, End, Level, Member, Refusal, Settings};
use skewback_physics::Vec2;
use std::collections::BTreeSet;

impl Draft<'_> {
    /// Makes an edit, and then its reflection about `mirror`. The reflection is left out where the
    /// level has no place for it.
    pub(in crate::design) fn apply_gesture(
        &mut self,
        action: &Action,
        mirror: Option<f64>,
    ) -> Result<(), Refusal> {
        self.apply(action, None)?;

        let Some(axis) = mirror else { return Ok(()) };
        // A joint dragged onto its own reflection, or along the axis, has no twin left to move.
        if let Action::Move([from, to]) = *action
            && self.snap_to_joint(reflected(self.level, from, axis)) == self.snap_to_joint(to)
        {
            return Ok(());
        }
        // Nor have joints that are moved together with their reflections.
        if let Action::MoveAll(moves) = action {
            let moved: BTreeSet<End> = moves.iter().flatten().copied().collect();
            if moves.iter().any(|&[from, _]| moved.contains(&reflected(self.level, from, axis))) {
                return Ok(());
            }
        }

        let unmirrored = self.changes.clone();
        if self.apply(action, mirror).is_err() {
            self.changes = unmirrored;
        }
        Ok(())
    }

    /// Makes an edit, or with an `axis` its reflection.
    fn apply(&mut self, action: &Action, axis: Option<f64>) -> Result<(), Refusal> {
        let level = self.level;
        let transform = |end| axis.map_or(end, |axis| reflected(level, end, axis));
        let read_stock = |material: &str| {
            let stock = Stock::read(material);
            if axis.is_some() {
                Stock { settings: stock.settings.mirrored(), ..stock }
            } else {
                stock
            }
        };
        self.work.add_each(self.level.materials.len(), 1);
        self.work.check()?;
        match action {
            Action::Add { material, ends } => {
                self.add_stroke(&read_stock(material), ends.map(transform))?
            }
            Action::Arc { material, ends, rise, pieces } => {
                let placed = ends.map(transform);
                // A stone arc over an upright chord bulges to its left, which a mirror must reverse.
                let is_upright = self.level.places(placed).is_some_and(|[a, b]| a.x == b.x);
                let rise = if axis.is_some() && is_upright { -rise } else { *rise };
                self.add_arc(&read_stock(material), placed, rise, *pieces)?;
            }
            Action::Change { material, ends } => {
                let old = self.remove_between(ends.map(transform))?;
                let mut stock = read_stock(material);
                if stock.material == old.material && stock.settings == Settings::default() {
                    stock = Stock::of(&old);
                }
                stock.settings.splits = old.settings.splits;
                self.add_stroke(&stock, old.ends)?;
            }
            Action::Erase(ends) => {
                self.remove_between(ends.map(transform))?;
            }
            Action::EraseJoint(joint) => self.remove_joint(transform(*joint))?,
            Action::Move(ends) => self.move_joints(&[ends.map(transform)])?,
            Action::MoveAll(moves) => {
                let moves: Vec<_> = moves.iter().map(|ends| ends.map(transform)).collect();
                self.move_joints(&moves)?;
            }
            Action::Several(edits) => {
                for edit in edits {
                    allow_redundant(self.apply(edit, axis))?;
                }
            }
            Action::Hinge { joint, is_hinge } => self.set_hinge(transform(*joint), *is_hinge)?,
            Action::Set { dial, ends, share } => {
                self.set_dial(ends.map(transform), *dial, *share)?
            }
            Action::Machine { ends, phase, is_on } => {
                self.switch_machine(ends.map(transform), *phase, *is_on)?
            }
            Action::Split { joint, is_split } => {
                self.set_split(transform(*joint), *is_split, axis.is_some())?
            }
            Action::Half { ends, half } => {
                let [given, placed] = [*ends, ends.map(transform)]
                    .map(|ends| ends.map(|end| self.snap_to_joint(end)));
                // A member along the axis is its own reflection.
                self.set_half(placed, if placed == given { *half } else { half.mirrored() })?;
            }
            Action::Parts { joint, phase, parts } => {
                self.set_parting(transform(*joint), *phase, *parts)?
            }
            Action::Clear => self.remove_all(),
            Action::Mirror(_)
            | Action::Overspend(_)
            | Action::Load(_)
            | Action::Undo
            | Action::Redo
            | Action::Run
            | Action::Stop
            | Action::Ride { .. } => {}
        }
        Ok(())
    }

    /// Builds in a straight line. Where joints are free, the line takes in the joints that it
    /// passes over, and is cut into pieces that the material allows.
    pub(super) fn add_stroke(&mut self, stock: &Stock, ends: [End; 2]) -> Result<(), Refusal> {
        let level = self.level;
        if level.material(&stock.material).is_some_and(|material| material.is_pile) {
            return self.add_pile(stock, ends);
        }
        let mut inner_joints = Vec::new();
        if level.free
            && let Some(line) = level.places(ends)
            && let Some(material) = level.material(&stock.material)
        {
            let near: Vec<&Member> = self.remaining_near(ends).map(|(_, member)| member).collect();
            let placed = near.iter().filter(|member| member.is_placed());
            let member_joints = placed.flat_map(|member| member.ends);
            let stops = self
                .level_joints_near(line)
                .chain(member_joints)
                .filter_map(|joint| level.place(joint))
                .filter(|&place| lies_between(place, line))
                .collect();
            inner_joints = joints_along_line(line, stops, material.longest)?;

            // Most of a paste is single members that split nothing, which need no second search.
            let joints = ends.map(|end| self.snap_among(end, near.iter().copied()));
            let splits = |joint| near.iter().any(|member| passes_through(level, member, joint));
            if inner_joints.is_empty() && !joints.into_iter().any(splits) {
                return self.add_member(stock, joints);
            }
        }
        self.add_chain(stock, ends, &inner_joints)
    }

    /// Sinks it under the first end, so that a copy or a reflection finds its own depth.
    fn add_pile(&mut self, stock: &Stock, ends: [End; 2]) -> Result<(), Refusal> {
        let [a, b] = self.level.places(ends).ok_or(Refusal::NoFooting)?;
        let [foot, head] = self.level.pile_at(a.x).ok_or(Refusal::NoFooting)?.map(End::at);
        self.add_chain(stock, if a.y < b.y { [foot, head] } else { [head, foot] }, &[])
    }

    fn add_arc(
        &mut self,
        stock: &Stock,
        ends: [End; 2],
        rise: f64,
        pieces: Option<u32>,
    ) -> Result<(), Refusal> {
        // A straight stroke is refused with the right reason if a joint or the material is missing.
        let Some([a, b]) = self.level.places(ends) else {
            return self.add_stroke(stock, ends);
        };
        let Some(material) = self.level.material(&stock.material) else {
            return self.add_stroke(stock, ends);
        };
        if rise.abs() < MERGE_DISTANCE || (b - a).length() < MERGE_DISTANCE {
            return self.add_stroke(stock, ends);
        }
        self.work.add(work::ARC);
        let inner_joints = Curve { material, chord: [a, b], rise }.inner_joints(pieces)?;
        self.add_chain(stock, ends, &inner_joints)
    }

    /// Builds from one end to the other by way of `inner_joints`. Only the two ends split the
    /// members that they land on.
    fn add_chain(
        &mut self,
        stock: &Stock,
        ends: [End; 2],
        inner_joints: &[Vec2],
    ) -> Result<(), Refusal> {
        let [first, last] = ends.map(|end| self.snap_to_joint(end));
        let mut joints = vec![first];
        for &place in inner_joints {
            self.work.check()?;
            joints.push(self.snap_to_joint(End::at(place)));
        }
        joints.push(last);

        self.split_members_at(first)?;
        self.split_members_at(last)?;
        if inner_joints.is_empty() {
            return self.add_member(stock, [first, last]);
        }

        let mut added_any = false;
        for &[from, to] in joints.array_windows() {
            let result = self.add_member(&stock.part([from == first, to == last]), [from, to]);
            added_any |= result.is_ok();
            allow_redundant(result)?;
        }
        if added_any { Ok(()) } else { Err(Refusal::AlreadyThere) }
    }

    /// Where joints are free, cuts in two each member that passes through a joint.
    pub(super) fn split_members_at(&mut self, joint: End) -> Result<(), Refusal> {
        let level = self.level;
        if !level.free {
            return Ok(());
        }
        if level.place(joint).is_none() {
            return Ok(());
        }
        for member in self.remove_members(joint, |member| passes_through(level, member, joint)) {
            let stock = Stock::of(&member);
            let [a, b] = member.ends;
            allow_redundant(self.add_member(&stock.part([true, false]), [a, joint]))?;
            allow_redundant(self.add_member(&stock.part([false, true]), [joint, b]))?;
        }
        Ok(())
    }

    /// Removes the member between two joints. One that is placed goes before any set aside.
    pub(super) fn remove_between(&mut self, ends: [End; 2]) -> Result<Member, Refusal> {
        let ends = sorted(ends.map(|end| self.snap_to_joint(end)));
        let is_placed = self.neighbours().has_placed(ends);
        let is_wanted = |member: &Member| member.ends == ends && member.is_placed() == is_placed;
        self.remove_members(ends[0], is_wanted).pop().ok_or(Refusal::NoSuchMember)
    }

    /// Removes every member that ends at a joint, set aside or not.
    fn remove_joint(&mut self, joint: End) -> Result<(), Refusal> {
        let joint = self.snap_to_joint(joint);
        let removed = self.remove_members(joint, |member| member.ends.contains(&joint));
        if removed.is_empty() { Err(Refusal::NoSuchMember) } else { Ok(()) }
    }
}

/// Whether a member is part of the bridge, and a joint is on it but clear of its ends. A pile
/// is never cut, so nothing is on it.
fn passes_through(level: &Level, member: &Member, joint: End) -> bool {
    if !member.is_placed() || member.ends.contains(&joint) {
        return false;
    }
    let Some(place) = level.place(joint) else { return false };
    let is_on_it = level.places(member.ends).is_some_and(|line| lies_between(place, line));
    is_on_it && level.foot_of(member).is_none()
}

/// The point across the vertical line at `axis`. A joint that the level lacks is left as it is.
fn reflected(level: &Level, end: End, axis: f64) -> End {
    match level.place(end) {
        Some(place) => End::at(Vec2::new(2.0 * axis - place.x, place.y)),
        None => end,
    }
}

/// Lets a part of a gesture find its work done already.
pub(super) fn allow_redundant(result: Result<(), Refusal>) -> Result<(), Refusal> {
    match result {
        Err(Refusal::AlreadyThere | Refusal::SameJoint | Refusal::NoSuchMember) => Ok(()),
        other => other,
    }
}
