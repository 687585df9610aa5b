//! Sinks a pile wherever it is clicked. It is taken up by choosing such a material.

use super::{Handling, Tool};
use crate::features::build::state::{Ghost, ToolState};
use crate::features::common::Context;
use skewback_physics::Vec2;
use skewback_rules::{Action, End};

pub(super) struct Sink;

impl Tool for Sink {
    fn name(&self) -> &'static str {
        "sink"
    }

    fn handling(&self) -> Handling {
        Handling::Stroke
    }

    fn is_available(&self, state: &ToolState, cx: &Context) -> bool {
        cx.level.rules.material(&state.material).is_some_and(|material| material.is_pile)
    }

    fn proposal(&self, state: &ToolState, cx: &Context) -> Option<Action> {
        let place = state.aim_place(cx)?;
        let ends = cx.level.rules.pile_at(place.x).unwrap_or([place; 2]).map(End::at);
        Some(Action::Add { material: state.material.clone(), ends })
    }

    fn ghost(&self, line: [Vec2; 2], state: &ToolState, cx: &Context) -> Option<Ghost> {
        let pile = cx.level.rules.pile_at(line[1].x).unwrap_or(line);
        Some(Ghost::of(&self.proposal(state, cx)?, pile, cx))
    }

    fn acts_anywhere(&self) -> bool {
        true
    }
}
