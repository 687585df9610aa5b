//! Rigid blocks, masonry and what lands on the ground.

use crate::scenes::{GRAVITY, Scene, run};
use fastrand::Rng;
use skewback_physics::{Body, Hold, Link, Mortar, Node, Polygon, Tie, Vec2, World, WorldBuilder};

pub(crate) fn brick(x: f64, y: f64, width: f64, height: f64) -> Polygon {
    Polygon::around(
        [(-0.5, 0.0), (0.5, 0.0), (0.5, 1.0), (-0.5, 1.0)]
            .map(|(across, up)| Vec2::new(x + across * width, y + up * height)),
    )
}

pub(crate) fn under_gravity(builder: &WorldBuilder) -> World {
    let mut world = builder.build().unwrap();
    world.set_gravity(GRAVITY).unwrap();
    world
}

fn on_ground(mut builder: WorldBuilder, points: &[[f64; 2]]) -> WorldBuilder {
    builder.add_ground(&Vec::from_iter(points.iter().map(|&point| Vec2::from(point)))).unwrap();
    builder
}

fn flat() -> WorldBuilder {
    on_ground(WorldBuilder::new(), &Vec::from_iter((-50..=50).map(|x| [f64::from(x), 0.0])))
}

/// A semicircle of 15 blocks, 5 m in radius and 0.75 m thick, on the ground. Block 7 is its crown. By limit
/// analysis, a force of 52,383 N there brings it down when it is dry.
pub(crate) fn arch(mortar: Option<f64>) -> WorldBuilder {
    let (mut builder, way) =
        (flat(), |joint: usize| Vec2::from_angle(std::f64::consts::PI * joint as f64 / 15.0));
    for block in 0..15 {
        let outline = Polygon::around(
            [way(block), way(block + 1)].into_iter().flat_map(|way| [way * 4.625, way * 5.375]),
        );
        builder.add_body(Body::block(&outline, 2400.0, 0.9)).unwrap();
        for (limit, radius) in mortar
            .filter(|_| block > 0)
            .into_iter()
            .flat_map(|limit| [(limit, 4.64), (limit, 5.36)])
        {
            let bond = Tie::new(Hold::Body(block), Hold::Body(block - 1), way(block) * radius);
            builder
                .add_tie(bond.of(Mortar { normal: way(block).perp(), pull: limit, shear: limit }))
                .unwrap();
        }
    }
    builder
}

fn has_fallen(world: &World) -> bool {
    world.body(7).position.y < 4.0
}

fn carries(builder: &WorldBuilder, load: f64) -> bool {
    let mut world = under_gravity(builder);
    for step in 0..900 {
        world.set_breaking(step > 60);
        world
            .set_body_load(7, Vec2::new(0.0, -load * (f64::from(step) / 300.0).min(1.0)), 1.0)
            .unwrap();
        world.step();
    }
    !has_fallen(&world)
}

#[test]
fn a_dry_arch_falls_at_the_load_of_limit_analysis_and_mortar_raises_it() {
    assert_eq!([0.95, 1.05].map(|share| carries(&arch(None), share * 52_383.0)), [true, false]);
    assert_eq!([1.5, 8.0].map(|share| carries(&arch(Some(60e3)), share * 52_383.0)), [true, false]);
}

#[test]
fn the_thrust_of_an_arch_stays_in_its_ring_and_balances_its_weight() {
    let mut world = under_gravity(&arch(None));
    run(&mut world, 300);
    let thrusts = Vec::from_iter((0..14).map(|joint| world.thrust([joint, joint + 1]).unwrap()));
    assert!(thrusts.iter().all(|(place, _)| (4.625..5.375).contains(&place.length())));
    // Heyman's bounds for this thickness put the push at the crown between 0.26 and 0.42 of half the weight.
    let half_weight = 2400.0 * GRAVITY * 0.75 * 5.0 * std::f64::consts::FRAC_PI_2;
    assert!((0.26..0.5).contains(&(thrusts[7].1 / half_weight)), "{thrusts:?}");
}

#[test]
fn a_dropped_block_breaks_an_arch_that_carries_it_at_rest() {
    let fallen = [0.0, 6.0].map(|height| {
        let mut builder = arch(None);
        builder.add_body(Body::block(&brick(0.0, 5.346 + height, 1.0, 1.5), 2400.0, 0.9)).unwrap();
        let mut world = under_gravity(&builder);
        run(&mut world, 600);
        has_fallen(&world)
    });
    assert_eq!(fallen, [false, true]);
}

#[test]
fn friction_holds_without_creep_and_then_slides_by_coulombs_law() {
    let mut builder = flat();
    builder.add_body(Body::block(&brick(0.5, 0.0, 2.0, 0.5), 100.0, 0.5)).unwrap();
    let (mut world, weight) = (under_gravity(&builder), 100.0 * GRAVITY);
    run(&mut world, 30);
    world.set_body_load(0, Vec2::new(0.48 * weight, 0.0), 0.0).unwrap();
    run(&mut world, 60);
    let held = world.body(0).position.x;
    run(&mut world, 3600);
    assert!((world.body(0).position.x - held).abs() < 1e-7 && (held - 0.5).abs() < 1e-3);
    // It crosses a seam in the ground every metre.
    world.set_body_load(0, Vec2::new(0.8 * weight, 0.0), 0.0).unwrap();
    run(&mut world, 180);
    assert!(
        (world.body(0).velocity.x / (0.3 * GRAVITY * 3.0) - 1.0).abs() < 0.005,
        "{:?}",
        world.body(0)
    );
}

#[test]
fn a_block_tips_off_a_ledge_only_once_its_centre_is_past_it() {
    let heights = [-0.05, 0.05].map(|x| {
        let mut builder =
            on_ground(WorldBuilder::new(), &[[-9.0, 0.0], [0.0, 0.0], [0.0, -5.0], [30.0, -5.0]]);
        builder.add_body(Body::block(&brick(x, 0.0, 2.0, 0.5), 500.0, 0.6)).unwrap();
        let mut world = under_gravity(&builder);
        run(&mut world, 400);
        world.body(0).position.y
    });
    assert!((heights[0] - 0.25).abs() < 1e-3 && (-4.76..-3.9).contains(&heights[1]), "{heights:?}");
}

#[test]
fn nothing_tunnels_after_a_fall_of_a_hundred_metres() {
    let mut random = Rng::with_seed(8);
    for case in 0..40 {
        let (height, x) = (100.0 + random.f64(), random.f64());
        let road = Scene {
            nodes: [[7.0, 0.0], [13.0, 0.0]]
                .map(|at| Node::new(at.into(), 0.0).fixed(true))
                .into_iter()
                .chain([Node::new(Vec2::new(x - 5.0, height), 5.0)])
                .collect(),
            links: vec![Link::new(0, 1, 1e9).roadway(true)],
        };
        let mut builder = on_ground(
            road.builder(),
            &[[-60.0, 0.0], [5.0, 0.0], [5.0, -0.1], [-60.0, -0.1], [-60.0, 0.0]],
        );
        for x in [x, x + 9.5, x + 20.0] {
            builder
                .add_body(Body::block(
                    &brick(x, height, 0.3, 0.2 + random.f64() / 5.0),
                    2400.0,
                    0.6,
                ))
                .unwrap();
        }
        let mut shelf = Body::block(&brick(20.0, -0.1, 8.0, 0.1), 2400.0, 0.6);
        shelf.held = true;
        builder.add_body(shelf).unwrap();
        let mut world = under_gravity(&builder);
        run(&mut world, 420);
        assert!(
            (0..3).all(|body| (0.0..0.5).contains(&world.body(body).position.y)),
            "case {case}"
        );
        assert!(world.position(2).y.abs() < 1e-3, "case {case}: {:?}", world.position(2));
    }
}

#[test]
fn a_heap_of_blocks_and_a_fallen_truss_come_to_rest_in_a_gully() {
    let mut truss = Scene::viaduct(6).damped(0.3);
    truss.nodes.iter_mut().for_each(|node| *node = node.fixed(false));
    let floor = [
        [-40.0, 20.0],
        [-26.0, -3.0],
        [-20.0, -6.0],
        [-5.0, -4.0],
        [0.0, -7.0],
        [6.0, -7.0],
        [7.0, 30.0],
    ];
    let (mut builder, mut random) = (on_ground(truss.builder(), &floor), Rng::with_seed(2));
    for index in 0..40 {
        let centre = Vec2::new(f64::from(index % 5) * 1.5 - 2.0, f64::from(index / 5) * 1.5);
        let outline =
            Polygon::around((0..9).map(|_| centre + Vec2::new(random.f64(), random.f64()) * 1.3));
        builder.add_body(Body::block(&outline, 2400.0, 0.7)).unwrap();
    }
    let mut world = under_gravity(&builder);
    run(&mut world, 900);
    let height = |x: f64| {
        floor.windows(2).find(|edge| x < edge[1][0]).map(|edge| {
            edge[0][1] + (edge[1][1] - edge[0][1]) * (x - edge[0][0]) / (edge[1][0] - edge[0][0])
        })
    };
    let bodies = (0..40).map(|body| (world.body(body).position, world.body(body).velocity));
    for (place, velocity) in bodies
        .chain((0..world.node_count()).map(|node| (world.position(node), world.velocity(node))))
    {
        assert!(
            velocity.length() < 0.01 && place.y > height(place.x).unwrap() - 0.01,
            "{place:?} {velocity:?}"
        );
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
    assert!(scene.imbalance(&crate::scenes::places(&world)) < 2e-3, "{:?}", world.body(0));
}
