//! Taking hold of handles and adding things, by pointer or by keyboard.

use super::{Handle, Kind, LevelEditor, handles};
use crate::features::common::{Context, Outbox, Request};
use crate::view::HandlesView;
use skewback_physics::Vec2;
use skewback_rules::End;

/// How near a handle must be, as a share of the theme's `pick-radius`.
const HANDLE_REACH: f64 = 0.6;

impl LevelEditor {
    pub(crate) fn is_dragging(&self) -> bool {
        self.is_dragging
    }

    pub(crate) fn press(&mut self, cx: &Context, outbox: &mut Outbox) {
        let Some(aim) = self.aim_in_millimetres(cx) else { return };
        if let Some(kind) = self.adding {
            self.add(kind, aim, cx, outbox);
            return;
        }
        self.select(pointed_handle(cx).map(|handle| handle.path), outbox);
        self.is_dragging = self.selected.is_some();
        outbox.push(Request::SetPanning(!self.is_dragging && cx.pointer.cursor.is_none()));
    }

    pub(crate) fn release(&mut self, cx: &Context, outbox: &mut Outbox) {
        outbox.push(Request::SetPanning(false));
        let aim = self.aim_in_millimetres(cx);
        let was_dragging = std::mem::take(&mut self.is_dragging);
        let has_moved = pointed_handle(cx).map(|handle| handle.path) != self.selected;
        if was_dragging
            && has_moved
            && let Some(aim) = aim
            && let Some(handle) = self.selected_handle(cx)
        {
            self.edit(cx, outbox, |draft| handle.move_to(aim, draft, cx.level));
        }
    }

    /// The keyboard's click, which takes hold of a handle and then lets it go.
    pub(crate) fn pick(&mut self, cx: &Context, outbox: &mut Outbox) {
        if self.is_dragging { self.release(cx, outbox) } else { self.press(cx, outbox) }
    }

    /// The places that the keyboard's cursor jumps between.
    pub(crate) fn cursor_stops(cx: &Context) -> Vec<Vec2> {
        handles(cx.level).into_iter().map(|handle| handle.place).collect()
    }

    pub(crate) fn view(&self, cx: &Context) -> HandlesView {
        let mut squares = handles(cx.level);
        squares.retain(|handle| !matches!(handle.kind, Kind::Anchor | Kind::Joint));
        let selected = self.selected_handle(cx).map(|handle| handle.place);
        let pointed = pointed_handle(cx).map(|handle| handle.place);
        let aim = if self.is_dragging || self.adding.is_some() { self.aim(cx) } else { None };
        let drag = match (selected, aim) {
            (Some(from), Some(to)) if self.is_dragging => Some([from, to]),
            _ => None,
        };
        HandlesView {
            squares: squares.into_iter().map(|handle| handle.place).collect(),
            drag,
            rings: [selected, pointed, aim].into_iter().flatten().collect(),
        }
    }

    /// On another handle that is near, or else on the grid.
    fn aim(&self, cx: &Context) -> Option<Vec2> {
        let at = cx.raw_aim()?;
        if cx.pointer.is_free_hand {
            return Some(at);
        }
        let is_carried =
            |handle: &Handle| self.is_dragging && self.selected.as_ref() == Some(&handle.path);
        match pointed_handle(cx) {
            Some(handle) if !is_carried(&handle) => Some(handle.place),
            _ => Some(cx.on_grid(at)),
        }
    }

    fn aim_in_millimetres(&self, cx: &Context) -> Option<Vec2> {
        cx.level.rules.place(End::at(self.aim(cx)?))
    }
}

fn pointed_handle(cx: &Context) -> Option<Handle> {
    let at = cx.raw_aim()?;
    let reach = cx.pick_radius() * HANDLE_REACH;
    let distance = |handle: &Handle| (handle.place - at).length();
    let near = handles(cx.level).into_iter().filter(|handle| distance(handle) < reach);
    near.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
