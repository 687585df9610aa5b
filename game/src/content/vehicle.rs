use super::level::{check_convex, find};
use skewback_files::{At, Map, Read, Report, Value, record};
use skewback_paint::Shape;
use skewback_physics::Vec2;
use skewback_rules::{Axle, Ride, Unit, filled};
use std::rc::Rc;

/// Metres: the pen that draws a vehicle on the blueprint.
const OUTLINE: f32 = 0.03;
const MOST_UNITS: usize = 8;

record! {
    /// Shapes are in metres with y up, from the road under its middle, facing right. A boat is seen from
    /// its bow, measured from the water, and has only a hull and parts.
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
        /// An id from `sounds/`. It repeats while the vehicle moves, and a boat sounds it once as it comes.
        sound: Option<At<String>>,
        /// What it pulls behind it.
        tow: Option<TowSpec>,
        /// Newtons with which it is pedalled when ridden. By default, 1.5 for each kilogram.
        pedal: Option<f64> [0, 1e7],
        /// How quickly it loses speed when ridden, per second. Its top speed is `pedal` / (`mass` × this).
        damping: f64 [0, 100] = 0.3,
        /// The same while braking.
        braking: f64 [0, 100] = 4.0,
        /// Hertz at which it bounces on its springs.
        bounce: f64 [1, 10] = 2.0,
        /// The most that it can pull or brake, as a share of its weight.
        pull: f64 [0.01, 2] = 0.6,
        /// The picture, from back to front. The first part is also its outline on the blueprint.
        parts: Vec<PartSpec>,
    }
}

record! {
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
    pub(crate) struct WheelSpec as "Wheel" {
        /// Metres ahead of the vehicle's middle.
        x: f64 [-20, 20],
        /// In metres.
        radius: f64 [0.15, 3],
    }
}

record! {
    pub(crate) struct PartSpec as "Vehicle part" {
        /// SVG path data, to be filled.
        path: At<String>,
        /// A theme token, or `"#rrggbb"`.
        color: At<String>,
    }
}

pub(crate) struct Vehicle {
    pub(crate) spec: VehicleSpec,
    pub(crate) parts: Vec<Part>,
    pub(crate) outline: Option<Shape>,
}

pub(crate) struct Part {
    pub(crate) shape: Shape,
    pub(crate) color: At<String>,
}

pub(super) fn load(written: &Value, report: &mut Report) -> Map<Rc<Vehicle>> {
    let specs = Map::<VehicleSpec>::read(written, report).unwrap_or_default();
    for (_, spec) in &specs.0 {
        check_convex(&spec.hull, report);
        if let Some(wheel) =
            spec.wheels.get(12).or(spec.wheels.first().filter(|_| spec.wheels.len() == 1))
        {
            report.error(&wheel.span, "a vehicle has from 2 to 12 wheels");
        }
        let Some(tow) =
            spec.tow.as_ref().filter(|tow| find(&specs, "vehicle", &tow.vehicle, report).is_some())
        else {
            continue;
        };
        let mut towed = std::iter::successors(Some(spec), |spec| {
            specs.get(&spec.tow.as_ref()?.vehicle.trim().to_lowercase())
        })
        .enumerate();
        if towed.any(|(count, spec)| count == MOST_UNITS || spec.wheels.is_empty()) {
            report.error(
                &tow.vehicle.span,
                format!("a train has at most {MOST_UNITS} vehicles, all on wheels and none towing itself"),
            );
        }
    }
    let vehicles = specs.0.into_iter().map(|(id, spec)| {
        let parts = Vec::from_iter(spec.parts.iter().filter_map(|PartSpec { path, color }| {
            match Shape::from_svg(path) {
                Ok(shape) => Some(Part {
                    shape,
                    color: At { value: color.trim().to_lowercase(), span: color.span.clone() },
                }),
                Err(reason) => {
                    report.fail(&path.span, format!("this is not usable SVG path data: {reason}"))
                }
            }
        }));
        (
            id,
            Rc::new(Vehicle {
                outline: parts.first().map(|part| part.shape.stroked(OUTLINE)),
                parts,
                spec,
            }),
        )
    });
    Map(vehicles.collect())
}

impl Vehicle {
    /// A vehicle and all that it tows, as the rules see them and as they look.
    pub(super) fn train(leader: &Rc<Self>, vehicles: &Map<Rc<Self>>) -> (Vec<Unit>, Vec<Rc<Self>>) {
        let train =
            std::iter::successors(Some((leader, 0.0, Vec2::ZERO)), |(vehicle, behind, _)| {
                let tow = vehicle.spec.tow.as_ref()?;
                Some((
                    vehicles.get(&tow.vehicle.trim().to_lowercase())?,
                    behind + tow.behind,
                    Vec2::from(tow.hitch) + Vec2::new(tow.behind, 0.0),
                ))
            });
        let units = train.take(MOST_UNITS).map(|(vehicle, behind, hitch)| {
            let VehicleSpec { mass, center, ref hull, ref wheels, bounce, pull, .. } = vehicle.spec;
            let (hull, axles) = (
                hull.iter().map(|&corner| corner.into()).collect(),
                wheels
                    .iter()
                    .map(|wheel| filled!(Axle { x: wheel.x, radius: wheel.radius }))
                    .collect(),
            );
            (
                filled!(Unit {
                    behind,
                    hitch,
                    mass,
                    centre: center.into(),
                    hull,
                    axles,
                    bounce,
                    pull
                }),
                vehicle.clone(),
            )
        });
        units.unzip()
    }

    pub(super) fn ride(&self, units: &[Unit]) -> Ride {
        let force =
            self.spec.pedal.unwrap_or(1.5 * units.iter().map(|unit| unit.mass).sum::<f64>());
        filled!(Ride { force, damping: self.spec.damping, braking: self.spec.braking })
    }
}
