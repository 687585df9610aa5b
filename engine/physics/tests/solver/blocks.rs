//! Rigid blocks, masonry and what lands on the ground.

use crate::scenes::{GRAVITY, Scene, positions, run, under_gravity};
use crate::support::{add_ground, assert_near, assert_near_relative, brick, fixed_node};
use fastrand::Rng;
use skewback_physics::{
    Body, Hold, Link, Mortar, Node, Part, Polygon, Tie, Vec2, World, WorldBuilder,
};
use std::f64::consts::{FRAC_PI_2, PI};

const STONE_DENSITY: f64 = 2400.0;
const ARCH_BLOCKS: usize = 15;
/// The block at the top of the arch.
pub(crate) const CROWN: usize = 7;
const INNER_RADIUS: f64 = 4.625;
const OUTER_RADIUS: f64 = 5.375;
/// Each joint has a bond of mortar near each face.
const BOND_RADII: [f64; 2] = [4.64, 5.36];
/// The newtons on its crown that bring the dry arch down, by limit analysis.
const COLLAPSE_LOAD: f64 = 52_383.0;

/// Level ground with a seam every metre.
fn flat_ground() -> WorldBuilder {
    let points: Vec<[f64; 2]> = (-50..=50).map(|x| [f64::from(x), 0.0]).collect();
    let mut builder = WorldBuilder::new();
    add_ground(&mut builder, &points);
    builder
}

/// A semicircle of blocks on the ground, 5 m in radius and 0.75 m thick.
pub(crate) fn arch(mortar_strength: Option<f64>) -> WorldBuilder {
    let radial = |joint: usize| Vec2::from_angle(PI * joint as f64 / ARCH_BLOCKS as f64);
    let mut builder = flat_ground();
    for block in 0..ARCH_BLOCKS {
        let outline = Polygon::around([
            radial(block) * INNER_RADIUS,
            radial(block) * OUTER_RADIUS,
            radial(block + 1) * INNER_RADIUS,
            radial(block + 1) * OUTER_RADIUS,
        ]);
        builder.add_body(Body::block(&outline, STONE_DENSITY, 0.9)).unwrap();
    }
    let Some(strength) = mortar_strength else { return builder };
    for joint in 1..ARCH_BLOCKS {
        let mortar = Mortar { normal: radial(joint).perp(), pull: strength, shear: strength };
        for radius in BOND_RADII {
            let bond = Tie::new(Hold::Body(joint), Hold::Body(joint - 1), radial(joint) * radius);
            builder.add_tie(bond.of(mortar)).unwrap();
        }
    }
    builder
}

fn has_fallen(arch: &World) -> bool {
    arch.body(CROWN).position.y < 4.0
}

/// Whether an arch stands under a load that grows on its crown for five seconds.
fn carries(arch: &WorldBuilder, load: f64) -> bool {
    let mut world = under_gravity(arch);
    for step in 0..900 {
        let share = (f64::from(step) / 300.0).min(1.0);
        world.set_breaking(step > 60);
        world.set_body_load(CROWN, Vec2::new(0.0, -load * share), 1.0).unwrap();
        world.step();
    }
    !has_fallen(&world)
}

#[test]
fn a_dry_arch_falls_at_the_load_of_limit_analysis_and_mortar_raises_it() {
    let dry = arch(None);
    assert!(carries(&dry, 0.95 * COLLAPSE_LOAD));
    assert!(!carries(&dry, 1.05 * COLLAPSE_LOAD));
    let mortared = arch(Some(60e3));
    assert!(carries(&mortared, 1.5 * COLLAPSE_LOAD));
    assert!(!carries(&mortared, 8.0 * COLLAPSE_LOAD));
}

#[test]
fn the_thrust_of_an_arch_stays_in_its_ring_and_balances_its_weight() {
    let mut world = under_gravity(&arch(None));
    run(&mut world, 300);
    for block in 0..ARCH_BLOCKS - 1 {
        let (place, _) = world.thrust([block, block + 1]).unwrap();
        assert!((INNER_RADIUS..OUTER_RADIUS).contains(&place.length()), "block {block}: {place:?}");
    }
    // Heyman's bounds for this thickness put the push at the crown between 0.26 and 0.42 of half
    // the weight.
    let half_weight = STONE_DENSITY * GRAVITY * 0.75 * 5.0 * FRAC_PI_2;
    let (_, push) = world.thrust([CROWN, CROWN + 1]).unwrap();
    assert!((0.26..0.5).contains(&(push / half_weight)), "{push} N");
}

#[test]
fn a_dropped_block_breaks_an_arch_that_carries_it_at_rest() {
    let falls_after_drop = |height: f64| {
        let mut builder = arch(None);
        let outline = brick(0.0, 5.346 + height, 1.0, 1.5);
        builder.add_body(Body::block(&outline, STONE_DENSITY, 0.9)).unwrap();
        let mut world = under_gravity(&builder);
        run(&mut world, 600);
        has_fallen(&world)
    };
    assert!(!falls_after_drop(0.0));
    assert!(falls_after_drop(6.0));
}

#[test]
fn friction_holds_without_creep_and_then_slides_by_coulombs_law() {
    let mut builder = flat_ground();
    builder.add_body(Body::block(&brick(0.5, 0.0, 2.0, 0.5), 100.0, 0.5)).unwrap();
    let weight = 100.0 * GRAVITY;
    let mut world = under_gravity(&builder);
    run(&mut world, 30);

    world.set_body_load(0, Vec2::new(0.48 * weight, 0.0), 0.0).unwrap();
    run(&mut world, 60);
    let held_at = world.body(0).position.x;
    assert_near(held_at, 0.5, 1e-3);
    run(&mut world, 3600);
    assert_near(world.body(0).position.x, held_at, 1e-7);

    // It crosses a seam in the ground every metre.
    world.set_body_load(0, Vec2::new(0.8 * weight, 0.0), 0.0).unwrap();
    run(&mut world, 180);
    assert_near_relative(world.body(0).velocity.x, 0.3 * GRAVITY * 3.0, 0.005);
}

#[test]
fn a_block_tips_off_a_ledge_only_once_its_centre_is_past_it() {
    let final_height = |x: f64| {
        let mut builder = WorldBuilder::new();
        add_ground(&mut builder, &[[-9.0, 0.0], [0.0, 0.0], [0.0, -5.0], [30.0, -5.0]]);
        builder.add_body(Body::block(&brick(x, 0.0, 2.0, 0.5), 500.0, 0.6)).unwrap();
        let mut world = under_gravity(&builder);
        run(&mut world, 400);
        world.body(0).position.y
    };
    assert_near(final_height(-0.05), 0.25, 1e-3);
    let fallen = final_height(0.05);
    assert!((-4.76..-3.9).contains(&fallen), "{fallen}");
}

/// Node 2 and body 0 over thin ground, body 1 over roadway, and body 2 over a thin held block.
fn long_drop(random: &mut Rng) -> World {
    let height = 100.0 + random.f64();
    let x = random.f64();
    let falling_node = Node::new(Vec2::new(x - 5.0, height), 5.0);
    let scene = Scene {
        nodes: vec![fixed_node(7.0, 0.0), fixed_node(13.0, 0.0), falling_node],
        links: vec![Link::new(0, 1, 1e9).roadway(true)],
    };
    let mut builder = scene.builder();
    add_ground(&mut builder, &[[-60.0, 0.0], [5.0, 0.0], [5.0, -0.1], [-60.0, -0.1], [-60.0, 0.0]]);
    for x in [x, x + 9.5, x + 20.0] {
        let outline = brick(x, height, 0.3, 0.2 + random.f64() / 5.0);
        builder.add_body(Body::block(&outline, STONE_DENSITY, 0.6)).unwrap();
    }
    let mut shelf = Body::block(&brick(20.0, -0.1, 8.0, 0.1), STONE_DENSITY, 0.6);
    shelf.held = true;
    builder.add_body(shelf).unwrap();
    under_gravity(&builder)
}

#[test]
fn nothing_tunnels_after_a_fall_of_a_hundred_metres() {
    let mut random = Rng::with_seed(8);
    for case in 0..40 {
        let mut world = long_drop(&mut random);
        run(&mut world, 420);
        for body in 0..3 {
            assert!((0.0..0.5).contains(&world.body(body).position.y), "case {case}, body {body}");
        }
        assert!(world.position(2).y.abs() < 1e-3, "case {case}: {:?}", world.position(2));
    }
}

const GULLY: [[f64; 2]; 7] = [
    [-40.0, 20.0],
    [-26.0, -3.0],
    [-20.0, -6.0],
    [-5.0, -4.0],
    [0.0, -7.0],
    [6.0, -7.0],
    [7.0, 30.0],
];

#[track_caller]
fn assert_rests_in_gully(position: Vec2, velocity: Vec2) {
    assert!(velocity.length() < 0.01, "{position:?} {velocity:?}");
    let after = (1..GULLY.len()).find(|&point| position.x < GULLY[point][0]).unwrap();
    let start = Vec2::from(GULLY[after - 1]);
    let end = Vec2::from(GULLY[after]);
    let floor = start.lerp(end, (position.x - start.x) / (end.x - start.x));
    assert!(position.y > floor.y - 0.01, "{position:?} is under {floor:?}");
}

#[test]
fn a_heap_of_blocks_and_a_fallen_truss_come_to_rest_in_a_gully() {
    const BLOCKS: usize = 40;
    let mut truss = Scene::viaduct(6).damped(0.3);
    for node in &mut truss.nodes {
        node.fixed = false;
    }
    let mut builder = truss.builder();
    add_ground(&mut builder, &GULLY);
    let mut random = Rng::with_seed(2);
    for index in 0..BLOCKS {
        let corner = Vec2::new((index % 5) as f64 * 1.5 - 2.0, (index / 5) as f64 * 1.5);
        let points = (0..9).map(|_| corner + Vec2::new(random.f64(), random.f64()) * 1.3);
        builder.add_body(Body::block(&Polygon::around(points), STONE_DENSITY, 0.7)).unwrap();
    }
    let mut world = under_gravity(&builder);
    run(&mut world, 900);
    for body in 0..BLOCKS {
        assert_rests_in_gully(world.body(body).position, world.body(body).velocity);
    }
    for node in 0..world.node_count() {
        assert_rests_in_gully(world.position(node), world.velocity(node));
    }
    assert!(world.position(0).y < -2.0);
}

#[test]
fn a_block_on_a_roadway_hangs_its_weight_on_the_joints() {
    let mut scene = Scene::viaduct(12).damped(4.0);
    let mut builder = scene.builder();
    builder.add_body(Body::block(&brick(-13.5, 0.0, 0.5, 1.0), 8000.0, 0.01)).unwrap();
    let mut world = under_gravity(&builder);
    run(&mut world, 1200);
    // It stands between joints 5 and 6, a quarter of the way along.
    scene.nodes[5].mass += 3000.0;
    scene.nodes[6].mass += 1000.0;
    assert!(scene.imbalance(&positions(&world)) < 2e-3, "{:?}", world.body(0));
}

#[test]
fn masonry_at_rest_is_still() {
    for mortar in [None, Some(60e3)] {
        let mut world = under_gravity(&arch(mortar));
        run(&mut world, 180);
        for _ in 0..300 {
            world.step();
            for block in 0..ARCH_BLOCKS {
                assert_near(world.body(block).velocity.length(), 0.0, 1e-4);
            }
        }
    }
}

/// A block 1 m wide on a held one, pressed through a third that is `offset` metres from its middle.
fn crushes(load: f64, offset: f64) -> bool {
    let mut builder = WorldBuilder::new();
    let mut base = Body::block(&brick(0.0, -1.0, 3.0, 1.0), STONE_DENSITY, 0.9);
    base.held = true;
    let mut stone = Body::block(&brick(0.0, 0.0, 1.0, 1.0), STONE_DENSITY, 0.9);
    stone.crushing_force = 1e5;
    builder.add_body(base).unwrap();
    builder.add_body(stone).unwrap();
    let pin = Vec2::new(offset, 0.5);
    builder.add_node(Node::new(pin, 10.0)).unwrap();
    builder.add_tie(Tie::new(Hold::Node(0), Hold::Body(1), pin)).unwrap();
    let mut world = builder.build().unwrap();
    world.set_load(0, Vec2::new(0.0, -load)).unwrap();
    run(&mut world, 120);
    assert_near_relative(world.force_on_body(0).y, -load, 1e-3);

    world.set_breaking(true);
    world.step();
    let has_broken = world.breaks().iter().any(|event| event.part == Part::Body(1));
    run(&mut world, 10);
    assert_eq!(world.is_crushed(1), has_broken);
    assert_eq!(world.position(0).y < 0.0, has_broken, "a crushed block holds nothing");
    has_broken
}

#[test]
fn a_block_is_crushed_sooner_the_further_its_thrust_is_from_the_middle() {
    for offset in [0.0, 0.25, 0.45] {
        let strength = 2e5 / (1.0 + 2.0 * offset);
        assert!(!crushes(0.98 * strength, offset), "{offset}");
        assert!(crushes(1.02 * strength, offset), "{offset}");
    }
}
