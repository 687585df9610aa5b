//! Foundations.

use crate::{act, built, level, material, run, written};
use skewback_physics::Vec2;
use skewback_rules::{Level, Load, Material, Refusal, filled};

const EI: f64 = 1e8;

/// The bed falls from -2 at x = 0 to -8 at x = 12, and piles are sunk from -1.5.
fn river() -> Level {
    let mut level = level();
    let land = [[-50.0, 0.0], [0.0, 0.0], [0.0, -2.0], [12.0, -8.0], [12.0, 0.0], [50.0, 0.0]];
    level.materials.push(filled!(Material {
        is_pile: true,
        welds: true,
        ei: Some(EI),
        bending_strength: Some(1e6),
        ..material("pile", 6.0)
    }));
    filled!(Level { ground: vec![land.map(Vec2::from).into()], pile_head: -1.5, ..level })
}

#[test]
fn a_pile_goes_to_the_bed_wherever_it_is_drawn_and_costs_its_depth() {
    let cases = [
        ("pile:4,3:4,2", "pile:4,-4:4,-1.5", 25),
        ("pile:8,-5.9:8,-6", "pile:8,-6:8,-1.5", 45),
        ("mirror:6 pile:4,0:4,1", "pile:4,-4:4,-1.5 pile:8,-6:8,-1.5", 70),
        ("pile:4,0:4,1 wood:4,-3:5,-3", "pile:4,-4:4,-1.5 wood:4,-3:5,-3", 35),
    ];
    for (actions, members, cost) in cases {
        let session = built(river(), actions);
        assert_eq!(written(&session), members, "{actions}");
        assert_eq!(session.design().cost(), cost, "{actions}");
    }
}

#[test]
fn there_is_no_other_way_to_get_a_footing() {
    let mut session = built(river(), "pile:4,0:4,1");
    for action in ["pile:-3,0:-3,1", "pile:0.5,0:0.5,1", "move:4,-1.5:4,-3.5", "arc:pile:5,0:9,0:1"]
    {
        assert_eq!(session.act(&action.parse().unwrap()), Err(Refusal::NoFooting), "{action}");
    }
    for stub in ["8,-6:8,-5", "8,-3:8,-1.5", "8,-6:7,-1.5", "8,-6:8,0"] {
        act(&mut session, &format!("load:pile:{stub}"));
        assert_eq!(session.design().members().count(), 0, "{stub}");
    }
}

/// δ = P L³ / 3 EI.
#[test]
fn it_bends_as_a_cantilever() {
    let load =
        filled!(Load { place: Vec2::new(8.0, -1.5), force: Vec2::new(2e4, 0.0), seconds: 2.0 });
    let level = filled!(Level { loads: vec![load], duration: 5.0, joint_damping: 3.0, ..river() });
    let mut session = built(level, "pile:8,0:8,1");
    assert!(run(&mut session).crossed);
    let sway = session.crossing().unwrap().world().position(1).x - 8.0;
    let expected = 2e4 * 4.5 * 4.5 * 4.5 / (3.0 * EI);
    assert!((sway / expected - 1.0).abs() < 0.01, "{sway} against {expected}");
}
