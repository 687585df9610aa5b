//! Gathers from the features what the scene is to paint.

use super::Game;
use super::mode::Mode;
use crate::features::common::ModeName;
use crate::scene;
use crate::view::{BridgeView, GestureMarks, PhaseStrip, SceneView};
use skewback_paint::{DisplayList, MeasureText, Rect};

impl Game {
    pub(super) fn scene_view(&self) -> SceneView<'_> {
        let cx = self.context();
        SceneView {
            level: cx.level,
            design: cx.shown().design(),
            crossing: cx.crossing(),
            camera: cx.camera,
            appearance: cx.appearance,
            overlays: self.features.run.overlays(&cx),
            shows_result: cx.mode == ModeName::Result,
            prompt: self
                .features
                .campaign
                .prompts
                .shown(&cx)
                .filter(|_| !self.features.engineer.has_ghosts()),
        }
    }

    pub(super) fn draw_phase_strip(
        &self,
        list: &mut DisplayList,
        fonts: &mut dyn MeasureText,
        rect: Rect,
    ) {
        let cx = self.context();
        let build = &self.features.build;
        let strip = PhaseStrip {
            schedule: &cx.geometry().schedule,
            now: cx.crossing().map(|crossing| crossing.seconds()).or(build.previewed_seconds()),
            idle_phases: build.idle_phases(&cx),
        };
        scene::draw_phase_strip(&strip, cx.appearance, list, fonts, rect);
    }

    pub(super) fn bridge_view(&self) -> BridgeView<'_> {
        let cx = self.context();
        if let Some(test) = self.features.run.test_view(&cx) {
            return BridgeView::Test(test);
        }
        let mut plan = self.features.build.plan_view(&cx);
        if let Mode::LevelEditor(editor) = &self.mode {
            plan.tool.marks = GestureMarks::None;
            plan.handles = Some(editor.view(&cx));
        } else {
            plan.trouble = self.features.run.trouble_mark();
            plan.advice = self.features.engineer.advice_view();
        }
        BridgeView::Plan(Box::new(plan))
    }
}
