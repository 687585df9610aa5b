//! Content as files: layered folders, watching them, and reading TOML with every fault located.

#![warn(missing_docs)]

mod atomic;
mod cache;
mod disk;
mod layers;
mod memo;
mod package;
mod parse;
mod read;
mod record;
mod report;
mod source;
mod suggest;
mod value;
mod watch;

pub use atomic::write_atomically;
pub use cache::{Asset, FileCache};
pub use disk::{MAX_ASSET_BYTES, MAX_BYTES, MOST_BYTES, read_source};
pub use layers::{Files, Layer};
pub use memo::{Memo, Same};
pub use package::{Kinds, MANIFEST, MAX_PACKAGE_BYTES, MAX_ZIP_ENTRIES, Package};
pub use parse::parse;
pub use read::{At, Map, Read, Shape};
pub use record::{Field, Fields, Record};
pub use report::{Diagnostic, Report, Severity};
pub use source::{Source, Span};
pub use suggest::did_you_mean;
pub use value::{Data, Table, Value};
pub use watch::Watcher;
