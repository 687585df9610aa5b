//! The screen: a static check of a sketch that takes a hundredth of the time of a crossing.
//!
//! It knows nothing of weather, bounce, bending girders or the thrust in stonework. The search
//! corrects it by what the simulation made of a design's parent.

mod frame;
mod sizing;
mod skyline;
#[cfg(test)]
mod tests;

use crate::site::Site;
use crate::sketch::{Bar, Sketch};
use crate::spot::Spot;
use skewback_rules::{End, Material};

pub(crate) use frame::{Frame, Link};

/// Where a level sets no limit on sag, this share of the span and this many metres stand for one.
const FREE_SAG: [f64; 2] = [0.02, 0.2];
/// A joint that moves by this many times the sag allowed is part of a mechanism.
const MOTION_PER_SAG: f64 = 4.0;

/// What statics may show of a design that is to pass the real test.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// Of force to strength.
    pub(crate) ratio: f64,
    /// In metres.
    pub(crate) sag: f64,
}

impl Limits {
    /// Those that hold if statics is the whole truth.
    pub(crate) fn of(site: &Site) -> Self {
        let sag = site.level.sag_limit.unwrap_or(FREE_SAG[0] * site.span() + FREE_SAG[1]);
        Self { ratio: 1.0, sag }
    }
}

/// The worst of all the load cases.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Check {
    pub(crate) ratio: f64,
    pub(crate) sag: f64,
    /// Whether some part of it is a mechanism.
    pub(crate) folds: bool,
    /// By how much it passes the limits and the stock, all told. It is 0 if it is sound.
    pub(crate) excess: f64,
}

/// The greatest forces in a bar, in newtons.
#[derive(Clone, Copy, Debug, Default)]
struct Envelope {
    pull: f64,
    push: f64,
}

#[derive(Default)]
pub(crate) struct Statics {
    frame: Frame,
    /// For each bar of the sketch last checked, and then each of the level's own.
    envelopes: Vec<Envelope>,
    /// The load case in which it moved most.
    loosest_case: usize,
    /// How many checks it has made.
    pub(crate) count: u64,
}

impl Statics {
    pub(crate) fn check(&mut self, site: &Site, sketch: &Sketch, limits: Limits) -> Check {
        self.count += 1;
        self.build(site, sketch);
        self.envelopes.clear();
        self.envelopes.resize(self.frame.links.len(), Envelope::default());
        let mut check = Check::default();
        let mut motion = 0.0;
        for (case, loads) in site.load_cases.iter().enumerate() {
            self.frame.bear(loads);
            for (link, envelope) in self.envelopes.iter_mut().enumerate() {
                let force = self.frame.force(link);
                envelope.pull = envelope.pull.max(force);
                envelope.push = envelope.push.max(-force);
            }
            check.sag = check.sag.max(self.frame.sag());
            let moved = self.frame.greatest_motion();
            if moved >= motion {
                (motion, self.loosest_case) = (moved, case);
            }
        }

        let materials = sketch.bars.iter().map(|bar| site.material(bar.material));
        let given = site.level.fixtures.iter().map(|fixture| &fixture.material);
        for (link, material) in materials.chain(given).enumerate() {
            let ratio = self.ratio(site, link, material);
            check.ratio = check.ratio.max(ratio);
            check.excess += 0.25 * over(ratio, limits.ratio);
        }
        let looseness = over(motion, MOTION_PER_SAG * Limits::of(site).sag);
        check.folds = looseness > 0.0;
        check.excess += over(check.ratio, limits.ratio) + over(check.sag, limits.sag) + looseness;
        let palette = sketch.habits.palette.indices();
        check.excess += palette.map(|material| sketch.shortfall(site, material)).sum::<f64>();
        check
    }

    fn build(&mut self, site: &Site, sketch: &Sketch) {
        set_out(&mut self.frame, site, &sketch.bars);
        self.frame.assemble(site);
    }

    /// That of force to strength that a link would have, were it made of this.
    fn ratio(&self, site: &Site, link: usize, material: &Material) -> f64 {
        let Link { ends, is_deck, .. } = self.frame.links[link];
        let Envelope { pull, push } = self.envelopes[link];
        let length = ends[0].distance(ends[1]);
        let mut ratio = pull / material.tension_strength;
        if !material.cable {
            ratio = ratio.max(push / material.compression_limit(length));
        }
        if is_deck {
            ratio = ratio.max(site.wheel_load * length / 4.0 / material.strength_as_road());
        }
        ratio
    }

    /// How the sketch that was last checked moves where it is loosest.
    pub(crate) fn loosest(&mut self, site: &Site) -> &Frame {
        self.frame.bear(&site.load_cases[self.loosest_case]);
        &self.frame
    }
}

/// Gives a frame a link for each bar, and then each of the level's own. Stonework and piles are
/// taken to be as firm as the ground.
pub(crate) fn set_out(frame: &mut Frame, site: &Site, bars: &[Bar]) {
    let link = |ends: [Spot; 2], material: &Material, is_deck| {
        let length = ends[0].distance(ends[1]);
        let (stiffness, kilograms) = (material.ea / length, material.weight * length);
        Link { ends, stiffness, kilograms, is_cable: material.cable, is_deck }
    };
    frame.links.clear();
    frame.held.clear();
    for bar in bars {
        let material = site.material(bar.material);
        if material.stone.is_some() || material.is_pile {
            frame.held.extend(bar.ends);
        }
        frame.links.push(link(bar.ends, material, bar.is_deck()));
    }
    for fixture in &site.level.fixtures {
        let mut ends = fixture.ends.map(|joint| Spot::at(site.level.joints[joint].at));
        ends.sort();
        let is_deck = site.level.is_roadway(&fixture.material, fixture.ends.map(End::Joint));
        frame.links.push(link(ends, &fixture.material, is_deck));
    }
}

/// The share by which a value passes its limit.
fn over(value: f64, limit: f64) -> f64 {
    (value / limit - 1.0).max(0.0)
}
