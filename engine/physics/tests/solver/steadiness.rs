use crate::scenes::{GRAVITY, Scene, places, run};
use fastrand::Rng;
use skewback_physics::{Body, Error, Link, Node, Vec2, World, WorldBuilder};

/// Kinetic, gravitational and elastic.
fn energies(scene: &Scene, world: &World) -> [f64; 3] {
    let (places, free) =
        (places(world), || scene.nodes.iter().enumerate().filter(|(_, node)| !node.fixed));
    let whole = scene.links.iter().enumerate().filter(|&(index, _)| !world.is_broken(index));
    [
        free()
            .map(|(index, node)| node.mass * world.velocity(index).dot(world.velocity(index)) / 2.0)
            .sum(),
        free().map(|(index, node)| node.mass * GRAVITY * (places[index].y - node.position.y)).sum(),
        whole
            .map(|(_, link)| {
                scene.force(link, &places) * scene.force(link, &places) * scene.rest_length(link)
                    / link.ea
                    / 2.0
            })
            .sum(),
    ]
}

/// Energy may never pass what it began with. From step to step, it may not rise by more than the ripple of a
/// two-step method: 1% of the most that has been in motion or in strain. A NaN fails both.
fn assert_steady(scene: &Scene, steps: u32, name: &str) -> World {
    let mut world = scene.world();
    world.set_breaking(true);
    let first: f64 = energies(scene, &world).iter().sum();
    let (mut least, mut scale) = (first, 1e-6_f64);
    for step in 0..steps {
        world.step();
        let [kinetic, height, elastic] = energies(scene, &world);
        let total = kinetic + height + elastic;
        scale = scale.max(kinetic + elastic);
        assert!(total <= first + 1e-6 * scale, "{name}, step {step}: {total} J from {first} J");
        assert!(
            total <= least + 0.01 * scale,
            "{name}, step {step}: {total} J after {least} J, of {scale} J"
        );
        assert!((0..scene.links.len()).all(|link| world.force(link).is_finite()
            && (world.force(link) >= 0.0 || !scene.links[link].cable)));
        least = least.min(total);
    }
    world
}

/// Nodes thrown together: some isolated, some loose, some a millimetre apart on links far stiffer than steel.
fn jumble(random: &mut Rng) -> Scene {
    let (mut scene, speed) = (Scene::default(), [0.0, 3.0, 30.0][random.usize(..3)]);
    for index in 0..random.usize(2..24) {
        let mut within =
            |reach: f64| Vec2::new(random.f64() - 0.5, random.f64() - 0.5) * (2.0 * reach);
        let (anywhere, velocity, is_twin) =
            (within(5.0), within(speed), index > 0 && random.u8(..5) == 0);
        let place = if is_twin {
            scene.nodes[index - 1].position + Vec2::from_angle(anywhere.x) * 0.002
        } else {
            anywhere
        };
        scene.nodes.push(
            Node::new(place, libm::pow(1e4, random.f64()))
                .fixed(random.u8(..6) == 0)
                .moving(velocity),
        );
        scene.links.extend(is_twin.then(|| Link::new(index - 1, index, 1e11)));
    }
    for _ in 0..random.usize(..2 * scene.nodes.len()) {
        let [a, b] = [(); 2].map(|()| random.usize(..scene.nodes.len()));
        let (link, strength) = (
            Link::new(a, b, libm::pow(10.0, 3.0 + 8.0 * random.f64())),
            libm::pow(10.0, 3.0 + 6.0 * random.f64()),
        );
        let link = link.cable(random.u8(..3) == 0).strength(strength, strength);
        scene.links.extend((scene.rest_length(&link) > 0.001).then_some(link));
    }
    scene
}

pub(crate) fn whip(cable: bool) -> Scene {
    let nodes = (0..=60).map(|index| {
        Node::new(Vec2::new(f64::from(index) * 0.2, 0.0), 0.05 + f64::from(60 - index))
            .fixed(index == 0)
    });
    Scene {
        nodes: nodes.collect(),
        links: (0..60).map(|index| Link::new(index, index + 1, 1e9).cable(cable)).collect(),
    }
}

pub(crate) fn collapse() -> Scene {
    let mut scene = Scene::viaduct(480);
    let mut random = Rng::with_seed(3);
    scene
        .links
        .iter_mut()
        .for_each(|link| *link = link.strength(2e3 + 2e4 * random.f64(), 2e3 + 2e4 * random.f64()));
    scene
}

#[test]
fn no_jumble_of_nodes_and_links_gains_energy() {
    for seed in 0..1000 {
        assert_steady(&jumble(&mut Rng::with_seed(seed)), 120, &format!("seed {seed}"));
    }
}

#[test]
fn a_chain_cracks_like_a_whip() {
    for cable in [false, true] {
        let (scene, mut fastest) = (whip(cable), 0.0_f64);
        assert_steady(&scene, 300, "whip");
        let mut world = scene.world();
        for _ in 0..150 {
            world.step();
            fastest = fastest.max(world.velocity(60).length());
        }
        // A free fall through its whole length would reach only 15 m/s.
        assert!(fastest > 40.0, "the tip reached {fastest} m/s");
    }
}

#[test]
fn hundreds_of_members_break_quietly() {
    let world = assert_steady(&collapse(), 180, "collapse");
    assert!((0..world.link_count()).filter(|&link| world.is_broken(link)).count() > 300);
}

#[test]
fn an_empty_world_steps() {
    let mut world = WorldBuilder::new().build().unwrap();
    let before = world.hash();
    run(&mut world, 2);
    assert_ne!(world.hash(), before);
}

#[test]
fn values_that_cannot_be_simulated_are_refused() {
    let (node, mut builder) = (Node::new(Vec2::ZERO, 0.001), WorldBuilder::new());
    for x in [0.0, 0.0, 0.001] {
        builder.add_node(Node::new(Vec2::new(x, 0.0), 0.001)).unwrap();
    }
    let (link, mut world) = (Link::new(0, 2, 1.0), builder.build().unwrap());
    for bad in [f64::NAN, f64::NEG_INFINITY, -1e300] {
        let far = Vec2::new(0.0, bad);
        let nodes =
            [Node::new(far, 1.0), Node::new(Vec2::ZERO, bad), node.damped(bad), node.moving(far)];
        assert!(nodes.iter().all(|&node| builder.add_node(node).is_err()));
        let links = [
            Link::new(0, 2, bad),
            link.weighing(bad),
            link.strength(bad, 1.0),
            link.strength(1.0, bad),
        ];
        assert!(links.iter().all(|&link| builder.add_link(link).is_err()));
        assert!(
            builder.add_body(Body::new(Vec2::ZERO, 1.0, bad)).is_err()
                && builder.add_ground(&[far, far]).is_err()
        );
        assert!(world.set_gravity(bad).is_err() && world.set_load(0, far).is_err());
    }
    assert!(
        builder.add_node(Node::new(Vec2::ZERO, 0.0)).is_err()
            && builder.add_link(Link::new(0, 1, 1.0)).is_err()
    );
    assert_eq!(builder.add_link(Link::new(0, 0, 1.0)), Err(Error::SameEnds(0)));
    assert_eq!(builder.add_link(Link::new(0, 3, 1.0)), Err(Error::NoSuchNode(3)));
    assert_eq!(builder.add_link(Link::new(0, 2, 1e14)), Err(Error::TooStiffFor(0)));
    assert_eq!(
        (world.set_load(3, Vec2::ZERO), world.set_drive(0, 1.0)),
        (Err(Error::NoSuchNode(3)), Err(Error::NoSuchBody(0)))
    );
    assert_eq!(builder.add_link(link), Ok(0), "a refusal leaves nothing behind");
}
