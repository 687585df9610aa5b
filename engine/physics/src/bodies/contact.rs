//! The forces at one contact. Each is a spring and a damper, implicit in the speed v over the
//! substep:
//!
//!   F = −k (x + h v) − c v        v = u + w F
//!
//! where u is the speed with no force of its own, and the mobility w is the speed that a newton
//! adds. With bias = −k x and resistance = k h + c:
//!
//!   F = (bias − resistance · u) / (1 + resistance · w)
//!
//! Across the surface x is the gap, and F ≥ 0. Along it x is the slip since the contact last slid,
//! so friction holds without creep, and |F| is at most μ times the force across.

use super::coupling::{Coupling, SolverState};
use super::rigid::RigidBody;
use crate::lanes::dot;
use crate::truss::{LinkSlots, Truss};
use crate::{SUBSTEP, Vec2, Wheel};

/// k for each kilogram of the lighter body. It sinks by 0.02 mm under its own weight.
pub(super) const STIFFNESS_PER_KG: f64 = 2.5e5;
/// c / k, in seconds.
pub(super) const DAMPING_TIME: f64 = 2.0 * SUBSTEP;
/// Overlap past this many metres pushes no harder, so things come apart at 0.8 m/s at most.
pub(super) const MAX_PENETRATION: f64 = 0.01;
/// A driven wheel gives all its pull when it is this share short of its speed. So slopes slow it.
const FULL_THROTTLE: f64 = 0.5;
/// The least shortfall, in metres a second, at which it does. This keeps a crawling motor finite.
const MIN_THROTTLE_RANGE: f64 = 0.01;
/// k along the ground of a braked wheel, for each kilogram of its body.
const BRAKE_STIFFNESS_PER_KG: f64 = 2e3;
/// A contact keeps its forces only while its normal turns by a cosine over this, or about 25°.
const WARM_START_COSINE: f64 = 0.9;

/// The law of a contact in one direction: F = bias − resistance × v.
#[derive(Clone, Copy, Debug, Default)]
struct Row {
    bias: f64,
    resistance: f64,
    /// w
    mobility: f64,
    /// 1 / (1 + resistance × w)
    softening: f64,
}

impl Row {
    fn spring(stiffness: f64, offset: f64, damper: f64) -> Self {
        debug_assert!(stiffness >= 0.0);
        debug_assert!(damper >= 0.0);
        Self {
            bias: -stiffness * offset,
            resistance: stiffness * SUBSTEP + damper,
            ..Self::default()
        }
    }

    /// A spring across a gap. Damping a body that is still on its way would stop it short.
    fn across_gap(stiffness: f64, gap: f64, damper: f64) -> Self {
        Self::spring(stiffness, gap, if gap < 0.0 { damper } else { 0.0 })
    }

    /// F = gain × (target − v)
    fn motor(gain: f64, target_speed: f64) -> Self {
        Self { bias: gain * target_speed, resistance: gain, ..Self::default() }
    }

    fn set_mobility(&mut self, mobility: f64) {
        self.mobility = mobility;
        self.softening = 1.0 / (1.0 + self.resistance * mobility);
    }

    /// F, given u.
    #[inline(always)]
    fn force(&self, free_speed: f64) -> f64 {
        (self.bias - self.resistance * free_speed) * self.softening
    }
}

/// Names a contact from one substep to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ContactKey {
    pub(super) body: usize,
    pub(super) feature: Feature,
    /// Which of that feature's contacts it is.
    pub(super) index: usize,
}

/// The part of a body that touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Feature {
    Wheel(usize),
    Corner(usize),
    /// A face, on the ridge that starts this edge of the ground. Or a link, on a ridge by its place.
    OnRidge(usize),
    /// A face, on the node in this slot.
    OnNode(u32),
    /// The outline, on that of this body.
    OnBody(usize),
}

/// Where a contact bears on a link.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bearing {
    pub(super) link_slot: u32,
    /// Of the way from the link's first end.
    pub(super) share: f64,
}

impl Bearing {
    /// `share` is measured from the first of `slots.ends`, which may be the link's second.
    pub(super) fn new(slots: LinkSlots, share: f64, truss: &Truss) -> Self {
        let is_reversed = truss.whole_link(slots.link).is_some_and(|own| own.ends != slots.ends);
        Self { link_slot: slots.link, share: if is_reversed { 1.0 - share } else { share } }
    }
}

/// A point at which a body touches something, or may within the substep.
#[derive(Clone, Copy, Debug)]
pub(super) struct Contact {
    pub(super) key: ContactKey,
    pub(super) coupling: Coupling,
    /// If its second side is a link.
    pub(super) bearing: Option<Bearing>,
    /// Toward the first body.
    pub(super) normal: Vec2,
    /// Metres apart, negative in overlap.
    pub(super) gap: f64,
    pub(super) normal_force: f64,
    tangent_force: f64,
    /// Metres along the surface since it last slid.
    slip: f64,
    normal_row: Row,
    tangent_row: Row,
    /// The speed that a newton along the normal adds along the tangent.
    cross_mobility: f64,
    /// The hard stop at the end of a wheel's travel.
    min_normal_speed: Option<f64>,
    friction: f64,
    /// The limit of a wheel's motor or brake.
    max_tangent_force: f64,
    /// Zero under a motor, which does not remember slip.
    slip_stiffness: f64,
}

impl Contact {
    /// A contact between solids, of which the lighter has this `mass`.
    pub(super) fn new(
        key: ContactKey,
        coupling: Coupling,
        normal: Vec2,
        gap: f64,
        mass: f64,
        friction: f64,
    ) -> Self {
        debug_assert!(mass.is_finite());
        let stiffness = STIFFNESS_PER_KG * mass;
        let damper = stiffness * DAMPING_TIME;
        Self {
            key,
            coupling,
            bearing: None,
            normal,
            gap,
            normal_force: 0.0,
            tangent_force: 0.0,
            slip: 0.0,
            normal_row: Row::across_gap(stiffness, gap.max(-MAX_PENETRATION), damper),
            tangent_row: Row::spring(stiffness, 0.0, damper),
            cross_mobility: 0.0,
            min_normal_speed: None,
            friction,
            max_tangent_force: f64::INFINITY,
            slip_stiffness: stiffness,
        }
    }

    pub(super) fn on(self, bearing: Option<Bearing>) -> Self {
        Self { bearing, ..self }
    }

    /// Makes it a sprung wheel's, with a motor or else a brake.
    pub(super) fn with_wheel(mut self, rigid: &RigidBody, wheel: &Wheel) -> Self {
        self.normal_row = Row::across_gap(wheel.spring, self.gap, wheel.damper);
        let travel_left = self.gap + wheel.travel;
        self.min_normal_speed = Some(if travel_left > 0.0 {
            -travel_left / SUBSTEP
        } else {
            (-travel_left).min(MAX_PENETRATION) / (SUBSTEP + DAMPING_TIME)
        });

        if rigid.drive_speed == 0.0 {
            let stiffness = BRAKE_STIFFNESS_PER_KG * rigid.body.mass;
            self.tangent_row = Row::spring(stiffness, 0.0, stiffness * DAMPING_TIME);
            self.slip_stiffness = stiffness;
        } else {
            let throttle_range = (FULL_THROTTLE * rigid.drive_speed.abs()).max(MIN_THROTTLE_RANGE);
            self.tangent_row = Row::motor(wheel.pull / throttle_range, rigid.drive_speed);
            self.slip_stiffness = 0.0;
        }
        self.friction = wheel.friction;
        self.max_tangent_force = wheel.pull;
        self
    }

    /// Takes the forces and the slip of the same contact in the substep before.
    pub(super) fn warm_start(&mut self, previous: &Self) {
        debug_assert_eq!(self.key, previous.key);
        if self.normal.dot(previous.normal) > WARM_START_COSINE {
            self.normal_force = previous.normal_force;
            self.tangent_force = previous.tangent_force;
            self.slip = previous.slip;
            self.tangent_row.bias -= self.slip_stiffness * self.slip;
        }
    }

    /// The way that a wheel turning clockwise travels.
    fn tangent(&self) -> Vec2 {
        -self.normal.perp()
    }

    /// On its first side.
    pub(super) fn force(&self) -> Vec2 {
        self.normal * self.normal_force + self.tangent() * self.tangent_force
    }

    /// The most force that it can give along the surface.
    fn grip(&self) -> f64 {
        (self.friction * self.normal_force).min(self.max_tangent_force)
    }

    /// Measures its mobility, and applies the forces that it starts from.
    pub(super) fn prepare(&mut self, solver: &mut SolverState) {
        let mobility = solver.mobility(&self.coupling);
        let normal = self.normal;
        let tangent = self.tangent();
        let per_normal_newton = mobility.times(normal.into());
        let per_tangent_newton = mobility.times(tangent.into());
        self.normal_row.set_mobility(dot(per_normal_newton, normal.into()));
        self.tangent_row.set_mobility(dot(per_tangent_newton, tangent.into()));
        self.cross_mobility = dot(per_normal_newton, tangent.into());
        solver.apply(&self.coupling, normal * self.normal_force + tangent * self.tangent_force);
    }

    /// Sets its forces as if all others were right, and returns how much its speed changed.
    #[inline(always)]
    pub(super) fn relax(&mut self, solver: &mut SolverState) -> f64 {
        let velocity = solver.velocity(&self.coupling);

        let across = &self.normal_row;
        let free_speed = velocity.dot(self.normal) - across.mobility * self.normal_force;
        let min_force = match self.min_normal_speed {
            Some(min_speed) => ((min_speed - free_speed) / across.mobility).max(0.0),
            None => 0.0,
        };
        let normal_change = across.force(free_speed).max(min_force) - self.normal_force;
        self.normal_force += normal_change;

        let along = &self.tangent_row;
        let speed = velocity.dot(self.tangent()) + self.cross_mobility * normal_change;
        let free_speed = speed - along.mobility * self.tangent_force;
        let grip = self.grip();
        let tangent_change = along.force(free_speed).max(-grip).min(grip) - self.tangent_force;
        self.tangent_force += tangent_change;

        if normal_change != 0.0 || tangent_change != 0.0 {
            let change = self.normal * normal_change + self.tangent() * tangent_change;
            solver.apply(&self.coupling, change);
        }
        (normal_change * across.mobility).abs().max((tangent_change * along.mobility).abs())
    }

    /// Adds to its slip, up to what its grip can hold. Returns the speed along the surface.
    pub(super) fn end_substep(&mut self, solver: &SolverState) -> f64 {
        let speed = solver.velocity(&self.coupling).dot(self.tangent());
        let max_slip =
            if self.slip_stiffness > 0.0 { self.grip() / self.slip_stiffness } else { 0.0 };
        self.slip = (self.slip + speed * SUBSTEP).max(-max_slip).min(max_slip);
        speed
    }
}
