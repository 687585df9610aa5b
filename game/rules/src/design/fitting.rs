//! Whether a level has a place for a member.

use super::members::{Members, NANOMETRES_PER_METRE, Serial, nanometres};
use super::piles::is_sunk;
use super::stones::Core;
use super::strokes::ON_MEMBER_DISTANCE;
use super::tunnels::tunnels;
use super::work::{CHANGE, Work};
use super::{MAX_MEMBERS, cost};
use crate::{End, Level, Material, Member, Refusal};
use skewback_physics::Vec2;
use std::collections::BTreeSet;

/// Joints nearer than this many metres are one.
pub(super) const MERGE_DISTANCE: f64 = 0.05;
/// Metres by which a length may pass its limit, since rounding ends to millimetres can lengthen it.
pub(super) const LENGTH_TOLERANCE: f64 = 2e-3;
/// Metres by which a joint may be inside the ground, or a member inside a zone, and only touch it.
const SURFACE_TOLERANCE: f64 = 1e-3;
/// Members that part at a sine of more than this only cross.
const MAX_OVERLAP_SINE: f64 = 0.02;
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

/// The members that a new one must find a place among: some that were there, less those that have
/// gone, and any that have been added since.
#[derive(Clone, Copy)]
pub(super) struct Neighbours<'a> {
    pub(super) old: &'a Members,
    pub(super) removed: &'a BTreeSet<Serial>,
    pub(super) added: &'a Members,
}

impl<'a> Neighbours<'a> {
    /// In the order built, those that come near a line, and some others. With no line, that is all.
    pub(super) fn near(
        self,
        line: Option<[Vec2; 2]>,
        work: &Work,
    ) -> impl Iterator<Item = (Serial, &'a Member)> + use<'a> {
        let Self { old, removed, added } = self;
        let kept = old.near(line, work).into_iter().filter(|serial| !removed.contains(serial));
        let kept = kept.map(|serial| (serial, &old.all()[&serial]));
        kept.chain(added.near(line, work).into_iter().map(|serial| (serial, &added.all()[&serial])))
    }

    pub(super) fn has_placed(self, ends: [End; 2]) -> bool {
        self.old.placed_between(ends).is_some_and(|old| !self.removed.contains(&old))
            || self.added.placed_between(ends).is_some()
    }

    fn has_stone_around(self, core: &Core, work: &Work) -> bool {
        self.old.stones_inside(core, work).any(|old| !self.removed.contains(&old))
            || self.added.stones_inside(core, work).next().is_some()
    }
}

/// Prices a member, or says why it may not lie where it does. However a member comes to be placed,
/// this decides. The budget and the stock are about the whole design, and are checked apart.
pub(super) fn check_place(
    level: &Level,
    member: &mut Member,
    neighbours: Neighbours,
    work: &Work,
) -> Result<(), Refusal> {
    check_alone(level, member)?;
    if neighbours.has_placed(member.ends) {
        return Err(Refusal::AlreadyThere);
    }
    if Core::of(level, member).is_some_and(|core| neighbours.has_stone_around(&core, work)) {
        return Err(Refusal::InsideStone);
    }
    // Between given joints alone, a long member may be laid over short ones, and is not cut up.
    if level.free
        && level.edition.switches().places_exactly
        && let Some(line) = level.places(member.ends)
    {
        work.check()?;
        let near = neighbours.near(Some(line), work).filter(|(_, other)| other.is_placed());
        let given = member.ends.into_iter().flat_map(|end| fixtures_at(level, end));
        let mut others = near.map(|(_, other)| other.ends).chain(given);
        if others.any(|ends| level.places(ends).is_some_and(|other| lies_along(line, other))) {
            return Err(Refusal::AlreadyThere);
        }
    }
    Ok(())
}

/// Whether two lines share a stretch, so that one would be hidden by the other.
fn lies_along([a, b]: [Vec2; 2], [c, d]: [Vec2; 2]) -> bool {
    let along = (b - a).unit();
    if along.cross((d - c).unit()).abs() > MAX_OVERLAP_SINE {
        return false;
    }
    let [from_c, from_d] = [c, d].map(|point| (point - a).dot(along));
    let from = from_c.min(from_d).max(0.0);
    let to = from_c.max(from_d).min((b - a).length());
    let is_on_other =
        |distance| (a + along * distance).distance_to_segment(c, d) < ON_MEMBER_DISTANCE;
    to - from >= MERGE_DISTANCE && is_on_other(from) && is_on_other(to)
}

/// The ends of each of the level's own members that ends at a joint.
fn fixtures_at(level: &Level, joint: End) -> impl Iterator<Item = [End; 2]> {
    let fixtures = if is_free_joint(joint) { &[][..] } else { &level.fixtures };
    let ends = fixtures.iter().map(|fixture| fixture.ends.map(End::Joint));
    ends.filter(move |ends| ends.contains(&joint))
}

/// The same, whatever else is built.
fn check_alone(level: &Level, member: &mut Member) -> Result<(), Refusal> {
    let ends = member.ends;
    let Some(material) = level.material(&member.material) else {
        return Err(Refusal::NoSuchMaterial(member.material.to_string()));
    };
    let length = check_line(level, material, ends, member.settings.stroke)?;
    member.cost = material.cost(length);
    member.exact_cost = cost::exact(level, material, length);
    Ok(())
}

impl Level {
    /// Says why a member could not lie between these ends, even with nothing else built.
    pub fn check_member(&self, material: &Material, ends: [End; 2]) -> Result<(), Refusal> {
        check_line(self, material, ends, None).map(drop)
    }
}

/// Returns the member's length.
fn check_line(
    level: &Level,
    material: &Material,
    ends: [End; 2],
    stroke: Option<f64>,
) -> Result<f64, Refusal> {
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
    if fixtures_at(level, ends[0]).any(|fixture| fixture.contains(&ends[1])) {
        return Err(Refusal::AlreadyThere);
    }
    if material.is_pile && !is_sunk(level, [a, b]) {
        return Err(Refusal::NoFooting);
    }
    check_length(material, length)?;
    if let Some(stroke) = stroke
        && material.winch.is_some()
        && !material.strokes().contains(&stroke)
    {
        return Err(Refusal::StrokeTooLong { most: *material.strokes().end() });
    }
    if level.zones.iter().any(|zone| zone.meets([a, b], -SURFACE_TOLERANCE)) {
        return Err(Refusal::InZone);
    }
    let is_buried = |end: End, place: Vec2| is_free_joint(end) && is_out_of_bounds(level, place);
    if level.free && (is_buried(ends[0], a) || is_buried(ends[1], b) || tunnels(level, a, b)) {
        return Err(Refusal::Underground);
    }
    Ok(length)
}

pub(super) fn check_length(material: &Material, length: f64) -> Result<(), Refusal> {
    if length > material.longest + LENGTH_TOLERANCE {
        return Err(Refusal::TooLong { length, longest: material.longest });
    }
    Ok(())
}

/// Whether an end is a joint of the player's, and not one that the level gives.
fn is_free_joint(end: End) -> bool {
    matches!(end, End::Point(_))
}

fn is_out_of_bounds(level: &Level, place: Vec2) -> bool {
    level.is_underground(place, SURFACE_TOLERANCE) || place.length() > MAX_JOINT_DISTANCE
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
pub(super) fn fit(
    level: &Level,
    spending_limit: u32,
    mut list: Vec<(Serial, Member)>,
    work: &Work,
) -> Members {
    list.sort_by_key(|(_, member)| !member.is_placed());
    let mut members = Members::default();
    // Only the search among the others may run out, since the rest is in proportion to the list.
    let search = Work::default();
    for (serial, mut member) in list {
        work.add(CHANGE);
        work.add_check(level);
        member.set_aside = None;
        member.set_aside = admit(level, spending_limit, &members, &mut member, &search).err();
        members.insert(level, serial, member);
    }
    work.add(search.done());
    members
}

/// Prices a member, or says why there is no place for it among the others.
fn admit(
    level: &Level,
    spending_limit: u32,
    others: &Members,
    member: &mut Member,
    work: &Work,
) -> Result<(), Refusal> {
    let neighbours =
        Neighbours { old: others, removed: &BTreeSet::new(), added: &Members::default() };
    check_place(level, member, neighbours, work)?;
    if others.placed_count() == MAX_MEMBERS {
        return Err(Refusal::TooMany { most: MAX_MEMBERS });
    }
    cost::check_budget(
        spending_limit,
        others.cost(),
        others.cost() + u128::from(member.exact_cost),
    )?;
    if let Some(material) = level.material(&member.material) {
        check_stock(material, others.nanometres_of(&material.id) + nanometres(level, member))?;
    }
    Ok(())
}
