//! Joints, the anchors under them and the latches behind them.

use super::members::MemberPen;
use super::{Painter, art};
use skewback_paint::{Pattern, Point, Rect, Tile, Transform};
use skewback_physics::Vec2;
use skewback_rules::{Crossing, Joint};

/// How many times its true size a joint may be drawn, to stay in sight during a test.
const MAX_ENLARGEMENT_IN_TEST: f32 = 1.6;
/// The same on the blueprint, where joints have to be aimed at.
const MAX_ENLARGEMENT_ON_BLUEPRINT: f32 = 3.0;
/// The player's own joints may be close together, so levels that allow them draw joints smaller.
const FREE_JOINT_SCALE: f32 = 0.8;

impl Painter<'_> {
    /// The radius of a joint, in pixels.
    pub(super) fn joint_radius(&self) -> f32 {
        let true_radius = self.scaled_token("joint-radius");
        let enlargement =
            if self.is_testing { MAX_ENLARGEMENT_IN_TEST } else { MAX_ENLARGEMENT_ON_BLUEPRINT };
        let min_radius = self.theme.number("least-joint-radius").min(enlargement * true_radius);
        let radius = true_radius.max(min_radius);
        if self.view.level.rules.free { radius * FREE_JOINT_SCALE } else { radius }
    }

    /// Draws a triangle under each fixed joint. Its outline is a larger triangle behind it.
    /// In the round, an abutment stands for it.
    pub(super) fn draw_anchors(&mut self) {
        let radius = self.joint_radius();
        for joint in self.view.level.rules.joints.iter().filter(|joint| joint.fixed) {
            let apex = self.pixel(joint.at);
            if self.has_depth() {
                self.draw_footing(joint, apex, radius);
                continue;
            }
            let outer_apex = apex - Point::new(0.0, 0.45 * radius);
            self.draw_anchor_triangle(outer_apex, 1.25 * radius, "member-outline");
            self.draw_anchor_triangle(apex, radius, "anchor");
            self.draw_footing(joint, apex, radius);
        }
    }

    /// A clamp is set in a block, and a roller stands on wheels.
    fn draw_footing(&mut self, joint: &Joint, apex: Point, radius: f32) {
        let outline = self.theme.color("member-outline");
        let edge = self.theme.number("member-edge");
        if joint.clamped {
            let block = Tile::disc(apex, 2.2 * radius, self.theme.color("anchor"));
            self.list.tile(block.rounded(edge).bordered(outline, edge));
        } else if joint.roller {
            for side in [-1.0, 0.0, 1.0] {
                let centre = apex + Point::new(1.2 * side, 3.4) * radius;
                let wheel = Tile::disc(centre, 0.6 * radius, self.theme.color("joint"));
                self.list.tile(wheel.bordered(outline, edge));
            }
        }
    }

    /// Writes beside each anchor the thrust that it can take, if that is limited.
    pub(super) fn draw_thrust_limits(&mut self) {
        for joint in self.view.level.rules.joints.iter().filter(|joint| joint.fixed) {
            if let Some(limit) = joint.thrust_limit {
                let centre = self.pixel(joint.at) + Point::new(0.0, 5.5 * self.joint_radius());
                self.draw_caption("scene-thrust-limit", (limit / 1e3).round(), centre);
            }
        }
    }

    /// Rings each such anchor in the colour of its load, and more thickly as that grows.
    pub(super) fn draw_support_loads(&mut self, pen: &MemberPen, crossing: &Crossing) {
        if !self.view.overlays.loads || self.view.shows_result {
            return;
        }
        let radius = 2.0 * self.joint_radius();
        for (joint, ratio) in crossing.support_ratios() {
            if self.is_solid() && pen.strain(ratio as f32) == 0.0 {
                continue;
            }
            let centre = self.pixel(self.view.level.rules.joints[joint].at);
            let width = radius * (0.15 + 0.3 * (ratio as f32).min(1.0));
            self.list.tile(Tile::ring(centre, radius, pen.load_color(-ratio as f32), width));
        }
    }

    /// Draws a square plate at each place where girders are welded.
    pub(super) fn draw_welds(&mut self, places: impl IntoIterator<Item = Vec2>) {
        let radius = self.joint_radius();
        let plate = Tile::disc(Point::ZERO, 1.15 * radius, self.theme.color("girder"))
            .rounded(radius / 5.0)
            .bordered(self.theme.color("member-outline"), radius / 4.0);
        for place in places {
            self.list.tile(Tile { centre: self.pixel(place), ..plate });
        }
    }

    fn draw_anchor_triangle(&mut self, apex: Point, size: f32, token: &str) {
        let transform = Transform::new(apex, size).scaled(1.0, -1.0);
        self.list.shape(&self.scenery.anchor, transform, self.theme.color(token));
    }

    /// Draws a pinned joint at each place, as the image `joint` if there is one.
    pub(super) fn draw_joints(&mut self, places: impl IntoIterator<Item = Vec2>) {
        let places: Vec<Vec2> = places.into_iter().collect();
        let radius = self.joint_radius();
        if let Some(image) = art::find(self.view.appearance, "joint") {
            let square = |place| Rect::around(self.pixel(place), Point::splat(2.0 * radius));
            let copies: Vec<_> = places.iter().map(|&place| image.fitted(square(place))).collect();
            if art::draw(self.list, self.view.appearance, image, &copies, self.theme.color("joint"))
            {
                return;
            }
        }
        if self.has_depth() {
            self.draw_plates(&places);
            return;
        }
        let outline = self.theme.color("member-outline");
        // The dots are so far apart that only one shows, as the pin.
        let joint = Tile::disc(Point::ZERO, radius, self.theme.color("joint"))
            .bordered(outline, radius / 4.0)
            .patterned(Pattern::Dots, outline, 4.0 * radius);
        for place in places {
            self.list.tile(Tile { centre: self.pixel(place), ..joint });
        }
    }

    /// Draws the diamond that goes behind a latched joint.
    pub(super) fn draw_latch(&mut self, place: Vec2) {
        let color = self.theme.color("latch");
        let square = Tile::disc(self.pixel(place), 1.35 * self.joint_radius(), color)
            .rounded(1.0)
            .bordered(self.theme.color("member-outline"), self.theme.number("member-edge"));
        let diagonal = Point::splat(1.0).unit();
        self.list.tile(Tile { axis: diagonal, ..square });
    }
}
