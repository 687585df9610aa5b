//! What went wrong, marked on a ghost of the bridge as it was built.

use super::Painter;
use crate::view::TestView;
use skewback_paint::{Point, Rect, Tile};
use skewback_physics::Vec2;
use skewback_rules::Crossing;

/// A bridge of more bars has no ghost.
const MAX_GHOST_BARS: usize = 1500;
/// So many of the breaks that followed from the first are marked too.
const MAX_LATER_BREAKS: usize = 40;

impl Painter<'_> {
    pub(super) fn draw_explanation(&mut self, crossing: &Crossing, test: &TestView) {
        let (outcome, structure) = (crossing.so_far(), crossing.structure());
        let flaw = outcome.flaw.map(|(_, place)| place);
        let Some(place) = flaw.or(crossing.first_break().map(|first| first.place)) else { return };
        let built = |bar: usize| structure.bars[bar].link.ends.map(|node| structure.nodes[node]);
        let width = self.theme.number("break-width");
        if outcome.failure.is_some() && structure.bars.len() <= MAX_GHOST_BARS {
            for bar in 0..structure.bars.len() {
                self.draw_dashed(self.pixels(built(bar)), width / 2.0, "as-built");
            }
        }
        for (bar, _) in crossing.marks().iter().filter_map(|mark| mark.bar).take(MAX_LATER_BREAKS) {
            self.draw_dashed(self.pixels(built(bar)), width / 1.5, "break");
        }
        if let Some((bar, _)) =
            crossing.first_mark().filter(|_| flaw.is_none()).and_then(|mark| mark.bar)
        {
            let [from, to] = self.pixels(built(bar));
            let member = Tile::line(from, to, 2.0 * width, self.theme.color("break"));
            self.list.tile(member.bordered(self.theme.color("break-edge"), width / 3.0));
        }
        // The ring stays where a joint was built, so a line shows where it has gone.
        if let Some(node) = structure.nodes.iter().position(|&built| Some(built) == flaw) {
            self.draw_dashed(self.pixels([place, test.pose.nodes[node]]), width / 1.5, "break");
        }
        if let Some(panel) = test.panel.filter(|_| self.view.shows_result) {
            self.draw_leader(panel, self.pixel(place));
        }
        self.draw_trouble_ring(place, 1.0);
    }

    /// Draws the ring that marks trouble. `size` is 1 in a test.
    pub(super) fn draw_trouble_ring(&mut self, place: Vec2, size: f32) {
        let centre = self.pixel(place);
        let radius = size * self.trouble_ring_radius();
        let width = self.theme.number("break-width");
        let edge_color = self.theme.color("break-edge");
        self.list.tile(Tile::ring(centre, radius + width / 3.0, edge_color, width * 5.0 / 3.0));
        self.list.tile(Tile::ring(centre, radius, self.theme.color("break"), width));
    }

    fn trouble_ring_radius(&self) -> f32 {
        self.scaled_token("break-radius").max(2.0 * self.joint_radius())
    }

    /// A line from the words to the ring. It starts near the top of their panel, where the cause is told.
    fn draw_leader(&mut self, panel: Rect, ring: Point) {
        let start = Point::new(ring.x.min(panel.max.x).max(panel.min.x), panel.at(0.0, 0.18).y);
        let end = ring + (start - ring).unit() * self.trouble_ring_radius();
        let width = self.theme.number("break-width") / 1.5;
        self.draw_line(start, end, 2.0 * width, self.theme.color("break-edge"));
        self.draw_line(start, end, width, self.theme.color("break"));
    }
}
