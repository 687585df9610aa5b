//! Stones may touch, but not lie inside one another.

use crate::{act, built, level};
use skewback_rules::{Action, Design, Level, Refusal, filled};

#[test]
fn a_stone_inside_another_is_refused_by_every_route() {
    let cases = [
        ("stone:2,2:3,2", "stone:2,2.3:3,2.3"),
        ("stone:2,2:3,2", "stone:2.5,1.5:2.5,2.5"),
        ("stone:2,2:3,2", "stone:2,2:2.9,2.3"),
        ("arc:stone:0:1:3", "arc:stone:0,0.06:12,0.06:3:200"),
        ("arc:stone:0:1:3:200", "arc:stone:0,0.06:12,0.06:3:200"),
        ("stone:2,2:3,2 stone:2,2.7:2.5,3", "move:2.5,3:2.5,2.1"),
        ("stone:2,2:3,2 wood:2,2.2:3,2.2", "change:stone:2,2.2:3,2.2"),
        ("", "stone:2,2:3,2; stone:2,2.1:3,2.1"),
    ];
    for (before, action) in cases {
        let mut session = built(level(), before);
        let listed = session.design().listed();
        assert_eq!(session.act(&action.parse().unwrap()), Err(Refusal::InsideStone), "{action}");
        assert_eq!(session.design().listed(), listed);
    }
    let mirrored = built(level(), "mirror:6 stone:5.9,1:5.9,2");
    assert_eq!(mirrored.design().listed().len(), 1, "the reflection is left out");
}

#[test]
fn masonry_that_only_touches_is_laid_and_loads_again() {
    let cases = [
        "arc:stone:0:1:6",
        "arc:stone:0:1:3:250",
        "arc:stone:4,1:5,1:0.5:12",
        "mirror:6 arc:stone:0:1:3:15",
        "arc:stone:0:6,0:2 arc:stone:6,0:1:2 stone:6,0:6,-6",
        "stone:1,1:5,1 stone:1.5,1.5:4.5,1.5 stone:1,1:1,3",
        "stone:1,1:2,1 wood:1.1,1:1.1,3 wood:1,1.1:2,1.1",
        "stone:2,2:3,2 erase:2,2;stone:2,2.1:3,2.1 undo redo",
    ];
    for actions in cases {
        let session = built(level(), actions);
        let loaded = Design::of(session.level(), &session.design().listed()).unwrap();
        assert!(loaded.members().eq(session.design().members()), "{actions}");
    }
}

#[test]
fn a_stored_heap_is_set_aside_with_little_work() {
    let mut text = String::from("load:");
    for stone in 0..10_000 {
        let [x, y] = [stone % 100, stone / 100].map(|step| 2.0 + f64::from(step) / 1000.0);
        text += &format!(" stone:{x},{y}:{},{y}", x + 0.9);
    }
    let mut session = built(filled!(Level { budget: u32::MAX, ..level() }), "");
    act(&mut session, &text);
    let design = session.design();
    assert_eq!(design.members().count(), 1);
    assert!(design.set_aside().all(|stone| stone.set_aside == Some(Refusal::InsideStone)));
    assert_eq!(Ok(Action::Load(design.listed())), text.parse());
    assert!(design.work() < 10_000 * 500, "{}", design.work());
}
