//! A design's members, with the indexes and totals that let an edit look only at what is near it.

use super::fitting::length;
use super::grid::{Grid, Stripe};
use super::stones::Core;
use super::work::{LOOKUP, Work};
use crate::{End, Level, Member};
use skewback_physics::Vec2;
use std::collections::BTreeMap;
use std::sync::Arc;

/// Lengths are totalled in whole nanometres, so that taking a member away leaves no trace.
pub(super) const NANOMETRES_PER_METRE: f64 = 1e9;

/// A member's number, which it keeps through undo and redo. Later members have higher ones.
pub(super) type Serial = usize;

/// Members in the order built, those set aside included. They are indexed for one level.
#[derive(Clone, Debug, Default)]
pub(super) struct Members {
    all: BTreeMap<Serial, Member>,
    grid: Grid,
    /// This and the rest leave out members that are set aside.
    placed: BTreeMap<[End; 2], Serial>,
    stones: Grid,
    cores: BTreeMap<Serial, Core>,
    /// In millionths.
    cost: u128,
    nanometres: BTreeMap<Arc<str>, i128>,
    /// How many end at a split joint.
    split_count: usize,
}

impl Members {
    pub(super) fn all(&self) -> &BTreeMap<Serial, Member> {
        &self.all
    }

    pub(super) fn placed_count(&self) -> usize {
        self.placed.len()
    }

    pub(super) fn placed_between(&self, ends: [End; 2]) -> Option<Serial> {
        self.placed.get(&ends).copied()
    }

    pub(super) fn has_splits(&self) -> bool {
        self.split_count > 0
    }

    pub(super) fn cost(&self) -> u128 {
        self.cost
    }

    pub(super) fn nanometres_of(&self, material: &str) -> i128 {
        self.nanometres.get(material).copied().unwrap_or(0)
    }

    /// In the order built, every member that comes near a line, and some others. With no line,
    /// that is all of them.
    pub(super) fn near(&self, line: Option<[Vec2; 2]>, work: &Work) -> Vec<Serial> {
        let Some(line) = line else {
            work.add_each(self.all.len(), LOOKUP);
            return self.all.keys().copied().collect();
        };
        self.grid.near(Stripe::bare(line), work)
    }

    /// The stones that another would lie inside.
    pub(super) fn stones_inside(&self, core: &Core, work: &Work) -> impl Iterator<Item = Serial> {
        let near = self.stones.near(core.stripe(), work);
        near.into_iter().filter(move |serial| self.cores[serial].overlaps(core))
    }

    pub(super) fn insert(&mut self, level: &Level, serial: Serial, member: Member) {
        self.grid.add(serial, stripe(level, &member));
        if member.is_placed() {
            self.placed.insert(member.ends, serial);
            self.cost += u128::from(member.exact_cost);
            self.split_count += usize::from(member.has_splits());
            *self.nanometres.entry(member.material.clone()).or_default() +=
                nanometres(level, &member);
        }
        if let Some(core) = Core::of(level, &member) {
            self.stones.add(serial, core.stripe());
            self.cores.insert(serial, core);
        }
        let replaced = self.all.insert(serial, member);
        debug_assert!(replaced.is_none());
    }

    pub(super) fn remove(&mut self, level: &Level, serial: Serial) -> Member {
        let member = self.all.remove(&serial).expect("only a member that is there is removed");
        self.grid.remove(serial, stripe(level, &member));
        if member.is_placed() {
            self.placed.remove(&member.ends);
            self.cost -= u128::from(member.exact_cost);
            self.split_count -= usize::from(member.has_splits());
            *self.nanometres.entry(member.material.clone()).or_default() -=
                nanometres(level, &member);
        }
        if let Some(core) = self.cores.remove(&serial) {
            self.stones.remove(serial, core.stripe());
        }
        member
    }

    pub(super) fn into_list(self) -> Vec<(Serial, Member)> {
        self.all.into_iter().collect()
    }
}

/// The length of a member, or 0 if the level lacks one of its joints.
pub(super) fn nanometres(level: &Level, member: &Member) -> i128 {
    (length(level, member.ends) * NANOMETRES_PER_METRE).round() as i128
}

/// A member that lacks a joint is found at its other end.
fn stripe(level: &Level, member: &Member) -> Stripe {
    let [a, b] = member.ends.map(|end| level.place(end));
    Stripe::around_joints([a.or(b), b.or(a)].map(|place| place.unwrap_or(Vec2::ZERO)))
}
