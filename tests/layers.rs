//! Imports in `game/src` point down the list of layers in `docs/architecture.md`, and never up.

use std::path::{Path, PathBuf};

/// From the top. Modules that share a line may not import one another.
const LAYERS: [&[&str]; 9] = [
    &["cli"],
    &["platform"],
    &["app"],
    &["features"],
    &["scene", "wording"],
    &["view"],
    &["saves"],
    &["content"],
    &["services"],
];

/// What only `cli` and `platform` may use. The rest ask through `services`.
const MACHINE: [&str; 6] =
    ["winit::", "std::thread", "std::fs", "Instant", "SystemTime", "write_atomically"];

/// A source file without its tests, which may use anything.
struct Module {
    /// From the crate's root, such as `["features", "build", "aim"]`.
    path: Vec<String>,
    code: String,
}

#[test]
fn no_import_points_up_or_to_another_feature() {
    let modules = modules();
    assert!(modules.len() > 100, "the sources were not found");
    let faults: Vec<String> = modules.iter().flat_map(faults_in).collect();
    assert_eq!(faults, [""; 0]);
}

#[test]
fn only_the_two_ways_in_touch_the_machine() {
    let mut faults = Vec::new();
    for module in modules() {
        if ["cli", "platform"].contains(&module.path[0].as_str()) {
            continue;
        }
        for name in MACHINE.iter().filter(|name| module.code.contains(*name)) {
            faults.push(format!("{} uses {name}", module.path.join("::")));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn an_import_is_found_however_it_is_written() {
    let faults = |path: &str, code: &str| {
        let path = path.split("::").map(str::to_owned).collect();
        faults_in(&Module { path, code: code.to_owned() }).len()
    };
    assert_eq!(faults("scene::plan", "use crate::app::Game;"), 1);
    assert_eq!(faults("scene::plan", "use crate::{view::Pose, app::{self, Game}};"), 2);
    assert_eq!(faults("scene::plan", "let game = super::super::app::start();"), 1);
    assert_eq!(faults("scene::plan", "use crate::wording;"), 1);
    assert_eq!(faults("features::run", "use super::{build::Build, common::Context};"), 1);
    assert_eq!(faults("features::common::verb", "use crate::features::run;"), 1);
    assert_eq!(faults("features::run::probe", "use super::Run; use crate::view::Pose;"), 0);
}

fn faults_in(module: &Module) -> Vec<String> {
    let mut faults = Vec::new();
    for import in imports(module) {
        if !may_import(&module.path, &import) {
            faults.push(format!("{} imports {}", module.path.join("::"), import.join("::")));
        }
    }
    faults
}

fn may_import(from: &[String], to: &[String]) -> bool {
    match (from, to) {
        ([a, own, ..], [b, other, ..]) if a == "features" && b == "features" => {
            other == own || other == "common"
        }
        _ => from[0] == to[0] || depth(&to[0]) > depth(&from[0]),
    }
}

fn depth(name: &str) -> usize {
    let depth = LAYERS.iter().position(|layer| layer.contains(&name));
    depth.unwrap_or_else(|| panic!("`{name}` is in no layer"))
}

/// Every path that begins with `crate` or `super`, as it is from the crate's root.
fn imports(module: &Module) -> Vec<Vec<String>> {
    let mut imports = Vec::new();
    for root in ["crate::", "super::"] {
        for (start, _) in module.code.match_indices(root) {
            if !module.code[..start].ends_with("::") {
                read_tree(&module.code[start..], module.path.clone(), &mut imports);
            }
        }
    }
    imports
}

/// Reads a path such as `a::{b, c::d}` from the start of `text`, and returns what follows it.
fn read_tree<'a>(text: &'a str, mut path: Vec<String>, found: &mut Vec<Vec<String>>) -> &'a str {
    let text = text.trim_start();
    if let Some(mut rest) = text.strip_prefix('{') {
        while !rest.trim_start().starts_with('}') {
            rest = read_tree(rest, path.clone(), found);
            let end = rest.find([',', '}']).expect("a brace is never closed");
            rest = rest[end..].strip_prefix(',').unwrap_or(&rest[end..]);
        }
        return &rest.trim_start()[1..];
    }
    let rest = text.trim_start_matches(|letter: char| letter.is_alphanumeric() || letter == '_');
    match &text[..text.len() - rest.len()] {
        "crate" => path.clear(),
        "super" => path.truncate(path.len() - 1),
        name => path.push(name.to_owned()),
    }
    if let Some(rest) = rest.strip_prefix("::") {
        return read_tree(rest, path, found);
    }
    found.push(path);
    rest
}

fn modules() -> Vec<Module> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("game/src");
    let mut modules = Vec::new();
    for file in files_under(&root) {
        let relative = file.strip_prefix(&root).unwrap().with_extension("");
        let mut path: Vec<String> =
            relative.iter().map(|part| part.to_string_lossy().into_owned()).collect();
        path.pop_if(|last| last == "mod");
        if path.iter().any(|part| ["main", "tests", "testing"].contains(&part.as_str())) {
            continue;
        }
        let text = std::fs::read_to_string(&file).unwrap();
        let lines = text.lines().take_while(|line| *line != "mod tests {");
        let lines: Vec<&str> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
        modules.push(Module { path, code: lines.join("\n") });
    }
    modules
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            files.push(path);
        }
    }
    files
}
