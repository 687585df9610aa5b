//! Reads one file from the disk, within a limit of size.

use crate::{Report, Source};
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

pub(crate) const MEBIBYTE: u64 = 1 << 20;
/// The size of the largest text file that is read, in bytes.
pub const MAX_BYTES: u64 = 4 * MEBIBYTE;
/// Another name for [`MAX_BYTES`].
pub const MOST_BYTES: u64 = MAX_BYTES;
/// The size of the largest image, font or recording, in bytes.
pub const MAX_ASSET_BYTES: u64 = 32 * MEBIBYTE;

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

pub(crate) fn read_at_most(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reports an error in a file or folder that has no text to point into.
pub(crate) fn report_path(path: &Path, message: impl Display, report: &mut Report) {
    let source = Source::new(path.display().to_string(), "", 0);
    report.error(&source.start(), message);
}
