//! A folder or a zip of content, seen in the same way. A zip is read in place.

use crate::Report;
use crate::disk::{MEBIBYTE, read_at_most, report_path};
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, ErrorKind, Read, Write};
use std::path::{Component, Path, PathBuf};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

/// The file that names a mod.
pub const MANIFEST: &str = "mod.toml";
/// The most that is read from one package, unpacked, and the largest zip.
pub const MAX_PACKAGE_BYTES: u64 = 256 * MEBIBYTE;
/// The most files and folders in a zip.
pub const MAX_ZIP_ENTRIES: usize = 10_000;
/// The most files of one kind in one package.
const MAX_FILES: usize = 2000;
/// How many folders down a mod is looked for, and in how many at each depth.
const MAX_DEPTH: usize = 3;
const MAX_SEARCHED: usize = 200;
/// Of a path in a zip.
const MAX_PATH_PARTS: usize = 32;

/// Each subfolder that holds content, with an extension of its files. A subfolder may be repeated.
pub type Kinds<'a> = &'a [(&'static str, &'a str)];

/// An open folder or zip. Paths in it start from the folder that holds its content.
pub struct Package {
    path: PathBuf,
    /// From `path` to the content.
    root: PathBuf,
    store: Store,
    bytes_left: u64,
}

enum Store {
    /// With its path, once links have been followed.
    Folder(PathBuf),
    Zip(Box<Zip>),
}

struct Zip {
    archive: ZipArchive<BufReader<File>>,
    /// What each folder holds.
    folders: BTreeMap<PathBuf, BTreeSet<PathBuf>>,
    /// Each file's place in the archive.
    files: BTreeMap<PathBuf, usize>,
}

impl Package {
    /// A folder whose content lies at its top. It need not exist.
    pub fn folder(path: &Path) -> Self {
        Self::new(path, Store::Folder(path.canonicalize().unwrap_or_default()))
    }

    /// A folder or a zip, whose content may lie a few folders down.
    pub fn open(path: &Path, kinds: Kinds, report: &mut Report) -> Option<Self> {
        let mut package = if path.is_file() {
            match Zip::open(path) {
                Ok(zip) => Self::new(path, Store::Zip(Box::new(zip))),
                Err(reason) => {
                    report_path(path, reason, report);
                    return None;
                }
            }
        } else {
            Self::folder(path)
        };
        package.root = package.find_root(kinds);
        Some(package)
    }

    fn new(path: &Path, store: Store) -> Self {
        Self { path: path.to_owned(), root: PathBuf::new(), store, bytes_left: MAX_PACKAGE_BYTES }
    }

    /// The path of something in it, as the user would know it.
    pub fn path_of(&self, inner: &Path) -> PathBuf {
        self.path.join(&self.root).join(inner)
    }

    /// What one of its folders holds, sorted, but for what editors and systems leave about.
    pub fn entries(&self, folder: &Path, report: &mut Report) -> Vec<PathBuf> {
        let mut names: Vec<PathBuf> = match &self.store {
            Store::Zip(zip) => {
                zip.folders.get(&self.root.join(folder)).into_iter().flatten().cloned().collect()
            }
            Store::Folder(_) => names_in(&self.path_of(folder), report),
        };
        names.retain(|name| !is_litter(name));
        names.into_iter().map(|name| folder.join(name)).collect()
    }

    /// Whether one of its [`Self::entries`] is a folder.
    pub fn is_folder(&self, inner: &Path) -> bool {
        match &self.store {
            Store::Zip(zip) => zip.folders.contains_key(&self.root.join(inner)),
            Store::Folder(_) => self.path_of(inner).is_dir(),
        }
    }

    /// The file at its top that has this name, in any letter case.
    pub fn find(&self, name: &str) -> Option<PathBuf> {
        let entries = self.entries(Path::new(""), &mut Report::default());
        entries.into_iter().find(|entry| has_name(entry.file_name(), name))
    }

    /// A number that changes when one of its files does.
    pub fn stamp(&self, inner: &Path) -> u128 {
        let file = match self.store {
            Store::Zip(_) => self.path.clone(),
            Store::Folder(_) => self.path_of(inner),
        };
        let modified = file.metadata().and_then(|metadata| metadata.modified()).ok();
        modified
            .and_then(|time| time.duration_since(std::time::UNIX_EPOCH).ok())
            .unwrap_or_default()
            .as_nanos()
    }

    /// Whether it holds a manifest or any content.
    pub fn is_mod(&self, kinds: Kinds) -> bool {
        self.is_root(Path::new(""), kinds)
    }

    /// Each file that matches `KIND/*.EXTENSION` in any letter case, with its kind.
    pub fn content(&self, kinds: Kinds, report: &mut Report) -> Vec<(&'static str, PathBuf)> {
        self.content_under(Path::new(""), kinds, report)
    }

    /// The bytes of one of its files, if there are no more than `limit`.
    pub fn read(&mut self, inner: &Path, limit: u64, report: &mut Report) -> Option<Vec<u8>> {
        if !self.may_read(inner, report) {
            return None;
        }
        let path = self.path_of(inner);
        let allowed = limit.min(self.bytes_left) + 1;
        let read = match &mut self.store {
            Store::Zip(zip) => zip.read(&self.root.join(inner), allowed),
            Store::Folder(_) => read_at_most(&path, allowed),
        };
        let bytes = read
            .inspect_err(|error| report_path(&path, format!("cannot be read: {error}"), report))
            .ok()?;
        if bytes.len() as u64 > limit {
            self.bytes_left = self.bytes_left.saturating_sub(limit);
            let message = format!("is larger than the limit of {} MiB", limit / MEBIBYTE);
            report_path(&path, message, report);
            return None;
        }
        self.spend(inner, bytes.len() as u64, report).then_some(bytes)
    }

    /// Counts a file against the limit on the whole, and returns whether it fits.
    pub(crate) fn spend(&mut self, inner: &Path, bytes: u64, report: &mut Report) -> bool {
        let fits = bytes <= self.bytes_left;
        self.bytes_left = self.bytes_left.saturating_sub(bytes);
        if !fits {
            let most = MAX_PACKAGE_BYTES / MEBIBYTE;
            let message = format!("with this file, the mod is larger than the limit of {most} MiB");
            report_path(&self.path_of(inner), message, report);
        }
        fits
    }

    /// Some of its files as a new zip. The same files always give the same bytes.
    pub fn pack(&mut self, files: &[PathBuf], report: &mut Report) -> Option<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let mut written = Ok(());
        for file in files {
            let bytes = self.read(file, MAX_PACKAGE_BYTES, report)?;
            let parts: Vec<_> = file.iter().map(OsStr::to_string_lossy).collect();
            written = written.and_then(|()| {
                zip.start_file(parts.join("/"), SimpleFileOptions::default())?;
                zip.write_all(&bytes)
            });
        }
        match written.and_then(|()| Ok(zip.finish()?)) {
            Ok(cursor) => Some(cursor.into_inner()),
            Err(error) => {
                report_path(&self.path, format!("cannot be packed: {error}"), report);
                None
            }
        }
    }

    fn may_read(&self, inner: &Path, report: &mut Report) -> bool {
        let Store::Folder(real_root) = &self.store else { return true };
        let path = self.path_of(inner);
        let Ok(real) = path.canonicalize() else {
            // Reading a broken link reports it. Anything else has just been deleted.
            return path.is_symlink();
        };
        if !real.starts_with(real_root) {
            report_path(&path, "is a link that leads out of its content folder", report);
            return false;
        }
        // Reading a pipe would never end.
        real.is_file()
    }

    fn content_under(
        &self,
        root: &Path,
        kinds: Kinds,
        report: &mut Report,
    ) -> Vec<(&'static str, PathBuf)> {
        let mut content = Vec::new();
        for folder in self.entries(root, report) {
            let of_folder = || kinds.iter().filter(|(kind, _)| has_name(folder.file_name(), kind));
            let Some(&(kind, _)) = of_folder().next() else { continue };
            let mut files = self.entries(&folder, report);
            files.retain(|file| of_folder().any(|(_, ending)| has_name(file.extension(), ending)));
            if files.len() > MAX_FILES {
                let message = format!("holds more than {MAX_FILES} files");
                report_path(&self.path_of(&folder), message, report);
                continue;
            }
            content.extend(files.into_iter().map(|file| (kind, file)));
        }
        content
    }

    fn is_root(&self, folder: &Path, kinds: Kinds) -> bool {
        let mut report = Report::default();
        let entries = self.entries(folder, &mut report);
        entries.iter().any(|entry| has_name(entry.file_name(), MANIFEST))
            || !self.content_under(folder, kinds, &mut report).is_empty()
            || report.has_errors()
    }

    /// The shallowest folder with content, if there is just one at that depth, and else the top.
    fn find_root(&self, kinds: Kinds) -> PathBuf {
        let mut folders = vec![PathBuf::new()];
        for _ in 0..=MAX_DEPTH {
            let roots: Vec<_> = folders.iter().filter(|path| self.is_root(path, kinds)).collect();
            match roots[..] {
                [] => {}
                [root] => return root.clone(),
                _ => break,
            }
            let inside = folders.iter().flat_map(|path| self.entries(path, &mut Report::default()));
            folders = inside.filter(|entry| self.is_folder(entry)).take(MAX_SEARCHED).collect();
        }
        PathBuf::new()
    }
}

impl Zip {
    /// An error is a clause about the file.
    fn open(path: &Path) -> Result<Self, String> {
        let file = File::open(path).map_err(|error| format!("cannot be read: {error}"))?;
        if file.metadata().is_ok_and(|metadata| metadata.len() > MAX_PACKAGE_BYTES) {
            return Err(format!(
                "is larger than the limit of {} MiB",
                MAX_PACKAGE_BYTES / MEBIBYTE
            ));
        }
        let archive = ZipArchive::new(BufReader::new(file))
            .map_err(|error| format!("is not a whole zip file ({error})"))?;
        if archive.len() > MAX_ZIP_ENTRIES {
            return Err(format!("holds more than {MAX_ZIP_ENTRIES} files and folders"));
        }
        let mut folders: BTreeMap<PathBuf, BTreeSet<PathBuf>> = BTreeMap::new();
        let mut files = BTreeMap::new();
        for index in 0..archive.len() {
            // Some of Windows' tools write backslashes.
            let name = archive.name_for_index(index).unwrap_or_default().replace('\\', "/");
            let path =
                inner_path(&name).ok_or(format!("has a path that leads outside it: {name}"))?;
            if name.ends_with('/') || path.iter().count() > MAX_PATH_PARTS {
                continue;
            }
            for part in path.ancestors() {
                if let (Some(parent), Some(name)) = (part.parent(), part.file_name()) {
                    folders.entry(parent.to_owned()).or_default().insert(name.into());
                }
            }
            files.insert(path, index);
        }
        Ok(Self { archive, folders, files })
    }

    /// The size that a zip states is not trusted.
    fn read(&mut self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let index = self.files.get(path).ok_or(ErrorKind::IsADirectory)?;
        let file = self.archive.by_index(*index)?;
        if file.is_symlink() {
            return Err(io::Error::other("it is a link, and a zip may hold none"));
        }
        let mut bytes = Vec::new();
        file.take(limit).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// Nothing if it could lead out of its zip.
fn inner_path(name: &str) -> Option<PathBuf> {
    let mut path = PathBuf::new();
    for part in Path::new(name).components() {
        match part {
            Component::Normal(name) => path.push(name),
            Component::CurDir => {}
            _ => return None,
        }
    }
    Some(path)
}

/// A folder that does not exist counts as empty.
fn names_in(folder: &Path, report: &mut Report) -> Vec<PathBuf> {
    let entries = match fs::read_dir(folder) {
        Ok(entries) => entries,
        Err(error) => {
            if !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) {
                report_path(folder, format!("cannot be read: {error}"), report);
            }
            return Vec::new();
        }
    };
    let mut names: Vec<PathBuf> = entries.flatten().map(|entry| entry.file_name().into()).collect();
    names.sort();
    names
}

fn has_name(name: Option<&OsStr>, wanted: &str) -> bool {
    name.is_some_and(|name| name.eq_ignore_ascii_case(wanted))
}

fn is_litter(name: &Path) -> bool {
    let name = name.to_string_lossy();
    name.starts_with(['.', '#', '~']) || name == "__MACOSX"
}
