//! What a break costs, in ordinary steps.

use crate::scenes::{Scene, run};
use crate::timing::{median, seconds};
use skewback_physics::{STEPS_PER_SECOND, World};

const SAMPLES: usize = 15;
const LINKS_TO_A_BAY: usize = 4;

/// One link is made too weak. The slab and a chord over a pier can spare theirs; a diagonal brings
/// its span down.
pub(crate) fn report() {
    println!(
        "\n{:<28}{:>7}{:>16}{:>12}{:>14}",
        "in ordinary steps", "links", "breaking step", "next step", "next second"
    );
    for bays in [252, 2496] {
        report_break("chord over a pier", Scene::viaduct(bays), LINKS_TO_A_BAY * 132 + 2);
    }
    report_break("diagonal of a single span", Scene::viaduct(12), LINKS_TO_A_BAY * 3);
    report_break("brace of the slab", Scene::slab(40, 14), 1000);
}

fn report_break(name: &str, mut scene: Scene, weak_link: usize) {
    scene.links[weak_link] = scene.links[weak_link].strength(1.0, 1.0);
    let mut settled = scene.damped(1.0).world();
    run(&mut settled, 600);

    let mut breaking_step = Vec::new();
    let mut next_step = Vec::new();
    let mut next_second = Vec::new();
    for _ in 0..SAMPLES {
        let mut world = settled.clone();
        // The clone is not yet in the cache.
        run(&mut world, 5);
        let ordinary = seconds_per_step(&mut world, 10);
        world.set_breaking(true);
        breaking_step.push(seconds_per_step(&mut world, 1) / ordinary);
        assert_eq!(world.breaks().len(), 1);
        assert!(world.is_broken(weak_link));
        next_step.push(seconds_per_step(&mut world, 1) / ordinary);
        next_second.push(seconds_per_step(&mut world, STEPS_PER_SECOND) / ordinary);
    }
    println!(
        "{name:<28}{:>7}{:>16.2}{:>12.2}{:>14.2}",
        settled.link_count(),
        median(breaking_step),
        median(next_step),
        median(next_second)
    );
}

fn seconds_per_step(world: &mut World, steps: u32) -> f64 {
    seconds(|| run(world, steps)) / f64::from(steps)
}
