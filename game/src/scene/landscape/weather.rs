//! Wind, rain and snow, drawn over the whole screen.

use crate::scene::Painter;
use crate::scene::noise::{hashed_random, noise};
use crate::view::point;
use skewback_paint::{Point, Tile};

const WIND_STREAKS: u64 = 46;
/// In pixels.
const WIND_STREAK_WIDTH: f32 = 1.5;
/// The speed of wind, in m/s, at which its streaks have their full colour.
const FULL_WIND: f32 = 20.0;
const RAINDROPS: u64 = 130;
/// The length of a drop's streak at the middle distance, in pixels.
const RAINDROP_LENGTH: f32 = 16.0;
/// The share of the screen that a far flake falls in a second.
const SNOW_SPEED: f32 = 0.05;
/// How far rain goes sideways as it falls by 1, with no wind.
const CALM_SLANT: f32 = 0.15;
/// The speed of wind, in m/s, that adds 1 to that.
const SLANTING_WIND: f32 = 70.0;

impl Painter<'_> {
    /// Draws streaks that ride the wind. With reduced motion they stand still, and only their
    /// length tells the gusts.
    pub(in crate::scene) fn draw_gusts(&mut self, seconds: f64) {
        let Some(wind) = self.view.level.rules.climate.wind else { return };
        let screen = self.list.bounds();
        let scale = self.scale();
        let is_still = self.view.appearance.reduced_motion;
        let metres_blown = if is_still { 0.0 } else { (seconds * wind.speed) as f32 };
        let screens_blown = metres_blown * scale / screen.size().x;
        let velocity = point(self.weather.wind);
        let color = self.theme.color("gust").faded((velocity.length() / FULL_WIND).min(1.0));
        for streak in 0..WIND_STREAKS {
            let random = |salt: u64| noise(self.scenery.seed + salt, streak as f32) / 2.0 + 0.5;
            let across = random(21) + screens_blown * (0.5 + 0.4 * random(22));
            // It wraps round a little beyond each edge of the screen.
            let start = screen.at(across.rem_euclid(1.2) - 0.1, 0.7 * random(23));
            let trail = Point::new(velocity.x, -velocity.y) * (scale * (0.02 + 0.04 * random(24)));
            self.draw_line(start, start + trail, WIND_STREAK_WIDTH, color);
        }
    }

    /// Draws snow, if the theme gives it a colour.
    pub(in crate::scene) fn draw_snow(&mut self) {
        let color = self.theme.color("snow");
        if color.alpha() <= 0.0 || !self.view.appearance.is_lively() {
            return;
        }
        let screen = self.list.bounds();
        for flake in 0..RAINDROPS {
            let nearness = 1.0 + hashed_random(34, flake);
            let fall = hashed_random(35, flake) + SNOW_SPEED * self.time * nearness;
            let across =
                hashed_random(36, flake) + 0.3 * fall + 0.01 * (self.time + flake as f32).sin();
            self.list.tile(Tile::disc(
                screen.at(across.rem_euclid(1.0), fall.fract()),
                1.3 * nearness,
                color,
            ));
        }
    }

    /// Draws rain, if the theme gives it a colour. Nearer drops are longer, wider and faster.
    pub(in crate::scene) fn draw_rain(&mut self) {
        let color = self.theme.color("rain");
        if color.alpha() <= 0.0 || !self.view.appearance.is_lively() {
            return;
        }
        let screen = self.list.bounds().size();
        let wind_speed = self.view.level.rules.climate.wind.map_or(0.0, |wind| wind.speed as f32);
        let slant = Point::new(CALM_SLANT + wind_speed / SLANTING_WIND, 1.0);
        for drop in 0..RAINDROPS {
            let nearness = 1.0 + 0.4 * noise(31, drop as f32);
            let y = (hashed_random(32, drop) + self.time * nearness).fract() * screen.y;
            let x = (hashed_random(33, drop) * screen.x + slant.x * y).rem_euclid(screen.x);
            let start = Point::new(x, y);
            self.draw_line(start, start + slant * (RAINDROP_LENGTH * nearness), nearness, color);
        }
    }
}
