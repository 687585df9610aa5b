//! All that the scene is told. The features fill these in, and the scene knows nothing else.

use super::{Appearance, Camera, DesignGeometry, Pose, Schedule};
use crate::content::{Level, Prompt};
use skewback_paint::Rect;
use skewback_physics::Vec2;
use skewback_rules::{Crossing, Design, End, Member, Phases};
use std::collections::BTreeSet;
use std::rc::Rc;

/// The level on show, and how to look at it.
#[derive(Clone, Copy)]
pub(crate) struct SceneView<'a> {
    pub(crate) level: &'a Rc<Level>,
    pub(crate) design: &'a Design,
    /// The moment on show of a test. With none, the scene is a blueprint.
    pub(crate) crossing: Option<&'a Crossing>,
    pub(crate) camera: &'a Camera,
    pub(crate) appearance: &'a Appearance,
    pub(crate) overlays: Overlays,
    /// The test has ended, and its result is up.
    pub(crate) shows_result: bool,
    pub(crate) prompt: Option<ShownPrompt<'a>>,
}

/// What is drawn over the members.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Overlays {
    /// Members show their loads during a test.
    pub(crate) loads: bool,
    /// They do so by taking the gauge's colours, and not by glowing.
    pub(crate) gauge: bool,
    /// Those colours show pull against push, rather than load.
    pub(crate) tension: bool,
    /// The line of thrust is drawn in stonework.
    pub(crate) thrust: bool,
    /// The moment diagram is drawn along whatever bends.
    pub(crate) moments: bool,
}

impl Default for Overlays {
    fn default() -> Self {
        Self { loads: true, gauge: false, tension: false, thrust: false, moments: false }
    }
}

/// One of a level's prompts, while it is the one being taught.
#[derive(Clone, Copy)]
pub(crate) struct ShownPrompt<'a> {
    /// Counted from 1.
    pub(crate) number: usize,
    pub(crate) prompt: &'a Prompt,
}

/// The bridge itself, which takes more working out than the rest and is needed only for drawing.
pub(crate) enum BridgeView<'a> {
    Plan(Box<PlanView<'a>>),
    Test(TestView),
}

/// The bridge under test.
pub(crate) struct TestView {
    pub(crate) pose: Pose,
    /// The member whose force is being read.
    pub(crate) probed: Option<[Vec2; 2]>,
    /// All is still, so what went wrong may be marked.
    pub(crate) is_explained: bool,
    /// The panel that says what that was, in pixels.
    pub(crate) panel: Option<Rect>,
}

/// The bridge on the blueprint.
pub(crate) struct PlanView<'a> {
    pub(crate) geometry: Rc<DesignGeometry>,
    /// The worst load of each member in the forecast, or none at all.
    pub(crate) forecast: &'a [f32],
    pub(crate) tool: ToolView<'a>,
    pub(crate) trouble: Option<TroubleMark>,
    /// While the level itself is being edited.
    pub(crate) handles: Option<HandlesView>,
    /// Where the keyboard is.
    pub(crate) cursor: Option<Vec2>,
    pub(crate) preview: Option<&'a PreviewView>,
    pub(crate) advice: AdviceView<'a>,
}

impl PlanView<'_> {
    /// A design that nobody is working on.
    pub(crate) fn untouched(geometry: Rc<DesignGeometry>) -> Self {
        let tool = ToolView::default();
        Self {
            geometry,
            forecast: &[],
            tool,
            trouble: None,
            handles: None,
            cursor: None,
            preview: None,
            advice: AdviceView::default(),
        }
    }
}

/// What the Engineer shows on the blueprint.
#[derive(Default)]
pub(crate) struct AdviceView<'a> {
    /// Members that it suggests.
    pub(crate) ghosts: Option<&'a DesignGeometry>,
    /// Members that can go or be cheaper, in the order that they are listed.
    pub(crate) cuts: &'a [CutMark],
}

#[derive(Clone, Copy)]
pub(crate) struct CutMark {
    pub(crate) line: [Vec2; 2],
    pub(crate) can_go: bool,
}

/// The bridge as it will stand at one moment of the level's phases.
#[derive(Default)]
pub(crate) struct PreviewView {
    /// Its members that are in nothing's way.
    pub(crate) clear: Vec<[Vec2; 2]>,
    /// Those that a boat or an aircraft would strike.
    pub(crate) struck: Vec<[Vec2; 2]>,
    /// The edges of whatever is passing.
    pub(crate) outlines: Vec<[Vec2; 2]>,
}

/// The level's order of events, drawn along a line of time.
pub(crate) struct PhaseStrip<'a> {
    pub(crate) schedule: &'a Schedule,
    /// The second on show.
    pub(crate) now: Option<f64>,
    /// The phases that whatever is selected sits out.
    pub(crate) idle_phases: Phases,
}

/// What the building tool in hand shows.
#[derive(Default)]
pub(crate) struct ToolView<'a> {
    pub(crate) selection: Option<&'a BTreeSet<[End; 2]>>,
    pub(crate) pointed: Option<[End; 2]>,
    /// The split joint whose settings are on show.
    pub(crate) split_joint: Option<Vec2>,
    /// What is selected or pointed at is about to be taken away.
    pub(crate) is_destructive: bool,
    /// A gesture has been begun.
    pub(crate) is_drawing: bool,
    pub(crate) reach: Option<Reach>,
    pub(crate) ghost: Option<GhostView<'a>>,
    pub(crate) marks: GestureMarks,
}

/// How far a member can go from where it was begun.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reach {
    pub(crate) centre: Vec2,
    pub(crate) radius: f64,
}

/// What finishing the gesture would do.
pub(crate) enum GhostView<'a> {
    /// These members would be added.
    Members(&'a [Member]),
    /// One line of a material, which adds nothing as yet or else is refused.
    Stroke { line: [Vec2; 2], material: &'a str, is_refused: bool },
    /// Where members would lie, if they are refused or too many to try.
    Outline { lines: Vec<[Vec2; 2]>, is_refused: bool },
}

/// Where the gesture is.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum GestureMarks {
    #[default]
    None,
    Rings {
        origin: Option<Vec2>,
        aim: Option<Vec2>,
        is_refused: bool,
    },
    Marquee {
        from: Vec2,
        to: Vec2,
    },
}

/// Where the last test first went wrong.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TroubleMark {
    pub(crate) place: Vec2,
    /// The bridge has been changed since.
    pub(crate) is_faded: bool,
}

/// The things that the level editor can take hold of.
pub(crate) struct HandlesView {
    /// Those that are not already drawn as joints.
    pub(crate) squares: Vec<Vec2>,
    /// From the handle being dragged to where it would go.
    pub(crate) drag: Option<[Vec2; 2]>,
    /// What is selected, pointed at or aimed at.
    pub(crate) rings: Vec<Vec2>,
}
