//! Vehicles, the ride, winches, boats and weather, through levels as a modder would write them.

use crate::support::{TestDir, assert_contains, assert_near, list, number, replaced, source};
use serde_json::Value;

const STEPS_PER_SECOND: usize = 60;
const FLAT_GROUND: &str = "[[0, 0], [9, 0]]";

/// A vehicle at one step.
struct VehicleState {
    x: f64,
    y: f64,
    speed: f64,
    tilt: f64,
}

/// One vehicle of a traced run, step by step.
fn trace_of(result: &Value, vehicle: usize) -> Vec<VehicleState> {
    let states = list(&result["trace"]).iter().map(|entry| {
        let state = &entry["vehicles"][vehicle];
        VehicleState {
            x: number(&state["x"]),
            y: number(&state["y"]),
            speed: number(&state["speed"]),
            tilt: number(&state["tilt"]),
        }
    });
    states.collect()
}

/// Traces a level that has nothing to build. `keys` are its other lines.
fn run_bare_level(keys: &str, actions: &str) -> Value {
    let dir = TestDir::new();
    dir.write("a.toml", format!("name = 'A'\nbudget = 0\nmaterials = []\n{keys}"));
    dir.script("a.toml --trace", actions)
}

fn drive_on(ground: &str, traffic: &str, actions: &str) -> Value {
    run_bare_level(&format!("time-limit = 20\nground = {ground}\ntraffic = [{traffic}]"), actions)
}

/// From v' = F / m − c v.
#[test]
fn the_bike_pedals_and_brakes_as_its_equation_says() {
    let dir = TestDir::new();
    dir.write("flat.toml", replaced(&source("content/levels/test-ride.toml"), "0.12", "0"));
    let ride = "@0 pedal:on|@120 pedal:off|@120 brake:on|@180 brake:off|@180 pedal:on";

    let flat = trace_of(&dir.script("flat.toml --trace --steps 660", ride), 0);
    assert_near(flat[120].x, 2.46, 0.07);
    assert_near(flat[120].speed, 2.23, 0.06);
    assert_near(flat[180].x, 3.04, 0.07);
    assert_near(flat[180].speed, 0.05, 0.06);
    assert_near(flat[660].speed, 4.5, 0.06);

    let over_ramp = dir.script("test-ride --trace --steps 660", ride);
    let speed_after_ramp = trace_of(&over_ramp, 0)[660].speed;
    assert!((4.3..flat[660].speed).contains(&speed_after_ramp), "{speed_after_ramp}");

    let input_after_run = dir.script("test-ride --trace --steps 660", &format!("run|{ride}"));
    assert_eq!(input_after_run, over_ramp);

    let boosted = dir.script("flat.toml --trace --steps 120", "@0 boost:on|@0 PEDAL:ON");
    assert_near(trace_of(&boosted, 0)[120].speed / flat[120].speed, 2.0, 0.001);
}

/// Rides at full speed over `ground`. A second after it `is_upset`, the bike must be at the start.
fn assert_bike_is_returned(ground: &str, is_upset: impl Fn(&VehicleState) -> bool) {
    let bike = "{ vehicle = 'bike', ridden = true, start = [0, 0], goal = 90 }";
    let result = drive_on(ground, bike, "@0 pedal:on|@0 boost:on");
    let trace = trace_of(&result, 0);
    let returned = (1..trace.len())
        .find(|&step| trace[step].x < trace[step - 1].x - 2.0)
        .expect("the bike is put back");

    let last_upright = returned - STEPS_PER_SECOND;
    assert!(!is_upset(&trace[last_upright]));
    assert!(trace[last_upright + 1..returned].iter().all(is_upset));
    assert_eq!(trace[returned].x, 0.0);
    assert_eq!(trace[returned].tilt, 0.0);
    assert_eq!(trace[returned].speed, 0.0);
    // It never counts as stuck or fallen.
    assert_contains(&result["message"], "ran out");
}

#[test]
fn the_watchdog_returns_a_bike_a_second_after_it_leaves_the_track() {
    assert_bike_is_returned("[[0, 0], [10, 0], [10, -50], [99, -50]]", |bike| bike.y < -2.0);
}

#[test]
fn the_watchdog_returns_a_bike_a_second_after_it_flips() {
    assert_bike_is_returned("[[0, 0], [3, 0], [3, -1.9], [99, -1.9]]", |bike| {
        bike.tilt.cos() < 0.3
    });
}

#[test]
fn every_vehicle_keeps_its_speed_on_the_flat_slows_on_a_slope_and_stays_parked_on_one() {
    // Full pull, which is 0.6 of its weight, comes at half speed. The slope is 1 in 5.
    let climbing_speed = 4.0 * (1.0 - 0.5 * 0.2_f64.atan().sin() / 0.6);
    for vehicle in ["bike", "car", "van", "bus", "lorry-and-trailer"] {
        let keys = format!(
            "duration = 24\nground = [[0, 0], [20, 0], [80, 12]]\n\
             traffic = [{{ vehicle = '{vehicle}', start = [0, 0], goal = 45, speed = 4 }}]"
        );
        let trace = trace_of(&run_bare_level(&keys, ""), 0);
        let speed_at = |x: f64| trace.iter().find(|state| state.x > x).unwrap().speed;

        let on_flat = speed_at(15.0);
        assert!((on_flat - 4.0).abs() < 0.01, "{vehicle} goes at {on_flat}");
        let on_slope = speed_at(42.0);
        assert!((on_slope - climbing_speed).abs() < 0.02, "{vehicle} climbs at {on_slope}");
        let creep = trace[24 * STEPS_PER_SECOND].x - trace[21 * STEPS_PER_SECOND].x;
        assert!(creep.abs() < 1e-4, "{vehicle} creeps {creep} m");
    }
}

#[test]
fn vehicles_set_off_on_time_and_pass_oncoming_ones() {
    let traffic = "{ vehicle = 'car', start = [0, 0], goal = 20, at = 4 }, \
                   { vehicle = 'bus', start = [20, 0], goal = -9 }";
    let result = drive_on(FLAT_GROUND, traffic, "");
    assert_eq!(result["crossed"], true);

    let car = trace_of(&result, 0);
    assert_near(car[4 * STEPS_PER_SECOND].x, 0.0, 1e-3);
    assert!(car[5 * STEPS_PER_SECOND].x > 1.0);
    let bus = trace_of(&result, 1);
    assert!(bus[4 * STEPS_PER_SECOND].x < 10.0);
}

#[test]
fn a_vehicle_cannot_pass_one_ahead() {
    let traffic = "{ vehicle = 'car', start = [0, 0], goal = 20 }, \
                   { vehicle = 'bus', start = [9, 0], goal = 10 }";
    assert_contains(&drive_on(FLAT_GROUND, traffic, "")["message"], "stuck");
}

#[test]
fn a_car_flies_a_parabola_off_a_ramp() {
    let trace = trace_of(&TestDir::new().json("run the-leap --solution --trace", 0), 0);
    let mut airborne_steps = 0;
    for [before, now, after] in trace.array_windows() {
        if (7.0..11.0).contains(&now.x) {
            let second_difference = after.y - 2.0 * now.y + before.y;
            assert_near(second_difference * STEPS_PER_SECOND.pow(2) as f64, -9.81, 1e-6);
            airborne_steps += 1;
        }
    }
    assert!(airborne_steps > 10, "{airborne_steps} steps in the air");
}

#[test]
fn of_three_winches_only_the_one_that_snaps_breaks() {
    let result = TestDir::new().json("run three-winches", 0);
    assert_eq!(result["crossed"], true, "{result}");
    assert_eq!(result["broken"], 1, "{result}");
    assert_eq!(result["steps"], 540, "{result}");
    assert_eq!(result["first_break"]["cause"], "blocked", "{result}");
}

#[test]
fn a_boat_wrecks_a_drawbridge_that_stays_shut() {
    let dir = TestDir::new();
    let level = source("content/levels/drawbridge.toml");
    dir.write("late.toml", replaced(&level, "at = 4.2", "at = 0.2"));
    let result = dir.script("late.toml", &source("content/solutions/drawbridge.actions"));
    assert_contains(&result["message"], "boat hit");
    assert_eq!(result["first_break"]["cause"], "boat", "{result}");
    assert!(number(&result["broken"]) > 2.0, "{result}");
}

/// Stands two wooden poles against each other. `weather` is more lines of the level.
fn run_in_weather(weather: &str) -> Value {
    let level = format!(
        "name = 'A'\nbudget = 999\nmaterials = ['wood']\nduration = 4\nwater = -1\n\
         ground = [[0, 0], [1, 0]]\nanchors = [[0, 0], [1, 0]]\n{weather}"
    );
    let dir = TestDir::new();
    dir.write("a.toml", level);
    dir.script("a.toml", "wood:0:0.5,3.5|wood:1:0.5,3.5")
}

#[test]
fn weather_loads_the_bridge_and_comes_from_the_seed() {
    let calm_load = number(&run_in_weather("")["peak_load"]);
    for (weather, is_random) in [
        ("wind = { speed = 30 }", true),
        ("quake = { seconds = 4, strength = 5 }", true),
        ("flood = { seconds = 2, rise = 9, current = 3 }", false),
    ] {
        let run_with_seed = |seed: u32| run_in_weather(&format!("{weather}\nseed = {seed}"));
        let result = run_with_seed(1);
        assert!(number(&result["peak_load"]) > 2.0 * calm_load, "{weather}: {result}");
        assert_eq!(run_with_seed(1), result, "{weather}");
        let seed_matters = run_with_seed(2)["hash"] != result["hash"];
        assert_eq!(seed_matters, is_random, "{weather}");
    }
}
