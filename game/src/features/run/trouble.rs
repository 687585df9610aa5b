//! Where a test first went wrong, and when to call that out.

use crate::features::common::{BuildStatus, Context, ModeName};
use crate::wording::{self, Explanation};
use skewback_paint::Point;
use skewback_physics::Vec2;
use skewback_rules::Outcome;

#[derive(Default)]
pub(super) struct Trouble {
    /// The bridge is no longer the one that was last tested.
    pub(super) is_reworked: bool,
    pub(super) place: Option<Vec2>,
    /// That place on the screen, while its explanation is to be shown.
    pub(super) callout: Option<Point>,
}

impl Trouble {
    pub(super) fn update(&mut self, build: &BuildStatus, cx: &Context) {
        self.place = if self.is_past(build, cx) { None } else { place_of_trouble(cx) };
        let called_out = self.place.filter(|&place| self.is_called_out(place, build, cx));
        self.callout = called_out.map(|place| cx.camera.to_screen(place));
    }

    /// Whether the bridge has since been mended, or cleared away.
    fn is_past(&self, build: &BuildStatus, cx: &Context) -> bool {
        let is_mended = build.forecast.is_some_and(|forecast| forecast.outcome.crossed);
        cx.mode == ModeName::Build && self.is_reworked && (is_mended || cx.geometry().members == 0)
    }

    /// Nothing may cover a collapse, so in a test the explanation shows only once that is paused. While
    /// building, it shows on pointing at its marker.
    fn is_called_out(&self, place: Vec2, build: &BuildStatus, cx: &Context) -> bool {
        match cx.mode {
            ModeName::Run | ModeName::Replay => cx.is_paused(),
            ModeName::Build if !self.is_reworked && !build.is_drawing => {
                let radius = f64::from(cx.theme().number("break-radius"));
                cx.raw_aim().is_some_and(|at| (at - place).length() < radius)
            }
            _ => false,
        }
    }
}

/// Empty if nothing has gone wrong.
pub(super) fn explanation(cx: &Context) -> Explanation {
    let Some(outcome) = outcome_so_far(cx) else { return Explanation::default() };
    wording::explain(cx.catalog(), outcome, |id| cx.material_name(id))
}

/// The test on show as far as it has got, or while building the last one.
fn outcome_so_far<'a>(cx: &Context<'a>) -> Option<&'a Outcome> {
    cx.crossing().map(|crossing| crossing.so_far()).or(cx.session.last_outcome())
}

fn place_of_trouble(cx: &Context) -> Option<Vec2> {
    let outcome = outcome_so_far(cx)?;
    if let Some((_, place)) = outcome.flaw {
        return Some(place);
    }
    outcome.first_break.as_ref().map(|first| first.place)
}
