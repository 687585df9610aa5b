//! Adds blocks and stones to the world as bodies, and the mortar between them as ties.

use super::{Allowance, Bed, Origin, Solid, Structure};
use crate::masonry::shared_face;
use crate::{Block, Design, End, Level, voussoirs};
use skewback_physics::{Body, Error, Hold, Mortar, Tie, Vec2, WorldBuilder};
use std::collections::BTreeMap;

/// A bond stands this share of the way in from the face of its bed.
const BOND_INSET: f64 = 0.02;
/// The player's abutments lie in the bank, and so stay out of both lanes of traffic.
const ABUTMENT_LANE: u32 = 2;
/// The work of mitring a stone against another at its joint.
const MITRE_WORK: usize = 100;
/// The work of finding whether two blocks are in reach, and of holding an edge against another.
const REACH_WORK: usize = 3;
const EDGE_PAIR_WORK: usize = 10;
/// The work of adding a bed. This also bounds their memory.
const BED_WORK: usize = 2000;

/// A solid that is masonry, and so forms a bed with any other that it lies against.
struct MasonryBlock<'a> {
    body: usize,
    solid: &'a Solid,
    /// Newtons that break one of its bonds in pull.
    pull_strength: f64,
    /// Newtons that break one of its bonds in shear.
    shear_strength: f64,
    /// Metres from its centre to its furthest corner.
    bounding_radius: f64,
}

impl Structure {
    /// Adds the level's blocks, and then the player's stones.
    pub(super) fn add_solids(
        &mut self,
        level: &Level,
        design: &Design,
        builder: &mut WorldBuilder,
        allowance: &mut Allowance,
    ) -> Result<(), Error> {
        allowance.spend(mitre_count(level, design) * MITRE_WORK)?;
        for (index, block) in level.blocks.iter().enumerate() {
            self.add_solid(level, Origin::Level(index), block.clone(), builder)?;
        }
        for voussoir in voussoirs(level, design) {
            if let Some(support) = voussoir.anchor.and_then(|anchor| self.support_place(anchor)) {
                self.supports[support].abutments.push(self.solids.len());
            }
            self.add_solid(level, Origin::Member(voussoir.member), voussoir.block, builder)?;
        }
        Ok(())
    }

    fn add_solid(
        &mut self,
        level: &Level,
        origin: Origin,
        block: Block,
        builder: &mut WorldBuilder,
    ) -> Result<(), Error> {
        let mut body = Body::block(&block.outline, block.density, block.friction);
        body.held = block.fixed || block.drop.is_some();
        if block.fixed && matches!(origin, Origin::Member(_)) {
            body.lane = Some(ABUTMENT_LANE);
        }
        if level.edition.switches().bears_between_joints {
            body.crushing_force = block.crushing_force.unwrap_or(f64::INFINITY);
            body.bears_links = block.mortar.is_some();
        }
        let centre = body.position;
        let index = builder.add_body(body)?;
        debug_assert_eq!(index, self.solids.len(), "a solid is the body of the same number");
        self.solids.push(Solid { origin, block, centre });
        Ok(())
    }

    /// Finds every face that two blocks of masonry share, and bonds it unless it is dry.
    pub(super) fn add_beds(
        &mut self,
        builder: &mut WorldBuilder,
        allowance: &mut Allowance,
    ) -> Result<(), Error> {
        let blocks: Vec<MasonryBlock> = self
            .solids
            .iter()
            .enumerate()
            .filter_map(|(body, solid)| MasonryBlock::new(body, solid))
            .collect();
        allowance.spend(blocks.len() * blocks.len() / 2 * REACH_WORK)?;
        for (index, first) in blocks.iter().enumerate() {
            for second in blocks[..index].iter().filter(|second| first.may_bed_with(second)) {
                let [own, other] = [first, second].map(|block| &block.solid.block.outline);
                allowance.spend(own.corners().len() * other.corners().len() * EDGE_PAIR_WORK)?;
                if let Some(ends) = shared_face(own, other) {
                    allowance.spend(BED_WORK)?;
                    let bonds = add_bonds(first, second, ends, builder)?;
                    self.beds.push(Bed { solids: [first.body, second.body], ends, bonds });
                }
            }
        }
        Ok(())
    }
}

impl<'a> MasonryBlock<'a> {
    /// Nothing, for a solid that is not masonry.
    fn new(body: usize, solid: &'a Solid) -> Option<Self> {
        let [pull_strength, shear_strength] = solid.block.mortar?;
        let corners = solid.block.outline.corners().iter();
        let bounding_radius =
            corners.map(|&corner| (corner - solid.centre).length()).fold(0.0, f64::max);
        Some(Self { body, solid, pull_strength, shear_strength, bounding_radius })
    }

    /// Whether another block is near enough to share a face, and either can move.
    fn may_bed_with(&self, other: &Self) -> bool {
        let distance = (self.solid.centre - other.solid.centre).length();
        let is_in_reach = distance < self.bounding_radius + other.bounding_radius;
        let both_are_fixed = self.solid.block.fixed && other.solid.block.fixed;
        is_in_reach && !both_are_fixed
    }
}

/// How many times one of the player's stones is held against another at the same joint.
fn mitre_count(level: &Level, design: &Design) -> usize {
    let mut stones_at: BTreeMap<End, usize> = BTreeMap::new();
    for member in design.members() {
        if level.material(&member.material).is_some_and(|material| material.stone.is_some()) {
            for end in member.ends {
                *stones_at.entry(end).or_default() += 1;
            }
        }
    }
    stones_at.values().map(|stones| stones * stones).sum()
}

/// Adds a bond of the weaker mortar near each end of a bed, and returns their ties. A dry bed has
/// none.
fn add_bonds(
    first: &MasonryBlock,
    second: &MasonryBlock,
    [start, end]: [Vec2; 2],
    builder: &mut WorldBuilder,
) -> Result<Option<[usize; 2]>, Error> {
    let pull = first.pull_strength.min(second.pull_strength);
    let shear = first.shear_strength.min(second.shear_strength);
    let is_mortared = pull.min(shear) > 0.0;
    if !is_mortared {
        return Ok(None);
    }
    let mortar = Mortar { normal: (start - end).unit().perp(), pull, shear };
    let bond_at = |share: f64| {
        Tie::new(Hold::Body(first.body), Hold::Body(second.body), start.lerp(end, share)).of(mortar)
    };
    let near_start = builder.add_tie(bond_at(BOND_INSET))?;
    let near_end = builder.add_tie(bond_at(1.0 - BOND_INSET))?;
    Ok(Some([near_start, near_end]))
}
