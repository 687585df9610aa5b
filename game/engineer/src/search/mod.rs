//! The search for the cheapest bridge that wins.
//!
//! Tries come in rounds. Each depends only on the seed, its own number and the pool as the round
//! began, so that any number of threads comes to the same design.

mod anneal;
mod attempt;
pub(crate) mod moves;
mod pool;

use crate::dice::Dice;
use crate::forms::{self, Repertoire};
use crate::site::Site;
use crate::sketch::Sketch;
use crate::{Brief, Form, Progress, Proposal, Study, Watcher, parallel};
use anneal::Workshop;
use attempt::Attempt;
use pool::{Entry, Niche, Pool};

/// Tries in a round. Where each is slow, the pool is worth looking at more often.
const ROUND: u64 = 48;
const LONG_SPAN_ROUND: u64 = 16;
const LONG_SPAN: f64 = 60.0;
/// In so many rounds every try is a fresh drawing, and after them this share.
const OPENING_ROUNDS: u64 = 2;
const FRESH_SHARE: f64 = 0.25;
const FRESH_SHARE_UNTIL_WON: f64 = 0.6;

/// Searches until the brief's tries are spent, or the watcher no longer wants it.
pub fn solve(brief: &Brief, watcher: &dyn Watcher) -> Study {
    let site = Site::survey(&brief.level, brief.grid);
    let repertoire = Repertoire::new(&site, |material| !brief.without.contains(&material.id));
    let mut search = Search::start(brief, &site, repertoire, watcher);
    while search.can_go_on() && watcher.is_wanted() {
        search.take_round(watcher);
        watcher.hear(search.progress());
    }
    search.study()
}

pub(crate) struct Search<'a> {
    brief: &'a Brief,
    site: &'a Site,
    repertoire: Repertoire,
    /// One for each thread.
    workshops: Vec<Workshop>,
    pool: Pool,
    /// The brief's own design, if that earns three stars.
    sound_given: Option<Proposal>,
    tried: u64,
    simulated: u64,
}

impl<'a> Search<'a> {
    /// It begins by testing no bridge at all, and the one that the brief gives.
    pub(crate) fn start(
        brief: &'a Brief,
        site: &'a Site,
        repertoire: Repertoire,
        watcher: &dyn Watcher,
    ) -> Self {
        let mut workshops: Vec<Workshop> = Vec::new();
        workshops.resize_with(brief.threads.clamp(1, ROUND as usize), Workshop::default);
        let mut pool = Pool::default();
        let mut sound_given = None;
        let given = brief.from.as_ref().map(|design| Sketch::of(site, design, repertoire.palette));
        for (form, sketch) in [(Form::Nothing, Some(Sketch::default())), (Form::Given, given)] {
            let (workshop, dice) = (&mut workshops[0], Dice::new(brief.seed, 0));
            let mut attempt =
                Attempt { site, repertoire: &repertoire, pool: &pool, workshop, watcher, dice };
            let entry = sketch.and_then(|sketch| {
                attempt.test(Niche { form, bays: 0, is_lopsided: false }, sketch)
            });
            if let Some(entry) = entry.filter(|entry| entry.trial.crossed || form == Form::Given) {
                let is_sound = entry.trial.crossed && entry.trial.ratio < site.level.target_ratio;
                if form == Form::Given
                    && is_sound
                    && entry.cost.round() <= f64::from(site.level.par)
                {
                    sound_given = Some(propose(site, &entry));
                }
                pool.add(entry, site.level.target_ratio);
            }
        }
        Self { brief, site, repertoire, workshops, pool, sound_given, tried: 0, simulated: 0 }
    }

    pub(crate) fn can_go_on(&self) -> bool {
        self.brief.tries.is_none_or(|limit| self.tried < limit)
            && self.repertoire.palette.indices().next().is_some()
            && self.pool.winners().first().is_none_or(|best| best.cost > 0.0)
    }

    pub(crate) fn take_round(&mut self, watcher: &dyn Watcher) {
        let Self { brief, site, ref repertoire, ref pool, tried, .. } = *self;
        let round = if site.span() > LONG_SPAN { LONG_SPAN_ROUND } else { ROUND };
        let fresh_share = if tried < OPENING_ROUNDS * round && brief.from.is_none() {
            1.0
        } else if pool.winners().is_empty() {
            FRESH_SHARE_UNTIL_WON
        } else {
            FRESH_SHARE
        };
        let count = round.min(brief.tries.unwrap_or(u64::MAX) - tried) as usize;
        let results = parallel::map(&mut self.workshops, count, |workshop, index| {
            let dice = Dice::new(brief.seed, tried + index as u64);
            let mut attempt = Attempt { site, repertoire, pool, workshop, watcher, dice };
            watcher.is_wanted().then(|| attempt.make(fresh_share))
        });
        for result in results.into_iter().flatten() {
            self.tried += 1;
            if let Some(entry) = result {
                self.simulated += 1;
                self.pool.add(entry, site.level.target_ratio);
            }
        }
    }

    pub(crate) fn progress(&self) -> Progress {
        let cost = self.pool.winners().first().map(|best| best.cost.round() as u32);
        Progress { tried: self.tried, cost }
    }

    pub(crate) fn study(&self) -> Study {
        let Self { brief, site, tried, simulated, .. } = *self;
        let is_affordable = |entry: &&Entry| entry.cost.round() <= f64::from(brief.level.budget);
        let mut winners: Vec<&Entry> = self.pool.winners().iter().collect();
        if !brief.keeps_dear_designs || winners.iter().any(is_affordable) {
            winners.retain(is_affordable);
        }
        if winners.iter().any(|entry| !entry.niche.is_lopsided) {
            winners.retain(|entry| !entry.niche.is_lopsided);
        }
        let proposal = |entry: &Entry| propose(site, entry);
        let mut designs: Vec<Proposal> = Vec::new();
        for entry in winners {
            if designs.iter().all(|other| other.form != forms::recognise(site, &entry.sketch)) {
                designs.push(proposal(entry));
            }
        }
        let sound = self
            .sound_given
            .clone()
            .or_else(|| self.pool.sound().filter(is_affordable).map(proposal));
        let screened = self.workshops.iter().map(|workshop| workshop.statics.count).sum();
        Study { designs, sound, tried, screened, simulated }
    }
}

fn propose(site: &Site, entry: &Entry) -> Proposal {
    let form = forms::recognise(site, &entry.sketch);
    Proposal::new(&site.level, form, &entry.sketch.design(site), entry.trial.ratio)
}
