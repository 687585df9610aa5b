//! Files as people write them, and what is said about the broken ones.

use crate::support::{TestDir, assert_contains, list, replaced, source, text};
use serde_json::Value;

#[test]
fn every_way_of_saving_reads_the_same() {
    let dir = TestDir::new();
    let level = source("content/levels/short-span.toml");
    let actions = source("content/solutions/short-span.actions");
    let clean = dir.json("run short-span --solution", 0);
    let ways: [fn(&str) -> Vec<u8>; 6] = [
        |text| format!("\u{feff}{text}").into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| text.replace("1200", "1200.0").replace(':', " : ").into(),
        |text| text.replace("beam", "BEAM").replace("budget", "Budget").into(),
    ];
    for save in ways {
        dir.write(
            "mod/Levels/Short-Span.TOML",
            save(&replaced(&level, "Short span", "Pont étroit")),
        );
        dir.write("bridge.txt", save(&actions));
        assert_eq!(dir.json("run short-span --actions bridge.txt --content mod", 0), clean);
        assert_eq!(dir.json("levels --content mod", 0)[3]["name"], "Pont étroit");
    }
}

/// A mod of this one file must fail to load, with an error at `line` that mentions `cause`.
#[track_caller]
fn assert_error(file: &str, contents: &str, line: u32, cause: &str) {
    let dir = TestDir::new();
    dir.write(&format!("mod/{file}"), contents);
    let report = dir.json("check mod", 1);
    let is_reported = list(&report["errors"]).iter().any(|error| {
        text(&error["file"]).ends_with(file)
            && error["line"] == line
            && text(&error["message"]).contains(cause)
    });
    assert!(is_reported, "{file}:{line} {cause}: {report}");
}

#[test]
fn each_fault_in_a_level_is_located_and_explained() {
    let file = "levels/a.toml";
    assert_error(file, "", 1, "empty");
    assert_error(file, "name = \"x\"", 1, "`budget` is missing");

    let starter = source("game/starter/levels/my-level.toml");
    for (old, new, line, cause) in [
        ("budget", "budgit", 5, "did you mean `budget`"),
        ("\"My level\"", "“My level”", 3, "curly quote"),
        ("0.3", "0,3", 14, "comma in a number"),
        ("[2, 0]", "[2,5, 0]", 9, "decimal comma"),
        ("0.3", "nan", 14, "not a number"),
        ("500", "-5", 12, "must be from"),
        ("[0, 3]", "[0, 30]", 10, "no joint 30"),
        ("\"cable\"", "\"cabel\"", 6, "did you mean `cable`"),
        ("version = 1", "version = 2", 2, "newer Skewback"),
    ] {
        assert_error(file, &replaced(&starter, old, new), line, cause);
    }
}

#[test]
fn each_fault_in_a_theme_is_located_and_explained() {
    assert_error("themes/default.toml", "[color]\naccent = \"#12\"", 2, "expected a colour");
    assert_error("themes/a.toml", "[scene]\nsky-tpo = \"#123\"", 2, "did you mean `sky-top`");
    assert_error("themes/a.toml", "[color]\nx = \"y\"\ny = \"x\"", 2, "cycle");
    assert_error("themes/a.toml", "inherits = \"a\"", 1, "cycle");
}

#[test]
fn each_fault_in_a_widget_is_located_and_explained() {
    for (key, cause) in [
        ("fill = \"acent\"", "did you mean `accent`"),
        ("visible = \"design.cots > 1\"", "did you mean `design.cost`"),
        ("visible = \"design.cost\"", "is a number, but true or false is needed"),
        ("action = \"replai\"", "did you mean `replay`"),
        ("action = \"open:setings\"", "did you mean `settings`"),
        ("button = \"tset\"", "did you mean `test`"),
        ("button = \"price\"", "uses $price"),
        ("style = \"primry\"", "did you mean `primary`"),
        ("width = -3", "must be from"),
        ("width = '200px'", "plain number"),
        ("background = 'bad'", "did you mean `fill`"),
        ("visible = \"mode == 'test'\"", "is never 'test'; did you mean `run`"),
        ("button = '{level.budget-design.cost}'", "spaces around the minus"),
        ("action = 'speed:fast'", "did you mean `faster`"),
        ("action = 'ui-scale:big'", "expected `a number`"),
    ] {
        assert_error("ui/a.toml", &format!("[widget.test]\n{key}"), 2, cause);
    }
    assert_error("ui/a.toml", "[widget.tets]\nfill = \"bad\"", 1, "did you mean `test`");
}

#[test]
fn what_would_never_end_or_fit_is_located_and_explained() {
    let file = "ui/a.toml";
    let panels_hold_each_other = "[panel.a]\nrow = [\"b\"]\n[panel.b]\nrow = [\"a\"]";
    assert_error(file, panels_hold_each_other, 2, "cycle");

    let component_is_itself = "[component.c]\ncomponent = \"c\"\n[panel.p]\ncomponent = \"c\"";
    assert_error(file, component_is_itself, 2, "cycle");

    let component_doubles = "[component.c]\n\
        row = [{ id = \"a\", component = \"c\" }, { id = \"b\", component = \"c\" }]\n\
        [panel.p]\ncomponent = \"c\"";
    assert_error(file, component_doubles, 2, "5000 widgets");

    assert_error(file, &format!("a = {}", "[".repeat(100_000)), 1, "");
    assert_error(file, &"#".repeat(5 << 20), 1, "4 MiB");
}

#[test]
fn each_fault_in_the_other_kinds_of_file_is_located_and_explained() {
    assert_error("materials/a.toml", "[beam]\nprice = \"low\"", 2, "expected a number");
    let short_path = "[car]\nparts = [{ color = \"hub\", path = \"M1\" }]";
    assert_error("vehicles/a.toml", short_path, 2, "SVG path");
    assert_error("keys/a.toml", "[key.test]\npress = \"Spaec\"", 2, "did you mean `space`");
    assert_error("text/en.ftl", "\ntest = { test }", 2, "cycle");
    assert_error("text/en.ftl", "\n\ntest Test", 3, "=");
    assert_error("shaders/tile.wgsl", "", 1, "entry point");
    assert_error("shaders/shape.wgsl", "\nfn f() { let a = ; }", 2, "expected");
}

/// A mod with this file must load, with just one warning, which mentions `cause`.
/// The mod also holds `ui/z.toml`, for the file to clash with.
#[track_caller]
fn assert_warning(file: &str, contents: &str, cause: &str) {
    let dir = TestDir::new();
    dir.write("mod/ui/z.toml", "widget.test.radius = 9");
    dir.write(&format!("mod/{file}"), contents);
    let report = dir.json("check mod", 0);
    let [warning] = list(&report["warnings"]) else { panic!("{cause}: {report}") };
    assert_contains(&warning["message"], cause);
}

#[test]
fn a_level_that_loads_but_is_hardly_meant_gets_a_warning() {
    let starter = source("game/starter/new-level.toml");
    for (old, new, cause) in [
        ("par =", "par = 99999 #", "over the budget"),
        ("anchors =", "# anchors =", "give the level `anchors`"),
        ("water = ", "water = 3 #", "under the `water`"),
        ("start = [-3, 0]", "start = [-3, -1]", "inside the ground"),
        ("budget =", "prompts = [{ text = 'Go', material = 'ram' }]\nbudget =", "never end"),
    ] {
        assert_warning("levels/a.toml", &replaced(&starter, old, new), cause);
    }
}

#[test]
fn whatever_else_loads_but_is_hardly_meant_gets_a_warning() {
    for (file, contents, cause) in [
        ("levels/a.toml.txt", "", "end in .toml"),
        ("levels/pack/a.toml", "", "directly in `levels`"),
        ("solutions/a.actions", "rood:0:1", "did you mean `road`"),
        ("themes/a.toml", "color.acent = '#fff'", "did you mean `accent`"),
        ("themes/a.toml", "color.paper = '#000'", "under [scene]"),
        ("text/en.ftl", "tset = Go", "did you mean `test`"),
        ("sounds/a.toml", "plaec = { seconds = 1, layers = [] }", "did you mean `place`"),
        ("keys/a.toml", "key.mine = { press = 'L', action = 'run' }", "takes L from `levels`"),
        ("ui/a.toml", "panel.cost.label = 'Spent'", "takes over the `cost`"),
        ("ui/a.toml", "widget.test.button = 'Cost: $design.cost'", "write {design.cost}"),
        ("ui/a.toml", "widget.test.radius = 0", "mod/ui/z.toml:1 comes later"),
    ] {
        assert_warning(file, contents, cause);
    }
}

#[test]
fn one_slip_gives_one_error() {
    let starter = source("game/starter/new-level.toml");
    let level = replaced(&starter, "goal = 1", "goal = [11, 0], at = 1");
    for (file, contents) in [("themes/a.toml", "color.text = 'white'"), ("levels/a.toml", &level)] {
        let dir = TestDir::new();
        dir.write(&format!("mod/{file}"), contents);
        let report = dir.json("check mod", 1);
        assert_eq!(list(&report["errors"]).len(), 1, "{report}");
    }
}

/// Where a fault is, as `file:line:column`.
fn location(fault: &Value) -> String {
    format!("{}:{}:{}", text(&fault["file"]), fault["line"], fault["column"])
}

#[test]
fn all_faults_are_reported_at_once() {
    let dir = TestDir::new();
    dir.write("mod/ui/a.toml", "[widget.test]\nfil = 1\ncolor = \"nope\"\naction = \"nope\"");
    dir.write("mod/themes/b.toml", "[color\n");
    let report = dir.json("check mod", 1);
    let locations: Vec<String> = list(&report["errors"]).iter().map(location).collect();
    assert_eq!(
        locations,
        ["mod/themes/b.toml:1:7", "mod/ui/a.toml:2:1", "mod/ui/a.toml:3:9", "mod/ui/a.toml:4:10"]
    );
}

#[test]
fn a_mod_with_faint_text_gets_a_warning() {
    let dir = TestDir::new();
    dir.write("faint.toml", "[style.primary]\nhover.fill = \"#222\"");
    let report = dir.json("check faint.toml", 0);
    let cause = "`test` has a contrast of 1.1 to 1 in its `hover` state";
    let is_reported = list(&report["warnings"])
        .iter()
        .any(|warning| warning["line"] == 2 && text(&warning["message"]).contains(cause));
    assert!(is_reported, "{report}");
}

#[test]
#[cfg(unix)]
fn a_link_cannot_leave_its_folder() {
    let dir = TestDir::new();
    dir.write("private.txt", "a secret");
    dir.write("mod/ui/kept.txt", "widget.test.radius = 3");
    std::os::unix::fs::symlink("kept.txt", dir.path("mod/ui/a.toml")).unwrap();
    dir.json("check mod", 0);

    std::os::unix::fs::symlink("../../private.txt", dir.path("mod/ui/b.toml")).unwrap();
    let report = dir.json("check mod", 1).to_string();
    assert!(report.contains("leads out"), "{report}");
    assert!(!report.contains("secret"), "{report}");
}
