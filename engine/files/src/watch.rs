//! Tells when anything under some folders may have changed.
//!
//! It never says what: the caller reads them again.

use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

/// An in-place save empties the file first, and an empty file is valid TOML, so wait for quiet.
const DEBOUNCE: Duration = Duration::from_millis(20);
/// Less is needed where the system says that the writer has closed the file, as Linux does.
const DEBOUNCE_AFTER_CLOSE: Duration = Duration::from_millis(3);
/// Changes that never stop are still told this often.
const MAX_DEBOUNCE: Duration = Duration::from_millis(500);
const POLL_INTERVAL: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, PartialEq)]
enum Message {
    /// Files may have changed.
    Changed,
    /// The same, and whoever wrote one has finished.
    Closed,
    /// A folder, or a watched path itself, may have been made, moved or deleted.
    Replaced,
    Stop,
}

/// Watches files and folders until it is dropped.
pub struct Watcher {
    sender: Sender<Message>,
}

impl Watcher {
    /// Starts to watch `paths`, which need not exist yet, and may be deleted and made again.
    ///
    /// `changed` is called from another thread: once when watching has begun, and after each burst
    /// of changes. With `poll`, or where the system will not watch, it is simply called four times
    /// a second.
    pub fn new(paths: &[PathBuf], poll: bool, changed: impl Fn() + Send + 'static) -> Self {
        let (sender, receiver) = channel();
        let paths = paths.iter().filter_map(|path| resolve(path)).collect();
        let worker = Worker { paths, poll, sender: sender.clone(), receiver };
        std::thread::spawn(move || worker.run(changed));
        Self { sender }
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        self.sender.send(Message::Stop).ok();
    }
}

/// What the watching thread owns.
struct Worker {
    paths: Vec<PathBuf>,
    poll: bool,
    sender: Sender<Message>,
    receiver: Receiver<Message>,
}

impl Worker {
    fn run(self, changed: impl Fn()) {
        let mut watcher = self.system_watcher();
        changed();
        loop {
            let timeout = if watcher.is_some() { Duration::MAX } else { POLL_INTERVAL };
            let burst = self.wait_for_burst(timeout);
            if burst == Message::Stop {
                return;
            }
            // A watch dies with its folder, so all are set afresh, before the old ones are let go.
            let mut old_watcher = None;
            if burst == Message::Replaced || watcher.is_none() {
                old_watcher = std::mem::replace(&mut watcher, self.system_watcher());
            }
            changed();
            drop(old_watcher);
        }
    }

    /// Sums up a burst of messages as one. A timeout counts as a change, for polling.
    fn wait_for_burst(&self, timeout: Duration) -> Message {
        let Ok(mut burst) = self.receiver.recv_timeout(timeout) else { return Message::Changed };
        let began = Instant::now();
        let mut last = burst;
        while burst != Message::Stop && began.elapsed() < MAX_DEBOUNCE {
            let quiet = if last == Message::Closed { DEBOUNCE_AFTER_CLOSE } else { DEBOUNCE };
            let Ok(message) = self.receiver.recv_timeout(quiet) else { break };
            if matches!(message, Message::Replaced | Message::Stop) {
                burst = message;
            }
            last = message;
        }
        burst
    }

    /// Asks the system for events. Returns nothing where the paths must be polled.
    fn system_watcher(&self) -> Option<RecommendedWatcher> {
        if self.poll {
            return None;
        }
        let paths = self.paths.clone();
        let sender = self.sender.clone();
        let handler = move |event: notify::Result<Event>| {
            // After an error a watch may have been dropped, as on Windows.
            if let Some(message) =
                event.map_or(Some(Message::Replaced), |event| classify(&event, &paths))
            {
                sender.send(message).ok();
            }
        };
        // The default also reports files being opened, so that each reload would cause the next.
        let kinds = EventKindMask::CORE | EventKindMask::ACCESS_CLOSE;
        let config = Config::default().with_event_kinds(kinds).with_follow_symlinks(false);
        let mut watcher = RecommendedWatcher::new(handler, config).ok()?;

        // Parents go first, so that one which is also a content folder ends up watched in full.
        for path in &self.paths {
            if let Some(parent) = path.ancestors().skip(1).find(|ancestor| ancestor.is_dir()) {
                watcher.watch(parent, RecursiveMode::NonRecursive).ok();
            }
        }
        for folder in self.paths.iter().filter(|path| path.is_dir()) {
            // A folder that has just been deleted is no refusal: its parent's watch tells of it.
            if watcher.watch(folder, RecursiveMode::Recursive).is_err() && folder.is_dir() {
                return None;
            }
        }
        Some(watcher)
    }
}

/// What an event means for the watched paths, if anything.
fn classify(event: &Event, watched: &[PathBuf]) -> Option<Message> {
    if event.need_rescan() {
        return Some(Message::Replaced);
    }
    let mut message = None;
    for path in &event.paths {
        let holds_watched = watched.iter().any(|root| root.starts_with(path));
        let is_inside = watched.iter().any(|root| path.starts_with(root));
        if holds_watched || (is_inside && path.is_dir()) {
            return Some(Message::Replaced);
        }
        if is_inside {
            message = Some(if event.kind.is_access() { Message::Closed } else { Message::Changed });
        }
    }
    message
}

/// The path as events will name it, also where its last parts do not exist.
fn resolve(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(path).ok()?;
    for ancestor in path.ancestors() {
        if let Ok(real) = ancestor.canonicalize()
            && let Ok(missing) = path.strip_prefix(ancestor)
        {
            // Collecting drops the trailing slash that joining an empty path leaves.
            return Some(real.join(missing).components().collect());
        }
    }
    None
}
