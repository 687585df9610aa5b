//! Paints the level: a blueprint while building, and the landscape while testing.
//!
//! Colours and sizes are the theme's `[scene]` tokens. Places are metres with y up until
//! `Painter::to_screen` makes them pixels with y down. Nothing here touches the simulation.

mod advice;
mod art;
mod bending;
mod blueprint;
mod boats;
mod breaks;
mod bridge;
mod cache;
mod captions;
mod depth;
mod dimensions;
mod drivers;
mod effects;
mod explanation;
mod fittings;
mod flags;
mod gauge;
mod hazards;
mod joints;
mod landscape;
mod lesson;
mod loads;
mod machines;
mod masonry;
mod members;
mod noise;
mod painter;
mod phase_strip;
mod plan;
mod routes;
mod scenery;
mod tools;
mod traffic;

use crate::view::{BridgeView, GameEvent, SceneView, TestView, point};
use cache::LevelCache;
use effects::Burst;
use masonry::OutlineCache;
use painter::Painter;
use skewback_paint::{DisplayList, MeasureText, Point, Rect, Transform};
use skewback_rules::Crossing;
use skewback_ui::Theme;

pub(crate) use gauge::{gauge, passing_colors};
pub(crate) use members::draw_sample;
pub(crate) use phase_strip::draw_phase_strip;

/// The colour tokens that may lie behind the interface, and so must contrast with its text.
pub(crate) const BACKDROPS: [&str; 6] =
    ["paper", "sky-top", "sky-horizon", "sun", "water-top", "rock-deep"];

/// Seconds after which decorative time starts again, before an `f32` loses its precision.
const TIME_WRAP: f32 = 3600.0;

/// What the picture keeps from one frame to the next: its fades, its effects and its shapes.
#[derive(Default)]
pub(crate) struct Scene {
    cache: Option<LevelCache>,
    outlines: OutlineCache,
    /// 0 on the blueprint, and 1 in the landscape.
    presence: f32,
    /// 1 while the view makes room for the results.
    retreat: f32,
    /// Seconds of decorative motion.
    time: f32,
    bursts: Vec<Burst>,
    /// The number of the prompt on show.
    prompt_number: Option<usize>,
    /// Seconds for which that prompt has been on show.
    prompt_age: f32,
    /// Where captions were last drawn on the blueprint, in pixels.
    captions: Vec<Rect>,
}

impl Scene {
    /// Moves the fades and the scenery on by so many seconds.
    pub(crate) fn advance(&mut self, view: &SceneView, seconds: f32) {
        let fade_seconds = view.appearance.theme.number("fade-seconds");
        let is_instant = view.appearance.reduced_motion || fade_seconds <= 0.0;
        let step = if is_instant { 1.0 } else { seconds / fade_seconds };
        self.presence = move_toward(self.presence, target_presence(view), step);
        self.retreat = move_toward(self.retreat, target_retreat(view), step);
        if view.appearance.is_lively() {
            self.time = (self.time + seconds * self.presence) % TIME_WRAP;
        }
    }

    /// Starts the effects that the events call for, and ages the effects and the prompt.
    pub(crate) fn react(&mut self, view: &SceneView, events: &[GameEvent], seconds: f32) {
        effects::advance(&mut self.bursts, view, events, seconds);
        let number = view.prompt.map(|shown| shown.number);
        if number.is_some() && number == self.prompt_number {
            self.prompt_age += seconds;
        } else {
            self.prompt_number = number;
            self.prompt_age = 0.0;
        }
    }

    /// Those of the blueprint, as it was last drawn.
    pub(crate) fn captions(&self, view: &SceneView) -> &[Rect] {
        if view.crossing.is_none() { &self.captions } else { &[] }
    }

    /// How far the blueprint has faded into the landscape, eased from 0 to 1.
    pub(crate) fn presence(&self) -> f32 {
        smoothstep(self.presence)
    }

    /// How far the view has moved to make room for the results, eased from 0 to 1.
    pub(crate) fn retreat(&self) -> f32 {
        smoothstep(self.retreat)
    }

    /// Whether the picture would change with time alone.
    pub(crate) fn is_moving(&self, view: &SceneView) -> bool {
        let is_fading =
            self.presence != target_presence(view) || self.retreat != target_retreat(view);
        let is_scenery_moving = self.presence > 0.0 && view.appearance.is_lively();
        let is_teaching = !view.appearance.reduced_motion
            && view.prompt.is_some_and(|shown| self.prompt_age < lesson::duration(shown.prompt));
        is_fading || is_scenery_moving || is_teaching || !self.bursts.is_empty()
    }

    /// Adds the whole scene to the list, from back to front.
    pub(crate) fn draw(
        &mut self,
        view: &SceneView,
        bridge: &BridgeView,
        list: &mut DisplayList,
        fonts: &mut dyn MeasureText,
    ) {
        let presence = self.presence();
        let seconds = match bridge {
            BridgeView::Plan(_) => 0.0,
            BridgeView::Test(test) => test.pose.seconds,
        };
        let cache = LevelCache::refresh(&mut self.cache, view);
        let mut painter = Painter {
            view,
            theme: &view.appearance.theme,
            scenery: &cache.scenery,
            bars: &cache.bars,
            outlines: &mut self.outlines,
            weather: view.level.rules.climate.weather(seconds),
            is_testing: matches!(bridge, BridgeView::Test(_)),
            to_screen: view.camera.transform().after(ground_shake(view, seconds)),
            time: self.time,
            captions: Vec::new(),
            list,
            fonts,
        };
        if presence > 0.0 {
            painter.draw_landscape();
        }
        if presence < 1.0 {
            painter.list.opacity = 1.0 - presence;
            painter.draw_blueprint();
            painter.list.opacity = 1.0;
        }
        match bridge {
            BridgeView::Plan(plan) => {
                painter.draw_plan(plan);
                painter.draw_lesson(self.prompt_age, plan.tool.is_drawing);
            }
            BridgeView::Test(test) => {
                if let Some(crossing) = view.crossing {
                    painter.draw_test(crossing, test);
                }
            }
        }
        for burst in &self.bursts {
            painter.draw_burst(burst);
        }
        self.captions = painter.captions;
    }
}

impl Painter<'_> {
    /// Draws all that stands in front of the landscape during a test.
    fn draw_test(&mut self, crossing: &Crossing, test: &TestView) {
        let pose = &test.pose;
        let boat_seconds = boats::seconds_shown(crossing, pose.seconds);
        self.draw_arriving_boats(boat_seconds);
        self.draw_far_side(crossing, pose);
        self.draw_masonry(crossing, pose);
        self.draw_flag_letters();
        self.draw_checkpoints(Some(crossing));
        self.draw_traffic(crossing, pose);
        self.draw_vehicle_letters(crossing, pose);
        self.draw_bridge(crossing, pose, test.probed);
        self.draw_thrust_line(crossing, pose);
        self.cover_sunken(crossing, pose);
        self.draw_reflections(crossing, pose);
        self.draw_ripples();
        self.draw_loads(crossing, pose);
        self.draw_leaving_boats(boat_seconds);
        self.draw_gusts(pose.seconds);
        self.draw_rain();
        self.draw_snow();
        self.draw_break_flashes(crossing);
        if test.is_explained {
            self.draw_explanation(crossing, test);
        }
    }
}

/// −1 if the sun is to the left, and 1 if it is to the right.
fn sun_side(theme: &Theme) -> f32 {
    (theme.number("sun-across") - 0.5).signum()
}

fn target_presence(view: &SceneView) -> f32 {
    if view.crossing.is_some() { 1.0 } else { 0.0 }
}

fn target_retreat(view: &SceneView) -> f32 {
    if view.shows_result { 1.0 } else { 0.0 }
}

/// How an earthquake has moved the ground, in metres.
fn ground_shake(view: &SceneView, seconds: f64) -> Transform {
    let [_acceleration, displacement] = view.level.rules.climate.shaking(seconds);
    let offset = if view.appearance.is_lively() { point(displacement) } else { Point::ZERO };
    Transform::new(offset, 1.0)
}

fn move_toward(current: f32, target: f32, max_step: f32) -> f32 {
    target.clamp(current - max_step, current + max_step)
}

/// Eases a share from 0 to 1, so that it starts and ends at rest.
fn smoothstep(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}
