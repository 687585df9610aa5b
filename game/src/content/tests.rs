//! The limits on content at their values and one past them, fingerprints, and places of faults.

use super::*;
use skewback_files::{Layer, Severity, parse};

const LEVEL: &str = "name = 'A'\nbudget = 9\nduration = 1\nwater = -9\n";
const GROUND: &str = "ground = [[0, -5], [8, -5]]\n";
const MATERIAL: &str = "{ name = 'A', price = 1, longest = 3, ea = 1e6, tension-strength = 1e4, \
                        width = 0.1, color = 'wood' }";

fn table(text: &str, report: &mut Report) -> Value {
    parse(&Source::new("a.toml", text, 1), report).unwrap()
}

/// The built-in vehicles, and materials with these ids.
fn definitions(ids: impl IntoIterator<Item: AsRef<str>>) -> Definitions {
    let mut report = Report::default();
    let text: String =
        ids.into_iter().map(|id| format!("{} = {MATERIAL}\n", id.as_ref())).collect();
    let files = Library::embedded().read(&mut report);
    let vehicles = merge_or_empty(&files, "vehicles", &mut report);
    let definitions = Definitions::read(table(&text, &mut report), vehicles, None, &mut report);
    assert_eq!(report, Report::default());
    definitions
}

fn read_level(text: &str, definitions: &Definitions) -> (Option<Level>, Report) {
    let mut report = Report::default();
    let level = Level::read("a", table(text, &mut report), definitions, &mut report);
    (level, report)
}

/// Each as its line and its message.
fn faults(report: &Report, severity: Severity) -> Vec<String> {
    report.of(severity).map(|fault| format!("{}: {}", fault.line, fault.message)).collect()
}

/// A list of `count` items, in which `N` counts from 0, and `X` and `Y` go through a grid.
fn list(count: usize, item: &str) -> String {
    let fill = |n: usize| {
        let item = item.replace('N', &n.to_string());
        item.replace('X', &(n % 100).to_string()).replace('Y', &(n / 100).to_string())
    };
    format!("[{}]", (0..count).map(fill).collect::<Vec<_>>().join(", "))
}

/// Reads files from a mod's folder, with nothing under it.
fn files_of(texts: &[(String, String)], report: &mut Report) -> Files {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in texts {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    Files::read(&[(1, Layer::Folder(folder.path().to_owned()))], &KINDS, report)
}

#[test]
fn a_level_may_have_just_as_much_as_is_stated() {
    let definitions = definitions(["wood"]);
    let assert_limit = |most: usize, what: &str, make: &dyn Fn(usize) -> String| {
        let errors = |count| {
            let keys = make(count);
            let ground = if keys.contains("ground") { "" } else { GROUND };
            let (level, report) =
                read_level(&format!("{LEVEL}{keys}\n{ground}materials = []"), &definitions);
            assert_eq!(level.is_some(), count <= most, "{count} {what}: {report:?}");
            faults(&report, Severity::Error)
        };
        assert_eq!(errors(most), [""; 0]);
        let message = format!("5: a level may have {most} {what}, and this has {}", most + 1);
        assert_eq!(errors(most + 1), [message]);
    };
    let triangle = "[[X, Y], [X.5, Y], [X, Y.5]]";
    let block = format!("{{ points = {triangle} }}");
    let arch = "arches = [{ left = [-50, 0], span = 40, rise = 9, thickness = 1, blocks = 100 }]";
    let anchors = "anchors = [[-1, 0], [-2, 0]]";
    assert_limit(2000, "joints", &|n| format!("joints = {}\n{anchors}", list(n - 2, "[X, Y]")));
    assert_limit(2000, "blocks", &|n| format!("blocks = {}\n{arch}", list(n - 100, &block)));
    assert_limit(2000, "corners of ground", &|n| format!("ground = {}", list(n, "[Y.X, 0]")));
    assert_limit(2000, "corners of ground", &|n| {
        format!("rocks = [{{ points = {} }}]", list(n - 2, "[X, Y]"))
    });
    assert_limit(10_000, "members", &|n| {
        format!("members = {}\n{anchors}", list(n, "{ material = 'wood', joints = [0, 1] }"))
    });
    assert_limit(10_000, "members", &|n| {
        let run = (0..=n).map(|index| index % 2).collect::<Vec<_>>();
        format!("members = [{{ material = 'wood', joints = {run:?} }}]\n{anchors}")
    });
    let events = [
        ("vehicles", "traffic", "{ vehicle = 'van', start = [N, 0], goal = 99 }"),
        ("boats", "boats", "{ vehicle = 'van', x = 0, at = N }"),
        ("loads", "loads", "{ place = [0, 0], force = [0, N] }"),
        ("phases", "phases", "{ at = N, seconds = 1, stroke = 1 }"),
        ("zones", "no-build", triangle),
    ];
    for (what, key, item) in events {
        assert_limit(50, what, &|n| format!("{key} = {}", list(n, item)));
    }
}

#[test]
fn a_sound_may_have_16_layers_and_last_20_seconds() {
    let errors = |layers, seconds| {
        let text = format!("[a]\nseconds = {seconds}\nlayers = {}", list(layers, "{ pitch = 99 }"));
        let mut report = Report::default();
        sound::load(
            &files_of(&[("sounds/a.toml".into(), text)], &mut report),
            &mut Default::default(),
            &mut report,
        );
        faults(&report, Severity::Error)
    };
    assert_eq!(errors(16, 20.0), [""; 0]);
    assert_eq!(errors(17, 20.0), ["3: a sound has at most 16 layers"]);
    assert_eq!(errors(16, 20.001), ["2: `seconds` must be from 0.01 to 20, not 20.001"]);
}

#[test]
fn the_levels_may_offer_200_000_materials_between_them() {
    let definitions = Rc::new(definitions((0..5000).map(|number| format!("m{number}"))));
    let sandbox = format!("{LEVEL}{GROUND}materials = []\nsandbox = true");
    let mut texts =
        (0..40).map(|n| (format!("levels/{n}.toml"), sandbox.clone())).collect::<Vec<_>>();
    let mut report = Report::default();
    assert_eq!(
        load_levels(
            &files_of(&texts, &mut report),
            &definitions,
            &mut BTreeMap::new(),
            &mut report
        )
        .len(),
        40
    );
    assert!(!report.has_errors());

    texts.push(("levels/last.toml".into(), format!("{LEVEL}{GROUND}materials = ['m0']")));
    load_levels(&files_of(&texts, &mut report), &definitions, &mut BTreeMap::new(), &mut report);
    let error = report.of(Severity::Error).next().unwrap();
    assert!(error.file.ends_with("last.toml") && error.message.contains("200000"), "{error}");
}

#[test]
fn joints_that_are_too_near_are_found_as_by_measuring_every_pair() {
    let mut random = fastrand::Rng::with_seed(1);
    let joints = (0..150).map(|_| [random.f64() - 0.5, random.f64() - 0.5]).collect::<Vec<_>>();
    let mut expected = Vec::new();
    for (index, [x, y]) in joints.iter().enumerate() {
        if let Some(other) = joints[..index].iter().position(|[a, b]| (x - a).hypot(y - b) < 0.05) {
            expected.push(format!("7: joint {index} is within 0.05 m of joint {other}"));
        }
    }
    let text = format!("{LEVEL}{GROUND}materials = []\njoints = {joints:?}");
    assert!(expected.len() > 30);
    assert_eq!(faults(&read_level(&text, &definitions(["wood"])).1, Severity::Error), expected);
}

#[test]
fn a_warning_about_traffic_is_on_its_own_entry() {
    let traffic = "traffic = [
        { vehicle = 'nothing', start = [0, 0], goal = 9 },
        { vehicle = 'van', start = [0, 0], goal = 9 },
        { vehicle = 'van', start = [0, -7], goal = 9 },
    ]";
    let text = format!("{LEVEL}{GROUND}materials = []\n{traffic}");
    let (_, report) = read_level(&text, &definitions(["wood"]));
    assert_eq!(faults(&report, Severity::Warning), ["10: this vehicle starts inside the ground"]);
}

#[test]
fn the_stock_of_a_material_named_like_a_look_is_in_the_fingerprint() {
    for id in ["color", "width", "name", "par", "look", "parts", "solid", "goal"] {
        let definitions = definitions([id]);
        let fingerprint = |keys: String| {
            let text = format!("{LEVEL}{GROUND}materials = ['{id}']\n{keys}");
            read_level(&text, &definitions).0.unwrap().fingerprint().to_owned()
        };
        let short = fingerprint(format!("stock.{id} = 1"));
        assert_ne!(short, fingerprint(format!("stock.{id} = 2")), "{id}");
        assert_eq!(short, fingerprint(format!("stock.{id} = 1\npar = 3\nhint = 'B'")), "{id}");
    }
}

#[test]
fn the_released_levels_keep_their_fingerprints() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data");
    let mut report = Report::default();
    let files =
        Files::read(&[(0, Layer::Folder(root.join("releases/1/content")))], &KINDS, &mut report);
    let definitions = load_definitions(&files, &mut Memos::default(), &mut report);
    let levels = load_levels(&files, &definitions, &mut BTreeMap::new(), &mut report);
    let mut found = levels
        .iter()
        .map(|level| format!("{} {}", level.id, level.fingerprint()))
        .collect::<Vec<_>>();
    found.sort();
    let pinned = std::fs::read_to_string(root.join("fingerprints.txt")).unwrap();
    assert_eq!(found, pinned.lines().collect::<Vec<_>>());
}
