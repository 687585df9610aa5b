//! `skewback check`: reports every fault in a mod or a content file.

use super::arguments::Common;
use super::output::{report_json, report_text};
use super::strays::warn_of_unread_files;
use super::{CommandResult, Failure, Output};
use crate::app::manifest;
use crate::content::{
    Content, KINDS, Library, Loaded, Loader, Mod, file_shapes, kind_names, looks_like_mod,
};
use crate::wording;
use skewback_files::{
    Files, Layer, MANIFEST, Package, Report, Severity, Shape, Value, parse, read_source,
};
use skewback_render::Fonts;
use skewback_rules::{Action, Session};
use std::collections::BTreeMap;
use std::path::Path;

/// The rank of the first layer over the built-in content.
const MOD_RANK: usize = 1;

/// Checks a path laid over the built-in content and each `--content`. With no path it checks what
/// the game would load, which includes the installed mods and the player's own folder.
pub(super) fn check(common: &Common, path: Option<&Path>) -> CommandResult {
    let mut report = Report::default();
    let library = match path {
        None => common.library()?,
        Some(path) => {
            let mut library = Library::built_in();
            common.add_content(&mut library)?;
            if let Some(layer) = layer_for(path, &mut report) {
                library.add(layer);
            }
            library
        }
    };
    for (_, layer) in library.mods() {
        warn_of_unread_files(&layer, &mut report);
        if let Layer::Mod(path) = layer {
            Mod::read(&path).read_picture(&mut report);
        }
    }
    let files = library.read(&mut Report::default());
    let mut loader = Loader::new(library, manifest);
    let Loaded { content, report: faults, .. } =
        loader.load(&common.mod_choices()?).ok_or("there is no content")?;
    report.extend(&faults);
    let Some(content) = content.filter(|_| !report.has_errors()) else {
        return Err(Failure::Report(report));
    };
    loader.audit(&content, &mut Fonts::default(), &mut report);
    warn_of_losing_solutions(&content, &files, &mut report);
    report.sort();

    let mut output = Output { json: report_json(&report), text: report_text(&report) };
    for (language, keys) in untranslated(&content, &files) {
        output.text += &format!("\n\n`{language}` lacks {} texts: {}", keys.len(), keys.join(", "));
        output.json["untranslated"][language] = keys.into();
    }
    Ok(output)
}

/// Plays the solutions that mods bring.
fn warn_of_losing_solutions(content: &Content, files: &Files, report: &mut Report) {
    let (_, english) = content.interface.catalog("en");
    for (id, source) in files.topmost("solutions").filter(|(_, source)| source.layer >= MOD_RANK) {
        if report.of(Severity::Warning).any(|known| known.file == source.name) {
            continue;
        }
        let Some(level) = content.level(id) else {
            report.warning(&source.start(), format!("there is no level `{id}`"));
            continue;
        };
        let mut session = Session::bounded(level.rules.clone());
        let building = content.solutions[id].iter().filter(|action| **action != Action::Run);
        for action in building.chain([&Action::Run]) {
            session.act(action).ok();
        }
        while session.is_running() {
            session.step();
        }
        if let Some(outcome) = session.last_outcome().filter(|outcome| !outcome.is_win()) {
            let verdict = wording::verdict(english, outcome, level);
            report.warning(&source.start(), format!("this does not win its level. {verdict}"));
        }
    }
}

/// For each language that a mod has a file of, the keys that would be shown in English.
fn untranslated(content: &Content, files: &Files) -> BTreeMap<String, Vec<String>> {
    let (_, english) = content.interface.catalog("en");
    let mut wanted: Vec<String> = english.keys().map(str::to_owned).collect();
    wanted.retain(|key| !key.starts_with('-') && !key.starts_with("number-"));
    for level in &content.levels {
        let (idea, lesson) = level.idea.as_ref().map_or(("", ""), |idea| (&idea.name, &idea.about));
        let texts = [
            ("level", &*level.name),
            ("goal", &level.goal),
            ("hint", &level.hint),
            ("story", &level.story),
            ("idea", idea),
            ("lesson", lesson),
        ];
        for (kind, text) in texts {
            if !text.is_empty() {
                wanted.push(format!("content-{kind}-{}", level.id));
            }
        }
        wanted.extend(
            (1..=level.prompts.len()).map(|number| format!("content-prompt-{}-{number}", level.id)),
        );
        let numbers = 1..=level.requirements.len();
        wanted.extend(numbers.map(|number| format!("content-require-{}-{number}", level.id)));
        for challenge in &level.challenges {
            wanted.push(format!("content-challenge-{}-{}", level.id, challenge.id.value));
        }
        for (_, number) in level.events.iter().zip(1..).filter(|(event, _)| event.prompt.is_some())
        {
            wanted.push(format!("content-event-{}-{number}", level.id));
        }
    }
    wanted.extend(content.paints.0.iter().map(|(id, _)| format!("content-paint-{}", id.value)));
    wanted.extend(content.definitions.materials.names().map(|id| format!("content-material-{id}")));

    let mut lacking = BTreeMap::new();
    for (id, _) in
        files.topmost("text").filter(|(id, source)| *id != "en" && source.layer >= MOD_RANK)
    {
        let known: Vec<&str> = content.interface.catalog(id).1.keys().collect();
        let keys = wanted.iter().filter(|key| known.binary_search(&key.as_str()).is_err());
        lacking.insert(id.to_owned(), keys.cloned().collect::<Vec<_>>());
    }
    lacking.retain(|_, keys| !keys.is_empty());
    lacking
}

/// The layer that reads a path, be it one file, the folder of one kind, or a whole mod.
fn layer_for(path: &Path, report: &mut Report) -> Option<Layer> {
    if path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST)) && path.is_file() {
        return Some(Layer::Mod(Path::new(".").join(path).with_file_name("")));
    }
    if !(path.exists() && looks_like_mod(path)) {
        let kind = kind_of_parent(path).or_else(|| guess_kind(path, report))?;
        return Some(Layer::File(kind, path.to_owned()));
    }
    if kind_named(path).is_some() && !Package::folder(path).is_mod(&KINDS) {
        Some(Layer::Folder(path.join("..")))
    } else {
        Some(Layer::Mod(path.to_owned()))
    }
}

/// The kind of content, such as `levels`, that a path is named after.
fn kind_named(path: &Path) -> Option<&'static str> {
    let real_path = path.canonicalize().ok()?;
    let name = real_path.file_name()?;
    kind_names().find(|kind| name.eq_ignore_ascii_case(kind))
}

fn kind_of_parent(file: &Path) -> Option<&'static str> {
    // The parent of a bare file name is empty, and stands for the current folder.
    kind_named(&Path::new(".").join(file.parent()?))
}

/// The kind of a file outside any content folder: by its extension, or else by its keys.
fn guess_kind(path: &Path, report: &mut Report) -> Option<&'static str> {
    let own_extension = path.extension().unwrap_or_default();
    for (kind, extension) in KINDS {
        if extension != "toml" && own_extension.eq_ignore_ascii_case(extension) {
            return Some(kind);
        }
    }
    let source = read_source(path, MOD_RANK, report)?;
    let file = parse(&source, report)?;
    // Reversed, since `max_by_key` takes the last of equals, and a tie goes to the first kind.
    let shapes = file_shapes().into_iter().rev().filter(|(kind, _)| *kind != "mod");
    let (kind, _) = shapes.max_by_key(|(_, shape)| count_known_keys(&file, shape))?;
    Some(kind)
}

/// How many of a record's keys a value has. A table of named records is judged by its first.
fn count_known_keys(value: &Value, shape: &Shape) -> usize {
    match shape {
        Shape::Record(_, fields) => {
            fields().iter().filter(|field| value.get(&field.key).is_some()).count()
        }
        Shape::Map(entry_shape) if matches!(**entry_shape, Shape::Record(..)) => {
            match value.as_table().and_then(|table| table.iter().next()) {
                Some((_, first_entry)) => count_known_keys(first_entry, entry_shape),
                None => 0,
            }
        }
        _ => 0,
    }
}
