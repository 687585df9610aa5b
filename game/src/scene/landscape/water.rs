use super::SHADING_DEPTH;
use crate::scene::noise::noise;
use crate::scene::scenery::WAVE_PERIOD;
use crate::scene::{Painter, point};
use crate::view::Pose;
use skewback_paint::{Fill, Point, Rect, Tile, Transform};
use skewback_physics::Vec2;
use skewback_rules::Crossing;

const RIPPLES: u64 = 90;
/// Metres below its level that the surface ever dips.
const TROUGH: f32 = 0.1;
/// A reflection is this much shorter than what it reflects, and is made of rows this many metres deep.
const FORESHORTENING: f32 = 0.4;
const ROW: f32 = 0.13;
const ROWS: u8 = 14;
const MOST_REFLECTED: usize = 500;
/// Metres from its centre within which a body is taken to lie.
const BODY_REACH: f64 = 4.0;

impl Painter<'_> {
    /// The height on the screen below which the water hides all that is behind it.
    pub(super) fn hidden_by_water(&self) -> Option<f32> {
        let climate = &self.view.level.rules.climate;
        let surface = climate.water.filter(|_| self.is_opaque(["water-top", "water-deep"]))?
            + climate.flood.map_or(0.0, |flood| flood.rise.min(0.0));
        Some(self.to_screen.apply(Point::new(0.0, surface as f32 - TROUGH)).y)
    }

    /// Of the land, the bridge and whatever is on it.
    pub(in crate::scene) fn draw_reflections(&mut self, crossing: &Crossing, pose: &Pose) {
        let color = self.theme.color("reflection");
        let Some(surface) = self
            .weather
            .water
            .filter(|_| color.alpha() > 0.0 && !self.view.appearance.is_plain)
            .map(|surface| surface as f32)
        else {
            return;
        };
        let (view, time, screen) = (self.to_screen, self.time, self.list.bounds().grown(20.0));
        let mirrored = |place: Point| {
            let depth = (place.y - surface).max(0.0) * FORESHORTENING + TROUGH;
            view.apply(Point::new(
                place.x + 0.16 * depth.min(1.0) * (11.0 * depth - 1.9 * time).sin(),
                surface - depth,
            ))
        };
        for row in 0..ROWS {
            let (y, width) =
                (surface + (f32::from(row) + 0.3) * ROW / FORESHORTENING, ROW * view.scale());
            for span in self.scenery.terrain().flat_map(|solid| solid.spans(y)) {
                let [left, right] = span
                    .map(|x| mirrored(Point::new(x, y)))
                    .map(|end| Point::new(end.x.clamp(screen.min.x, screen.max.x), end.y));
                self.list.tile(Tile::line(
                    left,
                    right,
                    width,
                    color.faded(1.0 - f32::from(row) / f32::from(ROWS)),
                ));
            }
        }
        let bars = crossing
            .structure()
            .bars
            .iter()
            .enumerate()
            .filter(|&(index, _)| !crossing.world().is_broken(index));
        for (_, bar) in bars.take(MOST_REFLECTED) {
            let [from, to] = bar.link.ends.map(|node| mirrored(point(pose.nodes[node])));
            self.list.tile(Tile::line(
                from,
                to,
                view.scale() * if bar.link.roadway { 0.12 } else { 0.07 },
                color.faded(0.7),
            ));
        }
        for centre in pose
            .bodies
            .iter()
            .take(MOST_REFLECTED)
            .map(|body| point(body.centre))
            .filter(|centre| centre.y > surface)
        {
            let [left, right] = [-0.35, 0.35].map(|side| mirrored(centre + Point::new(side, 0.0)));
            self.list.tile(
                Tile::line(left, right, 0.3 * view.scale(), color.faded(0.6))
                    .blurred(0.06 * view.scale()),
            );
        }
    }

    /// Roughly how many metres the current has carried the river.
    fn drift(&self) -> f32 {
        let seconds = self.view.crossing.map_or(0.0, |crossing| crossing.seconds());
        let flood =
            self.view.level.rules.climate.flood.filter(|_| !self.view.appearance.reduced_motion);
        flood.map_or(0.0, |flood| {
            self.weather.current
                * (seconds - flood.at - (seconds - flood.at).min(flood.seconds) / 2.0)
        }) as f32
    }

    pub(super) fn draw_water(&mut self, opacity: f32) {
        let Some(surface) = self.weather.water else { return };
        let [top, deep] =
            ["water-top", "water-deep"].map(|token| self.theme.color(token).faded(opacity));
        let drifted = Transform::new(
            Point::new((self.time * 0.35 + self.drift()) % WAVE_PERIOD, surface as f32),
            1.0,
        );
        self.list.shape(
            &self.scenery.waves,
            self.to_screen.after(drifted),
            Fill::vertical((top, 0.0), (deep, -0.8 * SHADING_DEPTH)),
        );
    }

    /// Glints on the water, gathered under the sun.
    pub(in crate::scene) fn draw_ripples(&mut self) {
        let Some(surface) = self.weather.water else { return };
        let (surface, scale) =
            (self.to_screen.apply(Point::new(0.0, surface as f32)).y, self.to_screen.scale());
        for ripple in 0..RIPPLES {
            let random = |which: u64| noise(self.scenery.seed + which, ripple as f32);
            let (depth, in_sun) = (random(11).abs(), ripple % 3 == 0);
            let x = if in_sun {
                self.sun_centre().x + random(12) * scale * (1.0 + 2.5 * depth)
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
            let color = self
                .theme
                .color(if in_sun { "water-glint" } else { "water-ripple" })
                .faded(0.6 + 0.4 * phase.sin());
            self.list.tile(Tile::line(
                centre - half,
                centre + half,
                (0.035 * scale).max(1.0),
                color,
            ));
        }
    }

    /// Lays water over whatever has sunk.
    pub(in crate::scene) fn cover_sunken(&mut self, crossing: &Crossing, pose: &Pose) {
        let Some(surface) = self.weather.water else {
            return;
        };
        let is_near = pose.nodes.iter().any(|node| node.y < surface + BODY_REACH);
        let links = crossing
            .structure()
            .bars
            .iter()
            .take_while(|_| is_near)
            .map(|bar| (bar.link.ends, bar.length))
            .filter(|(ends, length)| {
                pose.nodes[ends[0]].y.min(pose.nodes[ends[1]].y) - length / 2.0 < surface
            });
        let ends =
            links.flat_map(|(ends, length)| ends.map(|node| (pose.nodes[node], length / 2.0)));
        let bodies = pose
            .bodies
            .iter()
            .map(|body| (body.centre, BODY_REACH))
            .filter(|(centre, reach)| centre.y - reach < surface);
        let corners = ends.chain(bodies).flat_map(|(place, reach)| {
            [-reach, reach].map(|side| self.pixel(place + Vec2::new(side, side)))
        });
        let (sunk, screen) = (Rect::holding(corners), self.list.bounds());
        if sunk.overlaps(screen) {
            self.list.clip(sunk.clipped(screen));
            self.draw_water(self.theme.number("water-cover"));
            self.list.clip(screen);
        }
    }
}
