//! A tie is the spring and damper of a contact, in both directions at once and with no limit.
//!
//! With the strain x between its ends, their relative velocity v and their mobility W:
//!
//!   F = −k x − r v        r = k h + c
//!
//! A change in F changes v by W times as much, so the change that satisfies this is
//!
//!   ΔF = (I + r W)⁻¹ (−k x − r v − F)

use super::contact::{DAMPING_TIME, MAX_PENETRATION, STIFFNESS_PER_KG};
use super::coupling::{BodyAnchor, Coupling, PortShare, SIDE_SIGNS, SolverState};
use super::deck::Deck;
use super::rigid::RigidBody;
use crate::lanes::{Block, Pair, max_lane};
use crate::truss::Truss;
use crate::{Break, Cause, Hold, Mortar, Part, SMOOTHING, SUBNORMAL_GUARD, SUBSTEP, Tie, Vec2};

/// The most that k may be. It is k between two nodes, whose mass says nothing of their load.
const MAX_STIFFNESS: f64 = 1e10;
/// A latch catches within this many metres.
const CATCH_DISTANCE: f64 = 0.15;
/// It then draws its ends together at this many metres a second.
const CLOSING_SPEED: f64 = 0.1;

#[derive(Clone, Copy, Debug)]
enum End {
    Node {
        slot: u32,
    },
    Body {
        body: usize,
        /// From its centre of mass, as it was built.
        local_arm: Vec2,
    },
}

/// Whether a tie holds. The state hash covers the number of each, so their order must not change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum TieState {
    Holding,
    Parted,
    /// It will hold once its ends come close.
    Catching,
    Broken,
}

/// A [`Tie`] in motion.
#[derive(Clone, Debug)]
pub(super) struct TieConstraint {
    ends: [End; 2],
    pub(super) state: TieState,
    mortar: Option<Mortar>,
    friction: f64,
    /// k
    stiffness: f64,
    /// How far apart it holds its ends, while a latch closes.
    slack: Vec2,
    /// Where its first end is.
    pub(super) place: Vec2,
    /// The normal of its mortar, in world space.
    normal: Vec2,
    /// On its first end.
    pub(super) force: Vec2,
    pull_ratio: f64,
    shear_ratio: f64,
    pub(super) coupling: Coupling,
    /// −k x
    bias: Pair,
    /// W
    mobility: Block,
    /// (I + r W)⁻¹
    softening: Block,
}

impl TieConstraint {
    pub(super) fn new(tie: &Tie, rigids: &[RigidBody], truss: &Truss) -> Self {
        let ends = tie.ends.map(|end| match end {
            Hold::Node(node) => End::Node { slot: truss.slot(node) },
            Hold::Body(body) => {
                End::Body { body, local_arm: tie.place - rigids[body].pose.position }
            }
        });
        let bodies = tie.ends.iter().filter_map(|end| match *end {
            Hold::Node(_) => None,
            Hold::Body(body) => Some(&*rigids[body].body),
        });
        let friction = bodies.clone().map(|body| body.friction).reduce(f64::min).unwrap_or(0.0);
        let stiffness = bodies
            .filter(|body| !body.held)
            .map(|body| STIFFNESS_PER_KG * body.mass)
            .fold(MAX_STIFFNESS, f64::min);
        Self {
            ends,
            state: TieState::Holding,
            mortar: tie.mortar,
            friction,
            stiffness,
            slack: Vec2::ZERO,
            place: tie.place,
            normal: Vec2::ZERO,
            force: Vec2::ZERO,
            pull_ratio: 0.0,
            shear_ratio: 0.0,
            coupling: Coupling::default(),
            bias: Pair::ZERO,
            mobility: Block::ZERO,
            softening: Block::ZERO,
        }
    }

    pub(super) fn holds(&self) -> bool {
        self.state == TieState::Holding
    }

    pub(super) fn is_mortar(&self) -> bool {
        self.mortar.is_some()
    }

    /// The two bodies that it joins, the lower first.
    pub(super) fn bodies(&self) -> Option<[usize; 2]> {
        let [End::Body { body: a, .. }, End::Body { body: b, .. }] = self.ends else {
            return None;
        };
        Some([a.min(b), a.max(b)])
    }

    /// Whether it joins this body to the node in this slot.
    pub(super) fn pins(&self, pinned_body: usize, pinned_slot: u32) -> bool {
        match self.ends {
            [End::Node { slot }, End::Body { body, .. }]
            | [End::Body { body, .. }, End::Node { slot }] => {
                body == pinned_body && slot == pinned_slot
            }
            _ => false,
        }
    }

    /// Breaks it, with no event, if it holds this body.
    pub(super) fn release(&mut self, released: usize) {
        if self.ends.iter().any(|end| matches!(end, End::Body { body, .. } if *body == released)) {
            self.state = TieState::Broken;
            self.pull_ratio = 0.0;
            self.shear_ratio = 0.0;
        }
    }

    pub(super) fn set_latched(&mut self, latched: bool) {
        match self.state {
            TieState::Parted if latched => self.state = TieState::Catching,
            TieState::Holding | TieState::Catching if !latched => self.state = TieState::Parted,
            _ => {}
        }
    }

    /// Finds its ends, and the strain between them.
    pub(super) fn begin_substep(&mut self, rigids: &[RigidBody], truss: &Truss, deck: &mut Deck) {
        // This order numbers the ports, and so fixes the order of sums over them.
        let second = self.couple_end(1, rigids, truss, deck);
        let first = self.couple_end(0, rigids, truss, deck);
        self.place = first;
        if let Some(mortar) = self.mortar {
            self.normal = mortar.normal.rotated(self.rotation(rigids));
        }

        let separation = first - second;
        self.close_latch(separation);
        let mut strain = separation - self.slack;
        if strain.dot(strain) > MAX_PENETRATION * MAX_PENETRATION {
            strain = strain.unit() * MAX_PENETRATION;
        }
        self.bias = (strain * -self.stiffness).into();
        if !self.holds() {
            self.force = Vec2::ZERO;
        }
    }

    /// Sets one side of its coupling, and returns where that end is.
    #[inline(always)]
    fn couple_end(
        &mut self,
        side: usize,
        rigids: &[RigidBody],
        truss: &Truss,
        deck: &mut Deck,
    ) -> Vec2 {
        match self.ends[side] {
            End::Node { slot } => {
                if truss.is_free(slot) {
                    let port = deck.port(slot);
                    self.coupling.ports[side] = Some(PortShare { port, share: SIDE_SIGNS[side] });
                }
                truss.slot_position(slot)
            }
            End::Body { body, local_arm } => {
                let arm = local_arm.rotated(rigids[body].rotation);
                self.coupling.bodies[side] = Some(BodyAnchor { body, arm });
                rigids[body].pose.position + arm
            }
        }
    }

    /// The rotation of the first body that it holds, which carries its mortar round.
    fn rotation(&self, rigids: &[RigidBody]) -> Vec2 {
        match self.ends {
            [End::Body { body, .. }, _] | [_, End::Body { body, .. }] => rigids[body].rotation,
            _ => Vec2::new(1.0, 0.0),
        }
    }

    /// Catches if its ends are close enough, and takes in the slack that catching leaves.
    fn close_latch(&mut self, separation: Vec2) {
        if self.state == TieState::Catching && separation.length() < CATCH_DISTANCE {
            self.state = TieState::Holding;
            self.slack = separation;
        }
        if self.slack != Vec2::ZERO {
            let kept = (1.0 - CLOSING_SPEED * SUBSTEP / self.slack.length()).max(0.0);
            self.slack = self.slack * kept;
        }
    }

    /// r
    fn resistance(&self) -> f64 {
        self.stiffness * (SUBSTEP + DAMPING_TIME)
    }

    /// Measures its mobility, and applies the force that it starts from.
    pub(super) fn prepare(&mut self, solver: &mut SolverState) {
        debug_assert!(self.holds());
        self.mobility = solver.mobility(&self.coupling);
        let mut matrix = self.mobility.product(Block::diagonal(self.resistance()));
        matrix += Block::diagonal(1.0);
        let [xx, xy, yy] = matrix.lower_triangle();
        // W is positive semidefinite, so only rounding can take the determinant under 1.
        let determinant = (xx * yy - xy * xy).max(1.0);
        self.softening = Block::symmetric_inverse(xx, xy, yy, determinant);
        solver.apply(&self.coupling, self.force);
    }

    /// Sets its force as if all others were right, and returns how much its speed changed.
    #[inline(always)]
    pub(super) fn relax(&mut self, solver: &mut SolverState) -> f64 {
        let velocity = solver.velocity(&self.coupling);
        let residual = self.bias - Pair::from(velocity * self.resistance() + self.force);
        let change = self.softening.times(residual);
        self.force += change.into();
        solver.apply(&self.coupling, change.into());
        max_lane(self.mobility.times(change).abs())
    }

    /// Newtons across its mortar, negative when it is pulled.
    pub(super) fn compression(&self) -> f64 {
        self.force.dot(self.normal)
    }

    /// Mohr-Coulomb: cohesion, plus friction while the joint is pressed.
    fn shear_strength(&self, mortar: Mortar) -> f64 {
        mortar.shear + self.friction * self.compression().max(0.0)
    }

    /// The worse of its smoothed force over its strength in pull, and that in shear.
    pub(super) fn ratio(&self) -> f64 {
        self.pull_ratio.max(self.shear_ratio)
    }

    /// Filters both ratios for one step.
    pub(super) fn smooth_ratios(&mut self) {
        let Some(mortar) = self.mortar else { return };
        let pull = (-self.compression()).max(0.0);
        let shear = self.force.cross(self.normal).abs();
        self.pull_ratio = smooth(self.pull_ratio, pull / mortar.pull);
        self.shear_ratio = smooth(self.shear_ratio, shear / self.shear_strength(mortar));
    }

    /// Breaks its mortar if its ratio is past 1. `index` is its own, for the event.
    pub(super) fn break_if_overloaded(&mut self, index: usize) -> Option<Break> {
        let mortar = self.mortar?;
        let ratio = self.ratio();
        let is_overloaded = ratio > 1.0;
        if !is_overloaded {
            return None;
        }
        let is_pulled = self.pull_ratio > self.shear_ratio;
        let cause = if is_pulled { Cause::Pulled } else { Cause::Sheared };
        let limit = if is_pulled { mortar.pull } else { self.shear_strength(mortar) };
        self.state = TieState::Broken;
        self.pull_ratio = 0.0;
        self.shear_ratio = 0.0;
        Some(Break {
            part: Part::Tie(index),
            cause,
            place: self.place,
            force: ratio * limit,
            limit,
        })
    }
}

fn smooth(ratio: f64, target: f64) -> f64 {
    ratio + (target - ratio) * SMOOTHING + SUBNORMAL_GUARD - SUBNORMAL_GUARD
}
