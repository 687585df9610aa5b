//! The state and methods of the features that have no folder yet.

use super::editor::{Copied, Editor};
use super::forecaster::Forecaster;

use super::{App, Game, Tool};
use crate::features::common::{self, Context, ModeName, SessionEvent};

use crate::view::{DesignGeometry, GestureMarks, GhostView, PlanView, Reach, ToolView};
use crate::wording;

use skewback_rules::Session;
use skewback_ui::{Catalog, Theme};
use std::rc::Rc;

#[derive(Default)]
pub(crate) struct Rest {
    pub(crate) material: String,
    pub(crate) editor: Editor,
    pub(super) copied: Copied,
    pub(crate) forecaster: Forecaster,
}

impl Rest {
    pub(super) fn build_status(&self, cx: &Context) -> common::BuildStatus<'_> {
        let editor = &self.editor;
        let is_busy = editor.origin().is_some()
            || editor.tool == Tool::Paste
            || editor.is_held()
            || cx.pointer.is_panning;
        common::BuildStatus {
            tool: Tool::ALL[editor.tool as usize].1,
            material: &self.material,
            is_drawing: editor.origin().is_some(),
            hovered: if is_busy { None } else { editor.pointed },
            forecast: self.forecaster.answer(),
        }
    }
}

impl Game {
    /// By id or by place from 1. Anything else leaves the choice as it is, if the level offers that.
    pub(super) fn choose_material(&mut self, wanted: &str) {
        let offered = &self.stage.level.rules;
        let by_place = wanted
            .parse()
            .ok()
            .and_then(|place: usize| offered.materials.get(place.checked_sub(1)?));
        let chosen = offered
            .material(wanted)
            .or(by_place)
            .or(offered.material(&self.rest.material))
            .or(offered.materials.first());
        self.rest.material = chosen.map(|material| material.id.clone()).unwrap_or_default();
    }

    pub(super) fn wants_forecast(&self) -> bool {
        self.stage.saves.settings().forecast == Some(true)
    }

    pub(super) fn update_forecast(&mut self) {
        if !self.wants_forecast() {
            self.rest.forecaster.forget();
        } else if self.mode() == ModeName::Build {
            self.rest.forecaster.start(&self.stage.session, &*self.stage.services.jobs);
        }
    }

    pub(super) fn material_name(&self, id: &str) -> String {
        wording::translated(
            self.catalog(),
            "material",
            id,
            self.stage.level.materials.get(id).map_or(id, |material| &material.name),
        )
    }

    fn tool_view(&self) -> ToolView<'_> {
        let editor = &self.rest.editor;
        let rules = &self.stage.level.rules;
        let origin = editor.origin().and_then(|origin| rules.place(origin));
        let mut view = ToolView {
            selection: Some(&editor.selection),
            pointed: editor.pointed,
            is_destructive: editor.tool == Tool::Erase,
            is_drawing: editor.origin().is_some(),
            ..ToolView::default()
        };
        if let (Tool::Draw, Some(centre), Some(material)) =
            (editor.tool, origin, rules.material(&self.rest.material))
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
                material: &self.rest.material,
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

    pub(super) fn react(&mut self, event: &SessionEvent) {
        self.building_reacts(event);
    }

    fn building_reacts(&mut self, event: &SessionEvent) {
        match event {
            SessionEvent::Edited => self.rest.forecaster.forget(),
            SessionEvent::TestStarted => _ = self.cancel_gesture(),
            SessionEvent::LevelOpened => {
                (self.rest.editor, self.rest.material) = Default::default()
            }
            SessionEvent::LevelRefreshed => {
                if self
                    .rest
                    .editor
                    .origin()
                    .is_some_and(|origin| self.stage.level.rules.place(origin).is_none())
                {
                    self.cancel_gesture();
                }
                self.rest.forecaster.forget();
                self.choose_material("");
            }
            _ => {}
        }
    }

    pub(super) fn cancel_gesture(&mut self) -> bool {
        self.stage.pointer.is_panning = false;
        self.rest.editor.cancel()
    }

    pub(super) fn plan_view(&self, cx: &Context) -> PlanView<'_> {
        let mut plan = PlanView::untouched(cx.geometry());
        plan.tool = self.tool_view();
        plan.cursor = cx.pointer.cursor;
        if let Some(forecast) = self.rest.forecaster.answer()
            && cx.mode == ModeName::Build
        {
            plan.forecast = &forecast.worst;
        }
        plan
    }

    pub(super) fn theme(&self) -> &Theme {
        self.context().theme()
    }

    pub(super) fn catalog(&self) -> &Catalog {
        self.context().catalog()
    }

    pub(super) fn shown(&self) -> &Session {
        self.context().shown()
    }

    pub(super) fn geometry(&self) -> Rc<DesignGeometry> {
        self.context().geometry()
    }
}

impl App {
    /// Carries out the action that a gesture ends in.
    pub(super) fn answer(&mut self, gesture: impl FnOnce(&mut Game) -> Option<String>) {
        if let Some(action) = gesture(&mut self.game) {
            self.act(&action);
        }
    }

    pub(super) fn pick(&mut self) {
        self.answer(Game::pick);
    }
}
