//! The forces at one contact. Each is a spring and a damper, implicit in the speed v over the substep:
//!
//!   F = −k (x + h v) − c v        v = u + w F
//!
//! where u is the speed with no force of its own, and w the speed that a newton adds. Across the surface x is the
//! gap. Along it x is the slip since the contact last slid, so friction holds without creep.

use super::rigid::Rigid;
use super::solve::{Coupling, Stage};
use crate::lanes::dot;
use crate::{SUBSTEP, Vec2, Wheel};

/// For each kilogram of the lighter body. It sinks by 0.02 mm under its own weight.
pub(super) const STIFFNESS: f64 = 2.5e5;
/// Seconds: the damper over the spring.
pub(super) const LAG: f64 = 2.0 * SUBSTEP;
/// Overlap past this pushes no harder, which limits the speed of coming apart to 0.8 m/s.
pub(super) const MOST_STRAIN: f64 = 0.01;
/// A driven wheel gives all its pull when it is this share short of its speed. So slopes slow it.
const FULL_THROTTLE: f64 = 0.5;
/// Of a braked wheel along the ground, for each kilogram of its body.
const BRAKE_STIFFNESS: f64 = 2e3;

/// F = bias − resistance × v
#[derive(Clone, Copy, Debug, Default)]
struct Row {
    bias: f64,
    resistance: f64,
    give: f64,
    /// 1 / (1 + resistance × give)
    softening: f64,
}

impl Row {
    fn spring(stiffness: f64, offset: f64, damper: f64) -> Self {
        Self {
            bias: -stiffness * offset,
            resistance: stiffness * SUBSTEP + damper,
            ..Self::default()
        }
    }

    #[inline(always)]
    fn force(&self, unforced: f64) -> f64 {
        (self.bias - self.resistance * unforced) * self.softening
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Contact {
    /// The same from one substep to the next: the body, what of it touches, and which of that part's contacts it is.
    pub(super) key: (usize, Feature, usize),
    pub(super) coupling: Coupling,
    /// Toward the first body.
    pub(super) normal: Vec2,
    pub(super) gap: f64,
    pub(super) push: f64,
    traction: f64,
    slip: f64,
    /// Across and along the surface.
    rows: [Row; 2],
    /// The speed that a push along the normal adds along the tangent.
    cross_give: f64,
    /// The hard stop at the end of a wheel's travel, as the least speed across.
    least_speed: Option<f64>,
    friction: f64,
    most_traction: f64,
    slip_stiffness: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Feature {
    Wheel(usize),
    Corner(usize),
    /// A face, on the ridge that starts this edge of the ground or on the node in this slot.
    OnRidge(usize),
    OnNode(u32),
    OnBody(usize),
}

impl Contact {
    pub(super) fn solid(
        key: (usize, Feature, usize),
        coupling: Coupling,
        normal: Vec2,
        gap: f64,
        mass: f64,
        friction: f64,
    ) -> Self {
        let stiffness = STIFFNESS * mass;
        // Damping a body that is still on its way would stop it short.
        let across = Row::spring(
            stiffness,
            gap.max(-MOST_STRAIN),
            if gap < 0.0 { stiffness * LAG } else { 0.0 },
        );
        Self {
            key,
            coupling,
            normal,
            gap,
            push: 0.0,
            traction: 0.0,
            slip: 0.0,
            rows: [across, Row::spring(stiffness, 0.0, stiffness * LAG)],
            cross_give: 0.0,
            least_speed: None,
            friction,
            most_traction: f64::INFINITY,
            slip_stiffness: stiffness,
        }
    }

    /// Makes it a sprung wheel's, with a motor or else a brake.
    pub(super) fn rolling(self, rigid: &Rigid, wheel: &Wheel) -> Self {
        let slip_stiffness =
            if rigid.drive_speed == 0.0 { BRAKE_STIFFNESS * rigid.body.mass } else { 0.0 };
        let motor = wheel.pull / (FULL_THROTTLE * rigid.drive_speed.abs()).max(0.01);
        let along = if rigid.drive_speed == 0.0 {
            Row::spring(slip_stiffness, 0.0, slip_stiffness * LAG)
        } else {
            Row { bias: motor * rigid.drive_speed, resistance: motor, ..Row::default() }
        };
        let room = self.gap + wheel.travel;
        Self {
            rows: [
                Row::spring(
                    wheel.spring,
                    self.gap,
                    if self.gap < 0.0 { wheel.damper } else { 0.0 },
                ),
                along,
            ],
            least_speed: Some(if room > 0.0 {
                -room / SUBSTEP
            } else {
                (-room).min(MOST_STRAIN) / (SUBSTEP + LAG)
            }),
            friction: wheel.friction,
            most_traction: wheel.pull,
            slip_stiffness,
            ..self
        }
    }

    pub(super) fn carry_on_from(&mut self, earlier: &Self) {
        if self.normal.dot(earlier.normal) > 0.9 {
            (self.push, self.traction, self.slip) = (earlier.push, earlier.traction, earlier.slip);
            self.rows[1].bias -= self.slip_stiffness * self.slip;
        }
    }

    /// The way that a wheel turning clockwise travels.
    fn tangent(&self) -> Vec2 {
        -self.normal.perp()
    }

    fn grip(&self) -> f64 {
        (self.friction * self.push).min(self.most_traction)
    }

    pub(super) fn prepare(&mut self, stage: &mut Stage) {
        let (mobility, ways) = (stage.mobility(&self.coupling), [self.normal, self.tangent()]);
        for (row, way) in self.rows.iter_mut().zip(ways) {
            row.give = dot(mobility.times(way.into()), way.into());
            row.softening = 1.0 / (1.0 + row.resistance * row.give);
        }
        self.cross_give = dot(mobility.times(ways[0].into()), ways[1].into());
        stage.apply(&self.coupling, ways[0] * self.push + ways[1] * self.traction);
    }

    /// Sets its forces as if all others were right, and returns how much its speed changed.
    #[inline(always)]
    pub(super) fn relax(&mut self, stage: &mut Stage) -> f64 {
        let (velocity, [across, along]) = (stage.velocity(&self.coupling), &self.rows);
        let unforced = velocity.dot(self.normal) - across.give * self.push;
        let stop =
            self.least_speed.map_or(0.0, |least| ((least - unforced) / across.give).max(0.0));
        let more_push = across.force(unforced).max(stop) - self.push;
        self.push += more_push;
        let unforced =
            velocity.dot(self.tangent()) + self.cross_give * more_push - along.give * self.traction;
        let more_traction =
            along.force(unforced).max(-self.grip()).min(self.grip()) - self.traction;
        self.traction += more_traction;
        if more_push != 0.0 || more_traction != 0.0 {
            stage.apply(&self.coupling, self.normal * more_push + self.tangent() * more_traction);
        }
        (more_push * across.give).abs().max((more_traction * along.give).abs())
    }

    /// Ends the substep, and returns the speed along the surface.
    pub(super) fn finish(&mut self, stage: &Stage) -> f64 {
        let speed = stage.velocity(&self.coupling).dot(self.tangent());
        let most = if self.slip_stiffness > 0.0 { self.grip() / self.slip_stiffness } else { 0.0 };
        self.slip = (self.slip + speed * SUBSTEP).max(-most).min(most);
        speed
    }
}
