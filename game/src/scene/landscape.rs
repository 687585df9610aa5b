//! The world that a test runs in, from the sky forward.

use super::scenery::{WAVE_PERIOD, noise};
use super::{Painter, point};
use crate::app::Pose;
use crate::content::RockLook;
use skewback_paint::{Color, Fill, Pattern, Point, Rect, Tile, Transform};

/// Metres below the surface at which water and rock reach their deep colours.
const DEEP: f32 = 5.0;
const CLOUDS: u64 = 7;
const RIPPLES: u64 = 90;
/// Metres between the courses of a masonry pier.
const COURSE: f32 = 0.45;

impl Painter<'_> {
    pub(super) fn landscape(&mut self) {
        self.sky();
        self.ridges();
        self.trees();
        self.land();
        self.water(1.0);
        self.ripples();
        self.flags();
    }

    /// The view of something far away, which follows only `nearness` of the player's panning.
    fn distant(&self, nearness: f32) -> Transform {
        self.game.camera.transform().after(Transform::new(self.game.camera.shift() * (1.0 - nearness), 1.0))
    }

    fn sun(&self) -> Point {
        let across = self.theme.number("sun-across") - 0.5;
        let height = self.distant(0.1).apply(self.scenery.middle + Point::new(0.0, self.theme.number("sun-height"))).y;
        Point::new(self.list.bounds().at(0.5 + across, 0.0).x, height)
    }

    fn sky(&mut self) {
        let (screen, theme) = (self.list.bounds(), self.theme);
        let horizon = self.distant(0.1).apply(self.scenery.middle).y.max(screen.size().y / 4.0);
        let split = self.list.snapped(Rect::new(Point::new(0.0, horizon * 0.55), Point::ZERO)).min.y;
        for (top, bottom, until, colors) in [
            (0.0, split, split, ["sky-top", "sky-middle"]),
            (split, screen.max.y, horizon, ["sky-middle", "sky-horizon"]),
        ] {
            let band = Rect { min: Point::new(0.0, top), max: Point::new(screen.max.x, bottom) };
            let fill = Fill::vertical(
                (theme.color(colors[0]), top - band.centre().y),
                (theme.color(colors[1]), until - band.centre().y),
            );
            self.list.tile(Tile::new(band, fill));
        }
        let (sun, radius) = (self.sun(), self.metres("sun-radius"));
        self.list.tile(Tile::disc(sun, 7.0 * radius, theme.color("sun-glow")).patterned(
            Pattern::Glow,
            Color::CLEAR,
            0.0,
        ));
        self.list.tile(Tile::disc(sun, radius, theme.color("sun")));

        let unit = screen.size().x.max(screen.size().y) / 100.0;
        for cloud in 0..CLOUDS {
            let random = |which: u64| noise(self.scenery.seed + which, cloud as f32) / 2.0 + 0.5;
            let drift = (cloud as f32 + random(1)) / CLOUDS as f32 + self.time * 0.002 * (0.5 + random(2));
            let centre = Point::new((drift.fract() * 1.4 - 0.2) * screen.size().x, horizon * (0.24 + 0.36 * random(3)));
            let length = unit * (4.0 + 4.0 * random(4));
            for (shift, share) in [(Point::ZERO, 1.0), (Point::new((random(5) - 0.5) * 2.0 * length, 1.35 * unit), 0.6)]
            {
                let half = Point::new(length * share, 0.0);
                self.list.tile(Tile::line(centre + shift - half, centre + shift + half, unit, theme.color("cloud")));
            }
        }
    }

    /// Each is hazier at its foot, where more air lies before it.
    fn ridges(&mut self) {
        let count = self.scenery.ridges.len() as f32;
        for (index, (shape, crest)) in self.scenery.ridges.iter().enumerate() {
            let color = self.theme.color("ridge-far").mix(self.theme.color("ridge-near"), index as f32 / (count - 1.0));
            let fill = Fill::vertical((color, *crest), (self.theme.color("haze").over(color), crest - DEEP));
            self.list.shape(shape, self.distant((index as f32 + 1.0) / (count + 1.0)), fill);
        }
    }

    fn trees(&mut self) {
        let (count, [whole, shade]) = (self.scenery.trees.len() as f32, &self.scenery.tree);
        for (rank, &(foot, height)) in self.scenery.trees.iter().enumerate() {
            let sway = 0.012 * (self.time * 1.1 + foot.x).sin() - 0.004 * self.weather.wind.x as f32;
            let placed = self.view.after(Transform::turned(foot, sway).scaled(height, height));
            let color = self.theme.color("tree-far").mix(self.theme.color("tree-near"), rank as f32 / count);
            self.list.tile(Tile::line(
                placed.origin,
                placed.apply(Point::new(0.0, 0.2)),
                0.05 * placed.scale(),
                self.theme.color("trunk"),
            ));
            self.list.shape(whole, placed, color);
            self.list.shape(shade, placed, self.theme.color("tree-light"));
        }
    }

    fn land(&mut self) {
        let (theme, scenery, top) = (self.theme, self.scenery, self.scenery.middle.y);
        for (index, (shape, look)) in scenery.solids.iter().enumerate().rev() {
            let upper = theme.color(if *look == RockLook::Masonry { "masonry" } else { "rock-top" });
            self.list.shape(
                shape,
                self.view,
                Fill::vertical((upper, top), (upper.mix(theme.color("rock-deep"), 0.8), top - 1.4 * DEEP)),
            );
            if *look == RockLook::Masonry {
                self.courses(&Vec::from_iter(
                    self.game.level.rocks[index - 1].line.iter().map(|&corner| point(corner)),
                ));
            }
        }
        for (shapes, token) in [(&scenery.lit, "rock-light"), (&scenery.shaded, "rock-shade")] {
            shapes.iter().for_each(|shape| self.list.shape(shape, self.view, theme.color(token)));
        }
        let (road, verge) = (self.metres("road-width"), self.metres("verge-width"));
        for (width, drop, token) in [
            (verge, road / 2.0 + verge * 0.85, "rock-shade"),
            (verge, (road + verge) / 2.0 - 1.0, "grass"),
            (road, 0.0, "road"),
        ] {
            for (index, bank) in scenery.banks.iter().enumerate() {
                let [left, right] = bank.map(|end| self.view.apply(end) + Point::new(0.0, drop));
                let strip = Tile::line(left, right, width, theme.color(token));
                self.list.tile(Tile {
                    half_size: strip.half_size - Point::new(width / 2.0, 0.0),
                    radius: 0.0,
                    ..strip
                });
                if token != "rock-shade"
                    && scenery.banks.get(index + 1).is_some_and(|next| (next[0] - bank[1]).length() < 0.3)
                {
                    self.list.tile(Tile::line(
                        right,
                        self.view.apply(scenery.banks[index + 1][0]) + Point::new(0.0, drop),
                        width,
                        theme.color(token),
                    ));
                }
            }
        }
    }

    /// The joints of the stonework inside an outline.
    fn courses(&mut self, outline: &[Point]) {
        let (bounds, width, color) =
            (Rect::holding(outline.iter().copied()), 0.035 * self.view.scale(), self.theme.color("rock-shade"));
        for course in 1..(bounds.size().y / COURSE).min(200.0) as usize {
            let y = bounds.max.y - course as f32 * COURSE;
            let crossings = outline.windows(2).filter(|edge| (edge[0].y > y) != (edge[1].y > y));
            let bed =
                Rect::holding(crossings.map(|edge| edge[0].lerp(edge[1], (y - edge[0].y) / (edge[1].y - edge[0].y))));
            let joints: &[f32] = if course % 2 == 0 { &[0.5] } else { &[0.27, 0.73] };
            let uprights =
                joints.iter().map(|&share| [bed.at(share, 0.0), bed.at(share, 0.0) - Point::new(0.0, COURSE)]);
            for [from, to] in uprights.chain([[bed.min, bed.max]]) {
                self.list.tile(Tile::line(self.view.apply(from), self.view.apply(to), width, color));
            }
        }
    }

    /// Roughly how many metres the current has carried the river.
    fn drift(&self) -> f32 {
        let seconds = self.game.shown().crossing().map_or(0.0, |crossing| crossing.seconds());
        let flood = self.game.level.rules.climate.flood.filter(|_| !self.game.reduced_motion());
        flood.map_or(0.0, |flood| {
            self.weather.current * (seconds - flood.at - (seconds - flood.at).min(flood.seconds) / 2.0)
        }) as f32
    }

    fn water(&mut self, opacity: f32) {
        let Some(surface) = self.weather.water else { return };
        let [top, deep] = ["water-top", "water-deep"].map(|token| self.theme.color(token).faded(opacity));
        let drifted = Transform::new(Point::new((self.time * 0.35 + self.drift()) % WAVE_PERIOD, surface as f32), 1.0);
        self.list.shape(&self.scenery.waves, self.view.after(drifted), Fill::vertical((top, 0.0), (deep, -0.8 * DEEP)));
    }

    /// Glints on the water, gathered under the sun.
    fn ripples(&mut self) {
        let Some(surface) = self.weather.water else { return };
        let (surface, scale) = (self.view.apply(Point::new(0.0, surface as f32)).y, self.view.scale());
        for ripple in 0..RIPPLES {
            let random = |which: u64| noise(self.scenery.seed + which, ripple as f32);
            let (depth, in_sun) = (random(11).abs(), ripple % 3 == 0);
            let x = if in_sun {
                self.sun().x + random(12) * scale * (1.0 + 2.5 * depth)
            } else {
                (self.list.bounds().at(0.5 + random(12) / 2.0, 0.0).x + self.drift() * scale)
                    .rem_euclid(self.list.bounds().max.x)
            };
            let phase = self.time * (0.8 + random(13) * 0.4) + random(14) * 9.0;
            let centre = Point::new(
                x + 0.2 * scale * phase.cos(),
                surface + scale * (0.25 + depth * if in_sun { 2.0 } else { 5.0 }),
            );
            let half = Point::new(scale * (0.35 + 0.25 * random(15)), 0.0);
            let color =
                self.theme.color(if in_sun { "water-glint" } else { "water-ripple" }).faded(0.6 + 0.4 * phase.sin());
            self.list.tile(Tile::line(centre - half, centre + half, (0.035 * scale).max(1.0), color));
        }
    }

    /// Lays water over whatever has sunk.
    pub(super) fn submerge(&mut self, pose: &Pose) {
        let lowest = pose.nodes.iter().map(|node| node.y).chain(pose.bodies.iter().map(|body| body.centre.y - 3.0));
        if self.weather.water.is_some_and(|surface| lowest.fold(f64::INFINITY, f64::min) < surface) {
            self.water(self.theme.number("water-cover"));
            self.ripples();
        }
    }
}
