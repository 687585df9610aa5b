//! What is far away: the sky, the sun, the clouds and the ridges.

use super::SHADING_DEPTH;
use crate::scene::Painter;
use crate::scene::noise::hashed_random;
use crate::scene::scenery::RIDGES;
use skewback_paint::{Color, Fill, Pattern, Point, Rect, Tile, Transform};

/// The share of any panning that the horizon and the sun follow.
const SKY_NEARNESS: f32 = 0.1;
/// Where the sky has its middle colour, as a share of the way down to the horizon.
const SKY_MIDDLE: f32 = 0.55;
/// The radius of the sun's glow, in radii of the sun.
const GLOW_RADIUS: f32 = 6.0;
const CLOUDS: u64 = 6;
/// The share of its way across the sky that a cloud drifts in a second, on average.
const CLOUD_SPEED: f32 = 0.002;

impl Painter<'_> {
    /// Draws the sky, with its sun and clouds.
    pub(super) fn draw_sky(&mut self) {
        let min_horizon = self.list.bounds().size().y / 4.0;
        let horizon = self.parallax(SKY_NEARNESS).apply(self.scenery.middle).y.max(min_horizon);
        self.clip_below(self.hidden_by_ridge(self.first_ridge()));
        self.draw_sky_gradient(horizon);
        self.draw_backdrops(0.0..SKY_NEARNESS);
        self.draw_sun();
        if !self.is_sparse() {
            for cloud in 0..CLOUDS {
                self.draw_cloud(cloud, horizon);
            }
        }
    }

    /// Draws the ridges, with the backdrops among them. Each ridge is hazier at its foot, where more air lies before it.
    pub(super) fn draw_ridges(&mut self) {
        let far_color = self.theme.color("ridge-far");
        let near_color = self.theme.color("ridge-near");
        let haze = self.theme.color("haze");
        let step = if self.is_sparse() { 2 } else { 1 };
        let mut drawn_to = SKY_NEARNESS;
        for index in (self.first_ridge()..self.ridge_count()).step_by(step) {
            self.draw_backdrops(drawn_to..ridge_nearness(index));
            drawn_to = ridge_nearness(index);
            let ridge = &self.scenery.ridges[index];
            let color = far_color.mix(near_color, index as f32 / (RIDGES - 1) as f32);
            let crest = ridge.bounds.max.y;
            let foot = crest - SHADING_DEPTH * self.scenery.size_factor;
            let fill = Fill::vertical((color, crest), (haze.over(color), foot));
            self.clip_below(self.hidden_by_ridge(index + step));
            self.list.shape(&ridge.shape, self.ridge_transform(index), fill);
        }
        self.draw_backdrops(drawn_to..f32::INFINITY);
    }

    /// The centre of the sun, in pixels.
    pub(super) fn sun_centre(&self) -> Point {
        let height = self.theme.number("sun-height") * self.scenery.size_factor;
        let place = self.scenery.middle + Point::new(0.0, height);
        let x = self.list.bounds().at(self.theme.number("sun-across"), 0.0).x;
        Point::new(x, self.parallax(SKY_NEARNESS).apply(place).y)
    }

    /// A fill has two colours and the sky has three, so it is two bands that meet on a whole pixel.
    fn draw_sky_gradient(&mut self, horizon: f32) {
        let seam = Rect::new(Point::new(0.0, horizon * SKY_MIDDLE), Point::ZERO);
        let seam = self.list.snapped(seam).min.y;
        let size = self.list.bounds().max;
        let upper = Rect { min: Point::ZERO, max: Point::new(size.x, seam) };
        let lower = Rect { min: Point::new(0.0, seam), max: size };
        self.draw_sky_band(upper, "sky-top", "sky-middle", seam);
        self.draw_sky_band(lower, "sky-middle", "sky-horizon", horizon);
    }

    /// The band has one token's colour at its top, and the other's from `end_y` down.
    fn draw_sky_band(&mut self, band: Rect, top_token: &str, end_token: &str, end_y: f32) {
        let centre = band.centre().y;
        let fill = Fill::vertical(
            (self.theme.color(top_token), band.min.y - centre),
            (self.theme.color(end_token), end_y - centre),
        );
        self.list.tile(Tile::new(band, fill));
    }

    fn draw_sun(&mut self) {
        let centre = self.sun_centre();
        let radius = self.scaled_token("sun-radius") * self.scenery.size_factor;
        if !self.is_sparse() {
            let glow = Tile::disc(centre, GLOW_RADIUS * radius, self.theme.color("sun-glow"));
            self.list.tile(glow.patterned(Pattern::Glow, Color::CLEAR, 0.0));
        }
        self.list.tile(Tile::disc(centre, radius, self.theme.color("sun")));
    }

    /// Clouds are placed on the screen rather than in the level, and wrap round out of sight.
    fn draw_cloud(&mut self, cloud: u64, horizon: f32) {
        let random = |salt: u64| hashed_random(self.scenery.seed + salt, cloud);
        let screen = self.list.bounds().size();
        let start = (cloud as f32 + random(1)) / CLOUDS as f32;
        let drift = self.time * CLOUD_SPEED * (0.5 + random(2));
        let x = ((start + drift).fract() * 1.4 - 0.2) * screen.x;
        let y = horizon * (0.26 + 0.32 * random(3));
        let size = screen.x.max(screen.y) / 100.0 * (5.0 + 5.0 * random(4));
        let facing = (random(5) - 0.5).signum();
        let transform = Transform::new(Point::new(x, y), size).scaled(facing, -1.0);

        // Clouds of one shape come in a row, and so share a draw call.
        let shapes = &self.scenery.clouds;
        let shape = &shapes[cloud as usize * shapes.len() / CLOUDS as usize];
        let color = self.theme.color("cloud");
        self.list.shape(shape, transform, Fill::vertical((color, 0.4), (color.faded(0.35), 0.0)));
    }

    /// Sparse scenery has only every second ridge, and not the farthest.
    fn first_ridge(&self) -> usize {
        if self.is_sparse() { 1 } else { 0 }
    }

    fn ridge_count(&self) -> usize {
        (self.theme.number("ridges") as usize).min(RIDGES)
    }

    fn ridge_transform(&self, index: usize) -> Transform {
        // The nearer half are down in the gorge.
        let height =
            if index < RIDGES / 2 { self.theme.number("ridge-height").max(0.05) } else { 1.0 };
        let lowered = Transform::new(Point::new(0.0, self.scenery.middle.y * (1.0 - height)), 1.0);
        self.parallax(ridge_nearness(index)).after(lowered.scaled(1.0, height))
    }

    /// The y on the screen below which this ridge, or the water, hides all that is behind it.
    fn hidden_by_ridge(&self, index: usize) -> Option<f32> {
        let water = self.hidden_by_water();
        if index >= self.ridge_count()
            || !self.is_opaque("ridge-far")
            || !self.is_opaque("ridge-near")
        {
            return water;
        }
        let lowest = self.scenery.ridges[index].bounds.at(0.0, 0.0);
        let valley = self.ridge_transform(index).apply(lowest).y;
        Some(water.map_or(valley, |water| valley.min(water)))
    }
}

fn ridge_nearness(index: usize) -> f32 {
    (index as f32 + 1.0) / (RIDGES as f32 + 1.0)
}
