//! One try: a design is drawn afresh or taken from the pool, refined, and simulated once.

use super::anneal::Workshop;
use super::moves::Mover;
use super::pool::{Entry, Niche, Pool};
use crate::Watcher;
use crate::dice::Dice;
use crate::forms::{self, Repertoire};
use crate::palette::is_plain;
use crate::site::Site;
use crate::sketch::Sketch;
use crate::statics::Limits;
use crate::trial::{self, Breakage, Fault};

/// The least and the most that one refinement may take, in bars times load cases times checks.
const REFINING_WORK: [f64; 2] = [3e4, 1.5e6];
const CHECKS: [u64; 2] = [12, 2500];
/// So many changes are tried, in looking for one that is worth simulating.
const BLIND_ATTEMPTS: usize = 60;
/// Of so many drawings of one form, the best is refined.
const DRAWINGS: usize = 3;
/// A saving of less is rounding.
const MIN_SAVING: f64 = 0.01;

pub(crate) struct Attempt<'a> {
    pub(crate) site: &'a Site,
    pub(crate) repertoire: &'a Repertoire,
    pub(crate) pool: &'a Pool,
    pub(crate) workshop: &'a mut Workshop,
    pub(crate) watcher: &'a dyn Watcher,
    pub(crate) dice: Dice,
}

impl Attempt<'_> {
    /// It gives nothing if it came to no design that was worth simulating.
    pub(crate) fn make(&mut self, fresh_share: f64) -> Option<Entry> {
        let pool = self.pool;
        let parent = pool.parent(&mut self.dice).filter(|_| !self.dice.chance(fresh_share));
        let (niche, sketch) = match parent {
            Some(parent) => (parent.niche, self.vary(parent)?),
            None => self.draw()?,
        };
        if !self.is_worth_testing(niche, &sketch) {
            return None;
        }
        self.test(niche, sketch)
    }

    pub(crate) fn test(&mut self, niche: Niche, sketch: Sketch) -> Option<Entry> {
        let site = self.site;
        let trial = trial::test(
            &site.level,
            &sketch.design(site),
            Breakage::on(&site.level),
            self.watcher,
        )?;
        let check = self.workshop.statics.check(site, &sketch, Limits::of(site));
        Some(Entry { niche, cost: sketch.cost(site), sketch, check, trial })
    }

    fn is_worth_testing(&self, niche: Niche, sketch: &Sketch) -> bool {
        let mut palette = sketch.habits.palette.indices();
        sketch.cost(self.site) < self.pool.cost_to_beat(niche) - MIN_SAVING
            && palette.all(|material| sketch.shortfall(self.site, material) == 0.0)
            && !self.pool.has_seen(sketch)
    }

    fn draw(&mut self) -> Option<(Niche, Sketch)> {
        let site = self.site;
        let best = self.pool.winners().first();
        let limits = match best.filter(|best| !best.check.folds && self.dice.chance(0.6)) {
            Some(best) => self.limits_after(best),
            None => self.guessed_limits(),
        };
        let form = self.repertoire.choose(&mut self.dice)?;
        let mut chosen: Option<(f64, Sketch)> = None;
        for _ in 0..1 + self.dice.below(DRAWINGS) {
            let habits = self.repertoire.habits(site, best.is_some(), &mut self.dice);
            let Some(mut sketch) = forms::draw(site, form, habits, &mut self.dice) else {
                continue;
            };
            let is_girder =
                sketch.bars.iter().any(|bar| site.material(bar.material).welds && bar.is_deck());
            let energy =
                if is_girder || site.ways.is_empty() && site.level.all_loads().next().is_none() {
                    self.dice.share()
                } else {
                    self.workshop.finish(site, &mut sketch, limits, &mut self.dice)
                };
            if chosen.as_ref().is_none_or(|(least, _)| energy < *least) {
                chosen = Some((energy, sketch));
            }
        }
        let (_, mut sketch) = chosen?;
        // Where statics misleads, a form may win only as it was drawn.
        if self.can_screen(&sketch) && self.dice.chance(if best.is_some() { 0.9 } else { 0.6 }) {
            self.refine(&mut sketch, limits);
        }
        let bays = sketch.bars.iter().filter(|bar| bar.is_deck()).count();
        let is_lopsided = site.is_symmetric() && !sketch.habits.is_mirrored;
        Some((Niche { form, bays, is_lopsided }, sketch))
    }

    /// Statics knows a bridge only at rest, and its members only as they pull and push.
    fn can_screen(&self, sketch: &Sketch) -> bool {
        let is_bent = |material| is_plain(material) && material.welds;
        !sketch.habits.opens
            && self.site.load_cases.iter().any(|case| !case.is_empty())
            && (!self.site.ways.is_empty() || self.site.level.blocks.is_empty())
            && !sketch.bars.iter().any(|bar| is_bent(self.site.material(bar.material)))
    }

    fn refine(&mut self, sketch: &mut Sketch, limits: Limits) {
        let size = (sketch.bars.len() * self.site.load_cases.len()).max(1);
        let work = self.dice.scale(REFINING_WORK[0], REFINING_WORK[1]);
        let checks = ((work / size as f64) as u64).clamp(CHECKS[0], CHECKS[1]);
        self.workshop.anneal(self.site, sketch, limits, checks, &mut self.dice);
    }

    fn guessed_limits(&mut self) -> Limits {
        let margin = if self.dice.chance(0.6) {
            self.dice.between(0.8, 1.0)
        } else {
            self.dice.scale(0.1, 0.8)
        };
        let Limits { ratio, sag } = Limits::of(self.site);
        Limits { ratio: ratio * margin, sag: sag * self.dice.between(margin, 1.0) }
    }

    /// Statics is taken to be as far from the truth as it was for this design, give or take.
    fn limits_after(&mut self, entry: &Entry) -> Limits {
        let Entry { check, trial, .. } = entry;
        let nominal = Limits::of(self.site);
        let trust = |screened: f64, real: f64| (screened / real.max(1e-6)).clamp(0.05, 3.0);
        let mut ratio = nominal.ratio * trust(check.ratio, trial.ratio);
        let mut sag = nominal.sag * trust(check.sag, trial.sag);
        match trial.fault {
            // Cracked mortar has a ratio of its own, which says nothing of the bars.
            None if trial.ratio >= 1.0 => ratio = self.dice.between(check.ratio.min(1.0), 1.0),
            None => {}
            Some(Fault::Sagged) => sag *= self.dice.between(0.6, 1.0),
            Some(_) => ratio *= self.dice.between(0.6, 1.0),
        }
        Limits {
            ratio: ratio * self.dice.between(0.92, 1.03),
            sag: sag * self.dice.between(0.92, 1.03),
        }
    }

    fn vary(&mut self, parent: &Entry) -> Option<Sketch> {
        let mut sketch = parent.sketch.clone();
        let is_understood = parent.trial.fault != Some(Fault::Other)
            && !(parent.check.folds && parent.trial.crossed);
        if is_understood && self.can_screen(&sketch) && self.dice.chance(0.5) {
            let limits = self.limits_after(parent);
            self.refine(&mut sketch, limits);
            return Some(sketch);
        }
        // The simulation alone judges these, and so finds what statics would rule out.
        let may_fold = parent.check.folds || !self.can_screen(&sketch) || self.dice.chance(0.25);
        for _ in 0..BLIND_ATTEMPTS {
            sketch.clone_from(&parent.sketch);
            let count = 1 + self.dice.early(4);
            let lifted = &mut self.workshop.lifted;
            let mut mover =
                Mover { site: self.site, sketch: &mut sketch, dice: &mut self.dice, lifted };
            if (0..count).all(|_| mover.any())
                && self.is_worth_testing(parent.niche, &sketch)
                && (may_fold || self.is_plausible(&sketch, parent))
            {
                return Some(sketch);
            }
        }
        None
    }

    /// Whether statics finds it not much worse than its parent.
    fn is_plausible(&mut self, sketch: &Sketch, parent: &Entry) -> bool {
        let check = self.workshop.statics.check(self.site, sketch, Limits::of(self.site));
        !check.folds && check.ratio < 1.15 * parent.check.ratio.max(1.0)
    }
}
