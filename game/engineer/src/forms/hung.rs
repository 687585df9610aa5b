//! Forms that hold a deck up from above: stays, and a cable with hangers.

use super::trusses::Outline;
use super::{Drafter, parabola, share_along};
use crate::site::{Site, nearest};
use crate::sketch::{Bar, Role};
use crate::spot::Spot;

/// A support is a top if it is this many metres above the deck.
const MIN_HEIGHT: f64 = 0.8;

/// The supports that are back from the edge, and can hold a mast upright.
pub(super) fn backstay_anchors(site: &Site) -> impl Iterator<Item = Spot> {
    let is_beside = |support: &Spot| {
        let x = support.place().x;
        site.ways
            .iter()
            .map(|way| way.ends())
            .all(|[a, b]| x < a.x.min(b.x) - 1.0 || x > a.x.max(b.x) + 1.0)
    };
    site.supports.iter().copied().filter(is_beside)
}

impl Drafter<'_> {
    /// The level's high supports, and the heads of any masts that this raises.
    fn tops(&mut self) -> Vec<Spot> {
        let site = self.site;
        let mut tops: Vec<Spot> =
            site.supports.iter().copied().filter(|&top| self.height_of(top) > MIN_HEIGHT).collect();
        if (tops.is_empty() || self.dice.chance(0.2))
            && let (Some(strut), Some(tie)) = (self.strut(), self.tie())
        {
            let height = site.material(strut).longest.min(8.0) * self.dice.between(0.4, 1.0);
            for anchor in backstay_anchors(site) {
                let feet =
                    self.decks.iter().flatten().copied().filter(|&joint| site.is_support(joint));
                let Some(foot) = nearest(feet, anchor) else { continue };
                let head = self.above(foot, height);
                self.put(Bar::new(foot, head, Role::Web).of(strut));
                self.line(anchor, head, tie);
                tops.push(head);
            }
        }
        tops.sort();
        tops
    }

    /// A shallow truss, which lets a deck do with fewer cables.
    fn stiffen(&mut self) -> Vec<Spot> {
        let outline = Outline { depth: self.dice.sign() * 0.7 * self.depth(), curve: 0.0 };
        let mut chords = Vec::new();
        for deck in self.decks.clone() {
            chords.extend(self.warren(&deck, outline));
        }
        if self.dice.chance(0.7) {
            self.stand_on(&self.footings());
        }
        if outline.depth > 0.0 { chords } else { self.unsupported_joints() }
    }

    pub(super) fn stays(&mut self) {
        let tops = self.tops();
        let Some(tie) = self.tie() else { return };
        let is_stiff = self.dice.chance(0.25);
        let joints = if is_stiff { self.stiffen() } else { self.unsupported_joints() };
        let every = if is_stiff { 2 + self.dice.below(3) } else { 1 };
        let prefers_highest = self.dice.chance(0.5);
        for &joint in joints.iter().skip(every - 1).step_by(every) {
            // The cost of a stay goes with its length, and its pull with how flat it is.
            let burden = |top: &Spot| {
                let length = top.distance(joint);
                if prefers_highest { length * length / f64::from(top.y - joint.y) } else { length }
            };
            let over = tops.iter().copied().filter(|top| top.y > joint.y);
            if let Some(top) = over.min_by(|a, b| burden(a).total_cmp(&burden(b)))
                && !self.put(Bar::new(top, joint, Role::Web).of(tie))
            {
                self.line(top, joint, tie);
            }
        }
    }

    pub(super) fn suspend(&mut self) {
        let mut tops = self.tops();
        let Some(tie) = self.tie() else { return };
        let is_stiff = self.dice.chance(0.4);
        let mut joints = if is_stiff { self.stiffen() } else { self.unsupported_joints() };
        joints.sort();
        // A side span's cable comes down to the bank.
        let deck = self.deck_joints();
        tops.extend(
            [deck.first(), deck.last()]
                .into_iter()
                .flatten()
                .filter(|&&end| self.site.is_support(end)),
        );
        tops.sort();
        let droop = self.dice.between(0.3, 0.9);
        let hangers = self.dice.one_of([1, 1, 2, 3]);
        for (number, &ends) in tops.array_windows().enumerate() {
            let is_under = |joint: &Spot| (0.02..0.98).contains(&share_along(ends, *joint));
            let hung: Vec<Spot> = joints.iter().copied().filter(is_under).collect();
            let clearance = ends.map(|end| self.height_of(end));
            let sag =
                droop * clearance[0].min(clearance[1]).max(0.15 * clearance[0].max(clearance[1]));
            // Where cables are mirrored, the two are one.
            let role = Role::Cable(number.min(tops.len() - 2 - number) as u8);
            let mut last = ends[0];
            for group in groups(&hung, hangers) {
                let middle = Spot::at(group[0].place().lerp(group[group.len() - 1].place(), 0.5));
                let share = share_along(ends, middle);
                let y = ends[0].place().lerp(ends[1].place(), share).y - sag * parabola(share);
                let clamp = self.above(middle, y - middle.place().y);
                self.put(Bar::new(last, clamp, role).of(tie));
                for &joint in group {
                    self.put(Bar::new(clamp, joint, Role::Web).of(tie));
                }
                last = clamp;
            }
            if !hung.is_empty() {
                self.put(Bar::new(last, ends[1], role).of(tie));
            }
        }
    }
}

/// Parts joints into runs of a size, the same from either end, with what is over in the middle.
fn groups(joints: &[Spot], size: usize) -> Vec<&[Spot]> {
    let outer = joints.len() / (2 * size) * size;
    let (left, rest) = joints.split_at(outer);
    let (middle, right) = rest.split_at(rest.len() - outer);
    let groups = left.chunks(size).chain([middle]).chain(right.chunks(size));
    groups.filter(|group| !group.is_empty()).collect()
}
