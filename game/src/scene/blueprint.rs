//! The drawing board that a bridge is built on.

use super::{Painter, point};
use skewback_paint::{Color, Pattern, Point, Rect, Tile};
use skewback_physics::Vec2;

/// Grid lines nearer than this many pixels are left out.
const FINEST_GRID: f32 = 9.0;
/// Metres from the road down to the line that gives the span.
const DIMENSION_DROP: f32 = 1.9;

impl Painter<'_> {
    pub(super) fn draw_blueprint(&mut self) {
        let (theme, screen, pen) = (self.theme, self.list.bounds(), self.theme.number("ink-width"));
        self.list.tile(Tile::new(screen, theme.color("paper")));
        let step = self.view.level.grid as f32;
        self.grid(step, theme.color("grid-minor"));
        self.grid(
            step * (theme.number("grid-major-step") / step).round().max(2.0),
            theme.color("grid-major"),
        );
        if let Some(surface) = self.view.level.rules.climate.water {
            let y = self.to_screen.apply(Point::new(0.0, surface as f32)).y;
            let line = self.list.rule(
                Point::new(0.0, y),
                Point::new(screen.max.x, y),
                pen / 2.0,
                Color::CLEAR,
            );
            self.list.tile(line.patterned(
                Pattern::Dashes,
                theme.color("ink-faint"),
                theme.number("dash"),
            ));
        }
        let rocks = self.view.level.rocks.iter().map(|rock| (&rock.line, rock.solid));
        let lines =
            Vec::from_iter([(&self.view.level.rules.ground[0], true)].into_iter().chain(rocks));
        let terrain: Vec<_> = self.scenery.terrain().collect();
        for (&(line, solid), super::scenery::Terrain { shape, .. }) in
            lines.iter().zip(terrain).rev()
        {
            let hatch = (theme.color("hatch").faded(solid.into()), theme.number("hatch-spacing"));
            self.list.hatched_shape(
                shape,
                self.to_screen,
                theme.color(if solid { "paper-ground" } else { "ink-wash" }),
                hatch,
            );
            for edge in line.windows(2) {
                self.list.tile(Tile::line(
                    self.pixel(edge[0]),
                    self.pixel(edge[1]),
                    pen,
                    theme.color(if solid { "ink" } else { "ink-faint" }),
                ));
            }
        }
        if let Some(axis) = self.view.design.mirror() {
            let x = self.to_screen.apply(Point::new(axis as f32, 0.0)).x;
            self.draw_dashed([0.0, screen.max.y].map(|y| Point::new(x, y)), pen, "highlight");
        }
        self.planned_events();
        self.draw_dimensions();
        self.draw_planned_traffic();
        self.list.end_backdrop();
    }

    fn grid(&mut self, step: f32, color: Color) {
        let (screen, spacing) = (self.list.bounds(), step * self.to_screen.scale());
        if spacing < FINEST_GRID {
            return;
        }
        let lines = |origin: f32, length: f32| {
            (0..=(length / spacing) as u32)
                .map(move |line| origin.rem_euclid(spacing) + line as f32 * spacing)
        };
        let uprights = lines(self.to_screen.origin.x, screen.max.x)
            .map(|x| [Point::new(x, 0.0), Point::new(x, screen.max.y)]);
        for [from, to] in uprights.chain(
            lines(self.to_screen.origin.y, screen.max.y)
                .map(|y| [Point::new(0.0, y), Point::new(screen.max.x, y)]),
        ) {
            self.list.tile(self.list.rule(from, to, 1.0, color));
        }
    }

    /// The length of each span between fixed points of the road, and the line that the road may not sag past.
    fn draw_dimensions(&mut self) {
        let (level, color, pen) = (
            &self.view.level.rules,
            self.theme.color("ink-faint"),
            self.theme.number("ink-width") / 2.0,
        );
        // Where no road is given, it is taken to run between the anchors on the traffic's own level.
        let mut banks = Vec::from_iter((0..level.joints.len()).filter(|&joint| {
            level.roads.is_empty()
                && level
                    .traffic
                    .iter()
                    .any(|traffic| (traffic.start.y - level.joints[joint].at.y).abs() < 0.01)
        }));
        banks.sort_by(|&a, &b| level.joints[a].at.x.total_cmp(&level.joints[b].at.x));
        for road in level.roads.iter().chain([&banks]) {
            let supports = Vec::from_iter(
                road.iter()
                    .map(|&joint| level.joints[joint])
                    .filter(|joint| joint.fixed)
                    .map(|joint| point(joint.at)),
            );
            for span in
                supports.windows(2).map(|pair| Rect::holding(pair.iter().copied())).filter(|span| {
                    !level.is_underground(
                        Vec2::new(span.centre().x.into(), (span.min.y - 0.2).into()),
                        0.0,
                    )
                })
            {
                let drop = DIMENSION_DROP.max(level.sag_limit.unwrap_or_default() as f32 + 1.0);
                let [left, right] = [0.0, 1.0]
                    .map(|end| self.to_screen.apply(span.at(end, 0.0) - Point::new(0.0, drop)));
                let tick = Point::new(0.0, self.theme.number("dash") / 3.0);
                for (from, to) in
                    [(left, right), (left - tick, left + tick), (right - tick, right + tick)]
                {
                    self.list.tile(self.list.rule(from, to, pen, color));
                }
                self.draw_caption("scene-span", span.size().x.into(), left.lerp(right, 0.5));
                if let Some(limit) = level.sag_limit {
                    let [left, right] = [span.at(0.0, 0.0), span.at(1.0, 0.0)]
                        .map(|end| self.to_screen.apply(end - Point::new(0.0, limit as f32)));
                    let line = self.list.rule(left, right, pen, Color::CLEAR);
                    self.list.tile(line.patterned(
                        Pattern::Dashes,
                        self.theme.color("limit"),
                        self.theme.number("dash") / 2.0,
                    ));
                    // Under the far bank, where no member will cover it.
                    if supports.last().is_some_and(|last| last.x == span.max.x) {
                        self.draw_caption(
                            "scene-sag-limit",
                            limit,
                            right + tick * 3.0 + tick.perp() * -14.0,
                        );
                    }
                }
            }
        }
    }
}
