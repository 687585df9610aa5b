use crate::{built, level};
use skewback_physics::Vec2;
use skewback_rules::{Axle, Forecast, Level, Replay, Ride, Session, Traffic, Unit, filled};

const WEB: &str =
    "road:0:1 mirror:6 wood:0:1,1 wood:1,1:2,0 wood:2,0:3,1 wood:3,1:4,0 wood:4,0:5,1 wood:5,1:6,0";

fn ridden(mass: f64, duration: f64) -> Level {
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

fn truss(level: Level) -> Session {
    built(level, &format!("{WEB} wood:1,1:11,1"))
}

fn act(session: &mut Session, action: &str) {
    session.act(&action.parse().unwrap()).unwrap();
}

#[test]
fn a_seek_gives_the_bits_of_playing_through_however_long_the_run() {
    let mut session = truss(ridden(300.0, 200.0));
    act(&mut session, "run");
    let (hash, mut hashes) =
        (|session: &Session| session.crossing().unwrap().world().hash(), Vec::new());
    while session.is_running() {
        match hashes.len() {
            70 => act(&mut session, "@0 pedal:on"),
            205 => act(&mut session, "@0 boost:on"),
            _ => {}
        }
        hashes.push(hash(&session));
        session.step();
    }
    let mut random = fastrand::Rng::with_seed(1);
    for tick in
        [0, 69, 200, 206, 5].into_iter().chain((0..40).map(|_| random.usize(..hashes.len() - 1)))
    {
        session.seek(tick as u32);
        assert_eq!(hash(&session), hashes[tick]);
        assert!(session.step().is_none() && hash(&session) == hashes[tick + 1]);
    }
    assert!(hashes.len() > 12_000 && session.timeline().unwrap().history(None).len() <= 256);

    let mut replay = Replay::new(session.recording()).unwrap();
    while replay.identical().is_none() {
        replay.advance();
    }
    assert_eq!((replay.identical(), session.last_outcome().unwrap().crossed), (Some(true), true));
}

#[test]
fn the_forecast_agrees_with_the_test_and_can_be_dropped() {
    for (mass, crosses) in [(300.0, true), (3000.0, false)] {
        let mut session = truss(ridden(mass, 0.0));
        let forecast = Forecast::new(session.level().clone(), session.design(), || true).unwrap();
        assert!(Forecast::new(session.level().clone(), session.design(), || false).is_none());
        ["@0 pedal:on", "run"].into_iter().for_each(|action| act(&mut session, action));
        while session.step().is_none() {}
        assert_eq!(
            (session.last_outcome(), forecast.outcome.crossed),
            (Some(&forecast.outcome), crosses)
        );
        let worst = forecast.worst.iter().fold(0.0, |most, ratio| ratio.abs().max(most));
        assert!(
            if crosses { worst == forecast.outcome.peak_ratio as f32 } else { worst > 1.0 },
            "{worst}"
        );
    }
}
