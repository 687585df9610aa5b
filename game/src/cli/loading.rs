//! Finds the folders, the content, the level and the theme that the arguments name.

use super::Failure;
use super::arguments::Common;
use crate::app;
use crate::content::{
    Content, Level, Library, Loaded, Loader, ModChoices, installed, looks_like_mod, path_of,
};
use crate::saves::Saves;
use etcetera::BaseStrategy;
use skewback_files::{Diagnostic, Layer, Report, Severity, did_you_mean};
use std::path::{Path, PathBuf};
use std::rc::Rc;

impl Common {
    /// The folder of the player's saves and own content.
    pub(super) fn data_folder(&self) -> Result<PathBuf, Failure> {
        match &self.data_dir {
            Some(folder) => Ok(folder.clone()),
            None => Ok(platform_data_folder()?.join("skewback")),
        }
    }

    /// Where mods are installed.
    pub(super) fn mods_folder(&self) -> Result<PathBuf, Failure> {
        Ok(std::path::absolute(self.data_folder()?.join("mods"))?)
    }

    pub(super) fn mod_choices(&self) -> Result<ModChoices, Failure> {
        Ok(Saves::peek_mod_choices(&self.data_folder()?))
    }

    /// The built-in content, and over it the installed mods, the player's folder and each `--content`.
    pub(super) fn library(&self) -> Result<Library, Failure> {
        let mut library = Library::built_in();
        let folder = self.mods_folder()?;
        let mods = installed(&folder, &self.mod_choices()?, &mut Report::default());
        library.installed =
            mods.into_iter().filter(|found| found.is_enabled).map(|found| found.path).collect();
        library.mods_folder = Some(folder);
        library.add(Layer::Folder(self.data_folder()?.join("content")));
        self.add_content(&mut library)?;
        Ok(library)
    }

    pub(super) fn add_content(&self, library: &mut Library) -> Result<(), Failure> {
        for path in &self.content {
            require_mod(path)?;
            library.add(Layer::Mod(path.clone()));
        }
        Ok(())
    }

    /// A fault in an installed mod holds back only that mod, as it does in a window. Any other is
    /// in what the command was given, and is its failure.
    fn load_all(&self, library: Library) -> Result<Content, Failure> {
        let paths = library.mods().filter_map(|(_, layer)| path_of(&layer).map(Path::to_owned));
        let given: Vec<PathBuf> = paths.filter(|path| !library.installed.contains(path)).collect();
        let loaded = Loader::new(library, app::manifest).load(&self.mod_choices()?);
        let Loaded { content, report, .. } = loaded.ok_or("there is no content")?;
        let is_given =
            |fault: &Diagnostic| given.iter().any(|path| Path::new(&fault.file).starts_with(path));
        let is_at_fault = report.of(Severity::Error).any(is_given);
        content.filter(|_| !is_at_fault).ok_or(Failure::Report(report))
    }

    /// The library, with a level on top if the argument that names it is a path.
    pub(super) fn library_with_level(&self, argument: &str) -> Result<Library, Failure> {
        let mut library = self.library()?;
        if let Some(path) = level_file(argument) {
            library.add(Layer::File("levels", path.to_owned()));
        }
        Ok(library)
    }

    /// The content of the whole library.
    pub(super) fn load_content(&self) -> Result<Content, Failure> {
        self.load_all(self.library()?)
    }

    /// The content, and the level in it that an id or a path names.
    pub(super) fn load_level(&self, argument: &str) -> Result<(Content, Rc<Level>), Failure> {
        let content = self.load_all(self.library_with_level(argument)?)?;
        let level = find_level(&content, &level_id(argument))?;
        Ok((content, level))
    }
}

/// The folder in which this system keeps the data of all a user's programs.
fn platform_data_folder() -> Result<PathBuf, Failure> {
    match etcetera::base_strategy::choose_native_strategy() {
        Ok(platform) => Ok(platform.data_dir()),
        Err(_) => Err("no home folder was found; give one for saves with --data-dir".into()),
    }
}

/// Refuses a path that is not a folder.
pub(super) fn require_folder(path: &Path) -> Result<(), Failure> {
    if !path.is_dir() {
        return Err(format!("{} is not a folder", path.display()).into());
    }
    Ok(())
}

/// Refuses a path that is neither a folder nor a zip.
pub(super) fn require_mod(path: &Path) -> Result<(), Failure> {
    if !(path.exists() && looks_like_mod(path)) {
        return Err(format!("{} is not a folder or a zip", path.display()).into());
    }
    Ok(())
}

/// Loads a library's content, or fails with all its faults.
pub(super) fn load(library: &Library) -> Result<Content, Failure> {
    let mut report = Report::default();
    Content::read(library, app::manifest, &mut report).ok_or(Failure::Report(report))
}

/// The id of the level that an argument names, by its id or by its path.
pub(super) fn level_id(argument: &str) -> String {
    match level_file(argument).and_then(Path::file_stem) {
        Some(stem) => stem.to_string_lossy().to_lowercase(),
        None => argument.to_lowercase(),
    }
}

/// The argument as a path, unless it looks like an id.
fn level_file(argument: &str) -> Option<&Path> {
    let path = Path::new(argument);
    let is_toml = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
    let has_folder = path.components().count() > 1;
    if is_toml || has_folder { Some(path) } else { None }
}

/// The level with an id, or else a fault that suggests another.
pub(super) fn find_level(content: &Content, id: &str) -> Result<Rc<Level>, Failure> {
    if let Some(level) = content.level(id) {
        return Ok(level.clone());
    }
    let hint = did_you_mean(id, content.levels.iter().map(|level| &level.id));
    Err(format!("unknown level `{id}`{hint}").into())
}

/// The id of the theme that `--theme` names, if it is given.
pub(super) fn find_theme(content: &Content, name: Option<&str>) -> Result<Option<String>, Failure> {
    let Some(name) = name else { return Ok(None) };
    let name = name.to_lowercase();
    let known_ids = || content.interface.themes().map(|(id, _)| id);
    if known_ids().any(|id| id == name) {
        return Ok(Some(name));
    }
    Err(format!("unknown theme `{name}`{}", did_you_mean(&name, known_ids())).into())
}
