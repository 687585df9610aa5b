use super::SHADING_DEPTH;
use crate::scene::Painter;
use crate::scene::noise::{hashed_random, noise};
use skewback_paint::{Color, Fill, Pattern, Point, Rect, Tile, Transform};

const CLOUDS: u64 = 6;
const RAINDROPS: u64 = 130;

impl Painter<'_> {
    pub(super) fn sun_centre(&self) -> Point {
        let height = Point::new(0.0, self.theme.number("sun-height") * self.scenery.size_factor);
        Point::new(
            self.list.bounds().at(self.theme.number("sun-across"), 0.0).x,
            self.parallax(0.1).apply(self.scenery.middle + height).y,
        )
    }

    fn ridge_view(&self, index: usize) -> Transform {
        self.parallax((index as f32 + 1.0) / (self.scenery.ridges.len() as f32 + 1.0))
    }

    /// The height on the screen below which this ridge, or the water, hides all that is behind it.
    fn hidden_by_ridge(&self, index: usize) -> Option<f32> {
        let ridge =
            self.scenery.ridges.get(index).filter(|_| self.is_opaque(["ridge-far", "ridge-near"]));
        let trough = ridge.map(|ridge| self.ridge_view(index).apply(ridge.bounds.at(0.0, 0.0)).y);
        trough.into_iter().chain(self.hidden_by_water()).reduce(f32::min)
    }

    pub(super) fn draw_sky(&mut self) {
        let (screen, theme) = (self.list.bounds(), self.theme);
        let horizon = self.parallax(0.1).apply(self.scenery.middle).y.max(screen.size().y / 4.0);
        let split =
            self.list.snapped(Rect::new(Point::new(0.0, horizon * 0.55), Point::ZERO)).min.y;
        self.clip_below(self.hidden_by_ridge(usize::from(self.is_sparse())));
        for (top, bottom, until, [upper, lower]) in [
            (0.0, split, split, ["sky-top", "sky-middle"]),
            (split, screen.max.y, horizon, ["sky-middle", "sky-horizon"]),
        ] {
            let band = Rect { min: Point::new(0.0, top), max: Point::new(screen.max.x, bottom) };
            let middle = band.centre().y;
            self.list.tile(Tile::new(
                band,
                Fill::vertical(
                    (theme.color(upper), top - middle),
                    (theme.color(lower), until - middle),
                ),
            ));
        }

        let (sun, radius) =
            (self.sun_centre(), self.scaled_token("sun-radius") * self.scenery.size_factor);
        self.list.tile(
            Tile::disc(
                sun,
                6.0 * radius,
                theme.color("sun-glow").faded(f32::from(!self.is_sparse())),
            )
            .patterned(Pattern::Glow, Color::CLEAR, 0.0),
        );
        self.list.tile(Tile::disc(sun, radius, theme.color("sun")));

        let (unit, color) = (screen.size().x.max(screen.size().y) / 100.0, theme.color("cloud"));
        for cloud in 0..if self.is_sparse() { 0 } else { CLOUDS } {
            let random = |which: u64| hashed_random(self.scenery.seed + which, cloud);
            let drift =
                (cloud as f32 + random(1)) / CLOUDS as f32 + self.time * 0.002 * (0.5 + random(2));
            let foot = Point::new(
                (drift.fract() * 1.4 - 0.2) * screen.size().x,
                horizon * (0.26 + 0.32 * random(3)),
            );
            let placed = Transform::new(foot, unit * (5.0 + 5.0 * random(4)))
                .scaled((random(5) - 0.5).signum(), -1.0);
            let shape =
                &self.scenery.clouds[cloud as usize * self.scenery.clouds.len() / CLOUDS as usize];
            self.list.shape(shape, placed, Fill::vertical((color, 0.4), (color.faded(0.35), 0.0)));
        }
    }

    /// Each is hazier at its foot, where more air lies before it.
    pub(super) fn draw_ridges(&mut self) {
        let last = self.scenery.ridges.len() as f32 - 1.0;
        let stride = 1 + usize::from(self.is_sparse());
        for (index, ridge) in
            self.scenery.ridges.iter().enumerate().skip(stride - 1).step_by(stride)
        {
            let color = self
                .theme
                .color("ridge-far")
                .mix(self.theme.color("ridge-near"), index as f32 / last);
            let (crest, hazy) = (ridge.bounds.max.y, self.theme.color("haze").over(color));
            self.clip_below(self.hidden_by_ridge(index + stride));
            self.list.shape(
                &ridge.shape,
                self.ridge_view(index),
                Fill::vertical(
                    (color, crest),
                    (hazy, crest - SHADING_DEPTH * self.scenery.size_factor),
                ),
            );
        }
    }

    pub(in crate::scene) fn draw_rain(&mut self) {
        let (screen, color) = (self.list.bounds(), self.theme.color("rain"));
        let slant = Point::new(
            0.15 + self.view.level.rules.climate.wind.map_or(0.0, |wind| wind.speed as f32 / 70.0),
            1.0,
        );
        for drop in
            0..if color.alpha() > 0.0 && self.view.appearance.is_lively() { RAINDROPS } else { 0 }
        {
            let nearness = 1.0 + 0.4 * noise(31, drop as f32);
            let fallen = (hashed_random(32, drop) + self.time * nearness).fract() * screen.size().y;
            let at = Point::new(
                (hashed_random(33, drop) * screen.size().x + slant.x * fallen)
                    .rem_euclid(screen.size().x),
                fallen,
            );
            self.list.tile(Tile::line(at, at + slant * (16.0 * nearness), nearness, color));
        }
    }
}
