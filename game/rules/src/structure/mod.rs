//! Turns a level and a design into a world, and remembers which part of it is what.
//!
//! Parts go in sorted by their ends, so that the order of building changes no bit of the result.

mod allowance;
mod bars;
mod solids;
mod supports;

use crate::{Block, Design, Level, Phases, Traffic};
use allowance::Allowance;
use skewback_physics::{Error, Hold, Link, Tie, Vec2, World, WorldBuilder};
pub(crate) use supports::Support;

/// A joint within this many metres of a block is pinned to it. A load reaches as far.
pub(crate) const PIN_REACH: f64 = 0.02;
/// The work of holding a joint against one face of a solid.
const FACE_WORK: usize = 4;
/// The work of making a bar or a solid, searches aside.
const PART_WORK: u64 = 3000;

/// What a part of the world was made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// The level's own, by its index among the fixtures for a bar, or the blocks for a solid.
    Level(usize),
    /// The player's, by its index among [`Design::members`].
    Member(usize),
    /// An anchor, by its index among the level's joints.
    Anchor(usize),
}

/// A member or a fixture that is not stone. Each is the world's link of the same number.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Bar {
    /// The member or fixture that it was made from.
    pub origin: Origin,
    /// The id of its material.
    pub material: String,
    /// Its length as built, in metres.
    pub length: f64,
    /// The link as it was given to the world.
    pub link: Link,
    /// The share by which it lengthens at full stroke.
    pub(crate) stroke: f64,
    pub(crate) idle_phases: Phases,
}

impl Bar {
    /// Whether the level's phases change its length.
    pub(crate) fn is_winched(&self) -> bool {
        self.stroke != 0.0
    }
}

/// A block, a stone or an abutment. Each is the world's body of the same number.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solid {
    /// The member or the level's block that it was made from.
    pub origin: Origin,
    /// Its shape and substance, as built.
    pub block: Block,
    /// Its centre of mass as built, in metres.
    pub centre: Vec2,
}

/// Where two stones meet.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Bed {
    /// The indices of the two solids.
    pub solids: [usize; 2],
    /// The ends of the face that they share as built, in metres.
    pub ends: [Vec2; 2],
    /// The world's ties that stand for its mortar, unless it is dry.
    pub bonds: Option<[usize; 2]>,
}

/// What each node, link, body and tie of a world stands for.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Structure {
    /// Where each node was built, in metres.
    pub nodes: Vec<Vec2>,
    /// What each link stands for.
    pub bars: Vec<Bar>,
    /// What each body stands for, up to the first vehicle. The level's own blocks come first.
    pub solids: Vec<Solid>,
    /// Every face along which two stones meet.
    pub beds: Vec<Bed>,
    /// The body of each vehicle's first unit. The rest follow it.
    pub vehicles: Vec<usize>,
    /// The world's ties that are latches.
    pub latches: Vec<usize>,
    /// The two nodes of each of those.
    pub latch_nodes: Vec<[usize; 2]>,
    /// The phases in which each does not part.
    pub(crate) shut_phases: Vec<Phases>,
    /// The nodes at the ends of roadway, in rising order.
    pub(crate) road_nodes: Vec<usize>,
    /// Those that are anchors or the feet of piles, likewise.
    pub(crate) grounded_nodes: Vec<usize>,
    /// In the order of their joints.
    pub(crate) supports: Vec<Support>,
    /// What each of [`Level::all_loads`] acts on, if anything was built there.
    pub(crate) load_targets: Vec<Option<Hold>>,
    /// What making it and its world took, in the solver's units.
    pub(crate) building_work: u64,
}

impl Structure {
    pub(crate) fn build(level: &Level, design: &Design) -> Result<(Self, World), Error> {
        let mut structure = Self::default();
        let mut builder = WorldBuilder::new();
        builder.set_method(level.edition.switches().method);
        let mut allowance = Allowance::new();
        for line in &level.ground {
            builder.add_ground(line)?;
        }
        structure.supports = Support::all_of(level);
        structure.add_solids(level, design, &mut builder, &mut allowance)?;
        structure.find_stones_at_supports(level, &mut allowance)?;
        structure.add_beds(&mut builder, &mut allowance)?;
        structure.add_bars(level, design, &mut builder, &mut allowance)?;
        for traffic in &level.traffic {
            structure.add_vehicle(traffic, &mut builder)?;
        }
        for load in level.all_loads() {
            let target = structure.node_at(load.place).or_else(|| structure.solid_at(load.place));
            structure.load_targets.push(target);
        }
        let world = builder.build()?;
        let parts = structure.bars.len() + structure.solids.len() + 1;
        structure.building_work =
            allowance.spent() + world.building_work() + parts as u64 * PART_WORK;
        Ok((structure, world))
    }

    /// Where a bar's ends were built.
    pub(crate) fn built_ends(&self, bar: &Bar) -> [Vec2; 2] {
        bar.link.ends.map(|node| self.nodes[node])
    }

    /// Adds a body for each unit, hitched to the one before.
    fn add_vehicle(&mut self, traffic: &Traffic, builder: &mut WorldBuilder) -> Result<(), Error> {
        for (index, unit) in traffic.units.iter().enumerate() {
            let body = builder.add_body(traffic.body(unit))?;
            if index == 0 {
                self.vehicles.push(body);
            } else {
                let hitch = traffic.placed(unit, unit.hitch);
                builder.add_tie(Tie::new(Hold::Body(body), Hold::Body(body - 1), hitch))?;
            }
        }
        Ok(())
    }

    fn node_at(&self, place: Vec2) -> Option<Hold> {
        self.nodes.iter().position(|&node| (node - place).length() < PIN_REACH).map(Hold::Node)
    }

    /// The most work that [`Self::solid_at`] takes.
    fn solid_search_work(&self) -> usize {
        self.solids.iter().map(|solid| solid.block.outline.corners().len() * FACE_WORK).sum()
    }

    fn solid_at(&self, place: Vec2) -> Option<Hold> {
        self.solids
            .iter()
            .position(|solid| solid.block.outline.meets([place; 2], PIN_REACH))
            .map(Hold::Body)
    }
}
