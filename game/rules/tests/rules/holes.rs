//! Ways of getting something for nothing, each of which the first rules allowed.

use crate::{act, built, level};
use fastrand::Rng;
use skewback_physics::{Blocked, Vec2, Winch};
use skewback_rules::{Action, Edition, Level, Refusal, Session, filled, voussoirs};

fn first_rules() -> Level {
    level().under(Edition::of(1).unwrap())
}

#[test]
fn cutting_a_member_up_never_makes_it_cheaper() {
    let mut random = Rng::with_seed(1);
    for _ in 0..200 {
        let end = format!("{},{}", random.f64() * 2.0 + 1.0, random.f64() * 2.0);
        let whole = built(level(), &format!("wood:0:{end}"));
        let cut = format!("arc:wood:0:{end}:0.05:{}", random.u32(2..16));
        assert!(built(level(), &cut).design().cost() >= whole.design().cost(), "{cut}");
    }
    let small = "arc:wood:0:4,0:0.1:75";
    assert_eq!(built(level(), small).design().cost(), 40);
    let mut cheap = first_rules();
    cheap.materials[1].price = 6.0;
    assert_eq!(built(cheap, small).design().cost(), 0);
}

/// Each way of laying one member of rope between two ends, after `before`.
fn lay_every_way(level: &Level, before: &str, [a, b]: [&str; 2]) -> Vec<Session> {
    let try_all = |actions: &[String]| {
        let mut session = built(level.clone(), before);
        for action in actions {
            session.act(&action.parse().unwrap()).ok();
        }
        session
    };
    let member = format!("rope:{a}:{b}");
    let loaded = Action::Load(built(level.clone(), before).design().listed());
    vec![
        try_all(std::slice::from_ref(&member)),
        try_all(&[format!("{member};")]),
        try_all(&[format!("{loaded} {member}")]),
        try_all(&[
            format!("rope:{a}:0.3,0.7"),
            format!("move:0.3,0.7:{b}"),
            "erase:0.3,0.7".into(),
        ]),
    ]
}

#[test]
fn no_member_lies_hidden_along_another_however_it_is_laid() {
    for ends in [["0", "4,0"], ["0", "3,0"], ["1,0.005", "3,0"]] {
        for (way, session) in lay_every_way(&level(), "road:0:4,0", ends).iter().enumerate() {
            assert_eq!(session.design().metres(session.level(), "rope"), 0.0, "{ends:?}, {way}");
        }
    }
}

#[test]
fn no_member_passes_through_a_pier_or_a_thin_wall_however_it_is_laid() {
    for width in [1.0, 0.1] {
        let mut level = level();
        let wall = [[0.0, -7.0], [0.0, 5.0], [width, 5.0], [width, -7.0], [0.0, -7.0]];
        level.ground.push(wall.map(|corner| Vec2::from(corner) + Vec2::new(6.1, 0.0)).into());
        for (way, session) in lay_every_way(&level, "", ["0,1", "12,1"]).iter().enumerate() {
            assert_eq!(session.design().members().count(), 0, "{width}, {way}");
        }
        for session in lay_every_way(&level, "", ["0,1", "6.1,1"]) {
            assert_eq!(session.design().members().count(), 1, "{width}");
        }

        let through = "rope:0,1:12,1".parse().unwrap();
        assert_eq!(built(level.clone(), "").act(&through), Err(Refusal::Underground));
        assert_eq!(built(level.under(Edition::of(1).unwrap()), "").act(&through), Ok(()));
    }
}

#[test]
fn a_mirrored_arc_is_a_reflection_whichever_way_its_chord_runs() {
    for chord in ["3,0:3,3", "3,3:3,0", "2,0:3,3", "3,0:2,3"] {
        let session = built(level(), &format!("mirror:6 arc:stone:{chord}:1"));
        let stones = voussoirs(session.level(), session.design());
        let moment: f64 = stones.iter().map(|stone| stone.block.outline.centroid().x - 6.0).sum();
        assert!(stones.len() >= 8 && moment.abs() < 1e-2, "{chord}: {moment}");
    }
}

#[test]
fn a_level_that_tries_machines_works_a_ram_out_and_back() {
    let mut level = filled!(Level { tries_machines: true, ..level() });
    level.materials[1].winch = Some((Winch { blocked: Blocked::Stall, tolerance: 0.05 }, 0.5));
    let mut session = built(level, "wood:1:11,0");
    act(&mut session, "run");
    let mut lengths = Vec::new();
    while session.step().is_none() {
        let world = session.crossing().unwrap().world();
        lengths.push((world.position(1) - world.position(0)).length());
    }
    let longest = lengths.iter().copied().fold(0.0, f64::max);
    assert!((longest - 1.5).abs() < 0.01, "{longest}");
    assert!((lengths[lengths.len() - 1] - 1.0).abs() < 0.01, "{:?}", lengths.last());
}
