//! A crossing that would take too much work is refused, or ends with a verdict that says so.

use crate::{MAX_STEPS, act, built, level, run};
use skewback_physics::{Error, MAX_STEP_WORK, Polygon, Vec2};
use skewback_rules::{
    Action, Block, Boat, Failure, Forecast, Level, Refusal, Replay, SETTLING_STEPS, Session, filled,
};

fn brick(corner: [f64; 2]) -> Block {
    let corners = [[0.0, 0.0], [1.0, 0.0], [1.0, 0.5], [0.0, 0.5]].map(Vec2::from);
    let outline = Polygon::around(corners).moved(corner.into());
    filled!(Block { outline, density: 2000.0, friction: 0.6 })
}

/// Bricks that lie against one another in rows of a hundred.
fn wall(count: u32) -> Vec<Block> {
    let corner = |index| [f64::from(index % 100), 20.0 + f64::from(index / 100) * 0.5];
    (0..count).map(|index| brick(corner(index))).collect()
}

fn refusal_to_run(level: Level) -> Option<Refusal> {
    built(level, "").act(&Action::Run).err()
}

#[test]
fn a_level_of_heaped_blocks_is_refused_with_or_without_mortar() {
    for mortar in [None, Some([1e4; 2])] {
        let heaped = |index| filled!(Block { mortar, ..brick([f64::from(index) * 1e-4, 5.0]) });
        let blocks = (0..2000).map(heaped).collect();
        let refusal = refusal_to_run(filled!(Level { blocks, ..level() }));
        assert_eq!(refusal, Some(Refusal::CannotSimulate(Error::TooCrowded)));
    }
}

#[test]
fn a_level_that_lasts_too_long_for_its_size_is_refused() {
    let lasting = |duration, blocks| refusal_to_run(filled!(Level { duration, blocks, ..level() }));
    assert_eq!(lasting(3600.0, wall(1000)), Some(Refusal::CannotSimulate(Error::TooLong)));
    assert_eq!(lasting(10.0, wall(1000)), None);
    assert_eq!(lasting(3600.0, wall(10)), None);
}

#[test]
fn a_step_that_is_too_busy_ends_a_test_its_forecast_and_its_replay_alike() {
    let mut session = built(filled!(Level { blocks: wall(10_000), ..level() }), "");
    let outcome = run(&mut session);
    assert_eq!((outcome.failure, outcome.crossed), (Some(Failure::TooBusy), false));
    let crossing = session.crossing().unwrap();
    assert!(crossing.ticks() < SETTLING_STEPS && !crossing.is_settling());
    assert!(crossing.world().work() <= u64::from(crossing.ticks()) * MAX_STEP_WORK);

    let forecast = Forecast::new(session.level().clone(), session.design(), || true).unwrap();
    assert_eq!(forecast.outcome, outcome);
    let mut replay = Replay::new(session.recording()).unwrap();
    for _ in 0..MAX_STEPS {
        replay.advance();
    }
    assert_eq!((replay.identical(), replay.is_cut_short()), (Some(true), true));
}

#[test]
fn the_search_for_what_boats_meet_is_counted_too() {
    let rim = (0..64).map(|corner| Vec2::from_angle(f64::from(corner) / 10.2));
    let outline = Polygon::around(rim).moved(Vec2::new(6.0, -3.0));
    let boats = vec![filled!(Boat { outline, seconds: 1.0 }); 50];
    let blocks = wall(1000).into_iter().map(|block| filled!(Block { fixed: true, ..block }));
    let mut session = built(filled!(Level { boats, blocks: blocks.collect(), ..level() }), "");
    let outcome = run(&mut session);
    assert_eq!((outcome.failure, outcome.steps), (Some(Failure::TooBusy), 1));
}

#[test]
fn a_seek_can_start_from_a_kept_moment_just_before_it() {
    let mut session = built(level(), "wood:0:2,1");
    act(&mut session, "run");
    for _ in 0..100 {
        session.step();
    }
    let kept = |session: &Session, tick| session.timeline().unwrap().nearest_kept_tick(tick);
    assert_eq!([0, 15, 16, 40, 500].map(|tick| kept(&session, tick)), [0, 0, 16, 32, 100]);
    session.seek(35);
    assert_eq!([34, 40, 50].map(|tick| kept(&session, tick)), [32, 35, 48]);
}
