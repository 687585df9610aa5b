use crate::{built, level};
use fastrand::Rng;
use skewback_rules::{Action, Crossing, Member, Refusal, Session, voussoirs};

fn listed(session: &Session) -> String {
    Vec::from_iter(
        session
            .design()
            .members()
            .map(|Member { material, ends: [a, b], .. }| format!("{material}:{a}:{b}")),
    )
    .join(" ")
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
    // A circle of radius 7.5 m, over 1.8546 radians.
    let area: f64 = stones
        .iter()
        .filter(|stone| !stone.block.fixed)
        .map(|stone| stone.block.outline.area())
        .sum();
    assert!((area / (0.5 * 7.5 * 1.8546) - 1.0).abs() < 0.002 && stones.len() == 14 + 2);
    let mut crossing = Crossing::new(session.level().clone(), session.design()).unwrap();
    (0..120).for_each(|_| crossing.step());
    let structure = crossing.structure();
    assert_eq!((structure.beds.len(), crossing.outcome().broken), (15, 0));
    assert!(
        structure.solids.iter().enumerate().all(|(body, solid)| (crossing
            .world()
            .body(body)
            .position
            - solid.centre)
            .length()
            < 0.01)
    );
}

fn random_edit(random: &mut Rng, session: &Session) -> String {
    let members = Vec::from_iter(session.design().members());
    let [a, b] = random
        .choice(&members)
        .map_or(["0".into(), "1".into()], |member| member.ends.map(|end| end.to_string()));
    let [here, there] = [(); 2].map(|()| {
        format!("{},{}", f64::from(random.i32(-2..26)) / 2.0, f64::from(random.i32(-4..8)) / 2.0)
    });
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
        _ => if random.u8(..8) == 0 { "clear" } else { "redo" }.into(),
    }
}

#[test]
fn random_edits_keep_the_design_sound_and_undo_to_the_identical_one() {
    for seed in 0..60 {
        let (mut random, mut session) = (Rng::with_seed(seed), built(level(), "road:0:1"));
        let members = |session: &Session| Vec::from_iter(session.design().members().cloned());
        for _ in 0..50 {
            let (before, action) =
                (members(&session), random_edit(&mut random, &session).parse::<Action>().unwrap());
            assert_eq!(action.to_string().parse(), Ok(action.clone()));
            let (is_done, after) = (session.act(&action).is_ok(), members(&session));
            let mut ends = Vec::from_iter(after.iter().map(|member| member.ends));
            ends.sort_unstable();
            assert!(
                ends.windows(2).all(|pair| pair[0] != pair[1]) && session.design().cost() <= 5000,
                "seed {seed}: {action}"
            );
            assert!(ends.iter().all(|&ends| {
                session.level().places(ends).is_some_and(|[a, b]| (b - a).length() >= 0.05)
            }));
            assert!(is_done || before == after, "seed {seed}: {action}");
            if before != after && action != Action::Undo {
                assert_eq!(
                    (session.act(&Action::Undo), members(&session)),
                    (Ok(()), before),
                    "seed {seed}: {action}"
                );
                assert_eq!((session.act(&Action::Redo), members(&session)), (Ok(()), after));
            }
        }
        let mut crossing = Crossing::new(session.level().clone(), session.design()).unwrap();
        (0..100).for_each(|_| crossing.step());
        let bodies =
            (0..crossing.structure().solids.len()).map(|body| crossing.world().body(body).position);
        assert!(
            bodies
                .chain(
                    (0..crossing.world().node_count()).map(|node| crossing.world().position(node))
                )
                .all(|at| at.length() < 60.0),
            "seed {seed}"
        );
        while session.act(&Action::Undo).is_ok() {}
        assert_eq!(listed(&session), "");
    }
}

#[test]
fn the_physics_depends_only_on_the_design_that_results() {
    let hashes = [
        "arc:stone:0:1:3:14 rope:0:6,-2 rope:6,-2:1 wood:6,3:6,-1 wood:6,-1:6,-2",
        "wood:6,-2:7,-1 move:7,-1:6,-1 mirror:6 rope:12,0:6,-2 mirror:off arc:stone:1:0:3:14 rope:6,-1:6,3 change:wood:6,3:6,-1",
    ].map(|actions| {
        let mut session = built(level(), &format!("{actions} run"));
        while session.step().is_none() {}
        session.last_outcome().unwrap().hash
    });
    assert_eq!(hashes[0], hashes[1]);
}

/// A large gesture looks its members up by place, and a small one goes through them all.
#[test]
fn many_edits_in_one_gesture_build_what_they_would_one_by_one() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..30 {
        let (mut single, mut accepted) = (built(level(), ""), Vec::new());
        while accepted.len() < 40 {
            let [a, b] = [(); 2].map(|()| {
                format!(
                    "{},{}",
                    0.35 * f64::from(random.u8(1..9)),
                    0.35 * f64::from(random.u8(..6))
                )
            });
            let edit = [
                format!("wood:{a}:{b}"),
                format!("erase:{a}"),
                format!("move:{a}:{b}"),
                format!("road:0:{a}"),
            ];
            let edit = &edit[random.usize(..4)];
            accepted.extend(single.act(&edit.parse().unwrap()).ok().map(|()| edit.clone()));
        }
        assert_eq!(built(level(), &accepted.join(";")).design().listed(), single.design().listed());
    }
}
