//! Nodes and links against statics and closed forms.

use crate::scenes::{GRAVITY, Scene, positions, run};
use crate::support::{assert_near, assert_near_relative, fixed_node, random_vector};
use fastrand::Rng;
use skewback_physics::{Cause, Link, Node, STEP, Vec2};

/// Node 1, at `position`, on a link from node 0, which is fixed at the origin.
fn weight_on_link(mass: f64, position: Vec2, link: Link) -> Scene {
    Scene { nodes: vec![fixed_node(0.0, 0.0), Node::new(position, mass)], links: vec![link] }
}

/// Triangulated, so it is sound, with masses up to 1,000 to 1 apart and some needless cables that
/// may go slack.
fn sound_structure(random: &mut Rng) -> Scene {
    let mut scene = Scene::viaduct(random.usize(3..20));
    for node in &mut scene.nodes {
        node.position += random_vector(random, 0.6);
        node.mass = libm::pow(1000.0, random.f64()) * 2.0;
    }
    for link in &mut scene.links {
        link.ea *= libm::pow(30.0, random.f64());
    }
    for _ in 0..8 {
        let a = random.usize(..scene.nodes.len());
        let b = random.usize(..scene.nodes.len());
        if a != b {
            scene.links.push(Link::new(a, b, 2e7).cable(true));
        }
    }
    scene.damped(4.0).shuffled(random.u64(..))
}

#[test]
fn any_sound_structure_comes_to_a_true_equilibrium() {
    let mut random = Rng::with_seed(1);
    let mut slack_cables = 0;
    let mut taut_cables = 0;
    for case in 0..60 {
        let scene = sound_structure(&mut random);
        let mut world = scene.world();
        run(&mut world, 600);
        let positions = positions(&world);
        let imbalance = scene.imbalance(&positions);
        assert!(imbalance < 1e-5, "case {case}: {imbalance}");
        for (index, link) in scene.links.iter().enumerate() {
            let error = world.force(index) - scene.force(link, &positions);
            assert!(error.abs() < 0.1, "case {case}, link {index}");
            if link.cable && world.force(index) == 0.0 {
                slack_cables += 1;
            } else if link.cable {
                taut_cables += 1;
            }
        }
    }
    assert!(slack_cables > 50, "the cases must hold slack cables");
    assert!(taut_cables > 50, "the cases must hold taut cables");
}

#[test]
fn a_slab_balances_in_any_node_order() {
    let slab = Scene::slab(12, 6).damped(5.0);
    for scene in [slab.clone(), slab.shuffled(2)] {
        let mut world = scene.world();
        run(&mut world, 300);
        assert!(scene.imbalance(&positions(&world)) < 1e-6);
    }
}

#[test]
fn a_pendulum_keeps_its_period_however_stiff_its_rod() {
    // From the horizontal, the period is 1.18034 times that of a small swing.
    let period = 1.180_34 * std::f64::consts::TAU * (2.0 / GRAVITY).sqrt();
    for ea in [1e6, 1e9, 1e12] {
        let mut world = weight_on_link(1.0, Vec2::new(2.0, 0.0), Link::new(0, 1, ea)).world();
        let mut crossings = Vec::new();
        for step in 0..600 {
            let before = world.position(1).x;
            world.step();
            let after = world.position(1).x;
            if before > 0.0 && after <= 0.0 {
                crossings.push((f64::from(step) + before / (before - after)) * STEP);
            }
        }
        let error = (crossings[1] - crossings[0]) / period - 1.0;
        assert!(error.abs() < 0.005, "ea {ea}: {crossings:?}");
    }
}

#[test]
fn a_weight_on_a_slack_cable_falls_freely() {
    let cable = Link::new(0, 1, 1e9).cable(true);
    let mut world = weight_on_link(1.0, Vec2::new(0.0, 2.0), cable).world();
    run(&mut world, 30);
    assert_near_relative(world.velocity(1).y, -GRAVITY * 0.5, 0.005);
    assert_eq!(world.force(0), 0.0);
}

#[test]
fn a_link_shares_its_mass_between_its_nodes() {
    let link = Link::new(0, 1, 1e6).weighing(30.0);
    let mut world = weight_on_link(10.0, Vec2::new(0.0, -2.0), link).damped(10.0).world();
    run(&mut world, 300);
    assert_near(world.force(0), 25.0 * GRAVITY, 1e-3);
}

#[test]
fn a_link_breaks_once_when_its_smoothed_ratio_passes_one() {
    let link = Link::new(0, 1, 1e9);
    assert_breaks_at_twice_its_strength(link.strength(GRAVITY / 2.0, 1e9), Cause::Pulled);
    assert_breaks_at_twice_its_strength(link.strength(1e9, GRAVITY / 2.0), Cause::Pushed);
}

/// Hangs a kilogram on the link, or stands one on it.
fn assert_breaks_at_twice_its_strength(link: Link, cause: Cause) {
    let sign = if cause == Cause::Pulled { 1.0 } else { -1.0 };
    let height = -2.0 * sign;
    let scene = weight_on_link(1.0, Vec2::new(0.0, height), link);
    let mut unbreakable = scene.world();
    run(&mut unbreakable, 60);
    assert_near(unbreakable.ratio(0), 2.0 * sign, 1e-4);
    assert!(!unbreakable.is_broken(0));

    let mut world = scene.world();
    world.set_breaking(true);
    let mut events = Vec::new();
    for step in 1..=30 {
        world.step();
        events.extend(world.breaks().iter().map(|&event| (step, event)));
    }
    // The ratio reaches 1 after 0.06 s × ln 2, in the third step.
    let [(3, event)] = events[..] else { panic!("{events:?}") };
    assert!(event.force > event.limit);
    assert_eq!(event.cause, cause);
    assert_near(event.place.y, height / 2.0, 1e-6);
    assert_eq!(world.force(0), 0.0);
    assert_near_relative(world.velocity(1).y, -GRAVITY * 27.0 * STEP, 0.01);
}

#[test]
fn what_is_left_after_a_break_balances_without_the_broken_link() {
    const WEAK: usize = 40;
    let mut scene = Scene::slab(8, 4).damped(5.0);
    scene.links[WEAK] = scene.links[WEAK].strength(1.0, 1.0);
    let mut world = scene.world();
    run(&mut world, 60);
    world.set_breaking(true);
    run(&mut world, 300);
    assert!(world.is_broken(WEAK));
    scene.links.remove(WEAK);
    assert!(scene.imbalance(&positions(&world)) < 1e-6);
}
