//! Tells the scene what to paint.

use super::{Game, Tool};
use crate::features::common::ModeName;
use crate::view::{
    Appearance, BridgeView, GestureMarks, GhostView, HandlesView, Overlays, PlanView, Reach,
    SceneView, ShownPrompt, TestView, ToolView, TroubleMark,
};
use crate::workshop::handles;

impl Game {
    pub(crate) fn appearance(&self) -> Appearance {
        Appearance {
            theme_id: self.theme_name().to_owned(),
            theme: self.theme().clone(),
            language_id: self.language().0.to_owned(),
            catalog: self.catalog().clone(),
            reduced_motion: self.reduced_motion(),
            is_plain: self.is_plain(),
            safe_gauge: self.saves.settings().safe_gauge,
            magnification: self.magnification(),
        }
    }

    pub(super) fn scene_view<'a>(&'a self, appearance: &'a Appearance) -> SceneView<'a> {
        SceneView {
            level: &self.level,
            design: self.shown().design(),
            crossing: self.shown().crossing(),
            camera: &self.camera,
            appearance,
            overlays: Overlays {
                loads: self.shows_loads,
                tension: self.shows_tension,
                thrust: self.shows_thrust,
            },
            shows_result: self.mode() == ModeName::Result,
            shows_every_flag: self.is_editing_level(),
            prompt: self.prompt().map(|(number, prompt)| ShownPrompt { number, prompt }),
        }
    }

    pub(super) fn bridge_view(&self) -> BridgeView<'_> {
        if let Some(pose) = self.pose() {
            return BridgeView::Test(TestView {
                pose,
                probed: self.probe.as_ref().map(|probe| probe.line),
            });
        }
        let mut plan = PlanView::untouched(self.geometry());
        plan.tool = self.tool_view();
        plan.cursor = self.editor.cursor;
        if let Some(forecast) = self.forecaster.answer()
            && self.mode() == ModeName::Build
        {
            plan.forecast = &forecast.worst;
        }
        if self.is_editing_level() {
            plan.tool.marks = GestureMarks::None;
            plan.handles = self.handles_view();
        } else {
            plan.trouble =
                self.trouble().map(|place| TroubleMark { place, is_faded: self.is_reworked });
        }
        BridgeView::Plan(Box::new(plan))
    }

    fn tool_view(&self) -> ToolView<'_> {
        let editor = &self.editor;
        let rules = &self.level.rules;
        let origin = editor.origin().and_then(|origin| rules.place(origin));
        let mut view = ToolView {
            selection: Some(&editor.selection),
            pointed: editor.pointed,
            is_destructive: editor.tool == Tool::Erase,
            is_drawing: editor.origin().is_some(),
            ..ToolView::default()
        };
        if let (Tool::Draw, Some(centre), Some(material)) =
            (editor.tool, origin, rules.material(&self.material))
        {
            view.reach = Some(Reach { centre, radius: material.longest });
        }
        view.ghost = editor.ghost.as_ref().map(|ghost| match &ghost.change {
            Ok([added, _]) if !added.is_empty() => GhostView::Members(added),
            Err(_) if editor.tool == Tool::Paste => {
                GhostView::Refused(self.carried(ghost.line[1]).collect())
            }
            change => GhostView::Stroke {
                line: ghost.line,
                material: &self.material,
                is_refused: change.is_err(),
            },
        });
        view.marks = match (editor.tool, origin.zip(self.raw_aim())) {
            (Tool::Select, Some((from, to))) => GestureMarks::Marquee { from, to },
            (Tool::Select | Tool::Erase | Tool::Change, _) => GestureMarks::None,
            _ => GestureMarks::Rings {
                origin,
                aim: editor.aim.and_then(|aim| rules.place(aim)),
                is_refused: editor.ghost.as_ref().is_some_and(|ghost| ghost.change.is_err()),
            },
        };
        view
    }

    fn handles_view(&self) -> Option<HandlesView> {
        let workshop = self.workshop.as_ref()?;
        let squares = handles(&self.level)
            .into_iter()
            .filter(|handle| !matches!(handle.kind, "anchor" | "joint"));
        let selected = self.selected_handle().map(|handle| handle.place);
        let pointed = self.pointed_handle().map(|handle| handle.place);
        let aim =
            if workshop.is_dragging || workshop.adding.is_some() { self.site_aim() } else { None };
        Some(HandlesView {
            squares: squares.map(|handle| handle.place).collect(),
            drag: if workshop.is_dragging { selected.zip(aim).map(Into::into) } else { None },
            rings: [selected, pointed, aim].into_iter().flatten().collect(),
        })
    }
}
