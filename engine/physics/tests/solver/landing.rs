//! Solid links that land on the ground and on blocks, between their ends.

use crate::scenes::{GRAVITY, Scene, run, under_gravity};
use crate::support::{add_ground, assert_near, assert_near_relative, brick, fixed_node};
use fastrand::Rng;
use skewback_physics::{Bending, Body, Link, Node, Vec2, WorldBuilder};

const FLOOR: f64 = -5.0;
const JOINT_MASS: f64 = 100.0;

/// A level bar, 4 m long and centred over the origin.
fn bar(height: f64, is_solid: bool) -> Scene {
    let bending = Bending::new(1e6).hinged([true; 2]);
    Scene {
        nodes: [-2.0, 2.0].map(|x| Node::new(Vec2::new(x, height), JOINT_MASS).damped(0.3)).into(),
        links: vec![Link::new(0, 1, 1e8).solid(is_solid).bending(Some(bending))],
    }
}

/// A pier 2 m wide, whose top is at 0.
fn add_pier(builder: &mut WorldBuilder) {
    let points =
        [[-9.0, FLOOR], [-1.0, FLOOR], [-1.0, 0.0], [1.0, 0.0], [1.0, FLOOR], [9.0, FLOOR]];
    add_ground(builder, &points);
}

#[test]
fn a_solid_bar_lands_across_a_pier_from_any_height_and_is_bent_over_it() {
    let mut random = Rng::with_seed(1);
    for _ in 0..20 {
        let mut builder = bar(30.0 * random.f64(), true).builder();
        add_pier(&mut builder);
        let mut world = under_gravity(&builder);
        run(&mut world, 600);
        assert_near(world.position(0).y, 0.0, 1e-3);
        assert_near(world.position(1).y, 0.0, 1e-3);
        assert_near_relative(world.bend(0).unwrap().moments[4], -JOINT_MASS * GRAVITY, 0.05);
    }
}

#[test]
fn one_that_is_not_solid_or_was_built_into_the_pier_falls_past_it() {
    for scene in [bar(1.0, false), bar(-0.1, true)] {
        let mut builder = scene.builder();
        add_pier(&mut builder);
        let mut world = under_gravity(&builder);
        run(&mut world, 300);
        assert_near(world.position(0).y, FLOOR, 1e-3);
    }
}

#[test]
fn a_bar_that_swings_from_an_anchor_comes_to_lean_on_a_corner() {
    let mut scene = bar(1.0, true);
    scene.nodes[0] = fixed_node(-1.0, 1.0);
    let mut builder = scene.builder();
    add_pier(&mut builder);
    let mut world = under_gravity(&builder);
    run(&mut world, 300);
    let along = (world.position(1) - world.position(0)).unit();
    assert_near(along.y / along.x, -0.5, 1e-3);
}

#[test]
fn a_solid_bar_lands_on_a_block_that_bears_links_and_on_no_other() {
    for (bears_links, height) in [(true, 0.0), (false, FLOOR)] {
        let mut builder = bar(25.0, true).builder();
        add_ground(&mut builder, &[[-9.0, FLOOR], [9.0, FLOOR]]);
        let mut block = Body::block(&brick(0.0, FLOOR, 2.0, -FLOOR), 2400.0, 0.9);
        block.bears_links = bears_links;
        builder.add_body(block).unwrap();
        let mut world = under_gravity(&builder);
        run(&mut world, 300);
        assert_near(world.position(0).y, height, 2e-3);
    }
}
