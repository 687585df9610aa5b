//! Turns presses, drags and picks into gestures of the tool in hand. Pointer and keyboard both come
//! down to an aim, a beginning and an end, and out comes an action.

use super::aim::{find_aim, find_pointed};
use super::selection::members_across;
use super::state::{Ghost, ToolState};
use super::tools::{self, Ending, Handling, Tool};
use super::typed;
use crate::features::common::{Context, ModeName, Outbox, Request};
use crate::view::{GestureMarks, GhostView, ToolView};
use skewback_paint::Point;
use skewback_physics::Vec2;
use skewback_rules::{Action, End};

/// In pick radii. A tap on a gamepad's button is often made with the stick still moving.
const MIN_CURSOR_DRAG: f64 = 1.5;

/// The tool in hand, and what is being done with it.
pub(crate) struct BuildTools {
    pub(super) tool: Box<dyn Tool>,
    pub(super) state: ToolState,
    /// Where the pointer went down, while it is held.
    pressed_at: Option<Point>,
    /// The press under way is what began the gesture.
    is_first_press: bool,
    /// Where the cursor was when a pick began the gesture, until that key comes up.
    picked_at: Option<Vec2>,
}

impl Default for BuildTools {
    fn default() -> Self {
        Self {
            tool: tools::draw(),
            state: ToolState::default(),
            pressed_at: None,
            is_first_press: false,
            picked_at: None,
        }
    }
}

impl BuildTools {
    pub(super) fn name(&self) -> &'static str {
        self.tool.name()
    }

    /// Whether the pointer is down on a gesture.
    pub(crate) fn is_held(&self) -> bool {
        self.pressed_at.is_some()
    }

    pub(crate) fn points_at_member(&self) -> bool {
        self.state.pointed.is_some()
    }

    /// What it would do, if it is a drag of joints that the rules would accept.
    pub(super) fn dragged(&self, cx: &Context) -> Option<Action> {
        if self.state.ghost.is_none() || self.state.is_refused() || cx.session.is_large() {
            return None;
        }
        self.tool
            .proposal(&self.state, cx)
            .filter(|action| matches!(action, Action::Move(_) | Action::MoveAll(_)))
    }

    /// Where the gesture under way began.
    pub(crate) fn origin_place(&self, cx: &Context) -> Option<Vec2> {
        self.state.origin_place(cx)
    }

    /// The member pointed at, while the hand is doing nothing else.
    pub(super) fn hovered(&self, cx: &Context) -> Option<[End; 2]> {
        let is_busy = self.is_under_way() || self.is_held() || cx.pointer.is_panning;
        if is_busy { None } else { self.state.pointed }
    }

    /// For another level. Only what was copied goes along.
    pub(super) fn reset(&mut self) {
        let copied = std::mem::take(&mut self.state.copied);
        *self = Self::default();
        self.state.copied = copied;
    }

    /// Drops what the level no longer has.
    pub(super) fn fit_to_level(&mut self, cx: &Context, outbox: &mut Outbox) {
        if self.state.origin.is_some() && self.state.origin_place(cx).is_none() {
            self.cancel(outbox);
        }
        self.state.choose_material("", cx);
    }

    pub(super) fn take_up(&mut self, tool: Box<dyn Tool>, outbox: &mut Outbox) {
        self.cancel(outbox);
        if tool.handling() != Handling::Marquee {
            self.state.selection.clear();
        }
        self.state.split_joint = None;
        self.tool = tool;
    }

    /// Drops the gesture under way, and returns whether there was one.
    pub(crate) fn cancel(&mut self, outbox: &mut Outbox) -> bool {
        let was_under_way = self.is_under_way();
        match self.tool.handling() {
            Handling::Stamp => self.tool = tools::select(),
            Handling::Marquee => {}
            Handling::Stroke | Handling::Brush => self.state.selection.clear(),
        }
        self.tool.cancel();
        self.state.origin = None;
        self.pressed_at = None;
        self.picked_at = None;
        outbox.push(Request::SetPanning(false));
        was_under_way
    }

    /// Works out the aim, and what finishing there would do.
    pub(crate) fn update(&mut self, cx: &Context) {
        let handling = self.tool.handling();
        self.state.aim = match cx.mode {
            ModeName::Build | ModeName::Result => find_aim(&*self.tool, &self.state, cx),
            _ => None,
        };
        if cx.mode != ModeName::Build {
            self.state.pointed = None;
            self.state.ghost = None;
            return;
        }
        self.state.pointed = find_pointed(handling, &self.state, cx);
        if handling == Handling::Brush && self.is_held() {
            self.state.selection.extend(self.state.pointed);
        }
        self.state.ghost = self.find_ghost(cx);
        match (self.state.origin_place(cx), self.state.aim_place(cx)) {
            (Some(origin), Some(aim)) => self.state.last_span = aim - origin,
            (None, _) => self.state.last_span = Vec2::ZERO,
            (Some(_), None) => {}
        }
    }

    /// Ends the stroke under way at a length and a slope, as a click there would.
    pub(super) fn finish_at(
        &mut self,
        length: Option<f64>,
        slope: Option<f64>,
        cx: &Context,
        outbox: &mut Outbox,
    ) {
        let Some(origin) = self.state.origin_place(cx) else { return };
        if self.tool.handling() != Handling::Stroke {
            return;
        }
        self.pressed_at = None;
        self.state.aim = Some(End::at(origin + typed::span(self.state.last_span, length, slope)));
        self.state.ghost = self.find_ghost(cx);
        self.tool.finish(Ending::Click, &mut self.state, cx, outbox);
    }

    /// Turns what is being pasted. Or else turns the selection, and then moves it.
    pub(super) fn transform(&mut self, degrees: f64, offset: Vec2, cx: &Context) -> Option<Action> {
        if self.tool.handling() == Handling::Stamp {
            self.state.copied.turn(degrees);
            return None;
        }
        let action = self.state.transform(degrees, offset, cx)?;
        self.state.follow(&action, cx);
        Some(action)
    }

    pub(crate) fn press(&mut self, cx: &Context, outbox: &mut Outbox) {
        self.update(cx);
        let start = self.tool.start(&self.state, cx);
        let can_build = match cx.mode {
            ModeName::Build => true,
            // After a test, only taking hold of a joint goes straight back to building.
            ModeName::Result => self.state.aimed_joint(cx).is_some(),
            _ => false,
        };
        let has_use = start.is_some()
            || self.tool.acts_anywhere()
            || (self.state.origin.is_some() && self.state.aim.is_some());
        if !can_build || !has_use {
            self.cancel(outbox);
            outbox.push(Request::SetPanning(true));
            return;
        }
        self.pressed_at = cx.pointer.position;
        self.is_first_press = self.state.origin.is_none();
        self.state.origin = self.state.origin.or(start);
        if cx.mode == ModeName::Result {
            outbox.apply(Action::Stop);
        }
    }

    /// The pointer has moved from `before` to where the context has it.
    pub(crate) fn drag(&mut self, before: Option<Point>, cx: &Context) {
        let (Some(pressed_at), Some(now)) = (self.pressed_at, cx.pointer.position) else { return };
        // A quick sweep must not jump over members.
        if self.tool.handling() == Handling::Brush
            && let Some(before) = before
        {
            let sweep = [cx.camera.to_world(before), cx.camera.to_world(now)];
            self.state.selection.extend(members_across(sweep, cx));
        }
        let is_drag = (now - pressed_at).length() > cx.theme().number("pick-radius");
        if is_drag && !self.is_first_press && self.tool.starts_afresh_on_drag() {
            let mut as_pressed = *cx;
            as_pressed.pointer.position = Some(pressed_at);
            self.state.origin = None;
            self.state.origin = find_aim(&*self.tool, &self.state, &as_pressed);
            self.is_first_press = true;
        }
    }

    pub(crate) fn release(&mut self, cx: &Context, outbox: &mut Outbox) {
        outbox.push(Request::SetPanning(false));
        let Some(pressed_at) = self.pressed_at.take() else { return };
        let slack = cx.theme().number("pick-radius") / 3.0;
        let is_click = cx.pointer.position.is_some_and(|now| (now - pressed_at).length() <= slack);
        if is_click && self.tool.click(&mut self.state, cx) {
            return;
        }
        // A first click leaves the gesture waiting for a second.
        let has_gone_nowhere = is_click || self.state.aim == self.state.origin;
        if self.is_first_press && self.state.origin.is_some() && has_gone_nowhere {
            return;
        }
        let ending = if is_click { Ending::Click } else { Ending::Drag };
        self.tool.finish(ending, &mut self.state, cx, outbox);
    }

    /// The keyboard's click.
    pub(crate) fn pick(&mut self, cx: &Context, outbox: &mut Outbox) {
        if self.state.origin.is_none()
            && let Some(start) = self.tool.start(&self.state, cx)
        {
            self.state.origin = Some(start);
            self.picked_at = cx.raw_aim();
        } else {
            self.picked_at = None;
            self.tool.finish(Ending::Click, &mut self.state, cx, outbox);
        }
    }

    /// The key that picked has come up. If the cursor has gone some way meanwhile, that was a drag.
    pub(crate) fn end_pick(&mut self, cx: &Context, outbox: &mut Outbox) {
        let (Some(from), Some(to)) = (self.picked_at.take(), cx.raw_aim()) else { return };
        if (to - from).length() > MIN_CURSOR_DRAG * cx.pick_radius() {
            if self.state.aim != self.state.origin {
                self.tool.finish(Ending::Drag, &mut self.state, cx, outbox);
            }
        } else if self.state.pointed.is_some() && self.state.aimed_joint(cx).is_none() {
            self.tool.click(&mut self.state, cx);
        }
    }

    pub(super) fn view(&self, cx: &Context) -> ToolView<'_> {
        let state = &self.state;
        let mut view = ToolView {
            selection: Some(&state.selection),
            pointed: state.pointed,
            is_drawing: state.origin.is_some(),
            ghost: state.ghost.as_ref().map(|ghost| self.ghost_view(ghost)),
            ..ToolView::default()
        };
        if matches!(self.tool.handling(), Handling::Stroke | Handling::Stamp) {
            view.marks = GestureMarks::Rings {
                origin: state.origin_place(cx),
                aim: state.aim_place(cx),
                is_refused: state.is_refused(),
            };
        }
        self.tool.decorate(&mut view, state, cx);
        view
    }

    fn ghost_view<'a>(&'a self, ghost: &'a Ghost) -> GhostView<'a> {
        if !ghost.added.is_empty() {
            return GhostView::Members(&ghost.added);
        }
        GhostView::Stroke {
            line: ghost.line,
            material: &self.state.material,
            is_refused: ghost.refusal.is_some(),
        }
    }

    fn find_ghost(&self, cx: &Context) -> Option<Ghost> {
        let to = self.state.aim_place(cx).or(cx.raw_aim())?;
        let from = if self.state.origin.is_some() { self.state.origin_place(cx)? } else { to };
        self.tool.ghost([from, to], &self.state, cx)
    }

    fn is_under_way(&self) -> bool {
        self.state.origin.is_some() || self.tool.handling() == Handling::Stamp
    }
}
