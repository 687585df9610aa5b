//! Seeking, replaying and forecasting all give the bits of the crossing itself.

use crate::{MAX_STEPS, act, built, level, run};
use skewback_physics::Vec2;
use skewback_rules::{Axle, Forecast, Level, Replay, Ride, Session, Traffic, Unit, filled};

const TRUSS: &str = "road:0:1 mirror:6 wood:0:1,1 wood:1,1:2,0 wood:2,0:3,1 wood:3,1:4,0 \
    wood:4,0:5,1 wood:5,1:6,0 wood:1,1:11,1";

/// The gorge, with a vehicle of `mass` to ride over. The bridge must stand for `duration`.
fn ridden_level(mass: f64, duration: f64) -> Level {
    let unit = filled!(Unit {
        mass,
        centre: Vec2::new(0.0, 0.6),
        hull: [[-1.0, 0.5], [1.0, 0.5], [0.0, 1.0]].map(Vec2::from).into(),
        axles: [-0.8, 0.8].map(|x| filled!(Axle { x, radius: 0.3 })).into(),
        bounce: 2.0
    });
    let ride = Some(filled!(Ride { force: 2.0 * mass, damping: 0.5, braking: 4.0 }));
    let traffic =
        vec![filled!(Traffic { start: Vec2::new(-2.0, 0.0), goal: 14.0, ride, units: vec![unit] })];
    filled!(Level { traffic, duration, time_limit: 10.0, ..level() })
}

fn shown_hash(session: &Session) -> u64 {
    session.crossing().unwrap().world().hash()
}

/// Runs a crossing with input on the way, and returns the hash at each tick before its end.
fn ride_across(session: &mut Session) -> Vec<u64> {
    act(session, "run");
    let mut hashes = Vec::new();
    for tick in 0..MAX_STEPS {
        match tick {
            70 => act(session, "@0 pedal:on"),
            205 => act(session, "@0 boost:on"),
            _ => {}
        }
        hashes.push(shown_hash(session));
        if session.step().is_some() {
            return hashes;
        }
    }
    panic!("the crossing did not finish");
}

#[test]
fn a_seek_gives_the_bits_of_playing_through_however_long_the_run() {
    let mut session = built(ridden_level(300.0, 200.0), TRUSS);
    let hashes = ride_across(&mut session);
    assert!(hashes.len() > 12_000);
    assert!(session.last_outcome().unwrap().crossed);

    let mut random = fastrand::Rng::with_seed(1);
    let mut ticks = vec![0, 69, 200, 206, 5];
    ticks.extend((0..40).map(|_| random.usize(..hashes.len() - 1)));
    for tick in ticks {
        session.seek(tick as u32);
        assert_eq!(shown_hash(&session), hashes[tick], "tick {tick}");
        assert_eq!(session.step(), None);
        assert_eq!(shown_hash(&session), hashes[tick + 1], "the step after tick {tick}");
    }
    assert!(session.timeline().unwrap().history(None).len() <= 256);

    let mut replay = Replay::new(session.recording()).unwrap();
    for _ in 0..MAX_STEPS {
        replay.advance();
    }
    assert_eq!(replay.identical(), Some(true));
}

#[test]
fn the_forecast_agrees_with_the_test() {
    for (mass, crosses) in [(300.0, true), (3000.0, false)] {
        let mut session = built(ridden_level(mass, 0.0), TRUSS);
        let forecast = Forecast::new(session.level().clone(), session.design(), || true).unwrap();
        act(&mut session, "@0 pedal:on");
        let outcome = run(&mut session);
        assert_eq!(forecast.outcome, outcome);
        assert_eq!(outcome.crossed, crosses);

        let worst = forecast.worst.iter().map(|ratio| ratio.abs()).fold(0.0, f32::max);
        if crosses {
            assert_eq!(worst, outcome.peak_ratio as f32);
        } else {
            assert!(worst > 1.0, "{worst}");
        }
    }
}

#[test]
fn a_forecast_that_is_not_wanted_gives_up() {
    let session = built(ridden_level(300.0, 0.0), TRUSS);
    assert!(Forecast::new(session.level().clone(), session.design(), || false).is_none());
}
