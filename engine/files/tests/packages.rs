//! Mods as zips and folders: as people make them, and as they should not be.

use skewback_files::{
    FileCache, Files, Layer, MAX_ASSET_BYTES, MAX_BYTES, MAX_ZIP_ENTRIES, Package, Report,
    Severity, Source, parse,
};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

const KINDS: [(&str, &str); 2] = [("levels", "toml"), ("images", "png")];

fn zip_of(folder: &TempDir, files: &[(&str, &[u8])]) -> PathBuf {
    let path = folder.path().join("a.zip");
    let mut zip = zip::ZipWriter::new(std::fs::File::create(&path).unwrap());
    let options = SimpleFileOptions::default().compression_level(Some(1));
    for (name, bytes) in files {
        zip.start_file(name, options).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap();
    path
}

fn read(path: &Path) -> (Files, Report) {
    let mut report = Report::default();
    (Files::read(&[(1, Layer::Mod(path.to_owned()))], &KINDS, &mut report), report)
}

fn level_texts(files: &Files) -> Vec<(&str, &str)> {
    files.topmost("levels").map(|(id, source)| (id, source.text.as_str())).collect()
}

fn first_error(report: &Report) -> &str {
    report.of(Severity::Error).next().map_or("", |fault| &fault.message)
}

#[test]
fn a_mod_reads_the_same_however_it_was_zipped_or_unzipped() {
    let layouts: [&[&str]; 7] = [
        &["levels/a.toml"],
        &["./Levels/A.TOML"],
        &["my-mod/levels/a.toml", "__MACOSX/my-mod/levels/._a.toml", "my-mod/.DS_Store"],
        &["repo-main/levels/a.toml", "repo-main/README.md", "repo-main/.github/x.toml"],
        &["repo-main/my-mod/levels/a.toml", "repo-main/docs/x.md"],
        &["levels/levels/a.toml"],
        &["my-mod\\levels\\a.toml"],
    ];
    for names in layouts {
        let folder = TempDir::new().unwrap();
        let files: Vec<(&str, &[u8])> = names.iter().map(|name| (*name, &b"x"[..])).collect();
        let unzipped = folder.path().join("out");
        for name in names {
            let path = unzipped.join(name.replace('\\', "/"));
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, "x").unwrap();
        }
        for path in [zip_of(&folder, &files), unzipped] {
            let (files, report) = read(&path);
            assert_eq!(report, Report::default(), "{names:?}");
            assert_eq!(level_texts(&files), [("a", "x")], "{names:?}");
        }
    }
}

#[test]
fn a_path_that_leads_outside_refuses_the_whole_zip() {
    for name in ["../levels/b.toml", "/etc/b.toml", "levels\\..\\..\\b.toml"] {
        let folder = TempDir::new().unwrap();
        let (files, report) = read(&zip_of(&folder, &[("levels/a.toml", b"x"), (name, b"x")]));
        assert!(first_error(&report).starts_with("has a path that leads outside"), "{name}");
        assert_eq!(level_texts(&files), []);
    }
}

#[test]
fn a_zip_that_is_cut_short_or_damaged_is_reported() {
    let folder = TempDir::new().unwrap();
    let path = zip_of(&folder, &[("levels/a.toml", b"name = 'A'")]);
    let whole = std::fs::read(&path).unwrap();
    for at in 0..whole.len() {
        std::fs::write(&path, &whole[..at]).unwrap();
        assert!(read(&path).1.has_errors(), "cut at {at}");
        let mut damaged = whole.clone();
        damaged[at] ^= 0x55;
        std::fs::write(&path, damaged).unwrap();
        assert!(level_texts(&read(&path).0).iter().all(|(_, text)| *text == "name = 'A'"));
    }
}

#[test]
fn each_limit_is_met_at_its_value_and_refused_one_past_it() {
    let folder = TempDir::new().unwrap();
    let error_of =
        |files: &[(&str, &[u8])]| first_error(&read(&zip_of(&folder, files)).1).to_owned();
    let spaces = vec![b' '; MAX_ASSET_BYTES as usize + 1];
    for (name, limit, words) in
        [("levels/a.toml", MAX_BYTES, "4 MiB"), ("images/a.png", MAX_ASSET_BYTES, "32 MiB")]
    {
        assert_eq!(error_of(&[(name, &spaces[..limit as usize])]), "");
        assert!(error_of(&[(name, &spaces[..=limit as usize])]).ends_with(words));
    }

    let names: Vec<String> = (0..=MAX_ZIP_ENTRIES).map(|n| format!("images/{n}.png")).collect();
    let mut full: Vec<_> = names[..8].iter().map(|name| (name.as_str(), &spaces[1..])).collect();
    assert_eq!(error_of(&full), "");
    full.push(("images/z.png", b"x"));
    assert!(error_of(&full).ends_with("256 MiB"));

    let many: Vec<_> = names.iter().map(|name| (&name[1..], &b""[..])).collect();
    assert_eq!(error_of(&many[1..]), "");
    assert_eq!(error_of(&many), "holds more than 10000 files and folders");
}

#[test]
fn packing_gives_a_zip_that_reads_the_same() {
    let folder = TempDir::new().unwrap();
    let path = zip_of(&folder, &[("deep/levels/é.toml", b"x")]);
    let mut report = Report::default();
    let mut package = Package::open(&path, &KINDS, &mut report).unwrap();
    let packed = package.pack(&["levels/é.toml".into()], &mut report).unwrap();
    std::fs::write(&path, packed).unwrap();
    assert_eq!(level_texts(&read(&path).0), [("é", "x")]);
}

#[test]
fn only_a_file_that_may_have_changed_is_read_again() {
    let folder = TempDir::new().unwrap();
    std::fs::create_dir(folder.path().join("levels")).unwrap();
    let write = |name: &str, text: &str, age: u64| {
        let path = folder.path().join("levels").join(name);
        std::fs::write(&path, text).unwrap();
        let file = std::fs::File::options().write(true).open(path).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(age)).unwrap();
    };
    let mut cache = FileCache::default();
    let mut read = || {
        let layers = [(1, Layer::Folder(folder.path().to_owned()))];
        Files::read_cached(&layers, &KINDS, &mut cache, &mut Report::default()).in_order("levels")
    };
    write("a.toml", "1", 60);
    write("b.toml", "1", 60);
    let before = read();
    write("b.toml", "2", 0);
    let after = read();
    assert!(Arc::ptr_eq(&before[0], &after[0]));
    assert_eq!(after[1].text, "2");
}

#[test]
fn a_colour_with_no_quotes_is_told_what_to_type() {
    for text in ["accent = #ff8800", "a = { size = 1, fill = #ff8800 }"] {
        let mut report = Report::default();
        parse(&Source::new("a", text, 1), &mut report);
        assert!(first_error(&report).ends_with("in quotes: \"#ff8800\""), "{text}");
    }
}
