//! The verdicts of earlier scans, kept so that no file is simulated twice.

use super::Entry;
use crate::services::{Durability, Storage};
use serde::{Deserialize, Serialize};
use siphasher::sip128::SipHasher24;
use skewback_rules::RULES_VERSION;
use std::collections::BTreeMap;
use std::path::Path;

/// A cache of any other version is begun afresh.
const VERSION: u32 = 2;
/// So is one that has grown to this many verdicts.
const MAX_VERDICTS: usize = 50_000;
/// That of SipHash's own test vectors. Any would do, so long as it stays.
const HASH_KEY: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

#[derive(Serialize, Deserialize)]
pub(super) struct Cache {
    version: u32,
    /// By [`key_of`] the file's text.
    entries: BTreeMap<String, Entry>,
    #[serde(skip)]
    is_unsaved: bool,
}

impl Cache {
    /// It is empty if there is none that can be used.
    pub(super) fn load(path: Option<&Path>, storage: &dyn Storage) -> Self {
        let bytes = path.and_then(|path| storage.read(path).ok()).unwrap_or_default();
        match serde_json::from_slice::<Self>(&bytes) {
            Ok(cache) if cache.version == VERSION && cache.entries.len() < MAX_VERDICTS => cache,
            _ => Self { version: VERSION, entries: BTreeMap::new(), is_unsaved: false },
        }
    }

    pub(super) fn save(&mut self, path: Option<&Path>, storage: &dyn Storage) {
        if self.is_unsaved
            && let Some(path) = path
            && let Ok(bytes) = serde_json::to_vec(self)
        {
            // Without it, the next scan only takes longer.
            self.is_unsaved = storage.write(path, &bytes, Durability::Cached).is_err();
        }
    }

    pub(super) fn get(&self, text: &str) -> Option<&Entry> {
        self.entries.get(&key_of(text))
    }

    pub(super) fn insert(&mut self, text: &str, entry: Entry) {
        self.entries.insert(key_of(text), entry);
        self.is_unsaved = true;
    }
}

/// The rules' version and a hash of the text, which is the same in every build and on any machine.
pub(super) fn key_of(text: &str) -> String {
    let hash = SipHasher24::new_with_key(&HASH_KEY).hash(text.as_bytes());
    format!("{RULES_VERSION}-{:032x}", u128::from_be_bytes(hash.as_bytes()))
}
