//! Whether a level has a place for a member.

use super::members::{Members, NANOMETRES_PER_METRE, Serial, nanometres};
use super::stones::Core;
use super::work::{CHANGE, Work};
use super::{MAX_MEMBERS, cost};
use crate::{End, Level, Material, Member, Refusal};
use skewback_physics::Vec2;

/// Joints nearer than this many metres are one.
pub(super) const MERGE_DISTANCE: f64 = 0.05;
/// Metres by which a length may pass its limit, since rounding ends to millimetres can lengthen it.
pub(super) const LENGTH_TOLERANCE: f64 = 2e-3;
/// Metres by which a joint may be inside the ground, or a member inside a zone, and only touch it.
const SURFACE_TOLERANCE: f64 = 1e-3;
/// Metres by which a member may graze the ground, as it must to reach an anchor in a rough cliff.
const MAX_GRAZING_DEPTH: f64 = 0.4;
/// A member is checked for tunnelling at the points that cut it into this many parts.
const TUNNEL_CHECK_PARTS: u32 = 8;
/// Metres from the origin within which the player's joints must lie.
const MAX_JOINT_DISTANCE: f64 = 2000.0;

/// The length of a member in metres, or 0 if the level lacks one of its joints.
pub(super) fn length(level: &Level, ends: [End; 2]) -> f64 {
    level.places(ends).map_or(0.0, |[a, b]| (b - a).length())
}

/// The total length of those of the members that are made of one material.
pub(super) fn metres_used<'a>(
    level: &Level,
    material: &str,
    members: impl Iterator<Item = &'a Member>,
) -> f64 {
    members
        .filter(|member| *member.material == *material)
        .map(|member| length(level, member.ends))
        .sum()
}

/// Prices a member, or says why the level has no place for it whatever else is built.
pub(super) fn check_member(level: &Level, member: &mut Member) -> Result<(), Refusal> {
    let ends = member.ends;
    let Some(material) = level.material(&member.material) else {
        return Err(Refusal::NoSuchMaterial(member.material.to_string()));
    };
    // If both are missing, the higher is the one to name.
    let b = level.place(ends[1]).ok_or(Refusal::NoSuchJoint(ends[1]))?;
    let a = level.place(ends[0]).ok_or(Refusal::NoSuchJoint(ends[0]))?;
    let length = (b - a).length();

    if !level.free && ends.into_iter().any(is_free_joint) {
        return Err(Refusal::NoFreeJoints);
    }
    if length < MERGE_DISTANCE {
        return Err(Refusal::SameJoint);
    }
    if has_fixture_between(level, ends) {
        return Err(Refusal::AlreadyThere);
    }
    if length > material.longest + LENGTH_TOLERANCE {
        return Err(Refusal::TooLong { length, longest: material.longest });
    }
    if level.zones.iter().any(|zone| zone.meets([a, b], -SURFACE_TOLERANCE)) {
        return Err(Refusal::InZone);
    }
    let is_buried = |end: End, place: Vec2| is_free_joint(end) && is_out_of_bounds(level, place);
    if level.free && (is_buried(ends[0], a) || is_buried(ends[1], b) || tunnels(level, a, b)) {
        return Err(Refusal::Underground);
    }
    member.cost = material.cost(length);
    member.exact_cost = cost::exact(level, material, length);
    Ok(())
}

/// Whether an end is a joint of the player's, and not one that the level gives.
fn is_free_joint(end: End) -> bool {
    matches!(end, End::Point(_))
}

fn has_fixture_between(level: &Level, ends: [End; 2]) -> bool {
    if ends.into_iter().all(is_free_joint) {
        return false;
    }
    let is_an_end = |joint: usize| ends.contains(&End::Joint(joint));
    level.fixtures.iter().any(|fixture| fixture.ends.into_iter().all(is_an_end))
}

fn is_out_of_bounds(level: &Level, place: Vec2) -> bool {
    level.is_underground(place, SURFACE_TOLERANCE) || place.length() > MAX_JOINT_DISTANCE
}

fn tunnels(level: &Level, a: Vec2, b: Vec2) -> bool {
    (1..TUNNEL_CHECK_PARTS).any(|part| {
        let point = a.lerp(b, f64::from(part) / f64::from(TUNNEL_CHECK_PARTS));
        level.is_underground(point, MAX_GRAZING_DEPTH)
    })
}

/// Whether there is enough of a material for members of this total length.
pub(super) fn check_stock(material: &Material, nanometres: i128) -> Result<(), Refusal> {
    match material.stock {
        Some(stock) if nanometres as f64 / NANOMETRES_PER_METRE > stock + LENGTH_TOLERANCE => {
            Err(Refusal::OutOfStock { stock })
        }
        _ => Ok(()),
    }
}

/// Prices each member that the level has a place for, and sets the others aside. Those already
/// placed have first call on the room, the budget and the stock.
pub(super) fn fit(level: &Level, mut list: Vec<(Serial, Member)>, work: &Work) -> Members {
    list.sort_by_key(|(_, member)| !member.is_placed());
    let mut members = Members::default();
    for (serial, mut member) in list {
        work.add(CHANGE);
        work.add_check(level);
        member.set_aside = None;
        member.set_aside = admit(level, &members, &mut member, work).err();
        members.insert(level, serial, member);
    }
    members
}

/// Prices a member, or says why there is no place for it among the others.
fn admit(level: &Level, others: &Members, member: &mut Member, work: &Work) -> Result<(), Refusal> {
    check_member(level, member)?;
    if others.placed_between(member.ends).is_some() {
        return Err(Refusal::AlreadyThere);
    }
    if others.placed_count() == MAX_MEMBERS {
        return Err(Refusal::TooMany { most: MAX_MEMBERS });
    }
    cost::check_budget(level, others.cost(), others.cost() + u128::from(member.exact_cost))?;
    if let Some(material) = level.material(&member.material) {
        check_stock(material, others.nanometres_of(&material.id) + nanometres(level, member))?;
    }
    if let Some(core) = Core::of(level, member)
        && others.stones_inside(&core, work).next().is_some()
    {
        return Err(Refusal::InsideStone);
    }
    Ok(())
}
