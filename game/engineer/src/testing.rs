//! A small site for the tests, with round numbers.

use crate::palette::Palette;
use crate::site::Site;
use crate::sketch::{Bar, Habits, Role, Sketch};
use crate::spot::Spot;
use skewback_physics::Vec2;
use skewback_rules::{Joint, Level, Load, Material, filled};

pub(crate) const STRUT: usize = 0;
pub(crate) const CABLE: usize = 1;
pub(crate) const EA: f64 = 1e8;
pub(crate) const STRENGTH: f64 = 5e4;

/// Nothing there has any weight. A joint is pulled down with so many newtons.
pub(crate) fn site(anchors: &[[f64; 2]], loaded: [f64; 2], newtons: f64) -> Site {
    let material = |id: &str, price| {
        filled!(Material {
            id: id.into(),
            price,
            longest: 10.0,
            ea: EA,
            tension_strength: STRENGTH,
            compression_strength: STRENGTH
        })
    };
    let mut joints: Vec<Joint> =
        anchors.iter().map(|&at| filled!(Joint { at: at.into(), fixed: true })).collect();
    joints.push(filled!(Joint { at: loaded.into() }));
    let level = filled!(Level {
        free: true,
        joints,
        materials: vec![
            material("strut", 10.0),
            filled!(Material { cable: true, ..material("cable", 2.0) })
        ],
        loads: vec![filled!(Load { place: loaded.into(), force: Vec2::new(0.0, -newtons) })],
    });
    Site::survey(&level, 0.5)
}

pub(crate) fn sketch(site: &Site, bars: &[(usize, [f64; 2], [f64; 2])]) -> Sketch {
    let mut sketch =
        Sketch::new(Habits { palette: Palette::of(site, |_| true), ..Habits::default() });
    for &(material, a, b) in bars {
        let [a, b] = [a, b].map(|end| Spot::at(end.into()));
        assert!(sketch.add(site, Bar::new(a, b, Role::Web).of(material)));
    }
    sketch
}
