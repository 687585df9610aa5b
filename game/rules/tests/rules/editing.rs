//! What each edit builds, what is refused, and what holds under random edits.

use crate::{built, level, run};
use fastrand::Rng;
use skewback_rules::{Action, Crossing, Member, Refusal, Session, voussoirs};
use std::collections::BTreeSet;

/// The members as action strings, parted by spaces.
fn listed(session: &Session) -> String {
    let members: Vec<String> = session
        .design()
        .members()
        .map(|Member { material, ends: [a, b], .. }| format!("{material}:{a}:{b}"))
        .collect();
    members.join(" ")
}

fn members(session: &Session) -> Vec<Member> {
    session.design().members().cloned().collect()
}

/// A crossing of the session's design, after this many ticks.
fn simulated(session: &Session, ticks: usize) -> Crossing {
    let mut crossing = Crossing::new(session.level().clone(), session.design()).unwrap();
    for _ in 0..ticks {
        crossing.step();
    }
    crossing
}

#[test]
fn each_edit_leaves_the_members_that_it_should() {
    let cases = [
        ("road:0:5,0", "road:0:1.667,0 road:1.667,0:3.333,0 road:3.333,0:5,0"),
        ("wood:1,0:1,1 road:0:2,0", "wood:1,0:1,1 road:0:1,0 road:1,0:2,0"),
        ("rope:0:1 wood:3,0:3,1", "rope:0:3,0 rope:1:3,0 wood:3,0:3,1"),
        ("wood:0.01,0.02:1,1 wood:1.02,1:2,2", "wood:0:1,1 wood:1,1:2,2"),
        ("wood:0:1,1 wood:1,1:2,2 move:1,1:1,2", "wood:0:1,2 wood:1,2:2,2"),
        ("wood:0:1,1 wood:1,1:2,0 rope:0:2,0 move:1,1:2,0", "rope:0:2,0"),
        ("road:0:1,1 move:1,1:2.001,0", "road:0:2.001,0"),
        ("mirror:6 wood:0:1,1 wood:5,1:7,1", "wood:0:1,1 wood:1:11,1 wood:5,1:7,1"),
        ("mirror:6 wood:0:1,1 move:1,1:2,1 change:rope:0:2,1", "rope:0:2,1 rope:1:10,1"),
        ("mirror:6 wood:4,1:5,2 move:5,2:6,2 mirror:off erase:8,1", "wood:4,1:6,2"),
        ("arc:rope:0:1:-2:4", "rope:0:3,-1.5 rope:3,-1.5:6,-2 rope:6,-2:9,-1.5 rope:1:9,-1.5"),
        ("wood:0:1,1 wood:0:2,1;erase:0:1,1;wood:0:2,1 undo", "wood:0:1,1"),
    ];
    for (actions, expected) in cases {
        assert_eq!(listed(&built(level(), actions)), expected, "{actions}");
    }
}

#[test]
fn a_refused_gesture_changes_nothing() {
    let mut session = built(level(), "rope:0:1 wood:0:2,2");
    let refusals = [
        ("wood:5,7:7,9", Refusal::InZone),
        ("wood:0:-1,-1", Refusal::Underground),
        ("move:0:1,1", Refusal::GivenJoint),
        ("rope:0:0,19", Refusal::OutOfStock { stock: 30.0 }),
        ("move:2,2:3,4", Refusal::TooLong { length: 5.0, longest: 4.0 }),
        ("wood:0:0.01,0", Refusal::SameJoint),
        ("wood:1,1:1,2;wood:0,20:600,20", Refusal::OverBudget { cost: 6010, left: 4852 }),
        ("road:0,20:9000,20", Refusal::TooMany { most: 500 }),
    ];
    for (action, refusal) in refusals {
        assert_eq!(session.act(&action.parse().unwrap()), Err(refusal), "{action}");
    }
    assert_eq!(listed(&session), "rope:0:1 wood:0:2,2");
}

#[test]
fn the_arc_tool_lays_a_ring_of_voussoirs_that_stands() {
    let session = built(level(), "arc:stone:0:1:3");
    let stones = voussoirs(session.level(), session.design());
    assert_eq!(stones.len(), 14 + 2, "a ring and two abutments");

    let ring = stones.iter().filter(|stone| !stone.block.fixed);
    let area: f64 = ring.map(|stone| stone.block.outline.area()).sum();
    // Half a metre thick, on a circle of radius 7.5 m, over 1.8546 radians.
    assert!((area / (0.5 * 7.5 * 1.8546) - 1.0).abs() < 0.002, "{area}");

    let crossing = simulated(&session, 120);
    assert_eq!(crossing.structure().beds.len(), 15);
    assert_eq!(crossing.outcome().broken, 0);
    for (body, solid) in crossing.structure().solids.iter().enumerate() {
        let moved = (crossing.world().body(body).position - solid.centre).length();
        assert!(moved < 0.01, "stone {body} moved {moved} m");
    }
}

/// A point on a half-metre grid about the gorge.
fn random_point(random: &mut Rng) -> String {
    let x = f64::from(random.i32(-2..26)) / 2.0;
    let y = f64::from(random.i32(-4..8)) / 2.0;
    format!("{x},{y}")
}

fn random_edit(random: &mut Rng, session: &Session) -> String {
    let [a, b] = match random.choice(&members(session)) {
        Some(member) => member.ends.map(|end| end.to_string()),
        None => ["0".into(), "1".into()],
    };
    let here = random_point(random);
    let there = random_point(random);
    let material = ["road", "wood", "rope", "stone"][random.usize(..4)];
    match random.u8(..24) {
        0..6 => format!("{material}:{a}:{here}"),
        6..9 => format!("{material}:{here}:{there}"),
        9..13 => format!("move:{b}:{here}"),
        13 => format!("move:{b}:{a}"),
        14 => format!("erase:{a}:{b}; {material}:{b}:{here}"),
        15 => format!("erase:{b}"),
        16 | 17 => format!("change:{material}:{a}:{b}"),
        18 | 19 => format!("arc:{material}:{a}:{there}:{}", random.i32(-3..4)),
        20 => "mirror:6".into(),
        21 => "mirror:off".into(),
        22 => "undo".into(),
        _ if random.u8(..8) == 0 => "clear".into(),
        _ => "redo".into(),
    }
}

/// The design is within budget, and no member is doubled or has no length.
fn assert_design_is_sound(session: &Session, context: &str) {
    assert!(session.design().cost() <= 5000, "{context}");
    let mut seen = BTreeSet::new();
    for member in session.design().members() {
        assert!(seen.insert(member.ends), "{context}: {member:?} is doubled");
        let [a, b] = session.level().places(member.ends).expect(context);
        assert!((b - a).length() >= 0.05, "{context}: {member:?} is too short");
    }
}

/// Tries an edit, which must change nothing if refused, and otherwise undo and redo exactly.
fn assert_edit_is_reversible(session: &mut Session, action: &Action, context: &str) {
    let before = members(session);
    let result = session.act(action);
    let after = members(session);
    if result.is_err() {
        assert_eq!(before, after, "{context}");
    }
    if before != after && *action != Action::Undo {
        assert_eq!(session.act(&Action::Undo), Ok(()), "{context}");
        assert_eq!(members(session), before, "{context}");
        assert_eq!(session.act(&Action::Redo), Ok(()), "{context}");
        assert_eq!(members(session), after, "{context}");
    }
}

fn assert_nothing_flies_off(session: &Session, seed: u64) {
    let crossing = simulated(session, 100);
    let world = crossing.world();
    for body in 0..crossing.structure().solids.len() {
        assert!(world.body(body).position.length() < 60.0, "seed {seed}: body {body}");
    }
    for node in 0..world.node_count() {
        assert!(world.position(node).length() < 60.0, "seed {seed}: node {node}");
    }
}

#[test]
fn random_edits_keep_the_design_sound_and_undo_to_the_identical_one() {
    const EDITS: usize = 50;
    for seed in 0..60 {
        let mut random = Rng::with_seed(seed);
        let mut session = built(level(), "road:0:1");
        for _ in 0..EDITS {
            let action: Action = random_edit(&mut random, &session).parse().unwrap();
            assert_eq!(action.to_string().parse(), Ok(action.clone()));
            let context = format!("seed {seed}: {action}");
            assert_edit_is_reversible(&mut session, &action, &context);
            assert_design_is_sound(&session, &context);
        }
        assert_nothing_flies_off(&session, seed);

        // One more undoes the road.
        for _ in 0..EDITS + 1 {
            session.act(&Action::Undo).ok();
        }
        assert!(!session.design().can_undo(), "seed {seed}");
        assert_eq!(listed(&session), "", "seed {seed}");
    }
}

#[test]
fn the_physics_depends_only_on_the_design_that_results() {
    let direct = "arc:stone:0:1:3:14 rope:0:6,-2 rope:6,-2:1 wood:6,3:6,-1 wood:6,-1:6,-2";
    let roundabout = "wood:6,-2:7,-1 move:7,-1:6,-1 mirror:6 rope:12,0:6,-2 mirror:off \
        arc:stone:1:0:3:14 rope:6,-1:6,3 change:wood:6,3:6,-1";
    let final_hash = |actions| run(&mut built(level(), actions)).hash;
    assert_eq!(final_hash(direct), final_hash(roundabout));
}

/// An edit among points so close together that it often splits or merges with other members.
fn random_crowded_edit(random: &mut Rng) -> String {
    let mut point = || {
        let x = 0.35 * f64::from(random.u8(1..9));
        let y = 0.35 * f64::from(random.u8(..6));
        format!("{x},{y}")
    };
    let a = point();
    let b = point();
    match random.usize(..4) {
        0 => format!("wood:{a}:{b}"),
        1 => format!("erase:{a}"),
        2 => format!("move:{a}:{b}"),
        _ => format!("road:0:{a}"),
    }
}

#[test]
fn many_edits_in_one_gesture_build_what_they_would_one_by_one() {
    const EDITS: usize = 40;
    const MAX_ATTEMPTS: usize = 1000;
    let mut random = Rng::with_seed(3);
    for _ in 0..30 {
        let mut one_by_one = built(level(), "");
        let accepted: Vec<String> = (0..MAX_ATTEMPTS)
            .map(|_| random_crowded_edit(&mut random))
            .filter(|edit| one_by_one.act(&edit.parse().unwrap()).is_ok())
            .take(EDITS)
            .collect();
        assert_eq!(accepted.len(), EDITS);
        let at_once = built(level(), &accepted.join(";"));
        assert_eq!(at_once.design().listed(), one_by_one.design().listed());
    }
}
