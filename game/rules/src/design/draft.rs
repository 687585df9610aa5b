//! One gesture, tried out beside the design. It happens whole or not at all.

use super::fitting::{LENGTH_SLACK, MERGING, length, quote};
use super::grid::Grid;
use super::{Edit, MOST_MEMBERS};
use crate::masonry::point_on_arc;
use crate::{Action, End, Level, Member, Refusal};
use skewback_physics::Vec2;
use std::sync::Arc;

const MOST_PIECES: usize = 500;
/// A joint this near a member is on it.
const ON_MEMBER: f64 = 0.01;
/// An arc left to itself has at least this many pieces, and none much longer than this.
const LEAST_ARC_PIECES: usize = 4;
const ARC_PIECE: f64 = 2.0;

pub(super) struct Draft<'a> {
    level: &'a Level,
    old: &'a [Member],
    new: Vec<Member>,
    /// Of the old members, and then the new.
    removed: Vec<bool>,
    grid: Option<Grid>,
}

fn sorted([a, b]: [End; 2]) -> [End; 2] {
    [a.min(b), a.max(b)]
}

/// A part of a gesture may find its work done already.
fn unless_needless(result: Result<(), Refusal>) -> Result<bool, Refusal> {
    match result {
        Err(Refusal::AlreadyThere | Refusal::SameJoint | Refusal::NoSuchMember) => Ok(false),
        other => other.map(|()| true),
    }
}

impl<'a> Draft<'a> {
    pub(super) fn new(level: &'a Level, old: &'a [Member], is_large: bool) -> Self {
        let grid = is_large.then(|| {
            let mut grid = Grid::default();
            old.iter()
                .enumerate()
                .for_each(|(index, member)| grid.add(index, level.places(member.ends)));
            grid
        });
        Self { level, old, new: Vec::new(), removed: vec![false; old.len()], grid }
    }

    /// The members that remain, with their numbers. Given a line, some that are far from it may be left out.
    fn numbered(&self, near: Option<[End; 2]>) -> impl Iterator<Item = (usize, &Member)> {
        let listed = self.grid.as_ref().and_then(|grid| grid.near(self.level.places(near?)?));
        let numbers = (0..if listed.is_some() { 0 } else { self.removed.len() })
            .chain(listed.into_iter().flatten());
        let remaining = numbers.filter(|&index| self.removed.get(index) == Some(&false));
        remaining.map(|index| {
            (index, self.old.get(index).unwrap_or_else(|| &self.new[index - self.old.len()]))
        })
    }

    fn placed(&self, near: Option<[End; 2]>) -> impl Iterator<Item = &Member> {
        self.numbered(near).map(|(_, member)| member).filter(|member| member.set_aside.is_none())
    }

    fn take(&mut self, near: Option<End>, wanted: impl Fn(&Member) -> bool) -> Vec<Member> {
        let taken = self.numbered(near.map(|end| [end; 2])).filter(|(_, member)| wanted(member));
        let (numbers, taken): (Vec<_>, _) =
            taken.map(|(index, member)| (index, member.clone())).unzip();
        numbers.into_iter().for_each(|index| self.removed[index] = true);
        taken
    }

    /// The joint that is already at a point, or else the point.
    fn resolve(&self, end: End) -> End {
        let (End::Point(_), Some(place)) = (end, self.level.place(end)) else { return end };
        let known = (0..self.level.joints.len())
            .map(End::Joint)
            .chain(self.numbered(Some([end; 2])).flat_map(|(_, member)| member.ends));
        let distances = known.filter_map(|other| {
            self.level.place(other).map(|at| ((at - place).dot(at - place), other))
        });
        distances
            .filter(|&(squared, _)| squared < MERGING * MERGING)
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(end, |(_, other)| other)
    }

    fn put(&mut self, material: &Arc<str>, ends: [End; 2]) -> Result<(), Refusal> {
        let ends = sorted(ends);
        let cost = quote(self.level, material, ends)?;
        if self.placed(Some([ends[0]; 2])).any(|member| member.ends == ends) {
            return Err(Refusal::AlreadyThere);
        }
        self.grid.iter_mut().for_each(|grid| grid.add(self.removed.len(), self.level.places(ends)));
        self.removed.push(false);
        self.new.push(Member { material: material.clone(), ends, cost, set_aside: None });
        Ok(())
    }

    /// Splits whatever passes through a joint.
    fn split_at(&mut self, joint: End) -> Result<(), Refusal> {
        let Some(place) = self.level.place(joint).filter(|_| self.level.free) else {
            return Ok(());
        };
        let level = self.level;
        let passes = |member: &Member| {
            let is_on = |[a, b]: [Vec2; 2]| {
                place.distance_to_segment(a, b) < ON_MEMBER
                    && (place - a).length().min((place - b).length()) >= MERGING
            };
            level.places(member.ends).is_some_and(is_on) && member.set_aside.is_none()
        };
        for Member { material, ends, .. } in self.take(Some(joint), passes) {
            ends.into_iter()
                .try_for_each(|end| unless_needless(self.put(&material, [end, joint])).map(drop))?;
        }
        Ok(())
    }

    /// Members from point to point. Only the first and last split what they end on.
    fn chain(&mut self, material: &str, points: &[End]) -> Result<(), Refusal> {
        let (material, joints) =
            (Arc::from(material), Vec::from_iter(points.iter().map(|&point| self.resolve(point))));
        let parts = |ends: &[End]| sorted([ends[0], ends[1]]);
        [joints[0], joints[joints.len() - 1]].into_iter().try_for_each(|end| self.split_at(end))?;
        if let [a, b] = joints[..] {
            return self.put(&material, [a, b]);
        }
        let any = joints.windows(2).try_fold(false, |any, pair| {
            Ok(unless_needless(self.put(&material, parts(pair)))? || any)
        })?;
        if any { Ok(()) } else { Err(Refusal::AlreadyThere) }
    }

    /// A straight stroke also takes in the joints that it passes over.
    fn stroke(&mut self, material: &str, ends: [End; 2]) -> Result<(), Refusal> {
        let level = self.level;
        let (Some([a, b]), Some(offered), true) =
            (level.places(ends), level.material(material), level.free)
        else {
            return self.chain(material, &ends);
        };
        let known = (0..level.joints.len())
            .map(End::Joint)
            .chain(self.placed(Some(ends)).flat_map(|member| member.ends));
        let mut stops = Vec::from_iter(known.filter_map(|end| level.place(end)).filter(|&place| {
            place.distance_to_segment(a, b) < ON_MEMBER
                && (place - a).length().min((place - b).length()) >= MERGING
        }));
        stops.sort_by(|first, second| (*first - a).length().total_cmp(&(*second - a).length()));
        stops.dedup();
        let (mut points, mut from) = (vec![ends[0]], a);
        for to in stops.into_iter().chain([b]) {
            let pieces = (((to - from).length() - LENGTH_SLACK / 4.0) / offered.longest)
                .ceil()
                .max(1.0) as usize;
            if points.len() + pieces > MOST_PIECES {
                return Err(Refusal::TooMany { most: MOST_PIECES });
            }
            points.extend(
                (1..=pieces).map(|piece| End::at(from.lerp(to, piece as f64 / pieces as f64))),
            );
            from = to;
        }
        points.pop();
        points.push(ends[1]);
        self.chain(material, &points)
    }

    /// Stone follows a circle. Anything else follows the parabola that carries an even load without bending.
    fn arc(
        &mut self,
        material: &str,
        ends: [End; 2],
        rise: f64,
        pieces: Option<u32>,
    ) -> Result<(), Refusal> {
        let (Some([a, b]), Some(offered)) =
            (self.level.places(ends), self.level.material(material))
        else {
            return self.chain(material, &ends);
        };
        if rise.abs() < MERGING || (b - a).length() < MERGING {
            return self.stroke(material, ends);
        }
        let point = |share: f64| match offered.stone {
            Some(_) => point_on_arc([a, b], if a.x <= b.x { rise } else { -rise }, share).place,
            None => a.lerp(b, share) + Vec2::new(0.0, 4.0 * rise * share * (1.0 - share)),
        };
        let cut = |count: usize| {
            Vec::from_iter((0..=count).map(|piece| point(piece as f64 / count as f64)))
        };
        let fits = |&count: &usize| {
            cut(count).windows(2).all(|pair| (pair[1] - pair[0]).length() <= offered.longest)
        };
        let least = LEAST_ARC_PIECES.max(((b - a).length() / ARC_PIECE).round() as usize);
        let count =
            pieces.map(|pieces| pieces.max(1) as usize).or_else(|| (least..MOST_PIECES).find(fits));
        let places = cut(count
            .filter(|&count| count <= MOST_PIECES)
            .ok_or(Refusal::TooMany { most: MOST_PIECES })?);
        let inner = places[1..places.len() - 1].iter().map(|&place| End::at(place));
        self.chain(material, &Vec::from_iter([ends[0]].into_iter().chain(inner).chain([ends[1]])))
    }

    /// The member between two joints, one that is in use before one that is set aside.
    fn take_between(&mut self, ends: [End; 2]) -> Result<Member, Refusal> {
        let ends = sorted(ends.map(|end| self.resolve(end)));
        let is_placed = self.placed(Some([ends[0]; 2])).any(|member| member.ends == ends);
        self.take(Some(ends[0]), |member| {
            member.ends == ends && member.set_aside.is_none() == is_placed
        })
        .pop()
        .ok_or(Refusal::NoSuchMember)
    }

    fn move_joint(&mut self, [from, to]: [End; 2]) -> Result<(), Refusal> {
        let from @ End::Point(_) = self.resolve(from) else { return Err(Refusal::GivenJoint) };
        let members = self
            .take(Some(from), |member| member.ends.contains(&from) && member.set_aside.is_none());
        let others = Vec::from_iter(
            members.iter().map(|member| member.ends[usize::from(member.ends[0] == from)]),
        );
        let is_there = |&&other: &&End| {
            self.level.places([other, to]).is_some_and(|[a, b]| (a - b).length() < MERGING)
        };
        let to = others.iter().find(is_there).copied().unwrap_or_else(|| self.resolve(to));
        members.first().ok_or(Refusal::NoSuchMember)?;
        self.split_at(to)?;
        members.iter().zip(others).try_for_each(|(member, other)| {
            unless_needless(self.put(&member.material, [other, to])).map(drop)
        })
    }

    /// `turn` carries each end to where the edit is made.
    fn edit(&mut self, action: &Action, turn: &dyn Fn(End) -> End) -> Result<(), Refusal> {
        match *action {
            Action::Add { ref material, ends } => self.stroke(material, ends.map(turn)),
            Action::Arc { ref material, ends, rise, pieces } => {
                self.arc(material, ends.map(turn), rise, pieces)
            }
            Action::Change { ref material, ends } => {
                self.take_between(ends.map(turn)).and_then(|old| self.stroke(material, old.ends))
            }
            Action::Erase(ends) => self.take_between(ends.map(turn)).map(drop),
            Action::EraseJoint(joint) => {
                let joint = self.resolve(turn(joint));
                self.take(Some(joint), |member| member.ends.contains(&joint))
                    .pop()
                    .map(drop)
                    .ok_or(Refusal::NoSuchMember)
            }
            Action::Move(ends) => self.move_joint(ends.map(turn)),
            Action::Several(ref edits) => {
                edits.iter().try_for_each(|edit| unless_needless(self.edit(edit, turn)).map(drop))
            }
            Action::Clear => {
                self.take(None, |_| true);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// The mirror's half is left out where the site has no place for it.
    pub(super) fn make(&mut self, action: &Action, mirror: Option<f64>) -> Result<(), Refusal> {
        self.edit(action, &|end| end)?;
        let (Some(axis), level) = (mirror, self.level) else { return Ok(()) };
        let reflect = |end| {
            level.place(end).map_or(end, |place| End::at(Vec2::new(2.0 * axis - place.x, place.y)))
        };
        // A joint dragged onto its own reflection, or along the axis, has no twin left to move.
        if matches!(*action, Action::Move([from, to]) if self.resolve(reflect(from)) == self.resolve(to))
        {
            return Ok(());
        }
        let half = (self.removed.clone(), self.new.clone());
        if self.edit(action, &reflect).is_err() {
            (self.removed, self.new) = half;
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Result<Edit, Refusal> {
        let level = self.level;
        let new = Vec::from_iter(
            self.new
                .iter()
                .zip(&self.removed[self.old.len()..])
                .filter(|&(_, &removed)| !removed)
                .map(|(member, _)| member.clone()),
        );
        let total = |members: &mut dyn Iterator<Item = &Member>| {
            members
                .filter(|member| member.set_aside.is_none())
                .map(|member| u64::from(member.cost))
                .sum::<u64>()
        };
        let (before, after) = (total(&mut self.old.iter()), total(&mut self.placed(None)));
        if after > level.budget.into() && after > before {
            let cost = u32::try_from(after - before).unwrap_or(u32::MAX);
            return Err(Refusal::OverBudget {
                cost,
                left: level.budget.saturating_sub(before as u32),
            });
        }
        for (id, stock) in
            level.materials.iter().filter_map(|material| Some((&material.id, material.stock?)))
        {
            let metres: f64 = self
                .placed(None)
                .filter(|member| *member.material == **id)
                .map(|member| length(level, member.ends))
                .sum();
            if metres > stock + LENGTH_SLACK && new.iter().any(|member| *member.material == **id) {
                return Err(Refusal::OutOfStock { stock });
            }
        }
        let remove = Vec::from_iter((0..self.old.len()).filter(|&index| self.removed[index]));
        let kept = self.old.len() - remove.len();
        if kept + new.len() > MOST_MEMBERS {
            return Err(Refusal::TooMany { most: MOST_MEMBERS });
        }
        Ok(Edit { remove, insert: (kept..).zip(new).collect() })
    }
}
