//! What flies, splashes and pops. Each burst is a function of its age alone.

use super::noise::hashed_random;
use super::{Painter, point};
use crate::view::GameEvent;
use crate::view::SceneView;
use skewback_paint::{Color, Pattern, Point, Rect, Tile};
use skewback_physics::Vec2;
use std::f32::consts::{PI, TAU};

const MOST_BURSTS: usize = 120;
const GRAVITY: f32 = 9.81;
const CONFETTI: [&str; 4] = ["flag", "vehicle-paint", "vehicle-stripe", "flagpole"];

#[derive(Clone, Copy)]
enum Kind {
    Pop,
    Splinters(Color),
    Dust,
    Splash,
    Confetti,
}

#[derive(Clone, Copy)]
pub(super) struct Burst {
    kind: Kind,
    place: Point,
    size: f32,
    age: f32,
}

impl Kind {
    fn seconds(self) -> f32 {
        match self {
            Self::Pop => 0.3,
            Self::Splinters(_) | Self::Splash => 1.0,
            Self::Dust => 1.4,
            Self::Confetti => 2.6,
        }
    }
}

/// Ages the bursts, and starts those that the events call for.
pub(super) fn advance(
    bursts: &mut Vec<Burst>,
    scene: &SceneView,
    events: &[GameEvent],
    seconds: f32,
) {
    let is_building = scene.crossing.is_none();
    bursts.retain_mut(|burst| {
        burst.age += seconds;
        burst.age < burst.kind.seconds() && matches!(burst.kind, Kind::Pop) == is_building
    });
    let mut start =
        |kind, place, size| bursts.push(Burst { kind, place: point(place), size, age: 0.0 });
    for event in events {
        match *event {
            GameEvent::Placed { ref joints, .. } => {
                joints.iter().for_each(|&joint| start(Kind::Pop, joint, 1.0))
            }
            GameEvent::Broke { ref material, place } => {
                let token = material
                    .as_ref()
                    .and_then(|id| scene.level.materials.get(id))
                    .map_or("stone", |material| &material.color);
                start(Kind::Dust, place, 0.5);
                start(Kind::Splinters(scene.appearance.theme.color(token)), place, 1.0);
            }
            GameEvent::Splashed { place, size } => start(Kind::Splash, place, size),
            GameEvent::Landed { place, size } => start(Kind::Dust, place, size),
            GameEvent::Won => {
                celebration(scene).into_iter().for_each(|place| start(Kind::Confetti, place, 1.0))
            }
            _ => {}
        }
    }
    bursts.truncate(
        if scene.appearance.reduced_motion || scene.appearance.theme.number("effects") <= 0.0 {
            0
        } else {
            MOST_BURSTS
        },
    );
}

/// Where confetti is thrown: over each vehicle, or with none over the highest joint.
fn celebration(scene: &SceneView) -> Vec<Vec2> {
    let rules = &scene.level.rules;
    let mut places = Vec::new();
    if let Some(crossing) = scene.crossing {
        let vehicles = crossing.structure().vehicles.iter();
        places.extend(vehicles.map(|&body| crossing.world().body(body).position));
    }
    if rules.traffic.is_empty() {
        places.extend(rules.joints.iter().map(|joint| joint.at).max_by(|a, b| a.y.total_cmp(&b.y)));
    }
    places.into_iter().map(|place| place + Vec2::new(0.0, 1.0)).collect()
}

impl Painter<'_> {
    pub(super) fn draw_burst(&mut self, &Burst { kind, place, size, age }: &Burst) {
        let (theme, view, scale, spent) =
            (self.theme, self.to_screen, self.to_screen.scale(), age / kind.seconds());
        let count = match kind {
            Kind::Pop => {
                let (at, radius) = (view.apply(place), self.joint_radius());
                self.list.tile(Tile::ring(
                    at,
                    radius * (1.0 + 2.6 * spent.sqrt()),
                    theme.color("highlight").faded(1.0 - spent),
                    radius / 3.0,
                ));
                let joint =
                    Tile::disc(at, radius * 1.6 * (PI * spent.sqrt()).sin(), theme.color("joint"));
                return self.list.tile(joint);
            }
            Kind::Splash => {
                let foam = Rect::around(
                    view.apply(place),
                    Point::new(1.0 + 4.0 * spent.sqrt(), 0.22) * (size * scale),
                );
                self.list
                    .tile(Tile::new(foam, theme.color("foam").faded(1.0 - spent)).rounded(scale));
                34.0 * size
            }
            Kind::Splinters(_) => 12.0,
            Kind::Dust => 7.0,
            Kind::Confetti => 70.0,
        };
        self.list.opacity = (3.0 * (1.0 - spent)).min(1.0);
        for piece in 0..(count * theme.number("effects").min(4.0)) as u64 {
            let random = |which: u64| hashed_random(u64::from(place.x.to_bits()) + which, piece);
            let (upward, spin) = (
                |spread: f32| Point::from_angle(PI / 2.0 + spread * (random(1) - 0.5)),
                Point::from_angle(TAU * random(2) + 18.0 * (random(3) - 0.5) * age),
            );
            let thrown = |velocity: Point| {
                place + velocity * age - Point::new(0.0, GRAVITY / 2.0 * age * age)
            };
            let tile = match kind {
                Kind::Splinters(color) => {
                    let (at, half) = (
                        view.apply(thrown(upward(5.0) * (1.5 + 3.5 * random(4)))),
                        spin * (scale * (0.04 + 0.12 * random(5))),
                    );
                    Tile::line(at - half, at + half, (0.05 * scale).max(1.5), color).rounded(0.0)
                }
                Kind::Dust => {
                    let at = place + upward(4.0) * (size * (0.4 + random(4)) * spent.sqrt());
                    Tile::disc(
                        view.apply(at),
                        scale * size * (0.5 + spent),
                        theme.color("dust").faded(1.0 - spent),
                    )
                    .patterned(Pattern::Glow, Color::CLEAR, 0.0)
                }
                Kind::Splash => {
                    let at = thrown(upward(1.1) * (size.sqrt() * (2.0 + 4.0 * random(4))))
                        + Point::new(1.6 * size * (0.5 - random(1)), 0.0);
                    Tile::disc(
                        view.apply(at),
                        scale * (0.04 + 0.09 * random(5)),
                        theme.color("foam").faded(f32::from(at.y >= place.y)),
                    )
                }
                _ => {
                    // Paper loses its speed at once, and then flutters down.
                    let (travel, reach) =
                        (1.0 - (-3.5 * age).exp(), self.scenery.size_factor.max(1.0));
                    let drift = Point::new(
                        0.15 * (4.0 * age + TAU * random(2)).sin(),
                        -(0.6 + 0.5 * random(5)) * age,
                    );
                    let at = view.apply(
                        place + (upward(1.9) * (travel * (1.0 + 3.2 * random(4))) + drift) * reach,
                    );
                    let paper = Rect::around(
                        at,
                        Point::new(0.2, 0.04 + 0.09 * spin.y.abs()) * (scale * reach),
                    );
                    Tile {
                        axis: spin,
                        ..Tile::new(paper, theme.color(CONFETTI[piece as usize % CONFETTI.len()]))
                    }
                }
            };
            self.list.tile(tile);
        }
        self.list.opacity = 1.0;
    }
}
