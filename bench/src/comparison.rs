//! The cost of a step in each engine, at equal accuracy.

use crate::engines::{Box2d, Rapier, Rival};
use crate::scenes::{self, Scene};
use crate::timing::{Swinging, median, nanoseconds_per_link, seconds};
use skewback_physics::{Bending, Vec2};

const DAMPING: f64 = 6.0;
const SETTLING_STEPS: u32 = 150;
/// A rival is accurate if its error is at most this share.
const MAX_ERROR: f64 = 0.02;
/// The counts of substeps, or of iterations, that each rival is tried with.
const COUNTS: [usize; 19] = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 20, 24, 32, 40, 48, 64, 96, 128];
/// In each round every engine is timed for one batch, so that the machine's drift falls on all.
const ROUNDS: usize = 41;
/// A setting is chosen by the quickest of so many batches.
const TRIAL_BATCHES: usize = 5;
/// The bending stiffness of a frame's links, in newton square metres.
const FRAME_EI: f64 = 2e6;

/// One engine with one setting, on one scene.
struct Trial {
    name: &'static str,
    setting: String,
    error: f64,
    /// For each link and step, roughly.
    nanoseconds: f64,
    engine: Swinging,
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
        "{:<16}{:>7}  {:<9}{:<30}{:>9}{:>14}{:>8}  quartiles",
        "scene", "links", "engine", "setting", "error", "ns/link/step", "ratio"
    );
    for bays in [12, 252, 2496] {
        report_scene("truss", Scene::viaduct(bays), !alone);
    }
    report_scene("slab", Scene::slab(40, 14), !alone);
    for bays in [252, 2496] {
        report_scene("shuffled truss", Scene::viaduct(bays).shuffled(1), false);
    }
    for bays in [12, 252, 2496] {
        report_frame(Scene::viaduct(bays));
    }
}

fn report_scene(name: &str, scene: Scene, with_rivals: bool) {
    let scene = scene.damped(DAMPING);
    let (ours, truth) = our_trial(&scene, "as in the game");
    let mut trials = vec![ours];
    if with_rivals {
        trials.push(best_trial::<Box2d>(&scene, &truth));
        trials.push(best_trial::<Rapier>(&scene, &truth));
    }
    race(name, &scene, trials);
}

/// A truss beside the frame that it becomes when every joint is welded.
fn report_frame(scene: Scene) {
    let pinned = scene.damped(DAMPING);
    let mut welded = pinned.clone();
    for link in &mut welded.links {
        *link = link.bending(Some(Bending::new(FRAME_EI)));
    }
    let (bars, _) = our_trial(&pinned, "pinned bars");
    let (girders, _) = our_trial(&welded, "welded girders");
    // The check of balance knows nothing of shear. `tests/analyze.rs` holds frames.
    race("frame", &pinned, vec![bars, Trial { error: f64::NAN, ..girders }]);
}

/// Our own solver once it has settled, and where that has left the nodes.
fn our_trial(scene: &Scene, setting: &str) -> (Trial, Vec<Vec2>) {
    let mut world = scene.world();
    scenes::run(&mut world, 4 * SETTLING_STEPS);
    let positions = scenes::positions(&world);
    let trial = Trial {
        name: "Skewback",
        setting: setting.into(),
        error: scene.imbalance(&positions),
        nanoseconds: 0.0,
        engine: Swinging::new(world, scene),
    };
    (trial, positions)
}

/// Times the trials in turn, and prints a row for each. A ratio is to the first, in the same round.
fn race(name: &str, scene: &Scene, mut trials: Vec<Trial>) {
    let mut times = vec![Vec::new(); trials.len()];
    for _ in 0..ROUNDS {
        for (trial, times) in trials.iter_mut().zip(&mut times) {
            times.push(trial.engine.time_batch());
        }
    }
    for (trial, own) in trials.iter().zip(&times) {
        let mut ratios: Vec<f64> = own.iter().zip(&times[0]).map(|(a, b)| a / b).collect();
        ratios.sort_by(f64::total_cmp);
        let error = if trial.error.is_nan() {
            String::new()
        } else {
            format!("{:.3}%", 100.0 * trial.error)
        };
        println!(
            "{name:<16}{:>7}  {:<9}{:<30}{error:>9}{:>14.1}{:>8.1}  {:.1} to {:.1}",
            scene.links.len(),
            trial.name,
            trial.setting,
            median(own.clone()),
            ratios[ROUNDS / 2],
            ratios[ROUNDS / 4],
            ratios[3 * ROUNDS / 4],
        );
    }
}

/// The fastest of a rival's settings that is accurate, or else its most accurate.
fn best_trial<E: Rival>(scene: &Scene, truth: &[Vec2]) -> Trial {
    let mut best = run_trial::<E>(scene, truth, COUNTS[0], E::VARIANTS[0]);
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
        name: E::NAME,
        setting: E::describe(count, variant),
        error: error(scene, &engine.positions(), truth),
        nanoseconds: nanoseconds_per_link(settling, SETTLING_STEPS, scene.links.len()),
        engine: Swinging::new(engine, scene),
    };
    if trial.is_accurate() {
        let batches = (0..TRIAL_BATCHES).map(|_| trial.engine.time_batch());
        trial.nanoseconds = batches.fold(f64::INFINITY, f64::min);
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
