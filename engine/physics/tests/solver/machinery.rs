//! Winches, latches, water and weather.

use crate::scenes::{GRAVITY, Scene, run, under_gravity};
use crate::support::{add_ground, assert_near, assert_near_relative, brick, fixed_node};
use skewback_physics::{Blocked, Body, Hold, Link, Node, Tie, Vec2, Weather, Winch, World};

/// A 200 kg crate, whose top is at 1 m, being hoisted by 3.5 m toward a slab from 3 m to 3.3 m.
pub(crate) fn hoist(blocked: Blocked) -> World {
    let hook = Vec2::new(0.0, 1.0);
    let winch = Winch { blocked, tolerance: 0.05 };
    let scene = Scene {
        nodes: vec![fixed_node(0.0, 7.0), Node::new(hook, 2.0)],
        links: vec![Link::new(0, 1, 1.2e6).cable(true).winched(Some(winch))],
    };
    let mut builder = scene.builder();
    builder.add_body(Body::block(&brick(0.0, 0.0, 1.0, 1.0), 200.0, 0.6)).unwrap();
    builder.add_tie(Tie::new(Hold::Node(1), Hold::Body(0), hook)).unwrap();
    add_ground(&mut builder, &[[-5.0, 3.3], [5.0, 3.3], [5.0, 3.0], [-5.0, 3.0], [-5.0, 3.3]]);
    add_ground(&mut builder, &[[-5.0, 0.0], [5.0, 0.0]]);
    let mut world = under_gravity(&builder);
    world.set_breaking(true);
    world.order_length(0, 2.5, 1.0).unwrap();
    world
}

#[test]
fn a_blocked_winch_forces_snaps_or_stalls() {
    for (blocked, top) in [(Blocked::Force, 4.5), (Blocked::Snap, 1.0), (Blocked::Stall, 3.0)] {
        let mut world = hoist(blocked);
        run(&mut world, 105);
        // Half a second of speeding up costs a quarter of a metre.
        assert_near(world.position(1).y, 2.49, 0.02);
        run(&mut world, 600);
        assert_near(world.body(0).position.y + 0.5, top, 0.05);
        assert_eq!(world.is_broken(0), blocked == Blocked::Snap);
    }
}

#[test]
fn a_ram_lifts_a_leaf_whose_latch_parts_and_catches_again() {
    let tip = Vec2::new(4.0, 0.0);
    let winch = Winch { blocked: Blocked::Stall, tolerance: 0.01 };
    let scene = Scene {
        nodes: vec![
            fixed_node(0.0, 0.0),
            Node::new(tip, 500.0).damped(2.0),
            fixed_node(tip.x, tip.y),
            fixed_node(0.0, -3.0),
        ],
        links: vec![Link::new(3, 1, 1e8).winched(Some(winch)), Link::new(0, 1, 1e8)],
    };
    let mut builder = scene.builder();
    builder.add_tie(Tie::new(Hold::Node(1), Hold::Node(2), tip)).unwrap();
    let mut world = under_gravity(&builder);

    let mut height_after = |length: f64, latched: bool| {
        world.set_latched(0, latched).unwrap();
        world.order_length(0, length, 0.5).unwrap();
        run(&mut world, 300);
        let (_, ratio) = world.tie(0);
        assert_eq!(ratio.is_some(), latched);
        world.position(1).y
    };
    assert_near(height_after(6.0, true), 0.0, 2e-3);
    assert_near(height_after(6.0, false), 11.0 / 6.0, 2e-3);
    assert_near(height_after(5.0, true), 0.0, 2e-3);
    assert!(world.force(0).abs() < 100.0, "the latch carries the leaf again");
}

fn flood(height: f64, current: f64) -> Weather {
    let mut weather = Weather::default();
    weather.water = Some(height);
    weather.current = current;
    weather
}

/// A beam and a block of the same density, 1 m above water.
pub(crate) fn afloat(density: f64, current: f64) -> World {
    let volume = 0.08;
    let scene = Scene {
        nodes: [10.0, 12.0].map(|x| Node::new(Vec2::new(x, 1.0), 0.01)).into(),
        links: vec![Link::new(0, 1, 1e8).weighing(volume * density).bulky(volume, 0.4)],
    };
    let mut builder = scene.builder();
    builder.add_body(Body::block(&brick(0.0, 1.0, 3.0, 1.0), density, 0.6)).unwrap();
    let mut world = under_gravity(&builder);
    world.set_weather(flood(0.0, current)).unwrap();
    world
}

#[test]
fn wood_floats_at_archimedes_draught_and_drifts_and_steel_sinks() {
    let mut wood = afloat(600.0, 2.0);
    run(&mut wood, 6000);
    assert_near(wood.body(0).position.y, -0.1, 0.005);
    assert_near(wood.position(0).y, 0.0, 0.05);
    assert_near(wood.body(0).velocity.x, 2.0, 0.01);
    assert_near(wood.velocity(0).x, 2.0, 0.05);

    let mut steel = afloat(7850.0, 0.0);
    run(&mut steel, 300);
    assert!(steel.body(0).position.y < -10.0);
    assert!(steel.position(0).y < -10.0);
}

/// The force in a level stay that holds the top of a post. That top has 100 kg, and 1 m² of drag.
fn force_on_post(weather: Weather) -> f64 {
    let top = Node::new(Vec2::new(0.0, 3.0), 100.0).damped(5.0);
    let scene = Scene {
        nodes: vec![fixed_node(0.0, 0.0), top, fixed_node(-2.0, 3.0)],
        links: vec![Link::new(1, 2, 1e9), Link::new(0, 1, 1e9).bulky(0.0, 2.0)],
    };
    let mut world = scene.world();
    world.set_weather(weather).unwrap();
    run(&mut world, 120);
    world.force(0)
}

#[test]
fn wind_a_current_and_shaking_push_a_post_as_the_formulas_say() {
    let mut gale = Weather::default();
    gale.wind = Vec2::new(20.0, 0.0);
    assert_near_relative(force_on_post(gale), 1.25 / 2.0 * 400.0, 1e-3);

    assert_near_relative(force_on_post(flood(9.0, 2.0)), 500.0 * 2.0 * 2.5, 1e-3);

    let mut quake = Weather::default();
    quake.shaking = Vec2::new(-0.3 * GRAVITY, 0.0);
    assert_near_relative(force_on_post(quake), 0.3 * GRAVITY * 100.0, 1e-3);
}
