//! What a level sends besides traffic: boats, loads and weather, as warnings on the blueprint and in the flesh.

use super::{Painter, point};
use crate::view::Pose;
use skewback_paint::{Point, Rect, Tile, Transform};
use skewback_physics::Vec2;
use skewback_rules::Crossing;

/// Seconds for which a boat is seen before the bridge, and after it.
const APPROACH: f64 = 5.0;
const DEPARTURE: f64 = 1.6;
/// Metres: the length of a load's arrow when it is whole.
const ARROW: f32 = 1.8;

impl Painter<'_> {
    /// A boat is behind the bridge until it is halfway through, and in front of it afterwards.
    pub(super) fn boats(&mut self, seconds: f64, in_front: bool) {
        let (level, water) = (&self.view.level, self.weather.water.unwrap_or_default());
        // One that is leaving would otherwise stay, half faded, behind the results.
        let is_over = self.view.crossing.is_some_and(Crossing::is_finished);
        for (boat, (vessel, x)) in level.rules.boats.iter().zip(&level.boats) {
            let coming = ((boat.at - seconds) / APPROACH).max(0.0) as f32;
            let gone = ((seconds - boat.at - boat.seconds) / DEPARTURE).max(0.0) as f32;
            if (seconds > boat.at + boat.seconds / 2.0) != in_front
                || coming.max(gone) >= 1.0
                || (gone > 0.0 && is_over)
            {
                continue;
            }
            let (size, foot) = (
                (1.0 + 0.7 * gone) / (1.0 + 2.2 * coming),
                point(Vec2::new(*x, water)) - Point::new(0.0, 1.5 * gone),
            );
            let placed = self
                .to_screen
                .after(Transform::turned(foot, 0.012 * (1.3 * self.time).sin()).scaled(size, size));
            self.list.opacity = (4.0 * (1.0 - coming)).min(1.0 - gone);
            vessel.parts.iter().for_each(|part| {
                self.list.shape(&part.shape, placed, self.theme.color(&part.color))
            });
            let beam =
                vessel.spec.hull.iter().map(|corner| corner[0].abs() as f32).fold(0.0, f32::max);
            for (reach, depth) in [(0.9, 0.0), (1.25, -0.22)] {
                let [left, right] =
                    [-reach, reach].map(|side| placed.apply(Point::new(side * beam, depth)));
                self.list.tile(Tile::line(
                    left,
                    right,
                    0.12 * placed.scale(),
                    self.theme.color("foam"),
                ));
            }
            self.list.opacity = 1.0;
        }
    }

    pub(super) fn loads(&mut self, running: Option<(&Crossing, &Pose)>) {
        for load in &self.view.level.rules.loads {
            let share = running.map_or(1.0, |(_, pose)| load.share(pose.seconds));
            let moved = running.and_then(|(crossing, pose)| {
                let (structure, near) =
                    (crossing.structure(), |built: Vec2| (built - load.place).length());
                let node = structure
                    .nodes
                    .iter()
                    .position(|&built| near(built) < 0.05)
                    .map(|node| pose.nodes[node] - structure.nodes[node]);
                let mut solids = structure
                    .solids
                    .iter()
                    .zip(&pose.bodies)
                    .filter(|(solid, _)| solid.block.outline.meets([load.place; 2], 0.02));
                node.or(solids.next().map(|(solid, body)| body.centre - solid.centre))
            });
            let tip = point(load.place + moved.unwrap_or_default());
            let [tail, tip] =
                [tip - point(load.force).unit() * (ARROW * (0.3 + 0.7 * share as f32)), tip]
                    .map(|end| self.to_screen.apply(end));
            if share > 0.0 {
                self.draw_arrow(
                    tail,
                    tip,
                    1.5 * self.theme.number("break-width"),
                    self.theme.color("load"),
                );
                self.draw_caption("scene-force", (load.force.length() * share / 1e3).round(), tail);
            }
        }
    }

    pub(super) fn planned_events(&mut self) {
        let (level, pen, dash) =
            (&self.view.level.rules, self.theme.number("ink-width"), self.theme.number("dash"));
        let (climate, water) =
            (level.climate, Vec2::new(0.0, level.climate.water.unwrap_or_default()));
        for (boat, (vessel, x)) in level.boats.iter().zip(&self.view.level.boats) {
            let placed =
                self.to_screen.after(Transform::new(point(water + Vec2::new(*x, 0.0)), 1.0));
            vessel.parts.iter().for_each(|part| {
                self.list.shape(&part.shape, placed, self.theme.color("ink-wash"))
            });
            boat.outline.edges().for_each(|edge| {
                self.draw_dashed(edge.map(|end| self.pixel(end + water)), pen, "ink")
            });
            self.draw_caption(
                "scene-boat",
                boat.at,
                self.pixel(water + Vec2::new(*x, 0.0)) + Point::new(0.0, dash),
            );
        }
        for zone in &level.zones {
            let hatch = (self.theme.color("zone"), 1.5 * self.theme.number("hatch-spacing"));
            self.list.hatched_shape(
                &self.outlines.shape(zone),
                self.to_screen,
                hatch.0.faded(0.25),
                hatch,
            );
            zone.edges()
                .for_each(|edge| self.draw_dashed(edge.map(|end| self.pixel(end)), pen, "limit"));
            self.draw_caption("scene-zone", 0.0, self.pixel(zone.centroid()));
        }
        let site = Rect::holding(level.joints.iter().map(|joint| self.pixel(joint.at)));
        if let Some(flood) = climate.flood {
            let y = self.pixel(water + Vec2::new(0.0, flood.rise)).y;
            self.draw_dashed(
                [0.0, self.list.bounds().max.x].map(|x| Point::new(x, y)),
                pen,
                "ink-faint",
            );
            self.draw_caption(
                "scene-flood",
                flood.current.abs(),
                Point::new(site.at(0.25, 0.0).x, y),
            );
        }
        let above = self
            .to_screen
            .apply(self.scenery.middle + Point::new(0.0, 5.0 * self.scenery.size_factor.max(1.0)))
            .y
            .max(self.theme.number("margin-top") + 2.0 * dash);
        if let Some(wind) = climate.wind {
            let (at, way) = (
                Point::new(site.min.x, above),
                Point::new(3.0 * dash * wind.speed.signum() as f32, 0.0),
            );
            [-dash, dash].into_iter().for_each(|y| {
                self.draw_arrow(
                    at - way + Point::new(0.0, y),
                    at + way + Point::new(0.0, y),
                    pen,
                    self.theme.color("ink"),
                )
            });
            self.draw_caption("scene-wind", wind.speed.abs(), at);
        }
        if let Some(quake) = climate.quake {
            self.draw_caption("scene-quake", quake.strength / 9.81, Point::new(site.max.x, above));
        }
        self.loads(None);
    }
}
