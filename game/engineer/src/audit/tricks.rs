//! The few strokes that a player tries first, in the hope of not having to think.

use super::{Bypass, Trick, play};
use crate::brief::with_ride;
use crate::dice::Dice;
use crate::palette::is_plain;
use crate::site::Site;
use crate::{Brief, Watcher, parallel};
use skewback_physics::Vec2;
use skewback_rules::{Action, Design, End, Material};
use std::collections::{BTreeMap, BTreeSet};

/// Tricks that are drawn in a round. Those that are refused, dear or known are not simulated.
const ROUND: usize = 96;
/// The most that a curve rises or hangs, as a share of its span, and the metres that it is set by.
const MAX_RISE: f64 = 0.16;
const RISE_STEP: f64 = 0.1;
const KINDS: [Trick; 4] = [Trick::OneMember, Trick::Hammock, Trick::BareArc, Trick::Ramp];

pub(super) struct Trickster<'a> {
    brief: &'a Brief,
    site: &'a Site,
    teaches: &'a [String],
    dice: Dice,
    /// Each that has been drawn, as it is written.
    seen: BTreeSet<String>,
    /// The cheapest of each kind that has won.
    wins: BTreeMap<Trick, Bypass>,
}

impl<'a> Trickster<'a> {
    pub(super) fn new(brief: &'a Brief, site: &'a Site, teaches: &'a [String]) -> Self {
        Self {
            brief,
            site,
            teaches,
            dice: Dice::new(brief.seed, u64::MAX),
            seen: BTreeSet::new(),
            wins: BTreeMap::new(),
        }
    }

    pub(super) fn take_round(&mut self, watcher: &dyn Watcher) {
        let mut drawn: Vec<(Trick, Vec<Action>)> = Vec::new();
        for kind in KINDS.into_iter().cycle().take(ROUND) {
            if let Some(strokes) = self.draw(kind)
                && self.seen.insert(strokes.iter().map(|stroke| format!("{stroke} ")).collect())
            {
                drawn.push((kind, strokes));
            }
        }
        let mut threads = vec![(); self.brief.threads.clamp(1, ROUND)];
        let results = parallel::map(&mut threads, drawn.len(), |(), index| {
            let (kind, strokes) = &drawn[index];
            watcher.is_wanted().then(|| self.test(*kind, strokes, watcher))?
        });
        for win in results.into_iter().flatten() {
            if self.would_be_cheapest(win.kind, win.cost) {
                self.wins.insert(win.kind, win);
            }
        }
    }

    pub(super) fn has_won(&self) -> bool {
        !self.wins.is_empty()
    }

    /// Those that win too cheaply.
    pub(super) fn finish(&self) -> Vec<Bypass> {
        let is_cheap = |win: &&Bypass| win.cost <= win.kind.ceiling(&self.brief.level);
        self.wins.values().filter(is_cheap).cloned().collect()
    }

    fn would_be_cheapest(&self, kind: Trick, cost: u32) -> bool {
        self.wins.get(&kind).is_none_or(|best| cost < best.cost)
    }

    fn test(&self, kind: Trick, strokes: &[Action], watcher: &dyn Watcher) -> Option<Bypass> {
        let level = &self.brief.level;
        let mut design = Design::of(level, &[]).ok()?;
        for stroke in strokes {
            design = design.after(level, stroke).ok()?;
        }
        if !self.would_be_cheapest(kind, design.cost()) {
            return None;
        }
        let win = play(self.brief, kind, &design, watcher)?;
        Some(Bypass { actions: with_ride(level, strokes.to_vec()), ..win })
    }

    fn draw(&mut self, kind: Trick) -> Option<Vec<Action>> {
        match kind {
            Trick::Hammock => self.curves(-1.0),
            Trick::BareArc => self.curves(1.0),
            Trick::Ramp => self.ramp(),
            _ => {
                let material = self.material(|_| true)?;
                let ends = [self.joint()?, self.joint()?];
                Some(vec![Action::Add {
                    material,
                    ends: [ends[0].min(ends[1]), ends[0].max(ends[1])],
                }])
            }
        }
    }

    fn material(&mut self, is_wanted: impl Fn(&Material) -> bool + Clone) -> Option<String> {
        let materials =
            self.site.level.materials.iter().filter(move |material| is_wanted(material));
        Some(self.dice.pick(materials)?.id.clone())
    }

    fn joint(&mut self) -> Option<End> {
        self.dice.pick(0..self.site.level.joints.len()).map(End::Joint)
    }

    fn end_at(&self, place: Vec2) -> End {
        self.site.end(self.site.spot(place))
    }

    /// One over each way, which rises if `side` is 1 and hangs if it is -1.
    fn curves(&mut self, side: f64) -> Option<Vec<Action>> {
        let teaches = self.teaches;
        let material = self.material(|material| {
            is_a_shortcut(material, teaches) || (side > 0.0 && material.stone.is_some())
        })?;
        let share = self.dice.scale(0.01, MAX_RISE);
        let mut strokes = Vec::new();
        for way in self.site.ways.iter().filter(|way| !way.is_shield) {
            let rise = side * (share * way.span() / RISE_STEP).ceil() / (1.0 / RISE_STEP).round();
            let ends = way.ends().map(|end| self.end_at(end));
            strokes.push(Action::Arc { material: material.clone(), ends, rise, pieces: None });
        }
        (!strokes.is_empty()).then_some(strokes)
    }

    /// A short road that climbs from the edge, with a strut back to an anchor. Where a zone is in the
    /// way of a deck, that is the idea of the level, and no trick.
    fn ramp(&mut self) -> Option<Vec<Action>> {
        let site = self.site;
        let way = site.ways.first().filter(|way| !way.is_shield && !site.is_in_zone(way.ends()))?;
        let [edge, far] = way.ends();
        let teaches = self.teaches;
        let road =
            self.material(|material| is_a_shortcut(material, teaches) && is_plain(material))?;
        let length =
            self.dice.between(0.4, 1.0) * site.level.material(&road)?.longest.min(way.span() / 2.0);
        let along = Vec2::from_angle(self.dice.between(0.05, 0.6));
        let tip = edge + Vec2::new(along.x.copysign(far.x - edge.x), along.y) * length;
        let tip = site.end(site.grid_spot(tip));
        let mut strokes = vec![Action::Add { material: road, ends: [self.end_at(edge), tip] }];
        if self.dice.chance(0.8) {
            let anchor = site.end(self.dice.pick(site.supports.iter().copied())?);
            strokes.push(Action::Add { material: self.material(is_plain)?, ends: [anchor, tip] });
        }
        Some(strokes)
    }
}

/// Whether it is a road that a trick might be made of. A girder with a camber is a girder still, and
/// no trick where girders are the lesson.
fn is_a_shortcut(material: &Material, teaches: &[String]) -> bool {
    material.road && !(material.welds && teaches.contains(&material.id))
}
