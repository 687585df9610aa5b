//! The same inputs give the same bits.
//!
//! `tests/run` repeats these in a release build and with `-C target-cpu=native`.

use crate::bending::{beam, ductile};
use crate::blocks::{CROWN, arch};
use crate::machinery::{afloat, hoist};
use crate::scenes::{Scene, run, under_gravity};
use crate::steadiness::{collapse, whip};
use crate::vehicle::with_vehicle;
use skewback_physics::{Blocked, Method, Vec2, World};

fn masonry(method: Method) -> World {
    let mut builder = arch(Some(20e3));
    builder.set_method(method);
    let mut world = under_gravity(&builder);
    let load = if method == Method::FIRST { 4e5 } else { 4e4 };
    world.set_body_load(CROWN, Vec2::new(0.0, -load), 0.0).unwrap();
    world
}

fn worlds() -> [World; 10] {
    let mut crossing = with_vehicle(&Scene::viaduct(12), 8000.0, -26.0, [-24.0, 0.0]);
    crossing.set_drive(0, 6.0).unwrap();
    let mut frame = beam(24.0, 12, ductile());
    frame.nodes[0].clamped = true;
    frame.nodes[12].roller = true;
    for link in &mut frame.links {
        *link = link.weighing(700.0).sprung(1e4, 1e3);
    }
    let mut worlds = [
        Scene::viaduct(30).shuffled(5).world(),
        Scene::slab(10, 5).world(),
        whip(true).world(),
        collapse().world(),
        crossing,
        masonry(Method::FIRST),
        hoist(Blocked::Stall),
        afloat(600.0, 2.0),
        masonry(Method::LATEST),
        frame.world(),
    ];
    for world in &mut worlds {
        world.set_breaking(true);
    }
    worlds
}

/// A change here changes players' results, and must be meant.
#[test]
fn hashes_are_pinned() {
    let hashes = worlds().map(|mut world| {
        run(&mut world, 180);
        format!("{:016x}", world.hash())
    });
    assert_eq!(
        hashes,
        [
            "ad11eb256160f169",
            "549919af144b888a",
            "a51bd94be3031357",
            "91039004943e5b1b",
            "aa0d685b85587384",
            "ca06f6800298f3d1",
            "2f3720df88c95173",
            "bda38b3dba947b68",
            "96e9f99c8680be04",
            "637f9c53cc4ac58c",
        ]
    );
}

#[test]
fn a_snapshot_goes_on_with_the_same_bits() {
    for (mut straight, mut interrupted) in worlds().into_iter().zip(worlds()) {
        for _ in 0..8 {
            let snapshot = interrupted.clone();
            run(&mut interrupted, 3);
            assert_ne!(interrupted.hash(), snapshot.hash());
            interrupted = snapshot;
            run(&mut interrupted, 13);
            run(&mut straight, 13);
            assert_eq!(interrupted.hash(), straight.hash());
        }
    }
}

#[test]
fn a_step_allocates_nothing() {
    for (index, mut world) in worlds().into_iter().enumerate() {
        let allocations = allocation_counter::measure(|| run(&mut world, 240));
        assert_eq!(allocations.count_total, 0, "world {index}");
    }
}
