use super::point;
use crate::content::Level;
use skewback_paint::{Point, Rect, Transform};
use skewback_physics::Vec2;

const LEAST_ZOOM: f32 = 0.4;
const MOST_ZOOM: f32 = 8.0;
/// Metres kept in sight around the joints, the traffic and the flags.
const SURROUND: Point = Point::new(3.2, 1.0);
/// Metres of the gorge kept in sight below the lowest of them.
const DEPTH: f32 = 3.6;
/// Metres left above them where the player adds joints.
const HEADROOM: f32 = 3.0;
/// Of the height left over by a wide site, the share that goes above it.
const SKY_SHARE: f32 = 0.75;
/// Metres seen around a vehicle that is followed.
const FOLLOWED: Point = Point::new(17.0, 7.5);

/// What must be seen of a level.
fn site(level: &Level) -> Rect {
    if let Some(corners) = level.view {
        return Rect::holding(corners.map(point)).grown(0.5);
    }
    let rules = &level.rules;
    let traffic = rules
        .traffic
        .iter()
        .flat_map(|traffic| [traffic.start, Vec2::new(traffic.goal, traffic.start.y + 2.0)]);
    let blocks = rules.blocks.iter().flat_map(|block| block.outline.corners()).copied();
    let Rect { min, max } = Rect::holding(
        rules.joints.iter().map(|joint| joint.at).chain(traffic).chain(blocks).map(point),
    );
    Rect {
        min: min - Point::new(SURROUND.x, DEPTH),
        max: max + SURROUND + Point::new(0.0, if rules.free { HEADROOM } else { 0.0 }),
    }
}

/// Fits the level to the window, with the player's own pan and zoom on top.
#[derive(Clone, Debug, Default)]
pub(crate) struct Camera {
    /// What must be seen, in metres, and the part of the window that the HUD leaves for it.
    subject: Rect,
    stage: Rect,
    /// The subject while nothing is followed.
    site: Rect,
    held_still: bool,
    /// Pixels by which the subject lies below the middle of the stage.
    drop: f32,
    /// Pixels by which it is raised, to show what lies behind the results.
    pub(crate) lift: f32,
    /// In metres.
    offset: Point,
    /// Doublings.
    zoom: f32,
}

impl Camera {
    /// `followed` is a vehicle to keep in the middle, with how far from 0 to 1 the view has gone over to it.
    pub(crate) fn fit(
        &mut self,
        level: &Level,
        holds_still: bool,
        size: Point,
        margins: [f32; 4],
        followed: Option<(Vec2, f32)>,
    ) {
        if !holds_still {
            self.site = site(level);
        } else if !self.held_still {
            let (land, site) = (&level.rules.ground[0], site(level));
            let all = Rect::holding(
                land[1..land.len() - 1]
                    .iter()
                    .map(|&corner| point(corner))
                    .chain([site.min, site.max]),
            );
            self.site = Rect { min: all.min - Point::new(0.0, DEPTH / 2.0), ..all };
        }
        self.held_still = holds_still;
        self.subject = followed.map_or(self.site, |(vehicle, share)| {
            let seen = FOLLOWED * level.follow.map_or(1.0, |width| width as f32 / FOLLOWED.x);
            let height = self
                .site
                .centre()
                .y
                .min(vehicle.y as f32 + seen.y / 3.0)
                .max(vehicle.y as f32 - seen.y / 3.0);
            let near =
                Rect::around(Point::new(vehicle.x as f32, height.max(self.site.min.y)), seen);
            Rect {
                min: self.site.min.lerp(near.min, share),
                max: self.site.max.lerp(near.max, share),
            }
        });
        let [top, bottom] = [margins[0], margins[2]].map(|margin| margin.min(size.y / 4.0));
        let [left, right] = [margins[3], margins[1]].map(|margin| margin.min(size.x / 2.5));
        self.stage = Rect { min: Point::new(left, top), max: size - Point::new(right, bottom) };
        let spare = self.stage.size().y
            - self.stage.size().x * self.subject.size().y / self.subject.size().x;
        self.drop = spare.max(0.0) * (SKY_SHARE - 0.5);
    }

    pub(crate) fn reset(&mut self) {
        (self.offset, self.zoom, self.held_still) = (Point::ZERO, 0.0, false);
    }

    /// Metres by which the view has left the middle of the site.
    pub(super) fn shift(&self) -> Point {
        self.offset + self.subject.centre() - self.site.centre()
    }

    /// Pixels to a metre.
    pub(crate) fn scale(&self) -> f32 {
        let (stage, subject) = (self.stage.size(), self.subject.size());
        (stage.x / subject.x).min(stage.y / subject.y) * self.zoom.exp2()
    }

    /// From metres with y up to pixels with y down.
    pub(super) fn transform(&self) -> Transform {
        let centred = Transform::new(
            self.stage.centre()
                + Point::new(0.0, self.drop - self.lift.min(self.stage.size().y / 5.0)),
            self.scale(),
        )
        .scaled(1.0, -1.0);
        Transform { origin: centred.apply((self.subject.centre() + self.offset) * -1.0), ..centred }
    }

    pub(crate) fn to_screen(&self, place: Vec2) -> Point {
        self.transform().apply(point(place))
    }

    pub(crate) fn to_world(&self, pixel: Point) -> Vec2 {
        let metres = (pixel - self.transform().origin) * (1.0 / self.scale());
        Vec2::new(metres.x.into(), (-metres.y).into())
    }

    /// The scene follows the hand, but the level cannot be lost.
    pub(crate) fn pan(&mut self, pixels: Point) {
        let (moved, reach) = (
            self.offset - Point::new(pixels.x, -pixels.y) * (1.0 / self.scale()),
            self.subject.size(),
        );
        self.offset = Point::new(
            moved.x.clamp(-reach.x / 2.0, reach.x / 2.0),
            moved.y.clamp(-reach.y, reach.y),
        );
    }

    /// Whatever is at `about` stays there.
    pub(crate) fn zoom(&mut self, factor: f32, about: Option<Point>) {
        let about = about.unwrap_or(self.stage.centre());
        let held = self.to_world(about);
        self.zoom =
            (self.zoom + factor.max(0.01).log2()).clamp(LEAST_ZOOM.log2(), MOST_ZOOM.log2());
        self.pan(about - self.to_screen(held));
    }

    pub(crate) fn on_stage(&self, pixel: Point) -> Point {
        Point::new(pixel.x, pixel.y.min(self.stage.at(0.0, 0.85).y).max(self.stage.min.y))
    }

    pub(crate) fn keep_in_sight(&mut self, pixel: Point) {
        if !self.stage.contains(pixel) {
            self.pan(self.stage.centre() - pixel);
        }
    }
}
