//! Finds and reads content files on the disk, within limits of size and number.

use crate::{Report, Source};
use std::ffi::OsStr;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

const MEBIBYTE: u64 = 1 << 20;
/// The size of the largest file that is read, in bytes.
pub const MAX_BYTES: u64 = 4 * MEBIBYTE;
/// Another name for [`MAX_BYTES`].
pub const MOST_BYTES: u64 = MAX_BYTES;
/// The most files of one kind in one content folder.
const MAX_FILES: usize = 2000;

/// Reads a file of UTF-8, or of UTF-16 with a byte order mark, or reports why it cannot.
pub fn read_source(path: &Path, layer: usize, report: &mut Report) -> Option<Arc<Source>> {
    let bytes = match read_at_most(path, MAX_BYTES + 1) {
        Ok(bytes) => bytes,
        Err(error) => {
            report_path(path, format!("cannot be read: {error}"), report);
            return None;
        }
    };
    if bytes.len() as u64 > MAX_BYTES {
        let message = format!("is larger than the limit of {} MiB", MAX_BYTES / MEBIBYTE);
        report_path(path, message, report);
        return None;
    }
    Source::decode(path.display().to_string(), &bytes, layer, report)
}

fn read_at_most(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The paths that match `root/kind/*.extension` in any letter case, sorted.
pub(crate) fn find_files(
    root: &Path,
    kind: &str,
    extension: &str,
    report: &mut Report,
) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for folder in sorted_entries(root, report) {
        if has_name(folder.file_name(), kind) && folder.is_dir() {
            paths.extend(sorted_entries(&folder, report));
        }
    }
    paths.retain(|path| has_name(path.extension(), extension) && !is_editor_temporary(path));
    if paths.len() > MAX_FILES {
        report_path(&root.join(kind), format!("holds more than {MAX_FILES} files"), report);
        return Vec::new();
    }
    let real_root = root.canonicalize().unwrap_or_default();
    paths.retain(|path| should_read(path, &real_root, report));
    paths
}

fn should_read(path: &Path, real_root: &Path, report: &mut Report) -> bool {
    let Ok(real) = path.canonicalize() else {
        // A broken link is kept so that reading reports it. Anything else has just been deleted.
        return path.is_symlink();
    };
    if !real.starts_with(real_root) {
        report_path(path, "is a link that leads out of its content folder", report);
        return false;
    }
    // Reading a pipe would never end.
    real.is_file()
}

fn has_name(name: Option<&OsStr>, wanted: &str) -> bool {
    name.is_some_and(|name| name.eq_ignore_ascii_case(wanted))
}

fn is_editor_temporary(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(['.', '#', '~']))
}

/// A folder that does not exist counts as empty.
fn sorted_entries(folder: &Path, report: &mut Report) -> Vec<PathBuf> {
    let entries = match fs::read_dir(folder) {
        Ok(entries) => entries,
        Err(error) => {
            if !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) {
                report_path(folder, format!("cannot be read: {error}"), report);
            }
            return Vec::new();
        }
    };
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// Reports an error in a file or folder that has no text to point into.
fn report_path(path: &Path, message: impl Display, report: &mut Report) {
    let source = Source::new(path.display().to_string(), "", 0);
    report.error(&source.start(), message);
}
