//! The rules through their own interface.

mod editing;
mod timeline;

use skewback_physics::{Polygon, Vec2};
use skewback_rules::{Joint, Level, Material, Session, Stone, filled};
use std::sync::Arc;

/// A gorge from 0 to 12 with an anchor on each side, and a zone to keep clear high above it.
fn level() -> Level {
    let material = |id: &str, longest| {
        filled!(Material {
            id: id.into(),
            price: 10.0,
            longest,
            ea: 1e8,
            weight: 20.0,
            tension_strength: 5e4,
            compression_strength: 5e4
        })
    };
    let stone = Some(filled!(Stone { thickness: 0.5, friction: 0.9, mortar: [1e4; 2] }));
    filled!(Level {
        budget: 5000,
        free: true,
        joints: [0.0, 12.0]
            .map(|x| filled!(Joint { at: Vec2::new(x, 0.0), fixed: true, latch: false }))
            .into(),
        zones: vec![Polygon::around([[4.0, 8.0], [8.0, 8.0], [6.0, 10.0]].map(Vec2::from))],
        materials: vec![
            filled!(Material { road: true, ..material("road", 2.0) }),
            material("wood", 4.0),
            filled!(Material { cable: true, stock: Some(30.0), ..material("rope", 20.0) }),
            filled!(Material { stone, weight: 1200.0, ..material("stone", 1.0) }),
        ],
        ground: vec![
            [[-50.0, 0.0], [0.0, 0.0], [0.0, -6.0], [12.0, -6.0], [12.0, 0.0], [50.0, 0.0]]
                .map(Vec2::from)
                .into(),
        ],
        gravity: 9.81,
        ease_gravity: true,
        joint_mass: 10.0,
        duration: 1.0
    })
}

/// The actions are split at spaces.
fn built(level: Level, actions: &str) -> Session {
    let mut session = Session::new(Arc::new(level));
    actions
        .split_whitespace()
        .for_each(|action| session.act(&action.parse().unwrap()).expect(action));
    session
}
