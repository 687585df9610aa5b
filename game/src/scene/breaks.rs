//! The halves of broken members, and the flash of each break.

use super::Painter;
use super::members::{MemberPen, MemberStroke};
use crate::content::Texture;
use crate::view::Pose;
use skewback_paint::{Color, Point};
use skewback_physics::{STEP, Vec2};
use skewback_rules::{Crossing, Level, Mark};

/// Later breaks than this many leave no flash and no halves.
const MAX_MARKS: usize = 300;
/// Steps over which a break's sparks fly.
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
/// A cable's end lashes out by this share of its length, at so many radians a second, dying away at this rate.
const WHIP_REACH: f32 = 0.35;
const WHIP_RATE: f32 = 16.0;
const WHIP_DAMPING: f32 = 1.8;
const WHIP_PIECES: u8 = 12;
/// For each splinter, its metres from the middle of the timber, and its length.
const SPLINTERS: [(f32, f32); 4] = [(-0.07, 0.16), (-0.025, 0.3), (0.02, 0.12), (0.065, 0.24)];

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
                if !self.has_depth() {
                    pen.draw(self.list, look, stroke);
                    continue;
                }
                let texture = look.material.texture;
                let line = self.trace_stub(stroke.ends, texture, seconds as f32);
                pen.draw_solid(self.list, look, &line, stroke, index as u64);
                if texture == Texture::Grained {
                    self.draw_splintered_end(stroke.ends, look.color);
                }
            }
        }
    }

    /// The pixels of a stub. A cable whips, steel is bent where it tore, and the rest is straight.
    fn trace_stub(&self, [root, tip]: [Point; 2], texture: Texture, seconds: f32) -> Vec<Point> {
        let aside = (tip - root).perp();
        match texture {
            Texture::Twisted if !self.view.appearance.reduced_motion => {
                let lash =
                    WHIP_REACH * (-WHIP_DAMPING * seconds).exp() * (WHIP_RATE * seconds).min(1.0);
                let shares =
                    (0..=WHIP_PIECES).map(|piece| f32::from(piece) / f32::from(WHIP_PIECES));
                let wave = |share: f32| lash * share * (9.0 * share - WHIP_RATE * seconds).sin();
                shares.map(|share| root.lerp(tip, share) + aside * wave(share)).collect()
            }
            Texture::Riveted | Texture::Flanged => {
                vec![
                    root,
                    root.lerp(tip, 0.6),
                    root.lerp(tip, 0.8) + aside * 0.05,
                    root.lerp(tip, 0.95) + aside * 0.17,
                ]
            }
            _ => vec![root, tip],
        }
    }

    /// Wood breaks into long, pale fingers.
    fn draw_splintered_end(&mut self, [root, tip]: [Point; 2], color: Color) {
        let along = (tip - root).unit() * self.scale();
        let color = self.theme.color("member-light").over(color);
        for (aside, length) in SPLINTERS {
            let start = tip + along.perp() * aside;
            self.draw_line(
                start,
                start + (along + along.perp() * (2.0 * aside)) * length,
                0.035 * self.scale(),
                color,
            );
        }
    }

    pub(super) fn draw_break_flashes(&mut self, crossing: &Crossing) {
        if self.view.appearance.reduced_motion || crossing.is_finished() {
            return;
        }
        for mark in crossing.marks().iter().take(MAX_MARKS) {
            let progress = (crossing.steps() - mark.step) as f32 / BURST_STEPS;
            if progress < 1.0 {
                self.draw_sparks(mark, self.scaled_token("break-radius"), progress);
            }
        }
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
