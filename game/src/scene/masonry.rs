//! Stones, boulders and crates, the mortar between them, and the line of thrust.

use super::Painter;
use super::members::MemberPen;
use super::noise::noise;
use crate::content::BlockLook;
use crate::view::{Pose, point};
use skewback_paint::{Color, Fill, Pattern, Point, Shape, Tile, Transform};
use skewback_physics::{Polygon, Vec2};
use skewback_rules::{Block, Crossing, Origin, Voussoir};
use std::collections::HashMap;

/// With more shapes than this, the cache is emptied.
const MAX_OUTLINES: usize = 5000;
const MAX_FAR_BLOCKS: usize = 120;
/// How far a stone's dressed face lies from its corners, as a share of the way to its centre.
const BEVEL: f64 = 0.13;
/// How far a stone's colour goes over to that of its load.
const LOAD_TINT: f32 = 0.7;
/// In a test, a stone keeps its own colour under this share of the push that would crush it.
const MIN_TINTED_LOAD: f32 = 0.6;
/// How far a crate's frame lies from its corners, as a share of the way to its centre.
const CRATE_FRAME_INSET: f64 = 0.22;
/// Pixels between the twists of a rope.
const ROPE_TWIST: f32 = 6.0;
/// The least width of a mortar joint, in pixels.
const MIN_MORTAR_WIDTH: f32 = 2.0;

/// Keeps the shapes of polygons, so that each is tessellated once.
#[derive(Default)]
pub(super) struct OutlineCache {
    /// By the bits of their corners as built.
    shapes: HashMap<Vec<[u32; 2]>, Shape>,
}

impl OutlineCache {
    /// The shape that fills a polygon.
    pub(super) fn shape(&mut self, outline: &Polygon) -> Shape {
        if self.shapes.len() > MAX_OUTLINES {
            self.shapes.clear();
        }
        let corners = outline.corners().iter().map(|&corner| point(corner));
        let key = corners.clone().map(|corner| [corner.x.to_bits(), corner.y.to_bits()]).collect();
        self.shapes.entry(key).or_insert_with(|| Shape::polygon(corners)).clone()
    }
}

/// A block, and how it is drawn.
struct DrawnBlock<'a> {
    block: &'a Block,
    look: BlockLook,
    /// From where it was built to the screen.
    transform: Transform,
    /// The colour of its load.
    tint: Option<Color>,
}

impl Painter<'_> {
    /// Draws the level's blocks and the design's stones on the blueprint.
    pub(super) fn draw_planned_masonry(&mut self, stones: &[Voussoir], forecast: &[f32]) {
        let level = self.view.level;
        let hanging = level.rules.blocks.iter().filter(|block| block.drop.is_some());
        for block in hanging.clone() {
            self.draw_rope(block, "ink-faint");
        }

        let pen = MemberPen::new(self.view);
        let transform = self.to_screen;
        let mut blocks = Vec::new();
        for (block, &look) in level.rules.blocks.iter().zip(&level.block_looks) {
            blocks.push(DrawnBlock { block, look, transform, tint: None });
        }
        for stone in stones {
            let block = &stone.block;
            let load = if block.fixed { None } else { forecast.get(stone.member) };
            let tint = load.map(|&load| pen.load_color(load));
            blocks.push(DrawnBlock { block, look: BlockLook::Stone, transform, tint });
        }
        self.draw_blocks(&blocks);

        for block in hanging {
            let kilograms = block.density * block.outline.area();
            let tonnes = (kilograms / 100.0).round() / 10.0;
            self.draw_caption("scene-mass", tonnes, self.pixel(block.outline.centroid()));
        }
    }

    /// Draws the blocks and the stones in their pose during a test.
    pub(super) fn draw_masonry(&mut self, crossing: &Crossing, pose: &Pose) {
        let solids = &crossing.structure().solids;
        for solid in solids {
            if solid.block.drop.is_some_and(|drop| pose.seconds <= drop) {
                self.draw_rope(&solid.block, "rope");
            }
        }
        let mut blocks = Vec::with_capacity(solids.len());
        let pen = MemberPen::new(self.view);
        let shows_loads = self.view.overlays.loads && !self.view.shows_result;
        for (index, solid) in solids.iter().enumerate() {
            if crossing.world().is_crushed(index) {
                continue;
            }
            let load = crossing.world().body_ratio(index) as f32;
            blocks.push(DrawnBlock {
                block: &solid.block,
                look: self.block_look(solid.origin),
                transform: self.solid_transform(crossing, pose, index),
                tint: (shows_loads && load > MIN_TINTED_LOAD).then(|| pen.load_color(-load)),
            });
        }
        self.draw_blocks(&blocks);
        if self.view.overlays.loads {
            self.draw_mortar(crossing, pose);
        }
    }

    /// Draws a second face a little behind each stone, which stands for its flank.
    pub(super) fn draw_far_masonry(&mut self, crossing: &Crossing, pose: &Pose) {
        let color = self
            .theme
            .color("far-side")
            .over(self.theme.color("member-shade").over(self.theme.color("stone")));
        let solids = crossing.structure().solids.iter().enumerate();
        for (index, solid) in solids.take(MAX_FAR_BLOCKS) {
            if self.block_look(solid.origin) == BlockLook::Stone
                && !crossing.world().is_crushed(index)
            {
                let near = self.solid_transform(crossing, pose, index);
                let far = Transform { origin: near.origin + self.breadth() * 0.6, ..near };
                self.list.shape(&self.outlines.shape(&solid.block.outline), far, color);
            }
        }
    }

    /// Draws a line through each stone, from where it is pressed on one side to where it is pressed
    /// on the other.
    pub(super) fn draw_thrust_line(&mut self, crossing: &Crossing, pose: &Pose) {
        if !self.view.overlays.thrust {
            return;
        }
        let world = crossing.world();
        let structure = crossing.structure();
        let mut contacts_by_solid = vec![Vec::new(); structure.solids.len()];
        for bed in &structure.beds {
            let Some((place, _force)) = world.thrust(bed.solids) else { continue };
            // The pose is drawn a little behind the simulation.
            let lag = pose.bodies[bed.solids[0]].centre - world.body(bed.solids[0]).position;
            for solid in bed.solids {
                contacts_by_solid[solid].push(self.pixel(place + lag));
            }
        }
        let width = self.theme.number("break-width");
        self.draw_polylines(&contacts_by_solid, 1.7 * width, self.theme.color("break-edge"));
        self.draw_polylines(&contacts_by_solid, width, self.theme.color("thrust"));
    }

    fn draw_polylines(&mut self, polylines: &[Vec<Point>], width: f32, color: Color) {
        for polyline in polylines {
            for &[from, to] in polyline.array_windows() {
                self.draw_line(from, to, width, color);
            }
        }
    }

    fn block_look(&self, origin: Origin) -> BlockLook {
        let Origin::Level(index) = origin else { return BlockLook::Stone };
        self.view.level.block_looks.get(index).copied().unwrap_or(BlockLook::Stone)
    }

    /// From where a solid was built to where its pose puts it on the screen.
    fn solid_transform(&self, crossing: &Crossing, pose: &Pose, solid: usize) -> Transform {
        let body = &pose.bodies[solid];
        let built_centre = crossing.structure().solids[solid].centre;
        self.to_screen
            .after(Transform::turned(point(body.centre), body.angle as f32))
            .after(Transform::new(point(-built_centre), 1.0))
    }

    /// Each of a bed's two bonds colours its own half of the joint, for as long as it holds.
    fn draw_mortar(&mut self, crossing: &Crossing, pose: &Pose) {
        let pen = MemberPen::new(self.view);
        let unloaded_width = self.scaled_token("mortar-width").max(MIN_MORTAR_WIDTH);
        for bed in &crossing.structure().beds {
            let Some(bonds) = bed.bonds else { continue };
            let transform = self.solid_transform(crossing, pose, bed.solids[0]);
            let middle = transform.apply(point(bed.ends[0].lerp(bed.ends[1], 0.5)));
            for (bond, end) in bonds.into_iter().zip(bed.ends) {
                let (_place, Some(load)) = crossing.world().tie(bond) else { continue };
                let load = load as f32;
                if self.is_solid() && pen.strain(load) == 0.0 {
                    continue;
                }
                let start = transform.apply(point(end)).lerp(middle, 0.1);
                // It also thickens, for those who cannot tell by colour.
                let width = unloaded_width * (1.0 + 1.5 * load.min(1.0));
                self.draw_line(start, middle, width, pen.load_color(load));
            }
        }
    }

    /// The rope from the top of the screen that a block hangs by until it is dropped.
    fn draw_rope(&mut self, block: &Block, token: &str) {
        let bottom = self.pixel(block.outline.centroid());
        let top = Point::new(bottom.x, bottom.y.min(0.0));
        let width = 2.0 * self.theme.number("member-edge");
        let marks = self.theme.color("member-marks");
        let rope = Tile::line(top, bottom, width, self.theme.color(token));
        self.list.tile(rope.patterned(Pattern::Hatch, marks, ROPE_TWIST));
    }

    /// All the fills go first, so that the edges after them are one batch.
    fn draw_blocks(&mut self, blocks: &[DrawnBlock]) {
        for drawn in blocks {
            let shape = self.outlines.shape(&drawn.block.outline);
            self.list.shape(&shape, drawn.transform, self.block_fill(drawn));
        }
        let width = self.theme.number("member-edge");
        let outline = self.theme.color("member-outline").faded(0.75);
        for drawn in blocks {
            self.draw_block_edges(drawn, width, outline);
        }
    }

    /// A block is lit from above, and is a little darker or lighter than its neighbours.
    fn block_fill(&self, drawn: &DrawnBlock) -> Fill {
        let token = match drawn.look {
            _ if drawn.block.fixed => "abutment",
            BlockLook::Stone => "stone",
            BlockLook::Boulder => "boulder",
            BlockLook::Crate => "crate",
        };
        let light = self.theme.color("rock-light");
        let shade = self.theme.color("rock-shade");
        let centre = point(drawn.block.outline.centroid());
        let darkness = 0.4 + 0.4 * noise(1, 37.0 * (centre.x + centre.y));
        let mut color = shade.faded(darkness).over(self.theme.color(token));
        if let Some(tint) = drawn.tint {
            color = color.mix(tint, LOAD_TINT);
        }
        let height = (drawn.block.outline.area() as f32).sqrt();
        Fill::vertical(
            (light.over(color), centre.y + height / 2.0),
            (shade.over(color), centre.y - height),
        )
    }

    /// A crate also has a frame and braces, and a boulder has a crack from each corner.
    fn draw_block_edges(&mut self, drawn: &DrawnBlock, width: f32, outline: Color) {
        let centre = drawn.block.outline.centroid();
        let pixel = |place: Vec2| drawn.transform.apply(point(place));
        for [corner, next] in drawn.block.outline.edges() {
            match drawn.look {
                BlockLook::Stone if self.has_depth() => {
                    let [from, to] = [corner, next].map(|corner| pixel(corner.lerp(centre, BEVEL)));
                    let outward = from.lerp(to, 0.5) - pixel(centre);
                    let is_lit =
                        outward.dot(Point::new(0.7 * super::sun_side(self.theme), -1.0)) > 0.0;
                    let color =
                        self.theme.color(if is_lit { "member-light" } else { "member-shade" });
                    self.draw_line(from, to, 0.045 * self.scale(), color);
                }
                BlockLook::Stone => {}
                BlockLook::Boulder => {
                    let shade = self.theme.color("rock-shade");
                    self.draw_line(pixel(corner), pixel(corner.lerp(centre, 0.5)), width, shade);
                }
                BlockLook::Crate => {
                    let marks = self.theme.color("member-marks");
                    let inner_corner = pixel(corner.lerp(centre, CRATE_FRAME_INSET));
                    let inner_next = pixel(next.lerp(centre, CRATE_FRAME_INSET));
                    self.draw_line(inner_corner, inner_next, 1.5 * width, marks);
                    self.draw_line(inner_corner, pixel(centre), 1.5 * width, marks);
                }
            }
            self.draw_line(pixel(corner), pixel(next), width, outline);
        }
    }
}
