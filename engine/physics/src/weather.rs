//! Water, wind and earthquakes, and the lift and drag of the two fluids.

use crate::Vec2;

/// Kilograms in a cubic metre.
const WATER_DENSITY: f64 = 1000.0;
const AIR_DENSITY: f64 = 1.25;
/// Waves carry energy off even at a crawl, so water drags as if things moved this much faster.
const WAVE_SPEED: f64 = 0.5;

/// What acts on the world from outside, besides gravity.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Weather {
    /// The height of the water's surface in metres, if there is water.
    pub water: Option<f64>,
    /// The water's speed in metres a second, rightward positive.
    pub current: f64,
    /// The air's velocity in metres a second. While it is zero, the air does not drag at all.
    pub wind: Vec2,
    /// The ground's acceleration. Positions are measured from the ground.
    pub shaking: Vec2,
}

/// What water and air do to one thing.
pub(crate) struct FluidLoad {
    /// Kilograms of water displaced by each cubic metre of it.
    pub(crate) displaced_density: f64,
    /// The water, and then the air.
    pub(crate) flows: [Flow; 2],
}

/// One fluid going past something. Its force is `velocity` × `drag` × area.
pub(crate) struct Flow {
    /// Relative to the thing.
    pub(crate) velocity: Vec2,
    /// ½ ρ |v|
    pub(crate) drag: f64,
}

impl Weather {
    /// The load on something that moves at `velocity`, with the share `wet` of it under water.
    pub(crate) fn fluid_load(&self, wet: f64, velocity: Vec2) -> FluidLoad {
        let water_velocity = Vec2::new(self.current, 0.0) - velocity;
        let water_drag = WATER_DENSITY / 2.0 * wet * (water_velocity.length() + WAVE_SPEED);
        let air_velocity = self.wind - velocity;
        let air_drag = if self.wind == Vec2::ZERO {
            0.0
        } else {
            AIR_DENSITY / 2.0 * (1.0 - wet) * air_velocity.length()
        };
        FluidLoad {
            displaced_density: WATER_DENSITY * wet,
            flows: [
                Flow { velocity: water_velocity, drag: water_drag },
                Flow { velocity: air_velocity, drag: air_drag },
            ],
        }
    }
}
