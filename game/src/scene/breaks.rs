//! The signs of trouble: the halves of broken members, and the rings and sparks that mark them.

use super::Painter;
use super::members::{MemberPen, MemberStroke};
use crate::view::Pose;
use skewback_paint::{Point, Tile};
use skewback_physics::{STEP, Vec2};
use skewback_rules::{Crossing, Level, Mark, Structure};

/// Later breaks than this many leave no ring and no halves.
const MAX_MARKS: usize = 300;
/// Later breaks than this many lose their rings after a moment, since a crowd tells nothing.
const MAX_LASTING_RINGS: usize = 6;
/// The size of a ring that only follows from the first trouble, as a share of the first's.
const LATER_RING_SIZE: f32 = 0.55;
/// Steps over which a break's ring closes in and its sparks fly.
const BURST_STEPS: f32 = 24.0;
const SPARKS: u8 = 8;
/// Radians between one spark and the next. The golden angle spreads any number of them evenly.
const GOLDEN_ANGLE: f32 = 2.4;

/// The share of a broken member's length that is left on each joint.
const STUB_LENGTH: f64 = 0.46;
/// 3g / 2, in m/s². A rod of length L that hangs by one end swings at ω = √(3g / 2L).
const ROD_GRAVITY: f64 = 15.0;
/// How fast the swing dies away, in 1/s.
const SWING_DAMPING: f64 = 1.2;
/// A stub in the ground is turned back by this many radians at a time, at most so many times.
const LIFT_ANGLE: f64 = 0.1;
const MAX_LIFTS: u8 = 24;
/// Metres that the tip of a stub may sink into the ground.
const MAX_SINKING: f64 = 0.05;

impl Painter<'_> {
    /// Draws each broken bar as two stubs that dangle from its joints.
    pub(super) fn draw_broken_bars(&mut self, pen: &MemberPen, crossing: &Crossing, pose: &Pose) {
        for mark in crossing.marks().iter().take(MAX_MARKS) {
            let Some((index, along)) = mark.bar else { continue };
            let bar = &crossing.structure().bars[index];
            let Some(look) = pen.look(&bar.material) else { continue };
            let seconds = (pose.seconds - f64::from(mark.step) * STEP).max(0.0);
            for (node, direction) in bar.link.ends.into_iter().zip([along, -along]) {
                let joint = pose.nodes[node];
                let stub = direction * (STUB_LENGTH * bar.length);
                let tip = dangling_tip(&self.view.level.rules, joint, stub, seconds);
                let stroke = MemberStroke {
                    ends: self.pixels([joint, tip]),
                    scale: self.scale(),
                    load: None,
                    is_roadway: bar.link.roadway,
                };
                pen.draw(self.list, look, stroke);
            }
        }
    }

    /// Rings each break, and any flaw. The first is the largest, as the rest only follow from it.
    pub(super) fn draw_break_marks(&mut self, crossing: &Crossing, pose: &Pose) {
        let flaw = crossing.so_far().flaw;
        for (order, mark) in crossing.marks().iter().enumerate().take(MAX_MARKS).rev() {
            let progress = self.burst_progress(crossing, mark);
            let is_first_trouble = crossing.first_mark() == Some(mark) && flaw.is_none();
            if order >= MAX_LASTING_RINGS && progress == 1.0 && !is_first_trouble {
                continue;
            }
            let final_size = if is_first_trouble { 1.0 } else { LATER_RING_SIZE };
            let size = (1.0 + (1.0 - progress).powi(3)) * final_size;
            self.draw_trouble_ring(mark.place, size);
            self.draw_sparks(mark, self.trouble_ring_radius(size), progress);
        }
        if let Some((_, place)) = flaw {
            self.draw_flaw(crossing.structure(), pose, place);
        }
    }

    /// Draws the ring that marks trouble. `size` is 1 for the first trouble of a test.
    pub(super) fn draw_trouble_ring(&mut self, place: Vec2, size: f32) {
        let centre = self.pixel(place);
        let radius = self.trouble_ring_radius(size);
        let width = self.theme.number("break-width");
        let edge_color = self.theme.color("break-edge");
        self.list.tile(Tile::ring(centre, radius + width / 3.0, edge_color, width * 5.0 / 3.0));
        self.list.tile(Tile::ring(centre, radius, self.theme.color("break"), width));
    }

    fn trouble_ring_radius(&self, size: f32) -> f32 {
        size * self.scaled_token("break-radius").max(2.0 * self.joint_radius())
    }

    /// 0 at the moment of a break, and 1 once its ring has closed in.
    fn burst_progress(&self, crossing: &Crossing, mark: &Mark) -> f32 {
        if self.view.appearance.reduced_motion || crossing.is_finished() {
            return 1.0;
        }
        ((crossing.steps() - mark.step) as f32 / BURST_STEPS).min(1.0)
    }

    fn draw_sparks(&mut self, mark: &Mark, ring_radius: f32, progress: f32) {
        let centre = self.pixel(mark.place);
        let distance = ring_radius * (0.6 + 2.0 * progress);
        let width = self.theme.number("break-width") / 1.5;
        let color = self.theme.color("spark").faded(1.0 - progress);
        for spark in 0..SPARKS {
            let angle = f32::from(spark) * GOLDEN_ANGLE + mark.step as f32;
            let offset = Point::from_angle(angle) * distance;
            self.draw_line(centre + offset, centre + offset * 1.2, width, color);
        }
    }

    /// The ring stays where the joint was built, so a line shows where it has gone.
    fn draw_flaw(&mut self, structure: &Structure, pose: &Pose, place: Vec2) {
        if let Some(node) = structure.nodes.iter().position(|&built| built == place) {
            let width = self.theme.number("break-width") / 1.5;
            self.draw_dashed(self.pixels([place, pose.nodes[node]]), width, "break");
        }
        self.draw_trouble_ring(place, 1.0);
    }
}

/// Where the tip of a stub is, `seconds` after it broke lying along `stub` from its joint.
///
/// It swings as a damped pendulum let go from rest at θ₀ from straight down,
///
///   θ(t) = θ₀ e^(−γt) (cos ωt + (γ / ω) sin ωt),
///
/// and lies where it meets the ground.
fn dangling_tip(level: &Level, joint: Vec2, stub: Vec2, seconds: f64) -> Vec2 {
    debug_assert!(seconds >= 0.0, "before the break, the swing would grow");
    let length = stub.length();
    let start_angle = stub.x.atan2(-stub.y);
    let frequency = (ROD_GRAVITY / length).sqrt();
    let decay = (-SWING_DAMPING * seconds).exp();
    let phase = frequency * seconds;
    let angle = start_angle * decay * (phase.cos() + SWING_DAMPING / frequency * phase.sin());

    let tip_at = |angle: f64| joint + Vec2::new(angle.sin(), -angle.cos()) * length;
    for lifts in 0..=MAX_LIFTS {
        let tip = tip_at(angle + f64::from(lifts) * LIFT_ANGLE * start_angle.signum());
        if !level.is_underground(tip, MAX_SINKING) {
            return tip;
        }
    }
    tip_at(start_angle)
}
