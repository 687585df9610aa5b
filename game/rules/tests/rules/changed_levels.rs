//! A design outlives edits to its level, and a stored one opens whole.

use crate::{MAX_STEPS, act, built, level, run};
use skewback_physics::Vec2;
use skewback_rules::{
    Action, Design, End, Joint, JointMap, Level, Refusal, Replay, Session, filled,
};
use std::sync::Arc;

/// A level with no free joints, and anchors at these x.
fn with_joints(xs: &[f64]) -> Level {
    let anchor = |&x| filled!(Joint { at: Vec2::new(x, 0.0), fixed: true });
    filled!(Level { free: false, joints: xs.iter().map(anchor).collect(), ..level() })
}

fn text(session: &Session) -> String {
    Action::Load(session.design().listed()).to_string()
}

#[test]
fn each_joint_is_followed_to_what_it_has_become() {
    let old = [0.0, 2.0, 4.0].map(|x| Vec2::new(x, 0.0));
    let cases: [(&[f64], &str); 9] = [
        (&[0.0, 2.0, 4.0], "0 1 2"),
        (&[9.0, 0.0, 2.0, 4.0], "1 2 3"),
        (&[4.0, 0.0, 2.0], "1 2 0"),
        (&[0.0, 4.0], "0 2,0 1"),
        (&[0.0, 3.0, 4.0], "0 1 2"),
        (&[9.0, 0.0, 3.0, 4.0], "1 2 3"),
        (&[2.0, 4.0, 9.0], "0,0 0 1"),
        (&[0.0, 4.5], "0 2,0 1"),
        (&[], "0,0 2,0 4,0"),
    ];
    for (xs, expected) in cases {
        let map = JointMap::between(&old, &with_joints(xs));
        let ends = [0, 1, 2].map(|joint| map.end(End::Joint(joint)).to_string());
        assert_eq!(ends.join(" "), expected, "{xs:?}");
    }

    let map = JointMap::between(&old, &with_joints(&[9.0, 0.0, 2.0, 4.0]));
    assert_eq!(map.end(End::Point([9000, 0])), End::Joint(0));
    assert_eq!(map.end(End::Point([8000, 0])), End::Point([8000, 0]));
    assert_eq!(map.end(End::Joint(3)), End::Joint(4), "a joint that was missing still is");
}

#[test]
fn members_and_history_keep_their_places_as_joints_come_and_go() {
    let actions = "wood:1:2 wood:2:3 rope:1:3 erase:1:2 wood:0:1 undo";
    let mut session = built(with_joints(&[0.0, 2.0, 4.0, 6.0]), actions);
    session.change_level(Arc::new(with_joints(&[6.0, 4.0, 2.0])));
    assert_eq!(text(&session), "load: wood:0:1 rope:0:2");
    act(&mut session, "redo");
    assert_eq!(text(&session), "load: wood:0:1 rope:0:2 wood:2:0,0");
    assert_eq!(session.design().set_aside().count(), 1);

    session.change_level(Arc::new(with_joints(&[0.0, 2.0, 4.0, 6.0])));
    assert_eq!(session.design().members().count(), 3);
    act(&mut session, "undo");
    act(&mut session, "undo");
    assert_eq!(text(&session), "load: wood:1:2 wood:2:3 rope:1:3");

    run(&mut session);
    let mut replay = Replay::new(session.recording()).unwrap();
    for _ in 0..MAX_STEPS {
        replay.advance();
    }
    assert_eq!(replay.identical(), Some(true));
}

#[test]
fn a_stored_design_keeps_what_does_not_fit() {
    let stored = "load: wood:0:1,1 gold:0:2,1 wood:0:7 rope:0:1,1 wood:1,1:1,2 wood:1,2:1,3";
    let Ok(Action::Load(members)) = stored.parse() else { panic!() };
    let design = Design::of(&filled!(Level { budget: 25, ..level() }), &members).unwrap();
    let reasons: Vec<_> = design.set_aside().flat_map(|member| member.set_aside.clone()).collect();
    let expected = [
        Refusal::NoSuchMaterial("gold".into()),
        Refusal::NoSuchJoint(End::Joint(7)),
        Refusal::AlreadyThere,
        Refusal::OverBudget { cost: 10, left: 1 },
    ];
    assert_eq!(reasons, expected);
    assert_eq!(design.listed().len(), members.len());
    assert!(members.iter().all(|member| design.listed().contains(member)));
}
