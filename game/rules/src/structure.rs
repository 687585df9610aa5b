//! Turns a level and a design into a world, and remembers which part of it is what.
//!
//! Parts go in sorted by their ends, so that the order of building changes no bit of the result.

use crate::masonry::shared_face;
use crate::{Block, Design, End, Level, Material, voussoirs};
use skewback_physics::{
    Body, Error, Hold, Link, Mortar, Node, Polygon, Tie, Vec2, World, WorldBuilder,
};
use std::collections::BTreeMap;

/// A bond stands this share of the way in from the face of its bed.
const BOND_INSET: f64 = 0.02;
/// The player's abutments lie in the bank, and so stay out of both lanes of traffic.
const ABUTMENT_LANE: u32 = 2;
/// A joint this near a block is pinned to it.
const PIN_REACH: f64 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// By its place among the level's fixtures, or its blocks.
    Level(usize),
    /// By its place among the design's members.
    Member(usize),
}

/// Each is the world's link of the same number.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Bar {
    pub origin: Origin,
    pub material: String,
    pub length: f64,
    pub link: Link,
    /// The share by which it lengthens at full stroke.
    pub(crate) stroke: f64,
}

/// Each is the world's body of the same number.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solid {
    pub origin: Origin,
    pub block: Block,
    pub centre: Vec2,
}

/// Where two stones meet.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Bed {
    pub solids: [usize; 2],
    /// As built.
    pub ends: [Vec2; 2],
    /// The world's ties, unless it is dry.
    pub bonds: Option<[usize; 2]>,
}

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Structure {
    /// Where each node was built.
    pub nodes: Vec<Vec2>,
    pub bars: Vec<Bar>,
    pub solids: Vec<Solid>,
    pub beds: Vec<Bed>,
    /// The body of each vehicle's first unit. The rest follow it.
    pub vehicles: Vec<usize>,
    pub latches: Vec<usize>,
    pub(crate) road_nodes: Vec<usize>,
    /// What each of the level's loads acts on.
    pub(crate) loaded: Vec<Option<Hold>>,
}

impl Structure {
    pub(crate) fn build(level: &Level, design: &Design) -> Result<(Self, World), Error> {
        let (mut structure, mut builder) = (Self::default(), WorldBuilder::new());
        level.ground.iter().try_for_each(|line| builder.add_ground(line))?;
        structure.add_solids(level, design, &mut builder)?;
        structure.add_beds(&mut builder)?;
        structure.add_bars(level, design, &mut builder)?;
        for traffic in &level.traffic {
            for (index, unit) in traffic.units.iter().enumerate() {
                let body = builder.add_body(traffic.body(unit))?;
                if index == 0 {
                    structure.vehicles.push(body);
                } else {
                    builder.add_tie(Tie::new(
                        Hold::Body(body),
                        Hold::Body(body - 1),
                        traffic.placed(unit, unit.hitch),
                    ))?;
                }
            }
        }
        let node_at = |place: Vec2| {
            structure
                .nodes
                .iter()
                .position(|&node| (node - place).length() < PIN_REACH)
                .map(Hold::Node)
        };
        structure.loaded = level
            .loads
            .iter()
            .map(|load| node_at(load.place).or(structure.solid_at(load.place)))
            .collect();
        Ok((structure, builder.build()?))
    }

    fn solid_at(&self, place: Vec2) -> Option<Hold> {
        self.solids
            .iter()
            .position(|solid| solid.block.outline.meets([place; 2], PIN_REACH))
            .map(Hold::Body)
    }

    fn add_solids(
        &mut self,
        level: &Level,
        design: &Design,
        builder: &mut WorldBuilder,
    ) -> Result<(), Error> {
        let given = level
            .blocks
            .iter()
            .cloned()
            .enumerate()
            .map(|(index, block)| (Origin::Level(index), block));
        for (origin, block) in given.chain(
            voussoirs(level, design)
                .into_iter()
                .map(|stone| (Origin::Member(stone.member), stone.block)),
        ) {
            let mut body = Body::block(&block.outline, block.density, block.friction);
            body.held = block.fixed || block.drop.is_some();
            body.lane =
                (block.fixed && matches!(origin, Origin::Member(_))).then_some(ABUTMENT_LANE);
            self.solids.push(Solid { origin, block, centre: body.position });
            builder.add_body(body)?;
        }
        Ok(())
    }

    fn add_beds(&mut self, builder: &mut WorldBuilder) -> Result<(), Error> {
        let reach = |outline: &Polygon, centre: Vec2| {
            outline.corners().iter().map(|&corner| (corner - centre).length()).fold(0.0, f64::max)
        };
        let stones = Vec::from_iter(self.solids.iter().enumerate().filter_map(|(index, solid)| {
            Some((index, solid, solid.block.mortar?, reach(&solid.block.outline, solid.centre)))
        }));
        for (place, &(first, ours, our_mortar, our_reach)) in stones.iter().enumerate() {
            for &(second, theirs, their_mortar, their_reach) in &stones[..place] {
                let may_touch = (ours.centre - theirs.centre).length() < our_reach + their_reach
                    && !(ours.block.fixed && theirs.block.fixed);
                let Some(ends) = may_touch
                    .then(|| shared_face(&ours.block.outline, &theirs.block.outline))
                    .flatten()
                else {
                    continue;
                };
                let [pull, shear] = [0, 1].map(|way| our_mortar[way].min(their_mortar[way]));
                let mut bond = |share: f64| {
                    let tie = Tie::new(
                        Hold::Body(first),
                        Hold::Body(second),
                        ends[0].lerp(ends[1], share),
                    );
                    builder.add_tie(tie.of(Mortar {
                        normal: (ends[0] - ends[1]).unit().perp(),
                        pull,
                        shear,
                    }))
                };
                let bonds = if pull.min(shear) > 0.0 {
                    Some([bond(BOND_INSET)?, bond(1.0 - BOND_INSET)?])
                } else {
                    None
                };
                self.beds.push(Bed { solids: [first, second], ends, bonds });
            }
        }
        Ok(())
    }

    fn add_bars(
        &mut self,
        level: &Level,
        design: &Design,
        builder: &mut WorldBuilder,
    ) -> Result<(), Error> {
        let given = level.fixtures.iter().enumerate().map(|(index, fixture)| {
            (fixture.ends.map(End::Joint), Origin::Level(index), &fixture.material)
        });
        let built = design.members().enumerate().filter_map(|(index, member)| {
            Some((member.ends, Origin::Member(index), level.material(&member.material)?))
        });
        let mut bars: Vec<([End; 2], Origin, &Material)> =
            given.chain(built).filter(|(.., material)| material.stone.is_none()).collect();
        bars.sort_by_key(|&(ends, ..)| ends);

        // A latch is two nodes. Members from its left take the second, and at an anchor they all do.
        let key = |end: End, other: End| {
            let is_latch = matches!(end, End::Joint(joint) if level.joints[joint].latch);
            (
                end,
                is_latch
                    && (level.is_anchor(end)
                        || level.places([other, end]).is_some_and(|[other, own]| other.x < own.x)),
            )
        };
        let mut nodes = BTreeMap::from_iter(
            bars.iter().flat_map(|&([a, b], ..)| [key(a, b), key(b, a)]).map(|key| (key, 0)),
        );
        nodes.extend(Vec::from_iter(
            nodes
                .keys()
                .filter(|&&(end, _)| level.is_anchor(end))
                .map(|&(end, _)| ((end, false), 0)),
        ));
        let mut before = None;
        for (&(end, is_twin), node) in &mut nodes {
            let (place, fixed) =
                (level.place(end).unwrap_or_default(), level.is_anchor(end) && !is_twin);
            *node = builder.add_node(
                Node::new(place, level.joint_mass).fixed(fixed).damped(level.joint_damping),
            )?;
            self.nodes.push(place);
            if before.replace(end) == Some(end) {
                self.latches.push(builder.add_tie(Tie::new(
                    Hold::Node(*node),
                    Hold::Node(*node - 1),
                    place,
                ))?);
            } else if let Some(solid) = self.solid_at(place).filter(|_| !fixed) {
                builder.add_tie(Tie::new(Hold::Node(*node), solid, place))?;
            }
        }

        for ([a, b], origin, material) in bars {
            let ends = [nodes[&key(a, b)], nodes[&key(b, a)]];
            let length = (self.nodes[ends[0]] - self.nodes[ends[1]]).length();
            let link = Link::new(ends[0], ends[1], material.ea)
                .cable(material.cable)
                .roadway(level.is_roadway(material, [a, b]))
                .weighing(material.weight * length)
                .bulky(material.volume * length, material.drag * length)
                .winched(material.winch.map(|(winch, _)| winch))
                .strength(material.tension_strength, material.compression_limit(length));
            builder.add_link(link)?;
            self.road_nodes.extend(ends.into_iter().filter(|_| link.roadway));
            let stroke = material.winch.map_or(0.0, |(_, stroke)| stroke);
            self.bars.push(Bar { origin, material: material.id.clone(), length, link, stroke });
        }
        self.road_nodes.sort_unstable();
        self.road_nodes.dedup();
        Ok(())
    }
}
