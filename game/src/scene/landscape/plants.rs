//! Trees, bushes and the theme's props, swaying in the wind.

use crate::scene::noise::hashed_random;
use crate::scene::scenery::Plant;
use crate::scene::{Painter, art, sun_side};
use skewback_paint::{Color, Point, Rect, Transform};

/// The image of each kind of tree, and the token for its share of them.
const TREES: [(&str, &str); 3] =
    [("conifer", "conifers"), ("broadleaf", "broadleaves"), ("cactus", "cacti")];
/// A theme's props past this many are left out.
const MAX_PROPS: usize = 32;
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

#[derive(Clone, Copy)]
struct Stance {
    /// How much it sways, where a tree does by 1.
    sway: f32,
    /// −1 if its image is mirrored.
    facing: f32,
}

impl Painter<'_> {
    /// Draws the trees, then the props, and then the bushes.
    pub(super) fn draw_plants(&mut self) {
        let scenery = self.scenery;
        let far_color = self.theme.color("tree-far");
        let near_color = self.theme.color("tree-near");
        let trees_in_rank = scenery.plants.trees.len() / RANKS + 1;
        for (rank, trees) in scenery.plants.trees.chunks(trees_in_rank).enumerate() {
            self.draw_rank(trees, far_color.mix(near_color, rank as f32 / (RANKS - 1) as f32));
        }
        let theme = self.theme;
        for (name, prop) in theme.props().take(MAX_PROPS) {
            let color = theme.color(&prop.color.to_lowercase());
            self.draw_standing(
                &prop.image,
                &scenery.plant(name, prop),
                Stance { sway: prop.sway, facing: 1.0 },
                color,
            );
        }
        let share = theme.number("bushes");
        let bushes = scenery.plants.bushes.iter().filter(|bush| lot_of(bush) < share);
        self.draw_standing("bush", bushes, self.tree_stance(), near_color);
    }

    /// Their images are lit from the right, and are turned to the sun.
    fn tree_stance(&self) -> Stance {
        Stance { sway: 1.0, facing: sun_side(self.theme) }
    }

    /// Each tree's kind is drawn by lot, in the shares that the theme gives.
    fn draw_rank(&mut self, trees: &[Plant], color: Color) {
        let shares = TREES.map(|(_, token)| self.theme.number(token));
        let total: f32 = shares.iter().sum();
        let mut start = 0.0;
        for ((image, _), share) in TREES.into_iter().zip(shares) {
            let lots = start..start + share;
            self.draw_standing(
                image,
                trees.iter().filter(|tree| lots.contains(&(lot_of(tree) * total))),
                self.tree_stance(),
                color,
            );
            start += share;
        }
    }

    fn draw_standing<'p>(
        &mut self,
        name: &str,
        plants: impl IntoIterator<Item = &'p Plant>,
        stance: Stance,
        color: Color,
    ) {
        let Some(image) = art::find(self.view.appearance, name) else { return };
        let whole = Rect::new(Point::ZERO, image.size());
        let placed = plants
            .into_iter()
            .map(|plant| self.plant_transform(plant, stance).after(art::standing(image)));
        let copies: Vec<Transform> =
            placed.filter(|copy| copy.bounds_of(whole).overlaps(self.list.bounds())).collect();
        art::draw(self.list, self.view.appearance, image, &copies, color);
    }

    /// From a plant that is one metre high to this one on the screen.
    fn plant_transform(&self, plant: &Plant, Stance { sway, facing }: Stance) -> Transform {
        let wind = if self.view.appearance.is_lively() { self.weather.wind.x as f32 } else { 0.0 };
        let angle = SWAY_ANGLE * (self.time * SWAY_RATE + plant.foot.x).sin() - WIND_LEAN * wind;
        self.to_screen.after(
            Transform::turned(plant.foot, sway * angle).scaled(facing * plant.height, plant.height),
        )
    }
}

/// From 0 to 1.
fn lot_of(plant: &Plant) -> f32 {
    hashed_random(KIND_SEED, plant.foot.x.to_bits().into())
}
