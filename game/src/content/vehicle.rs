use skewback_files::{At, Files, Map, Report, record};
use skewback_paint::Shape;
use std::rc::Rc;

/// Metres: the pen that draws a vehicle on the blueprint.
const OUTLINE: f32 = 0.03;

record! {
    /// Shapes are in metres with y up, from the road under its middle, facing right.
    pub(crate) struct VehicleSpec as "Vehicle" {
        /// Kilograms, unless the level says otherwise.
        mass: f64 [1, 1e6],
        /// Metres a second, unless the level says otherwise.
        speed: f64 [0.1, 100],
        /// The centre of mass.
        center: [f64; 2] [-20, 20],
        /// The corners of the bodywork, which strike the ground.
        hull: Vec<[f64; 2]> [-20, 20],
        /// At least two.
        wheels: At<Vec<WheelSpec>>,
        /// Hertz at which it bounces on its springs.
        bounce: f64 [1, 10] = 2.0,
        /// The most that it can pull or brake, as a share of its weight.
        pull: f64 [0.01, 2] = 0.6,
        /// The picture, from back to front. The first part is also its outline on the blueprint.
        parts: Vec<PartSpec>,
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

pub(super) fn load(files: &Files, report: &mut Report) -> Map<Rc<Vehicle>> {
    let specs: Map<VehicleSpec> = super::named(files, "vehicles", report);
    let vehicles = specs.0.into_iter().map(|(id, spec)| {
        if !(2..=12).contains(&spec.wheels.len()) || spec.hull.len() > 32 {
            report.error(&spec.wheels.span, "a vehicle has from 2 to 12 wheels, and at most 32 corners to its hull");
        }
        let parts =
            Vec::from_iter(spec.parts.iter().filter_map(|PartSpec { path, color }| match Shape::from_svg(path) {
                Ok(shape) => {
                    Some(Part { shape, color: At { value: color.trim().to_lowercase(), span: color.span.clone() } })
                }
                Err(reason) => report.fail(&path.span, format!("this is not usable SVG path data: {reason}")),
            }));
        (id, Rc::new(Vehicle { outline: parts.first().map(|part| part.shape.stroked(OUTLINE)), parts, spec }))
    });
    Map(vehicles.collect())
}
