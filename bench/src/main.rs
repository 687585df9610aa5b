//! `cargo bench --manifest-path bench/Cargo.toml [-- --alone]`. `docs/performance.md` has the method.

mod engines;
mod events;
#[path = "../../engine/physics/tests/solver/scenes.rs"]
mod scenes;

use engines::{Box2d, Engine, Rapier};
use scenes::{GRAVITY, Scene};
use skewback_physics::{STEP, Vec2};
use std::time::{Duration, Instant};

const DAMPING: f64 = 6.0;
const SETTLING_STEPS: u32 = 150;
const MOST_ERROR: f64 = 0.02;
const SETTINGS: [usize; 19] = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 20, 24, 32, 40, 48, 64, 96, 128];

struct Trial {
    setting: String,
    error: f64,
    /// For each link and step.
    nanoseconds: f64,
}

fn main() {
    let alone = std::env::args().any(|argument| argument == "--alone");
    let scenes = [
        ("truss", Scene::viaduct(12)),
        ("truss", Scene::viaduct(252)),
        ("truss", Scene::viaduct(2496)),
        ("slab", Scene::slab(40, 14)),
        ("shuffled truss", Scene::viaduct(252).shuffled(1)),
        ("shuffled truss", Scene::viaduct(2496).shuffled(1)),
    ];
    println!(
        "{:<16}{:>7}  {:<9}{:<30}{:>9}{:>14}{:>8}",
        "scene", "links", "engine", "setting", "error", "ns/link/step", "ratio"
    );
    for (name, scene) in scenes.map(|(name, scene)| (name, scene.damped(DAMPING))) {
        let mut world = scene.world();
        scenes::run(&mut world, 4 * SETTLING_STEPS);
        let truth = scenes::positions(&world);
        let ours = Trial {
            setting: "as in the game".into(),
            error: scene.imbalance(&truth),
            nanoseconds: time(&mut world, &scene),
        };
        let print = |engine: &str, Trial { setting, error, nanoseconds }: &Trial| {
            let (links, error, ratio) =
                (scene.links.len(), 100.0 * error, nanoseconds / ours.nanoseconds);
            println!(
                "{name:<16}{links:>7}  {engine:<9}{setting:<30}{error:>8.3}%{nanoseconds:>14.1}{ratio:>8.1}"
            );
        };
        print("Skewback", &ours);
        if !alone && !name.starts_with("shuffled") {
            print("Box2D", &cheapest::<Box2d>(&scene, &truth));
            print("Rapier", &cheapest::<Rapier>(&scene, &truth));
        }
    }
    events::breaks();
    events::crossings();
}

/// The fastest of a rival's settings that is accurate, or else its most accurate.
fn cheapest<E: engines::Rival>(scene: &Scene, truth: &[Vec2]) -> Trial {
    let mut best =
        Trial { setting: "none".into(), error: f64::INFINITY, nanoseconds: f64::INFINITY };
    for count in SETTINGS {
        let mut quickest = f64::INFINITY;
        for variant in 0..E::VARIANTS {
            let (mut engine, setting) = E::new(scene, count, variant);
            let began = Instant::now();
            (0..SETTLING_STEPS).for_each(|_| engine.step());
            let nanoseconds = began.elapsed().as_nanos() as f64
                / f64::from(SETTLING_STEPS)
                / scene.links.len() as f64;
            let error = error(scene, &engine.places(), truth);
            let trial = Trial {
                setting,
                error,
                nanoseconds: if error <= MOST_ERROR {
                    time(&mut engine, scene)
                } else {
                    nanoseconds
                },
            };
            quickest = quickest.min(trial.nanoseconds);
            if (trial.error.max(MOST_ERROR), trial.nanoseconds)
                < (best.error.max(MOST_ERROR), best.nanoseconds)
            {
                best = trial;
            }
        }
        if best.error <= MOST_ERROR && quickest >= best.nanoseconds {
            break;
        }
    }
    best
}

/// The worse of force and sag, each as a share of the greatest true value.
fn error(scene: &Scene, places: &[Vec2], truth: &[Vec2]) -> f64 {
    let worst = |pairs: Vec<(f64, f64)>| {
        let greatest = |sizes: &mut dyn Iterator<Item = f64>| {
            sizes.fold(
                0.0,
                |most: f64, size| if size.is_nan() { f64::INFINITY } else { most.max(size.abs()) },
            )
        };
        greatest(&mut pairs.iter().map(|(got, wanted)| got - wanted))
            / greatest(&mut pairs.iter().map(|pair| pair.1))
    };
    let forces =
        scene.links.iter().map(|link| (scene.force(link, places), scene.force(link, truth)));
    let sags = scene
        .nodes
        .iter()
        .zip(places)
        .zip(truth)
        .map(|((node, got), wanted)| (got.y - node.position.y, wanted.y - node.position.y));
    worst(forces.collect()).max(worst(sags.collect()))
}

/// The mean step of the quickest of five batches. Gravity swings by a third, so that nothing rests.
fn time(engine: &mut impl Engine, scene: &Scene) -> f64 {
    let mut clock: f64 = 0.0;
    let batches = (0..5).map(|_| {
        let (mut spent, mut steps) = (Duration::ZERO, 0);
        while steps < 10 || spent < Duration::from_millis(100) {
            clock += STEP;
            engine.set_gravity(GRAVITY * (1.0 + (7.0 * clock).sin() / 3.0));
            let began = Instant::now();
            engine.step();
            (spent, steps) = (spent + began.elapsed(), steps + 1);
        }
        spent.as_nanos() as f64 / f64::from(steps) / scene.links.len() as f64
    });
    batches.fold(f64::INFINITY, f64::min)
}
