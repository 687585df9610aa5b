//! Goals and events, through levels as a modder would write them.

use crate::support::{TestDir, assert_contains, assert_near, number, source};
use serde_json::{Value, json};

/// A gorge of 6 m. `GIRDERS` carries the car over it, and so does `TRUSS`.
const SITE: &str = "name = 'A'\nbudget = 3000\nmaterials = ['road', 'wood', 'steel', 'girder']
anchors = [[0, 0], [6, 0]]\nground = [[0, 0], [0, -6], [6, -6], [6, 0]]\nwater = -3\n";
const CAR: &str = "{ vehicle = 'car', start = [-3, 0], goal = 16, speed = 4 }";
const GIRDERS: &str = "girder:0:1";
const TRUSS: &str = "road:0:1|steel:0:1,1|steel:1,1:2,0|steel:2,0:3,1|steel:3,1:4,0|\
                     wood:4,0:5,1|wood:5,1:1|wood:1,1:3,1|wood:3,1:5,1";

fn site(keys: &str) -> TestDir {
    let dir = TestDir::new();
    let traffic =
        if keys.contains("traffic") { String::new() } else { format!("traffic = [{CAR}]") };
    dir.write("a.toml", format!("{SITE}{traffic}\n{keys}"));
    dir
}

fn run_requiring(condition: &str, actions: &str) -> Value {
    site(&format!("require = [{{ when = '{condition}', text = 'Do as asked' }}]"))
        .script("a.toml", actions)
}

#[test]
fn each_figure_of_a_design_is_what_a_ruler_would_say() {
    for condition in [
        "design.members == 11 and design.joints == 5",
        "used.steel.count == 4 and used.girder.count == 0 and used.road.longest == 2",
        "used.steel.length == 5.66 and design.length == 18.49 and design.longest == 2",
        "design.top == 1 and design.bottom == 0",
        "used.road.cost + used.wood.cost + used.steel.cost - design.cost <= 1",
        "vehicle.a.arrived and not vehicle.a.fell and vehicle.a.x > 16 and run.seconds > 4.75",
        "result.broken == 0 and result.sag > 0 and result.peak-load < 1 and run.phase == 0",
    ] {
        assert_eq!(run_requiring(condition, TRUSS)["crossed"], true, "{condition}");
        assert_eq!(
            run_requiring(&format!("not ({condition})"), TRUSS)["crossed"],
            false,
            "{condition}"
        );
    }
}

#[test]
fn a_test_that_misses_a_requirement_fails_and_says_its_text() {
    for (condition, meets, misses) in [
        ("used.steel.count <= 3", GIRDERS, TRUSS),
        ("design.longest <= 2", TRUSS, GIRDERS),
        ("result.jolt < 0.5", GIRDERS, "arc:girder:0:1:0.7"),
    ] {
        assert_eq!(run_requiring(condition, meets)["stars"], 3, "{condition}");
        let missed = run_requiring(condition, misses);
        assert_eq!(missed["crossed"], false, "{condition}");
        assert_eq!(missed["stars"], 0, "{condition}");
        assert_contains(&missed["message"], "Do as asked");
    }
}

#[test]
fn a_bridge_can_be_asked_to_carry_the_car_and_collapse_under_the_tank() {
    let dir = site(&format!(
        "sag-limit = 0.3
         traffic = [{CAR}, {{ vehicle = 'tank', start = [-9, 0], goal = 10, at = 5, optional = true }}]
         require = [{{ when = 'vehicle.b.fell and result.broken > 0', text = 'Drop the tank' }}]"
    ));
    let dropped = dir.script("a.toml", TRUSS);
    assert_eq!(dropped["stars"], 3, "{dropped}");
    assert!(number(&dropped["broken"]) > 0.0);
    assert_contains(&dropped["message"], "carried all who had to cross, and then it broke");
    assert!(!dropped["message"].to_string().contains("stronger"), "{dropped}");
    assert_contains(&dir.script("a.toml", GIRDERS)["message"], "Drop the tank");
    assert_contains(&dir.script("a.toml", "")["message"], "Vehicle A fell");
}

const CHALLENGES: &str = "challenges = [
  { id = 'timber', when = 'used.wood.count > 0', text = 'T' },
  { id = 'few', when = 'design.members < 3', text = 'F' },
]";

#[test]
fn challenges_are_met_only_by_a_win() {
    let dir = site(CHALLENGES);
    assert_eq!(dir.script("a.toml", TRUSS)["challenges"], json!(["timber"]));
    assert_eq!(dir.script("a.toml", GIRDERS)["challenges"], json!(["few"]));
    assert_eq!(dir.script("a.toml", "")["challenges"], json!([]));

    let dear = dir.script("a.toml", &format!("overspend:on|{TRUSS}|girder:-10,0:-40,0"));
    assert_eq!(dear["crossed"], true, "{dear}");
    assert_eq!(dear["over_budget"], true);
    assert_eq!(dear["stars"], 0);
    assert_eq!(dear["challenges"], json!([]));
}

#[test]
fn a_replay_proves_its_challenges_on_the_real_level() {
    let dir = TestDir::new();
    let level = source("content/levels/first-timber.toml").replace("challenges =", "#");
    dir.write("m/levels/first-timber.toml", format!("{level}\n{CHALLENGES}"));
    dir.json("run first-timber --solution --content m --record r.toml", 0);
    assert_eq!(dir.json("verify r.toml --content m", 0)["challenges"], json!(["timber"]));

    dir.write("forged.toml", dir.read("r.toml").replace("design.members < 3", "true"));
    assert_eq!(dir.json("verify forged.toml --content m", 0)["challenges"], json!(["timber"]));
}

/// The load grows by 100 kN a second from when the car is at x = 10, which is 3.4 s or so in.
#[test]
fn an_event_loads_the_bridge_from_when_its_condition_holds() {
    let run_when = |when: &str| {
        let load = "{ place = [2, 0], force = [0, -1e6], seconds = 10 }";
        site(&format!("duration = 9\nevents = [{{ {when}, load = {load} }}]"))
            .script("a.toml", TRUSS)
    };
    let step = |result: Value| number(&result["first_break"]["step"]);
    assert_near(step(run_when("at = 6")) - step(run_when("at = 4")), 120.0, 1.0);
    let on_condition =
        step(run_when("when = 'vehicle.a.x > 14'")) - step(run_when("when = 'vehicle.a.x > 10'"));
    assert_near(on_condition, 60.0, 2.0);
    assert_eq!(run_when("when = 'vehicle.a.fell'")["broken"], 0);
}

#[test]
fn a_gust_loads_a_mast_and_passes() {
    let load_in = |keys: &str| {
        let keys = format!("traffic = []\nduration = 5\n{keys}");
        number(&site(&keys).script("a.toml", "wood:0:3,2.5|wood:1:3,2.5")["peak_load"])
    };
    let calm = load_in("");
    assert!(load_in("events = [{ at = 1, gust = { speed = 80 } }]") > 1.5 * calm);
    assert_eq!(load_in("events = [{ when = 'false', gust = { speed = 80 } }]"), calm);
}

#[test]
fn a_faulty_goal_is_reported_at_its_line() {
    for (condition, message) in [
        ("used.stel.count < 3", "does not offer `stel`; did you mean `used.steel.count`?"),
        ("vehicle.b.fell", "has no vehicle B"),
        ("result.sagg < 1", "did you mean `result.sag`?"),
        ("design.cost", "is a number, but true or false is needed"),
        ("result.sag < 0,5", "write a decimal point"),
    ] {
        let dir = site(&format!("require = [{{ when = '{condition}', text = 'T' }}]"));
        let error = &dir.json("run a.toml", 1)["errors"][0];
        assert_contains(&error["message"], message);
        assert_eq!(error["line"], 8, "{condition}");
    }
}

#[test]
fn quick_traffic_does_not_spare_a_bridge_what_is_still_to_come() {
    for late in [
        "aircraft = [{ vehicle = 'balloon', place = [3, 0.5], at = 12 }]",
        "boats = [{ vehicle = 'ketch', x = 3, at = 12 }]",
        "events = [{ at = 12, load = { place = [3, 1], force = [0, -2e6] } }]",
    ] {
        let result = site(late).script("a.toml", TRUSS);
        assert!(number(&result["broken"]) > 0.0, "{late}: {result}");
    }
    let gusty = site("events = [{ at = 12, gust = { speed = 9, seconds = 3 } }]");
    assert_near(number(&gusty.script("a.toml", TRUSS)["steps"]), 15.0 * 60.0, 2.0);
}

#[test]
fn check_warns_of_a_level_that_cannot_be_won_or_cannot_be_lost() {
    let car_with = |keys: &str| format!("traffic = [{}, {keys} }}]", CAR.trim_end_matches(" }"));
    let waiting = car_with("checkpoints = [{ place = [3, 0], wait = 60 }]");
    for (level, words) in [
        (format!("{SITE}{}", car_with("optional = true")), "nothing has to cross"),
        (format!("{SITE}{}", car_with("at = 60")), "`time-limit`"),
        (format!("{SITE}{waiting}"), "`time-limit`"),
        (
            SITE.replace("[[0, 0], [6, 0]]", "[[-2, -3], [6, 0]]") + &car_with("at = 0"),
            "deep inside the ground",
        ),
        (SITE.replace("'road', ", "").replace(", 'girder'", "") + &car_with("at = 0"), "driven on"),
    ] {
        let dir = TestDir::new();
        dir.write("a.toml", &level);
        assert_contains(&dir.json("check a.toml", 0)["warnings"][0]["message"], words);
    }
}
