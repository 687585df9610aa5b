//! Testing the bridge: playback, riding, reading forces, and the result.

mod commands;
mod probe;
mod ride;
#[cfg(test)]
mod tests;
mod transport;
mod trouble;
mod values;

use super::common::{BuildStatus, Context, EventDetector, ModeName, Outbox, SessionEvent};
use crate::view::{GameEvent, Overlays, TestView, TroubleMark};
use probe::Probe;
use ride::HeldControls;
use skewback_physics::Vec2;
use trouble::Trouble;

pub(crate) use commands::{Command, VERBS};
pub(crate) use transport::{TRANSPORT_VERBS, Transport};
pub(crate) use values::VALUES;

pub(crate) struct Run {
    /// How many times faster than life a test plays.
    speed: f32,
    overlays: Overlays,
    /// Until the player chooses, the level does.
    gauge: Option<bool>,
    held: HeldControls,
    probe: Probe,
    trouble: Trouble,
    detector: EventDetector,
}

impl Default for Run {
    fn default() -> Self {
        Self {
            speed: 1.0,
            overlays: Overlays::default(),
            gauge: None,
            held: HeldControls::default(),
            probe: Probe::default(),
            trouble: Trouble::default(),
            detector: EventDetector::default(),
        }
    }
}

impl Run {
    pub(crate) fn react(&mut self, event: &SessionEvent, cx: &Context, outbox: &mut Outbox) {
        match event {
            SessionEvent::Edited => self.trouble.is_reworked = true,
            SessionEvent::TestStarted => {
                self.trouble.is_reworked = false;
                self.held.press_all(cx, outbox);
            }
            _ => {}
        }
    }

    /// Works out what is pointed at, and where the last test went wrong.
    pub(crate) fn update(&mut self, build: &BuildStatus, cx: &Context) {
        self.probe.update(build, cx);
        self.trouble.update(build, cx);
    }

    /// The pointer takes over from the keys.
    pub(crate) fn pointer_moved(&mut self) {
        self.probe.stepped_to = None;
    }

    /// What has happened in the crossing since the last call.
    pub(crate) fn detect_events(&mut self, cx: &Context) -> Vec<GameEvent> {
        self.detector.look(cx.pictured_crossing(), cx.is_paused())
    }

    pub(crate) fn speed(&self) -> f32 {
        self.speed
    }

    pub(crate) fn overlays(&self, cx: &Context) -> Overlays {
        Overlays { gauge: self.gauge.unwrap_or(cx.level.gauge), ..self.overlays }
    }

    /// Nothing while there is no crossing on show.
    pub(crate) fn test_view(&self, cx: &Context) -> Option<TestView> {
        let probed = self.probe.reading.as_ref().map(|reading| reading.line);
        Some(TestView {
            pose: cx.pose()?,
            probed,
            is_explained: cx.mode == ModeName::Result || cx.is_paused(),
            panel: None,
        })
    }

    pub(crate) fn trouble_mark(&self) -> Option<TroubleMark> {
        Some(TroubleMark { place: self.trouble.place?, is_faded: self.trouble.is_reworked })
    }
}

/// The place of the vehicle that the view follows during a test.
pub(crate) fn followed_vehicle(cx: &Context) -> Option<Vec2> {
    let traffic = &cx.level.rules.traffic;
    let index = match traffic.iter().position(|traffic| traffic.ride.is_some()) {
        Some(ridden) => ridden,
        None if cx.level.follow.is_some() => 0,
        None => return None,
    };
    let Some(crossing) = cx.crossing() else { return Some(traffic.get(index)?.start) };
    // A wreck must be seen whole.
    if crossing.so_far().failure.is_some() && crossing.so_far().members > 0 {
        return None;
    }
    let body = *crossing.structure().vehicles.get(index)?;
    Some(cx.pose()?.bodies.get(body)?.centre)
}
