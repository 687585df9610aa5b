//! What the Engineer has shown on one site. Levels with the same land and joints share it, so that a
//! copy of a level is no way to get help unseen.

use super::StoredDesign;
use super::document::Document;
use serde::{Deserialize, Serialize};
use skewback_rules::{End, Level};
use std::collections::{BTreeMap, BTreeSet};

/// With the most members that each may have, the file can still be read.
const MAX_SHOWN: usize = 250;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Help {
    /// The checksums of the bridges that the player had before any help that is like them.
    own: BTreeSet<String>,
    /// By their checksums.
    shown: BTreeMap<String, StoredDesign>,
    #[serde(flatten)]
    unknown: toml::Table,
}

impl Help {
    pub(crate) fn shown(&self) -> impl Iterator<Item = &StoredDesign> {
        self.shown.values()
    }

    pub(crate) fn is_own(&self, members: &[(String, [End; 2])]) -> bool {
        self.own.contains(&checksum_of(members))
    }

    pub(crate) fn add_own(&mut self, members: &[(String, [End; 2])]) {
        self.own.insert(checksum_of(members));
    }

    pub(crate) fn add_shown(&mut self, members: Vec<(String, [End; 2])>, level: &Level) {
        if self.shown.len() < MAX_SHOWN {
            self.shown.insert(checksum_of(&members), StoredDesign::listing(members, level));
        }
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.own.extend(other.own.iter().cloned());
        let room = MAX_SHOWN.saturating_sub(self.shown.len());
        let new = other.shown.iter().filter(|(key, _)| !self.shown.contains_key(*key));
        let new: Vec<_> =
            new.take(room).map(|(key, members)| (key.clone(), members.clone())).collect();
        self.shown.extend(new);
    }
}

/// It is the same in whatever order they were built.
fn checksum_of(members: &[(String, [End; 2])]) -> String {
    let mut lines: Vec<String> =
        members.iter().map(|(material, [a, b])| format!("{material}:{a}:{b}")).collect();
    lines.sort();
    format!("{:08x}", crc32fast::hash(lines.join(" ").as_bytes()))
}

/// The name of a site's file.
pub(super) fn site_of(level: &Level) -> String {
    let mut hasher = crc32fast::Hasher::new();
    for place in level.joints.iter().map(|joint| &joint.at).chain(level.ground.iter().flatten()) {
        hasher.update(format!("{} ", End::at(*place)).as_bytes());
    }
    format!("{:08x}", hasher.finalize())
}

impl Document for Help {
    const VERSION: i64 = 1;
    const HAS_CHECKSUM: bool = true;

    fn take_unread(&mut self) -> Option<String> {
        let mut unread: Vec<String> =
            self.shown.values_mut().filter_map(StoredDesign::take_unread).collect();
        unread.extend(std::mem::take(&mut self.unknown).into_iter().map(|(key, _)| key));
        unread.into_iter().next()
    }

    /// It is only ever added to.
    fn merge_changes(&mut self, _: &Self, mine: &Self) {
        self.add(mine);
    }

    fn seen_by(self, _: &Self) -> Self {
        self
    }
}
