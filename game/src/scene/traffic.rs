//! Vehicles and their flags.

use super::{Painter, point};
use crate::app::{Pose, VehiclePose};
use crate::content::Vehicle;
use skewback_paint::{Point, Tile, Transform};
use skewback_physics::Vec2;
use skewback_rules::Traffic;

const POLE_HEIGHT: f32 = 1.9;
const SPOKES: u8 = 5;

impl Painter<'_> {
    pub(super) fn traffic(&mut self, pose: &Pose) {
        let level = &self.game.level;
        for ((traffic, vehicle), pose) in level.rules.traffic.iter().zip(&level.vehicles).zip(&pose.vehicles) {
            self.vehicle(traffic, vehicle, pose);
        }
    }

    fn vehicle(&mut self, traffic: &Traffic, vehicle: &Vehicle, pose: &VehiclePose) {
        // Wheels roll on a member's centre line, but must be seen on its top.
        let on_top = Point::new(0.0, self.theme.number("road-width") / 2.0);
        let body =
            Transform::turned(point(pose.centre) + on_top, pose.angle as f32).scaled(traffic.facing() as f32, 1.0);
        let body = self.view.after(body).after(Transform::new(point(-traffic.centre), 1.0));
        for part in &vehicle.parts {
            self.list.shape(&part.shape, body, self.theme.color(&part.color));
        }
        for (axle, wheel) in traffic.axles.iter().zip(&pose.wheels) {
            let hub = body.apply(point(Vec2::new(axle.x, axle.radius - traffic.spring_sag() + wheel.x)));
            let radius = axle.radius as f32 * self.view.scale();
            self.list.tile(
                Tile::disc(hub, radius, self.theme.color("tyre"))
                    .bordered(self.theme.color("tyre-edge"), radius / 10.0),
            );
            self.list.tile(Tile::disc(hub, radius * 0.56, self.theme.color("hub")));
            for spoke in 0..SPOKES {
                let way =
                    Point::from_angle(std::f32::consts::TAU * f32::from(spoke) / f32::from(SPOKES) - wheel.y as f32);
                self.list.tile(Tile::disc(hub + way * (radius * 0.34), radius * 0.09, self.theme.color("tyre")));
            }
        }
    }

    /// The foot and the top of a vehicle's flagpole.
    fn pole(&self, traffic: &Traffic) -> [Point; 2] {
        let x = traffic.goal as f32;
        let bank = self.scenery.banks.iter().find(|[left, right]| (left.x..=right.x).contains(&x));
        let foot = bank.map_or(Point::new(x, traffic.start.y as f32), |&[left, right]| {
            left.lerp(right, (x - left.x) / (right.x - left.x))
        });
        [foot, foot + Point::new(0.0, POLE_HEIGHT)]
    }

    pub(super) fn flags(&mut self) {
        for traffic in &self.game.level.rules.traffic {
            let [foot, top] = self.pole(traffic);
            let flutter = Transform::new(top, 1.0).scaled(0.94 + 0.06 * (self.time * 4.0).sin(), 1.0);
            let flutter =
                Transform { x_axis: flutter.x_axis + Point::new(0.0, 0.07 * (self.time * 2.7).sin()), ..flutter };
            self.list.shape(&self.scenery.pennant, self.view.after(flutter), self.theme.color("flag"));
            self.list.tile(Tile::line(
                self.view.apply(foot),
                self.view.apply(top),
                0.06 * self.view.scale(),
                self.theme.color("flagpole"),
            ));
        }
    }

    pub(super) fn planned_traffic(&mut self) {
        let (level, ink, pen) = (&self.game.level, self.theme.color("ink"), self.theme.number("ink-width"));
        for (traffic, vehicle) in level.rules.traffic.iter().zip(&level.vehicles) {
            let body = self.view.after(Transform::new(point(traffic.start), 1.0).scaled(traffic.facing() as f32, 1.0));
            vehicle.parts.iter().for_each(|part| self.list.shape(&part.shape, body, self.theme.color("ink-wash")));
            vehicle.outline.iter().for_each(|outline| self.list.shape(outline, body, ink));
            for axle in &traffic.axles {
                let (hub, radius) =
                    (body.apply(point(Vec2::new(axle.x, axle.radius))), axle.radius as f32 * self.view.scale());
                self.list.tile(Tile::disc(hub, radius, self.theme.color("paper")).bordered(ink, pen));
                self.list.tile(Tile::ring(hub, radius * 0.4, ink, pen / 1.5));
            }
            let roof = traffic.hull.iter().map(|corner| corner.y as f32).fold(0.0, f32::max);
            self.caption(
                "scene-mass",
                traffic.mass / 1000.0,
                body.apply(Point::new(0.0, roof)) - Point::new(0.0, self.theme.number("dash")),
            );

            let [foot, top] = self.pole(traffic);
            let pennant = self.scenery.pennant.bounds();
            let corners =
                [foot, top, top + pennant.at(1.0, 0.5), top + pennant.min].map(|corner| self.view.apply(corner));
            corners.windows(2).for_each(|pair| self.list.tile(Tile::line(pair[0], pair[1], pen, ink)));
        }
    }
}
