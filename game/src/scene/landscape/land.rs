//! The land, the rocks and piers, and the road along the banks.

use crate::content::RockLook;
use crate::scene::painter::butt_line;
use crate::scene::scenery::{FACET_DEPTH, TONES, Terrain};
use crate::scene::{Painter, sun_side};
use skewback_paint::{Fill, Point};

/// What the colours of the most sunward facets and the least are multiplied by.
const FACET_CONTRAST: f32 = 2.0;
/// Metres between the courses of a masonry pier.
const COURSE_HEIGHT: f32 = 0.45;
const MAX_COURSES: f32 = 200.0;
/// Metres between the joints in one course, roughly.
const STONE_LENGTH: f32 = 0.75;
const MIN_STONES_IN_COURSE: f32 = 2.0;
const MAX_STONES_IN_COURSE: f32 = 40.0;
/// The width of a joint between stones, in metres.
const JOINT_WIDTH: f32 = 0.035;
/// Banks that are fewer metres apart than this are drawn as one.
const MAX_BANK_GAP: f32 = 0.3;

/// A band of colour that runs along every bank.
struct Strip {
    /// In pixels.
    width: f32,
    /// Pixels from the line of the bank down to the middle of the band.
    drop: f32,
    token: &'static str,
    /// It is carried on round the corner from one bank to the next.
    is_joined: bool,
}

impl Painter<'_> {
    /// Draws the rocks from last to first, the land in front of them, and the road on it.
    pub(super) fn draw_land(&mut self) {
        for terrain in self.scenery.terrain().rev() {
            self.draw_terrain(terrain);
        }
        self.draw_banks();
        if self.has_depth() {
            self.draw_abutments();
        }
    }

    fn draw_terrain(&mut self, terrain: &Terrain) {
        let is_masonry = terrain.look == RockLook::Masonry;
        let top_color = self.theme.color(if is_masonry { "masonry" } else { "rock-top" });
        let deep_color = top_color.mix(self.theme.color("rock-deep"), 0.8);
        let top = self.scenery.middle.y;
        let fill = Fill::vertical((top_color, top), (deep_color, top - FACET_DEPTH));
        self.list.shape(&terrain.shape, self.to_screen, fill);
        if is_masonry {
            self.draw_stonework(terrain);
        } else {
            self.draw_facets(terrain, fill);
        }
    }

    /// Those that face the sun are lit, and the others shaded.
    fn draw_facets(&mut self, terrain: &Terrain, plain: Fill) {
        let [light, shade] = ["rock-light", "rock-shade"].map(|token| self.theme.color(token));
        if light.alpha() + shade.alpha() <= 0.0 {
            return;
        }
        for (tone, facets) in terrain.facets(self.scenery.faceting()).iter().enumerate() {
            let sunward = (2.0 * tone as f32 / (TONES - 1) as f32 - 1.0) * sun_side(self.theme);
            if sunward.abs() < if self.is_sparse() { 0.5 } else { 0.1 } {
                continue;
            }
            let color =
                if sunward > 0.0 { light } else { shade }.faded(FACET_CONTRAST * sunward.abs());
            let fill = Fill { colors: [color.over(plain.colors[0]), plain.colors[1]], ..plain };
            self.list.shape(facets, self.to_screen, fill);
        }
    }

    /// The joints of a pier, course by course from its top.
    fn draw_stonework(&mut self, terrain: &Terrain) {
        let bounds = terrain.shape.bounds();
        let courses = (bounds.size().y / COURSE_HEIGHT).min(MAX_COURSES) as usize;
        for course in 0..courses {
            let y = bounds.max.y - (course + 1) as f32 * COURSE_HEIGHT;
            for span in terrain.spans(y) {
                self.draw_course(course, span, y);
            }
        }
    }

    /// The joints between the stones of one course, and the bed under them at `y`.
    fn draw_course(&mut self, course: usize, [left, right]: [f32; 2], y: f32) {
        let width = JOINT_WIDTH * self.scale();
        let color = self.theme.color("rock-shade");
        let to_screen = self.to_screen;
        let pixel = |x: f32, y: f32| to_screen.apply(Point::new(x, y));
        let length = right - left;
        let stones =
            (length / STONE_LENGTH).round().clamp(MIN_STONES_IN_COURSE, MAX_STONES_IN_COURSE);
        // Each course is set off from the last by half a stone.
        for half_stones in 1..2 * stones as usize {
            if (half_stones + course).is_multiple_of(2) {
                let x = left + length * half_stones as f32 / (2.0 * stones);
                self.draw_line(pixel(x, y), pixel(x, y + COURSE_HEIGHT), width, color);
            }
        }
        self.draw_line(pixel(left, y), pixel(right, y), width, color);
    }

    /// The shadow under the verge, the verge, and the road.
    fn draw_banks(&mut self) {
        let road = self.scaled_token("road-width");
        let verge = self.scaled_token("verge-width");
        if self.has_depth() {
            let far_verge = self.breadth().y - road / 2.0;
            self.draw_strip(Strip {
                width: 0.7 * verge,
                drop: far_verge,
                token: "grass",
                is_joined: true,
            });
            for bank in &self.scenery.banks {
                self.draw_road_surface(
                    &[bank.left, bank.right].map(|end| self.to_screen.apply(end)),
                );
            }
        }
        let shadow_drop = road / 2.0 + verge * 0.85;
        // The verge goes a pixel under the road, so that no seam shows.
        let verge_drop = (road + verge) / 2.0 - 1.0;
        for strip in [
            Strip { width: verge, drop: shadow_drop, token: "rock-shade", is_joined: false },
            Strip { width: verge, drop: verge_drop, token: "grass", is_joined: true },
            Strip { width: road, drop: 0.0, token: "road", is_joined: true },
        ] {
            self.draw_strip(strip);
        }
    }

    fn draw_strip(&mut self, strip: Strip) {
        let banks = &self.scenery.banks;
        let color = self.theme.color(strip.token);
        let to_screen = self.to_screen;
        let pixel = |place: Point| to_screen.apply(place) + Point::new(0.0, strip.drop);
        for (index, bank) in banks.iter().enumerate() {
            self.list.tile(butt_line(pixel(bank.left), pixel(bank.right), strip.width, color));
            if strip.is_joined
                && let Some(next) = banks.get(index + 1)
                && (next.left - bank.right).length() < MAX_BANK_GAP
            {
                self.draw_line(pixel(bank.right), pixel(next.left), strip.width, color);
            }
        }
    }
}
