//! Trees and bushes, swaying in the wind.

use crate::scene::Painter;
use crate::scene::noise::hashed_random;
use crate::scene::scenery::{Crown, Plant};
use skewback_paint::{Color, Fill, Point, Transform};

/// Trees stand in this many ranks, from far to near. Those of one rank and kind share draw calls.
const RANKS: usize = 3;
/// Seeds the choice of each tree's kind.
const KIND_SEED: u64 = 5;
/// Radians by which a plant sways to each side.
const SWAY_ANGLE: f32 = 0.012;
/// How fast it sways, in radians of the cycle a second.
const SWAY_RATE: f32 = 1.1;
/// Radians by which it leans for each m/s of wind.
const WIND_LEAN: f32 = 0.004;

// These are the measures of a tree that is one metre high.
const TRUNK_TOP: Point = Point::new(0.0, 0.4);
const TRUNK_WIDTH: f32 = 0.05;
const CACTUS_LIMBS: [Limb; 5] = [
    Limb { from: Point::new(0.0, 0.0), to: Point::new(0.0, 0.62), width: 0.11 },
    Limb { from: Point::new(0.0, 0.24), to: Point::new(0.15, 0.26), width: 0.075 },
    Limb { from: Point::new(0.15, 0.26), to: Point::new(0.16, 0.46), width: 0.075 },
    Limb { from: Point::new(0.0, 0.34), to: Point::new(-0.13, 0.36), width: 0.075 },
    Limb { from: Point::new(-0.13, 0.36), to: Point::new(-0.14, 0.52), width: 0.075 },
];

struct Limb {
    from: Point,
    to: Point,
    width: f32,
}

impl Painter<'_> {
    /// Draws the trees, and then the bushes in front of them.
    pub(super) fn draw_plants(&mut self) {
        let plants = &self.scenery.plants;
        let far_color = self.theme.color("tree-far");
        let near_color = self.theme.color("tree-near");
        let trees_in_rank = plants.trees.len() / RANKS + 1;
        for (rank, trees) in plants.trees.chunks(trees_in_rank).enumerate() {
            self.draw_rank(trees, far_color.mix(near_color, rank as f32 / (RANKS - 1) as f32));
        }
        let fill = Fill::vertical((far_color, 1.0), (near_color, 0.0));
        for bush in &plants.bushes {
            self.list.shape(&plants.bush, self.plant_transform(bush), fill);
        }
    }

    /// Each tree's kind is drawn by lot, in the shares that the theme gives.
    fn draw_rank(&mut self, trees: &[Plant], color: Color) {
        let share = |token: &str| self.theme.number(token).max(0.0);
        let up_to_conifers = share("conifers");
        let up_to_broadleaves = up_to_conifers + share("broadleaves");
        let total = up_to_broadleaves + share("cacti");

        let mut conifers = Vec::new();
        let mut broadleaves = Vec::new();
        let mut cacti = Vec::new();
        for tree in trees {
            if !self.is_in_sight(tree) {
                continue;
            }
            let lot = hashed_random(KIND_SEED, tree.foot.x.to_bits().into()) * total;
            let transform = self.plant_transform(tree);
            if lot < up_to_conifers {
                conifers.push(transform);
            } else if lot < up_to_broadleaves {
                broadleaves.push(transform);
            } else if lot < total {
                cacti.push(transform);
            }
        }
        let plants = &self.scenery.plants;
        self.draw_trees(&conifers, &plants.conifer, color);
        self.draw_trees(&broadleaves, &plants.broadleaf, color);
        self.draw_cacti(&cacti, color);
    }

    fn draw_trees(&mut self, trees: &[Transform], crown: &Crown, color: Color) {
        let bark = self.theme.color("trunk");
        for tree in trees {
            self.draw_line(tree.origin, tree.apply(TRUNK_TOP), TRUNK_WIDTH * tree.scale(), bark);
        }
        for &tree in trees {
            self.list.shape(&crown.whole, tree, color);
        }
        let light = self.theme.color("tree-light");
        for &tree in trees {
            self.list.shape(&crown.lit, tree, light);
        }
    }

    fn draw_cacti(&mut self, cacti: &[Transform], color: Color) {
        for cactus in cacti {
            for limb in CACTUS_LIMBS {
                let width = cactus.scale() * limb.width;
                self.draw_line(cactus.apply(limb.from), cactus.apply(limb.to), width, color);
            }
        }
    }

    fn is_in_sight(&self, plant: &Plant) -> bool {
        let surroundings = self.list.bounds().grown(plant.height * self.scale());
        surroundings.contains(self.to_screen.apply(plant.foot))
    }

    /// From a plant that is one metre high to this one on the screen.
    fn plant_transform(&self, plant: &Plant) -> Transform {
        let wind = if self.view.appearance.is_lively() { self.weather.wind.x as f32 } else { 0.0 };
        let sway = SWAY_ANGLE * (self.time * SWAY_RATE + plant.foot.x).sin();
        let to_level = Transform::turned(plant.foot, sway - WIND_LEAN * wind);
        self.to_screen.after(to_level.scaled(plant.height, plant.height))
    }
}
