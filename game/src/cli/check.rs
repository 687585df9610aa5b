use super::arguments::Common;
use super::{Failure, Outcome, Output, report_json, report_text};
use crate::content::{Content, KINDS, Library, file_shapes};
use skewback_files::{Layer, Report, Shape, Source, parse, read_source};
use std::path::{Path, PathBuf};

/// With no path, it checks what the game would load. With one, the player's own folder is left out.
pub(super) fn check(common: &Common, path: Option<&Path>) -> Outcome {
    let mut report = Report::default();
    let mut library = common.library(None)?.0;
    if let Some(path) = path {
        library = Library::built_in();
        common.content.iter().for_each(|folder| library.add(Layer::Folder(folder.clone())));
        layers(path, &mut report).into_iter().for_each(|layer| library.add(layer));
    }
    library.mod_folders().for_each(|folder| warn_of_strays(folder, &mut report));
    Content::read(&library, crate::app::manifest, &mut report)
        .inspect(|content| content.interface.check_contrast(&mut report));
    if report.has_errors() {
        Err(Failure::Report(report))
    } else {
        Ok(Output { json: report_json(&report), text: report_text(&report) })
    }
}

fn kind_named(path: &Path) -> Option<&'static str> {
    let name = path.canonicalize().ok()?.file_name()?.to_owned();
    KINDS.iter().map(|&(kind, _)| kind).find(|kind| name.eq_ignore_ascii_case(kind))
}

fn layers(path: &Path, report: &mut Report) -> Vec<Layer> {
    if !path.is_dir() {
        let kind = path
            .parent()
            .and_then(|folder| kind_named(&Path::new(".").join(folder)))
            .or_else(|| guess_kind(path, report));
        return Vec::from_iter(kind.map(|kind| Layer::File(kind, path.to_owned())));
    }
    if kind_named(path).is_some() && entries(path).iter().all(|entry| kind_named(entry).is_none()) {
        return vec![Layer::Folder(path.join(".."))];
    }
    vec![Layer::Folder(path.to_owned())]
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

/// The game passes these over in silence, which is the last thing that their author wants.
fn warn_of_strays(folder: &Path, report: &mut Report) {
    // A kind's own folder was asked for, and what lies beside it is no mod.
    if folder.ends_with("..") {
        return;
    }
    for entry in entries(folder).iter().filter(|entry| kind_named(entry).is_none()) {
        let name = entry.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_content = if entry.is_dir() {
            name != "schemas"
        } else {
            KINDS.iter().any(|(_, ending)| name.ends_with(ending))
        };
        if is_content && !name.starts_with('.') {
            let hint = skewback_files::did_you_mean(&name, KINDS.map(|(kind, _)| kind));
            report.warning(
                &Source::new(entry.display().to_string(), "", 0).start(),
                format!("this is not in a folder that the game reads{hint}"),
            );
        }
    }
    for (inner, kind) in
        entries(folder).iter().filter_map(|inner| Some((inner, kind_named(inner)?)))
    {
        let ending =
            KINDS.iter().find(|(known, _)| *known == kind).map_or("", |(_, ending)| ending);
        for entry in entries(inner) {
            let name = entry.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            if !name.starts_with('.')
                && (entry.is_dir() || name.ends_with(&format!(".{ending}.txt")))
            {
                report.warning(
                    &Source::new(entry.display().to_string(), "", 0).start(),
                    format!("the game reads only the files that end in .{ending} and lie directly in `{kind}`"),
                );
            }
        }
    }
}

/// For a file that lies outside any content folder: by its ending, or by whose keys it has most of.
fn guess_kind(path: &Path, report: &mut Report) -> Option<&'static str> {
    let ending = path.extension().unwrap_or_default();
    if let Some(&(kind, _)) =
        KINDS.iter().find(|(_, known)| *known != "toml" && ending.eq_ignore_ascii_case(known))
    {
        return Some(kind);
    }
    let file = parse(&read_source(path, 1, report)?, report)?;
    let share = |shape: &Shape| match shape {
        Shape::Record(_, fields) => {
            fields().iter().filter(|field| file.get(&field.key).is_some()).count()
        }
        Shape::Map(inner) => {
            match (&**inner, file.as_table().and_then(|table| table.iter().next())) {
                (Shape::Record(_, fields), Some((_, first))) => {
                    fields().iter().filter(|field| first.get(&field.key).is_some()).count()
                }
                _ => 0,
            }
        }
        _ => 0,
    };
    file_shapes().into_iter().rev().max_by_key(|(_, shape)| share(shape)).map(|(kind, _)| kind)
}
