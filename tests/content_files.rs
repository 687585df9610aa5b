//! Files as people write them, and what is said about the broken ones.

use crate::support::{Site, list, replaced, source, text};
use serde_json::json;

#[test]
fn every_way_of_saving_reads_the_same() {
    let (site, level, actions) = (
        Site::new(),
        source("content/levels/short-span.toml"),
        source("content/solutions/short-span.actions"),
    );
    let clean = site.json("run short-span --solution", 0);
    let ways: [fn(&str) -> Vec<u8>; 6] = [
        |text| format!("\u{feff}{text}").into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| text.replace("1200", "1200.0").replace(':', " : ").into(),
        |text| text.replace("beam", "BEAM").replace("budget", "Budget").into(),
    ];
    for save in ways {
        site.write(
            "mod/Levels/Short-Span.TOML",
            save(&replaced(&level, "Short span", "Pont étroit")),
        );
        site.write("bridge.txt", save(&actions));
        assert_eq!(site.json("run short-span --actions bridge.txt --content mod", 0), clean);
        assert_eq!(site.json("levels --content mod", 0)[3]["name"], "Pont étroit");
    }
}

#[test]
fn each_fault_is_located_and_explained() {
    let level = |old, new| replaced(&source("game/starter/levels/my-level.toml"), old, new);
    let widget = |keys: &str| format!("[widget.test]\n{keys}");
    let faults = [
        ("levels/a.toml", String::new(), 1, "empty"),
        ("levels/a.toml", "name = \"x\"".into(), 1, "`budget` is missing"),
        ("levels/a.toml", level("budget", "budgit"), 5, "did you mean `budget`"),
        ("levels/a.toml", level("\"My level\"", "“My level”"), 3, "curly quote"),
        ("levels/a.toml", level("0.3", "0,3"), 14, "comma in a number"),
        ("levels/a.toml", level("[2, 0]", "[2,5, 0]"), 9, "decimal comma"),
        ("levels/a.toml", level("0.3", "nan"), 14, "not a number"),
        ("levels/a.toml", level("500", "-5"), 12, "must be from"),
        ("levels/a.toml", level("[0, 3]", "[0, 30]"), 10, "no joint 30"),
        ("levels/a.toml", level("\"cable\"", "\"cabel\""), 6, "did you mean `cable`"),
        ("levels/a.toml", level("version = 1", "version = 2"), 2, "newer Skewback"),
        ("materials/a.toml", "[beam]\nprice = \"low\"".into(), 2, "expected a number"),
        ("vehicles/a.toml", "[car]\nparts = [{ color = \"hub\", path = \"M1\" }]".into(), 2, "SVG path"),
        ("themes/default.toml", "[color]\naccent = \"#12\"".into(), 2, "expected a colour"),
        ("themes/a.toml", "[scene]\nsky-tpo = \"#123\"".into(), 2, "did you mean `sky-top`"),
        ("themes/a.toml", "[color]\nx = \"y\"\ny = \"x\"".into(), 2, "cycle"),
        ("themes/a.toml", "inherits = \"a\"".into(), 1, "cycle"),
        ("ui/a.toml", widget("fill = \"acent\""), 2, "did you mean `accent`"),
        ("ui/a.toml", widget("visible = \"design.cots > 1\""), 2, "did you mean `design.cost`"),
        ("ui/a.toml", widget("visible = \"design.cost\""), 2, "is a number, but true or false is needed"),
        ("ui/a.toml", widget("action = \"replai\""), 2, "did you mean `replay`"),
        ("ui/a.toml", widget("action = \"open:setings\""), 2, "did you mean `settings`"),
        ("ui/a.toml", widget("button = \"tset\""), 2, "did you mean `test`"),
        ("ui/a.toml", widget("button = \"price\""), 2, "uses $price"),
        ("ui/a.toml", widget("style = \"primry\""), 2, "did you mean `primary`"),
        ("ui/a.toml", widget("width = -3"), 2, "must be from"),
        ("ui/a.toml", widget("width = '200px'"), 2, "plain number"),
        ("ui/a.toml", widget("background = 'bad'"), 2, "did you mean `fill`"),
        ("ui/a.toml", widget("visible = \"mode == 'test'\""), 2, "is never 'test'; did you mean `run`"),
        ("ui/a.toml", widget("button = '{level.budget-design.cost}'"), 2, "spaces around the minus"),
        ("ui/a.toml", widget("action = 'speed:fast'"), 2, "did you mean `faster`"),
        ("ui/a.toml", widget("action = 'ui-scale:big'"), 2, "expected `a number`"),
        ("ui/a.toml", "[widget.tets]\nfill = \"bad\"".into(), 1, "did you mean `test`"),
        ("ui/a.toml", "[panel.a]\nrow = [\"b\"]\n[panel.b]\nrow = [\"a\"]".into(), 2, "cycle"),
        ("ui/a.toml", "[component.c]\ncomponent = \"c\"\n[panel.p]\ncomponent = \"c\"".into(), 2, "cycle"),
        ("ui/a.toml", "[component.c]\nrow = [{ id = \"a\", component = \"c\" }, { id = \"b\", component = \"c\" }]\n[panel.p]\ncomponent = \"c\"".into(), 2, "5000 widgets"),
        ("ui/a.toml", format!("a = {}", "[".repeat(100_000)), 1, ""),
        ("ui/a.toml", "#".repeat(5 << 20), 1, "4 MiB"),
        ("keys/a.toml", "[key.test]\npress = \"Spaec\"".into(), 2, "did you mean `space`"),
        ("text/en.ftl", "\ntest = { test }".into(), 2, "cycle"),
        ("text/en.ftl", "\n\ntest Test".into(), 3, "="),
        ("shaders/tile.wgsl", String::new(), 1, "entry point"),
        ("shaders/shape.wgsl", "\nfn f() { let a = ; }".into(), 2, "expected"),
    ];
    for (file, contents, line, cause) in faults {
        let site = Site::new();
        site.write(&format!("mod/{file}"), contents);
        let report = site.json("check mod", 1);
        let is_it = |error: &serde_json::Value| {
            text(&error["file"]).ends_with(file)
                && error["line"] == line
                && text(&error["message"]).contains(cause)
        };
        assert!(list(&report["errors"]).iter().any(is_it), "{file}:{line} {cause}: {report}");
    }
}

#[test]
fn what_loads_but_is_hardly_meant_gets_a_warning() {
    let level = |old, new| replaced(&source("game/starter/new-level.toml"), old, new);
    let slips = [
        ("levels/a.toml", level("budget =", "par = 99999\nbudget ="), "over the budget"),
        ("levels/a.toml", level("anchors =", "# anchors ="), "give the level `anchors`"),
        ("levels/a.toml", level("water = ", "water = 3 #"), "under the `water`"),
        ("levels/a.toml", level("start = [-3, 0]", "start = [-3, -1]"), "inside the ground"),
        (
            "levels/a.toml",
            level("budget =", "prompts = [{ text = 'Go', material = 'ram' }]\nbudget ="),
            "never end",
        ),
        ("levels/a.toml.txt", String::new(), "end in .toml"),
        ("levels/pack/a.toml", String::new(), "directly in `levels`"),
        ("solutions/a.actions", "rood:0:1".into(), "did you mean `road`"),
        ("themes/a.toml", "color.acent = '#fff'".into(), "did you mean `accent`"),
        ("themes/a.toml", "color.paper = '#000'".into(), "under [scene]"),
        ("text/en.ftl", "tset = Go".into(), "did you mean `test`"),
        ("sounds/a.toml", "plaec = { seconds = 1, layers = [] }".into(), "did you mean `place`"),
        (
            "keys/a.toml",
            "key.mine = { press = 'L', action = 'run' }".into(),
            "takes L from `levels`",
        ),
        ("ui/a.toml", "panel.cost.label = 'Spent'".into(), "takes over the `cost`"),
        ("ui/a.toml", "widget.test.button = 'Cost: $design.cost'".into(), "write {design.cost}"),
        ("ui/a.toml", "widget.test.radius = 0".into(), "mod/ui/z.toml:1 comes later"),
    ];
    for (file, contents, cause) in slips {
        let site = Site::new();
        site.write("mod/ui/z.toml", "widget.test.radius = 9");
        site.write(&format!("mod/{file}"), contents);
        let report = site.json("check mod", 0);
        assert!(
            matches!(list(&report["warnings"]), [only] if text(&only["message"]).contains(cause)),
            "{cause}: {report}"
        );
    }
}

#[test]
fn one_slip_gives_one_error() {
    let level =
        replaced(&source("game/starter/new-level.toml"), "goal = 1", "goal = [11, 0], at = 1");
    for (file, contents) in [("themes/a.toml", "color.text = 'white'"), ("levels/a.toml", &level)] {
        let site = Site::new();
        site.write(&format!("mod/{file}"), contents);
        let report = site.json("check mod", 1);
        assert_eq!(list(&report["errors"]).len(), 1, "{report}");
    }
}

#[test]
fn all_faults_are_reported_at_once() {
    let site = Site::new();
    site.write("mod/ui/a.toml", "[widget.test]\nfil = 1\ncolor = \"nope\"\naction = \"nope\"");
    site.write("mod/themes/b.toml", "[color\n");
    let report = site.json("check mod", 1);
    let places = list(&report["errors"])
        .iter()
        .map(|error| json!([error["file"], error["line"], error["column"]]));
    let expected = [("themes/b", 1, 7), ("ui/a", 2, 1), ("ui/a", 3, 9), ("ui/a", 4, 10)];
    assert_eq!(
        Vec::from_iter(places),
        expected.map(|(file, line, column)| json!([format!("mod/{file}.toml"), line, column]))
    );
}

#[test]
fn a_mod_with_faint_text_gets_a_warning() {
    let site = Site::new();
    site.write("faint.toml", "[style.primary]\nhover.fill = \"#222\"");
    let report = site.json("check faint.toml", 0);
    let is_it = |warning: &serde_json::Value| {
        warning["line"] == 2
            && text(&warning["message"])
                .contains("`test` has a contrast of 1.1 to 1 in its `hover` state")
    };
    assert!(list(&report["warnings"]).iter().any(is_it), "{report}");
}

#[test]
#[cfg(unix)]
fn a_link_cannot_leave_its_folder() {
    let site = Site::new();
    site.write("private.txt", "a secret");
    site.write("mod/ui/kept.txt", "widget.test.radius = 3");
    std::os::unix::fs::symlink("kept.txt", site.path("mod/ui/a.toml")).unwrap();
    site.json("check mod", 0);
    std::os::unix::fs::symlink("../../private.txt", site.path("mod/ui/b.toml")).unwrap();
    let report = site.json("check mod", 1).to_string();
    assert!(report.contains("leads out") && !report.contains("secret"), "{report}");
}
