//! What the folder `images` holds.

use skewback_files::{Asset, Files, Memo, Report};
use skewback_paint::Image;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

/// The most pixels in the PNGs of one layer, and bytes in its SVGs.
const MAX_PIXELS: usize = 64 << 20;
const MAX_SVG_BYTES: usize = 16 << 20;

type Read = Memo<Arc<Asset>, Option<Rc<Image>>>;

/// The topmost image of each name.
#[derive(Default)]
pub(crate) struct Images {
    /// One that cannot be read has its name here all the same, so that its users are not blamed.
    by_name: BTreeMap<String, Option<Rc<Image>>>,
    /// By the name of each file.
    read: BTreeMap<String, Read>,
}

/// What one layer's images come to.
#[derive(Default)]
struct Totals {
    pixels: usize,
    svg_bytes: usize,
}

impl Images {
    pub(crate) fn load(files: &Files, earlier: Option<&Self>, report: &mut Report) -> Self {
        let mut images = Self::default();
        let mut layers: BTreeMap<usize, Totals> = BTreeMap::new();
        for (name, asset) in files.assets("images") {
            let totals = layers.entry(asset.source.layer).or_default();
            if asset.has_extension("svg") {
                totals.svg_bytes += asset.bytes.len();
            }
            let mut image = None;
            if totals.fit() {
                let file = &asset.source.name;
                let mut memo =
                    earlier.and_then(|old| old.read.get(file)).cloned().unwrap_or_default();
                image = memo.get(asset.clone(), report, |asset, report| {
                    skewback_images::read(asset, report).map(Rc::new)
                });
                images.read.insert(file.clone(), memo);
            }
            let bitmap = image.as_ref().and_then(|image| image.bitmap());
            totals.pixels += bitmap.map_or(0, |bitmap| bitmap.pixels().len());
            if !totals.fit() {
                let message = format!(
                    "a mod's PNGs may have {MAX_PIXELS} pixels in all, and its SVGs {} MiB",
                    MAX_SVG_BYTES >> 20
                );
                report.error(&asset.source.start(), message);
            }
            images.by_name.insert(name, image);
        }
        images
    }

    pub(crate) fn get(&self, name: &str) -> Option<&Rc<Image>> {
        self.by_name.get(name)?.as_ref()
    }

    /// In order.
    pub(crate) fn names(&self) -> impl Iterator<Item = &String> {
        self.by_name.keys()
    }
}

impl Totals {
    fn fit(&self) -> bool {
        self.pixels <= MAX_PIXELS && self.svg_bytes <= MAX_SVG_BYTES
    }
}
