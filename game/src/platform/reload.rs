//! Loads the content again when its files change on disk.

use crate::app::{self, App};
use crate::content::{Content, Library};
use skewback_files::{Files, Report};
use skewback_render::Screen;

/// The text of every content file at one moment.
#[derive(PartialEq)]
pub(crate) struct ContentFiles {
    /// The files that could be read.
    pub(crate) files: Files,
    /// The faults of reading them, without those of what they hold.
    pub(crate) report: Report,
}

impl ContentFiles {
    /// Reads every layer of a library.
    pub(crate) fn read(library: &Library) -> Self {
        let mut report = Report::default();
        let files = library.read(&mut report);
        Self { files, report }
    }
}

/// Remembers what was last loaded, so that a change which alters no text costs no reload.
pub(super) struct Reloader {
    library: Library,
    loaded: ContentFiles,
}

impl Reloader {
    /// Starts from the files that the game's content was loaded from.
    pub(super) fn new(library: Library, loaded: ContentFiles) -> Self {
        Self { library, loaded }
    }

    /// Gives the app and the screen what is on disk, and returns whether that had changed.
    pub(super) fn reload(&mut self, app: &mut App, screen: Option<&mut Screen>) -> bool {
        let on_disk = ContentFiles::read(&self.library);
        if on_disk == self.loaded {
            return false;
        }
        let mut report = on_disk.report.clone();
        let earlier = app.game.context().content;
        let mut content = Content::load(&on_disk.files, app::manifest, Some(earlier), &mut report);
        if let Some(loaded) = &content
            && let Some(screen) = screen
            && let Err(fault) = screen.set_shaders(&loaded.shaders)
        {
            loaded.report_shader(&fault, &mut report);
            content = None;
        }
        self.loaded = on_disk;
        app.reload(content, report);
        true
    }
}
