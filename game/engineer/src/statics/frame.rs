//! A pin-jointed frame, solved by the stiffness method for small displacements.

use super::skyline::Skyline;
use crate::loads::PointLoad;
use crate::site::Site;
use crate::spot::Spot;
use crate::ways::footing;
use skewback_physics::Vec2;
use skewback_rules::End;

/// Newtons a metre that hold every joint in place, so that a mechanism moves far, but not for ever.
const TETHER: f64 = 1.0;
/// Newtons a metre with which the ground bears a joint.
const BEARING: f64 = 1e9;
/// The pull in newtons that a cable is taken to have already, which steadies a joint along it.
const NOMINAL_PULL: f64 = 2e3;
/// Each joint is pushed sideways by this share of its weight, so that what merely balances falls.
const NOTIONAL_PUSH: f64 = 0.02;
const MAX_SLACK_SWEEPS: usize = 12;
/// A cable that pushes with fewer newtons is let be.
const SLACK_TOLERANCE: f64 = 50.0;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Link {
    pub(crate) ends: [Spot; 2],
    /// Newtons a metre.
    pub(crate) stiffness: f64,
    pub(crate) kilograms: f64,
    pub(crate) is_cable: bool,
    pub(crate) is_deck: bool,
}

/// How a link lies in the frame.
#[derive(Clone, Copy)]
struct Placed {
    /// The first of each end's two unknowns. A held joint has the spare pair after them all.
    unknowns: [usize; 2],
    along: Vec2,
    /// Metres by which it hangs slack.
    slack: f64,
    /// Where its row of `cable_motions` begins, once that has been needed.
    cable_motion: Option<usize>,
}

/// Its buffers are kept from one use to the next.
#[derive(Default)]
pub(crate) struct Frame {
    pub(crate) links: Vec<Link>,
    /// Joints that do not move, besides the level's supports.
    pub(crate) held: Vec<Spot>,
    /// Those that do, in order.
    joints: Vec<Spot>,
    placed: Vec<Placed>,
    deck_links: Vec<usize>,
    cables: Vec<usize>,
    matrix: Skyline,
    own_weight: Vec<f64>,
    /// In metres, x and then y for each joint.
    motion: Vec<f64>,
    /// For each cable that has gone slack, the motion that a metre of slack in it causes.
    cable_motions: Vec<f64>,
}

impl Frame {
    /// Makes it ready for loads, after its links have changed.
    pub(crate) fn assemble(&mut self, site: &Site) {
        self.number_joints(site);
        let size = 2 * self.joints.len();
        let free = self
            .placed
            .iter()
            .map(|link| link.unknowns)
            .filter(|ends| ends[1] < size && ends[0] < size);
        let couplings = free.flat_map(|[a, b]| [0, 1].map(|axis| [a.max(b) + axis, a.min(b)]));
        self.matrix.reset(size, couplings.chain((0..size).step_by(2).map(|x| [x + 1, x])));
        self.own_weight.clear();
        self.own_weight.resize(size + 2, 0.0);
        for index in 0..self.links.len() {
            self.add_link(site, index);
        }
        for (index, &joint) in self.joints.iter().enumerate() {
            let [x, y] = [2 * index, 2 * index + 1];
            self.matrix.add(x, x, TETHER);
            self.matrix.add(y, y, if rests_on_ground(site, joint) { BEARING } else { TETHER });
            self.own_weight[y] -= site.level.joint_mass * site.level.gravity;
            self.own_weight[x] = NOTIONAL_PUSH * self.own_weight[y];
        }
        self.matrix.factor();
        self.cable_motions.clear();
    }

    fn number_joints(&mut self, site: &Site) {
        let is_held = |joint: &Spot| {
            self.held.contains(joint) || (site.is_support(*joint) && !is_roller(site, *joint))
        };
        self.joints.clear();
        self.joints.extend(self.links.iter().flat_map(|link| link.ends));
        self.joints.sort_unstable();
        self.joints.dedup();
        self.joints.retain(|joint| !is_held(joint));
        self.placed.clear();
        self.deck_links.clear();
        self.cables.clear();
        for (index, link) in self.links.iter().enumerate() {
            let along = (link.ends[1].place() - link.ends[0].place()).unit();
            let unknowns = link.ends.map(|end| self.unknown(end));
            self.placed.push(Placed { unknowns, along, slack: 0.0, cable_motion: None });
            if link.is_deck {
                self.deck_links.push(index);
            }
            if link.is_cable {
                self.cables.push(index);
            }
        }
    }

    fn unknown(&self, joint: Spot) -> usize {
        2 * self.joints.binary_search(&joint).unwrap_or(self.joints.len())
    }

    fn add_link(&mut self, site: &Site, index: usize) {
        let link = self.links[index];
        let Placed { unknowns, along, .. } = self.placed[index];
        let sideways =
            if link.is_cable { NOMINAL_PULL / link.ends[0].distance(link.ends[1]) } else { 0.0 };
        let [axial, across] = [along, along.perp()].map(|axis| [axis.x, axis.y]);
        let size = 2 * self.joints.len();
        for row in unknowns.into_iter().filter(|&row| row < size) {
            self.own_weight[row + 1] -= link.kilograms * site.level.gravity / 2.0;
            for column in unknowns.into_iter().filter(|&column| column < size) {
                let sign = if row == column { 1.0 } else { -1.0 };
                for [i, j] in [[0, 0], [0, 1], [1, 0], [1, 1]] {
                    let stiffness =
                        link.stiffness * axial[i] * axial[j] + sideways * across[i] * across[j];
                    self.matrix.add(row + i, column + j, sign * stiffness);
                }
            }
        }
    }

    /// Finds how it moves under its own weight and these loads.
    pub(crate) fn bear(&mut self, loads: &[PointLoad]) {
        self.motion.clone_from(&self.own_weight);
        for load in loads {
            if load.is_on_deck {
                self.load_deck(load);
            } else {
                self.push(self.unknown(Spot::at(load.place)), load.force);
            }
        }
        let size = 2 * self.joints.len();
        self.matrix.solve(&mut self.motion[..size]);
        self.motion[size..].fill(0.0);
        self.slacken_cables();
    }

    fn push(&mut self, unknown: usize, force: Vec2) {
        self.motion[unknown] += force.x;
        self.motion[unknown + 1] += force.y;
    }

    /// Shares a load between the ends of the nearest deck that is under it.
    fn load_deck(&mut self, load: &PointLoad) {
        let Spot { x, y } = Spot::at(load.place);
        let under = self.deck_links.iter().copied().filter(|&index| {
            let [a, b] = self.links[index].ends;
            (a.x..b.x).contains(&x)
        });
        let Some(index) = under.min_by_key(|&index| self.links[index].ends[0].y.abs_diff(y)) else {
            return;
        };
        let [a, b] = self.links[index].ends;
        let share = f64::from(x - a.x) / f64::from(b.x - a.x);
        let [left, right] = self.placed[index].unknowns;
        self.push(left, load.force * (1.0 - share));
        self.push(right, load.force * share);
    }

    /// A cable that would push is given just the slack that frees it. That is a complementarity
    /// problem, solved by projected Gauss-Seidel so that the matrix need not be factored again.
    fn slacken_cables(&mut self) {
        for &cable in &self.cables {
            self.placed[cable].slack = 0.0;
        }
        for _ in 0..MAX_SLACK_SWEEPS {
            let mut is_settled = true;
            for at in 0..self.cables.len() {
                let cable = self.cables[at];
                let force = self.force(cable);
                let is_slack = self.placed[cable].slack > 0.0;
                if force < -SLACK_TOLERANCE || (is_slack && force > SLACK_TOLERANCE) {
                    self.slacken(cable, force);
                    is_settled = false;
                }
            }
            if is_settled {
                return;
            }
        }
    }

    fn slacken(&mut self, cable: usize, force: f64) {
        let start = self.cable_motion(cable);
        let per_metre = &self.cable_motions[start..start + self.motion.len()];
        let placed = &mut self.placed[cable];
        let relief = self.links[cable].stiffness * (1.0 + stretch(placed, per_metre));
        let change = (-force / relief.max(TETHER / 2.0)).max(-placed.slack);
        placed.slack += change;
        for (motion, per_metre) in self.motion.iter_mut().zip(per_metre) {
            *motion += change * per_metre;
        }
    }

    fn cable_motion(&mut self, cable: usize) -> usize {
        let Placed { unknowns, along, cable_motion, .. } = self.placed[cable];
        if let Some(start) = cable_motion {
            return start;
        }
        let start = self.cable_motions.len();
        self.cable_motions.resize(start + self.motion.len(), 0.0);
        let row = &mut self.cable_motions[start..];
        let pull = along * self.links[cable].stiffness;
        for (unknown, force) in unknowns.into_iter().zip([pull, -pull]) {
            row[unknown] += force.x;
            row[unknown + 1] += force.y;
        }
        let (free, held) = row.split_at_mut(2 * self.joints.len());
        self.matrix.solve(free);
        held.fill(0.0);
        self.placed[cable].cable_motion = Some(start);
        start
    }

    /// In newtons, tension positive.
    pub(crate) fn force(&self, link: usize) -> f64 {
        let placed = &self.placed[link];
        self.links[link].stiffness * (stretch(placed, &self.motion) + placed.slack)
    }

    pub(crate) fn motion_of(&self, joint: Spot) -> Vec2 {
        let unknown = self.unknown(joint);
        Vec2::new(self.motion[unknown], self.motion[unknown + 1])
    }

    /// The furthest that any joint has moved along an axis, in metres.
    pub(crate) fn greatest_motion(&self) -> f64 {
        self.motion.iter().fold(0.0, |most, motion| most.max(motion.abs()))
    }

    /// The furthest that the deck has dropped, in metres.
    pub(crate) fn sag(&self) -> f64 {
        let unknowns = self.deck_links.iter().flat_map(|&link| self.placed[link].unknowns);
        unknowns.fold(0.0, |most, unknown| most.max(-self.motion[unknown + 1]))
    }
}

fn stretch(link: &Placed, motion: &[f64]) -> f64 {
    let [a, b] = link.unknowns;
    link.along.x * (motion[b] - motion[a]) + link.along.y * (motion[b + 1] - motion[a + 1])
}

fn is_roller(site: &Site, joint: Spot) -> bool {
    matches!(site.end(joint), End::Joint(index) if site.level.joints[index].roller)
}

/// As the end of a deck may, where the bank has no anchor.
fn rests_on_ground(site: &Site, joint: Spot) -> bool {
    let is_way_end = site.ways.iter().any(|way| way.ends().map(Spot::at).contains(&joint));
    is_roller(site, joint) || (is_way_end && footing(&site.level, joint.place()).is_some())
}
