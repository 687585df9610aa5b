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
use crate::lanes::{Block, Pair, WideVec2, dot, get_lane, max_lane, set_lane, transpose};
use crate::sparse::Factor;

/// Under this sine, four terms of the arcsine's series are exact to rounding.
const MAX_SERIES_SINE: f64 = 0.03;
/// Keeps a link whose ends coincide from dividing by zero.
const MIN_LENGTH: f64 = 1e-9;

/// The bending stiffness of the two links in one SIMD pair. A lane whose link is pinned or broken
/// has none. In a [`WideVec2`] of bends or moments, x is at the first end and y at the second.
#[derive(Clone, Debug, Default)]
pub(super) struct FlexurePair {
    /// Which pair of links it is.
    pub(super) link_pair: usize,
    ends: [[u32; 2]; 2],
    angles: [[u32; 2]; 2],
    /// The diagonal of K, and the rest of it.
    direct: WideVec2,
    coupled: Pair,
    /// 1 in a lane that has stiffness, and otherwise 0.
    is_live: Pair,
    /// β₀
    rest_bend: WideVec2,
    /// A recent direction of the chord, and α there. Angles are measured on from it, which needs
    /// no trigonometry, and counts whole turns.
    reference: WideVec2,
    reference_angle: Pair,
    /// The chord's direction, and M, when they were last measured.
    measured_direction: WideVec2,
    measured_moments: WideVec2,
}

/// One welded link as it is built.
pub(super) struct Weld {
    pub(super) ends: [u32; 2],
    pub(super) angles: [u32; 2],
    /// From its first end to its second.
    pub(super) span: Vec2,
    pub(super) ei: f64,
    pub(super) is_welded: [bool; 2],
}

impl FlexurePair {
    /// With no stiffness as yet. A lane that gets none adds zeros to the nodes of this weld.
    pub(super) fn new(link_pair: usize, weld: &Weld) -> Self {
        Self { link_pair, ends: [weld.ends; 2], angles: [weld.angles; 2], ..Self::default() }
    }

    pub(super) fn fill_lane(&mut self, lane: usize, weld: &Weld) {
        let unit = weld.ei / weld.span.length();
        let (direct, coupled) = match weld.is_welded {
            [true, true] => (Vec2::new(4.0, 4.0), -2.0),
            [true, false] => (Vec2::new(3.0, 0.0), 0.0),
            [false, _] => (Vec2::new(0.0, 3.0), 0.0),
        };
        self.ends[lane] = weld.ends;
        self.angles[lane] = weld.angles;
        self.direct.set_lane(lane, direct * unit);
        set_lane(&mut self.coupled, lane, coupled * unit);
        set_lane(&mut self.is_live, lane, 1.0);
        self.reference.set_lane(lane, weld.span.unit());
    }

    /// K
    pub(super) fn stiffness(&self, lane: usize) -> Block {
        let direct = self.direct.lane(lane);
        Block::symmetric(direct.x, get_lane(&self.coupled, lane), direct.y)
    }

    pub(super) fn set_rest_bend(&mut self, lane: usize, bend: Pair) {
        self.rest_bend.set_lane(lane, bend.into());
    }

    /// The sine and the cosine of the turn from the reference. Both are zero in an idle lane.
    #[inline(always)]
    fn turn_to(&self, direction: WideVec2) -> [Pair; 2] {
        [
            self.reference.cross(direction) * self.is_live,
            self.reference.dot(direction) * self.is_live,
        ]
    }

    /// α, when the chords lie along unit vectors.
    #[inline(always)]
    fn chord_angle(&self, direction: WideVec2) -> Pair {
        let [sine, cosine] = self.turn_to(direction);
        // That is over the limit if either sine is, or if either cosine is negative.
        if max_lane(sine.abs().fast_max(-cosine)) > MAX_SERIES_SINE {
            return self.reference_angle + arctangents(sine, cosine);
        }
        let square = sine * sine;
        let tail =
            (square * (1.0 / 6.0) + 1.0) + square * square * (square * (5.0 / 112.0) + 3.0 / 40.0);
        self.reference_angle + sine * tail
    }

    /// β − β₀
    #[inline(always)]
    fn elastic_bend(&self, direction: WideVec2, position: impl Fn(usize) -> Pair) -> WideVec2 {
        let chord = self.chord_angle(direction);
        let angles_at = |end: usize| {
            let [first, second] = self.angles.map(|slots| position(slots[end] as usize));
            transpose(first, second)[0]
        };
        WideVec2 {
            x: chord - (angles_at(0) + self.rest_bend.x),
            y: (angles_at(1) - self.rest_bend.y) - chord,
        }
    }

    /// K times the bends.
    #[inline(always)]
    fn moments_of(&self, bend: WideVec2) -> WideVec2 {
        WideVec2 {
            x: self.direct.x * bend.x + self.coupled * bend.y,
            y: self.coupled * bend.x + self.direct.y * bend.y,
        }
    }

    #[inline(always)]
    fn direction_at(&self, position: impl Fn(usize) -> Pair) -> WideVec2 {
        let span =
            WideVec2::pack(self.ends.map(|[a, b]| position(b as usize) - position(a as usize)));
        span * (Pair::ONE / (span.dot(span).sqrt() + MIN_LENGTH * MIN_LENGTH))
    }

    /// Finds the directions and the moments at these positions, and keeps the references near.
    #[inline(always)]
    pub(super) fn measure(&mut self, positions: &[Pair]) {
        let direction = self.direction_at(|slot| positions[slot]);
        let [sine, cosine] = self.turn_to(direction);
        if max_lane(sine.abs().fast_max(-cosine)) > MAX_SERIES_SINE / 2.0 {
            self.reference_angle = self.chord_angle(direction);
            self.reference = direction;
        }
        self.measured_direction = direction;
        self.measured_moments =
            self.moments_of(self.elastic_bend(direction, |slot| positions[slot]));
    }

    pub(super) fn measured_direction(&self, lane: usize) -> Vec2 {
        self.measured_direction.lane(lane)
    }

    pub(super) fn measured_moments(&self, lane: usize) -> Pair {
        self.measured_moments.lane(lane).into()
    }

    /// Adds the moments to the angles, and the shear that balances them to the ends:
    ///
    ///   fₐ += (Mₐ − Mᵦ) n⊥ / l        fᵦ −= the same
    #[inline(always)]
    pub(super) fn add_forces(
        &self,
        direction: WideVec2,
        length: Pair,
        trial: &[Pair],
        forces: &mut [Pair],
    ) {
        let across =
            WideVec2 { x: -direction.y, y: direction.x } * (Pair::ONE / (length + MIN_LENGTH));
        let moments = self.moments_of(self.elastic_bend(direction, |slot| trial[slot]));
        let shears = (across * (moments.x - moments.y)).unpack();
        let at_a = transpose(moments.x, Pair::ZERO);
        let at_b = transpose(moments.y, Pair::ZERO);
        for lane in 0..2 {
            forces[self.ends[lane][0] as usize] += shears[lane];
            forces[self.ends[lane][1] as usize] -= shears[lane];
            forces[self.angles[lane][0] as usize] += at_a[lane];
            forces[self.angles[lane][1] as usize] -= at_b[lane];
        }
    }

    /// Adds Bᵀ K B to the matrix, where B = ∂β/∂x.
    pub(super) fn assemble(&self, direction: WideVec2, length: Pair, factor: &mut Factor) {
        for lane in (0..2).filter(|&lane| get_lane(&self.is_live, lane) > 0.0) {
            let across =
                direction.lane(lane).perp() * (1.0 / (get_lane(&length, lane) + MIN_LENGTH));
            let by_second_end = Block::outer(Pair::from_array([1.0, -1.0]), across.into());
            let [ends, angles] = [self.ends[lane], self.angles[lane]];
            let gradients = [
                (ends[0], by_second_end.product(Block::diagonal(-1.0))),
                (ends[1], by_second_end),
                (angles[0], Block::from_columns(Pair::from_array([-1.0, 0.0]), Pair::ZERO)),
                (angles[1], Block::from_columns(Pair::from_array([0.0, 1.0]), Pair::ZERO)),
            ];
            for (index, &(column, gradient)) in gradients.iter().enumerate() {
                let moments = self.stiffness(lane).product(gradient);
                for &(row, other) in &gradients[index..] {
                    factor.add_block(row, column, other.transposed().product(moments));
                }
            }
        }
    }

    /// ½ (β − β₀)ᵀ K (β − β₀), when each node is at `position(slot)`.
    pub(super) fn strain_energy(&self, position: impl Fn(usize) -> Pair + Copy) -> f64 {
        let bend = self.elastic_bend(self.direction_at(position), position);
        dot(bend.dot(self.moments_of(bend)), Pair::HALF)
    }

    pub(super) fn cut(&mut self, lane: usize) {
        self.direct.set_lane(lane, Vec2::ZERO);
        set_lane(&mut self.coupled, lane, 0.0);
        set_lane(&mut self.is_live, lane, 0.0);
    }
}

#[cold]
fn arctangents(sine: Pair, cosine: Pair) -> Pair {
    Pair::from_array([0, 1].map(|lane| libm::atan2(get_lane(&sine, lane), get_lane(&cosine, lane))))
}
