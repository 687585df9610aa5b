//! Whether the levels are fair: a near miss of the solution wins, and a cheat does not.

use crate::content::{Level, PLAYGROUNDS, StudiedDesign};
use crate::testing::Player;
use fastrand::Rng;
use skewback_engineer::FULL_PEDAL;
use skewback_physics::Vec2;
use skewback_rules::{Action, End, Outcome, Session};
use std::collections::BTreeSet;
use std::rc::Rc;

/// More than any crossing takes.
const MAX_STEPS: u32 = 100_000;
/// The side of the square within which a joint is nudged, in metres.
const NUDGE_RANGE: f64 = 0.06;
const NUDGED_TRIES: u32 = 5;
const MIN_NUDGED_WINS: u32 = 3;

/// Whether the traffic gets across after these actions.
fn crosses(level: &Level, actions: &[Action]) -> bool {
    outcome(level, actions).is_some_and(|outcome| outcome.crossed)
}

/// There is none if the test fails, which is not waited out.
fn outcome(level: &Level, actions: &[Action]) -> Option<Outcome> {
    let mut session = Session::new(level.rules.clone());
    for action in actions.iter().chain([&Action::Run]) {
        // What the rules refuse is left out, as it would be for a player.
        session.act(action).ok();
    }
    for _ in 0..MAX_STEPS {
        if !session.is_running() || session.crossing().unwrap().so_far().failure.is_some() {
            return session.last_outcome().cloned();
        }
        session.step();
    }
    panic!("the crossing of {} never ends", level.id);
}

/// The campaign's levels on which the player places the joints.
fn free_levels(player: &Player) -> Vec<Rc<Level>> {
    let levels = player.context().content.levels.iter();
    levels.filter(|level| level.rules.free && level.chapter != PLAYGROUNDS).cloned().collect()
}

/// The joints of a solution that the level does not give.
fn added_joints(solution: &[Action]) -> BTreeSet<End> {
    let mut joints = BTreeSet::new();
    for action in solution {
        if let Action::Add { ends, .. } = action {
            joints.extend(ends.iter().filter(|end| matches!(end, End::Point(_))));
        }
    }
    joints
}

/// A solution, and then a small move of each joint that it adds.
fn nudged(level: &Level, solution: &[Action], random: &mut Rng) -> Vec<Action> {
    let mut actions = solution.to_vec();
    for joint in added_joints(solution) {
        let nudge = Vec2::new(random.f64() - 0.5, random.f64() - 0.5) * NUDGE_RANGE;
        let place = level.rules.place(joint).unwrap();
        actions.push(Action::Move([joint, End::at(place + nudge)]));
    }
    actions
}

/// Ways across that are no bridge, each as actions between spaces.
fn cheats(level: &Level) -> Vec<String> {
    let land = &level.rules.ground[0];
    let near = End::at(land[1]);
    let far = End::at(land[land.len() - 2]);
    let run_up = End::at(land[1] - Vec2::new(1.5, 0.0));
    let lip = End::at(land[1] + Vec2::new(0.0, 0.5));
    let mut cheats = Vec::new();
    for road in ["road", "heavy-road"] {
        for rise in [0.0, -0.3, -1.0] {
            cheats.push(format!("arc:{road}:{near}:{far}:{rise}"));
        }
        for rope in ["rope", "steel-cable"] {
            cheats.push(format!("{road}:{near}:{far} arc:{rope}:{near}:{far}:-0.3"));
        }
        cheats.push(format!("{road}:{run_up}:{lip} wood:{near}:{lip} wood:{near}:{run_up}"));
    }
    cheats
}

#[test]
fn a_solution_usually_still_crosses_with_its_joints_nudged() {
    let player = Player::new();
    let mut random = Rng::with_seed(1);
    // A rule about lengths may be met exactly.
    let has_leeway =
        |level: &Rc<Level>| level.rules.requirements.iter().all(|rule| rule.needs_test());
    for level in free_levels(&player).into_iter().filter(has_leeway) {
        let solution = &player.context().content.solutions[&level.id];
        let mut wins = 0;
        for _ in 0..NUDGED_TRIES {
            if crosses(&level, &nudged(&level, solution, &mut random)) {
                wins += 1;
            }
            if wins == MIN_NUDGED_WINS {
                break;
            }
        }
        assert_eq!(wins, MIN_NUDGED_WINS, "{}", level.id);
    }
}

#[test]
fn no_level_gives_way_to_a_bare_road_a_bare_rope_or_a_jump() {
    for level in free_levels(&Player::new()) {
        if level.rules.traffic.is_empty() {
            continue;
        }
        for cheat in cheats(&level) {
            let script = cheat.split(' ').chain(["@0 pedal:on", "@0 boost:on"]);
            let actions: Vec<Action> = script.map(|action| action.parse().unwrap()).collect();
            assert!(!crosses(&level, &actions), "{}: {cheat}", level.id);
        }
    }
}

#[test]
fn the_design_that_hints_lead_to_earns_three_stars() {
    let player = Player::new();
    let content = player.context().content;
    for level in content.levels.iter().filter(|level| level.chapter != PLAYGROUNDS) {
        let study = &content.studies[&level.id];
        let stars = |design: &StudiedDesign| {
            let actions = [Action::Load(design.members.clone()), FULL_PEDAL];
            outcome(level, &actions).map_or(0, |outcome| outcome.stars(&level.rules))
        };
        assert_eq!(study.sound.as_ref().map(stars), Some(3), "{}", level.id);
    }
}
