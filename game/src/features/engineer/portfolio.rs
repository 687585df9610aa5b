//! The Engineer's designs for the level in play: those that came with it, or else its own study.

use crate::content::{StudiedDesign, Study};
use crate::features::common::{Consultation, Context, Members};
use skewback_engineer::{self as engineer, FULL_PEDAL, Form};
use skewback_rules::{Action, Design, Level};
use std::collections::BTreeMap;

/// It is fixed, so that a level has the same mark on every machine.
const STUDY_TRIES: u64 = 288;

#[derive(Default)]
pub(super) struct Portfolio {
    /// The level's id and fingerprint.
    level: (String, String),
    /// The cheapest first. With none, the level has yet to be studied.
    designs: Option<Vec<Priced>>,
    /// The cheapest that would earn the third star.
    sound: Option<Priced>,
    job: Option<Consultation<engineer::Study>>,
    /// The player has stopped a study of this level, which is not begun again unasked.
    was_stopped: bool,
    /// The last that was made of each level, by id.
    made: BTreeMap<String, Study>,
}

#[derive(Clone, PartialEq)]
pub(super) struct Priced {
    pub(super) form: Form,
    pub(super) cost: u32,
    pub(super) members: Members,
}

impl Portfolio {
    /// Turns to the level in play, and returns whether that or its designs are other than before.
    pub(super) fn follow(&mut self, cx: &Context) -> bool {
        let id = &cx.level.id;
        let daily = cx.level.daily.as_ref().map(|daily| &daily.study);
        let studies = [daily, cx.content.studies.get(id), self.made.get(id)];
        let study = studies.into_iter().flatten().find(|study| study.holds_on(cx.level));
        let designs = study.map(|study| priced(study, &cx.level.rules));
        let sound = study.and_then(|study| sound_of(study, &cx.level.rules));
        let level = (id.clone(), cx.level.fingerprint().to_owned());
        let is_other = level != self.level || designs != self.designs;
        if is_other {
            *self =
                Self { level, designs, made: std::mem::take(&mut self.made), ..Self::default() };
        }
        self.sound = sound;
        is_other
    }

    pub(super) fn study(&mut self, cx: &Context) {
        if self.designs.is_none() && self.job.is_none() {
            let study =
                |brief, watcher: &dyn engineer::Watcher| Some(engineer::solve(&brief, watcher));
            self.job = Some(Consultation::start(STUDY_TRIES, cx, study));
        }
    }

    pub(super) fn study_unasked(&mut self, cx: &Context) {
        if !self.was_stopped {
            self.study(cx);
        }
    }

    pub(super) fn stop(&mut self) {
        self.was_stopped |= self.job.take().is_some();
    }

    pub(super) fn update(&mut self, cx: &Context) {
        if let Some(found) = Consultation::take_ending(&mut self.job) {
            let study = Study::of(cx.level, &found.unwrap_or_default());
            self.designs = Some(priced(&study, &cx.level.rules));
            self.sound = sound_of(&study, &cx.level.rules);
            self.made.insert(cx.level.id.clone(), study);
        }
    }

    /// While it is studying.
    pub(super) fn share_done(&self) -> Option<f64> {
        self.job.as_ref().map(Consultation::share_done)
    }

    pub(super) fn designs(&self) -> Option<&[Priced]> {
        self.designs.as_deref()
    }

    pub(super) fn sound(&self) -> Option<&Priced> {
        self.sound.as_ref()
    }

    pub(super) fn design(&self, form: Form) -> Option<&Priced> {
        self.designs()?.iter().find(|design| design.form == form)
    }

    /// The cost to beat.
    pub(super) fn mark(&self) -> Option<u32> {
        self.designs()?.first().map(|design| design.cost)
    }
}

/// One of each form, the cheapest first.
fn priced(study: &Study, level: &Level) -> Vec<Priced> {
    let mut designs: Vec<Priced> = Vec::new();
    for design in study.designs.iter().filter_map(|studied| Priced::of(studied, level)) {
        if designs.iter().all(|other| other.form != design.form) {
            designs.push(design);
        }
    }
    designs.sort_by_key(|design| design.cost);
    designs
}

fn sound_of(study: &Study, level: &Level) -> Option<Priced> {
    Priced::of(study.sound.as_ref()?, level).filter(|design| design.cost <= level.par)
}

impl Priced {
    /// A file may say anything, so it is priced here. It gives nothing if it does not fit the level.
    fn of(studied: &StudiedDesign, level: &Level) -> Option<Self> {
        let design = Design::overspending(level, &studied.members);
        let fits = design.set_aside().next().is_none() && design.cost() <= level.budget;
        fits.then(|| Self { form: studied.form, cost: design.cost(), members: design.listed() })
    }

    pub(super) fn actions(&self, level: &Level) -> Vec<Action> {
        let mut actions = Design::overspending(level, &self.members).actions(level);
        actions.extend(level.is_ridden().then_some(FULL_PEDAL));
        actions
    }
}
