//! Paints the level: a blueprint while building, and the landscape while testing. Colours and sizes are the
//! theme's `[scene]` tokens. Nothing here touches the simulation.

mod blueprint;
mod bridge;
mod effects;
mod events;
mod landscape;
mod lesson;
mod masonry;
mod members;
mod noise;
mod plan;
mod scenery;
mod traffic;

use crate::content::Level;
use crate::view::{Appearance, BridgeView, GameEvent, Pose, SceneView, point};
use scenery::Scenery;
use skewback_paint::{
    Color, DisplayList, Font, MeasureText, Pattern, Point, Rect, Text, TextAlign, Tile, Transform,
};
use skewback_physics::{Vec2, Weather};
use skewback_rules::{Crossing, Structure};
use skewback_ui::{Argument, Theme};
use std::rc::Rc;
use std::sync::Arc;

pub(crate) use members::{draw_sample, gauge};

pub(crate) const BACKDROPS: [&str; 6] =
    ["paper", "sky-top", "sky-horizon", "sun", "water-top", "rock-deep"];

#[derive(Default)]
pub(crate) struct Scene {
    scenery: Option<(Rc<Level>, Scenery)>,
    outlines: masonry::OutlineCache,
    strokes: Option<(Arc<Structure>, Vec<bridge::DrawnBar>)>,
    /// 0 on the blueprint, and 1 in the landscape.
    presence: f32,
    /// 1 while the view makes room for the results.
    retreat: f32,
    /// Seconds of decorative motion.
    time: f32,
    bursts: Vec<effects::Burst>,
    /// The number of the prompt on show, and for how many seconds it has been.
    prompt: Option<(usize, f32)>,
}

/// What every part of the scene paints with.
struct Painter<'a> {
    view: &'a SceneView<'a>,
    theme: &'a Theme,
    scenery: &'a Scenery,
    outlines: &'a mut masonry::OutlineCache,
    strokes: &'a [bridge::DrawnBar],
    /// At the moment on show.
    weather: Weather,
    pose: Option<&'a Pose>,
    /// The member whose force is being read.
    probed: Option<[Vec2; 2]>,
    list: &'a mut DisplayList,
    fonts: &'a mut dyn MeasureText,
    /// From metres to pixels.
    to_screen: Transform,
    time: f32,
    captions: Vec<Rect>,
}

/// Colours that may come into a test after its first frame.
pub(crate) fn passing_colors(appearance: &Appearance) -> impl Iterator<Item = Color> {
    let tokens = [
        "break",
        "break-edge",
        "spark",
        "foam",
        "load",
        "wood",
        "vehicle-cargo",
        "vehicle-paint",
        "vehicle-stripe",
    ];
    (0..=10)
        .map(|tenth| gauge(appearance, tenth as f32 / 10.0))
        .chain(tokens.map(|token| appearance.theme.color(token)))
}

fn smoothstep(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

impl Scene {
    /// The presence and the retreat that it is on its way to.
    fn wanted(scene: &SceneView) -> [f32; 2] {
        [scene.crossing.is_some(), scene.shows_result].map(f32::from)
    }

    pub(crate) fn advance(&mut self, scene: &SceneView, seconds: f32) {
        let fade = scene.appearance.theme.number("fade-seconds");
        let stride =
            if scene.appearance.reduced_motion || fade <= 0.0 { 1.0 } else { seconds / fade };
        for (now, wanted) in
            [&mut self.presence, &mut self.retreat].into_iter().zip(Self::wanted(scene))
        {
            *now = wanted.clamp(*now - stride, *now + stride);
        }
        if scene.appearance.is_lively() {
            self.time = (self.time + seconds * self.presence) % 3600.0;
        }
    }

    /// Starts and moves the effects.
    pub(crate) fn react(&mut self, scene: &SceneView, events: &[GameEvent], seconds: f32) {
        effects::advance(&mut self.bursts, scene, events, seconds);
        let age = |number| {
            self.prompt.filter(|&(known, _)| known == number).map_or(0.0, |(_, age)| age + seconds)
        };
        self.prompt = scene.prompt.map(|shown| (shown.number, age(shown.number)));
    }

    fn prompt_age(&self) -> f32 {
        self.prompt.map_or(0.0, |(_, age)| age)
    }

    pub(crate) fn presence(&self) -> f32 {
        smoothstep(self.presence)
    }

    pub(crate) fn retreat(&self) -> f32 {
        smoothstep(self.retreat)
    }

    pub(crate) fn is_moving(&self, scene: &SceneView) -> bool {
        let is_teaching = scene.prompt.is_some_and(|shown| {
            self.prompt_age() < lesson::seconds(lesson::stroke(shown.prompt).len())
        });
        [self.presence, self.retreat] != Self::wanted(scene)
            || !self.bursts.is_empty()
            || (self.presence > 0.0 && scene.appearance.is_lively())
            || (is_teaching && !scene.appearance.reduced_motion)
    }

    pub(crate) fn draw(
        &mut self,
        scene: &SceneView,
        bridge: &BridgeView,
        list: &mut DisplayList,
        fonts: &mut dyn MeasureText,
    ) {
        let presence = self.presence();
        let climate = scene.level.rules.climate;
        let prompt_age = self.prompt_age();
        let test = match bridge {
            BridgeView::Test(test) => Some(test),
            BridgeView::Plan(_) => None,
        };
        let pose = test.map(|test| &test.pose);
        let seconds = pose.map_or(0.0, |pose| pose.seconds);
        let shaken = Transform::new(
            point(climate.shaking(seconds)[1]) * f32::from(scene.appearance.is_lively()),
            1.0,
        );
        let is_new_level =
            self.scenery.take_if(|(level, _)| !Rc::ptr_eq(level, scene.level)).is_some();
        let structure = scene.crossing.map(Crossing::structure);
        self.strokes.take_if(|(known, _)| {
            is_new_level || structure.is_none_or(|structure| !Arc::ptr_eq(known, structure))
        });
        let strokes = structure.map_or(&[][..], |structure| {
            &self
                .strokes
                .get_or_insert_with(|| (structure.clone(), bridge::strokes(scene.level, structure)))
                .1
        });
        let (_, scenery) =
            self.scenery.get_or_insert_with(|| (scene.level.clone(), Scenery::new(scene.level)));
        let (view, weather, outlines) =
            (scene.camera.transform().after(shaken), climate.weather(seconds), &mut self.outlines);
        let mut painter = Painter {
            view: scene,
            theme: &scene.appearance.theme,
            probed: test.and_then(|test| test.probed),
            scenery,
            outlines,
            strokes,
            weather,
            pose,
            list,
            fonts,
            to_screen: view,
            time: self.time,
            captions: Vec::new(),
        };
        if presence > 0.0 {
            painter.draw_landscape();
        }
        if presence < 1.0 {
            painter.list.opacity = 1.0 - presence;
            painter.draw_blueprint();
            painter.list.opacity = 1.0;
        }
        if let BridgeView::Plan(plan) = bridge {
            painter.draw_plan(plan);
            painter.draw_lesson(prompt_age, plan.tool.is_drawing);
        } else if let (Some(pose), Some(crossing)) = (pose, scene.crossing) {
            painter.test(crossing, pose);
        }
        self.bursts.iter().for_each(|&burst| painter.draw_burst(burst));
    }
}

impl Painter<'_> {
    fn test(&mut self, crossing: &Crossing, pose: &Pose) {
        self.boats(pose.seconds, false);
        self.draw_masonry(crossing, pose);
        self.draw_traffic(crossing, pose);
        self.draw_bridge(crossing, pose);
        self.draw_thrust_line(crossing, pose);
        self.cover_sunken(pose);
        self.draw_reflections();
        self.draw_ripples();
        self.loads(Some((crossing, pose)));
        self.boats(pose.seconds, true);
        self.draw_gusts(pose.seconds);
        self.draw_rain();
        self.draw_break_marks(crossing, pose);
    }

    /// A view that follows a vehicle has no backdrop to keep, so plain scenery loses whole layers there.
    fn is_sparse(&self) -> bool {
        self.view.appearance.is_plain
            && (self.view.level.follow.is_some() || self.view.level.rules.is_ridden())
    }

    fn pixel(&self, place: Vec2) -> Point {
        self.to_screen.apply(point(place))
    }

    /// A scene token that is in metres, as pixels.
    fn scaled_token(&self, token: &str) -> f32 {
        self.theme.number(token) * self.to_screen.scale()
    }

    fn draw_dashed(&mut self, [from, to]: [Point; 2], width: f32, token: &str) {
        let dash = self.theme.number("dash");
        self.list.tile(Tile::line(from, to, width, Color::CLEAR).patterned(
            Pattern::Dashes,
            self.theme.color(token),
            dash,
        ));
    }

    fn draw_arrow(&mut self, from: Point, to: Point, width: f32, color: Color) {
        let back = (from - to).unit() * (3.0 * width).max(7.0);
        for tail in [from, to + back + back.perp() * 0.7, to + back - back.perp() * 0.7] {
            self.list.tile(Tile::line(tail, to, width, color));
        }
    }

    /// A figure on a patch of paper, centred on a point. One that would run into another waits for a closer view.
    fn draw_caption(&mut self, key: &str, value: f64, centre: Point) {
        let Some(lettering @ (_, _, rect)) = self.lettering(key, value, centre) else { return };
        if !self.captions.iter().any(|earlier| earlier.overlaps(rect.grown(-2.0))) {
            self.captions.push(rect);
            self.patch(lettering, ["paper", "ink"]);
        }
    }

    fn lettering(
        &mut self,
        key: &str,
        value: f64,
        centre: Point,
    ) -> Option<(Arc<str>, Font, Rect)> {
        let font = self.theme.font("scene")?;
        let text =
            self.view.appearance.catalog.say(key, &[("value", Argument::Number(value))]).into();
        let rect = Rect::around(
            centre,
            self.fonts.measure(&text, font, None) + Point::new(font.size, font.size / 4.0),
        );
        Some((text, font, rect))
    }

    fn draw_badge(&mut self, key: &str, value: f64, centre: Point, colors: [&str; 2]) {
        if let Some(lettering) = self.lettering(key, value, centre) {
            self.patch(lettering, colors);
        }
    }

    fn patch(&mut self, (text, font, rect): (Arc<str>, Font, Rect), [fill, ink]: [&str; 2]) {
        self.list.tile(Tile::new(rect, self.theme.color(fill)).rounded(font.size));
        self.list.text(Text {
            text,
            font,
            color: self.theme.color(ink),
            rect,
            align: TextAlign::Centre,
        });
    }
}
