//! Lays down what was copied, as often as it is clicked.

use super::{Handling, MAX_TRIED_MEMBERS, Tool};
use crate::content::Level;
use crate::features::build::state::{Ghost, ToolState};
use crate::features::common::Context;
use crate::view::{GhostView, ToolView};
use skewback_physics::Vec2;
use skewback_rules::{Action, Design};
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Default)]
pub(super) struct Paste {
    /// Trying a large pattern is slow, and the aim stays on one point for many moves of the
    /// pointer.
    last: RefCell<Option<Preview>>,
}

struct Preview {
    action: Action,
    level: Rc<Level>,
    design: Design,
    ghost: Ghost,
}

impl Tool for Paste {
    fn name(&self) -> &'static str {
        "paste"
    }

    fn handling(&self) -> Handling {
        Handling::Stamp
    }

    fn is_available(&self, state: &ToolState, _: &Context) -> bool {
        !state.copied.is_empty()
    }

    fn proposal(&self, state: &ToolState, cx: &Context) -> Option<Action> {
        let offset = state.copied.offset_to(state.aim_place(cx)?);
        Some(Action::Several(state.copied.additions(offset).collect()))
    }

    fn ghost(&self, line: [Vec2; 2], state: &ToolState, cx: &Context) -> Option<Ghost> {
        if state.copied.len() > MAX_TRIED_MEMBERS {
            return Some(Ghost { cost: state.copied.cost(&cx.level.rules), ..Ghost::idle(line) });
        }
        let action = self.proposal(state, cx)?;
        let design = cx.session.design();
        let mut last = self.last.borrow_mut();
        if let Some(last) = &*last
            && last.ghost.line == line
            && Rc::ptr_eq(&last.level, cx.level)
            && last.design.is_copy_of(design)
            && last.design.mirror() == design.mirror()
            && last.action == action
        {
            return Some(last.ghost.clone());
        }
        let ghost = Ghost::of(&action, line, cx);
        *last = Some(Preview {
            action,
            level: cx.level.clone(),
            design: design.bare(),
            ghost: ghost.clone(),
        });
        Some(ghost)
    }

    fn decorate(&self, view: &mut ToolView, state: &ToolState, _: &Context) {
        let Some(ghost) = &state.ghost else { return };
        let is_refused = ghost.refusal.is_some();
        if is_refused || state.copied.len() > MAX_TRIED_MEMBERS {
            let lines = state.copied.lines(state.copied.offset_to(ghost.line[1])).collect();
            view.ghost = Some(GhostView::Outline { lines, is_refused });
        }
    }
}
