//! Work is counted, and bounded whatever the shape of the structure.

use crate::scenes::{Scene, positions, run, under_gravity};
use crate::support::{add_ground, brick};
use skewback_physics::{Body, Error, Link, MAX_STEP_WORK, MAX_WORK, Node, Vec2, WorldBuilder};

/// Bricks of 1 m by 0.5 m on the ground, with the middle of each base at one of `places`.
fn bricks(places: impl Iterator<Item = [f64; 2]>) -> WorldBuilder {
    let mut builder = WorldBuilder::new();
    add_ground(&mut builder, &[[-10.0, 0.0], [1000.0, 0.0]]);
    for [x, y] in places {
        builder.add_body(Body::block(&brick(x, y, 1.0, 0.5), 2000.0, 0.6)).unwrap();
    }
    builder
}

#[test]
fn a_tangle_is_refused_where_a_truss_of_as_many_links_is_not() {
    assert_eq!(Scene::tangle(2000, 20_000).builder().build().err(), Some(Error::TooDense));
    assert_eq!(Scene::viaduct(5000).world().limit_work(3600), Ok(()));
}

#[test]
fn a_heap_is_refused_where_a_row_of_as_many_bodies_is_not() {
    let heap = bricks((0..2000).map(|index| [f64::from(index) * 1e-4, 0.0]));
    assert_eq!(heap.build().err(), Some(Error::TooCrowded));
    let row = bricks((0..2000).map(|index| [f64::from(index % 500) * 2.0, f64::from(index / 500)]));
    assert_eq!(row.build().unwrap().limit_work(3600), Ok(()));
}

#[test]
fn a_run_is_refused_one_step_past_what_could_fit() {
    let mut world = Scene::viaduct(12).world();
    let most = MAX_WORK / world.calm_step_work();
    assert_eq!(world.limit_work(most), Ok(()));
    assert_eq!(world.limit_work(most + 1), Err(Error::TooLong));
    assert_eq!(world.limit_work(u64::MAX), Err(Error::TooLong));
}

#[test]
fn no_step_of_a_truss_is_cheaper_than_foreseen_and_a_calm_one_is_near_it() {
    let mut world = Scene::viaduct(48).damped(3.0).world();
    let mut last_step = 0;
    for _ in 0..200 {
        let before = world.work();
        world.step();
        last_step = world.work() - before;
        assert!(last_step >= world.calm_step_work());
    }
    assert!(last_step < 2 * world.calm_step_work());
}

#[test]
fn a_step_with_too_many_contacts_stops_the_world_for_good() {
    let wall = (0..10_000).map(|index| [f64::from(index % 100), f64::from(index / 100) * 0.5]);
    let mut world = under_gravity(&bricks(wall));
    world.limit_work(1).unwrap();
    world.step();
    assert_eq!(world.overrun(), Some(&Error::TooBusy));
    assert!(world.work() <= MAX_STEP_WORK);

    let stopped = (world.hash(), world.work());
    world.step();
    assert_eq!((world.hash(), world.work()), stopped);
}

#[test]
fn the_limits_change_no_bit_and_hold_only_when_asked_for() {
    let mut free = Scene::viaduct(12).world();
    let mut limited = free.clone();
    limited.limit_work(30).unwrap();
    for world in [&mut free, &mut limited] {
        run(world, 30);
    }
    assert_eq!((free.hash(), free.work()), (limited.hash(), limited.work()));

    for world in [&mut free, &mut limited] {
        world.add_work(MAX_STEP_WORK + 1);
    }
    assert_eq!(free.overrun(), None);
    assert_eq!(limited.overrun(), Some(&Error::TooBusy));
}

#[test]
fn a_link_dangling_from_a_large_lattice_is_cheap_and_swings_as_a_pendulum_does() {
    let mut lattice = Scene::slab(36, 36).damped(3.0);
    for foot in lattice.nodes.iter_mut().step_by(36) {
        foot.fixed = true;
    }
    let mut plain = lattice.world();
    let mut dangling = lattice.with_dangling_link().world();
    // Small enough to be factored afresh each time.
    let nodes = vec![Node::new(Vec2::ZERO, 0.0).fixed(true), Node::new(Vec2::new(1.0, 0.0), 100.0)];
    let mut pendulum = Scene { nodes, links: vec![Link::new(0, 1, 1e8)] }.world();
    for world in [&mut plain, &mut dangling, &mut pendulum] {
        run(world, 180);
    }

    let [.., pivot, bob] = positions(&dangling)[..] else { panic!("it has no nodes") };
    let error = (bob - pivot - pendulum.position(1)).length();
    assert!(error < 0.02, "{error} m");
    assert!(dangling.work() < 2 * plain.work(), "{} against {}", dangling.work(), plain.work());
}
