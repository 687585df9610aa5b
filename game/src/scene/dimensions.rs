//! The blueprint's measurements: the length of each span, and how far the road may sag.

use super::Painter;
use crate::view::point;
use skewback_paint::{Point, Rect};
use skewback_physics::Vec2;
use skewback_rules::Level;

/// Metres from the road down to the line that gives the span, at least.
const MIN_DIMENSION_DROP: f32 = 1.9;
/// Metres that this line keeps below the sag limit.
const SAG_CLEARANCE: f32 = 1.0;
/// Metres of height within which a joint is level with a vehicle.
const LEVEL_TOLERANCE: f64 = 0.01;
/// A span with ground this many metres under its middle needs no bridge.
const GROUND_PROBE_DEPTH: f32 = 0.2;
/// Anchors that are closer than this many metres across stand one over the other.
const MIN_SPAN: f32 = 0.5;

impl Painter<'_> {
    /// Measures each span between fixed points of each road.
    pub(super) fn draw_dimensions(&mut self) {
        let rules = &self.view.level.rules;
        if rules.roads.is_empty() {
            self.draw_road_dimensions(&implied_road(rules));
        }
        for road in &rules.roads {
            self.draw_road_dimensions(road);
        }
    }

    /// `road` is the indices of its joints, in order.
    fn draw_road_dimensions(&mut self, road: &[usize]) {
        let rules = &self.view.level.rules;
        let joints = road.iter().map(|&index| rules.joints[index]);
        let supports: Vec<Point> =
            joints.filter(|joint| joint.fixed).map(|joint| point(joint.at)).collect();
        for &ends in supports.array_windows::<2>() {
            let span = Rect::holding(ends);
            if span.size().x < MIN_SPAN || is_on_ground(rules, span) {
                continue;
            }
            self.draw_span_length(span);
            if let Some(limit) = rules.sag_limit {
                let is_last = supports.last().is_some_and(|last| last.x == span.max.x);
                self.draw_sag_limit(span, limit, is_last);
            }
        }
    }

    fn draw_span_length(&mut self, span: Rect) {
        let sag_limit = self.view.level.rules.sag_limit.unwrap_or_default();
        let drop = MIN_DIMENSION_DROP.max(sag_limit as f32 + SAG_CLEARANCE);
        let [left, right] = self.line_below(span, drop);
        let tick = self.tick();
        let width = self.ink_width() / 2.0;
        let color = self.theme.color("ink-faint");
        self.list.tile(self.list.rule(left, right, width, color));
        for end in [left, right] {
            self.list.tile(self.list.rule(end - tick, end + tick, width, color));
        }
        self.draw_caption("scene-span", span.size().x.into(), left.lerp(right, 0.5));
    }

    /// Only a road's last span has the caption: under the far bank, where no member will cover it.
    fn draw_sag_limit(&mut self, span: Rect, limit: f64, is_last: bool) {
        let [left, right] = self.line_below(span, limit as f32);
        self.draw_dashed_rule([left, right], "limit", self.dash_length() / 2.0);
        if is_last {
            let downward = self.tick() * 3.0;
            let rightward = self.tick().perp() * -14.0;
            self.draw_caption("scene-sag-limit", limit, right + downward + rightward);
        }
    }

    /// The ends, in pixels, of a level line `drop` metres under the lower end of a span.
    fn line_below(&self, span: Rect, drop: f32) -> [Point; 2] {
        let ends = [span.at(0.0, 0.0), span.at(1.0, 0.0)];
        ends.map(|end| self.to_screen.apply(end - Point::new(0.0, drop)))
    }

    /// Half of the upright stroke that ends a dimension line, in pixels.
    fn tick(&self) -> Point {
        Point::new(0.0, self.dash_length() / 3.0)
    }
}

/// Where no road is given, it is taken to run through the joints on the traffic's own level.
fn implied_road(level: &Level) -> Vec<usize> {
    let mut road = Vec::new();
    for (index, joint) in level.joints.iter().enumerate() {
        let is_level_with = |start: Vec2| (start.y - joint.at.y).abs() < LEVEL_TOLERANCE;
        if level.traffic.iter().any(|traffic| is_level_with(traffic.start)) {
            road.push(index);
        }
    }
    road.sort_by(|&a, &b| level.joints[a].at.x.total_cmp(&level.joints[b].at.x));
    road
}

fn is_on_ground(level: &Level, span: Rect) -> bool {
    let probe = Vec2::new(span.centre().x.into(), (span.min.y - GROUND_PROBE_DEPTH).into());
    level.is_underground(probe, 0.0)
}
