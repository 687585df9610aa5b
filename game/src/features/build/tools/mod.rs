//! The building tools, one a file. To add one, write a [`Tool`], list it in [`TOOLS`], and give it
//! a button and a key in content that send `tool:NAME`.

mod arc;
mod change;
mod draw;
mod erase;
mod hinge;
mod move_joint;
mod paste;
mod select;
mod sink;
mod split;

use super::state::{Ghost, ToolState};
use crate::features::common::{Context, Outbox};
use crate::view::ToolView;
use skewback_physics::Vec2;
use skewback_rules::{Action, End};
use std::sync::LazyLock;

/// More members than this are only outlined, and the rules first see them when they are put down.
const MAX_TRIED_MEMBERS: usize = 1000;

const TOOLS: &[fn() -> Box<dyn Tool>] = &[
    draw,
    || Box::new(arc::Arc::default()),
    || Box::new(move_joint::MoveJoint),
    || Box::new(erase::Erase),
    || Box::new(change::Change),
    select,
    || Box::new(paste::Paste::default()),
    || Box::new(hinge::Hinge),
    || Box::new(split::Split),
    sink,
];

/// What kind of gesture a tool takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Handling {
    /// From an origin to an aim.
    Stroke,
    /// It selects the members that it is drawn over, and acts on them when it is lifted.
    Brush,
    /// A box. The selection outlasts the gesture.
    Marquee,
    /// It carries something, and puts it down at the aim.
    Stamp,
}

/// How a gesture was finished.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ending {
    /// By a click, or by the keyboard.
    Click,
    Drag,
}

/// A way of building. A simple stroke needs only `start` and `proposal` beside the first two.
pub(super) trait Tool {
    /// Its word in `tool:NAME`, and in the binding `tool`.
    fn name(&self) -> &'static str;

    fn handling(&self) -> Handling;

    /// Whether it can be taken up.
    fn is_available(&self, _state: &ToolState, _cx: &Context) -> bool {
        true
    }

    /// Where a gesture would begin now.
    fn start(&self, _state: &ToolState, _cx: &Context) -> Option<End> {
        None
    }

    /// The action that would finish the gesture at the aim.
    fn proposal(&self, _state: &ToolState, _cx: &Context) -> Option<Action> {
        None
    }

    /// What that would do. `line` runs from the origin to the aim.
    fn ghost(&self, line: [Vec2; 2], state: &ToolState, cx: &Context) -> Option<Ghost> {
        Some(Ghost::of(&self.proposal(state, cx)?, line, cx))
    }

    fn finish(
        &mut self,
        _ending: Ending,
        state: &mut ToolState,
        cx: &Context,
        outbox: &mut Outbox,
    ) {
        if let Some(action) = self.proposal(state, cx) {
            outbox.apply(action);
        }
        state.origin = None;
    }

    /// Drops whatever it keeps of the gesture under way.
    fn cancel(&mut self) {}

    /// A press and release in one place. Returns whether that was a gesture by itself.
    fn click(&mut self, _state: &mut ToolState, _cx: &Context) -> bool {
        false
    }

    /// Changes what the scene shows of it.
    fn decorate(&self, _view: &mut ToolView, _state: &ToolState, _cx: &Context) {}

    /// The key of the text that says what finishing would do, where a length and a cost would not.
    fn caption(&self, _state: &ToolState, _cx: &Context) -> Option<&'static str> {
        None
    }

    /// Whether it stays in hand when a material is chosen.
    fn uses_material(&self) -> bool {
        false
    }

    /// Whether a press with nothing to aim at is for it, rather than for panning.
    fn acts_anywhere(&self) -> bool {
        matches!(self.handling(), Handling::Brush | Handling::Stamp)
    }

    /// Whether the joint that it began on comes along, and so cannot be aimed at.
    fn carries_its_origin(&self) -> bool {
        false
    }

    /// Whether a drag begins where it is pressed, even if a click has begun a gesture elsewhere.
    fn starts_afresh_on_drag(&self) -> bool {
        false
    }

    /// Whether the gesture still lacks a joint to end on.
    fn is_loose(&self, _state: &ToolState, _cx: &Context) -> bool {
        false
    }
}

/// The tool that is in hand until another is chosen.
pub(super) fn draw() -> Box<dyn Tool> {
    Box::new(draw::Draw)
}

pub(super) fn select() -> Box<dyn Tool> {
    Box::new(select::Select)
}

pub(super) fn sink() -> Box<dyn Tool> {
    Box::new(sink::Sink)
}

pub(super) fn named(name: &str) -> Option<Box<dyn Tool>> {
    TOOLS.iter().map(|new| new()).find(|tool| tool.name() == name)
}

pub(super) fn names() -> &'static [&'static str] {
    static NAMES: LazyLock<Vec<&str>> =
        LazyLock::new(|| TOOLS.iter().map(|new| new().name()).collect());
    &NAMES
}

/// The same, parted by `|`.
pub(super) fn names_joined() -> &'static str {
    static JOINED: LazyLock<String> = LazyLock::new(|| names().join("|"));
    &JOINED
}
