//! Hinges and the dials of springs, through every way of editing and keeping a design.

use crate::{act, built, level, material, run, written};
use skewback_rules::{Action, Design, Level, Material, Refusal, Spring, filled};
use std::sync::Arc;

fn yard() -> Level {
    let mut level = level();
    let spring = Some(filled!(Spring { preload: 0.5, damper: 1e4 }));
    level.materials.extend([
        filled!(Material {
            welds: true,
            ei: Some(1e7),
            bending_strength: Some(1e5),
            ..material("girder", 4.0)
        }),
        filled!(Material { spring, ea: 1e4, ..material("spring", 4.0) }),
    ]);
    level
}

#[test]
fn settings_stay_with_their_joints_and_members_through_each_edit() {
    let cases = [
        ("girder:0:6,0 hinge:3,0:on", "girder(hinge=a):3,0:6,0 girder(hinge=b):0:3,0"),
        ("girder:0:6,0 hinge:3,0:on hinge:3,0:off", "girder:0:3,0 girder:3,0:6,0"),
        ("girder:0:6,0 hinge:3,0:on undo", "girder:0:3,0 girder:3,0:6,0"),
        ("girder(hinge=a):6,0:0", "girder(hinge=b):3,0:6,0 girder:0:3,0"),
        ("girder:1,1:2,1 hinge:2,1:on move:2,1:0.5,2", "girder(hinge=a):0.5,2:1,1"),
        (
            "girder(hinge=both):0:4,0 wood:2,0:2,1 erase:2,1",
            "girder(hinge=a):0:2,0 girder(hinge=b):2,0:4,0",
        ),
        ("girder(hinge=b):0:2,0 girder:2,0:4,0 erase:0:2,0", "girder(hinge=a):2,0:4,0"),
        (
            "mirror:6 girder:1,1:2,1 hinge:2,1:on",
            "girder(hinge=a):10,1:11,1 girder(hinge=b):1,1:2,1",
        ),
        ("spring:0:2,1 preload:0:2,1:-0.5 damper:2,1:0:0", "spring(preload=-0.5,damper=0):0:2,1"),
        ("spring(preload=1):0:2,1 move:2,1:1,1 change:spring:0:1,1", "spring(preload=1):0:1,1"),
        ("spring(preload=1):0:2,1 change:wood:0:2,1", "wood:0:2,1"),
        ("mirror:6 spring:0:2,1 damper:0:2,1:1", "spring(damper=1):0:2,1 spring(damper=1):1:10,1"),
    ];
    for (actions, expected) in cases {
        let session = built(yard(), actions);
        assert_eq!(written(&session), expected, "{actions}");

        let mut rebuilt = built(yard(), "");
        for action in session.design().actions(session.level()) {
            act(&mut rebuilt, &action.to_string());
        }
        assert_eq!(written(&rebuilt), expected, "{actions}");
        act(&mut rebuilt, &Action::Load(session.design().listed()).to_string());
        assert_eq!(written(&rebuilt), expected, "{actions}");
    }
}

#[test]
fn a_hinge_keeps_its_place_when_the_levels_joints_are_renumbered() {
    let mut session = built(yard(), "");
    let mut long = yard();
    long.materials[4].longest = 12.0;
    session.change_level(Arc::new(long.clone()));
    act(&mut session, "girder(hinge=a):0:1");
    long.joints.reverse();
    session.change_level(Arc::new(long));
    assert_eq!(written(&session), "girder(hinge=b):0:1");
}

#[test]
fn settings_are_refused_where_they_mean_nothing() {
    let mut session = built(yard(), "wood:0:2,1");
    assert_eq!(session.act(&"hinge:2,1:on".parse().unwrap()), Err(Refusal::NoGirder));
    assert_eq!(session.act(&"preload:0:2,1:0.5".parse().unwrap()), Err(Refusal::NoSpring));
    for bad in [
        "preload:0:1:1.01",
        "damper:0:1:-0.1",
        "damper:0:1:nan",
        "spring(x=1):0:1",
        "girder(hinge=a:0:1",
    ] {
        assert!(bad.parse::<Action>().is_err(), "{bad}");
    }
    let unreadable = [("spring(preload=9)".to_owned(), [0, 1].map(skewback_rules::End::Joint))];
    assert_eq!(Design::of(&yard(), &unreadable).unwrap().set_aside().count(), 1);
}

/// Welded, it sags by 5 w L⁴ / 384 EI, and a little more for its joints.
#[test]
fn a_girder_spans_by_itself_until_it_is_hinged() {
    let mut level = filled!(Level { joint_mass: 0.1, joint_damping: 5.0, ..yard() });
    level.joints[1].roller = true;
    level.materials[4].road = true;
    let sag = run(&mut built(level.clone(), "girder:0:1")).sag;
    let expected = 5.0 * 20.0 * 9.81 * 20_736.0 / (384.0 * 1e7);
    assert!((sag / expected - 1.0).abs() < 0.03, "{sag} for {expected}");
    assert!(run(&mut built(level, "girder:0:1 hinge:4,0:on")).sag > 1.0);
}

#[test]
fn a_preload_lifts_what_hangs_on_a_spring_by_its_share_of_the_length() {
    let height = |preload: f64| {
        let mut session = built(filled!(Level { duration: 4.0, ..yard() }), "spring:1:11.999,-2");
        act(&mut session, &format!("preload:1:11.999,-2:{preload}"));
        run(&mut session);
        session.crossing().unwrap().world().position(1).y
    };
    assert!((height(0.4) - height(0.0) - 0.4 * 0.5 * 2.0).abs() < 1e-3);
}
