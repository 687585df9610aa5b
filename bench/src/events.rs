//! Skewback alone: what a break costs, and a whole crossing.

use crate::scenes::{GRAVITY, Scene, run};
use skewback_physics::{Vec2, World};
use skewback_rules::{Action, Axle, Joint, Level, Material, Session, Traffic};
use std::sync::Arc;
use std::time::Instant;

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// Seconds for each.
fn time_steps(world: &mut World, steps: u32) -> f64 {
    let began = Instant::now();
    run(world, steps);
    began.elapsed().as_secs_f64() / f64::from(steps)
}

/// One link is made too weak. The slab and a chord over a pier can spare theirs; a diagonal brings its span down.
pub(crate) fn breaks() {
    println!(
        "\n{:<28}{:>7}{:>16}{:>12}{:>14}",
        "in ordinary steps", "links", "breaking step", "next step", "next second"
    );
    let cases = [
        ("chord over a pier", Scene::viaduct(252), 4 * 132 + 2),
        ("chord over a pier", Scene::viaduct(2496), 4 * 132 + 2),
        ("diagonal of a single span", Scene::viaduct(12), 4 * 3),
        ("brace of the slab", Scene::slab(40, 14), 1000),
    ];
    for (name, mut scene, weak) in cases {
        scene.links[weak] = scene.links[weak].strength(1.0, 1.0);
        let mut settled = scene.damped(1.0).world();
        run(&mut settled, 600);
        let samples = Vec::from_iter((0..15).map(|_| {
            let mut world = settled.clone();
            run(&mut world, 5);
            let ordinary = time_steps(&mut world, 10);
            world.set_breaking(true);
            let breaking = time_steps(&mut world, 1);
            assert!(world.breaks().len() == 1 && world.is_broken(weak));
            [breaking, time_steps(&mut world, 1), time_steps(&mut world, 60)].map(|seconds| seconds / ordinary)
        }));
        let [breaking, next, second] =
            [0, 1, 2].map(|which| median(samples.iter().map(|sample| sample[which]).collect()));
        println!("{name:<28}{:>7}{breaking:>16.2}{next:>12.2}{second:>14.2}", settled.link_count());
    }
}

/// Through the game's own rules: building the world, settling, and an 8 t lorry on a 50 m steel truss.
pub(crate) fn crossing() {
    const BAYS: usize = 25;
    let deck = (0..=BAYS).map(|bay| Joint { at: Vec2::new(2.0 * bay as f64, 0.0), fixed: bay % BAYS == 0 });
    let top = (0..BAYS).map(|bay| Joint { at: Vec2::new(2.0 * bay as f64 + 1.0, 3.0), fixed: false });
    let (tension_strength, compression_strength) = (1e6, 1e6);
    let lorry = Traffic {
        start: Vec2::new(-2.0, 0.0),
        goal: 52.0,
        mass: 8000.0,
        speed: 5.65,
        centre: Vec2::new(0.0, 0.8),
        hull: [[-1.7, 0.5], [1.7, 0.5], [1.7, 2.0], [-1.7, 2.0]].map(Vec2::from).into(),
        axles: [-1.0, 1.0].map(|x| Axle { x, radius: 0.36 }).into(),
        bounce: 2.0,
        pull: 0.6,
    };
    let mut session = Session::new(Arc::new(Level {
        joints: deck.chain(top).collect(),
        roads: vec![(0..=BAYS).collect()],
        materials: vec![Material {
            id: "steel".into(),
            longest: 5.0,
            ea: 4e8,
            weight: 15.0,
            tension_strength,
            compression_strength,
            ..Material::default()
        }],
        ground: [[-50.0, 0.0], [50.0, 100.0]].map(|bank| bank.map(|x| Vec2::new(x, 0.0)).into()).into(),
        traffic: vec![lorry],
        gravity: GRAVITY,
        ease_gravity: true,
        joint_mass: 50.0,
        joint_damping: 0.5,
        time_limit: 60.0,
        fall_height: -5.0,
        ..Level::default()
    }));
    let web = (0..BAYS).flat_map(|bay| [[bay, bay + 1], [bay, BAYS + 1 + bay], [BAYS + 1 + bay, bay + 1]]);
    for [a, b] in web.chain((1..BAYS).map(|bay| [BAYS + bay, BAYS + bay + 1])).chain([[0, BAYS + 2]]) {
        session.act(&format!("steel:{a}:{b}").parse().unwrap()).unwrap();
    }
    let times = Vec::from_iter((0..31).map(|_| {
        let began = Instant::now();
        session.act(&Action::Run).unwrap();
        while session.step().is_none() {}
        began.elapsed().as_secs_f64() * 1e3
    }));
    let outcome = session.last_outcome().unwrap();
    assert!(outcome.crossed);
    println!(
        "\nA {:.1} s crossing of {} members takes {:.2} ms.",
        f64::from(outcome.steps) / 60.0,
        outcome.members,
        median(times)
    );
}
