//! The force laws at one contact, implicit in the velocity at the end of the substep.
//!
//! Each takes u, the speed that the contact would have with no force of its own, and w, the speed that one
//! newton adds.

use super::{DRIVE_TIME, Feeler, Rigid};
use crate::{SUBSTEP, Vec2};

/// How fast overlap past the hard stop is undone: a share per substep, and at most in metres per second.
const RECOVERY_SHARE: f64 = 0.1;
const RECOVERY_SPEED: f64 = 1.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Contact {
    pub(super) body: usize,
    pub(super) feeler: usize,
    /// From the centre of mass to the point touched.
    pub(super) arm: Vec2,
    /// Out of the surface.
    pub(super) normal: Vec2,
    /// Between the unloaded wheel and the surface; negative while the spring is compressed.
    pub(super) gap: f64,
    /// The free nodes under it, as (port, share of the force).
    pub(super) supports: [Option<(usize, f64)>; 2],
    /// w along the normal and the tangent.
    pub(super) give: [f64; 2],
    /// Newtons on the body, along the normal and the tangent.
    pub(super) push: f64,
    pub(super) traction: f64,
    pub(super) rolling_speed: f64,
}

impl Contact {
    pub(super) fn new(
        body: usize,
        feeler: usize,
        arm: Vec2,
        normal: Vec2,
        gap: f64,
        supports: [Option<(usize, f64)>; 2],
    ) -> Self {
        Self { body, feeler, arm, normal, gap, supports, give: [0.0; 2], push: 0.0, traction: 0.0, rolling_speed: 0.0 }
    }

    /// The way that a wheel turning clockwise travels.
    pub(super) fn tangent(&self) -> Vec2 {
        -self.normal.perp()
    }

    /// Spring and damper:  F = −k (gap + h v) − c v, with v = u + w F.  The hard stop:  gap + travel + h v ≥ 0.
    pub(super) fn push_for(&self, feeler: &Feeler, u: f64) -> f64 {
        let (wheel, w) = (&feeler.shape, self.give[0]);
        let resistance = wheel.spring * SUBSTEP + if self.gap < 0.0 { wheel.damper } else { 0.0 };
        let sprung = (-wheel.spring * self.gap - resistance * u) / (1.0 + resistance * w);
        let room = (self.gap + wheel.travel) / SUBSTEP;
        let least_speed = if room > 0.0 { -room } else { (-room * RECOVERY_SHARE).min(RECOVERY_SPEED) };
        sprung.max((least_speed - u) / w).max(0.0)
    }

    /// A motor, F = m (target − v) / time, or for a skid plain friction; within what grip allows.
    pub(super) fn traction_for(&self, rigid: &Rigid, feeler: &Feeler, u: f64) -> f64 {
        let (target, softness) = if feeler.rolls { (rigid.drive, DRIVE_TIME * rigid.inverse_mass) } else { (0.0, 0.0) };
        let limit = (feeler.shape.friction * self.push).min(feeler.shape.pull);
        ((target - u) / (self.give[1] + softness)).max(-limit).min(limit)
    }
}
