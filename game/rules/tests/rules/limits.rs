//! Each limit on building at its value and one past, and how the work grows.

use crate::{act, built, level};
use skewback_rules::{Action, Design, End, Level, Refusal, Session, filled};

fn open_site() -> Session {
    built(filled!(Level { budget: u32::MAX, ..level() }), "")
}

/// The members of a square lattice in the sky, a hundred joints wide.
fn lattice(count: i32) -> Vec<(String, [End; 2])> {
    let member = |index: i32| {
        let [x, y] = [index / 2 % 100, 20 + index / 200];
        let ends = [[x, y], [x + index % 2, y + 1 - index % 2]];
        ("wood".to_owned(), ends.map(|end| End::Point(end.map(|metres| metres * 1000))))
    };
    (0..count).map(member).collect()
}

fn strokes(count: i32) -> Vec<Action> {
    lattice(count).into_iter().map(|(material, ends)| Action::Add { material, ends }).collect()
}

#[test]
fn a_stroke_or_an_arc_has_up_to_500_pieces() {
    let cases = [
        ("road:0,20:1000,20", "road:0,20:1000.1,20"),
        ("arc:road:0,20:100,20:5:500", "arc:road:0,20:100,20:5:501"),
        ("arc:stone:0,20:499.5,20:1", "arc:stone:0,20:500.5,20:1"),
    ];
    for (at_limit, past) in cases {
        let mut session = open_site();
        assert_eq!(session.act(&past.parse().unwrap()), Err(Refusal::TooMany { most: 500 }));
        act(&mut session, at_limit);
        assert_eq!(session.design().members().count(), 500, "{at_limit}");
    }
}

#[test]
fn a_design_has_up_to_20_000_members() {
    let too_many = Refusal::TooMany { most: 20_000 };
    let mut session = open_site();
    assert_eq!(session.act(&Action::Load(lattice(20_001))), Err(too_many.clone()));
    session.act(&Action::Load(lattice(20_000))).unwrap();
    assert_eq!(session.design().members().count(), 20_000);
    act(&mut session, "erase:0,20:1,20");
    act(&mut session, "wood:0:1,1");
    assert_eq!(session.act(&"wood:0:2,1".parse().unwrap()), Err(too_many.clone()));

    let stored = Design::of(session.level(), &lattice(20_001)).unwrap();
    assert_eq!(stored.listed(), lattice(20_001));
    let reasons: Vec<_> = stored.set_aside().map(|member| member.set_aside.clone()).collect();
    assert_eq!(reasons, [Some(too_many)]);
    assert!(stored.preview(session.level(), &"erase:0,20:1,20".parse().unwrap()).is_ok());
}

#[test]
fn ten_times_the_building_takes_about_ten_times_the_work() {
    let one_by_one = |count| strokes(count);
    let pasted = |count| vec![Action::Several(strokes(count))];
    let undone = |count| [strokes(count), vec![Action::Undo; count as usize]].concat();
    let flipped = |count| {
        let erasures = lattice(count).into_iter().map(|(_, ends)| Action::Erase(ends));
        let flip = Action::Several(erasures.chain(strokes(count)).collect());
        vec![Action::Load(lattice(count)), flip]
    };
    let jobs: [&dyn Fn(i32) -> Vec<Action>; 4] = [&one_by_one, &pasted, &undone, &flipped];
    for (index, job) in jobs.into_iter().enumerate() {
        let [small, large] = [1000, 10_000].map(|count| {
            let mut session = open_site();
            for action in job(count) {
                session.act(&action).unwrap();
            }
            session.design().work()
        });
        assert!(large < 12 * small, "job {index}: {small} and {large}");
    }
}

#[test]
fn a_gesture_that_would_take_too_long_is_refused_whole() {
    let mut session = open_site();
    session.act(&Action::Load(lattice(5000))).unwrap();
    // A joint that the level lacks has no place, so every member is searched for it.
    let searches = Action::Several(vec![Action::EraseJoint(End::Joint(9)); 100_000]);
    let gesture = Action::Several(vec![Action::Clear, searches]);
    assert_eq!(session.act(&gesture), Err(Refusal::TooMuchWork));
    assert_eq!(session.design().listed(), lattice(5000));
}
