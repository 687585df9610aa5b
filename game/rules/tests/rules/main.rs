//! The rules through their own interface.

mod actions;
mod changed_levels;
mod editing;
mod holes;
mod limits;
mod machines;
mod overspending;
mod piles;
mod settings;
mod stones;
mod timeline;
mod work;

use skewback_physics::{Polygon, Vec2};
use skewback_rules::{Joint, Level, Material, Outcome, Session, Stone, filled};
use std::sync::Arc;

/// More than any crossing or replay in these tests takes.
const MAX_STEPS: usize = 20_000;

fn material(id: &str, longest: f64) -> Material {
    filled!(Material {
        id: id.into(),
        price: 10.0,
        longest,
        ea: 1e8,
        weight: 20.0,
        tension_strength: 5e4,
        compression_strength: 5e4
    })
}

/// A gorge from 0 to 12 with an anchor on each side, and a zone to keep clear high above it.
fn level() -> Level {
    let anchor = |x| filled!(Joint { at: Vec2::new(x, 0.0), fixed: true });
    let zone = [[4.0, 8.0], [8.0, 8.0], [6.0, 10.0]];
    let land = [[-50.0, 0.0], [0.0, 0.0], [0.0, -6.0], [12.0, -6.0], [12.0, 0.0], [50.0, 0.0]];
    let stone = filled!(Stone { thickness: 0.5, friction: 0.9, mortar: [1e4; 2] });
    filled!(Level {
        budget: 5000,
        free: true,
        joints: vec![anchor(0.0), anchor(12.0)],
        zones: vec![Polygon::around(zone.map(Vec2::from))],
        materials: vec![
            filled!(Material { road: true, ..material("road", 2.0) }),
            material("wood", 4.0),
            filled!(Material { cable: true, stock: Some(30.0), ..material("rope", 20.0) }),
            filled!(Material { stone: Some(stone), weight: 1200.0, ..material("stone", 1.0) }),
        ],
        ground: vec![land.map(Vec2::from).into()],
        gravity: 9.81,
        ease_gravity: true,
        joint_mass: 10.0,
        duration: 1.0
    })
}

/// Carries out an action that must be accepted.
#[track_caller]
fn act(session: &mut Session, action: &str) {
    session.act(&action.parse().unwrap()).expect(action);
}

/// A session after these actions, which are split at spaces.
fn built(level: Level, actions: &str) -> Session {
    let mut session = Session::new(Arc::new(level));
    for action in actions.split_whitespace() {
        act(&mut session, action);
    }
    session
}

/// Runs a crossing to its end.
fn run(session: &mut Session) -> Outcome {
    act(session, "run");
    for _ in 0..MAX_STEPS {
        if let Some(outcome) = session.step() {
            return outcome.clone();
        }
    }
    panic!("the crossing did not finish");
}

/// The members in sorted order, as `load` would give them.
fn written(session: &Session) -> String {
    let listed = session.design().listed().into_iter();
    let mut members: Vec<String> =
        listed.map(|(material, [a, b])| format!("{material}:{a}:{b}")).collect();
    members.sort();
    members.join(" ")
}
