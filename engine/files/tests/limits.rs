//! Each stated limit on files, at its value and one past it.

use skewback_files::{Files, Layer, Report, Severity, Source, parse, read_source};
use std::cell::Cell;
use std::fs;

const KINDS: [(&str, &str); 1] = [("levels", "toml")];

fn errors(report: &Report) -> Vec<&str> {
    report.of(Severity::Error).map(|error| error.message.as_str()).collect()
}

#[test]
fn a_file_may_be_4_mebibytes() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.toml");
    let mut report = Report::default();
    fs::write(&path, "#".repeat(4 << 20)).unwrap();
    assert_eq!(read_source(&path, 1, &mut report).unwrap().text.len(), 4 << 20);
    fs::write(&path, "#".repeat((4 << 20) + 1)).unwrap();
    assert_eq!(read_source(&path, 1, &mut report), None);
    assert_eq!(errors(&report), ["is larger than the limit of 4 MiB"]);
}

#[test]
fn a_folder_may_hold_2000_files() {
    let folder = tempfile::tempdir().unwrap();
    let levels = folder.path().join("levels");
    fs::create_dir(&levels).unwrap();
    // What is not read does not count.
    let names = (0..2000).map(|number| format!("{number}.toml"));
    for name in names.chain(["notes.txt".into(), "._0.toml".into()]) {
        fs::write(levels.join(name), "").unwrap();
    }
    let layers = [(1, Layer::Folder(folder.path().to_owned()))];
    let mut report = Report::default();
    assert_eq!(Files::read(&layers, &KINDS, &mut report).topmost("levels").count(), 2000);
    fs::write(levels.join("more.toml"), "").unwrap();
    assert_eq!(Files::read(&layers, &KINDS, &mut report).topmost("levels").count(), 0);
    assert_eq!(errors(&report), ["holds more than 2000 files"]);
}

#[test]
fn toml_may_be_nested_48_deep() {
    let forms: [fn(usize) -> String; 4] = [
        |depth| format!("a = {}1{}", "[".repeat(depth), "]".repeat(depth)),
        |depth| format!("a = {}1{}", "{ a = ".repeat(depth), "}".repeat(depth)),
        |depth| format!("{}a = 1", "a.".repeat(depth)),
        |depth| format!("[{}a]\nb = 1", "a.".repeat(depth - 1)),
    ];
    for form in forms {
        let mut report = Report::default();
        let mut read = |depth| parse(&Source::new("a.toml", &form(depth), 1), &mut report);
        assert!(read(48).is_some(), "{}", form(2));
        assert!(read(49).is_none(), "{}", form(2));
        assert!(read(100_000).is_none(), "{}", form(2));
        assert_eq!(errors(&report)[0], "nested more than 48 deep");
    }
}

#[test]
fn a_report_holds_200_errors_and_seeks_no_hint_for_more() {
    let source = Source::new("a.toml", &"wod\n".repeat(1000), 1);
    let searches = Cell::new(0);
    let mut report = Report::default();
    for (index, line) in source.lines().enumerate() {
        let known = ["wood"].into_iter().inspect(|_| searches.set(searches.get() + 1));
        report.unknown::<()>(&line, "material", "wod", known);
        assert_eq!(errors(&report).len(), 200.min(index + 1));
    }
    assert_eq!(searches.get(), 200);
    assert_eq!(report.of(Severity::Error).last().unwrap().line, 200);
}

#[test]
fn every_faulty_file_is_dropped_at_once_however_full_the_report() {
    let layer =
        Layer::Embedded(&[("levels/a.toml", ""), ("levels/b.toml", ""), ("levels/c.toml", "")]);
    let mut report = Report::default();
    let mut files = Files::read(&[(1, layer)], &KINDS, &mut report);
    for (_, source) in files.topmost("levels").take(2) {
        for number in 0..200 {
            report.error(&source.start(), number);
        }
    }
    assert!(files.drop_faulty(&report));
    assert_eq!(files.topmost("levels").map(|(name, _)| name).collect::<Vec<_>>(), ["c"]);
}
