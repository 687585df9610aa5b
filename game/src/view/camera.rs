//! The mapping between metres in the level and pixels in the window.

use super::director::between;
use super::point;
use crate::content::Level;
use skewback_paint::{Point, Rect, Transform};
use skewback_physics::Vec2;
use skewback_ui::Theme;

const MIN_ZOOM: f32 = 0.4;
const MAX_ZOOM: f32 = 8.0;
/// Of the window, at each edge.
const MAX_DOCK_SHARE: f32 = 0.45;
/// Metres kept in sight around the joints, the traffic and the flags.
const SURROUND: Point = Point::new(3.2, 1.0);
/// Metres of the gorge kept in sight below the lowest of them.
const DEPTH: f32 = 3.6;
/// Metres left above them where the player adds joints.
const HEADROOM: f32 = 3.0;
/// Metres kept in sight above the foot of a flag.
const FLAG_HEIGHT: f64 = 2.0;
/// Of the height left over by a wide level, the share that goes above it.
const SKY_SHARE: f32 = 0.75;
/// Metres seen around a vehicle that is followed.
const FOLLOWED_SIZE: Point = Point::new(17.0, 7.5);

/// Pixels at each edge of the window that the HUD takes.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Margins {
    pub(crate) top: f32,
    pub(crate) right: f32,
    pub(crate) bottom: f32,
    pub(crate) left: f32,
}

impl Margins {
    /// Those that a theme keeps for the built-in HUD.
    pub(crate) fn of(theme: &Theme) -> Self {
        Self {
            top: theme.number("margin-top"),
            right: theme.number("margin-right"),
            bottom: theme.number("margin-bottom"),
            left: theme.number("margin-left"),
        }
    }
}

/// A vehicle to keep in the middle of the view.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Followed {
    pub(crate) place: Vec2,
    /// How far the view has gone over to it, from 0 to 1.
    pub(crate) share: f32,
}

/// What the director wants seen, in metres.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Directed {
    pub(crate) shot: Rect,
    /// How far the view has gone over to it, from 0 to 1.
    pub(crate) share: f32,
}

/// How a level is to be fitted to the window.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Framing {
    /// The window's size in logical pixels.
    pub(crate) size: Point,
    pub(crate) margins: Margins,
    /// Those that docked panels take.
    pub(crate) docks: Margins,
    /// Shows all the ground, and then stays put however the level's joints are moved.
    pub(crate) holds_still: bool,
    pub(crate) followed: Option<Followed>,
    /// It counts only while nothing is followed.
    pub(crate) directed: Option<Directed>,
    /// Pixels by which the level is raised, to show what lies behind the results.
    pub(crate) lift: f32,
}

/// Fits the level to the window, with the player's own pan and zoom on top.
#[derive(Clone, Debug, Default)]
pub(crate) struct Camera {
    /// What must be seen, in metres.
    subject: Rect,
    /// The part of the window that the HUD leaves for it.
    viewport: Rect,
    /// The subject while nothing is followed.
    level_bounds: Rect,
    is_held_still: bool,
    /// Pixels by which the subject lies below the middle of the viewport.
    drop: f32,
    lift: f32,
    /// The player's pan, in metres.
    offset: Point,
    /// The player's zoom, in doublings.
    zoom: f32,
}

impl Camera {
    pub(crate) fn fit(&mut self, level: &Level, framing: Framing) {
        if !framing.holds_still {
            self.level_bounds = level_bounds(level);
        } else if !self.is_held_still {
            self.level_bounds = bounds_with_ground(level);
        }
        self.is_held_still = framing.holds_still;
        self.subject = match (framing.followed, framing.directed) {
            (Some(followed), _) => self.bounds_following(level, followed),
            (None, Some(Directed { shot, share })) => between(self.level_bounds, shot, share),
            (None, None) => self.level_bounds,
        };
        self.viewport = viewport(framing.size, framing.margins)
            .clipped(clear_of_docks(framing.size, framing.docks));
        let room = self.viewport.size();
        let subject = self.subject.size();
        let spare_height = room.y - room.x * subject.y / subject.x;
        // A shot is of the bridge, which belongs in the middle.
        let centring = framing.directed.map_or(0.0, |directed| directed.share);
        self.drop = spare_height.max(0.0) * (SKY_SHARE - 0.5) * (1.0 - centring);
        self.lift = framing.lift;
    }

    fn bounds_following(&self, level: &Level, Followed { place, share }: Followed) -> Rect {
        let whole = self.level_bounds;
        let size = FOLLOWED_SIZE * level.follow.map_or(1.0, |width| width as f32 / FOLLOWED_SIZE.x);
        let vehicle = point(place);
        let height = whole.centre().y.min(vehicle.y + size.y / 3.0).max(vehicle.y - size.y / 3.0);
        let near = Rect::around(Point::new(vehicle.x, height.max(whole.min.y)), size);
        between(whole, near, share)
    }

    /// Drops the player's pan and zoom.
    pub(crate) fn reset(&mut self) {
        self.offset = Point::ZERO;
        self.zoom = 0.0;
        self.is_held_still = false;
    }

    /// Whether the player has panned or zoomed.
    pub(crate) fn is_steered(&self) -> bool {
        self.offset != Point::ZERO || self.zoom != 0.0
    }

    /// All of the level, in metres.
    pub(crate) fn level_bounds(&self) -> Rect {
        self.level_bounds
    }

    /// Metres by which the view has left the middle of the level.
    pub(crate) fn shift(&self) -> Point {
        self.offset + self.subject.centre() - self.level_bounds.centre()
    }

    /// What is fitted to the view, in metres.
    pub(crate) fn subject(&self) -> Rect {
        self.subject
    }

    /// Of the level as a whole, in metres.
    pub(crate) fn subject_size(&self) -> Point {
        self.level_bounds.size()
    }

    /// Pixels to a metre.
    pub(crate) fn scale(&self) -> f32 {
        let room = self.viewport.size();
        let subject = self.subject.size();
        (room.x / subject.x).min(room.y / subject.y) * self.zoom.exp2()
    }

    /// From metres with y up to pixels with y down.
    pub(crate) fn transform(&self) -> Transform {
        let lift = self.lift.min(self.viewport.size().y / 5.0);
        let centre = self.viewport.centre() + Point::new(0.0, self.drop - lift);
        let centred = Transform::new(centre, self.scale()).scaled(1.0, -1.0);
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
        let moved = self.offset - Point::new(pixels.x, -pixels.y) * (1.0 / self.scale());
        let reach = self.subject.size();
        self.offset = Point::new(
            moved.x.clamp(-reach.x / 2.0, reach.x / 2.0),
            moved.y.clamp(-reach.y, reach.y),
        );
    }

    /// Whatever is at `about`, or else in the middle, stays there.
    pub(crate) fn zoom(&mut self, factor: f32, about: Option<Point>) {
        let about = about.unwrap_or(self.viewport.centre());
        let held = self.to_world(about);
        self.zoom = (self.zoom + factor.max(0.01).log2()).clamp(MIN_ZOOM.log2(), MAX_ZOOM.log2());
        self.pan(about - self.to_screen(held));
    }

    /// The nearest pixel above or below that the HUD leaves free.
    pub(crate) fn clear_of_hud(&self, pixel: Point) -> Point {
        Point::new(pixel.x, pixel.y.min(self.viewport.at(0.0, 0.85).y).max(self.viewport.min.y))
    }

    /// Pans by as much as a pixel lies outside the view, and returns the nearest that is inside.
    pub(crate) fn push_edge(&mut self, pixel: Point) -> Point {
        let inside = self.nearest_in_view(pixel);
        if inside != pixel {
            self.pan(inside - pixel);
        }
        inside
    }

    pub(crate) fn nearest_in_view(&self, pixel: Point) -> Point {
        let Rect { min, max } = self.viewport;
        Point::new(pixel.x.min(max.x).max(min.x), pixel.y.min(max.y).max(min.y))
    }

    /// Brings a place to the middle if it is out of sight.
    pub(crate) fn keep_in_sight(&mut self, place: Vec2) {
        let pixel = self.to_screen(place);
        if !self.viewport.contains(pixel) {
            self.pan(self.viewport.centre() - pixel);
        }
    }
}

/// In a small window the margins give way, so that something of the level is left.
fn viewport(size: Point, margins: Margins) -> Rect {
    let top = margins.top.min(size.y / 4.0);
    let bottom = margins.bottom.min(size.y / 4.0);
    let left = margins.left.min(size.x / 2.5);
    let right = margins.right.min(size.x / 2.5);
    Rect { min: Point::new(left, top), max: size - Point::new(right, bottom) }
}

/// Whatever is docked, some of the window is left.
fn clear_of_docks(size: Point, docks: Margins) -> Rect {
    let most = size * MAX_DOCK_SHARE;
    let min = Point::new(docks.left.min(most.x), docks.top.min(most.y));
    Rect { min, max: size - Point::new(docks.right.min(most.x), docks.bottom.min(most.y)) }
}

/// What must be seen of a level.
fn level_bounds(level: &Level) -> Rect {
    if let Some(corners) = level.view {
        return Rect::holding(corners.map(point)).grown(0.5);
    }
    let rules = &level.rules;
    let joints = rules.joints.iter().map(|joint| joint.at);
    let traffic = rules.traffic.iter().flat_map(|traffic| {
        let flag = Vec2::new(traffic.goal, traffic.goal_height.unwrap_or(traffic.start.y));
        let signs = traffic.checkpoints.iter().map(|checkpoint| checkpoint.place).chain([flag]);
        signs.map(|foot| foot + Vec2::new(0.0, FLAG_HEIGHT)).chain([traffic.start])
    });
    let blocks = rules.blocks.iter().flat_map(|block| block.outline.corners()).copied();
    let boats = rules.boats.iter().zip(&level.boats);
    let aircraft = boats.filter_map(|(boat, &(_, x))| Some(Vec2::new(x, boat.altitude?)));
    let Rect { min, max } =
        Rect::holding(joints.chain(traffic).chain(blocks).chain(aircraft).map(point));
    let headroom = if rules.free { HEADROOM } else { 0.0 };
    Rect {
        min: min - Point::new(SURROUND.x, DEPTH),
        max: max + SURROUND + Point::new(0.0, headroom),
    }
}

/// The same, with every corner of the ground but the two far ends that the game adds.
fn bounds_with_ground(level: &Level) -> Rect {
    let land = &level.rules.ground[0];
    let corners = land[1..land.len() - 1].iter().map(|&corner| point(corner));
    let bounds = level_bounds(level);
    let all = Rect::holding(corners.chain([bounds.min, bounds.max]));
    Rect { min: all.min - Point::new(0.0, DEPTH / 2.0), ..all }
}
