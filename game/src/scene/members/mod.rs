//! How one member is drawn, on the blueprint and in the landscape alike.

mod solid;

use super::art;
use super::gauge::Gradient;
use crate::content::{Material, Texture};
use crate::view::{Appearance, SceneView};
use skewback_paint::{Color, DisplayList, Image, Pattern, Point, Rect, Tile, Transform};

/// The share of a ram's length that is its cylinder.
const CYLINDER_LENGTH: f32 = 0.5;
/// How many times wider than its rod a ram's cylinder is.
const CYLINDER_WIDTH: f32 = 1.9;
/// A load nearer to nothing than this is not marked as a push.
const PUSH_THRESHOLD: f32 = -0.002;
/// Timber shows its grain when it is wider than this many pixels.
const MIN_GRAINED_WIDTH: f32 = 4.0;
/// A member whose true width is under this share of the least that is drawn has no edge or pattern.
const HAIRLINE_SHARE: f32 = 0.2;
/// The share of the road's width that a bar drawn on it may take.
const MAX_BAR_ON_ROAD: f32 = 0.55;
/// The share of a road's width that shows its load, and of a girder's that is its web.
const LOAD_LINE_SHARE: f32 = 0.385;
const WEB_SHARE: f32 = 0.5;
/// The strokes in a spring's zigzag, and the share of its length that is left bare at each end.
const COIL_TURNS: u8 = 14;
const COIL_START: f32 = 0.12;
/// The ends of stone are this much less round than those of other materials.
const STONE_ROUNDING: f32 = 0.2;
/// Of a material's image along one member. Past this it is stretched.
const MAX_REPEATS: f32 = 64.0;

/// Draws a length of the material `id` across `rect`, for its button.
pub(crate) fn draw_sample(view: &SceneView, list: &mut DisplayList, id: &str, rect: Rect) {
    let pen = MemberPen::new(view);
    let Some(look) = pen.look(id) else { return };
    let height = rect.size().y;
    let inset = Point::new(height / 2.0, 0.0);
    let stroke = MemberStroke {
        ends: [rect.at(0.0, 0.5) + inset, rect.at(1.0, 0.5) - inset],
        scale: height / pen.road_width.max(look.material.width),
        load: None,
        is_roadway: false,
    };
    pen.draw(list, look, stroke);
}

/// A material, with its colour in the theme.
pub(super) struct MaterialLook<'a> {
    id: &'a str,
    pub(super) material: &'a Material,
    pub(super) color: Color,
    image: Option<&'a Image>,
}

/// Where and how one member is drawn.
#[derive(Clone, Copy)]
pub(super) struct MemberStroke {
    /// Its ends, in pixels.
    pub(super) ends: [Point; 2],
    /// Pixels to a metre of its width.
    pub(super) scale: f32,
    /// The load to show, where 1 breaks it and a push is negative.
    pub(super) load: Option<f32>,
    /// Vehicles drive on it.
    pub(super) is_roadway: bool,
}

/// The colours that tell pull from push.
struct TensionColors {
    unloaded: Color,
    pulled: Color,
    pushed: Color,
}

/// Draws members. It holds the tokens that they need, so that each is looked up once a frame.
pub(super) struct MemberPen<'a> {
    /// The look of each material of the content, in order.
    pub(super) looks: Vec<MaterialLook<'a>>,
    /// The load from which a member is marked as near its limit.
    pub(super) strained: f32,
    gauge: Gradient,
    appearance: &'a Appearance,
    /// These replace the gauge while the tension overlay is on.
    tension: Option<TensionColors>,
    outline: Color,
    marks: Color,
    road: Color,
    road_line: Color,
    light: solid::Light,
    /// In metres.
    road_width: f32,
    /// In pixels.
    min_width: f32,
    /// In pixels.
    edge_width: f32,
}

impl<'a> MemberPen<'a> {
    /// A pen for the view's materials, theme and overlays.
    pub(super) fn new(view: &'a SceneView) -> Self {
        let theme = &view.appearance.theme;
        let mut looks = Vec::with_capacity(view.level.materials.0.len());
        for (id, material) in &view.level.materials.0 {
            let image = material.image.as_ref().and_then(|name| art::find(view.appearance, name));
            looks.push(MaterialLook { id, material, color: theme.color(&material.color), image });
        }
        let gradient = Gradient::new(view.appearance);
        Self {
            looks,
            appearance: view.appearance,
            strained: theme.number("strained"),
            gauge: Gradient {
                low: gradient.color(0.0),
                middle: gradient.color(0.5),
                high: gradient.color(1.0),
            },
            tension: view.overlays.tension.then(|| TensionColors {
                unloaded: theme.color("unloaded"),
                pulled: theme.color("pulled"),
                pushed: theme.color("pushed"),
            }),
            light: solid::Light::of(theme),
            outline: theme.color("member-outline"),
            marks: theme.color("member-marks"),
            road: theme.color(if view.crossing.is_some() { "road" } else { "planned-road" }),
            road_line: theme.color("road-line"),
            road_width: theme.number("road-width"),
            min_width: theme.number("least-member-width"),
            edge_width: theme.number("member-edge"),
        }
    }

    /// The look of the material with this id.
    pub(super) fn look(&self, id: &str) -> Option<&MaterialLook<'a>> {
        self.looks.iter().find(|look| look.id == id)
    }

    /// The colour of a load under the overlay in use, where 1 breaks the member.
    pub(super) fn load_color(&self, load: f32) -> Color {
        let Some(tension) = &self.tension else { return self.gauge.color(load) };
        let loaded = if load > 0.0 { tension.pulled } else { tension.pushed };
        // The root makes the sign of a light load easy to see.
        tension.unloaded.mix(loaded, (2.0 * load.abs()).sqrt().min(1.0))
    }

    /// Draws one member.
    pub(super) fn draw(&self, list: &mut DisplayList, look: &MaterialLook, stroke: MemberStroke) {
        if self.draw_pictured(list, look, &stroke.ends, stroke) {
            return;
        }
        if look.material.texture == Texture::Flanged {
            self.draw_curved(list, look, &stroke.ends, stroke);
        } else if look.material.texture == Texture::Coiled {
            self.draw_coil(list, look, stroke);
        } else if look.material.texture == Texture::Paved {
            self.draw_paving(list, look, stroke);
        } else if stroke.is_roadway {
            let [from, to] = stroke.ends;
            list.tile(Tile::line(from, to, self.road_width * stroke.scale, self.road));
            let narrowing = (self.road_width * MAX_BAR_ON_ROAD / look.material.width).min(1.0);
            self.draw_bar(list, look, MemberStroke { scale: stroke.scale * narrowing, ..stroke });
        } else {
            self.draw_bar(list, look, stroke);
        }
    }

    /// Draws a member along a curve, in pixels. Each layer goes the whole way before the next, so
    /// that no seam shows.
    pub(super) fn draw_curved(
        &self,
        list: &mut DisplayList,
        look: &MaterialLook,
        curve: &[Point],
        stroke: MemberStroke,
    ) {
        if self.draw_pictured(list, look, curve, stroke) {
            return;
        }
        let texture = look.material.texture;
        let is_deck = matches!(texture, Texture::Paved | Texture::Flanged);
        let mut width = (look.material.width * stroke.scale).max(self.min_width);
        let mut layer = |width: f32, paint: &dyn Fn(Tile) -> Tile, color: Color| {
            for &[from, to] in curve.array_windows() {
                list.tile(paint(Tile::line(from, to, width, color)));
            }
        };
        let plain = |tile| tile;
        if is_deck {
            width = width.max(2.0 * self.min_width);
            layer(width, &plain, self.outline);
            layer(width - 2.0 * self.edge_width, &plain, look.color);
            width *= if texture == Texture::Flanged { WEB_SHARE } else { LOAD_LINE_SHARE };
        } else {
            if stroke.is_roadway {
                layer(self.road_width * stroke.scale, &plain, self.road);
                width = width.min(self.road_width * MAX_BAR_ON_ROAD * stroke.scale);
            }
            layer(width + self.edge_width, &plain, self.outline);
            width -= self.edge_width.min(width / 2.0);
        }
        let unloaded = if is_deck { look.color.mix(self.outline, 0.35) } else { look.color };
        let color = stroke.load.map_or(unloaded, |load| self.load_color(load));
        layer(width, &|tile| self.with_pattern(tile, texture, stroke.load, width), color);
    }

    /// Repeats the material's image along a line, and shows the load down its middle. Returns whether
    /// it has one, and there was room for it.
    fn draw_pictured(
        &self,
        list: &mut DisplayList,
        look: &MaterialLook,
        line: &[Point],
        stroke: MemberStroke,
    ) -> bool {
        let Some(image) = look.image else { return false };
        let width = (look.material.width * stroke.scale).max(self.min_width);
        let mut copies = Vec::new();
        for &[from, to] in line.array_windows() {
            let natural = width * image.size().x / image.size().y;
            let count = ((to - from).length() / natural).round().clamp(1.0, MAX_REPEATS);
            // The image's top is uppermost, whichever way the member was drawn.
            let [from, to] = if from.x <= to.x { [from, to] } else { [to, from] };
            let step = (to - from) * (1.0 / count);
            let across = step.unit().perp() * width;
            copies.extend((0..count as u32).map(|copy| Transform {
                x_axis: (step + step.unit()) * (1.0 / image.size().x),
                y_axis: across * (1.0 / image.size().y),
                origin: from + step * copy as f32 - across * 0.5,
            }));
        }
        if !art::draw(list, self.appearance, image, &copies, look.color) {
            return false;
        }
        if let Some(load) = stroke.load {
            let width = width * LOAD_LINE_SHARE;
            for &[from, to] in line.array_windows() {
                let tile = Tile::line(from, to, width, self.load_color(load));
                list.tile(self.with_pattern(tile, Texture::Plain, stroke.load, width));
            }
        }
        true
    }

    /// A zigzag round a thin rod, which is its damper.
    fn draw_coil(&self, list: &mut DisplayList, look: &MaterialLook, stroke: MemberStroke) {
        let [from, to] = stroke.ends;
        let width = (look.material.width * stroke.scale).max(3.0 * self.min_width);
        let aside = (to - from).unit().perp() * (width / 2.0);
        let point = |turn: u8| {
            let share = f32::from(turn) / f32::from(COIL_TURNS);
            let side =
                if turn == 0 || turn == COIL_TURNS { 0.0 } else { f32::from(turn % 2) * 2.0 - 1.0 };
            from.lerp(to, COIL_START + share * (1.0 - 2.0 * COIL_START)) + aside * side
        };
        let wire = width / 5.0;
        let color = stroke.load.map_or(look.color, |load| self.load_color(load));
        list.tile(
            Tile::line(from, to, wire + self.edge_width, look.color)
                .bordered(self.outline, self.edge_width),
        );
        for (width, color) in [(wire + 2.0 * self.edge_width, self.outline), (wire, color)] {
            for turn in 0..COIL_TURNS {
                list.tile(Tile::line(point(turn), point(turn + 1), width, color));
            }
        }
    }

    /// Whether a load gets marks as well as a colour. They say "pushed", or "near its limit", to
    /// those who cannot tell by colour.
    fn is_marked(&self, load: f32) -> bool {
        if self.tension.is_some() { load < PUSH_THRESHOLD } else { load.abs() >= self.strained }
    }

    /// A road shows its load in its centre line.
    fn draw_paving(&self, list: &mut DisplayList, look: &MaterialLook, stroke: MemberStroke) {
        let [from, to] = stroke.ends;
        let width = (look.material.width * stroke.scale).max(2.0 * self.min_width);
        list.tile(Tile::line(from, to, width, look.color).bordered(self.outline, self.edge_width));

        let dashed = |line_width: f32, color: Color| {
            let line = Tile::line(from, to, line_width, Color::CLEAR);
            line.patterned(Pattern::Dashes, color, 1.6 * width)
        };
        let load_width = width * LOAD_LINE_SHARE;
        list.tile(match stroke.load {
            None => dashed(width / 7.0, self.road_line),
            Some(load) if self.is_marked(load) => dashed(load_width, self.load_color(load)),
            Some(load) => Tile::line(from, to, load_width, self.load_color(load)),
        });
    }

    fn draw_bar(&self, list: &mut DisplayList, look: &MaterialLook, stroke: MemberStroke) {
        let material = look.material;
        let [from, to] = stroke.ends;
        let width = (material.width * stroke.scale).max(self.min_width);
        if material.width * stroke.scale < HAIRLINE_SHARE * self.min_width {
            let color = stroke.load.map_or(look.color, |load| self.load_color(load));
            list.tile(Tile::line(from, to, width, color));
            return;
        }
        let mut color = look.color;
        let mut edge_color = self.outline;
        let mut edge_width = self.edge_width.min(width / 4.0);
        if let Some(load) = stroke.load {
            color = self.load_color(load);
            // Under a load, timber keeps its own colour as its rim.
            if material.texture == Texture::Grained {
                edge_color = look.color.mix(self.outline, 0.3);
                edge_width *= 1.5;
            }
        }
        let mut bar =
            Tile::line(from, to, width + edge_width, color).bordered(edge_color, edge_width);
        if material.stone.is_some() {
            bar.radius *= STONE_ROUNDING;
        }
        list.tile(self.with_pattern(bar, material.texture, stroke.load, width));

        if material.texture == Texture::Grained && width > MIN_GRAINED_WIDTH {
            self.draw_grain(list, stroke.ends, bar.axis, width);
        } else if material.texture == Texture::Piston {
            let head = from.lerp(to, CYLINDER_LENGTH);
            let cylinder = Tile::line(from, head, CYLINDER_WIDTH * width, look.color);
            list.tile(cylinder.bordered(self.outline, edge_width).rounded(width / 2.0));
        }
    }

    /// The marks of a load take the place of the material's own.
    fn with_pattern(&self, bar: Tile, texture: Texture, load: Option<f32>, width: f32) -> Tile {
        let shows_tension = load.is_some() && self.tension.is_some();
        let is_marked = load.is_some_and(|load| self.is_marked(load));
        if shows_tension && is_marked {
            return bar.patterned(Pattern::Dashes, self.marks, 2.5 * width);
        }
        if shows_tension {
            return bar;
        }
        if is_marked {
            return bar.patterned(Pattern::Hatch, self.outline, 2.0 * width.max(4.0));
        }
        match texture {
            Texture::Flanged => bar.patterned(Pattern::Dots, self.marks, 2.5 * width),
            Texture::Riveted => bar.patterned(Pattern::Dots, self.marks, 1.5 * width),
            Texture::Twisted => bar.patterned(Pattern::Hatch, self.marks, 1.8 * width),
            _ => bar,
        }
    }

    /// Two thin, staggered streaks, one on each side of the bar's `axis`.
    fn draw_grain(&self, list: &mut DisplayList, [from, to]: [Point; 2], axis: Point, width: f32) {
        let aside = axis.perp() * (width / 7.0);
        let along = |share: f32| from.lerp(to, share);
        list.tile(Tile::line(along(0.1) + aside, along(0.55) + aside, width / 9.0, self.marks));
        list.tile(Tile::line(along(0.4) - aside, along(0.9) - aside, width / 9.0, self.marks));
    }
}
