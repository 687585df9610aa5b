//! Links whose rest length is driven.

use super::Truss;
use super::links::Links;
use crate::{Blocked, Error, Link, SUBSTEP};

/// Seconds in which a winch reaches its rate, and in which it stops.
const RAMP: f64 = 0.5;
/// A winch that stalls does so by this share of its strength.
const STALL_SHARE: f64 = 0.8;

#[derive(Clone, Debug)]
pub(super) struct Drive {
    slot: usize,
    blocked: Blocked,
    /// The stretch, and the squeeze, at which it is blocked.
    tolerances: [f64; 2],
    target: f64,
    rate: f64,
    speed: f64,
    last_length: f64,
    is_forcing: bool,
}

impl Drive {
    pub(super) fn new(slot: usize, link: &Link, length: f64) -> Option<Self> {
        let winch = link.winch?;
        let tolerances = [link.tension_strength, link.compression_strength]
            .map(|strength| winch.tolerance.min(STALL_SHARE * strength * length / link.ea));
        Some(Self {
            slot,
            blocked: winch.blocked,
            tolerances,
            target: length,
            rate: 0.0,
            speed: 0.0,
            last_length: length,
            is_forcing: false,
        })
    }
}

/// The node slots that are being dragged through whatever is in their way.
pub(super) fn forced(drives: &[Drive], links: &Links) -> impl Iterator<Item = u32> + Clone {
    drives.iter().filter(|drive| drive.is_forcing).flat_map(|drive| links.ends(drive.slot))
}

impl Truss {
    pub(crate) fn forced(&self) -> impl Iterator<Item = u32> {
        forced(&self.drives, &self.links)
    }

    pub(crate) fn order_length(
        &mut self,
        link: usize,
        length: f64,
        rate: f64,
    ) -> Result<(), Error> {
        let slot = self.link_slots.get(link).map(|&slot| slot as usize);
        let drive = self
            .drives
            .iter_mut()
            .find(|drive| Some(drive.slot) == slot)
            .ok_or(Error::NoSuchWinch(link))?;
        (drive.target, drive.rate, drive.speed, drive.is_forcing) = (length, rate, 0.0, false);
        Ok(())
    }

    pub(super) fn turn_winches(&mut self) {
        for drive in &mut self.drives {
            let (rest, length) =
                (self.links.rest(drive.slot), self.nodes.length(self.links.ends(drive.slot)));
            let expected = 2.0 * length - std::mem::replace(&mut drive.last_length, length);
            let (left, acceleration) = (drive.target - rest, drive.rate / RAMP);
            drive.speed = (drive.speed + acceleration * SUBSTEP)
                .min(drive.rate)
                .min((2.0 * acceleration * left.abs()).sqrt());
            let next = rest + left.clamp(-drive.speed * SUBSTEP, drive.speed * SUBSTEP);
            let free = next
                .max((expected - drive.tolerances[0]).min(rest))
                .min((expected + drive.tolerances[1]).max(rest));
            drive.is_forcing |= drive.blocked == Blocked::Force && free != next;
            self.links
                .set_rest(drive.slot, if drive.blocked == Blocked::Stall { free } else { next });
        }
    }
}
