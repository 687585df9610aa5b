//! Winches, latches, water and weather.

use crate::blocks::{brick, under_gravity};
use crate::scenes::{GRAVITY, Scene, run};
use skewback_physics::{
    Blocked, Body, Hold, Link, Node, Tie, Vec2, Weather, Winch, World, WorldBuilder,
};

/// A 200 kg crate, whose top is at 1 m, being hoisted by 3.5 m toward a slab from 3 m to 3.3 m.
pub(crate) fn hoist(blocked: Blocked) -> World {
    let mut builder = Scene {
        nodes: vec![
            Node::new(Vec2::new(0.0, 7.0), 0.0).fixed(true),
            Node::new(Vec2::new(0.0, 1.0), 2.0),
        ],
        links: vec![
            Link::new(0, 1, 1.2e6).cable(true).winched(Some(Winch { blocked, tolerance: 0.05 })),
        ],
    }
    .builder();
    builder.add_body(Body::block(&brick(0.0, 0.0, 1.0, 1.0), 200.0, 0.6)).unwrap();
    builder.add_tie(Tie::new(Hold::Node(1), Hold::Body(0), Vec2::new(0.0, 1.0))).unwrap();
    builder
        .add_ground(
            &[[-5.0, 3.3], [5.0, 3.3], [5.0, 3.0], [-5.0, 3.0], [-5.0, 3.3]].map(Vec2::from),
        )
        .unwrap();
    builder.add_ground(&[[-5.0, 0.0], [5.0, 0.0]].map(Vec2::from)).unwrap();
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
        assert!((world.position(1).y - 2.49).abs() < 0.02, "{:?}", world.position(1));
        run(&mut world, 600);
        assert!(
            (world.body(0).position.y + 0.5 - top).abs() < 0.05,
            "{blocked:?}: {:?}",
            world.body(0)
        );
        assert_eq!(world.is_broken(0), blocked == Blocked::Snap);
    }
}

#[test]
fn a_ram_lifts_a_leaf_whose_latch_parts_and_catches_again() {
    let nodes = [([0.0, 0.0], true), ([4.0, 0.0], false), ([4.0, 0.0], true), ([0.0, -3.0], true)];
    let winch = Some(Winch { blocked: Blocked::Stall, tolerance: 0.01 });
    let mut builder = Scene {
        nodes: nodes.map(|(at, fixed)| Node::new(at.into(), 500.0).fixed(fixed).damped(2.0)).into(),
        links: vec![Link::new(3, 1, 1e8).winched(winch), Link::new(0, 1, 1e8)],
    }
    .builder();
    builder.add_tie(Tie::new(Hold::Node(1), Hold::Node(2), Vec2::new(4.0, 0.0))).unwrap();
    let mut world = under_gravity(&builder);
    for (length, latched, height) in [(6.0, true, 0.0), (6.0, false, 11.0 / 6.0), (5.0, true, 0.0)]
    {
        world.set_latched(0, latched).unwrap();
        world.order_length(0, length, 0.5).unwrap();
        run(&mut world, 300);
        assert!((world.position(1).y - height).abs() < 2e-3, "{:?}", world.position(1));
        assert_eq!(world.tie(0).1.is_some(), latched);
    }
    assert!(world.force(0).abs() < 100.0, "the latch carries the leaf again");
}

pub(crate) fn afloat(density: f64, current: f64) -> World {
    let mut builder = Scene {
        nodes: [10.0, 12.0].map(|x| Node::new(Vec2::new(x, 1.0), 0.01)).into(),
        links: vec![Link::new(0, 1, 1e8).weighing(0.08 * density).bulky(0.08, 0.4)],
    }
    .builder();
    builder.add_body(Body::block(&brick(0.0, 1.0, 3.0, 1.0), density, 0.6)).unwrap();
    let (mut world, mut weather) = (under_gravity(&builder), Weather::default());
    (weather.water, weather.current) = (Some(0.0), current);
    world.set_weather(weather).unwrap();
    world
}

#[test]
fn wood_floats_at_archimedes_draught_and_drifts_and_steel_sinks() {
    let (mut wood, mut steel) = (afloat(600.0, 2.0), afloat(7850.0, 0.0));
    run(&mut wood, 6000);
    run(&mut steel, 300);
    assert!(
        (wood.body(0).position.y + 0.1).abs() < 0.005 && wood.position(0).y.abs() < 0.05,
        "{:?}",
        wood.body(0)
    );
    assert!(
        (wood.body(0).velocity.x - 2.0).abs() < 0.01 && (wood.velocity(0).x - 2.0).abs() < 0.05
    );
    assert!(steel.body(0).position.y < -10.0 && steel.position(0).y < -10.0);
}

#[test]
fn wind_a_current_and_shaking_push_a_post_as_the_formulas_say() {
    type SetWeather = fn(&mut Weather);
    let cases: [(SetWeather, f64); 3] = [
        (|weather| weather.wind = Vec2::new(20.0, 0.0), 1.25 / 2.0 * 400.0),
        (|weather| (weather.water, weather.current) = (Some(9.0), 2.0), 500.0 * 2.0 * 2.5),
        (|weather| weather.shaking = Vec2::new(-0.3 * GRAVITY, 0.0), 0.3 * GRAVITY * 100.0),
    ];
    for (set, force) in cases {
        let mut builder: WorldBuilder = Scene {
            nodes: [([0.0, 0.0], true), ([0.0, 3.0], false), ([-2.0, 3.0], true)]
                .map(|(at, fixed)| Node::new(at.into(), 100.0).fixed(fixed).damped(5.0))
                .into(),
            links: vec![Link::new(1, 2, 1e9)],
        }
        .builder();
        builder.add_link(Link::new(0, 1, 1e9).bulky(0.0, 2.0)).unwrap();
        let (mut world, mut weather) = (under_gravity(&builder), Weather::default());
        set(&mut weather);
        world.set_weather(weather).unwrap();
        run(&mut world, 120);
        assert!((world.force(0) / force - 1.0).abs() < 1e-3, "{} for {force}", world.force(0));
    }
}
