//! Links that bend, against the closed forms of beam theory and of plastic collapse.

use crate::scenes::{GRAVITY, Scene, run};
use crate::support::{assert_near, assert_near_relative, fixed_node};
use crate::vehicle::with_vehicle;
use skewback_physics::{Bending, Cause, Link, Node, STEP, Vec2, World};
use std::f64::consts::{PI, TAU};

const EA: f64 = 2e9;
const EI: f64 = 1e7;
const STRENGTH: f64 = 1e5;
const DUCTILITY: f64 = 0.2;
/// No bank is within reach.
const NO_BANKS: [f64; 2] = [-400.0, 400.0];

/// A level beam from the origin, of light joints and no supports.
pub(crate) fn beam(length: f64, links: usize, bending: Bending) -> Scene {
    let mut scene = Scene::default();
    for joint in 0..=links {
        let position = Vec2::new(length * joint as f64 / links as f64, 0.0);
        scene.nodes.push(Node::new(position, 1.0).damped(8.0));
    }
    for joint in 0..links {
        scene.links.push(Link::new(joint, joint + 1, EA).bending(Some(bending)));
    }
    scene
}

fn cantilever(length: f64, links: usize, bending: Bending) -> Scene {
    let mut scene = beam(length, links, bending);
    scene.nodes[0].clamped = true;
    scene
}

pub(crate) fn ductile() -> Bending {
    Bending::new(EI).strength(STRENGTH, f64::INFINITY).ductile(DUCTILITY)
}

fn weightless(scene: &Scene) -> World {
    let mut world = scene.builder().build().unwrap();
    world.set_breaking(true);
    world
}

/// Takes a load on a node from one value to another in four seconds, and waits for one more.
fn ramp(world: &mut World, node: usize, [from, to]: [Vec2; 2]) {
    for step in 1..=300 {
        world.set_load(node, from.lerp(to, (f64::from(step) / 240.0).min(1.0))).unwrap();
        world.step();
    }
}

fn down(newtons: f64) -> Vec2 {
    Vec2::new(0.0, -newtons)
}

#[test]
fn a_beam_rings_at_its_first_frequency() {
    let mut scene = beam(20.0, 10, Bending::new(EI)).damped(0.0);
    scene.nodes[0].fixed = true;
    scene.nodes[10].roller = true;
    for link in &mut scene.links {
        link.mass = 400.0;
    }
    let mut world = scene.world();
    let mut rises = Vec::new();
    for step in 0..1200 {
        let was_falling = world.velocity(5).y < 0.0;
        world.step();
        if was_falling && world.velocity(5).y >= 0.0 {
            rises.push(f64::from(step) * STEP);
        }
    }
    let period = (rises[rises.len() - 1] - rises[0]) / (rises.len() - 1) as f64;
    let angular_frequency = PI * PI / 400.0 * (EI / 200.5).sqrt();
    assert_near_relative(period, TAU / angular_frequency, 0.005);
}

#[test]
fn one_link_between_clamps_bends_under_its_own_weight() {
    let mut scene = cantilever(6.0, 1, Bending::new(EI));
    scene.nodes[1].clamped = true;
    scene.links[0].mass = 1000.0;
    let mut world = scene.world();
    run(&mut world, 10);
    let weight = 1000.0 * GRAVITY;
    let bend = world.bend(0).unwrap();
    assert_near_relative(bend.moments[0], -weight * 6.0 / 12.0, 1e-9);
    assert_near_relative(bend.moments[4], weight * 6.0 / 24.0, 1e-9);
    assert_near_relative(bend.deflections[4], weight * 216.0 / (384.0 * EI), 0.07);
}

/// One link of roadway, 8 m long, with a vehicle's wheels at 3 m and 5 m.
fn parked_on(bending: Bending, is_clamped: bool, mass: f64) -> World {
    let scene = Scene {
        nodes: [0.0, 8.0].map(|x| fixed_node(x, 0.0).clamped(is_clamped)).into(),
        links: vec![Link::new(0, 1, EA).roadway(true).bending(Some(bending))],
    };
    let mut world = with_vehicle(&scene, mass, 4.0, NO_BANKS);
    run(&mut world, 180);
    world
}

#[test]
fn wheels_between_the_ends_bend_a_link_whether_it_is_pinned_or_clamped() {
    let wheel = 2000.0 * GRAVITY;
    let pinned = parked_on(Bending::new(EI).hinged([true; 2]), false, 4000.0).bend(0).unwrap();
    assert_near_relative(pinned.moments[4], wheel * 3.0, 1e-4);
    assert_near_relative(pinned.deflections[4], wheel * 3.0 * (192.0 - 36.0) / (24.0 * EI), 1e-4);

    let clamped = parked_on(Bending::new(EI), true, 4000.0);
    for moment in clamped.moments(0) {
        assert_near_relative(moment, -wheel * 3.0 * 5.0 / 8.0, 1e-4);
    }
}

#[test]
fn a_brittle_link_snaps_only_past_its_strength() {
    let mass = 2.0 * STRENGTH / (3.0 * GRAVITY);
    for (share, snaps) in [(0.99, false), (1.01, true)] {
        let bending = Bending::new(EI).hinged([true; 2]).strength(STRENGTH, f64::INFINITY);
        let mut world = parked_on(bending, false, share * mass);
        assert_near(world.ratio(0).abs(), share, 1e-3);
        world.set_breaking(true);
        world.step();
        let cause = world.breaks().first().map(|event| event.cause);
        assert_eq!(cause, snaps.then_some(Cause::Bent));
    }
}

#[test]
fn axial_force_and_moment_share_a_section() {
    let mut scene = cantilever(1.0, 1, Bending::new(1e10).strength(STRENGTH, 1e6));
    scene.links[0] = scene.links[0].strength(1e6, 1e6);
    let mut world = weightless(&scene);
    ramp(&mut world, 1, [Vec2::ZERO, Vec2::new(-3e5, -4e4)]);
    assert_near(world.ratio(0), -0.7, 1e-3);
}

#[test]
fn a_ductile_cantilever_springs_back_then_stays_bent_and_then_tears() {
    let mut world = weightless(&cantilever(2.0, 1, ductile()));
    let yield_load = STRENGTH / 2.0;
    let mut set_after = |share: f64| {
        ramp(&mut world, 1, [Vec2::ZERO, down(share * yield_load)]);
        run(&mut world, 120);
        ramp(&mut world, 1, [down(share * yield_load), Vec2::ZERO]);
        world.bend(0).map(|_| -world.position(1).y / 2.0)
    };
    assert_near(set_after(0.98).unwrap(), 0.0, 1e-4);
    // The hinge is a quarter stronger by the time that it tears. Drooping shortens the lever.
    let set = set_after(1.1).unwrap();
    assert_near_relative(set, (1.1 * libm::cos(set) - 1.0) / 0.25 * DUCTILITY, 0.015);
    assert_eq!(set_after(1.32), None);
}

/// The clamp yields at 16 M / 3 L, but it takes a second hinge to make a mechanism, at 6 M / L.
#[test]
fn a_propped_cantilever_carries_on_until_its_second_hinge() {
    let middle_yields = |load: f64| {
        let mut scene = cantilever(4.0, 2, ductile());
        scene.nodes[2].roller = true;
        let mut world = weightless(&scene);
        ramp(&mut world, 1, [Vec2::ZERO, down(load * STRENGTH / 4.0)]);
        assert!(world.bend(0).unwrap().yielded > 0.0);
        world.bend(1).unwrap().yielded > 0.0
    };
    assert!(!middle_yields(5.9));
    assert!(middle_yields(6.15));
}

#[test]
fn a_ductile_link_on_two_pins_kinks_under_the_wheels() {
    let mut world = parked_on(ductile(), false, 1.05 * 2.0 * STRENGTH / (3.0 * GRAVITY));
    let elastic = world.bend(0).unwrap().deflections[4];
    world.set_breaking(true);
    run(&mut world, 10);
    assert!(world.bend(0).unwrap().deflections[4] > elastic + 0.1);
}

#[test]
fn a_frame_that_spins_many_times_stays_straight() {
    let mut scene = beam(4.0, 4, Bending::new(EI)).damped(0.0);
    for node in &mut scene.nodes {
        node.mass = 100.0;
        node.velocity = Vec2::new(0.0, 5.0 * (node.position.x - 2.0));
    }
    let mut world = weightless(&scene);
    run(&mut world, 600);
    assert_near((world.position(4) - world.position(0)).length(), 4.0, 1e-4);
    assert_near_relative(world.velocity(4).length(), 10.0, 0.03);
    assert_near(world.moments(1)[1], 0.0, 1.0);
}
