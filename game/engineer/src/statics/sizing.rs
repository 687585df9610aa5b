//! Chooses each bar's material for the forces that the last check found in it.

use super::{Envelope, Limits, Statics};
use crate::palette::reaches;
use crate::site::Site;
use crate::sketch::{Role, Sketch};

/// A bar that is pushed by fewer newtons may be a cable.
const NEGLIGIBLE_PUSH: f64 = 300.0;
/// A material that has run out seems this many times dearer.
const SCARCITY: f64 = 5.0;
/// What one that is too weak seems to cost a metre, for each time that it is loaded to its limit.
const OVERLOAD_PRICE: f64 = 1e6;

impl Statics {
    /// Gives each bar the cheapest material that is strong enough. `stiffness_price` is what a joule
    /// of strain energy costs, which buys stiffness where it does the most against sag. With none,
    /// only bars that are too weak change. Returns whether any has.
    pub(crate) fn size(
        &mut self,
        site: &Site,
        sketch: &mut Sketch,
        limits: Limits,
        stiffness_price: Option<f64>,
    ) -> bool {
        self.share_envelopes(site, sketch);
        let mut has_changed = false;
        for index in 0..sketch.bars.len() {
            let bar = sketch.bars[index];
            let is_weak = self.ratio(site, index, site.material(bar.material)) > limits.ratio;
            if !is_weak && stiffness_price.is_none() {
                continue;
            }
            let Envelope { pull, push } = self.envelopes[index];
            let length = sketch.reach_needed(&bar);
            let price = |choice: usize| {
                let material = site.material(choice);
                let mut ratio = self.ratio(site, index, material);
                if material.cable && push > NEGLIGIBLE_PUSH {
                    ratio = f64::MAX.sqrt();
                }
                let scarcity = if sketch.shortfall(site, choice) > 0.0 { SCARCITY } else { 1.0 };
                let strain_energy = pull.max(push) * pull.max(push) / material.ea;
                let overload = if ratio > limits.ratio { ratio } else { 0.0 };
                material.price * scarcity
                    + stiffness_price.unwrap_or(0.0) * strain_energy
                    + OVERLOAD_PRICE * overload
            };
            let choices = sketch.habits.palette.suiting(site, bar.role).filter(|&choice| {
                reaches(site.material(choice), length) && site.material(choice).spring.is_none()
            });
            let best =
                choices.map(|choice| (price(choice), choice)).min_by(|a, b| a.0.total_cmp(&b.0));
            if let Some((_, best)) = best.filter(|&(_, best)| best != bar.material) {
                sketch.set_material(site, index, best);
                has_changed = true;
            }
        }
        has_changed
    }

    /// Bars that must be of one material are all sized for the worst of them.
    fn share_envelopes(&mut self, site: &Site, sketch: &Sketch) {
        for (index, bar) in sketch.bars.iter().enumerate() {
            let twin = sketch.find(bar.ends.map(|end| sketch.twin(site, end))).ok();
            let run = if let Role::Cable(_) = bar.role { 0..sketch.bars.len() } else { 0..0 };
            for other in run.filter(|&other| sketch.bars[other].role == bar.role).chain(twin) {
                let Envelope { pull, push } = self.envelopes[other];
                let own = &mut self.envelopes[index];
                *own = Envelope { pull: own.pull.max(pull), push: own.push.max(push) };
            }
        }
    }
}
