//! Runs the real crossing in the background after each edit, and while joints are dragged.

use super::background::Background;
use crate::features::common::Context;
use crate::view::DesignGeometry;
use skewback_rules::{Action, Design, Forecast};
use std::rc::Rc;

pub(super) fn is_wanted(cx: &Context) -> bool {
    cx.settings().forecast == Some(true)
}

#[derive(Default)]
pub(super) struct Forecaster {
    of_design: Background<Forecast>,
    drag: Option<Drag>,
}

/// The bridge as letting go now would leave it.
struct Drag {
    action: Action,
    design: Design,
    geometry: Rc<DesignGeometry>,
    /// The job is of an earlier place. It is left to end, or a steady drag would get no answer.
    is_ahead: bool,
    job: Background<Forecast>,
    /// The last answer that came.
    latest: Option<Forecast>,
}

impl Forecaster {
    pub(super) fn forget(&mut self) {
        *self = Self::default();
    }

    /// Starts whatever is due. `dragged` is what the drag under way would do.
    pub(super) fn update(&mut self, dragged: Option<Action>, cx: &Context) {
        if !self.of_design.has_started() {
            start(&mut self.of_design, cx.session.design(), cx);
        }
        let earlier = self.drag.take();
        self.drag = dragged.and_then(|action| Drag::follow(earlier, action, cx));
    }

    pub(super) fn is_working(&self) -> bool {
        self.of_design.is_working() || self.drag.as_ref().is_some_and(|drag| drag.job.has_started())
    }

    /// For the bridge that is drawn.
    pub(super) fn answer(&self) -> Option<&Forecast> {
        let Some(drag) = &self.drag else { return self.of_design.answer() };
        drag.latest.as_ref().filter(|latest| latest.worst.len() == drag.geometry.members)
    }

    pub(super) fn dragged_geometry(&self) -> Option<Rc<DesignGeometry>> {
        self.drag.as_ref().map(|drag| drag.geometry.clone())
    }
}

impl Drag {
    fn follow(earlier: Option<Self>, action: Action, cx: &Context) -> Option<Self> {
        let mut drag = match earlier {
            Some(drag) if drag.action == action => drag,
            _ => {
                let design = cx.session.design().after(&cx.level.rules, &action).ok()?;
                let geometry = Rc::new(DesignGeometry::new(cx.level, &design));
                let (job, latest) = earlier.map(|drag| (drag.job, drag.latest)).unwrap_or_default();
                Self { action, design, geometry, is_ahead: true, job, latest }
            }
        };
        drag.take_answer();
        if drag.is_ahead && !drag.job.has_started() {
            start(&mut drag.job, &drag.design, cx);
            drag.is_ahead = false;
            drag.take_answer();
        }
        Some(drag)
    }

    fn take_answer(&mut self) {
        if self.job.has_started() && !self.job.is_working() {
            self.latest = self.job.answer().cloned();
            self.job.forget();
        }
    }
}

fn start(job: &mut Background<Forecast>, design: &Design, cx: &Context) {
    let level = cx.level.rules.clone();
    let design = design.bare();
    job.start(&*cx.services.jobs, move |is_wanted| Forecast::new(level, &design, is_wanted));
}
