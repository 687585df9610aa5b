//! Plain data that the features fill in and the scene paints from.

mod appearance;
mod camera;
mod director;
mod docks;
mod event;
mod geometry;
mod pose;
mod scene_view;
mod schedule;

use skewback_paint::Point;
use skewback_physics::Vec2;

pub(crate) use appearance::Appearance;
pub(crate) use camera::{Camera, Directed, Followed, Framing, Margins};
pub(crate) use director::{CLOSE_UP_STEPS, Director};
pub(crate) use docks::Docks;
pub(crate) use event::GameEvent;
pub(crate) use geometry::{DesignGeometry, GeometryCache};
pub(crate) use pose::{BodyPose, Pose};
pub(crate) use scene_view::{
    AdviceView, BridgeView, CutMark, GestureMarks, GhostView, HandlesView, Overlays, PhaseStrip,
    PlanView, PreviewView, Reach, SceneView, ShownPrompt, TestView, ToolView, TroubleMark,
};
pub(crate) use schedule::{EntryKind, Schedule};

/// A place in metres, at the precision that is drawn with.
pub(crate) fn point(place: Vec2) -> Point {
    Point::new(place.x as f32, place.y as f32)
}
