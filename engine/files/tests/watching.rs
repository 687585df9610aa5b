use skewback_files::{Files, Layer, Report, Watcher};
use std::fs;
use std::path::Path;
use std::time::Duration;

/// Each leaves `ui/a.toml` holding its argument.
const WAYS: [fn(&Path, &str); 6] = [
    |root, text| {
        fs::create_dir_all(root.join("ui")).unwrap();
        fs::write(root.join("ui/a.toml"), text).unwrap();
    },
    |root, text| fs::write(root.join("ui/a.toml"), text).unwrap(),
    |root, text| {
        for litter in ["a.toml~", ".a.toml.swp", ".#a.toml", "#a.toml#"] {
            fs::write(root.join("ui").join(litter), b"\xff\0").unwrap();
        }
        fs::write(root.join("ui/a.tmp"), text).unwrap();
        fs::rename(root.join("ui/a.tmp"), root.join("ui/a.toml")).unwrap();
    },
    |root, text| {
        fs::rename(root.join("ui/a.toml"), root.join("ui/a.bak")).unwrap();
        fs::write(root.join("ui/a.toml"), text).unwrap();
    },
    |root, text| {
        fs::remove_dir_all(root).unwrap();
        WAYS[0](root, text);
    },
    |root, text| {
        WAYS[0](&root.with_file_name("new"), text);
        fs::rename(root, root.with_file_name("old")).unwrap();
        fs::rename(root.with_file_name("new"), root).unwrap();
    },
];

#[test]
fn every_way_of_saving_is_noticed_and_so_is_the_save_after_it() {
    for poll in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let (root, (sender, changes)) = (folder.path().join("mod"), std::sync::mpsc::channel());
        let layers = [(1, Layer::Folder(root.clone()))];
        let _watcher = Watcher::new(std::slice::from_ref(&root), poll, move || {
            let mut report = Report::default();
            let files = Files::read(&layers, &[("ui", "toml")], &mut report);
            let texts =
                files.in_order("ui").iter().map(|source| source.text.clone()).collect::<Vec<_>>();
            sender.send((texts, report.has_errors())).ok();
        });
        changes.recv().unwrap();
        for (count, save) in WAYS.iter().flat_map(|&way| [way, WAYS[1]]).enumerate() {
            let wanted = (vec![format!("count = {count}")], false);
            save(&root, &wanted.0[0]);
            let mut seen =
                std::iter::from_fn(|| changes.recv_timeout(Duration::from_secs(30)).ok());
            assert!(seen.any(|change| change == wanted), "save {count}, polling {poll}");
        }
    }
}
