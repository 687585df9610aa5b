//! A member as the thing that it is: lit from the sun's side, in its own colour, and glowing as it
//! nears its limit.

use super::{MaterialLook, MemberPen, MemberStroke};
use crate::content::Texture;
use crate::scene::noise::hashed_random;
use crate::scene::painter::butt_line;
use skewback_paint::{Color, DisplayList, Fill, Pattern, Point, Tile};
use skewback_ui::Theme;

/// A member that is fewer pixels wide has no grain, flanges or rivets.
const MIN_DETAILED_WIDTH: f32 = 6.0;
/// Streaks of grain in a length of timber.
const STREAKS: u64 = 5;
/// How far a glow reaches, in widths of its member, and at the least in pixels.
const GLOW_REACH: f32 = 1.1;
const MIN_GLOW_REACH: f32 = 6.0;

/// How members are lit.
pub(super) struct Light {
    /// The unit vector toward the sun, on the screen.
    toward: Point,
    lit: Color,
    shaded: Color,
    /// What the far side fades toward.
    haze: Color,
    kerb: Color,
    bulk: f32,
    glow_from: f32,
}

impl Light {
    pub(super) fn of(theme: &Theme) -> Self {
        Self {
            toward: Point::new(0.7 * crate::scene::sun_side(theme), -1.0).unit(),
            lit: theme.color("member-light"),
            shaded: theme.color("member-shade"),
            haze: theme.color("far-side"),
            kerb: theme.color("concrete"),
            bulk: theme.number("member-bulk"),
            glow_from: theme.number("glow-from").min(0.99),
        }
    }
}

impl MemberPen<'_> {
    /// From 0 for a load that does not show to 1 for one that breaks.
    pub(in crate::scene) fn strain(&self, load: f32) -> f32 {
        ((load.abs() - self.light.glow_from) / (1.0 - self.light.glow_from)).clamp(0.0, 1.0)
    }

    fn solid_width(&self, look: &MaterialLook, scale: f32) -> f32 {
        let is_true_to_size = look.material.road || look.material.pile;
        let bulk = if is_true_to_size { 1.0 } else { self.light.bulk };
        (bulk * look.material.width * scale).max(self.min_width)
    }

    /// Draws the twin of a member on the far side of the bridge, along a line in pixels.
    pub(in crate::scene) fn draw_far(
        &self,
        list: &mut DisplayList,
        look: &MaterialLook,
        line: &[Point],
        scale: f32,
    ) {
        let width = 0.9 * self.solid_width(look, scale);
        let color = self.light.haze.over(look.color);
        for &[from, to] in line.array_windows() {
            list.tile(Tile::line(from, to, width, color));
        }
    }

    /// The light that a strained member gives off. It goes under all the members.
    pub(in crate::scene) fn draw_glow(
        &self,
        list: &mut DisplayList,
        look: &MaterialLook,
        stroke: MemberStroke,
    ) {
        let Some(load) = stroke.load.filter(|&load| self.strain(load) > 0.0) else { return };
        let width = self.solid_width(look, stroke.scale);
        let reach = (GLOW_REACH * width).max(MIN_GLOW_REACH) * (0.5 + self.strain(load) / 2.0);
        let color = self.load_color(load).faded(self.strain(load).sqrt());
        let [from, to] = stroke.ends;
        list.tile(Tile::line(from, to, width + reach, color).blurred(reach));
    }

    /// Draws it along a line in pixels, which has more than two points where it bends or hangs.
    /// `seed` sets its grain.
    pub(in crate::scene) fn draw_solid(
        &self,
        list: &mut DisplayList,
        look: &MaterialLook,
        line: &[Point],
        stroke: MemberStroke,
        seed: u64,
    ) {
        let width = self.solid_width(look, stroke.scale);
        let unloaded = MemberStroke { load: None, ..stroke };
        let is_machinery = matches!(look.material.texture, Texture::Piston | Texture::Coiled);
        if look.image.is_some() || is_machinery {
            match line {
                [_, _] => self.draw(list, look, unloaded),
                _ => self.draw_curved(list, look, line, unloaded),
            }
        } else if let [from, to] = *line {
            list.tile(self.body(look, [from, to], width));
            self.draw_texture(list, look, [from, to], width, seed);
        } else {
            let edge = self.light.shaded.over(self.light.shaded.over(look.color));
            for &[from, to] in line.array_windows() {
                list.tile(Tile::line(from, to, width + self.edge_width, edge));
            }
            for &piece in line.array_windows() {
                let inner = width - self.edge_width.min(width / 3.0);
                list.tile(self.body(look, piece, inner).bordered(Color::CLEAR, 0.0));
                if look.material.texture != Texture::Grained {
                    self.draw_texture(list, look, piece, width, seed);
                }
            }
        }
        if let Some(load) = stroke.load.filter(|&load| self.strain(load) > 0.0) {
            self.draw_strain_bands(list, line, width, load);
        }
    }

    /// Shaded across its width, and darker at its edge.
    fn body(&self, look: &MaterialLook, [from, to]: [Point; 2], width: f32) -> Tile {
        let Light { toward, lit, shaded, .. } = self.light;
        let bar = Tile::line(from, to, width, look.color);
        let sunward = bar.axis.perp().dot(toward).signum() * width / 2.0;
        let fill =
            Fill::vertical((lit.over(look.color), sunward), (shaded.over(look.color), -sunward));
        let edge = look.color.mix(self.outline, 0.65);
        let bar = Tile { fill, ..bar }.bordered(edge, self.edge_width.min(width / 5.0));
        match look.material.texture {
            Texture::Paved => Tile { fill: shaded.over(shaded.over(look.color)).into(), ..bar },
            Texture::Twisted => bar.patterned(Pattern::Hatch, self.marks, (1.3 * width).max(4.0)),
            _ => bar,
        }
    }

    fn draw_texture(
        &self,
        list: &mut DisplayList,
        look: &MaterialLook,
        [from, to]: [Point; 2],
        width: f32,
        seed: u64,
    ) {
        if width < MIN_DETAILED_WIDTH {
            return;
        }
        let Light { toward, lit, shaded, .. } = self.light;
        let across = (to - from).unit().perp();
        let sunward = across * (across.dot(toward).signum() * width);
        let strip = |aside: f32, share: f32, color| {
            butt_line(from + sunward * aside, to + sunward * aside, width * share, color)
        };
        match look.material.texture {
            Texture::Grained => {
                for streak in 0..STREAKS {
                    let random = |salt: u64| hashed_random(seed * 8 + salt, streak);
                    let aside =
                        sunward * (0.62 * ((streak as f32 + random(0)) / STREAKS as f32 - 0.5));
                    let start = 0.55 * random(1);
                    let [a, b] = [start, start + 0.2 + 0.25 * random(2)]
                        .map(|share| from.lerp(to, share) + aside);
                    list.tile(Tile::line(
                        a,
                        b,
                        (width / 16.0).max(0.7),
                        if streak == STREAKS - 1 { lit } else { shaded },
                    ));
                }
            }
            Texture::Riveted | Texture::Flanged => {
                list.tile(strip(0.0, 0.56, shaded));
                list.tile(strip(0.22, 0.12, shaded));
                list.tile(strip(0.0, 0.7, Color::CLEAR).patterned(
                    Pattern::Dots,
                    lit.over(lit.over(look.color)),
                    1.1 * width,
                ));
            }
            Texture::Paved => list.tile(strip(0.4, 0.2, self.light.kerb)),
            _ => {}
        }
    }

    /// Bands that grow with the load, for those who cannot tell by the glow's colour.
    fn draw_strain_bands(&self, list: &mut DisplayList, line: &[Point], width: f32, load: f32) {
        let strain = self.strain(load);
        let color = self.load_color(load);
        for &[from, to] in line.array_windows() {
            let band =
                Tile::line(from, to, width * (0.3 + 0.55 * strain), color.faded(0.45 * strain));
            list.tile(band.patterned(
                Pattern::Hatch,
                color.faded(strain.sqrt()),
                1.6 * width.max(4.0),
            ));
        }
    }
}
