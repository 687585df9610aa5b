//! Layout optimisation, for sites that no known form fits (He, Gilbert and Song, 2019).
//!
//! Of all the members that could join a mesh of joints, it wants those that carry the loads with the
//! least sum of force times length. It starts with the short ones, and adds those whose virtual
//! strain shows that they would help. The paper's linear programme is here solved by reweighted least
//! squares, which needs only the stiffness method.

use super::Drafter;
use crate::palette::{is_plain, is_strut};
use crate::sketch::{Bar, Role};
use crate::spot::Spot;
use crate::statics::{Frame, Link, set_out};
use skewback_physics::Vec2;

const MAX_MESH_JOINTS: usize = 60;
/// A site with more joints than this, the deck's included, is too large.
const MAX_JOINTS: usize = 140;
const FIRST_MEMBERS_A_JOINT: usize = 5;
const MAX_LOAD_CASES: usize = 6;
const ROUNDS: usize = 28;
/// Members are added at the end of every so many rounds, until the last few.
const ADDING_PERIOD: usize = 4;
/// In these last rounds, heavy members gain at the expense of light ones, which leaves fewer.
const CONCENTRATING_ROUNDS: usize = 10;
/// A member that carries less than this share of the greatest force is left out.
const MIN_FORCE_SHARE: f64 = 0.04;
/// The strain at which every member works. Any would do, so long as the deck is stiffer.
const STRAIN: f64 = 1e-3;
/// Newtons that a member with no load is sized for, so that it can come back.
const MIN_FORCE: f64 = 1.0;

struct Candidate {
    ends: [Spot; 2],
    /// In metres, with the charge for its joints.
    length: f64,
    can_push: bool,
    /// The newtons that it is sized for. It is not in the structure while this is 0.
    force: f64,
    /// Its stretch, summed over the load cases in squares.
    stretch: f64,
}

impl Drafter<'_> {
    pub(super) fn lay_out(&mut self) {
        let joints = self.mesh();
        if joints.len() > MAX_JOINTS {
            return;
        }
        let mut candidates = self.candidates(&joints);
        let mut frame = Frame::default();
        for round in 0..ROUNDS {
            self.strain(&mut frame, &mut candidates);
            let is_concentrating = round + CONCENTRATING_ROUNDS >= ROUNDS;
            let is_adding = !is_concentrating && (round + 1) % ADDING_PERIOD == 0;
            reweigh(&mut candidates, is_concentrating, is_adding);
        }
        candidates.sort_by(|a, b| b.force.total_cmp(&a.force));
        let least = MIN_FORCE_SHARE * candidates.first().map_or(0.0, |most| most.force);
        for candidate in candidates.iter().take_while(|candidate| candidate.force > least) {
            self.put(Bar::new(candidate.ends[0], candidate.ends[1], Role::Web));
        }
    }

    /// The deck's joints and the level's, and rows of others between them and a little beyond.
    fn mesh(&mut self) -> Vec<Spot> {
        let site = self.site;
        let mut joints: Vec<Spot> = self.deck_joints().into_iter().chain(site.given()).collect();
        let spacing = 1.3 * self.depth();
        let mut mesh = Vec::new();
        let bound = |pick: fn(f64, f64) -> f64| {
            joints
                .iter()
                .map(|joint| joint.place())
                .reduce(|a, b| Vec2::new(pick(a.x, b.x), pick(a.y, b.y)))
        };
        if let (true, Some(low), Some(high)) = (site.level.free, bound(f64::min), bound(f64::max)) {
            let origin = joints[0].place();
            let bays = self.decks.iter().flat_map(|deck| deck.array_windows());
            let bay = bays.map(|[a, b]| b.place().x - a.place().x).fold(1.0, f64::max);
            let stride = bay * self.dice.one_of([0.5, 1.0, 1.0]);
            let stagger = self.dice.one_of([0.0, 0.5]);
            let steps = |from: f64, to: f64, step: f64| {
                ((from / step).floor() as i32).max(-60)..=((to / step).ceil() as i32).min(60)
            };
            for row in steps(low.y - origin.y - spacing, high.y - origin.y + spacing, spacing) {
                for column in steps(low.x - origin.x, high.x - origin.x, stride) {
                    let x = (f64::from(column) + stagger * f64::from(row & 1)) * stride;
                    mesh.push(site.grid_spot(origin + Vec2::new(x, f64::from(row) * spacing)));
                }
            }
        }
        let is_open = |spot: &Spot| {
            let place = spot.place();
            !site.level.is_underground(place, 0.0)
                && !site.is_in_zone([place; 2])
                && self
                    .sketch
                    .bars
                    .iter()
                    .map(Bar::line)
                    .all(|[a, b]| place.distance_to_segment(a, b) > 0.45)
                && joints.iter().all(|joint| joint.distance(*spot) > 0.6)
        };
        mesh.retain(is_open);
        while mesh.len() > MAX_MESH_JOINTS {
            mesh.swap_remove(self.dice.below(mesh.len()));
        }
        joints.extend(mesh);
        joints.sort();
        joints.dedup();
        joints
    }

    fn candidates(&mut self, joints: &[Spot]) -> Vec<Candidate> {
        let site = self.site;
        let palette = self.sketch.habits.palette;
        let strut = self.material(is_strut).map_or(0.0, |strut| site.material(strut).longest);
        let plain = palette.that(site, is_plain).map(|index| site.material(index));
        let Some(longest) = plain.max_by(|a, b| a.longest.total_cmp(&b.longest)) else {
            return Vec::new();
        };
        let joint_charge = self.dice.scale(0.2, 3.0);
        let mut candidates = Vec::new();
        for (index, &a) in joints.iter().enumerate() {
            for &b in &joints[index + 1..] {
                let line = [a, b].map(Spot::place);
                let is_passed = |joint: &Spot| {
                    ![a, b].contains(joint)
                        && joint.place().distance_to_segment(line[0], line[1]) < 0.05
                };
                let fits = a.distance(b) <= longest.longest
                    && self.sketch.find([a, b]).is_err()
                    && !(site.is_support(a) && site.is_support(b))
                    && !joints.iter().any(is_passed)
                    && !site.blocks_a_boat(line)
                    && site.level.check_member(longest, [a, b].map(|end| site.end(end))).is_ok();
                if fits {
                    let (length, can_push) = (a.distance(b) + joint_charge, a.distance(b) <= strut);
                    candidates.push(Candidate {
                        ends: [a, b],
                        length,
                        can_push,
                        force: 0.0,
                        stretch: 0.0,
                    });
                }
            }
        }
        candidates.sort_by(|a, b| a.length.total_cmp(&b.length));
        for joint in joints {
            let own = candidates.iter_mut().filter(|candidate| candidate.ends.contains(joint));
            for candidate in own.take(FIRST_MEMBERS_A_JOINT) {
                candidate.force = site.wheel_load.max(1e3);
            }
        }
        candidates
    }

    /// Finds how far each candidate is stretched, whether it is in the structure or not.
    fn strain(&self, frame: &mut Frame, candidates: &mut [Candidate]) {
        let site = self.site;
        set_out(frame, site, &self.sketch.bars);
        for candidate in candidates.iter_mut() {
            candidate.stretch = 0.0;
            if candidate.force > 0.0 {
                let stiffness = candidate.force / (STRAIN * candidate.length);
                frame.links.push(Link { ends: candidate.ends, stiffness, ..Link::default() });
            }
        }
        frame.assemble(site);
        let every = site.load_cases.len().div_ceil(MAX_LOAD_CASES);
        let cases = site.load_cases.iter().skip(every / 2).step_by(every);
        let count = cases.len() as f64;
        for loads in cases {
            frame.bear(loads);
            for candidate in candidates.iter_mut() {
                let [a, b] = candidate.ends;
                let stretch =
                    (frame.motion_of(b) - frame.motion_of(a)).dot((b.place() - a.place()).unit());
                if stretch > 0.0 || candidate.can_push {
                    candidate.stretch += stretch * stretch / count;
                }
            }
        }
    }
}

/// Sizes each member for the force that it has. An absent one that would be overstrained is added.
fn reweigh(candidates: &mut [Candidate], is_concentrating: bool, is_adding: bool) {
    let greatest = candidates.iter().map(|candidate| candidate.force).fold(MIN_FORCE, f64::max);
    for candidate in candidates {
        let overstrain = candidate.stretch.sqrt() / (STRAIN * candidate.length);
        if candidate.force > 0.0 {
            candidate.force *= overstrain;
            if is_concentrating {
                candidate.force *= (candidate.force / greatest).sqrt().sqrt().min(1.0);
            }
            candidate.force = candidate.force.clamp(MIN_FORCE, 1e9);
        } else if is_adding && overstrain > 1.0 {
            candidate.force = MIN_FORCE_SHARE * greatest;
        }
    }
}
