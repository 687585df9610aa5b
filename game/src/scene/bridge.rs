//! The members and joints of the bridge during a test.

use super::Painter;
use super::bending::{curve, is_visibly_bent};
use super::members::{MemberPen, MemberStroke};
use crate::content::Level;
use crate::view::{Overlays, Pose, point};
use skewback_paint::Point;
use skewback_physics::Vec2;
use skewback_rules::{Crossing, Joint, Structure};

/// Pixels by which a member shivers at its limit.
const SHIVER_AMPLITUDE: f32 = 1.6;
/// How fast it shivers, in radians a second.
const SHIVER_RATE: f32 = 70.0;
/// A slack cable is drawn in so many pieces, once it hangs by more than a pixel.
const SLACK_PIECES: u8 = 10;
/// A bridge of more bars is drawn as a diagram, which is quicker.
const MAX_SOLID_BARS: usize = 1500;

/// What a frame needs of a bar, kept small because there may be thousands.
pub(super) struct DrawnBar {
    /// Its index among the structure's bars.
    pub(super) index: usize,
    pub(super) nodes: [usize; 2],
    /// Its index among the materials of the content.
    pub(super) look: usize,
    pub(super) is_roadway: bool,
    /// Its length, if it is a cable that keeps that, and so hangs when its ends are nearer.
    cable_length: Option<f32>,
}

/// The bars in the order of drawing. Roadway goes last, to run unbroken in front of the truss.
pub(super) fn drawn_bars(level: &Level, structure: &Structure) -> Vec<DrawnBar> {
    let mut bars = Vec::new();
    for (index, bar) in structure.bars.iter().enumerate() {
        if let Some(look) = level.materials.names().position(|id| id == bar.material) {
            let (_, material) = &level.materials.0[look];
            let can_hang = material.cable && material.stroke == 0.0 && !bar.link.roadway;
            let cable_length = can_hang.then_some(bar.length as f32);
            bars.push(DrawnBar {
                index,
                nodes: bar.link.ends,
                look,
                is_roadway: bar.link.roadway,
                cable_length,
            });
        }
    }
    bars.sort_by_key(|bar| bar.is_roadway);
    bars
}

impl Painter<'_> {
    /// Draws the bridge in its pose. `probed` is the member whose force is being read.
    pub(super) fn draw_bridge(
        &mut self,
        crossing: &Crossing,
        pose: &Pose,
        probed: Option<[Vec2; 2]>,
    ) {
        let pen = MemberPen::new(self.view);
        self.draw_anchors();
        if let Some(line) = probed {
            self.draw_highlights([line], "highlight");
        }
        self.draw_unbroken_bars(&pen, crossing, pose);
        self.draw_broken_bars(&pen, crossing, pose);
        self.draw_moving_latches(crossing.structure(), pose);

        let joints = &self.view.level.rules.joints;
        let anchors = joints.iter().filter(|joint| joint.fixed).map(|joint| joint.at);
        let welds = find_welds(crossing, joints);
        let pins = pose.nodes.iter().zip(&welds).filter(|(_, is_welded)| !**is_welded);
        self.draw_joints(anchors.chain(pins.map(|(&place, _)| place)));
        let welded = pose.nodes.iter().zip(&welds).filter(|(_, is_welded)| **is_welded);
        self.draw_welds(welded.map(|(&place, _)| place));
        self.draw_support_loads(&pen, crossing);
        self.draw_plastic_hinges(crossing, pose);
        self.draw_moments(crossing, pose);
        self.draw_worst_strain(&pen, crossing, pose);
    }

    /// Draws a band of a token's colour along each line, to go behind the member there.
    pub(super) fn draw_highlights(
        &mut self,
        lines: impl IntoIterator<Item = [Vec2; 2]>,
        token: &str,
    ) {
        let width = self.scaled_token("road-width") + 4.0 * self.ink_width();
        let color = self.theme.color(token).faded(0.5);
        for [from, to] in lines {
            self.draw_line(self.pixel(from), self.pixel(to), width, color);
        }
    }

    /// Whether members are drawn as what they are, and not in the colours of their loads.
    pub(super) fn is_solid(&self) -> bool {
        let Overlays { gauge, tension, .. } = self.view.overlays;
        self.has_depth()
            && self.bars.len() <= MAX_SOLID_BARS
            && !(self.shows_loads() && (gauge || tension))
    }

    /// A bridge that has done its job is shown as what it is made of.
    fn shows_loads(&self) -> bool {
        let has_succeeded = self.view.shows_result
            && self.view.crossing.is_some_and(|crossing| crossing.so_far().failure.is_none());
        self.view.overlays.loads && !has_succeeded
    }

    /// Fills `line` with the pixels that a bar passes through.
    pub(super) fn trace_bar(&self, bar: &DrawnBar, pose: &Pose, line: &mut Vec<Point>) {
        let ends @ [from, to] = bar.nodes.map(|node| self.pixel(pose.nodes[node]));
        let scale = self.scale();
        line.clear();
        if let Some(bend) = pose.bend(bar.index).filter(|bend| is_visibly_bent(bend, scale)) {
            line.extend(curve(ends, bend, scale));
            return;
        }
        // A shallow parabola of chord c and sag s is c + 8 s² / 3c long.
        let sag = bar.cable_length.map_or(0.0, |length| {
            let chord = (to - from).length();
            (3.0 * chord * (length * scale - chord).max(0.0) / 8.0).sqrt()
        });
        if sag < 1.0 {
            line.extend(ends);
            return;
        }
        let across = (to - from).unit().perp();
        let droop = across * (sag * across.y.signum());
        let shares = (0..=SLACK_PIECES).map(|piece| f32::from(piece) / f32::from(SLACK_PIECES));
        line.extend(
            shares.map(|share| from.lerp(to, share) + droop * (4.0 * share * (1.0 - share))),
        );
    }

    fn draw_unbroken_bars(&mut self, pen: &MemberPen, crossing: &Crossing, pose: &Pose) {
        let world = crossing.world();
        let scale = self.scale();
        let may_shiver = !self.view.appearance.reduced_motion;
        let (is_solid, shows_loads) = (self.is_solid(), self.shows_loads());
        let unbroken = || self.bars.iter().filter(|bar| !world.is_broken(bar.index));
        let stroke_of = |bar: &DrawnBar, ends| MemberStroke {
            ends,
            scale,
            load: shows_loads.then(|| world.ratio(bar.index) as f32),
            is_roadway: bar.is_roadway,
        };
        if is_solid {
            for bar in unbroken() {
                let ends = bar.nodes.map(|node| self.to_screen.apply(point(pose.nodes[node])));
                pen.draw_glow(self.list, &pen.looks[bar.look], stroke_of(bar, ends));
            }
        }

        let mut line = Vec::new();
        for bar in unbroken() {
            self.trace_bar(bar, pose, &mut line);
            let load = world.ratio(bar.index).abs() as f32;
            if may_shiver && load > pen.strained {
                let strain = ((load - pen.strained) / (1.0 - pen.strained)).min(1.0);
                let phase = SHIVER_RATE * pose.seconds as f32 + bar.index as f32;
                let shiver =
                    (line[1] - line[0]).unit().perp() * (SHIVER_AMPLITUDE * strain * phase.sin());
                for point in &mut line {
                    *point = *point + shiver;
                }
            }
            let stroke = stroke_of(bar, [line[0], line[line.len() - 1]]);
            let look = &pen.looks[bar.look];
            if is_solid {
                pen.draw_solid(self.list, look, &line, stroke, bar.index as u64);
            } else if line.len() > 2 {
                pen.draw_curved(self.list, look, &line, stroke);
            } else {
                pen.draw(self.list, look, stroke);
            }
        }
    }

    /// The figure on the member that is nearest to breaking, once it is strained.
    fn draw_worst_strain(&mut self, pen: &MemberPen, crossing: &Crossing, pose: &Pose) {
        if !self.is_solid() || !self.shows_loads() || crossing.so_far().failure.is_some() {
            return;
        }
        let loads = self.bars.iter().map(|bar| (bar, crossing.world().ratio(bar.index).abs()));
        if let Some((bar, load)) = loads.max_by(|(_, a), (_, b)| a.total_cmp(b))
            && load > f64::from(pen.strained)
        {
            let [from, to] = bar.nodes.map(|node| self.pixel(pose.nodes[node]));
            let above =
                Point::new(from.lerp(to, 0.5).x, from.y.min(to.y) - 2.0 * self.dash_length());
            self.draw_badge("percent", load, above, pen.strain(load as f32) > 0.8);
        }
    }

    fn draw_moving_latches(&mut self, structure: &Structure, pose: &Pose) {
        for &node in structure.latch_nodes.iter().flatten() {
            self.draw_latch(pose.nodes[node]);
        }
    }
}

/// Whether each node joins girders rigidly, to one another or to a clamp.
fn find_welds(crossing: &Crossing, joints: &[Joint]) -> Vec<bool> {
    let structure = crossing.structure();
    let mut girder_counts = vec![0; structure.nodes.len()];
    for bar in &structure.bars {
        let hinges = bar.link.bending.map_or([true; 2], |bending| bending.hinges);
        for (node, is_hinge) in bar.link.ends.into_iter().zip(hinges) {
            girder_counts[node] += u32::from(!is_hinge);
        }
    }
    let is_clamp = |place| joints.iter().any(|joint| joint.clamped && joint.at == place);
    let counted = girder_counts.into_iter().zip(&structure.nodes);
    counted.map(|(count, &place)| count > 1 || (count == 1 && is_clamp(place))).collect()
}
