//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use tempfile::{Builder, NamedTempFile};

/// Replaces a file so that a reader sees the old contents or the new, never a part.
///
/// Its folder is made if need be. With `durable`, the new contents are on the disk before the old
/// are let go.
pub fn write_atomically(path: &Path, bytes: &[u8], durable: bool) -> io::Result<()> {
    let mut temporary = temporary_beside(path)?;
    // Through the plain file, so that an error does not name the temporary one.
    let file = temporary.as_file_mut();
    file.write_all(bytes)?;
    if durable {
        file.sync_all()?;
    }
    temporary.persist(path)?;
    Ok(())
}

/// Makes `.NAME.RANDOM.tmp`, which readers of content skip, and which is deleted if dropped.
fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new(""));
    fs::create_dir_all(folder)?;
    let prefix = format!(".{}.", path.file_name().unwrap_or_default().display());
    // `tempfile_in` would make a file that only its owner can read.
    Builder::new().prefix(&prefix).suffix(".tmp").make_in(folder, |path| File::create_new(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_made_with_its_folder_and_then_replaced() {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("saves");
        let path = folder.join("a.toml");
        for (text, durable) in [("the first", true), ("next", false)] {
            write_atomically(&path, text.as_bytes(), durable).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        }
    }

    #[test]
    fn the_file_has_ordinary_permissions() {
        let root = tempfile::tempdir().unwrap();
        fs::write(root.path().join("ordinary"), "").unwrap();
        write_atomically(&root.path().join("atomic"), b"", false).unwrap();
        let permissions = |name| fs::metadata(root.path().join(name)).unwrap().permissions();
        assert_eq!(permissions("atomic"), permissions("ordinary"));
    }

    #[test]
    fn the_temporary_file_is_hidden_beside_the_real_one() {
        let root = tempfile::tempdir().unwrap();
        let temporary = temporary_beside(&root.path().join("a.toml")).unwrap();
        assert_eq!(temporary.path().parent(), Some(root.path()));
        let name = temporary.path().file_name().unwrap().to_string_lossy();
        assert!(name.starts_with(".a.toml."), "{name}");
        assert!(name.ends_with(".tmp"), "{name}");
    }

    #[test]
    fn a_failure_leaves_nothing_behind() {
        let root = tempfile::tempdir().unwrap();
        let taken = root.path().join("a folder");
        fs::create_dir(&taken).unwrap();
        assert!(write_atomically(&taken, b"text", true).is_err());
        assert_eq!(fs::read_dir(root.path()).unwrap().count(), 1);
    }
}
