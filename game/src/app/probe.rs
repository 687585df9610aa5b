//! What the player is shown on pointing at a member, and where the first thing went wrong.

use super::{Game, Tool};
use crate::features::common::ModeName;
use crate::wording::{self, Explanation};
use skewback_paint::Point;
use skewback_physics::Vec2;
use skewback_rules::Outcome;

#[derive(Clone, Debug, Default)]
pub(crate) struct Probe {
    pub(crate) line: [Vec2; 2],
    pub(super) material: String,
    pub(super) length: f64,
    /// Its newtons and ratio now, tension positive, or while building its worst ratio in the forecast.
    pub(super) force: f64,
    pub(super) ratio: Option<f64>,
    pub(super) history: Vec<f32>,
}

impl Game {
    pub(super) fn update_probe(&mut self) {
        self.rest.probed = self.rest.probed.filter(|_| self.shown().crossing().is_some());
        self.rest.probe = if self.mode() == ModeName::Build {
            self.probe_design()
        } else {
            self.probe_crossing()
        };
    }

    fn probe_design(&self) -> Option<Probe> {
        let pointed = self.rest.editor.pointed.filter(|_| {
            self.rest.editor.origin().is_none()
                && self.rest.editor.tool != Tool::Paste
                && !self.rest.editor.is_held()
                && !self.stage.pointer.is_panning
        })?;
        let (index, member) = self
            .stage
            .session
            .design()
            .members()
            .enumerate()
            .find(|(_, member)| member.ends == pointed)?;
        let (line, ratio) = (
            self.stage.level.rules.places(pointed)?,
            self.rest.forecaster.answer().and_then(|forecast| forecast.worst.get(index)),
        );
        Some(Probe {
            line,
            material: self.material_name(&member.material),
            length: (line[1] - line[0]).length(),
            ratio: ratio.map(|&ratio| ratio.into()),
            ..Probe::default()
        })
    }

    fn probe_crossing(&self) -> Option<Probe> {
        let pointer = self.stage.pointer.position.filter(|_| !self.stage.pointer.is_panning);
        let timeline =
            self.shown().timeline().filter(|_| pointer.is_some() || self.rest.probed.is_some())?;
        let (pose, world, bars) =
            (self.pose()?, timeline.shown().world(), &timeline.shown().structure().bars);
        let line = |bar: usize| bars[bar].link.ends.map(|node| pose.nodes[node]);
        let pointed = || {
            let (at, reach) = (self.stage.camera.to_world(pointer?), 0.8 * self.reach());
            let near = (0..bars.len()).filter(|&bar| {
                super::editor::may_reach(line(bar), at, reach) && !world.is_broken(bar)
            });
            super::editor::nearest(
                near.map(|bar| (bar, at.distance_to_segment(line(bar)[0], line(bar)[1]))),
                reach,
            )
        };
        let bar = self
            .rest
            .probed
            .filter(|&bar| bar < bars.len() && !world.is_broken(bar))
            .or_else(pointed)?;
        Some(Probe {
            line: line(bar),
            material: self.material_name(&bars[bar].material),
            length: bars[bar].length,
            force: world.force(bar),
            ratio: Some(world.ratio(bar)),
            history: timeline.history(Some(bar)),
        })
    }

    /// From left to right, beginning with the one that works hardest.
    pub(super) fn step_probe(&mut self, forward: bool) -> Option<()> {
        let crossing = self.shown().crossing()?;
        let (world, structure) = (crossing.world(), crossing.structure());
        let across = |bar: &usize| {
            structure.bars[*bar].link.ends.iter().map(|&node| structure.nodes[node].x).sum::<f64>()
        };
        let mut whole =
            Vec::from_iter((0..structure.bars.len()).filter(|&bar| !world.is_broken(bar)));
        whole.sort_by(|a, b| across(a).total_cmp(&across(b)));
        self.rest.probed = match whole.iter().position(|&bar| Some(bar) == self.rest.probed) {
            Some(now) => {
                Some(whole[(now + if forward { 1 } else { whole.len() - 1 }) % whole.len()])
            }
            None => whole
                .into_iter()
                .max_by(|&a, &b| world.ratio(a).abs().total_cmp(&world.ratio(b).abs())),
        };
        Some(())
    }

    pub(super) fn explain(&self, outcome: &Outcome) -> Explanation {
        wording::explain(self.catalog(), outcome, |id| self.material_name(id))
    }

    /// The test on show as far as it has got, or while building the last one.
    pub(super) fn outcome_so_far(&self) -> Option<&Outcome> {
        self.shown()
            .crossing()
            .map(|crossing| crossing.so_far())
            .or(self.stage.session.last_outcome())
    }

    /// Where that first went wrong.
    pub(crate) fn trouble(&self) -> Option<Vec2> {
        let is_mended =
            self.rest.forecaster.answer().is_some_and(|forecast| forecast.outcome.crossed);
        let is_past = self.mode() == ModeName::Build
            && self.rest.is_reworked
            && (is_mended || self.geometry().members == 0);
        let outcome = self.outcome_so_far().filter(|_| !is_past)?;
        let broke_at = self
            .shown()
            .crossing()
            .and_then(|crossing| crossing.marks().first())
            .map(|mark| mark.place);
        outcome
            .flaw
            .map(|(_, place)| place)
            .or(broke_at)
            .or(outcome.first_break.as_ref().map(|first| first.place))
    }

    /// While building, the explanation shows only on pointing at its marker.
    pub(super) fn callout(&self) -> Option<Point> {
        let place = self.trouble()?;
        let is_pointed = !self.rest.is_reworked
            && self.rest.editor.origin().is_none()
            && self.raw_aim().is_some_and(|at| {
                (at - place).length() < self.theme().number("break-radius").into()
            });
        (matches!(self.mode(), ModeName::Run | ModeName::Replay)
            || (self.mode() == ModeName::Build && is_pointed))
            .then(|| self.stage.camera.to_screen(place))
    }

    /// The place of the vehicle that the view follows during a test.
    pub(super) fn followed(&self) -> Option<Vec2> {
        let ridden =
            self.stage.level.rules.traffic.iter().position(|traffic| traffic.ride.is_some());
        let ridden = ridden.or(self.stage.level.follow.map(|_| 0))?;
        let Some(crossing) = self.shown().crossing() else {
            return Some(self.stage.level.rules.traffic.get(ridden)?.start);
        };
        Some(self.pose()?.bodies.get(*crossing.structure().vehicles.get(ridden)?)?.centre)
    }
}
