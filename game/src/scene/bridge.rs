//! The bridge during a test: its members, the halves of those that broke, and the marks of trouble.

use super::Painter;
use super::members::Pen;
use crate::app::Pose;
use skewback_paint::{Point, Tile};
use skewback_physics::{STEP, Vec2};
use skewback_rules::Crossing;

/// Steps over which a break's ring closes in and its sparks fly.
const BURST_STEPS: f32 = 24.0;
const SPARKS: u8 = 8;
/// The share of a broken member's length that is left on each joint.
const HALF: f64 = 0.46;
/// Pixels by which a member shivers at its limit.
const SHIVER: f32 = 1.6;

impl Painter<'_> {
    pub(super) fn standing_bridge(&mut self, crossing: &Crossing, pose: &Pose) {
        let (pen, world, structure, scale) =
            (Pen::new(self.game), crossing.world(), crossing.structure(), self.view.scale());
        let material = |bar: usize| self.game.level.materials.get(&structure.bars[bar].material);
        self.anchors();
        self.highlight_probe();
        // Roadway goes last, so that it runs unbroken in front of the truss.
        for roadway in [false, true] {
            for (index, bar) in structure
                .bars
                .iter()
                .enumerate()
                .filter(|&(index, bar)| bar.link.roadway == roadway && !world.is_broken(index))
            {
                let (Some(material), ratio) = (material(index), world.ratio(index) as f32) else { continue };
                let ends = bar.link.ends.map(|node| self.at(pose.nodes[node]));
                let strain = ((ratio.abs() - pen.strained) / (1.0 - pen.strained)).clamp(0.0, 1.0)
                    * f32::from(!self.game.reduced_motion());
                let shiver = (ends[1] - ends[0]).unit().perp()
                    * (SHIVER * strain * (70.0 * pose.seconds as f32 + index as f32).sin());
                pen.member(
                    self.list,
                    material,
                    ends.map(|end| end + shiver),
                    scale,
                    self.game.shows_loads.then_some(ratio),
                    roadway,
                );
            }
        }
        for (step, (index, along)) in crossing.marks().iter().filter_map(|mark| Some((mark.step, mark.bar?))) {
            let (Some(material), bar) = (material(index), &structure.bars[index]) else { continue };
            for (node, way) in bar.link.ends.into_iter().zip([along, -along]) {
                let tip = self.dangling(
                    pose.nodes[node],
                    way * (HALF * bar.length),
                    (pose.seconds - f64::from(step) * STEP).max(0.0),
                );
                pen.member(
                    self.list,
                    material,
                    [pose.nodes[node], tip].map(|end| self.view.apply(super::point(end))),
                    scale,
                    None,
                    bar.link.roadway,
                );
            }
        }
        for (&built, &now) in structure.nodes.iter().zip(&pose.nodes).filter(|_| !structure.latches.is_empty()) {
            if self.game.level.rules.joints.iter().any(|joint| joint.latch && joint.at == built) {
                self.latch(self.at(now));
            }
        }
        let anchors = self.game.level.rules.joints.iter().filter(|joint| joint.fixed).map(|joint| &joint.at);
        self.joints(Vec::from_iter(anchors.chain(&pose.nodes).map(|&at| self.at(at))));
    }

    /// The tip of a half that swings down from how it broke, like a pendulum, and lies where it meets the ground.
    fn dangling(&self, joint: Vec2, half: Vec2, seconds: f64) -> Vec2 {
        let (start, pulsation) = (half.x.atan2(-half.y), (15.0 / half.length()).sqrt());
        let (decay, phase) = ((-1.2 * seconds).exp(), pulsation * seconds);
        let swung = start * decay * (phase.cos() + 1.2 / pulsation * phase.sin());
        let tip = |angle: f64| joint + Vec2::new(angle.sin(), -angle.cos()) * half.length();
        let tips = (0..=24).map(|back| tip(swung + f64::from(back) * 0.1 * start.signum()));
        tips.into_iter().find(|&tip| !self.game.level.rules.is_underground(tip, 0.05)).unwrap_or(tip(start))
    }

    pub(super) fn highlight_probe(&mut self) {
        if let Some([from, to]) = self.game.probe.as_ref().map(|probe| probe.line.map(|end| self.at(end))) {
            self.highlight([from, to], "highlight");
        }
    }

    pub(super) fn highlight(&mut self, [from, to]: [Point; 2], token: &str) {
        let width = self.metres("road-width") + 4.0 * self.theme.number("ink-width");
        self.list.tile(Tile::line(from, to, width, self.theme.color(token).faded(0.5)));
    }

    pub(super) fn ring(&mut self, at: Point, size: f32) -> f32 {
        let (radius, width) =
            (size * self.metres("break-radius").max(2.0 * self.joint_radius()), self.theme.number("break-width"));
        self.list.tile(Tile::ring(at, radius + width / 3.0, self.theme.color("break-edge"), width * 5.0 / 3.0));
        self.list.tile(Tile::ring(at, radius, self.theme.color("break"), width));
        radius
    }

    /// The first is the largest, since the rest only follow from it.
    pub(super) fn break_marks(&mut self, crossing: &Crossing) {
        for (order, mark) in crossing.marks().iter().enumerate().rev() {
            let is_still = self.game.reduced_motion() || crossing.is_finished();
            let age = if is_still { 1.0 } else { ((crossing.steps() - mark.step) as f32 / BURST_STEPS).min(1.0) };
            let at = self.at(mark.place);
            let radius = self.ring(at, (1.0 + (1.0 - age).powi(3)) * if order == 0 { 1.0 } else { 0.55 });
            for spark in 0..SPARKS {
                let way = Point::from_angle(f32::from(spark) * 2.4 + mark.step as f32) * (radius * (0.6 + 2.0 * age));
                let color = self.theme.color("spark").faded(1.0 - age);
                self.list.tile(Tile::line(at + way, at + way * 1.2, self.theme.number("break-width") / 1.5, color));
            }
        }
        if let Some((_, place)) = crossing.so_far().flaw {
            self.ring(self.at(place), 1.0);
        }
    }
}
