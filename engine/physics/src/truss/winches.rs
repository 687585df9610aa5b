//! Links whose rest length is driven.

use super::links::Links;
use super::nodes::Nodes;
use crate::{Blocked, Link, SUBSTEP, Winch};

/// Seconds in which a winch reaches its rate, and in which it stops.
const RAMP_TIME: f64 = 0.5;
/// A winch that stalls does so by this share of its strength.
const STALL_SHARE: f64 = 0.8;

/// Every winch of a truss.
#[derive(Clone, Debug)]
pub(super) struct Winches {
    /// Sorted by slot.
    motors: Vec<WinchMotor>,
}

/// What drives the rest length of one link.
#[derive(Clone, Debug)]
pub(super) struct WinchMotor {
    link_slot: usize,
    blocked: Blocked,
    /// The stretch, and the squeeze, at which it is blocked, in metres.
    max_stretch: f64,
    max_squeeze: f64,
    /// The rest length that was ordered, and the top speed on the way there.
    target: f64,
    rate: f64,
    speed: f64,
    /// The link's true length a substep ago.
    last_length: f64,
    /// It has been blocked since its last order, and drags its load on regardless.
    is_forcing: bool,
}

impl Winches {
    pub(super) fn new(links: &Links) -> Self {
        let mut motors = Vec::new();
        for slot in 0..links.count() {
            let link = links.link(slot);
            if let Some(winch) = link.winch {
                motors.push(WinchMotor::new(slot, link, winch, links.rest_length(slot)));
            }
        }
        Self { motors }
    }

    pub(super) fn get_mut(&mut self, link_slot: usize) -> Option<&mut WinchMotor> {
        let index = self.motors.binary_search_by_key(&link_slot, |motor| motor.link_slot).ok()?;
        Some(&mut self.motors[index])
    }

    pub(super) fn count(&self) -> usize {
        self.motors.len()
    }

    /// The node slots that are being dragged through whatever is in their way.
    pub(super) fn forced_slots(&self, links: &Links) -> impl Iterator<Item = u32> + Clone {
        let forcing = self.motors.iter().filter(|motor| motor.is_forcing);
        forcing.flat_map(|motor| links.ends(motor.link_slot))
    }

    /// Sets each rest length for the coming substep.
    pub(super) fn advance(&mut self, links: &mut Links, nodes: &Nodes) {
        for motor in &mut self.motors {
            let slot = motor.link_slot;
            let length = nodes.distance(links.ends(slot));
            links.set_rest_length(slot, motor.advance(links.rest_length(slot), length));
        }
    }
}

impl WinchMotor {
    fn new(link_slot: usize, link: &Link, winch: Winch, length: f64) -> Self {
        let tolerance =
            |strength: f64| winch.tolerance.min(STALL_SHARE * strength * length / link.ea);
        Self {
            link_slot,
            blocked: winch.blocked,
            max_stretch: tolerance(link.tension_strength),
            max_squeeze: tolerance(link.compression_strength),
            target: length,
            rate: 0.0,
            speed: 0.0,
            last_length: length,
            is_forcing: false,
        }
    }

    pub(super) fn order_length(&mut self, length: f64, rate: f64) {
        debug_assert!(length > 0.0);
        debug_assert!(rate > 0.0);
        self.target = length;
        self.rate = rate;
        self.speed = 0.0;
        self.is_forcing = false;
    }

    /// Takes the link's rest length and its true length, and returns its next rest length.
    ///
    /// The speed follows a trapezium. With acceleration a, and a distance d still to go:
    ///
    ///   speed ← min(speed + a h, rate, √(2 a d))
    fn advance(&mut self, rest: f64, length: f64) -> f64 {
        let remaining = self.target - rest;
        let acceleration = self.rate / RAMP_TIME;
        let braking_speed = (2.0 * acceleration * remaining.abs()).sqrt();
        self.speed = (self.speed + acceleration * SUBSTEP).min(self.rate).min(braking_speed);
        let driven = rest + remaining.clamp(-self.speed * SUBSTEP, self.speed * SUBSTEP);

        // A blocked winch waits for the true length, but never gives way to it.
        let expected_length = 2.0 * length - self.last_length;
        self.last_length = length;
        let shortest = (expected_length - self.max_stretch).min(rest);
        let longest = (expected_length + self.max_squeeze).max(rest);
        let stalled = driven.max(shortest).min(longest);

        match self.blocked {
            Blocked::Force => {
                self.is_forcing |= stalled != driven;
                driven
            }
            Blocked::Snap => driven,
            Blocked::Stall => stalled,
        }
    }
}
