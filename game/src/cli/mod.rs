//! The command line. `docs/command-line.md` describes it.

mod analyze;
mod arguments;
mod bench;
mod check;
mod init;
mod install;
mod play;
mod replays;
mod run;
mod schema;
mod shot;

use crate::app::diagnostics_json;
use crate::content::{Content, Level, Library};
use arguments::{Arguments, Command, Common};
use clap::Parser;
use serde_json::{Value, json};
use skewback_files::{Layer, Report, Severity, did_you_mean};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::rc::Rc;

/// What a command prints, with `--json` and without.
struct Output {
    json: Value,
    text: String,
}

enum Failure {
    /// Faults in files.
    Report(Report),
    Message(String),
    /// The command did its job, and the answer is no.
    Verdict(Output),
}

type Outcome = Result<Output, Failure>;

impl<T: std::fmt::Display> From<T> for Failure {
    fn from(message: T) -> Self {
        Self::Message(message.to_string())
    }
}

pub(crate) fn main() -> ExitCode {
    let Arguments { common, play, command } = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => {
            if error.use_stderr() && std::env::args_os().any(|argument| argument == "--json") {
                print(
                    &message_json(error.to_string().lines().next().unwrap_or_default()).to_string(),
                );
            }
            error.exit()
        }
    };
    let outcome = match command {
        None => play::play(&common, play),
        Some(Command::Bench(arguments)) => bench::bench(&arguments),
        Some(Command::Completions { shell }) => Ok(install::completions(shell)),
        Some(Command::Desktop { folder }) => install::desktop(folder),
        Some(Command::Levels) => levels(&common),
        Some(Command::Run(arguments)) => run::run(&common, &arguments),
        Some(Command::Verify { replay }) => replays::verify(&common, &replay),
        Some(Command::Board { folder }) => replays::board(&common, &folder),
        Some(Command::Film(arguments)) => replays::film(&common, &arguments),
        Some(Command::Shot(arguments)) => shot::shot(&common, &arguments),
        Some(Command::Init { folder, starter }) => init::init(&folder, starter),
        Some(Command::Check { path }) => check::check(&common, path.as_deref()),
        Some(Command::Schema { folder }) => schema::schema(folder.as_deref()),
        Some(Command::Analyze(arguments)) => analyze::analyze(&arguments),
    };
    match &outcome {
        Ok(output) | Err(Failure::Verdict(output)) if common.json => {
            print(&output.json.to_string())
        }
        Ok(output) | Err(Failure::Verdict(output)) => print(&output.text),
        Err(Failure::Report(report)) if common.json => print(&report_json(report).to_string()),
        Err(Failure::Message(message)) if common.json => print(&message_json(message).to_string()),
        Err(Failure::Report(report)) => eprintln!("{}", report_text(report)),
        Err(Failure::Message(message)) => eprintln!("error: {message}"),
    }
    ExitCode::from(u8::from(outcome.is_err()))
}

/// A reader that has gone away, as `head` does, is no fault.
fn print(text: &str) {
    if !text.is_empty() {
        writeln!(std::io::stdout(), "{text}").ok();
    }
}

fn message_json(message: &str) -> Value {
    json!({"errors": [{"file": null, "line": null, "column": null, "message": message}]})
}

fn report_json(report: &Report) -> Value {
    json!({"errors": diagnostics_json(report, Severity::Error), "warnings": diagnostics_json(report, Severity::Warning)})
}

fn report_text(report: &Report) -> String {
    let faults = report
        .of(Severity::Warning)
        .chain(report.of(Severity::Error))
        .map(|fault| format!("{fault}\n\n"));
    let count = |severity, word| {
        Some(report.of(severity).count())
            .map(|count| format!("{count} {word}{}", if count == 1 { "" } else { "s" }))
    };
    faults
        .chain(count(Severity::Error, "error"))
        .chain([", ".to_owned()])
        .chain(count(Severity::Warning, "warning"))
        .collect()
}

fn platform_data_folder() -> Result<PathBuf, Failure> {
    use etcetera::BaseStrategy;
    let platform = etcetera::base_strategy::choose_native_strategy();
    Ok(platform
        .map_err(|_| "no home folder was found; give one for saves with --data-dir")?
        .data_dir())
}

impl Common {
    fn data_folder(&self) -> Result<PathBuf, Failure> {
        self.data_dir.clone().map_or_else(|| Ok(platform_data_folder()?.join("skewback")), Ok)
    }

    /// Every layer, with the level on top if it is given as a file. Also returns the level's id.
    fn library(&self, level: Option<&str>) -> Result<(Library, Option<String>), Failure> {
        let mut library = Library::built_in();
        library.add(Layer::Folder(self.data_folder()?.join("content")));
        for folder in &self.content {
            if !folder.is_dir() {
                return Err(format!("{} is not a folder", folder.display()).into());
            }
            library.add(Layer::Folder(folder.clone()));
        }
        let file = level.map(Path::new).filter(|path| {
            path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
                || path.components().count() > 1
        });
        file.into_iter().for_each(|path| library.add(Layer::File("levels", path.to_owned())));
        let id = file
            .and_then(Path::file_stem)
            .map(|stem| stem.to_string_lossy())
            .or(level.map(Into::into));
        Ok((library, id.map(|id| id.to_lowercase())))
    }

    fn load_level(&self, level: &str) -> Result<(Content, Rc<Level>), Failure> {
        let (library, id) = self.library(Some(level))?;
        let content = load(&library)?;
        let level = find_level(&content, &id.unwrap_or_default())?;
        Ok((content, level))
    }
}

fn load(library: &Library) -> Result<Content, Failure> {
    let mut report = Report::default();
    Content::read(library, crate::app::manifest, &mut report).ok_or(Failure::Report(report))
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    skewback_files::write_atomically(path, bytes, false)
        .map_err(|error| format!("{} cannot be written: {error}", path.display()).into())
}

fn find_level(content: &Content, id: &str) -> Result<Rc<Level>, Failure> {
    let hint = || did_you_mean(id, content.levels.iter().map(|level| &level.id));
    content.level(id).cloned().ok_or_else(|| format!("unknown level `{id}`{}", hint()).into())
}

fn find_theme(content: &Content, name: Option<&str>) -> Result<Option<String>, Failure> {
    let known = || content.interface.themes().map(|(id, _)| id);
    match name.map(str::to_lowercase) {
        Some(name) if known().all(|id| id != name) => {
            Err(format!("unknown theme `{name}`{}", did_you_mean(&name, known())).into())
        }
        name => Ok(name),
    }
}

fn levels(common: &Common) -> Outcome {
    let content = load(&common.library(None)?.0)?;
    let campaign = || content.levels.iter().filter(|level| !level.sandbox);
    let json = campaign().map(
        |level| json!({"id": level.id, "name": level.name, "chapter": level.chapter, "budget": level.rules.budget}),
    );
    let lines = campaign()
        .map(|level| format!("{:<20} {:<24} budget {}", level.id, level.name, level.rules.budget));
    Ok(Output { json: json.collect(), text: Vec::from_iter(lines).join("\n") })
}
