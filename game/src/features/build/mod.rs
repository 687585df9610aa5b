//! Building the bridge: the tools, the selection and the forecast.

mod aim;
mod commands;
mod forecast;
mod gesture;
mod selection;
mod state;
#[cfg(test)]
mod tests;
mod tools;
mod values;

use super::common::{BuildStatus, Context, ModeName, Outbox, SessionEvent};
use crate::view::PlanView;
use forecast::Forecaster;

pub(crate) use commands::{Command, VERBS};
pub(crate) use gesture::BuildTools;
pub(crate) use values::VALUES;

#[derive(Default)]
pub(crate) struct Build {
    pub(crate) tools: BuildTools,
    forecaster: Forecaster,
}

impl Build {
    pub(crate) fn react(&mut self, event: &SessionEvent, cx: &Context, outbox: &mut Outbox) {
        match event {
            SessionEvent::Edited => self.forecaster.forget(),
            SessionEvent::TestStarted => {
                self.tools.cancel(outbox);
            }
            SessionEvent::LevelOpened => self.tools.reset(),
            SessionEvent::LevelRefreshed => {
                self.tools.fit_to_level(cx, outbox);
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
            self.forecaster.start(cx.session, &*cx.services.jobs);
        }
    }

    /// Whether a forecast is on its way.
    pub(crate) fn is_waiting(&self) -> bool {
        self.forecaster.is_working()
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
        if cx.mode == ModeName::Build
            && let Some(forecast) = self.forecaster.answer()
        {
            plan.forecast = &forecast.worst;
        }
        plan
    }
}
