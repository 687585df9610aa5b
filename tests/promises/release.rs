//! The folder that is kept from each release, and how a broken promise is reported.

use crate::support::{TestDir, repository};
use std::path::{Path, PathBuf};

pub(super) struct Release {
    folder: PathBuf,
}

impl Release {
    pub(super) fn all() -> Vec<Self> {
        let entries = sorted_entries(&repository("tests/data/releases"));
        let folders = entries.into_iter().filter(|entry| entry.is_dir());
        let releases: Vec<Self> = folders.map(|folder| Self { folder }).collect();
        assert!(!releases.is_empty(), "no release was found");
        releases
    }

    pub(super) fn read(&self, file: &str) -> String {
        let path = self.folder.join(file);
        std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
    }

    /// The lines of one of its lists, but for blank ones.
    pub(super) fn lines(&self, file: &str) -> Vec<String> {
        let text = self.read(file);
        let lines: Vec<String> =
            text.lines().filter(|line| !line.is_empty()).map(str::to_owned).collect();
        assert!(!lines.is_empty(), "{} is empty", self.folder.join(file).display());
        lines
    }

    /// The names in one of its subfolders, without their extensions.
    pub(super) fn names_in(&self, subfolder: &str) -> Vec<String> {
        let folder = self.folder.join(subfolder);
        let entries = sorted_entries(&folder);
        assert!(!entries.is_empty(), "{} is empty", folder.display());
        entries.iter().map(|path| path.file_stem().unwrap().display().to_string()).collect()
    }

    /// A scratch folder that holds a copy of all its files.
    pub(super) fn test_dir(&self) -> TestDir {
        let dir = TestDir::new();
        self.copy_into(&dir);
        dir
    }

    pub(super) fn copy_into(&self, dir: &TestDir) {
        copy_folder(&self.folder, &dir.path(""));
    }

    /// Fails if anything is `broken`, and lists it all. `file` is where it was promised.
    #[track_caller]
    pub(super) fn assert_kept(&self, file: &str, broken: &[String]) {
        let path = self.folder.join(file);
        assert!(broken.is_empty(), "{} promises:\n  {}", path.display(), broken.join("\n  "));
    }
}

fn sorted_entries(folder: &Path) -> Vec<PathBuf> {
    let listing =
        std::fs::read_dir(folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let mut entries: Vec<PathBuf> = listing.map(|entry| entry.unwrap().path()).collect();
    entries.sort();
    entries
}

pub(super) fn copy_folder(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in sorted_entries(from) {
        let copy = to.join(entry.file_name().unwrap());
        if entry.is_dir() {
            copy_folder(&entry, &copy);
        } else {
            std::fs::copy(&entry, &copy).unwrap();
        }
    }
}
