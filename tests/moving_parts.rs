//! Vehicles, the ride, winches, boats and weather, through levels as a modder would write them.

use crate::support::{Site, list, number, replaced, source, text};
use serde_json::Value;

/// One figure of one vehicle at each step.
fn traced(result: &Value, vehicle: usize, key: &str) -> Vec<f64> {
    list(&result["trace"]).iter().map(|entry| number(&entry["vehicles"][vehicle][key])).collect()
}

fn on_ground(site: &Site, ground: &str, traffic: &str, actions: &str) -> Value {
    site.write(
        "a.toml",
        format!("name = 'A'\nbudget = 0\nmaterials = []\ntime-limit = 20\nground = {ground}\ntraffic = [{traffic}]"),
    );
    site.script("a.toml --trace", actions)
}

/// From v' = F / m − c v.
#[test]
fn the_bike_pedals_and_brakes_as_its_equation_says() {
    let (site, script) =
        (Site::new(), "@0 pedal:on|@120 pedal:off|@120 brake:on|@180 brake:off|@180 pedal:on");
    site.write("flat.toml", replaced(&source("content/levels/test-ride.toml"), "0.12", "0"));
    let [flat, ramp] = ["flat.toml", "test-ride"]
        .map(|level| site.script(&format!("{level} --trace --steps 660"), script));
    let [x, speed, over_ramp] = [(&flat, "x"), (&flat, "speed"), (&ramp, "speed")]
        .map(|(result, key)| traced(result, 0, key));
    for (got, wanted, within) in [
        (x[120], 2.46, 0.07),
        (speed[120], 2.23, 0.06),
        (x[180], 3.04, 0.07),
        (speed[180], 0.05, 0.06),
        (speed[660], 4.5, 0.06),
    ] {
        assert!((got - wanted).abs() < within, "{got} for {wanted}");
    }
    assert!((4.3..speed[660]).contains(&over_ramp[660]), "{}", over_ramp[660]);
    assert_eq!(site.script("test-ride --trace --steps 660", &format!("run|{script}")), ramp);
    let boosted = site.script("flat.toml --trace --steps 120", "@0 boost:on|@0 PEDAL:ON");
    assert!((traced(&boosted, 0, "speed")[120] / speed[120] - 2.0).abs() < 0.001);
}

#[test]
fn the_watchdog_returns_a_bike_a_second_after_it_flips_or_leaves_the_track() {
    /// By height and tilt.
    type IsUpset = fn(f64, f64) -> bool;
    let cases: [(&str, IsUpset); 2] = [
        ("[[0, 0], [10, 0], [10, -50], [99, -50]]", |y, _| y < -2.0),
        ("[[0, 0], [3, 0], [3, -1.9], [99, -1.9]]", |_, tilt| tilt.cos() < 0.3),
    ];
    for (ground, is_upset) in cases {
        let result = on_ground(
            &Site::new(),
            ground,
            "{ vehicle = 'bike', ridden = true, start = [0, 0], goal = 90 }",
            "@0 pedal:on|@0 boost:on",
        );
        let [x, y, tilt, speed] = ["x", "y", "tilt", "speed"].map(|key| traced(&result, 0, key));
        let back = (1..x.len()).find(|&step| x[step] < x[step - 1] - 2.0).expect(ground);
        assert!(
            (back - 59..back).all(|step| is_upset(y[step], tilt[step]))
                && !is_upset(y[back - 60], tilt[back - 60]),
            "{ground}"
        );
        assert_eq!([x[back], tilt[back], speed[back]], [0.0; 3]);
        assert!(
            text(&result["message"]).contains("ran out"),
            "it is never stuck or fallen: {result}"
        );
    }
}

#[test]
fn every_vehicle_keeps_its_speed_on_the_flat_slows_on_a_slope_and_stays_parked_on_one() {
    for vehicle in ["bike", "car", "van", "bus", "lorry-and-trailer"] {
        let traffic = format!("{{ vehicle = '{vehicle}', start = [0, 0], goal = 45, speed = 4 }}");
        let site = Site::new();
        site.write("a.toml", format!("name = 'A'\nbudget = 0\nmaterials = []\nduration = 24\nground = [[0, 0], [20, 0], [80, 12]]\ntraffic = [{traffic}]"));
        let result = site.script("a.toml --trace", "");
        let [x, speed] = ["x", "speed"].map(|key| traced(&result, 0, key));
        let at = |place: f64| speed[x.iter().position(|&x| x > place).unwrap()];
        // Full pull, which is 0.6 of its weight, comes at half speed.
        let climbing = 4.0 * (1.0 - 0.5 * 0.2_f64.atan().sin() / 0.6);
        assert!(
            (at(15.0) - 4.0).abs() < 0.01 && (at(42.0) - climbing).abs() < 0.02,
            "{vehicle}: {} {}",
            at(15.0),
            at(42.0)
        );
        assert!((x[1440] - x[1260]).abs() < 1e-4, "{vehicle} creeps");
    }
}

#[test]
fn vehicles_set_off_on_time_pass_oncoming_ones_and_cannot_pass_those_ahead() {
    let traffic = "{ vehicle = 'car', start = [0, 0], goal = 20, at = 4 }, { vehicle = 'bus', start = [20, 0], goal = -9 }";
    let result = on_ground(&Site::new(), "[[0, 0], [9, 0]]", traffic, "");
    let [car, bus] = [0, 1].map(|vehicle| traced(&result, vehicle, "x"));
    assert!(
        result["crossed"] == true && car[240].abs() < 1e-3 && car[300] > 1.0 && bus[240] < 10.0
    );
    let queue = "{ vehicle = 'car', start = [0, 0], goal = 20 }, { vehicle = 'bus', start = [9, 0], goal = 10 }";
    assert!(
        text(&on_ground(&Site::new(), "[[0, 0], [9, 0]]", queue, "")["message"]).contains("stuck")
    );
}

#[test]
fn a_car_flies_a_parabola_off_a_ramp() {
    let result = Site::new().json("run the-leap --solution --trace", 0);
    let (x, y) = (traced(&result, 0, "x"), traced(&result, 0, "y"));
    let airborne = Vec::from_iter((1..x.len() - 1).filter(|&step| (7.0..11.0).contains(&x[step])));
    assert!(
        airborne.len() > 10
            && airborne
                .iter()
                .all(|&step| ((y[step + 1] - 2.0 * y[step] + y[step - 1]) * 3600.0 + 9.81).abs()
                    < 1e-6)
    );
}

#[test]
fn of_three_winches_only_the_one_that_snaps_breaks() {
    let result = Site::new().json("run three-winches", 0);
    assert!(
        result["crossed"] == true
            && result["broken"] == 1
            && result["steps"] == 540
            && result["first_break"]["cause"] == "blocked",
        "{result}"
    );
}

#[test]
fn a_boat_wrecks_a_drawbridge_that_stays_shut() {
    let site = Site::new();
    site.write(
        "late.toml",
        replaced(&source("content/levels/drawbridge.toml"), "at = 4.2", "at = 0.2"),
    );
    let result = site.script("late.toml", &source("content/solutions/drawbridge.actions"));
    assert!(
        text(&result["message"]).contains("boat hit")
            && result["first_break"]["cause"] == "boat"
            && number(&result["broken"]) > 2.0,
        "{result}"
    );
}

#[test]
fn weather_loads_the_bridge_and_comes_from_the_seed() {
    let kinds = [
        ("wind = { speed = 30 }", true),
        ("quake = { seconds = 4, strength = 5 }", true),
        ("flood = { seconds = 2, rise = 9, current = 3 }", false),
    ];
    for (weather, is_random) in kinds {
        let site = Site::new();
        let run = |keys: String| {
            site.write("a.toml", format!("name = 'A'\nbudget = 999\nmaterials = ['wood']\nduration = 4\nwater = -1\nground = [[0, 0], [1, 0]]\nanchors = [[0, 0], [1, 0]]\n{keys}"));
            site.script("a.toml", "wood:0:0.5,3.5|wood:1:0.5,3.5")
        };
        let calm = run(String::new());
        let [first, again, other] = [1, 1, 2].map(|seed| run(format!("{weather}\nseed = {seed}")));
        assert!(first == again && (first["hash"] != other["hash"]) == is_random, "{weather}");
        assert!(
            number(&first["peak_load"]) > 2.0 * number(&calm["peak_load"]),
            "{weather}: {first} {calm}"
        );
    }
}
