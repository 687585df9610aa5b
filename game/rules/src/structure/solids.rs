//! Adds blocks and stones to the world as bodies, and the mortar between them as ties.

use super::{Bed, Origin, Solid, Structure};
use crate::masonry::shared_face;
use crate::{Block, Design, Level, voussoirs};
use skewback_physics::{Body, Error, Hold, Mortar, Tie, Vec2, WorldBuilder};

/// A bond stands this share of the way in from the face of its bed.
const BOND_INSET: f64 = 0.02;
/// The player's abutments lie in the bank, and so stay out of both lanes of traffic.
const ABUTMENT_LANE: u32 = 2;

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
    ) -> Result<(), Error> {
        for (index, block) in level.blocks.iter().enumerate() {
            self.add_solid(Origin::Level(index), block.clone(), builder)?;
        }
        for voussoir in voussoirs(level, design) {
            self.add_solid(Origin::Member(voussoir.member), voussoir.block, builder)?;
        }
        Ok(())
    }

    fn add_solid(
        &mut self,
        origin: Origin,
        block: Block,
        builder: &mut WorldBuilder,
    ) -> Result<(), Error> {
        let mut body = Body::block(&block.outline, block.density, block.friction);
        body.held = block.fixed || block.drop.is_some();
        if block.fixed && matches!(origin, Origin::Member(_)) {
            body.lane = Some(ABUTMENT_LANE);
        }
        let centre = body.position;
        let index = builder.add_body(body)?;
        debug_assert_eq!(index, self.solids.len(), "a solid is the body of the same number");
        self.solids.push(Solid { origin, block, centre });
        Ok(())
    }

    /// Finds every face that two blocks of masonry share, and bonds it unless it is dry.
    pub(super) fn add_beds(&mut self, builder: &mut WorldBuilder) -> Result<(), Error> {
        let blocks: Vec<MasonryBlock> = self
            .solids
            .iter()
            .enumerate()
            .filter_map(|(body, solid)| MasonryBlock::new(body, solid))
            .collect();
        for (index, first) in blocks.iter().enumerate() {
            for second in &blocks[..index] {
                if let Some(ends) = first.bed_with(second) {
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

    /// The face that it shares with another block, unless neither can move.
    fn bed_with(&self, other: &Self) -> Option<[Vec2; 2]> {
        let distance = (self.solid.centre - other.solid.centre).length();
        let is_in_reach = distance < self.bounding_radius + other.bounding_radius;
        let both_are_fixed = self.solid.block.fixed && other.solid.block.fixed;
        if !is_in_reach || both_are_fixed {
            return None;
        }
        shared_face(&self.solid.block.outline, &other.solid.block.outline)
    }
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
