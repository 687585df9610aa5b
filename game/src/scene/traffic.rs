//! Vehicles and their flags.

use super::{Painter, point};
use crate::content::Vehicle;
use crate::view::SceneView;
use crate::view::{BodyPose, Pose};
use skewback_paint::{Point, Tile, Transform};
use skewback_physics::Vec2;
use skewback_rules::{Crossing, Traffic, Unit};

const POLE_HEIGHT: f32 = 1.9;
const SPOKES: u8 = 5;

/// Only the nearest goal on each bank has one, since those beyond it are just places to park.
fn has_flag(scene: &SceneView, traffic: &Traffic) -> bool {
    let is_nearer = |other: &Traffic| {
        other.facing() == traffic.facing() && (traffic.goal - other.goal) * traffic.facing() > 0.0
    };
    scene.shows_every_flag || !scene.level.rules.traffic.iter().any(is_nearer)
}

impl Painter<'_> {
    /// The far lane, which runs to the left, goes first.
    pub(super) fn draw_traffic(&mut self, crossing: &Crossing, pose: &Pose) {
        let level = &self.view.level;
        let mut trains = Vec::from_iter(
            level.rules.traffic.iter().zip(&level.vehicles).zip(&crossing.structure().vehicles),
        );
        trains.sort_by_key(|((traffic, _), _)| traffic.facing() > 0.0);
        for ((traffic, looks), &first) in trains {
            for ((unit, look), body) in
                traffic.units.iter().zip(looks).zip(&pose.bodies[first..]).rev()
            {
                self.vehicle(unit, traffic.facing(), look, body);
            }
        }
    }

    fn vehicle(&mut self, unit: &Unit, facing: f64, vehicle: &Vehicle, pose: &BodyPose) {
        // Wheels roll on a member's centre line, but must be seen on its top.
        let on_top = Point::new(0.0, self.theme.number("road-width") / 2.0);
        let body = Transform::turned(point(pose.centre) + on_top, pose.angle as f32)
            .scaled(facing as f32, 1.0);
        let body = self.to_screen.after(body).after(Transform::new(point(-unit.centre), 1.0));
        let parts = |painter: &mut Self| {
            vehicle.parts.iter().for_each(|part| {
                painter.list.shape(&part.shape, body, painter.theme.color(&part.color))
            })
        };
        if !vehicle.spec.spoked {
            parts(self);
        }
        let [tyre, edge, metal] = ["tyre", "tyre-edge", "hub"].map(|token| self.theme.color(token));
        for (axle, wheel) in unit.axles.iter().zip(&pose.wheels) {
            let hub =
                body.apply(point(Vec2::new(axle.x, axle.radius - unit.spring_sag() + wheel.lift)));
            let radius = axle.radius as f32 * self.to_screen.scale();
            let ways = (0..SPOKES).map(|spoke| {
                Point::from_angle(
                    std::f32::consts::TAU * f32::from(spoke) / f32::from(SPOKES)
                        - wheel.angle as f32,
                )
            });
            if vehicle.spec.spoked {
                ways.for_each(|way| {
                    self.list.tile(Tile::line(
                        hub - way * (radius * 0.9),
                        hub + way * (radius * 0.9),
                        radius / 28.0,
                        metal,
                    ))
                });
                self.list.tile(Tile::ring(hub, radius, edge, radius / 5.0));
                self.list.tile(Tile::ring(hub, radius * 0.97, tyre, radius / 7.0));
            } else {
                self.list.tile(Tile::disc(hub, radius, tyre).bordered(edge, radius / 10.0));
                self.list.tile(Tile::disc(hub, radius * 0.56, metal));
                ways.for_each(|way| {
                    self.list.tile(Tile::disc(hub + way * (radius * 0.34), radius * 0.09, tyre))
                });
            }
        }
        if vehicle.spec.spoked {
            parts(self);
        }
    }

    /// The foot and the top of a vehicle's flagpole.
    fn pole(&self, traffic: &Traffic) -> [Point; 2] {
        let x = traffic.goal as f32;
        let bank = self.scenery.banks.iter().find(|bank| bank.covers(x));
        let foot = bank.map_or(Point::new(x, traffic.start.y as f32), |bank| bank.at(x));
        [foot, foot + Point::new(0.0, POLE_HEIGHT)]
    }

    pub(super) fn draw_flags(&mut self) {
        let scene = self.view;
        for traffic in scene.level.rules.traffic.iter().filter(|traffic| has_flag(scene, traffic)) {
            let [foot, top] = self.pole(traffic);
            let frames = &self.scenery.pennant_frames;
            let pennant = &frames[(self.time * 30.0) as usize % frames.len()];
            self.list.shape(
                pennant,
                self.to_screen.after(Transform::new(top, 1.0)),
                self.theme.color("flag"),
            );
            self.list.tile(Tile::line(
                self.to_screen.apply(foot),
                self.to_screen.apply(top),
                0.06 * self.to_screen.scale(),
                self.theme.color("flagpole"),
            ));
        }
    }

    pub(super) fn draw_planned_traffic(&mut self) {
        let (level, ink, pen) =
            (&self.view.level, self.theme.color("ink"), self.theme.number("ink-width"));
        for (traffic, looks) in level.rules.traffic.iter().zip(&level.vehicles) {
            for (unit, vehicle) in traffic.units.iter().zip(looks) {
                let body = self.to_screen.after(
                    Transform::new(point(traffic.placed(unit, Vec2::ZERO)), 1.0)
                        .scaled(traffic.facing() as f32, 1.0),
                );
                vehicle.parts.iter().for_each(|part| {
                    self.list.shape(&part.shape, body, self.theme.color("ink-wash"))
                });
                vehicle.outline.iter().for_each(|outline| self.list.shape(outline, body, ink));
                for axle in &unit.axles {
                    let (hub, radius) = (
                        body.apply(point(Vec2::new(axle.x, axle.radius))),
                        axle.radius as f32 * self.to_screen.scale(),
                    );
                    self.list.tile(
                        Tile::disc(
                            hub,
                            radius,
                            self.theme.color("paper").faded(f32::from(!vehicle.spec.spoked)),
                        )
                        .bordered(ink, pen),
                    );
                    self.list.tile(Tile::ring(hub, radius * 0.4, ink, pen / 1.5));
                }
                let roof =
                    vehicle.parts.iter().map(|part| part.shape.bounds().max.y).fold(0.0, f32::max);
                let (key, mass) = if unit.mass < 500.0 {
                    ("scene-small-mass", unit.mass)
                } else {
                    ("scene-mass", unit.mass / 1000.0)
                };
                self.draw_caption(
                    key,
                    mass,
                    body.apply(Point::new(0.0, roof)) - Point::new(0.0, self.theme.number("dash")),
                );
            }
            if !has_flag(self.view, traffic) {
                continue;
            }
            let [foot, top] = self.pole(traffic);
            let pennant = self.scenery.pennant_frames[0].bounds();
            let corners = [foot, top, top + pennant.at(1.0, 0.5), top + pennant.min]
                .map(|corner| self.to_screen.apply(corner));
            corners
                .windows(2)
                .for_each(|pair| self.list.tile(Tile::line(pair[0], pair[1], pen, ink)));
        }
    }
}
