//! Whether a level has a place for a member.

use crate::{End, Level, Member, Refusal};
use skewback_physics::Vec2;
use std::collections::{BTreeMap, BTreeSet};

/// Joints nearer than this are one.
pub(super) const MERGING: f64 = 0.05;
/// Lets a member of the longest length through, whatever rounding its ends to millimetres did to it.
pub(super) const LENGTH_SLACK: f64 = 2e-3;
/// A member may graze the ground by this much, as it must to reach an anchor set in a rough cliff.
const GRAZING: f64 = 0.4;
const FURTHEST: f64 = 2000.0;

pub(super) fn length(level: &Level, ends: [End; 2]) -> f64 {
    level.places(ends).map_or(0.0, |[a, b]| (b - a).length())
}

/// Its cost, if nothing but other members could be against it.
pub(super) fn quote(level: &Level, material: &str, ends: [End; 2]) -> Result<u32, Refusal> {
    let material =
        level.material(material).ok_or_else(|| Refusal::NoSuchMaterial(material.to_owned()))?;
    let [a, b] = ends.map(|end| level.place(end).ok_or(Refusal::NoSuchJoint(end)));
    let (b, a) = (b?, a?);
    let length = (b - a).length();
    let free = || {
        ends.into_iter()
            .zip([a, b])
            .filter(|(end, _)| matches!(end, End::Point(_)))
            .map(|(_, place)| place)
    };
    let is_buried = |place: Vec2| level.is_underground(place, 1e-3) || place.length() > FURTHEST;
    let tunnels =
        || (1..8).any(|part| level.is_underground(a.lerp(b, f64::from(part) / 8.0), GRAZING));
    match () {
        () if !level.free && free().next().is_some() => Err(Refusal::NoFreeJoints),
        () if length < MERGING => Err(Refusal::SameJoint),
        () if level
            .fixtures
            .iter()
            .any(|fixture| fixture.ends.map(End::Joint).iter().all(|end| ends.contains(end))) =>
        {
            Err(Refusal::AlreadyThere)
        }
        () if length > material.longest + LENGTH_SLACK => {
            Err(Refusal::TooLong { length, longest: material.longest })
        }
        () if level.zones.iter().any(|zone| zone.meets([a, b], -1e-3)) => Err(Refusal::InZone),
        () if level.free && (free().any(is_buried) || tunnels()) => Err(Refusal::Underground),
        () => Ok(material.cost(length)),
    }
}

/// Those already placed have first call on the budget and the stock.
pub(super) fn refit(level: &Level, members: &mut [Member]) {
    let mut order = Vec::from_iter(0..members.len());
    order.sort_by_key(|&index| members[index].set_aside.is_some());
    let (mut taken, mut used, mut left) = (BTreeSet::new(), BTreeMap::new(), level.budget);
    for index in order {
        let member = &mut members[index];
        let metres = used.get(&member.material).unwrap_or(&0.0) + length(level, member.ends);
        let short = level
            .material(&member.material)
            .and_then(|material| material.stock)
            .filter(|stock| metres > stock + LENGTH_SLACK);
        member.set_aside = match (quote(level, &member.material, member.ends), short) {
            (Err(reason), _) => Some(reason),
            _ if taken.contains(&member.ends) => Some(Refusal::AlreadyThere),
            (Ok(cost), _) if cost > left => Some(Refusal::OverBudget { cost, left }),
            (_, Some(stock)) => Some(Refusal::OutOfStock { stock }),
            (Ok(cost), None) => {
                (member.cost, left) = (cost, left - cost);
                taken.insert(member.ends);
                used.insert(member.material.clone(), metres);
                None
            }
        };
    }
}
