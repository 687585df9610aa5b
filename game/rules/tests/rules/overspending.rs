//! Building past the budget.

use crate::{act, built, level, run};
use skewback_rules::{Design, Level, Refusal, Replay, Session, filled};
use std::sync::Arc;

/// A metre of wood costs 10.
fn poor_level() -> Level {
    filled!(Level { budget: 35, par: 35, ..level() })
}

const POST: &str = "wood:-1,0:-4,0";
const SECOND_POST: &str = "wood:13,0:15,0";

fn refusal(session: &mut Session, action: &str) -> Option<Refusal> {
    session.act(&action.parse().unwrap()).err()
}

#[test]
fn a_script_is_held_to_the_budget_until_it_asks_not_to_be() {
    let mut session = built(poor_level(), POST);
    assert_eq!(refusal(&mut session, SECOND_POST), Some(Refusal::OverBudget { cost: 20, left: 5 }));
    act(&mut session, "overspend:on");
    assert_eq!(refusal(&mut session, SECOND_POST), None);
    act(&mut session, "overspend:off");
    assert_eq!(
        refusal(&mut session, "wood:16,0:17,0"),
        Some(Refusal::OverBudget { cost: 10, left: 0 })
    );
}

#[test]
fn a_crossing_past_the_budget_earns_nothing_however_it_came_to_be() {
    for ending in ["", "overspend:off", "undo overspend:off redo"] {
        let mut session =
            built(poor_level(), &format!("overspend:on {POST} {SECOND_POST} {ending}"));
        let outcome = run(&mut session);
        assert!(outcome.crossed, "{ending}");
        assert!(outcome.over_budget, "{ending}");
        assert_eq!(outcome.stars(session.level()), 0, "{ending}");

        act(&mut session, "undo");
        assert!(run(&mut session).is_win(), "{ending}");
    }
}

#[test]
fn such_a_crossing_replays_exactly() {
    let mut session = built(poor_level(), &format!("overspend:on {POST} {SECOND_POST}"));
    run(&mut session);
    let (actions, claim) = session.recording().last_crossing().unwrap();
    let mut replay = Replay::claimed(Arc::new(poor_level()), actions, claim);
    while replay.identical().is_none() {
        replay.advance();
    }
    assert_eq!(replay.identical(), Some(true));
}

#[test]
fn a_level_can_forbid_it() {
    let strict = filled!(Level { forbids_overspending: true, ..poor_level() });
    let dear = built(poor_level(), &format!("overspend:on {POST} {SECOND_POST}")).design().listed();
    assert_eq!(Design::overspending(&poor_level(), &dear).cost(), 50);
    assert_eq!(Design::overspending(&strict, &dear).cost(), 30);
    assert_eq!(refusal(&mut built(strict, ""), "overspend:on"), Some(Refusal::NoOverspending));
}
