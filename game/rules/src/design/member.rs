//! One member of a design.

use super::cost::MILLIONTHS;
use crate::{End, Refusal, Settings, Split};
use std::sync::Arc;

/// One straight piece of the player's bridge.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Member {
    /// The id of its material.
    pub material: Arc<str>,
    /// The joints that it joins, in the order that [`End`] sorts in.
    pub ends: [End; 2],
    /// What the player has set on it.
    pub settings: Settings,
    /// What it takes from the budget, to the nearest whole number.
    pub cost: u32,
    /// The same in millionths. A design adds these up, and rounds once.
    pub(crate) exact_cost: u64,
    /// Why the level, as it now stands, has no place for it. With none, it is part of the bridge.
    pub set_aside: Option<Refusal>,
}

impl Member {
    /// A member that has yet to be priced and checked. Its ends may come in either order.
    pub(super) fn new(material: Arc<str>, settings: Settings, ends: [End; 2]) -> Self {
        let mut member = Self { material, ends, settings, cost: 0, exact_cost: 0, set_aside: None };
        member.set_ends(ends);
        member
    }

    /// Its hinges and splits stay with the ends as they are given.
    pub(super) fn set_ends(&mut self, ends: [End; 2]) {
        self.ends = sorted(ends);
        if self.ends != ends {
            self.settings.hinges.reverse();
            self.settings.splits.reverse();
        }
    }

    /// Its material with its settings, as an action gives them.
    pub fn written_material(&self) -> String {
        format!("{}{}", self.material, self.settings)
    }

    /// What it takes from the budget, before the whole is rounded.
    pub fn exact_cost(&self) -> f64 {
        self.exact_cost as f64 / MILLIONTHS as f64
    }

    /// The ends at which it is marked as hinged. One such girder makes the whole joint a hinge.
    pub fn hinges(&self) -> impl Iterator<Item = End> + use<> {
        let ends = self.ends.into_iter().zip(self.settings.hinges);
        ends.filter_map(|(end, is_hinge)| is_hinge.then_some(end))
    }

    /// Its mark at one of its ends, if it has one. One such member makes the whole joint split.
    pub fn split_at(&self, joint: End) -> Option<Split> {
        self.settings.splits[self.ends.iter().position(|&end| end == joint)?]
    }

    /// The end that is not this one.
    pub fn far_end(&self, joint: End) -> End {
        let [a, b] = self.ends;
        if a == joint { b } else { a }
    }

    pub(crate) fn has_splits(&self) -> bool {
        self.settings.splits != [None; 2]
    }

    /// Whether it is part of the bridge, and not set aside.
    pub(super) fn is_placed(&self) -> bool {
        self.set_aside.is_none()
    }
}

/// The ends in the order that a [`Member`] keeps them.
pub(super) fn sorted([a, b]: [End; 2]) -> [End; 2] {
    [a.min(b), a.max(b)]
}

/// The id and the settings of a material as it is written. One that cannot be read is taken whole as
/// an id, which no level has.
pub(super) fn read_material(written: &str) -> (Arc<str>, Settings) {
    let (id, settings) = Settings::split(written).unwrap_or((written, Settings::default()));
    (id.into(), settings)
}
