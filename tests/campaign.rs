//! What every level of the campaign must hold to.

use crate::support::{TestDir, list, number, source, text};
use std::ops::Range;

/// Its levels are for trying things out, and are no puzzles.
const PLAYGROUND_CHAPTER: u32 = 7;
/// A level's budget over the cost of its solution.
const BUDGET_RATIO: Range<f64> = 1.25..1.65;
/// Their budgets are not held to that ratio.
const CLASSIC_LEVELS: [&str; 3] = ["short-span", "wide-gorge", "the-pier"];

#[test]
fn each_level_is_won_by_its_own_solution_and_not_by_nothing_or_the_last_one() {
    let dir = TestDir::new();
    let mut previous_solution = String::new();
    for level in list(&dir.json("levels", 0)) {
        if level["chapter"] == PLAYGROUND_CHAPTER {
            continue;
        }
        let id = text(&level["id"]);
        let result = dir.json(&format!("run {id} --solution"), 0);
        assert_eq!(result["stars"], 3, "{id}: {result}");
        assert!(list(&result["refused"]).is_empty(), "{id}: {result}");

        if !CLASSIC_LEVELS.contains(&id) {
            let ratio = number(&level["budget"]) / number(&result["cost"]);
            assert!(BUDGET_RATIO.contains(&ratio), "{id} has {ratio} times what it needs");
        }

        let with_nothing = dir.script(id, "@0 pedal:on");
        assert_eq!(with_nothing["crossed"], false, "{id} needs no bridge");
        let with_previous = dir.script(id, &previous_solution);
        assert_ne!(with_previous["stars"], 3, "{id} is the level before it");
        previous_solution = source(&format!("content/solutions/{id}.actions"));
    }
}
