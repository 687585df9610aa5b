//! Forms that hold a deck up from below: props, arches and piles.

use super::trusses::Outline;
use super::{Drafter, Form, parabola, share_along};
use crate::site::nearest;
use crate::sketch::{Bar, Role};
use crate::spot::Spot;
use skewback_physics::Vec2;
use skewback_rules::{Action, Design};

/// A support is a footing if it is this many metres under the deck.
const MIN_DEPTH: f64 = 0.4;
/// No arch spans fewer metres.
const MIN_ARCH: f64 = 2.5;

impl Drafter<'_> {
    pub(super) fn footings(&self) -> Vec<Spot> {
        let supports = self.site.supports.iter().copied();
        supports.filter(|&support| self.height_of(support) < -MIN_DEPTH).collect()
    }

    /// Joins each footing to the joints that are nearest to it.
    pub(super) fn stand_on(&mut self, footings: &[Spot]) {
        let legs = self.dice.one_of([1, 2, 2, 3]);
        let mut joints: Vec<Spot> =
            self.sketch.joints().filter(|&joint| !self.site.is_support(joint)).collect();
        for &footing in footings {
            joints
                .sort_by(|a, b| a.distance(footing).total_cmp(&b.distance(footing)).then(a.cmp(b)));
            joints.dedup();
            for &joint in joints.iter().take(legs) {
                if !self.join(footing, joint) {
                    self.prop(footing, joint);
                }
            }
        }
    }

    /// A strut, with a knee brace wherever it has to be jointed.
    fn prop(&mut self, footing: Spot, joint: Spot) {
        let Some(material) = self.strut() else { return };
        for knee in self.line(footing, joint, material) {
            let others = self.decks.iter().flatten().copied().filter(|&other| other != joint);
            if let Some(other) = nearest(others, knee) {
                self.join(knee, other);
            }
        }
    }

    pub(super) fn props(&mut self) {
        self.prop_from(&self.footings());
    }

    /// Each joint is propped from the nearest footing. Those that are too far get a truss.
    fn prop_from(&mut self, footings: &[Spot]) {
        let reach = self.dice.scale(3.0, 12.0);
        let outline = Outline { depth: self.dice.sign() * self.depth(), curve: 0.0 };
        for deck in self.decks.clone() {
            let mut last_held = 0;
            for (index, &joint) in deck.iter().enumerate() {
                let footing = nearest(footings.iter().copied(), joint)
                    .filter(|footing| footing.distance(joint) < reach);
                let is_held = self.site.is_support(joint)
                    || self.sketch.bars_at(joint).any(|bar| bar.role == Role::Special);
                match footing {
                    Some(footing) if !is_held => self.prop(footing, joint),
                    None if !is_held && index + 1 < deck.len() => continue,
                    _ => {}
                }
                if index - last_held > 1 {
                    self.warren(&deck[last_held..=index], outline);
                }
                last_held = index;
            }
        }
    }

    pub(super) fn arches(&mut self) {
        let mut footings = self.footings();
        if self.dice.chance(0.3) {
            footings = footings.first().into_iter().chain(footings.last()).copied().collect();
        }
        let stone =
            self.material(|material| material.stone.is_some()).filter(|_| self.dice.chance(0.85));
        // How far the crown is under the deck, as a share of how far the footings are.
        let drop = self.dice.between(0.1, 0.7);
        let extra_stones = self.dice.early(3);
        let mut bearers = footings.clone();
        for &[a, b] in
            footings.array_windows().filter(|[a, b]| f64::from(b.x - a.x) > MIN_ARCH * 1e3)
        {
            let depth = -self.height_of(Spot::at(a.place().lerp(b.place(), 0.5)));
            let rise = (depth * (1.0 - drop) / self.site.grid).round() * self.site.grid;
            match stone {
                Some(stone) => bearers.extend(self.stone_arch([a, b], rise, stone, extra_stones)),
                None => self.braced_arch([a, b], rise),
            }
        }
        for joint in self.unsupported_joints() {
            if self.sketch.bars_at(joint).all(Bar::is_deck) {
                bearers.sort_by(|a, b| post_length(*a, joint).total_cmp(&post_length(*b, joint)));
                bearers.iter().take(3).any(|&bearer| self.join(bearer, joint));
            }
        }
    }

    /// As the arc tool lays it. Returns its joints.
    fn stone_arch(&mut self, ends: [Spot; 2], rise: f64, stone: usize, extra: usize) -> Vec<Spot> {
        let level = &self.site.level;
        let arc = |pieces| {
            let (material, ends) =
                (level.materials[stone].id.clone(), ends.map(|end| self.site.end(end)));
            Design::overspending(level, &[])
                .after(level, &Action::Arc { material, ends, rise, pieces })
                .ok()
        };
        let fewest = arc(None).map(|design| design.members().count());
        let Some(design) = fewest.and_then(|fewest| arc(Some((fewest + extra) as u32))) else {
            return Vec::new();
        };
        let mut joints = Vec::new();
        for line in design.members().filter_map(|member| level.places(member.ends)) {
            let [a, b] = line.map(|place| self.mirror_true(place));
            self.put(Bar::new(a, b, Role::Special).of(stone));
            joints.extend([a, b]);
        }
        joints.sort();
        joints.dedup();
        joints
    }

    /// The joint that is already at a place, give or take the rounding of its mirror image.
    fn mirror_true(&self, place: Vec2) -> Spot {
        let spot = self.site.spot(place);
        self.sketch.joints().find(|joint| joint.distance(spot) < 0.01).unwrap_or(spot)
    }

    fn braced_arch(&mut self, ends: [Spot; 2], rise: f64) {
        let is_over = |joint: &Spot| (0.02..0.98).contains(&share_along(ends, *joint));
        let deck: Vec<Spot> = self.deck_joints().into_iter().filter(is_over).collect();
        let on_arch = |&joint: &Spot| {
            let share = share_along(ends, joint);
            let y = ends[0].place().lerp(ends[1].place(), share).y + rise * parabola(share);
            let height = y - joint.place().y;
            if height > -MIN_DEPTH { joint } else { self.above(joint, height) }
        };
        let chord: Vec<Spot> = deck.iter().map(on_arch).collect();
        let whole = [&[ends[0]], &chord[..], &[ends[1]]].concat();
        for &[a, b] in whole.array_windows() {
            self.join(a, b);
        }
        self.web(&deck, &chord);
    }

    /// Sinks piles at even distances, and returns their heads.
    fn piles(&mut self) -> Vec<Spot> {
        let Some(material) = self.material(|material| material.is_pile) else { return Vec::new() };
        let mut heads = Vec::new();
        for deck in self.decks.clone() {
            let spans = 2 + self.dice.early(deck.len().saturating_sub(2));
            let is_even = self.dice.chance(0.6);
            for pile in 1..spans {
                let index = if is_even {
                    (pile * (deck.len() - 1) + spans / 2) / spans
                } else {
                    self.dice.below(deck.len())
                };
                if let Some(line) = self.site.level.pile_at(deck[index].place().x) {
                    let [foot, head] = line.map(|place| self.site.spot(place));
                    if self.sketch.add(self.site, Bar::new(foot, head, Role::Special).of(material))
                    {
                        heads.extend([head, self.sketch.twin(self.site, head)]);
                    }
                }
            }
        }
        heads
    }

    pub(super) fn trestle(&mut self) {
        let mut footings = self.piles();
        footings.retain(|&head| self.height_of(head) < -MIN_DEPTH);
        if self.dice.chance(0.5) {
            footings.extend(self.footings());
            self.prop_from(&footings);
        } else {
            self.trusses(Form::Warren);
            self.stand_on(&footings);
        }
    }

    /// A girder needs holding only here and there, if at all.
    pub(super) fn help_girder(&mut self) {
        let mut holds: Vec<Spot> = self.site.supports.clone();
        if self.dice.chance(0.5) {
            holds.extend(self.piles());
        }
        holds.retain(|&hold| self.height_of(hold).abs() > MIN_DEPTH);
        let joints = self.unsupported_joints();
        for _ in 0..self.dice.below(holds.len() * 2 + 1) {
            if let Some(&joint) = self.dice.pick(joints.iter())
                && let Some(hold) = nearest(holds.iter().copied(), joint)
                && let Some(material) = if hold.y > joint.y { self.tie() } else { self.strut() }
            {
                self.sketch.add(self.site, Bar::new(hold, joint, Role::Web).of(material));
            }
        }
    }
}

/// A post that leans counts as longer.
fn post_length(foot: Spot, head: Spot) -> f64 {
    let offset = head.place() - foot.place();
    offset.length() + offset.x.abs()
}
