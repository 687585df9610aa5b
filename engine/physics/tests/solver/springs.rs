//! Dampers and preloads, against the closed forms of vibration.

use crate::bending::beam;
use crate::scenes::{Scene, run};
use crate::support::{assert_near, assert_near_relative, fixed_node};
use skewback_physics::{Bending, Link, Node, STEP, Vec2};
use std::f64::consts::{PI, TAU};

const MASS: f64 = 300.0;
const LENGTH: f64 = 2.0;
const STIFFNESS: f64 = 3e4;

/// A mass on the end of a spring, with no gravity.
fn oscillator(damping_ratio: f64, preload: f64) -> Scene {
    let damper = 2.0 * damping_ratio * (STIFFNESS * MASS).sqrt();
    Scene {
        nodes: vec![fixed_node(0.0, 0.0), Node::new(Vec2::new(LENGTH, 0.0), MASS)],
        links: vec![Link::new(0, 1, STIFFNESS * LENGTH).sprung(damper, preload)],
    }
}

/// Let go at x₀ from its free length, it is at x₀ e^(−ζωt) (cos ω't + ζω / ω' sin ω't), where
/// ω' = ω √(1 − ζ²). That holds both its period and its decay.
#[test]
fn a_preloaded_spring_rings_and_dies_away_as_the_closed_form_says() {
    let start = 0.3;
    let frequency = (STIFFNESS / MASS).sqrt();
    for ratio in [0.0, 0.02, 0.2, 0.9] {
        let mut world = oscillator(ratio, STIFFNESS * start).builder().build().unwrap();
        let damped = frequency * (1.0 - ratio * ratio).sqrt();
        for step in 1..=240 {
            world.step();
            // BDF2 takes a force that starts at once to have grown over its first substep.
            let time = (f64::from(step) - 0.125) * STEP;
            let (sine, cosine) = libm::sincos(damped * time);
            let decay = libm::exp(-ratio * frequency * time);
            let expected = start * decay * (cosine + ratio * frequency / damped * sine);
            assert_near(world.position(1).x - (LENGTH - start), expected, 0.03 * start);
        }
    }
}

#[test]
fn a_preload_is_the_force_of_a_spring_that_cannot_move() {
    let mut scene = oscillator(0.5, -4000.0);
    scene.nodes[1].fixed = true;
    let mut world = scene.world();
    world.set_preloading(0.25).unwrap();
    world.step();
    assert_near(world.force(0), -1000.0, 1e-6);
}

#[test]
fn a_stiff_damper_creeps_at_force_over_rate() {
    let mut scene = oscillator(0.0, 0.0);
    scene.links[0] = Link::new(0, 1, 1.0).sprung(1e7, 0.0);
    let mut world = scene.builder().build().unwrap();
    world.set_load(1, Vec2::new(1e5, 0.0)).unwrap();
    run(&mut world, 60);
    assert_near_relative(world.velocity(1).x, 0.01, 1e-3);
}

/// A deck of 4 t is shaken at its first frequency, with or without a twentieth of its modal mass
/// hung from its middle. That is tuned by Den Hartog's rule, and should bring the sway down to
/// √(1 + 2 / μ) times the static deflection or less.
#[test]
fn a_tuned_mass_calms_a_swaying_deck() {
    const MIDDLE: usize = 5;
    const MASS_RATIO: f64 = 0.05;
    let frequency = PI * PI / 400.0 * (2e7_f64 / 200.0).sqrt();
    let static_deflection = 500.0 / (2000.0 * frequency * frequency);
    let sway = |has_damper: bool| {
        let mut scene = beam(20.0, 10, Bending::new(2e7)).damped(0.05);
        scene.nodes[0].fixed = true;
        scene.nodes[10].roller = true;
        for link in &mut scene.links {
            link.mass = 400.0;
        }
        if has_damper {
            let mass = MASS_RATIO * 2000.0;
            let tuned = frequency / (1.0 + MASS_RATIO);
            let ratio = (3.0 * MASS_RATIO / (8.0 * libm::pow(1.0 + MASS_RATIO, 3.0))).sqrt();
            scene.nodes.push(Node::new(Vec2::new(10.0, -1.0), mass));
            let damper = 2.0 * ratio * mass * frequency;
            scene.links.push(Link::new(MIDDLE, 11, mass * tuned * tuned).sprung(damper, 0.0));
        }
        let mut world = scene.builder().build().unwrap();
        let mut greatest: f64 = 0.0;
        for step in 0..(20.0 * TAU / frequency / STEP) as u32 {
            let load = 500.0 * libm::sin(frequency * f64::from(step) * STEP);
            world.set_load(MIDDLE, Vec2::new(0.0, load)).unwrap();
            world.step();
            greatest = greatest.max(world.position(MIDDLE).y.abs());
        }
        greatest / static_deflection
    };
    assert!(sway(false) > 40.0, "{}", sway(false));
    assert!(sway(true) < 1.05 * (1.0 + 2.0 / MASS_RATIO).sqrt(), "{}", sway(true));
}
