//! Strokes, phases and split joints: how they move, and that every edit keeps them.

use crate::{act, built, level, material, run, written};
use skewback_physics::{Blocked, Vec2, Winch};
use skewback_rules::{
    Cause, Design, Joint, Level, Load, Material, Origin, Phase, Refusal, Rehearsal, Replay,
    Session, filled,
};
use std::sync::Arc;

/// Anchors 2 and 3 are overhead, at x = 3 and 9. The machines go out, stay out, and come back.
fn works() -> Level {
    let mut level = level();
    let winch = Some((Winch { blocked: Blocked::Stall, tolerance: 0.05 }, 0.5));
    level.materials.push(filled!(Material { winch, ..material("ram", 6.0) }));
    level.joints.extend([3.0, 9.0].map(|x| filled!(Joint { at: Vec2::new(x, 6.0), fixed: true })));
    level.joints.push(filled!(Joint { at: Vec2::new(5.0, 0.0), fixed: true }));
    let phase = |at, stroke| filled!(Phase { at, seconds: 1.5, stroke });
    level.phases = vec![phase(0.0, 1.0), phase(2.0, 1.0), phase(4.0, 0.0)];
    filled!(Level { duration: 6.0, joint_damping: 2.0, ..level })
}

/// Where the nodes that were built at a place are, at the end of each of the three phases.
fn follow(level: Level, actions: &str, built_at: [f64; 2]) -> [Vec<Vec2>; 3] {
    let mut session = built(level, &format!("{actions} run"));
    [115, 235, 355].map(|step| {
        while session.crossing().unwrap().steps() < step {
            session.step();
        }
        let crossing = session.crossing().unwrap();
        let nodes = crossing.structure().nodes.iter().enumerate();
        let there = nodes.filter(|&(_, &place)| place == built_at.into());
        there.map(|(node, _)| crossing.world().position(node)).collect()
    })
}

fn refusal(session: &mut Session, action: &str) -> Option<Refusal> {
    session.act(&action.parse().unwrap()).err()
}

#[test]
fn a_hanging_ram_is_as_long_as_its_stroke_and_its_switches_say() {
    let cases = [
        ("", [3.0, 3.0, 2.0]),
        ("stroke:2:3,4:0.25", [2.5, 2.5, 2.0]),
        ("stroke:2:3,4:-0.5", [1.0, 1.0, 2.0]),
        ("stroke:2:3,4:0", [2.0, 2.0, 2.0]),
        ("machine:2:3,4:1:off", [2.0, 3.0, 2.0]),
        ("machine:2:3,4:3:off", [3.0, 3.0, 3.0]),
        ("machine:2:3,4:1:off machine:2:3,4:2:off", [2.0, 2.0, 2.0]),
        ("machine:2:3,4:1:off machine:2:3,4:1:on", [3.0, 3.0, 2.0]),
    ];
    for (settings, lengths) in cases {
        let ends = follow(works(), &format!("ram:2:3,4 {settings}"), [3.0, 4.0]);
        for (end, length) in ends.iter().zip(lengths) {
            assert!((6.0 - end[0].y - length).abs() < 0.002, "{settings}: {ends:?}");
        }
    }
}

/// Two struts stand on anchors 0 and 4. A ram hangs to where they meet, and hauls in by 0.7 m.
const TRIPOD: &str = "wood:0:3,2.5 wood:4:3,2.5 ram:2:3,2.5 stroke:2:3,2.5:-0.2";

fn gaps(actions: &str) -> [f64; 3] {
    follow(works(), &format!("{TRIPOD} {actions}"), [3.0, 2.5]).map(|halves| {
        let [first, .., last] = halves[..] else { return 0.0 };
        ((first - last).length() * 100.0).round() / 100.0
    })
}

#[test]
fn a_split_joint_parts_in_its_phases_with_the_members_that_it_was_given() {
    let split = "split:3,2.5:on half:3,2.5:4:left";
    assert_eq!(gaps(split), [0.7, 0.7, 0.0]);
    let later = format!("{split} parts:3,2.5:1:off machine:2:3,2.5:1:off");
    assert_eq!(gaps(&later), [0.0, 0.7, 0.0]);
    assert_eq!(gaps(&format!("{split} parts:3,2.5:1:off parts:3,2.5:2:off")), [0.0; 3]);
    assert_eq!(gaps(&format!("{split} split:3,2.5:off")), [0.0; 3]);
}

#[test]
fn it_holds_again_once_its_halves_have_met() {
    let mut session = built(works(), &format!("{TRIPOD} split:3,2.5:on half:3,2.5:4:left"));
    run(&mut session);
    let crossing = session.crossing().unwrap();
    let (_, ratio) = crossing.world().tie(crossing.structure().latches[0]);
    assert!(ratio.is_some(), "it is still parted");
}

#[test]
fn a_split_anchor_lets_go_of_all_but_what_stays_with_the_ground() {
    let hanging = "wood:2:3,4 split:2:on";
    assert!(follow(works(), hanging, [3.0, 4.0])[0][0].y < 0.0);
    let held = follow(works(), &format!("{hanging} half:2:3,4:ground"), [3.0, 4.0]);
    assert!((held[2][0].y - 4.0).abs() < 0.01);
}

#[test]
fn every_edit_keeps_the_settings() {
    let cases = [
        ("ram:0:2,1 stroke:0:2,1:-0.25 machine:0:2,1:2:off", "ram(stroke=-0.25,off=2):0:2,1"),
        ("ram:0:2,1 stroke:0:2,1:0.1 stroke:0:2,1:0.2 undo", "ram:0:2,1"),
        ("ram(stroke=0.1,off=1+3):0:2,1 move:2,1:1,1", "ram(stroke=0.1,off=1+3):0:1,1"),
        ("wood:1,1:2,1 split:2,1:on wood:2,1:3,1 erase:1,1", "wood(split-a=right):2,1:3,1"),
        ("wood:1,1:2,1 split:2,1:on change:road:1,1:2,1", "road(split-b=left):1,1:2,1"),
        ("wood:1,1:2,1 split:2,1:on parts:2,1:2:off move:2,1:0,2", "wood(split-a=left/2):0,2:1,1"),
        (
            "wood(split-b=left):1,1:3,1 wood:2,1:2,2 erase:2,2",
            "wood(split-b=left):2,1:3,1 wood:1,1:2,1",
        ),
        ("wood:1,1:2,1 split:2,1:on undo", "wood:1,1:2,1"),
        (
            "mirror:6 ram:0:2,1 stroke:0:2,1:0.1 machine:0:2,1:1:off",
            "ram(stroke=0.1,off=1):0:2,1 ram(stroke=0.1,off=1):1:10,1",
        ),
        (
            "mirror:6 wood(split-b=left):4,1:6,1",
            "wood(split-a=right):6,1:8,1 wood(split-b=left):4,1:6,1",
        ),
        (
            "mirror:6 wood:2,1:2,2 split:2,1:on",
            "wood(split-a=left):10,1:10,2 wood(split-a=right):2,1:2,2",
        ),
        ("mirror:6 wood:6,1:6,2 split:6,1:on half:6,1:6,2:left", "wood(split-a=left):6,1:6,2"),
    ];
    for (actions, expected) in cases {
        let session = built(works(), actions);
        assert_eq!(written(&session), expected, "{actions}");
        let reloaded = Design::of(&works(), &session.design().listed()).unwrap();
        assert!(reloaded.members().eq(session.design().members()), "{actions}");
    }
}

#[test]
fn what_cannot_be_set_is_refused_however_it_is_asked() {
    let mut session = built(works(), "ram:0:2,1 wood:1:10,1");
    let too_long = Refusal::StrokeTooLong { most: 0.5 };
    let cases = [
        ("stroke:0:2,1:0.51", too_long.clone()),
        ("stroke:0:2,1:-5", too_long.clone()),
        ("ram(stroke=2):2:3,4", too_long),
        ("stroke:1:10,1:0.1", Refusal::NoMachine),
        ("machine:0:2,1:4:off", Refusal::NoSuchPhase(3)),
        ("parts:2,1:1:off", Refusal::NotSplit),
        ("half:2,1:0:left", Refusal::NotSplit),
        ("split:5,5:on", Refusal::NoSuchMember),
    ];
    for (action, expected) in cases {
        assert_eq!(refusal(&mut session, action), Some(expected), "{action}");
    }
    act(&mut session, "load:ram(stroke=2):2:3,4");
    assert_eq!(session.design().members().count(), 0);
}

#[test]
fn a_load_cannot_be_dropped_by_splitting_its_joint() {
    let load =
        filled!(Load { place: Vec2::new(3.0, 4.0), force: Vec2::new(0.0, -1e5), seconds: 2.0 });
    let level = filled!(Level { loads: vec![load], ..works() });
    let mut session = built(level, "wood(split-b=left):2:3,4 wood(split-b=right):3,3:3,4");
    assert_eq!(refusal(&mut session, "split:3,4:on"), Some(Refusal::CannotSplit));
    let first_break = run(&mut session).first_break.unwrap();
    assert_eq!(first_break.origin, Origin::Member(0));
    assert_eq!(first_break.cause, Cause::Pulled);
}

#[test]
fn a_replay_keeps_every_setting() {
    let mut session = built(
        works(),
        "ram:2:3,4 wood:3,4:3,2 stroke:2:3,4:0.3 machine:2:3,4:1:off split:3,4:on \
         half:3,4:3,2:left parts:3,4:1:off",
    );
    run(&mut session);
    let (actions, claim) = session.recording().last_crossing().unwrap();
    let reread = actions.iter().map(|action| action.to_string().parse().unwrap()).collect();
    let mut replay = Replay::claimed(Arc::new(works()), reread, claim);
    while replay.identical().is_none() {
        replay.advance();
    }
    assert_eq!(replay.identical(), Some(true));
}

#[test]
fn a_rehearsal_shows_where_the_bridge_will_stand() {
    let session = built(works(), "ram:2:3,4 machine:2:3,4:1:off");
    let rehearsal = Rehearsal::new(session.level(), session.design(), || true).unwrap();
    for (seconds, height) in [(0.0, 4.0), (1.9, 4.0), (3.9, 3.0), (1e9, 4.0)] {
        let [[_, end]] = rehearsal.lines_at(seconds)[..] else { panic!("there is one bar") };
        assert!((end.y - height).abs() < 0.002, "at {seconds} s it is at {end:?}");
    }
}
