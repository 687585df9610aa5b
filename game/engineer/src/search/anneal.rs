//! Improves a sketch against statics alone, by simulated annealing.

use super::moves::Mover;
use crate::dice::Dice;
use crate::site::Site;
use crate::sketch::{Bar, Sketch};
use crate::statics::{Check, Limits, Statics};

/// What a design that is at all unsound is marked down by, and what more for each e-fold of that.
const UNSOUND: f64 = 0.015;
const EXCESS_WEIGHT: f64 = 1.2;
/// The prices of stiffness at which a new design is sized, to see which suits it.
const STIFFNESS_PRICES: [f64; 4] = [0.0, 0.02, 0.2, 2.0];
const MAX_FIRST_BRACES: usize = 40;

/// One thread's buffers, which are used again for every candidate.
#[derive(Default)]
pub(crate) struct Workshop {
    pub(crate) statics: Statics,
    pub(crate) lifted: Vec<Bar>,
    current: Sketch,
    candidate: Sketch,
}

/// Lower is better. A difference of 0.01 is one per cent of the cost.
fn energy(cost: f64, check: Check) -> f64 {
    let unsound = if check.excess > 0.0 { UNSOUND } else { 0.0 };
    libm::log1p(cost) + unsound + EXCESS_WEIGHT * libm::log1p(check.excess)
}

impl Workshop {
    /// Braces a new design until it stands, chooses its materials, and returns its energy.
    pub(crate) fn finish(
        &mut self,
        site: &Site,
        sketch: &mut Sketch,
        limits: Limits,
        dice: &mut Dice,
    ) -> f64 {
        let mut check = self.statics.check(site, sketch, limits);
        for _ in
            0..MAX_FIRST_BRACES.min(4000 / site.load_cases.len() / (1 + sketch.bars.len() / 20))
        {
            let mut mover = Mover { site, sketch, dice, lifted: &mut self.lifted };
            if !check.folds || !mover.brace(self.statics.loosest(site)) {
                break;
            }
            check = self.statics.check(site, sketch, limits);
        }
        let mut least = energy(sketch.cost(site), check);
        self.candidate.clone_from(sketch);
        for price in STIFFNESS_PRICES {
            if self.statics.size(site, &mut self.candidate, limits, Some(price)) {
                check = self.statics.check(site, &self.candidate, limits);
            }
            let energy = energy(self.candidate.cost(site), check);
            if energy < least {
                least = energy;
                sketch.clone_from(&self.candidate);
            }
            if check.excess == 0.0 {
                break;
            }
        }
        least
    }

    /// Leaves the sketch as the best that it came to in so many checks, and returns its check.
    pub(crate) fn anneal(
        &mut self,
        site: &Site,
        sketch: &mut Sketch,
        limits: Limits,
        checks: u64,
        dice: &mut Dice,
    ) -> Check {
        let heat = dice.scale(0.003, 0.04) * (30.0 / sketch.bars.len().max(30) as f64);
        let mut check = self.statics.check(site, sketch, limits);
        let mut level = energy(sketch.cost(site), check);
        let mut best = (check, level);
        self.current.clone_from(sketch);
        let end = self.statics.count + checks;
        // Many moves cannot be made, and some sketches allow none.
        for _ in 0..checks * 8 {
            let Some(left) = end.checked_sub(self.statics.count) else { break };
            let temperature = heat * left as f64 / checks as f64;
            let ceiling = level - temperature * libm::log(1.0 - dice.share());
            let Some((checked, energy)) = self.step(site, check, limits, ceiling, dice) else {
                continue;
            };
            std::mem::swap(&mut self.current, &mut self.candidate);
            (check, level) = (checked, energy);
            if (check.excess > 0.0, level) < (best.0.excess > 0.0, best.1) {
                best = (check, level);
                sketch.clone_from(&self.current);
            }
        }
        best.0
    }

    /// Makes a candidate from the current sketch, and keeps it if its energy is under the ceiling.
    fn step(
        &mut self,
        site: &Site,
        current: Check,
        limits: Limits,
        ceiling: f64,
        dice: &mut Dice,
    ) -> Option<(Check, f64)> {
        let Self { statics, candidate, lifted, .. } = self;
        candidate.clone_from(&self.current);
        let is_made = if dice.chance(0.03) {
            statics.check(site, candidate, limits);
            statics.size(site, candidate, limits, Some(dice.scale(0.001, 3.0)))
        } else if current.excess > 0.0 && dice.chance(if current.folds { 0.3 } else { 0.03 }) {
            statics.check(site, candidate, limits);
            Mover { site, sketch: candidate, dice, lifted }.brace(statics.loosest(site))
        } else {
            let mut mover = Mover { site, sketch: candidate, dice, lifted };
            mover.any() && (mover.dice.chance(0.75) || mover.any())
        };
        if !is_made || libm::log1p(candidate.cost(site)) > ceiling {
            return None;
        }
        let mut check = statics.check(site, candidate, limits);
        if check.ratio > limits.ratio
            && !check.folds
            && dice.chance(0.3)
            && statics.size(site, candidate, limits, None)
        {
            check = statics.check(site, candidate, limits);
        }
        let energy = energy(candidate.cost(site), check);
        (energy <= ceiling).then_some((check, energy))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sketch::Role;
    use crate::testing::{STRUT, site, sketch};

    #[test]
    fn it_finds_the_lightest_bracket_and_allocates_nothing_once_warm() {
        let [low, high, tip, knee] = [[0.0, 0.0], [0.0, 3.0], [4.0, 0.0], [3.0, 3.0]];
        let site = site(&[low, high], tip, 6000.0);
        let mut first = sketch(
            &site,
            &[[low, tip], [low, knee], [high, knee], [knee, tip]].map(|[a, b]| (STRUT, a, b)),
        );
        // A load where nothing is built does nothing, so one bar must stay.
        first.bars[1].role = Role::GivenDeck;
        let mut workshop = Workshop::default();
        let mut best = first.clone();
        let mut refine = || {
            best.clone_from(&first);
            workshop.anneal(&site, &mut best, Limits::of(&site), 2000, &mut Dice::new(0, 0));
        };
        refine();
        // Its two sketches change places, so each needs a turn to grow.
        refine();
        assert_eq!(allocation_counter::measure(refine).count_total, 0);
        // A strut of 4 m and a cable of 5 m.
        assert_eq!(best.cost(&site), 4.0 * 10.0 + 5.0 * 2.0);
    }
}
