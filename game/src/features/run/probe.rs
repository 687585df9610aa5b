//! What the player is shown on pointing at a member.

use crate::features::common::{BuildStatus, Context, ModeName, may_reach, nearest};
use crate::view::Pose;
use skewback_physics::Vec2;
use skewback_rules::Crossing;

#[derive(Default)]
pub(super) struct Probe {
    /// The bar that the keyboard has stepped to in a test.
    pub(super) stepped_to: Option<usize>,
    pub(super) reading: Option<Reading>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Reading {
    pub(super) line: [Vec2; 2],
    /// Its name, in the player's language.
    pub(super) material: String,
    pub(super) length: f64,
    /// In newtons, with tension positive.
    pub(super) force: f64,
    /// Its load now, or while building the worst in the forecast. 1 breaks it by pulling.
    pub(super) ratio: Option<f64>,
    /// Most of that load is bending.
    pub(super) is_bent: bool,
    /// The greatest along it, in newton metres.
    pub(super) moment: f64,
    pub(super) has_yielded: bool,
    pub(super) history: Vec<f32>,
}

impl Probe {
    pub(super) fn update(&mut self, build: &BuildStatus, cx: &Context) {
        if cx.crossing().is_none() {
            self.stepped_to = None;
        }
        self.reading = if cx.mode == ModeName::Build {
            read_design(build, cx)
        } else {
            self.read_crossing(cx)
        };
    }

    /// Goes through the whole bars from left to right, beginning with the one that works hardest.
    pub(super) fn step(&mut self, is_forward: bool, cx: &Context) {
        let Some(crossing) = cx.crossing() else { return };
        let world = crossing.world();
        let structure = crossing.structure();
        let across = |bar: usize| {
            let [a, b] = structure.bars[bar].link.ends;
            structure.nodes[a].x + structure.nodes[b].x
        };
        let load = |bar: usize| world.ratio(bar).abs();
        let mut whole: Vec<usize> =
            (0..structure.bars.len()).filter(|&bar| !world.is_broken(bar)).collect();
        whole.sort_by(|&a, &b| across(a).total_cmp(&across(b)));
        self.stepped_to = match whole.iter().position(|&bar| Some(bar) == self.stepped_to) {
            Some(now) if is_forward => Some(whole[(now + 1) % whole.len()]),
            Some(now) => Some(whole[(now + whole.len() - 1) % whole.len()]),
            None => whole.into_iter().max_by(|&a, &b| load(a).total_cmp(&load(b))),
        };
    }

    fn read_crossing(&self, cx: &Context) -> Option<Reading> {
        let is_pointing = cx.pointer.position.is_some() && !cx.pointer.is_panning;
        if !is_pointing && self.stepped_to.is_none() {
            return None;
        }
        let timeline = cx.shown().timeline()?;
        let crossing = timeline.shown();
        let world = crossing.world();
        let bars = &crossing.structure().bars;
        let pose = cx.pose()?;
        let bar = match self.stepped_to {
            Some(bar) if bar < bars.len() && !world.is_broken(bar) => bar,
            _ if is_pointing => pointed_bar(crossing, &pose, cx)?,
            _ => return None,
        };
        let bend = world.bend(bar).unwrap_or_default();
        Some(Reading {
            is_bent: crossing.is_mostly_bent(bar),
            moment: bend.moments.iter().fold(0.0, |most, moment| moment.abs().max(most)),
            has_yielded: bend.yielded > 0.0,
            line: bars[bar].link.ends.map(|node| pose.nodes[node]),
            material: cx.material_name(&bars[bar].material),
            length: bars[bar].length,
            force: world.force(bar),
            ratio: Some(world.ratio(bar)),
            history: timeline.history(Some(bar)),
        })
    }
}

fn pointed_bar(crossing: &Crossing, pose: &Pose, cx: &Context) -> Option<usize> {
    let at = cx.camera.to_world(cx.pointer.position?);
    let reach = cx.member_reach();
    let near = crossing.structure().bars.iter().enumerate().filter_map(|(index, bar)| {
        let [a, b] = bar.link.ends.map(|node| pose.nodes[node]);
        let is_candidate = may_reach([a, b], at, reach) && !crossing.world().is_broken(index);
        is_candidate.then(|| (index, at.distance_to_segment(a, b)))
    });
    nearest(near, reach)
}

fn read_design(build: &BuildStatus, cx: &Context) -> Option<Reading> {
    let ends = build.hovered?;
    let mut members = cx.session.design().members().enumerate();
    let (index, member) = members.find(|(_, member)| member.ends == ends)?;
    let line = cx.level.rules.places(ends)?;
    let worst = build.forecast.and_then(|forecast| forecast.worst.get(index));
    Some(Reading {
        line,
        material: cx.material_name(&member.material),
        length: (line[1] - line[0]).length(),
        is_bent: build.forecast.is_some_and(|forecast| forecast.bent.get(index) == Some(&true)),
        ratio: worst.map(|&ratio| ratio.into()),
        ..Reading::default()
    })
}
