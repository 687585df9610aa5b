//! Checkpoints, waits, moving decks, stacked roads, cargo, trains and aircraft.

use crate::support::{TestDir, assert_contains, assert_near, list, number};
use serde_json::Value;

const FLAT: &str = "ground = [[0, 0], [9, 0]]";

/// Traces a level in which whatever is built is the level's own.
fn run(keys: &str, actions: &str) -> Value {
    let dir = TestDir::new();
    dir.write("a.toml", format!("name = 'A'\nbudget = 9999\nmaterials = []\n{keys}"));
    dir.script("a.toml --trace", actions)
}

fn track(result: &Value, vehicle: usize, key: &str) -> Vec<f64> {
    list(&result["trace"]).iter().map(|step| number(&step["vehicles"][vehicle][key])).collect()
}

#[test]
fn a_vehicle_stops_waits_and_backs_up_to_a_flag_behind_it() {
    let car = "{ vehicle = 'car', start = [0, 0], goal = 2, speed = 4, \
               checkpoints = [{ place = [10, 0], wait = 5 }] }";
    let result = run(&format!("{FLAT}\ntraffic = [{car}]"), "");
    assert_eq!(result["crossed"], true, "{}", result["message"]);
    let xs = track(&result, 0, "x");
    assert_near(xs.iter().copied().fold(0.0, f64::max), 10.0, 0.1);
    let steps_there = xs.iter().filter(|&&x| x >= 10.0).count();
    assert_near(steps_there as f64 / 60.0, 5.0, 0.3);
    assert_near(xs[xs.len() - 1], 2.0, 0.1);
}

#[test]
fn a_ridden_vehicle_keeps_to_its_route_too() {
    let bike = "{ vehicle = 'bike', ridden = true, start = [0, 0], goal = 1, \
                checkpoints = [{ place = [6, 0] }] }";
    let result = run(&format!("{FLAT}\ntraffic = [{bike}]"), "@0 pedal:on");
    assert_eq!(result["crossed"], true, "{}", result["message"]);
    assert!(track(&result, 0, "x").iter().any(|&x| x > 6.0));
}

#[test]
fn a_checkpoint_cannot_be_passed_underneath() {
    let car = "{ vehicle = 'car', start = [0, 0], goal = 12, \
               checkpoints = [{ place = [3, 0] }, { place = [6, 1] }] }";
    let result = run(&format!("{FLAT}\ntraffic = [{car}]"), "");
    assert_contains(&result["message"], "Vehicle A missed its checkpoint 2");
}

/// A deck of 5 m hangs from two winches, and is guided by a bar of 500 m.
#[test]
fn a_car_rides_a_deck_up_to_a_higher_bank() {
    let keys = "ground = [[0, 0], [0, -5], [5.3, -5], [5.3, 3], [20, 3]]
        joints = [[0.1, 0], [5.2, 0]]
        anchors = [[0.1, 8], [5.2, 8], [500, 1.5]]
        members = [
          { material = 'girder', joints = [0, 1] },
          { material = 'winch', joints = [0, 2], stroke = -0.378 },
          { material = 'winch', joints = [1, 3], stroke = -0.378 },
          { material = 'guide', joints = [1, 4] },
        ]
        phases = [{ at = 6, seconds = 4, stroke = 1 }]
        traffic = [{ vehicle = 'car', start = [-3, 0], goal = 9, goal-height = 3, \
                     checkpoints = [{ place = [2.6, 0], phase = 1 }] }]";
    let dir = TestDir::new();
    dir.write("m/levels/lift.toml", format!("name = 'A'\nbudget = 0\nmaterials = []\n{keys}"));
    dir.write(
        "m/materials/guide.toml",
        "guide = { name = 'G', price = 1, longest = 999, ea = 1e10, tension-strength = 1e9, \
         width = 0.1, color = 'beam' }",
    );
    let result = dir.script("lift --content m --trace", "");
    assert_eq!(result["crossed"], true, "{}", result["message"]);
    let [xs, ys] = ["x", "y"].map(|key| track(&result, 0, key));
    assert_near(xs[6 * 60], 2.6, 0.1);
    assert_near(xs[10 * 60 - 1], 2.6, 0.1);
    assert_near(ys[10 * 60 - 1] - ys[6 * 60], 3.0, 0.1);
}

#[test]
fn two_vehicles_keep_to_roads_that_lie_one_over_the_other() {
    let keys = "ground = [[0, 0], [0, -5], [5, -5], [5, 0]]
        anchors = [[0, 0], [5, 0], [-6, 2.5], [0, 2.5], [5, 2.5], [11, 2.5]]
        members = [
          { material = 'girder', joints = [0, 1] },
          { material = 'girder', joints = [2, 3, 4, 5] },
        ]
        traffic = [
          { vehicle = 'car', start = [-3, 0], goal = 8 },
          { vehicle = 'van', start = [-3, 2.5], goal = 8, goal-height = 2.5 },
        ]";
    let result = run(keys, "");
    assert_eq!(result["crossed"], true, "{}", result["message"]);
    assert!(track(&result, 0, "y").iter().all(|y| (0.3..0.8).contains(y)));
    assert!(track(&result, 1, "y").iter().all(|y| (2.9..3.4).contains(y)));
}

/// Over a crest of radius r at the speed v, the floor falls away by v² / r.
#[test]
fn cargo_feels_a_crest_and_breaks_if_it_is_fragile() {
    let points: Vec<String> = (-100..=200)
        .map(|tenths| f64::from(tenths) / 10.0)
        .map(|x| format!("[{x}, {}]", crest(x)))
        .collect();
    let run_with = |fragile: f64| {
        let car = format!(
            "{{ vehicle = 'car', start = [-30, 0], goal = 3, speed = 8, fragile = {fragile} }}"
        );
        run(&format!("ground = [{}]\ntraffic = [{car}]", points.join(", ")), "")
    };
    let whole = run_with(0.5);
    assert_eq!(whole["crossed"], true, "{}", whole["message"]);
    assert_near(number(&whole["jolt"]), 64.0 / 50.0 / 9.81, 0.05);

    let broken = run_with(0.08);
    assert_contains(&broken["message"], "more than 0.08 g");
    assert_eq!(broken["flaw"]["kind"], "bump");
}

/// Level, and then curving down with a radius of 50 m.
fn crest(x: f64) -> f64 {
    -(x + 5.0).max(0.0).powi(2) / 100.0
}

#[test]
fn a_train_crosses_whole_and_can_back_up() {
    let train =
        "{ vehicle = 'train', start = [0, 0], goal = 5, checkpoints = [{ place = [20, 0] }] }";
    let result = run(&format!("{FLAT}\ntraffic = [{train}]"), "");
    assert_eq!(result["crossed"], true, "{}", result["message"]);
    assert!(track(&result, 0, "tilt").iter().all(|tilt| tilt.abs() < 0.05));
}

#[test]
fn an_aircraft_strikes_what_stands_in_its_way_and_nothing_under_it() {
    let run_at = |height: f64| {
        let keys = format!(
            "{FLAT}\nduration = 4\nanchors = [[0, 0], [0, 4]]\n\
             members = [{{ material = 'steel', joints = [0, 1] }}]\n\
             aircraft = [{{ vehicle = 'balloon', place = [0, {height}], at = 1 }}]"
        );
        run(&keys, "")
    };
    assert_eq!(run_at(4.1)["crossed"], true);
    assert_contains(&run_at(3.9)["message"], "The aircraft hit the bridge");
}

#[test]
fn a_car_on_the_road_above_its_flag_has_not_arrived() {
    let dir = TestDir::new();
    dir.write(
        "a.toml",
        "name = 'A'\nbudget = 0\nmaterials = []\nground = [[0, 0], [9, 0]]\n\
         rocks = [{ points = [[-9, 1.7], [30, 1.7], [30, 1.4], [-9, 1.4]] }]\n\
         traffic = [{ vehicle = 'car', start = [0, 1.7], goal = 6, goal-height = 0 }]",
    );
    assert_eq!(dir.script("a.toml", "")["crossed"], false);
}
