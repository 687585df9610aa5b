//! A welded link's part in Newton's method: a corotational Euler-Bernoulli beam.
//!
//! Its chord has turned by α, and its ends by θₐ and θᵦ. Its bends, and the moments at its ends, are
//! positive when it sags:
//!
//!   β = (α − θₐ, θᵦ − α)        M = K (β − β₀)        K = EI / L · [4 −2; −2 4]
//!
//! With a hinge at one end, K is 3 EI / L at the other alone. β₀ is how it would bend on two pins,
//! under the loads between its ends and by what it has yielded.

use crate::Vec2;
use crate::lanes::{Block, Pair, dot, get_lane, transpose};
use crate::sparse::Factor;

/// Under this sine, four terms of the arcsine's series are exact to rounding.
const MAX_SERIES_SINE: f64 = 0.03;
/// Keeps a link whose ends coincide from dividing by zero.
const MIN_LENGTH: f64 = 1e-9;

/// The bending stiffness of one link.
#[derive(Clone, Debug)]
pub(super) struct Flexure {
    /// K, or zero once broken.
    stiffness: Block,
    /// β₀
    pub(super) rest_bend: Pair,
    /// A recent direction of the chord, and α there. Angles are measured on from it, which needs
    /// no trigonometry, and counts whole turns.
    reference: Vec2,
    reference_angle: f64,
    pub(super) link_slot: u32,
    ends: [u32; 2],
    angles: [u32; 2],
}

/// The slots that a flexure joins.
pub(super) struct FlexureSlots {
    pub(super) link: u32,
    pub(super) ends: [u32; 2],
    pub(super) angles: [u32; 2],
}

impl Flexure {
    /// `span` runs from its first end to its second, as built.
    pub(super) fn new(slots: FlexureSlots, span: Vec2, ei: f64, is_welded: [bool; 2]) -> Self {
        let unit = ei / span.length();
        let stiffness = match is_welded {
            [true, true] => Block::symmetric(4.0 * unit, -2.0 * unit, 4.0 * unit),
            [true, false] => Block::symmetric(3.0 * unit, 0.0, 0.0),
            [false, _] => Block::symmetric(0.0, 0.0, 3.0 * unit),
        };
        Self {
            stiffness,
            rest_bend: Pair::ZERO,
            reference: span.unit(),
            reference_angle: 0.0,
            link_slot: slots.link,
            ends: slots.ends,
            angles: slots.angles,
        }
    }

    /// α, when the chord lies along a unit vector.
    #[inline(always)]
    fn chord_angle(&self, direction: Vec2) -> f64 {
        let sine = self.reference.cross(direction);
        let cosine = self.reference.dot(direction);
        if sine.abs() > MAX_SERIES_SINE || cosine < 0.0 {
            return self.reference_angle + libm::atan2(sine, cosine);
        }
        let square = sine * sine;
        let series = 1.0 + square * (1.0 / 6.0 + square * (3.0 / 40.0 + square * (5.0 / 112.0)));
        self.reference_angle + sine * series
    }

    /// Keeps the reference near the chord.
    pub(super) fn follow(&mut self, direction: Vec2) {
        if self.reference.dot(direction) < 1.0 - MAX_SERIES_SINE * MAX_SERIES_SINE / 8.0 {
            self.reference_angle = self.chord_angle(direction);
            self.reference = direction;
        }
    }

    /// β − β₀
    #[inline(always)]
    fn elastic_bend(&self, direction: Vec2, position: impl Fn(usize) -> Pair) -> Pair {
        let chord = self.chord_angle(direction);
        let [a, b] = self.angles.map(|slot| get_lane(&position(slot as usize), 0));
        Pair::from_array([chord - a, b - chord]) - self.rest_bend
    }

    /// M
    #[inline(always)]
    pub(super) fn moments(&self, direction: Vec2, positions: &[Pair]) -> Pair {
        self.moments_of(self.elastic_bend(direction, |slot| positions[slot]))
    }

    /// K times a bend.
    #[inline(always)]
    pub(super) fn moments_of(&self, bend: Pair) -> Pair {
        self.stiffness.times(bend)
    }

    /// Adds its moments to the angles, and the shear that balances them to its ends:
    ///
    ///   fₐ += (Mₐ − Mᵦ) n⊥ / l        fᵦ −= the same
    #[inline(always)]
    pub(super) fn add_forces(
        &self,
        direction: Vec2,
        length: f64,
        trial: &[Pair],
        forces: &mut [Pair],
    ) {
        let moments = self.moments(direction, trial);
        let [at_a, at_b] = moments.to_array();
        let shear = Pair::from(direction.perp()) * ((at_a - at_b) / (length + MIN_LENGTH));
        let [torque_a, torque_b] = transpose(moments, Pair::ZERO);
        forces[self.ends[0] as usize] += shear;
        forces[self.ends[1] as usize] -= shear;
        forces[self.angles[0] as usize] += torque_a;
        forces[self.angles[1] as usize] -= torque_b;
    }

    /// Adds Bᵀ K B to the matrix, where B = ∂β/∂x.
    pub(super) fn assemble(&self, direction: Vec2, length: f64, factor: &mut Factor) {
        let across = direction.perp() * (1.0 / (length + MIN_LENGTH));
        let by_second_end = Block::outer(Pair::from_array([1.0, -1.0]), across.into());
        let gradients = [
            (self.ends[0], by_second_end.product(Block::diagonal(-1.0))),
            (self.ends[1], by_second_end),
            (self.angles[0], Block::from_columns(Pair::from_array([-1.0, 0.0]), Pair::ZERO)),
            (self.angles[1], Block::from_columns(Pair::from_array([0.0, 1.0]), Pair::ZERO)),
        ];
        for (index, &(column, gradient)) in gradients.iter().enumerate() {
            let moments = self.stiffness.product(gradient);
            for &(row, other) in &gradients[index..] {
                factor.add_block(row, column, other.transposed().product(moments));
            }
        }
    }

    /// ½ (β − β₀)ᵀ K (β − β₀), when each node is at `position(slot)`.
    pub(super) fn strain_energy(&self, position: impl Fn(usize) -> Pair) -> f64 {
        let [a, b] = self.ends.map(|slot| position(slot as usize));
        let bend = self.elastic_bend(Vec2::from(b - a).unit(), position);
        dot(bend, self.moments_of(bend)) / 2.0
    }

    pub(super) fn cut(&mut self) {
        self.stiffness = Block::ZERO;
    }
}
