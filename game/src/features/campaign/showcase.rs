//! A level that is on show without being played.

use crate::content::{Content, Level};
use crate::features::common::{Context, EventDetector, Pace, Playback};
use crate::scene::Scene;
use crate::view::{
    Appearance, BridgeView, Camera, Directed, Director, Framing, GeometryCache, Overlays, PlanView,
    SceneView, TestView,
};
use skewback_paint::{DisplayList, MeasureText};
use skewback_rules::{Action, Crossing, SETTLING_STEPS, Session};
use std::rc::Rc;

/// Longer than any fade.
const FADED_IN: f32 = 255.0;
/// The step at which a bridge is shown where nothing may move.
const STILL_STEP: u32 = 150;
/// The work, of about a nanosecond a unit, after which a heavy demo opens wherever it has got to.
const MAX_LEAD_WORK: u64 = 100_000_000;

/// A bridge with a scene of its own, which looks like the player's and saves nothing.
pub(super) struct Showcase {
    pub(super) model: Model,
    scene: Scene,
    detector: EventDetector,
    director: Director,
}

/// What that scene is painted from.
pub(super) struct Model {
    pub(super) level: Rc<Level>,
    pub(super) session: Session,
    pub(super) appearance: Appearance,
    pub(super) overlays: Overlays,
    playback: Playback,
    camera: Camera,
    geometries: GeometryCache,
}

impl Showcase {
    pub(super) fn new(level: &Rc<Level>, design: &[Action], cx: &Context) -> Self {
        let mut session = Session::new(level.rules.clone());
        for action in design.iter().filter(|action| **action != Action::Run) {
            // What the level no longer allows is left out.
            session.act(action).ok();
        }
        let theme = cx.content.interface.theme(&cx.appearance.theme_id, &level.biome).clone();
        let model = Model {
            level: level.clone(),
            session,
            appearance: Appearance { theme, ..cx.appearance.clone() },
            overlays: Overlays::default(),
            playback: Playback::default(),
            camera: Camera::default(),
            geometries: GeometryCache::default(),
        };
        Self {
            model,
            scene: Scene::default(),
            detector: EventDetector::default(),
            director: Director::default(),
        }
    }

    /// Starts its test. If it cannot be simulated, it stays a blueprint.
    pub(super) fn start(&mut self) {
        self.model.session.act(&Action::Run).ok();
        self.model.playback = Playback::default();
    }

    /// The same, in the landscape at once.
    pub(super) fn start_in_landscape(&mut self) {
        self.start();
        self.scene.advance(&self.model.view(), FADED_IN);
    }

    /// The same, and already settled.
    pub(super) fn start_under_way(&mut self) {
        self.start_in_landscape();
        let lead = if self.model.appearance.reduced_motion { STILL_STEP } else { 0 };
        let session = &mut self.model.session;
        for _ in 0..SETTLING_STEPS + lead {
            if session.crossing().is_some_and(|crossing| crossing.world().work() > MAX_LEAD_WORK) {
                break;
            }
            session.step();
        }
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        let model = &mut self.model;
        let pace = Pace { speed: 1.0, is_lively: false, has_time: &|| true };
        model.playback.advance(&mut model.session, seconds, pace);
        let events = self.detector.look(model.playback.pictured(&model.session), false);
        self.scene.react(&model.view(), &events, seconds);
        self.scene.advance(&model.view(), seconds);
        if !model.appearance.reduced_motion {
            self.director.advance(
                &model.level,
                model.session.crossing(),
                model.camera.level_bounds(),
                seconds,
            );
        }
    }

    pub(super) fn fit(&mut self, framing: Framing) {
        let directed =
            self.director.shot().map(|shot| Directed { shot, share: self.scene.presence() });
        self.model.camera.fit(&self.model.level, Framing { directed, ..framing });
    }

    pub(super) fn draw(&mut self, list: &mut DisplayList, fonts: &mut dyn MeasureText) {
        self.scene.draw(&self.model.view(), &self.model.bridge(), list, fonts);
    }
}

impl Model {
    fn view(&self) -> SceneView<'_> {
        SceneView {
            level: &self.level,
            design: self.session.design(),
            crossing: self.session.crossing(),
            camera: &self.camera,
            appearance: &self.appearance,
            overlays: self.overlays,
            shows_result: self.session.crossing().is_some_and(Crossing::is_finished),
            prompt: None,
        }
    }

    fn bridge(&self) -> BridgeView<'static> {
        if let Some(pose) = self.playback.pose(&self.session, self.appearance.magnification) {
            return BridgeView::Test(TestView {
                pose,
                probed: None,
                is_explained: false,
                panel: None,
            });
        }
        let geometry = self.geometries.get(&self.level, self.session.design());
        BridgeView::Plan(Box::new(PlanView::untouched(geometry)))
    }
}

/// What showcases were made from. Once any of it has changed, they must be made again.
#[derive(Default)]
pub(super) struct Ingredients {
    used: Option<(Rc<Content>, Appearance)>,
}

impl Ingredients {
    /// Whether they differ from those of the last call.
    pub(super) fn have_changed(&mut self, cx: &Context) -> bool {
        let now = cx.appearance;
        let is_same = self.used.as_ref().is_some_and(|(content, used)| {
            Rc::ptr_eq(content, cx.content)
                && used.theme_id == now.theme_id
                && used.language_id == now.language_id
                && used.reduced_motion == now.reduced_motion
                && used.paint == now.paint
                && used.is_plain == now.is_plain
        });
        if !is_same {
            self.used = Some((cx.content.clone(), now.clone()));
        }
        !is_same
    }
}
