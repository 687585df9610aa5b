//! The members and joints of the bridge during a test.

use super::Painter;
use super::bending::{curve, is_visibly_bent};
use super::members::{MemberPen, MemberStroke};
use crate::content::Level;
use crate::view::Pose;
use skewback_paint::Point;
use skewback_physics::Vec2;
use skewback_rules::{Crossing, Joint, Structure};

/// Pixels by which a member shivers at its limit.
const SHIVER_AMPLITUDE: f32 = 1.6;
/// How fast it shivers, in radians a second.
const SHIVER_RATE: f32 = 70.0;

/// What a frame needs of a bar, kept small because there may be thousands.
pub(super) struct DrawnBar {
    /// Its index among the structure's bars.
    index: usize,
    nodes: [usize; 2],
    /// Its index among the materials of the content.
    look: usize,
    is_roadway: bool,
}

/// The bars in the order of drawing. Roadway goes last, to run unbroken in front of the truss.
pub(super) fn drawn_bars(level: &Level, structure: &Structure) -> Vec<DrawnBar> {
    let mut bars = Vec::new();
    for (index, bar) in structure.bars.iter().enumerate() {
        if let Some(look) = level.materials.names().position(|id| id == bar.material) {
            bars.push(DrawnBar { index, nodes: bar.link.ends, look, is_roadway: bar.link.roadway });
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

    fn draw_unbroken_bars(&mut self, pen: &MemberPen, crossing: &Crossing, pose: &Pose) {
        let world = crossing.world();
        let scale = self.scale();
        let pixels: Vec<Point> = pose.nodes.iter().map(|&node| self.pixel(node)).collect();
        let may_shiver = !self.view.appearance.reduced_motion;
        // A bridge that has done its job is shown as what it is made of.
        let has_succeeded = self.view.shows_result && crossing.so_far().failure.is_none();
        let shows_loads = self.view.overlays.loads && !has_succeeded;

        for bar in self.bars {
            if world.is_broken(bar.index) {
                continue;
            }
            let load = world.ratio(bar.index) as f32;
            let from = pixels[bar.nodes[0]];
            let to = pixels[bar.nodes[1]];
            let mut shiver = Point::ZERO;
            if may_shiver && load.abs() > pen.strained {
                let strain = ((load.abs() - pen.strained) / (1.0 - pen.strained)).min(1.0);
                let phase = SHIVER_RATE * pose.seconds as f32 + bar.index as f32;
                shiver = (to - from).unit().perp() * (SHIVER_AMPLITUDE * strain * phase.sin());
            }
            let stroke = MemberStroke {
                ends: [from + shiver, to + shiver],
                scale,
                load: shows_loads.then_some(load),
                is_roadway: bar.is_roadway,
            };
            let look = &pen.looks[bar.look];
            match pose.bend(bar.index) {
                Some(bend) if is_visibly_bent(bend, scale) => {
                    pen.draw_curved(self.list, look, &curve(stroke.ends, bend, scale), stroke);
                }
                _ => pen.draw(self.list, look, stroke),
            }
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
