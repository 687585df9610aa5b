//! Tells when anything under some folders may have changed. It never says what: the caller reads them again.

use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

/// An in-place save empties the file first, and an empty file is valid TOML, so wait for quiet.
const QUIET: Duration = Duration::from_millis(20);
const LONGEST_WAIT: Duration = Duration::from_millis(500);
const POLL_INTERVAL: Duration = Duration::from_millis(250);

enum Message {
    Changed,
    /// A folder, or a watched path itself.
    Replaced,
    Stop,
}

/// Watches until it is dropped.
pub struct Watcher(Sender<Message>);

impl Watcher {
    /// `changed` is called from another thread: once when watching has begun, and after each burst of changes.
    /// Paths need not exist yet, and may be deleted and made again. With `poll`, or where the system will not
    /// watch, it is simply called four times a second.
    pub fn new(paths: &[PathBuf], poll: bool, changed: impl Fn() + Send + 'static) -> Self {
        let paths: Vec<PathBuf> = paths.iter().filter_map(|path| resolved(path)).collect();
        let (sender, receiver) = channel();
        let events = sender.clone();
        std::thread::spawn(move || {
            let watch = || if poll { None } else { watch(&paths, &events) };
            let mut watching = watch();
            changed();
            while let Some(is_replaced) = wait_for_a_burst(
                &receiver,
                if watching.is_some() { Duration::MAX } else { POLL_INTERVAL },
            ) {
                // A watch dies with its folder, so all are set afresh, before the old ones are let go.
                let old = (is_replaced || watching.is_none())
                    .then(|| std::mem::replace(&mut watching, watch()));
                changed();
                drop(old);
            }
        });
        Self(sender)
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        self.0.send(Message::Stop).ok();
    }
}

/// The path as events will name it, also where its last parts do not exist.
fn resolved(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(path).ok()?;
    path.ancestors()
        .find_map(|part| Some(part.canonicalize().ok()?.join(path.strip_prefix(part).ok()?)))
        .map(|path| path.components().collect())
}

/// Returns whether a watched path may have been replaced, or nothing when told to stop.
fn wait_for_a_burst(receiver: &Receiver<Message>, patience: Duration) -> Option<bool> {
    let mut message = receiver.recv_timeout(patience).ok();
    let (began, mut is_replaced) = (Instant::now(), false);
    while let Some(news) = message {
        match news {
            Message::Stop => return None,
            Message::Replaced => is_replaced = true,
            Message::Changed => {}
        }
        message =
            (began.elapsed() < LONGEST_WAIT).then(|| receiver.recv_timeout(QUIET).ok()).flatten();
    }
    Some(is_replaced)
}

fn watch(paths: &[PathBuf], events: &Sender<Message>) -> Option<RecommendedWatcher> {
    let (wanted, sender) = (paths.to_vec(), events.clone());
    let handler = move |event: notify::Result<Event>| {
        let Ok(event) = event else { return };
        let pairs =
            || event.paths.iter().flat_map(|path| wanted.iter().map(move |ours| (path, ours)));
        if event.need_rescan()
            || pairs().any(|(path, ours)| {
                ours.starts_with(path) || (path.starts_with(ours) && path.is_dir())
            })
        {
            sender.send(Message::Replaced).ok();
        } else if pairs().any(|(path, ours)| path.starts_with(ours)) {
            sender.send(Message::Changed).ok();
        }
    };
    // The default also reports files being opened, so that each reload would cause the next.
    let config =
        Config::default().with_event_kinds(EventKindMask::CORE).with_follow_symlinks(false);
    let mut watcher = RecommendedWatcher::new(handler, config).ok()?;
    // Parents go first, so that one which is also a content folder ends up watched in full.
    for parent in
        paths.iter().filter_map(|path| path.ancestors().skip(1).find(|part| part.is_dir()))
    {
        watcher.watch(parent, RecursiveMode::NonRecursive).ok();
    }
    let is_refused = |path: &PathBuf| {
        path.is_dir() && watcher.watch(path, RecursiveMode::Recursive).is_err() && path.is_dir()
    };
    (!paths.iter().any(is_refused)).then_some(watcher)
}
