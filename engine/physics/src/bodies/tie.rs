//! A tie is the spring and damper of a contact, in both directions at once and with no limit.

use super::contact::{LAG, MOST_STRAIN, STIFFNESS};
use super::rigid::Rigid;
use super::solve::{Coupling, Stage};
use crate::lanes::{Block, Pair};
use crate::truss::Truss;
use crate::{Break, Cause, Hold, Mortar, Part, SMOOTHING, SUBSTEP, Tie, Vec2};

/// Between two nodes, whose mass says nothing of their load.
const LATCH_STIFFNESS: f64 = 1e10;
/// A latch catches within this distance, and then draws its ends together at this speed.
const CATCH: f64 = 0.15;
const CLOSING_SPEED: f64 = 0.1;

#[derive(Clone, Copy, Debug)]
pub(super) enum End {
    /// By slot.
    Node(u32),
    /// With the arm as built.
    Body(usize, Vec2),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum State {
    Holding,
    Parted,
    Catching,
    Broken,
}

#[derive(Clone, Debug)]
pub(super) struct LiveTie {
    pub(super) ends: [End; 2],
    pub(super) state: State,
    pub(super) mortar: Option<Mortar>,
    friction: f64,
    stiffness: f64,
    /// How far apart it holds its ends.
    slack: Vec2,
    pub(super) place: Vec2,
    pub(super) normal: Vec2,
    pub(super) force: Vec2,
    /// In pull and in shear.
    ratios: [f64; 2],
    pub(super) coupling: Coupling,
    bias: Pair,
    mobility: Block,
    /// (1 + resistance × mobility)⁻¹
    softening: Block,
}

impl LiveTie {
    pub(super) fn new(tie: &Tie, rigids: &[Rigid], truss: &Truss) -> Self {
        let ends = tie.ends.map(|end| match end {
            Hold::Node(node) => End::Node(truss.slot(node)),
            Hold::Body(body) => End::Body(body, tie.place - rigids[body].pose.position),
        });
        let bodies = || {
            ends.iter().filter_map(|end| {
                if let End::Body(body, _) = end { Some(&rigids[*body]) } else { None }
            })
        };
        Self {
            ends,
            state: State::Holding,
            mortar: tie.mortar,
            friction: bodies()
                .map(|rigid| rigid.body.friction)
                .reduce(f64::min)
                .unwrap_or_default(),
            stiffness: bodies()
                .filter(|rigid| !rigid.held)
                .map(|rigid| STIFFNESS * rigid.body.mass)
                .fold(LATCH_STIFFNESS, f64::min),
            slack: Vec2::ZERO,
            place: tie.place,
            normal: Vec2::ZERO,
            force: Vec2::ZERO,
            ratios: [0.0; 2],
            coupling: Coupling::default(),
            bias: Pair::ZERO,
            mobility: Block::ZERO,
            softening: Block::ZERO,
        }
    }

    pub(super) fn holds(&self) -> bool {
        self.state == State::Holding
    }

    /// The two bodies that it joins, the lower first.
    pub(super) fn bodies(&self) -> Option<[usize; 2]> {
        if let [End::Body(a, _), End::Body(b, _)] = self.ends {
            Some([a.min(b), a.max(b)])
        } else {
            None
        }
    }

    pub(super) fn begin_substep(&mut self, rigids: &[Rigid], truss: &Truss, stage: &mut Stage) {
        let (mut places, mut turn) = ([Vec2::ZERO; 2], Vec2::new(1.0, 0.0));
        for (side, sign) in [(1, -1.0), (0, 1.0)] {
            match self.ends[side] {
                End::Node(slot) => {
                    places[side] = truss.slot_position(slot);
                    self.coupling.ports[side] =
                        truss.is_free(slot).then(|| (stage.deck.port(slot), sign));
                }
                End::Body(body, arm) => {
                    turn = rigids[body].turn;
                    places[side] = rigids[body].pose.position + arm.rotated(turn);
                    self.coupling.bodies[side] = Some((body, arm.rotated(turn)));
                }
            }
        }
        let apart = places[0] - places[1];
        if self.state == State::Catching && apart.length() < CATCH {
            (self.state, self.slack) = (State::Holding, apart);
        }
        if self.slack != Vec2::ZERO {
            self.slack =
                self.slack * (1.0 - CLOSING_SPEED * SUBSTEP / self.slack.length()).max(0.0);
        }
        let strain = apart - self.slack;
        let eased = if strain.dot(strain) > MOST_STRAIN * MOST_STRAIN {
            strain.unit() * MOST_STRAIN
        } else {
            strain
        };
        (self.place, self.bias) = (places[0], (eased * -self.stiffness).into());
        self.normal = self.mortar.map_or(Vec2::ZERO, |mortar| mortar.normal.rotated(turn));
        self.force = if self.holds() { self.force } else { Vec2::ZERO };
    }

    fn resistance(&self) -> f64 {
        self.stiffness * (SUBSTEP + LAG)
    }

    pub(super) fn prepare(&mut self, stage: &mut Stage) {
        self.mobility = stage.mobility(&self.coupling);
        let mut whole = self.mobility.product(Block::diagonal(self.resistance()));
        whole += Block::diagonal(1.0);
        let ([xx, xy], [_, yy]) = (whole.x.to_array(), whole.y.to_array());
        let scale = 1.0 / (xx * yy - xy * xy).max(1.0);
        self.softening = Block::from_columns(
            Pair::from_array([yy, -xy]) * scale,
            Pair::from_array([-xy, xx]) * scale,
        );
        stage.apply(&self.coupling, self.force);
    }

    /// Sets its force as if all others were right, and returns how much its speed changed.
    #[inline(always)]
    pub(super) fn relax(&mut self, stage: &mut Stage) -> f64 {
        let lacking =
            self.bias - Pair::from(stage.velocity(&self.coupling) * self.resistance() + self.force);
        let more = self.softening.times(lacking);
        self.force += more.into();
        stage.apply(&self.coupling, more.into());
        crate::lanes::max_lane(self.mobility.times(more).abs())
    }

    pub(super) fn ratio(&self) -> f64 {
        self.ratios[0].max(self.ratios[1])
    }

    pub(super) fn smooth_ratio(&mut self) -> f64 {
        if let Some(mortar) = self.mortar {
            let (push, shear) = (self.force.dot(self.normal), self.force.cross(self.normal).abs());
            let now = [
                (-push).max(0.0) / mortar.pull,
                shear / (mortar.shear + self.friction * push.max(0.0)),
            ];
            // The offset rounds a dying ratio to zero before it reaches the slow subnormal numbers.
            self.ratios = [0, 1].map(|way| {
                self.ratios[way] + (now[way] - self.ratios[way]) * SMOOTHING + 1e-30 - 1e-30
            });
        }
        self.ratio()
    }

    pub(super) fn break_if_overloaded(&mut self, index: usize) -> Option<Break> {
        let (mortar, ratio) = (self.mortar.filter(|_| self.ratio() > 1.0)?, self.ratio());
        let in_shear = mortar.shear + self.friction * self.force.dot(self.normal).max(0.0);
        let (cause, limit) = if self.ratios[0] > self.ratios[1] {
            (Cause::Pulled, mortar.pull)
        } else {
            (Cause::Sheared, in_shear)
        };
        (self.state, self.ratios) = (State::Broken, [0.0; 2]);
        Some(Break {
            part: Part::Tie(index),
            cause,
            place: self.place,
            force: ratio * limit,
            limit,
        })
    }
}
