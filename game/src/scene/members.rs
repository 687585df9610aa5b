//! How one member or joint is drawn, on the blueprint and in the world alike.

use super::{Painter, gauge};
use crate::content::{Material, Texture};
use crate::view::SceneView;
use skewback_paint::{Color, DisplayList, Pattern, Point, Rect, Tile, Transform};

/// The share of a ram that is its cylinder.
const CYLINDER: f32 = 0.5;
/// A load nearer to nothing than this is not marked as a push.
const PUSHED: f32 = -0.002;

fn blend([low, middle, high]: [Color; 3], ratio: f32) -> Color {
    let ratio = ratio.abs().min(1.0);
    if ratio < 0.5 { low.mix(middle, 2.0 * ratio) } else { middle.mix(high, 2.0 * ratio - 1.0) }
}

/// A length of one material.
pub(crate) fn draw_sample(scene: &SceneView, list: &mut DisplayList, id: &str, rect: Rect) {
    let pen = MemberPen::new(scene);
    if let Some(look) = pen.look(id) {
        let scale =
            rect.size().y / scene.appearance.theme.number("road-width").max(look.material.width);
        let inset = Point::new(rect.size().y / 2.0, 0.0);
        pen.member(
            list,
            look,
            [rect.at(0.0, 0.5) + inset, rect.at(1.0, 0.5) - inset],
            scale,
            None,
            false,
        );
    }
}

pub(super) struct Look<'a> {
    id: &'a str,
    material: &'a Material,
    color: Color,
}

/// The tokens that every member needs, looked up once a frame.
pub(super) struct MemberPen<'a> {
    /// Of each material of the content, in order.
    pub(super) looks: Vec<Look<'a>>,
    road_line: Color,
    gauge: [Color; 3],
    /// Unloaded, pulled and pushed, when that is what is shown.
    tension: Option<[Color; 3]>,
    pub(super) outline: Color,
    marks: Color,
    pub(super) road: Color,
    road_width: f32,
    least_width: f32,
    edge: f32,
    pub(super) strained: f32,
}

impl<'a> MemberPen<'a> {
    pub(super) fn new(scene: &'a SceneView) -> Self {
        let theme = &scene.appearance.theme;
        Self {
            looks: scene
                .level
                .materials
                .0
                .iter()
                .map(|(id, material)| Look { id, material, color: theme.color(&material.color) })
                .collect(),
            road_line: theme.color("road-line"),
            gauge: [0.0, 0.5, 1.0].map(|ratio| gauge(scene.appearance, ratio)),
            tension: scene
                .overlays
                .tension
                .then(|| ["unloaded", "pulled", "pushed"].map(|token| theme.color(token))),
            outline: theme.color("member-outline"),
            marks: theme.color("member-marks"),
            road: theme.color(if scene.crossing.is_some() { "road" } else { "planned-road" }),
            road_width: theme.number("road-width"),
            least_width: theme.number("least-member-width"),
            edge: theme.number("member-edge"),
            strained: theme.number("strained"),
        }
    }

    pub(super) fn look(&self, id: &str) -> Option<&Look<'a>> {
        self.looks.iter().find(|look| look.id == id)
    }

    pub(super) fn load_color(&self, ratio: f32) -> Color {
        match self.tension {
            Some([unloaded, pulled, pushed]) => unloaded.mix(
                if ratio > 0.0 { pulled } else { pushed },
                (2.0 * ratio.abs()).sqrt().min(1.0),
            ),
            None => blend(self.gauge, ratio),
        }
    }

    /// `scale` is pixels to a metre. Under a load, the material's own colour stays as its rim.
    fn bar(
        &self,
        list: &mut DisplayList,
        &Look { material, color: own, .. }: &Look,
        [from, to]: [Point; 2],
        scale: f32,
        ratio: Option<f32>,
    ) {
        let width = (material.width * scale).max(self.least_width);
        let (edge, color) =
            (self.edge.min(width / 4.0), ratio.map_or(own, |ratio| self.load_color(ratio)));
        let is_rimmed = ratio.is_some() && material.texture == Texture::Grained;
        let (rim, edge) =
            if is_rimmed { (own.mix(self.outline, 0.3), 1.5 * edge) } else { (self.outline, edge) };
        let tile = Tile::line(from, to, width + edge, color).bordered(rim, edge);
        // Marks say "pushed", or "near its limit", to those who cannot tell by colour.
        let mut tile = match (ratio, material.texture) {
            (Some(ratio), _) if self.tension.is_some() => {
                if ratio < PUSHED {
                    tile.patterned(Pattern::Dashes, self.marks, 2.5 * width)
                } else {
                    tile
                }
            }
            (Some(ratio), _) if ratio.abs() >= self.strained => {
                tile.patterned(Pattern::Hatch, self.outline, 2.0 * width.max(4.0))
            }
            (_, Texture::Riveted) => tile.patterned(Pattern::Dots, self.marks, 1.5 * width),
            (_, Texture::Twisted) => tile.patterned(Pattern::Hatch, self.marks, 1.8 * width),
            _ => tile,
        };
        tile.radius *= if material.stone.is_some() { 0.2 } else { 1.0 };
        list.tile(tile);
        let side = tile.axis.perp() * (width / 7.0);
        match material.texture {
            Texture::Grained if width > 4.0 => {
                for (start, end, side) in [(0.1, 0.55, side), (0.4, 0.9, side * -1.0)] {
                    list.tile(Tile::line(
                        from.lerp(to, start) + side,
                        from.lerp(to, end) + side,
                        width / 9.0,
                        self.marks,
                    ));
                }
            }
            Texture::Piston => list.tile(
                Tile::line(from, from.lerp(to, CYLINDER), 1.9 * width, own)
                    .bordered(self.outline, edge)
                    .rounded(width / 2.0),
            ),
            _ => {}
        }
    }

    pub(super) fn member(
        &self,
        list: &mut DisplayList,
        look @ &Look { material, color, .. }: &Look,
        ends: [Point; 2],
        scale: f32,
        ratio: Option<f32>,
        roadway: bool,
    ) {
        if material.texture == Texture::Paved {
            let width = (material.width * scale).max(2.0 * self.least_width);
            list.tile(Tile::line(ends[0], ends[1], width, color).bordered(self.outline, self.edge));
            let stripe = ratio.map_or(self.road_line, |ratio| self.load_color(ratio));
            let is_banded = ratio.is_none_or(|ratio| {
                if self.tension.is_some() { ratio < PUSHED } else { ratio.abs() >= self.strained }
            });
            let line = Tile::line(
                ends[0],
                ends[1],
                width / if ratio.is_some() { 2.6 } else { 7.0 },
                stripe,
            );
            list.tile(if is_banded {
                Tile { fill: Color::CLEAR.into(), ..line }.patterned(
                    Pattern::Dashes,
                    stripe,
                    1.6 * width,
                )
            } else {
                line
            });
        } else if roadway {
            list.tile(Tile::line(ends[0], ends[1], self.road_width * scale, self.road));
            self.bar(
                list,
                look,
                ends,
                scale * (self.road_width * 0.55 / material.width).min(1.0),
                ratio,
            );
        } else {
            self.bar(list, look, ends, scale, ratio);
        }
    }
}

impl Painter<'_> {
    pub(super) fn joint_radius(&self) -> f32 {
        let (radius, least) =
            (self.scaled_token("joint-radius"), self.theme.number("least-joint-radius"));
        // The player's own joints may be close together, and so are drawn smaller.
        radius.max(least.min(if self.is_testing { 1.6 * radius } else { 3.0 * radius }))
            * if self.view.level.rules.free { 0.8 } else { 1.0 }
    }

    pub(super) fn draw_anchors(&mut self) {
        let radius = self.joint_radius();
        for joint in self.view.level.rules.joints.iter().filter(|joint| joint.fixed) {
            let at = self.pixel(joint.at);
            for (size, lift, token) in [(1.25, 0.45, "member-outline"), (1.0, 0.0, "anchor")] {
                let placed = Transform::new(at - Point::new(0.0, lift * radius), size * radius)
                    .scaled(1.0, -1.0);
                self.list.shape(&self.scenery.anchor, placed, self.theme.color(token));
            }
        }
    }

    pub(super) fn draw_joints(&mut self, places: impl IntoIterator<Item = skewback_physics::Vec2>) {
        let (radius, light, dark) =
            (self.joint_radius(), self.theme.color("joint"), self.theme.color("member-outline"));
        let joint = Tile::disc(Point::ZERO, radius, light).bordered(dark, radius / 4.0).patterned(
            Pattern::Dots,
            dark,
            4.0 * radius,
        );
        places
            .into_iter()
            .for_each(|place| self.list.tile(Tile { centre: self.pixel(place), ..joint }));
    }

    /// A diamond behind its joint.
    pub(super) fn latch(&mut self, at: Point) {
        let square = Tile::disc(at, 1.35 * self.joint_radius(), self.theme.color("latch"))
            .bordered(self.theme.color("member-outline"), self.theme.number("member-edge"));
        self.list.tile(Tile { axis: Point::splat(1.0).unit(), radius: 1.0, ..square });
    }
}
