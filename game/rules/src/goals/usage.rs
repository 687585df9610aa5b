//! What a design is made of, added up.

use crate::{Design, End, Level};
use std::collections::{BTreeMap, BTreeSet};

/// The figures of a design that a [`Condition`](crate::Condition) can name.
#[derive(Clone, Debug, Default)]
pub struct Usage {
    pub(super) whole: Totals,
    /// In the order of the level's materials.
    pub(super) by_material: Vec<Totals>,
    /// How many joints the player has added.
    pub(super) joints: usize,
    /// The heights of its highest and its lowest joint.
    pub(super) top: f64,
    pub(super) bottom: f64,
}

/// What some members come to.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Totals {
    /// How many there are.
    pub count: usize,
    /// Their metres.
    pub length: f64,
    /// The metres of the longest.
    pub longest: f64,
    /// Their cost, before it is rounded.
    pub cost: f64,
}

impl Totals {
    fn add(&mut self, length: f64, cost: f64) {
        self.count += 1;
        self.length += length;
        self.longest = self.longest.max(length);
        self.cost += cost;
    }
}

impl Usage {
    /// For each of the level's materials, in order.
    pub fn by_material(&self) -> &[Totals] {
        &self.by_material
    }

    /// Members that are set aside are left out.
    pub fn of(level: &Level, design: &Design) -> Self {
        let places: BTreeMap<&str, usize> =
            level.materials.iter().map(|material| material.id.as_str()).zip(0..).collect();
        // Sums are taken in one order, whichever the members were built in.
        let mut members: Vec<_> = design.members().collect();
        members.sort_by_key(|member| member.ends);

        let mut usage =
            Self { by_material: vec![Totals::default(); level.materials.len()], ..Self::default() };
        let mut joints = BTreeSet::new();
        for member in members {
            if let Some([a, b]) = level.places(member.ends)
                && let Some(&material) = places.get(&*member.material)
            {
                usage.whole.add((b - a).length(), member.exact_cost());
                usage.by_material[material].add((b - a).length(), member.exact_cost());
                joints.extend(member.ends);
            }
        }
        usage.whole.cost = design.cost().into();
        usage.joints = joints.iter().filter(|joint| matches!(joint, End::Point(_))).count();
        let heights = || joints.iter().filter_map(|&joint| Some(level.place(joint)?.y));
        usage.top = heights().reduce(f64::max).unwrap_or_default();
        usage.bottom = heights().reduce(f64::min).unwrap_or_default();
        usage
    }
}
