//! The bridge during a test: its members, the halves of those that broke, and the marks of trouble.

use super::Painter;
use super::members::MemberPen;
use crate::content::Level;
use crate::view::Pose;
use skewback_paint::{Point, Tile};
use skewback_physics::{STEP, Vec2};
use skewback_rules::{Crossing, Structure};

/// Steps over which a break's ring closes in and its sparks fly.
const BURST_STEPS: f32 = 24.0;
const SPARKS: u8 = 8;
/// Later breaks than this many leave no ring and no halves.
const MOST_MARKS: usize = 300;
/// Later breaks than this many lose their rings after a moment, since a crowd of them tells nothing.
const MOST_RINGS: usize = 6;
/// The share of a broken member's length that is left on each joint.
const HALF: f64 = 0.46;
/// Pixels by which a member shivers at its limit.
const SHIVER: f32 = 1.6;

/// What a frame needs of a bar, kept small because there may be thousands.
pub(super) struct DrawnBar {
    bar: usize,
    ends: [usize; 2],
    /// Its place among the materials of the content.
    look: usize,
    roadway: bool,
}

/// Roadway goes last, so that it runs unbroken in front of the truss.
pub(super) fn drawn_bars(level: &Level, structure: &Structure) -> Vec<DrawnBar> {
    let mut strokes =
        Vec::from_iter(structure.bars.iter().enumerate().filter_map(|(index, bar)| {
            let look = level.materials.names().position(|id| id == bar.material)?;
            Some(DrawnBar { bar: index, ends: bar.link.ends, look, roadway: bar.link.roadway })
        }));
    strokes.sort_by_key(|stroke| stroke.roadway);
    strokes
}

impl Painter<'_> {
    pub(super) fn draw_bridge(
        &mut self,
        crossing: &Crossing,
        pose: &Pose,
        probed: Option<[Vec2; 2]>,
    ) {
        let (pen, world, structure, scale) = (
            MemberPen::new(self.view),
            crossing.world(),
            crossing.structure(),
            self.to_screen.scale(),
        );
        let material = |bar: usize| pen.look(&structure.bars[bar].material);
        let (places, shivers) = (
            Vec::from_iter(pose.nodes.iter().map(|&node| self.pixel(node))),
            !self.view.appearance.reduced_motion,
        );

        // A bridge that has done its job is shown as what it is made of.
        let shows_loads = self.view.overlays.loads
            && !(self.view.shows_result && crossing.so_far().failure.is_none());

        self.draw_anchors();
        self.highlight(probed, "highlight");
        for &DrawnBar { bar, ends, look, roadway } in
            self.bars.iter().filter(|stroke| !world.is_broken(stroke.bar))
        {
            let ratio = world.ratio(bar) as f32;
            let [from, to] = [places[ends[0]], places[ends[1]]];
            let mut shiver = Point::ZERO;
            if shivers && ratio.abs() > pen.strained {
                let strain = ((ratio.abs() - pen.strained) / (1.0 - pen.strained)).min(1.0);
                shiver = (to - from).unit().perp()
                    * (SHIVER * strain * (70.0 * pose.seconds as f32 + bar as f32).sin());
            }
            pen.member(
                self.list,
                &pen.looks[look],
                [from + shiver, to + shiver],
                scale,
                shows_loads.then_some(ratio),
                roadway,
            );
        }
        for (step, (index, along)) in
            crossing.marks().iter().take(MOST_MARKS).filter_map(|mark| Some((mark.step, mark.bar?)))
        {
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
                    [pose.nodes[node], tip].map(|end| self.to_screen.apply(super::point(end))),
                    scale,
                    None,
                    bar.link.roadway,
                );
            }
        }
        for (&built, &now) in
            structure.nodes.iter().zip(&pose.nodes).filter(|_| !structure.latches.is_empty())
        {
            if self.view.level.rules.joints.iter().any(|joint| joint.latch && joint.at == built) {
                self.latch(self.pixel(now));
            }
        }
        let anchors =
            self.view.level.rules.joints.iter().filter(|joint| joint.fixed).map(|joint| &joint.at);
        self.draw_joints(anchors.chain(&pose.nodes).copied());
    }

    /// The tip of a half that swings down from how it broke, like a pendulum, and lies where it meets the ground.
    fn dangling(&self, joint: Vec2, half: Vec2, seconds: f64) -> Vec2 {
        let (start, pulsation) = (half.x.atan2(-half.y), (15.0 / half.length()).sqrt());
        let (decay, phase) = ((-1.2 * seconds).exp(), pulsation * seconds);
        let swung = start * decay * (phase.cos() + 1.2 / pulsation * phase.sin());
        let tip = |angle: f64| joint + Vec2::new(angle.sin(), -angle.cos()) * half.length();
        let tips = (0..=24).map(|back| tip(swung + f64::from(back) * 0.1 * start.signum()));
        tips.into_iter()
            .find(|&tip| !self.view.level.rules.is_underground(tip, 0.05))
            .unwrap_or(tip(start))
    }

    pub(super) fn highlight(&mut self, lines: impl IntoIterator<Item = [Vec2; 2]>, token: &str) {
        let (width, color) = (
            self.scaled_token("road-width") + 4.0 * self.theme.number("ink-width"),
            self.theme.color(token).faded(0.5),
        );
        lines.into_iter().for_each(|[from, to]| {
            self.list.tile(Tile::line(self.pixel(from), self.pixel(to), width, color))
        });
    }

    pub(super) fn ring(&mut self, at: Point, size: f32) -> f32 {
        let (radius, width) = (
            size * self.scaled_token("break-radius").max(2.0 * self.joint_radius()),
            self.theme.number("break-width"),
        );
        self.list.tile(Tile::ring(
            at,
            radius + width / 3.0,
            self.theme.color("break-edge"),
            width * 5.0 / 3.0,
        ));
        self.list.tile(Tile::ring(at, radius, self.theme.color("break"), width));
        radius
    }

    /// The first is the largest, since the rest only follow from it.
    pub(super) fn draw_break_marks(&mut self, crossing: &Crossing, pose: &Pose) {
        for (order, mark) in crossing.marks().iter().enumerate().take(MOST_MARKS).rev() {
            let is_still = self.view.appearance.reduced_motion || crossing.is_finished();
            let age = if is_still {
                1.0
            } else {
                ((crossing.steps() - mark.step) as f32 / BURST_STEPS).min(1.0)
            };
            if order >= MOST_RINGS && age == 1.0 {
                continue;
            }
            let at = self.pixel(mark.place);
            let radius = self.ring(
                at,
                (1.0 + (1.0 - age).powi(3))
                    * if order == 0 && crossing.so_far().flaw.is_none() { 1.0 } else { 0.55 },
            );
            for spark in 0..SPARKS {
                let way = Point::from_angle(f32::from(spark) * 2.4 + mark.step as f32)
                    * (radius * (0.6 + 2.0 * age));
                let color = self.theme.color("spark").faded(1.0 - age);
                self.list.tile(Tile::line(
                    at + way,
                    at + way * 1.2,
                    self.theme.number("break-width") / 1.5,
                    color,
                ));
            }
        }
        if let Some((_, place)) = crossing.so_far().flaw {
            // The ring stays where the joint was built, so a line shows where it has gone.
            if let Some(node) = crossing.structure().nodes.iter().position(|&node| node == place) {
                self.draw_dashed(
                    [place, pose.nodes[node]].map(|end| self.pixel(end)),
                    self.theme.number("break-width") / 1.5,
                    "break",
                );
            }
            self.ring(self.pixel(place), 1.0);
        }
    }
}
