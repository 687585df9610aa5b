//! The drawing board that a bridge is built on.

use super::{Painter, point};
use skewback_paint::{Color, Pattern, Point, Rect, Tile};

/// Grid lines nearer than this many pixels are left out.
const FINEST_GRID: f32 = 9.0;
/// Metres from the road down to the line that gives the span.
const DIMENSION_DROP: f32 = 1.9;

impl Painter<'_> {
    pub(super) fn blueprint(&mut self) {
        let (theme, screen, pen) = (self.theme, self.list.bounds(), self.theme.number("ink-width"));
        self.list.tile(Tile::new(screen, theme.color("paper")));
        self.grid(theme.number("grid-minor-step"), theme.color("grid-minor"));
        self.grid(theme.number("grid-major-step"), theme.color("grid-major"));
        if let Some(surface) = self.game.level.water {
            let y = self.view.apply(Point::new(0.0, surface as f32)).y;
            let line = self.list.rule(Point::new(0.0, y), Point::new(screen.max.x, y), pen / 2.0, Color::CLEAR);
            self.list.tile(line.patterned(Pattern::Dashes, theme.color("ink-faint"), theme.number("dash")));
        }
        for (line, (shape, _)) in self.game.level.rules.ground.iter().zip(&self.scenery.solids).rev() {
            self.list.hatched_shape(
                shape,
                self.view,
                theme.color("paper-ground"),
                (theme.color("hatch"), theme.number("hatch-spacing")),
            );
            for edge in line.windows(2) {
                self.list.tile(Tile::line(self.at(edge[0]), self.at(edge[1]), pen, theme.color("ink")));
            }
        }
        self.dimensions();
        self.planned_traffic();
    }

    fn grid(&mut self, step: f32, color: Color) {
        let (screen, spacing) = (self.list.bounds(), step * self.view.scale());
        if spacing < FINEST_GRID {
            return;
        }
        let lines = |origin: f32, length: f32| {
            (0..=(length / spacing) as u32).map(move |line| origin.rem_euclid(spacing) + line as f32 * spacing)
        };
        let uprights =
            lines(self.view.origin.x, screen.max.x).map(|x| [Point::new(x, 0.0), Point::new(x, screen.max.y)]);
        for [from, to] in uprights
            .chain(lines(self.view.origin.y, screen.max.y).map(|y| [Point::new(0.0, y), Point::new(screen.max.x, y)]))
        {
            self.list.tile(self.list.rule(from, to, 1.0, color));
        }
    }

    /// The length of each span between fixed points of the road, and the line that the road may not sag past.
    fn dimensions(&mut self) {
        let (level, color, pen) =
            (&self.game.level.rules, self.theme.color("ink-faint"), self.theme.number("ink-width") / 2.0);
        for road in &level.roads {
            let supports = Vec::from_iter(
                road.iter().map(|&joint| level.joints[joint]).filter(|joint| joint.fixed).map(|joint| point(joint.at)),
            );
            for span in supports.windows(2).map(|pair| Rect::holding(pair.iter().copied())) {
                let drop = DIMENSION_DROP.max(level.sag_limit.unwrap_or_default() as f32 + 1.0);
                let [left, right] = [0.0, 1.0].map(|end| self.view.apply(span.at(end, 0.0) - Point::new(0.0, drop)));
                let tick = Point::new(0.0, self.theme.number("dash") / 3.0);
                for (from, to) in [(left, right), (left - tick, left + tick), (right - tick, right + tick)] {
                    self.list.tile(self.list.rule(from, to, pen, color));
                }
                self.caption("scene-span", span.size().x.into(), left.lerp(right, 0.5));
                if let Some(limit) = level.sag_limit {
                    let [left, right] = [span.at(0.0, 0.0), span.at(1.0, 0.0)]
                        .map(|end| self.view.apply(end - Point::new(0.0, limit as f32)));
                    let line = self.list.rule(left, right, pen, Color::CLEAR);
                    self.list.tile(line.patterned(
                        Pattern::Dashes,
                        self.theme.color("limit"),
                        self.theme.number("dash") / 2.0,
                    ));
                    self.caption("scene-sag-limit", limit, left.lerp(right, 0.5) + tick * 0.5);
                }
            }
        }
    }
}
