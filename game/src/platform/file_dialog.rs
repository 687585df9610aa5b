//! The system's dialog for choosing a file. The game goes on drawing behind it.

use super::event_loop::Message;
use crate::app::{App, Input};
use crate::features::sharing::FileKind;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use winit::event_loop::EventLoopProxy;
use winit::window::Window;

/// A dialog that could not be shown answers as if it had been cancelled, but sooner than anyone could.
const MIN_CANCEL_TIME: Duration = Duration::from_millis(300);

pub(super) enum Answer {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

/// Opens it, at the `folder` if that exists. The answer comes as a message.
pub(super) fn open(
    kind: FileKind,
    folder: Option<PathBuf>,
    window: &Window,
    app: &App,
    proxy: EventLoopProxy<Message>,
) {
    let key = match kind {
        FileKind::Replay => "choose-replay",
        FileKind::Level => "choose-level",
        FileKind::Mod => "choose-mod",
    };
    let name = app.game.context().catalog().say(key, &[]);
    let mut dialog = rfd::AsyncFileDialog::new()
        .set_title(&name)
        .add_filter(&name, kind.endings())
        .set_parent(window);
    if let Some(folder) = folder.and_then(|folder| std::path::absolute(folder).ok())
        && folder.is_dir()
    {
        dialog = dialog.set_directory(folder);
    }
    let began = Instant::now();
    // macOS wants it made on this thread, and it may be waited for on any.
    let choice = dialog.pick_file();
    let failure_proxy = proxy.clone();
    let wait = move || {
        let answer = match pollster::block_on(choice) {
            Some(file) => Answer::Chosen(file.path().to_owned()),
            None if began.elapsed() < MIN_CANCEL_TIME => Answer::NoDialog,
            None => Answer::Cancelled,
        };
        proxy.send_event(Message::FileDialog(answer)).ok();
    };
    if std::thread::Builder::new().spawn(wait).is_err() {
        failure_proxy.send_event(Message::FileDialog(Answer::NoDialog)).ok();
    }
}

pub(super) fn take(answer: Answer, app: &mut App) {
    match answer {
        Answer::Chosen(path) => app.input(Input::Dropped(path)),
        Answer::Cancelled => {}
        Answer::NoDialog => app.game.say("choose-failed", &[]),
    }
}
