//! The Engineer's designs for the level in play: those that came with it, or else its own study.

use crate::content::Study;
use crate::features::common::{Consultation, Context, Likeness, Members, Outbox, note_shown};
use skewback_engineer::{self as engineer, FULL_PEDAL, Form, Proposal};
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
    job: Option<Consultation<Vec<Proposal>>>,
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
        let level = (id.clone(), cx.level.fingerprint().to_owned());
        if level == self.level && designs == self.designs {
            return false;
        }
        *self = Self { level, designs, made: std::mem::take(&mut self.made), ..Self::default() };
        true
    }

    pub(super) fn study(&mut self, cx: &Context) {
        if self.designs.is_none() && self.job.is_none() {
            let study = |brief, watcher: &dyn engineer::Watcher| {
                Some(engineer::solve(&brief, watcher).designs)
            };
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
        if let Some(proposals) = Consultation::take_ending(&mut self.job) {
            let study = Study::of(cx.level, &proposals.unwrap_or_default());
            self.designs = Some(priced(&study, &cx.level.rules));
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

    pub(super) fn design(&self, form: Form) -> Option<&Priced> {
        self.designs()?.iter().find(|design| design.form == form)
    }

    /// The cost to beat.
    pub(super) fn mark(&self) -> Option<u32> {
        self.designs()?.first().map(|design| design.cost)
    }
}

/// A file may say anything, so each is priced here, and those that do not fit the level are left out.
fn priced(study: &Study, level: &Level) -> Vec<Priced> {
    let mut designs: Vec<Priced> = Vec::new();
    for studied in &study.designs {
        let design = Design::overspending(level, &studied.members);
        if design.set_aside().next().is_none()
            && design.cost() <= level.budget
            && designs.iter().all(|other| other.form != studied.form)
        {
            designs.push(Priced {
                form: studied.form,
                cost: design.cost(),
                members: design.listed(),
            });
        }
    }
    designs.sort_by_key(|design| design.cost);
    designs
}

impl Priced {
    pub(super) fn actions(&self, level: &Level) -> Vec<Action> {
        let mut actions = Design::overspending(level, &self.members).actions(level);
        actions.extend(level.is_ridden().then_some(FULL_PEDAL));
        actions
    }

    /// The player has now seen all of it. What their own best has too was no news to them.
    pub(super) fn note_shown(&self, cx: &Context, outbox: &mut Outbox) {
        let level = &cx.level.rules;
        let own = cx.saves.best(cx.level).filter(|best| !best.helped);
        let own =
            Likeness::of(&own.map(|best| best.design.members_on(level)).unwrap_or_default(), level);
        let news: Members =
            self.members.iter().filter(|(_, ends)| !own.has(*ends, level)).cloned().collect();
        // It may differ from theirs only in its materials.
        note_shown(
            self.form.id(),
            if news.is_empty() { self.members.clone() } else { news },
            cx,
            outbox,
        );
    }
}
