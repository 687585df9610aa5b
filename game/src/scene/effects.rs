//! Particle effects: what flies, splashes and pops. Each burst is a function of its age alone.

use super::Painter;
use super::noise::hashed_random;
use crate::view::{GameEvent, SceneView, point};
use skewback_paint::{Color, Pattern, Point, Rect, Tile};
use skewback_physics::Vec2;
use std::f32::consts::{PI, TAU};

const MAX_BURSTS: usize = 120;
/// The most by which a theme may multiply the number of particles.
const MAX_DENSITY: f32 = 4.0;
/// In m/s².
const GRAVITY: f32 = 9.81;
/// Radians a second between the fastest spin one way and the fastest the other.
const SPIN_RANGE: f32 = 18.0;
/// Metres above a vehicle from which confetti is thrown.
const CONFETTI_HEIGHT: f64 = 1.0;
/// How fast confetti loses the speed that it was thrown with, in 1/s.
const CONFETTI_DRAG: f32 = 3.5;
const CONFETTI_TOKENS: [&str; 4] = ["flag", "vehicle-paint", "vehicle-stripe", "flagpole"];

#[derive(Clone, Copy)]
enum Kind {
    /// A joint has been added. It is the only kind seen on the blueprint.
    Pop,
    Splinters(Color),
    Dust,
    Splash,
    Confetti,
}

/// One effect under way.
pub(super) struct Burst {
    kind: Kind,
    /// In metres.
    place: Point,
    /// About 1 for a vehicle.
    size: f32,
    /// In seconds.
    age: f32,
}

impl Burst {
    fn new(kind: Kind, place: Vec2, size: f32) -> Self {
        Self { kind, place: point(place), size, age: 0.0 }
    }

    /// In seconds.
    fn lifetime(&self) -> f32 {
        match self.kind {
            Kind::Pop => 0.3,
            Kind::Splinters(_) | Kind::Splash => 1.0,
            Kind::Dust => 1.4,
            Kind::Confetti => 2.6,
        }
    }

    /// The share of its lifetime that has passed.
    fn progress(&self) -> f32 {
        self.age / self.lifetime()
    }

    /// Where something has fallen to that left it at this velocity: p + v t − ½ g t².
    fn projectile(&self, velocity: Point) -> Point {
        self.place + velocity * self.age - Point::new(0.0, GRAVITY / 2.0 * self.age * self.age)
    }
}

/// What sets one particle of a burst apart from the rest. Each number is random, from 0 to 1.
struct Particle {
    heading: f32,
    phase: f32,
    spin: f32,
    speed: f32,
    size: f32,
}

impl Particle {
    fn new(burst: &Burst, index: u64) -> Self {
        let seed = u64::from(burst.place.x.to_bits());
        Self {
            heading: hashed_random(seed + 1, index),
            phase: hashed_random(seed + 2, index),
            spin: hashed_random(seed + 3, index),
            speed: hashed_random(seed + 4, index),
            size: hashed_random(seed + 5, index),
        }
    }

    /// The unit vector along which it leaves, in an upward fan that is `spread` radians wide.
    fn direction(&self, spread: f32) -> Point {
        Point::from_angle(PI / 2.0 + spread * (self.heading - 0.5))
    }

    /// The unit vector along which it lies, after spinning for `age` seconds.
    fn axis(&self, age: f32) -> Point {
        Point::from_angle(TAU * self.phase + SPIN_RANGE * (self.spin - 0.5) * age)
    }
}

/// Ages the bursts by so many seconds, and starts those that the events call for.
pub(super) fn advance(
    bursts: &mut Vec<Burst>,
    view: &SceneView,
    events: &[GameEvent],
    seconds: f32,
) {
    if view.appearance.reduced_motion || view.appearance.theme.number("effects") <= 0.0 {
        bursts.clear();
        return;
    }
    for burst in bursts.iter_mut() {
        burst.age += seconds;
    }
    let is_building = view.crossing.is_none();
    bursts.retain(|burst| {
        let is_for_building = matches!(burst.kind, Kind::Pop);
        burst.age < burst.lifetime() && is_for_building == is_building
    });
    for event in events {
        start_bursts(bursts, view, event);
    }
    bursts.truncate(MAX_BURSTS);
}

fn start_bursts(bursts: &mut Vec<Burst>, view: &SceneView, event: &GameEvent) {
    match event {
        GameEvent::Placed { joints, .. } => {
            for &joint in joints {
                bursts.push(Burst::new(Kind::Pop, joint, 1.0));
            }
        }
        GameEvent::Broke { material, place } => {
            let material = material.as_ref().and_then(|id| view.level.materials.get(id));
            let token = material.map_or("stone", |material| &material.color);
            let color = view.appearance.theme.color(token);
            bursts.push(Burst::new(Kind::Dust, *place, 0.5));
            bursts.push(Burst::new(Kind::Splinters(color), *place, 1.0));
        }
        GameEvent::Splashed { place, size } => bursts.push(Burst::new(Kind::Splash, *place, *size)),
        GameEvent::Landed { place, size } => bursts.push(Burst::new(Kind::Dust, *place, *size)),
        GameEvent::Won => {
            for place in celebrated_places(view) {
                let above = place + Vec2::new(0.0, CONFETTI_HEIGHT);
                bursts.push(Burst::new(Kind::Confetti, above, 1.0));
            }
        }
        _ => {}
    }
}

/// What confetti is thrown over: each vehicle, or with none the highest joint.
fn celebrated_places(view: &SceneView) -> Vec<Vec2> {
    let rules = &view.level.rules;
    let mut places = Vec::new();
    if let Some(crossing) = view.crossing {
        for &body in &crossing.structure().vehicles {
            places.push(crossing.world().body(body).position);
        }
    }
    if rules.traffic.is_empty()
        && let Some(highest) = rules.joints.iter().max_by(|a, b| a.at.y.total_cmp(&b.at.y))
    {
        places.push(highest.at);
    }
    places
}

impl Painter<'_> {
    /// Draws one effect as it is at its age.
    pub(super) fn draw_burst(&mut self, burst: &Burst) {
        match burst.kind {
            Kind::Pop => self.draw_pop(burst),
            Kind::Splinters(color) => self.draw_splinters(burst, color),
            Kind::Dust => self.draw_dust(burst),
            Kind::Splash => self.draw_splash(burst),
            Kind::Confetti => self.draw_confetti(burst),
        }
        self.list.opacity = 1.0;
    }

    /// Returns a burst's particles, and fades what is drawn next over the last third of its life.
    /// The theme may ask for more or fewer than `usual_count`.
    fn begin_particles<'b>(
        &mut self,
        burst: &'b Burst,
        usual_count: f32,
    ) -> impl Iterator<Item = Particle> + use<'b> {
        self.list.opacity = (3.0 * (1.0 - burst.progress())).min(1.0);
        let count = (usual_count * self.theme.number("effects").min(MAX_DENSITY)) as u64;
        (0..count).map(|index| Particle::new(burst, index))
    }

    /// A ring spreads out, while the joint swells and shrinks again.
    fn draw_pop(&mut self, burst: &Burst) {
        let progress = burst.progress();
        let centre = self.to_screen.apply(burst.place);
        let radius = self.joint_radius();
        let ring_radius = radius * (1.0 + 2.6 * progress.sqrt());
        let ring_color = self.theme.color("highlight").faded(1.0 - progress);
        self.list.tile(Tile::ring(centre, ring_radius, ring_color, radius / 3.0));
        let swollen_radius = radius * 1.6 * (PI * progress.sqrt()).sin();
        self.list.tile(Tile::disc(centre, swollen_radius, self.theme.color("joint")));
    }

    fn draw_splinters(&mut self, burst: &Burst, color: Color) {
        let scale = self.scale();
        let width = (0.05 * scale).max(1.5);
        for splinter in self.begin_particles(burst, 12.0) {
            let velocity = splinter.direction(5.0) * (1.5 + 3.5 * splinter.speed);
            let centre = self.to_screen.apply(burst.projectile(velocity));
            let half = splinter.axis(burst.age) * (scale * (0.04 + 0.12 * splinter.size));
            self.list.tile(Tile::line(centre - half, centre + half, width, color).rounded(0.0));
        }
    }

    fn draw_dust(&mut self, burst: &Burst) {
        let progress = burst.progress();
        let radius = self.scale() * burst.size * (0.5 + progress);
        let color = self.theme.color("dust").faded(1.0 - progress);
        for puff in self.begin_particles(burst, 7.0) {
            let distance = burst.size * (0.4 + puff.speed) * progress.sqrt();
            let centre = self.to_screen.apply(burst.place + puff.direction(4.0) * distance);
            let disc = Tile::disc(centre, radius, color);
            self.list.tile(disc.patterned(Pattern::Glow, Color::CLEAR, 0.0));
        }
    }

    /// A patch of foam spreads, and drops fly up from it until they fall back into the water.
    fn draw_splash(&mut self, burst: &Burst) {
        let progress = burst.progress();
        let scale = self.scale();
        let foam = self.theme.color("foam");
        let patch_size = Point::new(1.0 + 4.0 * progress.sqrt(), 0.22) * (burst.size * scale);
        let patch = Rect::around(self.to_screen.apply(burst.place), patch_size);
        self.list.tile(Tile::new(patch, foam.faded(1.0 - progress)).rounded(scale));

        for drop in self.begin_particles(burst, 34.0 * burst.size) {
            let velocity = drop.direction(1.1) * (burst.size.sqrt() * (2.0 + 4.0 * drop.speed));
            let aside = Point::new(1.6 * burst.size * (0.5 - drop.heading), 0.0);
            let place = burst.projectile(velocity) + aside;
            if place.y >= burst.place.y {
                let radius = scale * (0.04 + 0.09 * drop.size);
                self.list.tile(Tile::disc(self.to_screen.apply(place), radius, foam));
            }
        }
    }

    /// Paper loses its speed at once, and then flutters down.
    fn draw_confetti(&mut self, burst: &Burst) {
        let age = burst.age;
        let travel = 1.0 - (-CONFETTI_DRAG * age).exp();
        let enlargement = self.scenery.size_factor.max(1.0);
        for (index, paper) in self.begin_particles(burst, 70.0).enumerate() {
            let thrown = paper.direction(1.9) * (travel * (1.0 + 3.2 * paper.speed));
            let sway = 0.15 * (4.0 * age + TAU * paper.phase).sin();
            let fall = (0.6 + 0.5 * paper.size) * age;
            let place = burst.place + (thrown + Point::new(sway, -fall)) * enlargement;

            let axis = paper.axis(age);
            let size = Point::new(0.2, 0.04 + 0.09 * axis.y.abs()) * (self.scale() * enlargement);
            let rect = Rect::around(self.to_screen.apply(place), size);
            let color = self.theme.color(CONFETTI_TOKENS[index % CONFETTI_TOKENS.len()]);
            self.list.tile(Tile { axis, ..Tile::new(rect, color) });
        }
    }
}
