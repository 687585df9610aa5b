//! Lays a deck along each way: straight if it can be, or else humped, dipped, or cut short as a ramp.

use super::{Drafter, parabola};
use crate::palette::is_plain;
use crate::sketch::{Bar, MAX_BARS, Role};
use crate::spot::Spot;
use crate::ways::Way;
use skewback_physics::Vec2;
use skewback_rules::End;

/// One of the level's joints that is within this many metres of a way is a joint of its deck.
const ON_WAY: f64 = 0.3;
/// The steepest hump that is tried, as rise over span, and the metres between one and the next.
const MAX_RISE: f64 = 0.2;
const RISE_STEP: f64 = 0.1;
const MAX_HUMPS: usize = 60;
/// A hole of fewer metres is driven over, and not jumped.
const MAX_HOLE: f64 = 0.6;
/// The heights of a curved deck are whole numbers of this many metres.
const HEIGHT_STEP: f64 = 0.05;

impl Drafter<'_> {
    /// It gives nothing if some way cannot have one.
    pub(super) fn lay_decks(&mut self, is_girder: bool) -> Option<()> {
        let site = self.site;
        if !site.level.roads.is_empty() {
            self.lay_given_roads();
            return Some(());
        }
        let material = self
            .material(|material| is_plain(material) && material.road && material.welds == is_girder)
            .or_else(|| self.material(|material| is_plain(material) && material.road));
        let extra_bays = self.dice.one_of([0, 0, 0, 0, 0, 1, 1, 2]);
        for way in &site.ways {
            let longest = material.map_or(f64::MAX, |material| site.material(material).longest);
            let decks = if way.is_shield {
                vec![self.shield(way, longest)]
            } else {
                self.fit(way, longest, extra_bays)?
            };
            for mut deck in decks {
                deck.dedup();
                deck.sort();
                for &[a, b] in deck.array_windows() {
                    let bar = Bar::new(a, b, Role::Deck).of(material.unwrap_or(usize::MAX));
                    let is_laid = self.is_fixture([a, b])
                        || self.put(bar)
                        || (way.is_shield && self.join(a, b));
                    is_laid.then_some(())?;
                }
                self.decks.push(deck);
            }
        }
        Some(())
    }

    fn is_fixture(&self, ends: [Spot; 2]) -> bool {
        let [a, b] = ends.map(|end| self.site.end(end));
        let mut fixtures =
            self.site.level.fixtures.iter().map(|fixture| fixture.ends.map(End::Joint));
        fixtures.any(|ends| ends == [a, b] || ends == [b, a])
    }

    fn lay_given_roads(&mut self) {
        let level = &self.site.level;
        for road in &level.roads {
            let mut deck: Vec<Spot> =
                road.iter().map(|&joint| Spot::at(level.joints[joint].at)).collect();
            for &[a, b] in deck.array_windows() {
                self.put(Bar::new(a, b, Role::GivenDeck));
            }
            deck.sort();
            self.decks.push(deck);
        }
    }

    fn fit(&mut self, way: &Way, longest: f64, extra_bays: usize) -> Option<Vec<Vec<Spot>>> {
        let stations = self.stations(way);
        let straight = self.bays(&stations, longest, extra_bays, &|_| 0.0);
        if self.is_clear(&straight) {
            return Some(vec![straight]);
        }
        // A margin, for sag and for the members under the deck.
        let spare = self.dice.early(8) as f64 * RISE_STEP;
        let is_flat_topped = self.dice.chance(0.4);
        let shoulder = self.dice.between(0.25, 0.5);
        let [from, to] = way.ends();
        let step = RISE_STEP.max(MAX_RISE * way.span() / MAX_HUMPS as f64);
        for count in 1..=(MAX_RISE * way.span() / step) as usize {
            for side in [1.0, -1.0] {
                let hump = |rise: f64| {
                    self.bays(&way.corners, longest, extra_bays, &|x| {
                        let share = (x - from.x) / (to.x - from.x);
                        let ramped = (share.min(1.0 - share) / shoulder).min(1.0);
                        side * rise * if is_flat_topped { ramped } else { parabola(share) }
                    })
                };
                let rise = count as f64 * step;
                if self.is_clear(&hump(rise)) {
                    return Some(vec![hump(rise + spare)]);
                }
            }
        }
        self.cut(way, longest)
    }

    /// A way's corners, and the level's joints that lie along it.
    fn stations(&self, way: &Way) -> Vec<Vec2> {
        let [from, to] = way.ends();
        let is_along = |place: &Vec2| {
            let is_inside = (place.x - from.x).abs().min((place.x - to.x).abs()) > 2.0 * ON_WAY;
            let mut legs = way.corners.array_windows();
            is_inside && legs.any(|&[a, b]| place.distance_to_segment(a, b) < ON_WAY)
        };
        let mut stations: Vec<Vec2> = self.site.given().map(Spot::place).filter(is_along).collect();
        let is_apart = |corner: &&Vec2| {
            stations.iter().all(|&other| (other - **corner).length() > 2.0 * ON_WAY)
        };
        let corners: Vec<Vec2> = way.corners.iter().filter(is_apart).copied().collect();
        stations.extend(corners);
        stations.sort_by(|a, b| a.x.total_cmp(&b.x));
        stations
    }

    /// Cuts each stretch into the fewest even bays that its material allows, and some extra. `lift`
    /// gives the metres by which the deck is raised at an x.
    fn bays(
        &self,
        stations: &[Vec2],
        longest: f64,
        extra: usize,
        lift: &dyn Fn(f64) -> f64,
    ) -> Vec<Spot> {
        let mut joints = vec![self.site.spot(stations[0])];
        for &[a, b] in stations.array_windows() {
            let stretch = |count: usize| -> Vec<Spot> {
                let places = (0..=count).map(|bay| a.lerp(b, bay as f64 / count as f64));
                let raised = |place: Vec2| (lift(place.x) / HEIGHT_STEP).round() * HEIGHT_STEP;
                places.map(|place| self.site.spot(place + Vec2::new(0.0, raised(place)))).collect()
            };
            let fewest =
                (((b - a).length() - 1e-3) / longest).ceil().clamp(1.0, MAX_BARS as f64) as usize;
            let fits = |&count: &usize| {
                stretch(count).array_windows().all(|[a, b]| a.distance(*b) <= longest + 1e-3)
            };
            let count = (fewest..fewest + 4).find(fits).unwrap_or(fewest);
            let count = if self.site.level.free { count + extra } else { 1 };
            joints.extend(&stretch(count)[1..]);
        }
        joints
    }

    fn is_clear(&self, deck: &[Spot]) -> bool {
        deck.array_windows().all(|ends: &[Spot; 2]| {
            let line = ends.map(Spot::place);
            !self.site.is_in_zone(line)
                && (self.sketch.habits.opens || !self.site.blocks_a_boat(line))
        })
    }

    /// Builds out from each bank as far as is allowed. A hole that is left is driven over or jumped.
    fn cut(&mut self, way: &Way, longest: f64) -> Option<Vec<Vec<Spot>>> {
        let [from, to] = way.ends();
        let [near, far] = [[from, to], [to, from]].map(|line| self.clear_reach(line));
        let is_jump = way.span() - near - far > MAX_HOLE;
        self.sketch.habits.has_free_deck = is_jump;
        let mut decks = Vec::new();
        for (bank, other, reach) in [(from, to, near), (to, from, far)] {
            if reach < MAX_HOLE || (is_jump && bank == to && self.dice.chance(0.5)) {
                continue;
            }
            let length = if is_jump { reach * self.dice.between(0.25, 1.0) } else { reach };
            let tip = self.site.grid_spot(bank.lerp(other, length / way.span())).place();
            let rise = if is_jump { length * self.dice.between(0.0, 0.35) } else { 0.0 };
            let is_curved = self.dice.chance(0.5);
            decks.push(self.bays(&[bank, tip], longest, 0, &|x| {
                let share = (x - bank.x) / (tip.x - bank.x);
                rise * if is_curved { share * share } else { share }
            }));
        }
        (!decks.is_empty()).then_some(decks)
    }

    /// Metres, in whole steps of the grid, that a deck can go toward the other bank.
    fn clear_reach(&self, [bank, other]: [Vec2; 2]) -> f64 {
        let span = (other.x - bank.x).abs();
        let reaches =
            (1..=(span / self.site.grid) as usize).map(|steps| steps as f64 * self.site.grid);
        let is_clear =
            |reach: &f64| self.is_clear(&[bank, bank.lerp(other, reach / span)].map(Spot::at));
        reaches.take_while(is_clear).last().unwrap_or(0.0)
    }

    /// A slope under what will fall.
    fn shield(&mut self, way: &Way, longest: f64) -> Vec<Spot> {
        self.sketch.habits.has_free_deck = true;
        self.sketch.habits.is_mirrored = false;
        let struck = way.corners[0] - Vec2::new(0.0, self.dice.scale(0.2, 4.0));
        let along = Vec2::from_angle(self.dice.between(-0.9, 0.9));
        let ends = [-1.0, 1.0].map(|side| struck + along * (side * self.dice.scale(0.6, 4.0)));
        self.bays(&ends.map(|end| self.site.grid_spot(end).place()), longest, 0, &|_| 0.0)
    }
}
