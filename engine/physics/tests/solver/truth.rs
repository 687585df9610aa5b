use crate::scenes::{GRAVITY, Scene, places, run};
use fastrand::Rng;
use skewback_physics::{Cause, Link, Node, STEP, Vec2};

fn hanging(mass: f64, link: Link) -> Scene {
    Scene {
        nodes: vec![Node::new(Vec2::ZERO, 0.0).fixed(true), Node::new(Vec2::new(0.0, -2.0), mass)],
        links: vec![link],
    }
}

/// Triangulated, so it is sound, with masses up to 1,000 to 1 apart and some needless cables that may go slack.
fn sound_structure(random: &mut Rng) -> Scene {
    let mut scene = Scene::viaduct(random.usize(3..20));
    for node in &mut scene.nodes {
        node.position += Vec2::new(random.f64() - 0.5, random.f64() - 0.5) * 0.6;
        node.mass = libm::pow(1000.0, random.f64()) * 2.0;
    }
    scene.links.iter_mut().for_each(|link| link.ea *= libm::pow(30.0, random.f64()));
    for _ in 0..8 {
        let [a, b] = [(); 2].map(|()| random.usize(..scene.nodes.len()));
        scene.links.extend((a != b).then(|| Link::new(a, b, 2e7).cable(true)));
    }
    scene.damped(4.0).shuffled(random.u64(..))
}

#[test]
fn any_sound_structure_comes_to_a_true_equilibrium() {
    let (mut random, mut slack, mut taut) = (Rng::with_seed(1), 0, 0);
    for case in 0..60 {
        let scene = sound_structure(&mut random);
        let mut world = scene.world();
        run(&mut world, 600);
        let places = places(&world);
        assert!(scene.imbalance(&places) < 1e-5, "case {case}: {}", scene.imbalance(&places));
        for (index, link) in scene.links.iter().enumerate() {
            assert!(
                (world.force(index) - scene.force(link, &places)).abs() < 0.1,
                "case {case}, link {index}"
            );
            *(if world.force(index) == 0.0 { &mut slack } else { &mut taut }) +=
                usize::from(link.cable);
        }
    }
    assert!(slack > 50 && taut > 50, "the cases must hold cables of both kinds");
}

#[test]
fn a_slab_balances_in_any_node_order() {
    for scene in [Scene::slab(12, 6), Scene::slab(12, 6).shuffled(2)].map(|scene| scene.damped(5.0))
    {
        let mut world = scene.world();
        run(&mut world, 300);
        assert!(scene.imbalance(&places(&world)) < 1e-6);
    }
}

#[test]
fn a_pendulum_keeps_its_period_however_stiff_its_rod() {
    for ea in [1e6, 1e9, 1e12] {
        let mut scene = hanging(1.0, Link::new(0, 1, ea));
        scene.nodes[1].position = Vec2::new(2.0, 0.0);
        let mut world = scene.world();
        let mut crossings = Vec::new();
        for step in 0..600 {
            let before = world.position(1).x;
            world.step();
            let after = world.position(1).x;
            crossings.extend(
                (before > 0.0 && after <= 0.0)
                    .then(|| (f64::from(step) + before / (before - after)) * STEP),
            );
        }
        // From the horizontal, the period is 1.18034 times that of a small swing.
        let period = 1.180_34 * std::f64::consts::TAU * (2.0 / GRAVITY).sqrt();
        assert!(
            ((crossings[1] - crossings[0]) / period - 1.0).abs() < 0.005,
            "ea {ea}: {crossings:?}"
        );
    }
}

#[test]
fn a_weight_on_a_slack_cable_falls_freely() {
    let mut scene = hanging(1.0, Link::new(0, 1, 1e9).cable(true));
    scene.nodes[1].position.y = 2.0;
    let mut world = scene.world();
    run(&mut world, 30);
    assert!((world.velocity(1).y / (-GRAVITY * 0.5) - 1.0).abs() < 0.005 && world.force(0) == 0.0);
}

#[test]
fn a_link_shares_its_mass_between_its_nodes() {
    let mut world = hanging(10.0, Link::new(0, 1, 1e6).weighing(30.0)).damped(10.0).world();
    run(&mut world, 300);
    assert!((world.force(0) - 25.0 * GRAVITY).abs() < 1e-3);
}

#[test]
fn a_link_breaks_once_when_its_smoothed_ratio_passes_one() {
    // Pulled at twice its strength, the ratio reaches 1 after 0.06 s × ln 2, in the third step.
    for (height, strengths, sign) in
        [(-2.0, (GRAVITY / 2.0, 1e9), 1.0), (2.0, (1e9, GRAVITY / 2.0), -1.0)]
    {
        let mut scene = hanging(1.0, Link::new(0, 1, 1e9).strength(strengths.0, strengths.1));
        scene.nodes[1].position.y = height;
        let mut unbreakable = scene.world();
        run(&mut unbreakable, 60);
        assert!((unbreakable.ratio(0) - 2.0 * sign).abs() < 1e-4 && !unbreakable.is_broken(0));

        let mut world = scene.world();
        world.set_breaking(true);
        let events = Vec::from_iter((1..=30).filter_map(|step| {
            world.step();
            world.breaks().first().map(|&event| (step, event))
        }));
        let [(3, event)] = events[..] else { panic!("{events:?}") };
        assert!(
            event.force > event.limit
                && (event.cause == Cause::Pulled) == (sign > 0.0)
                && (event.place.y - height / 2.0).abs() < 1e-6
        );
        assert!(
            world.force(0) == 0.0
                && (world.velocity(1).y / (-GRAVITY * 27.0 * STEP) - 1.0).abs() < 0.01
        );
    }
}

#[test]
fn what_is_left_after_a_break_balances_without_the_broken_link() {
    let mut scene = Scene::slab(8, 4).damped(5.0);
    scene.links[40] = scene.links[40].strength(1.0, 1.0);
    let mut world = scene.world();
    run(&mut world, 60);
    world.set_breaking(true);
    run(&mut world, 300);
    scene.links.remove(40);
    assert!(world.is_broken(40) && scene.imbalance(&places(&world)) < 1e-6);
}
