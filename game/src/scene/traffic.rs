//! Vehicles: in colour during a test, and in outline on the blueprint.

use super::drivers::Mood;
use super::{Painter, art};
use crate::content::Vehicle;
use crate::view::{BodyPose, Pose, point};
use skewback_paint::{Color, Point, Rect, Tile, Transform};
use skewback_physics::Vec2;
use skewback_rules::{Crossing, Traffic, Unit};
use std::f32::consts::TAU;

/// How many wire spokes cross a spoked wheel, and how many bolts any other has.
const SPOKES: u8 = 5;
/// A vehicle of fewer kilograms than this is not captioned in tonnes.
const SMALL_MASS: f64 = 500.0;
/// Of a vehicle's image on the blueprint.
const PLANNED_OPACITY: f32 = 0.6;
/// The tokens that the player's paint takes the place of.
const PAINTED: [&str; 2] = ["vehicle-paint", "vehicle-bus"];

impl Painter<'_> {
    /// Draws the vehicles in their pose. The far lane, which runs to the left, goes first.
    pub(super) fn draw_traffic(&mut self, crossing: &Crossing, pose: &Pose) {
        let level = self.view.level;
        let first_bodies = &crossing.structure().vehicles;
        for runs_right in [false, true] {
            let trains = level.rules.traffic.iter().zip(&level.vehicles);
            for ((traffic, vehicles), &first_body) in trains.zip(first_bodies) {
                if (traffic.facing() > 0.0) != runs_right {
                    continue;
                }
                let mood = Mood::of(crossing, traffic, first_body);
                let units = traffic.units.iter().zip(vehicles);
                for ((unit, vehicle), body) in units.zip(&pose.bodies[first_body..]).rev() {
                    self.draw_vehicle(unit, vehicle, traffic.facing(), body, mood);
                }
            }
        }
    }

    /// Draws each vehicle where it starts, and the flag that it makes for, on the blueprint.
    pub(super) fn draw_planned_traffic(&mut self) {
        let level = self.view.level;
        for (index, (traffic, vehicles)) in
            level.rules.traffic.iter().zip(&level.vehicles).enumerate()
        {
            for (unit, vehicle) in traffic.units.iter().zip(vehicles) {
                self.draw_planned_vehicle(traffic, unit, vehicle);
            }
            self.draw_planned_flag(traffic);
            let unit = &traffic.units[0];
            self.draw_vehicle_letter(index, traffic, traffic.placed(unit, unit.centre));
            if let Some(limit) = traffic.max_jolt {
                let below = self.pixel(traffic.start) + Point::new(0.0, self.dash_length());
                self.draw_caption("scene-fragile", limit, below);
            }
        }
        self.draw_flag_letters();
        self.draw_checkpoints(None);
    }

    /// Draws the body of a vehicle or a boat in its own colours.
    pub(super) fn draw_parts(&mut self, vehicle: &Vehicle, transform: Transform) {
        if self.draw_body_image(vehicle, transform) {
            return;
        }
        for part in &vehicle.parts {
            self.list.shape(&part.shape, transform, self.body_color(&part.color));
        }
    }

    /// A theme with no decoration keeps its own colours, for their contrast.
    fn body_color(&self, name: &str) -> Color {
        let takes_paint = PAINTED.contains(&name) && self.theme.has_decoration();
        self.theme
            .color(self.view.appearance.paint.as_deref().filter(|_| takes_paint).unwrap_or(name))
    }

    /// Draws it in a wash of the blueprint's ink, or its image faintly. Returns whether it has one.
    pub(super) fn draw_washed_parts(&mut self, vehicle: &Vehicle, transform: Transform) -> bool {
        let opacity = self.list.opacity;
        self.list.opacity *= PLANNED_OPACITY;
        let has_image = self.draw_body_image(vehicle, transform);
        self.list.opacity = opacity;
        if !has_image {
            for part in &vehicle.parts {
                self.list.shape(&part.shape, transform, self.theme.color("ink-wash"));
            }
        }
        has_image
    }

    /// Returns whether it has one.
    fn draw_body_image(&mut self, vehicle: &Vehicle, transform: Transform) -> bool {
        let appearance = self.view.appearance;
        let Some(image) = vehicle.spec.image.as_ref().and_then(|name| art::find(appearance, name))
        else {
            return false;
        };
        // An image's y runs down, and a vehicle's up.
        let bounds = vehicle.image_box();
        let placed = image.stretched(Rect { min: bounds.at(0.0, 1.0), max: bounds.at(1.0, 0.0) });
        art::draw(
            self.list,
            appearance,
            image,
            &[transform.after(placed)],
            self.body_color("vehicle-paint"),
        )
    }

    /// Likewise.
    fn draw_wheel_image(&mut self, vehicle: &Vehicle, hub: Point, radius: f32, angle: f32) -> bool {
        let appearance = self.view.appearance;
        let Some(image) =
            vehicle.spec.wheel_image.as_ref().and_then(|name| art::find(appearance, name))
        else {
            return false;
        };
        let placed = image.fitted(Rect::around(Point::ZERO, Point::splat(2.0 * radius)));
        let turned = Transform::turned(hub, -angle).after(placed);
        art::draw(self.list, appearance, image, &[turned], self.theme.color("tyre"))
    }

    fn draw_vehicle(
        &mut self,
        unit: &Unit,
        vehicle: &Vehicle,
        facing: f64,
        body: &BodyPose,
        mood: Mood,
    ) {
        // Wheels roll on a member's centre line, but must be seen on its top.
        let onto_road = Point::new(
            0.0,
            self.theme.number("road-width") / 2.0 + 0.4 * self.theme.number("depth-up"),
        );
        let to_level = Transform::turned(point(body.centre) + onto_road, body.angle as f32)
            .scaled(facing as f32, 1.0);
        let from_centre_of_mass = Transform::new(point(-unit.centre), 1.0);
        let transform = self.to_screen.after(to_level).after(from_centre_of_mass);

        // A car's wheels are in front of its body, and a bicycle's are behind its frame.
        let is_spoked = vehicle.spec.spoked;
        self.draw_headlamp(vehicle, transform);
        if !is_spoked {
            self.draw_parts(vehicle, transform);
            self.draw_driver(vehicle, transform, mood);
        }
        for (axle, wheel) in unit.axles.iter().zip(&body.wheels) {
            let height = axle.radius - unit.spring_sag() + wheel.lift;
            let hub = transform.apply(point(Vec2::new(axle.x, height)));
            let radius = axle.radius as f32 * self.scale();
            if self.draw_wheel_image(vehicle, hub, radius, wheel.angle as f32) {
                continue;
            }
            if is_spoked {
                self.draw_spoked_wheel(hub, radius, wheel.angle as f32);
            } else {
                self.draw_solid_wheel(hub, radius, wheel.angle as f32);
            }
        }
        if is_spoked {
            self.draw_parts(vehicle, transform);
            self.draw_driver(vehicle, transform, mood);
        }
    }

    fn draw_spoked_wheel(&mut self, hub: Point, radius: f32, angle: f32) {
        let metal = self.theme.color("hub");
        for direction in spoke_directions(angle) {
            let spoke = direction * (radius * 0.9);
            self.draw_line(hub - spoke, hub + spoke, radius / 28.0, metal);
        }
        self.list.tile(Tile::ring(hub, radius, self.theme.color("tyre-edge"), radius / 5.0));
        self.list.tile(Tile::ring(hub, radius * 0.97, self.theme.color("tyre"), radius / 7.0));
    }

    fn draw_solid_wheel(&mut self, hub: Point, radius: f32, angle: f32) {
        let tyre = self.theme.color("tyre");
        let edge = self.theme.color("tyre-edge");
        self.list.tile(Tile::disc(hub, radius, tyre).bordered(edge, radius / 10.0));
        self.list.tile(Tile::disc(hub, radius * 0.56, self.theme.color("hub")));
        for direction in spoke_directions(angle) {
            let bolt = hub + direction * (radius * 0.34);
            self.list.tile(Tile::disc(bolt, radius * 0.09, tyre));
        }
    }

    fn draw_planned_vehicle(&mut self, traffic: &Traffic, unit: &Unit, vehicle: &Vehicle) {
        let start = point(traffic.placed(unit, Vec2::ZERO));
        let to_level = Transform::new(start, 1.0).scaled(traffic.facing() as f32, 1.0);
        let transform = self.to_screen.after(to_level);
        let color = self.theme.color("ink");
        let has_image = self.draw_washed_parts(vehicle, transform);
        if let Some(outline) = vehicle.outline.as_ref().filter(|_| !has_image) {
            self.list.shape(outline, transform, color);
        }

        let ink = self.ink_width();
        let wheel_opacity = if vehicle.spec.spoked { 0.0 } else { 1.0 };
        let wheel_fill = self.theme.color("paper").faded(wheel_opacity);
        for axle in &unit.axles {
            let hub = transform.apply(point(Vec2::new(axle.x, axle.radius)));
            let radius = axle.radius as f32 * self.scale();
            self.list.tile(Tile::disc(hub, radius, wheel_fill).bordered(color, ink));
            self.list.tile(Tile::ring(hub, radius * 0.4, color, ink / 1.5));
        }

        let tops = vehicle.parts.iter().map(|part| part.shape.bounds().max.y);
        let roof = if has_image { vehicle.image_box().max.y } else { tops.fold(0.0, f32::max) };
        let above = transform.apply(Point::new(0.0, roof)) - Point::new(0.0, self.dash_length());
        if unit.mass < SMALL_MASS {
            self.draw_caption("scene-small-mass", unit.mass, above);
        } else {
            self.draw_caption("scene-mass", unit.mass / 1000.0, above);
        }
    }
}

/// Unit vectors on the screen, spread evenly round a wheel that has turned by `angle`.
fn spoke_directions(angle: f32) -> impl Iterator<Item = Point> {
    (0..SPOKES)
        .map(move |spoke| Point::from_angle(TAU * f32::from(spoke) / f32::from(SPOKES) - angle))
}
