//! Makes something of each font or recording, once for as long as its file stays the same.

use skewback_files::{Asset, Files, Memo, Report};
use std::collections::BTreeMap;
use std::sync::Arc;

/// By the name of each file.
pub(super) type AssetMemos<T> = BTreeMap<String, Memo<Arc<Asset>, Option<T>>>;

/// The topmost of each name that can be read, with its layer. An error is a message for the user.
pub(super) fn load<T: Clone>(
    files: &Files,
    kind: &str,
    make: fn(Arc<[u8]>) -> Result<T, String>,
    memos: &mut AssetMemos<T>,
    report: &mut Report,
) -> BTreeMap<String, (usize, T)> {
    let mut earlier = std::mem::take(memos);
    let mut loaded = BTreeMap::new();
    for (name, asset) in files.assets(kind) {
        let mut memo = earlier.remove(&asset.source.name).unwrap_or_default();
        let made =
            memo.get(asset.clone(), report, |asset, report| match make(asset.bytes.clone()) {
                Ok(made) => Some(made),
                Err(message) => report.fail(&asset.source.start(), message),
            });
        memos.insert(asset.source.name.clone(), memo);
        loaded.extend(made.map(|made| (name, (asset.source.layer, made))));
    }
    loaded
}
