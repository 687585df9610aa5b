//! A save as text: its version and checksum, and what is to be had of one that is damaged.

use crate::services::Storage;
use serde::Serialize;
use serde::de::DeserializeOwned;
use skewback_files::Report;
use std::io;
use std::path::{Path, PathBuf};

/// What one of the data folder's files holds.
pub(super) trait Document:
    Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + 'static
{
    /// The format that is written. Every earlier one is read.
    const VERSION: i64;
    /// A file that players are meant to edit has none.
    const HAS_CHECKSUM: bool;

    /// Takes out whatever could not be read, and returns the first word of that.
    fn take_unread(&mut self) -> Option<String>;

    /// Makes the changes that led from `base` to `mine`. Another copy of the game may have made
    /// others to `self` meanwhile.
    fn merge_changes(&mut self, base: &Self, mine: &Self);

    /// What a copy of the game that holds `mine` goes on from, once `self` has been saved.
    fn seen_by(self, mine: &Self) -> Self;
}

/// What is in a file and its twin.
pub(super) struct Found<T> {
    /// As much as is to be had.
    pub(super) value: T,
    pub(super) damage: Option<Damage>,
}

/// A file that could not be read whole, and so must be copied before it is written to.
pub(super) struct Damage {
    /// The twin was sound, and the value is its.
    pub(super) is_restored: bool,
    /// The twin holds something else that could not be read whole.
    pub(super) twin_is_damaged: bool,
}

/// Why a file must be left just as it is.
pub(super) enum Untouchable {
    Newer,
    Unreadable(io::Error),
}

/// One file by itself.
struct Reading<T> {
    /// Empty if it is not text.
    text: String,
    value: Option<T>,
    is_whole: bool,
    is_checked: bool,
}

/// Every save is written twice, so that damage to one copy loses nothing.
pub(super) fn twin_of(path: &Path) -> PathBuf {
    path.with_extension("bak")
}

/// Changes nothing on the disk.
pub(super) fn find<T: Document>(
    path: &Path,
    storage: &dyn Storage,
) -> Result<Found<T>, Untouchable> {
    let Some(first) = read::<T>(path, storage)? else {
        return Ok(Found { value: T::default(), damage: None });
    };
    let twin = if first.is_whole && first.is_checked {
        None
    } else {
        read::<T>(&twin_of(path), storage).ok().flatten()
    };
    // With no checksum, a file cut at the end of a line reads well, and only its twin shows the
    // loss.
    let is_cut =
        twin.as_ref().is_some_and(|twin| twin.is_whole && is_cut_from(&twin.text, &first.text));
    if first.is_whole && !is_cut {
        return Ok(Found { value: first.value.unwrap_or_default(), damage: None });
    }

    let is_restored = twin.as_ref().is_some_and(|twin| twin.is_whole);
    let twin_is_damaged = twin
        .as_ref()
        .is_some_and(|twin| !twin.is_whole && (twin.text.is_empty() || twin.text != first.text));
    let of_twin = twin.and_then(|twin| twin.value);
    let value = if is_restored { of_twin } else { first.value.or(of_twin) };
    Ok(Found {
        value: value.unwrap_or_default(),
        damage: Some(Damage { is_restored, twin_is_damaged }),
    })
}

fn is_cut_from(whole: &str, part: &str) -> bool {
    whole.strip_prefix(part).is_some_and(|rest| !rest.trim().is_empty())
}

/// Nothing if there is no such file.
fn read<T: Document>(
    path: &Path,
    storage: &dyn Storage,
) -> Result<Option<Reading<T>>, Untouchable> {
    let mut reading =
        Reading { text: String::new(), value: None, is_whole: false, is_checked: false };
    let Some(source) = storage.read_source(path, 0, &mut Report::default()) else {
        return match storage.read(path) {
            Ok(_) => Ok(Some(reading)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(Untouchable::Unreadable(error)),
        };
    };
    reading.text.clone_from(&source.text);
    let Ok(mut table) = source.text.parse::<toml::Table>() else { return Ok(Some(reading)) };
    let version = table.remove("version").and_then(|version| version.as_integer());
    if version.is_some_and(|version| version > T::VERSION) {
        return Err(Untouchable::Newer);
    }
    let mut is_sound = version.is_some_and(|version| version >= 1);
    if T::HAS_CHECKSUM
        && let Some(claimed) = table.remove("checksum")
    {
        reading.is_checked = true;
        is_sound &= claimed.as_str() == Some(&checksum(&table));
    }
    if let Ok(mut value) = table.try_into::<T>() {
        reading.is_whole = value.take_unread().is_none() && is_sound;
        reading.value = Some(value);
    }
    Ok(Some(reading))
}

pub(super) fn to_text<T: Document>(value: &T) -> io::Result<String> {
    let table = toml::Table::try_from(value).map_err(io::Error::other)?;
    let mut text = format!("version = {}\n", T::VERSION);
    if T::HAS_CHECKSUM {
        text += &format!("checksum = \"{}\"\n", checksum(&table));
    }
    Ok(text + &table.to_string())
}

/// Of the keys and values alone, so that line ends, comments and order do not matter.
fn checksum(table: &toml::Table) -> String {
    let mut hasher = crc32fast::Hasher::new();
    hash_table(table, &mut hasher);
    format!("{:08x}", hasher.finalize())
}

fn hash_table(table: &toml::Table, hasher: &mut crc32fast::Hasher) {
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|&(key, _)| key);
    for (key, value) in entries {
        hasher.update(key.as_bytes());
        hasher.update(b"=");
        match value {
            toml::Value::Table(inner) => hash_table(inner, hasher),
            toml::Value::String(text) => hasher.update(text.as_bytes()),
            toml::Value::Integer(number) => hasher.update(&number.to_le_bytes()),
            toml::Value::Float(number) => hasher.update(&number.to_le_bytes()),
            // No save holds any other kind, so one that does fails to be read anyway.
            _ => {}
        }
        hasher.update(b";");
    }
}
