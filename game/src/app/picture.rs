//! Gathers from the features what the scene is to paint.

use super::Game;
use super::mode::Mode;
use crate::features::common::ModeName;
use crate::scene;
use crate::view::{BridgeView, GestureMarks, PhaseStrip, SceneView};
use skewback_paint::{DisplayList, MeasureText, Point, Rect};

const MAX_KEPT_CLEAR: usize = 300;
/// The metres that are kept clear around a vehicle.
const VEHICLE_SIZE: Point = Point::new(5.0, 2.6);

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

    /// What no prompt or card may cover, in pixels: the level's joints, a guide, what went wrong,
    /// and in a test the vehicles.
    pub(super) fn places_to_keep_clear(&self) -> Vec<Rect> {
        let cx = self.context();
        let prompt = self.features.campaign.prompts.shown(&cx).map(|shown| shown.prompt);
        let guide = prompt
            .into_iter()
            .flat_map(|prompt| prompt.drag.iter().chain(&prompt.arc))
            .map(|&place| place.into());
        let trouble = self.features.run.trouble_mark().map(|mark| mark.place);
        let joints = cx.level.rules.joints.iter().map(|joint| joint.at);
        let size = Point::splat(cx.theme().number("keep-clear"));
        let places = trouble.into_iter().chain(guide).chain(joints).take(MAX_KEPT_CLEAR);
        let mut rects: Vec<Rect> =
            places.map(|place| Rect::around(cx.camera.to_screen(place), size)).collect();
        if let Some(crossing) = cx.pictured_crossing() {
            let size = VEHICLE_SIZE * cx.camera.scale();
            let vehicles = crossing
                .structure()
                .vehicles
                .iter()
                .map(|&body| crossing.world().body(body).position);
            rects.extend(vehicles.map(|place| Rect::around(cx.camera.to_screen(place), size)));
        }
        rects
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
