use crate::scenes::{GRAVITY, Scene, run};
use skewback_physics::{Body, Link, Node, Vec2, Wheel, World};

/// A vehicle with wheels 2 m apart at `x`, on a scene's roadway and on banks from beyond it to `banks`.
pub(crate) fn with_vehicle(scene: &Scene, mass: f64, x: f64, banks: [f64; 2]) -> World {
    let mut body = Body::new(Vec2::new(x, 0.8), mass, mass);
    let wheel = |x| {
        Wheel::new(Vec2::new(x, -0.4), 0.4)
            .sprung(0.2, 80.0 * mass, 8.0 * mass)
            .driven(3.0 * mass, 1.0)
    };
    body.wheels = vec![wheel(-1.0), wheel(1.0)];
    let mut builder = scene.builder();
    builder.add_body(body).unwrap();
    for (edge, far) in banks.into_iter().zip([-500.0, 500.0]) {
        builder
            .add_ground(&[Vec2::new(edge.min(far), 0.0), Vec2::new(edge.max(far), 0.0)])
            .unwrap();
    }
    let mut world = builder.build().unwrap();
    world.set_gravity(GRAVITY).unwrap();
    world
}

/// A deck of 1 kg joints every 4 m from 0 to 12, each on a hanger whose force weighs it. Links 0 to 3 are those.
fn weighbridge(ea: f64) -> Scene {
    let mut scene = Scene::default();
    for joint in 0..4 {
        let x = 4.0 * joint as f64;
        scene.nodes.extend([
            Node::new(Vec2::new(x, 0.0), 1.0),
            Node::new(Vec2::new(x, 3.0), 0.0).fixed(true),
        ]);
        scene.links.push(Link::new(2 * joint, 2 * joint + 1, ea));
    }
    scene.nodes.push(Node::new(Vec2::new(-4.0, 0.0), 0.0).fixed(true));
    scene
        .links
        .extend([[8, 0], [0, 2], [2, 4], [4, 6]].map(|[a, b]| Link::new(a, b, ea).roadway(true)));
    scene
}

#[test]
fn each_wheel_loads_the_two_joints_under_it_by_the_lever_rule() {
    let mut world = with_vehicle(&weighbridge(1e10), 20_000.0, 4.0, [-4.0, 100.0]);
    run(&mut world, 240);
    // The wheels stand at 3 m and 5 m, each with half the weight.
    for (hanger, share) in [0.125, 0.75, 0.125, 0.0].into_iter().enumerate() {
        assert!(
            (world.force(hanger) - GRAVITY * (1.0 + share * 20_000.0)).abs() < 20.0,
            "hanger {hanger}: {}",
            world.force(hanger)
        );
    }
    assert!(world.wheels(0).all(|wheel| (wheel.lift - GRAVITY / 160.0).abs() < 1e-4));
}

#[test]
fn wheels_roll_over_seams_without_a_bump_and_fall_off_the_end() {
    let mut world = with_vehicle(&weighbridge(1e11), 1000.0, -25.0, [-4.0, 100.0]);
    world.set_drive(0, 5.0).unwrap();
    run(&mut world, 200);
    let (start, turned) = (world.body(0).position.x, world.wheels(0).next().unwrap().angle);
    while world.body(0).position.x < 10.5 {
        world.step();
        assert!(
            world.wheels(0).all(|wheel| (wheel.load / (500.0 * GRAVITY) - 1.0).abs() < 0.001),
            "at {:?}",
            world.body(0)
        );
    }
    let rolled = (turned - world.wheels(0).next().unwrap().angle) * 0.4;
    assert!(
        (rolled - (world.body(0).position.x - start)).abs() < 0.01
            && (world.body(0).velocity.x - 5.0).abs() < 0.001
    );
    run(&mut world, 120);
    assert!(world.body(0).position.y < -5.0 && world.wheels(0).all(|wheel| wheel.load == 0.0));
}

#[test]
fn a_broken_roadway_holds_nothing_up() {
    let mut scene = weighbridge(1e9);
    scene.links[6] = scene.links[6].strength(1e-3, 1e-3);
    let mut world = with_vehicle(&scene, 1000.0, 6.0, [-4.0, 100.0]);
    run(&mut world, 60);
    assert!(world.body(0).position.y > 0.7);
    world.set_breaking(true);
    world.set_load(6, Vec2::new(1.0, 0.0)).unwrap();
    run(&mut world, 90);
    assert!(world.is_broken(6) && world.body(0).position.y < -3.0);
}
