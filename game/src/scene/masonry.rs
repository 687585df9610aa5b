//! Stones, boulders and crates, the mortar between them, and the line of thrust.

use super::members::MemberPen;
use super::noise::noise;
use super::{Painter, point};
use crate::content::BlockLook;
use crate::view::Pose;
use skewback_paint::{Color, Fill, Pattern, Point, Shape, Tile, Transform};
use skewback_physics::{Polygon, Vec2};
use skewback_rules::{Block, Crossing, Origin, Voussoir};
use std::collections::HashMap;

const MOST_OUTLINES: usize = 5000;

/// Shapes by their corners as built, so that each is tessellated once.
#[derive(Default)]
pub(super) struct OutlineCache(HashMap<Vec<[u32; 2]>, Shape>);

impl OutlineCache {
    pub(super) fn shape(&mut self, outline: &Polygon) -> Shape {
        if self.0.len() > MOST_OUTLINES {
            self.0.clear();
        }
        let corners = || outline.corners().iter().map(|&corner| point(corner));
        self.0
            .entry(corners().map(|corner| [corner.x, corner.y].map(f32::to_bits)).collect())
            .or_insert_with(|| Shape::polygon(corners()))
            .clone()
    }
}

/// A block, how it is drawn, and what carries it from where it was built to the screen.
type Placed<'a> = (&'a Block, BlockLook, Transform, Option<Color>);

impl Painter<'_> {
    fn carried(&self, crossing: &Crossing, pose: &Pose, solid: usize) -> Transform {
        let (body, centre) = (&pose.bodies[solid], crossing.structure().solids[solid].centre);
        self.to_screen
            .after(Transform::turned(point(body.centre), body.angle as f32))
            .after(Transform::new(point(-centre), 1.0))
    }

    /// All the fills go first, so that the edges after them are one batch.
    fn blocks(&mut self, blocks: &[Placed]) {
        let (theme, dark, edge) =
            (self.theme, self.theme.color("member-outline"), self.theme.number("member-edge"));
        for &(block, look, placed, tint) in blocks {
            let (centre, height) =
                (point(block.outline.centroid()), (block.outline.area() as f32).sqrt());
            let token = match look {
                _ if block.fixed => "abutment",
                BlockLook::Stone => "stone",
                BlockLook::Boulder => "boulder",
                BlockLook::Crate => "crate",
            };
            let color = theme
                .color("rock-shade")
                .faded(0.4 + 0.4 * noise(1, 37.0 * (centre.x + centre.y)))
                .over(theme.color(token));
            let color = tint.map_or(color, |tint| color.mix(tint, 0.7));
            let fill = Fill::vertical(
                (theme.color("rock-light").over(color), centre.y + height / 2.0),
                (theme.color("rock-shade").over(color), centre.y - height),
            );
            self.list.shape(&self.outlines.shape(&block.outline), placed, fill);
        }
        for &(block, look, placed, _) in blocks {
            let (centre, at) =
                (block.outline.centroid(), |corner: Vec2| placed.apply(point(corner)));
            for [a, b] in block.outline.edges() {
                let [inner_a, inner_b] = [a, b].map(|corner| at(corner.lerp(centre, 0.22)));
                match look {
                    BlockLook::Crate => {
                        for to in [inner_b, at(centre)] {
                            self.list.tile(Tile::line(
                                inner_a,
                                to,
                                1.5 * edge,
                                theme.color("member-marks"),
                            ));
                        }
                    }
                    BlockLook::Boulder => self.list.tile(Tile::line(
                        at(a),
                        at(a.lerp(centre, 0.5)),
                        edge,
                        theme.color("rock-shade"),
                    )),
                    BlockLook::Stone => {}
                }
                self.list.tile(Tile::line(at(a), at(b), edge, dark.faded(0.75)));
            }
        }
    }

    /// The rope that a block hangs by until it is dropped.
    fn hang(&mut self, block: &Block, token: &str) -> Point {
        let at = self.pixel(block.outline.centroid());
        let rope = Tile::line(
            Point::new(at.x, at.y.min(0.0)),
            at,
            2.0 * self.theme.number("member-edge"),
            self.theme.color(token),
        );
        self.list.tile(rope.patterned(Pattern::Hatch, self.theme.color("member-marks"), 6.0));
        at
    }

    pub(super) fn draw_planned_masonry(&mut self, stones: &[Voussoir], worst: &[f32]) {
        let (level, pen, view) = (&self.view.level, MemberPen::new(self.view), self.to_screen);
        let hanging = Vec::from_iter(
            level
                .rules
                .blocks
                .iter()
                .filter(|block| block.drop.is_some())
                .map(|block| (self.hang(block, "ink-faint"), block)),
        );
        let given = level
            .rules
            .blocks
            .iter()
            .zip(&level.block_looks)
            .map(|(block, &look)| (block, look, view, None));
        let tint = |stone: &Voussoir| {
            worst
                .get(stone.member)
                .filter(|_| !stone.block.fixed)
                .map(|&ratio| pen.load_color(ratio))
        };
        self.blocks(&Vec::from_iter(given.chain(
            stones.iter().map(|stone| (&stone.block, BlockLook::Stone, view, tint(stone))),
        )));
        for (at, block) in hanging {
            self.draw_caption(
                "scene-mass",
                (block.density * block.outline.area() / 100.0).round() / 10.0,
                at,
            );
        }
    }

    pub(super) fn draw_masonry(&mut self, crossing: &Crossing, pose: &Pose) {
        let (structure, pen) = (crossing.structure(), MemberPen::new(self.view));
        for solid in structure
            .solids
            .iter()
            .filter(|solid| solid.block.drop.is_some_and(|drop| pose.seconds <= drop))
        {
            self.hang(&solid.block, "rope");
        }
        let look = |origin| {
            if let Origin::Level(block) = origin {
                self.view.level.block_looks.get(block).copied()
            } else {
                None
            }
        };
        let placed = structure.solids.iter().enumerate().map(|(index, solid)| {
            (
                &solid.block,
                look(solid.origin).unwrap_or(BlockLook::Stone),
                self.carried(crossing, pose, index),
                None,
            )
        });
        self.blocks(&Vec::from_iter(placed));
        for bed in structure.beds.iter().filter(|_| self.view.overlays.loads) {
            let placed = self.carried(crossing, pose, bed.solids[0]);
            for (&bond, end) in bed.bonds.iter().flatten().zip(bed.ends) {
                let Some(ratio) = crossing.world().tie(bond).1.map(|ratio| ratio as f32) else {
                    continue;
                };
                let [from, to] =
                    [end, bed.ends[0].lerp(bed.ends[1], 0.5)].map(|end| placed.apply(point(end)));
                // It also thickens, for those who cannot tell by colour.
                let width =
                    self.scaled_token("mortar-width").max(2.0) * (1.0 + 1.5 * ratio.min(1.0));
                self.list.tile(Tile::line(from.lerp(to, 0.1), to, width, pen.load_color(ratio)));
            }
        }
    }

    /// Through each stone, from where it is pressed on one side to where it is pressed on the other.
    pub(super) fn draw_thrust_line(&mut self, crossing: &Crossing, pose: &Pose) {
        let (beds, width) = (&crossing.structure().beds, self.theme.number("break-width"));
        let mut crossings = vec![Vec::new(); crossing.structure().solids.len()];
        for bed in beds.iter().filter(|_| self.view.overlays.thrust) {
            let Some((place, _)) = crossing.world().thrust(bed.solids) else { continue };
            let lag =
                pose.bodies[bed.solids[0]].centre - crossing.world().body(bed.solids[0]).position;
            bed.solids.into_iter().for_each(|solid| crossings[solid].push(self.pixel(place + lag)));
        }
        for (width, token) in [(1.7 * width, "break-edge"), (width, "thrust")] {
            for pair in crossings.iter().flat_map(|places| places.windows(2)) {
                self.list.tile(Tile::line(pair[0], pair[1], width, self.theme.color(token)));
            }
        }
    }
}
