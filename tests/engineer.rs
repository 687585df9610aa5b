//! `skewback solve`, `audit` and `daily`. Searches are counted in tries, so none of this is timed.

use crate::support::{TestDir, assert_contains, list, number, replaced, repository, source, text};
use serde_json::Value;

fn lines(actions: &Value) -> Vec<String> {
    list(actions).iter().map(|action| text(action).to_owned()).collect()
}

/// The ends of each member, in millimetres. These levels number their two banks 0 and 1.
fn members(actions: &Value, span: f64) -> Vec<[[i64; 2]; 2]> {
    let place = |end: &str| {
        let (x, y) = match end.split_once(',') {
            Some((x, y)) => (x.parse().unwrap(), y.parse().unwrap()),
            None => (span * end.parse::<f64>().unwrap(), 0.0),
        };
        [x, y].map(|metres: f64| (metres * 1e3).round() as i64)
    };
    let ends = |line: &String| [1, 2].map(|part| place(line.split(':').nth(part).unwrap()));
    lines(actions).iter().map(ends).collect()
}

#[test]
fn it_beats_the_textbook_and_its_file_gives_its_result() {
    let dir = TestDir::new();
    for (level, textbook) in
        [("short-span", 944.0), ("first-timber", 632.0), ("underbelly", 1290.0), ("keystone", 97.0)]
    {
        let found = dir.json(&format!("solve {level} --tries 144 --out found.actions"), 0);
        assert!(number(&found["cost"]) <= textbook, "{level}: {found}");
        assert_eq!(found["tried"], 144);
        let run = dir.json(&format!("run {level} --actions found.actions"), 0);
        assert_eq!((&run["crossed"], &run["hash"]), (&true.into(), &found["hash"]), "{level}");
        assert_eq!(list(&run["refused"]).len(), 0);
    }
}

#[test]
fn it_wins_sites_of_every_kind() {
    let dir = TestDir::new();
    let sites: Vec<_> =
        std::fs::read_dir(repository("tests/data/sites")).unwrap().flatten().collect();
    assert!(sites.len() > 10);
    for site in sites {
        dir.write("site.toml", std::fs::read(site.path()).unwrap());
        assert_eq!(dir.json("solve site.toml --tries 96", 0)["crossed"], true, "{site:?}");
    }
}

#[test]
fn it_sets_machines_for_a_boat() {
    let found = TestDir::new().json("solve lift-bridge --tries 240", 0);
    assert_eq!(found["crossed"], true);
    assert!(lines(&found["actions"]).iter().any(|line| line.starts_with("winch")), "{found}");
}

#[test]
fn a_seed_gives_one_design_on_any_machine_with_any_threads() {
    let dir = TestDir::new();
    let solve = |options: &str| dir.json(&format!("solve long-legs --tries 120 {options}"), 0);
    let alone = solve("--seed 7 --threads 1");
    assert_eq!(alone["hash"], "81b873aab5d2b515");
    assert_eq!(alone, solve("--seed 7 --threads 5"));
    assert_ne!(alone, solve("--seed 8"));
}

#[test]
fn its_designs_are_symmetric_on_the_grid_and_free_of_slivers() {
    let found = TestDir::new().json("solve underbelly --tries 144", 0);
    let members = members(&found["actions"], 14.0);
    for [a, b] in &members {
        assert!([a, b].into_iter().flatten().all(|length| length % 500 == 0), "{a:?} {b:?}");
        assert!(((a[0] - b[0]) as f64).hypot((a[1] - b[1]) as f64) >= 450.0);
        let [c, d] = [a, b].map(|[x, y]| [14_000 - x, *y]);
        assert!(members.contains(&[c, d]) || members.contains(&[d, c]), "{a:?} {b:?}");
    }
}

#[test]
fn it_never_reads_the_solution() {
    let dir = TestDir::new();
    let before = dir.json("solve first-timber --tries 48", 0);
    dir.write("mod/solutions/first-timber.actions", "road:0:1");
    dir.write("mod/studies/first-timber.toml", "fingerprint = ''\nrules = 2\ndesigns = []");
    assert_eq!(dir.json("solve first-timber --tries 48 --content mod", 0), before);
}

#[test]
fn it_does_without_a_material_and_finding_nothing_spoils_no_file() {
    let dir = TestDir::new();
    let found = dir.json("solve underbelly --tries 96 --without Rope", 0);
    assert_eq!(found["crossed"], true);
    assert!(lines(&found["actions"]).iter().all(|line| !line.starts_with("rope")), "{found}");

    dir.write("mine.actions", "road:0:1");
    let none = dir.json("solve first-timber --tries 48 --without road --out mine.actions", 0);
    assert_eq!((&none["crossed"], &none["tried"]), (&false.into(), &48.into()));
    assert_eq!(dir.read("mine.actions"), "road:0:1");
    let typo = dir.json("solve first-timber --without wod", 1);
    assert_contains(&typo["errors"][0]["message"], "did you mean `wood`");
}

#[test]
fn it_does_not_write_over_its_level() {
    let dir = TestDir::new();
    let level = source("content/levels/first-step.toml");
    dir.write("mine.toml", &level);
    for outputs in ["--study mine.toml", "--out ./mine.toml", "--out a --study a"] {
        let refusal = dir.json(&format!("solve mine.toml --tries 8 {outputs}"), 1);
        assert_contains(&refusal["errors"][0]["message"], "three files");
    }
    assert_eq!(dir.read("mine.toml"), level);
}

#[test]
fn it_is_never_worse_than_the_design_that_it_starts_from() {
    let dir = TestDir::new();
    dir.write("given.actions", source("content/solutions/wide-gorge.actions"));
    let given = dir.json("run wide-gorge --actions given.actions", 0);
    assert_eq!(
        dir.json("solve wide-gorge --tries 0 --from given.actions", 0)["cost"],
        given["cost"]
    );
    let better = dir.json("solve wide-gorge --tries 96 --from given.actions", 0);
    assert!(number(&better["cost"]) < number(&given["cost"]), "{better}");
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_best_so_far() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let dir = TestDir::new();
    let mut solve = dir.command("solve first-timber --seconds 600 --out found.actions");
    let mut child = solve.stderr(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    let mut progress = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(progress.any(|line| line.contains("the cheapest costs")));
    Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(dir.json("run first-timber --actions found.actions", 0)["crossed"], true);
}

#[test]
fn the_audit_finds_the_first_releases_bypasses_and_each_really_wins() {
    let dir = TestDir::new();
    let known = [
        ("first-arch", "bare-arc"),
        ("low-arch", "bare-arc"),
        ("suspension", "hammock"),
        ("ram-lift", "hump"),
        ("the-ruin", "one-member"),
    ];
    for (level, kind) in known {
        dir.write(
            "old.toml",
            source(&format!("tests/data/releases/1/content/levels/{level}.toml")),
        );
        let audit = dir.json("audit old.toml --tries 96", 0);
        assert_eq!(audit["winnable"], true);
        let bypasses = list(&audit["bypasses"]);
        assert!(bypasses.iter().any(|bypass| bypass["kind"] == kind), "{level}: {audit}");
        for bypass in bypasses {
            let run = dir.run("old.toml", &lines(&bypass["actions"]));
            assert_eq!(
                (&run["cost"], &run["stars"]),
                (&bypass["cost"], &bypass["stars"]),
                "{level}"
            );
        }
    }
}

#[test]
fn the_audit_passes_a_fair_level_and_tells_of_one_that_cannot_be_won() {
    let dir = TestDir::new();
    let audit = dir.json("audit first-timber --tries 96", 0);
    assert_eq!(list(&audit["bypasses"]).len(), 0);
    assert!((632.0..750.0).contains(&number(&audit["suggested_par"])), "{audit}");

    let level = source("content/levels/first-timber.toml");
    dir.write(
        "poor.toml",
        replaced(&replaced(&level, "budget = 910", "budget = 400"), "par = 730", ""),
    );
    let audit = dir.json("audit poor.toml --tries 96", 0);
    assert_eq!((&audit["winnable"], &audit["suggested_par"]), (&false.into(), &Value::Null));
}

#[test]
fn the_audit_does_without_what_a_level_teaches() {
    let dir = TestDir::new();
    let level = source("content/levels/first-timber.toml");
    dir.write(
        "steel.toml",
        replaced(&replaced(&level, "\"wood\"]", "\"wood\", \"steel\"]"), "truss\"]", "steel\"]"),
    );
    let audit = dir.json("audit steel.toml --tries 192", 0);
    assert_eq!(audit["bypasses"][0]["without"][0], "steel", "{audit}");
}

#[test]
fn a_day_has_one_level_whatever_mods_are_on_and_it_can_be_won() {
    let dir = TestDir::new();
    dir.write("data/content/materials/dear.toml", "wood.price = 900");
    let daily = dir.json("daily 2027-01-01 --out day.toml", 0);
    // If this fails, players of two releases get different levels on one day.
    assert_eq!(dir.read("day.toml"), source("tests/data/daily-2027-01-01.toml"));

    let plain = TestDir::new();
    plain.write("day.toml", dir.read("day.toml"));
    assert_eq!(list(&plain.json("check day.toml", 0)["warnings"]).len(), 0);
    assert_eq!(plain.run("day.toml", &lines(&daily["solution"]))["stars"], 3);
    assert_contains(&dir.json("daily 2027-02-30", 2)["errors"][0]["message"], "YYYY-MM-DD");
}
