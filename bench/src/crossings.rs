//! Whole crossings through the game's own rules: building the world, settling, the crossing, and
//! its timeline.

use crate::scenes::GRAVITY;
use crate::timing::{median, seconds};
use skewback_physics::{STEPS_PER_SECOND, Vec2};
use skewback_rules::{
    Action, Arch, Axle, Block, Forecast, Joint, Level, Material, Session, Traffic, Unit, filled,
};
use std::sync::Arc;

const BAY_LENGTH: f64 = 2.0;
const TRUSS_HEIGHT: f64 = 3.0;
const BANK_LENGTH: f64 = 50.0;

pub(crate) fn report() {
    println!();
    report_crossing("a lorry", single_span(), 31);
    report_crossing("200 dry stones under 5 lorries", arcade(), 3);
}

fn report_crossing(name: &str, mut session: Session, repeats: usize) {
    let forecast = median_milliseconds(repeats, || {
        Forecast::new(session.level().clone(), session.design(), || true);
    });
    let test = median_milliseconds(repeats, || {
        session.act(&Action::Run).unwrap();
        // The level's time limit ends it.
        while session.step().is_none() {}
    });
    let outcome = session.last_outcome().unwrap();
    assert!(outcome.crossed, "{outcome:?}");
    assert_eq!(outcome.broken, 0, "{outcome:?}");
    let duration = f64::from(outcome.steps) / f64::from(STEPS_PER_SECOND);
    let members = outcome.members;
    let speed = duration * 1e3 / test;
    println!(
        "A {duration:.1} s crossing of {members} members and {name} takes {test:.1} ms, \
         {speed:.0} times real time, or {forecast:.1} ms as a forecast."
    );
}

fn median_milliseconds(repeats: usize, mut work: impl FnMut()) -> f64 {
    median((0..repeats).map(|_| seconds(&mut work) * 1e3).collect())
}

/// One lorry on a 50 m truss, with one more member to make 100.
fn single_span() -> Session {
    truss(25, filled!(Level { traffic: vec![lorry(-2.0, 52.0)] }), &[[0, 27]])
}

/// Ten dry arches, each carrying a long truss on four posts, with lorries from both sides.
fn arcade() -> Session {
    const BAYS: usize = 116;
    const TRUSS_JOINTS: usize = 2 * BAYS + 1;
    const BLOCKS_UNDER_POSTS: [usize; 4] = [4, 8, 13, 17];
    /// The outlines of an arch are its 20 blocks, between two abutments.
    const LAST_OUTLINE: usize = 21;

    let mut level = Level::default();
    let mut posts = Vec::new();
    for index in 0..10 {
        let left = 4.0 + 22.0 * f64::from(index) + 2.0 * f64::from(index / 2);
        let arch = filled!(Arch {
            left: Vec2::new(left, -5.5),
            span: 18.0,
            rise: 4.0,
            thickness: 1.0,
            blocks: 20
        });
        let outlines = arch.outlines();
        for block in BLOCKS_UNDER_POSTS {
            let foot = outlines[block].centroid();
            let deck_joint = (foot.x / BAY_LENGTH).round() as usize;
            posts.push([deck_joint, TRUSS_JOINTS + level.joints.len()]);
            level.joints.push(filled!(Joint { at: foot }));
        }
        for (index, outline) in outlines.into_iter().enumerate() {
            level.blocks.push(filled!(Block {
                outline,
                density: 2400.0,
                friction: 0.9,
                mortar: Some([0.0; 2]),
                fixed: index == 0 || index == LAST_OUTLINE,
                drop: None,
            }));
        }
    }
    level.traffic = vec![
        lorry(-2.0, 250.0),
        lorry(-10.0, 242.0),
        lorry(-18.0, 234.0),
        lorry(234.0, -10.0),
        lorry(242.0, -2.0),
    ];
    truss(BAYS, level, &posts)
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

/// A steel Warren truss, built in a level with any further members.
fn truss(bays: usize, level: Level, more_members: &[[usize; 2]]) -> Session {
    let top = |bay: usize| bays + 1 + bay;
    let mut members = Vec::new();
    for bay in 0..bays {
        members.extend([[bay, bay + 1], [bay, top(bay)], [top(bay), bay + 1]]);
    }
    for bay in 1..bays {
        members.push([top(bay - 1), top(bay)]);
    }
    members.extend(more_members);

    let mut session = Session::new(Arc::new(truss_level(bays, level)));
    for [a, b] in members {
        session.act(&format!("steel:{a}:{b}").parse().unwrap()).unwrap();
    }
    session
}

/// Gives a level banks, steel, and a truss's joints: the deck's, then the top's, then its own.
fn truss_level(bays: usize, level: Level) -> Level {
    let mut joints = Vec::new();
    for bay in 0..=bays {
        let at = Vec2::new(BAY_LENGTH * bay as f64, 0.0);
        joints.push(filled!(Joint { at, fixed: bay == 0 || bay == bays, latch: false }));
    }
    for bay in 0..bays {
        let at = Vec2::new(BAY_LENGTH * (bay as f64 + 0.5), TRUSS_HEIGHT);
        joints.push(filled!(Joint { at }));
    }
    joints.extend(level.joints.iter().copied());

    let steel = filled!(Material {
        id: "steel".into(),
        longest: 5.0,
        ea: 4e8,
        weight: 15.0,
        tension_strength: 1e6,
        compression_strength: 1e6
    });
    let span = BAY_LENGTH * bays as f64;
    let bank = |left: f64| vec![Vec2::new(left, 0.0), Vec2::new(left + BANK_LENGTH, 0.0)];
    filled!(Level {
        joints,
        roads: vec![(0..=bays).collect()],
        materials: vec![steel],
        ground: vec![bank(-BANK_LENGTH), bank(span)],
        gravity: GRAVITY,
        ease_gravity: true,
        joint_mass: 50.0,
        joint_damping: 0.5,
        time_limit: 60.0,
        fall_height: -5.0,
        ..level
    })
}
