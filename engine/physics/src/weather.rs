use crate::Vec2;

/// Kilograms in a cubic metre.
const WATER: f64 = 1000.0;
const AIR: f64 = 1.25;
/// Waves carry energy off even at a crawl, so water drags as if things moved this much faster.
const WAVE_SPEED: f64 = 0.5;

/// What acts on the world from outside, besides gravity.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Weather {
    /// The height of the water's surface.
    pub water: Option<f64>,
    /// Its speed, rightward positive.
    pub current: f64,
    /// With none, the air does not drag at all.
    pub wind: Vec2,
    /// The ground's acceleration. Positions are measured from the ground.
    pub shaking: Vec2,
}

impl Weather {
    /// For something of which the share `wet` is under water: the lift on a cubic metre at unit gravity, and for
    /// water and then air, the flow past it and the newtons for each square metre and each metre a second of that.
    pub(crate) fn on(&self, wet: f64, velocity: Vec2) -> (f64, [(Vec2, f64); 2]) {
        let (stream, breeze) = (Vec2::new(self.current, 0.0) - velocity, self.wind - velocity);
        let air =
            if self.wind == Vec2::ZERO { 0.0 } else { AIR / 2.0 * (1.0 - wet) * breeze.length() };
        (WATER * wet, [(stream, WATER / 2.0 * wet * (stream.length() + WAVE_SPEED)), (breeze, air)])
    }
}
