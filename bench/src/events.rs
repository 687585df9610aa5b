//! Skewback alone: what a break costs, and a whole crossing.

use crate::scenes::{GRAVITY, Scene, run};
use skewback_physics::{Vec2, World};
use skewback_rules::{
    Action, Arch, Axle, Block, Forecast, Joint, Level, Material, Session, Traffic, Unit, filled,
};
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
            [breaking, time_steps(&mut world, 1), time_steps(&mut world, 60)]
                .map(|seconds| seconds / ordinary)
        }));
        let [breaking, next, second] =
            [0, 1, 2].map(|which| median(samples.iter().map(|sample| sample[which]).collect()));
        println!("{name:<28}{:>7}{breaking:>16.2}{next:>12.2}{second:>14.2}", settled.link_count());
    }
}

/// An 8 t lorry.
fn lorry(start: f64, goal: f64) -> Traffic {
    let unit = filled!(Unit {
        mass: 8000.0,
        centre: Vec2::new(0.0, 0.8),
        hull: [[-1.7, 0.5], [1.7, 0.5], [1.7, 2.0], [-1.7, 2.0]].map(Vec2::from).into(),
        axles: [-1.0, 1.0].map(|x| filled!(Axle { x, radius: 0.36 })).into(),
        bounce: 2.0,
        pull: 0.6
    });
    filled!(Traffic { start: Vec2::new(start, 0.0), goal, speed: 5.65, units: vec![unit] })
}

/// A steel Warren truss of 2 m bays, with any further members.
fn truss(bays: usize, level: Level, more: impl Iterator<Item = [usize; 2]>) -> Session {
    let deck = (0..=bays).map(|bay| {
        filled!(Joint {
            at: Vec2::new(2.0 * bay as f64, 0.0),
            fixed: bay % bays == 0,
            latch: false
        })
    });
    let top = (0..bays).map(|bay| filled!(Joint { at: Vec2::new(2.0 * bay as f64 + 1.0, 3.0) }));
    let (tension_strength, compression_strength, span) = (1e6, 1e6, 2.0 * bays as f64);
    let joints = deck.chain(top).chain(level.joints.iter().copied()).collect();
    let mut session = Session::new(Arc::new(filled!(Level {
        joints,
        roads: vec![(0..=bays).collect()],
        materials: vec![filled!(Material {
            id: "steel".into(),
            longest: 5.0,
            ea: 4e8,
            weight: 15.0,
            tension_strength,
            compression_strength
        })],
        ground: [[-50.0, 0.0], [span, span + 50.0]]
            .map(|bank| bank.map(|x| Vec2::new(x, 0.0)).into())
            .into(),
        gravity: GRAVITY,
        ease_gravity: true,
        joint_mass: 50.0,
        joint_damping: 0.5,
        time_limit: 60.0,
        fall_height: -5.0,
        ..level
    })));
    let web = (0..bays)
        .flat_map(|bay| [[bay, bay + 1], [bay, bays + 1 + bay], [bays + 1 + bay, bay + 1]]);
    for [a, b] in web.chain((1..bays).map(|bay| [bays + bay, bays + bay + 1])).chain(more) {
        session.act(&format!("steel:{a}:{b}").parse().unwrap()).unwrap();
    }
    session
}

/// Through the game's own rules: building the world, settling, the crossing, and its timeline.
fn time_crossing(name: &str, mut session: Session, repeats: u32) {
    let time = |work: &mut dyn FnMut()| {
        median(Vec::from_iter((0..repeats).map(|_| {
            let began = Instant::now();
            work();
            began.elapsed().as_secs_f64() * 1e3
        })))
    };
    let forecast =
        time(&mut || drop(Forecast::new(session.level().clone(), session.design(), || true)));
    let test = time(&mut || {
        session.act(&Action::Run).unwrap();
        while session.step().is_none() {}
    });
    let outcome = session.last_outcome().unwrap();
    assert!(outcome.crossed && outcome.broken == 0, "{outcome:?}");
    let (seconds, members) = (f64::from(outcome.steps) / 60.0, outcome.members);
    println!(
        "A {seconds:.1} s crossing of {members} members and {name} takes {test:.1} ms, {:.0} times real time, or {forecast:.1} ms as a forecast.",
        seconds * 1e3 / test
    );
}

pub(crate) fn crossings() {
    println!();
    time_crossing(
        "a lorry",
        truss(25, filled!(Level { traffic: vec![lorry(-2.0, 52.0)] }), [[0, 27]].into_iter()),
        31,
    );

    // Each arch carries the truss on four posts, and lorries come from both sides.
    const BAYS: usize = 116;
    let (mut level, mut posts) = (Level::default(), Vec::new());
    for left in (0..10).map(|arch| 4.0 + 22.0 * f64::from(arch) + 2.0 * f64::from(arch / 2)) {
        let outlines = filled!(Arch {
            left: Vec2::new(left, -5.5),
            span: 18.0,
            rise: 4.0,
            thickness: 1.0,
            blocks: 20
        })
        .outlines();
        for foot in [4, 8, 13, 17].map(|block| outlines[block].centroid()) {
            posts.push([(foot.x / 2.0).round() as usize, 2 * BAYS + 1 + level.joints.len()]);
            level.joints.push(filled!(Joint { at: foot }));
        }
        level.blocks.extend(outlines.into_iter().enumerate().map(|(index, outline)| {
            filled!(Block {
                outline,
                density: 2400.0,
                friction: 0.9,
                mortar: Some([0.0; 2]),
                fixed: index % 21 == 0,
                drop: None,
            })
        }));
    }
    level.traffic = [(-2.0, 250.0), (-10.0, 242.0), (-18.0, 234.0), (234.0, -10.0), (242.0, -2.0)]
        .map(|(start, goal)| lorry(start, goal))
        .into();
    time_crossing("200 dry stones under 5 lorries", truss(BAYS, level, posts.into_iter()), 3);
}
