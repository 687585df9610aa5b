//! However violent a structure's motion, it never gains energy.

use crate::scenes::{GRAVITY, Scene, positions, run};
use crate::support::random_vector;
use fastrand::Rng;
use skewback_physics::{Bending, Link, Node, Vec2, World, WorldBuilder};

/// The node at the free end of a whip.
const WHIP_TIP: usize = 60;

/// In joules.
#[derive(Default)]
struct Energy {
    kinetic: f64,
    /// From where the nodes began.
    gravitational: f64,
    elastic: f64,
}

impl Energy {
    fn of(scene: &Scene, world: &World) -> Self {
        let positions = positions(world);
        let mut energy = Self::default();
        for (index, node) in scene.nodes.iter().enumerate() {
            if !node.fixed {
                let velocity = world.velocity(index);
                energy.kinetic += node.mass * velocity.dot(velocity) / 2.0;
                energy.gravitational +=
                    node.mass * GRAVITY * (positions[index].y - node.position.y);
            }
        }
        for (index, link) in scene.links.iter().enumerate() {
            if !world.is_broken(index) {
                let force = scene.force(link, &positions);
                energy.elastic += force * force * scene.rest_length(link) / link.ea / 2.0;
            }
        }
        energy
    }

    fn total(&self) -> f64 {
        self.kinetic + self.gravitational + self.elastic
    }
}

/// Energy may never pass what it began with. From step to step, it may not rise by more than the
/// ripple of a two-step method: 1% of the most that has been in motion or in strain. A NaN fails
/// both.
fn assert_steady(scene: &Scene, steps: u32, name: &str) -> World {
    let mut world = scene.world();
    world.set_breaking(true);
    let first = Energy::of(scene, &world).total();
    let mut lowest = first;
    let mut scale: f64 = 1e-6;
    for step in 0..steps {
        world.step();
        let energy = Energy::of(scene, &world);
        let total = energy.total();
        scale = scale.max(energy.kinetic + energy.elastic);
        assert!(total <= first + 1e-6 * scale, "{name}, step {step}: {total} J from {first} J");
        assert!(
            total <= lowest + 0.01 * scale,
            "{name}, step {step}: {total} J after {lowest} J, of {scale} J"
        );
        lowest = lowest.min(total);
        for (index, link) in scene.links.iter().enumerate() {
            let force = world.force(index);
            assert!(force.is_finite(), "{name}, step {step}: link {index}");
            if link.cable {
                assert!(force >= 0.0, "{name}, step {step}: cable {index} pushes");
            }
        }
    }
    world
}

/// Nodes thrown together: some isolated, some loose, some two millimetres apart on links far
/// stiffer than steel.
fn jumble(random: &mut Rng) -> Scene {
    let mut scene = Scene::default();
    let max_speed = [0.0, 3.0, 30.0][random.usize(..3)];
    for index in 0..random.usize(2..24) {
        let mut position = random_vector(random, 10.0);
        let velocity = random_vector(random, 2.0 * max_speed);
        let is_twin = index > 0 && random.u8(..5) == 0;
        if is_twin {
            position = scene.nodes[index - 1].position + Vec2::from_angle(position.x) * 0.002;
            scene.links.push(Link::new(index - 1, index, 1e11));
        }
        let mass = libm::pow(1e4, random.f64());
        scene.nodes.push(Node::new(position, mass).fixed(random.u8(..6) == 0).moving(velocity));
    }
    for _ in 0..random.usize(..2 * scene.nodes.len()) {
        let a = random.usize(..scene.nodes.len());
        let b = random.usize(..scene.nodes.len());
        let ea = libm::pow(10.0, 3.0 + 8.0 * random.f64());
        let strength = libm::pow(10.0, 3.0 + 6.0 * random.f64());
        let link = Link::new(a, b, ea).cable(random.u8(..3) == 0).strength(strength, strength);
        if scene.rest_length(&link) > 0.001 {
            scene.links.push(link);
        }
    }
    scene
}

/// A level chain, 12 m long, that tapers from 60 kg a joint at its fixed end to 50 g at its tip.
pub(crate) fn whip(cable: bool) -> Scene {
    let mut scene = Scene::default();
    for index in 0..=WHIP_TIP {
        let position = Vec2::new(index as f64 * 0.2, 0.0);
        let mass = 0.05 + (WHIP_TIP - index) as f64;
        scene.nodes.push(Node::new(position, mass).fixed(index == 0));
    }
    for index in 0..WHIP_TIP {
        scene.links.push(Link::new(index, index + 1, 1e9).cable(cable));
    }
    scene
}

/// A long viaduct that is too weak to carry itself.
pub(crate) fn collapse() -> Scene {
    let mut scene = Scene::viaduct(480);
    let mut random = Rng::with_seed(3);
    for link in &mut scene.links {
        link.tension_strength = 2e3 + 2e4 * random.f64();
        link.compression_strength = 2e3 + 2e4 * random.f64();
    }
    scene
}

#[test]
fn no_jumble_of_nodes_and_links_gains_energy() {
    for seed in 0..1000 {
        assert_steady(&jumble(&mut Rng::with_seed(seed)), 120, &format!("seed {seed}"));
    }
}

/// The energy of bending is hidden here, so only its sum with the rest is bounded: by the start.
#[test]
fn no_jumble_of_welded_links_gains_energy() {
    for seed in 0..300 {
        let mut random = Rng::with_seed(seed);
        let mut scene = jumble(&mut random);
        for index in 0..scene.links.len() {
            let link = scene.links[index];
            let length = scene.rest_length(&link);
            let depth = length * libm::pow(0.01, random.f64());
            let ei = link.ea * depth * depth / 12.0;
            let bending = Bending::new(ei.max(1e-3))
                .hinged([random.u8(..4) == 0, random.u8(..4) == 0])
                .strength(link.tension_strength * length / 10.0, f64::INFINITY)
                .ductile([0.0, 0.3][random.usize(..2)]);
            scene.links[index].bending = (!link.cable).then_some(bending);
        }
        let mut world = scene.world();
        world.set_breaking(true);
        let first = Energy::of(&scene, &world).total();
        let mut scale: f64 = 1e-6;
        for step in 0..120 {
            world.step();
            let energy = Energy::of(&scene, &world);
            scale = scale.max(energy.kinetic + energy.elastic);
            assert!(energy.total() <= first + 1e-4 * scale, "seed {seed}, step {step}");
        }
    }
}

#[test]
fn a_chain_cracks_like_a_whip() {
    for cable in [false, true] {
        let scene = whip(cable);
        assert_steady(&scene, 300, "whip");
        let mut world = scene.world();
        let mut fastest: f64 = 0.0;
        for _ in 0..150 {
            world.step();
            fastest = fastest.max(world.velocity(WHIP_TIP).length());
        }
        // A free fall through its whole length would reach only 15 m/s.
        assert!(fastest > 40.0, "the tip reached {fastest} m/s");
    }
}

#[test]
fn hundreds_of_members_break_quietly() {
    let world = assert_steady(&collapse(), 180, "collapse");
    let broken = (0..world.link_count()).filter(|&link| world.is_broken(link)).count();
    assert!(broken > 300, "{broken} broke");
}

#[test]
fn an_empty_world_steps() {
    let mut world = WorldBuilder::new().build().unwrap();
    let before = world.hash();
    run(&mut world, 2);
    assert_ne!(world.hash(), before);
}
