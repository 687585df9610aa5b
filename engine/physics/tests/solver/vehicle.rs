//! Wheels on roadway and on the ground.

use crate::scenes::{GRAVITY, Scene, run, under_gravity};
use crate::support::{add_ground, assert_near, assert_near_relative, fixed_node};
use skewback_physics::{Body, Link, Node, Vec2, Wheel, World};

const WHEEL_RADIUS: f64 = 0.4;
/// The far bank is out of reach, so a vehicle falls off the end of the weighbridge.
const WEIGHBRIDGE_BANKS: [f64; 2] = [-4.0, 100.0];

/// A scene with a vehicle at `x`, whose wheels are 2 m apart, and ground up to each bank's edge.
pub(crate) fn with_vehicle(scene: &Scene, mass: f64, x: f64, [left, right]: [f64; 2]) -> World {
    let wheel = |x| {
        Wheel::new(Vec2::new(x, -0.4), WHEEL_RADIUS)
            .sprung(0.2, 80.0 * mass, 8.0 * mass)
            .driven(3.0 * mass, 1.0)
    };
    let mut body = Body::new(Vec2::new(x, 0.8), mass, mass);
    body.wheels = vec![wheel(-1.0), wheel(1.0)];
    let mut builder = scene.builder();
    builder.add_body(body).unwrap();
    add_ground(&mut builder, &[[-500.0, 0.0], [left, 0.0]]);
    add_ground(&mut builder, &[[right, 0.0], [500.0, 0.0]]);
    under_gravity(&builder)
}

/// A deck of 1 kg joints every 4 m from 0 to 12, each on a hanger whose force weighs it. Links 0 to
/// 3 are the hangers, and 4 to 7 the roadway.
fn weighbridge(ea: f64) -> Scene {
    let mut scene = Scene::default();
    for joint in 0..4 {
        let x = 4.0 * joint as f64;
        scene.nodes.push(Node::new(Vec2::new(x, 0.0), 1.0));
        scene.nodes.push(fixed_node(x, 3.0));
        scene.links.push(Link::new(2 * joint, 2 * joint + 1, ea));
    }
    scene.nodes.push(fixed_node(-4.0, 0.0));
    for [a, b] in [[8, 0], [0, 2], [2, 4], [4, 6]] {
        scene.links.push(Link::new(a, b, ea).roadway(true));
    }
    scene
}

fn rear_wheel_angle(world: &World) -> f64 {
    world.wheels(0).next().unwrap().angle
}

#[test]
fn each_wheel_loads_the_two_joints_under_it_by_the_lever_rule() {
    let mut world = with_vehicle(&weighbridge(1e10), 20_000.0, 4.0, WEIGHBRIDGE_BANKS);
    run(&mut world, 240);
    // The wheels stand at 3 m and 5 m, each with half the weight.
    for (hanger, share) in [0.125, 0.75, 0.125, 0.0].into_iter().enumerate() {
        assert_near(world.force(hanger), GRAVITY * (1.0 + share * 20_000.0), 20.0);
    }
    for wheel in world.wheels(0) {
        assert_near(wheel.lift, GRAVITY / 160.0, 1e-4);
    }
}

#[test]
fn wheels_roll_over_seams_without_a_bump_and_fall_off_the_end() {
    const NEAR_THE_END: f64 = 10.5;
    let mut world = with_vehicle(&weighbridge(1e11), 1000.0, -25.0, WEIGHBRIDGE_BANKS);
    world.set_drive(0, 5.0).unwrap();
    run(&mut world, 200);
    let start_x = world.body(0).position.x;
    let start_angle = rear_wheel_angle(&world);
    for _ in 0..600 {
        world.step();
        for wheel in world.wheels(0) {
            assert_near_relative(wheel.load, 500.0 * GRAVITY, 0.001);
        }
        if world.body(0).position.x >= NEAR_THE_END {
            break;
        }
    }
    let body = world.body(0);
    assert!(body.position.x >= NEAR_THE_END, "{body:?}");
    let rolled = (start_angle - rear_wheel_angle(&world)) * WHEEL_RADIUS;
    assert_near(rolled, body.position.x - start_x, 0.01);
    assert_near(body.velocity.x, 5.0, 0.001);

    run(&mut world, 120);
    assert!(world.body(0).position.y < -5.0);
    for wheel in world.wheels(0) {
        assert_eq!(wheel.load, 0.0);
    }
}

#[test]
fn a_broken_roadway_holds_nothing_up() {
    const UNDER_THE_VEHICLE: usize = 6;
    const LAST_JOINT: usize = 6;
    let mut scene = weighbridge(1e9);
    scene.links[UNDER_THE_VEHICLE] = scene.links[UNDER_THE_VEHICLE].strength(1e-3, 1e-3);
    let mut world = with_vehicle(&scene, 1000.0, 6.0, WEIGHBRIDGE_BANKS);
    run(&mut world, 60);
    assert!(world.body(0).position.y > 0.7);
    world.set_breaking(true);
    world.set_load(LAST_JOINT, Vec2::new(1.0, 0.0)).unwrap();
    run(&mut world, 90);
    assert!(world.is_broken(UNDER_THE_VEHICLE));
    assert!(world.body(0).position.y < -3.0);
}
