//! What every level of the campaign must hold to.

use crate::support::{TestDir, list, number, repository, source, text};
use serde_json::Value;
use std::collections::BTreeSet;
use toml::Table;

/// Its levels are for trying things out, and are no puzzles.
const PLAYGROUND_CHAPTER: u32 = 7;
/// Par leaves a little room over a tidy bridge, and the budget some over par.
const MAX_PAR_OVER_SOLUTION: f64 = 1.4;
const MIN_BUDGET_OVER_PAR: f64 = 1.1;
/// `tests/audit` makes many more.
const QUICK_AUDIT_TRIES: u32 = 16;

struct Puzzle {
    id: String,
    chapter: u64,
    file: Table,
}

impl Puzzle {
    fn list(&self, key: &str) -> &[toml::Value] {
        self.file.get(key).and_then(toml::Value::as_array).map_or(&[], Vec::as_slice)
    }

    fn number(&self, key: &str) -> f64 {
        self.file[key].as_integer().unwrap() as f64
    }

    fn solution(&self) -> String {
        source(&format!("content/solutions/{}.actions", self.id))
    }
}

fn puzzles(dir: &TestDir) -> Vec<Puzzle> {
    let levels = dir.json("levels", 0);
    let puzzles = list(&levels).iter().filter(|level| level["chapter"] != PLAYGROUND_CHAPTER);
    let read = |level: &Value| {
        let id = text(&level["id"]).to_owned();
        let file = source(&format!("content/levels/{id}.toml")).parse().unwrap();
        Puzzle { id, chapter: level["chapter"].as_u64().unwrap(), file }
    };
    puzzles.map(read).collect()
}

/// Each design in a folder of `tests/data`, with the level that it is named after.
fn designs(folder: &str) -> Vec<(String, String)> {
    let mut designs = Vec::new();
    for entry in std::fs::read_dir(repository(&format!("tests/data/{folder}"))).unwrap() {
        let path = entry.unwrap().path();
        let id = path.file_stem().unwrap().to_str().unwrap().to_owned();
        designs.push((id, std::fs::read_to_string(path).unwrap()));
    }
    assert!(!designs.is_empty());
    designs
}

#[test]
fn each_level_is_won_by_its_own_solution_and_not_by_nothing_or_the_last_one() {
    let dir = TestDir::new();
    let mut previous_solution = String::new();
    for puzzle in puzzles(&dir) {
        let id = &puzzle.id;
        let result = dir.json(&format!("run {id} --solution"), 0);
        assert_eq!(result["stars"], 3, "{id}: {result}");
        assert!(list(&result["refused"]).is_empty(), "{id}: {result}");
        assert!(
            list(&result["challenges"]).is_empty(),
            "{id}'s challenge asks for no other bridge"
        );
        assert!(puzzle.number("par") <= MAX_PAR_OVER_SOLUTION * number(&result["cost"]), "{id}");
        assert!(puzzle.number("budget") >= MIN_BUDGET_OVER_PAR * puzzle.number("par"), "{id}");

        let with_nothing = dir.script(id, "@0 pedal:on");
        assert_eq!(with_nothing["crossed"], false, "{id} needs no bridge");
        let with_previous = dir.script(id, &previous_solution);
        assert_ne!(with_previous["stars"], 3, "{id} is the level before it");
        previous_solution = puzzle.solution();
    }
}

#[test]
fn every_level_past_the_first_chapter_has_a_challenge_that_can_be_met() {
    let dir = TestDir::new();
    let mut proved = BTreeSet::new();
    for (id, design) in designs("challenges") {
        let result = dir.script(&id, &design);
        assert!(number(&result["stars"]) >= 1.0, "{id}: {result}");
        assert_eq!(list(&result["challenges"]).len(), 1, "{id}: {result}");
        proved.insert(id);
    }
    for puzzle in puzzles(&dir).iter().filter(|puzzle| puzzle.chapter > 1) {
        assert_eq!(puzzle.list("challenges").len(), 1, "{}", puzzle.id);
        assert!(proved.contains(&puzzle.id), "{}", puzzle.id);
    }
}

/// They were drawn by a model that had seen no solution.
#[test]
fn a_tidy_first_design_earns_two_stars_on_four_levels_in_five() {
    let dir = TestDir::new();
    for folder in ["textbook", "blind"] {
        let mut missed = designs(folder);
        let count = missed.len();
        missed.retain(|(id, design)| number(&dir.script(id, design)["stars"]) < 2.0);
        let missed: Vec<String> = missed.into_iter().map(|(id, _)| id).collect();
        assert!(5 * missed.len() <= count, "{folder}: {missed:?}");
    }
}

#[test]
fn no_known_trick_earns_two_stars() {
    let dir = TestDir::new();
    for (name, design) in designs("bypasses") {
        // A level may have several, as `gale.1` and `gale.2`.
        let id = name.split('.').next().unwrap();
        assert!(number(&dir.script(id, &design)["stars"]) < 2.0, "{name}");
    }
}

#[test]
fn a_bridge_that_would_do_in_fair_weather_does_not_in_foul() {
    let dir = TestDir::new();
    for (id, design) in designs("fair-weather") {
        let mut calm: Table = source(&format!("content/levels/{id}.toml")).parse().unwrap();
        calm.retain(|key, _| !["wind", "flood", "blocks"].contains(&key));
        dir.write("calm.toml", calm.to_string());
        assert!(number(&dir.script("calm.toml", &design)["stars"]) >= 2.0, "{id}");
        assert_eq!(dir.script(&id, &design)["crossed"], false, "{id}");
    }
}

#[test]
fn every_level_passes_a_quick_audit() {
    let dir = TestDir::new();
    for Puzzle { id, .. } in puzzles(&dir) {
        let audit = dir.json(&format!("audit {id} --tries {QUICK_AUDIT_TRIES}"), 0);
        assert_eq!(audit["winnable"], true, "{id}");
        assert!(list(&audit["bypasses"]).is_empty(), "{id}: {audit}");
    }
}

#[test]
fn the_campaign_is_long_and_varied() {
    let puzzles = puzzles(&TestDir::new());
    let count =
        |is_so: &dyn Fn(&Puzzle) -> bool| puzzles.iter().filter(|&each| is_so(each)).count();
    assert!(count(&|puzzle| !puzzle.file.contains_key("needs")) >= 72);
    assert!(puzzles.iter().map(|puzzle| puzzle.chapter).collect::<BTreeSet<_>>().len() >= 9);

    let sets_a_machine = |puzzle: &Puzzle| {
        let solution = puzzle.solution();
        ["stroke:", "machine:", "split:"].iter().any(|verb| solution.contains(verb))
    };
    assert!(count(&sets_a_machine) >= 12);
    let has_routes = |puzzle: &Puzzle| {
        let mut traffic = puzzle.list("traffic").iter();
        traffic.any(|vehicle| vehicle.get("checkpoints").or(vehicle.get("goal-height")).is_some())
    };
    assert!(count(&has_routes) >= 12);
    let is_plain = |puzzle: &Puzzle| {
        let ground = puzzle.list("ground");
        puzzle.list("traffic").len() == 1 && ground[0][1] == ground[ground.len() - 1][1]
    };
    assert!(3 * count(&is_plain) <= puzzles.len());
}
