//! What every level of the campaign must hold to.

use crate::support::{Site, list, number, source, text};

const PLAYGROUNDS: u32 = 7;
const CLASSIC: [&str; 3] = ["short-span", "wide-gorge", "the-pier"];

#[test]
fn each_level_is_won_by_its_own_solution_and_not_by_nothing_or_the_last_one() {
    let (site, mut last) = (Site::new(), String::new());
    let levels = site.json("levels", 0);
    for level in list(&levels).iter().filter(|level| level["chapter"] != PLAYGROUNDS) {
        let id = text(&level["id"]);
        let (solution, result) = (
            source(&format!("content/solutions/{id}.actions")),
            site.json(&format!("run {id} --solution"), 0),
        );
        assert!(result["stars"] == 3 && list(&result["refused"]).is_empty(), "{id}: {result}");
        let room = number(&level["budget"]) / number(&result["cost"]);
        assert!(
            CLASSIC.contains(&id) || (1.25..1.65).contains(&room),
            "{id} has {room} times what it needs"
        );
        assert_eq!(site.script(id, "@0 pedal:on")["crossed"], false, "{id} needs no bridge");
        assert_ne!(
            site.script(id, &std::mem::replace(&mut last, solution))["stars"],
            3,
            "{id} is the level before it"
        );
    }
}
