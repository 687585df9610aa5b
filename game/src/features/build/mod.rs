//! Building the bridge: the tools, the selection, machines, the forecast and the preview.

mod aim;
mod background;
mod carrying;
mod commands;
mod forecast;
mod gesture;
mod machines;
mod preview;
mod selection;
mod state;
#[cfg(test)]
mod tests;
mod tools;
mod typed;
mod values;

use super::common::{BuildStatus, Context, ModeName, Outbox, SessionEvent};
use crate::view::PlanView;
use forecast::Forecaster;
use preview::Preview;
use skewback_rules::Phases;

pub(crate) use commands::{Command, VERBS};
pub(crate) use gesture::BuildTools;
pub(crate) use machines::VALUES as MACHINE_VALUES;
pub(crate) use values::VALUES;

#[derive(Default)]
pub(crate) struct Build {
    pub(crate) tools: BuildTools,
    forecaster: Forecaster,
    preview: Preview,
}

impl Build {
    pub(crate) fn react(&mut self, event: &SessionEvent, cx: &Context, outbox: &mut Outbox) {
        match event {
            SessionEvent::Edited => {
                self.forecaster.forget();
                self.preview.forget();
            }
            SessionEvent::TestStarted => {
                self.tools.cancel(outbox);
            }
            SessionEvent::LevelOpened => {
                self.tools.reset();
                self.preview = Preview::default();
            }
            SessionEvent::LevelRefreshed => {
                self.tools.fit_to_level(cx, outbox);
                self.preview.forget();
                self.forecaster.forget();
            }
            _ => {}
        }
    }

    /// Works out what the tool is aiming at, and starts a forecast if one is due.
    pub(crate) fn update(&mut self, cx: &Context) {
        self.tools.update(cx);
        if !forecast::is_wanted(cx) {
            self.forecaster.forget();
        } else if cx.mode == ModeName::Build {
            self.forecaster.update(self.tools.dragged(cx), cx);
        }
        self.preview.update(cx);
    }

    /// Whether a forecast or a preview is on its way.
    pub(crate) fn is_waiting(&self) -> bool {
        self.forecaster.is_working() || self.preview.is_waiting()
    }

    /// The second of the phase strip that is shown as a ghost.
    pub(crate) fn previewed_seconds(&self) -> Option<f64> {
        self.preview.seconds
    }

    /// The phases that the selected machine or split joint sits out.
    pub(crate) fn idle_phases(&self, cx: &Context) -> Phases {
        self.tools.state.idle_phases(cx)
    }

    pub(crate) fn status(&self, cx: &Context) -> BuildStatus<'_> {
        BuildStatus {
            tool: self.tools.name(),
            material: &self.tools.state.material,
            is_drawing: self.tools.state.origin.is_some(),
            hovered: self.tools.hovered(cx),
            forecast: self.forecaster.answer(),
        }
    }

    /// The bridge on the blueprint, with the tool in hand.
    pub(crate) fn plan_view(&self, cx: &Context) -> PlanView<'_> {
        let mut plan = PlanView::untouched(cx.geometry());
        plan.tool = self.tools.view(cx);
        plan.cursor = cx.pointer.cursor;
        plan.preview = self.preview.view.as_ref();
        if let Some(geometry) = self.forecaster.dragged_geometry() {
            plan.geometry = geometry;
            plan.tool.ghost = None;
        }
        if cx.mode == ModeName::Build
            && let Some(forecast) = self.forecaster.answer()
        {
            plan.forecast = &forecast.worst;
        }
        plan
    }
}
