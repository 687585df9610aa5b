use super::SHADING_DEPTH;
use crate::content::RockLook;
use crate::scene::Painter;
use crate::scene::noise::hashed_random;
use crate::scene::scenery::Solid;
use skewback_paint::{Fill, Point, Tile, Transform};

/// Metres between the courses of a masonry pier, and between the joints in one.
const COURSE: f32 = 0.45;
const STONE: f32 = 0.75;
/// The shares in which kinds of tree grow.
const KINDS: [&str; 3] = ["conifers", "broadleaves", "cacti"];
/// Trees of one rank and kind share their draw calls.
const RANKS: usize = 3;

impl Painter<'_> {
    pub(super) fn draw_plants(&mut self) {
        let (theme, plants) = (self.theme, &self.scenery.plants);
        let shares = KINDS.map(|kind| theme.number(kind).max(0.0));
        let kind_of = |foot: Point| {
            let lot = hashed_random(5, foot.x.to_bits().into()) * shares.iter().sum::<f32>();
            (0..KINDS.len()).find(|&kind| lot < shares[..=kind].iter().sum())
        };
        let (view, wind, time, screen) = (
            self.to_screen,
            self.weather.wind.x as f32 * f32::from(self.view.appearance.is_lively()),
            self.time,
            self.list.bounds(),
        );
        let planted = move |&(foot, height): &(Point, f32)| {
            view.after(
                Transform::turned(foot, 0.012 * (time * 1.1 + foot.x).sin() - 0.004 * wind)
                    .scaled(height, height),
            )
        };
        for (rank, trees) in plants.trees.chunks(plants.trees.len() / RANKS + 1).enumerate() {
            let color = theme
                .color("tree-far")
                .mix(theme.color("tree-near"), rank as f32 / (RANKS - 1) as f32);
            let in_sight = trees.iter().filter(|(foot, height)| {
                screen.grown(height * view.scale()).contains(view.apply(*foot))
            });
            let of_kind = |kind| {
                Vec::from_iter(
                    in_sight.clone().filter(|tree| kind_of(tree.0) == Some(kind)).map(planted),
                )
            };
            for (kind, [whole, lit]) in plants.crowns.iter().enumerate() {
                let placed = of_kind(kind);
                for tree in &placed {
                    self.list.tile(Tile::line(
                        tree.origin,
                        tree.apply(Point::new(0.0, 0.4)),
                        0.05 * tree.scale(),
                        theme.color("trunk"),
                    ));
                }
                for (shape, color) in [(whole, color), (lit, theme.color("tree-light"))] {
                    placed.iter().for_each(|&tree| self.list.shape(shape, tree, color));
                }
            }
            for cactus in of_kind(plants.crowns.len()) {
                for limb in [
                    [0.0, 0.0, 0.0, 0.62],
                    [0.0, 0.24, 0.15, 0.26],
                    [0.15, 0.26, 0.16, 0.46],
                    [0.0, 0.34, -0.13, 0.36],
                    [-0.13, 0.36, -0.14, 0.52],
                ] {
                    let [from, to] =
                        [0, 2].map(|end| cactus.apply(Point::new(limb[end], limb[end + 1])));
                    self.list.tile(Tile::line(
                        from,
                        to,
                        cactus.scale() * if limb[1] == 0.0 { 0.11 } else { 0.075 },
                        color,
                    ));
                }
            }
        }
        let fill = Fill::vertical((theme.color("tree-far"), 1.0), (theme.color("tree-near"), 0.0));
        plants.bushes.iter().for_each(|bush| self.list.shape(&plants.bush, planted(bush), fill));
    }

    pub(super) fn draw_land(&mut self) {
        let (theme, scenery, top) = (self.theme, self.scenery, self.scenery.middle.y);
        for solid in scenery.solids.iter().rev() {
            let upper =
                theme.color(if solid.look == RockLook::Masonry { "masonry" } else { "rock-top" });
            let lower = upper.mix(theme.color("rock-deep"), 0.8);
            self.list.shape(
                &solid.shape,
                self.to_screen,
                Fill::vertical((upper, top), (lower, top - 1.4 * SHADING_DEPTH)),
            );
            for (shape, token) in solid
                .layers
                .iter()
                .zip(["rock-light", "rock-shade", "rock-light", "rock-shade"])
                .skip(2 * usize::from(self.is_sparse()))
            {
                self.list.shape(shape, self.to_screen, theme.color(token));
            }
            if solid.look == RockLook::Masonry {
                self.courses(solid);
            }
        }
        let (road, verge) = (self.scaled_token("road-width"), self.scaled_token("verge-width"));
        for (width, drop, token) in [
            (verge, road / 2.0 + verge * 0.85, "rock-shade"),
            (verge, (road + verge) / 2.0 - 1.0, "grass"),
            (road, 0.0, "road"),
        ] {
            for (index, bank) in scenery.banks.iter().enumerate() {
                let [left, right] =
                    bank.map(|end| self.to_screen.apply(end) + Point::new(0.0, drop));
                let strip = Tile::line(left, right, width, theme.color(token));
                self.list.tile(Tile {
                    half_size: strip.half_size - Point::new(width / 2.0, 0.0),
                    radius: 0.0,
                    ..strip
                });
                if token != "rock-shade"
                    && scenery
                        .banks
                        .get(index + 1)
                        .is_some_and(|next| (next[0] - bank[1]).length() < 0.3)
                {
                    self.list.tile(Tile::line(
                        right,
                        self.to_screen.apply(scenery.banks[index + 1][0]) + Point::new(0.0, drop),
                        width,
                        theme.color(token),
                    ));
                }
            }
        }
    }

    /// The joints of its stonework.
    fn courses(&mut self, solid: &Solid) {
        let (bounds, width, color) =
            (solid.shape.bounds(), 0.035 * self.to_screen.scale(), self.theme.color("rock-shade"));
        for course in 0..(bounds.size().y / COURSE).min(200.0) as usize {
            let y = bounds.max.y - (course + 1) as f32 * COURSE;
            for [left, right] in solid.spans(y) {
                let stones = ((right - left) / STONE).round().clamp(2.0, 40.0);
                let joints = (1..2 * stones as usize).filter(|half| (half + course) % 2 == 0);
                let uprights = joints.map(|half| {
                    [y, y + COURSE].map(|y| {
                        Point::new(left + (right - left) * half as f32 / (2.0 * stones), y)
                    })
                });
                for [from, to] in uprights.chain([[left, right].map(|x| Point::new(x, y))]) {
                    self.list.tile(Tile::line(
                        self.to_screen.apply(from),
                        self.to_screen.apply(to),
                        width,
                        color,
                    ));
                }
            }
        }
    }
}
