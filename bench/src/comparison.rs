//! The cost of a step in each engine, at equal accuracy.

use crate::engines::{Box2d, Engine, Rapier, Rival};
use crate::scenes::{self, GRAVITY, Scene};
use crate::timing::seconds;
use skewback_physics::{STEP, Vec2};

const DAMPING: f64 = 6.0;
const SETTLING_STEPS: u32 = 150;
/// A rival is accurate if its error is at most this share.
const MAX_ERROR: f64 = 0.02;
/// The counts of substeps, or of iterations, that each rival is tried with.
const COUNTS: [usize; 19] = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 20, 24, 32, 40, 48, 64, 96, 128];
const BATCHES: usize = 5;
const MIN_BATCH_STEPS: u32 = 10;
const MIN_BATCH_SECONDS: f64 = 0.1;
/// Radians a second at which gravity swings while an engine is timed.
const SWING_RATE: f64 = 7.0;

/// One engine with one setting, on one scene.
struct Trial {
    setting: String,
    error: f64,
    /// For each link and step.
    nanoseconds: f64,
}

impl Trial {
    fn is_accurate(&self) -> bool {
        self.error <= MAX_ERROR
    }

    /// Accuracy counts first, until it is good enough, and then speed.
    fn beats(&self, other: &Self) -> bool {
        let rank = |trial: &Self| (trial.error.max(MAX_ERROR), trial.nanoseconds);
        rank(self) < rank(other)
    }
}

/// Prints the table. With `alone`, it leaves the rivals out.
pub(crate) fn report(alone: bool) {
    println!(
        "{:<16}{:>7}  {:<9}{:<30}{:>9}{:>14}{:>8}",
        "scene", "links", "engine", "setting", "error", "ns/link/step", "ratio"
    );
    for bays in [12, 252, 2496] {
        report_scene("truss", Scene::viaduct(bays), !alone);
    }
    report_scene("slab", Scene::slab(40, 14), !alone);
    for bays in [252, 2496] {
        report_scene("shuffled truss", Scene::viaduct(bays).shuffled(1), false);
    }
}

fn report_scene(name: &str, scene: Scene, with_rivals: bool) {
    let scene = scene.damped(DAMPING);
    let mut world = scene.world();
    scenes::run(&mut world, 4 * SETTLING_STEPS);
    let truth = scenes::positions(&world);
    let ours = Trial {
        setting: "as in the game".into(),
        error: scene.imbalance(&truth),
        nanoseconds: time_steps(&mut world, &scene),
    };
    let print_row = |engine: &str, trial: &Trial| {
        println!(
            "{name:<16}{:>7}  {engine:<9}{:<30}{:>8.3}%{:>14.1}{:>8.1}",
            scene.links.len(),
            trial.setting,
            100.0 * trial.error,
            trial.nanoseconds,
            trial.nanoseconds / ours.nanoseconds
        );
    };
    print_row("Skewback", &ours);
    if with_rivals {
        print_row("Box2D", &best_trial::<Box2d>(&scene, &truth));
        print_row("Rapier", &best_trial::<Rapier>(&scene, &truth));
    }
}

/// The fastest of a rival's settings that is accurate, or else its most accurate.
fn best_trial<E: Rival>(scene: &Scene, truth: &[Vec2]) -> Trial {
    let mut best =
        Trial { setting: "none".into(), error: f64::INFINITY, nanoseconds: f64::INFINITY };
    for count in COUNTS {
        let mut quickest = f64::INFINITY;
        for &variant in E::VARIANTS {
            let trial = run_trial::<E>(scene, truth, count, variant);
            quickest = quickest.min(trial.nanoseconds);
            if trial.beats(&best) {
                best = trial;
            }
        }
        // Higher counts can only be slower.
        if best.is_accurate() && quickest >= best.nanoseconds {
            break;
        }
    }
    best
}

/// Only an accurate setting is timed with care.
fn run_trial<E: Rival>(scene: &Scene, truth: &[Vec2], count: usize, variant: E::Variant) -> Trial {
    let mut engine = E::new(scene, count, variant);
    let settling = seconds(|| {
        for _ in 0..SETTLING_STEPS {
            engine.step();
        }
    });
    let mut trial = Trial {
        setting: E::describe(count, variant),
        error: error(scene, &engine.positions(), truth),
        nanoseconds: nanoseconds_per_link(settling, SETTLING_STEPS, scene),
    };
    if trial.is_accurate() {
        trial.nanoseconds = time_steps(&mut engine, scene);
    }
    trial
}

/// The worse of force and sag, each as a share of the greatest true value.
fn error(scene: &Scene, positions: &[Vec2], truth: &[Vec2]) -> f64 {
    let forces = |positions: &[Vec2]| -> Vec<f64> {
        scene.links.iter().map(|link| scene.force(link, positions)).collect()
    };
    let sags = |positions: &[Vec2]| -> Vec<f64> {
        positions.iter().zip(&scene.nodes).map(|(now, node)| now.y - node.position.y).collect()
    };
    let force_error = relative_error(&forces(positions), &forces(truth));
    let sag_error = relative_error(&sags(positions), &sags(truth));
    force_error.max(sag_error)
}

fn relative_error(got: &[f64], wanted: &[f64]) -> f64 {
    let differences = got.iter().zip(wanted).map(|(got, wanted)| got - wanted);
    max_norm(differences) / max_norm(wanted.iter().copied())
}

/// The greatest size of any value. A NaN counts as infinite.
fn max_norm(values: impl Iterator<Item = f64>) -> f64 {
    let mut norm: f64 = 0.0;
    for value in values {
        if value.is_nan() {
            return f64::INFINITY;
        }
        norm = norm.max(value.abs());
    }
    norm
}

/// Nanoseconds for each link and step, in the quickest batch. Gravity swings by a third, so that
/// nothing rests.
fn time_steps(engine: &mut impl Engine, scene: &Scene) -> f64 {
    let mut clock: f64 = 0.0;
    let mut quickest = f64::INFINITY;
    for _ in 0..BATCHES {
        let mut spent = 0.0;
        let mut steps = 0;
        while steps < MIN_BATCH_STEPS || spent < MIN_BATCH_SECONDS {
            clock += STEP;
            engine.set_gravity(GRAVITY * (1.0 + (SWING_RATE * clock).sin() / 3.0));
            spent += seconds(|| engine.step());
            steps += 1;
        }
        quickest = quickest.min(nanoseconds_per_link(spent, steps, scene));
    }
    quickest
}

fn nanoseconds_per_link(seconds: f64, steps: u32, scene: &Scene) -> f64 {
    seconds * 1e9 / f64::from(steps) / scene.links.len() as f64
}
