//! Vehicles and boats: how they are written, how they look, and the trains that they make.

use super::names::{Named, look_up, normalize};
use super::outline::check_convex;
use skewback_files::{At, Map, Read, Report, Value, record};
use skewback_paint::{Point, Rect, Shape};
use skewback_physics::Vec2;
use skewback_rules::{Axle, Ride, Unit, filled};
use std::rc::Rc;

/// The width of the pen that draws a vehicle on the blueprint, in metres.
const OUTLINE_WIDTH: f32 = 0.03;
/// The most vehicles in a train, counting the one that leads it.
const MAX_UNITS: usize = 8;
const MAX_WHEELS: usize = 12;
/// Newtons for each kilogram of a ridden train, where its leader gives no `pedal`.
const DEFAULT_PEDAL_PER_KILOGRAM: f64 = 1.5;

record! {
    /// One entry of a file under `vehicles/`.
    ///
    /// Shapes are in metres with y up, from the road under its middle, facing right. A boat is seen
    /// from its bow, measured from the water, and has only a hull and parts.
    pub(crate) struct VehicleSpec as "Vehicle" {
        /// Kilograms, unless the level says otherwise.
        mass: f64 [1, 1e6] = 1000.0,
        /// Metres a second, unless the level says otherwise.
        speed: f64 [0.1, 100] = 3.0,
        /// The centre of mass.
        center: [f64; 2] [-20, 20] = [0.0, 0.6],
        /// The corners of the convex outline with which it strikes things.
        hull: At<Vec<[f64; 2]>> [-50, 50],
        /// At least two, or none for a boat.
        wheels: Vec<At<WheelSpec>> = Vec::new(),
        /// Wheels drawn with wire spokes.
        spoked: bool = false,
        /// With no wheels, the level editor offers it as an aircraft and not as a boat.
        flies: bool = false,
        /// An id from `sounds/`. It repeats while the vehicle moves, and a boat sounds it once as
        /// it comes.
        sound: Option<At<String>>,
        /// What it pulls behind it.
        tow: Option<TowSpec>,
        /// Newtons with which it is pedalled when ridden. By default, 1.5 for each kilogram.
        pedal: Option<f64> [0, 1e7],
        /// How quickly it loses speed when ridden, per second. Its top speed is `pedal` / (`mass` ×
        /// this).
        damping: f64 [0, 100] = 0.3,
        /// The same while braking.
        braking: f64 [0, 100] = 4.0,
        /// Hertz at which it bounces on its springs.
        bounce: f64 [1, 10] = 2.0,
        /// The most that it can pull or brake, as a share of its weight.
        pull: f64 [0.01, 2] = 0.6,
        /// The picture, from back to front. The first part is also its outline on the blueprint.
        parts: Vec<PartSpec> = Vec::new(),
        /// With one, it has a headlamp too, where the theme gives that a colour.
        driver: Option<DriverSpec>,
        /// An image to draw in place of its `parts`.
        image: Option<At<String>>,
        /// Two opposite corners of that image. By default, it fills the bounds of the `hull`.
        image_box: Option<[[f64; 2]; 2]> [-50, 50],
        /// An image for each wheel, which turns with it.
        wheel_image: Option<At<String>>,
    }
}

record! {
    /// The head of whoever drives a vehicle. Its face follows the crossing.
    pub(crate) struct DriverSpec as "Driver" {
        /// Its centre.
        head: [f32; 2] [-50, 50],
        /// In metres.
        radius: f32 [0.02, 3],
    }
}

record! {
    /// How a trailer is hitched behind a vehicle.
    pub(crate) struct TowSpec as "Tow" {
        /// The trailer's id.
        vehicle: At<String>,
        /// Metres from this vehicle's middle back to the trailer's.
        behind: f64 [0.1, 40],
        /// The point of this vehicle that the trailer is pinned to.
        hitch: [f64; 2] [-20, 20],
    }
}

record! {
    /// One wheel of a vehicle, seen from the side.
    pub(crate) struct WheelSpec as "Wheel" {
        /// Metres ahead of the vehicle's middle.
        x: f64 [-20, 20],
        /// In metres.
        radius: f64 [0.15, 3],
    }
}

record! {
    /// One shape of a vehicle's picture, as it is written.
    pub(crate) struct PartSpec as "Vehicle part" {
        /// SVG path data, to be filled.
        path: At<String>,
        /// A theme token, or `"#rrggbb"`.
        color: At<String>,
    }
}

/// A vehicle or a boat, ready to be drawn.
pub(crate) struct Vehicle {
    /// Its entry as it is written.
    pub(crate) spec: VehicleSpec,
    /// The shapes of its picture, from back to front.
    pub(crate) parts: Vec<Part>,
    /// The line around its first part, which stands for it on the blueprint.
    pub(crate) outline: Option<Shape>,
}

/// One filled shape of a vehicle's picture.
pub(crate) struct Part {
    /// The shape, in metres with y up.
    pub(crate) shape: Shape,
    /// A theme token or `#rrggbb`, in lower case.
    pub(crate) color: At<String>,
}

/// A vehicle and all that it tows, the leader first.
pub(super) struct Train {
    /// Each vehicle as the rules see it.
    pub(super) units: Vec<Unit>,
    /// Each vehicle as it looks and sounds.
    pub(super) vehicles: Vec<Rc<Vehicle>>,
}

/// Reads and checks a table of vehicles.
pub(super) fn load(written: &Value, report: &mut Report) -> Named<Rc<Vehicle>> {
    let specs = Named::new(Map::<VehicleSpec>::read(written, report).unwrap_or_default());
    for (_, spec) in &specs.0 {
        check_convex(&spec.hull, report);
        spec.check_wheels(report);
        spec.check_tow(&specs, report);
    }
    let mut vehicles = Vec::new();
    for (id, spec) in specs.into_map().0 {
        vehicles.push((id, Rc::new(Vehicle::new(spec, report))));
    }
    Named::new(Map(vehicles))
}

impl VehicleSpec {
    fn check_wheels(&self, report: &mut Report) {
        let wheel_at_fault = match self.wheels.as_slice() {
            [only] => Some(only),
            wheels => wheels.get(MAX_WHEELS),
        };
        if let Some(wheel) = wheel_at_fault {
            report.error(&wheel.span, format!("a vehicle has from 2 to {MAX_WHEELS} wheels"));
        }
    }

    fn check_tow(&self, specs: &Named<Self>, report: &mut Report) {
        let Some(tow) = &self.tow else { return };
        if look_up(specs, "vehicle", &tow.vehicle, report).is_none() {
            return;
        }
        if !self.leads_valid_train(specs) {
            let message = format!(
                "a train has at most {MAX_UNITS} vehicles, all on wheels and none towing itself"
            );
            report.error(&tow.vehicle.span, message);
        }
    }

    /// Whether the train is all on wheels, and ends within [`MAX_UNITS`] vehicles.
    fn leads_valid_train(&self, specs: &Named<Self>) -> bool {
        let mut spec = self;
        for _ in 0..MAX_UNITS {
            if spec.wheels.is_empty() {
                return false;
            }
            let Some(tow) = &spec.tow else { return true };
            let Some(trailer) = specs.get(&normalize(&tow.vehicle)) else { return true };
            spec = trailer;
        }
        false
    }

    /// The vehicle as a unit that lies `behind` metres from its leader, and is pinned at `hitch`.
    fn to_unit(&self, behind: f64, hitch: Vec2) -> Unit {
        let hull = self.hull.iter().map(|&corner| corner.into());
        let axles =
            self.wheels.iter().map(|wheel| filled!(Axle { x: wheel.x, radius: wheel.radius }));
        filled!(Unit {
            behind,
            hitch,
            mass: self.mass,
            centre: self.center.into(),
            hull: hull.collect(),
            axles: axles.collect(),
            bounce: self.bounce,
            pull: self.pull,
        })
    }
}

impl Vehicle {
    /// A part whose path cannot be read is reported and left out.
    fn new(mut spec: VehicleSpec, report: &mut Report) -> Self {
        for image in [&mut spec.image, &mut spec.wheel_image].into_iter().flatten() {
            image.value = normalize(image);
        }
        let mut parts = Vec::new();
        for PartSpec { path, color } in &spec.parts {
            match Shape::from_svg(path) {
                Ok(shape) => {
                    let color = At { value: normalize(color), span: color.span.clone() };
                    parts.push(Part { shape, color });
                }
                Err(reason) => {
                    report.error(&path.span, format!("this is not usable SVG path data: {reason}"));
                }
            }
        }
        if parts.is_empty() && spec.image.is_some() {
            // A replay or a shared level brings no images, and the vehicle must still be seen.
            let shape = Shape::polygon(spec.hull.iter().map(|&corner| point(corner)));
            let color = At { value: "vehicle-paint".to_owned(), span: spec.hull.span.clone() };
            parts.push(Part { shape, color });
        }
        let outline = parts.first().map(|part| part.shape.stroked(OUTLINE_WIDTH));
        Self { spec, parts, outline }
    }

    /// Where its image goes, in metres with y up.
    pub(crate) fn image_box(&self) -> Rect {
        let corners = self.spec.image_box.as_ref().map_or(&self.spec.hull[..], |corners| corners);
        Rect::holding(corners.iter().map(|&corner| point(corner)))
    }

    /// How the player rides this vehicle when it leads these units.
    pub(super) fn ride(&self, units: &[Unit]) -> Ride {
        let mass: f64 = units.iter().map(|unit| unit.mass).sum();
        filled!(Ride {
            force: self.spec.pedal.unwrap_or(DEFAULT_PEDAL_PER_KILOGRAM * mass),
            damping: self.spec.damping,
            braking: self.spec.braking,
        })
    }
}

fn point([x, y]: [f64; 2]) -> Point {
    Point::new(x as f32, y as f32)
}

impl Train {
    /// Follows a leader's trailers, for as long as they are among the `known` vehicles.
    pub(super) fn new(leader: &Rc<Vehicle>, known: &Named<Rc<Vehicle>>) -> Self {
        let mut train = Self { units: Vec::new(), vehicles: Vec::new() };
        let mut vehicle = leader;
        let mut behind = 0.0;
        let mut hitch = Vec2::ZERO;
        for _ in 0..MAX_UNITS {
            train.units.push(vehicle.spec.to_unit(behind, hitch));
            train.vehicles.push(vehicle.clone());

            let Some(tow) = &vehicle.spec.tow else { break };
            let Some(trailer) = known.get(&normalize(&tow.vehicle)) else { break };
            vehicle = trailer;
            behind += tow.behind;
            // A file measures the hitch from the towing vehicle, and a unit from its own middle.
            hitch = Vec2::from(tow.hitch) + Vec2::new(tow.behind, 0.0);
        }
        train
    }
}
